"""The limits, and the operator's changes to them."""

import math
from collections.abc import Iterable, Mapping
from typing import Final

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted
from rostra.forum.posts.decoding import MOST_BYTES

LONGEST_NAME: Final = 40
LONGEST_MESSAGE: Final = 1000


class Limit(Struct, frozen=True):
    usual: int
    seconds: int = 0
    """For an allowance: the time in which it fills again from nothing."""
    highest: float = math.inf

    @property
    def is_per_client(self) -> bool:
        """The others are sizes, which cannot be switched off."""
        return self.highest == math.inf


LIMITS: Final = {
    "requests": Limit(3000, seconds=10),
    "matches": Limit(1000, seconds=86400),
    "messages": Limit(300, seconds=60),
    "cpu": Limit(300, seconds=600),
    "bot-cpu": Limit(120, seconds=600),
    "streams": Limit(300),
    "body-size": Limit(64, highest=8192),
    "paste-size": Limit(MOST_BYTES >> 10, highest=MOST_BYTES >> 10),
    "record-size": Limit(32 * 1024, highest=64 * 1024),
    "nesting": Limit(32, highest=200),
    "name-length": Limit(LONGEST_NAME, highest=LONGEST_NAME),
    "message-length": Limit(LONGEST_MESSAGE, highest=LONGEST_MESSAGE),
}


class Limits(Struct, frozen=True):
    chosen: Mapping[str, float] = {}

    def most(self, name: str, *, local: bool = False) -> float:
        """A program on the server's own computer is rationed only where the operator says so."""
        limit = LIMITS[name]
        spared = local and limit.is_per_client
        return self.chosen.get(name, math.inf if spared else limit.usual)


def checked_limits(typed: Iterable[str]) -> Limits:
    """Each is `NAME=NUMBER` or `NAME=off`, or several of them with commas between."""
    chosen = {}
    for setting in (each for entry in typed for each in entry.replace(",", " ").split()):
        name, _equals, value = setting.partition("=")
        if name not in LIMITS:
            reason = _(
                "There is no limit %(name)s. Choose from: %(known)s.",
                name=quoted(name),
                known=", ".join(LIMITS),
            )
            raise BadInput(reason)
        chosen[name] = _checked_value(name, value)
    return Limits(chosen)


def _checked_value(name: str, typed: str) -> float:
    highest, digits = LIMITS[name].highest, typed.isascii() and typed.isdigit() and len(typed) < 13
    value = math.inf if typed == "off" else int(typed) if digits else 0
    if 1 <= value <= highest:
        return value
    named = {"name": name, "value": quoted(typed)}
    if LIMITS[name].is_per_client:
        raise BadInput(
            _("The limit %(name)s is a whole number from 1, or off, not %(value)s.", **named)
        )
    reason = _(
        "The limit %(name)s is a whole number from 1 to %(most)d, not %(value)s.",
        most=highest,
        **named,
    )
    raise BadInput(reason)
