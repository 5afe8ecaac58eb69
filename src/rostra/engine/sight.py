"""A match as one reader is told of it, over HTTP and on the command line."""

from typing import Any

from msgspec import Struct

from rostra.engine.game import HOST, Outcome
from rostra.engine.match import Match
from rostra.engine.offers import Listing, listed, listing


class Sight(Struct):
    game: str
    seat: str | None
    holders: dict[str, str]
    seq: int
    at: str
    waiting_on: list[str]
    view: Any
    offers: list[Listing]
    outcome: Outcome | None


def sight(match: Match, seat: str | None, *, host: bool = False) -> Sight:
    offers = match.offers(seat) + (match.offers(HOST) if host else [])
    return Sight(
        game=match.game.id,
        seat=seat,
        holders=dict(match.holders),
        seq=match.seq(seat),
        at=match.at(seat, host=host),
        waiting_on=list(match.waiting_on()),
        view=match.view(seat),
        offers=[listing(offer) for offer in listed(offers)],
        outcome=match.outcome(),
    )
