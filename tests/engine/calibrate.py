"""Fits the preview's cost of each operation to the emulators, and writes src/preview/costs.c.

    calibrate.py [TARGET...]
"""

import contextlib
import re
import sqlite3
import sys
import tempfile
from pathlib import Path

import numpy

from crowd import Crowd
from fights import FIGHT_SCENES, fights_project
from machines import TARGETS, Replay, bench_project, effects_project, measure

SOURCE = Path(__file__).resolve().parents[2] / "src"
COSTS = SOURCE / "preview/costs.c"

# Rough counts of the 68000's cycles. They settle what the scenes cannot tell apart.
GUESSES = dict(
    FRAME=6500, STRIP=2000, TILE=110, SHIFTED_TILE=2900, CELL_SURVEY=110, ANIMATION=90, ANIMATION_PASS=900,
    RESTORE=120, WINDOW_WORD=37, OBJECT_TICK=170, PATH=370, GROUND_PROBE=350, SURVEY=700, SECTOR=250,
    PARTICLE_TICK=200, STEP=950, FIGURE=250, UNUSUAL_FIGURE=1200, PARTICLE_SPOT=550, HERO_TICK=4000,
    COVER_PROBE=90, COVER=700, QUICK_RUN=600, QUICK_PLOT=350, QUICK_ROW=100, GENERAL_PLOT=1800,
    GENERAL_ROW=250, SPOT=550, COLOUR=200, FADED_COLOUR=500, CHARACTER=5000, ANIMATION_STEP=550, OBJECT_START=4000,
    PARTICLE_START=2000, COPPER_LIST=1500, COPPER_LINE=900, SHADE=170, WATER_LINE=300, TINT_LINE=600, SPRITE_FRAME=2300,
    SPRITE_OFFER=300, SPRITE=280, STAR=250, PANEL=1500, NEW_AREA=400, PANEL_BLIT=900,
    GENERAL_SHADE=650, WORLD_TICK=700, WALKER=130, LEG=700, CYCLE_STEP=550, OBJECT_VISIT=90, TOUCH_TEST=90, IMAGE=450,
    TEXT=2500, SPRITE_COPY=190, SPRITE_BAND=35, SPRITE_OVERLAP=700, COPPER_POINTERS=1400, WATER=2000,
    WORD_AHEAD=-1, COVER_SEARCH=1000, SLOW_STEP=1200, RESTORE_SIZE=100, MARK=500, QUICK_WORD=11,
    UNSHIFTED_ROW=32, UNSHIFTED_WIDE_ROW=65, UNSHIFTED_PLOT=180, UNUSUAL_PLOT=400, CLIPPED_PLOT=280,
    HALF_SHIFTED_TILE=1800, SLIVER=90, SLIVER_ROW=80, OPAQUE_SLIVER_ROW=36, GENERAL_SLIVER=450, GENERAL_SLIVER_ROW=110,
    SHOT=520, SHOT_CELL=350, AIM=1200, MEMBER=360, WAVE=400, CHASER=900, SLIDE=1050, SCROLL=1050, STEERING=4500,
    HERO_SHOT=280, GROUP=1200,
    RESTORED_ROW=45, NEW_BOX=330, RESTORE_AHEAD=110,
)
AMIGA_GUESSES = dict(QUICK_RUN=900, QUICK_PLOT=260, QUICK_ROW=170, GENERAL_PLOT=650, GENERAL_ROW=380, SPOT=420,
                     RESTORE_AHEAD=-50)
OWN_GUESSES = {
    "amiga": AMIGA_GUESSES,
    "aga": dict(AMIGA_GUESSES, WORD_AHEAD=-2),
    "ste": dict(TILE=140, QUICK_RUN=480, QUICK_PLOT=400, QUICK_ROW=49, GENERAL_PLOT=2000, GENERAL_ROW=70, PANEL=300,
                PANEL_BLIT=600, MARK=900, RESTORE=130),
    "st": dict(TILE=980, SHIFTED_TILE=2830, STRIP=2200, QUICK_PLOT=480, GENERAL_PLOT=700, GENERAL_ROW=180,
               UNSHIFTED_PLOT=1500, UNSHIFTED_ROW=87, RESTORE=700),
}
CPU_PACE = {"aga": 0.4}
LEAST_FACTOR = 0.5  # of a guess
GUESS_WEIGHT = 0.02  # being wrong by all of a guess counts as much as this error in one scene

ALTERNATING = "swarm 1 ball\nswarm 1 shadow\nswarm 1 pebble\nswarm 1 spot\n" * 2
SCENES = [
    ("plain", "wait 30"), ("plain", "glide 600 100 16"), ("plain", "glide 100 600 16"), ("plain", "glide 300 300 4"),
    ("plain", "glide 1400 1300 40"), ("plain", "glide 340 100 8"), ("plain", "glide 100 200 2"),
    *(("plain", f"swarm {count} {kind}\nwait 40") for count, kind in
      [(20, "ball"), (30, "pebble"), (6, "boulder"), (10, "white"), (6, "ice"), (12, "shadow"), (30, "spot")]),
    ("plain", ALTERNATING + "wait 40"),
    ("water", "wait 40"), ("water", "glide 500 100 8"), ("water", "glide 100 380 6"),
    ("leaves", "swarm 8 ball\nwait 40"), ("leaves", "swarm 25 spot\nwait 40"),
    ("walkers", "wait 50"), ("walkers", "glide 600 380 10"), ("walkers", "joy right 50"),
    ("flyers", "wait 50"), ("snow", "wait 90"), ("coins", "wait 30"), ("coins", "glide 700 100 12"),
    ("score", "wait 14"), ("score", "wait 60"), ("score", "joy right+up 70"), ("leaves", "joy right+fire 60"),
    ("panel", "wait 30"), ("panel", "glide 112 100 1"), ("panel", "glide 300 300 4"),
    ("plain", "swarm 20 ball\nglide 200 100 2"), ("plain", "swarm 6 boulder\nglide 100 200 2"),
    ("coins", "glide 100 160 2"), ("coins", "glide 160 100 2"),
]
DEEPER_SCENES = [SCENES[i] for i in (1, 3, 7, 9, 15, 20)]
DEEPER_PLANES = {"amiga": [5], "aga": [5, 8]}
EFFECT_SCENES = [
    *((level, "objects off\nglide 20 300 3") for level in
      ["gradients", "busy-copper", "panel-below", "water", "stars", "parallax", "together-in-two-playfields"]),
    *((level, "objects off\nwait 30") for level in ["gradients", "panel-above", "water", "sprites", "parallax"]),
    *((level, "objects off\nglide 400 100 3") for level in ["gradients", "panel-below", "water"]),
    *((level, moves) for level in ["gradients", "panel-below", "water"] for moves in ["wait 40", "joy right+up 60"]),
    ("sprites", "wait 30"), ("eight-sprites", "glide 20 200 4"), ("together", "objects off\ncamera 60 400\nwait 30"),
    ("sprites-at-four-planes", "glide 100 300 3"), ("gradients", "objects off\nglide 20 100 2"),
    ("together", "objects off\ncamera 60 250\nwait 30"), ("together-in-half-brite", "objects off\nwait 30"),
]
# With a seed that the tests do not use.
CROWDS = [{}, dict(motion="walker"), dict(size=8), dict(twist="foreground"), dict(twist="hero"), dict(twist="edges")]
CROWD_COUNT, CROWD_SEED = 18, 9
# Animation and fades would drown what the effects cost. One level keeps a single, steep gradient.
QUIET_EFFECTS = """
    DELETE FROM tile_animation; UPDATE level SET fades = 0;
    DELETE FROM level_gradients WHERE position > 0 AND owner = (SELECT id FROM level WHERE name = 'gradients');
    UPDATE level_gradients SET lines = '[0, 30, 60, 90, 120, 150]', colours = '[0, 16777215, 0, 16777215, 0, 255]'
      WHERE owner = (SELECT id FROM level WHERE name = 'gradients');
"""


def work_names():
    return re.findall(r"^  FK_WORK_(\w+),", (SOURCE / "engine/probe.h").read_text(), re.MULTILINE)


def paces(target, display, lines):
    """CPU cycles and blitter cycles a line, as meter.c has them, over a frame that takes so many lines."""
    if target in ("ste", "st"):
        return 512, 128
    fetches, planes, height, copper_above, copper_beside, sprites = display
    above, beside = (min(lines, 44) / lines, numpy.clip(lines - 44, 0, height) / lines)
    if lines >= 290:
        above, beside = 44 / 313, height / 313
    copper = above * copper_above / 44 + beside * copper_beside / height
    return (454 - 4 * (beside * fetches * max(planes - 4, 0) + copper),
            223 - beside * (fetches * planes + sprites / height) - copper)


def replays_for(target, folder):
    scenes = [(bench_project(folder, 4), SCENES)]
    scenes += [(bench_project(folder, planes), DEEPER_SCENES) for planes in DEEPER_PLANES.get(target, [])]
    if target in DEEPER_PLANES:
        scenes.append((effects_project(folder, target), EFFECT_SCENES))
        with contextlib.closing(sqlite3.connect(scenes[-1][0])) as database:
            database.executescript(QUIET_EFFECTS)
    crowds = CROWDS + [dict(hardware=True)] * (target in DEEPER_PLANES)
    return [*(Replay(project, target, f"level {level}\ncamera 100 100\n{text}\n")
              for project, some in scenes for level, text in some),
            *(Replay(fights_project(folder), target, f"level {level}\n{text}\n") for level, text in FIGHT_SCENES),
            *(Crowd(target, **crowd).replay(folder, CROWD_COUNT, CROWD_SEED) for crowd in crowds)]


def solve(matrix, wanted):
    """Least squares, with no factor below LEAST_FACTOR. One that would be is held there, and the rest fitted again."""
    factors = numpy.full(matrix.shape[1], LEAST_FACTOR)
    free = numpy.ones(len(factors), bool)
    while True:
        factors[free] = numpy.linalg.lstsq(matrix[:, free], wanted - matrix[:, ~free] @ factors[~free], rcond=None)[0]
        lowest = factors.argmin()
        if factors[lowest] >= LEAST_FACTOR:
            return factors
        factors[lowest], free[lowest] = LEAST_FACTOR, False


def fit(target, folder):
    """Returns the blitter's factor and the cycles of each operation."""
    replays = replays_for(target, folder)
    guessed = {**GUESSES, **OWN_GUESSES.get(target, {})}
    guesses = numpy.array([guessed[name] * CPU_PACE.get(target, 1) for name in work_names()] + [1])

    blitter, cycles = read_costs()[target]
    built = numpy.array([int(cycles.get(name, 0)) for name in work_names()] + [blitter])

    rows = []
    for replay, figures in zip(replays, measure(replays), strict=True):
        (*counts, bus_cycles), display = replay.work()
        cpu, blitter = paces(target, display, figures["mean"])
        lines = numpy.array([count / cpu for count in counts] + [bus_cycles / blitter])
        # The meter also knows where in the frame each phase runs, so the sum is scaled to what it says now.
        lines *= replay.preview().figures["mean"] / (lines @ built)
        rows.append(lines * guesses / figures["mean"])

    weights = numpy.diag([GUESS_WEIGHT] * (len(guesses) - 1) + [10 * GUESS_WEIGHT])
    wanted = numpy.concatenate([numpy.ones(len(rows)), weights.diagonal()])
    factors = solve(numpy.vstack([rows, weights]), wanted)
    errors = abs(numpy.array(rows) @ factors - 1)
    print(f"{target}: {len(rows)} scenes, mean error {errors.mean():.1%}, worst {errors.max():.1%}")
    *cycles, blitter = factors * guesses
    return blitter, cycles


def read_costs():
    """For each target, its blitter's factor and its cycles by name."""
    blocks = re.findall(r"\[FK_TARGET_(\w+)\] = \{\s*\.blitter = ([\d.]+),(.*?)\}", COSTS.read_text(), re.DOTALL)
    return {target.lower(): (float(blitter), dict(re.findall(r"\[FK_WORK_(\w+)\] = (-?\d+)", cycles)))
            for target, blitter, cycles in blocks}


def write_costs(costs):
    text = ('/* Written by tests/engine/calibrate.py. */\n#include "preview/meter.h"\n\n'
            "/* clang-format off */\nconst FkCosts fk_costs[FK_N_TARGETS] = {\n")
    for target in TARGETS:
        blitter, cycles = costs[target]
        text += f"  [FK_TARGET_{target.upper()}] = {{\n    .blitter = {blitter:.3f},\n    .cycles = {{\n"
        text += "".join(f"      [FK_WORK_{name}] = {cost},\n" for name, cost in cycles.items()) + "    },\n  },\n"
    COSTS.write_text(text + "};\n/* clang-format on */\n")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for target in sys.argv[1:] or TARGETS:
            blitter, cycles = fit(target, folder)
            write_costs({**read_costs(), target: (blitter, dict(zip(work_names(), map(round, cycles))))})


if __name__ == "__main__":
    main()
