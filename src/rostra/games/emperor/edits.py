"""What a host can set by hand: one function for each kind of line."""

from typing import Final

from rostra.engine.editing import (
    NONE,
    SEAT,
    YES_NO,
    Change,
    Edit,
    assign,
    is_yes,
    one_of,
    yes_no,
)
from rostra.engine.reading import BadLine
from rostra.engine.text import _, quoted
from rostra.games.emperor.board import folded
from rostra.games.emperor.language import territory_named
from rostra.games.emperor.names import seats_by_colour
from rostra.games.emperor.state import Position, State
from rostra.games.emperor.tables import ARMIES


def _seat(position: Position, typed: str) -> str:
    """By its number or its colour."""
    colours = seats_by_colour(position.players)
    unknown = _("There is no seat %(name)s. Give its number, colour or player.", name=quoted(typed))
    name = one_of(typed, (*position.players, *colours), unknown)
    seat = colours.get(name, name)
    if position.players[seat].status in ("resigned", "expelled"):
        raise BadLine(_("This seat is out of the round, and stays empty."), "E1.8")
    return seat


def _territory(position: Position, typed: str) -> int:
    if (number := territory_named(position, folded(typed))) not in position.board:
        raise BadLine(_("Territory %(number)d is not on the board.", number=number), "E4.8")
    return number


def spelt(position: Position, number: int | None) -> str:
    return NONE if number is None else f"{position.board[number].name} ({number})"


def _give(position: Position, number: int, seat: str | None) -> None:
    if position.owners.get(number) != seat:
        position.transfer(number, seat)
        position.marks = [each for each in position.marks if each != number]


def _owner(state: State, subject: str, value: str) -> Change:
    position = state.position
    number = _territory(position, subject)
    seat, was = (
        None if value.lower() == NONE else _seat(position, value),
        position.owners.get(number),
    )
    _give(position, number, seat)
    return Change(spelt(position, number), seat or NONE, was or NONE)


def _home(state: State, subject: str, value: str) -> Change:
    """The seat gets the territory too."""
    position = state.position
    seat, number = _seat(position, subject), _territory(position, value)
    player = position.players[seat]
    was = player.home if player.home in player.territories else None
    player.home = number
    _give(position, number, seat)
    return Change(seat, spelt(position, number), spelt(position, was))


def _army(state: State, subject: str, value: str) -> Change:
    seat = _seat(state.position, subject)
    return assign(state.position.players[seat], "army", one_of(value, ARMIES), seat)


def _mark(state: State, subject: str, value: str) -> Change:
    position = state.position
    number, marked = _territory(position, subject), is_yes(value)
    if marked and number not in position.owners:
        raise BadLine(_("Free land has no battle mark. Give it an owner first."), None)
    was = number in position.marks
    if marked != was:
        position.marks = [*position.marks, number] if marked else _without(position.marks, number)
    return Change(spelt(position, number), yes_no(marked), yes_no(was))


def _without(numbers: list[int], number: int) -> list[int]:
    return [each for each in numbers if each != number]


def _orders(state: State, subject: str, value: str) -> Change:
    """Strike out a seat's day, with its fleets and a home that it founded, to be ordered anew."""
    position = state.position
    seat, _none = _seat(position, subject), one_of(value, (NONE,))
    player = position.players[seat]
    for each in position.accepted:
        if each.seat == seat and each.kind == "home" and player.territories == (each.territory,):
            _give(position, each.territory, None)
            player.army = player.home = player.founded_on = None
    position.accepted = [each for each in position.accepted if each.seat != seat]
    position.fleets = [fleet for fleet in position.fleets if fleet.seat != seat]
    player.used, player.done, state.desks[seat].lodged = 0, False, ()
    return Change(seat, NONE, None)


EDITS: Final = (
    Edit("owner", _("A territory’s owner"), "land", SEAT, "owner 20, 21 = Azure", _owner),
    Edit("home", _("A home"), SEAT, "land", "home Azure = 19", _home),
    Edit("army", _("An army type"), SEAT, "army", "army Azure = legion", _army),
    Edit("mark", _("A battle mark"), "land", YES_NO, "mark 20 = yes", _mark),
    Edit("orders", _("Strike out today’s orders"), SEAT, NONE, "orders Azure = none", _orders),
)
