"""Imperium as the engine sees it: an order book, and a turn that resolves at a stroke."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Final, cast

import msgspec

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.game import OPEN, PERSON, Game, Moment, Outcome
from rostra.engine.offers import Offers
from rostra.engine.options import Options
from rostra.engine.orders import ORDER_ACTIONS, Desk, Language, OrderBook
from rostra.engine.reading import Reading
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.imperium import audit
from rostra.games.imperium.choices import after_declarations, improvise, working
from rostra.games.imperium.language import moves_left, parsed, read
from rostra.games.imperium.options import OPTIONS, Settings
from rostra.games.imperium.reader import OrderReader
from rostra.games.imperium.realms import is_living, living_playable
from rostra.games.imperium.resolution import resolve_turn
from rostra.games.imperium.setup import open_game, starting_position
from rostra.games.imperium.state import Position, State
from rostra.games.imperium.tables import DOMAINS, PLAYABLE, Domain, year
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.view import View, view

PATIENCE: Final = 3  # I1.3
HOUR: Final = 3600.0


def state_at(position: Position, seats: Sequence[str]) -> State:
    desks = {seat: Desk(playing=is_living(position, seat)) for seat in seats}
    return State(position, OrderBook(desks, position.settings.orders == "sealed", PATIENCE))


class Imperium(Game[State, View]):
    id = "imperium"
    title = _("Imperium")
    options = OPTIONS
    quick_options = {"preset": "short"}
    seat_counts = range(len(PLAYABLE), len(PLAYABLE) + 1)
    actions = ORDER_ACTIONS
    state_type = State
    rules_revision = 1
    state_version = 1
    bots = {"scripted": "rostra.games.imperium.bot:Scripted"}
    lookahead = "rostra.games.imperium.bot.search:ImperiumLookahead"
    coach = "rostra.games.imperium.bot.coach:ImperiumCoach"
    presenter = "rostra.games.imperium.page:ImperiumPresenter"
    reader = OrderReader()
    dialect = "rostra.games.imperium.posts:Posts"
    editor = "rostra.games.imperium.editing:ImperiumEditor"
    has_undo = False

    def seats(self, options: Options, count: int) -> list[str]:
        return list(PLAYABLE)

    def setup(self, options: Options, seats: Sequence[str], referee: Referee) -> State:
        return state_at(starting_position(msgspec.convert(options, Settings)), seats)

    def take_seats(self, state: State, holders: Mapping[str, str]) -> None:
        state.book.take_seats(holders)

    def can_begin(self, holders: Mapping[str, str]) -> bool:
        """I1.1: every faction is on the map from the start, whoever holds it."""
        return True

    def begin(self, state: State, referee: Referee) -> None:
        open_game(Turn(state.position, referee))
        announce_turn(state, referee)

    def offers(self, state: State, actor: str) -> Offers:
        return [] if state.position.outcome else state.book.offers(actor, _Language(state, actor))

    def explain(self, state: State, actor: str, action: Action) -> Refusal:
        if not is_living(state.position, actor):
            return _eliminated(actor)
        return state.book.explain(actor, action, _Language(state, actor))

    def apply(self, state: State, actor: str, action: Action, referee: Referee) -> None:
        state.book.apply(actor, action, _Language(state, actor), referee)
        if state.book.is_complete():  # I1.6
            _resolve(state, referee)

    def waiting_on(self, state: State) -> Sequence[str]:
        return () if state.position.outcome else state.book.waiting_on()

    def moment(self, state: State) -> Moment:
        return Moment(str(state.position.turn), paced=True)

    def on_deadline(self, state: State, seats: Sequence[str], referee: Referee) -> None:
        """I1.7: a seat that has lodged nothing does nothing."""
        if not state.book.excuse_bots(seats, referee):
            _resolve(state, referee)

    def seat_changed(self, state: State, seat: str, holder: str, referee: Referee) -> None:
        """I1.2, I1.3"""
        if holder == PERSON and not self.may_take_over(state, seat):
            raise _eliminated(seat)
        state.book.change_holder(seat, holder, referee)
        if state.book.is_complete():
            _resolve(state, referee)

    def vacant_holder(self, options: Options) -> str:
        return "bot:scripted" if options["vacant_seats"] == "bot" else OPEN

    def hold(self, state: State, held: bool, referee: Referee) -> None:
        state.book.held = held
        if state.book.is_complete():
            _resolve(state, referee)

    def may_take_over(self, state: State, seat: str) -> bool:
        return not state.position.outcome and is_living(state.position, seat)

    def absentees(self, state: State) -> Sequence[str]:
        return () if state.position.outcome else state.book.absentees()

    def pace(self, options: Options) -> float | None:
        hours = options["turn_hours"]
        return hours * HOUR if isinstance(hours, int) else None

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


class _Language(Language):
    groups = DOMAINS

    def __init__(self, state: State, faction: str) -> None:
        self._position = state.position
        self._faction = faction
        self._lodged = state.book.orders_of(faction)

    def read(self, text: str) -> Reading:
        return read(self._position, self._faction, text)

    def working(self, group: str) -> list[str]:
        position, faction, domain = self._position, self._faction, cast(Domain, group)
        if moves_left(position, faction, parsed(position, self._lodged)).get(domain) == 0:
            return []
        return [str(order) for order in working(self._outlook, faction, domain)]

    def improvise(self, rng: Random) -> str:
        return "\n".join(map(str, improvise(self._position, self._faction, rng)))

    @cached_property
    def _outlook(self) -> Turn:
        orders = parsed(self._position, self._lodged)
        return after_declarations(self._position, self._faction, orders)


def _resolve(state: State, referee: Referee) -> None:
    position, book = state.position, state.book
    lists = {seat: parsed(position, book.orders_of(seat)) for seat in book.desks}
    resolve_turn(Turn(position, referee), lists)
    book.open_turn(living_playable(position), referee)
    if not position.outcome:  # The end of a match ends its last period.
        referee.end_period()
        announce_turn(state, referee)


def announce_turn(state: State, referee: Referee) -> None:
    turn = state.position.turn
    referee.record("turn", "I1.5", turn=turn, year=year(turn))


def _eliminated(faction: str) -> Refusal:
    return Refusal(_("%(faction)s has been eliminated.", faction=faction), "I9.11")
