"""A level crowded with placed, moving, animated objects of four types, which stay in view while it scrolls."""

import random
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy

from machines import FIRKIN, Replay, run

COLUMNS, ROWS, N_TILES, N_TYPES, N_FRAMES, CORNER = 120, 100, 300, 4, 4, 400
SOLID, RISING, FALLING, LEAF = 1, 2, 3, N_TILES + 1
SURFACES = {SOLID: "$000F", RISING: "$8010", FALLING: "$8200"}
VIEWS = {"amiga": (320, 256), "aga": (320, 256), "ste": (320, 200), "st": (256, 160)}


def picture(pixels, indent):
    rows = ("".join(".." if index < 0 else f"{index:02x}" for index in row) for row in pixels)
    return f"{indent}picture {len(pixels)}x{len(pixels)}\n" + "".join(f"{indent}  {row}\n" for row in rows)


class Crowd(NamedTuple):
    target: str
    colours: int = 16
    motion: str = "flyer"
    hardware: bool = False  # the types prefer hardware sprites
    size: int = 16
    twist: str = ""  # "foreground" over an eighth of the cells, a playing "hero", or objects crossing the "edges"

    def palette(self, chance):
        levels = 8 if self.colours <= 32 else 256  # at 8, colours stay distinct on the ST
        codes = [0, *chance.sample(range(1, levels ** 3 - 1), self.colours - 2), levels ** 3 - 1]
        channels = ([code // levels ** k % levels * 255 // (levels - 1) for k in range(3)] for code in codes)
        return f"palette 1 colours=[{' '.join('#' + bytes(colour).hex() for colour in channels)}]\n"

    def disc(self, noise, size):
        """Ragged, as wide as its box, and in colours that hardware sprites can show."""
        y, x = numpy.mgrid[:size, :size] - (size - 1) / 2
        opaque = (x * x + y * y < size * size / 4) & (noise.rand(size, size) > 0.05)
        first = 1 if self.colours == 16 else 17
        return numpy.where(opaque, noise.randint(first, first + 15, (size, size)), -1)

    def art(self, noise):
        text = ""
        for tile in range(1, N_TILES + 1):
            pixels = noise.randint(0, self.colours, (16, 16))
            text += f"tile {tile} surface={SURFACES.get(tile, 0)}\n" + picture(pixels, "  ")
        for kind in range(1, N_TYPES + 1):
            text += f"sprite {kind}\n"
            text += "".join("  frames\n" + picture(self.disc(noise, self.size), "    ") for _ in range(N_FRAMES))
            text += f'  cycles name="walk" frames=[0 1 2 3] ticks={4 + kind}\n'
            text += (f'object_type {kind} name="kind {kind}" sprite={kind} motion={self.motion} touch=enemy '
                     f"prefers_hardware={'yes' if self.hardware else 'no'}\n")
        return text + f"tile {LEAF}\n" + picture(self.disc(noise, 16), "  ")

    def travel(self):
        return 32 if self.target == "st" else 64

    def scene(self, count, seed):
        chance, noise = random.Random(seed), numpy.random.RandomState(seed)
        left = top = CORNER + self.travel()
        right, bottom = (CORNER + side for side in VIEWS[self.target])
        cells = noise.randint(FALLING + 1, N_TILES + 1, (ROWS, COLUMNS))
        ledges, columns = range(top // 16 + 2, bottom // 16 + 1, 3), range(left // 16 + 1, right // 16 - 1)
        for row in ledges:
            cells[row, columns] = SOLID
            hill = chance.randrange(columns.start + 2, columns.stop - 5)
            cells[row - 1, hill:hill + 3] = RISING, SOLID, FALLING

        layers = {"layer 1": cells}
        text = "firkin 1\n" + self.palette(chance) + self.art(noise)
        if self.twist == "foreground":
            cells[cells > 20] = 4 + cells[cells > 20] % 16  # or each leaf would make a tile of its own
            layers["layer 2 role=foreground"] = numpy.where(noise.rand(ROWS, COLUMNS) < 1 / 8, LEAF, 0)
        text += f'level 1 name="Crowd" width={COLUMNS} height={ROWS} palette=1\n'
        for heading, grid in layers.items():
            text += f"{heading}\n  grid {COLUMNS}x{ROWS}\n"
            text += "".join(f"    {y}: {' '.join(map(str, row))}\n" for y, row in enumerate(grid))

        for k in range(count):
            if self.motion == "walker":
                row = ledges[k % len(ledges)]
                x, y = 16 * chance.choice([c for c in columns if cells[row - 1, c] > FALLING]), 16 * row - self.size
            elif self.twist == "edges":
                x, y = chance.randrange(CORNER - 64, right + 64), chance.randrange(CORNER - 16, bottom + 64)
            else:
                x, y = chance.randrange(left, right - self.size - 64), chance.randrange(top + 8, bottom - self.size - 8)
            speed = chance.randint(6, 14) if self.motion == "walker" else chance.randint(10, 24)
            text += f'placement type={k % N_TYPES + 1} x={x} y={y}\n  settings name="speed" value={speed}\n'
        return text

    def moves(self):
        far = CORNER + self.travel()
        if self.twist == "hero":
            x, y = (far + side // 4 for side in VIEWS[self.target])
            return f"start {x} {y}\n" + "joy right+up+fire 32\njoy left+fire 32\n" * 8
        there_and_back = f"glide {far} {far} 4\nglide {CORNER} {CORNER} 4\n"
        return f"camera {CORNER} {CORNER}\n" + there_and_back * (1024 // self.travel())

    def replay(self, folder, count, seed=1):
        folder = Path(tempfile.mkdtemp(dir=folder))
        (folder / "crowd.txt").write_text(self.scene(count, seed))
        run(FIRKIN, "load", folder / "crowd.txt", "-o", folder / "crowd.firkin")
        return Replay(folder / "crowd.firkin", self.target, self.moves())
