"""What may end the Republic, and how far the State's money can arm against the wars."""

from math import ceil, exp
from typing import Final

from msgspec import Struct

from rostra.games.republic import board, forecast, odds, strength
from rostra.games.republic.counsel import standing
from rostra.games.republic.state import Rome
from rostra.games.republic.tables import WARS_TO_LOSE

_WAR_RISK: Final = (0.0, 0.04, 0.12, 0.3, 0.55, 0.75)
"""By the number of wars left for next year."""
_UNREST_RISK: Final = 0.004
_CALM: Final = 3
_LEAN_RISK: Final = 0.0007
_DEBT_RISK: Final = 0.005
"""For each talent short of a cushion, and for each that the senators' gifts could not make good."""
_FRONTS: Final = 2
_GENERAL: Final = 5
"""The military rating of a usual command."""
_AMPLE: Final = 7
_EVEN: Final = 3
"""The margins at which a battle is as safe as it is worth making it, and is won half the time."""
_KEPT: Final = 25
"""The talents that the Senate leaves unspent."""


class Muster(Struct):
    wins: dict[str, float]
    """The chance that each war is won this year."""
    lacking: int
    """The talents that would make every force ample."""


def muster(rome: Rome, treasury: int) -> Muster:
    """Before the Senate meets: its campaign against the weakest wars, roughly."""
    price, forces = board.unit_price(rome), (rome.reserve, *rome.forces)
    army = sum(strength.army_strength(rome, units) for units in forces)
    navy, pool = sum(units.fleets for units in forces), len(rome.pool.legions)
    funds, wins = (treasury - _KEPT) / price, {}
    for war in sorted(standing.looming(rome), key=lambda war: strength.danger(rome, war))[:_FRONTS]:
        at_sea, ships = strength.at_sea(rome, war), strength.war_card(rome, war).fleet_support
        ships = max(ships, strength.fleet_strength(rome, war)) if at_sea else ships
        troops = strength.land_strength(rome, war) + _AMPLE - _GENERAL
        recruits = min(pool, max(0, troops - army))
        units = recruits + max(0, ships - navy)
        short = max(0, troops - army - recruits) + min(units, max(0, units - funds))
        wins[war] = (0.65 if at_sea else 0.9) * rising(_AMPLE - short - _EVEN, 2)
        army, navy = max(0, army - troops), max(0, navy - ships)
        pool, funds = pool - recruits, funds - units
    return Muster(wins, ceil(max(0, -funds) * price))


def lacking(rome: Rome) -> int:
    """In the Revenue Phase, with the bills still to pay."""
    return muster(rome, rome.treasury - sum(forecast.bills(rome).values())).lacking


def ruin(rome: Rome, wins: dict[str, float], years: float) -> float:
    """The chance that wars, unrest or debt end the Republic. `wins` are this year's."""
    if rome.era_ends:
        return 0.0
    looming, active = set(standing.looming(rome)), set(strength.active_wars(rome))
    left, counts = len(looming | wins.keys()), [1.0]
    for victory in wins.values():
        pairs = zip([*counts, 0.0], [0.0, *counts], strict=True)
        counts = [same * (1 - victory) + fewer * victory for same, fewer in pairs]
    ahead, wars = min(1.0, years / 2), 0.0
    for won, chance in enumerate(counts):
        overrun = rome.phase == "senate" and len(active | wins.keys()) - won >= WARS_TO_LOSE
        wars += chance * (1 if overrun else ahead * _WAR_RISK[min(left - won, len(_WAR_RISK) - 1)])
    speaker = board.hrao(rome)
    anger = standing.coming_unrest(rome) - (speaker.popularity / 2 if speaker else 0)
    unrest = _UNREST_RISK * max(0, anger - 1) ** 2
    if anger > _CALM:
        unrest += sum(chance for row, chance in odds.speech_odds(rome).items() if row.people_revolt)
    balance = standing.next_balance(rome)
    gifts = sum(1 + (s.knights + s.talents) / 2 for s in board.present(rome))
    debt = _LEAN_RISK * max(0, standing.CUSHION - balance) + _DEBT_RISK * max(0, -balance - gifts)
    return 1 - (1 - wars) * (1 - min(0.9, min(1.0, years) * (unrest + debt)))


def rising(excess: float, softness: float) -> float:
    """From 0 to 1, and a half at no excess."""
    return 1 / (1 + exp(max(-30.0, min(30.0, -excess / softness))))
