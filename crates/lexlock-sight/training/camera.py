"""A simulated photo of a television.

It shares only the shake with the damage that the network is trained on, so that
it tests more than the network's memory.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from cells import shake
from fonts import Array, Random

WIDTH = 2000
HEIGHT = 1500


@dataclass(frozen=True)
class Conditions:
    """The worst of each fault. A photo has from half of it to all of it."""

    degrees: float
    keystone: float
    blur: float
    shake: float
    overexposure: float
    glare: float
    moire: float
    noise: float
    quality: int


MILD = Conditions(5, 0.05, 1.6, 2.5, 0.3, 0.2, 0.06, 0.015, 85)
HARSH = Conditions(14, 0.13, 2.4, 6, 1.3, 0.55, 0.2, 0.035, 65)


def _place(screen: Array, worst: Conditions, rng: Random) -> Array:
    height, width = screen.shape[:2]
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    scale = rng.uniform(0.55, 0.8) * min(WIDTH / width, HEIGHT / height)
    angle = np.radians(rng.uniform(-worst.degrees, worst.degrees))
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    moved = (corners - corners.mean(axis=0)) * scale
    moved = (moved * (1 + rng.uniform(-1.5, 1.5, (4, 2)) * worst.keystone)) @ turn
    moved += rng.uniform(0.46, 0.54, 2) * (WIDTH, HEIGHT)
    warp = cv2.getPerspectiveTransform(corners, moved.astype(np.float32))
    wall = rng.uniform(0.1, 0.6, 3).tolist()
    return cv2.warpPerspective(screen, warp, (WIDTH, HEIGHT), borderValue=wall)


def photograph(screen: Array, worst: Conditions, rng: Random) -> Array:
    """Photograph a screen from a random place. Values run from 0 to 1."""

    def some(fault: float) -> float:
        return fault * rng.uniform(0.5, 1)

    photo = _place(screen, worst, rng)
    photo = cv2.GaussianBlur(photo, (0, 0), some(worst.blur))
    photo = shake(photo, some(worst.shake), rng)

    y = np.arange(HEIGHT, dtype=np.float32)[:, None]
    x = np.arange(WIDTH, dtype=np.float32)[None, :]
    # Moiré runs in arcs, around some point outside the picture.
    distance = np.hypot(x - rng.uniform(-2000, 4000), y + rng.uniform(300, 2000))
    waves = np.sin(distance * (2 * np.pi / rng.uniform(4, 30)))
    gain = (1 + some(worst.overexposure)) * (1 + some(worst.moire) * waves)
    lamp = np.hypot(x - rng.uniform(400, 1600), y - rng.uniform(300, 1200))
    glare = some(worst.glare) * np.exp(
        -(np.minimum(lamp / rng.uniform(150, 400), 6) ** 2)
    )
    # A sensor's colours leak into each other, so bright text turns white.
    photo = 0.8 * photo + 0.2 * photo.mean(axis=2, keepdims=True)
    photo = photo * gain[..., None] + glare[..., None] + 0.05
    photo *= rng.uniform(0.85, 1.15, 3).astype(np.float32)
    photo += rng.standard_normal((HEIGHT, WIDTH, 1), np.float32) * some(worst.noise)
    clipped: Array = np.clip(photo, 0, 1)
    return clipped
