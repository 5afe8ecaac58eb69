"""Checks a record that anybody may have written. It replays the match, so a worker runs it."""

from itertools import pairwise

from rostra.engine.errors import BadInput
from rostra.engine.game import OPEN, PERSON, bot_name
from rostra.engine.match import Match
from rostra.engine.record import Record, read_record
from rostra.engine.text import Text, _
from rostra.engine.verify import verify
from rostra.render.log import log_line
from rostra.render.presenter import presenter_of

LONGEST_HOLDER = 200
BYTES_PER_GROUP, BYTES_PER_VALUE = 28, 9
"""The five games' records spend 35 bytes or more on each list or object, and 11 on each value."""


def vetted(data: bytes, largest: int) -> bytes:
    """The record in its plain form, if its dice and its play check out."""
    if _is_too_dense(data, largest):
        raise BadInput(_("The record holds too many values, so it was not imported."))
    try:
        record = read_record(data)
        match = record.resume()
    except BadInput as error:  # An unreadable upload is the sender's fault, and not the site's.
        raise BadInput(error.reason) from None
    if any(entry.revision > match.game.rules_revision for entry in record.log):
        raise BadInput(_("This match was saved by a newer version of Rostra."))
    if mismatches := verify(match.game, record).mismatches:
        raise _refused(mismatches[0])
    # Under a revision that never was, nothing would be replayed and any position would pass.
    dated = all(entry.revision >= 1 for entry in record.log)
    if not (dated and _holders_are_sound(match) and _can_be_told(record, match)):
        raise _refused(_("It holds something that Rostra never writes."))
    return record.encode()


def _is_too_dense(data: bytes, largest: int) -> bool:
    """Whether it holds more than a real record of `largest` bytes. `[]` costs 30 times its size."""
    groups = data.count(b"[") + data.count(b"{")
    values = groups + data.count(b",")
    return groups * BYTES_PER_GROUP > largest or values * BYTES_PER_VALUE > largest


def _refused(cause: Text) -> BadInput:
    return BadInput(_("The record does not verify, so it was not imported. %(cause)s", cause=cause))


def _holders_are_sound(match: Match) -> bool:
    return all(
        holder in (PERSON, OPEN)
        or (bot_name(holder) and holder.isprintable() and len(holder) <= LONGEST_HOLDER)
        for holder in match.holders.values()
    )


def _can_be_told(record: Record, match: Match) -> bool:
    """No replay vouches for a notice, or for play under an older revision of the rules."""
    presenter = presenter_of(match.game).read_by(match.view(None))
    for before, entry in pairwise(record.log):
        tally = before.tally.copy()
        tally.count(entry.events)
        if tally != entry.tally:
            return False
    unproved = (
        event
        for entry in record.log
        if entry.kind == "notice" or entry.revision != match.game.rules_revision
        for event in entry.events
    )
    try:
        for event in unproved:
            if line := log_line(presenter, event):
                str(line.text)
    except Exception:  # A presenter trusts its events, so a forged one can fail in any way.
        return False
    return record.log[-1].tally == match.progress.tally
