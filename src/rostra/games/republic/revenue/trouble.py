"""R3.2: Barbarian Raids and Internal Disorder."""

from rostra.engine.events import Modifier
from rostra.games.republic import armies, board, odds, provinces
from rostra.games.republic.advanced import casualties, troops
from rostra.games.republic.chits import victims
from rostra.games.republic.combat.clash import rolled_military
from rostra.games.republic.deaths import capture, kill
from rostra.games.republic.play import Play, step
from rostra.games.republic.state import Province, Senator
from rostra.games.republic.strength import bad_omens
from rostra.games.republic.tables import RAIDERS


@step
def barbarian_raids(play: Play) -> None:
    """R13.82"""
    if board.level(play.rome, "barbarian_raids"):
        for province, governor in board.governed(play.rome):
            if province.governor and board.side(province).frontier:
                _raid(play, province, governor)


def _raid(play: Play, province: Province, governor: Senator) -> None:
    rome = play.rome
    modifiers = (
        Modifier("province", board.side(province).land_base, "R13.82"),
        Modifier("garrison", 2 * len(province.legions), "R13.82"),
        *troops.raid_parts(province),
        Modifier("military", governor.military + rolled_military(play, [governor]), "R13.82"),
        *bad_omens(rome),
    )
    black, white = (play.die(f"raid {province.id}") for _ in range(2))
    held = black + white + odds.added(modifiers) > board.event_value(rome, "barbarian_raids")
    province.raided = True
    play.log("raid", "R13.82", modifiers=modifiers, province=province.id, held=held)
    if held:
        return
    province.barren, province.developed = True, False
    casualties.lose_surplus(play, province)
    casualties.lose_land_units(play, province, black, "R13.82")
    for _governor, last in victims(play, 0 if province.legate else black, [governor], "R13.82"):
        if last:
            provinces.vacate(province)
            capture(play, governor, RAIDERS, "R13.82")
        else:
            kill(play, governor, "raid", "R13.82")


@step
def internal_disorder(play: Play) -> None:
    """R13.88"""
    rome = play.rome
    if not board.level(rome, "internal_disorder"):
        return
    for province, governor in board.governed(rome):
        if province.developed or not province.governor:
            continue
        province.barren = True
        modifiers = (Modifier("garrison", len(province.legions), "R13.88"), *bad_omens(rome))
        total = play.roll(f"order {province.id}") + odds.added(modifiers)
        held = total > board.event_value(rome, "internal_disorder")
        play.log("disorder", "R13.88", modifiers=modifiers, province=province.id, held=held)
        if not held:
            overthrow(play, province, governor, "R13.88")


def overthrow(play: Play, province: Province, governor: Senator, rule: str) -> None:
    """The garrison is eliminated, a governor who is there dies, and the province is in revolt."""
    if lost := armies.lose(play, province, len(province.legions)):
        play.log("losses", rule, place=province.id, legions=lost, fleets=0)
    if not province.legate:
        kill(play, governor, "uprising", rule)
    provinces.rise(play, province, rule)
