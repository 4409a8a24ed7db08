"""The cost map against the emulators: a place that it clears drops no frames, and one a little fuller does."""

import json
import shutil

import pytest
from PIL import Image

import emulators

CALM, CROWDED = 30, 90  # columns
BALL = "\n".join(["      ." + "1" * 30 + "."] * 32)
PROJECT = f"""firkin 2
project
palette 1 colours=[#000000 #ffffff]
sprite 1 width=32 height=32
  frames
    picture 32x32
{BALL}
object_type 1 name="ball" sprite=1
level 1 name="Void" width=120 height=40 palette=1 has_hero=no
"""


def balls(first_id, column, count):
    places = ((column * 16 - 59 + n % 6 * 18, 280 + n // 6 * 9) for n in range(count))
    return "".join(f"placement {id} type=1 x={x} y={y}\n" for id, (x, y) in enumerate(places, first_id))


@pytest.fixture
def marked_columns(firkin, project_from_text):
    def check(target, n_calm, n_crowded):
        project = project_from_text(PROJECT + balls(1, CALM, n_calm) + balls(100, CROWDED, n_crowded))
        problems = json.loads(firkin("check", project, "--target", target, "--json").stdout)
        return [problem["x"] for problem in problems if problem["code"] == "frame-cost"]

    return check


@pytest.mark.parametrize("target", ["amiga", "ste", "st"])
def test_frames_drop_where_marked_and_only_there(firkin, marked_columns, tmp_path, target):
    if not shutil.which("fs-uae" if target == "amiga" else "hatari"):
        pytest.skip("the emulator is not installed")

    # The most balls that the map clears. One place holds as many. The other has more, in place of the
    # map's margin, which on the ST is of two frames.
    cleared = 0
    for step in 16, 8, 4, 2, 1:
        cleared += 0 if marked_columns(target, 0, cleared + step) else step
    marked = marked_columns(target, cleared, cleared + (6 if target == "st" else 3))
    assert cleared > 2 and len(marked) == 1 and abs(marked[0] - CROWDED) <= 10

    def late_frames(column):
        x, y = column * 16 - 170, 200
        to_and_fro = f"glide {x + 32} {y + 32} 4\nglide {x} {y} 4\n"
        (tmp_path / "replay").write_text(f"camera {x} {y}\n" + to_and_fro * 6)
        firkin("export", "project.firkin", "--target", target, "--format", "exe", "--replay", "replay", "-o", "game")
        return emulators.play(tmp_path / "game", emulators.MACHINE_OF_TARGET[target]).figures["late"]

    assert late_frames(CALM) == 0
    assert late_frames(CROWDED) > 0


def test_render_draws_a_marked_place_red(firkin, marked_columns, tmp_path):
    assert marked_columns("amiga", 0, 30)
    firkin("render", "project.firkin", "--cost", "-o", "cost.png")
    picture = Image.open(tmp_path / "cost.png").convert("RGB")
    (red, _, blue), (calm_red, _, calm_blue) = (picture.getpixel((column * 16, 320)) for column in (CROWDED, CALM))
    assert red > 2 * blue and calm_blue > 2 * calm_red
