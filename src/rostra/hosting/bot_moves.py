"""A bot's move at a table: thinking of it, and storing it."""

import logging

from sqlalchemy import Connection

from rostra.bots.bot import bot_move
from rostra.engine.actions import Action
from rostra.engine.game import bot_name
from rostra.engine.match import Match
from rostra.forum.posts.dialect import dialect_of
from rostra.hosting.table import Table

Moves = dict[str, Action | None]
"""None where the bot failed, in which case the seat gets the rules' default."""

logger = logging.getLogger(__name__)


def think(match: Match) -> Moves:
    """A move for every bot that is awaited, so that a table of them costs one transaction."""
    bots = [seat for seat in match.waiting_on() if bot_name(match.holders[seat])]
    return {seat: _move_of(match, seat) for seat in bots}


def standing(match: Match) -> dict[str, tuple[str, str]]:
    """For each awaited seat, what must still hold when a move that is thought of now is played."""
    return {seat: (match.at(seat), match.holders[seat]) for seat in match.waiting_on()}


def play(db: Connection, table: Table, moves: Moves, seen: dict[str, tuple[str, str]]) -> None:
    """Play the moves, but for those whose wait has passed while the bots thought."""
    match = table.match
    for seat, action in moves.items():
        if seat not in match.waiting_on() or (match.at(seat), match.holders[seat]) != seen[seat]:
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
        action = bot_move(match, seat)
        if refusal := match.refusal(seat, action):
            raise refusal
    except Exception:
        logger.exception("The bot %s failed", match.holders[seat])
        return None
    return action
