"""The live preview, play-tests and the barrel inspector. Pictures are held to `firkin preview`'s."""

import re
import sqlite3
import time

import pytest
from PIL import Image, ImageChops

from harness import WHEEL_DOWN, Display

SCREEN = "Live preview"
SURROUND = (0x1F, 0x1F, 0x24)
TIMING_COLOURS = {(0, 0x66, 0), (0x66, 0, 0), (0x66, 0x66, 0), (0, 0x66, 0x66), (0, 0, 0x66)}


def alter(project, script):
    database = sqlite3.connect(project)
    database.executescript(script)
    database.close()


@pytest.fixture
def still_project(new_project):
    """Nothing moves in it, so every frame is alike."""
    alter(new_project, """
        DELETE FROM tile_animation; DELETE FROM sprite_cycles;
        UPDATE object_type SET motion = 'still' WHERE motion != 'hero';
    """)
    return new_project


def crowd(project, count):
    """Replaces the level's objects with balls in the first view. The first is at 160,200."""
    alter(project, f"""
        DELETE FROM placement_settings; DELETE FROM placement_path; DELETE FROM placement;
        WITH RECURSIVE n (i) AS (SELECT 0 UNION SELECT i + 1 FROM n WHERE i + 1 < {count})
        INSERT INTO placement (id, position, level, name, type, x, y, width, height, mirrored, priority, path_closed)
        SELECT i + 1, i, 1, '', 3, 160 - i % 120, 200 - i % 90, 0, 0, 0, -1, 0 FROM n;
    """)


def view_of(editor):
    return editor.wait_for(lambda: editor.state.view[2] and editor.state.view, "the preview to start")


def shot_of(firkin, replay):
    (firkin.folder / "shot.replay").write_text(f"{replay}\nshot shot\n")
    firkin("preview", "new.firkin", "--replay", "shot.replay", "-o", ".")
    return Image.open(firkin.folder / "shot.png").convert("RGB")


def display_of(editor, size=(320, 256), zoom=1):
    picture = editor.picture_of(SCREEN)
    width, height = size[0] * zoom, size[1] * zoom
    left, top = (picture.width - width) // 2, (picture.height - height) // 2
    return picture.crop((left, top, left + width, top + height))


def wait_for_shot(editor, shot, zoom=1, rows=None):
    expected = shot.resize((shot.width * zoom, shot.height * zoom), Image.NEAREST)
    part = 0, 0, expected.width, rows or expected.height
    editor.wait_for(lambda: not ImageChops.difference(display_of(editor, shot.size, zoom), expected)
                    .crop(part).getbbox(), "the picture that `firkin preview` makes")


def wait_for_saved_level(editor, firkin, switches="", zoom=1):
    editor.key("ctrl+s")
    editor.wait_for_jobs()
    shot = shot_of(firkin, "{}\ncamera {} {}".format(switches, *view_of(editor)[:2]))
    wait_for_shot(editor, shot, zoom)
    return shot


def test_it_follows_edits_wireframe_and_the_target(start_editor, still_project, firkin):
    editor = start_editor(still_project)
    before = wait_for_saved_level(editor, firkin)

    editor.click(editor.cell(6, 16), button=3)
    editor.drag(editor.cell(6, 12), editor.cell(9, 12), release=False)
    editor.wait_for(lambda: display_of(editor).tobytes() != before.tobytes(), "the stroke to show before it ends")
    editor.do("mouseup", 1)
    assert wait_for_saved_level(editor, firkin).tobytes() != before.tobytes()

    editor.key("F7", "ctrl+z")
    wait_for_shot(editor, before)
    editor.key("F7", "v")
    wait_for_saved_level(editor, firkin, "wireframe on")
    editor.key("v")

    editor.choose("Target", re.compile(r"ST$"))
    editor.wait_for(lambda: view_of(editor)[2:] == [256, 160], "the ST's window")
    wait_for_saved_level(editor, firkin)
    editor.find(re.compile(r"Estimate: \d+ of 626 lines"))


def test_the_mouse_and_keys_scroll_it(start_editor, still_project, firkin):
    editor = start_editor(still_project)
    assert view_of(editor) == [0, 64, 320, 256]
    screen = editor.find(SCREEN)

    def wait_for_camera(x, y):
        editor.wait_for(lambda: view_of(editor)[:2] == [x, y], f"the camera at {x},{y}")

    editor.drag(screen.at(200, 100), screen.at(163, 150))
    wait_for_camera(37, 14)
    editor.choose("Scrolling speed", "Speed ×4")
    editor.drag(screen.at(200, 100), screen.at(170, 101))
    wait_for_camera(157, 10)
    wait_for_saved_level(editor, firkin)

    editor.click(screen, button=WHEEL_DOWN)
    wait_for_camera(157, 64)
    with editor.holding("Right"):
        wait_for_camera(64 * 16 - 320, 64)

    editor.move(editor.pixel(200, 140))
    editor.key("c")
    editor.wait_for(lambda: abs(view_of(editor)[0] - 40) <= 1, "the camera to follow the canvas")


def test_its_own_window_enlarges_it_crisply(start_editor, still_project, firkin):
    with Display(1500, 1000) as display:
        editor = start_editor(still_project, display=display)
        editor.menu("Preview", "In a Window of Its Own")
        editor.wait_for_dialog()
        shot = shot_of(firkin, "camera 0 64")
        wait_for_shot(editor, shot, zoom=2)
        editor.do("getactivewindow", "windowmove", 0, 0, "windowsize", 1400, 900)
        wait_for_shot(editor, shot, zoom=3)
        editor.quit()


def test_a_play_test_starts_at_the_pointer_and_its_replay_plays_alike(editor, firkin):
    view_of(editor)
    editor.move(editor.pixel(150, 200))
    editor.key("F5")
    editor.find_text("Up jumps")
    with editor.holding("Right"):
        editor.key("Up", "space")
        editor.wait_for(lambda: view_of(editor)[0] > 30, "the camera to follow the hero")
    editor.key("F7", "shift+F7")
    time_stands_still = display_of(editor, zoom=2).resize((320, 256), Image.NEAREST)
    editor.click("Save Play-test as Replay")
    editor.choose_file(editor.folder / "run.replay")
    editor.find_text("Saved run.replay")

    replay = (editor.folder / "run.replay").read_text()
    assert "start 150 200" in replay
    assert all(re.search(f"joy .*{held}", replay) for held in ("right", "up", "fire"))
    above_the_hint = 0, 0, 320, 200
    assert shot_of(firkin, replay).crop(above_the_hint).tobytes() == time_stands_still.crop(above_the_hint).tobytes()


def test_t_shows_timing_and_escape_stops_a_play_test(start_editor, still_project):
    crowd(still_project, 30)  # or the work would be over before the display begins
    editor = start_editor(still_project)
    view_of(editor)
    editor.key("F5")
    assert editor.find("Play-test", "GtkToggleButton").checked
    editor.key("Escape")
    editor.wait_for(lambda: not editor.find("Play-test").checked and not editor.find_all(re.compile("Up jumps")))
    editor.click(SCREEN)

    editor.key("t")
    assert editor.find("Show Timing").checked and editor.state.tool == "stamp"
    editor.wait_for(lambda: TIMING_COLOURS & set(display_of(editor).getdata()), "the phases' colours")


def test_a_play_test_takes_the_canvas_s_space_or_the_screen_and_goes_to_the_next_level(start_editor, still_project):
    alter(still_project, """
        CREATE TEMP TABLE copy AS SELECT * FROM level; UPDATE copy SET id = 2, position = 1, name = 'Second';
        INSERT INTO level SELECT * FROM copy;
    """)
    editor = start_editor(still_project)
    view_of(editor)
    canvas, docked = editor.state.canvas, editor.find(SCREEN).box

    def has_scale(zoom):
        picture = editor.picture_of(SCREEN)
        bounds = ImageChops.difference(picture, Image.new("RGB", picture.size, SURROUND)).crop(
            (0, 0, picture.width, picture.height // 2)).getbbox()
        return bounds and bounds[2] - bounds[0] == 320 * zoom

    editor.key("F5")
    left, top, width, height = editor.find(SCREEN).box
    assert left <= canvas[0] and top <= canvas[1] and width >= canvas[2] and height >= canvas[3]
    editor.wait_for(lambda: has_scale(2), "twice the size")
    editor.screenshot("play-test.png")

    editor.key("F11")
    editor.wait_for(lambda: editor.find(SCREEN).box == [0, 0, 1366, 768] and has_scale(3), "the full screen")
    editor.wait_for_dialog()
    editor.key("n")
    assert editor.state.level == 2 and editor.find("Play-test", "GtkToggleButton").checked
    editor.key("F11")
    editor.wait_for_no_dialog()
    editor.key("n")
    assert editor.state.level == 1 and editor.find(SCREEN).box == [left, top, width, height]

    editor.key("F11")
    editor.wait_for_dialog()
    editor.key("Escape")
    editor.wait_for_no_dialog()
    assert editor.state.canvas == canvas and editor.find(SCREEN).box == docked


def tick_of(editor):
    return int(re.match(r"Tick (\d+)", editor.find(re.compile("^Tick")).name)[1])


def assert_runs_no_faster_than(editor, rate):
    start, first = time.monotonic(), tick_of(editor)
    editor.wait_for(lambda: tick_of(editor) > first + rate, "a second's frames")
    # A slow machine may lag, and then make up as many as five frames at once.
    assert tick_of(editor) - first <= rate * (time.monotonic() - start) + 6


def test_the_inspector_shows_the_barrel_frame_by_frame(start_editor, still_project):
    crowd(still_project, 1)
    editor = start_editor(still_project)
    view_of(editor)
    editor.key("F12")
    editor.wait_for_dialog()
    for title in "Pristine buffer 1", "Copper list", re.compile(r"Display buffer \d \(shown\)"), re.compile("BPL1PT"):
        editor.find(title)
    assert_runs_no_faster_than(editor, 50)
    editor.click("Slow Motion")
    assert_runs_no_faster_than(editor, 5)

    editor.click("Step One Frame")
    tick, shown = tick_of(editor), editor.find(re.compile("shown")).name
    editor.click("Step One Frame")
    assert tick_of(editor) == tick + 1 and editor.find(re.compile("shown")).name != shown
    split, slide, restored = (0xFF, 0x4D, 0x4D), (0xFF, 0xE1, 0x4D), (0x6D, 0xFF, 0x6D)
    buffers = editor.find(type="GtkFlowBox")
    editor.wait_for(lambda: {split, slide, restored} <= set(editor.picture_of(buffers).getdata()), "the marks")
    editor.screenshot("inspector.png")

    editor.key("F12")
    editor.wait_for_no_dialog()
    assert not editor.find_all("Copper list") and editor.find(SCREEN, within="FkWindow")


def count_differences(a, b):
    return sum(pixel != (0, 0, 0) for pixel in ImageChops.difference(a, b).getdata())


def test_the_inspectors_switches_change_what_the_engine_does(start_editor, still_project, firkin):
    crowd(still_project, 1)
    editor = start_editor(still_project)
    plain = wait_for_saved_level(editor, firkin)
    editor.key("o")
    editor.click(editor.pixel(168, 208))
    editor.key("F12")
    editor.wait_for_dialog()

    editor.choose("Force a plotter", "White flash")
    editor.wait_for(lambda: display_of(editor).getpixel((168, 208 - 64)) == (255, 255, 255), "a white object")
    editor.choose("Force a plotter", "Its own")
    wait_for_shot(editor, plain)

    editor.click("Wireframe only where redrawn")
    editor.wait_for(lambda: editor.find("Wireframe only where redrawn").checked, "the switch")
    editor.key("v")
    editor.wait_for(lambda: 0 < count_differences(display_of(editor), plain) < 2000, "wireframe behind the object")
    editor.key("v")
    editor.click("Wireframe only where redrawn")
    wait_for_shot(editor, plain)

    editor.click("Restoration off")
    editor.key("F5")
    with editor.holding("Left"):
        path = 32, 170, 96, 192
        editor.wait_for(lambda: count_differences(display_of(editor).crop(path), plain.crop(path)) > 2 * 16 * 16,
                        "a trail twice the hero's size")


def test_running_out_of_slots_is_reported(start_editor, still_project):
    crowd(still_project, 600)
    start_editor(still_project).find_text("Too many objects here")


def test_a_level_that_cannot_be_packed_says_why_until_it_is_mended(start_editor, project_from_text):
    def tile(id, pixels, ticks):
        steps = f"animation tile={id} ticks={ticks}\nanimation tile={3 - id} ticks={ticks}\n"
        return f"tile {id}\npicture 16x16\n" + f"{pixels * 8}\n" * 16 + steps

    editor = start_editor(project_from_text(
        "firkin 1\npalette 1 colours=[#000000 #ffffff #ff0000]\n" + tile(1, "1.", 32749) + tile(2, ".2", 32719)
        + "level width=1 height=1 palette=1\nlayer\ngrid\n0: 1\nlayer\ngrid\n0: 2\n"))
    editor.find(re.compile("animations stacked at cell 0,0"), within="FkPreviewPane")
    assert editor.state.view[2] == 0

    editor.key("e")
    editor.click(editor.cell(0, 0))
    view_of(editor)
    assert not editor.find_all(re.compile("animations stacked"), within="FkPreviewPane")


def test_an_edit_does_not_show_as_an_overrun_running_or_paused(editor):
    def lines():
        return int(editor.find(re.compile("^Estimate: ")).text.split()[1])

    editor.wait_for(lambda: lines() < 313, "the meter to settle")
    editor.key("e")
    for x in range(4, 10):
        if x == 7:
            editor.key("F7")
        editor.click(editor.cell(x, 17))
        assert max(lines(), lines()) < 313
