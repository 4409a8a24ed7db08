import contextlib
import sqlite3
from pathlib import Path

import pytest

from games import Kit
from machines import run


@pytest.fixture
def change_project():
    """Runs one SQL statement on a project."""

    def change(project, statement):
        with contextlib.closing(sqlite3.connect(project)) as database, database:
            assert database.execute(statement).rowcount > 0

    return change


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    return Kit(tmp_path_factory.mktemp("games"))


@pytest.fixture
def assemble(firkin, new_project, source_dir, tmp_path):
    """The files of a program in amiga/ or atari/. The exporter makes them, taking it for a game's own player."""

    def make(name, target):
        elf = tmp_path / f"{name}.elf"
        source = Path(__file__).parent / ("amiga" if target == "amiga" else "atari") / f"{name}.S"
        run("m68k-linux-gnu-gcc", "-m68020" if name == "move-vectors" else "-m68000", "-nostdlib", "-static",
            "-Wa,--register-prefix-optional,--noexecstack", "-Wl,--emit-relocs,--build-id=none",
            "-T", source_dir / "src/player/player.ld", source, "-o", elf)
        firkin("export", new_project, "--target", target, "--format", "exe", "--player", elf, "-o", name)
        return {path.name: path.read_bytes() for path in (tmp_path / name, tmp_path / f"{name}.info") if path.exists()}

    return make
