"""What the emulators' harness leaves behind when a program hangs."""

import re
import shutil
from pathlib import Path

import pytest

import emulators
from machines import Replay, read_picture


@pytest.mark.parametrize("target", ["amiga", "ste"])
def test_a_time_out_saves_the_registers_and_the_screen(target, new_project):
    replay = Replay(new_project, target, "objects off\ncamera 0 0\nshot still\n")
    still, = replay.preview().shots
    endless = Replay(new_project, target, "objects off\ncamera 0 0\n" + "wait 30000\n" * 20)
    with emulators.start(endless.export(), emulators.MACHINE_OF_TARGET[target], controls=False) as machine:
        machine.wait_for_screen(lambda screen: emulators.same(screen, still))
        machine.setup.timeout = 0
        with pytest.raises(emulators.EmulatorError, match="time ran out") as failure:
            machine.wait_for_exit()

    folder = Path(str(failure.value).rpartition(" state is in ")[2])
    assert emulators.same(read_picture(folder / "screen.png"), still)
    registers = (folder / "registers.txt").read_text()
    assert all(re.search(name + " +[0-9a-fA-F]{8}", registers) for name in ("D0", "A7", "Next PC:"))
    shutil.rmtree(folder)
