"""Starts a program over and over, changes level in it and leaves it, to find what hangs now and then.

Usage: soak.py TARGET SECONDS

Run it on a busy machine. After a hang, it says where the emulator's registers and screen were saved.
"""

import itertools
import sys
import tempfile
import time
from pathlib import Path

from machines import FIRKIN, Replay, measure_programs, run

RUNS_IN_A_BOOT = 60


def soak(target, seconds, folder):
    project = folder / "example.firkin"
    run(FIRKIN, "example", "-o", project)
    # Each length ends at another place in the frame.
    replays = [Replay(project, target, f"level 1\njoy right {n}\nlevel 2\nwait {n}\nlevel 3\nglide 0 100 16\n")
               for n in range(1, 7)]
    programs = list(itertools.islice(itertools.cycle([replay.export() for replay in replays]), RUNS_IN_A_BOOT))
    runs, deadline = 0, time.monotonic() + seconds
    while time.monotonic() < deadline:
        runs += len(measure_programs(programs, target))
        print(f"{runs} runs without a hang", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        soak(sys.argv[1], int(sys.argv[2]), Path(scratch))
