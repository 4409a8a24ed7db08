"""A short, seeded run of every fuzz target. `run` fuzzes them properly."""

import os
import subprocess
from pathlib import Path

import pytest

# Damaged copies of each seed.
ROUNDS = {"iff": 150, "atari": 20, "palette": 100, "tiled": 150, "ldtk": 200, "classes": 100, "project": 100,
          "text": 300, "replay": 200, "pack": 40}


@pytest.fixture(scope="module")
def seeds(session_firkin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("seeds")
    subprocess.run([Path(__file__).with_name("seed"), session_firkin.path, folder], check=True)
    return folder


@pytest.mark.parametrize("target", ROUNDS)
def test_damaged_input_is_refused_or_sound(build_dir, seeds, target):
    command = [build_dir / "tests/fuzz/mutate", target, str(ROUNDS[target]), *sorted((seeds / target).iterdir())]
    result = subprocess.run(command, cwd=seeds, env={**os.environ, "G_SLICE": "always-malloc"}, capture_output=True,
                            text=True, errors="replace", timeout=300)
    assert result.returncode == 0, result.stderr
    accepted, refused = map(int, result.stdout.split())
    assert accepted > 0 and refused > 0
