"""What the games' dialects share of English: sentences, hedges and headings."""

import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from rostra.engine.text import _
from rostra.forum.posts.dialect import Problem

_BULLET: Final = re.compile(r"(?:(?:[-*+•·–]|\(?\d{1,2}[.)]|[a-h]\)) ++|\d{1,2}\)(?=\w)){1,3}")
_SENTENCE: Final = re.compile(r"[^.!?;]++(?:[.!?;]++(?=[^\s.!?;])(?<!;)[^.!?;]++)*+[.!?;]*+")
_INLINE_NUMBER: Final = re.compile(r"(?<=\w),? (?=\(?\d\) )")

OUT_OF_CHARACTER: Final = re.compile(r"\(*ooc\b|\(\(|//", re.IGNORECASE)
EDIT_MARK: Final = re.compile(r"\(?\b(?:edit(?:ed)?|eta|update)(?: ?\d)? ?[:-] ?", re.IGNORECASE)
NEGATION: Final = re.compile(r"\b(?:not|never|no longer|cannot|wont|dont|cant)\b|n't\b")
CONDITION: Final = re.compile(
    r"\b(?:if|unless|in case|provided|depending|as long as|otherwise|else|should (?:they|he|she))\b"
)
DOUBT: Final = re.compile(r"\b(?:maybe|perhaps|might|probably|possibly)\b")
OTHER_TIME: Final = re.compile(
    r"\b(?:next|last) (?:turn|year|week|round|time|month)\b"
    r"|\b(?:tomorrow|yesterday|someday|one day|later|soon|eventually)\b"
)
JEST: Final = re.compile(r"\b(?:kidding|joking|jk|your peril|you dare|(?:and|or) (?:you|die))\b")
DIRECTION: Final = re.compile(
    r"(?:the |to the |to )?(?:(?:north|south|east|west)[ -]?){1,2}(?:wards?|ern \w+)?"
    r"|(?:the |to )?(?:here|there|it|home|this(?: one| \w+)?|that(?: one| \w+)?|anywhere|somewhere"
    r"|inland|onwards?|forwards?|back|(?:\w+ )?(?:marked|circled|shown).*|as (?:marked|shown).*)"
)
_TALK: Final = re.compile(
    r"(?:i|we|you|he|she|it|they|the|a|an|our|my|your|his|her|their|this|that|these|those|there"
    r"|what|who|why|how|when|where|did|do|does|is|are|can|oh|ok|okay|yes|no|hi|hello|thanks|thank"
    r"|sorry|good|nice|well|lol|haha|gg|hail|ave|long|eu|nos|o|os|as|que|nao|sim|obrigad[oa])\b"
)


class Sentence(NamedTuple):
    text: str
    end: str
    """Its closing marks."""


def unlisted(line: str) -> str:
    """Without a bullet or a number in front."""
    found = _BULLET.match(line)
    return line[found.end() :] if found else line


def sentences(line: str) -> Iterator[Sentence]:
    for found in _SENTENCE.finditer(_INLINE_NUMBER.sub("; ", line)):
        whole = unlisted(found[0].strip())
        if text := whole.rstrip(".!?;").strip():
            yield Sentence(text, whole[len(whole.rstrip(".!?;")) :])


def listed_part(
    lines: Sequence[str], headings: Sequence[str] = ("orders:",), ends: Sequence[str] = ("end",)
) -> range | None:
    """The places of the lines between a line `orders:` and a line `end`, if there is the first."""
    words = [line.lstrip("#").lower().replace(" ", "").removesuffix(".") for line in lines]
    start = next((n for n, word in enumerate(words, 1) if word in headings), None)
    if start is None:
        return None
    return range(start, next((n for n in range(start, len(words)) if words[n] in ends), len(words)))


def sounds_like_talk(folded: str) -> bool:
    """Where only orders are expected, anything else gets a message."""
    return (
        not any(map(str.isalpha, folded))
        or bool(_TALK.match(folded))
        or folded.endswith(("!", "?", '"'))
        or (folded.endswith(".") and folded.count(" ") > 3)
    )


def conditional() -> Problem:
    return Problem("conditional", _("An order cannot have a condition. Ask which is meant."))


def vague() -> Problem:
    return Problem("vague", _("The line names no place. Ask for its name."))


def ambiguous(typed: str, candidates: tuple[str, ...]) -> Problem:
    reason = _("“%(name)s” could mean more than one thing.", name=typed[:40])
    return Problem("ambiguous", reason, candidates=candidates)


def not_understood() -> Problem:
    return Problem("not-understood", _("The line was not understood as an order."))
