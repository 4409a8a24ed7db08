"""Placing, moving and copying objects, and their paths."""

import pytest

from harness import RIGHT
from starter import FLOOR_ROW


def middle(editor, placement):
    x, y, width, height = placement.box
    return editor.pixel(x + width // 2, y + height // 2)


def feet(placement):
    x, y, width, height = placement.box
    return x + width // 2, y + height


def place(editor, x, y):
    editor.key("i")
    editor.choose("Object type to place", "ball")
    editor.click(editor.pixel(x, y))
    return newest(editor)


def newest(editor):
    return editor.records("placement")[-1]


def test_objects_snap_to_the_grid_or_nothing(editor):
    ball = place(editor, 150, 200)
    assert feet(ball) == (150, 208)
    assert editor.state.selected_objects == [ball.id]

    editor.key("o")
    editor.click("Snap to the Grid")
    editor.drag(middle(editor, ball), editor.pixel(100, 100), editor.pixel(171, 181))
    assert newest(editor).box[:2] == [160, 176]
    editor.key("ctrl+z")
    assert newest(editor) == ball

    editor.drag(middle(editor, ball), editor.pixel(100, 100), release=False)
    with editor.holding("ctrl"):
        editor.move(editor.pixel(171, 181))
        editor.do("mouseup", 1)
    assert newest(editor).box[:2] == [163, 173]
    editor.key("Right", "shift+Up", "x")
    assert (newest(editor).x, newest(editor).y, newest(editor).mirrored) == (164, 157, True)


def test_of_a_selection_only_what_walks_comes_down_to_the_ground(start_editor, firkin, new_project, project_from_text):
    text = firkin("dump", new_project, "-o", "-").stdout
    text += "placement type=1 x=112 y=160 motion=walker\nplacement type=1 x=144 y=160 motion=still\n"
    editor = start_editor(project_from_text(text))
    walker, coin = editor.records("placement")[-2:]
    editor.key("o")
    editor.drag(editor.pixel(100, 150), editor.pixel(170, 185))
    editor.drag(middle(editor, coin), editor.pixel(100, 100), editor.pixel(162, 178))
    assert [feet(each) for each in editor.records("placement")[-2:]] == [(130, FLOOR_ROW * 16), (162, 186)]

    editor.key("ctrl+z", "ctrl+c")
    editor.move(editor.pixel(150, 200))
    editor.key("ctrl+v")
    assert [feet(each) for each in editor.records("placement")[-2:]] == [(134, FLOOR_ROW * 16), (166, 208)]
    editor.key("ctrl+z")
    assert editor.records("placement")[-2:] == [walker, coin]


def test_many_objects_are_selected_copied_and_deleted_together(editor):
    first = place(editor, 130, 240)
    editor.key("ctrl+d")
    second = newest(editor)
    assert (second.x, second.y) == (first.x + 16, first.y)

    editor.key("o")
    editor.drag(editor.pixel(110, 220), editor.pixel(170, 250))
    assert editor.state.selected_objects == [first.id, second.id]
    with editor.holding("shift"):
        editor.click(middle(editor, first))
        assert editor.state.selected_objects == [second.id]
        editor.click(middle(editor, first))

    editor.key("ctrl+c", "Delete")
    assert len(editor.records("placement")) == 1
    editor.key("ctrl+shift+v")
    assert [(each.x, each.y) for each in editor.records("placement")[1:]] == [(first.x, first.y), (second.x, second.y)]

    editor.click(middle(editor, first), button=RIGHT)
    editor.click(editor.find("Delete", within="GtkPopoverMenu"))
    assert len(editor.records("placement")) == 1


def test_path_points_are_added_inserted_moved_and_removed(editor):
    ball = place(editor, 120, 240)
    x, y = 120, ball.box[1] + ball.box[3] // 2

    def path():
        return [(x + point["x"], y + point["y"]) for point in newest(editor).path]

    editor.key("a")
    editor.click(editor.pixel(120, 170))
    editor.click(editor.pixel(200, 170))
    editor.drag(editor.pixel(160, 170), editor.pixel(160, 190))
    assert path() == [(120, 170), (160, 190), (200, 170)]
    editor.drag(editor.pixel(200, 170), editor.pixel(210, 180))
    editor.click(editor.pixel(120, 170), button=RIGHT)
    assert path() == [(160, 190), (210, 180)]
    editor.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert path() == [(120, 170), (200, 170)]


def test_the_start_is_dragged_or_put_at_the_pointer(editor):
    def start():
        (level,) = editor.records("level")
        return level.start_x, level.start_y

    editor.key("o")
    editor.drag(editor.pixel(84, 238), editor.pixel(124, 230))
    assert start() == (120, FLOOR_ROW * 16)
    editor.move(editor.pixel(60, 220))
    editor.key("shift+s")
    assert start() == (60, FLOOR_ROW * 16)


def test_areas_points_and_links_are_dragged(start_editor, firkin, new_project, project_from_text):
    text = firkin("dump", new_project, "-o", "-").stdout
    text += "placement type=1 x=240 y=160 motion=still\n"
    text += 'object_type 50 name="zone"\n  parameters name="exit" kind=point\n'
    editor = start_editor(project_from_text(text))
    ball = newest(editor)

    def settings():
        return {each["name"]: (each["value"], each["value_y"]) for each in newest(editor).settings}

    editor.key("i")
    editor.choose("Object type to place", "zone")
    editor.drag(editor.pixel(100, 170), editor.pixel(135, 200))
    assert newest(editor).box == [96, 160, 48, 48]
    editor.key("o")
    editor.drag(editor.pixel(96, 208), editor.pixel(70, 200), editor.pixel(67, 221))
    assert newest(editor).box == [64, 160, 80, 64]
    editor.key("ctrl+z")
    assert newest(editor).box == [96, 160, 48, 48]

    editor.drag(editor.pixel(151, 165), editor.pixel(170, 190), editor.pixel(180, 230))
    editor.drag(editor.pixel(180, 230), editor.pixel(190, 220))
    assert settings() == {"exit": (190, 220)}

    editor.key("l")
    editor.drag(editor.pixel(120, 184), middle(editor, ball))
    editor.find_text("had no link")
    assert settings()["link"] == (ball.id, 0)
    editor.move((0, 0))
    assert editor.screenshot().getpixel(editor.pixel(168, 177)) == pytest.approx((0x5C, 0xE1, 0xE6), abs=40)
    editor.click(editor.pixel(192, 175), RIGHT)
    assert settings()["link"] == (0, 0)
    editor.key("ctrl+z", "ctrl+z")
    assert settings() == {"exit": (190, 220)}
    assert len(editor.record("object_type", 50).parameters) == 1
