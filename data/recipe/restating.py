"""Spotting a definition that says nothing once the word's stem is masked."""

import re
from os.path import commonprefix

WORD = re.compile("[a-z]+")
ENDING = re.compile("(?<=...)(ing|ied|ies|ily|est|ed|er|es|ly|s|e|y)$")
PREFIX = re.compile("^(un|in|im|ir|il|non|dis|mis|re)(?=....)")
# The words that frame a restatement: "the quality of being", "of or relating to".
FRAME = re.compile(
    "a|an|the|or|and|of|in|on|to|for|from|by|at|as|with|without|into|not|no|is|are|be"
    "|being|been|that|which|who|can|cannot|it|its|you|one|s|some(one|body|thing)"
    "|person|manner|way|fashion|degree|extent|respect|regard|means|quality|state"
    "|property|condition|trait|act|action|activity|process|instance|result|feeling"
    "|relat(ing|ed)|pertaining|involving|concern(ing|ed)|characteri(stic|zed)|marked"
    "|(in)?capable|able|ha(ve|ving|s)|make|made|become|caus(e|ing)|showing|lacking"
    "|full|like|resembling|using|used|very|more|anew|again|occurring|connected"
    "|associated|displaying|exhibiting|expressing|esp(ecially)?"
)


def restated(word: str, text: str) -> list[str]:
    """Return the relatives of `word` in `text`, if it says little besides."""
    if says_more(word, text):
        return []
    # The comparative in "make sharp or sharper" would be taken for a noun.
    plain = re.sub(r"\b(\w+?)e? or \1\w?er\b", lambda m: m[0].split()[0], text)
    return [p for p in _content(plain) if p != word and _is_related(p, word)]


def says_more(word: str, text: str) -> bool:
    """Say whether enough is left of `text` once the relatives of `word` are masked."""
    content = set(_content(text))
    telling = {part for part in content if not _is_related(part, word)}
    return len(telling) >= (1 if telling == content else 2)


def _content(text: str) -> list[str]:
    return [part for part in WORD.findall(text.lower()) if not FRAME.fullmatch(part)]


def _is_related(part: str, word: str) -> bool:
    stem = ENDING.sub("", part)
    shared = max(len(commonprefix([part, w])) for w in (word, PREFIX.sub("", word)))
    return (
        shared >= max(3, min(5, len(stem), len(word) - 2))
        or (len(stem) >= 4 and stem in word)
        or (len(word) >= 4 and word in part)
    )
