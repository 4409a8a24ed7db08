"""Tile sheets that resemble an artist's, and random changes to them that remember which tile is which."""

import numpy

CLEAR = 0
N_COLOURS = 16


def texture(chance):
    """Blobs of a few colours, with speckles."""
    colours = chance.choice(range(1, N_COLOURS), 4, replace=False)
    tile = chance.choice(colours[:3], (8, 8)).repeat(2, 0).repeat(2, 1)
    return numpy.where(chance.random((16, 16)) < 0.1, colours[3], tile)


def touched_up(chance, tile, most=8):
    tile = tile.copy()
    for _ in range(chance.integers(1, most + 1)):
        y, x = chance.integers(16, size=2)
        tile[y, x] = (tile[y, x] + chance.integers(N_COLOURS - 2)) % (N_COLOURS - 1) + 1
    return tile


def relative(chance, tile):
    """The tiles that are easily taken for each other."""
    y, x = numpy.mgrid[:16, :16]
    return [
        lambda: tile.copy(),
        lambda: touched_up(chance, tile, 3),
        lambda: numpy.where(y < chance.integers(3, 8), texture(chance), tile),
        lambda: numpy.where(x * chance.uniform(0.2, 1) + y < chance.integers(6, 14), CLEAR, tile),
        lambda: numpy.append(CLEAR, chance.permutation(range(1, N_COLOURS)))[tile],
        lambda: numpy.where((x - 8) ** 2 + (y - 10) ** 2 < 24, texture(chance), CLEAR),
        lambda: tile * 0,
    ][chance.integers(7)]()


class Sheet:
    """`grid` holds numbers in `art`, and a tile keeps its number through every change."""

    def __init__(self, chance, art=None, shape=None, related=0.4):
        self.chance = chance
        shape = shape or tuple(chance.integers(4, 9, size=2))
        self.art = list(art or [texture(chance)])
        while len(self.art) < shape[0] * shape[1]:
            model = self.art[chance.integers(len(self.art))]
            self.art.append(relative(chance, model) if chance.random() < related else texture(chance))
        self.grid = numpy.arange(len(self.art)).reshape(shape)
        self.padding = [(0, 0), (0, 0)]
        self.becomes = numpy.arange(256)

    def pixels(self):
        return numpy.pad(numpy.block([[self.art[number] for number in row] for row in self.grid]), self.padding)

    def new_tiles(self, count):
        self.art += [texture(self.chance) * (self.chance.random() < 0.7) for _ in range(count)]
        return numpy.arange(len(self.art) - count, len(self.art))

    def some(self, share):
        drawn = [number for number in self.grid.flat if self.art[number].any()]
        return self.chance.choice(drawn, max(1, int(len(drawn) * share)), replace=False)

    def insert(self, axis, at):
        self.grid = numpy.insert(self.grid, at, self.new_tiles(self.grid.shape[1 - axis]), axis)

    def shift(self):
        """A row or a column comes in, anywhere."""
        axis = self.chance.integers(2)
        self.insert(axis, self.chance.integers(self.grid.shape[axis]))

    def cut(self):
        axis = self.chance.integers(2)
        self.grid = numpy.delete(self.grid, self.chance.integers(self.grid.shape[axis]), axis)

    def grow(self):
        for axis in 0, 1:
            self.insert(axis, self.chance.choice([0, self.grid.shape[axis]]))

    def pad(self):
        """The canvas grows by any number of pixels."""
        self.padding = self.chance.integers(24, size=(2, 2))

    def wrap(self):
        columns = self.grid.shape[1] + self.chance.choice([-1, 1, 2])
        self.grid = numpy.append(self.grid, self.new_tiles(-self.grid.size % columns)).reshape(-1, columns)

    def shuffle(self):
        self.grid = self.chance.permutation(self.grid.flatten()).reshape(self.grid.shape)

    def touch_up(self, share=None):
        for number in self.some(share or self.chance.choice([0.05, 0.3, 1])):
            self.art[number] = touched_up(self.chance, self.art[number])

    def redraw(self, share=0.08):
        for number in self.some(share):
            self.art[number] = texture(self.chance)

    def recolour(self):
        """One or two colours give way to new ones throughout."""
        old = self.chance.choice(range(1, N_COLOURS), self.chance.integers(1, 3), replace=False)
        self.becomes[old] = old + N_COLOURS
        self.art = [self.becomes[tile] for tile in self.art]
