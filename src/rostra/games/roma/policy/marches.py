"""G16.5 to G16.7: where the referee's characters go."""

from collections.abc import Collection, Iterator
from typing import Final

from rostra.games.roma.geography import days_from, days_to, within
from rostra.games.roma.movement import is_beyond_rubicon, transfer_obstacle
from rostra.games.roma.orders import Order
from rostra.games.roma.power import commander_of, power
from rostra.games.roma.realms import (
    armies,
    armies_in,
    enemies_of,
    friends_of,
    is_dynast,
    is_exiled,
    is_roman,
    is_safe,
    leader_of,
    status,
    war_in_progress,
)
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import (
    CELLS,
    FACTIONS,
    FAITHFUL,
    ROMA,
    ROMAN_FACTIONS,
    SIEGE_FORCE,
    STRONGHOLDS,
    Stance,
)

HOLD: Final = Order("hold")
REACH: Final = 60
CAPITALS: Final = frozenset(faction.capital for faction in FACTIONS.values())


def area_of(position: Position, character: Character) -> Collection[str]:
    """G16.6"""
    if is_roman(character) and war_in_progress(position, "civil"):
        return CELLS
    return within(character.facts.home, character.facts.range_km)


def is_busy(position: Position, character: Character) -> bool:
    """G16.6"""
    enemies, cells = enemies_of(position, character.faction), position.cells
    return not enemies.isdisjoint(cells[name].allegiance for name in area_of(position, character))


def move_of(position: Position, character: Character) -> Order:
    if not character.men:
        move = _march(_lodging(position, character))
    elif is_busy(position, character):
        move = next(_Campaign(position, character).answers())
    else:
        move = _march(character.facts.home)
    return HOLD if is_beyond_rubicon(position, character, move) else move


def stance_of(position: Position, character: Character, move: Order) -> Stance:
    """G16.7"""
    if move.target and not is_roman(character) and character.facts.boldness >= 75:
        hunts = position.characters[move.target].faction in enemies_of(position, character.faction)
        return "attack" if hunts else "careful"
    return "careful"


def drafts_of(position: Position, dynast: Character) -> Iterator[Order]:
    """G16.7. Each is worked out once the one before has been carried out."""
    if not (dynast.men and is_dynast(dynast) and is_busy(position, dynast)):
        return
    for legate in armies_in(position, dynast.cell):
        if legate.men > dynast.men:
            men = 2 * (dynast.men + legate.men) // 3 - dynast.men
            order = Order("take_men", target=legate.id, amount=men)
            if not transfer_obstacle(position, dynast, order):
                yield order


def _march(cell: str) -> Order:
    return Order("march", cell=cell)


def _follow(character: Character) -> Order:
    return Order("follow", target=character.id)


def _lodging(position: Position, character: Character) -> str:
    """G16.5"""
    if is_exiled(position, character):
        return "massilia"
    goal = ROMA if character.station == "senator" else character.facts.home
    hostile = position.cells[goal].allegiance in enemies_of(position, character.faction)
    if not hostile and status(position, goal) == "held":
        return goal
    nearest = (name for name in days_from(character.cell, False) if name in STRONGHOLDS)
    return next((n for n in nearest if is_safe(position, character.faction, n)), character.cell)


class _Campaign:
    """G16.6: a busy army's view of the war. The rule's letters are given with each field."""

    def __init__(self, position: Position, army: Character) -> None:
        self.position, self.army = position, army
        self.area = area_of(position, army)
        self.days = days_from(army.cell, True)
        self.enemies = enemies_of(position, army.faction)
        self.friends = friends_of(position, army.faction)
        self.hostile: dict[str, int] = {}  # E
        self.help: dict[str, int] = {}  # F
        for other in armies(position):
            if other.faction in self.enemies:
                self.hostile[other.cell] = self.hostile.get(other.cell, 0) + power(other)
            elif other.faction in self.friends and other is not army:
                self.help[other.cell] = self.help.get(other.cell, 0) + power(other)
        self.own = power(army)  # P
        self.united = self.own + self.help.get(army.cell, 0)  # U
        away = days_to(army.cell, True)
        self.threats = [cell for cell in self.hostile if away[cell] <= REACH]
        self.peril = max((self.hostile[cell] for cell in self.threats), default=0)  # H
        self.outmatched = 4 * self.peril > 5 * self.united

    def answers(self) -> Iterator[Order]:
        army, can_besiege = self.army, self.army.men >= SIEGE_FORCE
        if legate := self._strong_legate():
            yield _follow(legate)
        if can_besiege and self._is_enemy_stronghold(army.cell) and not self.outmatched:
            yield HOLD
        if quarry := self._quarry():
            yield _follow(quarry)
        if dynast := self._dynast_to_join():
            yield _follow(dynast)
        if self.outmatched:
            yield _march(self._rallying_point() or self._shelter() or army.cell)
        if can_besiege and (prize := self._prize()):
            yield _march(prize)
        yield _march(army.facts.home)

    def _is_enemy_stronghold(self, cell: str) -> bool:
        return cell in STRONGHOLDS and self.position.cells[cell].allegiance in self.enemies

    def _strong_legate(self) -> Character | None:
        """Line 1."""
        if not is_dynast(self.army):
            return None
        legates = [
            each
            for each in armies(self.position)
            if each.faction == self.army.faction
            and each.station == "legate"
            and each.loyalty in FAITHFUL
            and each.cell in self.area
            and each.men >= 2 * self.army.men
        ]
        return min(legates, key=lambda legate: self.days[legate.cell], default=None)

    def _quarry(self) -> Character | None:
        """Line 3."""
        caution = 350 - self.army.facts.boldness
        for cell, hostile in sorted(self.hostile.items(), key=lambda pair: (-pair[1], pair[0])):
            days = self.days[cell]
            force = self.united + (self.help.get(cell, 0) if cell != self.army.cell else 0)
            worthy = 4 * hostile >= self.own or days <= 15
            if cell in self.area and days <= REACH and worthy and 200 * force >= hostile * caution:
                there = armies_in(self.position, cell)
                return commander_of([each for each in there if each.faction in self.enemies])
        return None

    def _dynast_to_join(self) -> Character | None:
        """Line 4."""
        army = self.army
        dynast = leader_of(self.position, army.faction) if army.station == "legate" else None
        if not (dynast and dynast.men and is_dynast(dynast)):
            return None
        together = dynast.cell == army.cell and army.cell in self.area
        needed = together and 2 * self.peril > power(dynast)
        return dynast if self.outmatched or needed else None

    def _rallying_point(self) -> str | None:
        """Line 5."""
        cells = [
            cell
            for cell, help_there in self.help.items()
            if cell != self.army.cell
            and cell in self.area
            and self.days[cell] <= REACH
            and 5 * (self.own + help_there) >= 4 * self.peril
        ]
        return min(cells, key=lambda cell: (self.days[cell], cell), default=None)

    def _shelter(self) -> str | None:
        """Line 5, failing that."""
        shelters = [
            cell
            for cell in self.days
            if cell in STRONGHOLDS
            and cell in self.area
            and self.position.cells[cell].allegiance in self.friends
            and cell not in self.hostile
        ]
        if is_roman(self.army):
            for cell in shelters:
                if all(days_from(threat, True)[cell] > REACH for threat in self.threats):
                    return cell
        return next(iter(shelters), None)

    def _prize(self) -> str | None:
        """Line 6."""
        cells, wanted = self.position.cells, self.enemies
        if is_roman(self.army) and war_in_progress(self.position, "civil"):
            wanted = wanted.intersection(ROMAN_FACTIONS)
        prizes = [
            (self.days[cell] - 45 * (cell in CAPITALS), cell)
            for cell in STRONGHOLDS
            if cells[cell].allegiance in wanted
            and cell in self.area
            and self.hostile.get(cell, 0) <= self.united
        ]
        return min(prizes)[1] if prizes else None
