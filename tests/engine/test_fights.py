"""The three heroes, their enemies, shots and waves, on the machines."""

import pytest

from fights import fights_project
from machines import Replay, measure
from test_speed import assert_meter_is_close

WEAVING = "joy fire+up 20\njoy fire 50\njoy fire+down+right 20\njoy fire 50\njoy fire+left 10\n"


@pytest.mark.parametrize("target", ["amiga", "st"])
def test_every_motion_is_the_same_in_the_preview_and_the_emulator(target, tmp_path):
    text = ("level shooter\njoy fire+up 20\njoy fire 60\nshot wave\njoy down 20\njoy none 90\nshot aimed\n"
            "level deck\njoy right 50\njoy up+right 35\nshot slid\njoy right+fire 70\nshot chased\n"
            "level pushed\njoy none 80\nshot pushed\njoy fire 160\nshot started-again\n")
    Replay(fights_project(tmp_path), target, text).assert_all_three_agree()


@pytest.mark.parametrize("target", ["amiga", "ste", "st"])
def test_a_shooter_has_no_late_frame(target, tmp_path):
    replay = Replay(fights_project(tmp_path), target, "level shooter\n" + WEAVING * (2 if target == "st" else 4))
    measured, = measure([replay])
    assert measured["late"] == 0
    assert_meter_is_close(replay, measured)
