"""Limits on guessing passwords and on making accounts, the same whether or not a name exists.

An attempt is stored before it is judged, so neither a restart nor many at once get round a limit.
"""

import math
from typing import Final

from sqlalchemy import Connection

from rostra.engine.text import ngettext
from rostra.hosting.clients import household
from rostra.hosting.errors import Throttled
from rostra.hosting.tokens import hashed
from rostra.store import accounts

WINDOW_SECONDS: Final = 15 * 60
AT_A_NAME_FROM_A_SOURCE: Final = 5
AT_A_NAME: Final = 30
FROM_A_SOURCE: Final = 60
_SIGN_UP: Final = "sign-up"


def source_of(address: str) -> str:
    return hashed(household(address))


def _require_room(times: list[float], most: int, now: float) -> None:
    if len(times) >= most:
        seconds = max(1, math.ceil(times[most - 1] + WINDOW_SECONDS - now))
        reason = ngettext(
            "There have been too many attempts. Try again in %(num)d minute.",
            "There have been too many attempts. Try again in %(num)d minutes.",
            math.ceil(seconds / 60),
        )
        raise Throttled(reason, seconds)


def count_guess(db: Connection, likeness: str, address: str, now: float) -> None:
    name, source = hashed(likeness), source_of(address)
    accounts.sweep(db, now, now - WINDOW_SECONDS)
    _require_room(accounts.attempts_by(db, name=name, source=source), AT_A_NAME_FROM_A_SOURCE, now)
    _require_room(accounts.attempts_by(db, name=name, source=None), AT_A_NAME, now)
    _require_room(accounts.attempts_by(db, name=None, source=source), FROM_A_SOURCE, now)
    accounts.add_attempt(db, name, source, now)


def count_sign_up(db: Connection, address: str, now: float) -> None:
    source = source_of(address)
    accounts.sweep(db, now, now - WINDOW_SECONDS)
    _require_room(accounts.attempts_by(db, name=None, source=source), FROM_A_SOURCE, now)
    accounts.add_attempt(db, _SIGN_UP, source, now)


def count_use(
    db: Connection, what: str, most: int, now: float, seconds: float = WINDOW_SECONDS
) -> None:
    """Allows anything else `most` times in so many seconds."""
    name = hashed(f"use: {what}")
    accounts.sweep(db, now, now - WINDOW_SECONDS)
    _require_room(accounts.attempts_by(db, name=name, source=None), most, now)
    # A use that must be remembered for longer than the window is dated ahead.
    accounts.add_attempt(db, name, name, now + seconds - WINDOW_SECONDS)


def forgive(db: Connection, likeness: str, address: str | None = None) -> None:
    accounts.forget_attempts(db, hashed(likeness), None if address is None else source_of(address))
