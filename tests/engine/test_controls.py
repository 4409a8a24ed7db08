"""The exported program without a replay, with someone at the controls."""

import os
import re

import pytest

import emulators
from games import tos_or_skip
from machines import Replay

RESTORATION_BAND = (0, 0x66, 0x66)
START = "wait 20\nshot start\n"
BUSY_LEVEL = """firkin 1
palette 1 colours=[#000000 #ff0000]
sprite 1
  frames
    picture 16x16
""" + f"      {'1' * 16}\n" * 16 + """object_type 1 name="bat" sprite=1 motion=flyer
level 1 name="Cave" width=20 height=13 palette=1
""" + "".join(f"placement type=1 x={64 + n % 4 * 20} y={48 + n // 4 * 20}\n" for n in range(20))


@pytest.fixture
def still_project(new_project, change_project):
    """Nothing in it moves, so every screen can be compared with a shot of the preview."""
    change_project(new_project, "UPDATE object_type SET sprite = NULL WHERE motion != 'hero'")
    change_project(new_project, "UPDATE level SET score_line = 0")
    return new_project


def export(firkin, project, target):
    name = "program" if target in ("amiga", "aga") else "program.prg"
    firkin("export", project, "--target", target, "--format", "exe", "-o", name)
    return firkin.folder / name


def shows(expected):
    return lambda screen: emulators.same(screen, expected)


@pytest.mark.parametrize("target", ["amiga", "ste", "st"])
def test_joystick_mouse_and_keys_do_as_the_manual_says(target, still_project, firkin):
    text = START + "camera 9999 0\nshot corner\nwireframe on\nwait 1\nshot wireframe\n"
    start, corner, wireframe = Replay(still_project, target, text).preview().shots

    model = emulators.MACHINE_OF_TARGET[target]
    with emulators.start(export(firkin, still_project, target), model, timeout=60) as machine:
        machine.wait_for_screen(shows(start))
        with machine.joystick("right", "up"):
            machine.wait_for_screen(shows(corner))
        machine.press("v")
        machine.wait_for_screen(shows(wireframe))
        machine.press("v")
        machine.wait_for_screen(shows(corner))

        for _ in range(3):  # an emulator takes the first movement only as the pointer's place
            machine.move_mouse(-15, 10)
        machine.wait_for_screen(lambda screen: not emulators.same(screen, corner))

        machine.press("n")
        machine.wait_for_screen(shows(start))
        with machine.joystick("fire"):
            machine.let_run()
        machine.wait_for_screen(lambda screen: not emulators.same(screen, start))
        machine.press("Escape")
        assert machine.wait_for_exit() == 0


def test_a_key_shows_and_hides_the_timing_bands(project_from_text, firkin):
    """An idle frame ends before the first line is displayed, so this level has objects to restore."""
    def has_band(screen):
        return (screen[:, 0] == RESTORATION_BAND).all(axis=1).any()

    project = project_from_text(BUSY_LEVEL)
    with emulators.start(export(firkin, project, "st"), "st", timeout=60) as machine:
        machine.wait_for_screen(lambda screen: (screen[:, :, 0] > screen[:, :, 1]).any())
        machine.press("t")
        machine.wait_for_screen(has_band)
        machine.press("t")
        machine.wait_for_screen(lambda screen: not has_band(screen))


def is_the_desktop(screen):
    """Its menu bar is white."""
    return (screen[:4] > 200).all(axis=2).mean() > 0.8


def mouse_packets(moves):
    return [byte & 0xff for x, y in moves for byte in (0xf8, x, y)]


def test_a_quick_mouse_scrolls_the_ste_by_just_as_much(still_project, firkin):
    """Jumps of many cells make the longest blits. A move of 1 has the code of Esc."""
    start, end = Replay(still_project, "ste", START + "camera 333 40\nshot end\n").preview().shots
    sweep = [(0x2f, 1)] * 7 + [(-0x2f, -1)] * 7 + [(0x31, 1)] * 5 + [(-0x31, -1)] * 5

    with emulators.start(export(firkin, still_project, "ste"), "ste", timeout=30) as machine:
        machine.wait_for_screen(shows(start))
        machine.send_from_keyboard(mouse_packets([(-100, -100)] * 30 + [(0, 0)] * 30 + [(111, 0)] * 3 + [(0, 40)]))
        machine.wait_for_screen(shows(end))
        machine.send_from_keyboard(mouse_packets(sweep * 60))
        machine.wait_for_still_screen()
        assert emulators.same(machine.screen(), end)
        machine.press("Escape")
        assert machine.wait_for_exit() == 0


@pytest.mark.parametrize("target, phase", [("ste", 0), ("ste", 1), ("ste", 2), ("st", 0), ("st", 1), ("st", 2)])
def test_an_atari_starts_with_the_mouse_moving(target, phase, still_project, firkin):
    corner, = Replay(still_project, target, "wait 20\ncamera 9999 9999\nshot corner\n").preview().shots
    with emulators.start(export(firkin, still_project, target), target, timeout=30) as machine:
        machine.command("")  # Hatari takes one message before it has a keyboard
        machine.send_from_keyboard([0] * phase + mouse_packets([(1, 1)] * 2000))
        machine.wait_for_screen(shows(corner))
        machine.press("Escape")
        assert machine.wait_for_exit() == 0


def test_an_atari_ignores_midi_and_puts_the_drives_light_out(still_project, firkin, tmp_path):
    start, corner = Replay(still_project, "ste", START + "camera 9999 0\nshot corner\n").preview().shots
    firkin("export", still_project, "--target", "ste", "--format", "disk", "-o", "disk.st")
    os.mkfifo(tmp_path / "midi")
    with open(tmp_path / "midi", "r+b", buffering=0) as midi, \
         emulators.start(tmp_path / "disk.st", "ste", tos=tos_or_skip("emutos"), timeout=30,
                         extra=("--midi-in", tmp_path / "midi", "--midi-out", tmp_path / "midi-out")) as machine:
        machine.wait_for_screen(shows(start))
        port_a = re.search(r"Reg \$0E : \$(\w\w)", machine.debug("info ym"))[1]
        midi.write(b"\x90\x01\x01" * 20)
        machine.let_run()
        with machine.joystick("right", "up"):
            machine.wait_for_screen(shows(corner))
        assert int(port_a, 16) & 0x06 == 0x06, "neither drive is selected"

        machine.press("Escape")
        machine.wait_for_screen(is_the_desktop)
        machine.wait_for_still_screen()
        before = machine.wait_for_still_screen()
        midi.write(b"\x90\x01\x01")
        machine.wait_for_screen(lambda screen: machine.move_mouse(9, 7) or not emulators.same(screen, before))


@pytest.mark.parametrize("target, model, setup, says", [
    ("aga", "a500", {}, "needs an Amiga with the AGA chips"),
    ("amiga", "a500", {"ntsc": True}, "needs a PAL Amiga"),
    ("amiga", "a500", {"memory": 256, "other_memory": 1024}, r"Not enough memory\. This needs \d+ KB"),
    ("ste", "st", {}, "needs an Atari STE"),
    ("ste", "ste", {"memory": 256}, r"Not enough memory\. This needs \d+ KB"),
    ("st", "st", {"extra": ("--monitor", "mono")}, "needs a colour monitor"),
])
def test_the_wrong_machine_gets_a_message(target, model, setup, says, still_project, firkin, change_project):
    if target == "amiga":
        change_project(still_project, "UPDATE level SET planes = 5, buffers = 'three'")
    with emulators.start(export(firkin, still_project, target), model, controls=False, timeout=90, **setup) as machine:
        machine.wait_for_text(says)
        assert machine.wait_for_exit() != 0
