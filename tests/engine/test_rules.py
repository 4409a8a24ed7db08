"""A game with rules, from its title to its ending, in the preview and from a disk."""

import pytest

from games import tos_or_skip
from machines import Replay

# In ticks. The hero breaks the block, reads the sign, opens the door, dies beyond it and takes the exit.
WAY = [("none", 10, "title"), ("fire", 2, None), ("none", 40, None), ("up", 2, None), ("none", 30, "block"),
       ("none", 30, None), ("right", 24, "sign"), ("right", 44, "door"), ("right", 24, "checkpoint"),
       ("right", 52, None), ("none", 60, "vault"), ("right", 30, None), ("none", 10, "ending")]


@pytest.mark.parametrize("target, ticks_a_frame", [("amiga", 1), ("st", 2)])
def test_a_game_plays_from_a_disk_as_in_the_preview(firkin, source_dir, target, ticks_a_frame):
    setup = {"tos": tos_or_skip("emutos")} if target == "st" else {}
    firkin("load", source_dir / "tests/fuzz/rules.txt", "-o", "game.firkin")
    text = "".join(f"joy {joy} {ticks // ticks_a_frame}\n" + (f"shot {shot}\n" if shot else "")
                   for joy, ticks, shot in WAY)
    replay = Replay(firkin.folder / "game.firkin", target, text)

    preview, machine = replay.preview(), replay.emulator("disk", **setup)
    replay.assert_same("emulator", preview.shots, machine.shots)
    assert len({shot.tobytes() for shot in preview.shots}) == len(replay.shot_names)
    assert (preview.figures["won"], machine.figures["won"], machine.figures["late"]) == (1, 1, 0)
