"""A programmer's game in the editor's preview. Pictures are held to `firkin preview`'s."""

import contextlib
import re
from pathlib import Path

import pytest
from PIL import Image

from own_game import Game
from test_preview import SCREEN, display_of, tick_of

ABOVE_THE_HINT = 200


@pytest.fixture
def game(installed_firkin, tmp_path):
    game = Game.own(installed_firkin, tmp_path / "game")
    game.make("desktop")
    return game


def children_of(editor):
    children = []
    for thread in Path(f"/proc/{editor.process.pid}/task").iterdir():
        with contextlib.suppress(OSError):
            children += map(int, (thread / "children").read_text().split())
    return children


def wait_for_game(editor, other_than=None):
    """Returns its process, once that has made a frame."""
    process, = editor.wait_for(lambda: other_than not in children_of(editor) and children_of(editor), "the game")
    editor.find(re.compile(r"Engine alone: \d+ of 313 lines"))
    return process


def press(editor, key, count):
    """The game prints how many presses it has counted."""
    before = len(editor.log.read_text())
    editor.key(key)
    editor.wait_for(lambda: f"presses={count}\n" in editor.log.read_text()[before:], f"press {count}")


def shot_after(firkin, game, replay):
    (firkin.folder / "shot.replay").write_text(f"{replay}shot shot\n")
    firkin("preview", game.project, "--game", game.desktop(), "--replay", "shot.replay", "-o", ".")
    return Image.open(firkin.folder / "shot.png").convert("RGB")


def test_it_gets_every_control_and_level_and_its_recording_plays_alike(start_editor, game, firkin):
    editor = start_editor(game.project, "--game", game.desktop())
    editor.key("ctrl+F5")
    wait_for_game(editor)
    press(editor, "n", 1)
    editor.wait_for(lambda: editor.state.view[2] == 0, "the game to leave the level on the canvas")

    screen = editor.find(SCREEN)
    editor.approach(screen.at(100, 100))
    editor.click(screen.at(130, 80), button=3)
    editor.key("Right", "space")
    press(editor, "w", 102)
    press(editor, "j", 103)
    editor.key("shift+F7", "F7", "w")
    editor.menu("Preview", "Keys as Joysticks")
    editor.click(screen.at(50, 50))
    press(editor, "Left", 104)
    editor.screenshot("own-game.png")

    editor.key("F7", "shift+F7")
    seen = []
    editor.wait_for(lambda: seen.append(editor.picture_of(SCREEN).tobytes()) or seen[-5:] == seen[-1:] * 5, "rest")
    paused = display_of(editor, zoom=2).resize((320, 256), Image.NEAREST)
    editor.click("Save Play-test as Replay")
    editor.choose_file(editor.folder / "run.replay")
    editor.find_text("Saved run.replay")

    replay = (editor.folder / "run.replay").read_text()
    for command in "wait ", "key n on", "key n off", "mouse ", "button right on", "joy right", "joy2 up", "key left on":
        assert f"\n{command}" in f"\n{replay}"
    assert "fire" in replay and "start" not in replay and "button left" not in replay
    assert (paused.crop((0, 0, 320, ABOVE_THE_HINT)).tobytes()
            == shot_after(firkin, game, replay).crop((0, 0, 320, ABOVE_THE_HINT)).tobytes())


def test_a_restart_or_a_new_build_starts_afresh_and_the_inspector_works(start_editor, game):
    editor = start_editor(game.project, "--game", game.desktop())
    editor.key("F5")
    first = wait_for_game(editor)
    press(editor, "a", 1)
    press(editor, "a", 2)
    editor.key("ctrl+shift+F5")
    second = wait_for_game(editor, other_than=first)
    press(editor, "a", 1)

    game.make("clean")
    game.make("desktop", "CFLAGS=-DFIRST_PRESSES=50")
    wait_for_game(editor, other_than=second)
    press(editor, "a", 51)

    editor.key("F7", "F12")
    editor.wait_for_dialog()
    for title in "Pristine buffer 1", re.compile(r"Display buffer \d \(shown\)"), re.compile("BPL1PT"):
        editor.find(title)
    tick = tick_of(editor)
    editor.click("Step One Frame")
    editor.wait_for(lambda: tick_of(editor) == tick + 1, "one more frame")
    editor.screenshot("own-game-inspected.png")

    editor.click("Pause")
    editor.click(SCREEN)
    editor.key("Escape")
    editor.find_text("The game has quit.")
    editor.find(re.compile("Estimate: "))
    assert children_of(editor) == []


def test_a_game_that_crashes_hangs_or_is_outdated_leaves_the_editor_working(start_editor, game, firkin):
    editor = start_editor(game.project, "--game", game.desktop())
    editor.key("ctrl+F5")
    first = wait_for_game(editor)
    editor.key("c")
    editor.find_text("The game has crashed")
    editor.screenshot("own-game-crashed.png")

    editor.key("ctrl+shift+F5")
    second = wait_for_game(editor, other_than=first)
    editor.key("h")
    editor.find_text(f"not answering. It is in a long loop, or stopped in a debugger. Its process is {second}.")
    editor.menu("Preview", "In a Window of Its Own")  # which gives the canvas back
    editor.wait_for_dialog()
    editor.do("getactivewindow", "windowsize", 400, 400, "windowmove", 960, 360)
    editor.click("Eraser")
    editor.click(editor.cell(5, 11))
    editor.key("ctrl+s")
    editor.wait_for_jobs()
    firkin("dump", game.project, "-o", "saved")
    assert re.search(r"11: +1 +2 +2 +2 +2 +\. +2", (firkin.folder / "saved/level-1.txt").read_text())

    editor.key("F5")
    editor.wait_for(lambda: children_of(editor) == [], "the game to be ended")
    editor.choose("Target", re.compile(r"STE$"))
    editor.key("ctrl+F5")
    editor.find_text("built for the target amiga, and the levels are for ste")
    assert children_of(editor) == []


def test_f6_runs_the_chosen_game(start_editor, game, firkin, tmp_path):
    stand_in = tmp_path / "emulator"
    stand_in.write_text('#!/bin/sh\nfor last; do :; done\ncp -r "${last#--hard_drive_0=}" copy && mv copy drive\n')
    stand_in.chmod(0o755)
    editor = start_editor(game.project, "--game", game.desktop(), env={"FIRKIN_FS_UAE": str(stand_in)})
    editor.key("F6")
    editor.find_text("the game is not built for the machine")
    editor.wait_for_dialog()
    editor.key("Escape")
    editor.wait_for_no_dialog()

    game.make()
    editor.key("F6")
    editor.wait_for((tmp_path / "drive").exists, "the emulator to start")
    elf = game.desktop().parent.with_name(game.desktop().name + ".elf")
    firkin("export", game.project, "--format", "exe", "--player", elf, "--reduce", "-o", "expected")
    assert (tmp_path / "drive/game").read_bytes() == (tmp_path / "expected").read_bytes()


def test_a_game_is_known_only_where_it_is_named_or_trusted(start_editor, game, firkin):
    def plays_the_standard_game(editor):
        editor.key("F5")
        editor.find_text("Up jumps")
        editor.key("Escape")
        return children_of(editor) == []

    before = game.project.read_bytes()
    editor = start_editor(game.project)
    editor.menu("Preview", "Choose Game…")
    editor.choose_file(game.desktop())
    editor.find_text("Play-tests now run")
    editor.quit()

    editor = start_editor(game.project)
    assert plays_the_standard_game(editor)
    editor.quit()

    editor = start_editor(game.project, "--game", game.desktop())
    editor.menu("Preview", "Trust Game for This Project")
    editor.quit()
    assert game.project.read_bytes() == before

    (game.folder / "copy.firkin").write_bytes(before)
    editor = start_editor(game.folder / "copy.firkin")
    assert plays_the_standard_game(editor)
    editor.quit()

    editor = start_editor(game.project)
    editor.find(re.compile("Estimate: "))
    assert children_of(editor) == [], "Even a trusted game waits for a play-test"
    editor.key("F5")
    wait_for_game(editor)
    editor.menu("Preview", "Forget Game")
    editor.quit()
    assert plays_the_standard_game(start_editor(game.project))
