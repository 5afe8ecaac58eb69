"""The `random` bot: any offered move. It never resigns or undoes."""

from random import Random
from typing import Any

from rostra.bots.bot import Bot
from rostra.engine.actions import Action
from rostra.engine.offers import Offer, Offers


class RandomBot(Bot):
    looks = False
    samples = True

    def choose(self, view: Any, offers: Offers, rng: Random) -> Action:
        # An `Each` gets a ticket for every value, so that "done" does not win half the draws.
        moves: Offers = []
        tickets: list[Any] = []
        for offer in offers:
            if not offer.verb.aside:
                values = (None,) if isinstance(offer, Offer) else offer.values
                moves += [offer] * len(values)
                tickets += values
        while True:
            drawn = int(rng.random() * len(tickets))
            offer, value = moves.pop(drawn), tickets.pop(drawn)
            if isinstance(offer, Offer):
                return offer.sample(rng)
            if built := offer.offers_for(value):
                return built[int(rng.random() * len(built))].sample(rng)
