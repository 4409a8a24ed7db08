"""Which art a level's bank holds: what it places, what it lists, and what a game is likely to ask for."""

import numpy
import pytest
from numpy.testing import assert_array_equal
from PIL import Image

import raw_reader
import scenes
from pack_reader import NONE, Pack, Scene

HAS_MIRRORS = 1
ANIMATED = 16


def tile(number, colours=range(8), fields="", holes=False):
    return f"tile {number} {fields}\n" + scenes.picture(scenes.noise(number, 16, 16, colours, holes))


def frame(number, colours=range(1, 8)):
    return scenes.noise(100 + number, 16, 9, colours)


def sprite(number, name, colours=range(1, 8), pixels=None):
    picture = scenes.picture(frame(number, colours) if pixels is None else pixels)
    return (f'sprite {number} name="{name}" width=16 height=9\nframes\n{picture}frames\n{picture}'
            'cycles name="idle" frames=[1 0]\n')


def thing(number, name, colours=range(1, 8), fields="", pixels=None):
    return sprite(number, name, colours, pixels) + f'object_type {number} name="{name}" sprite={number} {fields}\n'


def level(number, tiles, fields="", types=()):
    cells = numpy.resize(list(tiles), (max(16, -(-len(tiles) // 20)), 20))
    text = f'level {number} name="L{number}" width=20 height={len(cells)} palette=1 start_x=8 start_y=24 {fields}\n'
    text += f"layer {number}\n" + scenes.grid(cells.tolist())
    return text + "".join(f"placement type={kind} x={40 * kind} y=64\n" for kind in types)


class Export:
    def __init__(self, firkin, project, *options):
        self.said = firkin("export", project, "-o", "game.fpk", *options).stderr
        self.pack = Pack((firkin.folder / "game.fpk").read_bytes())
        self.symbols = raw_reader.symbols(firkin.folder / "game.fpk.h")
        self.scenes = [Scene(self.pack, number) for number in range(self.pack.n_levels)]

    def sprites_in(self, number, flags=0):
        records = self.scenes[number].bank.sprites
        return {name[7:].lower() for name, value in self.symbols.items()
                if name.startswith("SPRITE_") and records[value].n_frames > 0 and records[value].flags & flags == flags}

    def sprite_colours(self, number, name):
        scene = self.scenes[number]
        first = scene.bank.frames[self.symbols[f"FRAME_{name}_0"]]
        return [scene.level.colours[colour] for _, _, colour in scene.opaque_pixels(first.first_image)]


@pytest.fixture
def project(project_from_text):
    return lambda *parts: project_from_text("firkin 2\nproject target=ste\n" + scenes.palette(64) + "".join(parts))


def on_the_ste(indices):
    nibbles = (numpy.array(indices).flatten() * 0x53b197 + 0x10284c) & 0xf0f0f0
    return list(nibbles | nibbles >> 4)


def test_a_level_has_its_own_tiles_however_many_levels_there_are(firkin, project):
    tiles = [tile(n) for n in range(1, 201)]
    levels = [level(n + 1, range(20 * n + 1, 20 * n + 21)) for n in range(10)]
    all_ten = Export(firkin, project(*tiles, *levels))
    alone = Export(firkin, project(*tiles, levels[6]))
    assert [len(scene.bank.tiles) for scene in all_ten.scenes] == [20] * 10
    assert all_ten.scenes[6].bank.graphics == alone.scenes[0].bank.graphics


def test_levels_with_the_same_art_or_map_are_stored_once(firkin, project):
    tiles = [tile(n) for n in range(1, 10)]
    levels = level(1, [1, 2, 3]), level(2, [3, 2, 1]), level(3, [1, 2, 3]), level(4, [1, 2])
    game = Export(firkin, project(*tiles, *levels))
    assert [scene.level.bank for scene in game.scenes] == [0, 0, 0, 1]
    assert game.scenes[0].level.section == game.scenes[2].level.section != game.scenes[1].level.section
    assert_array_equal(game.scenes[1].background()[:16, :16], scenes.noise(3, 16, 16, range(8)))
    assert firkin("info", "game.fpk").returncode == 0


def test_levels_share_art_that_they_nearly_all_use_only_to_suit_a_floppy(firkin, project):
    tiles = [tile(n) for n in range(1, 421)]
    levels = [level(n + 1, range(n + 1, n + 401)) for n in range(12)]
    few = Export(firkin, project(*tiles, *levels[:3]))
    assert [len(scene.bank.tiles) for scene in few.scenes] == [400] * 3 and "floppy" not in few.said

    many = Export(firkin, project(*tiles, *levels))
    assert [len(scene.bank.tiles) for scene in many.scenes] == [411] * 12
    assert "up to 2 KB more memory" in many.said
    assert_array_equal(many.scenes[11].background()[:16, :16], scenes.noise(12, 16, 16, range(8)))


def test_a_named_tile_has_one_code_in_levels_of_different_sizes(firkin, project):
    tiles = [tile(n) for n in range(1, 9)] + [tile(9, fields="surface=$000F")]
    named = tile(10, fields='name="door" surface=$000F') + tile(11, fields='name="arch"')
    game = Export(firkin, project(*tiles, named, level(1, [9, 1, 10]), level(2, range(1, 10))))
    for scene in game.scenes:
        assert_array_equal(scene.tile_picture(game.symbols["TILE_DOOR"]), scenes.noise(10, 16, 16, range(8)))
        assert_array_equal(scene.tile_picture(game.symbols["TILE_ARCH"]), scenes.noise(11, 16, 16, range(8)))
        blocks = [record.surface != 0 for record in scene.bank.tiles]
        assert blocks == [code >= scene.bank.first_blocking for code in range(len(blocks))]
    assert game.scenes[0].codes[0, 2] == game.symbols["TILE_DOOR"]
    assert_array_equal(game.scenes[0].background()[:16, :16], scenes.noise(9, 16, 16, range(8)))

    levels = level(1, [9, 1, 10], "planes=5"), level(2, range(1, 10))
    unlike = Export(firkin, project(*tiles, named, *levels), "-t", "aga")
    assert len(unlike.scenes[0].bank.tiles) == 4 and "TILE_DOOR" not in unlike.symbols


def test_a_level_has_the_sprites_that_it_places_or_lists_and_those_that_no_level_places(firkin, project):
    art = tile(1) + thing(1, "bat") + thing(2, "crab") + thing(3, "bullet") + sprite(4, "smoke")
    game = Export(firkin, project(
        art, level(1, [1], types=[1]), level(2, [1], types=[2]), level(3, [1], "\ngame_types type=2"),
        level(4, [1], "listed_only=yes\ngame_sprites sprite=4", types=[1])))
    assert [game.sprites_in(n) for n in range(4)] == [
        {"bat", "bullet", "smoke"}, {"crab", "bullet", "smoke"}, {"crab", "bullet", "smoke"}, {"bat", "smoke"}]

    for scene in game.scenes:
        cycle = scene.bank.cycles[game.symbols["CYCLE_SMOKE_IDLE"]]
        assert scene.bank.cycle_frames[cycle.first] == game.symbols["FRAME_SMOKE_1"]
    assert game.sprite_colours(3, "SMOKE") == on_the_ste(frame(4))
    bank = game.scenes[0].bank
    assert bank.frames[game.symbols["FRAME_CRAB_0"]].n_images == 0
    assert bank.sprites[game.symbols["SPRITE_CRAB"]].idle == NONE


def test_every_sprite_that_a_game_could_turn_has_mirrors_unless_it_is_symmetric(firkin, project):
    half = frame(3)[:, :8]
    art = (tile(1) + thing(1, "sign") + thing(2, "crab", fields="motion=walker")
           + thing(3, "ball", pixels=numpy.hstack([half, half[:, ::-1]])) + thing(4, "bullet"))
    game = Export(firkin, project(
        art, level(1, [1], types=[1, 2, 3]), level(2, [1], "listed_only=yes\ngame_types type=4", types=[1, 2, 3])))
    assert game.sprites_in(0, HAS_MIRRORS) == {"sign", "crab", "bullet"}
    assert game.sprites_in(1, HAS_MIRRORS) == {"crab", "bullet"}


def test_unlisted_art_gets_the_entries_that_are_free(firkin, project):
    art = tile(1) + tile(2, [30, 31], 'name="door"') + thing(1, "bullet", [40, 41]) + thing(2, "spark", [8, 9])
    game = Export(firkin, project(art, level(1, [1])))
    scene = game.scenes[0]
    assert game.sprite_colours(0, "BULLET") == on_the_ste(frame(1, [40, 41]))
    assert game.sprite_colours(0, "SPARK") == on_the_ste(frame(2, [8, 9]))
    door = [scene.level.colours[index] for index in scene.tile_picture(game.symbols["TILE_DOOR"]).flat]
    assert door == on_the_ste(scenes.noise(2, 16, 16, [30, 31]))
    assert_array_equal(scene.background()[:16, :16], scenes.noise(1, 16, 16, range(8)))
    assert "no room" not in game.said


def test_unlisted_art_leaves_alone_the_entries_that_a_plotter_shows(firkin, project):
    art = tile(1) + thing(1, "bullet", [40, 41]) + thing(2, "ghost", fields="plotter=ice")
    game = Export(firkin, project(art, level(1, [1], types=[2])))
    assert game.scenes[0].level.colours == on_the_ste(range(16))
    assert 'no room for the colours of sprite "bullet"' in game.said


def test_unlisted_art_that_has_no_room_is_named_and_listing_it_makes_its_colours_count(firkin, project):
    art = tile(1, range(16)) + tile(2, [17], 'name="door"') + thing(1, "bullet", [18, 19])
    game = Export(firkin, project(art, level(1, [1])), "-t", "amiga")
    assert game.scenes[0].bank.planes == 4
    assert 'colours of sprite "bullet"' in game.said and 'colours of tile "door"' in game.said

    listed = project(art, level(1, [1], "\ngame_types type=1\ngame_tiles tile=2"))
    game = Export(firkin, listed, "-t", "amiga")
    assert game.scenes[0].bank.planes == 5 and "no room" not in game.said
    assert game.sprite_colours(0, "BULLET") == on_the_ste(frame(1, [18, 19]))
    said = firkin("check", listed, status=1).stderr
    assert "uses 19 colours" in said and "in the level's game art" in said


def test_a_game_tile_is_baked_as_a_cell_that_held_it(firkin, project):
    art = tile(1) + tile(2, fields='name="gate" surface=$000F', holes=True) + tile(3) + tile(4)
    art += "animation tile=1 ticks=3\nanimation tile=3 ticks=3\n"
    listed = '\ngame_tiles tile=2 over=3\ngame_tiles tile=2 name="left gate" flips=x over=1 priority=9'
    listed += "\ngame_tiles tile=4"
    game = Export(firkin, project(art, level(1, [1], listed), level(2, [1])))
    scene, plain = game.scenes
    gate = scenes.noise(2, 16, 16, range(8), holes=True)
    for name, top, beneath in ("GATE", gate, 3), ("LEFT_GATE", gate[:, ::-1], 1):
        code = game.symbols[f"CODE_L1_{name}"]
        expected = numpy.where(top == scenes.CLEAR, scenes.noise(beneath, 16, 16, range(8)), top)
        assert_array_equal(scene.tile_picture(code), expected)
        assert scene.bank.tiles[code].surface == 15 and code >= scene.bank.first_blocking
    assert scene.bank.covers[scene.bank.tiles[game.symbols["CODE_L1_LEFT_GATE"]].first_cover].priority == 9
    assert_array_equal(scene.tile_picture(game.symbols["CODE_L1_4"], tick=3), scenes.noise(3, 16, 16, range(8)))
    assert (scene.level.top_cover, scene.level.flags & ANIMATED) == (9, ANIMATED)
    assert (plain.level.top_cover, plain.level.flags & ANIMATED) == (0, 0)
    assert "CODE_L2_GATE" in game.symbols and "TILE_GATE" not in game.symbols


def test_a_level_that_lists_all_its_game_art_has_only_the_named_tiles_that_it_holds(firkin, project):
    art = tile(1) + tile(2, fields='name="door"') + tile(3, fields='name="lava"')
    game = Export(firkin, project(art, level(1, [1, 2], "listed_only=yes")))
    assert game.scenes[0].codes[0, 1] == game.symbols["CODE_L1_DOOR"]
    assert "CODE_L1_LAVA" not in game.symbols and len(game.scenes[0].bank.tiles) == 2


def test_a_replay_swarms_a_type_that_only_another_level_places(firkin, project, tmp_path):
    levels = project(tile(1, [0]), thing(1, "bat", [5]), level(1, [1], types=[1]), level(2, [1]))
    (tmp_path / "replay").write_text("level L2\nswarm 1 bat\nwait 2\nshot swarm\n")
    firkin("preview", levels, "--replay", "replay", "-o", ".")
    with Image.open(tmp_path / "swarm.png") as shot:
        assert (16 * 9, tuple(int(on_the_ste([5])[0]).to_bytes(3, "big"))) in shot.convert("RGB").getcolors()

    firkin("export", levels, "--format", "exe", "--replay", "replay", "-o", "game.prg")
    program = (tmp_path / "game.prg").read_bytes()
    start = program.rindex(b"FKPK")
    in_program = Pack(program[start:][:int.from_bytes(program[start + 8:start + 12], "big")])
    assert Scene(in_program, 1).bank.sprites[0].n_frames == 2

    assert Export(firkin, levels).sprites_in(1) == set()
    said = firkin("preview", "game.fpk", "--replay", "replay", "-o", ".", status=1).stderr
    assert 'swarms "bat" in level "L2"' in said
