"""A bot's move at a table: which bots go next, what they are told, and storing the result."""

import logging

from msgspec import structs
from sqlalchemy import Connection

from rostra.bots.bot import SEARCHES, quick_bot
from rostra.engine.actions import Action
from rostra.engine.events import Event
from rostra.engine.game import bot_name
from rostra.engine.match import Match
from rostra.forum.posts.dialect import dialect_of
from rostra.hosting import faults, history, thinking
from rostra.hosting.table import Table

Moves = dict[str, Action | None]
"""None where the bot failed, in which case the seat gets the rules' default."""

logger = logging.getLogger(__name__)


def awaited(match: Match) -> list[str]:
    return [seat for seat in match.waiting_on() if bot_name(match.holders[seat])]


def is_slow(match: Match, seat: str) -> bool:
    return bot_name(match.holders[seat]) in SEARCHES


def next_up(match: Match) -> list[str]:
    """All the quick bots, so that a table of them costs one transaction, or else one slow one."""
    seats = awaited(match)
    return [seat for seat in seats if not is_slow(match, seat)] or seats[:1]


def last_seen(db: Connection, table: Table, seat: str, count: int) -> list[Event]:
    """The latest events that the seat was shown, oldest first."""
    latest = table.match.seq(seat)
    after = max(0, latest - count)
    found = history.beats(db, table, seat, after, latest)
    return [event for _seq, event in history.numbered(found, after)]


def in_haste(match: Match) -> Moves:
    """For a wait that ends now, inside a transaction. A quick bot stands in for a slow one."""
    quick = quick_bot(match.game)
    stand_ins = {seat: f"bot:{quick}" for seat in awaited(match) if is_slow(match, seat)}
    progress = structs.replace(match.progress, holders={**match.holders, **stand_ins})
    hurried = Match(match.game, match.terms, match.state, progress)
    return {seat: _move_of(hurried, seat) for seat in awaited(match)}


def standing(match: Match) -> dict[str, tuple[str, str]]:
    """For each awaited seat, what must still hold when a move that is thought of now is played."""
    return {seat: (match.at(seat), match.holders[seat]) for seat in match.waiting_on()}


def play(db: Connection, table: Table, moves: Moves, seen: dict[str, tuple[str, str]]) -> None:
    """Play the moves, but for those whose wait has passed while the bots thought."""
    match = table.match
    with faults.contained(table.id, unasked=True):
        for seat, action in moves.items():
            waiting = seat in match.waiting_on()
            if not waiting or (match.at(seat), match.holders[seat]) != seen[seat]:
                continue
            if action is None and table.by_posts:
                # A deadline for the last seat awaited would resolve the turn before the paste.
                action = dialect_of(match).lodging(())
            if action is None:
                table.commit(db, match.deadline([seat], table.now))
            elif match.refusal(seat, action) is None:
                table.commit(db, match.act(seat, action, table.now))


def _move_of(match: Match, seat: str) -> Action | None:
    try:
        return thinking.legal_move(match, seat)
    except Exception:
        logger.exception("The bot %s failed", match.holders[seat])
        return None
