"""R4.6, R13.61 to R13.70: when a law may be played, and what it does at once."""

from typing import Final

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, cards, strength
from rostra.games.republic.actions import PlayLaw
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.state import Private, Rome
from rostra.games.republic.tables import LAWS

ERODING_DANGER: Final = 15


def is_timely(rome: Rome, law: str) -> bool:
    match law:
        case "acilian":
            return "calpurnian" in rome.laws
        case "tradition_erodes":
            danger = sum(strength.danger(rome, war) for war in strength.active_wars(rome))
            return danger >= ERODING_DANGER
        case "gabinian":
            return "pirates_1" in rome.wars or "pirates_2" in rome.wars
        case "julian" | "plautian_papirian":
            return "social" in rome.wars
    return True


def playable(rome: Rome, me: Private) -> dict[str, OneOf]:
    """Each law that may be played now, with whether it may repeal the Acilian."""
    if not rome.solitaire and (not rome.senate or rome.senate.step == "closing"):  # R11.14
        return {}
    return {
        law: OneOf((False, True) if law == "servilian" and "acilian" in rome.laws else (False,))
        for law in me.playable
        if law in LAWS and is_timely(rome, law)
    }


def law_offers(rome: Rome, me: Private) -> Offers:
    laws = {} if rome.settings.passing_laws else playable(rome, me)
    return [offer(PlayLaw, card=law, repeal=repeal) for law, repeal in laws.items()]


def play_law(play: Play, faction: str, action: PlayLaw) -> None:
    cards.take(play, faction, action.card)
    enact_law(play, faction, action.card, repeal=action.repeal)


def enact_law(play: Play, faction: str, law: str, *, repeal: bool) -> None:
    rome = play.rome
    play.log("law", "R4.6", faction=faction, card=law, repeal=repeal)
    if repeal and "acilian" in rome.laws:  # R13.63
        rome.laws.remove("acilian")
        rome.discards += ["acilian", law]
        return
    rome.laws.append(law)
    match law:
        case "servilian":
            rome.factions[faction].knight_bonus += 1
        case "julian":
            rome.events.pop("manpower_shortage", None)
            rome.no_recruitment = False
            play.unrest(-3, "R13.69")
            for senator in board.members(rome, faction):
                play.influence(senator, -play.amount(law), "R13.69")
        case "plautian_papirian":
            play.unrest(-2, "R13.70")
            for senator in board.members(rome, faction):
                play.popularity(senator, -1, "R13.70")
