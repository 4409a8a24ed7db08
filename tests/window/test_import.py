"""The import dialog, and reloading linked art."""

import re

import numpy
import pytest

import samples

PICTURE = "What will be imported"


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "sheet.png"
    path.write_bytes(samples.png(samples.noise(70, 36)))
    return path


def start_import(editor, path):
    editor.key("ctrl+i")
    editor.choose_file(path)
    return editor.wait_for_dialog()


def accept(editor):
    editor.wait_for(lambda: editor.find("Import", "GtkLabel", within="FkImportDialog").sensitive, "the result")
    editor.click(editor.find("Import", "GtkLabel", within="FkImportDialog"))
    editor.wait_for_no_dialog()


def test_a_map_is_shown_with_its_notices_before_it_becomes_a_project(start_editor, sheet, tmp_path):
    ground = samples.layer([[1, 2], [3, 4]], attributes='opacity="0.8"')
    (tmp_path / "cave.tmx").write_text(samples.tmx(samples.tileset(), ground))
    editor = start_editor()
    start_import(editor, tmp_path / "cave.tmx")
    editor.find("Tiled XML: 1 level, 8 tiles, 15 colours")
    editor.find_text('Layer "Ground" has an opacity of 80%')
    assert not editor.find("Margin").sensitive
    shown = editor.picture_of(PICTURE)
    assert {colour for _, colour in shown.getcolors()} >= set(samples.COLOURS)
    assert editor.records("level") == []
    editor.screenshot("import-map.png")

    accept(editor)
    editor.wait_for(lambda: [level.name for level in editor.records("level")] == ["cave"])
    assert editor.cells() == [[1, 2], [3, 4]]


def test_options_change_what_is_shown_and_accepting_is_one_undo_step(editor, sheet):
    before = len(editor.records("tile"))
    start_import(editor, sheet)
    editor.find(re.compile("PNG: 8 tiles"))
    editor.find_text("The last column")
    editor.find_text("did not match palette")
    editor.fill("Margin", 6, then="Tab")
    editor.find(re.compile("PNG: 4 tiles"))
    editor.fill("Spacing", 2, then="Tab")
    editor.find(re.compile("PNG: 3 tiles"))
    editor.screenshot("import-tiles.png")
    editor.click("Transparent")
    editor.type("pink")
    editor.find("What is transparent?")
    assert not editor.find("Import", "GtkLabel", within="FkImportDialog").sensitive
    editor.key("ctrl+a", "3")
    editor.choose("As", "Palette")
    editor.find("PNG: 16 colours")
    editor.choose("As", "Tiles")
    editor.find(re.compile("PNG: 3 tiles"))
    assert len(editor.records("tile")) == before

    accept(editor)
    linked = editor.records("sheet")[-1]
    assert (linked.margin, linked.spacing, linked.transparent) == (6, 2, 3)
    assert len(editor.records("tile")) == before + 3
    assert editor.state.selected_tiles == [editor.records("tile")[before].id]
    editor.key("ctrl+z")
    assert len(editor.records("tile")) == before


def test_the_picture_zooms_and_a_click_picks_the_transparent_colour(editor, tmp_path):
    pixels = numpy.full((32, 32), 5)
    pixels[:, 16:] = 9
    (tmp_path / "halves.png").write_bytes(samples.png(pixels))
    start_import(editor, tmp_path / "halves.png")
    editor.find_text("PNG: ")

    def area_of(index):
        return list(editor.picture_of(PICTURE).getdata()).count(samples.COLOURS[index])

    editor.click("Pick the Transparent Colour")
    assert area_of(9) == 16 * 32 * 4 * 4
    editor.click("Zoom In")
    assert area_of(9) == 16 * 32 * 6 * 6
    editor.screenshot("import-picking.png")
    x, y = editor.find(PICTURE).centre
    editor.click((x + 3, y))
    assert editor.find("Transparent", "GtkEntry").text == "9" and not editor.find("Pick the Transparent Colour").checked
    editor.wait_for(lambda: area_of(9) == 0 < area_of(5), "that half to be clear")
    accept(editor)
    assert editor.records("sheet")[-1].transparent == 9


def test_a_map_that_is_opened_is_offered_as_a_project_of_its_own(editor, sheet, tmp_path):
    (tmp_path / "cave.tmx").write_text(samples.tmx(samples.tileset(), samples.layer([[1, 2], [3, 4]])))
    editor.key("ctrl+o")
    editor.choose_file(tmp_path / "cave.tmx")
    editor.wait_for_dialog()
    accept(editor)
    editor.wait_for(lambda: [level.name for level in editor.records("level")] == ["cave"])


def test_a_level_or_the_art_of_another_project_is_imported(editor, example_project):
    before = {kind: len(editor.records(kind)) for kind in ("level", "tile", "object_type")}
    start_import(editor, example_project)
    editor.find(re.compile(r": \d+ levels"))
    editor.choose(editor.find("Level", "GtkDropDown", within="FkImportDialog"), "Glacier")
    editor.find_text(": 1 level")
    editor.screenshot("import-project.png")
    accept(editor)
    assert [level.name for level in editor.records("level")] == ["Level 1", "Glacier"]
    assert editor.record("level", editor.state.level).name == "Glacier"

    editor.key("ctrl+z")
    start_import(editor, example_project)
    editor.find(re.compile(r": \d+ levels"))
    editor.choose("As", "Sprites")
    editor.find(re.compile(r": \d+ sprites"))
    accept(editor)
    assert len(editor.records("level")) == before["level"] and len(editor.records("tile")) == before["tile"]
    assert len(editor.records("object_type")) > before["object_type"]


def test_a_picture_that_repeats_is_offered_as_a_level(start_editor, tmp_path):
    (tmp_path / "mock-up.png").write_bytes(samples.png(numpy.tile(samples.noise(32, 16), (4, 2))))
    editor = start_editor("mock-up.png")
    editor.find_text("PNG: 1 level, 2 tiles")


def test_a_refusal_is_explained_and_cancelling_changes_nothing(editor, tmp_path):
    ramp = numpy.arange(32) * 8
    photo = numpy.stack(numpy.broadcast_arrays(ramp[:, None], ramp[None, :], 7), axis=2)
    (tmp_path / "photo.png").write_bytes(samples.png(photo))
    before = editor.records("palette"), len(editor.records("tile"))
    start_import(editor, tmp_path / "photo.png")
    editor.find_text("Too many colours")
    assert not editor.find("Import", "GtkLabel", within="FkImportDialog").sensitive
    editor.screenshot("import-refused.png")
    editor.click("Reduce colours")
    editor.find_text("moved to the nearest")
    editor.click("Cancel")
    editor.wait_for_no_dialog()
    assert (editor.records("palette"), len(editor.records("tile"))) == before


def test_a_sheet_is_read_again_when_it_changes_and_on_request(start_editor, firkin, sheet):
    sheet.write_bytes(samples.png(samples.noise(64, 32)))
    firkin("import", sheet, "--as", "tiles", "-o", "cave.firkin")
    sheet.write_bytes(samples.png(samples.noise(64, 48)))
    editor = start_editor("cave.firkin")
    editor.wait_for(lambda: len(editor.records("tile")) == 12, "what changed while the project was closed")

    whole = samples.png(samples.noise(64, 64))
    sheet.write_bytes(whole[:200])
    editor.find_text("keeps its old art")
    assert len(editor.records("tile")) == 12
    sheet.write_bytes(whole)
    editor.wait_for(lambda: len(editor.records("tile")) == 16, "the new row")

    editor.key("ctrl+z")
    assert len(editor.records("tile")) == 12
    editor.key("ctrl+t")
    assert len(editor.records("tile")) == 16
    editor.key("ctrl+t")
    editor.find_text("No sheet has changed.")


def test_a_level_follows_its_picture_and_an_undone_reload_stays_undone(start_editor, firkin, sheet):
    picture, pixels = sheet.with_name("level.png"), samples.noise(64, 64, seed=3)
    picture.write_bytes(samples.png(pixels[16:]))
    sheet.write_bytes(samples.png(samples.noise(64, 32)))
    firkin("import", picture, "-o", "cave.firkin")
    firkin("import", sheet, "--as", "tiles", "--into", "cave.firkin")
    editor = start_editor("cave.firkin")
    before = editor.cells()
    picture.write_bytes(samples.png(pixels))
    editor.wait_for(lambda: editor.cells()[1:] == before, "the level to grow at the top")

    editor.key("ctrl+z")
    assert editor.cells() == before and len(editor.records("tile")) == 20
    sheet.write_bytes(samples.png(samples.noise(64, 48)))
    editor.wait_for(lambda: len(editor.records("tile")) >= 24, "the other sheet's new row")
    assert editor.cells() == before
