"""Whose story a seat reads: after a death, that of another character (G13.5)."""

from collections.abc import Sequence

from rostra.engine.events import Event
from rostra.games.roma.view import View


def lives(view: View) -> list[str]:
    """The reader's characters, from the first to the present one."""
    if not (view.seat and view.own):
        return []
    later = [stint.character for stint in view.position.players[view.seat].later]
    return [view.seat, *later, view.own.character]


def protagonist(view: View, events: Sequence[Event]) -> str | None:
    """The reader's character in the last turn of these events."""
    turn = max((each.values["turn"] for each in events if each.kind == "phase"), default=view.turn)
    cast, played = view.position.characters, lives(view)
    living = (who for who in played if not 0 < cast[who].fell < turn)
    return next(living, played[-1] if played else None)
