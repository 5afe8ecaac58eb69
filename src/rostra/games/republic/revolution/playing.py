"""R8.2 to R8.6: playing statesmen and concessions."""

from msgspec import structs

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, cards, senators
from rostra.games.republic.actions import Pass, PlayCard
from rostra.games.republic.advanced import disbandment
from rostra.games.republic.advanced.moves import SettleVeterans
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CONCESSIONS, STATESMEN


@step
def ask_to_play(play: Play) -> None:
    play.then(*(Question("play_cards", [faction]) for faction in board.table_order(play.rome)))


def may_enter(rome: Rome, statesman: str, faction: str) -> bool:
    """R8.3"""
    card = STATESMEN[statesman]
    if any(STATESMEN[name].family == card.family and name != card.brother for name in rome.exiles):
        return False  # R12.4
    if card.brother in rome.senators:
        return True
    family = rome.senators.get(card.family)
    rival = family is not None and family.faction not in (None, faction)
    return not rival and not senators.statesmen_of(rome, card.family)


class PlayingCards(Decision[PlayCard | SettleVeterans | Pass], kind="play_cards", rule="R8.2"):
    def is_forced(self) -> bool:
        veterans = disbandment.offers(self.rome, self.faction)
        return not self.rome.factions[self.faction].cards and not veterans

    def offers(self) -> Offers:
        rome = self.rome
        loyal = [s.id for s in board.members(rome, self.faction) if not s.rebel]
        offers: Offers = [offer(Pass), *disbandment.offers(rome, self.faction)]
        for card in self.me.playable:
            if card in STATESMEN and may_enter(rome, card, self.faction):
                offers.append(offer(PlayCard, card=card))
            elif card in CONCESSIONS and loyal and board.can_be_held(rome, card):
                offers.append(offer(PlayCard, card=card, senator=OneOf(loyal)))
        return offers

    def apply(self, play: Play, action: PlayCard | SettleVeterans | Pass) -> None:
        if isinstance(action, Pass):
            return
        play.then(structs.replace(self.question, consulted=False))
        if isinstance(action, SettleVeterans):
            disbandment.settle(play, action)
            return
        cards.take(play, self.faction, action.card)
        play.log("card-played", self.rule, faction=self.faction, card=action.card)
        if action.senator:
            senators.grant_concession(play, self.rome.senators[action.senator], action.card, "R8.6")
        elif family := self.rome.senators.get(STATESMEN[action.card].family):
            succeed(self.rome, family, action.card, self.faction)
        else:
            senators.enter(self.rome, action.card, self.faction)


def succeed(rome: Rome, senator: Senator, statesman: str, faction: str | None) -> None:
    """R8.5: the statesman takes over all that his family's senator has."""
    card, old = STATESMEN[statesman], senator.id
    del rome.senators[old]
    senator.id, senator.on_family = statesman, True
    senator.military, senator.oratory, senator.loyalty = card.military, card.oratory, card.loyalty
    senator.influence = max(senator.influence, card.influence)
    senator.popularity = max(senator.popularity, card.popularity)
    senators.seat(rome, senator)
    senators.align(rome, senator, faction)

    def renamed(name: str | None) -> str | None:
        return statesman if name == old else name

    for each in rome.factions.values():
        each.leader = renamed(each.leader)
    rome.consul_for_life = renamed(rome.consul_for_life)
    rome.qualified = [statesman if name == old else name for name in rome.qualified]
    rome.veterans = {legion: renamed(whose) for legion, whose in rome.veterans.items()}
    for province in rome.provinces.values():
        province.governor = renamed(province.governor)
    for force in rome.forces:
        force.commander, force.master = renamed(force.commander), renamed(force.master)
    if revolt := rome.revolt:
        revolt.rebel, revolt.master = renamed(revolt.rebel) or old, renamed(revolt.master)
