"""docs/engine-kit.md against the headers, and its first game as a new programmer would build it."""

import re

import numpy
import pytest
from PIL import Image

import emulators
from own_game import Game

PUBLIC_HEADERS = ["firkin.h", "host.h", "storage.h"]


@pytest.fixture
def page(source_dir):
    return (source_dir / "docs/engine-kit.md").read_text(encoding="utf-8")


def code_of(*headers):
    return re.sub(r"/\*.*?\*/", "", "".join(path.read_text() for path in headers), flags=re.S)


def engine_names(text):
    return set(re.findall(r"\b(?:fk_|FK_|Fk)\w*[^\W_]\b", text))


def test_the_reference_has_every_public_name_and_field(page, source_dir):
    engine = source_dir / "src/engine"
    code = code_of(*(engine / name for name in PUBLIC_HEADERS))
    reference = page.split("\n## Reference\n")[1]
    helpers = set(re.findall(r"^fk_\w+", code_of(engine / "surface.h"), re.M))
    # The first only marks a function as inline, and the groups' numbers are the others.
    public = {name for name in engine_names(code) | helpers if not name.startswith(("FK_INLINE", "FK_TOUCH_"))}
    assert len(public) > 130
    assert public - engine_names(reference) == set()

    members = "".join(re.findall(r"struct (?:\w+ )?\{(.*?)\}", code, re.S))
    fields = set(re.findall(r"(\w+)(?:\[\d+\])?[,;]", re.sub(r"\(\*(\w+)\) \(.*?\)", r"\1", members)))
    assert fields >= {"behaviour_of", "asks", "own", "n_levels"}
    assert fields - set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", reference)))) == set()

    keys = set(re.findall(r" KEY \((\D\D\w*)\)", code_of(engine / "input.h")))
    assert {key for key in keys if f"`{key}`" not in reference and not key[-1].isdigit()} == set()


def test_the_page_names_nothing_that_the_kit_lacks(page, source_dir):
    kit = code_of(*(source_dir / "src/engine").glob("*.h")) + (source_dir / "kit/firkin.mk").read_text()
    keys = {"FK_KEY_" + key for key in re.findall(r"KEY \((\w+)\)", kit)}
    assert engine_names(page) - engine_names(re.sub(r"-D(main=)?", " ", kit)) - keys == set()


def test_the_first_game_builds_and_picks_up_a_ball(page, installed_firkin, tmp_path):
    game = Game(installed_firkin, tmp_path / "game")
    game.write("game.c", re.search(r"```c\n(.*?)```", page, re.S)[1])
    game.write("r.txt", "wait 2\nshot before\njoy right 40\njoy left 40\nshot after\nkey escape on\nwait 9")
    assert game.make("TARGET=ste", "REPLAY=r.txt", "all", "preview").stderr == ""

    run = emulators.play(game.folder / "build/ste/game.prg", "ste")
    before, after = run.shots
    with Image.open(game.folder / "build/ste/shots/after.png") as previewed:
        assert emulators.same(numpy.array(previewed.convert("RGB")), after)
    changed = (before != after).any(axis=2)
    assert changed[24:32, 24:32].any(), "The count has appeared"
    assert changed[:, 96:112].any() and not changed[:, 112:].any(), "Only the first ball has gone"
    assert run.figures["frames"] == 83
