"""Reads a pack as docs/pack-format.md describes it. It is written from that page alone."""

import struct

import numpy

from raw_reader import draw, pixels, record

NONE = 0xFFFF
LOOK = "sprite plotter priority flags"
MIRRORED = 2
OBJECT = f"x y width height type {LOOK} motion touch a b c d first_value first_leg n_legs", ">2i9H4h2IH8x"
LEVEL_TABLES = {
    "map": ">H", "colours": ">I", "cycles": ">4H", "objects": OBJECT, "values": ">h", "legs": ">4iI", "sectors": ">I",
    "sector_objects": ">I",
}
BANK_TABLES = {
    "tiles": ("surface shape animation first_cover", ">4H"),
    "shapes": ("surface angle heights", ">Hh16s"),
    "animations": ("code n_steps first_step period", ">2H2I"),
    "steps": ("code ticks", ">2H"),
    "covers": ("priority image", ">2H"),
    "sprites": ("width height first_frame n_frames flags idle walk jump climb shot", ">10H"),
    "cycles": ("first length ticks directions", ">4H"),
    "cycle_frames": ">H",
    "frames": ("first_image n_images spot_x spot_y spot_colour", ">2H2hH"),
    "images": ("offset x y words rows", ">I2h2H"),
}


def lz4_block(data):
    out, stream = bytearray(), iter(data)

    def length(nibble):
        more = 255 if nibble == 15 else 0
        while more == 255:
            more = next(stream)
            nibble += more
        return nibble

    for token in stream:
        out += bytes(next(stream) for _ in range(length(token >> 4)))
        if (low := next(stream, None)) is not None:
            back = low | next(stream) << 8
            for _ in range(length(token & 15) + 4):
                out.append(out[-back])
    return bytes(out)


def table(head, at, contents, kind):
    """The table described at `at` in the head. `kind` is a layout, or field names and a layout."""
    offset, count = struct.unpack_from(">2I", head, at)
    assert offset % 2 == 0
    if isinstance(kind, str):
        rows = struct.iter_unpack(kind, contents[offset:offset + count * struct.calcsize(kind)])
        return [row if len(row) > 1 else row[0] for row in rows]
    return [record(*kind, contents, offset + i * struct.calcsize(kind[1])) for i in range(count)]


class Pack:
    def __init__(self, data):
        magic, version, self.target, size, head_size = struct.unpack_from(">4s2H2I", data)
        assert (magic, version, size) == (b"FKPK", 1, len(data))
        self.data, self.head = data, data[:head_size]
        self.sections = table(self.head, 16, self.head, ("offset stored size is_chip", ">4I"))
        self.types = table(self.head, 40, self.head, (f"name {LOOK} n_values", ">I5H2x"))
        self.n_levels = struct.unpack_from(">I", data, 28)[0]
        self.sections_read = set()

    def name(self, offset):
        return self.head[offset:self.head.index(b"\0", offset)].decode()

    def section(self, number):
        self.sections_read.add(number)
        section = self.sections[number]
        stored = self.data[section.offset:section.offset + section.stored]
        contents = lz4_block(stored) if section.stored < section.size else stored
        assert len(contents) == section.size
        return contents

    def with_tables(self, owner, at, section, kinds):
        contents = self.section(section)
        for i, (name, kind) in enumerate(kinds.items()):
            setattr(owner, name, table(self.head, at + 8 * i, contents, kind))
        return owner

    def level(self, number):
        at = struct.unpack_from(">I", self.head, 24)[0] + 272 * number
        level = record("name section bank width height stride flags top_cover", ">I6H26xH", self.head, at)
        level.back_map = table(self.head, at + 264, self.section(level.section), ">H")
        return self.with_tables(level, at + 104, level.section, LEVEL_TABLES)

    def bank(self, number):
        at = struct.unpack_from(">I", self.head, 32)[0] + 92 * number
        bank = record("tables_section graphics_section planes first_blocking", ">4H", self.head, at)
        bank.graphics = self.section(bank.graphics_section)
        return self.with_tables(bank, at + 12, bank.tables_section, BANK_TABLES)


class Scene:
    """One level, loaded without the others."""

    def __init__(self, pack, number):
        self.level = level = pack.level(number)
        self.bank = pack.bank(level.bank)
        self.mask_planes = self.bank.planes if pack.target < 2 else 1
        self.codes, self.back_codes = (
            numpy.array(cells).reshape(-1, level.stride)[:level.height, :level.width]
            for cells in (level.map, level.back_map))
        self.colours = numpy.array([[colour >> 16, colour >> 8 & 255, colour & 255] for colour in level.colours])

    def tile_picture(self, code, tick=0):
        bank = self.bank
        if bank.tiles[code].animation != NONE:
            animation = bank.animations[bank.tiles[code].animation]
            steps = bank.steps[animation.first_step:][:animation.n_steps]
            code = [step.code for step in steps for _ in range(step.ticks)][tick % animation.period]
        return pixels(bank.graphics, 32 * bank.planes * code, "interleaved", bank.planes, 1, 16)

    def background(self, tick=0):
        """As palette entries. A parallax playfield shows through the front's 0, and has the upper half of them."""
        tiles = numpy.array([self.tile_picture(code, tick) for code in range(len(self.bank.tiles))])
        front = draw(tiles, self.codes)
        if not self.level.back_map:
            return front
        back = draw(tiles, self.back_codes)
        return numpy.where(front > 0, front, numpy.where(back > 0, back + 2**self.bank.planes, 0))

    def opaque_pixels(self, number):
        """Of an image, as x, y and colour."""
        image, planes = self.bank.images[number], self.bank.planes
        colours = pixels(self.bank.graphics, image.offset, "interleaved", planes, image.words, image.rows)
        mask_at = image.offset + 2 * planes * image.words * image.rows
        mask = pixels(self.bank.graphics, mask_at, "interleaved", self.mask_planes, image.words, image.rows)
        assert set(mask.flat) <= {0, 2**self.mask_planes - 1} and not colours[mask == 0].any()
        return [(image.x + x, image.y + y, colours[y, x]) for y, x in zip(*mask.nonzero())]

    def is_covered(self, x, y, priority):
        first = self.bank.tiles[self.codes[y // 16, x // 16]].first_cover
        cover = next((cover for cover in self.bank.covers[first:] if cover.priority > priority), None)
        if cover is None or cover.priority == NONE:
            return False
        return (x % 16, y % 16) in {(x, y) for x, y, _ in self.opaque_pixels(cover.image)}

    def with_objects(self):
        """Each object in the first frame of its sprite, by the normal plotter."""
        picture = self.background()
        for thing in sorted((o for o in self.level.objects if o.sprite != NONE), key=lambda o: o.priority):
            sprite = self.bank.sprites[thing.sprite]
            frame = self.bank.frames[sprite.first_frame]
            for image in range(frame.first_image, frame.first_image + frame.n_images):
                for x, y, colour in self.opaque_pixels(image):
                    x = thing.x + (sprite.width - 1 - x if thing.flags & MIRRORED else x)
                    if not self.is_covered(x, thing.y + y, thing.priority):
                        picture[thing.y + y, x] = colour
        return picture
