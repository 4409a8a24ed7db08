"""What the two emulators have in common: processes, waiting, and the controls."""
import contextlib
import dataclasses
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Optional

import numpy
from PIL import Image

FIRST_JOYSTICK = {"left": "Left", "right": "Right", "up": "Up", "down": "Down", "fire": "End"}
FAILURES = Path(os.environ.get("FIRKIN_BUILD", Path(__file__).resolve().parents[2] / "build")) / "tests/failures"
POST_MORTEM_TIMEOUT = 30


class EmulatorError(AssertionError):
    """The program crashed, or did not do in time what was waited for."""


@dataclasses.dataclass
class Setup:
    memory: Optional[int] = None  # KB; on an Amiga, of chip memory
    other_memory: Optional[int] = None  # KB of an Amiga's slow memory
    fast_memory: int = 0  # KB, on an Amiga
    ntsc: bool = False
    tos: Optional[Path] = None  # an EmuTOS image; without one an Atari runs executables only
    script: Optional[str] = None  # an Amiga's Startup-Sequence, in which the executable is "program"
    files: dict = dataclasses.field(default_factory=dict)  # more for the executable's drive: bytes by path
    controls: bool = True  # whether keys, mouse and joystick are needed
    joysticks: tuple = (FIRST_JOYSTICK,)  # the keys that work each, which the machine then does not get
    warp: bool = True  # or else run at the machine's own speed
    timeout: float = 240  # seconds, for each wait
    extra: tuple = ()  # more arguments for the emulator


@dataclasses.dataclass
class Run:
    shots: list  # screens, in the replay's order
    figures: dict  # of the @DONE line
    log: str


def same(screen, other):
    return numpy.array_equal(screen, other)


def figures_in(line):
    return {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", line)}


def finished_picture(path):
    """The PNG as an array, or None while it is still being written."""
    if not path.exists() or path.read_bytes()[-8:-4] != b"IEND":
        return None
    with Image.open(path) as picture:
        return numpy.array(picture.convert("RGB"))


def stop(process):
    # Neither emulator has anything to save, and both take their time over a polite signal.
    process.kill()
    process.communicate()


class Machine:
    """A subclass gives switch_on(), play(), send(), screen(), processor_state(), console(), log() and
    exit_status()."""

    def __init__(self, model, setup, home, cleanup):
        self.model, self.setup, self.home, self.cleanup = model, setup, home, cleanup
        self.drive = home / "drive"
        self.emulator = None
        self.has_timed_out = False
        self.env = {"PATH": os.environ["PATH"], "HOME": str(home), "SDL_AUDIODRIVER": "dummy",
                    "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    def open_display(self, width, height):
        read_end, write_end = os.pipe()
        command = f"Xvfb -screen 0 {width}x{height}x24 -nolisten tcp -noreset -displayfd {write_end}".split()
        server = subprocess.Popen(command, pass_fds=[write_end], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.cleanup.callback(server.wait)
        self.cleanup.callback(server.terminate)
        os.close(write_end)
        with open(read_end) as pipe:
            number = pipe.readline().strip()
        if not number:
            raise EmulatorError("Xvfb did not start")
        self.env["DISPLAY"] = ":" + number

    def launch(self, command):
        with open(self.home / "stdout", "wb") as stdout, open(self.home / "stderr", "wb") as stderr:
            self.emulator = subprocess.Popen([str(word) for word in command], cwd=self.home, env=self.env,
                                             stdin=subprocess.PIPE, stdout=stdout, stderr=stderr)
        self.cleanup.callback(stop, self.emulator)

    def fill_drive(self, files):
        for name, contents in {**files, **self.setup.files}.items():
            (self.drive / name).parent.mkdir(parents=True, exist_ok=True)
            (self.drive / name).write_bytes(contents)

    def copy_levels(self, program, place):
        """The folders of levels that lie beside an exported program."""
        for folder in (*program.parent.glob("*.levels"), *program.parent.glob("*.LEV")):
            shutil.copytree(folder, self.drive / place / folder.name)

    def read_file(self, name):
        """A text file on the executable's drive; empty until it is there."""
        path = self.drive / name
        return path.read_text("latin-1") if path.exists() else ""

    def wait_for(self, find, what):
        """Returns the first result of `find` that is not None."""
        deadline = time.monotonic() + self.setup.timeout
        while True:
            stopped = self.emulator.poll() is not None
            found = find()
            if found is not None:
                return found
            if stopped or time.monotonic() > deadline:
                cause = "the emulator stopped" if stopped else "time ran out"
                message = f"{self.model}: {cause} before {what}. It said:\n{self.log()[-2000:]}"
                if not stopped and not self.has_timed_out:
                    self.has_timed_out = True
                    folder = self.save_state()
                    message += f"\nThe machine's state is in {folder}"
                    if self.has_hung_by_itself((folder / "registers.txt").read_text()):
                        message = f"FS-UAE has lost an interrupt. {message}"
                raise EmulatorError(message)
            time.sleep(0.02)

    def has_hung_by_itself(self, registers):
        return False

    def save_state(self):
        """Returns a new folder with the log, the screen and the registers, or why the emulator gave none."""
        FAILURES.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=f"{self.model}-timeout-", dir=FAILURES))
        self.setup = dataclasses.replace(self.setup, timeout=POST_MORTEM_TIMEOUT)
        (folder / "log.txt").write_text(self.console() + self.log())
        try:
            Image.fromarray(self.screen()).save(folder / "screen.png")
        except EmulatorError as error:
            (folder / "screen.txt").write_text(str(error))
        try:
            state = self.processor_state()
        except EmulatorError as error:
            state = str(error)
        (folder / "registers.txt").write_text(state)
        return folder

    def output(self, stream):
        return (self.home / stream).read_text("latin-1")

    def wait_for_text(self, pattern):
        """Returns the match, from the console or the log."""
        return self.wait_for(lambda: re.search(pattern, self.console() + self.log()), f"the text {pattern}")

    def wait_for_screen(self, is_wanted):
        def wanted_screen():
            screen = self.screen()
            return screen if is_wanted(screen) else None
        return self.wait_for(wanted_screen, "the screen that was waited for")

    def wait_for_still_screen(self):
        seen = []

        def is_unchanged(screen):
            seen.append(screen)
            return len(seen) > 1 and same(seen.pop(0), screen)
        return self.wait_for_screen(is_unchanged)

    def wait_for_exit(self):
        return self.wait_for(self.exit_status, "the program's exit")

    def let_run(self, seconds=0.15):
        """Waits until the emulator has had this much of the processor, however busy that is."""
        def used():
            user, system = Path(f"/proc/{self.emulator.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
            return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
        if self.emulator.poll() is None:
            enough = used() + seconds
            self.wait_for(lambda: self.emulator.poll() is not None or used() >= enough or None, "it had run on")

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, timeout=self.setup.timeout)

    @contextlib.contextmanager
    def hold(self, *keys):
        """Keys go by their X names, such as "v" and "Escape"."""
        self.xdotool("keydown", *keys)
        try:
            yield
        finally:
            self.xdotool("keyup", *keys)

    def press(self, key):
        with self.hold(key):
            self.let_run()
        self.let_run()

    def joystick(self, *directions):
        """Holds left, right, up, down or fire for the length of a `with` block."""
        return self.hold(*(FIRST_JOYSTICK[direction] for direction in directions))

    def move_mouse(self, dx, dy):
        """Only the direction is exact, since each emulator scales the distance its own way."""
        self.xdotool("mousemove_relative", "--", dx, dy)
        self.let_run()

    def click(self, button=1):
        self.xdotool("mousedown", button)
        self.let_run()
        self.xdotool("mouseup", button)
