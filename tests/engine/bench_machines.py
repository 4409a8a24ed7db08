"""Finds how many placed objects each machine shows without a late frame, in the cycle-exact emulators."""

import functools
import sys
import tempfile

from crowd import Crowd
from machines import TARGETS, measure

SEEDS = 1, 2, 3

# The most that hold for every seed. The tests hold these.
REACHED = {
    Crowd("amiga"): 32,
    Crowd("amiga", motion="walker"): 29,
    Crowd("amiga", hardware=True): 37,
    Crowd("amiga", 32, hardware=True): 29,
    Crowd("aga"): 57,
    Crowd("aga", 256): 25,
    Crowd("ste"): 26,
    Crowd("ste", motion="walker"): 25,
    Crowd("st"): 31,
}
VARIATIONS = {
    "16x16 flyers": {},
    "8x8": dict(size=8),
    "32x32": dict(size=32),
    "Foreground on an eighth of the cells": dict(twist="foreground"),
    "With a hero that runs, jumps and shoots": dict(twist="hero"),
    "Starting and stopping at the edges": dict(twist="edges"),
}
VARIED_COUNT = 12


def most_objects(crowd, folder):
    """The highest count at which no seed has a late frame, with the first seed's figures there."""
    @functools.cache
    def figures_if_held(count):
        figures = measure([crowd.replay(folder, count, seed) for seed in SEEDS])
        return None if any(each["late"] for each in figures) else figures[0]

    count = REACHED[crowd]
    while figures_if_held(count + 1):
        count += 1
    while not figures_if_held(count):
        count -= 1
    return count, figures_if_held(count)


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main():
    targets = sys.argv[1:] or TARGETS
    with tempfile.TemporaryDirectory() as folder:
        print_row("Target", "Colours", "Objects", "Count", "Mean lines", "Worst lines")
        for crowd in REACHED:
            if crowd.target in targets:
                count, figures = most_objects(crowd, folder)
                kind = f"{crowd.motion}s" + " that prefer hardware sprites" * crowd.hardware
                print_row(crowd.target, crowd.colours, kind, count, figures["mean"], figures["worst"])

        print()
        print_row(f"Mean lines with {VARIED_COUNT} objects", *targets)
        columns = [measure([Crowd(target, **changes).replay(folder, VARIED_COUNT) for changes in VARIATIONS.values()])
                   for target in targets]
        for name, *row in zip(VARIATIONS, *columns):
            print_row(name, *(figures["mean"] for figures in row))


if __name__ == "__main__":
    main()
