"""R11.4, R11.15 to R11.19, R11.55: a neutral in the Forum."""

from typing import Any, Final, Literal

from msgspec import Struct

from rostra.games.republic import board, odds
from rostra.games.republic.actions import (
    Answer,
    AttractKnight,
    Bid,
    Bribe,
    HoldGames,
    NameLeader,
    Pass,
    Persuade,
)
from rostra.games.republic.flow import Decision
from rostra.games.republic.forum.initiative import KNIGHTS, LEADER, PERSUASION, SPECTACLE
from rostra.games.republic.forum.persuasion import attempt, targets
from rostra.games.republic.play import Play
from rostra.games.republic.solitaire.guidelines import best, follow, foremost, guideline, richest
from rostra.games.republic.solitaire.seats import solo
from rostra.games.republic.state import Persuasion, Rome, Senator
from rostra.games.republic.tables import GAMES

WORTH_A_BRIBE: Final = 7
BEST_BASE: Final = 9
SAFE_BASE: Final = 4
LOWEST_ROLL: Final = 2
EASY_BID: Final = 4
"""A bid of up to this much above the turn's number needs no roll."""
BIDS_ON: Final = 4
_CARDS: Final[tuple[Literal["seduction", "blackmail"], ...]] = ("blackmail", "seduction")


def first_leader(play: Play, decision: Decision[Any]) -> Answer:
    return _new_leader(play, decision) or Pass()


def initiative(play: Play, decision: Decision[Any]) -> Answer:
    deeds = {PERSUASION: _persuade, KNIGHTS: _attract, SPECTACLE: _hold_games, LEADER: _new_leader}
    for number, deed in deeds.items():
        if decision.question.number <= number and (action := deed(play, decision)):
            return action
    return Pass()


class Pair(Struct, frozen=True):
    persuader: Senator
    target: Senator
    base: int
    """`B`"""

    @property
    def may_bribe(self) -> bool:
        return self.base + self.persuader.talents >= WORTH_A_BRIBE

    @property
    def bribe(self) -> int:
        return _towards_nine(self.persuader, self.base) if self.may_bribe else 0


def _towards_nine(persuader: Senator, base: int) -> int:
    return max(0, min(persuader.talents, BEST_BASE - base))


def _unbribed(rome: Rome, persuader: Senator, target: Senator) -> int:
    return odds.base_number(rome, Persuasion(persuader.id, target.id))


def _persuade(play: Play, decision: Decision[Any]) -> Answer | None:
    """R11.15, R11.55"""
    rome, faction = play.rome, decision.faction
    card = next((name for name in _CARDS if name in decision.me.hand), None)

    def defence(target: Senator) -> int:
        return play.state.private[target.faction].talents if target.faction and not card else 0

    def appeal(pair: Pair) -> tuple[int, ...]:
        target = pair.target
        votes = board.votes(rome, target.faction) if target.faction else 0
        chance = min(BEST_BASE, pair.base + pair.bribe)
        return chance, -pair.bribe, target.military + target.oratory, votes

    pairs = [
        Pair(persuader, target, _unbribed(rome, persuader, target) - defence(target))
        for target in targets(rome, faction)
        for persuader in board.present(rome, faction)
    ]
    tied = foremost(pairs, appeal)
    if not tied or tied[0].base + tied[0].bribe < LOWEST_ROLL + board.omens(rome):
        return None
    target = play.dice_off(list(dict.fromkeys(pair.target.id for pair in tied)))[0]
    suitors = {pair.persuader.id: pair for pair in tied if pair.target.id == target}
    pair = suitors[play.dice_off(list(suitors))[0]]
    solo(rome).bribing = pair.may_bribe
    bribe = _towards_nine(pair.persuader, _unbribed(rome, pair.persuader, pair.target))
    follow(play, faction, "persuasion", "R11.55" if card else "R11.15", target=target)
    return Persuade(pair.persuader.id, target, bribe if pair.may_bribe else 0, card)


def top_up(play: Play, decision: Decision[Any]) -> Answer:
    """R11.15"""
    rome, current = play.rome, attempt(play.rome)
    talents = _towards_nine(rome.senators[current.persuader], odds.base_number(rome, current))
    if not (talents and solo(rome).bribing):
        return Pass()
    follow(play, decision.faction, "top-up", "R11.15")
    return Bribe(talents)


def counter_bribe(play: Play, decision: Decision[Any]) -> Answer:
    """R11.16"""
    rome, current = play.rome, attempt(play.rome)
    talents = odds.base_number(rome, current) - SAFE_BASE
    if rome.senators[current.target].faction == decision.faction and (
        0 < talents <= decision.me.talents
    ):
        follow(play, decision.faction, "defence", "R11.16", senator=current.target)
        return Bribe(talents)
    return Pass()


def _attract(play: Play, decision: Decision[Any]) -> Answer | None:
    """R11.17"""
    rome, faction = play.rome, decision.faction
    spender = richest(board.present(rome, faction))
    if not spender or rome.factions[faction].proscriber:
        return None
    usual = guideline(rome, faction).knight
    follow(play, faction, "knight", "R11.17", talents=usual)
    return AttractKnight(spender.id, min(usual, spender.talents))


def _hold_games(play: Play, decision: Decision[Any]) -> Answer | None:
    """R11.18"""
    rome, faction = play.rome, decision.faction
    spender = richest(s for s in board.members(rome, faction) if s.place != "captive")
    if not (spender and guideline(rome, faction).holds_games and rome.unrest > spender.popularity):
        return None
    if not (affordable := [games for games in GAMES.values() if games.cost <= spender.talents]):
        return None
    follow(play, faction, "games", "R11.18", senator=spender.id)
    return HoldGames(spender.id, max(affordable, key=lambda games: games.cost).id)


def _new_leader(play: Play, decision: Decision[Any]) -> Answer | None:
    """R11.4"""
    rome, faction = play.rome, decision.faction
    rating = guideline(rome, faction).leader
    finest = foremost(board.members(rome, faction), rating)
    if not finest or rome.factions[faction].leader in board.ids(finest):
        return None
    leader = best(play, finest, rating)
    follow(play, faction, "leader", "R11.4", senator=leader.id)
    return NameLeader(leader.id)


def bid(play: Play, decision: Decision[Any]) -> Answer:
    """R11.19"""
    rome, faction = play.rome, decision.faction
    bidder, modifier = richest(board.present(rome, faction)), guideline(rome, faction).initiative
    talents = least = 1 + (rome.auction.bid if rome.auction else 0)
    if not bidder or bidder.talents < least:
        return Pass()
    if faction == board.hrao_faction(rome):
        rivals = [s.talents for s in rome.senators.values() if s.faction not in (None, faction)]
        wanted = rome.turn + play.roll("bid") + modifier
        talents = min(wanted, bidder.talents, max(rivals, default=0))
    elif least > rome.turn + EASY_BID and play.roll("bid") + modifier < BIDS_ON:
        talents = 0
    follow(play, faction, "bid" if talents >= least else "no-bid", "R11.19")
    return Bid(bidder.id, talents) if talents >= least else Pass()
