"""Cutting a WordNet gloss down to one line."""

import re

TARGET_LENGTH = 90
# A shorter start of a long gloss ("any of various substances") says too little.
LEAST_LENGTH = 40

ASIDE = re.compile(r" ?\([^()]*\)")
CLAUSE_START = re.compile(
    r"[,:]? (?=(that|which|who|whose|where|when|while|because|but|so that|in which"
    r"|by which|from which|on which|to which|for which|through which|with which"
    r"|having|with|used|especially|esp|usually|typically|often|sometimes|chiefly"
    r"|such as|including|consisting|containing|characterized|marked by|found"
    r"|native to|widely|formerly|resembling|caused by|bearing|grown|cultivated"
    r"|occurring|living|made|showing|causing|producing|e\.g|in order to|(and|or) (is|are|has|have|then))\b)|: | ?-- ?"
)
# A definition that ends in one of these words was cut in the middle of a phrase.
DANGLING = re.compile(
    r"\b(a|an|the|and|or|but|of|in|on|to|for|from|by|at|as|with|into|through|is|are|be"
    r"|been|being|was|were|has|have|that|which|who|so|such|not|most|more|very|now|once"
    r"|often|sometimes|it|they|you|its|their|than|one|those|any|some|can|may|also"
    r"|having|used|made|found|associated|concerned|compared|together|along"
    r"|between|under|over|around|during|upon|about|against|within|without|across"
    r"|above|below|behind|before|after|towards?|onto|among|beyond|beneath|near|like"
    r"|beside|inside|outside|throughout|via|per|until|since|except|both|either|each"
    r"|other|same|only|just|even|well|known|held|worn|taken|given|\w+ly|\w+ed|\w+ing)$"
)
# "A frame" or "the part" means little without the clause that says which one.
BARE_NOUN = re.compile(
    r"(?<!resembling )\b(a|an|the|any|some|those) [\w-]+$|\b(some|any)(thing|one)$"
)
DEFINING = re.compile(
    r" (that|which|who|whose|where|when|\w+ which|having|with|consisting|containing)\b"
)
# A verb's gloss leaves out its object: "gain the good will of".
OPEN_END = re.compile(
    r" (of|to|for|from|with|at|into|onto|upon|against|towards?|among|on|in)$"
)
PARTICLE = re.compile(
    r"\b(go|come|carry|take|give|bring|turn|switch|move|pass|hold|hang|keep|put|let"
    r"|get|set|draw|breathe|fill|cave|close|shut|break|egg|urge|spur|so|and|or)"
    r" (on|in)$|\bcome to$"
)


def with_object(text: str, stand_in: str) -> str:
    """Give an object to a preposition that ends a definition."""
    is_open = OPEN_END.search(text) and not PARTICLE.search(text)
    return f"{text} {stand_in}" if is_open else text


def shorten(gloss: str) -> str:
    """Keep whole clauses from the start of a gloss, within the target if possible."""
    gloss = re.sub(r"[;,:]? \(?(as in|such as|for example|e\.g\.),?$", "", gloss)
    clauses = [part.strip(" ,:") for part in re.split(r";(?![^(]*\))", gloss)]
    text, *rest = [clause for clause in clauses if clause] or [""]
    for clause in rest:
        is_enough = len(ASIDE.sub("", text)) >= LEAST_LENGTH
        if is_enough or len(text) + len(clause) + 2 > TARGET_LENGTH:
            break
        text += f"; {clause}"
    if len(text) > TARGET_LENGTH:
        text = ASIDE.sub("", text).strip()
    if len(text) > TARGET_LENGTH:
        text = _cut(text)
    return _tidy(text)


def _cut(text: str) -> str:
    starts = [text[: match.start()] for match in CLAUSE_START.finditer(text)]
    whole = [
        start
        for start in starts
        if len(start) >= LEAST_LENGTH
        and _stands_whole(start)
        and not (BARE_NOUN.search(start) and DEFINING.match(text, len(start)))
    ]
    fitting = [start for start in whole if len(start) <= TARGET_LENGTH]
    return fitting[-1] if fitting else [*whole, text][0]


def _stands_whole(start: str) -> bool:
    # A relative clause that has begun may not have reached its verb.
    return not DANGLING.search(start) and not re.search(
        r"\b((in|by|from|on|to|for|at|against|through|with) which|where|when|if|whereby)\b",
        start,
    )


def _tidy(text: str) -> str:
    text = " ".join(text.replace("`", "'").split())
    # Some glosses lose a bracket along with their examples.
    if text.count("(") > text.count(")"):
        text = text.rpartition("(")[0] or text[1:]
    elif text.count(")") > text.count("("):
        text = "".join(text.rsplit(")", 1))
    return text.strip(" ,;:")
