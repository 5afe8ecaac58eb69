"""R4.6 to R4.10: what a drawn card does."""

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, cards, provinces, senators, wars
from rostra.games.republic.actions import ChooseFaction, Pass
from rostra.games.republic.deaths import is_alive, strike
from rostra.games.republic.flow import Decision
from rostra.games.republic.forum.pretender import pretender_strikes
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.solitaire.seats import is_neutral
from rostra.games.republic.tables import FACTION_CARDS, FAMILIES, LEADERS, WARS


@step
def card_drawn(play: Play, faction: str, card: str) -> None:
    rome = play.rome
    if card in FACTION_CARDS:
        cards.give(play, faction, card)
        shown = card if is_neutral(rome, faction) else None  # R11.1
        play.log(
            "card-drawn", "R4.6", private={faction: {"card": card}}, faction=faction, card=shown
        )
        return
    play.log("card-drawn", "R4.8", faction=faction, card=card)
    if card in FAMILIES:
        senators.family_arrives(play, card)
    elif card in WARS:
        wars.place_war(play, card)
        if rome.wars[card].status == "active":
            pretender_strikes(play)
    elif card in LEADERS:
        wars.place_leader(play, card)
    elif card == "era_ends":
        rome.era_ends = True
        rome.discards.append(card)
    elif card == "catiline_conspiracy":
        rome.discards.append(card)
        if len(board.playing(rome)) > 1:
            play.then(Question("catiline", [board.hrao_faction(rome)]))
    else:
        rome.bequests[card] = "waiting"
        if card == "bithynian_bequest" and "bithynia" in rome.provinces:
            provinces.discard_bequest(play, card)
        elif card == "ptolemy_apion_bequest" and rome.settings.first_edition:
            provinces.settle_bequest(play, card, "R12.21")


class Catiline(Decision[ChooseFaction | Pass], kind="catiline", rule="R4.10"):
    def _others(self) -> list[str]:
        return [faction for faction in board.playing(self.rome) if faction != self.faction]

    def offers(self) -> Offers:
        return [offer(ChooseFaction, faction=OneOf(self._others()))]

    def apply(self, play: Play, action: ChooseFaction | Pass) -> None:
        faction = (
            play.pick("faction", self._others()) if isinstance(action, Pass) else action.faction
        )
        accuser, chits = board.hrao(self.rome), play.amount("conspiracy")
        play.log("conspiracy", self.rule, faction=faction, chits=chits)
        strike(play, chits, board.members(self.rome, faction), "conspiracy", self.rule)
        if accuser and is_alive(self.rome, accuser):
            play.popularity(accuser, -chits, self.rule)
