"""The editor in a sandbox, with folders laid out as the document portal lays them out."""

import os

import samples


def give_alone(file, documents, id):
    (documents / id).mkdir(parents=True)
    os.link(file, documents / id / file.name)
    return documents / id / file.name


def test_a_lone_file_is_reached_again_through_its_folder(start_editor, firkin, tmp_path):
    documents = tmp_path / "run/doc"
    game = tmp_path / "game"
    (game / "maps").mkdir(parents=True)
    (game / "sheet.png").write_bytes(samples.png(samples.noise(64, 32)))
    (game / "maps/cave.tmx").write_text(samples.tmx(samples.tileset("../sheet.png"), samples.layer([[1, 2], [3, 4]])))
    firkin("import", "game/maps/cave.tmx", "-o", "game/cave.firkin")
    project = give_alone(game / "cave.firkin", documents, "a1")
    cave = give_alone(game / "maps/cave.tmx", documents, "b2")

    editor = start_editor(project, env={"FLATPAK_ID": "org.firkin.Firkin", "XDG_RUNTIME_DIR": str(documents.parent)})
    editor.click("Use the File Alone")
    editor.find_text("keeps its old art")
    editor.wait_for_no_dialog()
    editor.key("ctrl+e")
    editor.find_text("has not been given that folder")
    assert not editor.find("Export", type="GtkLabel", within="FkExportDialog").sensitive
    editor.click("Cancel")
    editor.wait_for_no_dialog()

    editor.key("ctrl+i")
    editor.choose_file(cave)
    editor.click("Choose Folder…")
    (documents / "c3").mkdir()
    granted = game.rename(documents / "c3/game")
    editor.choose_file(granted)
    editor.find_text("Tiled XML: 1 level")
    editor.click("Cancel")
    editor.wait_for_no_dialog()

    editor.menu("File", "Revert")
    editor.wait_for(lambda: editor.state.file == str(granted / "cave.firkin"), "the project, without a question")
    assert [sheet.path for sheet in editor.records("sheet")] == [str(granted / "sheet.png")]

    # The portal would throw away any name but the one typed.
    (documents / "d4").mkdir()
    editor.key("ctrl+shift+s")
    editor.choose_file(documents / "d4/copy")
    editor.click("Use the File Alone")
    editor.wait_for(lambda: editor.state.file == str(documents / "d4/copy"), "the save")
    assert os.listdir(documents / "d4") == ["copy"]
