"""Bad input: one line that names the file and the cause, and nothing written."""

import struct
import zlib

import numpy
import pytest

from samples import (degas, encode_cells, iff, layer, ldtk, ldtk_layer, ldtk_level, ldtk_tile, neochrome, noise,
                     palettes, png, properties, tileset, tmj, tmx, vertical_iff)

ROWS = [[1, 2], [3, 4]]
MAP = tmx(tileset(), layer(ROWS))
SCREEN = numpy.tile(noise(32, 20), (10, 10))


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)
    sound = png([[0]])
    return sound[:12] + header + struct.pack(">I", zlib.crc32(header)) + sound[33:]


def packed_layer(gids):
    return f'<layer><data encoding="base64" compression="zlib">{encode_cells(gids, "zlib")}</data></layer>'


def objects(text):
    return tmx(tileset(), f"<objectgroup>{text}</objectgroup>")


CASES = {
    "empty": (b"", "empty"),
    "unknown": (b"GIF89a" + bytes(40), "not one that Firkin reads"),
    "PNG cut short": (png(SCREEN)[:-40], "cut short"),
    "PNG damaged": (png(SCREEN).replace(b"IDATx", b"IDATy"), "damaged"),
    "PNG too large": (png_claiming(8193, 8192), "8192x8192"),
    "picture too wide for a level": (png(numpy.zeros((1, 32769))), "2048x2048"),
    "IFF cut short": (iff(SCREEN)[:-40], "cut short"),
    "IFF cut before its body": (iff(SCREEN)[:96], "cut short"),
    "IFF too large": (iff([[0]]).replace(b"\0\0\0\x14\0\1\0\1", b"\0\0\0\x14\xff\xff\xff\xff"), "8192x8192"),
    "IFF with too few words in a column": (vertical_iff(16, 3, ([-3], [1, 2])), "cut short"),
    "IFF with too few columns": (vertical_iff(17, 3, ([3], [1])), "cut short"),
    "IFF sound": (b"FORM\0\0\0\x048SVX", "not an ILBM"),
    "PI1 cut short": (degas(SCREEN)[:-1], "cut short"),
    "PC1 cut short": (degas(SCREEN, packed=True)[:-9], "cut short"),
    "NEO cut short": (neochrome(SCREEN)[:-1], "size of neither"),
    "five bare planes, the last one empty": ((bytes(400) + b"\x55" * 31000).ljust(40960, b"\0"), "another format"),
    "bare planes as long as a padded PI1": ((bytes(400) + b"\x55" * 999).ljust(32768, b"\0"), "another format"),
    "bare planes that start with art": ((b"\0\0\x12\x34\xff\x00" * 999).ljust(32768, b"\0"), "another format"),
    "bare planes as long as a NEO": (bytes(400).ljust(32128, b"\x55"), "another format"),
    "bare planes that unpack as a PC1": (b"\x80\0" + b"\xf0\x0f" * 19999, "another format"),
    "bare planes as long as an ACT palette": (b"\x0f\xf0\x81" * 256, "bare bitplanes"),
    "TGA, which starts as Degas does": (b"\0\0\2" + bytes(999), "another format"),
    "JASC cut short": (palettes()["JASC"].rsplit(b"\n", 3)[0], "promises 16"),
    "RIFF cut short": (palettes()["RIFF"][:-1], "cut short"),
    "GIMP channel": (b"GIMP Palette\n0 0 0\n1 2 256\n", "line 3"),
    "GIMP in Latin-1": (palettes()["GIMP"].decode().encode("latin-1"), "UTF-8"),
    "a colour of three digits": (b"#fff\n#102030\n", "line 1"),
    "a colour that lacks a digit": (b"#102030\n#10203\n", "line 2"),
    "a colour before a colon": (b"#102030\n#405060: sky\n", "line 2"),
    "257 colours": (b"000000\n" * 257, "256"),
    "isometric": (tmx(attributes='orientation="isometric"'), "isometric"),
    "staggered": (tmx(attributes='orientation="staggered"'), "isometric"),
    "hexagonal": (tmj(orientation="hexagonal"), "hexagonal"),
    "XML cut short": (MAP[:-30], "cut short"),
    "lines before the XML declaration": ("\n\n" + MAP, "only at the start"),
    "JSON cut short": (tmj()[:-30], "cut short"),
    "JSON damaged": (tmj().replace(",", "", 1), "damaged"),
    "two maps in one JSON file": (tmj() + "\n" + tmj(), "closing brace on line 17."),
    "JSON that a stray brace ends early": (tmj().replace(",", "} [] {", 1), "closing brace on line 2."),
    "JSON under a comment": ("// The cave\n" + tmj(), "no comments"),
    "JSON that opens with a comment": (tmj().replace("{", "{ /* The cave */", 1), "no comments"),
    "not a map": ('<?xml version="1.0"?><svg/>', "not a Tiled map"),
    "missing sheet": (MAP.replace("sheet.png", "lost.png"), "lost.png"),
    "missing tile set": (tmx('<tileset firstgid="1" source="lost.tsx"/>'), "lost.tsx"),
    "tile set that includes itself": ('<tileset source="cave"/>', "itself"),
    "template that includes itself": (objects('<object template="self.tx"/>'), "includes itself"),
    "tile past its set": (tmx(tileset(), layer([[1, 2], [3, 9]])), 'layer "Ground": tile number 9 is past the end'),
    "frame past its set": (tmx(tileset(inside='<tile id="0"><animation><frame tileid="8"/></animation></tile>')), "8"),
    "too few cells": (MAP.replace("3,4", "3"), "too few cells"),
    "too many cells": (MAP.replace("3,4", "3,4,5"), "too many cells"),
    "too few packed cells": (tmx(tileset(), packed_layer([1] * 3)), "too few cells"),
    "packed cells without end": (tmx(tileset(), packed_layer([1] * 99999)), "too many cells"),
    "a cell that is no number": (MAP.replace("3,4", "3,-4"), "cell 1,1"),
    "no tile size": (MAP.replace('tilewidth="16"', 'tilewidth="0"'), "tilewidth"),
    "a position that is no number": (objects('<object x="NaN"/>'), "not a number"),
    "a surface that is no word": (tmx(tileset(inside=f'<tile id="0">{properties({"surface": "up"})}</tile>')), '"up"'),
    "level too large": (tmx(size=(2049, 1)), "2048x2048"),
    "level too large once cut again": (tmx(size=(1025, 1), cell=(32, 32)), "2048x2048"),
    "33 layers": (tmx(tileset(), layer(ROWS) * 33), "limit of 32"),
    "100,001 objects": (objects("<object/>" * 100001), "limit of 100000"),
    "65 groups": (tmx("<group>" * 65, layer(ROWS), "</group>" * 65), "limit of 64"),
    "deep XML": (tmx("<a>" * 99999), "limit of 64"),
    "deep JSON": ('{"layers":' + "[" * 99999, "limit of 64"),
    "external entity": (MAP.replace("<map", '<!DOCTYPE map [<!ENTITY x SYSTEM "sheet.png">]><map'), "no entities"),
    "LDtk tile past its set": (ldtk(ldtk_level(ldtk_layer("Tiles", gridTiles=[ldtk_tile(0, 0, 8)]))), "past the end"),
    "LDtk too few cells": (ldtk(ldtk_level(ldtk_layer("IntGrid", intGridCsv=[1, 1, 1]))), "2x2 cells"),
    "LDtk missing level": (ldtk({"externalRelPath": "lost.ldtkl"}), "lost.ldtkl"),
    "LDtk levels too many": (ldtk(*[ldtk_level(pxWid=32768, pxHei=32768)] * 33), "cells in all"),
    "a photograph": (png(numpy.arange(1 << 17, dtype="<u4").view("u1").reshape(256, 512, 4)[..., :3]), "--reduce"),
    "LDtk level too large": (ldtk(ldtk_level(pxWid=32769)), "2048x2048"),
}


@pytest.mark.parametrize("case", CASES)
def test_bad_input_is_refused_by_its_cause(desk, case):
    content, cause = CASES[case]
    desk.write("self.tx", '<template><object template="self.tx"/></template>')
    assert cause in desk.refusal(content)


def test_the_limits_themselves_are_allowed(desk):
    desk.take(tmx(tileset(), "<group>" * 64, layer([[1] * 2048]) * 32, "</group>" * 64, size=(2048, 1)))
    assert len(desk.rows("layer")) == 32


def test_a_file_past_the_limit_is_refused_unread(desk):
    with desk.write("huge.tmx", MAP).open("r+b") as file:
        file.truncate(256 * 1024 * 1024 + 1)
    assert "256 MB" in desk.firkin("import", "huge.tmx", "-o", desk.project, status=1).stderr


def test_a_refusal_leaves_the_project_as_it_was(desk):
    desk.take(MAP)
    before = desk.project.read_bytes()
    desk.write("bad.tmx", tmx(tileset(), layer(ROWS), '<objectgroup><object gid="1" width="9999"/></objectgroup>'))
    desk.firkin("import", "bad.tmx", "--into", desk.project, status=1)
    desk.firkin("import", "bad.tmx", "-o", desk.project, status=1)
    assert desk.project.read_bytes() == before


def test_a_project_is_not_written_over_its_own_art(desk):
    desk.write("cave.tmx", MAP)
    assert "overwrite" in desk.firkin("import", "cave.tmx", "-o", "./sheet.png", status=1).stderr
    assert "overwrite" in desk.firkin("import", "sheet.png", "-o", "sheet.png", status=1).stderr
    assert (desk.folder / "sheet.png").read_bytes() == png(desk.sheet)


@pytest.mark.parametrize("options", [
    [], ["-o", "a", "--as", "music"], ["-o", "a", "--transparent", "256"],
    ["-o", "a", "--cell", "0x4"], ["-o", "a", "--margin", "-1"],
], ids=" ".join)
def test_wrong_usage(desk, options):
    assert desk.firkin("import", "sheet.png", *options, status=2).stderr
