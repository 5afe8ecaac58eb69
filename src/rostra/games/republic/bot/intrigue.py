"""Cards: playing them, keeping them, and the dagger."""

from typing import Final

from rostra.games.republic import board
from rostra.games.republic.actions import (
    Assassinate,
    Decide,
    Discard,
    Peddle,
    PlayCard,
    PlayLaw,
    React,
    TakeCommission,
)
from rostra.games.republic.bot.mind import Mind, Wishes, answers, unasked
from rostra.games.republic.bot.opinions import Opinions
from rostra.games.republic.bot.worth import card_worth, senator_worth
from rostra.games.republic.counsel import standing
from rostra.games.republic.proposals import ConsulForLife
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Senator
from rostra.games.republic.tables import CONCESSIONS, HAND_LIMIT, LAWS, STATESMEN

_ALL_BUT_CROWNED: Final = 0.7
_PUNISHED: Final = 2
"""R6.115: a failure can cost the assassin and his leader."""


@answers("play_cards")
def play_cards(mind: Mind) -> Wishes:
    """A concession is a ground for prosecution, so it goes to a loyal man with little to lose."""
    spare, loyal = mind.spare_cards(), board.earners(mind.rome, mind.faction)
    yield from (PlayCard(card) for card in spare if card in STATESMEN)
    holder = max(
        loyal, key=lambda s: s.loyalty - s.influence / 3 - len(s.concessions), default=None
    )
    yield from (PlayCard(card, holder.id) for card in spare if holder and card in CONCESSIONS)


@answers("discard")
def discard(mind: Mind) -> Wishes:
    spare = mind.spare_cards()
    hand = sorted(mind.me.hand, key=lambda card: (card not in spare, card_worth(card)))
    yield Discard(tuple(hand[: len(hand) - HAND_LIMIT]))


@unasked
def use_cards(mind: Mind) -> Wishes:
    """Only in its own turn or ballot, so that nobody else's decision is disturbed."""
    rome, kind = mind.rome, mind.view.question.kind if mind.view.question else None
    if mind.view.acting_for != mind.seat:
        return
    if kind == "initiative" and "influence_peddling" in mind.spare_cards():
        leads = standing.leads(rome)
        yield from map(Peddle, sorted(leads, key=lambda faction: -leads[faction]))
    if kind in ("business", "vote", "last_call", "final_call"):
        yield from (PlayLaw(law) for law in mind.spare_cards() if law in LAWS and suits(mind, law))
        yield TakeCommission()


def suits(mind: Mind, law: str) -> bool:
    rome = mind.rome
    greatest = max((s for s in rome.senators.values() if s.faction), key=lambda s: s.influence)
    knights = {f: sum(s.knights for s in board.members(rome, f)) for f in rome.factions}
    return {
        "military_reforms": not mind.owns(greatest.id) and standing.ambition(rome, greatest) > 0,
        "tradition_erodes": mind.owns(greatest.id) or standing.peril(rome) >= 0.75,
        "calpurnian": not any(s.corrupt for s in board.members(rome, mind.seat)),
        "acilian": knights[mind.seat] == max(knights.values()),
        "julian": rome.no_recruitment or rome.unrest > 5,
        "vatinian": False,
    }.get(law, True)


def assassination(mind: Mind, measure: Measure, *, losing: bool) -> Assassinate | None:
    """The last resort, against a man who is about to be Consul for Life."""
    rome, first = mind.rome, measure.parts[0]
    cards = mind.spare_cards().count("assassin")
    rivals = [s for s in board.present(rome) if not mind.owns(s.id)]
    target = max(rivals, key=lambda senator: senator.influence, default=None)
    if isinstance(first, ConsulForLife):
        target = rome.senators.get(first.senator) if losing else None
    elif not (cards and len(board.members(rome, mind.seat)) > _PUNISHED):
        return None
    elif target and standing.ambition(rome, target) < _ALL_BUT_CROWNED:
        target = None
    assassin = expendable(mind)
    attempt = Assassinate(assassin.id, target.id, cards) if assassin and target else None
    return attempt if attempt and mind.may(attempt) else None


def expendable(mind: Mind) -> Senator | None:
    leader = mind.rome.factions[mind.faction].leader
    return min(mind.here, key=lambda s: (s.id == leader, senator_worth(s)), default=None)


@answers("counter_tribune")
def silence_tribune(mind: Mind) -> Wishes:
    measure, spare = board.sitting(mind.rome).floor, mind.spare_cards()
    if not measure or not mind.here:
        return
    stake = Opinions(mind.rome, measure.by).of(mind.seat, measure.parts)
    if (-stake if measure.stage == "tribune" else stake) < 4:
        return
    richest, thug = max(mind.here, key=lambda senator: senator.talents), expendable(mind)
    if "graft" in spare and richest.talents >= 4:
        yield React("graft", richest.id)
    if "murder_of_a_tribune" in spare and thug:
        yield React("murder_of_a_tribune", thug.id)


@answers("graft")
def pay_graft(mind: Mind) -> Wishes:
    yield Decide(True)


@answers("mob")
def incite_mob(mind: Mind) -> Wishes:
    leads = standing.leads(mind.rome)
    orator = max(mind.here, key=lambda senator: senator.oratory, default=None)
    ahead = leads.get(mind.question.faction, 0) > leads[mind.seat]
    if orator and ahead and "mob_incited" in mind.spare_cards():
        yield React("mob_incited", orator.id)


@answers("proscription", "proscribe")
def proscribe(mind: Mind) -> Wishes:
    """It strips everybody of their knights, so it suits a faction with few."""
    rome = mind.rome
    knights = {f: sum(s.knights for s in board.members(rome, f)) for f in board.playing(rome)}
    if mind.question.kind == "proscribe":
        yield Decide(sum(knights.values()) >= 3 * knights[mind.seat] + 4)
    elif board.hrao_faction(rome) == mind.seat:
        yield React("proscription")
