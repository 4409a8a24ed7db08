"""The two projects that come with Firkin: the starter of `firkin new`, and the example."""

import json

import pytest

# The Amigas renumber the shaft's colours for two playfields, and the Ataris lack some display effects.
EXAMPLE_NOTICES = {"amiga": {"colours"}, "aga": {"colours"}, "ste": {"effects"}, "st": {"effects"}}


@pytest.mark.parametrize("target", ["amiga", "aga", "ste", "st"])
@pytest.mark.parametrize("command", ["new", "example"])
def test_the_checks_find_no_fault(firkin, command, target):
    firkin(command, "-o", "made.firkin")
    problems = json.loads(firkin("check", "made.firkin", "--strict", "--dismissed", "--json", "-t", target).stdout)
    notices = EXAMPLE_NOTICES[target] if command == "example" else set()
    assert {(each["severity"], each["code"]) for each in problems} == {("notice", code) for code in notices}


def test_the_example_is_kept_as_dump_writes_it(firkin, example_project, source_dir, tmp_path):
    def files_in(folder):
        return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".replay"}

    firkin("dump", example_project, "-o", "text")
    assert files_in(tmp_path / "text") == files_in(source_dir / "data/example")


@pytest.mark.parametrize("options, status, cause", [(["--replay", "made.firkin"], 1, "two of the outputs"),
                                                    (["--target", "st"], 2, "needs --replay")])
def test_a_replay_needs_a_name_of_its_own(firkin, options, status, cause, tmp_path):
    assert cause in firkin("example", "-o", "made.firkin", *options, status=status).stderr
    assert not (tmp_path / "made.firkin").exists()
