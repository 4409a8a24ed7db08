"""The projects that come with Firkin: the starter of `firkin new`, and the examples."""

import json
import re

import pytest
from PIL import Image

EXAMPLES = ["platform", "top-down", "shooter"]
TARGETS = ["amiga", "aga", "ste", "st"]

# The Amigas renumber the shaft's colours for two playfields. The Ataris lack some display effects, and half of the
# shooter's colours.
AMIGA_NOTICES = {"platform": {"colours"}, "top-down": set(), "shooter": set()}
ATARI_NOTICES = {"platform": {"effects"}, "top-down": set(), "shooter": {"colours", "effects"}}


def problems_of(firkin, target):
    problems = json.loads(firkin("check", "made.firkin", "--strict", "--dismissed", "--json", "-t", target).stdout)
    return {(each["severity"], each["code"]) for each in problems}


@pytest.mark.parametrize("target", TARGETS)
def test_the_checks_find_no_fault_in_the_starter(firkin, target):
    firkin("new", "-o", "made.firkin")
    assert problems_of(firkin, target) == set()


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_passes_the_checks_and_its_replay_wins(firkin, example, target, tmp_path):
    """A change to a level, or to how things move, can send a replay astray. docs/example.md says how to remake it."""
    firkin("example", "--name", example, "-o", "made.firkin", "--replay", "win.replay", "-t", target)
    notices = AMIGA_NOTICES if target in ("amiga", "aga") else ATARI_NOTICES
    assert problems_of(firkin, target) == {("notice", code) for code in notices[example]}

    assert set(re.findall(r"^[^#\s]+", (tmp_path / "win.replay").read_text(), re.MULTILINE)) == {"joy", "wait"}
    done = firkin("preview", "made.firkin", "--replay", "win.replay", "-t", target, "-o", "shots").stdout
    won = re.fullmatch(r"@DONE frames=(\d+) late=0 mean=\d+ worst=\d+ won=1\n", done)
    assert won, done
    assert int(won[1]) < 3 * 60 * (25 if target == "st" else 50)


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_is_kept_as_dump_writes_it_beside_a_picture_of_its_title(firkin, example, source_dir, tmp_path):
    def files_in(folder):
        return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".replay"}

    def pixels_of(path):
        with Image.open(path) as picture:
            return picture.convert("RGB").tobytes()

    kept = source_dir / "data/examples" / example
    firkin("example", "--name", example, "-o", "made.firkin")
    firkin("dump", "made.firkin", "-o", "text")
    assert files_in(tmp_path / "text") == files_in(kept)
    firkin("render", "made.firkin", "--level", "Title", "-o", "title.png")
    assert pixels_of(tmp_path / "title.png") == pixels_of(kept.with_suffix(".png"))


def test_the_platform_game_is_the_default(firkin, example_project, tmp_path):
    firkin("example", "--name", "platform", "-o", "made.firkin")
    assert (tmp_path / "made.firkin").read_bytes() == example_project.read_bytes()


@pytest.mark.parametrize("target, planes", [("amiga", 5), ("ste", 4)])
def test_the_shooter_has_as_many_colours_as_the_target_shows(firkin, target, planes, tmp_path):
    firkin("example", "--name", "shooter", "-o", "made.firkin")
    firkin("render", "made.firkin", "--objects", "-t", target, "-o", "level.png")
    with Image.open(tmp_path / "level.png") as picture:
        assert 2 ** (planes - 1) < len(picture.convert("RGB").getcolors()) <= 2 ** planes


@pytest.mark.parametrize("options, status, cause", [(["--replay", "made.firkin"], 1, "two of the outputs"),
                                                    (["--target", "st"], 2, "needs --replay"),
                                                    (["--name", "racer"], 2, "top-down")])
def test_wrong_options_write_nothing(firkin, options, status, cause, tmp_path):
    assert cause in firkin("example", "-o", "made.firkin", *options, status=status).stderr
    assert not (tmp_path / "made.firkin").exists()
