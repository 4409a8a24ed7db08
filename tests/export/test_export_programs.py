"""What lies beside a program or on its disk, and what a game's own player counts for."""

import subprocess

import pytest


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True)


@pytest.fixture
def own_files(tmp_path):
    """More than fill a folder's first cluster, with one that is hidden."""
    files = {f"SOUNDS/S{n}.RAW": bytes([n]) * 300 * n for n in range(40)} | {"TUNE.MOD": b"tune"}
    (tmp_path / "data/SOUNDS").mkdir(parents=True)
    for name, contents in (files | {".gitkeep": b"x"}).items():
        (tmp_path / "data" / name).write_bytes(contents)
    return files


@pytest.fixture
def player_with(source_dir, tmp_path):
    def link(section, size):
        (tmp_path / "own.S").write_text(
            f'.section .entry,"ax"\n.globl _start\n_start: move.l #data,%d0\nrts\n{section}\ndata: .space {size}\n')
        run("m68k-linux-gnu-gcc", "-m68000", "-nostdlib", "-static", "-Wl,--emit-relocs,--build-id=none",
            "-T", source_dir / "src/player/player.ld", tmp_path / "own.S", "-o", tmp_path / "own.elf")
        return "own.elf"

    return link


@pytest.mark.parametrize("output, target", [("out/game", "amiga"), ("game.adf", "amiga"), ("game.st", "st")])
def test_own_files_go_with_the_program(firkin, new_project, own_files, tmp_path, output, target):
    firkin("export", new_project, "-t", target, "--format", "exe" if "/" in output else "disk", "--files", "data",
           "-o", output, "--save-preset", "mine")
    firkin("export", new_project, "--preset", "mine", "--depfile", "deps")
    (out := tmp_path / "out").mkdir(exist_ok=True)
    if output.endswith(".adf"):
        run("unadf", tmp_path / output, "-d", out)
    elif output.endswith(".st"):
        run("mcopy", "-s", "-i", tmp_path / output, "::AUTO/*", out)
    assert {name: (out / name).read_bytes() for name in own_files} == own_files
    assert not (out / ".gitkeep").exists()
    assert {"data:", "data/SOUNDS:", "data/SOUNDS/S7.RAW:"} <= set((tmp_path / "deps").read_text().split())


@pytest.mark.parametrize("target, name, cause", [
    ("st", "title-tune.mod", "at most 8"), ("amiga", "a:b", "at most 30"), ("amiga", "Game", "needed to start"),
    ("amiga", "s", "needed to start"), ("st", "other.prg", "needed to start"), ("st", "tune.mod", "cannot tell")])
def test_a_name_that_the_disk_cannot_have_is_refused(firkin, new_project, own_files, tmp_path, target, name, cause):
    (tmp_path / "data" / name).write_text("x")
    assert cause in firkin("export", new_project, "-t", target, "--format", "disk", "--files", "data", "-o", "disk",
                           status=1).stderr


def test_a_copy_replaces_only_an_earlier_copy(firkin, new_project, own_files, tmp_path):
    export = ("export", new_project, "-t", "ste", "--files", "data/TUNE.MOD", "-o")
    firkin(*export, "data/game.prg")
    (tmp_path / "TUNE.MOD").write_text("someone's work")
    assert "TUNE.MOD" in firkin(*export, "game.prg", status=1).stderr
    firkin(*export, "out/game.prg")
    (tmp_path / "data/TUNE.MOD").write_text("new")
    firkin(*export, "out/game.prg")
    assert (tmp_path / "out/TUNE.MOD").read_text() == "new"


@pytest.mark.parametrize("target", ["amiga", "ste"])
def test_a_players_variables_take_memory_but_no_space(firkin, new_project, player_with, tmp_path, target):
    export = ("export", new_project, "-t", target, "--format", "exe", "-o", "game", "--player")
    firkin(*export, player_with(".bss", 150_000))
    assert (tmp_path / "game").stat().st_size < 50_000
    assert "The part to cut is the code" in firkin(*export, player_with(".bss", 800_000), status=1).stderr


def test_chip_data_counts_against_chip_memory(firkin, new_project, player_with):
    export = ("export", new_project, "-t", "amiga", "--format", "exe", "-o", "game", "--player")
    firkin(*export, player_with('.section .chip,"aw"', 200_000))
    assert "[memory]" in firkin(*export, player_with('.section .chip,"aw"', 400_000), status=1).stderr
