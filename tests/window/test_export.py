"""Exporting and running from the editor's window."""

import os
import re
import sys


def export_button(editor):
    return editor.find("Export", type="GtkLabel", within="FkExportDialog").parent


def has_room_for(editor, name):
    left, _, width, _ = editor.wait_for_dialog().box
    control = editor.find(name, "GtkCheckButton").box
    return control[2] > 0 and control[0] + control[2] <= left + width <= editor.display.size[0]


def test_ctrl_e_asks_once_and_then_exports_each_edit(editor, firkin, tmp_path):
    editor.key("ctrl+e")
    editor.wait_for_dialog()
    editor.find_text(f"Writes to {tmp_path / 'new.adf'}")
    editor.screenshot("export-dialog.png")
    editor.key("Return")
    editor.find_text("Exported to")
    firkin("export", "new.firkin", "-o", "expected.adf")
    first = (tmp_path / "new.adf").read_bytes()
    assert first == (tmp_path / "expected.adf").read_bytes()

    editor.wait_for_no_dialog()
    editor.key("e")
    editor.click(editor.cell(4, 17))
    editor.key("ctrl+e")
    editor.wait_for(lambda: (tmp_path / "new.adf").read_bytes() != first, "the second export")

    editor.wait_for_jobs()
    editor.choose("Target", "Atari STE")
    editor.key("ctrl+e")
    editor.find_text(f"Writes to {tmp_path / 'new.st'}")


def test_an_export_s_notices_follow_the_word_that_it_worked(editor, tmp_path):
    editor.click("Half-brite")
    editor.choose("Target", "Atari STE")
    editor.key("ctrl+e")
    editor.wait_for_dialog()
    editor.key("Return")
    lines = editor.find(re.compile("no half-brite"), within="Notice").text.splitlines()
    assert lines[0] == f"Exported to {tmp_path / 'new.st'}."
    assert lines[1].startswith("• ")

    # The same notice among the problems has a plain icon, and none of the bar's style.
    editor.menu("View", "Panes", "Problems")
    icon = editor.find("notice", "GtkImage", within="FkProblemsPane")
    assert icon.box[2] == 16


def test_a_source_is_not_offered_and_is_overwritten_only_after_a_question(start_editor, firkin, new_project):
    source = new_project.with_name("cave.tmx")
    firkin("export", new_project, "-o", source)
    firkin("import", source, "-o", "cave.firkin")
    before = source.stat().st_ino
    editor = start_editor("cave.firkin")
    editor.key("ctrl+e")
    editor.wait_for_dialog()
    editor.choose("Format", "Tiled map")
    editor.find_text(f"Writes to {source.with_name('cave-export.tmx')}")

    editor.fill(editor.find("Output", type="GtkEntry"), "cave.tmx")
    editor.find_text("cave.tmx: this would overwrite a file that the project is made from")
    editor.screenshot("overwrite.png")
    editor.click("Choose Another Name…")
    editor.find_text(f"Replaces {source}")
    assert source.stat().st_ino == before

    editor.click(export_button(editor))
    editor.click("Overwrite")
    editor.find_text("Exported to")
    assert source.stat().st_ino != before


def test_a_cancelled_export_writes_nothing(editor, tmp_path):
    replay = tmp_path / "slow.replay"
    os.mkfifo(replay)  # the export waits for it, as long as the test likes
    editor.key("ctrl+e")
    editor.wait_for_dialog()
    editor.fill(editor.find("Replay", type="GtkEntry"), replay.name, then=None)
    editor.click(export_button(editor))
    editor.wait_for_no_dialog()
    editor.find("Exporting new.adf")
    with replay.open("w") as pipe:
        editor.screenshot("job.png")
        editor.click("Cancel this work")
        editor.wait_for(lambda: not editor.find_all("Cancel this work"), "the progress to go")
        pipe.write("wait 1\n")
    editor.quit()  # which waits for the work to end
    assert not list(tmp_path.glob("*.adf*"))


def test_a_preset_saved_in_the_dialog_serves_the_command_line(editor, firkin, tmp_path):
    editor.key("ctrl+shift+e")
    editor.wait_for_dialog()
    editor.choose("Target", "Atari STE")
    editor.find_text("new.st")
    editor.choose("Format", "Raw data")
    editor.wait_for(lambda: has_room_for(editor, "Hardware sprites"), "the dialog to grow, and move onto the screen")
    editor.click("Hardware sprites")
    editor.find_text("has no hardware sprites")
    assert not export_button(editor).sensitive
    editor.click("Hardware sprites")
    editor.choose("Map cells", "Bytes")
    editor.choose(editor.find("Level", type="GtkDropDown"), "Level 1")
    editor.key("alt+o", "ctrl+a")
    editor.type("data/levels")
    editor.click(editor.find("Preset name", type="GtkEntry"))
    editor.type("my game")
    editor.click("Save Preset")
    assert [preset.level for preset in editor.records("preset")] == [1]
    editor.screenshot("export-raw.png")
    editor.click(export_button(editor))
    editor.find_text("Exported to")
    editor.wait_for_no_dialog()
    editor.key("ctrl+s")
    editor.wait_for(lambda: "my game" in firkin("dump", "new.firkin", "-o", "-").stdout, "the preset to be saved")

    firkin("export", "new.firkin", "--preset", "my game", "-o", "again")
    firkin("export", "new.firkin", "--format", "raw", "-t", "ste", "--map", "bytes", "-o", "direct")
    made, again, direct = (
        {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()}
        for name in ("data/levels", "again", "direct")
    )
    assert made == again == direct

    editor.key("ctrl+shift+e")
    editor.wait_for_dialog()
    editor.click("Delete Preset")
    assert editor.records("preset") == []
    editor.key("Escape")
    editor.wait_for_no_dialog()
    editor.key("ctrl+z")
    assert [preset.name for preset in editor.records("preset")] == ["my game"]


def test_a_failed_export_is_explained_and_the_next_one_asks_again(start_editor, firkin, new_project, tmp_path):
    firkin("export", new_project, "-o", "game.adf", "--replay", "gone.txt", "--save-preset", "demo")
    editor = start_editor(new_project)
    editor.key("ctrl+e")
    editor.wait_for_dialog()
    editor.key("Return")
    editor.find_text("gone.txt: there is no such file")
    editor.wait_for(lambda: editor.wait_for_dialog().type == "GtkMessageDialog")
    editor.key("Escape")
    editor.wait_for_no_dialog()

    (tmp_path / "tour.txt").write_text("wait 1\n")
    editor.key("ctrl+e")
    editor.wait_for_dialog()
    editor.click("Choose: Replay")
    editor.choose_file(tmp_path / "tour.txt")
    editor.click(export_button(editor))
    editor.find_text("Exported to")
    firkin("export", new_project, "-o", "expected.adf", "--replay", "tour.txt")
    assert (tmp_path / "game.adf").read_bytes() == (tmp_path / "expected.adf").read_bytes()


def test_problems_that_stop_an_export_lead_to_their_places_and_name_no_option(start_editor, project_from_text):
    colours = " ".join(f"#{n % 8 * 36:02x}{n // 8 * 72:02x}00" for n in range(20))
    rows = ["".join(f"{index:02x}" * 16 + "\n" for index in tile) for tile in (range(4, 20), [0, 1, 2, 3] * 4)]
    editor = start_editor(project_from_text(
        f"firkin 1\npalette 1 colours=[{colours}]\n"
        + "".join(f"tile {n + 1}\npicture 16x16\n{rows[n]}" for n in range(2))
        + 'level 1 name="Plain" width=2 height=1 palette=1\nlayer\ngrid\n0: 2 2\n'
        + 'level 2 name="Gaudy" width=2 height=1 palette=1\nlayer\ngrid\n0: 2 1\n'))

    def fail_to_export():
        editor.key("ctrl+e")
        editor.wait_for_dialog()
        editor.choose(editor.find("Target", "GtkDropDown"), "Atari STE")
        editor.click(export_button(editor))
        editor.wait_for(lambda: editor.wait_for_dialog().type == "FkExportRefusal", "the problems")
        return editor.find(re.compile("uses 20 colours"))

    problem = fail_to_export()
    assert "--" not in problem.text and editor.find("Gaudy", within="FkExportRefusal")
    editor.screenshot("export-refused.png")
    editor.click(problem)
    editor.wait_for_no_dialog()
    assert editor.state.level == 2

    fail_to_export()
    editor.click("Export with Reduced Colours")
    editor.find(re.compile("Exported to .*project.st.*are reduced to", re.DOTALL))


def test_f6_starts_the_emulator_or_says_how_to_install_it(start_editor, firkin, new_project, tmp_path):
    stand_in = tmp_path / "emulator"
    editor = start_editor(new_project, env={"FIRKIN_FS_UAE": str(stand_in)})
    editor.key("F6")
    editor.find_text("sudo apt install fs-uae")
    editor.wait_for_dialog()
    editor.key("Escape")
    editor.wait_for_no_dialog()

    stand_in.write_text(f"""#!{sys.executable}
import os, shutil, sys
shutil.copytree(sys.argv[-1].removeprefix("--hard_drive_0="), "copy")
os.rename("copy", "drive")
""")
    stand_in.chmod(0o755)
    editor.key("F6")
    editor.wait_for((tmp_path / "drive").exists, "the emulator to start")
    firkin("export", new_project, "--format", "exe", "-o", "expected")
    assert (tmp_path / "drive/game").read_bytes() == (tmp_path / "expected").read_bytes()
