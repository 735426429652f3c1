"""Short definitions of the usual sense of each word, from WordNet."""

import re
from collections.abc import Iterator, Mapping

from . import curation
from .english import Vocabulary
from .packages import RecipeError
from .shortening import shorten
from .wordnet import Sense, WordNet

# Lexicographer files, as numbered in lexnames(5WN).
ANIMAL, ARTIFACT, BODY, FOOD, PERSON, PLANT = 5, 6, 8, 13, 18, 20
THINGS = (ANIMAL, ARTIFACT, BODY, FOOD, PLANT)
WORD = re.compile("[A-Za-z]+")


def define(vocabulary: Vocabulary, wordnet: WordNet) -> dict[str, str]:
    """Map words to a definition, or to `=base` for an inflection."""
    chosen = curation.table("en-senses")
    written = curation.table("en-definitions")
    rewordings = curation.table("en-rewordings")

    def texts(word: str) -> Iterator[str]:
        if word in written:
            yield written[word]
        for sense in _choices(word, chosen, wordnet):
            yield shorten(WORD.sub(lambda m: rewordings.get(m[0], m[0]), sense.gloss))

    def is_clean(text: str) -> bool:
        return bool(text) and vocabulary.blocked.isdisjoint(WORD.findall(text.lower()))

    defined = {}
    for word in vocabulary.levels.keys() - vocabulary.blocked - vocabulary.bases.keys():
        if text := next(filter(is_clean, texts(word)), None):
            defined[word] = text
    return defined | {
        form: f"={base}"
        for form, base in vocabulary.bases.items()
        if base in defined
        and form in vocabulary.levels
        and form not in vocabulary.blocked
        and (vocabulary.is_common(form) or form in wordnet.irregular)
    }


def _choices(word: str, chosen: Mapping[str, str], wordnet: WordNet) -> list[Sense]:
    """Return the senses that may be shown, the most usual first."""
    if word in chosen:
        named = [s for s in wordnet.senses(word) if f"{s.pos}{s.number}" == chosen[word]]
        if not named or named[0].is_offensive:
            raise RecipeError(f"en-senses.txt: {word} has no usable {chosen[word]}")
        return named
    # A capital is fine for a kind of thing (Internet), not for a name or a symbol.
    senses = wordnet.plain_senses(word) or [
        sense
        for sense in wordnet.senses(word)
        if sense.spelling.istitle() and len(word) > 3 and not sense.is_name
    ]
    senses = [sense for sense in senses if not sense.is_offensive]
    parts = [[sense for sense in senses if sense.pos == pos] for pos in "navr"]
    ranked = [_rank(part) for part in parts if part]
    return [sense for part in sorted(ranked, key=_use, reverse=True) for sense in part]


def _use(senses: list[Sense]) -> float:
    """Weigh one part of speech. A word met on its own brings its noun to mind."""
    use = sum(sense.tags + (0.6 if sense.is_headword else 0.3) for sense in senses)
    if senses[0].pos == "n":
        return use * (4 if senses[0].topic in THINGS else 2)
    return use * (1.5 if senses[0].pos == "a" else 1)


def _rank(senses: list[Sense]) -> list[Sense]:
    """Order the senses of one part of speech.

    Where tags are few, WordNet's order is close to chance, so a meaning that is
    named after the word goes before one that has it as a mere synonym.
    """
    ranked = sorted(senses, key=lambda s: -s.tags - (1.5 if s.is_headword else 0))
    first = ranked[0]
    # The creature goes before its meat and before people likened to it, and a
    # fruit or vegetable before the plant that bears it.
    literal = {FOOD: ANIMAL, PLANT: FOOD}.get(first.topic)
    if first.topic == PERSON and first.tags < 5 and not re.search("(er|or)$", first.spelling):
        literal = ANIMAL
    if first.topic == FOOD and not re.search(r"\b(flesh|meat|fish)\b", first.gloss):
        literal = None
    return sorted(ranked, key=lambda sense: sense.topic != literal)
