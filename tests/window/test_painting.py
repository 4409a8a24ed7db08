"""The tools that paint and select cells."""

from itertools import cycle

import pytest

from art_pane import open_page, tile_point
from harness import LEFT, RIGHT
from starter import FLIP_DIAGONAL, FLIP_X, FLIP_Y, FLOOR_ROW, SKY, block, cells_of, changes, numbered


@pytest.fixture
def painted(editor):
    """Returns what has been painted, and undoes it, insisting that it was one step."""
    original = editor.cells()

    def take_back(step_before=None):
        difference = changes(original, editor.cells())
        editor.key("ctrl+z")
        assert editor.cells() == original
        assert editor.state.undo == step_before
        return difference

    return take_back


def pick(editor, number, last=None):
    editor.drag(editor.cell(*numbered(number)), editor.cell(*numbered(last or number)), button=RIGHT)


def test_the_brush_paints_strokes_and_lines_with_what_was_picked(editor, painted):
    pick(editor, 3)
    assert editor.state.stamp == [[3]]
    assert editor.state.selected_tiles == [3]

    editor.move(editor.cell(4, 11))
    assert editor.state.pending == [[4, 11]]
    editor.find("cell 4,11")

    editor.drag(editor.cell(4, 11), editor.cell(9, 11))  # one jump of the pointer
    assert painted() == dict.fromkeys(block(4, 11, 6, 1), 3)
    editor.key("ctrl+y")
    assert len(painted()) == 6

    with editor.holding("shift"):
        editor.drag(editor.cell(4, 10), editor.cell(12, 14), editor.cell(7, 13))
    assert painted() == {(4 + i, 10 + i): 3 for i in range(4)}

    with editor.holding("shift"):
        editor.click(editor.cell(4, 12))
        editor.click(editor.cell(8, 12))
    editor.key("ctrl+z", "ctrl+y")
    assert editor.cells()[12][3:10] == [SKY, 3, 3, 3, 3, 3, SKY]


def test_escape_takes_back_a_stroke_and_keys_cannot_break_into_one(editor):
    original = editor.cells()
    pick(editor, 1)
    editor.drag(editor.cell(4, 11), editor.cell(6, 11), release=False)
    editor.key("ctrl+shift+n", "e")
    assert (len(editor.records("layer")), editor.state.tool) == (1, "stamp")
    editor.key("Escape")
    editor.move(editor.cell(8, 11))
    editor.do("mouseup", 1)
    assert editor.cells() == original
    assert editor.state.undo is None


def test_stamps_are_captured_flipped_turned_stored_and_drawn_from(editor, painted):
    pick(editor, 1, 3)
    assert editor.state.stamp == [[1, 2, 3]]
    editor.key("ctrl+4", "x")
    assert editor.state.stamp == [[3 | FLIP_X, 2 | FLIP_X, 1 | FLIP_X]]
    editor.key("4", "y")
    assert editor.state.stamp == [[1 | FLIP_Y, 2 | FLIP_Y, 3 | FLIP_Y]]
    editor.key("4", "z")
    turned = FLIP_DIAGONAL | FLIP_X
    editor.click(editor.cell(14, 8))
    assert painted("Store Stamp") == {(14, 7): 1 | turned, (14, 8): 2 | turned, (14, 9): 3 | turned}
    editor.key("shift+z")
    assert editor.state.stamp == [[1, 2, 3]]

    editor.key("d")
    editor.drag(editor.cell(3, 10), editor.cell(18, 10), editor.cell(18, 11), editor.cell(3, 11))
    scattered = painted("Store Stamp")
    assert set(scattered) == block(3, 10, 16, 2)
    assert 1 < len(set(scattered.values())) and set(scattered.values()) <= {1, 2, 3}


def test_fills_shapes_and_the_eraser(editor, painted):
    sky = {(x, y) for y, row in enumerate(editor.cells()) for x, cell in enumerate(row) if cell == SKY}
    pick(editor, 5)
    editor.key("f")
    editor.click(editor.cell(5, 12))
    assert painted() == dict.fromkeys(sky, 5)

    editor.key("p")
    editor.drag(editor.cell(3, 10), editor.cell(7, 14))
    assert painted() == dict.fromkeys(block(3, 10, 5, 5), 5)
    editor.click("Fill Ellipses")
    editor.drag(editor.cell(3, 10), editor.cell(7, 14))
    assert set(painted()) == block(3, 10, 5, 5) - {(3, 10), (7, 10), (3, 14), (7, 14)}

    editor.key("e")
    editor.drag(editor.cell(*numbered(2)), editor.cell(*numbered(4)))
    assert painted() == dict.fromkeys(map(numbered, (2, 3, 4)), SKY)
    with editor.holding("ctrl"):
        editor.drag(editor.cell(10, 7), editor.cell(11, 9))
    assert set(painted()) == block(10, 7, 2, 1) | block(10, 9, 2, 1)


def test_selections_combine_and_confine_painting(editor, painted):
    editor.key("r")
    editor.drag(editor.cell(3, 11), editor.cell(6, 12))
    with editor.holding("shift"):
        editor.drag(editor.cell(8, 11), editor.cell(9, 11))
    with editor.holding("ctrl"):
        editor.click(editor.cell(4, 11))
    chosen = (block(3, 11, 4, 2) | block(8, 11, 2, 1)) - {(4, 11)}
    assert cells_of(editor.state.selection) == chosen

    pick(editor, 1)
    editor.drag(editor.cell(2, 11), editor.cell(12, 11))
    assert set(painted()) == {(x, y) for x, y in chosen if y == 11}

    editor.key("w")
    editor.click(editor.cell(10, 6))
    assert cells_of(editor.state.selection) == {(10, 6), (11, 6)}
    editor.key("s")
    editor.click(editor.cell(10, 6))
    assert cells_of(editor.state.selection) == {(10, 6), (11, 6), (21, 4), (22, 4), (23, 4), (47, 5), (48, 5)}
    editor.key("Escape")
    assert editor.state.selection == []


def test_selected_cells_move_and_paste_into_another_level(editor, painted):
    editor.key("r")
    editor.drag(editor.cell(*numbered(1)), editor.cell(*numbered(2)))
    editor.drag(editor.cell(*numbered(1)), editor.cell(6, 12))
    assert editor.state.selection == [[6, 12], [7, 12]]
    assert painted() == {(4, 9): SKY, (5, 9): SKY, (6, 12): 1, (7, 12): 2}

    editor.drag(editor.cell(*numbered(6)), editor.cell(*numbered(8)))
    editor.key("Up")
    assert painted() == {(9, 8): 6, (10, 8): 7, (11, 8): 8, (9, 9): SKY, (10, 9): SKY, (11, 9): SKY}

    editor.drag(editor.cell(*numbered(3)), editor.cell(*numbered(5)))
    editor.key("ctrl+x")
    assert editor.cells()[9][5:10] == [2, SKY, SKY, SKY, 6]
    editor.click("New Level")
    editor.wait_for_dialog()
    editor.key("Return")
    editor.wait_for_no_dialog()
    empty = editor.cells()
    editor.key("ctrl+shift+v", "ctrl+v")
    editor.click(editor.cell(7, 12))
    assert changes(empty, editor.cells()) == {(6 + x, y): 3 + x for x in range(3) for y in (9, 12)}


def test_the_ground_tool_lays_slopes_that_join(editor, painted):
    surfaces = {tile.id: tile.surface for tile in editor.records("tile")}
    editor.key("g")
    editor.drag(editor.pixel(3 * 16, FLOOR_ROW * 16), editor.pixel(6 * 16, (FLOOR_ROW - 3) * 16))
    laid = painted()
    assert [surfaces[laid[3 + i, FLOOR_ROW - 1 - i]] for i in range(3)] == [0x8010] * 3
    assert surfaces[laid[5, FLOOR_ROW - 1]] == 0x000F

    # The tool stays for a tile that it can use, and while surfaces are given, but scenery is for the brush.
    solid = min(tile for tile, surface in surfaces.items() if surface == 0x000F)
    editor.click(tile_point(editor.find("Tile palette"), solid))
    assert (editor.state.tool, editor.state.stamp) == ("ground", [[solid]])
    open_page(editor, "Surfaces")
    editor.click(editor.find("Tiles with their surfaces").at(16, 16))
    assert surfaces[editor.state.stamp[0][0]] == 0 and editor.state.tool == "ground"
    open_page(editor, "Tiles")
    editor.click(editor.find("Tile palette").at(16, 16))
    assert editor.state.tool == "stamp"


def test_the_terrain_brush_picks_tiles_of_its_set(editor, painted):
    (terrain,) = editor.records("terrain")
    editor.key("t")
    editor.drag(editor.pixel(5 * 16, 12 * 16), editor.pixel(8 * 16, 12 * 16))
    editor.click(editor.cell(3, 10), RIGHT)
    editor.find("Erase terrain")
    editor.click(editor.cell(6, 12), RIGHT)
    editor.find(terrain.terrains[0], within="Terrain to paint")
    laid = painted()
    assert set(laid) == block(4, 11, 5, 2)
    assert set(laid.values()) <= {entry["tile"] for entry in terrain.tiles}
    assert len(set(laid.values())) == 6  # four corners and two edges


def test_locked_and_hidden_layers_refuse_paint_and_say_why(editor):
    original = editor.cells()
    editor.click(editor.cell(5, 12))
    editor.find_text("Choose a tile first")
    pick(editor, 1)
    for key, reason in ("ctrl+l", "locked"), ("ctrl+h", "is hidden"):
        editor.key(key)
        editor.drag(editor.cell(5, 12), editor.cell(7, 12))
        editor.find_text(reason)
        assert editor.cells() == original
        editor.key(key)


def test_clicks_that_outrun_the_editor_each_act_where_they_were_made(editor):
    state, original = editor.state, editor.cells()
    if state.gtk_minor_version >= 22:
        pytest.skip("this GTK gives a queued button event the place that the pointer has reached since")
    expected = {(x, y): 1 + x % 2 for y in (11, 12, 13) for x in range(3, 17)}
    pauses = cycle((0, 0.002, 0.005, 0.01, 0.02))
    steps = []
    for cell, tile in expected.items():
        for place, button in (numbered(tile), RIGHT), (cell, LEFT):
            for step in ("mousemove", *editor.cell(*place, state)), ("mousedown", button), ("mouseup", button):
                steps += [*step, "sleep", next(pauses)]
    editor.do(*steps)
    assert changes(original, editor.cells()) == expected
