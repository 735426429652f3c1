"""The free fonts that stand in for the games', and tiles of their characters."""

import hashlib
import io
import subprocess
import tarfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Array = NDArray[Any]
Random = np.random.Generator

BLOCK = "\x7f"
# A character's class is its place here. `src/glyph.rs` relies on the order.
CHARACTERS = "".join(map(chr, range(32, 128)))
JUNK = "!\"#$%'()*+,-./:;<=>?@[\\]^_`{|}"
CACHE = Path(__file__).resolve().parents[3] / "target" / "fonts"
MASTER = 128
BASELINE = 88


@dataclass(frozen=True)
class Font:
    """A font in an npm package, and how much of a cell its capitals fill."""

    package: str
    sha256: str
    member: str
    widths: tuple[float, float]
    heights: tuple[float, float]


FIXEDSYS = Font(
    "fixedsys-css@0.0.6",
    "c28c70fd876e6a3c1037770805b874b4aac198a3a34b5c8d9f3a5e25d2cc887f",
    "package/fonts/fsex300-webfont.ttf",
    (0.74, 1.0),
    (0.52, 0.67),
)
SHARE_TECH = Font(
    "@fontsource/share-tech-mono@5.3.0",
    "126fd40c9a7a53bfb224d24b8fd382412d48d9be1daefbe7726af0972a08980a",
    "package/files/share-tech-mono-latin-400-normal.woff",
    (0.9, 1.05),
    (0.56, 0.72),
)
VT323 = Font(
    "@fontsource/vt323@5.3.0",
    "aca9d83456bcebf445920008ac46e275206d48efd8360eb9cc4c6a04d45bcaf0",
    "package/files/vt323-latin-400-normal.woff",
    (0.88, 1.02),
    (0.52, 0.68),
)


def _fetch(font: Font) -> bytes:
    name = font.package.removeprefix("@").replace("/", "-").replace("@", "-")
    path = CACHE / f"{name}.tgz"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", font.package], cwd=CACHE, check=True)
    if hashlib.sha256(path.read_bytes()).hexdigest() != font.sha256:
        raise SystemExit(f"{path} has the wrong SHA-256; delete it to fetch it again")
    with tarfile.open(path) as archive:
        member = archive.extractfile(font.member)
        if member is None:
            raise SystemExit(f"{path} lacks {font.member}")
        return member.read()


@cache
def _masters(font: Font) -> tuple[list[Array], float, float]:
    """Return each character drawn large, the advance and the height of a capital."""
    face = ImageFont.truetype(io.BytesIO(_fetch(font)), 80)
    advance = face.getlength("H")
    height = -face.getbbox("H", anchor="ls")[1]
    masters = []
    for character in CHARACTERS.removesuffix(BLOCK):
        image = Image.new("L", (MASTER, MASTER))
        origin = ((MASTER - advance) / 2, BASELINE)
        ImageDraw.Draw(image).text(origin, character, 255, face, anchor="ls")
        masters.append(np.asarray(image, np.float32) / 255)
    return masters, advance, height


def tiles(font: Font, width: int, height: int, rng: Random, wobble: float) -> Array:
    """Draw every character in a cell, in a random cut of the font.

    `wobble` moves and stretches each character apart, since the games' own
    characters are near these and not the same.
    """
    masters, advance, capital = _masters(font)
    across = rng.uniform(*font.widths) * width * 2 / advance
    down = rng.uniform(*font.heights) * height * 2 / capital
    weight = rng.uniform(0.36, 0.62)
    sharpness = 1 / min(weight, 1 - weight) * rng.uniform(0.5, 2)
    drawn = np.zeros((len(CHARACTERS), height, width), np.float32)
    for index, master in enumerate(masters):
        is_junk = CHARACTERS[index] in JUNK
        noise = rng.normal(0, wobble * (1.5 if is_junk else 1), 4)
        scale_x = across * (1 + noise[0])
        scale_y = down * (1 + noise[1])
        left = width * (1 + 1.5 * noise[2]) - scale_x * MASTER / 2
        top = height * (0.92 + noise[3]) - scale_y * (BASELINE - capital / 2)
        if CHARACTERS[index] == "*":
            # Cuts of one font differ most in how high the asterisk stands.
            top -= height * rng.uniform(0, 0.3)
        placing = np.array([[scale_x, 0, left], [0, scale_y, top]])
        soft = cv2.GaussianBlur(master, (0, 0), 1.8)
        large = cv2.warpAffine(soft, placing, (width * 2, height * 2))
        inked = np.clip((large - weight) * sharpness + 0.5, 0, 1)
        drawn[index] = cv2.resize(inked, (width, height), interpolation=cv2.INTER_AREA)
    side = round(width * rng.uniform(0, 0.12))
    top = round(height * rng.uniform(0.12, 0.22))
    bottom = round(height * rng.uniform(0.72, 0.82))
    drawn[-1, top:bottom, side : width - side] = 1
    return drawn


def compose(drawn: Array, classes: Array, inverted: Array) -> Array:
    """Lay tiles out in rows and columns, dark on bright where `inverted` is set."""
    cells = drawn[classes]
    cells[inverted] = 1 - cells[inverted]
    rows, columns, height, width = cells.shape
    page: Array = cells.transpose(0, 2, 1, 3).reshape(rows * height, columns * width)
    return page


def draw_pointer(page: Array, x: float, y: float, size: float, rng: Random) -> None:
    """Draw an arrowhead with its tip at (x, y), filled or hollow as the games do."""
    shape = np.array([[0, 0], [0.85, 0.45], [0.5, 0.55], [0.35, 0.95]])
    shape = shape + rng.normal(0, 0.06, shape.shape)
    corners = [(shape * size + (x, y)).astype(np.int32)]
    is_filled = rng.random() < 0.6
    inside = rng.uniform(0.7, 1) if is_filled else rng.uniform(0, 0.4)
    edge = 0 if is_filled else rng.uniform(0.4, 1)
    cv2.fillPoly(page, corners, (inside,))
    cv2.polylines(page, corners, True, (edge,), max(1, round(size / 14)))
