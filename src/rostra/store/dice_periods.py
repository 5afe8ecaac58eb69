"""Finds the part of a log that holds a dice period."""

from bisect import bisect_left

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from rostra.engine.referee import DiceCount
from rostra.store.schema import keyframes


class _Progress(Struct):
    dice: DiceCount


class _Keyframe(Struct):
    progress: _Progress


def span(db: Connection, match_id: str, period: int, latest: int) -> tuple[int, int]:
    """The positions of the entries that began and ended it. `latest` stands in for either."""
    own = select(keyframes.c.position).filter_by(match_id=match_id)
    positions = list(db.scalars(own.where(keyframes.c.position <= latest).order_by("position")))

    def period_after(position: int) -> int:
        found = select(keyframes.c.snapshot).filter_by(match_id=match_id, position=position)
        snapshot = db.execute(found).scalar_one()
        return msgspec.json.decode(snapshot, type=_Keyframe).progress.dice.period

    first, last = (bisect_left(positions, n, key=period_after) for n in (period, period + 1))
    ends = [*positions, latest]
    return ends[first], ends[last]
