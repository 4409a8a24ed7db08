"""Reading linked art again."""

import random
import shutil

import numpy
import pytest
from numpy.testing import assert_array_equal

from samples import COLOURS, layer, noise, png, properties, tileset, tmx

DETAILS = (f'<tile id="21">{properties({"surface": "$8010"})}'
           '<animation><frame tileid="21" duration="20"/><frame tileid="3" duration="20"/></animation></tile>')


def arrange(tiles, columns):
    blank = [numpy.zeros((16, 16))] * (-len(tiles) % columns)
    return numpy.block([[*tiles, *blank][first:first + columns] for first in range(0, len(tiles), columns)])


@pytest.fixture
def tiles(desk):
    """Forty of them, in a sheet of 20 columns that a level uses."""
    tiles = [noise(16, 16, seed=seed) for seed in range(40)]
    desk.write("sheet.png", png(arrange(tiles, 20), transparency=0))
    desk.take(tmx(tileset(inside=DETAILS), layer([[1, 20], [22, 40]])))
    return tiles


def reload(desk, pixels, **options):
    desk.write("sheet.png", png(pixels, **{"transparency": 0, **options}))
    return desk.firkin("reload", desk.project)


def design(desk):
    return (desk.indices().tolist(), desk.rows("cell"), desk.column("tile", "id", "surface")[:40],
            desk.rows("tile_animation"), desk.palette())


@pytest.mark.parametrize("change", [
    lambda tiles: numpy.pad(arrange(tiles, 20), [(0, 0), (0, 16)]),
    lambda tiles: arrange(tiles, 21),
    lambda tiles: arrange(random.Random(1).sample(tiles, 40), 7),
], ids=["widened", "widened and closed up", "shuffled"])
def test_moving_tiles_in_the_sheet_changes_no_level(desk, tiles, change):
    before = design(desk)
    assert reload(desk, change(tiles)).stderr == ""
    assert design(desk) == before
    for tile in desk.rows("tile"):
        assert_array_equal(change(tiles)[tile.sheet_row * 16:, tile.sheet_column * 16:][:16, :16], tile.picture % 256)

    once = desk.project.read_bytes()
    assert "No sheet has changed" in desk.firkin("reload", desk.project).stdout
    assert desk.project.read_bytes() == once


def test_a_redrawn_tile_is_found_by_its_place_and_new_art_is_added(desk, tiles):
    before = design(desk)
    tiles[21] = noise(16, 16, seed=98)
    wider = numpy.hstack([arrange(tiles, 20), arrange([noise(16, 16, seed=99), tiles[0] * 0], 1)])
    assert "1 redrawn, 0 moved, 1 new" in reload(desk, wider).stdout
    assert_array_equal(desk.indices()[16:, :16], tiles[21])
    assert design(desk)[1:] == before[1:]


def test_a_tile_that_has_left_the_sheet_keeps_its_art(desk, tiles):
    before = design(desk)
    assert "1 tile is no longer in" in reload(desk, arrange(tiles[1:], 20)).stderr
    assert design(desk) == before


def test_a_reordered_palette_changes_nothing(desk, tiles):
    before = design(desk)
    reload(desk, numpy.where(arrange(tiles, 20) < 2, arrange(tiles, 20), 17 - arrange(tiles, 20)),
           colours=COLOURS[:2] + COLOURS[:1:-1])
    assert design(desk) == before


def test_a_colour_changed_in_the_file_changes_in_the_palette(desk, tiles):
    before, colours = design(desk), [*COLOURS[:5], (1, 2, 3), *COLOURS[6:]]
    assert "Colour 5 has changed" in reload(desk, arrange(tiles, 20), colours=colours).stderr
    assert design(desk) == (*before[:-1], colours)


def test_edits_made_in_the_project_survive(desk, tiles):
    desk.execute("UPDATE palette SET colours = json_set(colours, '$[5]', 123)")
    desk.execute("UPDATE tile SET picture = (SELECT picture FROM tile WHERE id = 2) WHERE id = 1")
    desk.execute("DELETE FROM tile WHERE id = 9")
    before = design(desk)
    assert "0 new" in reload(desk, arrange(tiles[::-1], 20)).stdout
    assert design(desk) == before


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(path.read_bytes()[:300])],
                         ids=["missing", "half written"])
def test_an_unreadable_sheet_leaves_the_old_art_and_a_notice(desk, tiles, damage):
    before = desk.project.read_bytes()
    damage(desk.folder / "sheet.png")
    notice = desk.firkin("reload", desk.project).stderr
    assert "keeps its old art" in notice and "sheet.png" in notice
    assert desk.project.read_bytes() == before


def test_a_project_and_its_art_may_move_together(desk, tiles):
    desk.write("moved/sheet.png", png(arrange(tiles[::-1], 20), transparency=0))
    shutil.move(desk.project, desk.folder / "moved")
    assert "40 moved" in desk.firkin("reload", "moved/out.firkin").stdout


def test_large_tiles_are_found_within_margin_and_spacing(desk):
    desk.write("sheet.png", png(noise(67, 33)))
    desk.take(tmx(tileset(size=(32, 32), attributes='firstgid="1" margin="1" spacing="2"'), layer([[2]]),
                  size=(1, 1), cell=(32, 32)))
    reload(desk, noise(67, 33, seed=2))
    assert_array_equal(desk.indices(), noise(67, 33, seed=2)[1:, 35:])


@pytest.mark.parametrize("padding", [[(16, 0), (0, 0)], [(0, 16), (16, 0)], [(8, 8), (8, 8)], [(0, 0), (5, 0)]])
def test_a_sheet_that_grew_takes_touch_ups_and_redrawn_tiles(desk, tiles, padding):
    before = design(desk)
    tiles[0][3, 4] ^= 1
    tiles[21] = noise(16, 16, seed=98)
    assert "2 redrawn" in reload(desk, numpy.pad(arrange(tiles, 20), padding)).stdout
    assert_array_equal(desk.indices(), arrange([tiles[0], tiles[19], tiles[21], tiles[39]], 2))
    assert design(desk)[1:] == before[1:]

    tiles[39] = noise(16, 16, seed=97)
    assert reload(desk, numpy.pad(arrange(tiles, 20), padding)).stderr == ""
    assert_array_equal(desk.indices()[16:, 16:], tiles[39])


def test_a_sheet_that_gains_spacing_is_cut_with_it(desk, tiles):
    before = design(desk)
    assert "spacing of 2" in reload(desk, arrange([numpy.pad(tile, 1, "edge") for tile in tiles], 20)).stderr
    assert design(desk) == before and len(desk.rows("tile", sheet=1)) == 40


def test_a_tile_that_was_redrawn_and_shuffled_keeps_its_art_and_is_named(desk, tiles):
    before = design(desk)
    desk.execute("UPDATE tile SET name = 'door' WHERE id = 22")
    tiles[21] = noise(16, 16, seed=98)
    said = reload(desk, arrange(random.Random(1).sample(tiles, 40), 20))
    assert 'keeps its old art: 22 "door".' in said.stderr and "1 new" in said.stdout
    assert design(desk) == before


def test_a_sheet_that_was_repainted_and_resized_is_not_guessed_at(desk, tiles):
    before = design(desk)
    assert "40 tiles are no longer" in reload(desk, noise(320, 48, seed=77)).stderr
    assert design(desk) == before


def test_flat_tiles_that_leave_the_grid_are_not_taken_for_repainted(desk):
    pixels = arrange([numpy.full((16, 16), index) for index in range(2, 10)], 4)
    desk.write("sheet.png", png(pixels, transparency=0))
    desk.take(tmx(tileset(), layer([[1, 2], [7, 8]])))
    before = desk.indices()
    reload(desk, numpy.pad(pixels, [(0, 0), (8, 0)]))
    assert_array_equal(desk.indices(), before)


def test_a_tile_that_is_cut_in_one_save_and_pasted_in_the_next_is_linked_again(desk, tiles):
    before = design(desk)
    assert "old art: 1." in reload(desk, arrange([tiles[0] * 0, *tiles[1:]], 20)).stderr
    assert "0 new" in reload(desk, arrange([tiles[0] * 0, *tiles[1:], tiles[0]], 20)).stdout
    assert design(desk) == before and desk.column("tile", "sheet", "sheet_row", id=1) == [(1, 2)]


def test_art_drawn_in_a_blank_place_does_not_fill_the_cells_that_use_the_blank(desk):
    tiles = [noise(16, 16, seed=seed) for seed in range(4)]
    desk.write("sheet.png", png(arrange([tiles[0], tiles[0] * 0, tiles[0] * 0, tiles[3]], 4), transparency=0))
    desk.take(tmx(tileset(), layer([[1, 4], [3, 3]])))
    before = desk.indices()
    said = reload(desk, arrange(tiles, 4))
    assert "1 redrawn, 0 moved, 1 new" in said.stdout and "old art: 3." in said.stderr
    assert_array_equal(desk.indices(), before)


def test_a_true_colour_that_changes_keeps_its_entry(desk):
    colours = numpy.array(COLOURS)
    desk.write("sheet.png", png(colours[desk.sheet]))
    desk.take(tmx(tileset(), layer([[1, 2], [3, 8]])))
    before, size = desk.indices(), len(desk.palette())
    colours[5] = 1, 2, 3
    desk.write("sheet.png", png(colours[numpy.vstack([noise(64, 16, seed=5), desk.sheet])]))
    assert "has changed to #010203" in desk.firkin("reload", desk.project).stderr
    assert_array_equal(desk.indices(), before)
    assert_array_equal(desk.colours()[:16, :16], colours[desk.tile(0)])
    assert len(desk.palette()) == size


@pytest.mark.parametrize("rows", [0, 16])
def test_a_reduced_sheet_keeps_its_shades(desk, rows):
    chance = numpy.random.default_rng(1)
    shades = chance.integers(256, size=(4, 8, 16, 3))
    y, x = numpy.mgrid[:64, :128]
    pixels = shades[y // 16, x // 16, noise(128, 64)]
    desk.take(png(pixels), "--as", "tiles", "--reduce", name="sheet.png")
    pixels[0, 0] = 0
    desk.write("sheet.png", png(numpy.pad(pixels, [(rows, 0), (0, 0), (0, 0)])))
    assert ": 1 redrawn" in desk.firkin("reload", desk.project).stdout


def test_the_quarters_of_a_large_tile_stay_together(desk):
    """Three quarters of each are the same in all."""
    cells = [noise(32, 32) for _ in range(6)]
    for seed, cell in enumerate(cells):
        cell[16:, 16:] = noise(16, 16, seed=seed + 2)
    desk.write("sheet.png", png(arrange(cells, 3), transparency=0))
    desk.take(tmx(tileset(size=(32, 32)), layer([[1, 2]]), size=(2, 1), cell=(32, 32)))
    cells[1][2, 2] ^= 1
    assert reload(desk, arrange(cells[::-1], 2)).stderr == ""
    assert_array_equal(desk.indices(), arrange(cells[:2], 2))


def test_tiles_of_8_pixels_follow(desk):
    desk.take(png(desk.sheet), "--as", "tiles", "--cell", "8", name="sheet.png")
    desk.sheet[9, 9] ^= 1
    reload(desk, numpy.vstack([noise(64, 8, seed=5), desk.sheet]), transparency=None)
    assert_array_equal(desk.rows("tile", id=10)[0].picture[:8, :8], desk.sheet[8:16, 8:16])
    assert desk.column("tile", "sheet_row")[:32] == [1 + number // 8 for number in range(32)]


def test_a_touch_up_stays_in_a_sheet_whose_copy_was_taken_later(desk, tiles):
    desk.execute("UPDATE sheet SET picture = NULL")
    desk.execute("UPDATE tile SET picture = (SELECT picture FROM tile WHERE id = 2) WHERE id = 1")
    desk.firkin("reload", desk.project)
    tiles[5][3, 4] ^= 1
    assert "1 redrawn" in reload(desk, arrange(tiles, 20)).stdout
    assert_array_equal(*desk.column("tile", "picture")[:2])


def test_a_sheet_whose_picture_was_not_kept_is_known_by_its_tiles(desk, tiles):
    desk.execute("UPDATE sheet SET picture = NULL")
    tiles[0][3, 4] ^= 1
    assert "1 redrawn, 39 moved" in reload(desk, numpy.pad(arrange(tiles, 20), [(16, 0), (0, 0)])).stdout
    assert_array_equal(desk.indices()[:16, :16], tiles[0])
