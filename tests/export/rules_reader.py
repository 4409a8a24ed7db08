"""Reads a level's game record, from a pack or from raw data, as docs/pack-format.md describes it."""

import struct

from pack_reader import NONE, table
from raw_reader import record

HAS_GAME, LAST = 8192, 2
TABLES = {
    "counters": ("start most lasts shown name label digits column y", ">2i6Hh"),
    "rules": ("event flags events counter value first_condition n_conditions first_action n_actions owner number "
              "owner_index", ">4Hi6HI2x"),
    "conditions": ("counter comparison value", ">2Hi"),
    "actions": ("verb operand value object x y", ">2H2i2h"),
    "objects": ">H2x",
    "tiles": ">H",
    "listeners": ">I",
    "switches": ("column row code other_code", ">4H"),
    "names": ">2I",
    "texts": ">B",
}


class Game:
    def __init__(self, data, at=0):
        self.head = record("flags level_rules object_events tile_events awaited", ">4HI", data, at)
        for i, (name, kind) in enumerate(TABLES.items()):
            setattr(self, name, table(data, at + 12 + 8 * i, data, kind))

    def text(self, offset):
        return bytes(self.texts[offset:self.texts.index(0, offset)]).decode()

    def run(self, first):
        """An owner's rules, each with its conditions as `ifs` and its actions as `dos`."""
        found = []
        while first != NONE and not (found and found[-1].flags & LAST):
            rule = self.rules[first + len(found)]
            rule.ifs = self.conditions[rule.first_condition:][:rule.n_conditions]
            rule.dos = self.actions[rule.first_action:][:rule.n_actions]
            found.append(rule)
        return found


def game_in_pack(pack, number):
    level = pack.level(number)
    objects_at, = struct.unpack_from(">I", pack.head, struct.unpack_from(">I", pack.head, 24)[0] + 272 * number + 128)
    at = objects_at + 52 * (len(level.objects) + len(pack.types))
    return Game(pack.section(level.section), at) if level.flags & HAS_GAME else None
