"""World Emperor as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

import msgspec

from rostra.engine.actions import Action
from rostra.engine.errors import BadInput, Refusal
from rostra.engine.game import HOST, OPEN, Game, Moment, Outcome
from rostra.engine.offers import Offers
from rostra.engine.options import Options
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.emperor import audit, calendar, day, desk, happenings, host
from rostra.games.emperor.actions import ACTIONS, Pass
from rostra.games.emperor.board import Extent, board_of, shrunken_size
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.options import OPTIONS, Settings
from rostra.games.emperor.reader import OrderReader
from rostra.games.emperor.seats import EmperorLeague, has_lapsed, seat_holder
from rostra.games.emperor.state import Desk, Player, Position, State
from rostra.games.emperor.tables import MOST_SEATS
from rostra.games.emperor.view import View, view


class Emperor(Game[State, View]):
    id = "emperor"
    title = _("World Emperor")
    options = OPTIONS
    quick_options = {"pace": "quick"}
    seat_counts = range(2, MOST_SEATS + 1)
    actions = ACTIONS
    length_unit = _("days")
    state_type = State
    rules_revision = 1
    state_version = 1
    has_draws = False
    bots = {"scripted": "rostra.games.emperor.bot.scripted:Scripted"}
    lookahead = "rostra.games.emperor.bot.search.lookahead:EmperorLookahead"
    coach = "rostra.games.emperor.bot.coach:EmperorCoach"
    presenter = "rostra.games.emperor.page:EmperorPresenter"
    reader = OrderReader()
    dialect = "rostra.games.emperor.posts:Posts"
    editor = "rostra.games.emperor.editing:EmperorEditor"
    league = EmperorLeague()
    has_undo = False

    def seats(self, options: Options, count: int) -> list[str]:
        if (centre := options["centre"]) and centre not in board_of(Extent(str(options["map"]))):
            raise BadInput(
                _("The centre is not on the map: it has no territory %(number)d.", number=centre)
            )
        return [str(number) for number in range(1, count + 1)]

    def setup(self, options: Options, seats: Sequence[str], referee: Referee) -> State:
        settings = msgspec.convert(options, Settings)
        extent, size = Extent(settings.map), shrunken_size(len(seats))
        whole = board_of(extent)
        if settings.shrink and len(seats) < MOST_SEATS and size < len(whole):  # E12.5
            centre = settings.centre or referee.roll(len(whole))
            extent = Extent(settings.map, centre, size)
            referee.record("shrunk", "E12.5", territory=centre, name=whole[centre].name, size=size)
        players, last_day = {seat: Player() for seat in seats}, calendar.last_day(settings)
        position = Position(settings, extent, players, last_day)
        position.first_date = calendar.first_date(settings)
        return State(position, {seat: Desk() for seat in seats})

    def take_seats(self, state: State, holders: Mapping[str, str]) -> None:
        for seat, holder in holders.items():
            seat_holder(state, seat, holder)

    def begins_unfilled(self, options: Options) -> bool:
        """E1.3, E12.1"""
        return options["pace"] == "daily"

    def begin(self, state: State, referee: Referee) -> None:
        state.position.begun = True
        day.open_day(_minutes(state, referee))

    def offers(self, state: State, actor: str) -> Offers:
        return desk.offers(state, actor)

    def host_offers(self, state: State) -> Offers:
        return host.offers(state.position)

    def explain(self, state: State, actor: str, action: Action) -> Refusal:
        if actor == HOST and (refusal := host.obstacle(state.position, action)):
            return refusal
        return desk.explain(state, actor, action)

    def apply(self, state: State, actor: str, action: Action, referee: Referee) -> None:
        minutes = _minutes(state, referee)
        if actor == HOST:
            host.apply(minutes, action)
        else:
            desk.apply(minutes, actor, action)
        day.hurry(minutes)

    def waiting_on(self, state: State) -> Sequence[str]:
        return day.awaited(state.position)

    def moment(self, state: State) -> Moment:
        return Moment(str(state.position.day), calendar.next_due(state.position), paced=True)

    def on_deadline(self, state: State, seats: Sequence[str], referee: Referee) -> None:
        """Whoever has sent nothing does nothing (E4.1, E12.1)."""
        minutes, position = Minutes(state, referee), state.position
        due, awaited = calendar.next_due(position), day.awaited(position)
        if referee.now < due if due else seats and set(seats) < set(awaited):
            for seat in (seat for seat in awaited if seat in seats):  # Only bots have failed.
                desk.apply(minutes, seat, Pass())
        elif due == calendar.midnight(position):
            day.end_day(minutes)
        else:
            happenings.expire(minutes, due, day_over=False)
        day.hurry(minutes)

    def seat_changed(self, state: State, seat: str, holder: str, referee: Referee) -> None:
        position = state.position
        if holder != OPEN and position.players[seat].status != "playing":
            raise Refusal(_("This seat is out of the round, and stays empty."), "E1.8")
        seat_holder(state, seat, holder)
        if position.begun:
            day.hurry(_minutes(state, referee))

    def hold(self, state: State, held: bool, referee: Referee) -> None:
        state.held = held
        if state.position.begun:
            day.hurry(_minutes(state, referee))

    def may_take_over(self, state: State, seat: str) -> bool:
        """E1.3, E12.1"""
        position = state.position
        return not position.is_quick and position.players[seat].status == "playing"

    def absentees(self, state: State) -> Sequence[str]:
        position = state.position
        return () if position.outcome else [s for s in position.players if has_lapsed(position, s)]

    def pace(self, options: Options) -> float | None:
        minutes = options["day_limit_minutes"]
        return 60 * float(minutes) if minutes and options["pace"] == "quick" else None

    def view(self, state: State, seat: str | None) -> View:
        return view(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return state.position.outcome

    def length(self, state: State) -> int:
        return state.position.day

    def check(self, state: State) -> None:
        audit.check(state)

    def scramble(self, state: State, seat: str | None, rng: Random) -> None:
        audit.scramble(state, seat, rng)


def _minutes(state: State, referee: Referee) -> Minutes:
    calendar.learn_date(state.position, referee.now)
    return Minutes(state, referee)
