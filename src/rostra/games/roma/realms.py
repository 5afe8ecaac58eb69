"""The sets that the rules name, each defined once: friends, enemies, leaders, those who sit."""

from functools import lru_cache

from rostra.games.roma.state import Character, PastWar, Player, Position, War
from rostra.games.roma.tables import (
    FACTIONS,
    NEUTRAL,
    ROMA,
    ROMAN_FACTIONS,
    ROMAN_STATIONS,
    SEAS,
    STRONGHOLDS,
    Status,
    WarKind,
)

_Sides = tuple[tuple[str, ...], tuple[str, ...]]


@lru_cache(maxsize=512)
def _relations(wars: tuple[_Sides, ...], faction: str) -> tuple[frozenset[str], frozenset[str]]:
    enemies = frozenset(
        other for sides in wars for n in (0, 1) if faction in sides[n] for other in sides[1 - n]
    )
    kin = ROMAN_FACTIONS if faction in ROMAN_FACTIONS else (faction,)
    return frozenset(kin) - enemies, enemies


def friends_of(position: Position, faction: str) -> frozenset[str]:
    """G2.9: the faction itself too."""
    return _relations(tuple([war.sides for war in position.wars]), faction)[0]


def enemies_of(position: Position, faction: str) -> frozenset[str]:
    """G2.9"""
    return _relations(tuple([war.sides for war in position.wars]), faction)[1]


def war_between(position: Position, faction: str, other: str) -> War | None:
    for war in position.wars:
        first, second = war.sides
        if (faction in first and other in second) or (faction in second and other in first):
            return war
    return None


def wars_of(position: Position, faction: str) -> list[War]:
    return [war for war in position.wars if faction in war.sides[0] + war.sides[1]]


def lead_of(war: War, faction: str) -> int:
    """The score as this faction's side sees it."""
    return war.score if faction in war.sides[0] else -war.score


def war_in_progress(position: Position, kind: WarKind) -> War | None:
    return next((war for war in position.wars if war.kind == kind), None)


def past_war(position: Position, kind: WarKind) -> PastWar | None:
    return next((war for war in position.past_wars if war.kind == kind), None)


def members(position: Position, faction: str) -> list[Character]:
    return [c for c in position.characters.values() if c.faction == faction and c.fate == "in_play"]


def leader_of(position: Position, faction: str) -> Character | None:
    """G2.8"""
    for each in position.characters.values():
        if each.loyalty is None and each.faction == faction and each.fate == "in_play":
            return each
    return None


def is_roman(character: Character) -> bool:
    """G2.7"""
    return character.station in ROMAN_STATIONS


def is_dynast(character: Character) -> bool:
    """G5"""
    leads = character.loyalty is None and character.faction in ("caesar", "pompey")
    return leads and character.station == "proconsul" and character.in_play


def is_consul(position: Position, character: Character) -> bool:
    return position.turn <= character.consul_until


def is_exiled(position: Position, character: Character) -> bool:
    return position.turn <= character.exiled_until


def standing(character: Character) -> int:
    """What G15.2 and G16.1 compare."""
    return character.renown + character.influence


def sits(position: Position, character: Character) -> bool:
    """G4.1"""
    return (
        character.cell == ROMA
        and character.in_play
        and is_roman(character)
        and character.health != "incapacitated"
        and not is_exiled(position, character)
        and position.cells[ROMA].allegiance in friends_of(position, character.faction)
    )


def sitting(position: Position) -> list[Character]:
    return [each for each in position.characters.values() if sits(position, each)]


def armies(position: Position) -> list[Character]:
    """G2.5. Nobody has men who is not in play."""
    return [each for each in position.characters.values() if each.men]


def armies_in(position: Position, cell: str) -> list[Character]:
    return [each for each in position.characters.values() if each.cell == cell and each.men]


def cells_of(position: Position, character: str) -> list[str]:
    return [name for name, cell in position.cells.items() if cell.holder == character]


def is_hostile(position: Position, character: Character, cell: str) -> bool:
    """Whether the cell is an enemy's to this character, or counts as one (G8.7)."""
    allegiance = position.cells[cell].allegiance
    if allegiance == NEUTRAL:
        return character.conquering and cell == character.cell and cell not in SEAS
    return allegiance in enemies_of(position, character.faction)


def status(position: Position, cell: str) -> Status:
    """G8.1"""
    there = armies_in(position, cell)
    allegiance = position.cells[cell].allegiance
    if not there or {army.faction for army in there} == {allegiance}:
        return "held"
    if any(is_hostile(position, army, cell) for army in there):
        return "besieged" if cell in STRONGHOLDS else "contested"
    factions = {army.faction for army in there}
    return "contested" if any(enemies_of(position, f) & factions for f in factions) else "held"


def is_safe(position: Position, faction: str, cell: str) -> bool:
    """G9.1: safe ground."""
    friendly = position.cells[cell].allegiance in friends_of(position, faction)
    return friendly and status(position, cell) == "held"


def is_shut_in(position: Position, character: Character) -> bool:
    """G6.5"""
    cell = character.cell
    return (
        character.men > 0
        and cell in STRONGHOLDS
        and position.cells[cell].allegiance in friends_of(position, character.faction)
        and status(position, cell) == "besieged"
    )


def may_join(character: Character, faction: str) -> bool:
    """G11.2"""
    return faction in ROMAN_FACTIONS or faction == character.facts.native_faction


def is_dormant(position: Position, faction: str) -> bool:
    """G2.8"""
    return FACTIONS[faction].leader is None and leader_of(position, faction) is None


def player_of(position: Position, character: str) -> Player | None:
    """The seat that holds the character."""
    for player in position.players.values():
        if player.character == character and player.seated and not player.retired:
            return player
    return None


def referee_plays(position: Position, character: str) -> bool:
    """G3.2, G3.4"""
    player = player_of(position, character)
    return player is None or player.auto is not None


def is_persons(position: Position, character: str) -> bool:
    player = player_of(position, character)
    return player is not None and player.person


def is_spared(position: Position, character: str) -> bool:
    """G13.5"""
    return not position.settings.mortal_players and is_persons(position, character)
