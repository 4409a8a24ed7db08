"""Finding things in the art pane, on the project that `firkin new` makes."""

COLUMNS = 8
SWATCH = 20


def open_page(editor, title):
    editor.click(editor.find(title, type="GtkLabel", within="GtkNotebook"))


def tile_point(view, tile, size=32, x=0.5, y=0.5):
    """Where a view that has not scrolled, and has one section, shows a starter tile."""
    row, column = divmod(tile - 1, COLUMNS)
    return view.at((column + x) * size, (row + y) * size)


def swatch_point(area, index, size=SWATCH):
    row, column = divmod(index, 16)
    return area.at((column + 0.5) * size, (row + 0.5) * size)


def open_dialog(editor, menu, item):
    editor.menu(menu, item)
    return editor.wait_for_dialog()


def close_dialog(editor, button="Close"):
    editor.click(button)
    editor.wait_for_no_dialog()
