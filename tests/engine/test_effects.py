"""The Amiga's display effects: reference renderer, preview and FS-UAE agree while the split sweeps the screen.

With FIRKIN_SWEEP=N there is a shot on every Nth line, and not only where the copper has most to do.
"""

import contextlib
import os
import sqlite3

import pytest

from machines import Replay, effects_project

LOWEST_CAMERA = 370


def camera_lines(number, name):
    if "FIRKIN_SWEEP" in os.environ:
        return range(number % int(os.environ["FIRKIN_SWEEP"]), LOWEST_CAMERA, int(os.environ["FIRKIN_SWEEP"]))
    # In a full view the split is at the beam's line 255 for 60, and in the reflection from 145 on.
    return [59 + number % 3, 170 + number, LOWEST_CAMERA] if "together" in name else [59 + number % 3, 170 + number]


@pytest.mark.parametrize("target", ["amiga", "aga"])
def test_each_effect_and_all_together(target, tmp_path):
    project = effects_project(tmp_path, target)
    with contextlib.closing(sqlite3.connect(project)) as database:
        names = [name for name, in database.execute("SELECT name FROM level ORDER BY position")]

    text = ""
    for number, name in enumerate(names):
        text += f"level {name}\ncamera 64 0\n"
        for y in camera_lines(number, name):
            text += f"glide {abs(y * 3 % 250 - 120)} {y} 16\nwait 1\nshot {name}-{y}\n"
    Replay(project, target, text, "--compress").assert_all_three_agree()
