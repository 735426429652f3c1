"""Everyday Persian nouns and adjectives, from hazm."""

import re

from . import curation
from .packages import Files

# The curation covers this many of the most frequent words; rarer ones are unread.
CANDIDATES = 7200
ZWNJ = "\u200c"
SPELLING = re.compile(f"[آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیئ{ZWNJ}]{{3,10}}")
# Plurals in -āt and -egān, passives in -shode, and names in -allāh, -ābād and -māh.
UNWANTED_ENDING = re.compile(
    f"(...ات|..گان|شده|الله|.آباد|{ZWNJ}ماه|[^{ZWNJ}]{{3}}ماه)$"
)


def everyday_words(hazm: Files, blocked: set[str]) -> list[str]:
    """Return the list, the most frequent word first."""

    def lines(name: str) -> list[str]:
        return hazm[f"hazm/data/{name}.dat"].decode().splitlines()

    rows = (line.split("\t") for line in lines("words"))
    ranked = sorted((-int(count), word, tags.split(",")) for word, count, tags in rows)
    stop_words = set(lines("stopwords"))
    candidates = [
        word
        for _, word, tags in ranked
        if tags[0] in ("N", "AJ")
        and SPELLING.fullmatch(word)
        and word not in stop_words
    ][:CANDIDATES]

    skipped = curation.words("fa-skipped") | _verb_forms(lines("verbs"))
    skipped |= {word + "ین" for word in candidates if len(word) > 3}
    kept = {
        word
        for word in candidates
        if word not in skipped and not UNWANTED_ENDING.search(word)
    }
    kept = (kept | curation.words("fa-added")) - blocked

    # A word may be listed both with and without ZWNJ, which the games do not see.
    spellings: dict[str, str] = {}
    for _, word, _ in ranked:
        letters = word.replace(ZWNJ, "").replace("آ", "ا")
        if word in kept and (letters not in spellings or ZWNJ in word):
            spellings[letters] = word
    return list(spellings.values())


def _verb_forms(verbs: list[str]) -> set[str]:
    """Return infinitives and past participles, which hazm tags as nouns."""
    past_stems = (verb.partition("#")[0] for verb in verbs)
    return {
        prefix + stem + ending
        for stem in past_stems
        for prefix in ("", "ن", "بر")
        for ending in ("ن", "ه")
    }
