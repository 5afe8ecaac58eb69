"""Section 5: move rolls, marks and mishaps."""

from typing import Final

from rostra.engine.events import Modifier
from rostra.games.imperium.orders import Attempt
from rostra.games.imperium.pieces import area_of, destroy
from rostra.games.imperium.state import Agent, Piece
from rostra.games.imperium.turn import Turn

Modifiers = tuple[Modifier, ...]

SHAKEN: Final = Modifier("shaken", -1, "I5.6")
LEADERLESS: Final = Modifier("leaderless", -1, "I5.7")
VETERAN_RECRUIT: Final = 6  # I5.3
MISHAP: Final = 1  # I5.3: this total or less.
_MARKS: Final = {1: -1, 3: 1}  # I5.3, by total.


def net(modifiers: Modifiers) -> int:
    return sum([modifier.value for modifier in modifiers]) if modifiers else 0


def leaderless(turn: Turn, faction: str | None) -> Modifiers:
    """I5.7"""
    return (LEADERLESS,) if faction in turn.leaderless else ()


def move_modifiers(turn: Turn, faction: str, subject: str | None) -> Modifiers:
    """I5.1"""
    roller = turn.position.factions[faction]
    modifiers = leaderless(turn, faction)
    if roller.shaken:
        modifiers = (SHAKEN, *modifiers)
    if subject in roller.marks:
        modifiers = (Modifier("mark", roller.marks[subject], "I5.4"), *modifiers)
    return modifiers


def spend_mark(turn: Turn, faction: str, subject: str | None) -> None:
    """I5.4"""
    if subject:
        turn.position.factions[faction].marks.pop(subject, None)


def leave_mark(turn: Turn, faction: str, subject: str, value: int) -> None:
    turn.position.factions[faction].marks[subject] = value
    turn.record("marked", "I5.4", faction=faction, subject=subject, value=value)


def set_back(turn: Turn, faction: str, order: Attempt, total: int, piece: Piece | None) -> None:
    """I5.3: the failing rows. `piece` is the one that tried to move; a recruit has none."""
    subject = order.subject()
    assert subject and order.bar
    if total <= 0:
        turn.barred.add((faction, order.bar))
        turn.record("barred", "I5.5", faction=faction, bar=order.bar)
    elif total in _MARKS:
        leave_mark(turn, faction, subject, _MARKS[total])
    if piece and total <= MISHAP:
        _mishap(turn, piece)


def _mishap(turn: Turn, piece: Piece) -> None:
    """I5.8"""
    modifiers = leaderless(turn, piece.faction)
    total = turn.roll() + net(modifiers)
    before = after = None
    if isinstance(piece, Agent):
        peril, survives = "bandits", total > 3
    else:
        peril = "storm" if piece.is_fleet else "ambush"
        fatal, remnant = (2, 3) if piece.veteran else (3, 2)
        survives, before = total > fatal, piece.strength
        after = piece.strength = min(before, remnant) if survives else 0
    turn.record(
        "mishap",
        "I5.8",
        modifiers=modifiers,
        faction=piece.faction,
        piece=piece.id,
        at=area_of(turn.position, piece),
        peril=peril,
        total=total,
        survived=survives,
        before=before,
        after=after,
    )
    if not survives:
        destroy(turn, piece, peril, "I5.8")
