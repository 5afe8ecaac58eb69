"""R11.25, R11.32: the old terms end, and a crisis brings a Dictator."""

from typing import Final

from rostra.games.republic import board, senators, strength
from rostra.games.republic.first_edition.senate import fit_for_dictatorship
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.senate import magistrates
from rostra.games.republic.solitaire import spoils
from rostra.games.republic.solitaire.guidelines import best, follow
from rostra.games.republic.solitaire.seats import is_neutral, session, solo
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CONSULS, SENATORS

MANY_WARS: Final = 3
GREAT_WAR: Final = 15


def grave_wars(rome: Rome) -> list[str]:
    """R11.25: the wars that make a crisis."""
    active = strength.active_wars(rome)
    if len(active) >= MANY_WARS:
        return active
    return [war for war in active if strength.danger(rome, war) > GREAT_WAR]


def end_terms(play: Play) -> None:
    rome, sitting = play.rome, session(play.rome)
    for senator in rome.senators.values():
        if senator.office in (*CONSULS, "dictator"):
            senator.office, senator.prior_consul = None, True
            sitting.outgoing.append(senator.id)
        elif senator.office == "master_of_horse":
            senator.office = None
    sitting.crisis = bool(rome.revolt or grave_wars(rome))
    if sitting.crisis and _standing(rome):
        play.log("crisis", "R11.25")
        dictator = _best_soldier(play, grave_wars(rome))
        magistrates.install(play, "dictator", dictator.id)
        spoils.judge_land_bill(play, dictator)


def _standing(rome: Rome) -> list[Senator]:
    return fit_for_dictatorship(rome, magistrates.unburdened(rome))


def _best_soldier(play: Play, wars: list[str]) -> Senator:
    def merit(senator: Senator) -> tuple[int, bool, bool, int]:
        expert = not set(wars).isdisjoint(SENATORS[senator.id].nullifies)
        ruling = senator.faction in solo(play.rome).coalition
        return senator.military, expert, ruling, -senator.influence

    return best(play, _standing(play.rome), merit)


def appoint_master(play: Play) -> bool:
    """Says whether a Master of Horse was still to be chosen."""
    rome, senate = play.rome, board.sitting(play.rome)
    dictator = board.holder(rome, "dictator")
    if not dictator or "master_of_horse" in senate.used or not _standing(rome):
        return False
    faction = board.faction_of(rome, dictator.id)
    if is_neutral(rome, faction):
        master = _best_soldier(play, [])
        senate.used.append("master_of_horse")
        follow(play, faction, "master", "R11.32", senator=master.id)
        senators.take_office(play, master, "master_of_horse", "R11.32")
    else:
        play.then(Question("master_of_horse", [faction], senator=dictator.id))
    return True
