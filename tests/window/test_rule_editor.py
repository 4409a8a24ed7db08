"""Making a game of a level: rules, counters, ready-made parts and waves."""

import re

from harness import RIGHT

EDITOR = "FkEditDialog"


def shows(editor, text):
    editor.wait_for(lambda: any(text in each for widget in editor.widgets() for each in widget.texts), repr(text))


def ready_made(editor, part, *places):
    editor.click("Ready-made Parts")
    editor.click(editor.find(part, within="GtkPopoverMenu"))
    count = len(editor.records("placement"))
    editor.drag(*(editor.cell(*place) for place in places))
    editor.wait_for(lambda: len(editor.records("placement")) > count, part)


def close_dialog(editor):
    editor.click(editor.find("Close", within=EDITOR))
    editor.wait_for_no_dialog()


def test_a_game_is_made_from_ready_made_parts_played_and_won_from_its_disk(editor, firkin, new_project, tmp_path):
    editor.click(editor.cell(6, 18), RIGHT)
    editor.drag(editor.cell(11, 10), editor.cell(11, 15))
    ready_made(editor, "Door and Key", (11, 14), (11, 15))
    shows(editor, "When the hero touches it: add 1 to keys.")
    ready_made(editor, "Checkpoint", (12, 15))
    ready_made(editor, "Exit", (15, 14))
    editor.menu("Level", "Duplicate Level")
    editor.menu("Level", "Add Ending")
    editor.menu("Level", "Add Title")
    title, first, second, ending = (level.id for level in editor.records("level"))

    editor.key("F5")
    editor.wait_for(lambda: editor.find_all(type="FkGameState"), "the play-test")
    with editor.holding("space"):
        editor.wait_for(lambda: editor.state.level == first, "the first level")
    with editor.holding("Right"):
        shows(editor, "The game is won")
    assert editor.state.level == ending
    editor.key("Escape", "ctrl+s", "ctrl+e")
    editor.wait_for_dialog()
    editor.key("Return")
    editor.find_text("Exported to")

    firkin("export", new_project, "-o", "expected.adf")
    assert (tmp_path / "new.adf").read_bytes() == (tmp_path / "expected.adf").read_bytes()
    (tmp_path / "win.replay").write_text("wait 20\njoy fire 2\njoy right 500\n")
    assert firkin("preview", new_project, "--replay", "win.replay", "-o", "shots").stdout.strip().endswith("won=1")


def test_a_rule_is_made_by_choosing_and_fires_in_a_play_test_with_counters_set(editor):
    editor.menu("Level", "Counters…")
    editor.wait_for_dialog()
    editor.click("Add Counter")
    editor.fill(editor.wait_for(lambda: [w for w in editor.find_all("Name", within=EDITOR) if w.text == "counter"])[0],
                "gems")
    close_dialog(editor)

    editor.click("Add Rule…")
    editor.wait_for_dialog()
    editor.choose("Event", "A time has passed")
    editor.fill("Ticks", 5)
    editor.click("Add Condition")
    editor.choose("Counter", "gems")
    editor.fill("Value", 3)
    editor.click("Add Action")
    editor.choose("Action", "Spawn an object")
    shows(editor, "It names no type to spawn.")
    editor.click("Action")
    editor.find("Spawn an object", within="GtkPopover")
    editor.key("End", "Up", "Return")
    sentence = "When 5 ticks have passed, if gems is at least 3: win the game."
    shows(editor, sentence)
    close_dialog(editor)

    editor.menu("Preview", "Play-test with Counters…")
    editor.wait_for_dialog()
    editor.fill("gems", 3)
    shows(editor, "The game is won")
    shows(editor, "gems\u00a03")
    shows(editor, 'Rule 1 of level "Level 1"\n' + sentence)

    editor.key("Escape")
    editor.click("Remove Rule")
    assert editor.records("level")[0].rules == []
    editor.key("ctrl+z")
    assert len(editor.records("level")[0].rules) == 1


def test_arrows_show_what_acts_on_what_and_the_slider_shows_a_wave(editor):
    editor.click(editor.cell(6, 18), RIGHT)
    editor.drag(editor.cell(14, 10), editor.cell(14, 11))
    between = editor.pixel(13 * 16, 11 * 16)
    ready_made(editor, "Breakable Block", (14, 10), (14, 11))
    ready_made(editor, "Camera Lock", (8, 10), (9, 11))
    plain = editor.screenshot().getpixel(between)
    editor.click("Add Rule…")
    editor.wait_for_dialog()
    editor.click("Add Action")
    editor.choose("Action", "Toggle cells")
    editor.choose("Object", re.compile("^block"))
    close_dialog(editor)
    editor.wait_for(lambda: editor.screenshot().getpixel(between) != plain, "an arrow")

    editor.key("i")
    editor.choose("Object type to place", "ball")
    ready_made(editor, "Wave", (18, 12), (4, 12))
    place = editor.pixel(10 * 16, 12 * 16 + 4)
    before = editor.screenshot().getpixel(place)
    editor.click("Time of the wave")
    editor.wait_for(lambda: editor.screenshot().getpixel(place) != before, "a member of the wave")
