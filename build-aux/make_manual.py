"""Joins the README and the pages under docs/ into one HTML file, with its pictures inside, for the editor's Help.

Usage: make_manual.py MARKDOWN_PY OUTPUT DEPFILE
"""

import base64
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
README = ROOT / "README.md"
LINK = re.compile(r"(!?)\[([^\]]*)\]\((?!\w+:)([^)#\s]*)(?:#([^)]*))?\)")
HEAD = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>Firkin</title>
<style>
body { max-width: 56em; margin: auto; padding: 1em; font: 16px/1.5 sans-serif; }
h1:not(:first-child) { margin-top: 3em; border-top: 1px solid #8886; padding-top: 1em; }
img { max-width: 100%; }
pre { overflow-x: auto; padding: 0.7em; background: #8882; }
table { border-collapse: collapse; }
td, th { border: 1px solid #8886; padding: 0.2em 0.6em; text-align: left; vertical-align: top; }
</style>
"""


def anchor(page: Path, heading: str = "") -> str:
    """A heading's part is GitHub's, which the pages' links use."""
    part = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
    return f"{page.stem}--{part}" if part else page.stem


def convert(page: Path, pages: list[Path], pictures: set[Path]) -> str:
    def relink(link: re.Match[str]) -> str:
        is_picture, text, path, heading = link.groups("")
        target = (page.parent / path).resolve() if path else page
        if is_picture:
            pictures.add(target)
            return f"![{text}](data:image/png;base64,{base64.b64encode(target.read_bytes()).decode()})"
        return f"[{text}](#{anchor(target, heading)})" if target in pages else text

    def name_heading(heading: re.Match[str]) -> str:
        return f"{heading[0]} {{#{anchor(page, heading[2] if len(heading[1]) > 1 else '')}}}"

    parts = re.split(r"(?ms)(^```.*?^```)", page.read_text(encoding="utf-8"))
    parts[::2] = [re.sub(r"(?m)^(#+) (.*)$", name_heading, LINK.sub(relink, prose)) for prose in parts[::2]]
    return "".join(parts)


def main(markdown: str, output: str, depfile: str) -> None:
    contents = README.read_text(encoding="utf-8")
    # In the order of the README's table, which is the last place that names each.
    pages = [README, *sorted(ROOT.glob("docs/*.md"), key=lambda page: (contents.rfind(f"docs/{page.name}"), page))]
    pictures: set[Path] = set()
    text = "\n\n".join(convert(page, pages, pictures) for page in pages)
    body = subprocess.run([markdown, "-e", "utf-8", "-x", "tables", "-x", "fenced_code", "-x", "attr_list"],
                          input=text.encode(), stdout=subprocess.PIPE, check=True,
                          env={**os.environ, "PYTHONUTF8": "1"}).stdout
    Path(output).write_bytes(HEAD.encode() + body)
    sources = " ".join(path.as_posix().replace(" ", "\\ ") for path in [*pages, *sorted(pictures)])
    Path(depfile).write_text(f"{output}: {sources}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
