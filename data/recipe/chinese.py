"""Common four-character idioms from jieba, with readings from pypinyin."""

import json

from . import curation
from .packages import Files

# The curation covers this many of the most frequent idioms; rarer ones are unread.
CANDIDATES = 3200


def idioms(jieba: Files, pypinyin: Files, blocked: set[str]) -> list[str]:
    """Return `idiom<TAB>pinyin` lines, the most frequent idiom first."""
    phrases = json.loads(pypinyin["pypinyin/phrases_dict.json"])
    characters = json.loads(pypinyin["pypinyin/pinyin_dict.json"])
    corrected = curation.table("zh-readings")
    skipped = curation.words("zh-skipped") | blocked

    def reading(idiom: str) -> str:
        if idiom in corrected:
            return corrected[idiom]
        if idiom in phrases:
            syllables = [choices[0] for choices in phrases[idiom]]
        else:
            syllables = [characters[str(ord(c))].split(",")[0] for c in idiom]
        return " ".join(map(corrected.get, idiom, syllables))

    ranked = set()
    for line in jieba["jieba-0.42.1/jieba/dict.txt"].decode().splitlines():
        word, count, tag = line.split()
        if tag == "i" and len(word) == 4:
            ranked.add((-int(count), word))
    return [
        f"{idiom}\t{reading(idiom)}"
        for _, idiom in sorted(ranked)[:CANDIDATES]
        if idiom not in skipped
    ]
