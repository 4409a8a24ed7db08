"""Packs, redrawn by a reader that knows only docs/pack-format.md, and the symbols that go with them."""

import contextlib
import sqlite3
import subprocess

import numpy
import pytest
from numpy.testing import assert_array_equal
from PIL import Image

import raw_reader
import scenes
from effects_reader import Display
from pack_reader import NONE, Pack, Scene


def export(firkin, project, *options):
    firkin("export", project, "-o", "game.fpk", *options)
    return Pack((firkin.folder / "game.fpk").read_bytes()), raw_reader.symbols(firkin.folder / "game.fpk.h")


@pytest.mark.parametrize("target, n_colours, options", [
    ("amiga", 32, []), ("aga", 64, ["--compress"]), ("ste", 16, ["--compress"]), ("st", 16, []),
])
def test_a_level_is_redrawn_from_its_pack(firkin, rich, target, n_colours, options):
    project = rich(n_colours)
    pack, _ = export(firkin, project, "-t", target, *options)
    assert any(section.stored < section.size for section in pack.sections) == bool(options)
    scene = Scene(pack, 0)
    expected = scenes.rendered(firkin, project, "-t", target, "--objects")[1]
    assert_array_equal(scene.colours[scene.with_objects()], expected)
    assert_array_equal(scene.background(tick=11), scenes.rendered(firkin, project, "-t", target, "--tick", 11)[0])


def test_each_level_of_the_example_loads_from_three_sections(firkin, example_project):
    pack, symbols = export(firkin, example_project, "--compress")
    assert pack.n_levels == symbols["N_LEVELS"] > 1
    for number in range(pack.n_levels):
        pack.sections_read.clear()
        scene = Scene(pack, number)
        name = pack.name(scene.level.name)
        assert sorted(pack.sections[section].is_chip for section in pack.sections_read) == [0, 0, 1]
        assert symbols[f"LEVEL_{name.upper()}"] == number
        expected = scenes.rendered(firkin, example_project, "-l", name, "-t", "amiga")[1]
        assert_array_equal(scene.colours[scene.background()], expected)


@pytest.mark.parametrize("target", ["amiga", "aga"])
def test_the_display_effects_are_redrawn_from_the_pack(firkin, build_dir, target):
    project = firkin.folder / "effects.firkin"
    subprocess.run([build_dir / "tests/engine/scene-tool", "effects", target, project], check=True)
    with contextlib.closing(sqlite3.connect(project)) as database, database:
        database.execute("UPDATE level SET score_line = 0")
    pack, _ = export(firkin, project, "-t", target, "-l", "together-in-two-playfields")
    (firkin.folder / "replay").write_text("objects off\ncamera 77 201\nwait 24\nshot shown\n")
    firkin("preview", "game.fpk", "--replay", "replay", "-o", ".")
    with Image.open(firkin.folder / "shown.png") as shown:
        assert_array_equal(Display(pack, 0).picture(77, 201, tick=24), numpy.array(shown.convert("RGB")))


def test_the_symbols_are_the_packs_own_numbers(firkin, rich):
    pack, symbols = export(firkin, rich())
    scene = Scene(pack, 0)
    bank = scene.bank
    assert [symbols[f"{name}_CAVE"] for name in ("WIDTH", "HEIGHT", "PLANES", "N_TILES", "FIRST_BLOCKING")] == [
        23, 17, bank.planes, len(bank.tiles), bank.first_blocking]
    assert_array_equal(scene.tile_picture(symbols["TILE_UNUSED"]), scenes.noise(7, 16, 16, range(16)))
    assert bank.tiles[symbols["TILE_DOOR"]].surface == symbols["FLAG_LADDER"]
    assert (symbols["FLAG_LAVA"], symbols["MATERIAL_ICE"]) == (0x40, 1)

    assert bank.sprites[symbols["SPRITE_BAT"]].first_frame == symbols["FRAME_BAT_0"]
    cycle = bank.cycles[symbols["CYCLE_BAT_FLY"]]
    steps = bank.cycle_frames[cycle.first:][:symbols["N_STEPS_BAT_FLY"]]
    assert steps == [symbols[f"FRAME_BAT_{n}"] for n in (0, 1, 1)]

    way_out = scene.level.objects[1]
    assert pack.name(pack.types[symbols["TYPE_EXIT"]].name) == "exit"
    assert (way_out.type, way_out.sprite) == (symbols["TYPE_EXIT"], NONE)
    values = scene.level.values[way_out.first_value:]
    offsets = [symbols[f"PARAM_EXIT_{name}"] for name in ("OPEN", "TO", "KEY", "SIDE", "GOLD")]
    assert [values[offset // 2] for offset in offsets] == [1, 7, 2, 1, 29000]


def large_levels(count, compressible):
    """Levels of 128 KB of map each."""
    chance = numpy.random.default_rng(1)
    text = scenes.many_tiles(250).partition("level 1")[0]
    for n in range(1, count + 1):
        cells = 1 + numpy.eye(256, k=n, dtype=int) if compressible else chance.integers(1, 251, (256, 256))
        text += f'level {n} name="L{n}" width=256 height=256 palette=1\nlayer {n}\n' + scenes.grid(cells.tolist())
    return text


def test_a_disk_is_compressed_only_when_it_must_be(firkin, project_from_text, tmp_path):
    project = project_from_text(large_levels(7, compressible=True))

    def disk(*options):
        firkin("export", project, "-t", "aga", "-o", "disk.adf", *options)
        return (tmp_path / "disk.adf").read_bytes()

    assert disk() == disk("--compress")
    assert disk("--level", 1) != disk("--level", 1, "--compress")


def test_a_full_disk_is_refused_with_both_sizes(firkin, project_from_text, tmp_path):
    project = project_from_text(large_levels(8, compressible=False))
    said = firkin("export", project, "-t", "aga", "-o", "disk.adf", status=1).stderr
    assert said.startswith("project.firkin: ") and "disk" in said and "833 KB" in said
    assert not (tmp_path / "disk.adf").exists()
    firkin("export", project, "-t", "aga", "--format", "exe", "-o", "game")
