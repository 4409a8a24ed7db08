"""The kit's 32-bit multiplication and division, on a 68000."""

import itertools
import random

import emulators
from games import reports
from machines import BUILD, run

EDGES = [0, 1, 2, 3, 7, 0x7fff, 0x8000, 0xffff, 0x10000, 0x10001, 0x1ffff, 0xfffe0001, 0x7fffffff, 0x80000000]
ALL_BITS = 0xffffffff


def signed(number):
    return number - (number >> 31 << 32)


def as_in_c(a, b):
    if b == 0:
        return [a, b, 0]
    quotient = abs(signed(a)) // abs(signed(b)) * (-1 if (a ^ b) >> 31 else 1)
    return [number & ALL_BITS for number in (a, b, a * b, a // b, a % b, quotient, signed(a) - quotient * signed(b))]


def test_every_result_is_the_desktops(kit):
    generator = random.Random(68000)
    magnitudes = EDGES + [generator.getrandbits(bits) for bits in range(4, 33, 2)]
    operands = sorted({sign * number & ALL_BITS for number in magnitudes for sign in (1, -1)})
    (kit.folder / "operands.c").write_text(
        f"#include <stdint.h>\nconst uint32_t operands[] = {{ {', '.join(map(hex, operands))} }};\n"
        f"const uint32_t n_operands = {len(operands)};\n")

    with emulators.start(kit.build("arithmetic", "ste", more_sources="operands.c"), "st", controls=False) as machine:
        assert machine.wait_for_exit() == 0
        assert reports(machine, "A") == [as_in_c(a, b) for a, b in itertools.product(operands, repeat=2)]

    def routines_in(elf):
        return {name for name in run("m68k-linux-gnu-nm", elf).split() if name.endswith("si3")}
    assert len(routines_in(kit.folder / "build/ste/arithmetic.elf")) == 5
    assert not any(routines_in(BUILD / f"src/player/{player}.elf") for player in ("amiga", "ste", "st"))
