"""The choices that are tried against the `scripted` bot's, for each kind of decision."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final

from rostra.bots.lookahead import Choice
from rostra.engine.actions import Action
from rostra.engine.offers import Offers, allows
from rostra.games.caesar.actions import (
    AddStep,
    Defect,
    Discard,
    EndMoves,
    EndRegroup,
    Jupiter,
    Levy,
    Move,
    Play,
    Regroup,
    Sail,
    Vulcan,
)
from rostra.games.caesar.bot.cards import usual_gain
from rostra.games.caesar.bot.choices import offered, options
from rostra.games.caesar.bot.estimates import FORCES
from rostra.games.caesar.bot.levies import ROOM_TO_GROW
from rostra.games.caesar.bot.search.schemes import Order, Schemer
from rostra.games.caesar.bot.search.survey import Survey
from rostra.games.caesar.forces import locate
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.regroup import Regrouping
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import (
    BLOCKS,
    CAESAR,
    CARDS,
    LAND_LINKS,
    LEADERS,
    NAVIS,
    POMPEY,
    Side,
)

OPENINGS: Final = 7
TURNS_TRIED: Final = 3
LEVIES_TRIED: Final = 1
RUNNERS: Final[dict[Side, tuple[str, ...]]] = {
    CAESAR: ("4/1", "3/2", "3/1", "pluto", "mercury", "mars"),
    POMPEY: ("4/1", "pluto", "mercury", "mars"),
}


def marches(state: State, side: Side, offers: Offers, usual: Action) -> list[Choice]:
    """Each choice is the first move of a whole turn, whose other moves are its `aim`."""
    schemer = Schemer(state, side, offers)
    end = EndMoves() if isinstance(state.agenda[-1], Moving) else EndRegroup()
    first = schemer.whole_turn([usual])[0] if isinstance(usual, Move | Sail | Regroup) else ()
    turns = [schemer.whole_turn(scheme.orders) for scheme in schemer.schemes[:OPENINGS]]
    kept = [first]
    for orders, _gain in sorted([*turns, ((), 0.0)], key=lambda each: -each[1]):
        if all(orders[:1] != other[:1] and set(orders) != set(other) for other in kept):
            kept.append(orders)
    return [
        Choice(orders[0] if orders else end, partial(_carry_on, orders[1:], end), orders[1:])
        for orders in kept[: TURNS_TRIED + 1]
    ]


def _carry_on(
    orders: Sequence[Order], end: Action, state: State, side: Side, rng: Random
) -> Action | None:
    step = state.agenda[-1]
    if not isinstance(step, Moving | Regrouping) or not isinstance(end, step.verbs):
        return None
    left = [
        order for order in orders if order.blocks[0] not in state.moved or type(order) is Regroup
    ]
    offers = step.offers(state, side) if left else []
    return next((order for order in left if allows(offers, order)), end)


def levies(state: State, side: Side, offers: Offers, usual: Action) -> list[Choice]:
    survey = Survey(state, side)
    worths: dict[Action, float] = {}
    for block in options(offers, AddStep, "block"):
        strength = state.strength[block] + BLOCKS[block].step
        worths[AddStep(block)] = survey.with_levy(locate(state, block)[1], block, strength).worth()
    recruits: dict[tuple[str, bool], list[str]] = {}
    for offer in offered(offers, Levy):
        for city in offer["city"].values:
            recruits.setdefault((city, offer["block"] in NAVIS), []).append(offer["block"])
    for (city, _navis), blocks in recruits.items():
        block = max(blocks, key=_promise)
        worths[Levy(block, city)] = survey.with_levy(city, block, BLOCKS[block].step).worth()
    best = sorted(worths, key=worths.__getitem__, reverse=True)[:LEVIES_TRIED]
    return _against(usual, best)


def _promise(block: str) -> float:
    """A leader at his lowest strength is a point for the enemy to take."""
    first, full = FORCES[block][BLOCKS[block].step], FORCES[block][-1]
    return first.might + ROOM_TO_GROW * full.might - (block in LEADERS)


def cards(state: State, side: Side, offers: Offers, usual: Action) -> list[Choice]:
    """Is this a turn to go first in, and to spend the card with most moves on?"""
    assert isinstance(usual, Play)
    hand = options(offers, Play, "card")
    if _is_race(state) and (runner := _runner(hand, side)):
        return [Choice(Play(runner))]
    quickest = max(hand, key=lambda card: CARDS[card].moves)
    return _against(usual, [Play(quickest)] * (CARDS[quickest].moves > CARDS[usual.card].moves))


def discards(state: State, side: Side, offers: Offers, usual: Action) -> list[Choice]:
    """It keeps the card that wins a race."""
    hand = options(offers, Discard, "card")
    if _is_race(state) and (runner := _runner(hand, side)) and usual == Discard(runner):
        return [Choice(Discard(min((card for card in hand if card != runner), key=usual_gain)))]
    return [Choice(usual)]


def _is_race(state: State) -> bool:
    """Whether Roma is empty, and both sides could walk in."""
    camps = [camp.forces.keys() for camp in state.camps.values()]
    return all("roma" not in held and not held.isdisjoint(LAND_LINKS["roma"]) for held in camps)


def _runner(hand: Sequence[str], side: Side) -> str | None:
    """C3.4: the card that is all but sure to go first, and can move an army."""
    return next((card for card in RUNNERS[side] if card in hand), None)


def targets(state: State, side: Side, offers: Offers, usual: Action) -> list[Choice]:
    """Wherever Jupiter or Vulcan can strike, or a defector can go."""
    return _against(
        usual,
        [
            *(Jupiter(**offer) for offer in offered(offers, Jupiter)),
            *map(Vulcan, options(offers, Vulcan, "city")),
            *map(Defect, options(offers, Defect, "city")),
        ],
    )


def _against(usual: Action, others: Sequence[Action]) -> list[Choice]:
    return [Choice(action) for action in dict.fromkeys([usual, *others])]
