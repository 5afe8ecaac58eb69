"""Bids, persuasions, bribes, knights, games and leaders to try."""

from random import Random
from typing import Final

from rostra.bots.lookahead import Choice
from rostra.engine.actions import Action
from rostra.games.republic import board, flow, odds
from rostra.games.republic.actions import (
    AttractKnight,
    Bid,
    Bribe,
    HoldGames,
    NameLeader,
    Pass,
    Persuade,
    PressKnights,
)
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.bot.search.trials import Trials, tries
from rostra.games.republic.bot.worth import senator_worth
from rostra.games.republic.forum.initiative import KNIGHTS, PERSUASION, SPECTACLE
from rostra.games.republic.forum.persuasion import attempt, targets
from rostra.games.republic.state import Persuasion, Rome, State
from rostra.games.republic.tables import GAMES

_ATTEMPTS: Final = 6


def _sure(rome: Rome) -> int:
    """R4.16: a higher base number is no better."""
    return 9 - rome.era_ends + board.omens(rome)


def _top_up(rome: Rome) -> int:
    current = attempt(rome)
    purse = rome.senators[current.persuader].talents
    return min(purse, _sure(rome) - odds.base_number(rome, current))


def _press_on(state: State, seat: str, rng: Random) -> Action | None:
    """Answer every counter-bribe, as long as that leaves a fair chance."""
    asked, rome = flow.question(state), state.rome
    if not asked or asked.kind != "bribe":
        return None
    talents = _top_up(rome)
    chance = odds.persuasion_odds(rome, odds.base_number(rome, attempt(rome)) + talents)
    return Bribe(talents) if talents > 0 and chance > 0.25 else Pass()


@tries("bid")
def bid(mind: Mind, usual: Action) -> Trials:
    least = 1 + (mind.rome.auction.bid if mind.rome.auction else 0)
    yield Pass()
    for senator in sorted(mind.here, key=lambda s: -s.talents)[:1]:
        yield from (Bid(senator.id, talents) for talents in (least, max(least, 5)))


@tries("initiative")
def persuade(mind: Mind, usual: Action) -> Trials:
    """The men whose worth and odds look best before anybody has answered."""
    rome, found = mind.rome, list[tuple[float, Persuade]]()
    persuader = max(mind.here, key=lambda s: s.oratory + s.influence + s.talents, default=None)
    if mind.question.number > PERSUASION or not persuader:
        return
    for target in targets(rome, mind.faction):
        base = odds.base_number(rome, Persuasion(persuader.id, target.id))
        bribe = min(persuader.talents, max(0, _sure(rome) - base))
        spare = min(10, persuader.talents - bribe) if target.faction else 10
        promise = odds.persuasion_odds(rome, base + bribe) * senator_worth(target) * (5 + spare)
        if promise:
            found.append((promise, Persuade(persuader.id, target.id, bribe)))
        for card in ("seduction", "blackmail"):
            if promise and target.faction and card in mind.spare_cards():
                found.append((promise * 1.2, Persuade(persuader.id, target.id, bribe, card)))
    found.sort(key=lambda pair: -pair[0])
    yield from (Choice(each, _press_on) for _promise, each in found[:_ATTEMPTS])


@tries("initiative")
def spend(mind: Mind, usual: Action) -> Trials:
    """Each step of an initiative is tried against doing without it."""
    rome, reached = mind.rome, mind.question.number
    patron = max(mind.here, key=lambda s: (s.talents, s.loyalty), default=None)
    members = board.earners(rome, mind.faction)
    if reached <= KNIGHTS and patron:
        needed = odds.KNIGHT_ROLL - 1 - odds.added(odds.knight_modifiers(rome, patron, 0))
        yield from (AttractKnight(patron.id, n) for n in (0, min(needed, patron.talents)))
        if rome.deck <= rome.packet:
            yield PressKnights({s.id: s.knights for s in members if s.knights})
    if reached <= KNIGHTS:
        return
    yield Pass()
    if reached <= SPECTACLE and patron and rome.unrest > 1:
        yield from (HoldGames(patron.id, games) for games in GAMES)
    yield from (NameLeader(s.id) for s in sorted(members, key=senator_worth, reverse=True)[:3])


@tries("counter_bribe")
def counter_bribe(mind: Mind, usual: Action) -> Trials:
    """Enough to make the roll hopeless now, or even after all that the persuader can add."""
    rome, current, funds = mind.rome, attempt(mind.rome), mind.me.talents
    base = odds.base_number(rome, current) - board.omens(rome)
    purse = rome.senators[current.persuader].talents
    if funds and base > 1 and base - funds < _sure(rome):
        yield Pass()
        yield from (Bribe(min(funds, n)) for n in (base - 1, base + purse - 2, base - 4))


@tries("bribe")
def raise_bribe(mind: Mind, usual: Action) -> Trials:
    if (talents := _top_up(mind.rome)) > 0:
        yield Pass()
        yield Choice(Bribe(talents), _press_on)
