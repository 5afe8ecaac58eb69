"""R4.4, R4.5, R4.18 to R4.21: one initiative."""

from typing import Final

from msgspec import structs

from rostra.engine.errors import Refusal
from rostra.engine.fields import Number, OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, cards, odds, senators
from rostra.games.republic.actions import (
    AttractKnight,
    HoldGames,
    NameLeader,
    Pass,
    Persuade,
    PressKnights,
)
from rostra.games.republic.first_edition.deck import watch_for_last_card
from rostra.games.republic.flow import Decision
from rostra.games.republic.forum.drawing import card_drawn
from rostra.games.republic.forum.persuasion import attempt_offers, begin_attempt
from rostra.games.republic.forum.random_events import random_event
from rostra.games.republic.offering import offer, shares
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Senator
from rostra.games.republic.tables import GAMES

EVENT_ROLL: Final = 7
PERSUASION, KNIGHTS, SPECTACLE, LEADER = range(2, 6)

Deed = Persuade | AttractKnight | PressKnights | HoldGames | NameLeader | Pass


@step
def take_initiative(play: Play, faction: str) -> None:
    rome = play.rome
    rome.initiative += 1
    event = play.roll("initiative", 2) == EVENT_ROLL
    play.log("initiative", "R4.5", faction=faction, number=rome.initiative, event=event)
    if event:
        play.then(random_event())
    elif rome.deck and not rome.last_turn:
        play.then(card_drawn(faction, cards.draw(play)), watch_for_last_card())
    play.then(Question("initiative", [faction], number=PERSUASION))


class Initiative(Decision[Deed], kind="initiative", rule="R4.4"):
    def offers(self) -> Offers:
        rome, reached = self.rome, self.question.number
        members = board.members(rome, self.faction)
        solvent = [senator for senator in members if senator.place != "captive"]
        offers: Offers = [offer(Pass)]
        if reached <= PERSUASION:
            offers += attempt_offers(rome, self.me)
        if reached <= KNIGHTS and not rome.factions[self.faction].proscriber:
            here = board.present(rome, self.faction)
            offers += [
                offer(AttractKnight, senator=s.id, talents=Number(0, s.talents)) for s in here
            ]
        if reached <= KNIGHTS and (knights := {s.id: s.knights for s in solvent if s.knights}):
            one = {next(iter(knights)): 1}
            offers.append(offer(PressKnights, _no_knight, knights=shares(knights, one)))
        for senator in solvent if reached <= SPECTACLE else ():
            if affordable := [
                games.id for games in GAMES.values() if games.cost <= senator.talents
            ]:
                offers.append(offer(HoldGames, senator=senator.id, games=OneOf(affordable)))
        if others := [s.id for s in members if s.id != rome.factions[self.faction].leader]:
            offers.append(offer(NameLeader, senator=OneOf(others)))
        return offers

    def apply(self, play: Play, action: Deed) -> None:
        match action:
            case Persuade():
                begin_attempt(play, self.faction, action)
                self._go_on(play, KNIGHTS)
            case AttractKnight():
                _attract(play, self.rome.senators[action.senator], action.talents)
                self._go_on(play, SPECTACLE)
            case PressKnights():
                for senator in board.members(self.rome, self.faction):
                    _press(play, senator, action.knights.get(senator.id, 0))
                self._go_on(play, SPECTACLE)
            case HoldGames():
                _hold_games(play, self.rome.senators[action.senator], action.games)
                if not self.rome.settings.first_edition:  # R12.17
                    self._go_on(play, LEADER)
            case NameLeader():
                senators.name_leader(play, self.faction, action.senator, "R4.21")

    def _go_on(self, play: Play, reached: int) -> None:
        play.then(structs.replace(self.question, number=reached, consulted=False))


def _no_knight(action: PressKnights) -> Refusal | None:
    return (
        None if any(action.knights.values()) else Refusal(_("Name at least one knight."), "R4.19")
    )


def _attract(play: Play, senator: Senator, talents: int) -> None:
    play.spend(senator, talents)
    modifiers = odds.knight_modifiers(play.rome, senator, talents)
    won = play.roll("knight") + odds.added(modifiers) >= odds.KNIGHT_ROLL
    senator.knights += won
    play.log("knight", "R4.18", modifiers=modifiers, senator=senator.id, talents=talents, won=won)


def _press(play: Play, senator: Senator, knights: int) -> None:
    if knights:
        talents = sum(play.amount("pressure") for _knight in range(knights))
        senator.knights -= knights
        play.earn(senator, talents)
        play.log("knights-pressed", "R4.19", senator=senator.id, knights=knights, talents=talents)


def _hold_games(play: Play, senator: Senator, name: str) -> None:
    games = GAMES[name]
    play.spend(senator, games.cost)
    play.log("games", "R4.20", senator=senator.id, games=name, talents=games.cost)
    play.popularity(senator, games.popularity, "R4.20")
    play.unrest(games.unrest, "R4.20")
