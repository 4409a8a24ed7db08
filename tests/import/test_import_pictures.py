"""Pictures and palettes: each format's pixels and indices, and what a picture can become."""

import struct

import numpy
import pytest
from numpy.testing import assert_array_equal

from samples import COLOURS, chunk, crng, degas, iff, neochrome, noise, pack_bits, palettes, plane, png, vertical_iff

CLEAR = 256
SMALL = noise(21, 5)
SCREEN = numpy.kron(noise(64, 20), numpy.ones((10, 5), numpy.uint8))


def camg(mode):
    return chunk(b"CAMG", struct.pack(">I", mode))


def without_padding(form):
    return form.replace(b"ANNO\0\0\0\1x\0", b"ANNO\0\0\0\1x")


@pytest.mark.parametrize("pixels, encode", [
    pytest.param(SMALL, png, id="PNG"),
    pytest.param(SMALL % 2, lambda p: png(p, COLOURS[:2], bits=1), id="PNG of 1 bit, two blacks"),
    pytest.param(SMALL % 4, lambda p: png(p, COLOURS[:4], bits=2), id="PNG of 2 bits"),
    pytest.param(SMALL, lambda p: png(p, bits=4), id="PNG of 4 bits"),
    pytest.param(SMALL, iff, id="ILBM"),
    pytest.param(SMALL, lambda p: iff(p, packed=False), id="ILBM unpacked"),
    pytest.param(SMALL, lambda p: iff(p, 8, chunky=True), id="PBM"),
    pytest.param(SMALL, lambda p: iff(p)[:4] + b"\0\0\0\1" + iff(p)[8:], id="ILBM with a wrong FORM size"),
    pytest.param(SMALL, lambda p: without_padding(iff(p, extra=chunk(b"ANNO", b"x"))), id="ILBM without padding"),
    pytest.param(SMALL, lambda p: iff(p, extra=camg(0x51340880)), id="ILBM with junk in CAMG"),
    pytest.param(SCREEN, degas, id="PI1"),
    pytest.param(SCREEN, lambda p: degas(p, tail=bytes(32)), id="PI1 from Degas Elite"),
    pytest.param(SCREEN, lambda p: degas(p).ljust(32128, b"\x1a"), id="PI1 that XMODEM made as long as a NEO"),
    pytest.param(SCREEN, lambda p: degas(p).ljust(32256, b"\0"), id="PI1 in whole sectors"),
    pytest.param(SCREEN, lambda p: degas(p, packed=True), id="PC1"),
    pytest.param(SCREEN, lambda p: degas(p).ljust(32128, b"\0"), id="PI1 that zeros made as long as a NEO"),
    pytest.param(SCREEN, lambda p: degas(p, packed=True) + b"\x1a" * 100, id="PC1 after XMODEM"),
    pytest.param(SCREEN, neochrome, id="NEO"),
    pytest.param(SCREEN, lambda p: neochrome(p).replace(b"        .   ", bytes(12), 1), id="NEO without a name"),
])
def test_indices_and_colours_are_kept_exactly(desk, pixels, encode):
    assert desk.take(encode(pixels)) == ""
    height, width = pixels.shape
    assert_array_equal(desk.indices()[:height, :width], pixels)
    assert desk.palette()[:pixels.max() + 1] == COLOURS[:pixels.max() + 1]


def test_the_fourth_bit_of_the_ste_is_the_lowest(desk):
    desk.take(struct.pack(">17H", 0, 0x000, 0x888, 0x111, 0xF70, *[0] * 12) + bytes(32000))
    assert desk.palette()[:4] == [(0, 0, 0), (0x11, 0x11, 0x11), (0x22, 0x22, 0x22), (0xFF, 0xEE, 0)]


@pytest.mark.parametrize("content, options, clear", [
    pytest.param(png(SMALL), [], SMALL > 99, id="none of its own"),
    pytest.param(png(SMALL, transparency=9), [], SMALL == 9, id="tRNS"),
    pytest.param(png(SMALL, transparency=9), ["--transparent", "none"], SMALL > 99, id="overruled"),
    pytest.param(png(SMALL, transparency=9), ["--transparent", "1"], SMALL == 1, id="another index"),
    pytest.param(png(SMALL), ["--transparent", "#000000"], SMALL < 2, id="a colour"),
    pytest.param(png(SMALL, transparency=bytes([255, 127, 128])), [], SMALL == 1, id="alpha below half"),
    pytest.param(iff(SMALL, transparent=5), [], SMALL == 5, id="IFF colour"),
    pytest.param(iff(SMALL, mask=SMALL > 4), [], SMALL <= 4, id="IFF mask plane"),
])
def test_what_is_transparent(desk, content, options, clear):
    desk.take(content, *options)
    assert_array_equal(desk.rows("sheet")[0].picture, numpy.where(clear, CLEAR, SMALL))


def test_partial_alpha_is_reported(desk):
    assert "Partly transparent" in desk.take(png([[[9, 9, 9, 127], [9, 9, 9, 128]]]))
    assert desk.rows("sheet")[0].picture.tolist() == [[CLEAR, 0]]


@pytest.mark.parametrize("colours, extra, halved", [
    (COLOURS * 2, b"", True), (COLOURS * 4, camg(0x80), True), (COLOURS * 4, b"", False),
], ids=["32 entries", "CAMG", "neither"])
def test_six_planes_are_half_brite_only_when_the_file_says_so(desk, colours, extra, halved):
    desk.take(iff([[2, 34]], 6, colours, extra=extra))
    assert desk.colours()[0, :2].tolist() == [[0x44, 0, 0x66], [0x22, 0, 0x33] if halved else [0x44, 0, 0x66]]


def test_ham_holds_two_channels_and_starts_each_row_from_colour_0(desk):
    desk.take(iff([[2, 0x1F, 0x21, 0x38], [0x2F, 0, 0, 0]], 6, extra=camg(0x800)))
    assert desk.colours()[0, :4].tolist() == [[0x44, 0, 0x66], [0x44, 0, 0xFF], [0x11, 0, 0xFF], [0x11, 0x88, 0xFF]]
    assert desk.colours()[1, 0].tolist() == [0xFF, 0, 0]


def test_ham8_has_64_base_colours_and_six_bits_a_channel(desk):
    desk.take(iff([[34, 0x7F, 0x81, 0xE0]], 8, COLOURS * 4, extra=camg(0x800)))
    assert desk.colours()[0, :4].tolist() == [[0x44, 0, 0x66], [0x44, 0, 0xFF], [4, 0, 0xFF], [4, 0x82, 0xFF]]


def test_the_last_8_of_32_planes_are_alpha(desk):
    assert desk.take(iff([[0xFF030201, 0x00030201]], 32, None)) == ""
    assert desk.rows("sheet")[0].picture.tolist() == [[0, CLEAR]] and desk.palette()[0] == (1, 2, 3)
    assert "Partly transparent" in desk.take(iff([[0x7F030201, 0x80030201]], 32, None))
    assert desk.rows("sheet")[0].picture.tolist() == [[CLEAR, 0]]


def test_deluxe_paint_on_the_st_packs_words_down_each_column(desk):
    copy_2_then_repeat_4 = [-2, 4], [0x8000, 0x4000, 0x2000]
    long_run_then_long_copy = [1, 0], [4, 0x8000, 2, 0x1000, 0]
    assert desk.take(vertical_iff(20, 3, copy_2_then_repeat_4, long_run_then_long_copy)) == ""
    assert desk.indices()[:3, :4].tolist() == [[3, 0, 0, 0], [2, 1, 0, 0], [2, 0, 1, 0]]
    assert desk.indices()[:3, 16:20].tolist() == [[2, 0, 1, 0], [0, 0, 1, 2], [0, 0, 1, 0]]


@pytest.mark.parametrize("packed", [False, True], ids=["PI", "PC"])
@pytest.mark.parametrize("resolution, planes, height, colours", [
    (1, 2, 200, [(0xEE, 0xEE, 0xEE), (0xEE, 0, 0), (0, 0xEE, 0), (0, 0, 0x22)]),
    (2, 1, 400, [(0xFF, 0xFF, 0xFF), (0, 0, 0)]),
], ids=["medium", "high"])
def test_degas_in_the_higher_resolutions(desk, packed, resolution, planes, height, colours):
    pixels = numpy.tile(noise(40, 25, 1 << planes), (height // 25, 16))
    screen = b"".join(plane(part, bit) for part in pixels.reshape(-1, 640 if packed else 16) for bit in range(planes))
    header = struct.pack(">5H24x", packed << 15 | resolution, 0x777, 0x700, 0x070, 0x001)
    assert desk.take(header + (pack_bits(screen) if packed else screen)) == ""
    assert_array_equal(desk.indices()[:height], pixels)
    assert desk.palette() == colours


def test_deep_iff_has_red_in_its_lowest_planes(desk):
    desk.take(iff([[0x030201]], 24, None))
    assert desk.colours()[0, 0].tolist() == [1, 2, 3]


@pytest.mark.parametrize("content, cycles", [
    pytest.param(iff(SMALL, extra=crng(2, 5, 2730) + crng(8, 9, 1365, 3)), [(2, 5, 5, 0), (8, 9, 10, 1)], id="CRNG"),
    pytest.param(iff(SMALL, extra=crng(2, 5, 2730, 0) + crng(6, 7, 36) + crng(9, 9, 99)), [], id="CRNG unused"),
    pytest.param(iff(SMALL, extra=chunk(b"CCRT", struct.pack(">hBBIIH", -1, 1, 3, 0, 100000, 0))), [(1, 3, 5, 1)],
                 id="CCRT"),
    pytest.param(iff(SMALL, extra=chunk(b"DRNG", struct.pack(">BBHH6B", 0, 1, 2730, 1, 0, 2, 0, 7, 1, 8))),
                 [(7, 8, 5, 0)], id="DRNG"),
    pytest.param(neochrome(SCREEN, limits=0x8025, speed=0x80FB), [(2, 5, 4, 1)], id="NEO"),
    pytest.param(degas(SCREEN, tail=struct.pack(">16H", 1, 0, 0, 0, 6, 0, 0, 0, 2, 1, 1, 1, 122, 0, 0, 0)),
                 [(1, 6, 5, 0)], id="Degas"),
])
def test_colour_cycling(desk, content, cycles):
    assert desk.take(content) == ""
    assert desk.column("palette_cycles", "first", "last", "ticks", "reversed") == cycles


@pytest.mark.parametrize("extra, notice", [
    (crng(2, 5, 7168), "between ticks"),
    (crng(2, 5, 2730, 60757), "meaningless flags"),
    (crng(2, 5, 2730) + crng(4, 9, 2730), "overlaps"),
    (chunk(b"PCHG", bytes(20)), "PCHG"),
], ids=["rate", "flags", "overlap", "line palettes"])
def test_what_an_iff_picture_loses_is_named(desk, extra, notice):
    assert notice in desk.take(iff(SMALL, extra=extra))


def test_a_level_merges_duplicates_and_mirror_images(desk):
    a, b = desk.tile(0), desk.tile(1)
    picture = numpy.block([[a, a[:, ::-1], b], [a[::-1], a[::-1, ::-1], a]])
    desk.take(png(picture))
    assert len(desk.rows("tile")) == 2
    assert_array_equal(desk.indices(), picture)


def test_a_sheet_is_cut_by_its_margin_and_spacing(desk):
    pixels = noise(34, 17)
    assert desk.take(png(pixels), "--as", "tiles", "--margin", 1, "--spacing", 1) == ""
    assert_array_equal(desk.column("tile", "picture"), [pixels[1:, 1:17], pixels[1:, 18:]])


def test_a_sheet_one_pixel_short_of_a_column_says_so(desk):
    assert "last column of sheet \"cave\" is left out: it has 15 of" in desk.take(png(noise(47, 16)), "--as", "tiles")
    assert len(desk.rows("tile")) == 2


@pytest.mark.parametrize("options", [[], ["--cell", "24x20"]], ids=["by shape", "by grid"])
def test_a_sprite_sheet_becomes_frames_and_a_type(desk, options):
    pixels = numpy.zeros((20, 72), numpy.uint8)
    for frame in range(3):
        pixels[4:16, 24 * frame + 4:24 * frame + 20] = 2 + frame
    desk.take(png(pixels, transparency=0), "--as", "sprites", *options)
    assert [picture.min() for picture in desk.column("sprite_frames", "picture")] == [2, 3, 4]
    assert desk.column("object_type", "name", "sprite") == [("cave", 1)]


@pytest.mark.parametrize("form", palettes())
def test_palettes_keep_their_order_and_duplicates(desk, form):
    assert desk.take(palettes()[form]) == ""
    assert desk.palette() == COLOURS


@pytest.mark.parametrize("name, options", [("a.act", ()), ("A.PAL", ()), ("a.raw", ("--as", "palette"))])
def test_768_bytes_are_a_palette_when_the_name_or_the_user_says_so(desk, name, options):
    desk.take(palettes()["ACT"][:768], *options, name=name)
    assert desk.palette()[:len(COLOURS)] == COLOURS


@pytest.mark.parametrize("form", ["GIMP", "JASC", "hex"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_text_palettes_as_windows_saves_them(desk, form, encoding):
    desk.take((palettes()[form].decode().replace("\n", " \r\n") + "\r\n").encode(encoding))
    assert desk.palette() == COLOURS


@pytest.mark.parametrize("text", [
    "#102030, #405060,\n#708090", "102030 405060\t708090", "$102030;$405060 ; sky\n0x708090",
    "# Sky\n102030 dark facade\nFF405060\n708090,",
], ids=["commas", "spaces", "signs", "names"])
def test_a_line_may_hold_several_hex_colours(desk, text):
    assert desk.take(text) == ""
    assert desk.palette() == [(0x10, 0x20, 0x30), (0x40, 0x50, 0x60), (0x70, 0x80, 0x90)]


def test_eight_hex_digits_that_may_end_in_their_alpha_say_how_they_were_read(desk):
    assert "AARRGGBB" in desk.take("#102030ff\n")
    assert desk.palette() == [(0x20, 0x30, 0xFF)]


def test_an_iff_file_may_hold_only_a_palette(desk):
    desk.take(chunk(b"FORM", b"ILBM" + chunk(b"CMAP", bytes([0xE0, 0x10, 0, 1, 2, 3]))))
    assert desk.palette() == [(0xE0, 0x10, 0), (1, 2, 3)]


def test_any_picture_gives_its_palette_without_changing_the_level(desk):
    desk.take(png(SMALL))
    desk.take(png([[[9, 9, 9], [1, 2, 3], [9, 9, 9]]]), "--as", "palette", into=True)
    assert desk.palette(1) == [(9, 9, 9), (1, 2, 3)]
    assert desk.column("level", "palette") == [1]
