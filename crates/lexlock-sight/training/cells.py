"""Training examples: patches cut from damaged sheets of random characters."""

import string
from dataclasses import dataclass

import cv2
import numpy as np
from fonts import (
    BLOCK,
    CHARACTERS,
    FIXEDSYS,
    JUNK,
    SHARE_TECH,
    VT323,
    Array,
    Random,
    compose,
    draw_pointer,
    tiles,
)

# These five are repeated in `src/patch.rs`.
PATCH_WIDTH = 20
PATCH_HEIGHT = 22
SAMPLES_ACROSS = 12
SAMPLES_DOWN = 18
FLAT = 3.0

NOT_TEXT = len(CHARACTERS)
# Patches are stored as bytes, in steps of this share of a standard deviation.
STEP = 1 / 28
ROWS = 12
COLUMNS = 26
TILE_WIDTH = 20
TILE_HEIGHT = 34


@dataclass
class Examples:
    """Patches, with the class, offset from the centre and highlight of each."""

    patches: Array
    classes: Array
    offsets: Array
    inverted: Array


def _frequencies() -> Array:
    """Capitals and junk are equally frequent, so their scores compare directly."""
    weights = np.full(len(CHARACTERS), 0.3)
    for group, weight in [
        (string.ascii_uppercase + JUNK + "x", 1.0),
        (string.digits, 0.8),
        (BLOCK, 1.0),
        (" ", 3.0),
    ]:
        weights[[CHARACTERS.index(character) for character in group]] = weight
    shares: Array = weights / weights.sum()
    return shares


def _text(rng: Random) -> tuple[Array, Array]:
    classes = rng.choice(len(CHARACTERS), (ROWS, COLUMNS), p=_frequencies())
    inverted = np.zeros((ROWS, COLUMNS), bool)
    for _ in range(4):
        row, start = rng.integers(ROWS), rng.integers(COLUMNS)
        inverted[row, start : start + rng.integers(1, 9)] = True
    if rng.random() < 0.5:
        row, start = rng.integers(ROWS), rng.integers(COLUMNS)
        classes[row : row + rng.integers(1, 4), start : start + 14] = 0
    if rng.random() < 0.3:
        row, start = rng.integers(ROWS), rng.integers(COLUMNS)
        classes[row, start : start + 8] = 0
        classes[row, start + 1 : start + 8 : 2] = CHARACTERS.index(BLOCK)
    inverted &= (classes != 0) & (classes != CHARACTERS.index(BLOCK))
    return classes, inverted


def _smooth_field(shape: tuple[int, ...], knots: int, rng: Random) -> Array:
    coarse = rng.random((knots, knots), np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def _waves(shape: tuple[int, ...], period: float, angle: float) -> Array:
    down = np.arange(shape[0], dtype=np.float32)[:, None] * float(np.sin(angle))
    across = np.arange(shape[1], dtype=np.float32) * float(np.cos(angle))
    waves: Array = np.sin((down + across) * float(2 * np.pi / period))
    return waves


def _clutter(rng: Random) -> Array:
    """Draw what lies around a screen: edges, textures and stripes."""
    shape = (ROWS * TILE_HEIGHT, COLUMNS * TILE_WIDTH)
    page = _smooth_field(shape, int(rng.integers(4, 90)), rng) * rng.uniform(0, 0.8)
    for _ in range(rng.integers(0, 30)):
        ends = rng.integers(0, shape[1], 4).tolist()
        cv2.line(page, ends[:2], ends[2:], (rng.random(),), int(rng.integers(2, 40)))
    clipped: Array = np.clip(page, 0, 1)
    return clipped


def shake(page: Array, length: float, rng: Random) -> Array:
    """Blur along a line, as a moving camera does."""
    angle = rng.uniform(0, np.pi)
    reach = int(length / 2) + 1
    kernel = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
    for along in np.linspace(-length / 2, length / 2, 24):
        row = round(reach + along * np.sin(angle))
        kernel[row, round(reach + along * np.cos(angle))] += 1 / 24
    return cv2.filter2D(page, -1, kernel)


def _damage(page: Array, harm: float, rng: Random) -> Array:
    """Show a page on a screen and photograph it, in grey levels from 0 to 255."""
    if rng.random() < 0.6:
        lines = _waves(page.shape, rng.uniform(3, 9), np.pi / 2)
        page = page * (1 - rng.uniform(0, 0.22) * (1 + lines))
    page = page + rng.uniform(0, 0.5) * cv2.blur(page, (11, 11))
    page = cv2.GaussianBlur(page, (0, 0), rng.uniform(0.4, 1.3 + 1.2 * harm))
    if rng.random() < harm:
        page = shake(page, rng.uniform(2, 8), rng)
    shrink = rng.uniform(12, 30) / TILE_HEIGHT
    size = (
        round(page.shape[1] * shrink * rng.uniform(0.8, 1.15)),
        round(page.shape[0] * shrink),
    )
    page = cv2.resize(page, size, interpolation=cv2.INTER_AREA)
    page = np.maximum(page, 0) ** rng.uniform(0.75 - 0.35 * harm, 1.4)
    page = page * rng.uniform(0.35, 1.3 + 2 * harm)
    page = page * (0.7 + 0.5 * _smooth_field(page.shape, 4, rng))
    glare = np.maximum(_smooth_field(page.shape, 4, rng), 0) ** 2
    page = page + rng.uniform(0, 0.15) + glare * rng.uniform(0, 0.1 + 0.8 * harm)
    if rng.random() < 0.2 + harm:
        moire = _waves(page.shape, 2 * 9 ** rng.random(), rng.uniform(0, np.pi))
        page = page * (1 + rng.uniform(0, 0.04 + 0.26 * harm) * moire)
    # The phosphor's own channel burns out first, and the others later.
    first = rng.uniform(0.45, 0.9)
    others = np.minimum(page * rng.uniform(0.15, 1), 1)
    page = first * np.minimum(page, 1) + (1 - first) * others
    noise = rng.standard_normal(page.shape, np.float32)
    page = page * rng.uniform(130, 255) + noise * rng.uniform(0, 1.5 + 5 * harm)
    grey: Array = np.clip(page, 0, 255).astype(np.uint8)
    if rng.random() < 0.6:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 96))]
        packed = cv2.imencode(".jpg", grey, quality)[1]
        grey = np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))
    return grey.astype(np.float32)


def _wrong_grids(count: int, rng: Random) -> Array:
    """Return the steps of grids that the search tries in vain: sideways, or too big."""
    sideways = np.array([[0, 1.0], [-1, 0]]) * rng.uniform(0.6, 1.3, (count, 1, 2))
    sideways[:, 0, 1] *= rng.uniform(2, 4, count)
    coarse = np.eye(2) * rng.uniform([1, 1.5], [2.5, 2.5], (count, 1, 2))
    grids = np.where(rng.random((count, 1, 1)) < 0.7, sideways, coarse)
    turned: Array = grids * rng.choice([-1, 1], (count, 1, 1))
    return turned


def _cut(page: Array, centres: Array, is_wrong: Array, rng: Random) -> Array:
    """Cut a normalised patch around each centre, which is given in cells."""
    count = len(centres)
    across = (np.arange(PATCH_WIDTH) - (PATCH_WIDTH - 1) / 2) / SAMPLES_ACROSS
    down = (np.arange(PATCH_HEIGHT) - (PATCH_HEIGHT - 1) / 2) / SAMPLES_DOWN
    mesh = np.stack([axis.ravel() for axis in np.meshgrid(across, down)])
    skew = np.eye(2) + rng.normal(0, 1, (count, 2, 2)) * [[0.04, 0.07], [0.025, 0.04]]
    skew[is_wrong] = _wrong_grids(is_wrong.sum(), rng)
    pitch = np.array([page.shape[1] / COLUMNS, page.shape[0] / ROWS])
    steps = (skew * pitch[:, None]).astype(np.float32)
    origins = (centres * pitch - 0.5).astype(np.float32)
    x = steps[:, 0] @ mesh.astype(np.float32) + origins[:, :1]
    y = steps[:, 1] @ mesh.astype(np.float32) + origins[:, 1:]
    patches: Array = cv2.remap(page, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    patches -= patches.mean(axis=1, keepdims=True)
    patches /= (patches.std(axis=1, keepdims=True) + FLAT) * STEP
    stored: Array = np.clip(np.rint(patches), -127, 127).astype(np.int8)
    return stored


def _sheet(drawn: Array, rng: Random) -> Examples:
    classes, inverted = _text(rng)
    if rng.random() < 0.025:
        page = _clutter(rng)
        classes[:] = NOT_TEXT
        inverted[:] = False
    else:
        page = compose(drawn, classes, inverted)
        for row, column in rng.permutation(np.argwhere(inverted))[:2]:
            x = (column + rng.random()) * TILE_WIDTH
            y = (row + rng.random()) * TILE_HEIGHT
            draw_pointer(page, x, y, TILE_HEIGHT * rng.uniform(0.7, 1.3), rng)
    page = _damage(page, rng.random(), rng)
    rows, columns = np.tile(np.indices((ROWS, COLUMNS)).reshape(2, -1), 2)
    near = rng.normal(0, 1, (len(rows), 2)) * [0.08, 0.055]
    far = rng.uniform(-1, 1, (len(rows), 2)) * [0.46, 0.42]
    offsets = np.where(rng.random((len(rows), 1)) < 0.74, near, far)
    centres = np.stack([columns, rows], axis=1) + 0.5 - offsets
    is_wrong = (rng.random(len(rows)) < 0.025) & (classes[rows, columns] != 0)
    return Examples(
        _cut(page, centres, is_wrong, rng),
        np.where(is_wrong, NOT_TEXT, classes[rows, columns]),
        offsets.astype(np.float32),
        inverted[rows, columns] & ~is_wrong,
    )


def font_cuts(rng: Random) -> list[Array]:
    """Draw the cuts of the fonts that the sheets are set in."""
    fonts = [FIXEDSYS] * 150 + [SHARE_TECH] * 140 + [VT323] * 12
    return [tiles(font, TILE_WIDTH, TILE_HEIGHT, rng, 0.02) for font in fonts]


def examples(cuts: list[Array], sheets: int, rng: Random) -> Examples:
    """Make the examples of so many new sheets."""
    made = [_sheet(cuts[rng.integers(len(cuts))], rng) for _ in range(sheets)]
    return Examples(
        np.concatenate([sheet.patches for sheet in made]),
        np.concatenate([sheet.classes for sheet in made]),
        np.concatenate([sheet.offsets for sheet in made]),
        np.concatenate([sheet.inverted for sheet in made]),
    )
