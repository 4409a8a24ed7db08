"""A new user's way from a PNG to a disk."""

import shutil

import manual
import tutorial


def test_the_tutorial_s_steps_make_the_disk_that_its_commands_do(start_editor, firkin, tmp_path):
    for picture in (manual.DOCS / "tutorial").glob("*.png"):
        shutil.copy(picture, tmp_path)
    editor = start_editor()
    for step in tutorial.STEPS:
        step(editor)
    assert firkin("check", "hills.firkin").stdout.endswith("No problems\n")

    by_commands = manual.run_tutorial(firkin, tmp_path / "commands")
    assert (tmp_path / "hills.adf").read_bytes() == (by_commands / "hills.adf").read_bytes()
