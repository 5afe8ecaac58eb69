"""The agreement that the bot offers: next year's talents for a rival's votes on its consuls."""

from math import floor
from typing import Final

from rostra.games.republic import board
from rostra.games.republic.bot.dealing import PATIENCE, means, vote_price
from rostra.games.republic.bot.mind import Mind, Wishes
from rostra.games.republic.bot.opinions import Opinions
from rostra.games.republic.bot.tally import favours, majority
from rostra.games.republic.proposals import Parts, Pattern, named
from rostra.games.republic.terms import OfferAgreement, Payment, Pledge

_CONSULSHIP: Final = 8
"""In talents."""


def canvass(mind: Mind, opinions: Opinions, wanted: list[Parts], sure: Parts | None) -> Wishes:
    """Once a Senate, if one faction's votes would seat more of its men than the `sure` pair has."""
    rome = mind.rome
    if mind.faction != mind.seat or mind.seat in board.sitting(rome).canvassers:
        return
    premium = 2 if opinions.merits.runaway == mind.seat else 1
    for parts in wanted:
        gained = _seated(mind, parts) - _seated(mind, sure or ())
        lacking = 1 - majority(opinions, parts) if gained > 0 else 0
        prices = {
            faction: floor(premium * vote_price(opinions, faction, parts, "for") / PATIENCE) + 1
            for faction in board.playing(rome)
            if 0 < lacking <= 2 * board.votes(rome, faction)
            and not favours(opinions, faction, parts)
        }
        seller = min(prices, key=prices.__getitem__, default=None)
        if seller and prices[seller] <= min(gained * _CONSULSHIP, means(mind, mind.seat)):
            pair = Pattern(exactly=parts)
            pledge = Pledge("for", pair, rome.turn, by=seller)
            payment = Payment(seller, prices[seller], rome.turn + 1, by=mind.seat, if_passed=pair)
            yield OfferAgreement((seller,), (pledge, payment))


def on_offer(mind: Mind) -> list[Parts]:
    """What it has asked votes for. A person need not answer before the measure is put."""
    own = [each for each in mind.rome.agreements if each.parties[0] == mind.seat]
    terms = [clause.term for each in own for clause in each.clauses if clause.status == "open"]
    return [t.pattern.exactly for t in terms if isinstance(t, Pledge) and t.pattern.exactly]


def _seated(mind: Mind, parts: Parts) -> int:
    return sum(map(mind.owns, named(parts)))
