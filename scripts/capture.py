"""Plays Hack in tmux and saves its real screen as an SVG picture for the README.

Usage: python3 scripts/capture.py target/release/lexlock
"""

import html
import json
import re
import subprocess
import sys
import tempfile
import time
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 14
FONT = "'DejaVu Sans Mono', Menlo, Consolas, monospace"
IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


@dataclass(frozen=True)
class Pen:
    """How a cell is drawn."""

    foreground: str = "#cccccc"
    background: str = "#000000"
    bold: bool = False
    reversed: bool = False
    struck: bool = False

    def after(self, parameters: str) -> "Pen":
        """The pen after an SGR sequence."""
        pen, codes = self, [int(code or 0) for code in parameters.split(";")]
        while codes:
            code = codes.pop(0)
            if code in (38, 48):
                colour = "#" + bytes(codes[1:4]).hex()
                codes = codes[4:]
                pen = (
                    replace(pen, foreground=colour)
                    if code == 38
                    else replace(pen, background=colour)
                )
            elif code == 0:
                pen = Pen()
            else:
                pen = replace(
                    pen,
                    bold=code == 1 or (pen.bold and code != 22),
                    reversed=code == 7 or (pen.reversed and code != 27),
                    struck=code == 9 or (pen.struck and code != 29),
                )
        return pen


def play(program: str, arguments: list[str], keys: list[str]) -> str:
    """The screen, with its colour codes, after some keys. `keys` are as tmux names them."""
    with tempfile.TemporaryDirectory() as home:
        tmux = ["tmux", "-u", "-f", "/dev/null", "-S", f"{home}/socket"]
        command = [
            "env",
            "-u",
            "NO_COLOR",
            "COLORTERM=truecolor",
            f"LEXLOCK_HOME={home}",
            program,
            *arguments,
        ]
        subprocess.run(
            [*tmux, "new", "-d", "-x", str(COLUMNS), "-y", str(ROWS), *command],
            check=True,
        )
        try:
            time.sleep(1)
            for key in keys:
                subprocess.run([*tmux, "send-keys", key], check=True)
                time.sleep(0.15)
            time.sleep(0.7)
            return subprocess.check_output([*tmux, "capture-pane", "-peN"], text=True)
        finally:
            subprocess.run([*tmux, "kill-server"], check=False)


def svg(screen: str) -> str:
    """A picture of a screen, with every character at its own cell."""
    shapes: list[str] = []
    pen, page = Pen(), ""
    for row, line in enumerate(screen.split("\n")[:ROWS]):
        x, y = MARGIN, MARGIN + row * CELL_HEIGHT
        for parameters, text in re.findall(r"\x1b\[([0-9;]*)m|([^\x1b]+)", line):
            if not text:
                pen = pen.after(parameters)
                continue
            page = page or pen.background
            start, places = x, []
            for character in text:
                places += [str(x)] * (character != " ")
                x += CELL_WIDTH * (
                    2 if unicodedata.east_asian_width(character) == "W" else 1
                )
            colour = pen.background if pen.reversed else pen.foreground
            box = f'<rect x="{start}" width="{x - start}" fill="{pen.foreground}"'
            if pen.reversed:
                shapes.append(f'{box} y="{y}" height="{CELL_HEIGHT}"/>')
            if pen.struck:
                shapes.append(f'{box} y="{y + CELL_HEIGHT // 2}" height="1"/>')
            if places:
                weight = ' font-weight="bold"' * pen.bold
                letters = html.escape(text.replace(" ", ""))
                shapes.append(
                    f'<text x="{" ".join(places)}" y="{y + 14}" fill="{colour}"{weight}>{letters}</text>'
                )
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONT}" font-size="15">'
    )
    return "\n".join(
        [
            opening,
            f'<rect width="100%" height="100%" rx="8" fill="{page}"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def main(program: str) -> None:
    """Saves the picture."""
    hack = ["hack", "--difficulty", "3", "--seed", "7"]
    board = json.loads(subprocess.check_output([program, "deal", *hack, "--json"]))
    first, second = [word for word in board["words"] if word != board["password"]][:2]
    (IMAGES / "hack.svg").write_text(
        svg(play(program, hack, [first, "Enter", second, "Enter", "Tab"])), "utf-8"
    )


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).resolve()))
