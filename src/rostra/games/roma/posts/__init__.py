"""Roma's orders in forum posts. Once unwrapped, the lines are read by G17 alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Final

from rostra.engine.reading import BadLine, Reading, tidied
from rostra.forum.posts import prose
from rostra.forum.posts.dialect import Dialect, Meaning, Order, Pass, Problem, Understood
from rostra.forum.posts.names import Gazetteer, fold, words
from rostra.forum.posts.post import Line
from rostra.games.roma import orders
from rostra.games.roma.forms import FORMS, SYNONYMS, TONGUES
from rostra.games.roma.grammar import Parser
from rostra.games.roma.language import LONGEST_ORDER, read
from rostra.games.roma.tables import CELLS, CHARACTERS
from rostra.games.roma.view import View

_HEADING: Final = re.compile(
    r"(?:orders?|ordens|ordem|move|movimento|action|a[cç][aã]o|free|livres?|turno? \d{1,2})"
    r" ?(?:: ?|$)",
    re.IGNORECASE,
)
_LONGEST_TERSE: Final = 8


class Posts(Dialect[View]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._position = view.position
        self._cast = {each.id for each in view.position.cast()}

    def seat_names(self) -> Iterable[tuple[str, str]]:
        """The names of the character who is played now, whole or by a word that is theirs alone."""
        for seat, player in self._position.players.items():
            facts = CHARACTERS[player.character]
            for name in (facts.name_en, facts.name_pt):
                yield name, seat
                yield from (
                    (word, seat) for word in words(name) if _people().named(word) == (facts.id,)
                )

    def is_heading(self, words: str) -> bool:
        return bool(_HEADING.match(words)) or _starts_with_verb(words)

    def is_never_signature(self, line: str) -> bool:
        return all(self._parsed(None, piece) for piece in _pieces(line))

    def names_place(self, line: str) -> bool:
        return _cells().is_mentioned_in(line)

    def read(self, seat: str | None, lines: Sequence[Line]) -> Understood:
        listed = prose.listed_part(
            [line.text for line in lines], ("orders:", "ordens:"), ("end", "fim")
        )
        said: list[tuple[Line, Meaning]] = []
        for place, line in enumerate(lines):
            if listed is not None and place not in listed and not line.corrected:
                said.append((line, "outside"))
            elif prose.OUT_OF_CHARACTER.match(line.text):
                said.append((line, "talk"))
            else:
                terse = line.terse or listed is not None
                found = [self._meaning(seat, piece, terse) for piece in _pieces(line.text)]
                said += ((line, meaning) for meaning in found or ["heading"])
        return Understood(said)

    def domain(self, order: str) -> str:
        """G17.2: the referee itself lets a later order replace an earlier one."""
        return "all"

    def judge(self, seat: str, orders: Sequence[str]) -> Reading:
        return read(self._position, seat, "\n".join(orders))

    def _parser(self, seat: str | None) -> Parser:
        return Parser(
            self._position.players[seat].character if seat else min(self._cast), self._cast
        )

    def _parsed(self, seat: str | None, piece: str) -> orders.Order | None:
        try:
            return self._parser(seat).parse(piece[: LONGEST_ORDER + 1])[0]
        except BadLine:
            return None

    def _meaning(self, seat: str | None, piece: str, terse: bool) -> Meaning:
        if piece.endswith("?"):
            return "talk"
        try:
            kind = self._parser(seat).parse(piece[: LONGEST_ORDER + 1])[0].kind
        except BadLine as bad:
            is_prose = prose.sounds_like_talk(fold(piece)) or (
                not terse and piece.count(" ") > _LONGEST_TERSE
            )
            if is_prose and not _starts_with_verb(piece):
                return "talk"
            names = bad.suggestions() if self.may_suggest() else ()
            return Problem("not-understood", bad.reason, bad.rule, names)
        if kind in orders.QUESTIONS:
            return "talk"
        if kind == "ready":
            return Pass(clears=False)
        return Order(piece, also=True, is_control=kind == "cancel")


def _pieces(line: str) -> Iterator[str]:
    bare = prose.unlisted(tidied(re.sub(r"^#{2,6} ", "", line)))
    heading = _HEADING.match(bare)
    return filter(None, map(str.strip, bare[heading.end() if heading else 0 :].split(";")))


def _starts_with_verb(text: str) -> bool:
    said = words(text[:80])
    return any(word in _verbs() for word in said[: 2 if said[:1] in (["i"], ["eu"], ["we"]) else 1])


@cache
def _verbs() -> frozenset[str]:
    firsts = {words(form.template(tongue))[0] for form in FORMS for tongue in TONGUES}
    return frozenset(firsts | {w for verb in firsts for w in words(SYNONYMS.get(verb, ""))})


@cache
def _cells() -> Gazetteer:
    return Gazetteer((name, it.id) for it in CELLS.values() for name in (it.name_en, it.name_pt))


@cache
def _people() -> Gazetteer:
    names = ((f"{it.name_en} {it.name_pt}", it.id) for it in CHARACTERS.values())
    return Gazetteer((word, who) for name, who in names for word in words(name) if len(word) > 3)
