"""The kit's Makefile and its sample, as they are installed."""

import re
import sys

import pytest
from numpy.testing import assert_array_equal

import emulators
import scenes
from own_game import Game

TICKS = 14


def height_after(ticks, kick):
    """Of a ball that has not come down yet."""
    return sum(kick - 4 * tick for tick in range(ticks)) // 16


def includes(path):
    return set(re.findall(r'^\s*#\s*include\s*["<](.*)[">]', path.read_text(), re.M))


@pytest.mark.parametrize("target, program, original", [
    ("amiga", "game", "kit/sample"), ("ste", "game.prg", "tests/export/games/sample-0.1.0"),
])
def test_the_sample_games_own_behaviour_moves_its_balls(
        installed_firkin, firkin, project_from_text, source_dir, tmp_path, target, program, original):
    game = Game(installed_firkin, tmp_path / "game", source_dir / original)
    game.write("replay.txt", f"camera 0 0\nwait {TICKS}\nshot 1\n")
    options = [f"TARGET={target}", "REPLAY=replay.txt", "all", "desktop"]
    made = game.make(*options)
    assert made.stderr == ""
    assert str(source_dir) not in made.stdout + "".join(path.read_text() for path in game.folder.rglob("*.d"))
    game.make("--question", *options)

    in_the_air = (game.folder / "levels.txt").read_text()
    for x, kick in (96, 64), (176, 100):
        in_the_air = in_the_air.replace(f"x={x} y=160", f"x={x} y={160 - height_after(TICKS, kick)}")
    expected = scenes.rendered(firkin, project_from_text(in_the_air), "-t", target, "--objects")[1]
    shot, = emulators.play(game.folder / "build" / target / program, emulators.MACHINE_OF_TARGET[target]).shots
    assert_array_equal(shot, expected[:len(shot), :320])

    # This emulator only compares the program that it is given.
    game.write("emulator.py", "import pathlib, sys\n"
               "drive = [word.split('=')[1] + '/game' for word in sys.argv if word.startswith('--hard_drive_0=')]\n"
               "print(pathlib.Path((drive or sys.argv)[-1]).read_bytes() == pathlib.Path(sys.argv[1]).read_bytes())")
    command = f"{sys.executable} emulator.py build/{target}/{program}"
    assert game.make("-s", *options[:2], "run", FIRKIN_FS_UAE=command, FIRKIN_HATARI=command).stdout == "True\n"

    def remade(*changes):
        return set(re.findall(r"-o build/\w+/(\S+)$", game.make("--dry-run", *options, *changes).stdout, re.M))

    joined = {program, "game.adf" if target == "amiga" else "game.st"}
    own = joined | {"own/game.c.o", "game.elf", "desktop/own/game.c.o.i", "desktop/own/game.c.o", "desktop/game.new"}
    assert remade() == set()
    assert remade("REPLAY=") == joined
    assert remade("CFLAGS=-Wall -DEASY") == own
    assert remade("EXPORT_FLAGS=--strict") == own | {"levels.fpk"}
    assert remade("SANITIZE=1") == {name for name in own if name.startswith("desktop/")}
    assert remade("CROSS=other-") > joined | {"own/game.c.o", "kit/engine/engine.c.o"}
    (game.folder / "build" / target / "levels.fpk.h").unlink()
    assert remade() == own | {"levels.fpk"}


def test_a_deleted_header_or_source_is_noticed(installed_firkin, tmp_path):
    game = Game(installed_firkin, tmp_path / "a game's folder")
    source = (game.folder / "game.c").read_text()
    game.write("speed.h", "extern int speed;\n")
    game.write("speed.c", "int speed;\n")
    game.write("game.c", '#include "speed.h"\nint *used = &speed;\n' + source)
    game.make("desktop", "SOURCES=game.c speed.c")
    assert "undefined" in game.make("desktop", status=2).stderr.lower()

    (game.folder / "speed.h").unlink()
    assert "speed.h: No such file" in game.make("desktop", status=2).stderr
    game.write("game.c", source)
    game.make("desktop")


@pytest.mark.parametrize("target, macros", [
    ("amiga", "AMIGA"), ("aga", "AMIGA AGA"), ("ste", "ATARI STE"), ("st", "ATARI"),
])
def test_a_game_knows_its_target_on_the_machine_and_on_the_desktop(installed_firkin, tmp_path, target, macros):
    commands = Game(installed_firkin, tmp_path / "game").make("--dry-run", f"TARGET={target}", "all", "desktop").stdout
    found = [re.findall(r"-DFK_FOR_(\w+)", line) for line in commands.splitlines() if " -c game.c" in line]
    assert found == [macros.split()] * 2


def test_the_sample_and_the_standard_game_use_only_the_public_header(source_dir):
    assert includes(source_dir / "kit/sample/game.c") == {"engine/firkin.h", "levels.fpk.h"}
    included = set().union(*map(includes, (source_dir / "src/play").glob("*.[ch]")))
    assert {name for name in included if not name.startswith("play/")} == {"engine/firkin.h"}


def test_words_at_odd_addresses_stop_the_build(installed_firkin, tmp_path):
    game = Game(installed_firkin, tmp_path / "game")
    source = """#include "engine/firkin.h"
        static void greet (FkWorld *world) {
          %s char name[7] = "PLAYER";
          __asm__ volatile ("" :: "a" (name) : "memory");
        }
        int main (void) { static const FkGame game = { .tick = greet }; return fk_run (&game); }
    """
    elf = "build/st/game.elf"
    game.write("game.c", source % "")
    assert "greet() would crash a 68000" in game.make("TARGET=st", elf, status=2).stderr
    assert not (game.folder / elf).exists()
    game.write("game.c", source % "_Alignas (2)")
    game.make("TARGET=st", elf)
