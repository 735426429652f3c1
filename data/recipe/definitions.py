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
BY_PRODUCT = re.compile(
    r"\b(wood|fur|pelt|leather|flesh|bark|tentacles) (of|from|made)\b|\bresembl"
    r"|^(the quantity|as much as)"
)
JARGON = re.compile(r"\(|street names|(informal|slang) terms|euphemis")
ADJECTIVE_ENDING = re.compile("...(ic|al|ble|ous|ful|less|[^e]y)$")
WORD = re.compile("[A-Za-z]+")


def define(vocabulary: Vocabulary, wordnet: WordNet) -> dict[str, str]:
    """Map words to a definition, or to `=base` for an inflection."""
    chosen = curation.table("en-senses")
    written = curation.table("en-definitions")
    rewordings = dict(line.split(" = ") for line in curation.lines("en-rewordings"))
    reworded = re.compile(rf"\b({'|'.join(rewordings)})\b")

    def texts(word: str) -> Iterator[str]:
        if word in written:
            yield written[word]
        for sense in _choices(word, chosen, wordnet):
            yield shorten(reworded.sub(lambda m: rewordings[m[0]], sense.gloss))

    def is_clean(text: str) -> bool:
        return bool(text) and vocabulary.blocked.isdisjoint(WORD.findall(text.lower()))

    defined = {}
    for word in vocabulary.levels.keys() - vocabulary.blocked - vocabulary.bases.keys():
        if text := next(filter(is_clean, texts(word)), None):
            defined[word] = text
    if lost := (chosen.keys() | written.keys()) - defined.keys():
        raise RecipeError(f"curated but left undefined: {', '.join(sorted(lost))}")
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
        named = [
            s for s in wordnet.senses(word) if f"{s.pos}{s.number}" == chosen[word]
        ]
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
    first = senses[0]
    if first.pos == "n":
        return use * (4 if first.topic in THINGS and first.is_headword else 2)
    # Many adjectives double as a rare noun (an aquatic, a sulky).
    is_adjective = first.pos == "a" and ADJECTIVE_ENDING.search(first.spelling)
    return use * (6 if is_adjective else 1.5 if first.pos == "a" else 1)


def _rank(senses: list[Sense]) -> list[Sense]:
    """Order the senses of one part of speech.

    Where tags are few, the order of a noun's senses is close to chance, so one that is
    named after the word goes before one that has it as a mere synonym.
    """
    bonus = 1.5 if senses[0].pos == "n" else 0
    ranked = sorted(
        senses, key=lambda s: (_is_derived(s), -s.tags - bonus * s.is_headword)
    )
    first = ranked[0]
    literal = None
    if first.topic == PLANT:
        literal = FOOD  # the fruit before the tree
    elif first.topic == FOOD and re.search(r"\b(flesh|meat|fish)\b", first.gloss):
        literal = ANIMAL
    elif first.topic == PERSON and first.tags < 3:
        literal = None if " who " in first.gloss else ANIMAL  # a tiger, a shark
    return sorted(ranked, key=lambda s: s.topic != literal or not s.is_headword)


def _is_derived(sense: Sense) -> bool:
    """Spot a sense that leans on another (a beaver's fur, a mugful) or is jargon."""
    if sense.pos != "n":
        return False
    if sense.spelling in sense.gloss.lower() and BY_PRODUCT.search(sense.gloss):
        return True
    return sense.tags < 3 and bool(JARGON.match(sense.gloss))
