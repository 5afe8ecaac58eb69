"""R6.91 to R6.93: raising and disbanding units. R13.95: sending the Rhodians home."""

from typing import Any

from rostra.engine.errors import Refusal
from rostra.engine.fields import Number
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board
from rostra.games.republic.forum.fleets import rhodians_leave
from rostra.games.republic.offering import any_of, if_any_legal
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Disband, Levy, RaiseForces, RejectRhodes
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Units


def named_legions(rome: Rome, source: Units, levy: Levy) -> list[int] | None:
    """The legions that a proposal takes from a place, or None if its units are not all there."""
    regulars, veterans = board.regulars(rome, source), board.veterans(rome, source)
    there = len(set(levy.veterans).intersection(veterans)) == len(levy.veterans)
    if there and 0 <= levy.legions <= len(regulars) and 0 <= levy.fleets <= source.fleets:
        return [*regulars[: levy.legions], *levy.veterans]
    return None


def unit_fields(rome: Rome, source: Units) -> dict[str, Any]:
    return {
        "legions": Number(0, len(board.regulars(rome, source))),
        "veterans": any_of(board.veterans(rome, source)),
        "fleets": Number(0, source.fleets),
    }


def raisable(rome: Rome) -> Units:
    """R6.92: the pool, without what has just been disbanded."""
    senate = board.sitting(rome)
    legions = [legion for legion in rome.pool.legions if legion not in senate.disbanded]
    return Units(legions, max(0, rome.pool.fleets - senate.fleets_disbanded))


def disbandable(rome: Rome) -> Units:
    """R6.92: the reserve, without what has just been raised."""
    senate = board.sitting(rome)
    legions = [legion for legion in rome.reserve.legions if legion not in senate.raised]
    return Units(legions[::-1], max(0, rome.reserve.fleets - senate.fleets_raised))


class Recruitment(Business[RaiseForces | Disband], verbs=(RaiseForces, Disband), rule="R6.91"):
    groups = True

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        pool, means = (
            raisable(rome),
            0 if rome.no_recruitment else rome.treasury // board.unit_price(rome),
        )
        legions, fleets = (
            Number(0, min(means, len(pool.legions))),
            Number(0, min(means, pool.fleets)),
        )
        return [
            *if_any_legal(RaiseForces, judge, fleets=fleets, legions=legions),
            *if_any_legal(Disband, judge, **unit_fields(rome, disbandable(rome))),
        ]

    def _totals(self) -> tuple[RaiseForces, Disband]:
        up = [part for part in self.parts if isinstance(part, RaiseForces)]
        down = [part for part in self.parts if isinstance(part, Disband)]
        return RaiseForces(sum(p.legions for p in up), sum(p.fleets for p in up)), Disband(
            legions=sum(part.legions for part in down),
            veterans=tuple(legion for part in down for legion in part.veterans),
            fleets=sum(part.fleets for part in down),
        )

    def objection(self) -> Refusal | None:
        rome, (up, down), pool = self.rome, self._totals(), raisable(self.rome)
        for part in self.parts:
            veterans = len(part.veterans) if isinstance(part, Disband) else 0
            if min(part.legions, part.fleets) < 0 or not part.legions + part.fleets + veterans:
                return Refusal(_("Name at least one unit."), self.rule)
        cost = (up.legions + up.fleets) * board.unit_price(rome)
        if cost and rome.no_recruitment:
            return Refusal(_("Nobody will enlist this turn."), "R5.5")
        if up.legions > len(pool.legions) or up.fleets > pool.fleets:
            reason = _(
                "The pool has %(legions)d legions and %(fleets)d fleets.",
                legions=len(pool.legions),
                fleets=pool.fleets,
            )
            return Refusal(reason, self.rule)
        if cost > rome.treasury:
            reason = _(
                "That costs %(cost)d talents, and the State has %(treasury)d.",
                cost=cost,
                treasury=rome.treasury,
            )
            return Refusal(reason, self.rule)
        if named_legions(rome, disbandable(rome), down) is None:
            return Refusal(
                _("Only units in the reserve that were not just raised can be disbanded."), "R6.92"
            )
        return None

    def enact(self, play: Play, measure: Measure) -> None:
        rome, senate, (up, down) = self.rome, self.senate, self._totals()
        raised = raisable(rome).legions[: up.legions]
        disbanded = named_legions(rome, disbandable(rome), down) or []
        senate.raised += raised
        senate.disbanded += disbanded
        senate.fleets_raised += up.fleets
        senate.fleets_disbanded += down.fleets
        armies.eliminate(rome, rome.reserve, disbanded, down.fleets)
        play.treasury(-(up.legions + up.fleets) * board.unit_price(rome), "recruitment", self.rule)
        armies.build(play, rome.reserve, raised, up.fleets)


class RejectingRhodes(Business[RejectRhodes], verbs=(RejectRhodes,), rule="R13.95"):
    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        return [*if_any_legal(RejectRhodes, judge)]

    def objection(self) -> Refusal | None:
        if "rhodian_alliance" in self.rome.events and self.rome.rhodian_turn == self.rome.turn:
            return None
        return Refusal(_("No Rhodian Alliance has arrived this turn."), self.rule)

    def enact(self, play: Play, measure: Measure) -> None:
        rhodians_leave(play)
