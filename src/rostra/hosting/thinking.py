"""What a worker is asked for a bot's move. It imports neither the store nor the web."""

from collections.abc import Sequence

import msgspec

from rostra.bots.bot import bot_move
from rostra.engine.actions import Action
from rostra.engine.catalogue import find_game
from rostra.engine.events import Event
from rostra.engine.match import Match
from rostra.engine.stored import Snapshot, Terms


def packed(match: Match) -> bytes:
    """A match in a form that can go to a worker."""
    return msgspec.json.encode((match.terms, match.snapshot()))


def unpacked(data: bytes) -> Match:
    terms, snapshot = msgspec.json.decode(data, type=tuple[Terms, Snapshot])
    return Match.resume(find_game(terms.game), terms, snapshot)


def legal_move(match: Match, seat: str, seen: Sequence[Event] = ()) -> Action:
    action = bot_move(match, seat, seen)
    if refusal := match.refusal(seat, action):
        raise ValueError(f"{action} is illegal: {refusal}")
    return action


def decide(match: bytes, seat: str, seen: Sequence[Event]) -> Action:
    return legal_move(unpacked(match), seat, seen)
