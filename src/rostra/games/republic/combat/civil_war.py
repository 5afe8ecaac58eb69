"""R7.26 to R7.33, R8.20: the battles of a civil war."""

from rostra.engine.fields import OneOf, SomeOf
from rostra.engine.offers import Offers
from rostra.games.republic import armies, board, strength
from rostra.games.republic.actions import Answer, Desert, Pass
from rostra.games.republic.advanced import casualties, rebel_lands
from rostra.games.republic.chits import victims
from rostra.games.republic.combat import clash
from rostra.games.republic.combat.end_game import rebel_end_game
from rostra.games.republic.combat.proscription import proscription_round
from rostra.games.republic.deaths import capture, fail_revolt, is_alive, kill
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Rome, Units
from rostra.games.republic.tables import CIVIL_WAR


def _rebel_hosts(rome: Rome) -> list[Units]:
    if not rome.revolt or rome.revolt.won:
        return []
    rebels = board.ids(board.rebels(rome))
    return [rome.revolt, *(p for p in rome.provinces.values() if p.governor in rebels)]


def waverers(rome: Rome, faction: str) -> list[int]:
    """The rebels' legions whose allegiance a loyal senator of this faction holds."""
    loyal = [senator.id for senator in board.members(rome, faction) if not senator.rebel]
    return [n for host in _rebel_hosts(rome) for n in host.legions if rome.veterans.get(n) in loyal]


def desertion_offers(rome: Rome, faction: str) -> Offers:
    if not rome.revolt or not (legions := waverers(rome, faction)):
        return []
    commanders = [force.commander for force in board.forces_on(rome, CIVIL_WAR) if force.commander]
    return [
        offer(Desert, legions=SomeOf(legions, len(legions)), commander=OneOf([None, *commanders]))
    ]


def desert(play: Play, faction: str, action: Desert) -> None:
    rome = play.rome
    to = board.force_of(rome, action.commander) if action.commander else None
    for host in _rebel_hosts(rome):
        armies.move(host, to or rome.reserve, set(host.legions) & set(action.legions))
    legions = sorted(action.legions)
    play.log("desertion", "R8.20", faction=faction, legions=legions, commander=action.commander)


def desertions(rome: Rome, commander: str) -> list[Question]:
    return [Question("desertion", [f], senator=commander) for f in board.table_order(rome)]


class Desertion(Decision[Desert | Pass], kind="desertion", rule="R7.26"):
    def _legions(self) -> tuple[int, ...]:
        force = board.force_of(self.rome, self.question.senator)
        host = (rebel_lands.front(self.rome, force) if force else None) or self.rome.revolt
        army = host.legions if host else []
        return tuple(legion for legion in waverers(self.rome, self.faction) if legion in army)

    def offers(self) -> Offers:
        return [
            offer(Pass),
            *(desertion_offers(self.rome, self.faction) if self._legions() else []),
        ]

    def default(self) -> Answer:
        ours = any(rebel.faction == self.faction for rebel in board.rebels(self.rome))
        return Pass() if ours or not self._legions() else Desert(self._legions(), self.senator.id)

    def apply(self, play: Play, action: Desert | Pass) -> None:
        if isinstance(action, Desert):
            desert(play, self.faction, action)


@step
def fight_rebel(play: Play, name: str) -> None:
    rome, revolt, force = play.rome, play.rome.revolt, board.force_of(play.rome, name)
    assert revolt and force
    ours, theirs = strength.generals(rome, force), strength.rebel_generals(rome)
    commander, rebel = ours[0], theirs[0]
    rolled, rebel_rolled = clash.rolled_military(play, ours), clash.rolled_military(play, theirs)
    ahead = strength.battle(rome, force, rolled=rolled, rebel_rolled=rebel_rolled)
    result, number, _natural = clash.roll_battle(play, ahead, name, CIVIL_WAR)
    rome.wars[CIVIL_WAR].battles.append("land")
    lost = clash.take_losses(play, force, commander, result, number)
    if result != "defeat":
        lose = casualties.take_losses if revolt.armies else clash.take_losses
        lose(play, revolt, rebel, result, number)
    struck = victims(play, lost, ours + theirs, "R7.29")
    if result == "defeat":
        struck += [(senator, False) for senator in ours]
    taken = [s for s, last in struck if last and result == "stalemate" and s is not rebel]
    dead = [senator for senator, _last in struck if senator not in taken]
    if result != "defeat":
        armies.harden(
            play, force, None if commander in dead else commander, victory=result == "victory"
        )
    if result != "victory":
        armies.harden(play, revolt, None if rebel in dead else rebel, victory=result == "defeat")
    if result == "victory":
        force.victorious = play.serial()
        play.unrest(-1, "R7.31")
        dead.append(rebel)
    elif result == "stalemate" and commander not in dead + taken:
        armies.make_proconsul(play, force)
    for senator in taken:
        capture(play, senator, CIVIL_WAR, "R7.29")
    for senator in dead:
        kill(play, senator, "battle", "R7.29")
    if result == "victory" and is_alive(rome, commander):
        clash.reward(play, commander, ahead.enemy, "R7.31")
    if result == "stalemate":
        if not (revolt.legions or revolt.armies):
            fail_revolt(play)
        return
    play.then(proscription_round())
    if rome.revolt:
        for beaten in board.forces_on(rome, CIVIL_WAR):
            armies.come_home(play, beaten, "R7.33")
        play.then(rebel_end_game("rome-taken"))
