"""Boots each example from a disk on each target, and has its replay win it.

Usage: win_examples.py [EXAMPLE...]

The Ataris boot the image that $EMUTOS names.
"""

import sys
import tempfile
from pathlib import Path

from machines import FIRKIN, TARGETS, Replay, emulators, run

EXAMPLES = ["platform", "top-down", "shooter"]
N_SHOTS = 8  # few, because the display catches up at each


def win_from_disk(example, target, folder):
    project, written = folder / f"{example}.firkin", folder / f"{example}-{target}.replay"
    run(FIRKIN, "example", "--name", example, "-o", project, "--replay", written, "--target", target)
    lines = written.read_text().splitlines()
    with_shots = {(len(lines) - 1) * part // N_SHOTS for part in range(1, N_SHOTS + 1)}
    text = "".join(f"{line}\nshot line-{i}\n" if i in with_shots else f"{line}\n" for i, line in enumerate(lines))

    setup = {"tos": emulators.emutos()} if target in ("ste", "st") else {}
    replay = Replay(project, target, text)
    preview, emulator = replay.preview(), replay.emulator("disk", **setup)
    replay.assert_same("emulator", preview.shots, emulator.shots)
    figures = emulator.figures
    assert (figures.get("won"), figures["late"], figures["frames"]) == (1, 0, preview.figures["frames"]), figures
    assert "overflows" not in figures
    return figures


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for example in sys.argv[1:] or EXAMPLES:
            for target in TARGETS:
                print(example, target, win_from_disk(example, target, Path(scratch)), flush=True)
