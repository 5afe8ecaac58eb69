"""The past, as one reader may see it. Places in it are that reader's `seq`, never the log's."""

from typing import Final

from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.events import Event, visible
from rostra.engine.match import Match
from rostra.hosting.table import Table
from rostra.store import log

_BATCH: Final = 64


class Beat(Struct):
    """One entry of the log that showed the reader something."""

    position: int
    actor: str | None
    after: int
    """The reader's seq just before it."""
    events: list[Event]

    @property
    def seq(self) -> int:
        return self.after + len(self.events)


def beats(db: Connection, table: Table, seat: str | None, after: int, until: int) -> list[Beat]:
    """The entries that hold the reader's events from `after + 1` to `until`."""
    tally = table.match.progress.tally
    until = min(until, tally.seq(seat))
    if after >= until:
        return []
    # The reader's seq exceeds the public count by at most their private events so far.
    first = log.first_reaching(db, table.id, after + 1 - (tally.seq(seat) - tally.public)) or 1
    found: list[Beat] = []
    for start in range(first, table.row.position + 1, _BATCH):
        last = min(start + _BATCH - 1, table.row.position)
        for position, entry in log.between(db, table.id, start, last):
            seq = entry.tally.seq(seat)
            if seq > after and (events := visible(entry.events, seat)):
                found.append(Beat(position, entry.actor, seq - len(events), events))
                if seq >= until:
                    return found
    return found


def numbered(found: list[Beat], after: int) -> list[tuple[int, Event]]:
    return [
        (seq, event)
        for beat in found
        for seq, event in enumerate(beat.events, beat.after + 1)
        if seq > after
    ]


def match_after(db: Connection, table: Table, position: int) -> Match:
    """The match as it stood after an entry, replayed from the keyframe before it.

    Play under an older revision of the rules cannot be replayed; there the keyframe stands in.
    """
    if position == table.row.position:
        return table.match
    game = table.match.game
    start, keyframe = log.keyframe_by(db, table.id, position)
    match = Match.resume(game, table.row.terms, keyframe)
    for _position, entry in log.between(db, table.id, start + 1, position):
        if entry.revision != game.rules_revision:
            break
        try:
            match.repeat(entry)
        except BadInput:
            break
    return match
