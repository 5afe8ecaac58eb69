"""One line of a post: strict, shorthand, role-play or talk."""

import re
from collections.abc import Callable, Iterator
from typing import Final

from msgspec import structs

from rostra.engine.reading import LONGEST_LINE, BadLine, tidied
from rostra.engine.text import _
from rostra.forum.posts import prose
from rostra.forum.posts.dialect import Meaning, Order, Pass, Problem
from rostra.forum.posts.names import Gazetteer, fold, words
from rostra.games.imperium import orders
from rostra.games.imperium.language import FORMS, parse
from rostra.games.imperium.posts.clauses import (
    UNIT_OF,
    Clause,
    clause_of,
    starts_order,
    without_openers,
)
from rostra.games.imperium.posts.meanings import Meanings
from rostra.games.imperium.posts.places import Unclear, places_of
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import ROMA
from rostra.games.imperium.turn import Turn

HEADING: Final = re.compile(
    r"(?:(?:my|our) )?(?:turn \d{1,3} )?(?:military|mil|agents?|eco|econ|economy|economic|diplomacy"
    r"|diplomatic|declarations?|naval|orders?|moves?|actions?|turn \d{1,3})"
    r"(?: (?:moves?|orders?|actions?))?(?: for turn \d{1,3})?(?: ?\(?\d\)?)?(?: ?: ?| ?- |$)",
    re.IGNORECASE,
)
_PIECE_HEADING: Final = re.compile(rf"^({'|'.join(UNIT_OF)}|[af]\d+) ?(?::|- ) ?")
_PASS: Final = re.compile(
    r"(?:(?:have|make|give|got) )?(?:no (?:moves?|orders?|actions?)|pass|passing|passes"
    r"|skip(?:ping)?|do nothing|nothing(?= (?:this|from|for)))"
    r"(?: (?:from|for) (?:me|us))?"
    r"(?: (?:for )?(?:this|my|the|our) (?:turn|year|time|round)| today)?"
    r"(?:,? (?:from me|sorry|thanks))?"
)
_NOTHING: Final = re.compile(r"none|nothing|n/?a|nil|no|-+|pass|no (?:moves?|orders?)")
_TAKES_BACK: Final = re.compile(
    r"(?:actually,? )?(?:(?:scratch|strike|cancel|ignore|forget|belay|disregard) (?:that|the above"
    r"|my (?:last|previous)(?: \w+)?)|change of plans?|changed my mind|correction"
    r"|on second thoughts?)\b[ ,:-]*"
)
_ALSO: Final = re.compile(r"\b(?:also|too|as well|in addition|additionally)\b")
_JOINT: Final = re.compile(r"(,? (?:and then|and|then|but|so|&|\+) |, | - |: | / )")
_GIFT: Final = re.compile(r"\b(?:gift|give)\b")
_ITEM: Final = re.compile(r"(?:our |my )?\w+(?: \w+)?(?: to .+)?")
_AFTERTHOUGHT: Final = re.compile(r"(?:but )?(?:only if|unless|provided)\b")
_HEARSAY: Final = re.compile(r"\b(?:when|once|after|says?|said|claims?|thinks?|rumou?rs?)\b")
_GRAVE: Final = ("declare ", "break ", f"invade {ROMA} ")
_GRAVE_FORM: Final = re.compile(r"declare war on|break \w+ with|invade .+ with a\d+$")
_STRICT_VERBS: Final = Gazetteer((form.verb, form.verb) for form in FORMS)
_CLASHES: Final = {
    "Albania": _(
        "Albania lies in the Caucasus, not on the Adriatic. The order is lodged, "
        "but it would be void and still use the move."
    )
}


class LineReader:
    """Reads the lines of one post in turn, since `also` and `scratch that` reach ahead."""

    def __init__(
        self, position: Position, seat: str | None, may_suggest: Callable[[], bool]
    ) -> None:
        self._position, self._seat = position, seat
        self._places = places_of(position.geography)
        self._meanings = Meanings(position, seat)
        self._may_suggest = may_suggest
        """Runs out, since a paste with so many unknown names is not one of orders."""
        self._known: dict[tuple[str, bool, bool, bool], tuple[list[Meaning], bool, bool]] = {}
        self._also = False
        self.takes_back = False
        """Something has been taken back, and nothing put in its place yet."""

    def read(self, text: str, terse: bool) -> list[Meaning]:
        """`text` has no comment. A line that comes again in the same mood is read once."""
        key = text, terse, self._also, self.takes_back
        if key not in self._known:
            self._known[key] = self._read(text, terse), self._also, self.takes_back
        found, self._also, self.takes_back = self._known[key]
        return found

    def _read(self, text: str, terse: bool) -> list[Meaning]:
        bare = prose.unlisted(text)
        if prose.OUT_OF_CHARACTER.match(bare):
            return ["talk"]
        if heading := HEADING.match(bare):
            bare, terse = prose.unlisted(bare[heading.end() :]), terse or ":" in heading[0]
            if not bare or _NOTHING.fullmatch(fold(bare).rstrip(".")):
                is_pass = "order" in heading[0].lower() and bare
                return [Pass()] if is_pass else ["heading"]
        try:
            return [self._order(parse(self._position.geography, tidied(bare)))]
        except BadLine as bad:
            refused = bad
        found = self._sentences(bare, firm=terse or bare != text)
        folded = fold(bare)
        if found or self.takes_back or _NOTHING.fullmatch(folded):
            return found or ["talk"]
        first = folded.partition(" ")[0]
        slips = () if first.endswith("ed") else _STRICT_VERBS.one_edit_from(first)
        if (
            slips
            and (terse or self._places.is_mentioned_in(bare))
            and not prose.sounds_like_talk(folded)
        ):
            return [Problem("not-understood", refused.reason, refused.rule, slips)]
        return [prose.not_understood() if terse and not prose.sounds_like_talk(folded) else "talk"]

    def _sentences(self, line: str, firm: bool) -> list[Meaning]:
        found: list[Meaning] = []
        sentences = list(prose.sentences(prose.EDIT_MARK.sub("; ", re.sub('["“”]', "", line))))
        proper = {fold(word) for word in re.findall(r"(?<= )[^\Wa-z\d]\w+", line)}
        for sentence in sentences:
            folded = self._as_first_person(fold(sentence.text))
            if prose.OUT_OF_CHARACTER.match(folded):
                break
            if "?" in sentence.end or len(folded) > 2 * LONGEST_LINE:
                continue
            if found and _AFTERTHOUGHT.match(folded):
                found[-1] = prose.conditional()
            elif taken := _TAKES_BACK.match(folded):
                self.takes_back, folded = True, folded[taken.end() :]
            if heading := HEADING.match(folded):
                folded = folded[heading.end() :]
            folded = _PIECE_HEADING.sub(r"\1 ", folded)
            plain = "!" not in sentence.end and (firm or len(sentences) == 1 or sentence.end == ";")
            found += self._sentence(folded, firm or bool(heading), plain, proper)
        return found

    def _as_first_person(self, folded: str) -> str:
        own = (self._seat or "").lower()
        return re.sub(rf"^(?:we,? )?(?:the )?{own},? (?!-|to )", "we ", folded) if own else folded

    def _sentence(self, folded: str, firm: bool, plain: bool, proper: set[str]) -> list[Meaning]:
        if _PASS.fullmatch(without_openers(folded)):
            return [Pass()]
        if prose.OTHER_TIME.search(folded) or prose.JEST.search(folded):
            return []
        condition = prose.CONDITION.search(folded) or prose.DOUBT.search(folded)
        if condition:
            folded = f"{folded[: condition.start()]}, {folded[condition.end() :]}".strip(", ")
        found: list[Meaning] = []
        own_voice, hearsay = True, False
        for text in _clauses(folded):
            clause = clause_of(text) if len(text) <= LONGEST_LINE else None
            said: list[Meaning] = []
            if clause and (own_voice or clause.personal or condition):
                self._also = self._also or bool(_ALSO.search(text))
                self.takes_back = self.takes_back or "instead" in words(text)
                said = self._clause(clause, text, firm, plain and not found, proper)
            found += [prose.conditional()] if said and (condition or hearsay) else said
            hearsay = hearsay or bool(_HEARSAY.search(text))
            own_voice = bool(said) or (
                text.startswith(("we ", "i ")) and not prose.NEGATION.search(text)
            )
        return found[:1] if condition else found

    def _clause(
        self, clause: Clause, text: str, firm: bool, plain: bool, proper: set[str]
    ) -> list[Meaning]:
        """One that gives no order is talk, unless something shows that it was meant as one."""
        try:
            return [self._judged(self._meanings.of(clause), text, plain)] * clause.times
        except Unclear as unclear:
            is_command = clause.verb is not None and not clause.personal
            signs = (
                unclear.sure,
                not proper.isdisjoint(words(unclear.typed)[1:2]),
                clause.verb and clause.unit and clause.unit.id,
                is_command and self._places.is_mentioned_in(text),
                plain and _STRICT_VERBS.named(text.partition(" ")[0]),
                plain and firm and not clause.personal,
            )
            return [self._with_nearest(unclear)] if any(signs) else []

    def _judged(self, line: str, text: str, plain: bool) -> Meaning:
        """A war cannot be taken back, so it is never read into prose."""
        if line.startswith(_GRAVE) and not (plain and _GRAVE_FORM.match(text)):
            reason = _(
                "This is too grave to be read into prose. Ask if it means: %(order)s", order=line
            )
            return Problem("unconfirmed", reason, "I12.10" if ROMA in line else None, (line,))
        try:
            return self._order(parse(self._position.geography, line))
        except BadLine as bad:
            return Problem("refused", bad.reason, bad.rule)

    def _order(self, order: orders.Order) -> Order:
        instead = self.takes_back
        self.takes_back = False
        return Order(str(order), self._also and not instead, instead, warning=self._clash(order))

    def _clash(self, order: orders.Order) -> Problem | None:
        reason = _CLASHES.get(getattr(order, "region", ""))
        if reason and self._seat and orders.why_void(Turn(self._position), self._seat, order):
            return Problem("name-clash", reason, "I3.5")
        return None

    def _with_nearest(self, unclear: Unclear) -> Problem:
        if not unclear.typed or not self._may_suggest():
            return unclear.problem
        return structs.replace(unclear.problem, candidates=self._places.nearest(unclear.typed))


def _clauses(folded: str) -> Iterator[str]:
    """A sentence is parted before another order, and before talk."""
    clause, *rest = _JOINT.split(folded)
    for joint, piece in zip(rest[::2], rest[1::2], strict=True):
        if _GIFT.search(clause) and _ITEM.fullmatch(piece):
            parts = False
        elif starts_order(piece):
            parts, joint = bool(without_openers(clause)), " "
        else:
            parts = joint != " and " and (piece.count(" ") > 1 or prose.sounds_like_talk(piece))
        if parts:
            yield clause
        clause = piece if parts else clause + joint + piece
    yield clause
