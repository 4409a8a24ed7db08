"""What the canvas shows, and where it looks."""

import pytest
from PIL import Image, ImageChops

from harness import MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP, Display
from starter import FLOOR_ROW, numbered

WHITE, ICE = (0xFF, 0xFF, 0xFF), (0x5C, 0xE1, 0xFF)


def colour_at(editor, x, y):
    return editor.screenshot().getpixel(editor.pixel(x, y))


def assert_shows_the_rendered_level(editor, firkin, area):
    firkin("render", "new.firkin", "-o", "level.png")
    editor.menu("View", "Preview's Frame")
    editor.move((0, 0))
    state = editor.state
    size = int(state.zoom * state.scale)
    expected = Image.open(editor.folder / "level.png").convert("RGB").crop(area)
    expected = expected.resize((expected.width * size, expected.height * size), Image.NEAREST)
    left, top = (coordinate - size // 2 for coordinate in editor.pixel(*area[:2]))
    box = left, top, left + expected.width, top + expected.height
    editor.wait_for(lambda: editor.screenshot().crop(box).tobytes() == expected.tobytes(), "the level's pixels")


def test_the_level_is_drawn_crisply_when_zoomed(editor, firkin):
    editor.key("ctrl+plus")
    assert editor.state.zoom == 3
    assert_shows_the_rendered_level(editor, firkin, (100, 125, 270, 200))


def test_the_level_is_drawn_crisply_at_scale_2(start_editor, new_project, firkin):
    with Display(2732, 1536) as display:
        editor = start_editor(new_project, display=display, env={"GDK_SCALE": "2"})
        assert editor.state.scale == 2
        assert_shows_the_rendered_level(editor, firkin, (100, 90, 270, 200))
        editor.quit()


def test_panning_and_zooming_about_the_pointer(editor):
    x, y = editor.state.scroll
    point = editor.cell(10, 9)
    editor.drag(point, (point[0] - 40, point[1] + 10), button=MIDDLE)
    assert editor.state.scroll == [x + 40, y - 10]
    with editor.holding("space"):
        editor.drag(point, (point[0] + 40, point[1] - 10))
    assert editor.state.scroll == [x, y]
    assert editor.state.undo is None

    with editor.holding("ctrl"):
        editor.click(point, WHEEL_UP, repeat=2)
        assert editor.state.zoom == 4
        assert editor.cell(10, 9) == pytest.approx(point, abs=2)
        editor.click(point, WHEEL_DOWN, repeat=4)
    editor.find("50%")
    editor.find("cell 10,9")

    editor.key("ctrl+0")
    minimap = editor.find("Minimap")
    editor.click(minimap.at(minimap.box[2] - 8, minimap.box[3] // 2))
    editor.move(editor.cell(63, 10))
    editor.find("cell 63,10")
    editor.key("ctrl+slash")
    assert editor.cell(0, 0) < editor.cell(63, 19)


def test_wireframe_is_shown_alone_or_over_the_art_by_material(editor):
    editor.key("ctrl+0")
    top, sky = FLOOR_ROW * 16, (200, 200)
    blue = colour_at(editor, *sky)
    editor.key("v")
    editor.wait_for(lambda: colour_at(editor, 140, top) == WHITE)
    assert max(colour_at(editor, *sky)) < 32
    editor.key("shift+v")
    editor.move(editor.cell(20, 10))
    editor.key(*["Right"] * 6)
    editor.wait_for(lambda: colour_at(editor, 43 * 16 + 8, top) == ICE)
    assert 32 < colour_at(editor, 40 * 16, 150)[2] < blue[2]

    editor.move(editor.cell(43, FLOOR_ROW))
    assert "ice" in editor.find_text("surface $040F").text


def test_the_grid_follows_the_cells(editor):
    plain = colour_at(editor, 64, 200)
    editor.key("ctrl+0", "ctrl+g")
    editor.wait_for(lambda: colour_at(editor, 64, 200) != plain)
    assert colour_at(editor, 65, 200) == plain


def test_animated_tiles_play_until_switched_off(start_editor):
    editor = start_editor("--example")
    editor.key("ctrl+0", "ctrl+minus")
    editor.menu("View", "Preview's Frame")
    editor.move((0, 0))
    seen = set()
    editor.wait_for(lambda: seen.add(editor.picture_of("Canvas").tobytes()) or len(seen) > 2, "the water to move")
    editor.menu("View", "Animation")
    editor.move((0, 0))
    assert len({editor.picture_of("Canvas").tobytes() for _ in range(4)}) == 1


def test_drawing_only_what_changed_leaves_nothing_behind(editor):
    def assert_is_as_if_drawn_afresh():
        patched = editor.picture_of("Canvas")
        editor.key("ctrl+g", "ctrl+g")
        assert ImageChops.difference(patched, editor.picture_of("Canvas")).getbbox() is None

    editor.menu("View", "Animation")
    editor.menu("Level", "Mark Problems on the Canvas")  # which come in their own time
    editor.drag(editor.cell(*numbered(1)), editor.cell(*numbered(3)), button=RIGHT)
    editor.drag(editor.cell(3, 11), editor.cell(9, 13))
    editor.move(editor.cell(14, 12))
    assert_is_as_if_drawn_afresh()
    editor.key("ctrl+z")
    assert_is_as_if_drawn_afresh()
    for tool in "pgrfo":
        editor.key(tool)
        editor.drag(editor.cell(4, 11), editor.cell(15, 13), editor.cell(8, 12))
        assert_is_as_if_drawn_afresh()


def test_a_large_level_fills_in_after_zooming_out_and_follows_edits(editor):
    editor.click(editor.cell(*numbered(2)), RIGHT)
    editor.click("Size")
    editor.wait_for_dialog()
    editor.click("Top left")
    editor.fill("Width", 640, then=None)
    editor.fill("Height", 400)
    editor.wait_for_no_dialog()
    editor.move((0, 0))
    sky = colour_at(editor, 200, 200)
    editor.key("ctrl+slash", "f")
    assert editor.state.zoom == 1 / 16
    corners = [(x * 16, y * 16) for x in (100, 630) for y in (100, 390)]
    editor.wait_for(lambda: all(colour_at(editor, *corner) == sky for corner in corners), "the whole level")
    editor.do("mousemove", *editor.cell(300, 200), "click", 1, "mousemove", 0, 0)
    editor.wait_for(lambda: all(colour_at(editor, *corner) != sky for corner in corners), "all of the fill")


def test_the_targets_gradients_show_and_follow_the_target(start_editor, firkin, new_project, project_from_text):
    text = firkin("dump", new_project, "-o", "-").stdout
    gradient = "  gradients entry=13 on_map=yes lines=[170 220] colours=[#ff0000 #0000ff]\n"
    editor = start_editor(project_from_text(text.replace("  start_y=256\n", "  start_y=256\n" + gradient)))
    plain = colour_at(editor, 200, 165)
    editor.key("m")
    editor.wait_for(lambda: [colour_at(editor, 200, y) for y in (165, 225)] == [(255, 0, 0), (0, 0, 255)])
    editor.choose("Target", "Atari STE")
    editor.wait_for(lambda: colour_at(editor, 200, 165) == colour_at(editor, 200, 225) == plain)
