"""Everyday Persian nouns and adjectives, from hazm."""

import re
from collections.abc import Set

from .packages import Files

SIZE = 5000


def everyday_words(hazm: Files, blocked: Set[str]) -> list[str]:
    """Return the list, the most frequent word first."""
    stop = set(hazm["hazm/data/stopwords.dat"].decode().split())
    ranked = []
    for line in hazm["hazm/data/words.dat"].decode().splitlines():
        word, count, tags = line.split("\t")
        if (
            tags.split(",")[0] in ("N", "AJ")
            and re.fullmatch("[آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیئ\u200c]{3,10}", word)
            and word not in stop
            and word not in blocked
        ):
            ranked.append((-int(count), word))
    return list(dict.fromkeys(word for _, word in sorted(ranked)))[:SIZE]
