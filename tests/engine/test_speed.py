"""Emulated cycles repeat exactly, so these are counts and not timings."""

import json

import pytest

from bench_machines import REACHED, SEEDS
from crowd import Crowd
from machines import FIRKIN, TARGETS, Replay, bench_project, measure, run

ATTRACT_LINES = {"amiga": 140, "ste": 145, "st": 340}

# None of these is among the scenes that calibrate.py fits to.
UNSEEN_IN_EXAMPLE = [
    "wait 20\ncamera 60 60\njoy right 100\njoy right+up+fire 60\n",
    "level 2\nwait 20\nglide 900 64 3\n",
    "level 3\nwait 20\nswarm 5 ball\nglide 0 100 5\n",
]


def assert_meter_is_close(replay, measured):
    estimated = replay.preview().figures
    print(replay.target, measured, estimated)
    assert estimated["mean"] == pytest.approx(measured["mean"], rel=0.05)
    assert estimated["worst"] == pytest.approx(measured["worst"], rel=0.15)


@pytest.mark.parametrize("target", TARGETS)
def test_the_object_counts_reached_still_hold(target, tmp_path):
    replays = [crowd.replay(tmp_path, count, seed)
               for crowd, count in REACHED.items() if crowd.target == target for seed in SEEDS]
    figures = measure(replays)
    outcomes = [(each["frames"], each["late"], each.get("overflows")) for each in figures]
    assert outcomes == [(513, 0, None)] * len(replays)
    for replay, measured in list(zip(replays, figures))[::len(SEEDS)]:
        assert_meter_is_close(replay, measured)


@pytest.mark.parametrize("target", ATTRACT_LINES)
def test_the_examples_frames_stay_cheap(target, fox_levels):
    attract = fox_levels.with_suffix("") / ("attract-st.replay" if target == "st" else "attract.replay")
    replay = Replay(fox_levels, target, attract.read_text())
    measured, = measure([replay])
    assert measured["late"] == 0 and measured["mean"] <= ATTRACT_LINES[target]
    assert_meter_is_close(replay, measured)


@pytest.mark.parametrize("target, planes, speed", [("amiga", 5, 16), ("aga", 8, 16), ("ste", 4, 8)])
def test_scrolling_alone_holds_the_frame_rate(target, planes, speed, tmp_path):
    text = f"camera 0 0\nglide 1200 1200 {speed}\nglide 1200 0 {speed}\nglide 0 0 {speed}\n"
    assert measure([Replay(bench_project(tmp_path, planes), target, text)])[0]["late"] == 0


@pytest.mark.parametrize("target", TARGETS)
def test_the_meter_is_close_on_scenes_it_was_not_fitted_to(target, fox_levels, tmp_path):
    replays = [Replay(fox_levels, target, text) for text in UNSEEN_IN_EXAMPLE]
    mixed = "camera 0 0\nswarm 9 ball\nswarm 2 boulder\nglide 600 300 4\n"
    replays.append(Replay(bench_project(tmp_path, 4), target, mixed))
    for replay, measured in zip(replays, measure(replays), strict=True):
        assert_meter_is_close(replay, measured)


def is_marked(replay):
    problems = json.loads(run(FIRKIN, "check", replay.project, "--target", replay.target, "--json"))
    return any(problem["code"] == "frame-cost" for problem in problems)


@pytest.mark.parametrize("crowd", [crowd for crowd in REACHED if crowd.colours == 16], ids=str)
def test_the_cost_map_errs_on_the_safe_side(crowd: Crowd, tmp_path):
    """It marks the most that the machine holds, and so any more. It clears half as many."""
    assert is_marked(crowd.replay(tmp_path, REACHED[crowd] + 1))
    assert not is_marked(crowd.replay(tmp_path, REACHED[crowd] // 2))
