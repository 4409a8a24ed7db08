"""The promise: reference renderer, preview and emulator show the same pixels."""

import json

import pytest

import emulators
from machines import FIRKIN, SCENE_TOOL, TARGETS, Replay, bench_project, run
from win_examples import win_from_disk

PLOTTERS = ["normal", "white", "ice", "shadow", "flicker-shadow", "scenery", "spot", "spot-shadow"]


@pytest.mark.parametrize("target, planes", [("amiga", 4), ("amiga", 5), ("aga", 8), ("ste", 4), ("st", 4)])
def test_every_plotter_at_every_shift_and_edge(target, planes, tmp_path):
    project = tmp_path / "gallery.firkin"
    x, y = map(int, run(SCENE_TOOL, "gallery", target, planes, project).split())
    text = ""
    for plotter in PLOTTERS:
        # Each level makes an even number of frames, and its first shot is of an even one, for the flicker.
        text += f"level {plotter}\ncamera {x} {y}\nshot {plotter}-aligned\n"
        text += f"glide {x + 12} {y + 1} 6\nshot {plotter}-shifted\nglide {x - 12} {y} 8\n"
    Replay(project, target, text).assert_all_three_agree()


def spare_memory(project, target):
    return json.loads(run(FIRKIN, "info", project, "--target", target, "--json"))["levels"][0]["memory"]["spare"]


def test_an_st_with_room_to_preshift_only_some_images(fox_levels, change_project):
    change_project(fox_levels, "UPDATE project SET memory = '512k'")
    spare = spare_memory(fox_levels, "st")
    assert 0 < spare["preshifted_images"] < spare["images"] / 2
    text = "joy right 60\nshot first\njoy left+up 25\nshot mirrored\njoy none 20\nshot still\n"
    Replay(fox_levels, "st", text).assert_all_three_agree(memory=512)


def test_an_ste_goes_round_buffers_of_several_turns(tmp_path):
    project = bench_project(tmp_path, 4)
    spare = spare_memory(project, "ste")
    assert 2 < spare["turns"] < spare["wanted_turns"]
    assert spare["preshifted_images"] == spare["images"] > 0
    text = "camera 0 0\nswarm 6 ball\nswarm 3 boulder\nswarm 5 spot\n"
    for y in [*range(150, 1400, 150), *range(1300, 0, -260)]:
        text += f"glide {y % 97} {y} 13\nshot at-{y}-{len(text)}\n"
    Replay(project, "ste", text).assert_all_three_agree()


@pytest.mark.parametrize("example, target", [("platform", "amiga"), ("top-down", "st"), ("shooter", "amiga"),
                                             ("shooter", "ste")])
def test_an_example_is_won_from_a_disk_with_no_late_frame(example, target, tmp_path):
    if target != "amiga" and emulators.emutos() is None:
        pytest.skip("$EMUTOS is not set")
    win_from_disk(example, target, tmp_path)


@pytest.mark.parametrize("target", TARGETS)
def test_each_of_the_foxs_levels_and_their_wireframe(target, example_project):
    text = "".join(f"level {name}\njoy right 40\njoy right+up+fire 20\nshot {name}\n"
                   for name in ("Glacier", "Jungle", "Shaft"))
    # Switching the wireframe redraws everything, so it goes with a jump or a new level, which are never late.
    text += "wireframe on\ncamera 20 500\nshot wireframe\nwireframe off\ncamera 9 300\nshot jump\n"
    text += "wireframe on\nlevel Glacier\njoy right 30\nshot wireframe-scrolled\n"
    assert Replay(example_project, target, text).assert_all_three_agree().figures["late"] == 0


@pytest.mark.parametrize("target", ["amiga", "ste", "st"])
def test_swarms_covers_and_overflow_from_a_compressed_pack(target, tmp_path):
    text = "camera 3 100\nswarm 30 ball\nswarm 6 boulder\nswarm 9 pebble\n"
    for leg, (x, y) in enumerate([(45, 210), (333, 250), (320, 131), (16, 16)]):
        text += f"glide {x} {y} 7\nshot swarm-{leg}\n"
    text += "swarm 76 plank\nglide 90 200 16\nshot overflow\n"
    text += "level leaves\nswarm 9 ball\nswarm 9 spot\nglide 500 200 16\nshot leaves\n"
    text += "level water\nglide 100 100 5\nwait 3\nshot water\n"
    replay = Replay(bench_project(tmp_path, 4), target, text, "--compress")
    assert ("overflows" in replay.assert_all_three_agree().figures) == (target != "st")


@pytest.mark.parametrize("target", ["ste", "st"])
def test_an_ataris_panel_at_every_fine_scroll_and_while_the_barrel_wraps(target, tmp_path):
    text = "level panel\nwait 1\nshot fresh\njoy right 60\nshot hurt\nswarm 4 boulder\ncamera 100 190\n"
    for step in range(16):
        text += f"glide {100 + 5 * step} {190 + 4 * step} 3\nshot down-{step}\n"
    for step, (x, y) in enumerate([(150, 225), (140, 222), (130, 217), (9999, 9999), (0, 0)]):
        text += f"glide {x} {y} 15\nshot on-{step}\nwait 4\nshot resting-{step}\n"
    fresh, hurt, *_ = Replay(bench_project(tmp_path, 4), target, text).assert_all_three_agree().shots
    panel = slice(160, 189) if target == "st" else slice(171, 200)
    assert 0 < (fresh[panel] != hurt[panel]).any(axis=2).sum() < 8 * 8 * 8  # only the gauge has changed


@pytest.mark.parametrize("target", ["amiga", "ste", "st"])
def test_the_far_ends_of_the_longest_levels(target, tmp_path):
    project = tmp_path / "longest.firkin"
    run(SCENE_TOOL, "longest", target, project)
    text = "camera 32300 0\nglide 40000 999 7\nwait 20\nshot wide\n"
    text += "level tall\ncamera 0 32400\nglide 999 40000 7\nwait 20\nshot tall\n"
    Replay(project, target, text).assert_all_three_agree()


LEVEL_SETTINGS = "view_width = 208, view_height = 131, ntsc = 1, buffers = 'two', st_step = 'eight'"


@pytest.mark.parametrize("target", ["amiga", "ste", "st"])
def test_a_narrow_ntsc_view_with_two_buffers(target, fox_levels, change_project):
    change_project(fox_levels, f"UPDATE level SET {LEVEL_SETTINGS}")
    text = "joy right 100\nshot first\njoy right+up 75\nshot second\n"
    Replay(fox_levels, target, text).assert_all_three_agree(ntsc=True)


@pytest.mark.parametrize("target", ["amiga", "ste", "st"])
def test_a_disk_boots(target, fox_levels):
    if target != "amiga" and emulators.emutos() is None:
        pytest.skip("$EMUTOS is not set")
    setup = {} if target == "amiga" else {"tos": emulators.emutos()}
    Replay(fox_levels, target, "joy right 60\nshot booted\n").assert_all_three_agree("disk", **setup)
