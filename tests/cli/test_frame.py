"""What every command shares: help, usage errors, and failing to write."""

import ctypes
import os
import resource
import signal

import pytest

COMMANDS = "new example import reload render preview export run check info dump load restore".split()


def test_help_lists_every_command(firkin):
    listed = [line.split()[0] for line in firkin("--help").stdout.splitlines() if line.startswith("  ")]
    assert listed == ["firkin", *COMMANDS]


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(firkin, command):
    assert f"firkin {command} [OPTION…]" in firkin(command, "--help").stdout


def test_help_takes_a_command(firkin):
    assert firkin("help", "dump").stdout == firkin("dump", "--help").stdout


def test_version(firkin):
    assert firkin("--version").stdout.split()[0] == "firkin"


@pytest.mark.parametrize("arguments, cause", [
    ([], "Commands:"),
    (["paint"], 'there is no command "paint"'),
    (["new"], "with -o"),
    (["new", "-o", ""], "with -o"),
    (["new", "-o", "a", "b"], '"b" is one argument too many'),
    (["new", "--colour"], "--colour"),
    (["dump", "-o", "a"], "PROJECT is missing"),
    (["info", "a", "--target", "c64"], "amiga, aga, ste, st"),
])
def test_wrong_usage_exits_with_2(firkin, tmp_path, arguments, cause):
    result = firkin(*arguments, status=2)
    assert cause in result.stderr
    assert result.stdout == "" and not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["Drachenhöhle 2.firkin", "-dash.firkin"])
def test_names_survive_the_c_locale(firkin, name):
    assert firkin("dump", "-o", "-", "--", name, status=1, env={"LC_ALL": "C"}).stderr.startswith(f"{name}: ")
    firkin("new", f"--output={name}", env={"LC_ALL": "C"})
    assert firkin("dump", "-o", "-", "--", name, env={"LC_ALL": "C"}).stdout.startswith("firkin 2\n")


def test_a_level_is_chosen_by_name_or_number(firkin, project_from_text, tmp_path):
    project = project_from_text("""
        firkin 1
        palette 1 colours=[#000000]
        level name="Höhle" width=1 palette=1
        level name="Twin" width=2 palette=1
        level name="Twin" width=3 palette=1
    """)

    def width_of(*choice):
        firkin("render", project, "-o", "out.png", *choice, env={"LC_ALL": "C"})
        return int.from_bytes((tmp_path / "out.png").read_bytes()[16:20], "big")

    assert [width_of(), width_of("--level", "Höhle"), width_of("--level", 3)] == [16, 16, 48]
    assert "several levels" in firkin("render", project, "-o", "x.png", "--level", "Twin", status=1).stderr
    assert '1 "Höhle", 2 "Twin"' in firkin("render", project, "-o", "x.png", "--level", 4, status=1).stderr


def fill_the_disk_early():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192))


def obey_permissions():
    """Gives up root's power to write anywhere."""
    drop_capability, override_permissions = 24, 1
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


def test_a_write_that_fails_halfway_keeps_the_old_file(firkin, new_project, tmp_path):
    before = new_project.read_bytes()
    result = firkin("example", "-o", new_project.name, status=1, preexec_fn=fill_the_disk_early)
    assert result.stderr.startswith("new.firkin: ")
    assert new_project.read_bytes() == before and list(tmp_path.iterdir()) == [new_project]


def test_a_folder_that_fails_halfway_does_not_appear(firkin, new_project, tmp_path):
    firkin("dump", new_project, "-o", "text", status=1, preexec_fn=fill_the_disk_early)
    assert list(tmp_path.iterdir()) == [new_project]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_named(firkin):
    assert "the disk is full" in firkin("new", "-o", "/dev/full", status=1).stderr


@pytest.mark.parametrize("locked", [".", "new.firkin"])
def test_what_is_read_only_is_named_and_kept(firkin, new_project, tmp_path, locked):
    before = new_project.read_bytes()
    (tmp_path / locked).chmod(0o555)
    result = firkin("example", "-o", new_project, "--force", status=1, preexec_fn=obey_permissions)
    (tmp_path / locked).chmod(0o755)
    assert "read-only" in result.stderr and new_project.read_bytes() == before


def test_a_folder_is_not_replaced_by_a_file(firkin, tmp_path):
    (tmp_path / "folder").mkdir()
    assert "this is a folder" in firkin("new", "-o", "folder", status=1).stderr
