"""How players say their claims. Orders are final, so a name is never corrected (E14.3)."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct

from rostra.engine.reading import LONGEST_LINE, BadLine
from rostra.engine.text import _
from rostra.forum.posts import prose
from rostra.forum.posts.dialect import League, Problem
from rostra.games.emperor.board import folded
from rostra.games.emperor.language import MOST_FALLBACKS, territory_named
from rostra.games.emperor.state import Kind, Order, Position, Wish
from rostra.games.emperor.tables import ARMIES

_ARMY: Final = r"(legion|phalan[xg]|nomad|barbarian)(?:e?s)?"
_OPENERS: Final = re.compile(
    r"(?:(?:and|then|now|so|also|next|please|pls|ok|okay|actually|just|oh|well|hi|hello|hmm|fine"
    r"|today|let us|let's|let me|we|i|we'll|i'll|ill|we're|i'm|im|am|are|will|shall|hereby|gonna"
    r"|going to|want to|would like to|i'd like to|try to|guess|think|in that case"
    r"|(?:(?:it's|it is|\d{1,3} is|\d{1,3} was|already) )?(?:taken|gone|refused)"
    rf"|(?:my|our)(?: [a-z]+)?? (?:{_ARMY}|army|armies|men|troops|hordes?|fleet|ships))"
    r"(?:[,:]? |$))*+"
)
_CLOSERS: Final = re.compile(
    r"(?:,? (?:instead of .{1,40}|now|instead|then|again|too|also|as well"
    r"|please|pls|plz|thanks|thx|ty|today"
    r"|this turn|for me|it is|[^\w\s#()]{1,4}|:[dp)]|;\))){1,5}$"
)
_VERB: Final = re.compile(
    r"(?:(?P<home>(?:start(?:s|ing)?|begin|settle)(?: (?:in|at|on|with))?"
    r"|(?:my )?home(?: is| in| at)?|territory)"
    r"|(?P<invade>invad(?:e|es|ing)|sail(?:s|ing)?(?: to| for)?|lands? (?:in|on))"
    r"|(?P<claim>claim(?:s|ing)?|tak(?:e|es|ing)|attack(?:s|ing)?|grab(?:s|bing)?|annex(?:es)?"
    r"|conquers?|(?:expand|march|move|advance)(?:s|es|ing)? (?:to|into|on)|expand|go(?:ing)? for"
    r"|want|give me|i'd like|my claim(?: is)?))(?:(?: ?[:-])? |(?=#)|$)"
)
_WILL_HAVE: Final = re.compile(r"^(i'll|we'll) have (?=.*\b(?:please|pls|plz|thanks)$)")
_WITH_ARMY: Final = re.compile(
    rf"(?:^|,? |[,/])(?:- |\()?(?:(?:as|with|using|playing|and|army(?: type)?:?) )*+(?:an? |the )?"
    rf"{_ARMY}(?: army)?\)?(?:,? (?:in |at |on )?|,|$)"
)
_IF_TAKEN: Final = re.compile(
    r"if (?:it's |its |it is |that's |that is |#?\d{1,3} is )?(?:already )?"
    r"(?:taken|gone|refused|unavailable|not (?:free|available))"
)
_OR: Final = re.compile(r",? \(?(?:or else|or|else|otherwise|failing that|backup:?|fallback:?),? ")
_FLOURISH: Final = re.compile(
    r" (?:for (?:the|my|our|glory|rome)|in the name of|because|since)\b.*"
)
_LEAGUE: Final = (
    (r"(?:leave|leaving|(?:take|remove) me (?:off|from|out of)) (?:the )?"
     r"(?:queue|line|waiting \w+)",
     League("leave queue")),
    (r"queue(?: me)?(?: up)?(?: for .*)?|(?:join|(?:put|add) me (?:in|on|to)) (?:the )?"
     r"(?:queue|line|wait(?:ing)? ?list|waiting line)(?: for .*)?", League("queue")),
    (r"(?:(?:can|may) i )?join(?:ing)?(?: in| (?:the|this) (?:game|round))?|(?:count|deal) me in"
     r"|sign(?: me|ing) up|in", League("join")),
)  # fmt: skip
_PASS: Final = re.compile(
    r"(?:pass(?:ing)?|skip(?:ping)?(?: my turn)?|no (?:moves?|orders?|claims?))(?: from me)?"
)


class Unclear(Exception):
    """Words that look like an order and give none. If not `sure`, they may be mere talk."""

    def __init__(self, problem: Problem, sure: bool = True, bad: BadLine | None = None) -> None:
        self.problem, self.sure, self.bad = problem, sure, bad


class Phrase(Struct):
    """A sentence without its politenesses."""

    words: str
    kind: Kind | None
    army: str | None


def core(sentence: str) -> str:
    opened = _OPENERS.match(sentence)
    return _CLOSERS.sub("", " " + sentence[opened.end() if opened else 0 :]).strip(" ,:-")


def league_request(sentence: str) -> League | None:
    words = core(sentence)
    return next((request for pattern, request in _LEAGUE if re.fullmatch(pattern, words)), None)


def is_pass(sentence: str) -> bool:
    return bool(_PASS.fullmatch(core(sentence)))


def with_plain_fallback(sentence: str) -> str:
    """`18, 19 if taken` as `18 or 19`: a refused order uses nothing, so it is no condition."""
    if not (found := _IF_TAKEN.search(sentence)):
        return sentence
    before, after = sentence[: found.start()].rstrip(" ,(-"), sentence[found.end() :].strip(" ,)")
    if after:
        return f"{before.removesuffix(' or').rstrip(',')} or {core(after)}"
    return before if _OR.search(before) else re.sub(r"(?:, | \()(?=[^,(]*$)", " or ", before)


def phrase_of(sentence: str) -> Phrase:
    words = core(_WILL_HAVE.sub(r"\1 take ", sentence[: 2 * LONGEST_LINE]))
    army = None
    if found := _WITH_ARMY.search(words):
        army = next(each for each in ARMIES if each.startswith(found[1][:5]))
        words = core(f"{words[: found.start()]} {words[found.end() :]}".strip())
    kind: Kind | None = None
    if verb := _VERB.match(words):
        kind = "home" if verb["home"] else "invade" if verb["invade"] else "claim"
        words = words[verb.end() :]
    return Phrase(_FLOURISH.sub("", words), "home" if army else kind, army)


def wishes(position: Position, phrase: Phrase, army: str | None) -> Iterator[Wish]:
    """Raises `Unclear`. `army` is one that the post names elsewhere."""
    kind, army = phrase.kind or "claim", phrase.army or army
    whole = _known(position, phrase.words) is not None
    for part in [phrase.words] if whole else re.split(r",? (?:and|&) (?=#?\d)", phrase.words):
        choices = [_route(position, core(each)) for each in _OR.split(part, MOST_FALLBACKS)]
        if kind == "home" and army is None:
            reason = _("The line names no army type.")
            raise Unclear(Problem("incomplete", reason, "E3.1", (*map(str.capitalize, ARMIES),)))
        yield tuple(
            Order(kind, to, start, army if kind == "home" else None) for to, start in choices
        )


def _route(position: Position, words: str) -> tuple[int, int | None]:
    target, said, origin = words.partition(" from ")
    return _territory(position, target), _territory(position, origin) if said else None


def _known(position: Position, words: str) -> int | None:
    """By its number or a whole name. In prose, the start of a name may be any word."""
    if number := re.fullmatch(r"(?:(?:number|no\.?|nr\.?|territory) )?#? ?(\d{1,9})\)?", words):
        return int(number[1])
    board, name = position.board, folded(words.removesuffix(")"))
    return board.names.get(name) or board.translated_names.get(name)


def _territory(position: Position, words: str) -> int:
    if (number := _known(position, words)) is not None:
        return number
    if not words or prose.DIRECTION.fullmatch(words):
        raise Unclear(prose.vague(), sure=words not in ("", "it", "that", "this", "home"))
    if both := _both_ways(position, words):
        if both[0] != both[1]:
            raise Unclear(prose.ambiguous(words, tuple(map(str, both))))
        return both[0]
    try:
        meant = territory_named(position, folded(words))
    except BadLine as bad:
        problem = Problem("unknown", bad.reason, bad.rule)
        raise Unclear(problem, sure=False, bad=bad) from None
    raise Unclear(prose.ambiguous(words, (position.board[meant].name,)), sure=False)


def _both_ways(position: Position, words: str) -> Sequence[int]:
    """`18 (Bavaria)`: a number and a name, which must agree."""
    found = re.fullmatch(r"#?(\d{1,9})[ (,-]+([^\d]+)|([^\d(,]+)[ (,-]+#?(\d{1,9})\)?", words)
    name = _known(position, (found[2] or found[3]).strip(" -")) if found else None
    return (int(found[1] or found[4]), name) if found and name else ()
