"""Run Tesseract and then the `measure` example on one folder of pictures.

Tesseract is marked kindly. Its lines are split at the addresses and joined into
columns, and a word counts if it is anywhere in them. Clues are not asked of it.
"""

import argparse
import json
import os
import re
import resource
import statistics
import subprocess
from collections import defaultdict
from pathlib import Path

ADDRESS = re.compile(r"\S?[xX][0-9A-Za-z@]{4}")
MEASURE = "cargo run -q --release -p lexlock-sight --example measure --"


def _tesseract(picture: Path) -> tuple[str, float]:
    """Return a picture's text, and the processor's seconds that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(
        ["tesseract", str(picture), "-", "--psm", "6"],
        capture_output=True,
        check=True,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        text=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return result.stdout, seconds


def _count_found(text: str, words: list[str]) -> int:
    rows = [ADDRESS.split(line) for line in text.splitlines()]
    columns = [row[side] for side in (1, 2) for row in rows if len(row) > side]
    joined = re.sub(r"\s", "", "".join(columns) + text).upper()
    return sum(word in joined for word in words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("lists", nargs="*", help="word lists for our reader")
    arguments = parser.parse_args()

    groups = defaultdict(list)
    expected = json.loads((arguments.folder / "expected.json").read_text())
    for name, right in expected.items():
        text, seconds = _tesseract(arguments.folder / name)
        share = _count_found(text, right["words"]) / len(right["words"])
        groups[name.split("/")[0]].append((share, seconds))
    for group, results in groups.items():
        shares, times = zip(*results, strict=True)
        print(
            f"Tesseract, {group}: {shares.count(1)} of {len(shares)} right; "
            f"{statistics.mean(shares):.0%} of words; "
            f"median {statistics.median(times) * 1000:.0f} ms",
            flush=True,
        )
    subprocess.run([*MEASURE.split(), arguments.folder, *arguments.lists], check=True)


if __name__ == "__main__":
    main()
