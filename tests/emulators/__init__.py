"""Runs exported programs and disks in FS-UAE and Hatari, without the user's display.

    run = emulators.play(program, "a500")          # a program with a replay, to its end
    run.shots[0], run.figures["late"]

    with emulators.start(program, "ste") as machine:   # any program, with someone at the controls
        before = machine.wait_for_screen(is_the_level)
        machine.press("v")
        machine.wait_for_screen(lambda screen: not emulators.same(screen, before))
        machine.press("Escape")
        assert machine.wait_for_exit() == 0

Screens are RGB arrays of the whole display, indexed [y, x].
"""
import contextlib
import tempfile
from pathlib import Path

from .amiga import Amiga
from .atari import Atari, emutos
from .machine import FIRST_JOYSTICK, EmulatorError, Run, Setup, same

__all__ = ["FIRST_JOYSTICK", "MACHINE_OF_TARGET", "EmulatorError", "Run", "Setup", "emutos", "play", "same", "start"]

MACHINE_OF_TARGET = {"amiga": "a500", "aga": "a1200", "ste": "ste", "st": "st"}


@contextlib.contextmanager
def start(program, model, **options):
    """Switches a machine on with an executable or a disk. `options` are the fields of Setup."""
    kind = Amiga if model in Amiga.MODELS else Atari
    with contextlib.ExitStack() as cleanup:
        home = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="firkin-emulator-")))
        machine = kind(model, Setup(**options), home, cleanup)
        machine.switch_on(Path(program))
        yield machine


def play(program, model, **options):
    """Plays a program's replay as fast as the emulator goes."""
    with start(program, model, **{"controls": False, **options}) as machine:
        return machine.play()
