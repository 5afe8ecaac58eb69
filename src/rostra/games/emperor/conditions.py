"""E7: what the events in effect add up to."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from rostra.games.emperor.state import Bonus, Happening, Player, Position
from rostra.games.emperor.tables import ARMY_ADVANTAGE, DAYS_OF_PEACE

ADVANTAGE: Final = 2
ATTACKERS: Final = "attackers"
DEFENDERS: Final = "defenders"
PEACE: Final = "peace"
HOME_PROTECTION: Final = "home_protection"
LIFTABLE: Final = (PEACE, HOME_PROTECTION)


class Conditions(Struct, frozen=True):
    allowance: int
    effects: frozenset[str]
    """Ids from the catalogue."""
    bonuses: tuple[Bonus, ...]
    terms_off: frozenset[str]
    lifted: frozenset[str]

    def claims_left(self, player: Player) -> int:
        """E4.1: those that can still be used today. A Holy Day leaves only founding a home."""
        if player.used >= self.allowance or (player.army and "no_claims" in self.effects):
            return 0
        return self.allowance - player.used


def conditions(position: Position) -> Conditions:
    return _combined(tuple(position.events))


def is_peace(position: Position, days_ahead: int = 0) -> bool:
    """E4.5"""
    return position.day + days_ahead <= DAYS_OF_PEACE and PEACE not in conditions(position).lifted


@lru_cache(maxsize=256)
def _combined(events: tuple[Happening, ...]) -> Conditions:
    """E7.3: the same effect counts once. Of two allowances, the later event's holds."""
    allowance, bonuses = 1, list[Bonus]()
    effects, favoured, terms_off, lifted = set[str](), set[str](), set[str](), set[str]()
    for event in events:
        ids = event.custom.effects if event.custom else (event.id,)
        effects.update(ids)
        if "double_claim" in ids:
            allowance = 2
        if ARMY_ADVANTAGE in ids and event.army:
            favoured.add(event.army)
        if event.custom and event.custom.allowance is not None:
            allowance = event.custom.allowance
    for custom in dict.fromkeys(event.custom for event in events if event.custom):
        bonuses += custom.bonuses
        terms_off.update(custom.terms_off)
        lifted.update(custom.lifts)
    if "high_walls" in effects:
        favoured.add(DEFENDERS)
    if "war_fever" in effects:
        favoured.add(ATTACKERS)
    bonuses += [Bonus(each, ADVANTAGE) for each in sorted(favoured)]
    return Conditions(
        allowance, frozenset(effects), tuple(bonuses), frozenset(terms_off), frozenset(lifted)
    )
