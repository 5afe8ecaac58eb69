"""The steps of the Combat Phase, and the order of its battles."""

from itertools import groupby

from rostra.engine.offers import Offers
from rostra.games.republic import board
from rostra.games.republic.actions import ChooseSenators, Pass
from rostra.games.republic.advanced.provincial_wars import provincial_wars
from rostra.games.republic.advanced.rebel_marches import intercept
from rostra.games.republic.captives import last_chances
from rostra.games.republic.combat.attack import attack
from rostra.games.republic.combat.end_game import rebel_end_game
from rostra.games.republic.combat.recruiting import recruiters
from rostra.games.republic.ending import end
from rostra.games.republic.first_edition import combat as first_edition
from rostra.games.republic.flow import Decision
from rostra.games.republic.forum import fleets
from rostra.games.republic.offering import Several, offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Force, Rome, War
from rostra.games.republic.strength import active_wars, war_card
from rostra.games.republic.tables import CIVIL_WAR, WARS_TO_LOSE


@step
def combat_phase(play: Play) -> None:
    rome = play.rome
    if "rhodian_alliance" in rome.events:
        rome.rhodian_wars = fleets.neediest_wars(rome)
    play.then(*recruiters(rome), intercept(), order_wars(), march_on_rome())
    play.then(provincial_wars(), end_alliance(), close_combat())


def commanded(rome: Rome, war: str) -> list[Force]:
    """In order of dispatch."""
    led = [force for force in board.forces_on(rome, war) if force.commander]
    return sorted(led, key=lambda force: force.sent)


@step
def order_wars(play: Play) -> None:
    """R7.2"""
    rome = play.rome
    latest = [led[-1] for war in rome.wars if (led := commanded(rome, war))]
    for _date, forces in groupby(sorted(latest, key=lambda f: f.sent), key=lambda f: f.sent):
        wars = {force.commander or "": force.war for force in forces}
        play.then(*(open_war(wars[commander]) for commander in play.dice_off(list(wars))))


@step
def open_war(play: Play, war: str) -> None:
    """R7.3, R7.6"""
    rome = play.rome
    commanders = [force.commander or "" for force in commanded(rome, war)]
    if commanders:
        play.then(*last_chances(rome, war))
    if len(commanders) > 1:
        theirs = {board.faction_of(rome, commander) for commander in commanders}
        factions = [faction for faction in board.table_order(rome) if faction in theirs]
        play.then(Question("attack_order", factions, war=war, choices=commanders))
    else:
        play.then(*map(attack, commanders))


class AttackOrder(Decision[ChooseSenators | Pass], kind="attack_order", rule="R7.3"):
    mode = "sealed"

    def offers(self) -> Offers:
        names = self.question.choices
        order = Several(names, len(names), len(names), tuple(names))
        return [offer(ChooseSenators, senators=order), offer(Pass)]

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        named = {a.senators for a in question.answers.values() if isinstance(a, ChooseSenators)}
        if len(named) > 1:
            order = play.dice_off(question.choices)
        else:
            order = list(named.pop() if named else question.choices)
        play.log("attack-order", cls.rule, war=question.war, senators=order)
        play.then(*map(attack, order))


@step
def march_on_rome(play: Play) -> None:
    """R7.35"""
    revolt, war = play.rome.revolt, play.rome.wars.get(CIVIL_WAR)
    if revolt and revolt.marching and war and not war.battles:
        play.then(rebel_end_game("rome-taken"))


@step
def end_alliance(play: Play) -> None:
    """R13.95"""
    rome = play.rome
    if any(war not in rome.wars for war in rome.rhodian_wars):
        fleets.rhodians_leave(play)
    rome.rhodian_wars = []


def was_prosecuted(rome: Rome, war: War) -> bool:
    """R7.37"""
    if rome.settings.first_edition:
        return first_edition.was_prosecuted(rome, war)
    forces = [force for force in board.forces_on(rome, war.id) if not force.province]
    ships = sum(force.fleets for force in forces)
    on_land = any(f.legions for f in forces) and ships >= war_card(rome, war.id).fleet_support
    afloat = ships > 0 or war.naval_victory
    return ("land" in war.battles and on_land) or ("sea" in war.battles and afloat)


@step
def close_combat(play: Play) -> None:
    """R7.36, R9.2"""
    rome = play.rome
    for war in rome.wars.values():
        war.unprosecuted = war.status == "active" and not was_prosecuted(rome, war)
        war.battles, war.spent, war.held_off = [], [], False
        if war.unprosecuted:
            play.log("war-unprosecuted", "R7.37", war=war.id)
    if len(active_wars(rome)) >= WARS_TO_LOSE:
        end(play, "four-wars", "R9.2")
