"""Runs the C tests and the Python tests, with the linters beside them, and ends with a count of the test cases.

Usage: run_tests.py BUILD [PATH...]

With paths, it runs only the tests under them. A linter that finds fault counts as one failure, and so does a
test program that dies without naming a case.
"""

import json
import os
import re
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable
from xml.etree import ElementTree

from lint import enter_root, lint


def count_tap(output: str, succeeded: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    for verdict, rest in re.findall(r"^(ok|not ok) \d+(.*)$", output, re.MULTILINE):
        counts["skipped" if re.search("# (SKIP|TODO)", rest) else "passed" if verdict == "ok" else "failed"] += 1
    if not succeeded:
        counts["failed"] = max(counts["failed"], 1)
    return counts


def run_c_tests(build: Path, paths: list[Path]) -> Counter[str]:
    known = json.loads((build / "meson-info/intro-tests.json").read_text(encoding="utf-8"))
    names = [test["name"] for test in known
             if any(Path("tests", test["name"] + ".c").is_relative_to(path) for path in paths)]
    if not names:
        return Counter()

    log = build / "meson-logs/testlog.json"
    log.unlink(missing_ok=True)
    status = subprocess.call(["meson", "test", "-C", str(build), "--no-rebuild", "--print-errorlogs", *names])
    counts: Counter[str] = Counter()
    for line in log.read_text(encoding="utf-8").splitlines() if log.exists() else []:
        program = json.loads(line)
        counts += count_tap(program["stdout"], program["result"] in ("OK", "SKIP"))
    return counts + count_tap("", status == 0 or counts["failed"] > 0)


def run_python_tests(build: Path, paths: list[Path]) -> Counter[str]:
    chosen = [str(path) for path in paths if path.suffix == ".py" or any(path.rglob("test_*.py"))]
    if not chosen:
        return Counter()

    report = build / "pytest.xml"
    report.unlink(missing_ok=True)
    # A file's tests stay in one process, where they can share an emulator's run or a window.
    # Only FS-UAE's own hang, which docs/architecture.md describes, gets a test another try.
    status = subprocess.call([sys.executable, "-m", "pytest", "-q", "-rfEsR", "--numprocesses", "auto", "--dist",
                              "loadfile", "--reruns", "1", "--only-rerun", "FS-UAE has lost an interrupt",
                              "--durations", "10", "--junitxml", str(report), *chosen])
    counts: Counter[str] = Counter()
    for case in ElementTree.parse(report).iter("testcase") if report.exists() else []:
        tags = {child.tag for child in case}
        counts["failed" if tags & {"failure", "error"} else "skipped" if "skipped" in tags else "passed"] += 1
    return counts + count_tap("", status == 0 or counts["failed"] > 0)


def timed(title: str, stage: Callable[[], Counter[str]]) -> Counter[str]:
    print(f"\n== {title}", flush=True)
    start = time.monotonic()
    counts = stage()
    print(f"== {title} took {time.monotonic() - start:.0f} s", flush=True)
    return counts


def main() -> int:
    build, paths = enter_root()
    # UBSan only prints unless it is told to stop, and GLib's own allocator would hide leaks.
    os.environ.update(FIRKIN_BUILD=str(build), UBSAN_OPTIONS="halt_on_error=1:print_stacktrace=1",
                      G_SLICE="always-malloc")

    chosen = paths or [Path("tests")]
    with ThreadPoolExecutor() as beside:
        linting = None if paths else beside.submit(lint, build, [Path()], in_idle_time=True)
        counts = timed("C tests", lambda: run_c_tests(build, chosen))
        counts += timed("Python tests", lambda: run_python_tests(build, chosen))
        if linting:
            print("\n== Waiting for the linters", flush=True)
            counts["failed"] += len(linting.result())
            print("Linters that found fault:", ", ".join(linting.result()) or "none")
    print(f"Processor time: {os.times().children_user + os.times().children_system:.0f} s")

    print(f"\n{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
    return 1 if counts["failed"] or not counts["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
