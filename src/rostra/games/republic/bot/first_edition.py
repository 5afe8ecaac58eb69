"""Exile and the first edition. These habits refine the basic ones, and are tried before them."""

from typing import Final

from msgspec import structs

from rostra.games.republic import board, cards, odds
from rostra.games.republic.actions import (
    AnswerTrade,
    Contribute,
    OfferTrade,
    Pass,
    TakeSpoils,
    Vote,
)
from rostra.games.republic.bot import forum, money, voting
from rostra.games.republic.bot.mind import Mind, Wishes, answers, unasked
from rostra.games.republic.bot.opinions import Opinions, judges
from rostra.games.republic.bot.tally import likely_end
from rostra.games.republic.bot.worth import card_worth, senator_worth
from rostra.games.republic.counsel import exiles, standing
from rostra.games.republic.first_edition import exile, rivals
from rostra.games.republic.first_edition.moves import Abandon, Assist, PledgeGift
from rostra.games.republic.forum.initiative import PERSUASION
from rostra.games.republic.proposals import RecallExile
from rostra.games.republic.rows import row_for
from rostra.games.republic.tables import CONTRIBUTIONS, HAND_LIMIT

_SURE: Final = 9
_MOST_HELP: Final = 5
_SHAME_BORNE: Final = -3
"""The popularity down to which it raises the price of grain."""


@answers("vote")
def flee(mind: Mind) -> Wishes:
    """It flees from a trial that it expects to lose, and does not first risk the mob."""
    measure = board.sitting(mind.rome).floor
    if (
        not measure
        or not exile.may_flee(mind.rome, measure, mind.seat)
        or mind.faction != mind.seat
    ):
        return
    doomed = likely_end(Opinions(mind.rome, measure.by), measure) > 0
    for ballot in voting.vote(mind):
        if isinstance(ballot, Vote):
            when = "if_alive" if doomed else "if_leading"
            yield structs.replace(ballot, appeal=None, flee=True, flee_when=when)


@judges(RecallExile)
def _recall(o: Opinions, faction: str, part: RecallExile) -> float:
    if part.exile not in o.rome.exiles:
        return 0
    chances = exiles.prospects(o.rome, part.exile)
    if faction in chances:
        return chances[faction] * senator_worth(o.rome.exiles[part.exile]) / 2
    return -2 if o.merits.runaway and o.merits.runaway in chances else 1


@answers("spoils")
def price_grain(mind: Mind) -> Wishes:
    """It asks as much as the seller's popularity can bear."""
    if not mind.rome.settings.first_edition:
        return
    sellers = {card: s for s in board.earners(mind.rome, mind.faction) for card in s.concessions}
    most = board.droughts(mind.rome) + 1
    for wish in money.take_spoils(mind):
        if isinstance(wish, TakeSpoils):
            prices = {g: min(most, sellers[g].popularity - _SHAME_BORNE) for g in wish.premiums}
            yield TakeSpoils(wish.provinces, multiples=prices)


@answers("contribute")
def pledge(mind: Mind) -> Wishes:
    """A gift that earns no influence is made only if the richest rival gives too."""
    rome = mind.rome
    if not rome.settings.first_edition or mind.question.number:
        return
    if any(map(mind.owns, rome.pledges)):
        yield Pass()
    others = [faction for faction in board.playing(rome) if faction != mind.faction]
    means = {f: max((s.talents for s in board.earners(rome, f)), default=0) for f in others}
    gift, richest = (
        next(iter(money.contribute(mind)), None),
        max(means, key=means.__getitem__, default=None),
    )
    if not (isinstance(gift, Contribute) and richest and means[richest]):
        return
    if not row_for(CONTRIBUTIONS, gift.talents).influence:
        yield PledgeGift(gift.senator, gift.talents, {richest: 1})


@answers("counter_bribe")
def assist(mind: Mind) -> Wishes:
    """It pays a little to see a senator taken from the faction that leads it by most."""
    rome, attempt = mind.rome, mind.rome.persuasion
    if not attempt or attempt.assistance or not rome.settings.first_edition:
        return
    leads, robbed = standing.leads(rome), rome.senators[attempt.target].faction
    base = odds.base_number(rome, attempt) - board.omens(rome)
    talents = min(mind.me.talents // 3, _SURE - base, _MOST_HELP)
    ahead = robbed != mind.seat and robbed == max(leads, key=leads.__getitem__)
    if ahead and base + talents > 2 and not any(forum.counter_bribe(mind)):
        yield Assist(talents)


@answers("initiative")
def put_house_in_order(mind: Mind) -> Wishes:
    """It drops a minor rival who leaves a great man open to persuasion, and sells spare cards."""
    rome = mind.rome
    if not rome.settings.first_edition or mind.question.number != PERSUASION:
        return
    if feuding := sorted(rivals.feuding(rome, mind.faction), key=senator_worth):
        lesser, greater = feuding[0], feuding[-1]
        led = rome.factions[mind.faction].leader == greater.id
        exposed = not led and not odds.loyalty(rome, greater, None)
        if exposed and senator_worth(greater) > 1.5 * senator_worth(lesser):
            yield Abandon(lesser.id)
    spare = sorted(mind.spare_cards(), key=card_worth)
    others = [faction for faction in board.playing(rome) if faction != mind.faction]
    if len(spare) > HAND_LIMIT and others and not mind.me.trades:
        buyer = max(others, key=lambda faction: rome.factions[faction].cards)
        yield OfferTrade(buyer, tuple(spare[:2]), ("tribune",))


@unasked
def answer_trades(mind: Mind) -> Wishes:
    """R12.20: it answers an offer the next time that it is asked anything."""
    asked = mind.view.question
    if not mind.rome.settings.first_edition or (asked and asked.kind == "trade"):
        return
    for maker, trade in mind.view.trades.items():
        gain = sum(map(card_worth, trade.give)) - sum(map(card_worth, trade.ask))
        spare = cards.holds(structs.replace(mind.me, hand=mind.spare_cards()), trade.ask)
        yield AnswerTrade(maker, gain > 0 and spare)
