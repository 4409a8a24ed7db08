"""Projects whose size can be set: levels with tiles of their own, which compress well, badly or not at all."""

import json

import numpy

from machines import FIRKIN, run

COLOURS = " ".join(f"#{(i & 1) * 0xe0:02x}{(i >> 1 & 1) * 0xe0:02x}{(i >> 2) * 0x40:02x}" for i in range(16))


def long_game(folder, levels, distinct_rows=16, settings=""):
    """`levels` has (width, height, tiles) for each. A level of no tiles has those of the one before it."""
    noise = numpy.random.RandomState(1)
    text = [f"firkin 2\nproject {settings}\npalette 1 colours=[{COLOURS}]\n"]
    maps, first, count = [], 1, 0
    for number, (width, height, n_tiles) in enumerate(levels, 1):
        first, count = (first + count, n_tiles) if n_tiles else (first, count)
        for tile in range(first, first + n_tiles):
            rows = ["".join(f"{pixel:02x}" for pixel in row) for row in noise.randint(0, 16, (distinct_rows, 16))]
            text.append(f"tile {tile}\n  picture 16x16\n" + "".join(f"    {rows[y % len(rows)]}\n" for y in range(16)))
        cells = first + (numpy.arange(width * min(height, 60)).reshape(-1, width) + number) % count
        maps.append(f'level {number} name="L{number}" width={width} height={height} palette=1\nlayer {number}\n'
                    f"  grid {width}x{height}\n"
                    + "".join(f"    {y}: {' '.join(map(str, row))}\n" for y, row in enumerate(cells)))
    (folder / "game.txt").write_text("".join(text + maps))
    (project := folder / "game.firkin").unlink(missing_ok=True)
    run(FIRKIN, "load", folder / "game.txt", "-o", project)
    return project


def info(project, target):
    return json.loads(run(FIRKIN, "info", project, "--target", target, "--json"))


def visits(*levels):
    return "".join(f"level {level}\ncamera 0 0\nglide 16 8 4\nshot {k}\n" for k, level in enumerate(levels, 1))
