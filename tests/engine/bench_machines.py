"""Finds how many placed objects each machine shows without a late frame, in the cycle-exact emulators."""

import sys
import tempfile

from crowd import Crowd
from machines import TARGETS, measure

SEEDS = 1, 2, 3

# The most that hold for every seed. The tests hold these.
REACHED = {
    Crowd("amiga"): 29,
    Crowd("amiga", motion="walker"): 27,
    Crowd("amiga", hardware=True): 34,
    Crowd("amiga", 32, hardware=True): 26,
    Crowd("aga"): 52,
    Crowd("aga", 256): 24,
    Crowd("ste"): 25,
    Crowd("ste", motion="walker"): 24,
    Crowd("st"): 29,
}
VARIATIONS = [Crowd(target, **variation) for target in TARGETS for variation in
              [dict(size=8), dict(size=32), dict(twist="foreground"), dict(twist="hero"), dict(twist="edges")]]


def most_objects(crowd, folder, seeds):
    """The highest count at which no seed has a late frame, with the first seed's figures there."""
    most, too_many, best = 0, 128, {}
    while too_many - most > 1:
        count = (most + too_many) // 2
        figures = measure([crowd.replay(folder, count, seed) for seed in seeds])
        if any(each["late"] for each in figures):
            too_many = count
        else:
            most, best = count, figures[0]
    return most, best


def main():
    print("| Target | Colours | Objects | Count | Mean lines | Worst lines |")
    print("|---|---|---|---|---|---|")
    for crowd in [*REACHED, *VARIATIONS]:
        if crowd.target in (sys.argv[1:] or TARGETS):
            with tempfile.TemporaryDirectory() as folder:
                count, figures = most_objects(crowd, folder, SEEDS if crowd in REACHED else SEEDS[:1])
            objects = [f"{crowd.size}x{crowd.size} {crowd.motion}s", "hardware" * crowd.hardware, crowd.twist]
            kind = ", ".join(filter(None, objects))
            row = [crowd.target, crowd.colours, kind, count, figures["mean"], figures["worst"]]
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
