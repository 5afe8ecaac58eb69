"""Hands, the deck, and the reaction rounds that a hidden card can cause."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from rostra.games.republic.flow import runner
from rostra.games.republic.play import Play
from rostra.games.republic.state import Private, Rome
from rostra.games.republic.tables import ERAS, SETS

_SHUFFLED_WITH: Final = 6  # R4.35


def give(play: Play, faction: str, card: str) -> None:
    hand = play.state.private[faction].hand
    hand.append(card)
    hand.sort()
    play.rome.factions[faction].cards = len(hand)


def take(play: Play, faction: str, card: str) -> None:
    private = play.state.private[faction]
    private.hand.remove(card)
    if private.fresh.count(card) > private.hand.count(card):
        private.fresh.remove(card)
    play.rome.factions[faction].cards -= 1
    play.referee.reveal()


def use(play: Play, faction: str, card: str, rule: str) -> None:
    """R13.5: play a card that is then discarded."""
    take(play, faction, card)
    play.rome.discards.append(card)
    play.log("card-played", rule, faction=faction, card=card)


def holds(private: Private, cards: Iterable[str]) -> bool:
    return not Counter(cards) - Counter(private.hand)


def draw(play: Play) -> str:
    rome = play.rome
    if rome.deck <= rome.packet and rome.settings.scenario != "alternative":
        rome.sets = list(ERAS[:2] if rome.settings.scenario == "early" else ERAS)
    card, era = play.state.deck.pop(0)
    rome.deck -= 1
    play.referee.reveal()
    if ERAS.index(era) > ERAS.index(rome.era):  # R1.14
        rome.era = era
        rome.sets = list(ERAS[: max(len(rome.sets), ERAS.index(era) + 1)])
        play.log("era", "R1.14", era=era)
    return card


def shuffle_back(play: Play, war: str) -> None:
    """R4.35"""
    deck, rome = play.state.deck, play.rome
    top = [*deck[:_SHUFFLED_WITH], (war, ERAS[0])]
    if rome.packet and len(deck) - _SHUFFLED_WITH < rome.packet:
        rome.packet = len(deck) + 1
    deck[:_SHUFFLED_WITH] = play.referee.deal(top, len(top))
    rome.deck += 1
    play.log("war-shuffled-back", "R4.35", war=war)


def may_be_held(rome: Rome, card: str) -> bool:
    """R0.23: judged by public knowledge."""
    return sum(SETS[era].count(card) for era in rome.sets) > rome.discards.count(card)


def reactors(rome: Rome, cards: Sequence[str], entitled: Iterable[str]) -> list[str]:
    """R0.23: who is asked in a reaction round. With nobody, none is held."""
    if not any(may_be_held(rome, card) for card in cards):
        return []
    return [f for f in entitled if rome.factions[f].cards and runner(rome, f) == f]


def give_back(play: Play, faction: str, card: str) -> None:
    """R6.126, R10.81: a card that was played to no purpose."""
    if play.rome.factions[faction].eliminated:
        play.rome.discards.append(card)
    else:
        give(play, faction, card)
        play.log("card-returned", "R6.126", faction=faction, card=card)
