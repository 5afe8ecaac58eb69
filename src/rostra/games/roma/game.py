"""Roma as the engine sees it: a sealed order book, and a turn that resolves at a stroke."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

import msgspec

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.game import OPEN, PERSON, Outcome, plays_alone
from rostra.engine.offers import Offer, Offers
from rostra.engine.options import Options
from rostra.engine.orders import Desk, OrderBook
from rostra.engine.referee import Referee
from rostra.engine.simultaneous import SimultaneousGame
from rostra.engine.text import _
from rostra.games.roma import audit
from rostra.games.roma.actions import ACTIONS, Auto, Retire
from rostra.games.roma.annals import annal, frame_of, replay
from rostra.games.roma.desk import SeatLanguage, receive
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


class Roma(SimultaneousGame[State, View]):
    id = "roma"
    title = _("Roma: República em Guerra")
    options = OPTIONS
    quick_options = {"deadline": None}
    deadline_option = "deadline"
    seat_counts = range(1, len(PLAYABLE) + 1)
    actions = ACTIONS
    state_type = State
    rules_revision = 1
    state_version = 1
    has_draws = False
    bots = {"scripted": "rostra.games.roma.bot.scripted:Scripted"}
    lookahead = "rostra.games.roma.bot.search.lookahead:RomaLookahead"
    coach = "rostra.games.roma.bot.coach:RomaCoach"
    presenter = "rostra.games.roma.page:RomaPresenter"
    reader = OrderReader()
    dialect = "rostra.games.roma.posts:Posts"
    editor = "rostra.games.roma.editing:RomaEditor"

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
        return {"deadline": None} if plays_alone(holders) else {}

    def setup(self, options: Options, seats: Sequence[str], referee: Referee) -> State:
        book = OrderBook({seat: Desk() for seat in seats}, sealed=True, patience=PATIENCE)
        return State(starting_position(msgspec.convert(options, Settings), seats), book)

    def take_seats(self, state: State, holders: Mapping[str, str]) -> None:
        super().take_seats(state, holders)
        for seat, holder in holders.items():
            seat_holder(state.position, seat, holder)

    def begin(self, state: State, referee: Referee) -> None:
        announce_turn(state, referee)

    def turn(self, state: State) -> int:
        return state.position.turn

    def language(self, state: State, seat: str) -> SeatLanguage:
        return SeatLanguage(state, seat)

    def receive(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        receive(state, seat, action, referee)

    def resolve(self, state: State, referee: Referee) -> None:
        """G3.3, G3.4. G15.1: once every person has retired, the campaign runs to its end."""
        position = state.position
        _play_turn(state, referee)
        people = [player for player in position.players.values() if player.person]
        while people and all(player.retired for player in people) and not position.ending:
            for player in position.players.values():
                player.auto = "asked"
            _play_turn(state, referee)

    def offers(self, state: State, actor: str) -> Offers:
        offers, desk = super().offers(state, actor), state.book.desks[actor]
        if desk.holder == "person" and desk.playing and not state.position.ending:
            offers += [Offer(Auto), Offer(Retire)]
        return offers

    def change_holder(self, state: State, seat: str, holder: str, referee: Referee) -> None:
        position, book = state.position, state.book
        if holder != OPEN and not is_playing(position, seat):
            raise Refusal(_("That character is out of play, or has another player."), "G3.2")
        seat_holder(position, seat, holder)
        book.change_holder(seat, holder, referee)
        if holder == PERSON and book.orders_of(seat) == ("auto",):  # The bot's, not the person's.
            book.desks[seat].lodged = None
        for each, desk in book.desks.items():
            desk.playing = is_playing(position, each)

    def may_take_over(self, state: State, seat: str) -> bool:
        return not state.position.ending and is_playing(state.position, seat)

    def absentees(self, state: State) -> Sequence[str]:
        players = state.position.players
        return [seat for seat in super().absentees(state) if players[seat].auto == "silent"]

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
