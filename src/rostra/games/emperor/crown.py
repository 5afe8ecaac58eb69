"""E8: the standings, the crown and the end of the round."""

from collections import Counter

from msgspec import Struct

from rostra.engine.game import Outcome
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.state import Position
from rostra.games.emperor.tables import MARKS_TO_WIN, TERRITORIES_TO_WIN


class Standing(Struct, frozen=True, gc=False):
    seat: str
    territories: int
    battle_marks: int


def standings(position: Position) -> list[Standing]:
    """E8.3, E8.6: everybody who has joined, best first. The expelled come last."""
    held = Counter(position.owners.values())
    marked = Counter(position.owners[number] for number in position.marks)

    def rank(seat: str) -> tuple[int, ...]:
        player = position.players[seat]
        first, last = seat == position.emperor, player.status == "expelled"
        return not first, last, -held[seat], -marked[seat], player.last_gain

    seats = [seat for seat, player in position.players.items() if player.has_joined]
    return [Standing(seat, held[seat], marked[seat]) for seat in sorted(seats, key=rank)]


def crown(minutes: Minutes) -> None:
    """E8.1, E8.2: after a day's changes."""
    position = minutes.position
    if position.emperor:
        return
    ranked = standings(position)
    marked = [each for each in ranked if each.battle_marks >= MARKS_TO_WIN]
    if ranked and ranked[0].territories >= TERRITORIES_TO_WIN:
        _crown(minutes, ranked[0], "territories", "E8.1")
    elif marked:
        _crown(minutes, marked[0], "battle_marks", "E8.1")
    elif position.day == position.last_day and ranked and ranked[0].territories:
        _crown(minutes, ranked[0], "most_territories", "E8.2")


def _crown(minutes: Minutes, best: Standing, cause: str, rule: str) -> None:
    position = minutes.position
    position.emperor, position.crowned_for = best.seat, cause
    position.fleets = [fleet for fleet in position.fleets if fleet.seat != best.seat]  # E8.4
    minutes.record(
        "crowned",
        rule,
        befalls=position.players,
        seat=best.seat,
        cause=cause,
        territories=best.territories,
        battle_marks=best.battle_marks,
    )


def end_round(minutes: Minutes) -> None:
    position = minutes.position
    position.accepted, position.fleets = [], []  # E6.4
    position.events, position.coming = [], None
    winners = (position.emperor,) if position.emperor else ()
    position.outcome = Outcome(winners, position.crowned_for or "no_emperor")
    for desk in minutes.state.desks.values():
        desk.lodged = ()
    order = [each.seat for each in standings(position)]
    minutes.record("round-over", "E8.6", emperor=position.emperor, standings=order)
