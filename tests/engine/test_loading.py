"""Levels that are loaded from disk, and a game's own data, in the emulators."""

import random
import shutil

import numpy
import pytest

import emulators
from games import reports, tos_or_skip
from long_games import info, long_game, visits
from machines import FIRKIN, Replay, run

# Too much for an A500, or for an Atari of 512 KB. The last two levels have the same tiles.
LEVELS = [(40, 20, 700)] * 4 + [(40, 20, 600), (50, 20, 0)]


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """For the Amiga, one with tiles that do not compress; for the Ataris, one with tiles that do."""
    amiga = long_game(tmp_path_factory.mktemp("amiga"), LEVELS, 16, 'name="Long"')
    fewer = [(width, height, tiles * 2 // 7) for width, height, tiles in LEVELS]
    atari = long_game(tmp_path_factory.mktemp("atari"), fewer, 8, "memory=512k single_sided=true")
    return {"amiga": amiga, "ste": atari, "st": atari}


def files_under(folder, place):
    return {f"{place}/{path.relative_to(folder)}": path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def is_the_message(screen):
    """White on black, within five lines of text."""
    rows = numpy.flatnonzero(screen.any(axis=(1, 2)))
    return len(numpy.unique(screen)) == 2 and screen.max() > 200 and rows[-1] - rows[0] == 54


@pytest.mark.parametrize("target, form", [("amiga", "disk"), ("ste", "exe"), ("st", "exe"), ("ste", "disk")])
def test_each_level_is_loaded_when_it_is_entered_and_that_is_not_timed(games, target, form):
    assert info(games[target], target)["disk"]["loads_levels"]
    setup = {} if target == "amiga" else {"memory": 512, "tos": tos_or_skip("emutos" if form == "disk" else "none")}
    played = Replay(games[target], target, visits(6, 5, 5, 2, 6)).assert_all_three_agree(form, **setup)
    assert played.figures["late"] == 0 and played.figures["worst"] < 313 * (2 if target == "st" else 1)


@pytest.mark.parametrize("target, folder", [("amiga", "program.levels"), ("ste", "AUTO/PROGRAM.LEV"),
                                            ("st", "AUTO/PROGRAM.LEV")])
def test_a_missing_or_damaged_file_gives_a_message_and_another_try(games, target, folder):
    replay = Replay(games[target], target, "camera 0 0\nwait 60000\n")
    program = replay.export()
    first = next(program.parent.glob("*/1"))
    whole = first.read_bytes()
    first.unlink()
    level, = Replay(games[target], target, "camera 0 0\nshot 1\n").preview().shots

    with emulators.start(program, emulators.MACHINE_OF_TARGET[target]) as machine:
        message = machine.wait_for_screen(is_the_message)
        for damaged in whole[:-1000], whole[:9000] + bytes([whole[9000] ^ 1]) + whole[9001:]:
            (machine.drive / folder / "1").write_bytes(damaged)
            machine.press("space")
            machine.let_run(0.5)
            machine.wait_for_screen(lambda screen: emulators.same(screen, message))
        (machine.drive / folder / "1").write_bytes(whole)
        with machine.joystick("fire"):
            machine.wait_for_screen(lambda screen: emulators.same(screen, level))


@pytest.mark.parametrize("target", ["amiga", "ste"])
def test_escape_leaves_a_game_whose_level_cannot_be_read(games, target):
    program = Replay(games[target], target, visits(3)).export()
    next(program.parent.glob("*/3")).unlink()
    with emulators.start(program, emulators.MACHINE_OF_TARGET[target]) as machine:
        machine.wait_for_screen(is_the_message)
        machine.press("Escape")
        assert machine.wait_for_exit() != 0


def test_an_amiga_asks_for_its_disk_until_that_is_put_back(games, new_project):
    replay = Replay(games["amiga"], "amiga", visits(1, 4))
    disk, other = replay.export("disk"), Replay(new_project, "amiga", "wait 1\n").export("disk")
    keys = [f"--floppy_image_{n}={image}" for n, image in enumerate((disk, other))]
    keys += [f"--keyboard_key_f{n + 1}=action_drive_0_insert_floppy_{n}" for n in range(2)]
    with emulators.start(disk, "a500", extra=keys) as machine:
        machine.wait_for_text("@SHOT 1")
        machine.press("F2")
        machine.send("k")
        machine.wait_for_screen(is_the_message)
        machine.press("F1")
        machine.let_run(1)
        machine.press("space")
        machine.wait_for_text("@SHOT 2")
        replay.assert_same("emulator", replay.preview().shots[1:], [machine.wait_for_still_screen()])


def test_an_atari_asks_for_its_disk_until_that_is_put_back(games, new_project, tmp_path):
    disk, other = tmp_path / "game.st", Replay(new_project, "ste", "wait 1\n").export("disk")
    run(FIRKIN, "export", games["ste"], "--target", "ste", "-o", disk)
    first, second = (Replay(games["ste"], "ste", f"level {n}\ncamera 0 0\nshot 1\n").preview().shots[0] for n in (1, 2))
    with emulators.start(disk, "ste", tos=tos_or_skip("emutos")) as machine:
        machine.wait_for_screen(lambda screen: emulators.same(screen, first))
        machine.command(f"hatari-option --disk-a {other}")
        machine.press("n")
        machine.wait_for_screen(is_the_message)
        machine.command(f"hatari-option --disk-a {disk}")
        machine.let_run()
        machine.press("space")
        machine.wait_for_screen(lambda screen: emulators.same(screen, second))


def test_an_amiga_finds_its_levels_however_it_is_started(games, assemble, new_project):
    replay = Replay(games["amiga"], "amiga", "level 2\nwait 3\n")
    replay.export()
    run("unadf", replay.export("disk"), "Disk.info", "-d", replay.folder)
    files = files_under(replay.folder, "games") | assemble("workbench", "amiga")
    script = "games/program\nPath games ADD\nCD S\nprogram\nCD :games\n:workbench program\nEcho >:status 0\n"
    nothing = new_project.with_name("idle")
    nothing.write_bytes(assemble("idle", "amiga")["idle"])
    with emulators.start(nothing, "a500", script=script, files=files,
                         controls=False, memory=1024) as machine:
        machine.wait_for_exit()
        assert machine.log().count("@DONE frames=3 ") == 3


def test_an_atari_finds_its_levels_from_a_shell_and_from_the_desktop(games, assemble, tmp_path):
    tos = tos_or_skip("emutos")
    (tmp_path / "replay").write_text("level 2\nwait 3\n")
    run(FIRKIN, "export", games["ste"], "--target", "ste", "--replay", tmp_path / "replay",
        "-o", tmp_path / "out/GAME.PRG")
    assemble("shell", "ste")
    with emulators.start(tmp_path / "shell", "ste", tos=tos, files=files_under(tmp_path / "out", "GAMES"),
                         controls=False, extra=["--auto", "C:\\GAMES\\GAME.PRG"]) as machine:
        machine.wait_for_text("(?s)@DONE frames=3 .*@DONE frames=3 ")


@pytest.mark.parametrize("target, form", [("amiga", "disk"), ("ste", "exe"), ("st", "disk")])
def test_a_game_reads_its_own_files_and_has_data_in_chip_memory(kit, tmp_path, target, form):
    setup = {"tos": tos_or_skip("emutos")} if (target, form) == ("st", "disk") else {}
    tune = random.Random(1).randbytes(36_001)
    (tmp_path / "data/sounds").mkdir(parents=True)
    for name, contents in ("tune.mod", tune), ("sounds/bang", b"bang"), ("empty", b""):
        (tmp_path / "data" / name).write_bytes(contents)
    program = tmp_path / "out/game"
    run(FIRKIN, "export", kit.folder / "levels.firkin", "--target", target, "--format", form, "--files",
        tmp_path / "data", "--player", kit.build("storage", target).with_suffix(".elf"), "-o", program)

    with emulators.start(program, emulators.MACHINE_OF_TARGET[target], controls=False,
                         files=files_under(program.parent, "AUTO"), **setup) as machine:
        machine.wait_for_text("@E")
        expected = [[len(tune), sum(tune)], [7, sum(tune[:7])], [4, sum(b"bang")], [0, 0], [0xffffffff, 0]]
        assert reports(machine, "F") == expected * 2
        assert reports(machine, "B") == [[0x1234, 0x5678]] * (target == "amiga")
        (sample, buffer, *contents), = reports(machine, "C")
    assert contents == [0x5678, 1]
    assert target != "amiga" or sample < 0x80000 < buffer


@pytest.mark.parametrize("n_items", [0, 19_000, 24_000])
def test_hataris_stacks_damage_nothing_of_a_program(kit, tmp_path, n_items):
    """They fall in its variables, in its data and its variables, or in its data alone. Hatari 2.6 writes more
    under them than 2.4 does, so the debugger writes more still, as the program starts."""
    (kit.folder / f"items-{n_items}.S").write_text(
        f".data\n.even\n.globl items, end_of_items\nitems:\n.rept {n_items}\n1: .word 0x1234\n.long 1b\n.endr\n"
        "end_of_items:\n")
    shutil.rmtree(kit.folder / "build/ste/own", ignore_errors=True)
    program = kit.build("under-stacks", "ste", more_sources=f"items-{n_items}.S")
    (tmp_path / "damage.ini").write_text(
        "".join(f"memwrite ${at:x} $a5 $a5 $a5 $a5\n" for top in (0x18000, 0x20000)
                for at in range(top - 128, top - 16, 4)) + "evaluate $da3a6ed\n")
    (tmp_path / "start.ini").write_text(f"b pc = $1100 :once :trace :quiet :file {tmp_path}/damage.ini\n")

    with emulators.start(program, "ste", controls=False, extra=["--parse", tmp_path / "start.ini"]) as machine:
        machine.wait_for_exit()
        assert "da3a6ed" in machine.log()
        (wrong, items, end_of_items, zeros, end_of_zeros), = reports(machine, "S")
    assert wrong == 0
    assert (end_of_items > 0x18000, end_of_items > 0x20000) == (n_items > 0, n_items > 20_000)
    assert items < 0x17000 and (zeros < 0x17000 or n_items > 0) and end_of_zeros > 0x20000


@pytest.mark.parametrize("target, most", [("amiga", [3, 3, 1.5]), ("ste", [4, 4, 1.5])])
def test_loading_time_at_a_real_floppys_speed(kit, tmp_path, target, most):
    """In seconds, for a level, another, and that again. docs/memory.md has the figures, which `-s` prints."""
    setup = {"extra": ["--floppy_drive_speed=100"]} if target == "amiga" else {
        "extra": ["--fastfdc", "off"], "tos": tos_or_skip("emutos")}
    project = long_game(tmp_path, [(256, 40, 600)] * (6 if target == "amiga" else 18), 6)
    run(FIRKIN, "export", project, "--target", target, "--format", "disk", "-o", tmp_path / "disk",
        "--player", kit.build("loading-time", target).with_suffix(".elf"))
    with emulators.start(tmp_path / "disk", emulators.MACHINE_OF_TARGET[target], controls=False, **setup) as machine:
        blanks, = machine.wait_for(lambda: reports(machine, "T") or None, "its report")
    seconds = [count / 50 for count in blanks]
    print(target, seconds)
    assert all(0 < taken <= limit for taken, limit in zip(seconds, most))
