"""The round's side of E1: who holds each seat, and what a league is told."""

from typing import Final

from rostra.engine.game import OPEN, PERSON
from rostra.engine.league import League, Place, Report, Round
from rostra.engine.options import Choice, Option, Options, resolve
from rostra.engine.text import Text, _
from rostra.games.emperor.calendar import date_at
from rostra.games.emperor.crown import standings
from rostra.games.emperor.options import EVENTS, MAP_CHOICES, OPTIONS
from rostra.games.emperor.state import Desk, Player, Position, State
from rostra.games.emperor.tables import DAYS_TO_FOUND
from rostra.games.emperor.view import View

IN_TURN: Final = "europe_then_world"


def seat_holder(state: State, seat: str, holder: str) -> None:
    """A realm passes on as it stands. A seat without one counts as never taken (E1.7)."""
    position = state.position
    player = position.players[seat]
    if not player.army and player.status == "playing" and OPEN in (holder, player.holder):
        player = position.players[seat] = Player(seated_on=position.day)
        state.desks[seat] = Desk()
    player.holder = "open" if holder == OPEN else "person" if holder == PERSON else "bot"


def has_lapsed(position: Position, seat: str) -> bool:
    """E1.7: its holder has founded no home by the end of their third day."""
    player = position.players[seat]
    days = position.day + bool(position.outcome) - player.seated_on
    idle = player.holder == "person" and player.status == "playing" and not player.army
    return idle and days >= DAYS_TO_FOUND


class EmperorLeague(League[State, View]):
    title = _("World Emperor")
    columns = (_("Territories"), _("Battle marks"))
    options = (
        Option(
            "map",
            _("Map"),
            IN_TURN,
            (Choice(IN_TURN, _("Europe in the first round, then the world")), *MAP_CHOICES),
        ),
        EVENTS,
    )
    rule = "E1.1"

    def round_options(self, chosen: Options, this: Round) -> Options:
        in_turn = "europe" if this.number == 1 else "world"
        days = date_at(this.ends, this.zone) - date_at(this.starts, this.zone)
        given = {
            "map": in_turn if chosen["map"] == IN_TURN else chosen["map"],
            "events": chosen["events"],
            "time_zone": this.zone,
            "days": days.days,
        }
        return resolve(OPTIONS, given)

    def round_name(self, options: Options) -> Text:
        return next(choice.label for choice in MAP_CHOICES if choice.value == options["map"])

    def allow_warnings(self, state: State, seat: str, warnings: int) -> None:
        state.position.players[seat].warnings_allowed = warnings

    def report(self, view: View) -> Report:
        position = view.position
        places = [
            Place(
                each.seat,
                "lapsed" if has_lapsed(position, each.seat) else position.players[each.seat].status,
                position.players[each.seat].warnings,
                (each.territories, each.battle_marks),
            )
            for each in standings(position)
        ]
        return Report(tuple(places), position.emperor)
