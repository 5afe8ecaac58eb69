"""R7.4, R7.5, R7.17 to R7.21: one commander's attack."""

from rostra.games.republic import armies, board, strength
from rostra.games.republic.actions import Answer, Decide
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.advanced.rebel_battles import assault_province
from rostra.games.republic.combat import clash
from rostra.games.republic.combat.civil_war import desertions, fight_rebel
from rostra.games.republic.combat.cleopatra import cleopatra_round
from rostra.games.republic.first_edition.combat import muster
from rostra.games.republic.flow import YesOrNo
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Force, Rome
from rostra.games.republic.tables import CIVIL_WAR


def can_attack(rome: Rome, force: Force) -> bool:
    """R7.4, R4.32"""
    earlier = strength.earlier_wars(rome, force.war)
    in_turn = all(rome.wars[war].battles or strength.is_faced(rome, war) for war in earlier)
    return in_turn and strength.is_able(rome, force, force.war)


@step
def attack(play: Play, commander: str) -> None:
    rome, force = play.rome, board.force_of(play.rome, commander)
    if not force or force.victorious:
        return
    if force.war == CIVIL_WAR and not force.province and can_attack(rome, force):
        muster(play)
    if not can_attack(rome, force):
        play.log("no-battle", "R7.5", commander=commander, war=force.war)
        if not force.legions and rome.wars[force.war].naval_victory:
            armies.come_home(play, force, "R7.5")
        else:
            armies.make_proconsul(play, force)
    elif force.war == CIVIL_WAR:
        fight = assault_province if rebel_lands.front(rome, force) else fight_rebel
        play.then(*desertions(rome, commander), fight(commander))
    else:
        play.then(*cleopatra_round(rome, force), give_battle(commander))


@step
def give_battle(play: Play, commander: str) -> None:
    rome, force = play.rome, board.force_of(play.rome, commander)
    assert force
    won = clash.fight(play, force) == "victory"
    if force.war not in rome.wars:
        return
    if won and not (force.commander and force.legions):
        armies.come_home(play, force, "R7.17")
    elif won and strength.is_able(rome, force, force.war):
        faction = board.faction_of(rome, commander)
        play.then(Question("land_battle", [faction], senator=commander, war=force.war))
    elif force.commander:
        armies.make_proconsul(play, force)


class LandBattle(YesOrNo, kind="land_battle", rule="R7.17"):
    def _force(self) -> Force:
        force = board.force_of(self.rome, self.question.senator)
        assert force
        return force

    def _margin(self) -> int:
        ahead = strength.battle(self.rome, self._force())
        return ahead.roman - ahead.enemy

    def default(self) -> Answer:
        return Decide(self._margin() >= 0)

    def ordered(self, orders: Orders) -> Answer | None:
        return None if orders.land_margin is None else Decide(self._margin() >= orders.land_margin)

    def apply(self, play: Play, action: Decide) -> None:
        if action.yes:
            play.then(attack(self.question.senator), judge_landing(self.question.war))
        else:
            armies.make_proconsul(play, self._force())


@step
def judge_landing(play: Play, name: str) -> None:
    """R13.23: Lucullus's setback on land cancels his effort at sea as well."""
    if (war := play.rome.wars.get(name)) and war.battles[-2:] == ["sea", "void"]:
        war.battles[-2] = "void"
