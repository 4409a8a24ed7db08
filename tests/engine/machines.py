"""Plays replays in the preview and in the emulators, for the tests and the benchmarks beside this file."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy
from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import emulators  # noqa: E402
from emulators.machine import figures_in  # noqa: E402

BUILD = Path(os.environ.get("FIRKIN_BUILD", Path(__file__).resolve().parents[2] / "build")).resolve()
FIRKIN = BUILD / "src/cli/firkin"
SCENE_TOOL = BUILD / "tests/engine/scene-tool"
TARGETS = ["amiga", "aga", "ste", "st"]


def run(*command):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    return result.stdout


def read_picture(path):
    with Image.open(path) as picture:
        return numpy.array(picture.convert("RGB"))


def bench_project(folder, planes):
    project = Path(folder) / f"bench-{planes}.firkin"
    if not project.exists():
        run(SCENE_TOOL, "bench", "amiga", planes, project)
    return project


def effects_project(folder, target):
    project = Path(folder) / f"effects-{target}.firkin"
    run(SCENE_TOOL, "effects", target, project)
    return project


def measure(replays):
    """The emulator's figures for each."""
    return measure_programs([replay.export(name=f"p{i}") for i, replay in enumerate(replays)], replays[0].target)


def measure_programs(programs, target):
    """An Amiga takes long to start, so it runs them all in one go."""
    model = emulators.MACHINE_OF_TARGET[target]
    if model in ("ste", "st"):
        return [emulators.play(program, model).figures for program in programs]

    files = {f"p{i}": program.read_bytes() for i, program in enumerate(programs)}
    script = "".join(f"{name} >>console\n" for name in files) + 'Echo >status "$RC"\n'
    for program in programs[1:]:
        for level in program.parent.glob("*.levels/*"):
            files[str(level.relative_to(program.parent))] = level.read_bytes()
    with emulators.start(programs[0], model, files=files, script=script, controls=False) as machine:
        for count in range(1, len(programs) + 1):
            machine.wait_for(lambda: machine.console().count("\n") >= count or None, f"program {count} had reported")
        machine.wait_for_exit()
        return [figures_in(line) for line in machine.console().splitlines()]


class Replay:
    """One replay of one project on one target. Its files go in a new folder beside the project."""

    def __init__(self, project, target, text, *options):
        self.project, self.target, self.options = project, target, options
        self.folder = Path(tempfile.mkdtemp(dir=project.parent))
        self.file = self.folder / "replay.txt"
        self.file.write_text(text)
        self.shot_names = [line.split(None, 1)[1] for line in text.splitlines() if line.startswith("shot ")]

    def pictures_in(self, folder):
        return [read_picture(folder / f"{name}.png") for name in self.shot_names]

    def reference(self):
        run(SCENE_TOOL, "shots", self.target, self.project, self.file, self.folder / "reference")
        return self.pictures_in(self.folder / "reference")

    def preview(self):
        output = self.folder / "preview"
        done = run(FIRKIN, "preview", self.project, "--target", self.target, "--replay", self.file, "-o", output)
        return emulators.Run(self.pictures_in(output), figures_in(done), done)

    def work(self):
        lines = run(SCENE_TOOL, "work", self.target, self.project, self.file).splitlines()
        return [[float(word) for word in line.split()] for line in lines]

    def export(self, form="exe", name="program"):
        suffix = {"exe": "", "disk": ".adf"} if self.target in ("amiga", "aga") else {"exe": ".prg", "disk": ".st"}
        program = self.folder / f"{name}{suffix[form]}"
        run(FIRKIN, "export", self.project, "--target", self.target, "--format", form, "--replay", self.file,
            "-o", program, *self.options)
        return program

    def emulator(self, form="exe", **setup):
        return emulators.play(self.export(form), emulators.MACHINE_OF_TARGET[self.target], **setup)

    def assert_same(self, who, expected, actual):
        assert len(actual) == len(expected) > 0
        for name, want, got in zip(self.shot_names, expected, actual):
            if not emulators.same(want, got):
                assert want.shape == got.shape
                wrong = (want != got).any(axis=2)
                stem = BUILD / "tests/failures" / f"{self.target}-{who}-{name}"
                stem.parent.mkdir(parents=True, exist_ok=True)
                for kind, picture in ("expected", want), ("actual", got), ("difference", wrong):
                    Image.fromarray(picture).save(f"{stem}-{kind}.png")
                raise AssertionError(f"{wrong.sum()} pixels of shot {name} are wrong in the {who}; see {stem}-*.png")

    def assert_all_three_agree(self, form="exe", **setup):
        reference, preview, emulator = self.reference(), self.preview(), self.emulator(form, **setup)
        self.assert_same("preview", reference, preview.shots)
        self.assert_same("emulator", reference, emulator.shots)
        for figure in "frames", "overflows":
            assert emulator.figures.get(figure) == preview.figures.get(figure)
        return emulator
