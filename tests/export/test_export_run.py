"""`firkin run`, and disks, in the real emulators."""

import contextlib
import os
import signal
import sqlite3
import subprocess

import pytest
from numpy.testing import assert_array_equal

import emulators
import scenes


@pytest.mark.parametrize("target, variable, package", [
    ("aga", "FIRKIN_FS_UAE", "fs-uae"), ("st", "FIRKIN_HATARI", "hatari"),
])
def test_a_missing_emulator_is_named_with_the_way_to_get_it(firkin, new_project, target, variable, package):
    said = firkin("run", new_project, "-t", target, env={"PATH": str(firkin.folder), variable: ""}, status=1).stderr
    assert f"apt install {package}" in said and variable in said


def test_an_emulator_that_fails_is_reported(firkin, new_project):
    said = firkin("run", new_project, "-t", "st", env={"FIRKIN_HATARI": "false"}, status=1).stderr
    assert "Hatari ended with an error" in said


HATARI_DEFAULTS = {"--tos": "none", "--machine": "ste", "--memsize": "1", "--monitor": "rgb", "--joy1": "keys",
                   "--confirm-quit": "off"}


def added_by_run(firkin, project, target, options):
    variable = "FIRKIN_HATARI" if target == "ste" else "FIRKIN_FS_UAE"
    words = firkin("run", project, "-t", target, env={variable: f"printf '%s\\n' {options}"}).stdout.splitlines()
    assert words[:len(options.split())] == options.split()
    return words[len(options.split()):]


@pytest.mark.parametrize("options, left_out", [
    ("--zoom 2", []),
    ("-t tos.img -s 4 --machine megaste", ["--tos", "--memsize", "--machine"]),
    ("--tos tos.img --memsize 4 -m -j 1 --confirm-quit on", set(HATARI_DEFAULTS) - {"--machine"}),
    ("-c my.cfg", ["--tos", "--memsize"]),
])
def test_the_users_options_for_hatari_stand(firkin, new_project, tmp_path, options, left_out):
    (tmp_path / "my.cfg").write_bytes(b"[ROM]\r\nszTosImageFileName = \xe4.img\r\n[Memory]\r\nnMemorySize=4096\r\n")
    *added, program = added_by_run(firkin, new_project, "ste", options)
    assert dict(zip(added[::2], added[1::2])) == {key: value for key, value in HATARI_DEFAULTS.items()
                                                  if key not in left_out}
    assert program.endswith("GAME.PRG")


@pytest.mark.parametrize("options, settings, drive", [
    ("--fullscreen", ["--amiga_model=A500", "--ntsc_mode=0"], 0),
    ("--amiga-model=A600 --no-ntsc-mode --hard_drive_0=work", [], 1),
    ("my.fs-uae", ["--ntsc_mode=0"], 2),
])
def test_the_users_options_for_fs_uae_stand(firkin, new_project, tmp_path, options, settings, drive):
    (tmp_path / "my.fs-uae").write_text("[fs-uae]\nmodel = A600\n# ntsc_mode = 1\nhard_drive_0 = a\nhard_drive_1 = b\n")
    *added, folder = added_by_run(firkin, new_project, "amiga", options)
    assert added == [*settings, f"--hard_drive_{drive}_priority=6"] and folder.startswith(f"--hard_drive_{drive}=")


def test_the_emulator_has_as_much_memory_as_the_project_asks_for(firkin, new_project):
    with contextlib.closing(sqlite3.connect(new_project)) as database, database:
        database.execute("UPDATE project SET memory = '2m'")
    assert "--memsize 2 " in " ".join(added_by_run(firkin, new_project, "ste", "--zoom 2"))
    assert "--chip_memory=1024" in added_by_run(firkin, new_project, "amiga", "--fullscreen")
    assert "--chip_memory=1024" not in added_by_run(firkin, new_project, "amiga", "--chip-memory=2048")


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_run_ends_the_emulator_and_tidies_up(firkin, new_project, tmp_path, interruption):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    env = {**os.environ, "LC_ALL": "C", "TMPDIR": str(scratch), "FIRKIN_HATARI": "sh -c 'echo on; exec sleep 100'"}
    with subprocess.Popen([firkin.path, "run", new_project, "-t", "st"], env=env, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert run.stdout.readline() == "on\n" and list(scratch.iterdir())
        run.send_signal(interruption)
        assert "interrupted" in run.communicate(timeout=60)[1]
    assert run.returncode == 1 and list(scratch.iterdir()) == []


@pytest.mark.parametrize("target", ["ste", "st"])
def test_run_plays_in_hatari_and_tidies_up(firkin, new_project, tmp_path, target):
    (tmp_path / "replay.txt").write_text("wait 7\n")
    (tmp_path / "scratch").mkdir()
    env = {"FIRKIN_HATARI": "hatari --conout 2 --fast-forward on --run-vbls 3000", "HOME": str(tmp_path),
           "TMPDIR": str(tmp_path / "scratch"), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    assert "@DONE frames=7 " in firkin("run", new_project, "-t", target, "--replay", "replay.txt", env=env).stdout
    assert list((tmp_path / "scratch").iterdir()) == []


@pytest.mark.parametrize("target", ["amiga", "ste"])
def test_a_disk_starts_by_itself_and_shows_the_level(firkin, rich, tmp_path, target):
    if target == "ste" and not emulators.emutos():
        pytest.skip("$EMUTOS is not set")
    (tmp_path / "replay.txt").write_text("objects off\ncamera 16 5\nshot 1\n")
    firkin("export", rich(), "-t", target, "--format", "disk", "--compress", "--replay", "replay.txt", "-o", "disk")
    shot, = emulators.play(tmp_path / "disk", emulators.MACHINE_OF_TARGET[target], tos=emulators.emutos()).shots
    assert_array_equal(shot, scenes.rendered(firkin, rich(), "-t", target)[1][5:5 + len(shot), 16:336])
