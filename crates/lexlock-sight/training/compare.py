"""Run the program and Tesseract by turns on a folder that has an `expected.json`.

Times are the processor's, for the whole process. Tesseract is marked kindly. Its
lines are split at the addresses and joined into columns, and a word counts if it
is anywhere in them. Clues are not asked of it.
"""

import argparse
import json
import os
import re
import resource
import statistics
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

ADDRESS = re.compile(r"\S?[xX][0-9A-Za-z@]{4}")
PROGRAM = Path(__file__).resolve().parents[3] / "target" / "release" / "lexlock"
NO_ANSWER = 1

# What came of a picture, and the milliseconds that it took.
Outcome = tuple[str, float]


def _run(*command: str | Path) -> tuple[str, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(
        command,
        capture_output=True,
        check=False,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        text=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if result.returncode not in (0, NO_ANSWER):
        raise SystemExit(f"{command}: {result.stderr}")
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return result.stdout, seconds * 1000


def _lexlock(picture: Path, right: dict[str, Any]) -> Outcome:
    text, time = _run(PROGRAM, "solve", "hack", "--json", "--image", picture)
    if not text:
        return "no answer", time
    read = json.loads(text)
    is_right = all(read[part] == right[part] for part in ("words", "clues", "tries"))
    verdict = "right" if is_right else "wrong"
    return f"{verdict}, {'doubted' if read['doubts'] else 'no doubt'}", time


def _tesseract(picture: Path, right: dict[str, Any]) -> Outcome:
    text, time = _run("tesseract", picture, "-", "--psm", "6")
    rows = [ADDRESS.split(line) for line in text.splitlines()]
    columns = [row[side] for side in (1, 2) for row in rows if len(row) > side]
    joined = re.sub(r"\s", "", "".join(columns) + text).upper()
    is_right = all(word in joined for word in right["words"])
    return "right" if is_right else "wrong", time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--alone", action="store_true", help="leave Tesseract out")
    arguments = parser.parse_args()

    readers = {"lexlock": _lexlock}
    if not arguments.alone:
        readers["Tesseract"] = _tesseract
    groups = defaultdict(list)
    expected = json.loads((arguments.folder / "expected.json").read_text())
    for name, right in expected.items():
        for reader, read in readers.items():
            outcome = read(arguments.folder / name, right)
            groups[name.split("/")[0], reader].append(outcome)
            if reader == "lexlock" and outcome[0] != "right, no doubt":
                print(f"{name}: {outcome[0]}", flush=True)
    for (group, reader), outcomes in sorted(groups.items()):
        verdicts, times = zip(*outcomes, strict=True)
        counts = sorted(Counter(verdicts).items())
        print(
            f"{group}, {reader}:",
            *(f"{count} {verdict};" for verdict, count in counts),
            f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms",
        )


if __name__ == "__main__":
    main()
