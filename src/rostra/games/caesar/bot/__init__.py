"""The `scripted` bot: rules of thumb, applied to a side's view."""

from random import Random

from rostra.bots.bot import Bot
from rostra.engine.actions import Action
from rostra.engine.offers import Offers, listed
from rostra.games.caesar.actions import AddStep, Deploy, EndDisband, EndRegroup, Fire, Move
from rostra.games.caesar.tables import PLACES
from rostra.games.caesar.view import View


class Scripted(Bot):
    def choose(self, view: View, offers: Offers, rng: Random) -> Action:
        options = [offer for offer in listed(offers) if not offer.verb.aside]
        for offer in options:
            if offer.verb in (Deploy, Fire, AddStep, EndRegroup, EndDisband):
                return offer.example()
        moves = [move for offer in options if isinstance(move := offer.example(), Move)]
        if moves:
            return max(moves, key=lambda move: _gain(view, move) + rng.random())
        return rng.choice(options).sample(rng)


def _gain(view: View, move: Move) -> int:
    there = view.places.get(move.path[-1], [])
    if len(there) > len(move.blocks):
        return -len(there)
    return len(move.blocks) + PLACES[move.path[-1]].vp - 2 * PLACES[move.start].vp
