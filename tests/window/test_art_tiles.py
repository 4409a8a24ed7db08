"""The Tiles, Surfaces and Animation pages, and their dialogs."""

from art_pane import close_dialog, open_dialog, open_page, swatch_point, tile_point
from harness import RIGHT, WHEEL_DOWN, WHEEL_UP


def test_the_palette_takes_blocks_and_names_and_reorders_tiles(editor):
    palette = editor.find("Tile palette")
    editor.drag(tile_point(palette, 2), tile_point(palette, 11))
    assert editor.state.stamp == [[2, 3], [10, 11]]
    with editor.holding("ctrl"):
        editor.click(tile_point(palette, 6))
    assert editor.state.selected_tiles == [2, 3, 10, 11, 6]

    # A name that is typed but not entered still goes to the tile it was typed for.
    editor.click(tile_point(palette, 4))
    assert editor.state.selected_tiles == [4]
    editor.fill("Tile name", "2nd door", then=None)
    editor.click(tile_point(palette, 5))
    assert [editor.record("tile", tile).name for tile in (4, 5)] == ["2nd door", ""]
    editor.key("Down")
    assert editor.state.stamp == [[13]]

    editor.click("Reorder Tiles")
    editor.drag(tile_point(palette, 1), tile_point(palette, 2), tile_point(palette, 4, x=0.1))
    assert [tile.id for tile in editor.records("tile")[:4]] == [2, 3, 1, 4]
    editor.key("ctrl+z")
    assert [tile.id for tile in editor.records("tile")[:4]] == [1, 2, 3, 4]


def test_typed_text_counts_before_a_command_or_a_button_acts(editor):
    editor.click(tile_point(editor.find("Tile palette"), 4))
    editor.fill("Tile name", "door", then=None)
    editor.click("New Tile")
    assert (editor.record("tile", 4).name, editor.find("Tile name").text) == ("door", "")

    # Ctrl+Z takes back a name, whether it was entered or only typed.
    for then in "Return", None:
        editor.fill("Tile name", "gate", then=then)
        editor.key("ctrl+z")
        assert (editor.records("tile")[-1].name, editor.find("Tile name").text) == ("", "")
        assert editor.state.redo == "Rename"

    open_dialog(editor, "Tiles", "Terrain Sets…")
    editor.fill(editor.find("Name", type="FkTextEntry"), "Rocks", then=None)
    editor.click("New Terrain Set")
    assert editor.records("terrain")[0].name == "Rocks"


def test_tiles_are_found_replaced_and_deleted(editor):
    def count(tile):
        return sum(row.count(tile) for row in editor.cells())

    palette = editor.find("Tile palette")
    wall = editor.cells()[0][0]
    walls, twos, threes = count(wall), count(2), count(3)
    assert editor.state.scroll[1] > 16 * editor.state.zoom
    editor.click(tile_point(palette, wall), button=RIGHT)
    editor.click(editor.find("Find Uses", within="GtkPopoverMenu"))
    editor.find(f"Tile {wall}, Wall: use 1 of {walls}")
    editor.move(editor.cell(0, 0))
    editor.find("cell 0,0")

    # The steps go round, and an edit between them is counted.
    last = max((y, x) for y, row in enumerate(editor.cells()) for x, tile in enumerate(row) if tile == wall)[::-1]
    editor.key("shift+F3")
    editor.find_text("cell {},{}".format(*last))
    editor.key("e")
    editor.click(editor.cell(*last))
    editor.find(f"Tile {wall}, Wall: {walls - 1} uses")
    editor.key("ctrl+z")
    editor.click("Next Use")
    editor.click("Next Use")
    editor.find(f"Tile {wall}, Wall: use 2 of {walls}")
    editor.click("List the Places")
    editor.click(editor.find_text(f": {walls} cells"))
    editor.find(f"Tile {wall}, Wall: use 1 of {walls}")
    editor.click("Stop Finding")
    assert not editor.find_all("Next Use")

    open_dialog(editor, "Tiles", "Replace Everywhere…")
    editor.click(tile_point(editor.find("Tiles to choose from"), 2))
    close_dialog(editor, "Replace")
    assert (count(wall), count(2)) == (0, walls + twos)

    editor.click(tile_point(palette, 2))
    editor.click("Delete Tiles")
    editor.wait_for_dialog()
    editor.find_text(f"used {walls + twos} times")
    editor.click(tile_point(editor.find("Tiles to choose from"), 3), repeat=2)
    editor.wait_for_no_dialog()
    assert count(3) == walls + twos + threes
    assert 2 not in [tile.id for tile in editor.records("tile")]

    tiles = len(editor.records("tile"))
    editor.click(tile_point(palette, 3))
    editor.click("Duplicate Tiles")
    assert len(editor.records("tile")) == tiles + 1
    editor.menu("Tiles", "Merge Duplicates")
    editor.find_text("Merged 1 duplicate tile.")
    editor.menu("Tiles", "Remove Unused")
    kept = [tile.id for tile in editor.records("tile")]
    assert 3 in kept and 16 not in kept


def test_the_palette_shows_the_levels_own_sheet_first_and_can_hide_the_rest(start_editor, example_project):
    editor = start_editor(example_project)
    sheets = {tile.id: tile.sheet for tile in editor.records("tile")}

    def sheets_in_view():
        """Of the tiles that a drag down the palette's left edge starts on."""
        palette = editor.find("Tile palette")
        editor.drag(palette.at(4, 24), palette.at(200, 120))
        return {sheets[tile] for tile in editor.state.selected_tiles}

    def painted_sheets():
        return {sheets[cell & 0xFFFF] for row in editor.cells() for cell in row if cell}

    first = sheets_in_view()
    editor.open_level("Jungle")
    editor.click(editor.find("Tile palette"), WHEEL_UP, repeat=30)
    assert first != sheets_in_view() <= painted_sheets()

    def last_in_view():
        palette = editor.find("Tile palette")
        editor.click(palette, WHEEL_DOWN, repeat=40)
        editor.drag(palette.at(4, palette.box[3] - 40), palette.at(200, palette.box[3] - 4))
        return {sheets[tile] for tile in editor.state.selected_tiles}

    editor.click("Hide Other Sheets")
    assert last_in_view() <= painted_sheets()
    editor.click("Hide Other Sheets")
    assert not last_in_view() <= painted_sheets()


def test_a_drag_past_the_palettes_edge_scrolls_it_without_a_warning(start_editor, example_project):
    """The scroll bar and the caption change in one frame, in which GTK can lose a request for layout."""
    editor = start_editor(example_project)
    palette = editor.find("Tile palette")
    height = palette.box[3]
    editor.drag(palette.at(20, 140), *(palette.at(40 + i, height + 10 + i % 2 * 7) for i in range(8)))
    assert len(editor.state.stamp) > (height + 17 - 140) // 16 + 2


def test_surfaces_are_set_by_preset_handle_and_word(editor):
    def surfaces():
        return [editor.record("tile", tile).surface for tile in (1, 2)]

    open_page(editor, "Surfaces")
    view = editor.find("Tiles with their surfaces")
    editor.drag(tile_point(view, 1), tile_point(view, 2))
    editor.click("Rising at 45°")
    editor.choose("Material", "ice")
    assert surfaces() == [0x8410, 0x8410]

    area = editor.find("Surface", type="FkPictureArea")

    def handle(x, height):
        return area.at(7 + 7 * x, 7 + 7 * (16 - height))

    editor.drag(handle(0, 0), handle(0, 3), handle(0, 8))
    assert surfaces() == [0x8510, 0x8510]
    editor.key("ctrl+z")
    assert editor.find("Surface word").text == "$8410"

    editor.choose("Shape", "Profile")
    editor.drag(handle(0.5, 12), handle(3.5, 12))
    editor.click("One-way")
    number = surfaces()[0] & 0xFF
    assert surfaces() == [0xA700 | number] * 2
    profile = next(profile for profile in editor.records("profile") if profile.number == number)
    assert profile.heights == [12] * 4 + list(range(5, 17))

    editor.fill("Surface word", "$8011")
    editor.find_text("Keep each within 16")
    editor.fill("Surface word", "8")
    editor.click(handle(16, 8))
    open_dialog(editor, "Tiles", "Name Materials and Flags…")
    editor.fill("Flag 2", "wind", then=None)
    close_dialog(editor)
    editor.click("wind")
    assert surfaces() == [0x0049, 0x0049]

    editor.click("Guess")
    assert surfaces() == [0x000F, 0x000F]


def test_a_slope_among_boxes_does_not_make_their_sides_look_mixed(editor):
    open_page(editor, "Surfaces")
    view = editor.find("Tiles with their surfaces")
    for tile, word in (1, "$000F"), (2, "$8010"):
        editor.click(tile_point(view, tile))
        editor.fill("Surface word", word)
    editor.drag(tile_point(view, 1), tile_point(view, 2))
    editor.find("2 tiles: mixed")
    assert all(editor.find(side, "GtkCheckButton").checked for side in ("Top", "Bottom", "Left", "Right"))


def test_an_animation_is_made_timed_and_played(editor):
    def steps():
        return [(step["tile"], step["ticks"]) for step in editor.record("tile", 1).animation]

    open_page(editor, "Animation")
    view = editor.find("Tiles to animate")
    editor.drag(tile_point(view, 1), tile_point(view, 3))
    editor.click("Animate")
    assert editor.state.stamp == [[1]]
    editor.fill(editor.find("Ticks", type="GtkSpinButton"), 9)
    strip = editor.find("Animation strip")
    editor.drag(strip.at(16, 16), strip.at(52, 16), strip.at(88, 16))
    assert steps() == [(2, 5), (3, 5), (1, 9)]

    editor.click("All")
    editor.click("Remove Step")
    editor.click("Add Animation Steps")
    editor.wait_for_dialog()
    editor.click(tile_point(editor.find("Tiles to choose from"), 7))
    close_dialog(editor, "Add")
    assert steps() == [(2, 9), (3, 9), (7, 9)]

    first = editor.picture_of("Playing animation")
    editor.wait_for(lambda: editor.picture_of("Playing animation") != first, "the next step")
    editor.click("Remove Animation")
    assert steps() == []


def test_pixels_are_touched_up_and_undone_in_the_dialog(editor):
    def row(y):
        return editor.record("tile", 1).picture[y]

    editor.click(tile_point(editor.find("Tile palette"), 1), repeat=2)
    editor.wait_for_dialog()
    area = editor.find("Pixels")
    before = row(0), row(1)

    def pixel(x, y):
        return area.at(22 * x + 11, 22 * y + 11)

    editor.click(swatch_point(editor.find("Ink"), 9, size=16))
    editor.drag(pixel(0, 0), pixel(2, 0), pixel(5, 0))
    assert row(0)[:7] == [9] * 6 + [before[0][6]]
    editor.key("ctrl+z")
    assert row(0) == before[0]

    editor.click("Line")
    editor.drag(pixel(0, 1), pixel(8, 0), pixel(3, 1))
    assert (row(0), row(1)) == (before[0], [9] * 4 + before[1][4:])
    editor.click("Flip Left to Right")
    editor.click(pixel(15, 1), button=RIGHT)
    editor.click("Fill")
    editor.click(pixel(4, 0))
    assert row(0)[1:] == [9] * 15
    close_dialog(editor)


def test_a_terrain_set_is_marked_and_then_paints(editor):
    open_dialog(editor, "Tiles", "Terrain Sets…")
    editor.click("Delete Terrain Set")
    editor.click("New Terrain Set")
    view = editor.find("Tiles to mark")
    editor.click(view, button=WHEEL_UP, repeat=10)

    def marks():
        return {mark["tile"]: mark["points"] for mark in editor.records("terrain")[-1].tiles}

    editor.drag(tile_point(view, 5, 48, x=0.8, y=0.2), tile_point(view, 6, 48, x=0.2, y=0.2))
    assert marks() == {5: [0, 1, 0, 0, 0, 0, 0, 0], 6: [0, 0, 0, 0, 0, 0, 0, 1]}
    editor.click(tile_point(view, 5, 48, x=0.8, y=0.2), button=RIGHT)
    assert list(marks()) == [6]
    editor.key("ctrl+z", "ctrl+z")
    assert marks() == {}

    editor.click("Mark whole patches")
    editor.drag(tile_point(view, 1, 48), tile_point(view, 10, 48))
    close_dialog(editor)
    editor.key("t")
    editor.click(editor.pixel(9 * 16, 13 * 16))
    assert [row[8:10] for row in editor.cells()[12:14]] == [[1, 2], [9, 10]]
