"""A picture that was imported as a level follows its file, and keeps what was painted since."""

import numpy
import pytest
from numpy.testing import assert_array_equal

from samples import COLOURS, noise, png

SKY, EARTH, GRASS, BUSH, ROCK = (noise(16, 16, 15, seed) + 1 for seed in range(5))
SOLID = 0x0f


def draw(*rows, **more):
    art = {".": SKY, "e": EARTH, "g": GRASS, "G": GRASS[:, ::-1], "b": BUSH, "r": ROCK, " ": SKY * 0, **more}
    return numpy.block([[art[letter] for letter in row] for row in rows])


def reload(desk, pixels, colours=COLOURS):
    desk.write("level.png", png(pixels, colours, transparency=0))
    return desk.firkin("reload", desk.project)


def paint(desk, x, y, like):
    tile = desk.rows("cell", layer=1, x=like[0], y=like[1])[0].tile if like else 0
    desk.execute(f"UPDATE layer_grid SET cells = json_set(cells, '$[{x}]', {tile}) WHERE owner = 1 AND y = {y}")


def solid(desk):
    return sorted(place for place, surface in desk.surfaces().items() if surface == SOLID)


def touch(tile):
    return numpy.where(numpy.eye(16), tile % 15 + 1, tile)


@pytest.fixture(params=["linked", "as format 1 had it"])
def level(desk, request):
    """The grass has been made solid."""
    desk.take(png(draw("....", ".b..", "ggGg", "eeee"), transparency=0), name="level.png")
    desk.execute(f"UPDATE tile SET surface = {SOLID} WHERE id = (SELECT tile FROM cell WHERE x = 0 AND y = 2)")
    if request.param != "linked":
        desk.execute("UPDATE layer SET sheet = NULL")


def test_cells_follow_the_picture_unless_they_were_painted(desk, level):
    paint(desk, 3, 0, like=(1, 1))
    paint(desk, 0, 0, like=(0, 3))
    paint(desk, 3, 3, like=None)
    assert reload(desk, draw("r...", "..b ", "gGGg", "erer")).stderr == ""
    assert_array_equal(desk.indices(), draw("e..b", "..b ", "gGGg", "ere "))
    reload(desk, draw("....", "rrrr", "gggg", "eeee"))
    assert_array_equal(desk.indices(), draw("e..b", "rrrr", "gggg", "eee "))


def test_the_level_grows_and_shrinks_with_its_picture_and_its_contents_go_along(desk, level):
    paint(desk, 3, 0, like=(1, 1))
    (x, y), = desk.column("level", "start_x", "start_y")
    reload(desk, draw(".......", "r......", "...b...", "ggggGgg", "eeeeeee"))
    assert_array_equal(desk.indices(), draw(".......", "r....b.", "...b...", "ggggGgg", "eeeeeee"))
    assert desk.column("level", "start_x", "start_y") == [(x + 32, y + 16)]
    assert solid(desk) == [(x, 3) for x in range(7)]

    assert reload(desk, draw("....", "b...", "gGgg")).stderr == ""
    assert_array_equal(desk.indices(), draw("..b.", "b...", "gGgg"))


def test_a_level_does_not_shrink_past_painted_cells(desk, level):
    paint(desk, 3, 0, like=(1, 1))
    assert "stays larger" in reload(desk, draw("..", ".b", "gg", "ee")).stderr
    assert_array_equal(desk.indices(), draw(".. b", ".b  ", "gg  ", "ee  "))


@pytest.mark.parametrize("grass", [touch(GRASS), noise(16, 16, 15, 9) + 1], ids=["touched up", "redrawn"])
def test_a_tile_that_changes_everywhere_stays_the_same_tile(desk, level, grass):
    paint(desk, 3, 0, like=(0, 2))
    cells = desk.rows("cell")
    after = draw("....", ".b..", "ggGg", "eeee", g=grass, G=grass[:, ::-1])
    assert "1 redrawn, 0 moved, 0 new" in reload(desk, after).stdout
    assert desk.rows("cell") == cells
    assert_array_equal(desk.indices()[:16, 48:], grass)


def test_a_cell_that_is_touched_up_keeps_its_surface_and_changes_no_other(desk, level):
    after = draw("....", ".b..", "tgGr", "eeee", t=touch(GRASS))
    reload(desk, after)
    assert_array_equal(desk.indices(), after)
    assert solid(desk) == [(0, 2), (1, 2), (2, 2)]


def test_a_tile_that_is_replaced_in_its_only_cell_stays_where_it_was_painted(desk, level):
    paint(desk, 3, 0, like=(1, 1))
    reload(desk, draw("....", ".r..", "ggGg", "eeee"))
    assert_array_equal(desk.indices(), draw("...b", ".r..", "ggGg", "eeee"))


def test_a_touch_up_made_in_the_project_stays(desk, level):
    desk.execute("UPDATE tile SET picture = (SELECT picture FROM tile WHERE id = 2) WHERE id = 1")
    reload(desk, draw("r...", "....", "ggGg", "e..e"))
    assert_array_equal(desk.indices(), draw("rbbb", "bbbb", "ggGg", "ebbe"))


def test_a_touched_up_tile_serves_when_only_its_mirror_image_is_left(desk, level):
    desk.execute("UPDATE tile SET picture = (SELECT picture FROM tile WHERE id = 2) WHERE id = 3")
    reload(desk, draw("....", ".b..", "GGGG", "eeee"))
    assert_array_equal(desk.indices(), draw("....", ".b..", "BBBB", "eeee", B=BUSH[:, ::-1]))


def test_a_picture_that_is_recoloured_and_grows_keeps_its_surfaces(desk, level):
    after = draw("....", "....", ".b..", "ggGg", "eeee")
    after[after == 3] = 4
    reload(desk, after)
    assert_array_equal(desk.indices(), after)
    assert solid(desk) == [(x, 3) for x in range(4)]


def test_a_level_that_shares_the_tiles_follows_only_its_own_picture(desk, level):
    other = draw("....", ".b.b", "ggGg", "eeee")
    desk.take(png(other, transparency=0), name="other.png", into=True)
    reload(desk, draw("rr..", ".b..", "ggGg", "eeee"))
    assert_array_equal(desk.indices("--level", "other"), other)

    desk.write("other.png", png(other[:, ::-1], transparency=0))
    desk.firkin("reload", desk.project)
    assert_array_equal(desk.indices("--level", "other"), other[:, ::-1])
    assert_array_equal(desk.indices(), draw("rr..", ".b..", "ggGg", "eeee"))


def test_a_picture_that_the_project_did_not_keep_is_read_while_it_is_unchanged(desk, level):
    desk.execute("UPDATE sheet SET picture = NULL")
    paint(desk, 3, 0, like=(1, 1))
    assert desk.firkin("reload", desk.project).stderr == ""
    assert "No sheet" in desk.firkin("reload", desk.project).stdout
    assert reload(desk, draw(".r..", ".b..", "ggGg", "eeee")).stderr == ""
    assert_array_equal(desk.indices(), draw(".r.b", ".b..", "ggGg", "eeee"))


def test_without_the_old_picture_no_cell_is_overwritten(desk, level):
    desk.execute("UPDATE sheet SET picture = NULL")
    paint(desk, 3, 0, like=(1, 1))
    paint(desk, 3, 3, like=None)
    grass = {"g": touch(GRASS), "G": touch(GRASS)[:, ::-1]}
    said = reload(desk, draw(".r...", ".b...", "ggGgg", "eeeee", **grass)).stderr
    assert "stay: (1,0), (3,0), (3,3)." in said
    assert_array_equal(desk.indices(), draw("...b.", ".b...", "ggGgg", "eee e", **grass))


@pytest.mark.parametrize("cell, margin, spacing", [((8, 8), 0, 0), ((24, 24), 0, 0), ((16, 24), 2, 0), ((8, 8), 1, 1),
                                                   ((24, 12), 0, 3)])
def test_a_picture_with_cells_of_another_size_follows_too(desk, cell, margin, spacing):
    def spread(pixels):
        for axis, size in enumerate(cell[::-1]):
            pixels = numpy.insert(pixels, numpy.arange(size, pixels.shape[axis], size).repeat(spacing), 1, axis)
        return numpy.pad(pixels, margin, constant_values=1)

    before = draw(".b.", "ggG", "eee")
    assert desk.take(png(spread(before), transparency=0), "--cell", "%dx%d" % cell, "--margin", margin,
                     "--spacing", spacing, name="level.png") == ""
    assert_array_equal(desk.indices(), before)
    paint(desk, 2, 0, like=(0, 2))
    reload(desk, spread(draw("rb.", "gGG", "ebe")))
    assert_array_equal(desk.indices(), draw("rbe", "gGG", "ebe"))
    reload(desk, spread(draw("rb....", "gGGggg", "ebeeee")))
    assert_array_equal(desk.indices(), draw("rbe...", "gGGggg", "ebeeee"))


def test_a_picture_past_the_limit_changes_nothing(desk, level):
    before = desk.project.read_bytes()
    assert "keeps its old art" in reload(desk, numpy.ones((16, 16 * 2049))).stderr
    assert desk.project.read_bytes() == before


@pytest.mark.parametrize("options", [(), ("--cell", "32")])
def test_any_run_of_changes_leaves_the_level_like_its_picture(desk, options):
    chance = numpy.random.default_rng(1)
    picture = draw(*["".join(chance.choice(list("...egGb "), 8)) for _ in range(6)])
    desk.take(png(picture, transparency=0), *options, name="level.png")
    for _ in range(12):
        picture = numpy.pad(picture, 32 * chance.integers(2, size=(2, 2)), "reflect")[32 * chance.integers(2):]
        picture[:, :16] = picture[:, :16][:, ::-1]
        picture[tuple(chance.integers(96, size=2))] = chance.integers(16)
        picture[picture == chance.integers(1, 16)] = chance.integers(1, 16)
        reload(desk, picture)
        assert_array_equal(desk.indices(), picture)
