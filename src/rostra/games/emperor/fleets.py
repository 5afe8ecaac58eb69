"""E6.3: the fleets are examined at the start of each day."""

from rostra.games.emperor.conditions import conditions, is_peace
from rostra.games.emperor.judging import is_aimed_at, is_protected
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.state import Accepted, Fleet, Position


def examine_fleets(minutes: Minutes) -> None:
    position = minutes.position
    fleets, position.fleets = position.fleets, []
    for fleet in fleets:
        outcome, cause = fate(position, fleet)
        if outcome == "postponed":
            position.fleets.append(fleet)
        elif outcome == "landed":
            position.accepted.append(Accepted(fleet.seat, "landing", fleet.territory, fleet.origin))
            position.players[fleet.seat].used += 1
        minutes.record(
            "fleet",
            "E6.3",
            befalls=() if outcome == "landed" else (fleet.seat,),
            seat=fleet.seat,
            territory=fleet.territory,
            origin=fleet.origin,
            outcome=outcome,
            cause=cause,
        )


def fate(position: Position, fleet: Fleet) -> tuple[str, str | None]:
    """The outcome and its cause."""
    now, target = conditions(position), fleet.territory
    owner = position.owners.get(target)
    lines = (
        ("lapsed", "origin_lost", position.owners.get(fleet.origin) != fleet.seat),
        ("lapsed", "own_territory", owner == fleet.seat),
        ("lapsed", "frozen", position.is_frozen(target)),
        ("lapsed", "home_protected", is_protected(position, target)),
        ("postponed", "no_claims", "no_claims" in now.effects),
        ("postponed", "storms", "storms" in now.effects),
        ("postponed", "truce", "truce" in now.effects and owner),
        ("postponed", "no_claims_left", position.players[fleet.seat].used >= now.allowance),
        ("lapsed", "taken", is_peace(position) and (owner or is_aimed_at(position, target))),
    )
    return next(((outcome, cause) for outcome, cause, fits in lines if fits), ("landed", None))
