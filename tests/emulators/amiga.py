"""FS-UAE on its built-in AROS ROM. A replay talks through the serial port."""
import os
import re
import shutil
import tty

from .machine import EmulatorError, Machine, Run, figures_in, finished_picture

HUNK_HEADER = b"\0\0\3\xf3"
# Where the display window's corner, $2C81, lies in FS-UAE's low-resolution frame.
LEFT, TOP_PAL, TOP_NTSC = 37, 18, 23
SCRIPT = 'FailAt 999\nprogram >console\nEcho >status "$RC"\n'
OPTIONS = {
    "kickstart_file": "internal", "accuracy": 1, "floppy_drive_speed": 0,
    "audio_driver": "null", "floppy_drive_volume": 0, "bsdsocket_library": 0, "network_card": 0,
    "low_resolution": 1, "line_doubling": 0, "video_sync": 0, "window_width": 160, "window_height": 120,
    "fade_in_duration": 0, "fade_out_duration": 0, "joystick_port_1": "nothing", "joystick_port_1_mode": "joystick",
    "screenshots_output_mask": 1, "keyboard_key_print": "action_screenshot",
    "modifier_key": 0, "console_debugger": 1, "keyboard_key_pause": "action_enter_debugger", "flush_log": 1,
}


class Amiga(Machine):
    MODELS = {
        "a500": {"amiga_model": "A500", "chip_memory": 512, "slow_memory": 512},
        "a1200": {"amiga_model": "A1200", "chip_memory": 2048, "slow_memory": 0},
    }

    def switch_on(self, program):
        self.shots = self.home / "shots"
        self.shots.mkdir()
        options = {**OPTIONS, **self.MODELS[self.model], **self.insert(program), "base_dir": self.home,
                   "serial_port": self.open_serial_port(), "screenshots_output_dir": self.shots,
                   "warp_mode": int(self.setup.warp), "ntsc_mode": int(self.setup.ntsc),
                   "fast_memory": self.setup.fast_memory}
        for name, size in (("chip_memory", self.setup.memory), ("slow_memory", self.setup.other_memory)):
            if size is not None:
                options[name] = size
        for port, keys in zip((1, 0), self.setup.joysticks):
            for direction, key in keys.items():
                action = "fire_button" if direction == "fire" else direction
                options["keyboard_key_" + key.lower()] = f"action_joy_{port}_{action}"
        self.open_display(160, 120)
        self.env.update(ALSOFT_DRIVERS="null", LIBGL_ALWAYS_SOFTWARE="1", LP_NUM_THREADS="0")
        self.launch(["fs-uae", *(f"--{name}={value}" for name, value in options.items()), *self.setup.extra])

    def insert(self, program):
        contents = program.read_bytes()
        if not contents.startswith(HUNK_HEADER):
            return {"floppy_drive_0": shutil.copy(program, self.home / "disk.adf")}
        self.fill_drive({"program": contents, "S/Startup-Sequence": (self.setup.script or SCRIPT).encode()})
        self.copy_levels(program, ".")
        return {"hard_drive_0": self.drive}

    def open_serial_port(self):
        self.received = b""
        self.port, emulator_end = os.openpty()
        self.cleanup.callback(os.close, self.port)
        self.cleanup.callback(os.close, emulator_end)
        tty.setraw(emulator_end)
        os.set_blocking(self.port, False)
        return os.ttyname(emulator_end)

    def log(self):
        """What came from the serial port. AROS logs there too, so a marker may follow its text."""
        try:
            while True:
                self.received += os.read(self.port, 65536)
        except BlockingIOError:
            return self.received.decode("latin-1")

    def send(self, letter):
        os.write(self.port, letter.encode())

    def console(self):
        return self.read_file("console")

    def exit_status(self):
        self.log()  # a full port would stall the machine
        status = self.read_file("status")
        return int(status) if status.endswith("\n") else None

    def screen(self):
        # The emulator hands finished frames to another thread, which is the one that takes pictures.
        self.let_run(0.08)
        self.wait_for(lambda: self.log() or None, "the ROM started")
        for old in self.shots.iterdir():
            old.unlink()
        self.xdotool("key", "Print")
        frame = self.wait_for(lambda: next(map(finished_picture, self.shots.iterdir()), None), "a screenshot")
        top, height = (TOP_NTSC, 200) if self.setup.ntsc else (TOP_PAL, 256)
        return frame[top:top + height, LEFT:LEFT + 320]

    def processor_state(self):
        """The registers, the CIAs and custom chips, and the system's tasks. The machine stays stopped."""
        self.emulator.stdin.write(b"c\nTt\nr\n")
        self.emulator.stdin.flush()
        start = len(self.output("stdout"))
        self.xdotool("key", "Pause")
        self.wait_for(lambda: self.output("stdout")[start:].count("Next PC") > 1 or None, "the debugger answered")
        return self.output("stdout")[start:]

    def has_hung_by_itself(self, registers):
        """Firkin's programs never stop the processor. The system does, when every task waits for the host's folder."""
        return self.drive.exists() and "STP=1" in registers

    def events_dropped(self):
        """How often FS-UAE's queue of chip events has overflowed since the program's first line. Each may be an
        interrupt that never comes."""
        log = (self.home / "Cache/Logs/fs-uae.log.txt").read_text(encoding="latin-1")
        return log[re.search(r"@[A-Z]", log).start():].count("out of event2's")

    def next_marker(self, seen):
        markers = re.findall(r"@(?:SHOT|DONE|FAULT).*\n", self.log())
        if len(markers) > seen:
            return markers[seen].strip()
        if self.exit_status() is not None and "@DONE" not in self.log():
            raise EmulatorError(f"{self.model}: the program ended before its replay. It said: {self.console()}")
        return None

    def play(self):
        shots = []
        while (marker := self.wait_for(lambda: self.next_marker(len(shots)), "@DONE")).startswith("@SHOT"):
            shots.append(self.wait_for_still_screen())
            self.send("k")
        if marker.startswith("@FAULT"):
            raise EmulatorError(f"{self.model}: {marker}")
        return Run(shots, figures_in(marker), self.log())
