"""The format of the files in `lists/`."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple


class Role(Enum):
    """What the games may do with a word."""

    BASE = "base"
    INFLECTED = "inflected"
    WITHHELD = "withheld"


class Entry(NamedTuple):
    """One line of a list, and the section that it belongs to."""

    line: str
    weight: int
    role: Role


def render(entries: Iterable[Entry]) -> str:
    """Write sections by role and then by falling weight."""
    sections: dict[tuple[Role, int], list[str]] = defaultdict(list)
    for entry in entries:
        sections[entry.role, entry.weight].append(entry.line)
    return "".join(
        f"@{weight} {role.value}\n{sorted_lines(sections[role, weight])}"
        for role, weight in sorted(sections, key=lambda key: (key[0].value, -key[1]))
    )


def sorted_lines(lines: Iterable[str]) -> str:
    """Join lines in code point order, which is also their UTF-8 byte order."""
    return "".join(f"{line}\n" for line in sorted(lines))


def by_rank(lines: list[str]) -> list[Entry]:
    """Weigh lines, the most frequent first, by the fifth that they fall in."""
    weights = (400, 280, 200, 140, 100)
    return [
        Entry(line, weights[rank * len(weights) // len(lines)], Role.BASE)
        for rank, line in enumerate(lines)
    ]
