"""G7.1 to G7.7, G8.2, G8.3: who faces whom, with what power and what chances. Nothing changes."""

from collections.abc import Sequence
from typing import Any, Final, Literal

from msgspec import Struct

from rostra.games.roma.geography import exits
from rostra.games.roma.realms import armies, armies_in, enemies_of, friends_of, is_hostile
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, SEAS, SHAKEN, STRONGHOLDS
from rostra.games.roma.turn import Turn

Result = Literal["attacker", "defender", "indecisive"]

SCALE: Final = 400_000
"""Powers are whole numbers of this fraction, so that they compare exactly (G1.1)."""
_TWENTIETHS: Final = {"poor": 12, "seasoned": 16, "veteran": 20, "elite": 25, "legendary": 30}
TERRAIN_BONUS: Final = {"desert": 5, "forest": 10, "hills": 15, "marsh": 15, "mountains": 20}
MOST_BONUS: Final = 30
GARRISONS: Final = {"settlement": 8_000, "fortification": 15_000, "port": 8_000}
STORES: Final = {"settlement": 2, "fortification": 3, "port": 4}
_GARRISON_MORALE: Final = 70


def is_wounded(character: Character) -> bool:
    return character.health in ("wounded", "incapacitated")


def power(army: Character) -> int:
    """G2.6, G7.3"""
    if army.morale < SHAKEN:
        return 0
    return army.men * _TWENTIETHS[army.martial] * army.morale * (100 if is_wounded(army) else 200)


def commander_of(camp: Sequence[Character]) -> Character:
    """G7.1"""
    return min(camp, key=lambda army: (army.morale < SHAKEN, -army.men, army.id))


class Camp(Struct):
    faction: str
    armies: list[Character]
    garrison: int = 0
    bonuses: Sequence[tuple[str, int]] = ()

    @property
    def commander(self) -> Character:
        return commander_of(self.armies)

    @property
    def bonus(self) -> int:
        return min(MOST_BONUS, sum(per_cent for _cause, per_cent in self.bonuses))

    @property
    def power(self) -> int:
        garrison = self.garrison * _TWENTIETHS["seasoned"] * _GARRISON_MORALE * 200
        return (garrison + sum(map(power, self.armies))) * (100 + self.bonus) // 100

    def described(self) -> dict[str, Any]:
        return {
            "commander": self.commander.id if self.armies else None,
            "faction": self.faction,
            "armies": [
                {
                    "who": army.id,
                    "men": army.men,
                    "martial": army.martial,
                    "morale": army.morale,
                    "wounded": is_wounded(army),
                    "power": power(army) / SCALE,
                }
                for army in self.armies
            ],
            "garrison": self.garrison,
            "bonus": self.bonus,
            "power": self.power / SCALE,
        }


class Encounter(Struct):
    cell: str
    attacker: Camp
    defender: Camp
    storm: bool = False

    def camp(self, side: str) -> Camp:
        return self.attacker if side == "attacker" else self.defender

    def declining(self) -> list[str]:
        """G7.5"""
        facing = {"attacker": self.defender, "defender": self.attacker}
        return [side for side, other in facing.items() if not _offers(self.camp(side), other)]

    def chances(self) -> dict[Result, int]:
        """G7.7: in per cent, in the order in which the draw meets them."""
        weak, strong = sorted((self.attacker.power, self.defender.power))
        if 4 * strong <= 5 * weak:
            wins, upset = 0, 0
        elif 2 * strong < 3 * weak:
            wins, upset = 50, 5
        else:
            wins, upset = 90, 3 if strong < 3 * weak else 0
        if self.attacker.power == strong:
            return {"attacker": wins, "indecisive": 100 - wins - upset, "defender": upset}
        return {"defender": wins, "indecisive": 100 - wins - upset, "attacker": upset}

    def described(self) -> dict[str, Any]:
        """As the values of an event."""
        return {
            "cell": self.cell,
            "attacker": self.attacker.described(),
            "defender": self.defender.described(),
            "bonuses": [list(bonus) for bonus in self.defender.bonuses],
        }


def _offers(camp: Camp, other: Camp) -> bool:
    stance = camp.commander.stance
    if stance == "avoid" or not camp.power:
        return False
    return stance == "attack" or 4 * other.power <= 5 * camp.power


def is_at_home(position: Position, faction: str, cell: str) -> bool:
    return position.cells[cell].allegiance in friends_of(position, faction)


def has_walls(position: Position, camp: Camp, cell: str) -> bool:
    """G7.6"""
    return cell in STRONGHOLDS and is_at_home(position, camp.faction, cell)


def _bonuses(cell: str, at_home: bool, walls: bool) -> list[tuple[str, int]]:
    """G7.4"""
    terrain = CELLS[cell].terrain
    causes = [
        (terrain, TERRAIN_BONUS.get(terrain, 0)),
        ("home", 10 * at_home),
        ("walls", 20 * walls),
    ]
    return [(cause, per_cent) for cause, per_cent in causes if per_cent]


def _standing_in(turn: Turn, cell: str) -> list[Character]:
    return [army for army in armies_in(turn.position, cell) if army.id not in turn.retreated]


def _camp_of(position: Position, head: Character, there: Sequence[Character]) -> Camp:
    friends = friends_of(position, head.faction)
    camp = [army for army in there if army.faction in friends]
    return Camp(commander_of(camp).faction, camp)


def encounter(turn: Turn, cell: str) -> Encounter | None:
    """G7.1, G7.2"""
    position, there = turn.position, _standing_in(turn, cell)
    factions = {army.faction for army in there}
    there = [army for army in there if enemies_of(position, army.faction) & factions]
    if not there:
        return None

    def precedence(army: Character) -> tuple[bool, int, str]:
        return not is_at_home(position, army.faction, cell), turn.arrived.get(army.id, 0), army.id

    head = min(there, key=precedence)
    enemies = [army for army in there if army.faction in enemies_of(position, head.faction)]
    defender = _camp_of(position, head, there)
    attacker = _camp_of(position, commander_of(enemies), there)
    if position.cells[cell].siege and has_walls(position, defender, cell):
        attacker, defender = defender, attacker
    defender.bonuses = _bonuses(cell, is_at_home(position, defender.faction, cell), walls=False)
    return Encounter(cell, attacker, defender)


def investment(turn: Turn, cell: str) -> Encounter | None:
    """G8.2, G8.3: the besiegers of a cell, and its defence."""
    position, there = turn.position, _standing_in(turn, cell)
    hostile = [army for army in there if is_hostile(position, army, cell)]
    if not hostile:
        return None
    inside = [army for army in there if is_at_home(position, army.faction, cell)]
    faction = commander_of(inside).faction if inside else position.cells[cell].allegiance
    garrison = GARRISONS.get(CELLS[cell].kind, 0)
    defence = Camp(faction, inside, garrison, _bonuses(cell, at_home=True, walls=True))
    return Encounter(cell, _camp_of(position, commander_of(hostile), hostile), defence, storm=True)


def would_storm(siege: Encounter) -> bool:
    """G8.3, if no field battle has been fought there."""
    besiegers, commander = siege.attacker, siege.attacker.commander
    if not besiegers.power or commander.health != "healthy":
        return False
    strong = 2 * besiegers.power >= 3 * siege.defender.power
    return commander.stance == "attack" or (commander.stance == "careful" and strong)


def refuge(position: Position, faction: str, cell: str) -> str | None:
    """G7.10"""
    friends, enemies = friends_of(position, faction), enemies_of(position, faction)
    barred = {army.cell for army in armies(position) if army.faction in enemies}

    def preference(to: str) -> tuple[bool, bool, bool, bool]:
        allegiance = position.cells[to].allegiance
        return to in SEAS, allegiance not in friends, allegiance in enemies, to not in STRONGHOLDS

    return min((to for to in exits(cell) if to not in barred), key=preference, default=None)
