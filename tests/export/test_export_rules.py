"""Rules, counters, texts and names as another engine finds them, in a pack and in raw data."""

from types import SimpleNamespace

import numpy
import pytest

import raw_reader
from pack_reader import NONE, Pack, Scene
from rules_reader import Game, game_in_pack

NO_HERO, FIRST = 16384, 32768


@pytest.fixture(scope="module")
def exports(session_firkin, source_dir):
    session_firkin("load", source_dir / "tests/fuzz/rules.txt", "-o", "rules.firkin")
    session_firkin("export", "rules.firkin", "--format", "pack", "-o", "rules.fpk")
    session_firkin("export", "rules.firkin", "--format", "raw", "-o", "rules")
    return session_firkin.folder


@pytest.fixture(params=["pack", "raw"])
def hall(request, exports):
    if request.param == "pack":
        pack = Pack((exports / "rules.fpk").read_bytes())
        scene = Scene(pack, 0)
        return SimpleNamespace(game=game_in_pack(pack, 0), codes=scene.codes, picture=scene.tile_picture,
                               sign=scene.level.values[scene.level.objects[3].first_value:][:6],
                               symbols=raw_reader.symbols(exports / "rules.fpk.h"), says="DIE TUER IST ZU")

    def read(suffix):
        return (exports / "rules" / f"Hall.{suffix}").read_bytes()

    sign = numpy.frombuffer(raw_reader.objects(read("objects"))[3].values, ">i2")
    return SimpleNamespace(game=Game(read("rules")), codes=raw_reader.cells(read("map"), 24, 8),
                           picture=raw_reader.tiles(read("tiles"), "interleaved", 4).__getitem__, sign=list(sign),
                           symbols=raw_reader.symbols(exports / "rules/symbols.h"), says="Die Tür ist zu")


def test_a_door_has_its_rule_its_name_and_both_its_states(hall):
    game, symbols = hall.game, hall.symbols
    door = symbols["OBJECT_HALL_DOOR"]
    assert {index: game.text(text) for index, text in game.names} == {door: "Door", 5: "Exit"}

    rule, = game.run(game.objects[door])
    assert (rule.event, rule.owner, rule.owner_index, rule.number) == (symbols["WHEN_TOUCH"], 2, door, 0)
    assert [vars(condition) for condition in rule.ifs] == [
        {"counter": symbols["COUNTER_KEYS"], "comparison": symbols["IS_AT_LEAST"], "value": 1}]
    assert [(action.verb, action.operand, action.value, action.object) for action in rule.dos] == [
        (symbols["DO_ADD"], symbols["COUNTER_KEYS"], -1, -1), (symbols["DO_SWITCH"], NONE, 0, -1),
        (symbols["DO_CHECKPOINT"], NONE, 0, -1)]

    assert [(cell.column, cell.row, cell.code) for cell in game.switches] == [
        (9, 5, hall.codes[5, 9]), (9, 6, hall.codes[6, 9])]
    assert [hall.picture(cell.other_code)[1, 1] for cell in game.switches] == [3, 0]


def test_a_tile_has_its_rule_with_the_code_that_it_changes_to(hall):
    game, symbols = hall.game, hall.symbols
    assert [code for code, first in enumerate(game.tiles) if first != NONE] == [hall.codes[3, 1]]
    rule, = game.run(game.tiles[hall.codes[3, 1]])
    change, add, spawn = rule.dos
    assert (rule.event, game.head.tile_events) == (symbols["WHEN_BUMP"], 1 << symbols["WHEN_BUMP"])
    assert change.verb == symbols["DO_CHANGE_TILE"] and hall.picture(change.operand)[1, 1] == 3
    assert add.operand == symbols["COUNTER_MUNZEN"]
    assert (spawn.operand, spawn.x, spawn.y) == (symbols["TYPE_SPARK"], 0, -16)
    assert game.run(game.objects[6 + symbols["TYPE_SPARK"]])[0].value == 40


def test_parameters_and_actions_lead_to_texts_tiles_levels_and_objects(hall):
    game, symbols = hall.game, hall.symbols
    says, tilt, leaves, home, *twin = hall.sign
    stairs = [symbols["LEVEL_VAULT"], symbols["OBJECT_VAULT_STAIRS"]]
    assert (game.text(says), tilt, hall.picture(leaves)[1, 1]) == ("Die Tür ist zu", -384, 3)
    assert (home, twin, symbols["PARAM_SIGN_TWIN"]) == (symbols["LEVEL_VAULT"], stairs, 8)

    show, = game.run(game.objects[3])[0].dos
    assert (game.text(show.operand), show.value, show.y) == (hall.says, 30, 60)
    go_to, = game.run(game.objects[symbols["OBJECT_HALL_EXIT"]])[0].dos
    assert [go_to.operand, go_to.object] == stairs


def test_counters_have_their_names_ranges_and_places(hall):
    game = hall.game
    assert len(game.counters) == hall.symbols["N_COUNTERS"]
    assert [(game.text(c.name), game.text(c.label), c.start, c.most, c.lasts, c.shown, c.digits, c.column, c.y)
            for c in game.counters] == [
        ("score", "", 0, 99999, 0, 1, 5, 0, 0), ("energy", "", 8, 8, 1, 2, 4, 8, 0),
        ("lives", "L", 2, 99999, 0, 1, 1, 13, 0), ("keys", "K", 0, 99999, 0, 1, 1, 16, 0),
        ("Münzen", "", 0, 20, 1, 2, 8, 0, 10)]


def test_a_pack_says_where_the_game_starts(exports):
    pack = Pack((exports / "rules.fpk").read_bytes())
    assert [pack.level(number).flags & (NO_HERO | FIRST) for number in range(4)] == [0, 0, NO_HERO | FIRST, NO_HERO]
    vault = game_in_pack(pack, 1)
    assert (vault.head.flags, vault.head.awaited, len(vault.run(vault.head.level_rules))) == (1, 1 << 3, 2)


def test_a_project_without_rules_has_no_tables(firkin, new_project):
    firkin("export", new_project, "--format", "pack", "-o", "plain.fpk")
    assert game_in_pack(Pack((firkin.folder / "plain.fpk").read_bytes()), 0) is None


def test_exports_say_which_rules_they_cannot_keep(firkin, exports):
    alone = firkin("export", exports / "rules.firkin", "--level", "Hall", "--format", "pack", "-o", "hall.fpk")
    assert 'Rule 1 of object "Exit", in level "Hall": It goes to a level that is not in this export' in alone.stderr
    assert "no place for rules" in firkin("export", exports / "rules.firkin", "--format", "tmx", "-o", "a.tmx").stderr

    firkin("import", "a.tmx", "-o", "back.firkin")
    text = firkin("dump", "back.firkin", "-o", "-").stdout
    assert 'settings name="says" text="Die Tür ist zu"' in text and "role=other-state" in text
    assert 'parameters name="home" kind=level\n' in text
