"""R9.9 to R9.13: the rebel has won, and must now save Rome from its wars."""

from typing import Literal

from rostra.games.republic import armies, board, strength
from rostra.games.republic.actions import ChooseCard
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.captives import last_chances
from rostra.games.republic.combat import clash
from rostra.games.republic.combat.cleopatra import cleopatra_round
from rostra.games.republic.ending import crown_consul_for_life, end
from rostra.games.republic.first_edition.combat import muster
from rostra.games.republic.flow import CardChoice
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Force, Revolt, Rome
from rostra.games.republic.tables import CIVIL_WAR, WARS_TO_LOSE


def _rebel(rome: Rome) -> tuple[Revolt, Force, str]:
    assert rome.revolt
    force = board.force_of(rome, rome.revolt.rebel)
    assert force
    return rome.revolt, force, board.faction_of(rome, rome.revolt.rebel)


def _is_safe(rome: Rome) -> bool:
    return len(strength.active_wars(rome)) < WARS_TO_LOSE


@step
def rebel_end_game(play: Play, won: Literal["rome-taken", "collapse"]) -> None:
    rome, revolt = play.rome, play.rome.revolt
    assert revolt
    revolt.won = won
    play.log("rebel-triumphs", "R9.9", senator=revolt.rebel, ending=won)
    for force in list(rome.forces):
        armies.come_home(play, force, "R9.10")
    del rome.wars[CIVIL_WAR]
    if _is_safe(rome):
        end(play, won, "R9.9", board.faction_of(rome, revolt.rebel))
    rome.phase, rome.initiative = "combat", 0
    master = board.ids(strength.rebel_generals(rome))[1:]
    force = Force(war=strength.active_wars(rome)[0], commander=revolt.rebel, sent=play.serial())
    force.master = master[0] if master else None
    muster(play)
    armies.move_all(rebel_lands.stronghold(rome) or revolt, force)
    armies.move_all(rome.reserve, force)
    rome.forces.append(force)
    play.then(choose_rebel_war())


@step
def choose_rebel_war(play: Play) -> None:
    """R9.11"""
    rome = play.rome
    _revolt, force, faction = _rebel(rome)
    wars = [war for war in strength.active_wars(rome) if strength.is_able(rome, force, war)]
    if not wars:
        end(play, "rebel-beaten", "R9.12")
    wars.sort(key=lambda war: (strength.danger(rome, war), strength.war_card(rome, war).name))
    play.then(Question("rebel_war", [faction], senator=force.commander or "", choices=wars))


class RebelWar(CardChoice, kind="rebel_war", rule="R9.11"):
    def apply(self, play: Play, action: ChooseCard) -> None:
        _revolt, force, _faction = _rebel(self.rome)
        force.war, force.victorious = action.card, 0
        play.then(*last_chances(self.rome, force.war), *cleopatra_round(self.rome, force))
        play.then(rebel_battle())


@step
def rebel_battle(play: Play) -> None:
    """R9.12, R9.13"""
    rome = play.rome
    revolt, force, faction = _rebel(rome)
    assert revolt.won
    if clash.fight(play, force) != "victory":
        end(play, "rebel-beaten", "R9.12")
    if _is_safe(rome):
        if rome.revolt or revolt.won == "collapse":
            end(play, revolt.won, "R9.13", faction)
        crown_consul_for_life(play, "R9.13")
    elif not rome.revolt or not (force.victorious or strength.is_able(rome, force, force.war)):
        end(play, "rebel-beaten", "R9.12")
    elif force.victorious:
        play.then(choose_rebel_war())
    else:
        play.then(*cleopatra_round(rome, force), rebel_battle())
