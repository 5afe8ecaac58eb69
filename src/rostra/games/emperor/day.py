"""The sequence of play: a day opens, orders are judged one by one, and the day is settled."""

from typing import Final

from rostra.games.emperor import happenings
from rostra.games.emperor.calendar import midnight
from rostra.games.emperor.conditions import conditions
from rostra.games.emperor.crown import crown, end_round
from rostra.games.emperor.fleets import examine_fleets
from rostra.games.emperor.judging import accept, objection
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.settlement import settle
from rostra.games.emperor.state import Fleet, Position, Wish

LONGEST_DIGEST: Final = 12


def awaited(position: Position) -> list[str]:
    """E4.1, E12.1: the seats that have a claim left, and have not said that they are done."""
    claims_left = conditions(position).claims_left
    return [
        seat
        for seat, player in position.players.items()
        if not player.done and claims_left(player) and position.is_playing(seat)
    ]


def open_day(minutes: Minutes) -> None:
    position = minutes.position
    minutes.record("day", "E4.1", day=position.day, days=position.last_day)
    happenings.begin_with_day(minutes)
    examine_fleets(minutes)


def judge(minutes: Minutes, seat: str, wish: Wish) -> None:
    """E4.4, E12.3. Only the author learns of a refusal (E2.4)."""
    position = minutes.position
    for order in wish:
        if code := objection(position, seat, order):
            minutes.record(
                "refused",
                "E4.8",
                befalls=(seat,),
                only_for=seat,
                seat=seat,
                territory=order.territory,
                code=code,
            )
            continue
        owner, made = position.owners.get(order.territory), accept(position, seat, order)
        if order.kind == "home":
            return minutes.record(
                "founded",
                "E3.1",
                befalls=(seat,) if position.is_quick else (),
                seat=seat,
                territory=order.territory,
                army=order.army,
            )
        kind = "sailed" if isinstance(made, Fleet) else made.kind
        return minutes.record(
            "claimed" if kind == "claim" else kind,
            "E4.2" if kind == "claim" else "E6.1",
            seat=seat,
            territory=order.territory,
            origin=made.origin,
            owner=owner,
        )
    return None


def end_day(minutes: Minutes) -> None:
    position, referee = minutes.position, minutes.referee
    for desk in minutes.state.desks.values():
        desk.digest, desk.seen = desk.digest[desk.seen :][-LONGEST_DIGEST:], 0
    minutes.record("dusk", "E5.1", day=position.day)
    if position.is_quick:
        _judge_lodged(minutes)
    settle(minutes)
    crown(minutes)
    if position.day == position.last_day:
        return end_round(minutes)
    happenings.expire(minutes, midnight(position), day_over=True)
    for player in position.players.values():
        player.used, player.done = 0, False
    position.day += 1
    position.host_gave = False
    if not referee.period_ended:  # Days that pass unplayed share one secret.
        referee.end_period()
    return open_day(minutes)


def hurry(minutes: Minutes) -> None:
    """E12.1: a quick day ends as soon as it waits for nobody."""
    position, held = minutes.position, minutes.state.held
    while position.is_quick and not (held or position.outcome or awaited(position)):
        end_day(minutes)


def judging_order(position: Position) -> list[str]:
    """E12.2: each day starts one seat further on."""
    seats = list(position.players)
    first = (position.day - 1) % len(seats)
    return seats[first:] + seats[:first]


def _judge_lodged(minutes: Minutes) -> None:
    for seat in judging_order(minutes.position):
        desk = minutes.state.desks[seat]
        lodged, desk.lodged = desk.lodged, ()
        for wish in lodged:
            judge(minutes, seat, wish)
