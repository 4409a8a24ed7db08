import os
import re
import subprocess
from pathlib import Path

import pytest

import samples
from window.harness import Display

APP = "org.firkin.Firkin"


def output_of(*command, status=0, **options):
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert result.returncode == status, result.stdout
    return result.stdout


def commands_and_options(firkin):
    names = re.findall(r"^  ([a-z]+)  ", firkin("--help").stdout, re.M)
    assert "export" in names
    return {name: set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", firkin(name, "--help").stdout, re.M)) for name in names}


@pytest.mark.parametrize("origin", ["clone", "tarball"])
def test_a_picture_becomes_the_disks_that_the_tested_build_makes(installed, origin, firkin, tmp_path):
    program = getattr(installed, origin) / "bin/firkin"
    (tmp_path / "cave.png").write_bytes(samples.png(samples.noise(320, 256)))
    output_of(program, "import", "cave.png", "-o", "cave.firkin", cwd=tmp_path, env={})
    for target, disk in ("amiga", "cave.adf"), ("ste", "cave.st"), ("st", "cave.st"):
        output_of(program, "export", "cave.firkin", "-t", target, "-o", f"installed/{disk}", cwd=tmp_path, env={})
        firkin("export", "cave.firkin", "-t", target, "-o", disk)
        assert (tmp_path / "installed" / disk).read_bytes() == (tmp_path / disk).read_bytes()


def test_both_editors_open_the_example_in_german(installed, german, tmp_path):
    with Display() as display:
        for prefix in installed.clone, installed.tarball:
            env = {**display.env, **german, "HOME": str(tmp_path / prefix.name), "GSK_RENDERER": "cairo",
                   "GDK_DEBUG": "gl-disable", "GTK_A11Y": "none", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
            del env["FIRKIN_LOCALE_DIR"]
            with subprocess.Popen([prefix / "bin/firkin-editor", "--example"], env=env) as editor:
                try:
                    display.xdotool("search", "--sync", "--all", "--pid", editor.pid, "--name", "^Beispiel")
                finally:
                    editor.kill()


def test_translations_are_found_through_a_link_on_the_path(installed, german, tmp_path):
    (tmp_path / "firkin").symlink_to(installed.tarball / "bin/firkin")
    env = {"PATH": str(tmp_path), "LOCPATH": german["LOCPATH"], "LC_ALL": german["LC_ALL"]}
    assert "Ein Beispielspiel schreiben" in output_of("firkin", "--help", env=env)


def test_the_tarball_installs_what_the_clone_does(installed):
    clone, tarball = ({path.relative_to(prefix).as_posix() for path in prefix.rglob("*")}
                      for prefix in (installed.clone, installed.tarball))
    assert clone == tarball
    assert clone >= {f"share/{name}" for name in [
        f"icons/hicolor/scalable/apps/{APP}.svg", f"icons/hicolor/symbolic/apps/{APP}-symbolic.svg",
        f"icons/hicolor/scalable/mimetypes/{APP}-project.svg", "firkin/kit/firkin.mk", "firkin/kit/engine/engine.h",
        "zsh/site-functions/_firkin", "fish/vendor_completions.d/firkin.fish",
    ]}


def test_the_desktop_and_appstream_files_are_valid_and_translated(installed):
    entry = installed.tarball / f"share/applications/{APP}.desktop"
    assert output_of("desktop-file-validate", entry) == ""
    assert "GenericName[de]=Leveleditor" in entry.read_text()

    metainfo = installed.tarball / f"share/metainfo/{APP}.metainfo.xml"
    report = subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], capture_output=True, text=True,
                            env={**os.environ, "LC_ALL": "C.UTF-8"})
    # Firkin has no web site.
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", report.stdout, re.M))
    assert faults == ({"url-homepage-missing"} if report.returncode else set()), report.stdout
    assert 'xml:lang="de"' in metainfo.read_text()


def test_a_project_is_known_by_its_name_or_its_contents_and_opens_in_the_editor(installed, new_project, tmp_path):
    env = {"PATH": f"{installed.tarball / 'bin'}:{os.environ['PATH']}", "HOME": str(tmp_path),
           "XDG_DATA_DIRS": f"{installed.tarball / 'share'}:/usr/share"}
    (tmp_path / "nameless").write_bytes(new_project.read_bytes())
    for file in new_project, tmp_path / "nameless":
        assert "application/x-firkin" in output_of("gio", "info", "-a", "standard::content-type", file, env=env)
    assert f"{APP}.desktop" in output_of("gio", "mime", "application/x-firkin", env=env)


def test_the_man_pages_and_the_completion_have_every_command_and_option(installed, firkin, new_project):
    def page(name):
        text = output_of("man", "--warnings", "--local-file", installed.tarball / f"share/man/man1/{name}.1",
                         env={"PATH": os.environ["PATH"], "MANWIDTH": "200"})
        assert "warning:" not in text
        return text

    def complete(*words):
        script = 'source "$0"; COMP_WORDS=(firkin "$@") COMP_CWORD=$#; _firkin; echo "${COMPREPLY[@]}"'
        file = installed.tarball / "share/bash-completion/completions/firkin"
        return output_of("bash", "-c", script, file, *words).split()

    assert "--example" in page("firkin-editor")
    commands = commands_and_options(firkin)
    sections = re.split(r"^   firkin (\w+) \[OPTION", page("firkin"), flags=re.M)
    assert sections[1::2] == list(commands) == complete("")[:-2]
    for (command, options), section in zip(commands.items(), sections[2::2]):
        assert set(complete(command, "--")) == options
        assert set(re.findall(r"^ {7}(?:-\w, )?(--[\w-]+)", section, re.M)) >= options - {"--help"}

    for option in "--target", "--format", "--layout", "--palette", "--map", "--mask":
        raw = [] if option == "--format" else ["--format", "raw"]
        refusal = firkin("export", new_project, "-o", "a", *raw, option, "?", status=2).stderr
        assert set(complete("export", option, "")) == set(re.search("one of: (.*)[.]", refusal)[1].split(", "))
    assert complete("export", "--target", "=", "s") == ["ste", "st"]


def test_the_flatpak_builds_the_tarball_and_reaches_files_only_through_portals(installed, manifest):
    assert manifest["id"] == APP and (installed.tarball / "bin" / manifest["command"]).exists()
    assert not [word for word in manifest["finish-args"] if word.startswith(("--filesystem", "--talk-name"))]
    *libraries, firkin = manifest["modules"]
    assert Path(firkin["sources"][0]["path"]).name == installed.tarball_name
    assert all("commit" in source or "sha256" in source for library in libraries for source in library["sources"])
