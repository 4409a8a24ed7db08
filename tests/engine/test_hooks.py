"""The hooks for a game's own sound player. games/hooks.c makes the measurements."""

import pytest

from games import reports, tos_or_skip

# An Amiga's PAL frame has 313 lines of 227 colour clocks, and an Atari's 313 of 512 cycles.
FRAME_RATES = {"amiga": 3546895 / (313 * 227), "aga": 3546895 / (313 * 227), "ste": 8021247 / (313 * 512)}
ATARI_NTSC = 8021247 / (263 * 508)  # at which Hatari starts without a ROM


@pytest.mark.parametrize("target, tos", [("amiga", None), ("aga", None), ("ste", None), ("ste", "emutos")])
def test_hooks_keep_time_whatever_the_player_does(target, tos, kit):
    with kit.start("hooks", target, "wait 1\nlevel 1\nwait 1\n", tos=tos_or_skip(tos), controls=False,
                   timeout=120) as machine:
        machine.wait_for_text(r"@E .*\n")
        found = {letter: reports(machine, letter) for letter in "FRXTCLGNVE"}
        assert target == "ste" or machine.events_dropped() == 0

    def assert_rates(letter, *rates, slack=2, frame_rate=FRAME_RATES[target]):
        for (blanks, ticks, overlaps), rate in zip(found[letter], rates, strict=True):
            expected = rate * blanks / frame_rate
            assert abs(ticks - expected) <= slack + expected * (0.007 if target == "ste" else 0.001), (letter, rate)
            assert overlaps == 0, letter

    assert_rates("F", 250)  # set before the player started
    assert_rates("R", 7, 50, 125, 590, 1000, 1000)
    assert_rates("X", 1000)  # while the game locks and unlocks
    assert_rates("T", 120)  # set again by each call
    assert_rates("L", 400, slack=4)  # beside a long hook
    system_rate = ATARI_NTSC if target == "ste" and not tos else FRAME_RATES[target]
    assert_rates("G", 400, slack=4, frame_rate=system_rate)  # the same, while the system runs
    assert_rates("C", 400, slack=4, frame_rate=system_rate)  # while the machine keeps changing hands
    assert found["N"][0][1:] == [0, 0]

    sound = 2 if target == "ste" else 1
    (blanks, ticks, sound_before), (later_blanks, later_ticks, sound_after) = found["V"]
    assert later_blanks - blanks > 4 and abs(later_ticks - ticks - (later_blanks - blanks)) <= 3
    assert sound_before == sound_after == sound
    assert found["E"] == [[0, 0]], "no calls and no sound after the end"
