"""Tiled maps: their tiles and layers."""

import base64
import json
import os
import shutil
import subprocess

import numpy
import pytest
from numpy.testing import assert_array_equal
from PIL import Image

from samples import FLIP_DIAGONAL, FLIP_X, FLIP_Y, encode_cells, layer, noise, png, properties, tileset, tmj, tmx

ROWS = [[1, 6 | FLIP_X], [0, 8 | 1 << 28]]
CELLS = [(0, 0, 1, 0), (1, 0, 6, 4), (1, 1, 8, 0)]
GIDS = sum(ROWS, [])
MAP = tmx(tileset(), layer(ROWS))


def cells(desk):
    return desk.column("cell", "x", "y", "tile", "flips")


def json_layer(**members):
    return {"type": "tilelayer", "name": "Ground", "width": 2, "height": 2, **members}


def described(details, size=(16, 16), rows=((1,),)):
    return tmx(tileset(size=size, inside=details), layer(rows), size=(len(rows[0]), len(rows)), cell=size)


def shape(inside, attributes='x="0" y="0"'):
    return f'<tile id="0"><objectgroup><object {attributes}>{inside}</object></objectgroup></tile>'


def word(text, tile=0):
    return f'<tile id="{tile}">{properties({"surface": text})}</tile>'


def animation(tile, *frames):
    steps = "".join(f'<frame tileid="{frame}" duration="{ms}"/>' for frame, ms in frames)
    return f'<tile id="{tile}"><animation>{steps}</animation></tile>'


@pytest.mark.parametrize("content", [
    *(pytest.param(tmx(tileset(), layer(ROWS, encoding=name)), id=name)
      for name in ("csv", "xml", "base64", "zlib", "gzip", "zstd")),
    pytest.param(tmj(json_layer(data=GIDS)), id="JSON"),
    pytest.param(tmj(json_layer(data=encode_cells(GIDS, "zlib"), encoding="base64", compression="zlib")),
                 id="JSON zlib"),
    pytest.param(MAP.replace("\n", "\r\n").encode("utf-8-sig"), id="BOM and CRLF"),
    pytest.param(MAP.replace("UTF-8", "UTF-16").encode("utf-16"), id="UTF-16"),
    pytest.param(MAP.encode("utf-16"), id="UTF-16 that still says UTF-8"),
    pytest.param(MAP.replace("UTF-8", "ISO-8859-1").replace("Ground", "Höhle").encode("latin-1"), id="Latin-1"),
    pytest.param(tmj(json_layer(data=GIDS)).replace("\n", "\r\n").encode("utf-8-sig"), id="JSON BOM and CRLF"),
    pytest.param(tmj(json_layer(data=GIDS)).encode("utf-16"), id="JSON UTF-16"),
    pytest.param(MAP.replace("orthogonal", "Orthogonal"), id="a word in another case"),
    pytest.param(tmj(json_layer(data=GIDS)).replace("{", '{"$schema": "map",', 1), id="JSON with a schema"),
    pytest.param(MAP.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'), id="an old DOCTYPE"),
    pytest.param(MAP.replace('.png"', '.png" width="16" height="999"'), id="a stale image size"),
])
def test_every_way_of_saving_gives_the_same_cells(desk, content):
    assert desk.take(content) == ""
    assert cells(desk) == CELLS


def test_paths_may_have_backslashes_accents_spaces_and_the_wrong_case(desk):
    desk.write("Grafik ä/Höhle & Co.png", png(desk.sheet))
    desk.write("sets/Tiles.TSX", tileset(r"..\grafik Ä\höhle &amp; co.PNG", attributes=""))
    desk.take(tmx(r'<tileset firstgid="1" source="..\Sets\tiles.tsx"/>', layer(ROWS)), name="maps/Drachenhöhle 2.tmx")
    assert cells(desk) == CELLS
    assert desk.column("sheet", "path") == ["Grafik ä/Höhle & Co.png"]
    assert desk.column("level", "name") == ["Drachenhöhle 2"]


def test_a_tile_set_may_be_json_or_hold_its_picture(desk):
    desk.write("set.tsj", '{"image": "sheet.png", "tilewidth": 16, "tileheight": 16}')
    held = f'<image format="png"><data encoding="base64">{base64.b64encode(png(desk.tile(5))).decode()}</data></image>'
    desk.take(tmx('<tileset firstgid="1" source="set.tsj"/>',
                  f'<tileset firstgid="50" tilewidth="16" tileheight="16">{held}</tileset>',
                  layer([[2, 50]]), size=(2, 1)))
    assert_array_equal(desk.indices(), numpy.hstack([desk.tile(1), desk.tile(5)]))


def test_a_tile_set_by_itself_comes_in_as_tiles(desk):
    desk.take(tileset(attributes="", inside=word("15", 3)))
    assert desk.column("tile", "surface") == [0, 0, 0, 15, 0, 0, 0, 0]


def test_trans_belongs_to_one_tile_set(desk):
    desk.take(tmx(tileset(image='trans="000000"'), tileset(attributes='firstgid="9"'), layer([[1, 9]]), size=(2, 1)))
    keyed, plain = desk.column("tile", "picture")[::8]
    assert_array_equal(plain, desk.tile(0))
    assert_array_equal(keyed == 256, plain < 2)


def test_groups_pass_on_their_state(desk):
    front = f'<group name="Front" locked="1">{properties({"foreground": 9})}{layer(ROWS, "Leaves")}</group>'
    desk.take(tmx(tileset(), f'<group visible="0"><group>{layer(ROWS, "Plan")}</group></group>', front))
    assert desk.column("layer", "name", "hidden", "locked", "role") == [
        ("Plan", 1, 0, "background"), ("Leaves", 0, 1, "foreground")]
    assert desk.column("layer", "priority")[1] == 9


def test_an_infinite_map_moves_to_the_origin_with_its_objects(desk):
    chunks = ('<layer><data encoding="csv"><chunk x="-16" y="-2" width="2" height="1">1,2</chunk>'
              '<chunk x="16" y="0" width="1" height="1">3</chunk>'
              '<chunk x="900" y="0" width="1" height="1">0</chunk></data></layer>')
    things = '<objectgroup><object x="-250" y="5"/></objectgroup>'
    assert "moved by 256,256" in desk.take(tmx(tileset(), chunks, things, attributes='infinite="1"'))
    assert desk.column("level", "width", "height") == [(48, 32)]
    assert cells(desk) == [(0, 14, 1, 0), (1, 14, 2, 0), (32, 16, 3, 0)]
    assert desk.column("placement", "x", "y") == [(6, 261)]


FLIPPED = [[1 + (x + y) % 4 | (x + 4 * y) % 8 << 29 for x in range(4)] for y in range(3)]
COLLECTION = """<tileset firstgid="1" name="things" tilewidth="40" tileheight="50">
<tile id="0"><image source="sheet.png"/></tile><tile id="1"><image source="small.png"/></tile>
<tile id="2"><image source="small.png"/></tile><tile id="3"><image source="sheet.png"/></tile></tileset>"""
STRETCHED_FRAME = COLLECTION.replace(
    '</tile><tile id="1">', '<animation><frame tileid="4" duration="20"/></animation></tile><tile id="1">'
).replace("</tileset>", '<tile id="4"><image source="frame.png"/></tile></tileset>')


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@pytest.mark.parametrize("tiles, cell, order, shift", [
    pytest.param(tileset(), (16, 16), "right-down", "", id="16"),
    pytest.param(tileset(size=(8, 8)), (8, 8), "right-down", "", id="8"),
    pytest.param(tileset(size=(24, 24)), (24, 24), "right-down", "", id="24"),
    pytest.param(tileset(size=(32, 32)), (32, 32), "right-down", "", id="32"),
    pytest.param(tileset(size=(32, 16)), (32, 16), "right-down", "", id="32x16"),
    pytest.param(tileset(size=(32, 32)), (16, 16), "right-down", "", id="oversized"),
    pytest.param(tileset(size=(20, 28), inside='<tileoffset x="-3" y="5"/>'), (16, 16), "left-up", "", id="offset"),
    pytest.param(tileset(attributes='firstgid="1" margin="1" spacing="2"'), (16, 16), "right-down", "", id="spaced"),
    pytest.param(tileset(), (16, 16), "right-down", 'offsetx="5" offsety="-7"', id="layer offset"),
    pytest.param(COLLECTION, (16, 16), "right-up", "", id="collection"),
    pytest.param(STRETCHED_FRAME, (16, 16), "right-down", "", id="a frame of another size"),
])
def test_the_picture_is_tileds_own(desk, tiles, cell, order, shift):
    desk.write("sheet.png", png(noise(64, 64), transparency=3))
    desk.write("small.png", png(noise(10, 12)))
    desk.write("frame.png", png(noise(32, 16)))
    desk.take(tmx(tiles, layer([[4] * 4] * 3), layer(FLIPPED, attributes=shift), size=(4, 3), cell=cell,
                  attributes=f'orientation="orthogonal" renderorder="{order}"'), name="cave.tmx")
    subprocess.run(["tmxrasterizer", "--no-smoothing", "cave.tmx", "tiled.png"], cwd=desk.folder, check=True,
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, capture_output=True)
    expected = numpy.array(Image.open(desk.folder / "tiled.png").convert("RGBA"))
    height, width = expected.shape[:2]
    assert_array_equal(desk.colours()[:height, :width], expected[..., :3] * (expected[..., 3:] > 0))


def test_a_flipped_tile_of_32_is_four_flipped_tiles_of_its_sheet(desk):
    assert desk.take(described("", (32, 32), [[2 | FLIP_DIAGONAL | FLIP_Y]])) == ""
    assert_array_equal(desk.indices(), desk.sheet[:, 32:].T[::-1])
    assert len(desk.rows("tile", sheet=1)) == len(desk.rows("tile")) == 8


def test_tiles_of_8_are_joined_and_alike_cells_share_one(desk):
    assert "cut again" in desk.take(described("", (8, 8), [[1, 2, 1, 2], [9, 10, 9, 10]]))
    assert_array_equal(desk.indices(), numpy.hstack([desk.tile(0)] * 2))
    assert len(desk.rows("tile")) == 1


def test_a_tile_may_be_part_of_a_picture_and_be_drawn_at_the_grids_size(desk):
    part = '<tile id="7" x="16" y="0" width="8" height="8"><image source="sheet.png"/></tile>'
    desk.take(tmx(f'<tileset firstgid="1" tilerendersize="grid">{part}</tileset>', layer([[8]]), size=(1, 1)))
    assert_array_equal(desk.indices(), numpy.kron(desk.tile(1)[:8, :8], numpy.ones((2, 2))))


def test_parts_of_one_picture_share_its_sheet(desk):
    """Counted once for each part, the atlas would be past the limit of all art."""
    atlas = numpy.zeros((1024, 1024), numpy.uint8)
    atlas[:32, :64] = desk.sheet
    desk.write("atlas.png", png(atlas))
    parts = "".join(f'<tile id="{i}" x="{i % 64 * 16}" y="{i // 64 * 16}" width="16" height="16">'
                    '<image source="atlas.png"/></tile>' for i in range(300))
    things = '<objectgroup><object gid="1" y="32"/><object gid="3" x="16" y="32"/></objectgroup>'
    desk.take(tmx(f'<tileset firstgid="1">{parts}</tileset>', layer([[2, 66], [0, 0]]), things))
    assert_array_equal(desk.indices("--objects"), numpy.block([[desk.tile(1), desk.tile(5)],
                                                               [desk.tile(0), desk.tile(2)]]))
    assert desk.column("sheet", "name") == ["atlas"]


def test_frame_times_become_ticks(desk):
    notices = desk.take(described(animation(0, (1, 100), (0, 70)) + animation(2, (1, 70))))
    assert notices.count("70 ms") == 1
    assert desk.column("tile_animation", "tile", "ticks", owner=1) == [(2, 5), (1, 4)]


def test_animations_in_one_cell_run_over_their_common_period(desk):
    desk.take(described(animation(0, (0, 40), (2, 40)) + animation(1, (1, 60), (3, 60)), (8, 8), [[1, 2]]))
    assert desk.column("tile_animation", "ticks") == [2, 1, 1, 2, 2, 1, 1, 2]


@pytest.mark.parametrize("details, surface", [
    (word("$8010"), 0x8010),
    (word("0x8200"), 0x8200),
    (word(8), 8),
    (shape("", 'x="0" y="0" width="16" height="16"'), 0x000F),
    (shape("", 'x="0" y="8" width="16" height="8"'), 0x8108),
    (shape("", 'x="0" y="0" width="16" height="4"'), 0xC084),
    (shape("", 'x="16" y="8" width="8" height="16" rotation="90"'), 0x8108),
    (shape('<polygon points="0,16 16,0 16,16"/>'), 0x8010),
    (shape('<polygon points="0,0 16,16 0,16"/>'), 0x8200),
    (shape('<polyline points="0,8 16,0"/>'), 0x8110),
    (shape("<ellipse/>", 'x="0" y="8" width="16" height="16"'), 0x8300),
    (shape("", 'x="0" y="6" width="16" height="2"'), 0x814A),
    (shape("", 'x="0" y="8" width="16" height="0"'), 0x8108),
    (shape("", 'x="0" y="4.1" width="16" height="0.3"'), 0x818C),
    (shape("", 'x="0" y="0" width="16" height="0"'), 0xC021),
    (shape('<polygon points="0,8 16,8 16,8.2"/>'), 0x8108),
], ids=lambda value: f"{value:04X}" if isinstance(value, int) else "")
def test_surfaces_come_from_the_property_or_the_collision_shapes(desk, details, surface):
    desk.take(described(details))
    assert desk.surfaces() == {(0, 0): surface}


@pytest.mark.parametrize("details, heights", [
    (shape("", 'x="4" y="6" width="8" height="2"'), [0] * 4 + [10] * 8 + [0] * 4),
    (shape("", 'x="7" y="14" width="2" height="2"'), [0] * 7 + [2] * 2 + [0] * 7),
    (shape('<polyline points="16,0 16,16"/>'), [0] * 15 + [16]),
], ids=["ledge", "speck", "wall"])
def test_a_small_collision_shape_still_blocks(desk, details, heights):
    desk.take(described(details))
    assert desk.surfaces() == {(0, 0): 0x8300}
    assert desk.column("profile", "heights") == [heights]


@pytest.mark.parametrize("rows, surface, heights, exact", [
    ([[1, 1], [0, 0]], 0x0008, [], True),
    ([[0, 0], [1, 1]], 0xA108, [], True),
    ([[1, 1], [1, 1]], 0x0008, [], True),
    ([[0, 0], [1, 0]], 0xA300, [[8] * 8 + [0] * 8], True),
    ([[0, 1], [0, 0]], 0xA300, [[0] * 8 + [16] * 8], True),
    ([[0, 1], [1, 0]], 0xA300, [[8] * 8 + [16] * 8], True),
    ([[0, 0], [1, 2]], 0x8108, [], False),
    ([[0, 0], [3, 3]], 0x0018, [], False),
], ids=["upper", "lower", "both", "short", "short upper", "step", "beside a block", "ladder"])
def test_a_one_way_floor_of_8_pixel_tiles_keeps_its_place(desk, rows, surface, heights, exact):
    words = "".join(f'<tile id="{i}">{properties({"surface": word})}</tile>' for i, word in enumerate((8, 15, 0x18)))
    notices = desk.take(tmx(tileset(size=(8, 8), inside=words), layer(rows), cell=(8, 8)))
    assert desk.surfaces() == {(0, 0): surface}
    assert desk.column("profile", "heights") == heights
    assert ("nearest" not in notices) == exact


def test_a_one_way_floor_moves_with_its_layer(desk):
    desk.take(tmx(tileset(inside=word(8)), layer([[1]], attributes='offsety="4"'), size=(1, 1)))
    assert desk.surfaces() == {(0, 0): 0xA18C, (0, 1): 0}


def test_blank_tiles_at_the_end_of_a_sheet_hold_later_codes_in_place(desk):
    desk.write("short.png", png(numpy.hstack([desk.tile(0) | 1, desk.tile(0) * 0, desk.tile(0) * 0]), transparency=0))
    desk.take(tmx(tileset("short.png", name="short"), tileset(attributes='firstgid="4"'), layer([[1, 3, 4, 5, 0]]),
                  size=(5, 1)))
    for step in "once", "twice":
        desk.firkin("export", desk.project, "--format", "raw", "--sheet-order", "-o", "raw")
        assert numpy.fromfile(desk.folder / "raw/cave.map", ">u2").tolist() == [0, 2, 3, 4, 11]
        desk.firkin("export", desk.project, "-o", f"{step}.tmx")
        desk.firkin("import", f"{step}.tmx", "-o", desk.project)


def test_a_collision_shape_may_come_from_a_template(desk):
    desk.write("sets/ramp.tx", '<template><object><polygon points="0,16 16,0 16,16"/></object></template>')
    desk.write("sets/set.tsx", tileset("../sheet.png", attributes="", inside=shape("", 'template="ramp.tx"')))
    assert desk.take(tmx('<tileset firstgid="1" source="sets/set.tsx"/>', layer([[1]]), size=(1, 1))) == ""
    assert desk.surfaces() == {(0, 0): 0x8010}


def test_what_a_collision_shape_says_of_itself_is_named_as_left_out(desk):
    notices = desk.take(described(shape(properties({"one_way": True}), 'type="ledge" width="16" height="16"')))
    assert 'collision shapes in "sheet"' in notices and "class, one_way" in notices


@pytest.mark.parametrize("text, quarters", [
    ("$8410", [0, 0x8410, 0x8410, 0x040F]), ("$0018", [0x18, 0x18, 0x10, 0x10]), ("$8008", [0, 0, 0x8008, 0x8110]),
], ids=["icy slope", "ladder top", "half slope"])
def test_a_surface_is_stretched_over_a_larger_tile(desk, text, quarters):
    desk.take(described(word(text), (32, 32)))
    assert list(desk.surfaces().values()) == quarters


@pytest.mark.parametrize("details", [
    '<wangsets><wangset name="sheet" type="corner"><wangcolor name="mud"/><wangcolor name="ice"/>'
    '<wangtile tileid="2" wangid="0,1,0,2,0,0,0,1"/></wangset></wangsets>',
    '<wangsets><wangset name="sheet"><wangcornercolor name="mud"/><wangcornercolor name="ice"/>'
    '<wangtile tileid="2" wangid="0x10002010"/></wangset></wangsets>',
    '<terraintypes><terrain name="mud"/><terrain name="ice"/></terraintypes><tile id="2" terrain="0,0,,1"/>',
], ids=["1.5", "1.1", "0.9"])
def test_terrain_sets_of_every_age(desk, details):
    desk.take(described(details))
    assert desk.column("terrain", "name", "match", "terrains") == [("sheet", "corners", ["mud", "ice"])]
    assert desk.column("terrain_tiles", "tile", "points") == [(3, [0, 1, 0, 2, 0, 0, 0, 1])]


def test_a_terrain_set_keeps_a_blank_tile_at_the_end_of_its_sheet(desk):
    desk.write("sheet.png", png(numpy.hstack([desk.tile(0) | 1, desk.tile(0) * 0]), transparency=0))
    assert desk.take(described('<wangsets><wangset name="air" type="corner"><wangcolor name="air"/>'
                               '<wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>')) == ""
    assert desk.column("terrain_tiles", "tile") == [2]


def test_a_layer_may_start_at_another_cell(desk):
    assert desk.take(tmx(tileset(), layer([[3]], attributes='x="2" y="1"'), size=(3, 2))) == ""
    assert desk.column("cell", "x", "y", "tile") == [(2, 1, 3)]


def test_a_terrain_set_of_larger_tiles_is_named_as_left_out(desk):
    details = '<terraintypes><terrain name="mud"/></terraintypes><tile id="0" terrain="0,0,,0"/>'
    notices = desk.take(tmx(tileset(size=(32, 32), inside=details), layer([[1, 2], [2, 1]]), cell=(32, 32)))
    assert 'Terrain set "sheet" is left out' in notices and desk.rows("terrain") == []


@pytest.mark.parametrize("attributes", ['visible="0"', 'opacity="0.3"'])
def test_a_hidden_layer_says_that_its_surfaces_have_no_effect(desk, attributes):
    solid = tileset(inside=f'<tile id="0">{properties({"surface": 15})}</tile>')
    notices = desk.take(tmx(solid, layer([[0, 0], [0, 1]], "Walls", attributes),
                            layer([[2, 0], [0, 0]], "Mist", attributes)))
    assert '"Walls" is hidden, so its surfaces' in notices and '"Mist" is hidden' not in notices


def test_json_from_before_tiled_1_2(desk):
    old = {"firstgid": 1, "image": "sheet.png", "tilewidth": 16, "tileheight": 16,
           "tileproperties": {"0": {"surface": "15"}}, "tiles": {"0": {"animation": [{"tileid": 1, "duration": 20}]}}}
    desk.take(tmj(json_layer(data=GIDS, properties={"foreground": "3"}), tilesets=[old]))
    assert desk.surfaces()[0, 0] == 15
    assert desk.column("tile_animation", "owner", "tile") == [(1, 2)]
    assert desk.column("layer", "priority") == [3]


def test_each_loss_is_listed_once_by_name(desk):
    notices = desk.take(tmx(
        properties({"music": "cave.mod"}),
        tileset(attributes='firstgid="1" columns="5"', inside=f'<tile id="1">{properties({"door": True})}</tile>'),
        tileset(attributes='firstgid="9"', inside='<tile id="1" probability="0.5"/>'),
        '<objectgroup name="Ghosts"><object gid="1" opacity="0.5"/></objectgroup>',
        '<imagelayer name="Sky"><image source="missing.png"/></imagelayer>',
        layer(ROWS, "Mist", 'opacity="0.3"'),
        layer(ROWS, "Glass", 'opacity="0.7" tintcolor="#ff0000" parallaxx="1.5"'),
    )).splitlines()
    losses = [("music",), ("door",), ("columns=5",), ("image layer", "Sky"), ("Mist", "30%", "hidden"),
              ("Glass", "70%", "opaque"), ("tint", "Glass"), ("parallax", "Glass"), ("covers", "Glass"),
              ("probabilities",), ("Ghosts", "opaque")]
    assert [sum(all(part in line for part in loss) for line in notices) for loss in losses] == [1] * len(notices)
    assert desk.column("layer", "hidden") == [1, 0]


def test_firkins_own_export_comes_back_whole(desk, fox_levels):
    def contents():
        """Tiles and objects are numbered afresh, so their ids may differ."""
        looks = {tile.id: (tile.name, tile.surface, tile.picture.tobytes()) for tile in desk.rows("tile")}
        same = ("profile", "sprite_cycles", "object_type", "object_type_parameters")
        return (
            sorted(looks.values()),
            [(cell.layer, cell.x, cell.y, cell.flips, looks[cell.tile]) for cell in desk.rows("cell", level=1)],
            sorted((looks[s.owner], s.position, looks[s.tile], s.ticks) for s in desk.rows("tile_animation")),
            [(frame.x, frame.y, frame.picture.tobytes()) for frame in desk.rows("sprite_frames")],
            [{**vars(project), "sources": None} for project in desk.rows("project")],
            [desk.rows(table) for table in same],
            [{**vars(level), "panel": level.panel.tolist()} for level in desk.rows("level", id=1)],
            [desk.rows("level_gradients", owner=1), desk.palette(), desk.rows("layer", level=1)],
            [{**vars(placement), "id": None} for placement in desk.rows("placement", level=1)],
        )

    shutil.copy(fox_levels, desk.project)
    before = contents()
    desk.firkin("export", desk.project, "--format", "tmx", "--level", 1, "-o", "tiled/hills.tmx")
    assert desk.firkin("import", "tiled/hills.tmx", "-o", desk.project).stderr == ""
    assert contents() == before


def test_a_json_layer_of_an_unknown_type_is_named(desk):
    layers = [{"type": kind, "name": kind, "width": 1, "height": 1, "data": [0]} for kind in ("TileLayer", "foglayer")]
    notices = desk.take(json.dumps({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": layers}))
    assert desk.column("layer", "name") == ["TileLayer"]
    assert 'Layer "foglayer" is left out' in notices


def test_into_takes_a_name_with_a_colon_for_a_file(desk):
    desk.firkin("import", "sheet.png", "-o", "act:1.firkin")
    desk.firkin("import", "sheet.png", "--into", "act:1.firkin")
    assert len(json.loads(desk.firkin("info", "act:1.firkin", "--json").stdout)["levels"]) == 2
