"""reload_scaling.py FIRKIN: how the time of `firkin reload` grows with a sheet's tiles.

Each figure is the least of three runs: CPU time, user and system together.
"""

import resource
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy

TESTS = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(TESTS), str(TESTS / "import")]
import samples  # noqa: E402
from sheet_changes import Sheet  # noqa: E402

RUNS = 3
SIDES = 16, 64, 160
COLOURS = [(8 * i, 255 - 8 * i, 0) for i in range(32)]
TOUCH_UP_ALL = partial(Sheet.touch_up, share=1)
CASES = [
    ("A new row or column", "tiles", [Sheet.shift]),
    ("Every tile touched up, recoloured and shuffled", "tiles", [TOUCH_UP_ALL, Sheet.recolour, Sheet.shuffle]),
    ("Every tile wholly redrawn", "tiles", [partial(Sheet.redraw, share=1)]),
    ("A level's picture grown, and every cell touched up", "level", [TOUCH_UP_ALL, Sheet.grow]),
]


def children_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(firkin, folder, side, kind, changes):
    def run(*arguments):
        before = children_time()
        subprocess.run([firkin, *arguments], cwd=folder, check=True, capture_output=True)
        return children_time() - before

    def reload():
        shutil.copy(folder / "old.firkin", folder / "new.firkin")
        return run("reload", "new.firkin")

    sheet = Sheet(numpy.random.default_rng(1), shape=(side, side))
    (folder / "sheet.png").write_bytes(samples.png(sheet.pixels(), COLOURS, transparency=0))
    (folder / "old.firkin").unlink(missing_ok=True)
    run("import", "sheet.png", "--as", kind, "-o", "old.firkin")
    for change in changes:
        change(sheet)
    (folder / "sheet.png").write_bytes(samples.png(sheet.pixels(), COLOURS, transparency=0))
    return min(reload() for _ in range(RUNS))


def main():
    firkin = Path(sys.argv[1]).resolve()
    print("| Change |", *(f"{side * side:,} tiles |" for side in SIDES))
    print("|---" * (1 + len(SIDES)) + "|")
    with tempfile.TemporaryDirectory() as name:
        for title, kind, changes in CASES:
            times = [measure(firkin, Path(name), side, kind, changes) for side in SIDES]
            print(f"| {title} |", *(f"{time:.2f} s |" for time in times), flush=True)


if __name__ == "__main__":
    main()
