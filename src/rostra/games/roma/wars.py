"""G14.1, G14.2, G14.5: wars begin, are scored and end. `settlement.py` decides who has won."""

from typing import Any

from rostra.games.roma.loyalty import DOWN, sway
from rostra.games.roma.realms import war_between
from rostra.games.roma.state import Character, PastWar, Position, War, WarEnd
from rostra.games.roma.tables import ROMAN_FACTIONS, WarKind
from rostra.games.roma.turn import Turn

MOST_POINTS = 20  # G14.2


def described(war: War) -> dict[str, Any]:
    """As the values of an event."""
    return {"war": war.kind, "sides": [list(side) for side in war.sides]}


def romans(position: Position) -> tuple[str, ...]:
    return tuple(faction for faction in ROMAN_FACTIONS if faction not in position.broken)


def open_civil_war(turn: Turn, rebel: Character, cause: str, rule: str) -> None:
    """G14.5"""
    position = turn.position
    position.had_civil_war = True
    others = tuple(faction for faction in ROMAN_FACTIONS if faction != rebel.faction)
    _open(turn, "civil", (rebel.faction,), others, rebel, cause, rule)
    for each in position.cast():
        client = each.station == "client_ruler" and each.faction in ROMAN_FACTIONS
        if (client or each.faction == rebel.faction) and each.loyalty != "devoted":
            sway(turn, each, DOWN, "civil_war", "G14.5")


def open_foreign_war(turn: Turn, declarer: Character, other: str, cause: str, rule: str) -> None:
    """G14.1, G14.7: the Romans fight foreigners as one side, the first."""
    first: tuple[str, ...] = (declarer.faction,)
    second = (other,)
    if declarer.faction in ROMAN_FACTIONS:
        first = romans(turn.position)
    elif other in ROMAN_FACTIONS:
        first, second = romans(turn.position), (declarer.faction,)
    _open(turn, "foreign", first, second, declarer, cause, rule)


def _open(
    turn: Turn,
    kind: WarKind,
    first: tuple[str, ...],
    second: tuple[str, ...],
    who: Character,
    cause: str,
    rule: str,
) -> None:
    war = War(kind, (first, second), turn.position.turn, turn.position.turn)
    turn.position.wars.append(war)
    turn.record("war", rule, **described(war), who=who.id, cause=cause)


def add_points(turn: Turn, war: War, faction: str, points: int, cause: str, rule: str) -> None:
    war.score += points if faction in war.sides[0] else -points
    turn.record(
        "score",
        rule,
        **described(war),
        faction=faction,
        points=points,
        score=war.score,
        cause=cause,
    )


def score_success(turn: Turn, faction: str, against: str, points: int, cause: str) -> None:
    """G14.2"""
    war = war_between(turn.position, faction, against)
    if war and points:
        war.last_scored = turn.position.turn
        war.scorers = [*(each for each in war.scorers if each != faction), faction]
        add_points(turn, war, faction, points, cause, "G14.2")


def end_war(turn: Turn, war: War, how: WarEnd, rule: str, victor: Character | None = None) -> None:
    position, faction = turn.position, victor.faction if victor else None
    position.wars.remove(war)
    position.past_wars.append(PastWar(war.kind, war.sides, war.began, position.turn, how, faction))
    if how == "amnesty":  # G5.12
        for each in position.characters.values():
            each.recalled = 0
    turn.record(
        "war-ended",
        rule,
        **described(war),
        score=war.score,
        how=how,
        victor=faction,
        leader=victor.id if victor else None,
    )
