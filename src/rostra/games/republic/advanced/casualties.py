"""R10.15, R10.23, R10.26, R10.27: how provincial troops are lost."""

from functools import partial

from rostra.games.republic import armies, board, strength
from rostra.games.republic.advanced import rebel_lands, troops
from rostra.games.republic.advanced.troops import Host
from rostra.games.republic.first_edition.combat import roll_for_losses
from rostra.games.republic.play import Play
from rostra.games.republic.rows import Result
from rostra.games.republic.state import Province, Senator
from rostra.games.republic.tables import CIVIL_WAR, MOST_UNITS, OUTCOMES


def in_turn(number: int, provincial: int, roman: int) -> tuple[int, int]:
    """R10.23, R10.47: losses fall in the order provincial, provincial, Roman."""
    number = min(number, provincial + roman)
    first = min(provincial, number - min(roman, number // 3))
    return first, number - first


def place_of(host: Host) -> str:
    return host.id if isinstance(host, Province) else CIVIL_WAR


def remove(play: Play, host: Host, lost: int, fleets: int, rule: str) -> None:
    """`lost` armies and `fleets` provincial fleets."""
    host.armies -= lost
    if isinstance(host, Province):
        host.navy -= fleets
    if lost or fleets:
        play.log("troops-lost", rule, place=place_of(host), armies=lost, fleets=fleets)


def lose_land_units(play: Play, host: Host, number: int, rule: str) -> int:
    """R10.23: armies and legions, one for one. Returns the number of legions lost."""
    split = partial(roll_for_losses, play) if play.rome.settings.first_edition else in_turn
    provincial, roman = split(number, host.armies, len(host.legions))
    remove(play, host, provincial, 0, rule)
    if lost := armies.lose(play, host, roman):
        play.log("losses", rule, place=place_of(host), legions=lost, fleets=0)
    return roman


def take_losses(
    play: Play, host: Host, commander: Senator | None, result: Result, number: int
) -> tuple[int, int]:
    """R10.23. Returns the land units and the fleets that were removed."""
    units = host.armies + len(host.legions)
    owed = units if number == MOST_UNITS else number if host.legions else 2 * number
    on_land = strength.losses(commander, result, owed, units)
    legions = lose_land_units(play, host, on_land, "R10.23")
    if isinstance(host, Province):
        afloat = strength.losses(commander, result, number, host.navy)
        remove(play, host, 0, afloat, "R10.23")
    elif afloat := strength.losses(commander, result, number, host.fleets):
        armies.eliminate(play.rome, host, fleets=afloat)
        play.log("losses", "R7.11", place=CIVIL_WAR, legions=[], fleets=afloat)
    if commander and not play.rome.settings.first_edition:  # R12.30
        play.popularity(commander, -(legions // 2), "R7.12")
    return on_land, afloat


def bleed_allies(
    play: Play, war: str, result: Result, *, sea: bool, on_land: int, afloat: int
) -> None:
    """R10.26: they lose as many as the war's attacker has lost."""
    if result not in ("stalemate", "standoff") and not (sea and result == "victory"):
        return
    for province in troops.allies(play.rome, war):
        lost, sunk = min(on_land, province.armies), min(afloat, province.navy)
        remove(play, province, lost, sunk, "R10.26")
        on_land, afloat = on_land - lost, afloat - sunk


def holds_off(result: Result) -> bool:
    """R10.20: a Senate force with this result spares the provinces their battle."""
    return OUTCOMES[result].makes_veteran


def lose_surplus(play: Play, province: Province) -> None:
    """R10.15: it has become undeveloped."""
    up = board.side(province)
    lost, sunk = max(0, province.armies - up.max_armies), max(0, province.navy - up.max_fleets)
    remove(play, province, lost, sunk, "R10.15")


def disarm(play: Play, province: Province, rule: str) -> None:
    remove(play, province, province.armies, province.navy, rule)


def _restore(play: Play, province: Province, rule: str) -> None:
    disarm(play, province, rule)
    province.ally, province.joined, province.developed = None, 0, False
    province.blockaded = province.committed = False
    play.log("province-restored", rule, province=province.id)


def free_allies(play: Play, war: str) -> None:
    """R10.27, R10.30: the war is over."""
    for province in troops.allies(play.rome, war):
        if province.ally:
            _restore(play, province, "R10.27")
        else:
            disarm(play, province, "R10.30")


def retake_province(play: Play, dead: Senator) -> None:
    """R10.52: if he was a rebel governor."""
    rome = play.rome
    if not (province := rebel_lands.province_of(rome, dead.id)):
        return
    armies.move_all(province, rome.reserve)
    _restore(play, province, "R10.52")
    for force in [force for force in rome.forces if force.province == province.id]:
        armies.come_home(play, force, "R10.52")
    if rome.revolt and rome.revolt.crossing and rome.revolt.crossing.province == province.id:
        rome.revolt.crossing = None
