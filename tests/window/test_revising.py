"""Changing a finished level: several layers at once, columns and rows, prefabs, and the clipboard."""

import pytest

from harness import RIGHT
from starter import FLIP_X, FLOOR_ROW, SKY, block, cells_of, changes, numbered

BALL = 6 * 16, 8 * 16


@pytest.fixture
def editor(start_editor, firkin, new_project, project_from_text):
    """The starter, with a second layer that has tile 8 above tile 1, and a ball above tile 3."""
    text = firkin("dump", new_project, "-o", "-").stdout + "placement type=2 x={} y={} motion=still\n".format(*BALL)
    editor = start_editor(project_from_text(text))
    editor.key("ctrl+shift+n")
    editor.click(editor.cell(*numbered(8)), RIGHT)
    editor.click(editor.cell(4, 8))
    return editor


class Level:
    """As it is now, to compare with later."""

    def __init__(self, editor):
        self.editor = editor
        self.layers, self.objects = self.read()

    def read(self):
        return [layer.grid for layer in self.editor.records("layer")], self.editor.records("placement")

    def changes(self):
        """What each layer has gained or lost, and the places of the objects after the starter's own."""
        layers, objects = self.read()
        cells = [changes(*pair) for pair in zip(self.layers, layers, strict=True)]
        return *cells, [(each.x, each.y) for each in objects[1:]]

    def undo_one_step(self):
        self.editor.key("ctrl+z")
        assert self.read() == (self.layers, self.objects)


def select_all_layers(editor):
    editor.key("r")
    editor.click("All layers and objects")
    editor.drag(editor.cell(4, 8), editor.cell(6, 9))


def row(left, y, *cells):
    return {(left + i, y): cell for i, cell in enumerate(cells)}


def test_layers_and_objects_move_flip_and_go_together(editor):
    level = Level(editor)
    gone = row(4, 9, SKY, SKY, SKY)
    select_all_layers(editor)

    # Over other tiles and away again, which must neither lose them nor take them along.
    editor.drag(editor.cell(5, 9), editor.cell(7, 11), editor.cell(9, 9))
    editor.drag(editor.cell(9, 9), editor.cell(12, 12), release=False)
    editor.key("Escape")
    editor.do("mouseup", 1)
    assert level.changes()[2] == [(BALL[0] + 64, BALL[1])]
    editor.drag(editor.cell(9, 9), editor.cell(9, 12))
    editor.key("Right")
    assert level.changes() == (gone | row(9, 12, 1, 2, 3), {(4, 8): SKY, (9, 11): 8}, [(11 * 16, 11 * 16)])
    level.undo_one_step()
    assert cells_of(editor.state.selection) == block(4, 8, 3, 2)

    editor.click(editor.cell(5, 9), RIGHT)
    editor.click(editor.find("Flip Horizontally", within="GtkPopoverMenu"))
    flipped = row(4, 9, 3 | FLIP_X, 2 | FLIP_X, 1 | FLIP_X)
    assert level.changes() == (flipped, {(4, 8): SKY, (6, 8): 8 | FLIP_X}, [(4 * 16, BALL[1])])
    level.undo_one_step()

    editor.key("ctrl+x")
    assert level.changes() == (gone, {(4, 8): SKY}, [])
    level.undo_one_step()
    editor.key("ctrl+v")
    editor.click(editor.cell(10, 12))
    assert level.changes() == (row(9, 12, 1, 2, 3), {(9, 11): 8}, [BALL, (11 * 16, 11 * 16)])
    level.undo_one_step()

    editor.key("Escape", "shift+a")
    editor.drag(editor.cell(4, 8), editor.cell(6, 9))
    editor.key("Delete")
    assert level.changes() == ({}, {(4, 8): SKY}, [BALL])
    level.undo_one_step()
    with editor.holding("ctrl"):
        editor.click(editor.find("Ground", type="GtkLabel"))
    editor.move(editor.cell(10, 12))
    editor.key("Delete")
    assert level.changes() == (gone, {(4, 8): SKY}, [BALL])


def test_columns_and_rows_are_inserted_and_deleted(editor):
    level = Level(editor)
    ground = level.layers[0]
    editor.key("k")
    editor.drag(editor.pixel(6 * 16, 180), editor.pixel(9 * 16 + 3, 190))
    layers, objects = level.read()
    assert layers[0] == [cells[:6] + cells[5:6] * 3 + cells[6:] for cells in ground]
    assert objects[-1].x == BALL[0] + 48
    level.undo_one_step()

    editor.drag(editor.pixel(150, 13 * 16), editor.pixel(155, 11 * 16))
    assert level.read()[0][0] == ground[:11] + ground[13:]
    assert editor.records("level")[0].start_y == (FLOOR_ROW - 2) * 16
    level.undo_one_step()

    editor.click("Continue the scenery")
    editor.key("r")
    editor.drag(editor.cell(5, 10), editor.cell(6, 10))
    editor.menu("Edit", "Insert Rows")
    assert level.read()[0][0] == ground[:10] + [[SKY] * len(ground[0])] + ground[10:]


def test_prefabs_and_stored_stamps_are_painted_and_outlast_the_program(editor, start_editor):
    editor.key("ctrl+7", "r")
    editor.drag(editor.cell(4, 8), editor.cell(6, 9))
    editor.key("ctrl+m")
    editor.wait_for_dialog()
    editor.type("Hut")
    editor.key("Return")
    editor.wait_for_no_dialog()
    assert editor.state.tool == "prefab"
    editor.key("ctrl+s")
    editor.wait_for_jobs()
    editor.quit()

    editor = start_editor(*editor.arguments)
    level = Level(editor)
    editor.key("7")
    assert editor.state.stamp == [[8]]
    editor.key("u")
    editor.find("Hut", within="Prefab to paint")
    editor.drag(editor.cell(5, 12), editor.cell(9, 12))
    balls = [BALL, (6 * 16, 11 * 16), (9 * 16, 11 * 16)]
    assert level.changes() == (row(4, 12, 1, 2, 3, 1, 2, 3), {(4, 11): 8, (7, 11): 8}, balls)
    level.undo_one_step()
    editor.key("x")
    editor.click(editor.cell(5, 12))
    assert level.changes()[1] == {(6, 11): 8 | FLIP_X}


def test_a_piece_is_pasted_into_another_program_with_its_art(editor, start_editor, project_from_text):
    def pictures(editor, cells):
        by_id = {tile.id: tile.picture for tile in editor.records("tile")}
        colours = editor.records("palette")[0].colours + [None] * 256
        return [[[colours[pixel] for pixel in line] for line in by_id[cell]] for cell in cells]

    select_all_layers(editor)
    editor.key("ctrl+c")
    expected = pictures(editor, (1, 2, 3, 8))

    bare = 'firkin 2\npalette 1 colours=[#000000]\nlevel 1 name="Bare" width=20 height=16 palette=1\n'
    other = start_editor(project_from_text(bare + 'layer 1 name="Ground"\n  grid 20x16\n', "bare"))
    other.move(other.cell(8, 5))
    other.wait_for(lambda: other.key("ctrl+v") or other.state.tool == "paste", "the clipboard")
    other.click(other.cell(8, 5))
    other.find_text("4 tiles, 1 sprite, 1 object type")
    ground, above = (layer.grid for layer in other.records("layer"))
    assert pictures(other, [*ground[5][7:10], above[4][7]]) == expected
    assert [(each.x, each.y) for each in other.records("placement")] == [(9 * 16, 4 * 16)]
    other.key("ctrl+z")
    assert (other.records("tile"), other.state.undo) == ([], None)
