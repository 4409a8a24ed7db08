"""The Amiga's program among others. A boot is slow, so one script does everything."""

import numpy
import pytest
from numpy.testing import assert_array_equal

import emulators
from machines import Replay, run

SHELL_GREY = (0x99, 0x99, 0x99)
# The first start of each kind fills the system's own caches. A command that fails ends the script.
SCRIPT = """Echo This opens the shell's window
pictured >console
workbench idle
state >state-0
program >console
program >>console
state >state-1
workbench idle
state >state-2
workbench program
state >state-3
Echo >status 0
"""


def is_the_shell(screen):
    colours, counts = numpy.unique(screen.reshape(-1, 3), axis=0, return_counts=True)
    return len(colours) > 1 and tuple(colours[counts.argmax()]) == SHELL_GREY


@pytest.mark.parametrize("target, fast_memory", [("amiga", 0), ("aga", 4096)])
def test_an_amiga_is_left_as_it_was_found(target, fast_memory, new_project, assemble):
    pictured = Replay(new_project, target, "glide 21 9 7\nshot moved\n")
    plain = Replay(new_project, target, "wait 5\n")
    program = plain.export()
    run("unadf", plain.export("disk"), "Disk.info", "-d", plain.folder)
    files = {"pictured": pictured.export().read_bytes()}
    files |= {name: (plain.folder / name).read_bytes() for name in ("program.info", "Disk.info")}
    files |= assemble("workbench", "amiga") | assemble("idle", "amiga") | assemble("state", "amiga")
    script = SCRIPT
    if target == "aga":
        files |= assemble("move-vectors", "amiga")
        script = "move-vectors\n" + SCRIPT

    with emulators.start(program, emulators.MACHINE_OF_TARGET[target], script=script, files=files,
                         fast_memory=fast_memory, controls=False) as machine:
        pictured.assert_same("emulator", pictured.preview().shots, machine.play().shots)
        machine.wait_for_exit()
        assert machine.console().count("@DONE frames=5 ") == 2
        assert machine.log().count("@DONE frames=5 ") == 3
        machine.wait_for_screen(is_the_shell)
        first, after_shell, after_idle, after_workbench = (
            numpy.fromfile(machine.drive / f"state-{n}", ">i4") for n in range(4))

    assert first.all() and first[1] > fast_memory * 1024 // 2
    assert_array_equal(after_shell, first)
    # AROS keeps a little memory for every process that it makes.
    assert_array_equal(after_workbench - after_idle, after_idle - after_shell)
