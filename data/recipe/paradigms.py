"""The notation in which `curation/LANG-blocked.txt` spells out inflected forms.

`{a,b}` stands for either text, as in a shell. A line
`$NAME = text` names a text, and later lines use it as `$NAME`.
"""

import re

from . import curation

INNERMOST_BRACES = re.compile(r"\{([^{}]*)\}")


def read(language: str) -> set[str]:
    """Return every word that a language's file stands for."""
    names: dict[str, str] = {}
    words: set[str] = set()
    for line in curation.lines(f"{language}-blocked"):
        name, _, text = line.rpartition(" = ")
        text = re.sub(r"\$[A-Z]+", lambda match: names[match[0]], text)
        if name:
            names[name] = text
        else:
            words.update(*map(_expand, text.split()))
    return words


def _expand(pattern: str) -> set[str]:
    braces = INNERMOST_BRACES.search(pattern)
    if not braces:
        return {pattern}
    before, after = pattern[: braces.start()], pattern[braces.end() :]
    return {
        word for part in braces[1].split(",") for word in _expand(before + part + after)
    }
