"""Fixtures that run the built programs, which $FIRKIN_BUILD locates."""

import os
import shutil
import subprocess
import tarfile
import textwrap
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("FIRKIN_BUILD", SOURCE / "build")).resolve()

# A sanitizer's own exit status is 1, which would pass for a refusal.
SANITIZER_STATUS = 99
os.environ["ASAN_OPTIONS"] = f"exitcode={SANITIZER_STATUS}:" + os.environ.get("ASAN_OPTIONS", "")
os.environ["UBSAN_OPTIONS"] = f"exitcode={SANITIZER_STATUS}:halt_on_error=1:print_stacktrace=1"


def pytest_collection_modifyitems(items):
    """The slowest folders first, so that no core waits for one long file at the end."""
    slowest = ["install", "engine", "window"]
    items.sort(key=lambda item: [*slowest, item.path.parent.name].index(item.path.parent.name))


@pytest.fixture(scope="session", autouse=True)
def state_folder(tmp_path_factory):
    """Projects that the tests replace are not kept among the user's."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


class Firkin:
    """Runs `firkin` in one folder, and insists on its exit status."""

    path = BUILD / "src/cli/firkin"

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *arguments, status=0, env=None, timeout=120, **options):
        settings = {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "G_DEBUG": "fatal-warnings", "G_SLICE": "always-malloc"}
        result = subprocess.run(
            [self.path, *map(str, arguments)],
            cwd=options.pop("cwd", self.folder),
            env={**os.environ, **settings, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
            **options,
        )
        assert result.returncode == status, f"firkin {' '.join(map(str, arguments))}\n{result.stderr}"
        return result


@pytest.fixture(scope="session")
def source_dir():
    return SOURCE


@pytest.fixture(scope="session")
def build_dir():
    return BUILD


@pytest.fixture
def firkin(tmp_path):
    """`firkin("info", "a.firkin", status=1).stderr`, run in the test's own folder."""
    return Firkin(tmp_path)


@pytest.fixture(scope="session")
def session_firkin(tmp_path_factory):
    """The same, for fixtures that outlive one test."""
    return Firkin(tmp_path_factory.mktemp("session"))


@pytest.fixture(scope="session")
def installed_firkin(tmp_path_factory):
    """The program, with the kit beside it."""
    root = tmp_path_factory.mktemp("installed")
    subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir", root], check=True)
    yield next(root.rglob("bin/firkin"))
    shutil.rmtree(root)


@pytest.fixture
def new_project(firkin, tmp_path):
    firkin("new", "-o", "new.firkin")
    return tmp_path / "new.firkin"


@pytest.fixture
def example_project(firkin, tmp_path):
    firkin("example", "-o", "example.firkin")
    return tmp_path / "example.firkin"


@pytest.fixture
def fox_levels(firkin, tmp_path):
    """The platform example's three levels in format 1, without rules. They never change, so their timings compare.
    The folder of the same name has their text form and attract replays."""
    with tarfile.open(SOURCE / "tests/fixtures/fox-levels.tar.xz") as archive:
        archive.extractall(tmp_path / "fox")
    firkin("load", "fox", "-o", "fox.firkin")
    return tmp_path / "fox.firkin"


@pytest.fixture
def project_from_text(firkin, tmp_path):
    """Makes a project from its text form, given as one string."""

    def load(text, name="project"):
        (tmp_path / f"{name}.txt").write_text(textwrap.dedent(text), encoding="utf-8")
        firkin("load", f"{name}.txt", "-o", f"{name}.firkin")
        return tmp_path / f"{name}.firkin"

    return load


@pytest.fixture(scope="session")
def german(tmp_path_factory):
    """A German user's environment, with a locale that the system need not have."""
    folder = tmp_path_factory.mktemp("locales")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "de_DE.UTF-8", "FIRKIN_LOCALE_DIR": str(BUILD / "po")}


@pytest.fixture(scope="session")
def corpus():
    """Other people's files, which are not part of the project."""
    folder = os.environ.get("FIRKIN_CORPUS")
    if not folder:
        pytest.skip("$FIRKIN_CORPUS is not set")
    return Path(folder).resolve()
