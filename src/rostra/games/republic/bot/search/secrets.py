"""What the log tells of rivals' faction treasuries and hands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from rostra.engine.events import Event
from rostra.games.republic.state import Rome

_UNSEEN: Final = (0, 0, 2, 5, 10)
"""Guesses at a sum that has never shown."""
_PAID_IN_PART: Final = ("ransomed", "recruited", "sacrifice", "veterans-recalled")


def treasuries(rome: Rome, seen: Sequence[Event], rng: Random) -> dict[str, int]:
    """Nearly every talent enters and leaves a faction treasury in public, so it can be counted.

    Before the oldest event each held at least what it later paid out.
    """
    held = dict.fromkeys(rome.factions, 0)
    for event in seen:
        for faction, change in _changes(rome, event, rng):
            held[faction] = max(0, held[faction] + change)
    if any(event.kind == "hands-dealt" for event in seen):
        return held
    return {faction: talents + rng.choice(_UNSEEN) for faction, talents in held.items()}


def _changes(rome: Rome, event: Event, rng: Random) -> Iterator[tuple[str, int]]:
    kind, told = event.kind, event.values
    if kind == "redistributed":
        yield told["faction"], -sum(told["changes"].values())
    elif kind in ("counter-bribe", "assisted"):
        yield told["faction"], -told["talents"]
    elif kind == "gift":
        talents = told.get("talents") or rng.choice(_UNSEEN)
        yield told["to"], talents
        if not told.get("senator"):
            yield told["faction"], -talents
    elif kind in _PAID_IN_PART:
        payer = rome.senators.get(told["senator"])
        if payer and payer.faction:
            yield payer.faction, -told["treasury"]


def known_cards(rome: Rome, seen: Sequence[Event]) -> dict[str, Counter[str]]:
    """The cards that each faction has been seen to hold, and has not been seen to part with."""
    known = {faction: Counter[str]() for faction in rome.factions}
    for event in seen:
        kind, told = event.kind, event.values
        if not kind.startswith(("card", "discarded")):
            continue
        faction, named = told["faction"], Counter(told.get("cards") or ())
        if kind == "cards-shown":
            known[faction] |= named
        elif kind == "card-returned":
            known[faction][told["card"]] += 1
        elif kind == "card-played":
            known[faction] -= Counter([told["card"]])
        elif kind == "discarded":
            known[faction] -= named
        elif kind == "cards-passed":
            known[faction] = known[faction] - named if named else Counter()
            known[told["to"]] += named
    return known
