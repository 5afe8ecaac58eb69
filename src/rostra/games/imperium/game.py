"""Imperium as the engine sees it: an order book, and a turn that resolves at a stroke."""

from collections.abc import Sequence
from random import Random
from typing import Final

import msgspec

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.game import OPEN, PERSON, Outcome
from rostra.engine.options import Options
from rostra.engine.orders import ORDER_ACTIONS, Desk, Language, OrderBook
from rostra.engine.referee import Referee
from rostra.engine.simultaneous import SimultaneousGame
from rostra.engine.text import _
from rostra.games.imperium import audit
from rostra.games.imperium.desk import SeatLanguage
from rostra.games.imperium.language import parsed
from rostra.games.imperium.options import OPTIONS, Settings
from rostra.games.imperium.reader import OrderReader
from rostra.games.imperium.realms import is_living, living_playable
from rostra.games.imperium.resolution import resolve_turn
from rostra.games.imperium.setup import open_game, starting_position
from rostra.games.imperium.state import Position, State
from rostra.games.imperium.tables import PLAYABLE, year
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.view import View, view

PATIENCE: Final = 3  # I1.3


def state_at(position: Position, seats: Sequence[str]) -> State:
    desks = {seat: Desk(playing=is_living(position, seat)) for seat in seats}
    return State(position, OrderBook(desks, position.settings.orders == "sealed", PATIENCE))


class Imperium(SimultaneousGame[State, View]):
    id = "imperium"
    title = _("Imperium")
    options = OPTIONS
    quick_options = {"preset": "short"}
    deadline_option = "turn_hours"
    seat_counts = range(len(PLAYABLE), len(PLAYABLE) + 1)
    actions = ORDER_ACTIONS
    state_type = State
    rules_revision = 1
    state_version = 1
    bots = {"scripted": "rostra.games.imperium.bot.scripted:Scripted"}
    lookahead = "rostra.games.imperium.bot.search.lookahead:ImperiumLookahead"
    coach = "rostra.games.imperium.bot.coach:ImperiumCoach"
    presenter = "rostra.games.imperium.page:ImperiumPresenter"
    reader = OrderReader()
    dialect = "rostra.games.imperium.posts:Posts"
    editor = "rostra.games.imperium.editing:ImperiumEditor"

    def seats(self, options: Options, count: int) -> list[str]:
        """I1.1: every faction is on the map from the start, whoever holds it."""
        return list(PLAYABLE)

    def setup(self, options: Options, seats: Sequence[str], referee: Referee) -> State:
        return state_at(starting_position(msgspec.convert(options, Settings)), seats)

    def begin(self, state: State, referee: Referee) -> None:
        open_game(Turn(state.position, referee))
        announce_turn(state, referee)

    def turn(self, state: State) -> int:
        return state.position.turn

    def language(self, state: State, seat: str) -> Language:
        return SeatLanguage(state, seat)

    def resolve(self, state: State, referee: Referee) -> None:
        """I1.6, I1.7: a seat that has lodged nothing does nothing."""
        position, book = state.position, state.book
        lists = {seat: parsed(position, book.orders_of(seat)) for seat in book.desks}
        resolve_turn(Turn(position, referee), lists)
        book.open_turn(living_playable(position), referee)
        if not position.outcome:  # The end of a match ends its last period.
            referee.end_period()
            announce_turn(state, referee)

    def explain(self, state: State, actor: str, action: Action) -> Refusal:
        if not is_living(state.position, actor):
            return _eliminated(actor)
        return super().explain(state, actor, action)

    def change_holder(self, state: State, seat: str, holder: str, referee: Referee) -> None:
        """I1.2, I1.3"""
        if holder == PERSON and not self.may_take_over(state, seat):
            raise _eliminated(seat)
        super().change_holder(state, seat, holder, referee)

    def vacant_holder(self, options: Options) -> str:
        return "bot:scripted" if options["vacant_seats"] == "bot" else OPEN

    def may_take_over(self, state: State, seat: str) -> bool:
        return not state.position.outcome and is_living(state.position, seat)

    def view(self, state: State, seat: str | None) -> View:
        return view(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return state.position.outcome

    def length(self, state: State) -> int:
        return state.position.turn - 1

    def check(self, state: State) -> None:
        audit.check(state)

    def scramble(self, state: State, seat: str | None, rng: Random) -> None:
        audit.scramble(state, seat, rng)


def announce_turn(state: State, referee: Referee) -> None:
    turn = state.position.turn
    referee.record("turn", "I1.5", turn=turn, year=year(turn))


def _eliminated(faction: str) -> Refusal:
    return Refusal(_("The faction %(faction)s has been eliminated.", faction=faction), "I9.11")
