"""Sprites are cut again when their sheet changes, and objects go on showing the same frames."""

import numpy
import pytest
from numpy.testing import assert_array_equal

from samples import noise, png, tileset, tmx


def figure(seed, size=(20, 24)):
    """In a cell of 32x32."""
    return numpy.pad(noise(*size, 15, seed) + 1, [(30 - size[1], 2), (4, 28 - size[0])])


def reload(desk, pixels):
    desk.write("sheet.png", png(pixels, transparency=0))
    return desk.firkin("reload", desk.project)


def drawing(picture):
    ys, xs = numpy.nonzero(picture % 256)
    return (picture % 256)[ys.min():ys.max() + 1, xs.min():xs.max() + 1].tolist()


def cycle(desk):
    frames = desk.column("sprite_frames", "picture")
    return [drawing(frames[number]) for number in desk.column("sprite_cycles", "frames")[0]]


@pytest.fixture(params=["grid", "islands"])
def figures(desk, request):
    """Two rows of three, of which the first row is a cycle."""
    figures = [figure(seed) for seed in range(6)]
    pixels = numpy.pad(numpy.block([figures[:3], figures[3:]]), [(0, 0), (0, int(request.param == "islands"))])
    desk.take(png(pixels, transparency=0), "--as", "sprites", name="sheet.png")
    assert desk.column("sprite", "cut") == [request.param]
    desk.execute("INSERT INTO sprite_cycles VALUES (1, 0, 'walk', '[0, 1, 2, 1]', 5, 0)")
    return figures


def walk(figures):
    return [drawing(figures[number]) for number in (0, 1, 2, 1)]


@pytest.mark.parametrize("padding", [0, [(7, 0), (8, 8)]], ids=["on the grid", "off it"])
def test_cycles_follow_frames_that_moved_and_were_touched_up_or_redrawn(desk, figures, padding):
    figures[0][10, 10] = figures[0][10, 10] % 15 + 1
    figures[1] = figure(50, (22, 21))
    rows = [[figure(seed) for seed in (20, 21, 22)], figures[:3], figures[3:]]
    assert reload(desk, numpy.pad(numpy.block(rows), padding)).stderr == ""
    assert cycle(desk) == walk(figures) and len(desk.rows("sprite_frames")) == 9


def test_cycles_follow_shuffled_frames(desk, figures):
    figures[2][10, 10] = figures[2][10, 10] % 15 + 1
    reload(desk, numpy.hstack([figures[number] for number in (4, 2, 5, 0, 3, 1)]))
    assert cycle(desk) == walk(figures)


def test_a_frame_that_is_gone_keeps_its_art_through_later_reloads(desk, figures):
    assert "keeps its old art as frame 5." in reload(desk, numpy.hstack([figures[0], *figures[2:]])).stderr
    assert cycle(desk) == walk(figures)
    reload(desk, numpy.block([[figure(9)] * 3, figures[:3], figures[3:]]))
    assert cycle(desk) == walk(figures) and len(desk.rows("sprite_frames")) == 9


def test_a_blank_sheet_leaves_the_frames_in_use(desk, figures):
    assert "3 frames" in reload(desk, numpy.zeros((64, 96))).stderr
    assert cycle(desk) == walk(figures)


def test_a_sprite_without_cycles_goes_on_showing_its_first_frame(desk, figures):
    desk.execute("DELETE FROM sprite_cycles")
    reload(desk, numpy.block([[figure(seed) for seed in (20, 21, 22)], figures[:3], figures[3:]]))
    assert cycle(desk) == [drawing(figures[0])]


@pytest.fixture
def placed(desk):
    """A tile object, whose picture is the sixth of the sheet's eight cells."""
    desk.write("sheet.png", png(desk.sheet, transparency=0))
    desk.take(tmx(tileset(), '<objectgroup><object gid="6" x="0" y="16"/></objectgroup>'))
    return lambda: desk.indices("--objects")[:16, :16]


def test_a_repainted_sheet_is_cut_in_the_same_places(desk, placed):
    desk.sheet = noise(64, 32, seed=2)
    assert "Sprites: 1" in reload(desk, desk.sheet).stdout
    assert_array_equal(placed(), desk.tile(5))


@pytest.mark.parametrize("area", [(16, 16, 16, 16), (19, 13, 16, 16)], ids=["a cell", "drawn by hand"])
@pytest.mark.parametrize("redrawn", [False, True])
def test_a_rectangle_moves_with_its_art(desk, placed, area, redrawn):
    x, y, width, height = area
    desk.execute(f"UPDATE sprite_cut_areas SET x = {x}, y = {y}")
    art = desk.sheet[y:y + height, x:x + width]
    art[:] = noise(width, height, seed=9) if redrawn else art ^ numpy.eye(16, dtype=numpy.uint8)
    reload(desk, numpy.vstack([noise(64, 16, seed=5), desk.sheet]))
    assert_array_equal(placed(), art)


def test_a_rectangle_whose_art_is_gone_keeps_it(desk, placed):
    before = placed()
    others = [desk.tile(number) for number in (7, 3, 0, 6, 2, 4, 1)]
    said = reload(desk, numpy.block([others[:4], [*others[4:], noise(16, 16, seed=8)]]))
    assert "cannot be found for certain" in said.stderr
    reload(desk, noise(64, 32, seed=3))
    assert_array_equal(placed(), before)
