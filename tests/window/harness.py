"""Drives the real editor with xdotool, and looks inside it through probe.c.

Every question to the probe waits until the editor has dealt with the input sent before it, so a test needs no
sleeps. For what takes longer (a dialog, a job, the preview), `find` and `wait_for` keep asking.
"""

import json
import os
import re
import socket
import subprocess
import time
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace

from PIL import ImageGrab

PATIENCE = float(os.environ.get("FIRKIN_PATIENCE", 60))
LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 2, 3, 4, 5
ACCEPT = re.compile("^(Open|Save|Select)$")
COMPLAINT = re.compile(r"WARNING|CRITICAL|ERROR|Sanitizer|runtime error")


class Display:
    """An X server with a window manager, which dialogs need in order to get the keyboard."""

    def __init__(self, width=1366, height=768):
        self.size = width, height

    def __enter__(self):
        reader, writer = os.pipe()
        screen = "{}x{}x24".format(*self.size)
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", screen, "-nolisten", "tcp", "-noreset", "-r"],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as numbers:
            self.name = ":" + numbers.readline().strip()
        self.env = {"PATH": os.environ["PATH"], "DISPLAY": self.name, "HOME": os.devnull, "LC_ALL": "C.UTF-8"}
        self.manager = subprocess.Popen(
            ["openbox", "--config-file", Path(__file__).with_name("openbox.xml"), "--startup", "echo"],
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.manager.stdout.readline()
        return self

    def __exit__(self, *exception):
        self.manager.kill()
        self.server.terminate()
        self.manager.communicate()
        self.server.wait()

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True, timeout=PATIENCE)

    def grab(self):
        return ImageGrab.grab(xdisplay=self.name).convert("RGB")


class Widget(SimpleNamespace):
    """As the probe last saw it: type, name, text, tooltip, box, sensitive, checked, selected, focused."""

    def __repr__(self):
        return f"<{self.type} {self.name or self.text!r} at {self.box}>"

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    def descendants(self):
        return [found for child in self.children for found in (child, *child.descendants())]

    @property
    def texts(self):
        """What it and everything in it says."""
        return [widget.text for widget in (self, *self.descendants()) if widget.text]

    @property
    def centre(self):
        return self.box[0] + self.box[2] // 2, self.box[1] + self.box[3] // 2

    def at(self, x, y):
        return self.box[0] + round(x), self.box[1] + round(y)


class Editor:
    """A target is a point on the screen, a Widget, or the accessible name or label of one."""

    def __init__(self, program, display, folder, arguments=(), env=None, shows_problems=False, **options):
        self.display = display
        self.folder = Path(folder)
        self.arguments = arguments
        home = self.folder / "home"
        home.mkdir(exist_ok=True)
        self.log = home / f"editor-{len(list(home.glob('*.log')))}.log"
        ours, theirs = socket.socketpair()
        ours.settimeout(PATIENCE)
        self.env = {
            **display.env,
            "HOME": str(home),
            "FIRKIN_PROBE": str(theirs.fileno()),
            "GDK_BACKEND": "x11",
            "GDK_DEBUG": "gl-disable",
            "GDK_DISABLE": "gl,vulkan",  # the same, in newer versions of GTK
            "GSETTINGS_SCHEMA_DIR": os.environ.get("GSETTINGS_SCHEMA_DIR", ""),
            "GSK_RENDERER": "cairo",
            "GTK_A11Y": "test",
            "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "G_DEBUG": "fatal-warnings",
            "G_SLICE": "always-malloc",
            # GTK and Fontconfig keep much until the process ends.
            "ASAN_OPTIONS": "detect_leaks=0:handle_sigtrap=1:handle_abort=1:malloc_context_size=4:"
            "quarantine_size_mb=64",
            "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
        }
        config = home / ".config/gtk-4.0"
        config.mkdir(parents=True, exist_ok=True)
        (config / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n")
        # The Problems pane opens in its own time, and would take the cells that a test is about to click.
        settings = home / ".config/firkin/editor.ini"
        if not shows_problems and not settings.exists():
            settings.parent.mkdir(exist_ok=True)
            settings.write_text("[panes]\nproblems=0\n")
        display.xdotool("mousemove", 0, 0)
        with theirs, ours, self.log.open("w") as log:
            self.process = subprocess.Popen(
                [program, *map(str, arguments)],
                cwd=folder,
                env={**self.env, **(env or {})},
                pass_fds=[theirs.fileno()],
                stdout=log,
                stderr=log,
                **options,
            )
            self.probe = ours.makefile("rw", encoding="utf-8")
        self.was_ended = False

    # Starting and stopping.

    def wait_until_ready(self):
        self.wait_for(lambda: any(widget.active for widget in self.widgets()), "a window with the keyboard")
        self.wait_for_jobs()
        self.wait_for_layout()

    def wait_for_layout(self):
        """The panes take their sizes over a project's first few frames."""
        seen = []
        self.wait_for(lambda: seen.append(self.ask("state").get("canvas")) or seen[-3:] == seen[-1:] * 3, "the panes")

    def kill(self):
        self.was_ended = True
        self.process.kill()
        self.process.wait()

    def wait_for_exit(self):
        self.was_ended = True
        assert self.process.wait(PATIENCE) == 0, self.log.read_text()

    def quit(self):
        self.display.xdotool("key", "ctrl+q")
        self.wait_for_exit()

    def stop(self):
        """Returns what was wrong with the run, if anything."""
        has_died = self.process.poll() is not None and not self.was_ended
        if self.process.poll() is None:
            self.display.grab().save(self.folder / "last.png", compress_level=0)
        self.kill()
        self.probe.close()
        log = self.log.read_text(errors="replace")
        return f"the editor ended with {self.process.returncode}\n{log}" if has_died or COMPLAINT.search(log) else ""

    # Looking.

    def ask(self, question):
        try:
            self.probe.write(question + "\n")
            self.probe.flush()
            return json.loads(self.probe.readline())
        except (OSError, ValueError) as error:
            raise AssertionError(f"the editor does not answer: {error}\n{self.log.read_text()}") from None

    @property
    def state(self):
        """The session and the canvas; describe_state() in probe.c has the fields."""
        return SimpleNamespace(**self.ask("state"))

    def records(self, kind):
        """Such as `records("tile")`, with the schema's fields. Layers and placements are the current level's."""
        return [SimpleNamespace(**record) for record in self.ask(kind)]

    def record(self, kind, id):
        return next(record for record in self.records(kind) if record.id == id)

    def cells(self):
        """The current layer's rows."""
        return self.record("layer", self.state.layer).grid

    def widgets(self):
        widgets = [Widget(children=[], **fields) for fields in self.ask("widgets")]
        for widget in widgets:
            widget.parent = widgets[widget.parent] if widget.parent >= 0 else None
            if widget.parent:
                widget.parent.children.append(widget)
        return widgets

    def find_all(self, name=None, type=None, within=None):
        """Those showing now, the foremost first. `name` may be a pattern; `within` is a name or a type."""

        def is_called(widget, name):
            words = [word for word in (widget.name, widget.text) if word is not None]
            return any(name.search(word) for word in words) if hasattr(name, "search") else name in words

        def rank(widget):
            family = [widget, *widget.ancestors()]
            in_popover = any("Popover" in member.type and "Bar" not in member.type for member in family)
            return not in_popover, not family[-1].active, widget.type == "GtkLabel"

        found = [
            widget
            for widget in self.widgets()
            if (name is None or is_called(widget, name))
            and type in (None, widget.type)
            and (within is None or any(is_called(a, within) or a.type == within for a in widget.ancestors()))
        ]
        return sorted(found, key=rank)

    def find(self, name=None, type=None, within=None):
        """Waits for it to show."""
        return self.wait_for(lambda: self.find_all(name, type, within), f"widget {name or type!r}")[0]

    def find_text(self, part):
        return self.find(re.compile(re.escape(part)))

    def wait_for(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not (outcome := condition()):
            assert time.monotonic() < deadline, f"gave up waiting for {what}; see {self.folder / 'last.png'}"
            time.sleep(0.05)
        return outcome

    def wait_for_jobs(self):
        self.wait_for(lambda: not self.state.busy, "the jobs to end")

    def wait_for_dialog(self):
        """Returns it, once it has the keyboard."""
        return self.wait_for(lambda: [w for w in self.widgets() if w.active and w.type != "FkWindow"], "a dialog")[0]

    def wait_for_no_dialog(self):
        def is_free():
            widgets = self.widgets()
            return any(w.active and w.type == "FkWindow" for w in widgets) and not any(w.modal for w in widgets)

        self.wait_for(is_free, "the dialog to close")

    def screenshot(self, name=None):
        """Also saved, if named: in the test's folder, and in $FIRKIN_SHOTS."""
        self.ask("state")
        picture = self.display.grab()
        for folder in filter(None, (self.folder, os.environ.get("FIRKIN_SHOTS")) if name else ()):
            picture.save(Path(folder) / name, compress_level=1)
        return picture

    def picture_of(self, target):
        x, y, width, height = (target if isinstance(target, Widget) else self.find(target)).box
        return self.screenshot().crop((x, y, x + width, y + height))

    def pixel(self, x, y, state=None):
        """Where the canvas shows a map pixel."""
        state = state or self.state
        left, top, width, height = state.canvas
        across = int(((x + 0.5) * state.zoom - state.scroll[0]) * state.scale)
        down = int(((y + 0.5) * state.zoom - state.scroll[1]) * state.scale)
        assert 0 <= across < width and 0 <= down < height, f"map pixel {x},{y} is not on the canvas"
        return left + across, top + down

    def cell(self, x, y, state=None):
        return self.pixel(x * 16 + 8, y * 16 + 8, state)

    def point_of(self, target):
        if isinstance(target, tuple):
            return target
        if isinstance(target, Widget):
            return target.centre
        return self.wait_for(lambda: self.scroll_to(self.find(target)), f"{target!r} to scroll into view")

    def scroll_to(self, widget):
        """Its middle, if that shows. Otherwise turns the wheel once, over the scroll bar where nothing else turns."""
        y = widget.centre[1]
        in_its_surface = takewhile(lambda ancestor: "Popover" not in ancestor.type, widget.ancestors())
        for scroller in (ancestor for ancestor in in_its_surface if ancestor.type == "GtkScrolledWindow"):
            left, top, width, height = scroller.box
            if not top + 4 <= y < top + height - 4:
                wheel = WHEEL_UP if y < top + 4 else WHEEL_DOWN
                self.do("mousemove", left + width - 9, top + height // 2, "click", "--delay", 0, wheel)
                return None
        return widget.centre

    # Doing.

    def do(self, *arguments):
        self.display.xdotool(*arguments)
        self.ask("state")

    def key(self, *keys):
        """Such as `key("ctrl+z", "b")`."""
        self.do("key", "--delay", 0, *keys)

    def type(self, text):
        """Letters beyond ASCII go by number: xdotool would lend them a key for less time than the editor may lag."""
        for plain, other in re.findall(r"([ -~]+)|(.)", text):
            if other:
                self.key("ctrl+shift+u")
            self.do("type", "--delay", 2, "--", plain or f"{ord(other):x} ")

    def move(self, target):
        self.do("mousemove", *self.point_of(target))

    def approach(self, target):
        """In two moves, as a hand would: GTK misses the first that follows a popup."""
        x, y = self.point_of(target)
        self.move((x + 1, y))
        self.move((x, y))

    def click(self, target, button=LEFT, repeat=1):
        self.approach(target)
        self.do("click", "--repeat", repeat, "--delay", 0, button)

    def drag(self, first, *rest, button=LEFT, release=True):
        points = [self.point_of(target) for target in (first, *rest)]
        self.approach(points[0])
        self.do("mousedown", button)
        for point in points[1:]:
            self.move(point)
        if release:
            self.do("mouseup", button)

    @contextmanager
    def holding(self, key):
        self.do("keydown", key)
        try:
            yield
        finally:
            self.do("keyup", key)

    def menu(self, title, *items):
        """Such as `menu("View", "Panes", "Minimap")`."""
        self.click(self.find(title, within="GtkPopoverMenuBar"))
        for item in items:
            self.click(self.find(item, within="GtkPopoverMenu"))

    def fill(self, target, text, then="Return"):
        """Replaces what an entry or a number entry holds."""
        if not isinstance(target, Widget):
            self.point_of(target)
            target = self.find(target)
        self.click(target.at(12, target.box[3] // 2))
        self.key("ctrl+a")
        self.type(str(text))
        if then:
            self.key(then)

    def choose(self, target, option):
        """From a drop-down list."""
        self.click(target)
        self.click(self.wait_for(lambda: self.scroll_to(self.find(option, within="GtkPopover")), repr(option)))

    def open_level(self, name):
        self.click(self.wait_for(lambda: self.scroll_list_to(name, "Levels"), f"level {name!r}"))

    def scroll_list_to(self, name, list_name):
        """A list view has no widgets for the rows far from its view, so this looks further down for those."""
        found = self.find_all(name, within=list_name)
        if not found:
            self.move(self.find(list_name, "GtkListView"))
            self.do("click", WHEEL_DOWN)
        return found and self.scroll_to(found[0])

    def choose_file(self, path):
        """Answers the file chooser that is opening."""
        self.wait_for(lambda: any(w.active and w.type == "GtkFileChooserDialog" for w in self.widgets()), "a chooser")
        self.key("ctrl+l")
        self.ask(f"fill {path}")
        chooser = "GtkFileChooserDialog"
        self.wait_for(
            lambda: [w for w in self.find_all(ACCEPT, within=chooser) if w.type == "GtkLabel" and w.sensitive],
            "the chooser to take the name",
        )
        self.key("Return")
        retry = time.monotonic() + 3

        def is_answered():
            nonlocal retry
            is_open = any(w.active for w in self.find_all(type=chooser))
            if is_open and time.monotonic() > retry:  # it ignores a key that comes while it reads the folder
                retry = time.monotonic() + 3
                self.key("Return")
            return not is_open

        self.wait_for(is_answered, "the chooser to close")
