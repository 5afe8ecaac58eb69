"""An event on its way to becoming a line of the log."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from rostra.engine.events import Event
from rostra.engine.text import Text
from rostra.games.republic.page import chances, wording
from rostra.games.republic.tables import SEATS
from rostra.render.presenter import Die, Line, Reason

MOST_DICE = 6


def _worded(key: str, value: Any) -> Any:
    if isinstance(value, str):
        return wording.war(value) if key == "war" else wording.name(value)
    if isinstance(value, list | tuple) and all(isinstance(each, str) for each in value):
        return wording.names(value)
    if isinstance(value, int) and key in ("talents", "change", "now", "base", "total"):
        return {"talents": wording.talents, "change": wording.signed}.get(key, wording.plain)(value)
    return value


class Fact:
    def __init__(self, event: Event) -> None:
        self.event = event

    def __getitem__(self, key: str) -> Any:
        return self.event.values.get(key)

    def say(
        self,
        text: Text,
        style: Literal["plain", "strong", "heading"] = "plain",
        why: Sequence[Reason] = (),
    ) -> Line:
        """The text may name any of the event's values. Ids become names, and `talents` money."""
        event, wording = self.event, text.singular + (text.plural or "")
        values = {k: _worded(k, v) for k, v in event.values.items() if f"%({k})" in wording}
        # Chits and random picks are rolls too, but not of dice that a player would know.
        dice = [
            Die(roll.value) for roll in event.rolls if roll.sides == 6 and "chit" not in roll.label
        ]
        return Line(
            Text(text.singular, values | text.values, text.plural),
            self["faction"] if self["faction"] in SEATS else None,
            style,
            dice if len(dice) <= MOST_DICE else (),
            [*chances.reasons(event.modifiers), *why],
            f"senator:{self['senator']}" if self["senator"] else None,
        )


Teller = Callable[[Fact], Line | None]
Tellers = dict[str, Text | Teller | None]
"""By kind of event: a plain line, a function that makes the line, or None for no line."""


def strong(text: Text) -> Teller:
    return lambda fact: fact.say(text, "strong")


def either(key: str, yes: Text | Teller | None, no: Text | Teller | None) -> Teller:
    return lambda fact: tell(yes if fact[key] else no, fact)


def tell(teller: Text | Teller | None, fact: Fact) -> Line | None:
    if teller is None:
        return None
    return fact.say(teller) if isinstance(teller, Text) else teller(fact)
