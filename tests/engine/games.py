"""Builds the games in games/ on the kit, and reads what they report."""

import re
from pathlib import Path

import pytest

import emulators
from machines import BUILD, FIRKIN, run

SOURCE = Path(__file__).resolve().parents[2]
GAMES = Path(__file__).resolve().parent / "games"


class Kit:
    """The kit as it would be installed, with one project. Its objects are compiled once for each target."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "kit").mkdir()
        sources = [SOURCE / name for name in ("src/engine", "src/play", "src/player", "kit/firkin.mk")]
        for path in *sources, BUILD / "kit/sources.mk":
            (folder / "kit" / path.name).symlink_to(path)
        for path in GAMES.iterdir():
            (folder / path.name).symlink_to(path)
        run(FIRKIN, "new", "-o", folder / "levels.firkin")

    def build(self, name, target, replay="wait 1\n", more_sources="", project="levels.firkin"):
        is_amiga = target in ("amiga", "aga")
        if not (self.folder / f"{name}.txt").exists():
            (self.folder / f"{name}.txt").write_text(replay)
        program = f"build/{target}/{name}" + ("" if is_amiga else ".prg")
        run("make", "-C", self.folder, "-f", "kit/firkin.mk", program, f"FIRKIN={FIRKIN}", f"TARGET={target}",
            f"NAME={name}", f"SOURCES={name}.c {more_sources}", f"PROJECT={project}", f"REPLAY={name}.txt",
            "CFLAGS=-Wall -Werror" + (" -DIS_AMIGA" if is_amiga else ""))
        return self.folder / program

    def start(self, name, target, replay="wait 1\n", **setup):
        return emulators.start(self.build(name, target, replay), emulators.MACHINE_OF_TARGET[target], **setup)


def reports(machine, letter):
    """The numbers of each line that the game has sent under this letter."""
    lines = re.findall(rf"@{letter} ([0-9a-f ]+)\r?\n", machine.log())
    return [[int(word, 16) for word in line.split()] for line in lines]


def tos_or_skip(name):
    if name == "emutos" and not emulators.emutos():
        pytest.skip("$EMUTOS is not set")
    return emulators.emutos() if name == "emutos" else None
