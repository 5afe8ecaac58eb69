"""R7.7 to R7.18: one battle against a war, from the roll to the gains of a victory."""

from math import ceil

from rostra.engine.events import Modifier
from rostra.games.republic import armies, board, provinces, strength, wars
from rostra.games.republic.advanced import casualties
from rostra.games.republic.chits import victims
from rostra.games.republic.deaths import capture, is_alive, kill
from rostra.games.republic.first_edition.combat import spent_by
from rostra.games.republic.odds import rolled_rating
from rostra.games.republic.play import Play
from rostra.games.republic.rows import Result
from rostra.games.republic.state import Force, Senator, Units
from rostra.games.republic.tables import OUTCOMES


def rolled_military(play: Play, generals: list[Senator]) -> int:
    """R13.24: what Pompey's die adds to his printed rating, if he is among them."""
    for senator in generals:
        if board.able_to(senator, "rolled_military"):
            change = rolled_rating(play.rome, senator, play.roll("military"))
            play.log(
                "military-rolled", "R13.24", senator=senator.id, military=senator.military + change
            )
            return change
    return 0


def roll_battle(
    play: Play, ahead: strength.Battle, commander: str, war: str
) -> tuple[Result, int, int]:
    """R7.8: the result, the table's number of losses, and the natural roll."""
    dice = [play.die("battle") for _ in range(3)]
    result, number = ahead.result(dice)
    modifiers = ahead.modifiers
    if change := ahead.desertion(dice):
        cause = "ally_deserts" if change > 0 else "enemy_ally_deserts"
        modifiers += (Modifier(cause, -change, "R13.83"),)
    play.log(
        "battle",
        "R7.8",
        modifiers=modifiers,
        commander=commander,
        war=war,
        sea=ahead.sea,
        total=sum(dice) + ahead.modifier - change,
        result=result,
    )
    return result, number, sum(dice)


def take_losses(
    play: Play, units: Units, commander: Senator | None, result: Result, number: int
) -> int:
    """R7.11, R7.12. Returns the number of units lost."""
    legions = strength.losses(commander, result, number, len(units.legions))
    fleets = strength.losses(commander, result, number, units.fleets)
    lost = armies.lose(play, units, legions, fleets)
    if lost or fleets:
        play.log("losses", "R7.11", place=commander and commander.id, legions=lost, fleets=fleets)
    if commander and not play.rome.settings.first_edition:  # R12.30
        play.popularity(commander, -(legions // 2), "R7.12")
    return legions + fleets


def reward(play: Play, commander: Senator, beaten: int, rule: str) -> None:
    """R7.16"""
    play.influence(commander, ceil(beaten / 2), rule)
    play.popularity(commander, ceil(beaten / 2), rule)


def fight(play: Play, force: Force) -> Result:
    """R7.10: all but what becomes of a force that has not won the war."""
    rome, generals = play.rome, strength.generals(play.rome, force)
    commander, war, card = generals[0], rome.wars[force.war], strength.war_card(rome, force.war)
    ahead = strength.battle(rome, force, rolled=rolled_military(play, generals))
    result, number, natural = roll_battle(play, ahead, commander.id, war.id)
    outcome = OUTCOMES[result]
    setback = outcome.loss_divisor is not None
    void = setback and board.able_to(commander, "no_setback_losses")  # R13.23
    force.setback = force.setback or void
    war.spent += spent_by(result) if rome.settings.first_edition else [natural] * setback
    war.battles.append("void" if void else "sea" if ahead.sea else "land")
    war.held_off, fleets = war.held_off or casualties.holds_off(result), force.fleets
    lost = take_losses(play, force, commander, result, number)
    sunk = fleets - force.fleets
    casualties.bleed_allies(play, war.id, result, sea=ahead.sea, on_land=lost - sunk, afloat=sunk)
    play.unrest(outcome.unrest, "R7.10")
    if result == "defeat":
        struck = [(senator, False) for senator in generals]
    else:
        struck = victims(play, lost, generals, "R7.13")
    for senator, last in struck:
        if last and outcome.capture_possible and is_alive(rome, senator):
            capture(play, senator, war.id, "R7.14")
        else:
            kill(play, senator, "battle", "R7.13")
    survivor = commander if is_alive(rome, commander) else None
    if outcome.makes_veteran and not ahead.sea:
        armies.harden(play, force, survivor, victory=result == "victory")
    if "creates_when_attacked" in card.special:
        for province in card.creates:
            provinces.create(play, province, "R13.35")
    if result == "victory":
        if survivor:
            reward(play, survivor, card.fleet if ahead.sea else card.land, "R7.16")
        if ahead.sea:
            war.naval_victory = True
        else:
            _win_war(play, force, card.spoils)
    return result


def _win_war(play: Play, force: Force, spoils: int) -> None:
    """R7.18, R7.19"""
    if force.commander:
        force.victorious = play.serial()
    if not strength.is_revolt(play.rome, force.war):
        play.treasury(spoils, force.war, "R7.18")
    wars.defeat(play, force.war)
