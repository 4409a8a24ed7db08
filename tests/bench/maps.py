"""maps.py WIDTH HEIGHT FOLDER: writes a platform game's Tiled map of any size, the same every time.

It has 512 tiles in 16 colours, a full backdrop layer, a layer of ground with a storey every 32 rows, and two or
three objects to a screen.
"""

import sys
from pathlib import Path

from PIL import Image

PALETTE = "013 125 247 58b 321 642 963 c95 141 372 6b3 be6 555 999 e42 fff"
COLOURS = [tuple(17 * int(digit, 16) for digit in colour) for colour in PALETTE.split()]
TILE, SHEET_COLUMNS, N_TILES = 16, 32, 512
BACKDROP, EARTH, GRASS, STONE = 1, 129, 257, 385  # the first of each material's 128 tiles
STOREY = 32
CELLS_TO_AN_OBJECT = 128
OBJECT_TYPES = "coin", "walker", "flyer", "spring"


class Dice:
    """Python promises the same numbers in every release for random() alone, so these are the project's own."""

    state = 1985

    def __call__(self, sides):
        self.state = (self.state * 1664525 + 1013904223) & 0xFFFFFFFF
        return (self.state >> 8) % sides


def draw_sheet(roll):
    """Speckled chequers, each material in four colours of its own."""
    sheet = Image.new("P", (SHEET_COLUMNS * TILE, N_TILES // SHEET_COLUMNS * TILE))
    sheet.putpalette([channel for colour in COLOURS for channel in colour])
    pixels = sheet.load()
    for tile in range(N_TILES):
        material, across, down = tile // 128, 2 + roll(6), 2 + roll(6)
        for y in range(TILE):
            for x in range(TILE):
                shade = (x // across + y // down) % 2 + (roll(9) == 0)
                place = tile % SHEET_COLUMNS * TILE + x, tile // SHEET_COLUMNS * TILE + y
                pixels[place] = 4 * material + (3 if material > 0 and y == 0 else shade)
    return sheet


def lay_storey(roll, rows, top, footholds):
    """Runs of grass on earth, with pits between them and ledges above."""
    width, bottom = len(rows[0]), min(top + STOREY, len(rows))
    left, depth = 0, 6
    while left < width:
        length = 3 + roll(10)
        depth = max(2, min(12, depth + roll(5) - 2))
        is_pit = roll(9) == 0
        surface, theme = max(top, bottom - depth), left // 64 % 4 * 32
        for x in () if is_pit else range(left, min(width, left + length)):
            rows[surface][x] = GRASS + theme + (x % 4 if roll(4) else roll(32))
            for y in range(surface + 1, bottom):
                rows[y][x] = EARTH + theme + (x % 2 + y % 2 * 2 if roll(6) else roll(32))
            footholds.append((x, max(0, surface - 1)))
        for y in range(surface - 4, top - 1, -4)[: roll(3)]:
            ledge = STONE + roll(32) * 4
            for x in range(left, min(width, left + 2 + roll(5))):
                rows[y][x] = ledge + x % 4
        left += length


def layer_element(id, name, rows):
    cells = ",\n".join(",".join(map(str, row)) for row in rows)
    return (
        f' <layer id="{id}" name="{name}" width="{len(rows[0])}" height="{len(rows)}">\n'
        f'  <data encoding="csv">\n{cells}\n</data>\n </layer>\n'
    )


def object_element(roll, id, footholds):
    x, y = footholds[roll(len(footholds))]
    return (
        f'  <object id="{id}" type="{OBJECT_TYPES[roll(4)]}" x="{x * TILE}" y="{y * TILE}" width="16" height="16">\n'
        f'   <properties><property name="speed" type="int" value="{roll(8)}"/></properties>\n  </object>\n'
    )


def lay_ground(roll, width, height):
    """Returns its rows, and the cells that something can stand in."""
    ground, footholds = [[0] * width for _ in range(height)], []
    for top in range(0, height, STOREY):
        lay_storey(roll, ground, top, footholds)
    return ground, footholds


def save_map(folder, sheet, ground, objects, tiles=""):
    """Returns the path of the map; its sheet is beside it."""
    width, height = len(ground[0]), len(ground)
    back = [[BACKDROP + x % 8 + y % 8 * 8 + x // 64 % 2 * 64 for x in range(width)] for y in range(height)]
    folder.mkdir(parents=True, exist_ok=True)
    sheet.save(folder / "tiles.png", bits=4)
    (folder / "map.tmx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" '
        f'tilewidth="16" tileheight="16" infinite="0" nextlayerid="4" nextobjectid="{len(objects) + 1}">\n'
        ' <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" '
        f'tilecount="{N_TILES}" columns="{SHEET_COLUMNS}">\n'
        f'  <image source="tiles.png" width="{sheet.width}" height="{sheet.height}"/>\n{tiles} </tileset>\n'
        f'{layer_element(1, "back", back)}{layer_element(2, "ground", ground)}'
        f' <objectgroup id="3" name="objects">\n{"".join(objects)} </objectgroup>\n</map>\n',
        encoding="utf-8",
    )
    return folder / "map.tmx"


def write_map(width, height, folder):
    roll = Dice()
    sheet = draw_sheet(roll)
    ground, footholds = lay_ground(roll, width, height)
    n_objects = width * height // CELLS_TO_AN_OBJECT if footholds else 0
    return save_map(folder, sheet, ground, [object_element(roll, id + 1, footholds) for id in range(n_objects)])


if __name__ == "__main__":
    if len(sys.argv) != 4 or not all(size.isdecimal() and int(size) > 0 for size in sys.argv[1:3]):
        sys.exit(__doc__)
    write_map(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
