"""Hatari, with no ROM at all or with EmuTOS. A replay counts its shots at $3F0."""
import itertools
import os
import re
import shutil
from pathlib import Path

from .machine import EmulatorError, Machine, Run, figures_in, finished_picture

PROGRAM_MAGIC = b"\x60\x1a"
MOST_SHOTS = 500
KEYBOARD_JOYSTICK, KEYS_BY_PLACE = 2, 1
MESSAGE_SIZE = 399  # what Hatari reads of its commands at a time, even if that splits one
KEYBOARD_BYTES_A_FRAME = 15
END_OF_ANSWER = "e0dfa"  # a number that the debugger is made to print
HATARI = """hatari --confirm-quit off --alert-level fatal --log-level warn --sound off --frameskips 0
    --monitor rgb --borders off --statusbar off --drive-led off --zoom 1 --max-width 320 --max-height 200
    --cpu-exact on --compatible on --video-timing ws3 --fast-boot on --fastfdc on --conout 2""".split()


def emutos():
    """The image that $EMUTOS names, or None. No distribution has a package of it."""
    return Path(os.environ["EMUTOS"]).resolve() if os.environ.get("EMUTOS") else None


class Atari(Machine):
    def switch_on(self, program):
        setup = self.setup
        command = ["stdbuf", "--output=0", *HATARI, "--machine", self.model, "--tos", setup.tos or "none",
                   "--memsize", setup.memory or 1024, "--fast-forward", "on" if setup.warp else "off",
                   "--country", "us" if setup.ntsc else "uk", "--cmd-fifo", self.home / "commands"]
        if setup.controls:
            self.open_display(640, 400)
            command += ["--configfile", self.write_controls(), "--grab"]
        else:
            self.env["SDL_VIDEODRIVER"] = "dummy"
        self.launch([*command, "--parse", self.write_breakpoints(), *setup.extra, *self.insert(program)])

    def insert(self, program):
        contents = program.read_bytes()
        if contents.startswith(PROGRAM_MAGIC) and program.suffix.lower() != ".st":
            self.fill_drive({"AUTO/PROGRAM.PRG": contents})
            self.copy_levels(program, "AUTO")
            return [self.drive if self.setup.tos else self.drive / "AUTO/PROGRAM.PRG"]
        if not self.setup.tos:
            raise EmulatorError("an Atari disk needs a TOS image")
        return ["--disk-a", shutil.copy(program, self.home / "disk.st")]

    def write_controls(self):
        lines = ["[Keyboard]", f"nKeymapType = {KEYS_BY_PLACE}"]
        for port, keys in zip((1, 0), [*self.setup.joysticks, {}, {}]):
            lines += [f"[Joystick{port}]", f"nJoystickMode = {KEYBOARD_JOYSTICK if keys else 0}"]
            lines += [f"k{direction.title()} = {key}" for direction, key in keys.items()]
        (self.home / "controls.cfg").write_text("\n".join(lines) + "\n")
        return "controls.cfg"

    def write_breakpoints(self):
        """Each shot sets the breakpoint for the next, since every one that is set slows each instruction."""
        for shot in range(MOST_SHOTS + 1):
            take = f"screenshot shot-{shot}.png\n" if shot else ""
            wait = f"b ($3f0).l = #{shot + 1} :once :trace :quiet :file shot-{shot + 1}.ini\n"
            (self.home / f"shot-{shot}.ini").write_text(take + wait)
        return "shot-0.ini"

    def console(self):
        return self.output("stdout")

    def log(self):
        return self.console() + self.output("stderr")

    def exit_status(self):
        """Without a ROM, Hatari exits as the program does. With one, watch the screen or the console."""
        return self.emulator.poll()

    def command(self, *messages):
        """Hatari's remote commands, such as "hatari-debug memdump $400". It takes about one message a frame."""
        def opened():
            try:
                return os.open(self.home / "commands", os.O_WRONLY | os.O_NONBLOCK)
            except OSError:
                return None
        with open(self.wait_for(opened, "it took commands"), "w") as fifo:
            os.set_blocking(fifo.fileno(), True)
            fifo.write("".join(message.ljust(MESSAGE_SIZE - 1) + "\n" for message in messages))

    def send(self, letter):
        self.command(f"hatari-debug memwrite $3f4 0 #{ord(letter)}")

    def send_from_keyboard(self, data):
        """The keyboard chip sends these bytes with no pause."""
        lines = [f"hatari-event keydown {byte:#04x}" for byte in data]
        self.command(*("\n".join(lines[start:start + KEYBOARD_BYTES_A_FRAME])
                       for start in range(0, len(lines), KEYBOARD_BYTES_A_FRAME)))

    def screen(self):
        path = self.home / "screen.png"
        path.unlink(missing_ok=True)
        self.let_run(0.05)
        self.command(f"hatari-debug screenshot {path.name}")
        return self.wait_for(lambda: finished_picture(path), "a screenshot")

    def debug(self, line):
        """What the debugger answers to one command."""
        start = len(self.output("stderr"))
        self.command(f"hatari-debug {line}\nhatari-debug evaluate ${END_OF_ANSWER}")
        self.wait_for(lambda: END_OF_ANSWER in self.output("stderr")[start:] or None, "the debugger answered")
        return self.output("stderr")[start:]

    def processor_state(self):
        return self.debug("cpureg") + self.debug("info mfp")

    def play(self):
        done = self.wait_for(lambda: re.search(r"@DONE.*\n", self.console()), "@DONE")
        if "==> Switching to" in self.log():
            raise EmulatorError("this TOS made Hatari change machine")
        paths = itertools.takewhile(Path.exists, (self.home / f"shot-{shot}.png" for shot in itertools.count(1)))
        return Run([finished_picture(path) for path in paths], figures_in(done[0]), self.log())
