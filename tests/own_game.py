"""Games that are built outside the checkout, against the installed files alone."""

import os
import shutil
import subprocess
from pathlib import Path

SECOND_LEVEL = """
level 2 name="Cave" width=20 height=16 palette=1 backdrop=4

layer 2 name="Ground"
  grid 20x16
""" + "".join(f"    {row}:" + (" 2" if row == 15 else " .") * 20 + "\n" for row in range(16))


class Game:
    """A copy of a folder that has a Makefile; by default, of the kit's sample."""

    def __init__(self, installed_firkin, folder, original=None):
        self.firkin = installed_firkin
        self.kit = installed_firkin.parent.parent / "share/firkin/kit"
        self.folder = shutil.copytree(original or self.kit / "sample", folder)

    @classmethod
    def own(cls, installed_firkin, folder):
        """tests/export/games/own-game.c, on the sample's level and a second one."""
        game = cls(installed_firkin, folder)
        shutil.copy(Path(__file__).parent / "export/games/own-game.c", folder / "game.c")
        with open(folder / "levels.txt", "a") as levels:
            levels.write(SECOND_LEVEL)
        return game

    def make(self, *words, status=0, **env):
        path = f"{self.firkin.parent}{os.pathsep}{os.environ['PATH']}"
        made = subprocess.run(["make", *words], cwd=self.folder, env={"PATH": path, **env}, capture_output=True,
                              stdin=subprocess.DEVNULL, text=True, timeout=600)
        assert made.returncode == status, made.stdout + made.stderr
        return made

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text)

    @property
    def project(self):
        return self.folder / "levels.firkin"

    def desktop(self, target="amiga"):
        return self.folder / "build" / target / "desktop/game"
