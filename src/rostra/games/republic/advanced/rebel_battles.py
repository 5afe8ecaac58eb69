"""R10.51, R10.52: a Senate force fights for a rebel's province."""

from rostra.games.republic import armies, board, strength
from rostra.games.republic.advanced import casualties, rebel_lands
from rostra.games.republic.chits import victims
from rostra.games.republic.combat import clash
from rostra.games.republic.combat.proscription import proscription_round
from rostra.games.republic.deaths import capture, is_alive, kill
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.rows import Result
from rostra.games.republic.state import Force, Province, Rome
from rostra.games.republic.tables import CIVIL_WAR


@step
def assault_province(play: Play, name: str) -> None:
    rome, force = play.rome, board.force_of(play.rome, name)
    assert force
    province = rebel_lands.front(rome, force)
    assert province and province.governor
    ours, governor = strength.generals(rome, force), rome.senators[province.governor]
    commander = ours[0]
    rolled, theirs = clash.rolled_military(play, ours), clash.rolled_military(play, [governor])
    ahead = strength.battle(rome, force, rolled=rolled, rebel_rolled=theirs)
    play.log("province-assaulted", "R10.51", commander=name, province=province.id)
    result, number, _natural = clash.roll_battle(play, ahead, name, CIVIL_WAR)
    _mark(rome, force, province, result, sea=ahead.sea)

    lost = clash.take_losses(play, force, commander, result, number)
    if result != "defeat":
        casualties.take_losses(play, province, governor, result, number)
    struck = victims(play, lost, [*ours, governor], "R7.29")
    struck += [(senator, False) for senator in ours if result == "defeat"]
    taken = [s for s, last in struck if last and result == "stalemate" and s is not governor]
    dead = [senator for senator, _last in struck if senator not in taken]

    won = result == "victory" and not ahead.sea
    if result != "defeat" and not ahead.sea:
        armies.harden(play, force, None if commander in dead else commander, victory=won)
    if result == "stalemate" and not ahead.sea:
        armies.harden(play, province, None if governor in dead else governor, victory=False)
    if won:
        force.victorious, force.province = play.serial(), None
        play.unrest(-1, "R10.52")
        dead.append(governor)
    elif result == "stalemate" and commander not in dead + taken:
        armies.make_proconsul(play, force)
    for senator in taken:
        capture(play, senator, CIVIL_WAR, "R7.29")
    for senator in dead:
        kill(play, senator, "battle", "R10.51")

    if won and is_alive(rome, commander):
        clash.reward(play, commander, ahead.enemy, "R10.52")
    if won or result == "defeat":
        play.then(proscription_round())
    elif result == "victory" and is_alive(rome, governor):
        _after_naval_victory(play, force)


def _mark(rome: Rome, force: Force, province: Province, result: Result, *, sea: bool) -> None:
    """R10.48: only a battle against the primary rebel prosecutes the civil war."""
    province.blockaded = province.blockaded or (sea and result == "victory")
    if not force.province:
        rome.wars[CIVIL_WAR].battles.append("sea" if sea else "land")
        rome.wars[CIVIL_WAR].naval_victory = province.blockaded


def _after_naval_victory(play: Play, force: Force) -> None:
    """R7.17"""
    if not (force.commander and force.legions):
        armies.come_home(play, force, "R7.17")
    elif strength.is_able(play.rome, force, CIVIL_WAR):
        faction = board.faction_of(play.rome, force.commander)
        play.then(Question("land_battle", [faction], senator=force.commander, war=CIVIL_WAR))
    else:
        armies.make_proconsul(play, force)
