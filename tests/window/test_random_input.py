"""Seeded random clicks, drags and keys, none of which may crash the editor or make GTK warn.

FIRKIN_RANDOM_STEPS makes the run longer, and FIRKIN_RANDOM_SEED makes it another.
"""

import os
import random
import re

from harness import LEFT, MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP

STEPS = int(os.environ.get("FIRKIN_RANDOM_STEPS", 50))
SEED = int(os.environ.get("FIRKIN_RANDOM_SEED", 1))

KEYS = (list("abcefgilmnoprstvwxz12") + "Escape Delete Tab Left Right Up Down F5 F7 F8 F9 F11 F12".split()
        + [f"ctrl+{letter}" for letter in "acdevxyz"])
CONTROLS = re.compile("Button|Canvas|Monitor|Minimap|PictureArea|DropDown|ListItem|MenuBarItem|Tab|Scale|Entry|Row")
# These lead out of the editor: to its end, a browser, or the rest of the disk.
WAYS_OUT = {"Quit", "Help"}
FOREIGN_WINDOWS = {"GtkFileChooserDialog", "GtkAboutDialog"}


def overlap(a, b):
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def targets_in(widgets):
    """Mostly those of the foremost menu or dialog, but also what lies behind it."""
    forbidden = [widget.parent.box for widget in widgets if widget.text in WAYS_OUT]
    controls = [widget for widget in widgets if CONTROLS.search(widget.type) and min(widget.box[2:]) > 0
                and not any(overlap(widget.box, box) for box in forbidden)]
    in_front = [widget for widget in controls if any(a.modal or a.type in ("GtkPopover", "GtkPopoverMenu")
                                                     for a in widget.ancestors())]
    canvases = [widget for widget in controls if widget.type in ("FkCanvas", "FkMonitor")]
    return [group for group in (controls, controls, canvases, in_front, in_front, in_front) if group]


def gesture(chance, groups):
    """As xdotool's arguments. The editor gets it all at once."""

    def move(widget=None):
        widget = widget or chance.choice(chance.choice(groups))
        return ["mousemove", *widget.at(chance.randrange(widget.box[2]), chance.randrange(widget.box[3]))]

    first, second = chance.choice([(LEFT, RIGHT), (LEFT, RIGHT), (LEFT, MIDDLE), (RIGHT, LEFT), (MIDDLE, LEFT)])
    key = ["key", "--delay", 0, chance.choice(KEYS)]
    start = chance.choice(chance.choice(groups))
    # GTK 4.8 aborts if an entry's selected text is cut while it is being dragged.
    key_in_drag = [] if "Entry" in start.type or "Spin" in start.type else key
    return move(start) + chance.choice([
        ["click", "--delay", 0, LEFT],
        ["click", "--delay", 0, first],
        ["click", "--delay", 0, "--repeat", 2, first],
        ["click", "--delay", 0, "--repeat", 3, chance.choice([WHEEL_UP, WHEEL_DOWN])],
        ["mousedown", first, *move(), "mouseup", first],
        ["mousedown", first, "sleep", 0.1, *move(), "mouseup", first],
        ["mousedown", first, "mousedown", second, *move(), "mouseup", first, "mouseup", second],
        ["mousedown", first, *key_in_drag, "sleep", 0.1, *move(), "mouseup", first],
        key,
    ])


def is_foreign(widgets):
    return any(widget.type in FOREIGN_WINDOWS or widget.text == "About Firkin" for widget in widgets)


def test_a_press_that_opens_a_menu_may_end_anywhere(editor):
    menu, elsewhere = editor.find("File", within="GtkPopoverMenuBar").centre, editor.find("Frame time").centre
    for pause in 0, 0.02, 0.04, 0.08:
        editor.do("mousemove", *menu, "mousedown", LEFT, "sleep", pause, "mousemove", *elsewhere, "mouseup", LEFT)
        editor.find("Quit", within="GtkPopoverMenu")
        # The menu takes the first of these presses.
        editor.do("mousedown", LEFT, "mousedown", RIGHT, "mouseup", LEFT, "mouseup", RIGHT)
        editor.key("Escape")
    assert not editor.find_all(type="GtkPopoverMenu")


def test_random_input_neither_crashes_nor_warns(start_editor, example_project):
    editor = start_editor(example_project, shows_problems=True, env={"FIRKIN_FS_UAE": "true", "FIRKIN_HATARI": "true"})
    chance = random.Random(SEED)
    for _ in range(STEPS):
        widgets = editor.widgets()
        arguments = ["key", "Escape"] if is_foreign(widgets) else gesture(chance, targets_in(widgets))
        print(*arguments)
        editor.do(*arguments)
    assert editor.process.poll() is None
