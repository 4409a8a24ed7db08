"""Writes small files in each format that Firkin imports. As a program, writes a few of each into a folder."""

import base64
import gzip
import io
import json
import random
import struct
import sys
import zlib
from pathlib import Path

import numpy
from PIL import Image

# Sixteen colours that every machine can show. The first two are both black.
COLOURS = [(0, 0, 0)] + [(i % 4 * 0x44, i // 4 * 0x44, i * 3 % 8 * 0x22) for i in range(15)]
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def noise(width, height, n_colours=16, seed=1):
    """Indices in which no two tiles are alike under any flip."""
    chance = random.Random(seed)
    return numpy.array([[chance.randrange(n_colours) for _ in range(width)] for _ in range(height)], numpy.uint8)


def png(pixels, colours=COLOURS, **options):
    """Indexed, unless the pixels have channels."""
    picture = Image.fromarray(numpy.asarray(pixels, numpy.uint8))
    if picture.mode == "L":
        picture.putpalette([channel for colour in colours for channel in colour])
    stream = io.BytesIO()
    picture.save(stream, "PNG", **options)
    return stream.getvalue()


def pack_bits(data):
    """One stream, so its runs cross rows."""
    packed, at = bytearray(), 0
    while at < len(data):
        ahead = data[at:at + 128]
        run = len(ahead) - len(ahead.lstrip(ahead[:1]))
        literal = ahead[:5]
        packed += bytes([257 - run, ahead[0]]) if run > 1 else bytes([len(literal) - 1]) + literal
        at += run if run > 1 else len(literal)
    return bytes(packed)


def plane(row, bit):
    bits = numpy.packbits((numpy.asarray(row, numpy.uint32) >> bit & 1).astype(numpy.uint8)).tobytes()
    return bits + bytes(len(bits) % 2)


def chunk(name, body):
    return name + struct.pack(">I", len(body)) + body + bytes(len(body) % 2)


def crng(first, last, rate, flags=1):
    return chunk(b"CRNG", struct.pack(">HHHBB", 0, rate, flags, first, last))


def iff(pixels, planes=4, colours=COLOURS, packed=True, mask=None, transparent=None, chunky=False, extra=b""):
    height, width = numpy.shape(pixels)
    body = b""
    for y, row in enumerate(pixels):
        body += bytes(row) + bytes(width % 2) if chunky else b"".join(plane(row, bit) for bit in range(planes))
        body += plane(mask[y], 0) if mask is not None else b""
    masking = 1 if mask is not None else 2 if transparent is not None else 0
    header = struct.pack(">HH4xBBBxHBBHH", width, height, planes, masking, packed, transparent or 0, 1, 1, 320, 200)
    colour_map = chunk(b"CMAP", bytes(channel for colour in colours for channel in colour)) if colours else b""
    chunks = chunk(b"BMHD", header) + colour_map + extra + chunk(b"BODY", pack_bits(body) if packed else body)
    return chunk(b"FORM", (b"PBM " if chunky else b"ILBM") + chunks)


def vertical_iff(width, height, *planes):
    """As Deluxe Paint on the ST packs it. Each plane is its commands and its words."""
    header = struct.pack(">HH4xBBBxHBBHH", width, height, len(planes), 0, 2, 0, 1, 1, 320, 200)
    body = b"".join(
        chunk(b"VDAT", struct.pack(f">H{len(commands)}b{len(words)}H", len(commands) + 2, *commands, *words))
        for commands, words in planes
    )
    return chunk(b"FORM", b"ILBM" + chunk(b"BMHD", header) + chunk(b"CMAP", bytes(sum(COLOURS, ())))
                 + chunk(b"BODY", body))


def atari_palette(colours):
    def nibble(channel):
        return channel >> 5 | (channel >> 4 & 1) << 3

    return b"".join(struct.pack(">H", nibble(r) << 8 | nibble(g) << 4 | nibble(b)) for r, g, b in colours)


def atari_screen(pixels, run=16):
    return b"".join(plane(part, bit) for part in pixels.reshape(-1, run) for bit in range(4))


def degas(pixels, colours=COLOURS, packed=False, tail=b""):
    screen = pack_bits(atari_screen(pixels, 320)) if packed else atari_screen(pixels)
    return struct.pack(">H", packed << 15) + atari_palette(colours) + screen + tail


def neochrome(pixels, colours=COLOURS, limits=0, speed=0):
    header = bytes(4) + atari_palette(colours) + b"        .   " + struct.pack(">HH", limits, speed)
    return header.ljust(128, b"\0") + atari_screen(pixels)


def palettes(colours=COLOURS):
    rows = [f"{r} {g} {b}" for r, g, b in colours]
    riff = struct.pack("<HH", 0x300, len(colours)) + b"".join(bytes([*colour, 0]) for colour in colours)
    return {
        "GIMP": "\n".join(["GIMP Palette", "Name: Höhle", "Columns: 4", "# by", *(f"{r}\tx" for r in rows)]).encode(),
        "JASC": "\n".join(["JASC-PAL", "0100", str(len(colours)), *rows, ""]).encode(),
        "hex": "".join("%02x%02x%02x\n" % colour for colour in colours).encode(),
        "RIFF": b"RIFF" + struct.pack("<I", len(riff) + 12) + b"PAL data" + struct.pack("<I", len(riff)) + riff,
        "ACT": bytes(sum(colours, ())).ljust(768, b"\0") + struct.pack(">HH", len(colours), 0xFFFF),
    }


def zstd(data):
    """One frame with one raw block."""
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(data)) + (len(data) << 3 | 1).to_bytes(3, "little") + data


def encode_cells(gids, compression=""):
    compress = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}[compression]
    return base64.b64encode(compress(struct.pack(f"<{len(gids)}I", *gids))).decode()


def properties(values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    return "<properties>%s</properties>" % "".join(
        f'<property name="{name}" type="{kinds[type(value)]}" value="{json.dumps(value).strip(chr(34))}"/>'
        for name, value in values.items()
    )


def layer(rows, name="Ground", attributes="", encoding="csv", inside=""):
    gids = [gid for row in rows for gid in row]
    if encoding == "csv":
        data = '<data encoding="csv">\n%s\n</data>' % ",\n".join(",".join(map(str, row)) for row in rows)
    elif encoding == "xml":
        data = "<data>%s</data>" % "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    else:
        compression = encoding.removeprefix("base64")
        data = f'<data encoding="base64" compression="{compression}">{encode_cells(gids, compression)}</data>'
    return f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {attributes}>{inside}{data}</layer>\n'


def tileset(source="sheet.png", size=(16, 16), inside="", attributes='firstgid="1"', image="", name="sheet"):
    return (
        f'<tileset {attributes} name="{name}" tilewidth="{size[0]}" tileheight="{size[1]}">'
        f'<image source="{source}" {image}/>{inside}</tileset>\n'
    )


def tmx(*parts, size=(2, 2), cell=(16, 16), attributes='orientation="orthogonal"'):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" {attributes} width="{size[0]}" height="{size[1]}" '
        f'tilewidth="{cell[0]}" tileheight="{cell[1]}">\n{"".join(parts)}</map>\n'
    )


def tmj(*layers, **members):
    sheet = {"firstgid": 1, "name": "sheet", "image": "sheet.png", "tilewidth": 16, "tileheight": 16}
    top = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}
    return json.dumps({**top, "tilesets": [sheet], "layers": layers, **members}, indent=1, ensure_ascii=False)


def ldtk_layer(kind, name="Ground", **members):
    usual = {"__cWid": 2, "__cHei": 2, "__gridSize": 16, "__tilesetDefUid": 1, "layerDefUid": 2}
    return {"__identifier": name, "__type": kind, **usual, **members}


def ldtk_tile(x, y, number, **members):
    """Of a sheet four tiles wide."""
    return {"px": [x, y], "src": [number % 4 * 16, number // 4 * 16], "f": 0, **members}


def ldtk_level(*layers, name="Cave", **members):
    return {"identifier": name, "pxWid": 32, "pxHei": 32, "layerInstances": layers, **members}


def ldtk(*levels, values=("wall",), path="sheet.png", size=16, layer=None, entity=None, **members):
    numbered = [{"value": i, "identifier": name} for i, name in enumerate(values, 1)]
    definitions = {
        "tilesets": [{"uid": 1, "identifier": "Sheet", "relPath": path, "tileGridSize": size}],
        "layers": [{"uid": 2, "intGridValues": numbered, **(layer or {})}],
        "entities": [{"uid": 3, "tileRenderMode": "FitInside", **(entity or {})}],
    }
    return json.dumps({"jsonVersion": "1.5.3", "defs": definitions, "levels": levels, **members}, indent=1)


def ldtk_field(name, value, kind=""):
    return {"__identifier": name, "__type": kind, "__value": value}


TILE_DETAILS = f"""<tileoffset x="0" y="0"/><terraintypes><terrain name="mud"/></terraintypes>
<tile id="0" type="rock" terrain="0,,0,0">{properties({"surface": "$8010"})}</tile>
<tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="70"/></animation></tile>
<tile id="2"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-9 16,0"/></object>
<object x="1" y="1" width="9" height="9" rotation="20"><ellipse/></object>
<object template="thing.tx"/></objectgroup></tile>
<wangsets><wangset name="grass" type="corner"><wangcolor name="green"/><wangtile tileid="3" wangid="0,1,0,1,0,0,0,1"/>
</wangset></wangsets>"""

OBJECTS = f"""<objectgroup name="Things">
<object id="1" type="bat" gid="2147483650" x="4" y="20">{properties({"motion": "flyer", "speed": 3, "loot": "key"})}
</object><object id="2" template="thing.tx" x="8" y="30" rotation="30" width="20" height="24"/>
<object id="3" name="start" x="3" y="4"><point/>
<properties><property name="to" type="object" value="1"/>
<property name="bag" type="list"><item type="int" value="2"/><item>key</item></property></properties></object>
<object id="4" x="1" y="1"><polyline points="0,0 9,9"/></object></objectgroup>"""

OWN_FIELDS = {
    "firkin.level.name": "Cave",
    "firkin.palette.colours": "000000,ffffff",
    "firkin.palette.cycles.0.last": 1,
    "firkin.profile.0.heights": "1,2,3,4,5,6,7,8,9,9,9,9,9,9,9,9",
    "firkin.project.flags": "a",
    "firkin.type.0.name": "bat",
    "firkin.type.0.sprite": "wings",
    "firkin.type.0.parameters.0.name": "loot",
}


def tiled_samples():
    rows = [[1, 2 | FLIP_X], [3 | FLIP_DIAGONAL, 0]]
    sprite = properties({"firkin.sprite.name": "wings", "firkin.sprite.cycles.0.frames": "0"})
    wings = f'<tileset firstgid="20" name="wings">{sprite}<tile id="0"><image source="sheet.png"/></tile></tileset>'
    chunks = '<layer><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">1,2</chunk></data></layer>'
    things = [{"id": 1, "gid": 1, "x": 0, "y": 16, "properties": [{"name": "a", "type": "class", "value": {"b": 1}}]},
              {"id": 2, "polygon": [{"x": 0, "y": 0}, {"x": 5, "y": 5}], "properties": {"old": "yes"}}]
    return {
        "full.tmx": tmx(tileset(inside=TILE_DETAILS, image='trans="000000"'), layer(rows), OBJECTS),
        "own.tmx": tmx(properties(OWN_FIELDS), tileset(), wings, layer(rows, encoding="xml"), OBJECTS),
        "packed.tmx": tmx('<tileset firstgid="1" source="sheet.tsx"/><group offsetx="3" opacity="0.7">',
                          *(layer(rows, encoding=name) for name in ("base64", "zlib", "zstd")), "</group>"),
        "uneven.tmx": tmx(tileset(size=(12, 20), inside=TILE_DETAILS), layer(rows), cell=(8, 8)),
        "infinite.tmx": tmx(tileset(), chunks, attributes='infinite="1" renderorder="left-up" parallaxoriginx="9"'),
        "map.tmj": tmj({"type": "tilelayer", "width": 2, "height": 2, "data": [1, 2, 3, 0]},
                       {"type": "group", "layers": [{"type": "objectgroup", "objects": things}]}),
    }


def member(name, value, kind=None, custom=None):
    kind = kind or {bool: "bool", int: "int", float: "float", str: "string", dict: "class"}[type(value)]
    return {"name": name, "type": kind, "value": value, **({"propertyType": custom} if custom else {})}


def tiled_class(name, *members, uses=("object",)):
    return {"name": name, "type": "class", "useAs": uses, "members": members}


def tiled_enum(name, *values, storage="string", flags=False):
    return {"name": name, "type": "enum", "storageType": storage, "values": values, "valuesAsFlags": flags}


def tiled_project(*types, **members):
    return json.dumps({"folders": ["."], "propertyTypes": types, **members}, indent=1)


def class_samples():
    """For the map in fuzz/targets.c."""
    bat = tiled_class("bat", member("hp", 5), member("bag", {"keys": 2}, custom="Bag"), member("to", 0, "object"),
                      member("mood", "calm", custom="Mood"), member("motion", 1, custom="Motion"),
                      member("loot", [{"type": "int", "value": 1}], "list"), uses=("object", "layer", "map"))
    bag = tiled_class("Bag", member("keys", 1), member("label", "007"), uses=("property",))
    return {
        "game.tiled-project": tiled_project(bat, bag, tiled_enum("Mood", "angry", "calm"),
                                            tiled_enum("Motion", "still", "flyer", storage="int")),
        "objecttypes.xml": '<objecttypes><objecttype name="bat"><property name="hp" type="int" default="5"/>'
                           '<property name="says" type="string"/></objecttype></objecttypes>',
        "objecttypes.json": json.dumps([{"name": "bat", "properties": [member("hp", 5), member("angry", True)]}]),
    }


def ldtk_samples():
    fields = [ldtk_field("life", 3), ldtk_field("to", {"entityIid": "a"}), ldtk_field("loot", ["Key", None]),
              ldtk_field("way", [{"cx": 1, "cy": 0}], "Array<Point>"), ldtk_field("aim", {"cx": 1, "cy": 1})]
    entity = {"__identifier": "Mob", "iid": "a", "defUid": 3, "px": [8, 16], "__pivot": [0.5, 1], "width": 16,
              "height": 24, "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 16, "h": 16}, "fieldInstances": fields}
    tiles = [ldtk_tile(0, 0, 1), ldtk_tile(0, 0, 2, f=3), ldtk_tile(19, 3, 5, a=0.7)]
    level = ldtk_level(ldtk_layer("Entities", entityInstances=[entity]),
                       ldtk_layer("IntGrid", intGridCsv=[0, 1, 2, 1], autoLayerTiles=tiles), __bgColor="#102030")
    outside = {"identifier": "Far", "externalRelPath": "far.ldtkl", "layerInstances": None}
    sliced = {"width": 8, "height": 8, "tileRenderMode": "NineSlice", "nineSliceBorders": [1, 2, 3, 4]}
    return {
        "full.ldtk": ldtk(level, values=("wall", "ladder")),
        "resized.ldtk": ldtk(level, values="ab", entity=sliced, layer={"tilePivotX": 0.5, "parallaxFactorX": 0.5}),
        "worlds.ldtk": ldtk(worlds=[{"levels": [outside]}]),
    }


def picture_samples():
    small, screen = noise(20, 3), numpy.kron(noise(4, 4), numpy.ones((50, 80), numpy.uint8))
    ranges = crng(2, 5, 2730) + chunk(b"DRNG", bytes([0, 1, 9, 0, 0, 1, 0, 2, 0, 7, 1, 8]))
    ranges += chunk(b"CCRT", struct.pack(">hBBIIH", -1, 10, 12, 0, 100000, 0))
    return {
        "iff": {
            "vertical.iff": vertical_iff(20, 3, ([-2, 4], [1, 2, 3]), ([1, 0], [4, 5, 2, 6, 7])),
            "plain.iff": iff(small, transparent=0, extra=ranges),
            "masked.iff": iff(small, mask=small > 4, packed=False),
            "ham.iff": iff(noise(20, 3, 64), 6, extra=chunk(b"CAMG", struct.pack(">I", 0x800))),
            "half-brite.iff": iff(noise(20, 3, 64), 6, COLOURS * 2),
            "deep.iff": iff(small, 24, None),
            "chunky.lbm": iff(small, 8, chunky=True),
        },
        "atari": {
            "plain.pi1": degas(screen),
            "packed.pc1": degas(screen, packed=True, tail=struct.pack(">16H", *[1] * 4, *[5] * 4, *[2] * 4, *[99] * 4)),
            "cycling.neo": neochrome(screen, limits=0x8025, speed=0x80FB),
        },
        "palette": palettes(COLOURS[:4]),
    }


def write_all(folder):
    """A folder for each reader, and beside those the files that the maps refer to."""
    referred = {
        "sheet.png": png(noise(64, 32)),
        "sheet.tsx": tileset(attributes=""),
        "thing.tx": '<template><tileset firstgid="1" source="sheet.tsx"/><object type="crate" gid="2"/></template>',
        "far.ldtkl": json.dumps(ldtk_level(ldtk_layer("Tiles", gridTiles=[ldtk_tile(0, 0, 0)]))),
    }
    readers = {"tiled": tiled_samples(), "classes": class_samples(), "ldtk": ldtk_samples(), **picture_samples()}
    for reader, files in {".": referred, **readers}.items():
        (folder / reader).mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / reader / name).write_bytes(content.encode() if isinstance(content, str) else content)


if __name__ == "__main__":
    write_all(Path(sys.argv[1]))
