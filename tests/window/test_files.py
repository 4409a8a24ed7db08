"""Opening, saving and closing, and losing nothing on the way."""

import configparser
import ctypes
import fcntl
import os
import re
import resource
import shutil
import signal
import subprocess
from contextlib import contextmanager

import numpy

import samples
from harness import RIGHT, Display
from starter import numbered


def paint(editor, x):
    editor.click(editor.cell(*numbered(1)), RIGHT)
    editor.click(editor.cell(x, 12))


def answer(editor, question, button):
    editor.wait_for_dialog()
    editor.find_text(question)
    editor.click(button)


def state_of(editor):
    """The environment in which a command shares the editor's state folder."""
    return {"XDG_STATE_HOME": f"{editor.env['HOME']}/.local/state"}


@contextmanager
def command_at_work_on(project):
    """Holds the project's lock, so that a save waits for as long as the test likes."""
    with project.open("r+b") as file:
        fcntl.lockf(file, fcntl.LOCK_EX, 1)
        yield


def test_a_new_project_is_saved_on_closing_and_found_among_the_recent(start_editor, tmp_path):
    editor = start_editor()
    editor.click("New Project")
    editor.wait_for_layout()
    paint(editor, 5)
    cells = editor.cells()
    assert editor.state.title.startswith("• Untitled")

    editor.key("ctrl+w")
    answer(editor, "Save the changes", "Cancel")
    editor.wait_for_no_dialog()
    assert editor.cells() == cells
    editor.key("ctrl+w")
    answer(editor, "Save the changes", "Save")
    editor.choose_file(tmp_path / "Höhle_1")
    editor.click(str(tmp_path / "Höhle_1.firkin"))
    editor.wait_for(lambda: editor.state.has_project)
    assert (editor.state.title, editor.cells()) == ("Höhle_1.firkin – Firkin", cells)

    saved = (tmp_path / "Höhle_1.firkin").read_bytes()
    paint(editor, 6)
    editor.key("alt+F4")
    editor.wait_for_dialog()
    editor.display.xdotool("mousemove", *editor.point_of("Discard"), "click", 1)
    editor.wait_for_exit()
    assert (tmp_path / "Höhle_1.firkin").read_bytes() == saved
    assert not start_editor().find_all("Recover")


def test_work_never_saved_is_offered_back_after_a_kill_with_its_history(start_editor):
    editor = start_editor()
    editor.key("ctrl+n")
    editor.wait_for_layout()
    original = editor.cells()
    for x in 5, 6, 7:
        paint(editor, x)
    editor.key("ctrl+z")
    cells = editor.cells()
    editor.drag(editor.cell(5, 13), editor.cell(8, 13), release=False)
    editor.kill()
    editor.display.xdotool("mouseup", 1)

    editor = start_editor()
    answer(editor, "never saved", "Recover")
    editor.wait_for_no_dialog()
    assert editor.cells() == cells
    assert editor.state.title.startswith("•")
    editor.key("ctrl+y")
    assert editor.cells()[12][5:8] == [1, 1, 1]
    editor.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert editor.cells() == original


def test_reopening_a_project_offers_the_edits_since_its_last_save(editor, start_editor, new_project):
    paint(editor, 5)
    editor.key("ctrl+s")
    editor.wait_for_jobs()
    paint(editor, 6)
    editor.kill()

    editor = start_editor(new_project)
    answer(editor, "1 unsaved step", "Recover")
    editor.wait_for_no_dialog()
    assert (editor.cells()[12][5:7], editor.state.file) == ([1, 1], str(new_project))
    editor.key("ctrl+s")
    editor.quit()


def test_another_program_s_change_is_noticed_before_it_is_overwritten(editor, firkin, new_project):
    paint(editor, 5)
    firkin("example", "-o", new_project, "--force")
    theirs = new_project.read_bytes()
    editor.find_text("Revert reads it again")
    editor.key("ctrl+s")
    answer(editor, "Overwriting it would take", "Cancel")
    editor.wait_for_no_dialog()
    assert new_project.read_bytes() == theirs

    editor.key("ctrl+s")
    answer(editor, "Overwriting it would take", "Overwrite")
    editor.wait_for_no_dialog()
    editor.wait_for_jobs()
    assert new_project.read_bytes() != theirs

    firkin("restore", new_project, env=state_of(editor))
    assert new_project.read_bytes() == theirs
    editor.menu("File", "Revert")
    editor.wait_for(lambda: len(editor.cells()[0]) != 64, "the example")


def test_edits_go_on_during_a_save_and_closing_waits_for_it(editor, start_editor, new_project):
    paint(editor, 5)
    with command_at_work_on(new_project):
        editor.key("ctrl+s")
        editor.find("Saving new.firkin")
        assert not editor.find_all("Cancel this work")
        paint(editor, 6)
        editor.key("ctrl+q")
        assert editor.state.busy and editor.cells()[12][5:7] == [1, 1]
    answer(editor, "Save the changes", "Cancel")
    editor.wait_for_no_dialog()
    assert editor.state.title.startswith("•")
    editor.kill()

    editor = start_editor(new_project)
    editor.find_text("1 unsaved step")
    editor.wait_for(lambda: editor.state.has_project)
    assert editor.cells()[12][5:7] == [1, 0]


def test_a_save_asked_for_during_another_follows_it(editor, start_editor, new_project):
    with command_at_work_on(new_project):
        for x in 5, 6:
            paint(editor, x)
            editor.key("ctrl+s")
        editor.key("ctrl+q")
    editor.wait_for_exit()
    assert start_editor(new_project).cells()[12][5:7] == [1, 1]


def test_a_save_waits_for_a_command_and_then_notices_its_change(editor, new_project, example_project):
    paint(editor, 5)
    theirs = example_project.read_bytes()
    with command_at_work_on(new_project):
        editor.key("ctrl+s")
        editor.find("Saving new.firkin")
        example_project.replace(new_project)
    answer(editor, "Another program has changed", "Cancel")
    assert new_project.read_bytes() == theirs


def test_save_as_asks_before_it_overwrites_what_is_no_project(editor, tmp_path):
    (tmp_path / "notes.txt").write_text("Draw more rocks.")
    editor.key("ctrl+shift+s")
    editor.choose_file(tmp_path / "notes.txt")
    editor.click("Replace")
    editor.find_text("a file that is not a project")
    answer(editor, "Overwrite other work?", "Cancel")
    assert (tmp_path / "notes.txt").read_text() == "Draw more rocks."


def test_a_replaced_project_opens_from_the_file_menu(editor, firkin, example_project):
    firkin("new", "-o", example_project, "--force", env=state_of(editor))
    new = example_project.read_bytes()
    editor.menu("File", "Open a Replaced Project…")
    editor.wait_for_dialog()
    editor.screenshot("replaced.png")
    answer(editor, str(example_project), editor.find("Open", "GtkLabel", within="FkVersionDialog"))
    editor.wait_for(lambda: editor.state.title == "• example.firkin – Firkin", "the old project")
    assert editor.records("project")[0].name == "Example" and example_project.read_bytes() == new


def test_discarding_recovered_work_asks_first(editor, start_editor):
    paint(editor, 5)
    editor.kill()
    editor = start_editor()
    answer(editor, "1 unsaved step", "Discard…")
    editor.wait_for(lambda: any(w.active and w.type == "GtkMessageDialog" for w in editor.widgets()), "the question")
    editor.screenshot("discard.png")
    editor.key("Return")
    editor.wait_for(lambda: not editor.find_all("Delete this unsaved work?"), "the question to close")
    assert len(list(editor.folder.rglob("*.journal"))) == 1

    answer(editor, "1 unsaved step", "Discard…")
    answer(editor, "lost for good", "Delete")
    editor.wait_for_no_dialog()
    assert not list(editor.folder.rglob("*.journal"))


def test_recovering_does_not_ask_about_the_editor_s_own_reload(start_editor, firkin, tmp_path):
    pixels = samples.noise(32, 32)
    (tmp_path / "art.png").write_bytes(samples.png(pixels))
    firkin("import", "art.png", "-o", "art.firkin")
    editor = start_editor("art.firkin")
    editor.key("e")
    editor.click(editor.cell(0, 0))
    cells = editor.cells()
    editor.kill()

    pixels[20, 20] = pixels[20, 20] ^ 1
    (tmp_path / "art.png").write_bytes(samples.png(pixels))
    editor = start_editor("art.firkin")
    editor.wait_for(lambda: editor.state.title.startswith("•"), "the reload")
    assert editor.cells() != cells
    answer(editor, "1 unsaved step", "Recover")
    editor.wait_for_no_dialog()
    assert editor.cells() == cells


def test_a_full_disk_keeps_the_edits_and_the_old_file(start_editor, new_project):
    old = new_project.read_bytes()
    editor = start_editor(new_project, preexec_fn=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN))
    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    paint(editor, 5)
    assert editor.find_text("would not survive a crash").text.count("crash") == 1

    editor.key("ctrl+q")
    answer(editor, "Save the changes", "Save")
    answer(editor, "Your edits are still here", editor.find("Close", within="GtkMessageDialog"))
    editor.wait_for_no_dialog()
    assert (new_project.read_bytes(), editor.cells()[12][5]) == (old, 1)

    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    editor.key("ctrl+s")
    editor.wait_for_jobs()
    assert new_project.read_bytes() != old
    assert not editor.state.title.startswith("•")


def obey_permissions():
    """Root writes anywhere, unless it gives that up."""
    pr_capbset_drop, cap_dac_override = 24, 1
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override, 0, 0, 0) == 0


def test_a_read_only_folder_keeps_the_edits_and_the_old_file(start_editor, new_project, tmp_path):
    folder = tmp_path / "archive"
    folder.mkdir()
    project = new_project.rename(folder / "old.firkin")
    old = project.read_bytes()
    folder.chmod(0o555)
    editor = start_editor(project, preexec_fn=obey_permissions)
    paint(editor, 5)
    editor.key("ctrl+s")
    editor.find_text("its folder is read-only")
    editor.screenshot("read-only.png")
    answer(editor, "Your edits are still here", editor.find("Close", within="GtkMessageDialog"))
    editor.wait_for_no_dialog()
    assert (list(folder.iterdir()), project.read_bytes(), editor.cells()[12][5]) == ([project], old, 1)

    editor.key("ctrl+shift+s")
    editor.choose_file(tmp_path / "rescued.firkin")
    editor.wait_for(lambda: editor.state.file == str(tmp_path / "rescued.firkin"), "the save elsewhere")
    editor.quit()
    assert start_editor("rescued.firkin").cells()[12][5] == 1


def test_a_damaged_project_is_refused_and_the_open_one_stays(editor, new_project, tmp_path):
    (tmp_path / "cut.firkin").write_bytes(new_project.read_bytes()[:5000])
    paint(editor, 5)
    editor.ask("stall")  # the chooser is drawn before it has read its folder
    editor.key("ctrl+o")
    editor.find(type="GtkPathBar")
    editor.ask("resume")
    editor.choose_file(tmp_path / "cut.firkin")
    answer(editor, "cut.firkin:", editor.find("Close"))
    editor.wait_for_no_dialog()
    assert (editor.state.file, editor.cells()[12][5]) == (str(new_project), 1)


def test_a_project_that_loads_slowly_waits_for_the_open_one_s_dialog(editor, new_project, tmp_path):
    slow = tmp_path / "slow.firkin"
    os.mkfifo(slow)
    editor.key("ctrl+o")
    editor.choose_file(slow)
    editor.wait_for_no_dialog()
    editor.click("Size")
    editor.wait_for_dialog()
    slow.write_bytes(new_project.read_bytes())
    editor.fill("Width", 70)
    editor.find('Save the changes to "new.firkin"?')
    assert (editor.state.file, len(editor.cells()[0])) == (str(new_project), 70)


def test_a_dropped_picture_is_imported(start_editor, display, build_dir, tmp_path):
    (tmp_path / "dropped.png").write_bytes(samples.png(numpy.tile(samples.noise(16, 16), (2, 2))))
    editor = start_editor()
    program = build_dir / "tests/window/drag-source"
    with subprocess.Popen([program, tmp_path / "dropped.png"], env=editor.env, stderr=subprocess.DEVNULL) as source:
        try:
            display.xdotool("search", "--sync", "--onlyvisible", "--name", "Drag source", "windowmove", "--sync", 9, 99)

            def drag_it_over():
                editor.drag((60, 170), (70, 180), (90, 190), (300, 300), (310, 310), (320, 320), (330, 330))
                return editor.find_all(re.compile("dropped.png"))

            editor.wait_for(drag_it_over, "the import dialog")
        finally:
            source.kill()
    editor.find_text("PNG: 1 level")
    editor.click(editor.find("Import", "GtkLabel", within="FkImportDialog"))
    editor.wait_for(lambda: [level.name for level in editor.records("level")] == ["dropped"], "the picture's level")


def test_two_editors_keep_each_other_s_settings(start_editor, new_project, tmp_path):
    other_project = shutil.copy(new_project, tmp_path / "other.firkin")
    first = start_editor(new_project)
    with Display() as display:
        second = start_editor(other_project, display=display)
        second.quit()
    first.quit()

    settings = configparser.ConfigParser(interpolation=None)
    settings.read(tmp_path / "home/.config/firkin/editor.ini")
    assert settings["files"]["recent"] == f"{other_project.as_uri()};{new_project.as_uri()};"
    assert len([group for group in settings.values() if "levels" in group]) == 2
