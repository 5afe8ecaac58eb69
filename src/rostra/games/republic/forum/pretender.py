"""R13.93: a pretender rises in a province."""

from rostra.engine.events import Modifier
from rostra.games.republic import armies, board, strength
from rostra.games.republic.advanced import casualties
from rostra.games.republic.combat import clash
from rostra.games.republic.deaths import strike
from rostra.games.republic.play import Play
from rostra.games.republic.revenue.trouble import overthrow
from rostra.games.republic.state import Province, Senator


def pretender_strikes(play: Play) -> None:
    rome = play.rome
    if "pretender" not in rome.events or not board.governed(rome):
        return
    province, governor = play.pick("pretender", board.governed(rome))
    level = rome.events.pop("pretender")
    play.log("pretender", "R13.93", province=province.id, level=level)
    if level == 1:
        if _governor_wins(play, province, governor):
            return
        armies.move_all(province, rome.reserve)
    overthrow(play, province, governor, "R13.93")


def _governor_wins(play: Play, province: Province, governor: Senator) -> bool:
    rome = play.rome
    there = [] if province.legate else [governor]
    army, enemy = strength.army_strength(rome, province), board.side(province).land_base
    enemy += province.armies  # R10.30
    skill = min(army, sum(s.military for s in there) + clash.rolled_military(play, there))
    modifiers = (
        Modifier("legions", army, "R7.7"),
        Modifier("military", skill, "R7.7"),
        Modifier("war", -enemy, "R13.93"),
        *strength.bad_omens(rome),
    )
    ahead = strength.Battle(False, modifiers, army + skill, enemy)
    result, number, _natural = clash.roll_battle(play, ahead, governor.id, province.id)
    lost = clash.take_losses(play, province, there[0] if there else None, result, number)
    casualties.bleed_allies(play, province.id, result, sea=False, on_land=lost, afloat=0)
    if result == "victory":
        casualties.disarm(play, province, "R10.30")
    if result != "defeat":
        strike(play, lost, there, "battle", "R7.13")
    return result == "victory"
