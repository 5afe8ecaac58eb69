"""How `search` plays: it plays two turns of the whole world, and reckons the legacies."""

from random import Random
from typing import Final

from rostra.bots.bot import Turn
from rostra.bots.lookahead import Choice, Lookahead
from rostra.engine.actions import Action
from rostra.engine.orders import Desk, Lodged, OrderBook, Orders
from rostra.engine.referee import Referee
from rostra.games.roma import turn as rules
from rostra.games.roma.bot.scripted import AUTO
from rostra.games.roma.bot.search.lists import Draft, Drafter, tidied
from rostra.games.roma.bot.search.worth import worth
from rostra.games.roma.geography import days_to
from rostra.games.roma.language import parsed
from rostra.games.roma.orders import Order, Plan
from rostra.games.roma.players import PATIENCE, plan_for, why_not_continue
from rostra.games.roma.policy.marches import is_busy
from rostra.games.roma.realms import standing
from rostra.games.roma.resolution import resolve_turn
from rostra.games.roma.spelling import line
from rostra.games.roma.state import Character, Position, State
from rostra.games.roma.tables import ROMA
from rostra.games.roma.view import View

TURNS_AHEAD: Final = 2
MOST_LISTS: Final = 5
OUT_OF_SIGHT: Final = 100
"""In days. A follower who is so far away cannot cross the seat's path within the playout."""


class RomaLookahead(Lookahead[State, View]):
    """A step is a whole turn, in which the referee plays everybody else."""

    budget = 20
    margin = 0.05
    caution = 0.25

    def imagine(self, turn: Turn[View], rng: Random) -> State:
        """G3.5: only the others' orders are hidden, and they are taken to be G16's."""
        view, desks = turn.view, {}
        assert view.own
        for seat, status in view.seats.items():
            lodged = Lodged((AUTO.text,))
            if seat == turn.seat:
                lodged = Lodged(view.own.orders, view.own.refused)
            desks[seat] = Desk(
                status.holder,
                status.playing,
                lodged if status.lodged else None,
                status.ready,
                silent_turns=PATIENCE * status.absent,
            )
        book = OrderBook(desks, sealed=True, patience=PATIENCE)
        return State(view.position.copy(), book, view.annals)

    def choices(self, turn: Turn[View], rng: Random) -> list[Choice]:
        """With no goal in sight, no vote and no war, a bot leaves the turn to the referee.

        A person is never told to order `auto`: their first choice is the character's designs.
        """
        position, seat = turn.view.position, turn.seat
        who = position.characters[position.players[seat].character]
        is_person = turn.view.seats[seat].holder == "person"
        if not who.in_play:
            return [Choice(_succession(position, seat) if is_person else AUTO)]
        drafter = Drafter(position, who)
        designed = drafter.designed()
        drafts = list(drafter.turning_points())
        if is_person or drafts or drafter.designs or is_busy(position, who):
            others = list(drafter.variations(designed))
            rng.shuffle(others)
            drafts = [designed, *drafts, *others]
        found: dict[Action, Choice] = {}
        if is_person:
            drafts.insert(1, drafter.usual())
        else:
            found[AUTO] = Choice(AUTO)
        for draft in dict.fromkeys(drafts):
            if len(found) < MOST_LISTS:
                choice = _choice(tidied(position, seat, draft))
                found.setdefault(choice.action, choice)
        return list(found.values())

    def policy(self, state: State, seat: str, rng: Random) -> Action:
        return AUTO

    def apply(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        """The turn resolves at once. It keeps no annal, and the book then awaits the seat alone."""
        assert isinstance(action, Orders)
        position = state.position
        plan = plan_for(position, seat, parsed(action.text.splitlines()), True, referee)
        who = position.characters[position.players[seat].character]
        plans = dict.fromkeys(_bystanders(position, who), Plan())
        if plan is not None:
            plans[who.id] = plan
        resolve_turn(rules.Turn(position, referee, plans))
        referee.end_period()
        state.book = OrderBook({seat: Desk("bot")}, sealed=True)

    def far_enough(self, turn: Turn[View], state: State) -> bool:
        return state.position.turn >= turn.view.turn + TURNS_AHEAD

    def evaluate(self, state: State, seat: str) -> float:
        return worth(state.position, seat)

    def copy(self, state: State) -> State:
        return State(state.position.copy(), state.book, state.annals)


def _choice(draft: Draft) -> Choice:
    return Choice(draft.written(), _go_on, draft)


def _go_on(state: State, seat: str, rng: Random) -> Action | None:
    who = state.position.characters[state.position.players[seat].character]
    drafter = Drafter(state.position, who) if who.in_play else None
    return drafter.designed().written() if drafter and drafter.designs else None


def _bystanders(position: Position, who: Character) -> list[str]:
    """They go on as they are, which saves working out their choices."""
    days = days_to(who.cell, True)
    return [
        each.id
        for each in position.cast()
        if each.loyalty and each.cell != ROMA and days[each.cell] > OUT_OF_SIGHT
    ]


def _succession(position: Position, seat: str) -> Orders:
    """G13.5: the heir, or else the greatest character who is free."""
    heir = position.players[seat].heir
    free = [each for each in position.cast() if not why_not_continue(position, seat, each.id)]
    best = max(free, key=lambda each: (each.id == heir, standing(each)), default=None)
    return Orders(line(Order("continue", best.id) if best else Order("retire")))
