"""games.py WIDTH HEIGHT OBJECTS PLATFORMS SEED FOLDER: writes a map of maps.py that gives every check work to do.

Its ground has surfaces and a wall round it. Its objects have art and move: half are things to collect, which the
check explores the level for, and the rest walk, fly or snow. The moving platforms are in addition to those.
"""

import sys
from pathlib import Path

import maps
from maps import EARTH, GRASS, N_TILES, STONE, TILE

SOLID, JUMP_THROUGH = "$000F", "$0008"


def tile_element(tile):
    surface = JUMP_THROUGH if tile >= STONE else SOLID
    return f'  <tile id="{tile - 1}"><properties><property name="surface" value="{surface}"/></properties></tile>\n'


def object_element(id, kind, art, cell, **properties):
    listed = "".join(
        f'<property name="{name}" type="{"int" if isinstance(value, int) else "string"}" value="{value}"/>'
        for name, value in properties.items()
    )
    return (
        f'  <object id="{id}" type="{kind}" gid="{art}" x="{cell[0] * TILE}" y="{(cell[1] + 1) * TILE}" '
        f'width="16" height="16"><properties>{listed}</properties></object>\n'
    )


def inhabitant(roll, id, foothold):
    x, y = foothold
    kind = roll(20)
    if kind < 10:
        return object_element(id, "coin", GRASS, (x, max(1, y - roll(8))), touch="collect")
    if kind < 15:
        return object_element(id, "walker", GRASS + 1, (x, y), motion="walker", touch="enemy", speed=4 + roll(28))
    if kind < 19:
        return object_element(id, "flyer", GRASS + 2, (x, max(1, y - 3)), motion="flyer", touch="enemy",
                              speed=8 + roll(40), range=32 + roll(200))
    return object_element(id, "snow", GRASS + 3, (x, max(1, y - 8)), motion="emitter", plotter="spot",
                          interval=8 + 4 * roll(4), life=60 + 20 * roll(4))


def platform(roll, id, foothold):
    x, y = foothold
    return object_element(id, "platform", STONE, (x, max(2, y - 2 - roll(8))), motion="platform", range=64 + roll(400))


def write_game(width, height, n_objects, n_platforms, seed, folder):
    """Returns the path of the map; its sheet is beside it."""
    roll = maps.Dice()
    sheet = maps.draw_sheet(roll)
    roll.state += seed
    ground, footholds = maps.lay_ground(roll, width, height)
    for y, row in enumerate(ground):
        for x in range(width) if y in (0, height - 1) else (0, width - 1):
            row[x] = EARTH
    footholds = [(x, y) for x, y in footholds if 0 < x < width - 1]

    objects = [object_element(1, "hero", GRASS + 4, footholds[0], motion="hero")]
    for place in [inhabitant] * n_objects + [platform] * n_platforms:
        objects.append(place(roll, len(objects) + 1, footholds[roll(len(footholds))]))
    tiles = "".join(map(tile_element, range(EARTH, N_TILES + 1)))
    return maps.save_map(folder, sheet, ground, objects, tiles)


if __name__ == "__main__":
    if len(sys.argv) != 7 or not all(number.isdecimal() for number in sys.argv[1:6]):
        sys.exit(__doc__)
    write_game(*map(int, sys.argv[1:6]), Path(sys.argv[6]))
