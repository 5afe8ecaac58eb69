"""Rechecks a record: every die against its secret, then the play against the rules."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from rostra.engine.dice import commitment, die, hidden_secret, period_secret
from rostra.engine.errors import BadInput
from rostra.engine.game import AnyGame
from rostra.engine.match import Match
from rostra.engine.record import Record
from rostra.engine.rollback import rewind, roll_back
from rostra.engine.stored import Entry, Snapshot
from rostra.engine.text import Text, _

_SEALS = frozenset({"dice-sealed", "dice-revealed", "shuffles-sealed", "shuffles-revealed"})


class Verdict(Struct):
    dice: int = 0
    replayed: int = 0
    skipped: int = 0
    """Periods played, wholly or partly, under another revision of the rules."""
    mismatches: list[Text] = []


def verify(game: AnyGame, record: Record) -> Verdict:
    verdict = Verdict()
    _check_dice(record, verdict)
    log = record.log
    if not log or log[0].kind != "setup" or log[0].keyframe is None:
        verdict.mismatches.append(_("The log does not start with the set-up."))
        return verdict
    if len(log) != record.snapshot.progress.position:
        verdict.mismatches.append(_("The log is not as long as the position says."))
    for first, last in _periods(log):
        if any(entry.revision != game.rules_revision for entry in log[first : last + 1]):
            verdict.skipped += 1
        elif mismatch := _replay(game, record, first, last):
            verdict.mismatches.append(mismatch)
        else:
            verdict.replayed += 1
    return verdict


def _check_dice(record: Record, verdict: Verdict) -> None:
    root = record.terms.secret
    for number, entry in enumerate(record.log, 1):
        for event in entry.events:
            for roll in event.rolls:
                verdict.dice += 1
                secret = period_secret(root, roll.period)
                if not 0 < roll.sides < 2**64 or die(secret, roll.label, roll.sides) != roll.value:
                    verdict.mismatches.append(
                        _("Entry %(entry)d: a die does not follow from its secret.", entry=number)
                    )
            if event.kind in _SEALS and not _sealed(root, event.values):
                verdict.mismatches.append(
                    _("Entry %(entry)d: a secret and its commitment disagree.", entry=number)
                )


def _sealed(root: str, values: dict[str, Any]) -> bool:
    period = values.get("period")
    secret = period_secret(root, period) if isinstance(period, int) else hidden_secret(root)
    return values.get("secret") == secret or values.get("commitment") == commitment(secret)


def _periods(log: list[Entry]) -> Iterator[tuple[int, int]]:
    """The first and last index of each run of entries that ends in a keyframe or the log's end."""
    first = 0
    for index, entry in enumerate(log):
        if (entry.keyframe and index > 0) or index == len(log) - 1:
            yield first, index
            first = index + 1


def _replay(game: AnyGame, record: Record, first: int, last: int) -> Text | None:
    index = first
    try:
        before = record.log[first - 1].keyframe if first else None
        match = Match.resume(game, record.terms, before) if before else None
        for index in range(first, last + 1):
            logged = record.log[index]
            if match is None:
                holders = logged.action["holders"]
                match, again = Match.set_up(game, record.terms, holders, logged.time)
            elif logged.kind == "rollback":
                again = roll_back(match, rewind(match, record.log[:index], logged.time))
            else:
                again = match.repeat(logged)
            if _facts(game, again) != _facts(game, logged):
                return _("Entry %(entry)d: the replay gives another result.", entry=index + 1)
        assert match is not None
        ends = index == len(record.log) - 1
        if ends and _current(game, match.snapshot()) != _current(game, record.snapshot):
            return _("The position is not the one that the log leads to.")
    except BadInput as error:
        return _("Entry %(entry)d: %(cause)s", entry=index + 1, cause=error.reason)
    except Exception:  # The rules trust their state, so a forged one can fail in any way.
        return _("Entry %(entry)d cannot be replayed.", entry=index + 1)
    return None


def _facts(game: AnyGame, entry: Entry) -> Any:
    keyframe = entry.keyframe and _current(game, entry.keyframe)
    return _plain((entry.kind, entry.actor, entry.events, entry.tally)), keyframe


def _current(game: AnyGame, snapshot: Snapshot) -> Any:
    """States are compared as read, since their JSON may or may not spell out a default."""
    states = [snapshot.state, *(point.state for point in snapshot.undo)]
    counts = _plain((snapshot.progress, [point.tally for point in snapshot.undo]))
    return [game.read_state(state, snapshot.state_version) for state in states], counts


def _plain(value: Any) -> Any:
    """Compare as JSON values, so that spacing and the order of keys do not count."""
    return msgspec.json.decode(msgspec.json.encode(value))
