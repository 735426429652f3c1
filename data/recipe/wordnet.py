"""A reader for WordNet's database files, as wndb(5WN) describes them."""

import re
from collections import defaultdict
from dataclasses import dataclass

from .packages import Files

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# The digit that stands for each part of speech in a sense key; 5 is a satellite.
KEY_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# Usage domains: disparagement, ethnic slur, obscenity.
OFFENSIVE_DOMAINS = {"06717170", "06718862", "07124340"}
OFFENSIVE_GLOSS = re.compile(
    r"\b(ethnic slur|(offensive|derogatory|disparaging|obscene|vulgar|pejorative"
    r"|insulting|contemptuous) (slang|terms?|names?|words?|reference)"
    r"|(terms?|used) (of|as) (an? )?(disparagement|abuse|insult)"
    r"|(considered|used|often|sometimes|usually) (offensive|derogatory|disparaging"
    r"|pejorative)(ly)?)\b|\((offensive|derogatory|vulgar|pejorative|obscene)"
)


@dataclass(frozen=True)
class Sense:
    """One meaning of one word."""

    pos: str
    number: int
    topic: int  # the lexicographer file, as numbered in lexnames(5WN)
    gloss: str
    tags: int  # how often this sense was tagged in WordNet's sample texts
    spelling: str
    is_headword: bool  # the word is the first name that WordNet gives this meaning
    is_name: bool
    is_offensive: bool
    synset: str  # its part of speech and offset
    sources: tuple[str, ...]  # the synsets of the words that this one is akin to


class WordNet:
    """The senses of single words, and the irregular inflections."""

    def __init__(self, files: Files) -> None:
        def lines(name: str) -> list[str]:
            text = files[f"usr/share/wordnet/{name}"].decode()
            return [line for line in text.splitlines() if not line.startswith(" ")]

        # The sense numbers in cntlist.rev are partly stale. The index has the most
        # used sense first, so a word's counts are handed out from the highest down.
        counts: dict[tuple[str, str], list[int]] = defaultdict(list)
        for line in lines("cntlist.rev"):
            key, _, count = line.split()
            lemma, _, rest = key.partition("%")
            counts[lemma, KEY_TYPES[rest[0]]].append(int(count))

        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self.irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for pos, name in PARTS_OF_SPEECH.items():
            synsets = {line[:8]: line for line in lines(f"data.{name}")}
            for line in lines(f"index.{name}"):
                lemma, _, total, *fields = line.split()
                if lemma.isalpha():
                    tags = iter(sorted(counts[lemma, pos], reverse=True))
                    self._senses[lemma] += (
                        _sense(lemma, pos, n, next(tags, 0), synsets[offset])
                        for n, offset in enumerate(fields[-int(total) :], 1)
                    )
            for line in lines(f"{name}.exc"):
                form, *bases = line.split()
                self.irregular[form] += ((base, pos) for base in bases)

    def senses(self, word: str) -> list[Sense]:
        """Return every sense: nouns first, the most used first within each part."""
        return self._senses.get(word, [])

    def plain_senses(self, word: str, parts: str = "nvar") -> list[Sense]:
        """Return the senses that are written in lower case."""
        return [s for s in self.senses(word) if s.spelling == word and s.pos in parts]

    def tags(self, word: str, parts: str = "nvar") -> int:
        """Count the tagged uses of a word."""
        return sum(sense.tags for sense in self.plain_senses(word, parts))


def _sense(lemma: str, pos: str, number: int, tags: int, synset: str) -> Sense:
    head, _, gloss = synset.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    members = [member.partition("(")[0] for member in fields[4:end:2]]
    spelling = max(member for member in members if member.lower() == lemma)
    place = members.index(spelling) + 1
    pointers = [fields[i : i + 4] for i in range(end + 1, len(fields), 4)]
    pointers = pointers[: int(fields[end])]
    gloss = re.split(r'[;:,]? *(?:e\.g\.,? *)?"', gloss)[0].strip()
    return Sense(
        pos=pos,
        number=number,
        topic=int(fields[1]),
        gloss=gloss,
        tags=tags,
        spelling=spelling,
        is_headword=place == 1,
        synset=pos + fields[0],
        sources=tuple(
            kind.replace("s", "a") + target
            for symbol, target, kind, source in pointers
            if symbol in ("\\", "+", "!") and int(source[:2], 16) in (0, place)
        ),
        is_name=any(symbol == "@i" for symbol, *_ in pointers),
        is_offensive=bool(OFFENSIVE_GLOSS.search(gloss))
        or any(
            symbol == ";u"
            and target in OFFENSIVE_DOMAINS
            and int(source[:2], 16) in (0, place)
            for symbol, target, _, source in pointers
        ),
    )
