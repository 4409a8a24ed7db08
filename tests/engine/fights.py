"""A project with a level for each hero, and with every kind of enemy."""

import random
from pathlib import Path

import numpy

from crowd import Crowd, picture
from machines import FIRKIN, run

FLOOR, WALL, SLANT, COLUMNS, ROWS = 1, 2, 3, 110, 16
SIZES = {"ship": 16, "bolt": 8, "dart": 4, "blast": 16, "raider": 16, "gun": 16, "hound": 16}

TYPES = """
object_type 1 name="ship" sprite=1 motion=ship shot=2 priority=8
object_type 2 name="bolt" sprite=2 motion=shot
  parameters name="speed" value=128
object_type 3 name="dart" sprite=3 motion=shot
  parameters name="speed" value=37
object_type 4 name="blast" sprite=4
object_type 5 name="raider" sprite=5 motion=wave touch=enemy hit_points=1 damage=0 explosion=4
object_type 6 name="gun" sprite=6 motion=turret touch=enemy hit_points=3 shot=3 reload=70 explosion=4
object_type 7 name="hound" sprite=7 motion=chaser touch=enemy hit_points=2 damage=0 explosion=4
  parameters name="range" value=300
object_type 8 name="droid" sprite=1 motion=top_down shot=2
  parameters name="acceleration" value=48
object_type 9 name="jumper" sprite=1 motion=hero
"""


def art():
    crowd, noise = Crowd("amiga"), numpy.random.RandomState(1)
    text = crowd.palette(random.Random(1))
    for tile, surface in (FLOOR, 0), (WALL, "$000F"), (SLANT, "$8010"):
        text += f"tile {tile} surface={surface}\n" + picture(noise.randint(4 * tile - 4, 4 * tile, (16, 16)), "  ")
    for number, (name, size) in enumerate(SIZES.items(), 1):
        turns = name in ("ship", "raider", "gun")
        text += f'sprite {number} name="{name}"\n'
        text += "".join("  frames\n" + picture(crowd.disc(noise, size), "    ") for _ in range(8 if turns else 2))
        frames = "[0 1 2 3 4 5 6 7] eight_ways=yes" if turns else "[0 1]"
        text += f'  cycles name="idle" ticks=8 frames={frames}\n'
    return text


def level(name, settings, cells, placements):
    rows = "".join(f"    {y}: " + " ".join(str(cells.get((x, y), FLOOR)) for x in range(COLUMNS)) + "\n"
                   for y in range(ROWS))
    return (f'level name="{name}" width={COLUMNS} height={ROWS} palette=1 score_line=yes {settings}\n'
            f"layer\n  grid {COLUMNS}x{ROWS}\n{rows}" + "".join(f"placement {line}\n" for line in placements))


def wave(x, y, count=5, swoop=60):
    return (f'type=5 x={x} y={y}\n  settings name="count" value={count}\n'
            f"  path x=-110 y={swoop}\n  path x=-220 y=0\n  path x=-380 y={swoop}")


def fights_project(folder):
    walls = {(x, y): WALL for x in (9, 22) for y in range(2, ROWS) if y != 7} | {(5, 10): SLANT, (6, 9): SLANT}
    ground = {(x, 12): WALL for x in range(COLUMNS)} | {(8, 11): SLANT, (9, 11): WALL, (14, 11): WALL, (14, 10): WALL}
    scroll = "camera=constant camera_speed_x=32"
    text = "firkin 2\n" + art() + TYPES
    text += level("shooter", scroll, {}, [
        "type=1 x=60 y=100", wave(400, 60), wave(760, 130, swoop=-50), wave(1120, 70), wave(1480, 90),
        *(f"type=6 x={x} y={40 + x % 130}" for x in range(500, 1700, 230))])
    text += level("deck", "camera=box", walls, [
        "type=8 x=40 y=163", "type=6 x=200 y=60", "type=6 x=300 y=170",
        *(f"type=7 x={x} y=130" for x in (170, 230, 290))])
    text += level("pushed", "camera=constant", ground, ["type=9 x=40 y=176", "type=6 x=300 y=100"])
    text += level("waves", scroll, {}, ["type=1 x=60 y=10", wave(360, 100, 12), wave(620, 120, 12)])
    text += level("hounds", "", walls, [
        "type=8 x=40 y=40", *(f"type=7 x={180 + 14 * i} y={30 + 17 * i}" for i in range(10))])

    project = Path(folder) / "fights.firkin"
    if not project.exists():
        project.with_suffix(".txt").write_text(text)
        run(FIRKIN, "load", project.with_suffix(".txt"), "-o", project)
    return project


# For calibrate.py. test_fights.py plays others.
FIGHT_SCENES = [
    ("waves", "joy none 150"), ("hounds", "joy down 80"), ("hounds", "joy up+fire 60"),
    ("shooter", "joy fire+down 120"), ("shooter", "joy up 40\njoy none 260"),
    ("deck", "joy right+down 40\njoy left+fire 60"), ("pushed", "joy none 100"),
]
