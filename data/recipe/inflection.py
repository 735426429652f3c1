"""English inflection: making the forms of a word, and finding a form's base."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from . import curation
from .wordnet import WordNet


def plurals(word: str) -> set[str]:
    """Return the regular -s forms that a word may have."""
    if re.search(r"[^aeiou]y$", word):
        return {word[:-1] + "ies"}
    if re.search(r"(s|x|z|sh)$", word):
        return {word + "es"}
    if re.search(r"(o|ch)$", word):
        return {word + "s", word + "es"}
    if word.endswith("man"):
        return {word + "s", word[:-3] + "men"}
    return {word + "s"}


def suffixed(word: str, suffix: str) -> set[str]:
    """Return the ways to spell a word with -ed, -ing, -er or -est."""
    if word.endswith("e"):
        if suffix != "ing":
            return {word[:-1] + suffix}
        if word.endswith("ie"):
            return {word[:-2] + "ying", word + "ing"}
        return {word[:-1] + "ing", word + "ing"}
    if re.search(r"[^aeiou]y$", word) and suffix != "ing":
        return {word[:-1] + "i" + suffix}
    doubled = word + word[-1] + suffix
    if re.fullmatch(r"(s?qu|[^aeiouy]*)[aeiou][^aeiouwxy]", word):
        return {doubled}
    if re.search(r"(qu|[^aeiou])[aeiou][^aeiouwxy]$", word):
        return {doubled, word + suffix}
    return {word + suffix}


def regular_forms(word: str) -> Iterator[tuple[str, str]]:
    """Yield each form that a word may have, with the parts of speech it needs."""
    for form in plurals(word):
        yield form, "nv"
    for suffix, parts in (("ed", "v"), ("ing", "v"), ("er", "a"), ("est", "a")):
        for form in suffixed(word, suffix):
            yield form, parts


def find_bases(levels: Mapping[str, int], wordnet: WordNet) -> dict[str, str]:
    """Map each word that is mainly an inflection to its base."""
    candidates: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for word in levels:
        for form, parts in regular_forms(word):
            if form in levels and _may_inflect(word, form, parts, levels, wordnet):
                candidates[form].append((word, parts))
        for base, pos in wordnet.irregular.get(word, []):
            if base != word and base in levels:
                candidates[word].append((base, pos))

    bases = {}
    for form, options in candidates.items():
        base, parts = min(
            options,
            key=lambda option: (
                not wordnet.plain_senses(*option),
                -wordnet.tags(*option),
                levels[option[0]],
                -len(option[0]),
                option,
            ),
        )
        if not _stands_alone(form, base, parts, levels, wordnet):
            bases[form] = base
    for word in curation.words("en-base"):
        bases.pop(word, None)
    bases |= curation.table("en-inflected")
    # The plural of an inflection (winnings) leads on to that inflection's base.
    return {form: bases.get(base, base) for form, base in bases.items()}


def _may_inflect(
    word: str, form: str, parts: str, levels: Mapping[str, int], wordnet: WordNet
) -> bool:
    if (form, parts[0]) in wordnet.irregular.get(form, []):
        return False  # WordNet lists a look-alike as its own base
    if wordnet.plain_senses(word, parts):
        return True
    # Where WordNet is silent about both words, spelling is the only evidence.
    if len(word) < 3 or wordnet.plain_senses(form) or levels[word] > levels[form] + 20:
        return False
    return parts != "a" or any(most in levels for most in suffixed(word, "est"))


def _stands_alone(
    form: str, base: str, parts: str, levels: Mapping[str, int], wordnet: WordNet
) -> bool:
    """Tell a word in its own right (building, news) from a mere form (walking)."""
    if not wordnet.plain_senses(form):
        return False
    if levels[form] + 15 < levels[base]:
        return True
    has_plural = any(
        levels.get(plural, 100) <= max(35, levels[form]) for plural in plurals(form)
    )
    if has_plural and wordnet.plain_senses(form, "n"):
        return True
    own, other = wordnet.tags(form), wordnet.tags(base, parts)
    if parts == "a":
        return form.endswith("er") and bool(wordnet.plain_senses(form, "nv"))
    if form.endswith("ing") and wordnet.tags(form, "n") * 3 > other:
        return True
    return own > other and (own > 2 or levels[form] < levels[base])
