"""The steps of docs/tutorial.md, by mouse and keys, in a folder that holds its pictures."""

from itertools import pairwise

from art_pane import close_dialog, open_dialog, open_page, tile_point

GRASS, EARTH, WATERFALL, CLOUD, BUSH = 1, 8, 9, 13, 15
GROUND = [(0, 16), (8, 16), (11, 13), (14, 13), (20, 16), (27, 16), (31, 14), (40, 14)]


def import_picture(editor, name, outcome):
    editor.key("ctrl+i")
    editor.choose_file(editor.folder / name)
    editor.find_text(f"PNG: {outcome}")
    close_dialog(editor, editor.find("Import", "GtkLabel", within="FkImportDialog"))


def start_from_the_sheet(editor):
    import_picture(editor, "tiles.png", "16 tiles")
    editor.wait_for_layout()
    editor.click("Backdrop")
    editor.click(editor.find_text("Colour 14,"))
    open_dialog(editor, "Level", "Resize Level…")
    editor.fill(editor.find("Height", type="GtkSpinButton"), 20)
    editor.wait_for_no_dialog()
    editor.key("ctrl+slash")
    assert editor.state.zoom == 1, f"the clicks need every map pixel, but the canvas is {editor.state.canvas}"


def guess_surfaces(editor):
    open_page(editor, "Surfaces")
    sheet = editor.find("Tiles with their surfaces")
    editor.drag(tile_point(sheet, GRASS), tile_point(sheet, EARTH))
    editor.click("Guess")


def lay_ground(editor):
    editor.move(editor.cell(4, 14))
    editor.key("g")
    corners = [editor.pixel(16 * x, 16 * y) for x, y in GROUND]
    for start, end in pairwise(corners):
        editor.drag(start, end)
    editor.move(editor.cell(4, 14))
    editor.key("shift+s")
    open_page(editor, "Tiles")
    editor.click(tile_point(editor.find("Tile palette"), EARTH))
    editor.menu("Level", "Add the Blocking Ring")


def paint_scenery(editor):
    sheet = editor.find("Tile palette")
    for tile, cells in (CLOUD, [(6, 8), (16, 6), (31, 7)]), (BUSH, [(7, 15), (34, 13)]):
        editor.drag(tile_point(sheet, tile), tile_point(sheet, tile + 1))
        for x, y in cells:
            editor.click(editor.pixel(16 * x + 2, 16 * y + 8))

    open_page(editor, "Animation")
    sheet = editor.find("Tiles to animate")
    editor.drag(tile_point(sheet, WATERFALL), tile_point(sheet, WATERFALL + 3))
    editor.click("Animate")
    editor.move(editor.cell(23, 2))
    editor.key("p")
    editor.drag(editor.cell(23, 2), editor.cell(23, 15))


def add_type(editor, name, **choices):
    import_picture(editor, name, "1 sprite")
    editor.click("Edit Object Type")
    editor.wait_for_dialog()
    for label, option in choices.items():
        editor.choose(label, option)
    close_dialog(editor)


def add_objects(editor):
    add_type(editor, "hero.png", Motion="Hero")
    add_type(editor, "beetle.png", Motion="Walker", Touching="Hurts the hero")
    editor.click(editor.cell(12, 11))
    editor.click(editor.cell(29, 12))


def save_and_export(editor):
    editor.key("ctrl+s")
    editor.choose_file(editor.folder / "hills.firkin")
    editor.wait_for_no_dialog()
    editor.wait_for_jobs()
    editor.key("ctrl+e")
    editor.wait_for_dialog()
    editor.key("Return")
    editor.find_text("Exported to")


STEPS = [start_from_the_sheet, guess_surfaces, lay_ground, paint_scenery, add_objects, save_and_export]
