"""Roma as the engine sees it: a sealed order book, and a turn that resolves at a stroke."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Final

import msgspec

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.game import OPEN, PERSON, Game, Moment, Outcome
from rostra.engine.offers import Offer, Offers
from rostra.engine.options import Options
from rostra.engine.orders import ORDER_ACTIONS, Desk, OrderBook
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.roma import audit
from rostra.games.roma.annals import annal, frame_of, replay
from rostra.games.roma.desk import Auto, Retire, SeatLanguage, receive
from rostra.games.roma.language import parsed
from rostra.games.roma.options import OPTIONS, Settings
from rostra.games.roma.orders import Plan
from rostra.games.roma.players import PATIENCE, is_playing, plan_for, seat_holder, set_auto, winners
from rostra.games.roma.reader import OrderReader
from rostra.games.roma.resolution import resolve_turn
from rostra.games.roma.setup import starting_position
from rostra.games.roma.state import State
from rostra.games.roma.tables import PLAYABLE, is_winter, year
from rostra.games.roma.turn import Turn
from rostra.games.roma.view import View, view

HOUR: Final = 3600.0


class Roma(Game[State, View]):
    id = "roma"
    title = _("Roma: República em Guerra")
    options = OPTIONS
    quick_options = {"deadline": None}
    seat_counts = range(1, len(PLAYABLE) + 1)
    actions = (*ORDER_ACTIONS, Auto, Retire)
    state_type = State
    rules_revision = 1
    state_version = 1
    has_draws = False
    bots = {"scripted": "rostra.games.roma.bot:Scripted"}
    lookahead = "rostra.games.roma.bot.lookahead:RomaLookahead"
    coach = "rostra.games.roma.bot.coach:RomaCoach"
    presenter = "rostra.games.roma.page:RomaPresenter"
    reader = OrderReader()
    dialect = "rostra.games.roma.posts:Posts"
    editor = "rostra.games.roma.editing:RomaEditor"
    has_undo = False

    def seats(self, options: Options, count: int) -> list[str]:
        return list(PLAYABLE[:count])

    def seats_for(
        self, options: Options, count: int | None, named: Collection[str] = ()
    ) -> list[str]:
        """G3.2: a small table has the characters that the host names, and then the first ones."""
        size = len(super().seats_for(options, count))
        chosen = sorted(PLAYABLE, key=lambda who: who not in named)[:size]
        return [who for who in PLAYABLE if who in chosen]

    def usual_options(self, holders: Mapping[str, str]) -> Options:
        alone = sum(holder in (PERSON, OPEN) for holder in holders.values()) == 1
        return {"deadline": None} if alone and PERSON in holders.values() else {}

    def setup(self, options: Options, seats: Sequence[str], referee: Referee) -> State:
        book = OrderBook({seat: Desk() for seat in seats}, sealed=True, patience=PATIENCE)
        return State(starting_position(msgspec.convert(options, Settings), seats), book)

    def take_seats(self, state: State, holders: Mapping[str, str]) -> None:
        state.book.take_seats(holders)
        for seat, holder in holders.items():
            seat_holder(state.position, seat, holder)

    def can_begin(self, holders: Mapping[str, str]) -> bool:
        """G3.2: the referee plays whomever nobody holds."""
        return True

    def begin(self, state: State, referee: Referee) -> None:
        announce_turn(state, referee)

    def offers(self, state: State, actor: str) -> Offers:
        if state.position.ending:
            return []
        offers, desk = state.book.offers(actor, SeatLanguage(state, actor)), state.book.desks[actor]
        if desk.holder == "person" and desk.playing:
            offers += [Offer(Auto), Offer(Retire)]
        return offers

    def explain(self, state: State, actor: str, action: Action) -> Refusal:
        return state.book.explain(actor, action, SeatLanguage(state, actor))

    def apply(self, state: State, actor: str, action: Action, referee: Referee) -> None:
        receive(state, actor, action, referee)
        if state.book.is_complete():  # G3.3
            _resolve(state, referee)

    def waiting_on(self, state: State) -> Sequence[str]:
        return () if state.position.ending else state.book.waiting_on()

    def moment(self, state: State) -> Moment:
        return Moment(str(state.position.turn), paced=True)

    def on_deadline(self, state: State, seats: Sequence[str], referee: Referee) -> None:
        """G3.4"""
        if not state.book.excuse_bots(seats, referee):
            _resolve(state, referee)

    def seat_changed(self, state: State, seat: str, holder: str, referee: Referee) -> None:
        position, book = state.position, state.book
        if holder != OPEN and not is_playing(position, seat):
            raise Refusal(_("That character is out of play, or has another player."), "G3.2")
        seat_holder(position, seat, holder)
        book.change_holder(seat, holder, referee)
        if holder == PERSON and book.orders_of(seat) == ("auto",):  # The bot's, not the person's.
            book.desks[seat].lodged = None
        for each, desk in book.desks.items():
            desk.playing = is_playing(position, each)
        if book.is_complete():
            _resolve(state, referee)

    def hold(self, state: State, held: bool, referee: Referee) -> None:
        state.book.held = held
        if state.book.is_complete():
            _resolve(state, referee)

    def may_take_over(self, state: State, seat: str) -> bool:
        return not state.position.ending and is_playing(state.position, seat)

    def absentees(self, state: State) -> Sequence[str]:
        players = state.position.players
        silent = [seat for seat in state.book.absentees() if players[seat].auto == "silent"]
        return () if state.position.ending else silent

    def pace(self, options: Options) -> float | None:
        hours = options["deadline"]
        return hours * HOUR if isinstance(hours, int) else None

    def view(self, state: State, seat: str | None) -> View:
        return view(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        ending = state.position.ending
        return Outcome(winners(state.position), ending.rome) if ending else None

    def length(self, state: State) -> int:
        return state.position.turn

    def check(self, state: State) -> None:
        audit.check(state)

    def scramble(self, state: State, seat: str | None, rng: Random) -> None:
        audit.scramble(state, seat, rng)


def _resolve(state: State, referee: Referee) -> None:
    position = state.position
    _play_turn(state, referee)
    people = [player for player in position.players.values() if player.person]
    while people and all(player.retired for player in people) and not position.ending:  # G15.1
        for player in position.players.values():
            player.auto = "asked"
        _play_turn(state, referee)


def _play_turn(state: State, referee: Referee) -> None:
    position, book = state.position, state.book
    plans: dict[str, Plan] = {}
    for seat, desk in sorted(book.desks.items()):
        if desk.playing and desk.holder != "open":
            plan = plan_for(position, seat, parsed(book.orders_of(seat)), desk.heard, referee)
            if plan is not None:
                plans[position.players[seat].character] = plan
    before = replay(state.annals)[-1] if state.edited else frame_of(position)
    turn, state.edited = Turn(position, referee, plans), False
    resolve_turn(turn)
    battles = sorted({*turn.fields, *turn.stormed})
    state.annals.append(annal(before, frame_of(position, battles=battles)))
    _open_book(state, referee)
    if not position.ending:  # The end of a match ends its last period.
        referee.end_period()
        announce_turn(state, referee)


def _open_book(state: State, referee: Referee) -> None:
    """G3.4: the referee takes over from the silent, and nobody waits for one whom it plays."""
    position, book = state.position, state.book
    book.open_turn([seat for seat in book.desks if is_playing(position, seat)], referee)
    for seat, desk in book.desks.items():
        if desk.holder == "person" and desk.playing:
            if position.players[seat].auto:
                desk.silent_turns = PATIENCE
            elif desk.silent_turns == PATIENCE:
                set_auto(position, seat, "silent", referee)


def announce_turn(state: State, referee: Referee) -> None:
    turn = state.position.turn
    referee.record("turn", "G3.1", turn=turn, year=year(turn), winter=is_winter(turn))
