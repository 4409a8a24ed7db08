"""Parallax factors, half-brite pictures and panels."""

import json
import struct

import numpy
import pytest
from numpy.testing import assert_array_equal

from samples import COLOURS, chunk, iff, layer, ldtk, ldtk_layer, ldtk_level, ldtk_tile, noise, png, tileset, tmx

CLEAR = 256
ROWS = [[1, 2], [3, 4]]


def paces(desk):
    return [(x, y) if role == "parallax" else role for role, x, y in desk.column("layer", "role", "ratio_x", "ratio_y")]


def test_tileds_factors_multiply_and_count_only_behind_the_rest(desk):
    notices = desk.take(tmx(
        tileset(),
        '<group parallaxx="0.5">', layer(ROWS, "Far", 'parallaxx="0.5" parallaxy="0"'), layer(ROWS, "Near"), "</group>",
        layer(ROWS, "Third", 'parallaxy="0.333"'),
        layer(ROWS, "Quick", 'parallaxx="1.5"'),
        layer(ROWS, "Mist", 'parallaxx="0.5"'),
        '<objectgroup name="Birds" parallaxx="0.5"/>',
    )).splitlines()
    assert paces(desk) == [(25, 0), (50, 100), (100, 33), "background", "background"]
    for line, parts in zip(notices, [("Third", "33%"), ("Quick", "faster"), ("Mist", "behind"), ("Birds", "objects")],
                           strict=True):
        assert all(part in line for part in parts)


def test_ldtks_factor_is_how_far_a_layer_keeps_up(desk):
    project = json.loads(ldtk(ldtk_level(ldtk_layer("Tiles", gridTiles=[ldtk_tile(0, 0, 1)]))))
    project["defs"]["layers"][0].update(parallaxFactorX=0.7, parallaxScaling=True)
    assert "scaling" in desk.take(json.dumps(project))
    assert paces(desk) == [(30, 100)]


def far_tile(desk):
    [cell] = desk.column("cell", "x", "y", layer=1)
    return cell


@pytest.mark.parametrize("origin, cell", [
    ("", (4, 4)),
    ('parallaxoriginx="160" parallaxoriginy="100"', (4, 4)),
    ('parallaxoriginx="224" parallaxoriginy="36"', (2, 7)),
], ids=["none", "middle of the first view", "elsewhere"])
def test_a_parallax_layer_lies_as_drawn_when_the_origin_is_in_the_middle_of_the_view(desk, origin, cell):
    rows = [[int((x, y) == (4, 4)) for x in range(8)] for y in range(8)]
    desk.take(tmx(tileset(), layer(rows, "Far", 'parallaxx="0.5" parallaxy="0.25"'), layer(rows), size=(8, 8),
                  attributes=origin), "--target", "ste")
    assert far_tile(desk) == cell
    assert desk.column("cell", "x", "y", layer=2) == [(4, 4)]
    desk.firkin("export", desk.project, "--target", "aga", "-o", "back.tmx")
    desk.firkin("import", "back.tmx", "-o", desk.project)
    assert far_tile(desk) == cell


@pytest.mark.parametrize("scaling, cell", [(False, (3, 0)), (True, (8, 0))])
def test_ldtk_measures_parallax_from_the_middle_of_the_level(desk, scaling, cell):
    level = ldtk_level(ldtk_layer("Tiles", gridTiles=[ldtk_tile(128, 0, 1)]), pxWid=640)
    desk.take(ldtk(level, layer={"parallaxFactorX": 0.5, "parallaxScaling": scaling}), "--target", "ste")
    assert far_tile(desk) == cell


def test_a_half_brite_picture_keeps_its_64_indices_on_both_amigas(desk):
    pixels = numpy.arange(256).reshape(16, 16) % 64
    colours = [(i % 4 * 0x50, i // 4 * 0x20, 0xF0) for i in range(32)]
    desk.take(iff(pixels, 6, colours, extra=chunk(b"CAMG", struct.pack(">I", 0x80))))
    assert desk.column("level", "half_brite") == [1]
    for target in ("amiga", "aga"):
        assert_array_equal(desk.indices("--target", target), pixels)


def panel_of(desk, level=0):
    found = desk.rows("level")[level]
    return found.panel, [tuple(colour.to_bytes(3, "big")) for colour in found.panel_colours]


@pytest.fixture
def two_levels(desk):
    desk.take(tmx(tileset(), layer(ROWS)))
    desk.take(tmx(tileset(), layer(ROWS)), name="hall", into=True)
    return desk


def test_a_panel_keeps_its_own_palette(two_levels):
    desk, pixels = two_levels, noise(320, 64)
    assert desk.take(iff(pixels, transparent=3), "--as", "panel", "--level", "hall", into=True) == ""
    assert panel_of(desk)[0] is None
    assert_array_equal(panel_of(desk, 1)[0], numpy.where(pixels == 3, CLEAR, pixels))
    assert panel_of(desk, 1)[1] == list(COLOURS)


def test_a_panel_has_at_most_32_colours(two_levels):
    desk, greys = two_levels, numpy.array([[[7 * i + 1] * 3 for i in reversed(range(33))]])
    assert desk.take(png(greys[:, 1:]), "--as", "panel", into=True) == ""
    pixels, colours = panel_of(desk)
    assert_array_equal(numpy.array(colours)[pixels], greys[:, 1:])

    before = desk.project.read_bytes()
    for picture, words in [(png(greys), "33 colours"), (png(noise(321, 8)), "321x8"), (png(noise(8, 65)), "8x65")]:
        desk.write("bar.png", picture)
        assert words in desk.firkin("import", "bar.png", "--into", desk.project, "--as", "panel", status=1).stderr
    assert "--into" in desk.firkin("import", "bar.png", "-o", "new.firkin", "--as", "panel", status=2).stderr
    assert desk.project.read_bytes() == before

    assert "reduced to 32" in desk.take(png(greys), "--as", "panel", "--reduce", into=True)
    assert len(panel_of(desk)[1]) == 32


def test_no_picture_is_written_over_what_the_project_is_made_from(two_levels):
    desk = two_levels
    (desk.folder / "link.png").symlink_to("sheet.png")
    desk.write("replay", "wait 1\nshot sheet\n")
    before = [(desk.folder / name).read_bytes() for name in ("sheet.png", desk.project.name)]
    for command in (["render", "-o", "sheet.png"], ["render", "-o", "link.png"], ["render", "-o", desk.project],
                    ["preview", "--replay", "replay", "-o", "."]):
        assert "would overwrite" in desk.firkin(command[0], desk.project, *command[1:], status=1).stderr
    assert [(desk.folder / name).read_bytes() for name in ("sheet.png", desk.project.name)] == before
