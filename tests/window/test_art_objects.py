"""The Objects and Palette pages, the sprite cutter, the type editor and objects' properties."""

from PIL import Image, ImageDraw

from art_pane import close_dialog, open_dialog, open_page, swatch_point, tile_point
from harness import RIGHT, WHEEL_UP

WALKER = 2


def by_place(widgets):
    return sorted(widgets, key=lambda widget: widget.box[1])


def test_a_sheet_is_cut_three_ways_and_becomes_a_type(start_editor, firkin, new_project, tmp_path):
    sheet = Image.new("RGB", (64, 32), "#aa2222")
    for cell in range(8):
        left, top = cell % 4 * 16, cell // 4 * 16
        ImageDraw.Draw(sheet).rectangle((left + 2, top + 2 + cell, left + 13, top + 13), "#ffffff")
    sheet.save(tmp_path / "bat.png")
    firkin("import", "bat.png", "--into", new_project, "--as", "sprites")
    editor = start_editor(new_project)

    def bat():
        return editor.records("sprite")[-1]

    open_dialog(editor, "Objects", "Sprite Cutter…")
    editor.choose(editor.find("Sprite", type="GtkDropDown"), bat().name)
    editor.find_text("8 frames from 64×32 pixels")
    frames = editor.find("Frames")
    editor.drag(frames.at(20, 20), frames.at(20 + 2 * 52, 20))
    editor.drag(frames.at(20 + 5 * 52, 20), frames.at(20 + 4 * 52, 20))
    assert bat().cycles[-1]["frames"][-5:] == [0, 1, 2, 5, 4]
    editor.click("Eight directions")
    editor.find_text("cannot be shared among eight directions")
    editor.fill("Cycle frames", "7-0")
    editor.click("Eight directions")
    assert (bat().cycles[0]["frames"], bat().cycles[0]["eight_ways"]) == ([7, 6, 5, 4, 3, 2, 1, 0], True)
    editor.screenshot("cutter.png")

    # The frames' numbers leave every pixel of the art as it is.
    shown = editor.picture_of("Sprite sheet")
    art = [(x, y) for x in range(64) for y in range(32) if sheet.getpixel((x, y)) == (255, 255, 255)]
    assert all(shown.crop((6 * x, 6 * y, 6 * x + 6, 6 * y + 6)).getcolors() == [(36, (255,) * 3)] for x, y in art)
    assert len(shown.crop((6 * 48 + 1, 6 * 16 + 1, 6 * 48 + 9, 6 * 16 + 9)).getcolors()) > 4

    editor.choose("Cut by", "Islands")
    assert (bat().width, bat().height, len(bat().frames)) == (12, 12, 8)
    editor.fill("Offset downwards", 3)
    assert [frame["y"] for frame in bat().frames] == list(range(3, 11))

    view = editor.find("Sprite sheet")

    def pixel(x, y):
        return view.at(6 * x + 3, 6 * y + 3)

    editor.choose("Cut by", "Rectangles")
    assert len(bat().cut_areas) == len(bat().cycles[0]["frames"]) == 8
    editor.click("Remove All Areas")
    editor.drag(pixel(0, 0), pixel(19, 15))
    editor.drag(pixel(32, 16), pixel(39, 23))
    editor.drag(pixel(39, 23), pixel(47, 31))
    editor.drag(pixel(5, 5), pixel(7, 6))
    assert [tuple(area.values()) for area in bat().cut_areas] == [(2, 1, 20, 16), (32, 16, 16, 16)]
    editor.click(pixel(5, 5), button=RIGHT)
    editor.click("Pick the Transparent Colour from the Sheet")
    editor.click(pixel(8, 8))
    assert (len(bat().frames), bat().cut_transparent) == (1, 15)

    editor.fill(editor.find("Transparent", type="GtkSpinButton"), -1)
    assert (editor.find("Transparent", type="GtkSpinButton").text, bat().cut_transparent) == ("None", -1)

    editor.click("Make an Object Type…")
    editor.find("Add Parameter")
    assert editor.record("object_type", editor.state.object_type).sprite == bat().id

    editor.click("Combat")
    editor.fill("Hit points", 3)
    editor.choose("Fires", "ball")
    editor.choose("Aim", "Down")
    made = editor.record("object_type", editor.state.object_type)
    assert (made.hit_points, editor.record("object_type", made.shot).name, made.aim) == (3, "ball", "down")
    close_dialog(editor)

    editor.key("ctrl+k")
    editor.wait_for_dialog()
    close_dialog(editor, "Find Uses of the Sprite")
    editor.find(f"{bat().name}: use 1 of 2")
    editor.click("Next Use")
    editor.find(f'Object type "{made.name}"')
    assert editor.state.object_type == made.id


def test_a_types_parameters_reach_many_objects(editor):
    def settings():
        placed = editor.records("placement")[-2:]
        return [{setting["name"]: setting["value"] for setting in each.settings} for each in placed]

    open_page(editor, "Objects")
    thumbnails = [editor.picture_of(f"Plotter: {name}").tobytes() for name in ("White flash", "Ice", "Shadow")]
    assert len(set(thumbnails)) == 3
    editor.click(editor.find("walker", within="Object types"))
    assert (editor.state.object_type, editor.state.tool) == (WALKER, "place")
    editor.click("Plotter: Ice")
    assert editor.record("object_type", WALKER).plotter == "ice"
    editor.click(editor.cell(8, 12))
    editor.click(editor.cell(12, 12))

    editor.click("Edit Object Type")
    editor.wait_for_dialog()
    editor.fill("Speed (1/16 pixel a tick)", 999)
    editor.find_text("from 0 to 128")
    editor.fill("Speed (1/16 pixel a tick)", 20)
    for name, kind in ("mood", "Choice"), ("friend", "Link"), ("home", "Point"), ("boss", "Boolean"):
        editor.click("Add Parameter")
        editor.fill(by_place(editor.find_all("Parameter name"))[-1], name)
        editor.choose(by_place(editor.find_all("Kind", type="GtkDropDown"))[-1], kind)
    editor.fill("Choices, with commas between", "calm, angry")
    close_dialog(editor)

    editor.move(editor.cell(3, 12))
    editor.key("o", "Escape")
    first, second = editor.records("placement")[-2:]
    editor.click(editor.pixel(first.x + 8, first.y + 8))
    with editor.holding("shift"):
        editor.click(editor.pixel(second.x + 8, second.y + 8))
    assert editor.find("X", type="GtkSpinButton").text == "mixed"
    assert editor.find("speed", type="FkTextEntry").text == "20"
    editor.fill("Y", 100)
    editor.choose("mood", "angry")
    editor.choose("friend", f"walker at {second.x}, 100")
    editor.fill("home", "3, 4")
    editor.click("boss")
    assert settings() == [{"mood": 1, "friend": second.id, "home": 3, "boss": 1}] * 2
    editor.click("Reset boss")

    editor.click("Edit Object Type")
    editor.wait_for_dialog()
    editor.fill("Choices, with commas between", "angry, sleepy, calm")
    editor.fill(by_place(editor.find_all("Parameter name"))[0], "temper")
    editor.click(by_place(editor.find_all("Remove Parameter"))[2])
    close_dialog(editor)
    assert settings() == [{"temper": 0, "friend": second.id}] * 2

    walkers = [placed.id for placed in editor.records("placement") if placed.type == WALKER]
    editor.click("Find Uses of the Type")
    for number, walker in enumerate(walkers, 1):
        editor.find(f"walker: use {number} of {len(walkers)}")
        assert (editor.state.selected_objects, editor.state.tool) == ([walker], "objects")
        editor.key("F3")

    editor.click("Delete Object Type")
    editor.wait_for_dialog()
    close_dialog(editor, "Delete")
    assert all(placed.type != WALKER for placed in editor.records("placement"))


def test_texts_fractions_tiles_levels_and_far_links_are_edited(start_editor, project_from_text, firkin, new_project):
    text = firkin("dump", new_project, "-o", "-").stdout
    editor = start_editor(
        project_from_text(
            text + 'level 2 name="Cellar" width=20 height=16 palette=1\nlayer\n'
            f'placement 900 name="Stairs" type={WALKER} x=32 y=48\n'
        )
    )
    open_page(editor, "Objects")
    editor.click(editor.find("walker", within="Object types"))
    editor.click(editor.cell(8, 12))
    editor.click("Edit Object Type")
    editor.wait_for_dialog()
    kinds = {"sign": "Text", "weight": "Fraction", "drops": "Tile", "home": "Level", "exit": "Link to Any Level"}
    for name, kind in kinds.items():
        editor.click("Add Parameter")
        editor.fill(by_place(editor.find_all("Parameter name"))[-1], name)
        editor.choose(by_place(editor.find_all("Kind", type="GtkDropDown"))[-1], kind)
    editor.fill(by_place(editor.find_all("Default value", type="FkTextEntry"))[0], "Keep out")
    editor.click(editor.find("Default value", type="GtkButton"))
    editor.click(tile_point(editor.find("Tiles to choose from"), 3), repeat=2)
    editor.find("Tile 3")
    editor.wait_for(lambda: editor.wait_for_dialog().text == "Object Type", "the type editor to come back")
    close_dialog(editor)
    defaults = {each["name"]: each for each in editor.record("object_type", WALKER).parameters}
    assert (defaults["sign"]["text"], defaults["drops"]["value"]) == ("Keep out", 3)

    editor.move(editor.cell(3, 12))
    editor.key("o", "Escape")
    placed = editor.records("placement")[-1]
    editor.click(editor.pixel(placed.x + 8, placed.y + 8))
    editor.fill("sign", "Come in")
    editor.fill("weight", "heavy")
    editor.find_text("takes a number from -128")
    editor.fill("weight", "1.5")
    editor.choose("home", "Cellar")
    editor.choose("exit", "Cellar, Stairs at 32, 48")
    settings = {each["name"]: each["text"] or each["value"] for each in editor.records("placement")[-1].settings}
    assert settings == {"sign": "Come in", "weight": 384, "home": 2, "exit": 900}


def test_colours_are_mixed_reordered_and_cycled(editor):
    def palette():
        return editor.records("palette")[-1]

    open_page(editor, "Palette")
    swatches = editor.find("Colours")
    editor.click(swatch_point(swatches, 13))
    red = editor.find("Red", type="GtkScale")
    before = palette().colours
    editor.drag(red.at(60, red.box[3] / 2), red.at(100, red.box[3] / 2), red.at(red.box[2], red.box[3] / 2))
    assert palette().colours[13] == before[13] | 0xFF0000
    sky = editor.cell(8, 12)
    editor.wait_for(lambda: editor.screenshot().getpixel(sky) == (0xFF, 0x66, 0xCC), "the sky to change")
    editor.key("ctrl+z")
    editor.click(red, WHEEL_UP)
    assert palette().colours == before
    assert editor.find("Colour value").text == "$46C"

    editor.fill("Colour value", "#F0F0F0")
    editor.find_text("Colour 13 looks the same as 15")
    editor.drag(swatch_point(swatches, 13), swatch_point(swatches, 5), swatch_point(swatches, 1))
    assert (palette().colours[:3], editor.records("level")[0].backdrop) == ([before[0], 0xF0F0F0, before[1]], 1)

    editor.click("Copy the Palette for This Level")
    assert editor.records("level")[0].palette == palette().id == 2
    editor.click(swatch_point(swatches, 4))
    with editor.holding("shift"):
        editor.click(swatch_point(swatches, 6))
    editor.click("Cycle")
    editor.click("Cycle Backwards")
    assert palette().cycles == [{"first": 4, "last": 6, "ticks": 4, "reversed": True}]
    editor.screenshot("palette.png")
    editor.drag(swatch_point(swatches, 9), swatch_point(swatches, 5))
    editor.find_text("That would break up cycling range 4–6")

    editor.click("Add Colour")
    assert len(palette().colours) == 17
    editor.click("Remove Colour")
    assert len(palette().colours) == 16
    editor.click("Rename Palette")
    editor.fill("Palette name", "Dusk")
    assert palette().name == "Dusk"

    # The project may close in the middle of a drag.
    editor.drag(swatch_point(swatches, 9), swatch_point(swatches, 10), release=False)
    editor.key("ctrl+s")
    editor.wait_for_jobs()
    editor.key("ctrl+w")
    editor.do("mouseup", 1)
    assert not editor.state.has_project


def test_half_brite_marks_only_the_entries_that_are_halves(start_editor, project_from_text):
    colours = " ".join(["#88cc44"] * 32 + ["#446622", "#446633"])
    level = "level width=1 height=1 palette=1 half_brite=true\nlayer\n"
    editor = start_editor(project_from_text(f"firkin 1\npalette 1 colours=[{colours}]\n{level}"))
    open_page(editor, "Palette")
    swatches = editor.find("Colours")
    for index, caption in (32, "Colour 32 (half of 0)"), (33, "Colour 33 (not half of 1)"):
        editor.click(swatch_point(swatches, index))
        editor.find(caption)
    editor.click(swatch_point(swatches, 0))
    picture, violet = editor.picture_of(swatches), (0xDC, 0x8A, 0xDD)
    assert [picture.getpixel((x, 41)) == violet for x in (10, 30)] == [True, False]
