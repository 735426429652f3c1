"""The English vocabularies, from SCOWL."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from . import curation
from .packages import Files
from .wordlist import Entry, Role

COMMON_LEVEL = 35
LAST_LEVEL = 80
WEIGHTS = {10: 400, 20: 200, 35: 100, 40: 40, 50: 20, 55: 12, 60: 8, 70: 4, 80: 2}
# The least level of a demoted word, or of a spelling neither shared nor American.
RARE_LEVEL = 50


@dataclass(frozen=True)
class Vocabulary:
    """Every word with its SCOWL level, and the base of each inflected word."""

    levels: Mapping[str, int]
    bases: Mapping[str, str]
    blocked: set[str]

    def is_common(self, word: str) -> bool:
        """Say whether a word belongs in `en-common.txt`."""
        return self.levels[word] <= COMMON_LEVEL and word not in self.blocked

    def entry(self, word: str) -> Entry:
        """Give a word its weight and role."""
        weight = WEIGHTS[self.levels[word]]
        if word in self.blocked:
            return Entry(word, 1, Role.WITHHELD)
        if word in self.bases:
            return Entry(word, max(1, weight // 4), Role.INFLECTED)
        return Entry(word, weight, Role.BASE)


def read_levels(scowl: Files) -> dict[str, int]:
    """Map each plain lower-case word to the first SCOWL level that has it."""
    levels: dict[str, int] = {}
    for path, content in scowl.items():
        name = re.fullmatch(r"usr/share/dict/scowl/(\w+)-words\.(\d+)", path)
        if not name or int(name[2]) > LAST_LEVEL:
            continue
        level = int(name[2])
        if name[1] not in ("english", "american"):
            level = max(level, RARE_LEVEL)
        decomposed = unicodedata.normalize("NFD", content.decode())
        for word in re.sub("[\u0300-\u036f]", "", decomposed).split():
            if re.fullmatch("[a-z]{2,}", word):
                levels[word] = min(level, levels.get(word, level))
    return levels


def demote(levels: Mapping[str, int], bases: Mapping[str, str]) -> dict[str, int]:
    """Move the words of `en-rare.txt` and their inflections out of `common`."""
    rare = curation.words("en-rare")
    return {
        word: max(level, RARE_LEVEL) if rare & {word, bases.get(word)} else level
        for word, level in levels.items()
    }
