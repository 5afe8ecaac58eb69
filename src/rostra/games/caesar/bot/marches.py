"""Moves and regroups."""

from random import Random
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.offers import Offers
from rostra.games.caesar.actions import EndMoves, EndRegroup, Move, Regroup, Sail
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.choices import offered, whim
from rostra.games.caesar.bot.outlook import Outlook
from rostra.games.caesar.bot.plans import Planner, Way, affordable, merit

SURPRISES: Final = ("mars", "neptune")


def move(board: Board, offers: Offers, rng: Random) -> Action:
    """Plan the rest of the turn afresh, and make the first move of that plan."""
    ways, crossings = _ways(offers, Move), _ways(offers, Sail)
    points = board.decision.points or 0
    planner = Planner(Outlook(board), board.decision.activated)
    surprise = board.view.sides[board.side].order in SURPRISES
    voyages = list(planner.voyages(crossings))
    plans = [*planner.attacks(ways, points, surprise), *planner.marches(ways), *voyages]
    plans.sort(key=lambda plan: -merit(plan) * whim(rng))
    chosen = affordable(plans, points)
    if not chosen:
        return EndMoves()
    for plan in chosen:  # C5.2: amphibious moves come first
        if plan in voyages:
            return Sail(plan.way.start, plan.way.path, plan.blocks)
    return Move(chosen[0].way.start, chosen[0].way.path, chosen[0].blocks)


def _ways(offers: Offers, verb: type[Move | Sail]) -> list[Way]:
    return [
        Way(offer["start"], offer["path"], offer["blocks"].values, offer["blocks"].most)
        for offer in offered(offers, verb)
    ]


def regroup(board: Board, offers: Offers, rng: Random) -> Action:
    place = board.decision.place or ""
    ways = [
        Way(place, (offer["to"],), offer["blocks"].values, offer["blocks"].most)
        for offer in offered(offers, Regroup)
    ]
    for plan in Planner(Outlook(board)).marches(ways):
        return Regroup(plan.way.path[-1], plan.blocks)
    return EndRegroup()
