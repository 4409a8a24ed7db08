"""The measurements that need a window: opening a map, painting in it, and revising it."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import maps

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "window"))
from harness import PATIENCE, Display, Editor  # noqa: E402

# Otherwise Tiled asks its website for both when it starts.
TILED_SETTINGS = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
FRAME_SECONDS = 1 / 60
EDIT = re.compile(r"^edit (\S+) (\S+)$", re.MULTILINE)


class Opening(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def write_setting(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def private_env(home):
    """A first start, which reads and leaves nothing outside `home`."""
    write_setting(home / ".config/mapeditor.org/tiled.conf", TILED_SETTINGS)
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "LC_ALL": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "GSETTINGS_BACKEND": "memory",
        "GTK_A11Y": "none",
        # With no graphics card, Tiled paints in software too.
        "GSK_RENDERER": "cairo",
        "GDK_DEBUG": "gl-disable",
        "QT_XCB_GL_INTEGRATION": "none",
    }


def shows_map(display):
    """Whether the map's colours fill the middle of the screen, but for a grid and objects' markers."""
    width, height = display.size
    middle = display.grab().crop((width // 2, height * 3 // 8, width * 5 // 8, height // 2))
    area = middle.width * middle.height
    map_colours = set(maps.COLOURS) - {(255, 255, 255)}
    return sum(count for count, colour in middle.getcolors(area) if colour in map_colours) > area / 2


def seconds_runnable(pid):
    """On a processor or waiting for one, so that a loaded machine does not make a busy program look idle."""
    total = 0
    for thread in Path(f"/proc/{pid}/task").iterdir():
        try:
            total += sum(map(int, (thread / "schedstat").read_text().split()[:2]))
        except OSError:
            pass  # it has just ended
    return total / 1e9


def wait_until_idle(pid, period=0.5):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        before = seconds_runnable(pid)
        time.sleep(period)
        if 0 <= seconds_runnable(pid) - before < period / 2:
            return
    raise TimeoutError("the editor does not come to rest")


def resources_used(pid):
    """Seconds of CPU in all threads, and the peak of resident megabytes."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK"), int(peak) / 1024


def time_opening(command, home):
    """The time until the map is on the screen; CPU and memory until the work behind it has ended too."""
    env = private_env(home)
    with Display() as display, (home / "log").open("w") as log:
        start = time.monotonic()
        with subprocess.Popen(command, env={**env, "DISPLAY": display.name}, stdout=log, stderr=log) as process:
            try:
                while not shows_map(display):
                    if process.poll() is not None or time.monotonic() > start + PATIENCE:
                        raise RuntimeError(f"{command[0]} does not show the map\n{(home / 'log').read_text()}")
                    time.sleep(0.02)
                seconds = time.monotonic() - start
                wait_until_idle(process.pid)
                return Opening(seconds, *resources_used(process.pid))
            finally:
                process.kill()


def time_opening_in_tiled(map_path, home):
    """At the place and zoom where Firkin starts. Left to itself, Tiled would draw every cell of the map."""
    session = {"fileStates": {str(map_path): {"scale": 2, "viewCenter": {"x": 160, "y": 160}}}}
    write_setting(home / ".local/share/tiled/default.tiled-session", json.dumps(session))
    return time_opening(["tiled", "--new-instance", map_path], home)


@contextmanager
def timed_editor(program, project, folder, **env):
    write_setting(folder / "home/.config/firkin/editor.ini", "[window]\nwidth=1900\nheight=1040\n")
    with Display(1920, 1080) as display:
        editor = Editor(program, display, folder, [project], env={"G_SLICE": "", "G_DEBUG": "", **env})
        try:
            editor.wait_until_ready()
            editor.wait_for(lambda: editor.state.view[2], "the preview to start")
            yield editor
        finally:
            sys.stderr.write(editor.stop())


def time_edit(editor, phase, *action):
    """The milliseconds that passed and those of CPU. stopwatch.c says from when to when."""
    done = len(EDIT.findall(editor.log.read_text()))
    # The probe answers at a frame, so the edits would otherwise all fall at one point of the next.
    time.sleep(FRAME_SECONDS * phase)
    editor.display.xdotool(*action)
    # The probe is asked nothing meanwhile, since answering would count.
    (figures,) = editor.wait_for(lambda: EDIT.findall(editor.log.read_text())[done:], "the edit")
    return tuple(map(float, figures))


def time_strokes(program, project, folder, count=63):
    """Picks a tile of grass from the sheet, and clicks it into the sky at one cell after another."""
    times = []
    with timed_editor(program, project, folder) as editor:
        state = editor.state
        column, row = state.view[0] // 16 + 1, state.view[1] // 16 + 1
        editor.click(editor.find("Tile palette").at(8, maps.GRASS // maps.SHEET_COLUMNS * maps.TILE + 8))
        for done in range(count):
            editor.move(editor.cell(column + done % 16, row + done // 16))
            before = editor.picture_of("Live preview")
            times.append(time_edit(editor, done / count, "click", 1))
            assert editor.picture_of("Live preview") != before, "the preview does not show the stroke"
    return times


def time_revising(program, project, folder, count=15):
    """Moves all that the canvas shows at its normal size, with all layers and objects; then inserts columns."""
    moves, insertions = [], []
    with timed_editor(program, project, folder, STOPWATCH_FROM_RELEASE="1") as editor:
        editor.key("ctrl+0", "r", "shift+a")
        left, top, width, height = editor.state.canvas
        middle = left + width // 2, top + height // 2
        editor.drag((left + width - 2, top + height - 2), (left + 2, top + 2))
        for done in range(count):
            moves.append(time_edit(editor, done / count, "key", "Right"))
            assert editor.state.undo == "Move Selection"

        editor.key("Escape", "k")
        columns = editor.records("level")[0].width
        for done in range(count):
            editor.drag(middle, (middle[0] + 16, middle[1]), release=False)
            insertions.append(time_edit(editor, done / count, "mouseup", 1))
        assert editor.records("level")[0].width == columns + count
    return moves, insertions


def main_thread_milliseconds(pid):
    return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e6


def time_saves(editor_program, project, home, count=9):
    """For each Ctrl+S, the milliseconds of CPU in the window's thread, less what it takes when left alone."""

    def time_save():
        written, start = os.stat(project).st_mtime_ns, time.monotonic()
        before = main_thread_milliseconds(process.pid)
        display.xdotool("key", "ctrl+s")
        while os.stat(project).st_mtime_ns == written:
            assert time.monotonic() < start + PATIENCE, "the project was not saved"
            time.sleep(0.02)
        time.sleep(1)
        after = main_thread_milliseconds(process.pid)
        time.sleep(time.monotonic() - start)
        return after - before - (main_thread_milliseconds(process.pid) - after)

    with Display() as display, (home / "log").open("w") as log:
        env = {**private_env(home), "DISPLAY": display.name}
        with subprocess.Popen([editor_program, project], env=env, stdout=log, stderr=log) as process:
            try:
                while not shows_map(display):
                    assert process.poll() is None, (home / "log").read_text()
                    time.sleep(0.2)
                display.xdotool("key", "F7")  # pauses the preview, whose drawing would drown the figure
                wait_until_idle(process.pid)
                return [time_save() for _ in range(count)]
            finally:
                process.kill()
