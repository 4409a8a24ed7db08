#!/usr/bin/env python3
"""list-sources.py ROOT NAME= WORD... NAME=TEXT...

Prints Make's variables, so that the kit cannot drift from the build. A word that is a file is given from ROOT.
"""

import sys
from pathlib import Path


def spell(word: str, root: Path) -> str:
    if word.startswith("-"):
        return f" \\\n  {word}"
    if "=" in word:
        return "\n\n" + word.replace("=", " := ", 1).rstrip()
    return f" \\\n  {Path(word).resolve().relative_to(root).as_posix()}"


root, *words = sys.argv[1:]
print("# The sources and flags of Firkin's own players." + "".join(spell(word, Path(root).resolve()) for word in words))
