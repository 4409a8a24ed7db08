"""A programmer's game in `firkin preview`."""

import re
import shutil
import subprocess

import numpy
import pytest
from numpy.testing import assert_array_equal
from PIL import Image

import emulators
from own_game import Game

TOUR = """
wait 130
shot 1
joy right 9
joy2 down
mouse -30 7
button right on
key a on
key a off
wait 2
key j on
wait 1
mouse 50 0
wait 2
joy2 none
shot 2
key n on
wait 40
shot 3
key escape on
wait 100
"""


@pytest.fixture(scope="module")
def built(installed_firkin, tmp_path_factory):
    game = Game.own(installed_firkin, tmp_path_factory.mktemp("built") / "game")
    game.make("desktop")
    return game


@pytest.fixture
def game(installed_firkin, tmp_path):
    return Game.own(installed_firkin, tmp_path / "game")


@pytest.fixture
def preview(firkin, built, tmp_path):
    def play(replay, *options, project=built.project, game=built.desktop(), status=0):
        (tmp_path / "replay.txt").write_text(replay)
        return firkin("preview", project, "--game", game, "--replay", "replay.txt", "-o", "shots", *options,
                      status=status)

    return play


def picture(path):
    with Image.open(path) as image:
        return numpy.array(image.convert("RGB"))


@pytest.mark.parametrize("target, program, folder", [("amiga", "game", ""), ("st", "game.prg", "AUTO/")])
def test_the_preview_and_the_machine_play_a_game_alike(game, target, program, folder):
    game.write("tour.txt", TOUR)
    build = game.folder / "build" / target
    game.write("data/tune.mod", "AB")
    made = game.make("-s", f"TARGET={target}", "REPLAY=tour.txt", "FILES=data", """CFLAGS=-DFILE_NAME='"Tune.mod"'""",
                     f"build/{target}/{program}", "preview")
    run = emulators.play(build / program, emulators.MACHINE_OF_TARGET[target], files={f"{folder}TUNE.MOD": b"AB"})

    assert made.stdout.startswith(f"@DONE frames={run.figures['frames']} late={run.figures['late']} ")
    assert run.figures["frames"] == 185, "The game's own Esc ends the replay"
    assert len({shot.tobytes() for shot in run.shots}) == 3
    for name, shot in zip("123", run.shots):
        assert_array_equal(picture(build / f"shots/{name}.png"), shot)
    assert made.stderr.startswith("blanks=100 beats=400\npresses=187\n")


def test_a_replay_moves_the_mouse_or_the_second_joystick_as_the_game_has_chosen(preview, tmp_path):
    def shot(key, command):
        preview(f"key {key} on\nwait 20\n{command}\nwait 5\nshot end")
        return picture(tmp_path / "shots/end.png").tobytes()

    still = shot("a", "")
    assert shot("a", "joy2 down") == shot("j", "mouse 0 5") == still
    assert shot("a", "mouse 0 5") == shot("j", "joy2 down") != still


def test_hooks_keep_time_in_an_ntsc_level_and_through_late_frames(preview, built, project_from_text):
    ntsc = project_from_text((built.folder / "levels.txt").read_text().replace("backdrop=13", "backdrop=13 ntsc=true"))
    assert re.search("blanks=100 beats=33[34]\n", preview("wait 130", project=ntsc).stderr)

    crowded = preview("swarm 120 ball\nwait 130")
    blanks, beats = map(int, re.search(r"blanks=(\d+) beats=(\d+)", crowded.stderr).groups())
    assert "late=0 " not in crowded.stdout and blanks > 100 and beats == 4 * blanks


def test_a_game_starts_in_the_named_level_of_a_project_or_a_pack(preview, built, tmp_path):
    preview("wait 2\nkey n on\nwait 40\nshot entered")
    preview("key a on\nwait 40\nshot project", "--level", "Cave")
    preview("key a on\nwait 40\nshot pack", "--level", "Cave", project=built.folder / "build/amiga/levels.fpk")
    for name in "project", "pack":
        assert_array_equal(picture(tmp_path / f"shots/{name}.png"), picture(tmp_path / "shots/entered.png"))


@pytest.mark.parametrize("files, name, presses", [
    ("data", "TUNES/one.mod", 27), ("data/Tunes/One.mod", "one.mod", 27),
    ("data", "two.mod", -10), ("data", "../Makefile", -10), ("data", "tunes", -10), ("", "Makefile", -10),
])
def test_a_game_reads_only_its_own_files(installed_firkin, preview, tmp_path, files, name, presses):
    game = Game.own(installed_firkin, tmp_path / 'a "quoted" folder')
    (game.folder / "data/Tunes").mkdir(parents=True)
    (game.folder / "data/Tunes/One.mod").write_bytes(bytes([5, 7, 9]))
    game.make("desktop", f"FILES={files}", f"""CFLAGS=-DFILE_NAME='"{name}"'""")
    assert preview("key a on\nwait 1", game=game.desktop()).stderr == f"presses={presses + 1}\n"


def test_only_a_change_of_a_symbol_that_the_game_uses_stops_it(preview, built, project_from_text):
    text = (built.folder / "levels.txt").read_text()
    preview("wait 1", project=project_from_text(text.replace("start_x=40", "start_x=48"), "moved"))
    more_types = text.replace("object_type 1", 'object_type 2 name="bat"\n\nobject_type 1')
    assert "was built when TYPE_BALL was 0, and now it is 1." in preview(
        "wait 1", project=project_from_text(more_types, "more"), status=1).stderr
    renamed = text.replace('name="ball"', 'name="bomb"')
    assert "uses TYPE_BALL, which these levels do not have" in preview(
        "wait 1", project=project_from_text(renamed, "renamed"), status=1).stderr


def test_a_program_that_does_not_suit_is_refused_without_being_run(preview, built, firkin, tmp_path):
    assert "built for the target amiga, and the levels are for ste" in preview("wait 1", "-t", "ste", status=1).stderr

    version = firkin("--version").stdout.split()[-1]
    other = re.sub(r"\d", "9", version)
    shutil.copy(built.desktop(), tmp_path / "old")
    (tmp_path / "old").write_bytes(built.desktop().read_bytes().replace(f"\n{version}\n".encode(),
                                                                        f"\n{other}\n".encode()))
    assert f"the kit of Firkin {other}, and this is Firkin {version}" in preview("wait 1", game="old", status=1).stderr

    (tmp_path / "script").write_text("#!/bin/sh\ntouch ran\n")
    (tmp_path / "script").chmod(0o755)
    (tmp_path / "empty").touch()
    for name in "script", "empty", firkin.path:
        assert "not a game's desktop build" in preview("wait 1", game=name, status=1).stderr
    assert not (tmp_path / "ran").exists()


def test_a_crash_is_reported_and_the_debugger_shows_where(preview, built, tmp_path):
    replay = "wait 3\nshot 1\nkey c on\nwait 1"
    assert re.search(r"presses=1\n.*game: The game has crashed", preview(replay, status=1).stderr)
    assert not (tmp_path / "shots").exists()

    built.write("crash.txt", replay)
    session = built.make("debug", "REPLAY=crash.txt", "DEBUGGER=gdb -batch -ex run -ex backtrace --args")
    assert re.search(r"#0 .*do_wrong \(key=FK_KEY_C\) at game.c:\d+", session.stdout)


def test_the_sanitizers_name_the_games_own_line(game):
    for key, report in ("o", r"global-buffer-overflow.*\n.*\n.*do_wrong .*game.c:\d+"), ("u", r"game.c:.*overflow"):
        game.write("replay.txt", f"wait 3\nkey {key} on\nwait 1")
        said = game.make("preview", "REPLAY=replay.txt", "SANITIZE=1", status=2).stderr
        assert re.search(report, said) and "The game has failed with exit status 1" in said
    game.write("replay.txt", TOUR)
    assert "@DONE" in game.make("preview", "REPLAY=replay.txt", "SANITIZE=1").stdout


def test_a_game_that_hangs_ends_with_firkin(built, firkin, tmp_path):
    (tmp_path / "hang.txt").write_text("key h on\nwait 1")
    command = [firkin.path, "preview", built.project, "--game", built.desktop(), "--replay", "hang.txt", "-o", "shots"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr.readline() == "presses=1\n"
        process.kill()
        # The game holds this pipe open for as long as it lives.
        assert process.communicate(timeout=60) == (None, "")
