"""All that a game reads of the controls, through the emulators' own keyboard, mouse and joysticks."""

import contextlib
import re
from collections import namedtuple

import pytest

import emulators
from games import SOURCE, reports, tos_or_skip

KEYS = ["NONE", *re.findall(r"\bKEY \((\w+)\)", (SOURCE / "src/engine/input.h").read_text())]
JOY = {"left": 1, "right": 2, "up": 4, "down": 8, "fire": 16}
LEFT_BUTTON, RIGHT_BUTTON = 1, 2
MACHINES = [("amiga", None), ("ste", None)]

# X's names for the keys that the emulators put in each place, or their codes where a name would bring a modifier.
X_NAMES = {
    **{name: name.lower() for name in KEYS if len(name) == 1}, **{f"F{n}": f"F{n}" for n in range(1, 11)},
    **{name: name.lower() for name in "SPACE MINUS SEMICOLON APOSTROPHE COMMA PERIOD SLASH GRAVE".split()},
    **{name: name.title() for name in "ESCAPE RETURN DELETE TAB LEFT RIGHT UP DOWN".split()},
    **{f"PAD_{n}": code for n, code in enumerate("90 87 88 89 83 84 85 79 80 81".split())},
    "BACKSPACE": "BackSpace", "LEFT_SHIFT": "Shift_L", "RIGHT_SHIFT": "62", "CONTROL": "Control_L",
    "ALT": "Alt_L", "EQUALS": "equal", "LEFT_BRACKET": "bracketleft", "RIGHT_BRACKET": "bracketright",
    "PAD_DIVIDE": "KP_Divide", "PAD_MULTIPLY": "KP_Multiply", "PAD_MINUS": "KP_Subtract", "PAD_PLUS": "KP_Add",
    "PAD_PERIOD": "91", "PAD_ENTER": "KP_Enter", "LESS": "94",
}
OWN_X_NAMES = {
    "amiga": {"HASH": "Insert", "BACKSLASH": "backslash", "HELP": "End", "PAD_OPEN": "Home", "PAD_CLOSE": "Prior",
              "RIGHT_ALT": "108", "LEFT_AMIGA": "Super_L", "RIGHT_AMIGA": "134", "CAPS_LOCK": "Caps_Lock"},
    "ste": {"GRAVE": "backslash", "BACKSLASH": "grave", "HELP": "Print", "UNDO": "Scroll_Lock",
            "INSERT": "Insert", "HOME": "Home", "PAD_OPEN": "Prior", "PAD_CLOSE": "Next", "CAPS_LOCK": "Caps_Lock"},
}
SECOND_JOYSTICK = {"left": "a", "right": "d", "up": "w", "down": "s", "fire": "e"}

Reading = namedtuple("Reading", "joys mouse buttons key keys")
AT_REST = Reading((0, 0), (0, 0), 0, "NONE", set())


def reading_of(numbers):
    first, second, x, y, buttons, key, *words = numbers
    keys = {name for i, name in enumerate(KEYS) if words[i // 16] >> i % 16 & 1}
    return Reading((first, second), (x - (x >> 15 << 16), y - (y >> 15 << 16)), buttons, KEYS[key], keys)


class Game:
    """games/controls.c, running."""

    def __init__(self, machine):
        self.machine, self.seen = machine, 0
        machine.wait_for_text("@S ")

    def tell(self, commands):
        for command in commands:
            answers = len(reports(self.machine, "K"))
            self.machine.send(command)
            self.machine.wait_for(lambda: len(reports(self.machine, "K")) > answers or None, "the game's answer")

    def until(self, is_enough):
        """The readings since the last call, once they are enough."""
        def enough():
            readings = [reading_of(numbers) for numbers in reports(self.machine, "C")[self.seen:]]
            return readings if readings and is_enough(readings) else None
        readings = self.machine.wait_for(enough, "the readings that were waited for")
        self.seen += len(readings)
        return readings

    def until_last(self, **fields):
        return self.until(lambda readings: readings[-1] == AT_REST._replace(**fields))

    def until_released(self, key):
        return self.until(lambda readings: key in pressed(readings) and readings[-1] == AT_REST)


def pressed(readings):
    return [reading.key for reading in readings if reading.key != "NONE"]


def distance(readings):
    return tuple(sum(reading.mouse[axis] for reading in readings) for axis in (0, 1))


@pytest.fixture
def start_game(kit):
    @contextlib.contextmanager
    def start(target, tos, **setup):
        with kit.start("controls", target, tos=tos_or_skip(tos), timeout=20, **setup) as machine:
            yield Game(machine)
    return start


@pytest.mark.parametrize("target, tos", MACHINES)
def test_every_key_has_its_name(target, tos, start_game):
    names = {**X_NAMES, **OWN_X_NAMES[target]}
    absent = {"amiga": {"UNDO", "INSERT", "HOME"}, "ste": {"HASH", "RIGHT_ALT", "LEFT_AMIGA", "RIGHT_AMIGA"}}
    assert set(KEYS) - set(names) == {"NONE"} | absent[target]

    with start_game(target, tos, joysticks=()) as game:
        if target == "ste":  # or Hatari takes the numeric pad for cursor keys
            game.machine.xdotool("key", "Num_Lock")
        found = {}
        for key, x_name in names.items():
            game.machine.xdotool("key", x_name)
            readings = game.until_last()
            found[key] = (readings[0].key, set().union(*(reading.keys for reading in readings)))
    assert found == {key: (key, {key}) for key in names}


@pytest.mark.parametrize("target, tos", MACHINES)
def test_the_mouse_and_the_second_joystick_are_never_read_as_each_other(target, tos, start_game):
    with start_game(target, tos, joysticks=(emulators.FIRST_JOYSTICK, SECOND_JOYSTICK)) as game:
        machine = game.machine
        for _ in range(3):  # an emulator takes the first movement only as the pointer's place
            machine.move_mouse(-15, 10)
        machine.click(1)
        readings = game.until(lambda readings: readings[-1] == AT_REST and any(each.buttons for each in readings))
        x, y = distance(readings)
        assert x < 0 < y and {each.buttons for each in readings} == {0, LEFT_BUTTON}
        assert {each.joys for each in readings} == {(0, 0)}

        machine.xdotool("mousedown", 3)
        game.until_last(buttons=RIGHT_BUTTON, joys=(JOY["fire"] if target == "ste" else 0, 0))
        machine.xdotool("mouseup", 3)
        game.until_last()

        game.tell("j")
        for first, second in zip(JOY, [*list(JOY)[1:], "left"]):
            with machine.joystick(first), machine.hold(SECOND_JOYSTICK[second]):
                readings = game.until_last(joys=(JOY[first], JOY[second]))
            readings += game.until_last()
            assert {(each.mouse, each.buttons) for each in readings} == {((0, 0), 0)}

        with machine.hold(SECOND_JOYSTICK["up"]):
            game.until_last(joys=(0, JOY["up"]))
            game.tell("m")
            game.until_last()
        machine.move_mouse(20, 0)
        assert {each.joys for each in game.until(lambda readings: distance(readings)[0] > 3)} == {(0, 0)}


@pytest.mark.parametrize("target, tos", [*MACHINES, ("aga", None), ("ste", "emutos")])
def test_no_press_is_lost_or_invented(target, tos, start_game):
    with start_game(target, tos) as game:
        machine = game.machine
        game.tell("r")  # it stops reading
        machine.xdotool("key", "x", "y")
        with machine.joystick("up"):
            machine.let_run()
        machine.click(1)
        machine.let_run()
        game.tell("r")
        assert game.until_last() == [Reading((JOY["up"], 0), (0, 0), LEFT_BUTTON, "Y", {"X", "Y"}), AT_REST]

        with machine.hold("z"):
            game.until_last(keys={"Z"}, key="Z")
            game.tell("g")  # the system runs
        game.until_last()

        # And then a long hook, and the machine changing hands in every frame.
        for command in "", "l", "c":
            game.tell(command)
            for letter in "firkin":
                machine.xdotool("key", letter)
                assert pressed(game.until_released(letter.upper())) == [letter.upper()]
        game.tell("lc")
        machine.send("q")
        machine.wait_for_text("@DONE")


def test_an_atari_takes_no_key_from_packets_that_have_lost_bytes(start_game):
    packets = [0xf8, 1, 1, 0xf8, 0xf9, 0x31, 0xf8, 0xff, 0x2f, 0xff, 0x01, 0xf8, 0x01, 0xfe, 0xff, 0]
    with start_game("ste", None) as game:
        game.tell("l")
        game.machine.send_from_keyboard(packets * 40)
        readings = game.until(lambda readings: distance(readings) == (40 * (1 - 7 - 1 + 1), 40 * (1 + 0x31 + 0x2f - 2)))

        game.tell("lx")  # it masks interrupts for several bytes in each frame
        game.machine.send_from_keyboard(packets * 200)
        game.tell("x")
        game.machine.let_run()
        game.machine.xdotool("key", "Escape")
        damaged = game.until_released("ESCAPE")
        assert 0 < distance(damaged)[1] < 5 * distance(readings)[1], "some packets are lost, and some get through"
        assert pressed(readings + damaged) == ["ESCAPE"]
