"""The Forum Phase: bids, persuasion, knights, games and the leader."""

from collections.abc import Iterator
from typing import Final

from rostra.games.republic import board, odds
from rostra.games.republic.actions import (
    AttractKnight,
    Bid,
    Bribe,
    ChooseFaction,
    ChooseSenator,
    Govern,
    HoldGames,
    NameLeader,
    Persuade,
)
from rostra.games.republic.bot.mind import Mind, Wishes, answers
from rostra.games.republic.bot.money import RESTLESS
from rostra.games.republic.bot.worth import senator_worth
from rostra.games.republic.counsel import standing
from rostra.games.republic.forum.initiative import KNIGHTS, PERSUASION
from rostra.games.republic.forum.persuasion import targets
from rostra.games.republic.solitaire.seats import is_neutral
from rostra.games.republic.state import Persuasion, Senator
from rostra.games.republic.tables import GAMES, TERM

_SURE: Final = 9
"""R4.16: a higher base number is no better."""
_RESISTANCE: Final = 6
"""What a faction is expected to spend on keeping a senator."""
_WORTH_ASKING: Final = 4
_HIGHEST_BID: Final = 5


def _exposure(senator: Senator) -> float:
    """A leader cannot be persuaded away."""
    return senator_worth(senator) - 3 * senator.loyalty


@answers("leader")
def name_leader(mind: Mind) -> Wishes:
    yield NameLeader(max(board.members(mind.rome, mind.faction), key=_exposure).id)


@answers("first_governor")
def first_governor(mind: Mind) -> Wishes:
    for senator in sorted(mind.here, key=senator_worth):
        yield Govern(senator.id, TERM - 1)


@answers("repopulate")
def take_senator(mind: Mind) -> Wishes:
    for senator in sorted(board.unaligned(mind.rome), key=senator_worth, reverse=True):
        yield ChooseSenator(senator.id)


@answers("catiline")
def accuse(mind: Mind) -> Wishes:
    leads = standing.leads(mind.rome)
    yield from map(ChooseFaction, sorted(leads, key=lambda faction: -leads[faction]))


@answers("bid")
def bid(mind: Mind) -> Wishes:
    price = 1 + (mind.rome.auction.bid if mind.rome.auction else 0)
    richest = max(mind.here, key=lambda senator: senator.talents, default=None)
    most = min(_HIGHEST_BID, standing.free_to_spend(mind.rome, mind.seat))
    if richest and price <= min(most, (richest.talents + 1) // 2):
        yield Bid(richest.id, max(price, min(3, richest.talents // 4)))


@answers("initiative")
def take_initiative(mind: Mind) -> Wishes:
    reached, games = mind.question.number, _games(mind)
    if reached <= PERSUASION:
        gain, attempt = max(_attempts(mind), key=lambda pair: pair[0], default=(0, None))
        if attempt and gain >= _WORTH_ASKING:
            yield attempt
    if reached <= KNIGHTS:
        yield from _knight(mind, games)
    if games:
        yield games
    members = board.members(mind.rome, mind.faction)
    leader = mind.rome.senators.get(mind.rome.factions[mind.faction].leader or "")
    best = max(members, key=_exposure, default=None)
    if best and (not leader or _exposure(best) > _exposure(leader) + 6):
        yield NameLeader(best.id)


def _attempts(mind: Mind) -> Iterator[tuple[float, Persuade]]:
    """A bribe is lost only if the attempt fails, since the man brings it with him."""
    rome, spare = mind.rome, mind.spare_cards()
    persuader = max(mind.here, key=lambda s: s.oratory + s.influence + s.talents, default=None)
    if not persuader:
        return
    top, runaway = _SURE + board.omens(rome), standing.runaway(rome)
    feared = [runaway, *(f for f, spare in standing.usurpers(rome).items() if spare > -5)]
    for target in targets(rome, mind.faction):
        base = odds.base_number(rome, Persuasion(persuader.id, target.id))
        worth = senator_worth(target) * (1.5 if target.faction and target.faction in feared else 1)
        bribe = min(persuader.talents, max(0, top - base))
        if not target.faction:
            for talents in (bribe, 0):
                chance = odds.persuasion_odds(rome, base + talents)
                yield (
                    chance * worth - (1 - chance) * talents,
                    Persuade(persuader.id, target.id, talents),
                )
            continue
        if not (target.faction in feared or _fair_game(mind, target.faction)):
            continue
        resistance = mind.view.treasuries.get(target.faction, _RESISTANCE)
        chance = odds.persuasion_odds(rome, min(top, base + persuader.talents - resistance))
        if chance >= 0.4:
            gain = chance * worth - (1 - chance) * 2 * persuader.talents - _RESISTANCE
            yield gain, Persuade(persuader.id, target.id, bribe)
        chance = odds.persuasion_odds(rome, base + bribe)
        for card in ("seduction", "blackmail"):
            if card in spare and chance >= 0.55:
                gain = chance * worth - (1 - chance) * 2 * bribe - _RESISTANCE - 2
                yield gain, Persuade(persuader.id, target.id, bribe, card)


def _fair_game(mind: Mind, faction: str) -> bool:
    """It poaches from its equals and betters. Robbing the weak would unite the table against it."""
    rome = mind.rome
    equal = board.influence(rome, faction) >= board.influence(rome, mind.seat) - 3
    return equal or rome.era_ends or is_neutral(rome, faction)


def _knight(mind: Mind, games: HoldGames | None) -> Wishes:
    """The roll is free. It pays for certainty while there are years left to profit."""
    rome = mind.rome
    patron = max(mind.here, key=lambda s: (s.talents, s.loyalty), default=None)
    if patron:
        kept = GAMES[games.games].cost if games and games.senator == patron.id else 0
        needed = odds.KNIGHT_ROLL - 1 - odds.added(odds.knight_modifiers(rome, patron, 0))
        means = min(patron.talents - kept, standing.free_to_spend(rome, mind.seat))
        talents = max(0, min(needed, means)) if rome.deck > 10 else 0
        yield AttractKnight(patron.id, talents)


def _games(mind: Mind) -> HoldGames | None:
    rome = mind.rome
    host = max(board.earners(rome, mind.faction), key=lambda s: s.talents, default=None)
    excess = min(rome.unrest, standing.coming_unrest(rome) - RESTLESS + 1)
    shows = [g for g in GAMES.values() if host and g.cost <= host.talents and -g.unrest <= excess]
    return HoldGames(host.id, shows[-1].id) if host and shows else None


@answers("counter_bribe")
def counter_bribe(mind: Mind) -> Wishes:
    """What it spends on its own senator stays with him. Otherwise it stops only a runaway."""
    rome, attempt, funds = mind.rome, mind.rome.persuasion, mind.me.talents
    assert attempt
    base = odds.base_number(rome, attempt) - board.omens(rome)
    persuader = rome.senators[attempt.persuader]
    if mind.owns(attempt.target):
        decisive = base + persuader.talents - 3  # No further bribe would be worth making.
        if base > 2 and base - funds < _SURE:
            yield Bribe(max(base - 1, decisive) if decisive < funds else min(funds, base - 1))
    elif persuader.faction == standing.runaway(rome) and mind.faction not in attempt.counter:
        talents = min(funds // 2, base - 4, 8)
        if base - talents < _SURE - 1:
            yield Bribe(talents)


@answers("bribe")
def raise_bribe(mind: Mind) -> Wishes:
    """It answers a counter-bribe only if it can get back to good odds."""
    rome, attempt = mind.rome, mind.rome.persuasion
    assert attempt
    base, purse = odds.base_number(rome, attempt), rome.senators[attempt.persuader].talents
    talents = min(purse, _SURE + board.omens(rome) - base)
    gained = odds.persuasion_odds(rome, base + talents) - odds.persuasion_odds(rome, base)
    worth = senator_worth(rome.senators[attempt.target]) + attempt.bribe
    if gained >= 0.25 and gained * worth > talents / 2:
        yield Bribe(talents)
