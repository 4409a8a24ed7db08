"""Runs every linter over the project's code, tests included.

Usage: lint.py BUILD [PATH...]
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
# Holds compile_flags.txt, for the code that only the 68000's compiler sees.
PLAYER = Path("src/player")


class Job(NamedTuple):
    linter: str
    command: list[str]


def files_under(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    elif not (path / "meson-private").exists() and path.name not in (".git", ".cache", ".mypy_cache"):
        for child in sorted(path.iterdir()):
            yield from files_under(child)


def is_script(path: Path, suffix: str, interpreters: tuple[bytes, ...]) -> bool:
    if path.suffix:
        return path.suffix == suffix
    with path.open("rb") as file:
        line = file.readline(100).rstrip()
    return line.startswith(b"#!") and line.endswith(interpreters)


def tidy_jobs(build: Path, sources: list[Path]) -> Iterator[Job]:
    commands = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    compiled = {(build / entry["file"]).resolve() for entry in commands}
    # The largest first, so that the cores finish together.
    for source in sorted(sources, key=lambda path: -path.stat().st_size):
        for_68000 = source.resolve() not in compiled and (source.parts[0] != "tests" or "games" in source.parts)
        symbols = [f"--extra-arg=-I{build / folder}" for folder in (source.parent, Path("kit"))]
        flags = (["-p", str(PLAYER), *symbols] if for_68000
                 else ["-p", str(build), f"--extra-arg=-include{ROOT / 'build-aux/tidy-prelude.h'}"])
        yield Job("clang-tidy", ["clang-tidy", "--quiet", *flags, str(source)])


def plan(build: Path, paths: list[Path]) -> Iterator[Job]:
    files = [file for path in paths for file in files_under(path)]
    python = [file for file in files if is_script(file, ".py", (b"python3",))]
    whole_runs = [
        (["mypy", "--scripts-are-modules", "--cache-dir", str(build / "mypy")],
         [file for file in python if file.parts[0] != "tests"]),
        (["flake8"], python),
        (["shellcheck"], [file for file in files if is_script(file, ".sh", (b"sh",))]),
        (["clang-format", "--dry-run", "--Werror"], [file for file in files if file.suffix in (".c", ".h")]),
    ]
    for command, subjects in whole_runs:
        if subjects:
            yield Job(command[0], [*command, *map(str, subjects)])
    yield from tidy_jobs(build, [file for file in files if file.suffix == ".c"])


def passes(job: Job) -> bool:
    result = subprocess.run(job.command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if result.returncode != 0:
        print(result.stdout.decode(errors="replace"), flush=True)
    return result.returncode == 0


def lint(build: Path, paths: list[Path], in_idle_time: bool = False) -> list[str]:
    """Returns the linters that found fault. Paths are from the project's root, which is the working folder."""
    starter = ["nice", "-n", "19"] if in_idle_time else []
    jobs = [Job(job.linter, starter + job.command) for job in plan(build, paths)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = sorted({job.linter for job, passed in zip(jobs, pool.map(passes, jobs)) if not passed})
    for linter in sorted({job.linter for job in jobs}):
        print(f"{linter}: {'FAILED' if linter in failed else 'clean'}", flush=True)
    return failed


def enter_root() -> tuple[Path, list[Path]]:
    """Returns the command line's build folder, and its paths as seen from the project's root."""
    build, *paths = [Path(argument).resolve() for argument in sys.argv[1:]]
    for path in paths:
        if not path.exists() or not path.is_relative_to(ROOT):
            sys.exit(f"{path} is not part of the project")
    os.chdir(ROOT)
    return build, [path.relative_to(ROOT) for path in paths]


if __name__ == "__main__":
    build_folder, chosen = enter_root()
    sys.exit(1 if lint(build_folder, chosen or [Path()]) else 0)
