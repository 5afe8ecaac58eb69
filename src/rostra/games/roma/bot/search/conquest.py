"""Where an army could go for its own ends: land to take, and enemies to beat."""

from typing import Final

from rostra.games.roma.geography import days_from
from rostra.games.roma.power import STORES, commander_of, power
from rostra.games.roma.realms import armies, armies_in, enemies_of, friends_of
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, NEUTRAL, SEAS, SIEGE_FORCE

FARTHEST: Final = 180
"""In days."""
HUNTING: Final = 75
DAYS_A_STORE: Final = 25


def easiest_land(position: Position, army: Character) -> tuple[str, int] | None:
    """The neutral or enemy cell that is soonest taken, and roughly in how many days."""
    if army.men < SIEGE_FORCE:
        return None
    enemies = enemies_of(position, army.faction)
    strong = [c for c in armies(position) if c.faction in enemies and power(c) > power(army)]
    feared = {cell for each in strong for cell in (each.cell, *CELLS[each.cell].neighbours)}
    best, least, from_home = None, FARTHEST, days_from(army.facts.home, True)
    for name, days in days_from(army.cell, True).items():
        if days >= least:
            break
        cell = position.cells[name]
        if name not in SEAS and name not in feared and cell.allegiance in (NEUTRAL, *enemies):
            cost = days + DAYS_A_STORE * (STORES.get(CELLS[name].kind, 0) - cell.siege)
            cost += from_home[name] // 3  # A realm that lies together is easier to keep.
            if cost < least:
                best, least = name, cost
    return (best, max(0, least - army.days_paid)) if best else None


def can_besiege(position: Position, army: Character, cell: str) -> bool:
    """Whether it is an enemy's, near, and held by no stronger armies."""
    enemies = enemies_of(position, army.faction)
    hostile = sum(power(each) for each in armies_in(position, cell) if each.faction in enemies)
    return (
        army.men >= SIEGE_FORCE
        and position.cells[cell].allegiance in enemies
        and days_from(army.cell, True)[cell] <= HUNTING
        and hostile <= power(army)
    )


def quarry(position: Position, army: Character) -> Character | None:
    """The nearest enemy commander whom it would very likely beat, with its friends there (G7.7)."""
    enemies, friends = enemies_of(position, army.faction), friends_of(position, army.faction)
    days = days_from(army.cell, True)
    cells = {each.cell for each in armies(position) if each.faction in enemies}
    for cell in sorted(cells, key=lambda cell: (days[cell], cell)):
        there = [each for each in armies_in(position, cell) if each is not army]
        hostile = [each for each in there if each.faction in enemies]
        ours = power(army) + sum(power(each) for each in there if each.faction in friends)
        if days[cell] <= HUNTING and 2 * ours >= 3 * sum(map(power, hostile)):
            return commander_of(hostile)
    return None


def champion(position: Position, army: Character) -> Character | None:
    """The strongest friendly army within a turn's march, if it is stronger than this one."""
    friends, days = friends_of(position, army.faction), days_from(army.cell, True)
    near = [c for c in armies(position) if c.faction in friends and days[c.cell] <= 60]
    best = max(near, key=power, default=army)
    return best if power(best) > power(army) else None
