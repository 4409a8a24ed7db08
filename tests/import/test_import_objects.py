"""Tiled's objects, and LDtk."""

import json

import numpy
import pytest
from numpy.testing import assert_array_equal

from samples import (FLIP_X, FLIP_Y, layer, ldtk, ldtk_field, ldtk_layer, ldtk_level, ldtk_tile, png, properties,
                     tileset, tmj, tmx)


def with_objects(*objects, tiles=None, rows=((0,) * 4,) * 4):
    return tmx(tiles or tileset(), layer(rows), '<objectgroup name="Things">', *objects, "</objectgroup>", size=(4, 4))


def thing(attributes, values=None, inside=""):
    return f"<object {attributes}>{properties(values or {})}{inside}</object>"


def settings(desk, placement):
    return dict(desk.column("placement_settings", "name", "value", owner=placement))


@pytest.mark.parametrize("attributes, at, pose", [
    ('gid="2"', (20, 24), lambda tile: tile),
    (f'gid="{2 | FLIP_X}"', (20, 24), numpy.fliplr),
    (f'gid="{2 | FLIP_X | FLIP_Y}"', (20, 24), lambda tile: tile[::-1, ::-1]),
    ('gid="2" rotation="90"', (20, 40), lambda tile: numpy.rot90(tile, -1)),
    ('gid="2" width="32" height="16"', (20, 24), lambda tile: tile.repeat(2, axis=1)),
], ids=["plain", "mirrored", "both flips", "turned", "stretched"])
def test_a_tile_object_is_drawn_where_tiled_draws_it(desk, attributes, at, pose):
    assert desk.take(with_objects(thing(f'x="20.9" y="40.5" {attributes}'))) == ""
    picture = pose(desk.tile(1))
    expected = numpy.zeros((64, 64))
    expected[at[1]:, at[0]:][:picture.shape[0], :picture.shape[1]] = picture
    assert_array_equal(desk.indices("--objects"), expected)


def test_a_tile_set_may_align_its_objects(desk):
    centred = tileset(attributes='firstgid="1" objectalignment="center"')
    desk.take(with_objects(thing('gid="1" x="20" y="20"'), tiles=centred))
    assert desk.column("placement", "x", "y") == [(12, 12)]


@pytest.mark.parametrize("cell, attributes, size, at", [
    (8, 'tilerendersize="grid"', "", (18, 21)),
    (8, 'tilerendersize="grid" fillmode="preserve-aspect-fit"', "", (18, 21)),
    (16, 'fillmode="preserve-aspect-fit"', 'width="40" height="16"', (30, 21)),
], ids=["grid", "grid and shape", "shape"])
def test_a_tile_object_ignores_the_grids_size_and_may_keep_its_shape(desk, cell, attributes, size, at):
    tiles = tileset(attributes=f'firstgid="1" {attributes}', inside='<tileoffset x="2" y="-3"/>')
    desk.take(tmx(tiles, "<objectgroup>", thing(f'gid="2" x="16" y="40" {size}'), "</objectgroup>",
                  size=(8, 4), cell=(cell, 16)))
    assert desk.column("placement", "x", "y") == [at]
    assert_array_equal(desk.column("sprite_frames", "picture"), [desk.tile(1)])


def test_objects_without_a_class_get_a_type_for_each_picture(desk):
    desk.take(with_objects(*(thing(f'gid="{gid}"') for gid in (1, 2, 1 | FLIP_X)), thing('class="door"'), thing("")))
    assert desk.column("placement", "type", "mirrored") == [(1, 0), (2, 0), (1, 1), (3, 0), (4, 0)]
    assert desk.column("object_type", "sprite") == [1, 2, None, None]


def test_the_first_object_sets_its_type_and_others_differ_from_it(desk):
    desk.take(with_objects(thing('type="bat" gid="1"', {"motion": "Flyer", "plotter": "flicker-shadow", "priority": 9}),
                           thing('type="bat" gid="2"', {"motion": "flyer", "speed": 3})))
    assert desk.column("object_type", "name", "motion", "touch", "plotter", "priority") == [
        ("bat", "flyer", "enemy", "flicker-shadow", 9)]
    assert desk.column("placement", "sprite", "plotter", "priority", "motion") == [
        (None, None, -1, None), (2, "normal", 4, None)]
    assert settings(desk, 2) == {"speed": 3}
    assert desk.rows("object_type_parameters") == []


def test_properties_become_parameters_of_their_kind(desk):
    link = '<properties><property name="opens" type="object" value="7"/></properties>'
    notices = desk.take(with_objects(
        thing('id="5" type="chest"', {"gold": 70000, "locked": True, "loot": "key", "old": "12", "weight": 1.6}, link),
        thing('id="7" type="chest"', {"loot": "rope", "plotter": "plaid"})))
    assert desk.column("object_type_parameters", "name", "kind", "choices") == [
        ("gold", "integer", []), ("locked", "boolean", []), ("loot", "choice", ["", "key", "rope"]),
        ("old", "integer", []), ("weight", "integer", []), ("opens", "link", [])]
    assert settings(desk, 1) == {"gold": 70000, "locked": 1, "loot": 1, "old": 12, "weight": 2, "opens": 2}
    assert settings(desk, 2) == {"loot": 2}
    assert '"weight"' in notices and "plaid" in notices


def listed(*items):
    return [{"type": {int: "int", str: "string", list: "list"}[type(item)], "value": item} for item in items]


@pytest.mark.parametrize("content", [
    with_objects('<object template="bag.tx"><properties><property name="loot" type="list"><item type="int" value="10"/>'
                 '<item>key</item><item type="list"><item type="int" value="7"/></item></property>'
                 '<property name="bag" type="class"><properties><property name="keys" type="list">'
                 '<item type="int" value="5"/></property></properties></property></properties></object>'),
    tmj({"type": "objectgroup", "objects": [{"template": "bag.tx", "properties": [
        {"name": "loot", "type": "list", "value": listed(10, "key", listed(7))},
        {"name": "bag", "type": "class", "value": {"keys": listed(5)}}]}]}),
], ids=["TMX", "JSON"])
def test_the_items_of_a_list_are_numbered_and_replace_the_templates(desk, content):
    desk.write("bag.tx", '<template><object><properties><property name="loot" type="list">%s</property>'
                         '</properties></object></template>' % ('<item type="int" value="1"/>' * 4))
    assert desk.take(content) == ""
    assert settings(desk, 1) == {"loot.1": 10, "loot.2": 1, "loot.3.1": 7, "bag.keys.1": 5}


def test_an_object_falls_back_on_its_template_and_then_on_its_tile(desk):
    desk.write("sets/set.tsx", tileset("../sheet.png", attributes="",
                                       inside=f'<tile id="1" type="crate">{properties({"a": 1, "b": 1})}</tile>'))
    desk.write("sets/crate.tx", '<template><tileset firstgid="40" source="set.tsx"/>%s</template>'
               % thing('gid="41" name="box"', {"b": 2, "c": 2}))
    desk.take(with_objects(thing('template="sets/crate.tx" x="0" y="16"', {"c": 3})))
    assert settings(desk, 1) == {"a": 1, "b": 2, "c": 3}
    assert desk.column("object_type", "name") + desk.column("placement", "name") == ["crate", "box"]
    assert_array_equal(desk.indices("--objects")[:16, :16], desk.tile(1))


def test_shapes_become_regions_and_paths(desk):
    notices = desk.take(with_objects(thing('x="-0.5" y="2" width="30" height="9"', inside="<ellipse/>"),
                                     thing('x="10" y="10"', inside='<polyline points="1,2 11,2 11,-8"/>'),
                                     thing('x="10" y="10"', inside='<polygon points="0,0 5,5 0,5"/>')))
    assert desk.column("placement", "x", "y", "width", "height", "path_closed") == [
        (-1, 2, 30, 9, 0), (11, 12, 0, 0, 0), (10, 10, 0, 0, 1)]
    assert desk.column("placement_path", "x", "y", owner=2) == [(10, 0), (10, -10)]
    assert "ellipses" in notices


def test_a_hidden_object_is_kept_but_not_drawn(desk):
    assert "hidden" in desk.take(with_objects(thing('type="bat" gid="1" y="16"'),
                                              thing('type="bat" gid="1" y="48" visible="0"')))
    assert len(desk.rows("placement")) == 2
    assert desk.indices("--objects")[:16].any() and not desk.indices("--objects")[16:].any()


@pytest.mark.parametrize("objects, start", [
    ([thing('name="Start" x="1" y="1"'), thing('gid="1" x="8" y="40"', {"motion": "hero"})], (16, 40)),
    ([thing('type="PlayerStart" x="10" y="10" width="8" height="20"')], (14, 30)),
    ([], (40, 48)),
], ids=["hero", "named", "ground"])
def test_where_the_level_starts(desk, objects, start):
    solid = tileset(inside=f'<tile id="0">{properties({"surface": 15})}</tile>')
    desk.take(with_objects(*objects, tiles=solid, rows=[[0] * 4] * 3 + [[1] * 4]))
    assert desk.column("level", "start_x", "start_y") == [start]


def test_ldtk_tiles_may_be_stacked_flipped_and_off_the_grid(desk):
    desk.write("sheet.png", png(desk.sheet, transparency=0))
    tiles = [ldtk_tile(0, 0, 1), ldtk_tile(0, 0, 2, f=1), ldtk_tile(13, 16, 5, f=2), ldtk_tile(16, 0, 3, a=0.2)]
    assert "alpha" in desk.take(ldtk(ldtk_level(ldtk_layer("AutoLayer", autoLayerTiles=tiles))))
    expected = numpy.zeros((32, 32))
    expected[:16, :16] = numpy.where(desk.tile(2)[:, ::-1], desk.tile(2)[:, ::-1], desk.tile(1))
    expected[16:, 13:29] = desk.tile(5)[::-1]
    assert_array_equal(desk.indices(), expected)
    assert desk.column("cell", "layer", "tile", y=0) == [(1, 2), (2, 3)]


@pytest.mark.parametrize("tiles, pivot, flips, at", [
    ("gridTiles", (0, 0), 0, (32, 32)),
    ("gridTiles", (0.5, 0.5), 0, (24, 24)),
    ("gridTiles", (1, 1), 0, (16, 16)),
    ("gridTiles", (0.5, 1), 0, (24, 8)),
    ("gridTiles", (0, 0), 1, (16, 32)),
    ("gridTiles", (0.5, 0.5), 2, (24, 40)),
    ("autoLayerTiles", (0, 0), 3, (16, 16)),
])
def test_a_large_ldtk_tile_lies_where_the_editor_draws_it(desk, tiles, pivot, flips, at):
    level = ldtk_level(ldtk_layer("Tiles", **{tiles: [ldtk_tile(32, 32, 0, f=flips)]}), pxWid=80, pxHei=80)
    desk.take(ldtk(level, size=32, layer={"tilePivotX": pivot[0], "tilePivotY": pivot[1]}))
    expected = numpy.zeros((80, 80))
    expected[at[1]:, at[0]:][:32, :32] = desk.sheet[:, :32][::-1 if flips & 2 else 1, ::-1 if flips & 1 else 1]
    assert_array_equal(desk.indices(), expected)


@pytest.mark.parametrize("mode, size, at, draw", [
    ("Stretch", (32, 16), (0, 0), lambda tile: tile.repeat(2, axis=1)),
    ("FitInside", (48, 16), (16, 0), lambda tile: tile),
    ("FullSizeUncropped", (8, 32), (-4, 16), lambda tile: tile),
    ("FullSizeCropped", (32, 8), (8, 0), lambda tile: tile[8:]),
    ("Cover", (32, 16), (0, 0), lambda tile: tile[8:].repeat(2, axis=0).repeat(2, axis=1)),
    ("Repeat", (40, 20), (0, 0), lambda tile: numpy.tile(tile, (2, 3))[:20, :40]),
    ("NineSlice", (26, 29), (0, 0),
     lambda tile: tile[[0, *range(1, 13), *range(1, 13), 1, 13, 14, 15]][:, [*range(14), *range(4, 14), 14, 15]]),
])
def test_a_resized_entity_keeps_its_size(desk, mode, size, at, draw):
    usual = {"__identifier": "Gate", "defUid": 3, "__pivot": [0.5, 1],
             "__tile": {"tilesetUid": 1, "x": 16, "y": 0, "w": 16, "h": 16}}
    gates = [{**usual, "px": [88, 16], "width": 16, "height": 16},
             {**usual, "px": [32, 48], "width": size[0], "height": size[1]}]
    definition = {"width": 16, "height": 16, "tileRenderMode": mode, "nineSliceBorders": [1, 2, 3, 4]}
    assert desk.take(ldtk(ldtk_level(ldtk_layer("Entities", entityInstances=gates), pxWid=96, pxHei=48),
                          entity=definition)) == ""
    left, top = 32 - size[0] // 2, 48 - size[1]
    assert desk.column("placement", "x", "y") == [(80, 0), (left, top)]
    assert desk.column("sprite", "width", "height") == [(16, 16), size]
    picture = draw(desk.tile(1))
    expected = numpy.zeros((48, 96))
    expected[:16, 80:] = desk.tile(1)
    expected[top + at[1]:, left + at[0]:][:picture.shape[0], :picture.shape[1]] = picture
    assert_array_equal(desk.indices("--objects"), expected)


def test_ldtk_lists_its_top_layer_first(desk):
    desk.take(ldtk(ldtk_level(ldtk_layer("Tiles", "Top", gridTiles=[ldtk_tile(0, 0, 1)], __pxTotalOffsetX=16),
                              ldtk_layer("Tiles", "Under", gridTiles=[ldtk_tile(16, 0, 2)], visible=False))))
    assert desk.column("layer", "name", "hidden") == [("Under", 1), ("Top", 0)]
    assert_array_equal(desk.indices()[:16, 16:], desk.tile(1))


def test_int_grid_values_become_surfaces_by_their_names(desk):
    words = {None: 0xF, "Ladder": 0x10, "deep_water": 0x20, "IceBlock": 0x40F, "spikes": 0x80F, "one_way": 8,
             "surface_8010": 0x8010, "slice": 0xF}
    grid = ldtk_layer("IntGrid", __cWid=8, __cHei=1, intGridCsv=list(range(1, 9)))
    notices = desk.take(ldtk(ldtk_level(grid, pxWid=128), values=words))
    assert list(desk.surfaces().values()) == list(words.values())
    assert '"Ladder", with surface $0010' in notices
    assert not desk.indices().any()


def test_an_int_grid_of_8_pixels_is_cut_again(desk):
    desk.take(ldtk(ldtk_level(ldtk_layer("IntGrid", __cWid=4, __gridSize=8, intGridCsv=[0, 0, 1, 1, 1, 1, 1, 1]))))
    assert desk.surfaces() == {(0, 0): 0x8108, (1, 0): 0xF}


def test_entities_bring_their_fields(desk):
    fields = [ldtk_field("life", 3), ldtk_field("friend", {"entityIid": "b"}), ldtk_field("loot", ["Key", "Gem"]),
              ldtk_field("aim", {"cx": 1, "cy": 0}), ldtk_field("way", [{"cx": 1, "cy": 1}], "Array<Point>")]
    usual = {"defUid": 3, "__grid": [0, 1], "px": [8, 32], "__pivot": [0.5, 1], "width": 16, "height": 24}
    mob = {"__identifier": "Mob", "fieldInstances": fields, **usual}
    mob["__tile"] = {"tilesetUid": 1, "x": 16, "y": 0, "w": 16, "h": 16}
    door = {"__identifier": "Door", "iid": "b", **usual}
    desk.take(ldtk(ldtk_level(ldtk_layer("Entities", entityInstances=[mob, door]))))
    assert desk.column("placement", "x", "y", "height") == [(0, 16, 0), (0, 8, 24)]
    assert settings(desk, 1) == {"life": 3, "friend": 2, "loot.1": 1, "loot.2": 1, "aim": 24}
    assert desk.column("placement_path", "x", "y") == [(16, 0)]
    assert_array_equal(desk.indices("--objects")[16:, :16], desk.tile(1))


def test_an_ldtk_layer_over_entities_says_that_it_no_longer_covers_them(desk):
    mob = {"__identifier": "Mob", "px": [0, 0], "width": 16, "height": 16,
           "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 16, "h": 16}}
    leaves, ground = (ldtk_layer("Tiles", name, gridTiles=[ldtk_tile(0, 0, 1)]) for name in ("Leaves", "Ground"))
    notices = desk.take(ldtk(ldtk_level(leaves, ldtk_layer("Entities", entityInstances=[mob]), ground)))
    assert '"Leaves" no longer covers' in notices and "Ground" not in notices


def test_ldtk_numbers_may_be_in_quotes(desk):
    desk.take(ldtk(ldtk_level(ldtk_layer("Tiles", gridTiles=[{"px": ["16", "0"], "src": ["32", "0"], "f": "1"}]))))
    assert desk.column("cell", "x", "y", "tile", "flips") == [(1, 0, 3, 4)]


def test_ldtk_from_before_1_0(desk):
    mob = {"__identifier": "Mob", "px": [16, 0], "__pivot": [0, 0], "width": 16, "height": 16,
           "__tile": {"tilesetUid": 1, "srcRect": [32, 16, 16, 16]}}
    project = json.loads(ldtk(ldtk_level(ldtk_layer("Entities", entityInstances=[mob]),
                                         ldtk_layer("IntGrid", intGridCsv=[0, 0, 2, 1])), jsonVersion="0.9.3"))
    project["defs"]["layers"][0]["intGridValues"] = [{"identifier": None}, {"identifier": "ladder"}]
    desk.take(json.dumps(project))
    assert desk.surfaces() == {(0, 1): 0x10, (1, 1): 0xF}
    assert_array_equal(desk.indices("--objects")[:16, 16:], desk.tile(6))


def test_ldtk_levels_may_be_in_worlds_and_in_files_of_their_own(desk):
    far = ldtk_level(ldtk_layer("Tiles", gridTiles=[ldtk_tile(0, 0, 6)]), name="Far")
    desk.write("Levels/far.ldtkl", json.dumps(far))
    outside = {"externalRelPath": "levels\\far.ldtkl", "layerInstances": None}
    desk.take(ldtk(worlds=[{"levels": [ldtk_level(name="Near")]}, {"levels": [outside]}]))
    assert desk.column("level", "name") == ["Near", "Far"]
    assert_array_equal(desk.indices("--level", "Far")[:16, :16], desk.tile(6))


def test_levels_of_one_name_are_numbered(desk):
    desk.take(ldtk(*(ldtk_level(name=name) for name in ("Cave", "Cave 2", "Cave", "Cave"))))
    assert desk.column("level", "name") == ["Cave", "Cave 2", "Cave 3", "Cave 4"]


def test_an_ldtk_tile_set_without_a_file_is_named(desk):
    level = ldtk_level(ldtk_layer("Tiles", gridTiles=[ldtk_tile(0, 0, 1)]))
    assert '"Sheet" has no picture' in desk.take(ldtk(level, path=None))
