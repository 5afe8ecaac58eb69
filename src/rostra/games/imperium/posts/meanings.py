"""From a clause to the strict line that it means."""

import re
from collections.abc import Callable, Sequence
from typing import Final

from rostra.engine.text import _
from rostra.forum.posts import prose
from rostra.forum.posts.dialect import Problem
from rostra.games.imperium.armies import marching_range
from rostra.games.imperium.fleets import sailing_range
from rostra.games.imperium.pieces import area_of, armies_of, fleets_of, is_aboard
from rostra.games.imperium.posts.clauses import UNIT_OF, Clause, Unit, unit_in
from rostra.games.imperium.posts.dealings import Dealings
from rostra.games.imperium.posts.places import Unclear, incomplete, places_of
from rostra.games.imperium.state import Force, Position
from rostra.games.imperium.tables import AGENT_TYPES, DEVELOPMENTS

_DEVELOPMENT_OF: Final = {
    **dict.fromkeys(("economic", "economy", "economically", "eco", "econ"), "economic"),
    **dict.fromkeys(("military", "militarily", "mil"), "military"),
    **dict.fromkeys(("fortified", "fort", "fortress", "fortifications", "walls"), "fortified"),
}


class Meanings:
    """For one seat. Without one, whatever needs a piece gets the first army or fleet."""

    def __init__(self, position: Position, seat: str | None) -> None:
        self._position, self._seat = position, seat
        self._places = places_of(position.geography)
        self._dealings = Dealings(position, seat)

    def of(self, clause: Clause) -> str:
        """Raises `Unclear`."""
        readers: dict[str | None, Callable[[Clause], str]] = {
            **dict.fromkeys((None, "move", "march", "sail", "land"), self._journey),
            **dict.fromkeys(("develop", "fortify"), self._develop),
            **dict.fromkeys(("offer", "trade", "ally"), self._dealings.offer),
            "invade": self._invade,
            "board": self._board,
            "intercept": self._intercept,
            "recruit": self._recruit,
            "incite": self._incite,
            "assassinate": self._assassinate,
            "gift": self._dealings.gift,
            "accept": self._dealings.accept,
            "declare": self._dealings.declare,
            "break": self._dealings.break_off,
            "appoint": self._appoint,
            "expand": self._expand,
        }
        line = readers[clause.verb](clause)
        clause.take("for")
        if any(map(self._places.is_mentioned_in, clause.parts.values())):
            raise Unclear(prose.not_understood())
        return line

    def _region(self, clause: Clause, *roles: str) -> str:
        return self._places.find("region", clause.take(*roles))

    def _journey(self, clause: Clause) -> str:
        unit = clause.unit or self._named_later(clause)
        kind = unit.kind if unit else "fleet" if clause.verb == "sail" else "army"
        if clause.verb is None and "to" not in clause.parts:
            raise Unclear(prose.not_understood(), sure=False)
        roles = ("to", "in", "for", "") if clause.verb == "land" else ("to", "for", "", "in")
        goal = self._places.find("sea" if kind == "fleet" else "region", clause.take(*roles))
        if kind == "capital":
            clause.take("from")
            return f"move capital to {goal}"
        if kind in AGENT_TYPES:
            clause.take("from", "", "in")
            return f"move {kind} to {goal}"
        if unit is None and clause.verb == "move" and "from" not in clause.parts:
            raise incomplete(_("The line does not say which piece moves."))
        if kind == "fleet":
            fleet = self._force(clause, unit, "fleet", lambda it: goal in self._range(it))
            return f"sail {fleet} to {goal}"
        army = self._force(clause, unit, "army", lambda it: goal in self._range(it))
        return f"land {army} in {goal}" if clause.verb == "land" else f"march {army} to {goal}"

    def _invade(self, clause: Clause) -> str:
        unit, goal = clause.unit or self._named_later(clause), self._region(clause, "", "to")
        if unit and unit.kind != "army":
            raise incomplete(_("Only an army can invade."))
        return f"invade {goal} with " + self._force(
            clause, unit, "army", lambda it: goal in self._range(it)
        )

    def _board(self, clause: Clause) -> str:
        units = [clause.unit, *(unit_in(clause.take(role))[0] for role in ("", "to", "with"))]
        if not (named := {unit.kind: unit for unit in units if unit}):
            raise Unclear(prose.not_understood(), sure=False)
        army = self._force(clause, named.get("army"), "army", self._is_by_a_fleet)
        return f"board {army} on " + self._force(
            clause, named.get("fleet"), "fleet", lambda _it: True
        )

    def _intercept(self, clause: Clause) -> str:
        own = clause.unit or self._named_later(clause)
        found = re.fullmatch(r"(.+?)(?: fleet)?(?: f?(\d{1,4}))?", clause.take(""))
        other = self._dealings.faction(found[1] if found else "")
        theirs = [fleet.id for fleet in fleets_of(self._position, other)]
        quarry = f"F{found[2]}" if found and found[2] else _only(theirs, "fleet")
        return f"intercept {other} {quarry} with " + self._force(
            clause, own, "fleet", lambda _it: True
        )

    def _recruit(self, clause: Clause) -> str:
        if clause.unit is None and _development(clause.parts.get("", "")) == "fortified":
            clause.take("")
            return f"develop {self._region(clause, 'in', 'to')} as fortified"
        if clause.unit is None or clause.unit.kind == "capital":
            sure = any(map(self._places.is_mentioned_in, clause.parts.values()))
            raise Unclear(Problem("incomplete", _("The line does not say what to recruit.")), sure)
        kind, where = clause.unit.kind, clause.take("in", "to", "")
        if not where:
            raise Unclear(prose.vague())
        return (
            f"recruit {kind} in {self._places.find('sea' if kind == 'fleet' else 'region', where)}"
        )

    def _develop(self, clause: Clause) -> str:
        typed, development = clause.take(""), _development(clause.take("as", "to", "for"))
        said = re.findall(r"[\w-]+", typed.replace("'s", ""))
        if kinds := [word for word in said if word in _DEVELOPMENT_OF]:
            development = _DEVELOPMENT_OF[kinds[0]] if len(kinds) == 1 else None
            typed = " ".join(w for w in said if w not in (*kinds, "the", "of", "our", "my", "-"))
        region = self._places.find("region", typed or clause.take("in"))
        if clause.verb != "fortify" and development is None:
            reason = _("The line does not say how to develop %(region)s.", region=region)
            raise incomplete(reason, DEVELOPMENTS)
        return f"develop {region} as {development or 'fortified'}"

    def _incite(self, clause: Clause) -> str:
        return f"incite {self._region(clause, 'in', '')}"

    def _assassinate(self, clause: Clause) -> str:
        said = clause.take("").replace("'s", "").split()
        targets = {"leader": "leader", "king": "leader"} | {
            word: kind for word, kind in UNIT_OF.items() if kind in AGENT_TYPES
        }
        named = [word for word in said if word in targets]
        rest = " ".join(word for word in said if word not in named)
        other = self._dealings.faction(re.sub(r"^(?:the )?of ", "", rest))
        if len(named) != 1:
            raise incomplete(_("The line does not say whom to kill."), ("leader", *AGENT_TYPES))
        return f"assassinate {other} {targets[named[0]]}"

    def _appoint(self, clause: Clause) -> str:
        if not (clause.unit or unit_in(clause.take("as"))[0]) == Unit("capital"):
            raise Unclear(prose.not_understood(), sure=False)
        return f"appoint capital {self._region(clause, '', 'in', 'to')}"

    def _expand(self, clause: Clause) -> str:
        self._region(clause, "to", "", "in")
        raise incomplete(_("The line does not say which piece moves."))

    def _named_later(self, clause: Clause) -> Unit | None:
        unit, rest = unit_in(clause.parts.get("with", ""))
        if unit and not rest:
            clause.take("with")
        elif re.search(r"\b[af]\d", clause.parts.get("with", "")):
            raise Unclear(prose.not_understood())
        return unit

    def _force(
        self, clause: Clause, unit: Unit | None, kind: str, fits: Callable[[Force], bool]
    ) -> str:
        """One that is not named is filled in only when exactly one fits."""
        position, start = self._position, clause.take("from")
        for role in ("", "in"):
            if not start and self._places.is_mentioned_in(clause.parts.get(role, "")):
                start = clause.take(role)
        if unit and unit.id:
            return unit.id
        if self._seat is None:
            return f"{kind[0].upper()}1"
        forces = (fleets_of if kind == "fleet" else armies_of)(position, self._seat)
        if start:
            at_sea = kind == "fleet" or self._places.has("sea", start)
            area = self._places.find("sea" if at_sea else "region", start)
            forces = [force for force in forces if area_of(position, force) == area]
        fitting = [force for force in forces if fits(force)]
        return _only([force.id for force in fitting or forces], kind)

    def _range(self, force: Force) -> Sequence[str]:
        return (sailing_range if force.is_fleet else marching_range)(self._position, force)

    def _is_by_a_fleet(self, army: Force) -> bool:
        position = self._position
        seas = () if is_aboard(position, army) else position.geography.seas_beside[army.at]
        return any(fleet.at in seas for fleet in fleets_of(position, army.faction))


def _development(typed: str) -> str | None:
    named = {_DEVELOPMENT_OF[word] for word in typed.split() if word in _DEVELOPMENT_OF}
    return named.pop() if len(named) == 1 else None


def _only(ids: Sequence[str], kind: str) -> str:
    if len(ids) == 1:
        return ids[0]
    if not ids:
        raise incomplete(
            _("No army fits the line.") if kind == "army" else _("No fleet fits the line.")
        )
    reason = (
        _("The line does not say which army.")
        if kind == "army"
        else _("The line does not say which fleet.")
    )
    raise Unclear(Problem("ambiguous", reason, candidates=tuple(ids)))
