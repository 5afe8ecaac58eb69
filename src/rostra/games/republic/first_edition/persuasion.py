"""R12.18: helping another faction's persuasion."""

from rostra.engine.fields import Number
from rostra.engine.offers import Offers
from rostra.games.republic import odds
from rostra.games.republic.first_edition.moves import Assist
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.state import Private, Rome


def assistance_offers(rome: Rome, me: Private) -> Offers:
    able = rome.settings.first_edition and me.talents
    return [offer(Assist, talents=Number(1, me.talents))] if able else []


def assist(play: Play, faction: str, action: Assist) -> None:
    attempt = play.rome.persuasion
    assert attempt
    play.spend(play.state.private[faction], action.talents)
    attempt.assistance += action.talents
    base = odds.base_number(play.rome, attempt)
    play.log("assisted", "R12.18", faction=faction, talents=action.talents, base=base)
