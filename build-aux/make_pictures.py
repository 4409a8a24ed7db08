#!/usr/bin/python3
"""Makes the manual's screenshots and the tutorial's files, driving the editor as the window tests do."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import tutorial_art

SOURCE = Path(__file__).resolve().parent.parent
IMAGES, TUTORIAL = SOURCE / "docs/images", SOURCE / "docs/tutorial"

sys.path.insert(0, str(SOURCE / "tests/window"))
harness, tutorial = import_module("harness"), import_module("tutorial")


@contextmanager
def started_editor(build: Path, screen: tuple[int, int], *arguments: str) -> Iterator[Any]:
    with harness.Display(*screen) as display, tempfile.TemporaryDirectory() as folder:
        editor = harness.Editor(build / "tests/window/probed-editor", display, folder, arguments)
        try:
            editor.wait_until_ready()
            yield editor
        finally:
            complaint = editor.stop()
    if complaint:
        sys.exit(complaint)


def save(editor: Any, widget_type: str, name: str) -> None:
    editor.picture_of(editor.find(type=widget_type)).save(IMAGES / name, optimize=True)


def picture_the_example(build: Path) -> None:
    with started_editor(build, (1600, 1000), "--example") as editor:
        editor.wait_for(lambda: editor.state.view[2] > 0, "the preview")
        editor.find_text("chip RAM")
        level = editor.record("level", editor.state.level)
        editor.click(editor.pixel(level.start_x, level.start_y + 8), harness.RIGHT)
        editor.key("g")
        save(editor, "FkWindow", "editor.png")


def picture_the_tutorial(build: Path) -> None:
    tutorial_art.draw(TUTORIAL)
    with started_editor(build, (1366, 768)) as editor:
        shutil.copytree(TUTORIAL, editor.folder, dirs_exist_ok=True)
        for step in tutorial.STEPS:
            step(editor)
            if step is tutorial.guess_surfaces:
                save(editor, "GtkNotebook", "tutorial-surfaces.png")

        editor.click(editor.find("Dismiss", within="Notice"))
        editor.move(editor.cell(17, 13))
        editor.key("F5")
        editor.wait_for(lambda: editor.state.view[0] > 0, "the play-test")
        save(editor, "FkWindow", "tutorial-level.png")
        subprocess.run([build / "src/cli/firkin", "dump", "hills.firkin", "-o", "hills"], cwd=editor.folder, check=True)
        shutil.copy(editor.folder / "hills/level-1.txt", TUTORIAL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder, with the tests built")
    build = parser.parse_args().build.resolve()
    picture_the_example(build)
    picture_the_tutorial(build)


if __name__ == "__main__":
    main()
