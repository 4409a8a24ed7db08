"""The Effects page, the gradient strip, and the effects' controls in other panes."""

import contextlib
import re
import sqlite3
import subprocess

from PIL import Image

from art_pane import close_dialog, open_dialog, open_page, swatch_point

STRIP = "Gradient strip"
BAR, HANDLE = 10, 40  # how far across the strip they are


def level(editor):
    return editor.records("level")[0]


def stops(editor, gradient=0):
    found = level(editor).gradients[gradient]
    return sorted(zip(found["lines"], found["colours"], strict=True))


def lines(editor):
    return [line for line, colour in stops(editor)]


def beside(editor, line, across=HANDLE):
    """A point of the strip, level with a line of the display."""
    screen = editor.find("Live preview")
    return editor.find(STRIP).at(across, 0)[0], screen.at(0, (screen.box[3] - 256) // 2 + line)[1]


def wait_for_sky_to_match_strip(editor, first_line=0):
    """Down a column of the starter's view that has only the backdrop."""
    sky_x = editor.find(STRIP).at(-320 + 36, 0)[0]
    bar_x, top = beside(editor, first_line, BAR)

    def matches():
        picture = editor.screenshot()
        sky, bar = ([picture.getpixel((x, top + line)) for line in range(40, 150)] for x in (sky_x, bar_x))
        return sky == bar and len(set(sky)) > 1

    editor.wait_for(matches, "the preview's sky to be as the strip shows it")


def test_gradients_are_edited_beside_the_preview(editor):
    open_page(editor, "Effects")
    editor.screenshot("effects-empty.png")
    editor.click("Add Gradient")
    editor.fill("Colour value", "$F00")
    editor.choose("Stop", "2/2")
    editor.fill("Colour value", "$00F")
    editor.fill("Line", 200)
    assert stops(editor) == [(0, 0xFF0000), (200, 0x0000FF)]
    editor.find("Copper: 1 of 9 moves on a line")

    open_page(editor, "Tiles")
    editor.drag(beside(editor, 100), beside(editor, 90), beside(editor, 60))
    assert stops(editor)[1] == (60, 0x800080)
    assert editor.find("Line").text == "60"
    wait_for_sky_to_match_strip(editor)
    editor.screenshot("effects-gradients.png")
    editor.key("Down", "shift+Down", "Insert", "Left", "Left", "Down")
    assert lines(editor) == [1, 69, 134, 200]
    editor.key("Delete")
    editor.click(beside(editor, 136), button=3)
    assert lines(editor) == [69, 200]
    editor.drag(beside(editor, 69), beside(editor, 198))
    editor.click(beside(editor, 215), button=3)  # the lower handle has made way
    assert lines(editor) == [198]
    editor.key(*["ctrl+z"] * 9)
    assert lines(editor) == [0, 200]

    editor.click("Add Stop")
    editor.click("Remove Stop")
    editor.choose("Fixed to", "The map")
    assert lines(editor) == [0, 250]
    camera_y = editor.state.view[1]
    editor.drag(beside(editor, 250 - camera_y), beside(editor, 100))
    assert lines(editor) == [0, camera_y + 100]
    wait_for_sky_to_match_strip(editor)
    editor.click(beside(editor, -5, BAR))
    editor.wait_for(lambda: editor.state.view[1] == 0, "the camera to go to the stop above")

    editor.click("Add Gradient")
    editor.click("Colour")
    editor.click(editor.find_text("Colour 4,"))
    editor.click(editor.find(f"Gradient of colour {level(editor).backdrop}"))
    editor.click("Remove Gradient")
    assert [gradient["entry"] for gradient in level(editor).gradients] == [4]
    editor.choose("Target", "Atari STE")
    editor.find_text("An Atari shows the palette's own colour")
    editor.screenshot("effects-atari.png")


def test_the_other_effects_are_set_saved_and_undone(start_editor, new_project, tmp_path):
    picture = Image.new("RGB", (320, 32), "#224466")
    picture.paste("#ffcc00", (200, 8, 300, 24))
    picture.save(tmp_path / "panel.png")
    (tmp_path / "notes.txt").write_text("not a picture")
    editor = start_editor(new_project)
    editor.click("Duplicate Level")
    editor.key("ctrl+Page_Up")
    original = level(editor)

    open_page(editor, "Effects")
    open_page(editor, "Panel")
    editor.click("Choose Picture…")
    editor.choose_file(tmp_path / "notes.txt")
    editor.find("Could not use the picture as a panel")
    close_dialog(editor)
    editor.click("Choose Picture…")
    editor.choose_file(tmp_path / "panel.png")
    editor.find("320 × 32 pixels, 2 colours")
    editor.choose("Side", "Above")
    editor.click("Score")
    thumbnail = editor.find("The panel's picture")
    editor.drag(thumbnail.at(20, 8), thumbnail.at(40, 10), thumbnail.at(61, 14))
    editor.key("Right")
    assert editor.find("Score X").text == "56"
    editor.fill("Score Y", 12)
    editor.screenshot("effects-panel.png")
    open_page(editor, "Gradients")
    editor.click("Add Gradient")
    wait_for_sky_to_match_strip(editor, first_line=32 + 3)
    editor.click("Remove Gradient")
    open_page(editor, "Panel")
    editor.click("Use for All Levels")
    assert editor.records("level")[1].panel == level(editor).panel is not None

    open_page(editor, "Water")
    for label, value in {"Depth": 48, "Tint": 60, "Ripple": 5, "Waves": 3, "Speed": 2, "Colour value": "$06A"}.items():
        editor.fill(label, value)
    editor.screenshot("effects-water.png")
    editor.choose("Fixed to", "The view")

    open_page(editor, "Sprites")
    editor.fill("Stars", 40)
    editor.choose("The score is", "Made of sprites")
    editor.find("The panel carries the score instead.")
    editor.choose("Width of view", re.compile("^304"))
    editor.screenshot("effects-sprites.png")
    open_page(editor, "Panel")
    editor.click("Remove Panel")
    editor.click("Half-brite")

    expected = dict(panel_above=True, score_line=True, panel_score_x=56, panel_score_y=12, water_depth=48)
    expected |= dict(water_tint_percent=60, water_ripple=5, water_waves=3, water_speed=2, water_tint=0x0066AA)
    expected |= dict(water_on_map=False, stars=40, score_sprites=True, view_width=304, half_brite=True)
    assert vars(level(editor)) == vars(original) | expected

    editor.choose("Layer role", "Parallax")
    editor.fill("Ratio X", 25)
    editor.fill("Ratio Y", 10)
    assert [(layer.role, layer.ratio_x, layer.ratio_y) for layer in editor.records("layer")] == [("parallax", 25, 10)]
    open_page(editor, "Palette")
    editor.click(swatch_point(editor.find("Colours"), 9))
    editor.find("Colour 9 (back playfield)")
    editor.screenshot("effects-parallax.png")

    open_dialog(editor, "Objects", "Edit Object Type…")
    editor.find("Priority", "GtkSpinButton")
    editor.click("Prefers hardware sprites")
    editor.wait_for(lambda: not editor.find_all("Priority"), "the priority to go, since sprites are in front")
    editor.screenshot("effects-type.png")
    close_dialog(editor)

    edited = level(editor), editor.records("layer"), editor.records("object_type")
    editor.click(editor.cell(5, 12), button=3)
    editor.key(*["ctrl+z"] * 25)
    assert (level(editor), editor.state.undo) == (original, "Duplicate Level")
    editor.key(*["ctrl+y"] * 25, "ctrl+s")
    editor.wait_for_jobs()
    editor.menu("File", "Revert")
    editor.wait_for(lambda: editor.state.undo is None, "the project to be read again")
    assert (level(editor), editor.records("layer"), editor.records("object_type")) == edited


def test_the_sprites_page_names_the_types_that_would_gain(start_editor, build_dir, tmp_path):
    subprocess.run([build_dir / "tests/engine/scene-tool", "effects", "amiga", tmp_path / "scene.firkin"], check=True)
    with contextlib.closing(sqlite3.connect(tmp_path / "scene.firkin")) as database:
        database.executescript("UPDATE object_type SET prefers_hardware = (id = 6), name = 'kind' || id")
    editor = start_editor("scene.firkin")
    editor.open_level("sprites-at-four-planes")
    open_page(editor, "Effects")
    open_page(editor, "Sprites")
    editor.find(re.compile("These types would be drawn quicker if they preferred hardware sprites: kind5, kind7[.]"))
    editor.screenshot("effects-gains.png")


def test_the_inspector_shows_sprite_channels_and_the_back_playfield(start_editor, build_dir, tmp_path):
    subprocess.run([build_dir / "tests/engine/scene-tool", "effects", "amiga", tmp_path / "scene.firkin"], check=True)
    editor = start_editor("scene.firkin")
    editor.key("F7")
    editor.open_level("together")
    editor.key("F12")
    editor.wait_for_dialog()
    editor.find(re.compile(r"(?s)0\+1 .* at .*2\+3 .* at .*4 +the stars\nblitter .* at "))
    second_pair = 0x5C, 0xE1, 0xFF
    editor.wait_for(lambda: second_pair in editor.picture_of("Live preview").getdata(), "the objects' tags")
    editor.screenshot("effects-inspector.png")
    editor.key("ctrl+Page_Down")
    editor.find("Back playfield")
