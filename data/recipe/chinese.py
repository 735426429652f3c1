"""Common four-character idioms from jieba, with readings from pypinyin."""

import json
from collections.abc import Set

from .packages import Files

SIZE = 3000


def idioms(jieba: Files, pypinyin: Files, blocked: Set[str]) -> list[str]:
    """Return `idiom<TAB>pinyin` lines, the most frequent idiom first."""
    phrases = json.loads(pypinyin["pypinyin/phrases_dict.json"])
    ranked = set()
    for line in jieba["jieba-0.42.1/jieba/dict.txt"].decode().splitlines():
        word, count, tag = line.split()
        if tag == "i" and len(word) == 4 and word in phrases and word not in blocked:
            ranked.add((-int(count), word))
    return [
        f"{word}\t{' '.join(choices[0] for choices in phrases[word])}"
        for _, word in sorted(ranked)[:SIZE]
    ]
