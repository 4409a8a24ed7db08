"""The memory figures against the emulators: what passes the check boots, up to the limit."""

import re

import pytest

import emulators
from games import reports, tos_or_skip
from long_games import info, long_game, visits
from machines import Replay, run

REPLAY_SIZE = 400  # at most, of two visits
MACHINES = [
    ("amiga", "512k", {"memory": 512, "other_memory": 0}),
    ("amiga", "1m", {}),
    ("amiga", "2m", {"memory": 1024, "other_memory": 1024}),
    ("aga", "usual", {}),
    ("st", "512k", {"memory": 512}),
    ("ste", "1m", {"memory": 1024}),
    ("ste", "2m", {"memory": 2048}),
]


def with_rom(target, setup):
    return setup if target in ("amiga", "aga") else {**setup, "tos": tos_or_skip("emutos")}


def memory_of(project, target):
    return info(project, target)["levels"][0]["memory"]


@pytest.mark.parametrize("target, memory, setup", MACHINES)
def test_a_machine_has_the_memory_that_the_check_counts_on(kit, project_from_text, firkin, target, memory, setup):
    setup = with_rom(target, setup)
    project = project_from_text(f"firkin 2\nproject memory={memory}\npalette 1 colours=[#000000 #ffffff]\n"
                                'level 1 name="A" width=20 height=16 palette=1 view_width=96 view_height=96\n'
                                'dismissal 1 code="memory"\n')
    counted = memory_of(project, target)
    elf = kit.build("free-memory", target).with_suffix(".elf")
    firkin("export", project, "--target", target, "--format", "disk", "--player", elf, "-o", "disk")
    with emulators.start(project.with_name("disk"), emulators.MACHINE_OF_TARGET[target], controls=False,
                         **setup) as machine:
        found, = machine.wait_for(lambda: reports(machine, "M") or None, "its report")

    firkin("export", project, "--target", target, "--format", "pack", "-o", "pack")
    program = int(run("m68k-linux-gnu-size", elf).split()[9]) + project.with_name("pack").stat().st_size
    chip, other = (found[0], found[1] + program) if counted["other"]["available"] else (found[0] + program, 0)
    assert 0 <= chip - counted["chip"]["available"] < 2000
    assert 0 <= other - counted["other"]["available"] < 2000


@pytest.mark.parametrize("target, memory, setup", [MACHINES[n] for n in (1, 3, 4, 5)])
def test_the_largest_level_that_passes_the_check_boots(firkin, tmp_path, target, memory, setup):
    setup = with_rom(target, setup)
    width = 512 if target == "aga" else 256

    def game(height):
        return long_game(tmp_path, [(width, height, 300)] * 2, 14, f"memory={memory}")

    def spare(height):
        figures = memory_of(game(height), target)["chip"]
        return figures["available"] - figures["total"]

    # Both of these are too large, and so have two buffers and all in chip memory.
    low, high = spare(1800), spare(2000)
    height = 1800 + int((low - REPLAY_SIZE) // ((low - high) / 200))
    refusal = firkin("export", game(height + 2), "--target", target, "--format", "disk", "-o", "no", status=1)
    assert re.search("needs [123] KB more memory", refusal.stderr)
    while spare(height) < REPLAY_SIZE:  # some tables grow in steps of several rows
        height -= 1
    Replay(game(height), target, visits(2, 1)).assert_all_three_agree("disk", **setup)


@pytest.mark.parametrize("target, size", [("amiga", 177), ("ste", 164), ("st", 164)])
def test_the_player_takes_no_more_memory_than_the_manual_says(tmp_path, target, size):
    memory = memory_of(long_game(tmp_path, [(20, 20, 1)]), target)
    assert memory["chip"]["code"] + memory["other"]["code"] <= size * 1024


@pytest.mark.parametrize("target, setup, tiles", [("amiga", {}, range(201, 1200)),
                                                  ("st", {"memory": 512}, range(80, 128))])
def test_the_largest_game_that_is_one_file_boots(tmp_path, target, setup, tiles):
    setup = with_rom(target, setup)

    def game(n_tiles):
        return long_game(tmp_path, [(60, 20, n_tiles)] * 2, 16, "memory=512k" if target == "st" else "")

    def is_one_file(n_tiles):
        return not info(game(n_tiles), target)["disk"]["loads_levels"]

    n_tiles = 0
    for step in 1024, 512, 256, 128, 64, 32, 16:
        n_tiles += step if is_one_file(n_tiles + step) else 0
    assert n_tiles in tiles
    Replay(game(n_tiles), target, visits(2, 1)).assert_all_three_agree("disk", **setup)


@pytest.mark.parametrize("target, setup", [("amiga", {}), ("ste", {"memory": 1024})])
def test_a_machine_with_too_little_says_how_much_it_lacks(tmp_path, target, setup):
    project = long_game(tmp_path, [(512, 620, 10)], settings="memory=2m")
    program = Replay(project, target, "wait 1\n").export()
    with emulators.start(program, emulators.MACHINE_OF_TARGET[target], controls=False, **setup) as machine:
        assert machine.wait_for_text(r"Not enough memory. This needs \d+ KB more.|@DONE")[0] != "@DONE"
