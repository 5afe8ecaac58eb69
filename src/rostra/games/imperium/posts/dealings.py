"""From a clause about another faction to the strict line that it means."""

import re
from typing import Final

from rostra.engine.text import _
from rostra.forum.posts import prose
from rostra.games.imperium.posts.clauses import Clause, unit_in
from rostra.games.imperium.posts.places import Unclear, incomplete, places_of
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import AGENT_TYPES
from rostra.games.imperium.treaties import spelt

_TREATY: Final = re.compile(
    r"\b(trade|alliance|peace|gift|cease[- ]?fire|truce)\b(?: (?:rights|treaty|agreement|deal))?"
)
_FILLERS: Final = re.compile(r"\b(?:an?|the|our|my|their|your|offer|offered|of(?= *$))\b|'s?\b|'")


class Dealings:
    """Each method raises `Unclear`."""

    def __init__(self, position: Position, seat: str | None) -> None:
        self._position, self._seat = position, seat
        self._places = places_of(position.geography)

    def faction(self, typed: str) -> str:
        return self._places.find("faction", " ".join(_FILLERS.sub("", typed).split()))

    def _treaty(self, clause: Clause, *roles: str) -> tuple[str | None, str]:
        """The treaty, if one is named, and the other faction."""
        head = clause.take("")
        found = _TREATY.search(head)
        treaty = found and (
            found[1] if found[1] in ("trade", "alliance", "peace", "gift") else "cease-fire"
        )
        other = self.faction(clause.take(*roles) or _TREATY.sub("", head))
        return {"trade": "trade", "ally": "alliance"}.get(clause.verb or "", treaty), other

    def offer(self, clause: Clause) -> str:
        if re.match(r"(?:an? )?gift\b", clause.parts.get("", "")):
            other, _colon, items = clause.take("to").partition(" : ")
            return self._gift_line(self.faction(other), items)
        treaty, other = self._treaty(clause, "to", "with")
        if treaty is None:
            raise incomplete(_("The line does not say which treaty."))
        if clause.verb != "offer" and treaty in self._offered_by(other):
            both = (f"accept {treaty} from {other}", f"offer {treaty} to {other}")
            raise Unclear(prose.ambiguous(f"{treaty} with {other}", both))
        if treaty != "cease-fire":
            return f"offer {treaty} to {other}"
        if turns := re.fullmatch(r"(\d{1,4}) (?:turns?|years?)", clause.take("for")):
            return f"offer cease-fire to {other} for {turns[1]} turns"
        raise incomplete(_("The line does not say for how many turns."))

    def gift(self, clause: Clause) -> str:
        return self._gift_line(self.faction(clause.take("to")), clause.take(""))

    def _gift_line(self, other: str, listed: str) -> str:
        items = []
        for typed in re.split(" , (?:and )?| and ", listed):
            unit, rest = unit_in(typed)
            if unit and not rest and (unit.id or unit.kind in AGENT_TYPES):
                items.append(unit.id or unit.kind)
            else:
                items.append(self._places.find("region", typed))
        return f"offer gift to {other}: {', '.join(items)}"

    def accept(self, clause: Clause) -> str:
        treaty, other = self._treaty(clause, "from", "with")
        if treaty is None and len(offered := self._offered_by(other)) != 1:
            raise incomplete(_("The line does not say which treaty."), offered)
        return f"accept {treaty or offered[0]} from {other}"

    def declare(self, clause: Clause) -> str:
        if clause.take("") != "war":
            raise Unclear(prose.not_understood(), sure=False)
        return f"declare war on {self.faction(clause.take('to', 'with'))}"

    def break_off(self, clause: Clause) -> str:
        treaty, other = self._treaty(clause, "with")
        if treaty not in ("trade", "alliance"):
            raise incomplete(_("The line does not say which treaty."), ("trade", "alliance"))
        return f"break {treaty} with {other}"

    def _offered_by(self, other: str) -> list[str]:
        offers = self._position.offers
        return [spelt(it.treaty) for it in offers if (it.maker, it.to) == (other, self._seat)]
