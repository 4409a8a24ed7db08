"""Sheets are changed at random. No tile ever takes another's art, and nearly all take their own."""

import re

import numpy
import pytest

from samples import layer, png, tileset, tmx
from sheet_changes import CLEAR, Sheet

N_SHEETS = 12
COLOURS = numpy.array([(8 * i, 255 - 8 * i, 40 * (i % 6)) for i in range(32)])
PACKED = COLOURS @ [1 << 16, 1 << 8, 1]


def as_file(sheet, number):
    """Every other sheet is in true colour."""
    pixels = sheet.pixels()
    if number % 2 == 0:
        return png(pixels, COLOURS.tolist(), transparency=CLEAR)
    return png(numpy.dstack([COLOURS[pixels], 255 * (pixels != CLEAR)]))


def in_colour(tile):
    return numpy.where(tile == CLEAR, -1, PACKED[tile])


@pytest.mark.parametrize("changes, least", [
    ("shift", 1), ("grow", 1), ("shuffle", 1), ("cut", 1), ("wrap", 1), ("pad", 1),
    ("touch_up", 1), ("redraw", 1), ("recolour", 1),
    ("shift touch_up", 0.97), ("grow recolour", 0.99), ("cut touch_up", 0.9), ("wrap touch_up", 0.9),
    ("pad touch_up", 0.97), ("shuffle touch_up", 0.75), ("shuffle recolour", 0.97),
    ("redraw shift", 0.85), ("redraw grow", 0.9), ("redraw wrap", 0.7), ("redraw cut", 0.8),
    ("redraw cut wrap", 0.3), ("redraw wrap cut", 0.3), ("redraw shift wrap", 0.3), ("redraw wrap shift", 0.3),
    ("redraw shuffle", 0), ("redraw shift cut grow touch_up recolour", 0.9),
    ("grow shuffle touch_up recolour pad", 0.8),
])
def test_no_cell_ever_shows_another_tile(desk, changes, least):
    """`least` is the share of the tiles that changed, and are still in the sheet, which must follow."""
    chance = numpy.random.default_rng(list(changes.encode()))
    sheets = [Sheet(chance, shape=(16, 12), related=0.9), *(Sheet(chance) for _ in range(N_SHEETS - 1))]
    for number, sheet in enumerate(sheets):
        desk.write(f"{number}.png", as_file(sheet, number))
    sets = [tileset(f"{number}.png", attributes=f'firstgid="{200 * number + 1}"') for number in range(N_SHEETS)]
    desk.take(tmx(*sets, layer([[1, 2], [3, 4]])))
    cells, tiles, before = desk.rows("cell"), desk.rows("tile"), [list(sheet.art) for sheet in sheets]
    numbers = {tile.id: sheets[tile.sheet - 1].grid[tile.sheet_row, tile.sheet_column] for tile in tiles}

    for number, sheet in enumerate(sheets):
        for change in changes.split():
            getattr(sheet, change)()
        desk.write(f"{number}.png", as_file(sheet, number))
    notices = desk.firkin("reload", desk.project).stderr
    named = {int(name) for names in re.findall(r"old art: (.*)", notices) for name in re.findall(r"\d+", names)}

    palette = numpy.full(257, -1)
    palette[:len(desk.palette())] = desk.column("palette", "colours")[0]
    now = {tile.id: tile for tile in desk.rows("tile")}
    followed = []
    for tile in tiles:
        sheet, number = sheets[tile.sheet - 1], numbers[tile.id]
        old, new = before[tile.sheet - 1][number], sheet.art[number]
        shown = palette[now[tile.id].picture]
        follows = numpy.array_equal(shown, in_colour(new))
        kept = any(numpy.array_equal(shown, in_colour(art)) for art in (old, sheet.becomes[old]))
        if not old.any():
            continue
        assert follows or kept, f"tile {tile.id} shows another"
        assert now[tile.id].sheet is not None or tile.id in named or " more" in notices
        if number in sheet.grid and (not numpy.array_equal(old, new) or least == 1):
            followed.append(follows and now[tile.id].sheet is not None)
    assert desk.rows("cell") == cells
    assert numpy.mean(followed) >= least
