"""Remake `docs/images/camera.png`: the page on a phone, with a simulated photo.

It needs a build of the site.
"""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from camera import MILD, photograph
from PIL import Image, ImageDraw
from terminal import GREEN, deal, draw

ROOT = Path(__file__).resolve().parents[3]
WORDS = "BUNKER HUNTER WINTER BURNED WANDER RADIOS SENTRY RUSTED WASTED SILVER RAIDER"
BEZEL = 20
CLEAR = 255


def _photo() -> Image.Image:
    rng = np.random.default_rng(4)
    game = deal(16, WORDS.split(), 0, rng)
    pixels = photograph(draw(game, 36, GREEN, rng), MILD, rng)
    return Image.fromarray((pixels[..., ::-1] * 255).astype(np.uint8))


def _page(photo: Image.Image) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        given, shown = Path(folder, "photo.jpg"), Path(folder, "page.png")
        photo.save(given, quality=90)
        command = ["node", "scripts/photograph-solver.js", str(given), str(shown)]
        subprocess.run(command, cwd=ROOT / "web", check=True)
        return Image.open(shown).convert("RGB")


def _in_a_phone(page: Image.Image) -> Image.Image:
    width, height = page.width + 2 * BEZEL, page.height + 2 * BEZEL
    phone = Image.new("RGBA", (width, height))
    body = (0, 0, width - 1, height - 1)
    ImageDraw.Draw(phone).rounded_rectangle(body, 3 * BEZEL, "#222", "#777", 3)
    glass = Image.new("L", page.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *page.size), 2 * BEZEL, 255)
    phone.paste(page, (BEZEL, BEZEL), glass)
    return phone


def main() -> None:
    phone = _in_a_phone(_page(_photo()))
    phone = phone.resize((phone.width * 2 // 3, phone.height * 2 // 3))
    # This method keeps the glow smooth, but transparency has to be added after it.
    few = phone.convert("RGB").quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=200)
    few.putpalette([*(few.getpalette() or [])[: 3 * CLEAR], 0, 0, 0])
    few.paste(
        CLEAR, mask=phone.getchannel("A").point(lambda alpha: 255 * (alpha < 128))
    )
    path = ROOT / "docs" / "images" / "camera.png"
    few.save(path, optimize=True, transparency=CLEAR)


if __name__ == "__main__":
    main()
