"""How `search` plays: it settles the day against its neighbours' likely orders, and surveys."""

from random import Random
from typing import Final

from msgspec import structs

from rostra.bots.bot import Turn
from rostra.bots.lookahead import Choice, Lookahead
from rostra.engine.actions import Action
from rostra.engine.referee import Referee
from rostra.games.emperor import day, desk
from rostra.games.emperor.actions import Home, Pass
from rostra.games.emperor.advice import sites
from rostra.games.emperor.bot.scripted import best_of, by_whim, settle
from rostra.games.emperor.bot.search.rivals import Guesser, neighbours
from rostra.games.emperor.bot.search.worth import worth
from rostra.games.emperor.judging import outlook
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.state import Desk, Position, State
from rostra.games.emperor.tables import ARMIES
from rostra.games.emperor.view import View

TARGETS: Final = 8
SITES: Final = 6
STEPS_FOR_THE_TABLE: Final = 600
"""Shared among the seats, so that a day takes no longer at a large table."""
FOUNDING: Final = 3
"""By so much more is the choice of a home searched."""


class EmperorLookahead(Lookahead[State, View]):
    margin = 0.02
    caution = 0.0

    def imagine(self, turn: Turn[View], rng: Random) -> State:
        """E12.2: only a quick day's orders are unknown. Distant seats are left idle."""
        view, position = turn.view, turn.view.position.copy()
        desks = {seat: Desk() for seat in position.players}
        desks[turn.seat] = Desk(view.lodged, view.digest)
        if position.is_quick:
            guesser = Guesser(position)
            for rival in neighbours(position, turn.seat):
                desks[rival].lodged = guesser.wishes(rival, rng)
        return State(position, desks)

    def choices(self, turn: Turn[View], rng: Random) -> list[Choice]:
        position, seat = turn.view.outlook, turn.seat
        if not position.players[seat].army:
            return [Choice(each) for each in _homes(position, seat, rng)]
        ranked = by_whim(Guesser(position).prospects(seat), rng)
        lists = ([order, *ranked[:n], *ranked[n + 1 :]] for n, order in enumerate(ranked[:TARGETS]))
        return [Choice(best_of(position, each)) for each in lists] or [Choice(Pass())]

    def steps(self, turn: Turn[View]) -> int:
        players = turn.view.position.players
        share = STEPS_FOR_THE_TABLE // max(len(players), 8)
        return share if players[turn.seat].army else FOUNDING * share

    def policy(self, state: State, seat: str, rng: Random) -> Action:
        """Only the searching seat comes here, for the rest of a day of several claims."""
        position = outlook(state.position, seat, state.desks[seat].lodged)
        if not position.players[seat].army:
            return settle(position, sites(position, seat), rng)
        return best_of(position, by_whim(Guesser(position).prospects(seat), rng))

    def apply(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        """Once the seat has finished, its neighbours finish too and the day is settled."""
        minutes, position = Minutes(state, referee), state.position
        desk.apply(minutes, seat, action)
        awaited = day.awaited(position)
        if seat in awaited:
            for rival in awaited:  # So that the seat is the next to be asked.
                position.players[rival].done = rival != seat
            return
        if not position.is_quick:  # E4.4: they have seen its order.
            guesser, rng = Guesser(position.copy()), Random(referee.roll(10**9, key="rivals"))
            for rival in neighbours(position, seat):
                for wish in guesser.wishes(rival, rng):
                    day.judge(minutes, rival, wish)
        day.end_day(minutes)

    def far_enough(self, turn: Turn[View], state: State) -> bool:
        return state.position.day > turn.view.position.day

    def evaluate(self, state: State, seat: str) -> float:
        return worth(state.position, seat)

    def copy(self, state: State) -> State:
        desks = {seat: structs.replace(each) for seat, each in state.desks.items()}
        return State(state.position.copy(), desks)


def _homes(position: Position, seat: str, rng: Random) -> list[Action]:
    """Some sites that `scripted` might pick, each with two of the armies."""
    ranked = sites(position, seat)
    found: list[Action] = []
    for _each in range(SITES):
        home = settle(position, ranked, rng)
        found.append(home)
        if isinstance(home, Home):
            army = rng.choice([army for army in ARMIES if army != home.army])
            found.append(structs.replace(home, army=army))
    return list(dict.fromkeys(found))
