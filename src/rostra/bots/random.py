"""The `random` bot: any offered move. It never resigns or undoes."""

from random import Random
from typing import Any

from rostra.bots.bot import Bot
from rostra.engine.actions import Action
from rostra.engine.offers import Each, Offer, Offers


class RandomBot(Bot):
    looks = False

    def choose(self, view: Any, offers: Offers, rng: Random) -> Action:
        # An `Each` gets a ticket for every value, so that "done" does not win half the draws.
        tickets: list[tuple[Offer | Each, Any]] = []
        for offer in offers:
            if isinstance(offer, Each):
                tickets += [(offer, value) for value in offer.values]
            elif not offer.verb.aside:
                tickets.append((offer, None))
        while True:
            offer, value = tickets.pop(int(rng.random() * len(tickets)))
            if isinstance(offer, Offer):
                return offer.sample(rng)
            if built := offer.offers_for(value):
                return rng.choice(built).sample(rng)
