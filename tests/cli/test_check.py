"""firkin check and firkin info, and what the checks do to an export."""

import json

import pytest

STRAY = "placement 9 type=3 x=-40 y=64\n"
TOO_FAST = 'placement 9 type=2 x=96 y=240\n  settings name="speed" value=70000\n'


@pytest.fixture
def project_with(firkin, new_project, tmp_path):
    """A new project, with more text after its level."""
    firkin("dump", new_project, "-o", "text")
    level = tmp_path / "text/level-1.txt"
    original = level.read_text(encoding="utf-8")

    def make(text):
        level.write_text(original + text, encoding="utf-8")
        firkin("load", "text", "-o", "game.firkin")
        return "game.firkin"

    return make


def huge_level(width):
    return f'level 2 name="Wide" width={width} height=2048 palette=1\n'


def test_a_warning_fails_only_when_strict(firkin, project_with, tmp_path):
    project = project_with(STRAY)
    result = firkin("check", project)
    assert 'game.firkin: level "Level 1", cell -3,4: warning: Object "ball"' in result.stderr
    assert result.stdout == "game.firkin: 1 warning\n"
    firkin("check", project, "--strict", status=1)

    assert "[object-outside]" in firkin("export", project, "--format=pack", "--strict", "-o", "a.fpk", status=1).stderr
    assert not (tmp_path / "a.fpk").exists()
    firkin("export", project, "--format=pack", "-o", "a.fpk")


def test_an_error_fails_and_stops_an_export(firkin, project_with, tmp_path):
    project = project_with(TOO_FAST)
    assert json.loads(firkin("check", project, "--json", status=1).stdout) == [
        {
            "severity": "error",
            "code": "parameter-range",
            "level": "Level 1",
            "x": 6,
            "y": 15,
            "message": 'Object "walker" has 70000 for "speed". Give it a value from 0 to 128.',
        }
    ]
    assert "cell 6,15" in firkin("export", project, "--format=pack", "-o", "a.fpk", status=1).stderr
    assert not (tmp_path / "a.fpk").exists()


def test_a_dismissed_problem_is_listed_only_on_request(firkin, project_with):
    project = project_with(STRAY + 'dismissal 1 code="object-outside" x=-3 y=4\n')
    assert json.loads(firkin("check", project, "--strict", "--json").stdout) == []
    assert [p["dismissed"] for p in json.loads(firkin("check", project, "--json", "--dismissed").stdout)] == [True]


def test_memory_is_an_error_unless_the_engine_is_ones_own(firkin, project_with):
    project = project_with(huge_level(300))
    problems = json.loads(firkin("check", project, "--json", "--target=ste", status=1).stdout)
    assert {p["level"] for p in problems if p["code"] == "memory"} == {"Wide"}
    firkin("check", project, "--target=ste", "--level=1")
    assert "[memory]" in firkin("export", project, "--target=ste", "--format=pack", "-o", "a.fpk", status=1).stderr
    firkin("export", project, "--target=ste", "--format=raw", "-o", "raw")


def test_a_pack_has_the_figures_of_its_project(firkin, example_project):
    firkin("export", example_project, "--target=amiga", "--format=pack", "-o", "a.fpk")
    project = json.loads(firkin("info", example_project, "--target=amiga", "--json").stdout)
    pack = json.loads(firkin("info", "a.fpk", "--json").stdout)
    assert (project["kind"], pack["kind"], pack["target"]) == ("project", "pack", "amiga")
    assert pack["disk"] == project["disk"]
    for packed, level in zip(pack["levels"], project["levels"], strict=True):
        assert packed.items() <= level.items()

    chip = pack["levels"][0]["memory"]["chip"]
    assert chip["total"] == sum(size for use, size in chip.items() if use not in ("total", "available"))
    assert f"chip RAM {-(-chip['total'] // 1024)} of {chip['available'] // 1024} KB" in firkin("info", "a.fpk").stdout
    assert "is for the Amiga 500" in firkin("info", "a.fpk", "--target=st", status=1).stderr


def test_info_counts_what_a_project_holds(firkin, new_project):
    level = json.loads(firkin("info", new_project, "--json").stdout)["levels"][0]
    assert [level[key] for key in ("name", "width", "height", "layers", "objects")] == ["Level 1", 64, 20, 1, 1]


def test_another_kind_of_file_is_refused_by_name(firkin, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy milk.")
    for command in "info", "check":
        assert firkin(command, "notes.txt", status=1).stderr.startswith("notes.txt: ")
