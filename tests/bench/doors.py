"""Makes a game with keys and doors of a project whose levels are from games.py, in its text form."""

import re

from maps import TILE

KEY = 'rules when=touch once=yes\ndo action=add counter="keys" value=1'
DOOR = (
    'rules when=touch\nif counter="keys" is=at-least value=1\n'
    'do action=add counter="keys" value=-1\ndo action=switch\ndo action=remove'
)
EXIT = "rules when=touch\ndo action=go-to"
# One counter grows in every tick, and another whenever the first is full.
ENDLESS = (
    'rules when=every value=1\ndo action=add counter="lives" value=1\n'
    'rules when=reaches counter="lives" value=99999\n'
    'do action=set counter="lives"\ndo action=add counter="score" value=1\n'
)


def with_walls(layer, columns):
    """The wall is of the tile that the border has."""

    def wall_row(match):
        cells = match[2].split()
        return f"{match[1]} " + " ".join(cells[0] if x in columns else cell for x, cell in enumerate(cells))

    return re.sub(r"^( *\d+:)(.*)$", wall_row, layer, flags=re.M)


def level_with_doors(level, area_type, n_doors, more_rules):
    """Each door is a wall from top to bottom, and its key is all that lies two cells before it."""
    head, back, rest = re.split(r"^(?=layer )", level, flags=re.M)
    ground, objects = re.split(r"^(?=placement )", rest, maxsplit=1, flags=re.M)
    width, height = map(int, re.search(r"grid (\d+)x(\d+)", ground).groups())
    columns = [width * (i + 1) // (n_doors + 1) for i in range(n_doors)]
    areas = [(x - 2, KEY) for x in columns] + [(x, DOOR) for x in columns] + [(width - 2, EXIT)]
    return "".join([
        head, more_rules, back, with_walls(ground, columns),
        re.sub(r"layer .*", 'layer name="Open" role=other-state', ground, count=1), objects,
        *(f"placement type={area_type} x={x * TILE} y=0 width={TILE} height={height * TILE}\n{rules}\n"
          for x, rules in areas),
    ])


def add_doors(text, n_doors, more_rules=""):
    head, *levels = re.split(r"^(?=level )", text, flags=re.M)
    area_type = len(re.findall(r"^object_type ", head, flags=re.M)) + 1
    levels = [level_with_doors(level, area_type, n_doors, more_rules) for level in levels]
    return "".join([head, f'object_type {area_type} name="area"\n', *levels])
