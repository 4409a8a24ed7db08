"""A game changes cells and texts at random while the view scrolls in every direction."""

import pytest

import emulators
from games import Kit
from machines import SCENE_TOOL, TARGETS, Replay, run

CORNERS = [(150, 150), (250, 150), (250, 260), (140, 260), (140, 131), (230, 221), (131, 320), (40, 229), (139, 130)]


@pytest.mark.parametrize("target", TARGETS)
def test_changed_cells_and_texts_equal_the_reference(target, tmp_path):
    text = "camera 145 150\n"
    for leg, (x, y) in enumerate(CORNERS):
        text += f"glide {x} {y} {11 + leg}\nshot moving-{leg}\nwait 1\nshot resting-{leg}\n"
        text += "key f on\nkey f off\n" if leg in (3, 6) else ""
    replay = Replay(tmp_path / "changing.firkin", target, text)
    run(SCENE_TOOL, "changes", target, replay.project, replay.file, tmp_path / "reference")

    program = Kit(tmp_path).build("changes", target, text, project=replay.project.name)
    expected = replay.pictures_in(tmp_path / "reference")
    replay.assert_same("emulator", expected, emulators.play(program, emulators.MACHINE_OF_TARGET[target]).shots)
    assert expected[11].max() < 128 < expected[7].max()  # it has faded
