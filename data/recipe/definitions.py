"""Short definitions of the usual sense of each word, from WordNet."""

import re
from collections.abc import Set

from .english import Vocabulary
from .wordnet import Sense, WordNet

TARGET_LENGTH = 90


def define(vocabulary: Vocabulary, wordnet: WordNet) -> dict[str, str]:
    """Map words to a definition, or to `=base` for an inflection."""
    defined = {}
    for word in vocabulary.levels:
        if word not in vocabulary.blocked and word not in vocabulary.bases:
            senses = [
                sense
                for sense in wordnet.plain_senses(word)
                if not sense.is_offensive and _is_clean(sense.gloss, vocabulary.blocked)
            ]
            if senses:
                defined[word] = shorten(_usual(senses).gloss)
    return defined | {
        form: f"={base}"
        for form, base in vocabulary.bases.items()
        if base in defined
        and form not in vocabulary.blocked
        and (vocabulary.is_common(form) or form in wordnet.irregular)
    }


def _is_clean(gloss: str, blocked: Set[str]) -> bool:
    return not any(word in blocked for word in re.findall("[a-z]+", gloss.lower()))


def _usual(senses: list[Sense]) -> Sense:
    return max(senses, key=lambda sense: sense.tags)


def shorten(gloss: str) -> str:
    """Keep the first clause."""
    return gloss.partition(";")[0].strip()
