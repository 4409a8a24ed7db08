"""The Prefabs page."""

from art_pane import close_dialog, open_page, tile_point
from starter import numbered


def test_prefabs_are_shown_renamed_found_painted_and_deleted(editor):
    def names():
        return editor.find("Prefab list").texts

    def thumbnail(name):
        return editor.picture_of(editor.find(name, within="Prefab list").parent.children[0]).tobytes()

    def make(name, first, last):
        editor.move(editor.cell(*numbered(first)))
        editor.key("r")
        editor.drag(editor.cell(*numbered(first)), editor.cell(*numbered(last)))
        editor.click("Make a Prefab of the Selection")
        editor.wait_for_dialog()
        editor.type(name)
        close_dialog(editor, "Make")

    # A stored stamp is kept as a prefab, but is not listed.
    editor.click(tile_point(editor.find("Tile palette"), 9))
    editor.key("ctrl+7")
    open_page(editor, "Prefabs")
    editor.find_text("No prefabs yet")
    make("Low", 1, 2)
    make("High", 6, 8)
    assert names() == ["Low", "High"]
    editor.find("3×1 cells, 1 layer, 0 objects")
    assert thumbnail("Low") != thumbnail("High")

    editor.fill("Prefab name", "Tall")
    editor.fill("Prefab name", " ")
    assert (names(), editor.find("Prefab name", type="FkTextEntry").text) == (["Low", "Tall"], "Tall")

    # The tile's second use is in a prefab, whose thumbnail follows the tile's pixels.
    before = thumbnail("Low")
    open_page(editor, "Tiles")
    editor.click(tile_point(editor.find("Tile palette"), 1), repeat=2)
    editor.wait_for_dialog()
    editor.click("Flip Top to Bottom")
    close_dialog(editor)
    editor.key("ctrl+f", "F3")
    editor.find_text('Prefab "Low", layer')
    editor.find("2×1 cells, 1 layer, 0 objects")
    assert thumbnail("Low") != before

    editor.click(editor.find("Tall", within="Prefab list"))
    assert editor.state.tool == "prefab"
    editor.click(editor.cell(8, 12))
    editor.click("Delete Prefab")
    assert (names(), editor.cells()[12][7:10]) == (["Low"], [6, 7, 8])
    editor.key("ctrl+z")
    assert names() == ["Low", "Tall"]
