"""What Tiled's classes and enums give to the things that name them, and values that must keep their type."""

import pytest

from samples import (class_samples, layer, ldtk, ldtk_field, ldtk_layer, ldtk_level, member, properties, tiled_class,
                     tiled_enum, tiled_project, tileset, tmj, tmx)


def with_objects(*objects, tiles=""):
    return tmx(tiles, "<objectgroup>", *objects, "</objectgroup>")


def bat(values=None, attributes='type="bat"', inside=""):
    return f"<object {attributes}>{properties(values or {})}{inside}</object>"


def values(desk):
    """Of each object, with what it inherits, and with choices as their texts."""
    found = []
    for placement in desk.rows("placement"):
        own = dict(desk.column("placement_settings", "name", "value", owner=placement.id))
        for parameter in desk.rows("object_type_parameters", owner=placement.type):
            value = own.get(parameter.name, parameter.value)
            own[parameter.name] = parameter.choices[value] if parameter.kind == "choice" else value
        found.append(own)
    return found


@pytest.mark.parametrize("name", ["game.tiled-project", "objecttypes.xml", "objecttypes.json", "ObjectTypes.XML"])
@pytest.mark.parametrize("folder", ["maps/one", "."])
def test_defaults_come_from_a_file_beside_the_map_or_above_it(desk, name, folder):
    desk.write(f"{folder}/{name}", class_samples()[name.lower()])
    assert desk.take(with_objects(bat({"hp": 9}), bat(), bat({"hp": 0})), name="maps/one/cave") == ""
    assert [found["hp"] for found in values(desk)] == [9, 5, 0]
    assert desk.column("object_type_parameters", "value", name="hp") == [5]
    assert desk.column("placement_settings", "owner", name="hp") == [1, 3]


def test_a_number_without_a_default_is_still_a_number(desk):
    desk.write("objecttypes.xml", '<objecttypes><objecttype name="bat"><property name="hp" type="int"/></objecttype>'
                                  '</objecttypes>')
    assert desk.take(with_objects(bat(), bat({"hp": 3}))) == ""
    assert values(desk) == [{"hp": 0}, {"hp": 3}]


def test_a_type_is_known_in_any_case(desk):
    members = [("hp", "Int", "007"), ("pace", "Float", "2.0"), ("angry", "Bool", "true"), ("code", "String", "007")]
    listed = "".join('<property name="%s" type="%s" default="%s"/>' % found for found in members)
    desk.write("objecttypes.xml", f'<objecttypes><objecttype name="bat">{listed}</objecttype></objecttypes>')
    assert desk.take(with_objects(bat())) == ""
    assert values(desk) == [{"hp": 7, "pace": 2, "angry": 1, "code": "007"}]


def test_the_nearest_project_is_the_maps_and_may_name_its_object_types(desk):
    desk.write("outer.tiled-project", tiled_project(tiled_class("bat", member("hp", 1), member("outer", 1))))
    desk.write("game/game.tiled-project", tiled_project(objectTypesFile="data\\kinds.xml"))
    desk.write("game/._game.tiled-project", b"\0\5\x16\7")
    desk.write("game/data/kinds.xml", class_samples()["objecttypes.xml"])
    assert desk.take(with_objects(bat()), name="game/cave") == ""
    assert values(desk) == [{"hp": 5, "says": ""}]


def test_a_missing_file_of_object_types_is_named(desk):
    desk.write("game.tiled-project", tiled_project(objectTypesFile="kinds.xml"))
    assert '"kinds.xml" are left out' in desk.take(with_objects(bat()))


def test_an_object_goes_over_its_template_its_tile_and_its_class(desk):
    desk.write("game.tiled-project", tiled_project(tiled_class("bat", *(member(name, 1) for name in "abcd"))))
    desk.write("bat.tx", f"<template>{bat({'c': 3, 'd': 3}, '')}</template>")
    tiles = tileset(inside=f'<tile id="0" type="bat">{properties({"b": 2, "c": 2, "d": 2})}</tile>')
    desk.take(with_objects(bat({"d": 4}, 'gid="1" template="bat.tx"'), tiles=tiles))
    assert values(desk) == [{"a": 1, "b": 2, "c": 3, "d": 4}]


def test_an_empty_text_replaces_an_inherited_one(desk):
    desk.write("game.tiled-project", tiled_project(tiled_class("bat", member("says", "boo"))))
    desk.write("owl.tx", '<template>%s</template>' % bat({"says": "hoo"}, 'type="owl"'))
    owl = 'template="owl.tx"'
    desk.take(with_objects(bat({"says": ""}), bat(), bat({"says": ""}, owl), bat({}, owl)))
    assert [found["says"] for found in values(desk)] == ["", "boo", "", "hoo"]


def test_a_class_may_give_the_motion_and_its_settings(desk):
    desk.write("game.tiled-project", tiled_project(
        tiled_class("bat", member("motion", 1, custom="Motion"), member("speed", 3), member("touch", "collect")),
        tiled_enum("Motion", "still", "flyer", storage="int")))
    assert desk.take(with_objects(bat(), bat({"speed": 1}))) == ""
    assert desk.column("object_type", "motion", "touch") == [("flyer", "collect")]
    assert values(desk) == [{"speed": 3}, {"speed": 1}]


BAG = ('<properties><property name="%s" type="class" propertytype="Bag"><properties>'
       '<property name="label" value="12"/><property name="to" type="object" value="1"/></properties></property>'
       '</properties>')


def json_bag(name):
    return [{"name": name, "type": "class", "propertytype": "Bag", "value": {"label": "12", "to": 1}}]


@pytest.mark.parametrize("content", [
    with_objects(bat(attributes='id="1" type="bat"'), bat(inside=BAG % "bag"), bat(inside=BAG % "spare")),
    tmj({"type": "objectgroup", "objects": [{"id": 1, "class": "bat"}, {"class": "bat", "properties": json_bag("bag")},
                                            {"class": "bat", "properties": json_bag("spare")}]}),
], ids=["TMX", "JSON"])
def test_a_class_within_a_class_fills_in_its_members(desk, content):
    desk.write("game.tiled-project", tiled_project(
        tiled_class("bat", member("bag", {"keys": 2}, custom="Bag")),
        tiled_class("Bag", member("keys", 1), member("label", "7"), member("to", 0, "object"), uses=["property"])))
    assert desk.take(content) == ""
    first, second, third = values(desk)
    assert (first["bag.keys"], first["bag.label"]) == (2, "7")
    assert (second["bag.keys"], second["bag.label"], second["bag.to"]) == (1, "12", 1)
    assert (third["spare.keys"], third["spare.label"], third["bag.keys"]) == (1, "12", 2)
    assert desk.column("object_type_parameters", "kind", name="bag.to") == ["link"]


def test_an_enum_brings_all_its_values_in_order(desk):
    desk.write("game.tiled-project", tiled_project(
        tiled_class("bat", member("key", "2", custom="Key"), member("side", 1, custom="Side"),
                    member("walls", 5, custom="Walls")),
        tiled_enum("Key", "3", "2", "1"), tiled_enum("Side", "left", "right", "up", storage="int"),
        tiled_enum("Walls", "a", "b", "c", storage="int", flags=True)))
    desk.take(with_objects(bat(), bat({"side": 2, "key": "1"})))
    assert desk.column("object_type_parameters", "choices") == [["", "3", "2", "1"], ["left", "right", "up"], []]
    assert values(desk) == [{"key": "2", "side": "right", "walls": 5}, {"key": "1", "side": "up", "walls": 5}]


def test_tiles_layers_and_maps_have_classes_for_their_own_use(desk):
    desk.write("game.tiled-project", tiled_project(
        tiled_class("Wall", member("surface", "$000F"), member("hard", True), uses=["tile"]),
        tiled_class("Front", member("foreground", 7), uses=["layer"]),
        tiled_class("Cave", member("music", "drip"), uses=["map"])))
    tiles = tileset(inside=f'<tile id="0" type="Wall"/><tile id="1" class="Wall">{properties({"surface": 8})}</tile>')
    notices = desk.take(tmx(tiles, '<group class="Front">', layer([[1, 2]]), "</group>",
                            "<objectgroup>", bat(attributes='type="Wall"'), "</objectgroup>",
                            size=(2, 1), attributes='class="Cave"'))
    assert desk.surfaces() == {(0, 0): 0xF, (1, 0): 8}
    assert desk.column("layer", "role", "priority") == [("foreground", 7)]
    assert values(desk) == [{}]
    assert "left out: music" in notices and "left out: hard" in notices


def test_defaults_reach_a_type_that_the_project_has_already(desk):
    desk.take(with_objects(bat({"hp": 1})))
    desk.write("objecttypes.xml", class_samples()["objecttypes.xml"])
    desk.take(with_objects(bat()), into=True)
    assert [found["hp"] for found in values(desk)] == [1, 5]


def test_defaults_and_texts_survive_a_tmx_export(desk):
    desk.write("game/game.tiled-project", class_samples()["game.tiled-project"])
    desk.take(with_objects(bat({"code": "007", "mood": "angry"}), bat({"code": "7", "hp": 0})), name="game/cave")
    desk.execute("UPDATE object_type_parameters SET value = 6 WHERE name = 'hp'")
    before = values(desk)
    desk.firkin("export", desk.project, "-o", "game/back.tmx")
    desk.firkin("import", "game/back.tmx", "-o", desk.project)
    assert values(desk) == before


@pytest.mark.parametrize("name, content, cause", [
    ("game.tiled-project", tiled_project()[:-1], "game.tiled-project: the JSON is cut short"),
    ("objecttypes.json", "{}", "objecttypes.json: the JSON is not a list"),
    ("objecttypes.xml", "<objecttypes>", "objecttypes.xml: "),
    ("game.tiled-project", tiled_project(tiled_class("bat", *(member(name, {}, custom="bat") for name in "ab"),
                                                     uses=["object", "property"])), "hold themselves"),
], ids=["project", "JSON", "XML", "endless"])
def test_broken_classes_stop_only_a_map_that_names_one(desk, name, content, cause):
    desk.write(name, content)
    assert desk.take(with_objects(bat(attributes=""))) == ""
    assert cause in desk.refusal(with_objects(bat()))


@pytest.mark.parametrize("texts", [["007", "7", "0420"], ["1e3", "1000"], ["$10", "0x10"], ["+1"], ["-0"], ["1.0"],
                                   [" 5"], ["12345678901"], ["true", "1"]], ids=" ".join)
def test_text_that_a_number_could_not_give_back_stays_text(desk, texts):
    assert desk.take(with_objects(*(bat({"code": text}) for text in texts))) == ""
    assert values(desk) == [{"code": text} for text in texts]


def test_a_json_class_keeps_its_members_types_without_a_project(desk):
    bag = {"name": "bag", "type": "class", "value": {"gold": 70000, "code": "007", "open": True}}
    desk.take(tmj({"type": "objectgroup", "objects": [{"properties": [bag]}]}))
    assert values(desk) == [{"bag.gold": 70000, "bag.code": "007", "bag.open": 1}]


def test_text_for_a_parameter_that_is_a_number_is_named(desk):
    desk.take(with_objects(bat({"code": 1})))
    assert '"007" became 7' in desk.take(with_objects(bat({"code": "007"})), into=True)


def test_ldtks_strings_are_always_text(desk):
    door = {"__identifier": "Door", "fieldInstances": [ldtk_field("code", "7"), ldtk_field("says", "true")]}
    desk.take(ldtk(ldtk_level(ldtk_layer("Entities", entityInstances=[door]))))
    assert values(desk) == [{"code": "7", "says": "true"}]
