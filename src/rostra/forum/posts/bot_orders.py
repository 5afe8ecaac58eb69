"""The orders of a bot that sits among people who post."""

from collections.abc import Sequence

from rostra.bots.bot import luck_of
from rostra.bots.faults import Fault
from rostra.bots.lineup import Lineup
from rostra.engine.match import Match
from rostra.engine.stored import Entry
from rostra.forum.posts.dialect import dialect_of


def play_bot(match: Match, seat: str, log: Sequence[Entry], now: float, hurried: bool) -> Entry:
    """A bot that fails lodges nothing. A deadline for it might resolve the turn too soon."""
    lineup = Lineup(match, hurried=hurried)
    try:
        return lineup.play(seat, log, match.offers(seat), luck_of(match, seat), now)
    except Fault as fault:
        lineup.log_fault(seat, fault)
        return match.act(seat, dialect_of(match).lodging(()), now)
    finally:
        lineup.rest()
