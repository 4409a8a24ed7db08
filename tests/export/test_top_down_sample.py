"""Cellar, the kit's complete game, as it is installed."""

import re
from pathlib import Path

import numpy
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_array_equal
from PIL import Image

import emulators
from own_game import Game

SOURCE = Path(__file__).resolve().parents[2]
GLYPHS = re.findall(r"\{ (0x.*) \}", (SOURCE / "src/engine/video/font.c").read_text())
WHITE = 0xee
LIVES = numpy.s_[-16:, 264:288]  # on an STE

ON_THE_SPIKES = """
level Vault
joy down 42
shot 1
wait 100
shot 2
wait 100
shot 3
joy fire 5
wait 40
shot 4
joy fire 1
wait 40
shot 5
joy fire 1
wait 40
shot 6
"""


def says(screen, text):
    """Whether the text stands anywhere on the screen, in the engine's font."""
    rows = numpy.array([[int(row, 16) for row in GLYPHS[ord(letter) - ord(" ")].split(",")] for letter in text])
    ink = numpy.unpackbits(rows.T.astype(numpy.uint8), axis=1)[:, 3:].astype(bool)
    places = sliding_window_view((screen == WHITE).all(axis=2), ink.shape)
    first_y, first_x = numpy.argwhere(ink)[0]
    return (places[places[:, :, first_y, first_x]] == ink).all(axis=(1, 2)).any()


@pytest.fixture(scope="module")
def cellar(installed_firkin, tmp_path_factory):
    original = installed_firkin.parent.parent / "share/firkin/kit/top-down"
    return Game(installed_firkin, tmp_path_factory.mktemp("top-down") / "cellar", original)


def build(cellar, target, replay=""):
    program = f"build/{target}/cellar" + (".prg" if target in ("ste", "st") else "")
    cellar.make(f"TARGET={target}", f"REPLAY={replay}", "CFLAGS=-Wall -Werror", program, *["preview"] * bool(replay))
    return cellar.folder / program


def play(cellar, target, replay):
    """The shots by name, which the preview and the emulator must agree on, with no late frame."""
    program = build(cellar, target, replay)
    run = emulators.play(program, emulators.MACHINE_OF_TARGET[target])
    assert (run.figures["late"], run.figures.get("overflows")) == (0, None)

    names = re.findall(r"^shot (.*)", (cellar.folder / replay).read_text(), re.M)
    assert len(run.shots) == len(names)
    for name, shot in zip(names, run.shots):
        with Image.open(program.parent / f"shots/{name}.png") as previewed:
            assert_array_equal(numpy.array(previewed.convert("RGB")), shot, name)
    return dict(zip(names, run.shots))


@pytest.mark.parametrize("target", ["amiga", "aga", "ste", "st"])
def test_one_replay_wins_it_alike_in_the_preview_and_on_each_machine(cellar, target):
    shots = play(cellar, target, "win.replay")
    assert says(shots["title"], "PRESS FIRE")
    assert says(shots["locked"], "LOCKED") and not says(shots["crates"], "LOCKED")
    assert says(shots["key"], "THE STORES") and says(shots["vault"], "DAMP VAULT")
    assert says(shots["ending"], "THE FIRKIN IS YOURS!") and says(shots["ending"], "01500")


def test_the_last_life_ends_the_game_and_fire_starts_another(cellar):
    cellar.write("lose.replay", ON_THE_SPIKES)
    hurt, hurt_again, over, still_over, title, again = play(cellar, "ste", "lose.replay").values()
    for shot, lives in (hurt, "2"), (hurt_again, "1"), (over, "0"), (again, "3"):
        assert says(shot[LIVES], lives)
        assert says(shot, "GAME OVER") == (lives == "0")
    assert says(still_over, "GAME OVER"), "Fire does nothing at first"
    assert says(title, "PRESS FIRE") and says(again, "THE STORES")


def walk_to_the_door(machine):
    machine.wait_for_screen(lambda screen: says(screen, "PRESS FIRE"))
    with machine.joystick("fire"):
        machine.wait_for_screen(lambda screen: says(screen, "THE STORES"))
    with machine.joystick("right", "up"):
        machine.wait_for_screen(lambda screen: says(screen, "LOCKED"))
    with machine.joystick("left"):
        machine.wait_for_screen(lambda screen: not says(screen, "LOCKED"))


def test_the_joystick_plays_it_on_an_st_and_a_shot_sounds_on_the_ym(cellar):
    with emulators.start(build(cellar, "st"), "st", timeout=60) as machine:
        walk_to_the_door(machine)
        registers = [int(value, 16) for value in re.findall(r"Reg \$0\w : \$(\w\w)", machine.debug("info ym"))]
        assert (registers[1] << 8 | registers[0], registers[7], registers[8]) == (125000 // 500, 0xfe, 0)
        machine.press("Escape")
        assert machine.wait_for_exit() == 0


def test_the_joystick_plays_it_on_an_amiga_and_a_shot_starts_two_channels(cellar):
    with emulators.start(build(cellar, "amiga"), "a500", timeout=90) as machine:
        walk_to_the_door(machine)
        assert int(re.search(r"DMACON: (\w+)", machine.processor_state())[1], 16) & 0xf == 0b0011


def test_it_passes_the_checks_and_includes_only_the_public_header(cellar, firkin):
    cellar.make("cellar.firkin")
    for target in "amiga", "aga", "ste", "st":
        firkin("check", cellar.folder / "cellar.firkin", "--strict", "--target", target)
    sources = "".join(path.read_text() for path in cellar.folder.glob("*.[ch]"))
    assert set(re.findall(r'#\s*include\s*["<](.*)[">]', sources)) == {
        "engine/firkin.h", "levels.fpk.h", "game.h", "sound.h"}
