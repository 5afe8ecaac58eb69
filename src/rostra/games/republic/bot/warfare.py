"""A commander's choices, and ransoms."""

from typing import Final

from rostra.games.republic import board, odds, strength
from rostra.games.republic.actions import ChooseCard, ChooseSenators, Decide, React, Recruit
from rostra.games.republic.bot.mind import Mind, Wishes, answers, unasked
from rostra.games.republic.bot.opinions import prospect
from rostra.games.republic.bot.worth import senator_worth
from rostra.games.republic.captives import cheapest
from rostra.games.republic.counsel import standing
from rostra.games.republic.tables import UNIT_COST, WARS_TO_LOSE

_ENOUGH: Final = 5
"""The margin beyond which a commander buys no legions of his own."""


@answers("land_battle")
def press_on(mind: Mind) -> Wishes:
    force = board.force_of(mind.rome, mind.question.senator)
    desperate = len(strength.active_wars(mind.rome)) >= WARS_TO_LOSE
    yield Decide(bool(force and (desperate or prospect(mind.rome, force) > 0.1)))


@answers("attack_order")
def strongest_first(mind: Mind) -> Wishes:
    forces = [f for f in mind.rome.forces if f.commander in mind.question.choices]
    forces.sort(key=lambda force: -odds.battle_odds(mind.rome, force).results["victory"])
    yield ChooseSenators(tuple(force.commander for force in forces if force.commander))


@answers("new_alliance")
def end_a_war(mind: Mind) -> Wishes:
    yield from map(ChooseCard, standing.to_be_allied(mind.rome))


@answers("recruit")
def recruit(mind: Mind) -> Wishes:
    force, own = board.force_of(mind.rome, mind.question.senator), mind.senator.talents
    if force:
        ahead, pool = strength.battle(mind.rome, force), mind.rome.pool
        means = (own + mind.me.talents // 2) // UNIT_COST
        units = min(
            _ENOUGH - ahead.modifier, means, pool.fleets if ahead.sea else len(pool.legions)
        )
        if units > 0:
            rest = max(0, units * UNIT_COST - own)
            yield Recruit(0, units, rest) if ahead.sea else Recruit(units, 0, rest)


@answers("cleopatra")
def court_cleopatra(mind: Mind) -> Wishes:
    if mind.owns(mind.question.senator) and "cleopatra" in mind.spare_cards():
        yield React("cleopatra", ally=True)


@unasked
def ransom(mind: Mind) -> Wishes:
    """When the year's money is in, or at the last chance."""
    if mind.view.question and mind.view.question.kind in ("redistribute", "ransom"):
        captives = [s for s in board.members(mind.rome, mind.seat) if s.captor]
        yield from (cheapest(s) for s in captives if senator_worth(s) >= board.ransom(s))
