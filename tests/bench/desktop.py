"""desktop.py [WORK...]: Firkin's speed on the desktop, side by side with Tiled's, against each goal.

WORK is import, render, open, save, stroke, revise, compose, flood, preview or check; the default is all of them.
$FIRKIN_BUILD is an optimised build with tests. Every figure is a median, and the two programs take turns.
"""

import contextlib
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import median

import doors
import games
import maps
from desktop_window import private_env, time_opening, time_opening_in_tiled, time_revising, time_saves, time_strokes

BUILD = Path(os.environ.get("FIRKIN_BUILD", Path(__file__).resolve().parents[2] / "build")).resolve()
FIRKIN = BUILD / "src/cli/firkin"
LARGE, LARGEST = (1024, 256), (2048, 2048)


# The table.


def print_row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def verdict(is_met):
    return "met" if is_met else "**missed**"


def amount(value, unit):
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:#.3g} {unit}"


def compare(work, unit, ours, theirs, most):
    ratio = ours / theirs
    print_row(work, amount(ours, unit), amount(theirs, unit), f"{ratio:.2f}", f"at most {most}", verdict(ratio <= most))


def hold_under(work, unit, ours, limit):
    print_row(work, amount(ours, unit), "", "", f"under {limit} {unit}", verdict(ours < limit))


# Running programs, in the current folder.


def run(*command):
    env = {**private_env(Path("home").resolve()), "QT_QPA_PLATFORM": "offscreen"}
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stderr}")
    return result.stdout


def time_command(*command):
    """Seconds of CPU and peak megabytes. Through GNU time, since a child of this script starts with its peak."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run("time", "--format=%M", "--output=peak", *command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, int(Path("peak").read_text()) / 1024


def medians(runs):
    return [median(column) for column in zip(*runs)]


def in_turns(count, ours, theirs):
    """For each figure that the two measurements give, the pair of medians."""
    our_runs, their_runs = zip(*[(ours(), theirs()) for _ in range(count)])
    return zip(medians(our_runs), medians(their_runs))


def time_project(work, project):
    """The milliseconds of each case of bench-project.c."""
    runs = defaultdict(list)
    for line in run(BUILD / "tests/bench/bench-project", work, project).splitlines():
        case, milliseconds = line.split("\t")
        runs[case].append(float(milliseconds))
    return {case: median(times) for case, times in runs.items()}


def new_folder():
    return Path(tempfile.mkdtemp(dir=".")).resolve()


@cache
def map_of(size):
    return maps.write_map(*size, new_folder())


@cache
def project_of(size):
    project = map_of(size).with_suffix(".firkin")
    run(FIRKIN, "import", map_of(size), "-o", project)
    return project


# The work.


def measure_import():
    cpu, _ = in_turns(
        9,
        lambda: time_command(FIRKIN, "import", map_of(LARGE), "-o", "imported.firkin"),
        lambda: time_command("tiled", "--export-map", "tmx", map_of(LARGE), "exported.tmx"),
    )
    compare("Import and save 1024x256: CPU", "s", *cpu, most=0.5)


def measure_render():
    project = project_of(LARGE)
    cpu, memory = in_turns(
        3,
        lambda: time_command(FIRKIN, "render", project, "-o", "ours.png"),
        lambda: time_command("tmxrasterizer", "--hide-layer", "objects", map_of(LARGE), "theirs.png"),
    )
    compare("Render it to PNG: CPU", "s", *cpu, most=0.25)
    compare("Render it to PNG: memory", "MB", *memory, most=0.2)


def measure_open():
    project = project_of(LARGEST)
    shown, cpu, memory = in_turns(
        3,
        lambda: time_opening([BUILD / "src/editor/firkin-editor", project], new_folder()),
        lambda: time_opening_in_tiled(map_of(LARGEST), new_folder()),
    )
    compare("Open 2048x2048: time until it shows", "s", *shown, most=0.5)
    print_row("Open 2048x2048: CPU until the checks have ended", *(amount(each, "s") for each in cpu), "", "", "")
    compare("Open 2048x2048: memory", "MB", *memory, most=0.6)


def measure_save():
    times = time_saves(BUILD / "src/editor/firkin-editor", game_of(1, LARGEST, 9500, 500), new_folder())
    print_row("Save 2048x2048 with 10,000 objects: CPU of the window's thread", amount(median(times), "ms"),
              "", "", "", "")


def measure_stroke():
    elapsed, cpu = medians(time_strokes(BUILD / "tests/bench/timed-editor", project_of(LARGE), new_folder()))
    (packing,) = time_project("pack", project_of(LARGE)).values()
    hold_under("Brush stroke to preview, 1024x256: time", "ms", elapsed, 20)
    hold_under("Brush stroke to preview, 1024x256: CPU", "ms", cpu, 20)
    print_row("Of that, packing the level", amount(packing, "ms"), "", "", "", "")


def measure_revise():
    runs = time_revising(BUILD / "tests/bench/timed-editor", project_of(LARGE), new_folder())
    for work, times in zip(("Move a screenful of all layers", "Insert a column"), runs):
        elapsed, cpu = medians(times)
        hold_under(f"{work}, 1024x256: time", "ms", elapsed, 50)
        hold_under(f"{work}, 1024x256: CPU", "ms", cpu, 50)


def measure_compose():
    for title, project in ("2048x2048", [project_of(LARGEST)]), ("3 layers of random tiles", []):
        runs = defaultdict(list)
        for line in run(BUILD / "tests/bench/bench-compose", *project).splitlines()[1:]:
            zoom, *figures = map(float, line.split("\t"))
            runs[zoom].append(figures)
        _, zooming, n_zooming, whole, jumping, n_jumping = map(max, zip(*map(medians, runs.values())))
        hold_under(f"Compose 1920x1080 of {title}, worst zoom: longest frame after a jump", "ms", jumping, 4)
        hold_under("The same after zooming", "ms", zooming, 4)
        print_row(f"All frames until it is sharp: {n_jumping:.0f}, or {n_zooming:.0f} after zooming",
                  amount(whole, "ms"), "", "", "", "")


def measure_flood():
    for brush, milliseconds in time_project("flood", project_of(LARGEST)).items():
        hold_under(f"Flood 2048x2048 with {brush}, undo and journal: CPU", "s", milliseconds / 1000, 0.5)


def measure_preview():
    run(FIRKIN, "example", "-o", "example.firkin")
    for title, project in ("1024x256", project_of(LARGE)), ("the example", "example.firkin"):
        target, milliseconds = max(time_project("frames", project).items(), key=lambda case: case[1])
        rate = 1000 / milliseconds
        print_row(f"Preview of {title} without a window, slowest target ({target})", amount(rate, "frames/s"), "", "",
                  "at least 2,000", verdict(rate >= 2000))


def game_of(n_levels, size, n_objects, n_platforms):
    project = new_folder() / "game.firkin"
    for seed in range(1, n_levels + 1):
        level = games.write_game(*size, n_objects, n_platforms, seed, new_folder())
        run(FIRKIN, "import", level, "--into" if seed > 1 else "-o", project)
    return project


def with_doors(project, *arguments):
    text = new_folder() / "game.txt"
    text.write_text(doors.add_doors(run(FIRKIN, "dump", project, "-o", "-"), *arguments))
    run(FIRKIN, "load", text, "-o", text.with_suffix(".firkin"))
    return text.with_suffix(".firkin")


def time_checked(*arguments):
    """Seconds that pass, and seconds of CPU, for the A1200. Only a plain export must succeed."""
    before, start = os.times(), time.monotonic()
    result = subprocess.run([FIRKIN, *arguments, "--target", "aga"], capture_output=True, text=True)
    if result.returncode not in ((0, 1) if {"check", "--strict"} & set(arguments) else (0,)):
        sys.exit(f"{arguments[0]} failed:\n{result.stderr}")
    after = os.times()
    return time.monotonic() - start, sum(after[2:4]) - sum(before[2:4])


def report_checked(work, *arguments):
    elapsed, cpu = medians(time_checked(*arguments) for _ in range(3))
    print_row(f"{work}: time, and CPU", f"{amount(elapsed, 's')}, {amount(cpu, 's')}", "", "", "", "")


def measure_check():
    ten = game_of(10, (256, 64), 150, 10)
    report_checked("Check ten levels of 256x64", "check", ten)
    report_checked("Export them to a disk", "export", ten, "-o", "ten.adf")
    report_checked("The same with --strict", "export", ten, "--strict", "-o", "ten.adf")
    report_checked("Check them with three doors each", "check", with_doors(ten, 3))
    report_checked("The same with counters that grow for ever", "check", with_doors(ten, 3, doors.ENDLESS))
    wide = game_of(1, (1024, 64), 300, 100)
    report_checked("Check 1024x64 with 100 moving platforms and 30 doors", "check", with_doors(wide, 30))
    for n_platforms in 100, 800:
        report_checked(f"Check 1024x64 with {n_platforms} moving platforms", "check",
                       game_of(1, (1024, 64), 300, n_platforms))
    largest = game_of(1, LARGEST, 9500, 500)
    report_checked("Check 2048x2048 with 10,000 objects", "check", largest)
    for title, project in ("the ten levels", ten), ("2048x2048", largest):
        for edit, milliseconds in time_project("check", project).items():
            print_row(f"The editor's checks of {title}, after {edit}: CPU", amount(milliseconds, "ms"), "", "", "", "")


WORKS = {
    "import": measure_import,
    "render": measure_render,
    "open": measure_open,
    "save": measure_save,
    "stroke": measure_stroke,
    "revise": measure_revise,
    "compose": measure_compose,
    "flood": measure_flood,
    "preview": measure_preview,
    "check": measure_check,
}


def main(names):
    if not set(names) <= set(WORKS):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        print(f"{run('tiled', '--version').strip()}; {os.cpu_count()} processors; load {os.getloadavg()[0]:.1f}\n")
        print_row("Work", "Firkin", "Tiled", "Ratio", "Goal", "Outcome")
        print("|---|---|---|---|---|---|")
        for name in names or WORKS:
            WORKS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
