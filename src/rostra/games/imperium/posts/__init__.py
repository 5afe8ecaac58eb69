"""Imperium's orders as forum posts give them."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from rostra.engine.reading import BadLine, Reading, tidied
from rostra.engine.text import _
from rostra.forum.posts import prose
from rostra.forum.posts.dialect import Dialect, Meaning, Order, Problem, Understood
from rostra.forum.posts.names import fold
from rostra.forum.posts.post import Line
from rostra.games.imperium.language import parse, read
from rostra.games.imperium.orders import why_void
from rostra.games.imperium.posts.clauses import starts_order
from rostra.games.imperium.posts.lines import HEADING, LineReader
from rostra.games.imperium.posts.places import places_of
from rostra.games.imperium.tables import FACTIONS
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.view import View

_MARKDOWN_HEADING: Final = re.compile(r"(#{1,6}) ")


class Posts(Dialect[View]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._position = view.position
        self._geography = view.position.geography
        self._places = places_of(self._geography)

    def seat_names(self) -> Iterable[tuple[str, str]]:
        """A forum's `Spain` or `Egypt` may be anybody, so only a faction's own names count."""
        for seat in self.view.seats:
            yield from ((name, seat) for name in (FACTIONS[seat].full_name, f"the {seat}"))

    def is_heading(self, words: str) -> bool:
        folded = fold(words[:80])
        return bool(HEADING.match(folded)) or starts_order(folded) or folded == "correction"

    def is_never_signature(self, line: str) -> bool:
        """I10.1: a development is ordered turn after turn, in whatever words."""
        bare = prose.unlisted(tidied(line))
        if bare.lower() == "end" or HEADING.match(bare):
            return True
        try:
            parse(self._geography, bare)
        except BadLine:
            said = self._reader(None).read(bare, terse=False)
            return any(isinstance(it, Order) and self.domain(it.text) == "economy" for it in said)
        return True

    def names_place(self, line: str) -> bool:
        return self._places.is_mentioned_in(line)

    def read(self, seat: str | None, lines: Sequence[Line]) -> Understood:
        """I15.2"""
        texts = [_uncommented(line.text) for line in lines]
        listed = prose.listed_part(texts)
        reader = self._reader(seat)
        said: list[tuple[Line, Meaning]] = []
        undone: int | None = None
        for place, (line, text) in enumerate(zip(lines, texts, strict=True)):
            if listed is not None and place not in listed and not line.corrected:
                is_frame = place in (listed.start - 1, listed.stop)
                said.append((line, "heading" if is_frame else "outside"))
            elif not text:
                said.append((line, "comment"))
            else:
                said += ((line, it) for it in reader.read(text, line.terse or listed is not None))
                is_talk = said[-1][1] == "talk"
                undone = (undone or len(said)) if reader.takes_back and is_talk else None
        if undone:
            reason = _("The line takes something back, but does not say what replaces it.")
            said[undone - 1] = said[undone - 1][0], Problem("vague", reason)
        return Understood(
            said, whole=listed is not None and not lines[listed.start - 1].maybe_quoted
        )

    def would_work(self, seat: str, order: str) -> bool:
        return why_void(Turn(self._position), seat, parse(self._geography, order)) is None

    def is_open(self) -> bool:
        return self._position.settings.orders == "open"

    def domain(self, order: str) -> str | None:
        domain = parse(self._geography, order).domain
        return None if domain == "declaration" else domain

    def lodged(self, seat: str) -> tuple[str, ...] | None:
        return self.view.seats[seat].orders

    def judge(self, seat: str, orders: Sequence[str]) -> Reading:
        return read(self._position, seat, "\n".join(orders))

    def _reader(self, seat: str | None) -> LineReader:
        return LineReader(self._position, seat, self.may_suggest)


def _uncommented(line: str) -> str:
    """One `#` before an order comments it out. Before a heading, or doubled, it is Markdown."""
    marks = _MARKDOWN_HEADING.match(line)
    if marks and (len(marks[1]) > 1 or HEADING.match(line, marks.end())):
        line = line[marks.end() :]
    return line.partition("#")[0].strip()
