"""The `random` bot: any offered move. It never resigns or undoes."""

from random import Random
from typing import Any

from rostra.bots.bot import Bot
from rostra.engine.actions import Action
from rostra.engine.offers import Offers


class RandomBot(Bot):
    looks = False
    samples = True

    def choose(self, view: Any, offers: Offers, rng: Random) -> Action:
        # An `Each` gets a ticket for every value, so that "done" does not win half the draws.
        moves: list[Any] = []
        tickets: list[Any] = []
        for offer in offers:
            if offer.verb.aside:
                continue
            if offer.lazy:
                moves += [offer] * len(offer.values)
                tickets += offer.values
            else:
                moves.append(offer)
                tickets.append(None)
        while True:
            drawn = int(rng.random() * len(tickets))
            move, value = moves.pop(drawn), tickets.pop(drawn)
            if move.lazy:
                built = move.offers_for(value)
                if not built:
                    continue
                move = built[int(rng.random() * len(built))]
            action: Action = move.sample(rng)
            return action
