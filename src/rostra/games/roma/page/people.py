"""Character sheets: each stat against its thresholds, and the state of the wars."""

from typing import Final

from msgspec import Struct

from rostra.engine.text import Text, _
from rostra.games.roma import tables
from rostra.games.roma.ambitions import GOALS
from rostra.games.roma.ending import legacy
from rostra.games.roma.page.grammar import faction_name, where
from rostra.games.roma.page.traits import Trait, traits
from rostra.games.roma.page.wording import STATS, camp_name, joined, term, war_name
from rostra.games.roma.settlement import LIMITS
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import FACTIONS

# Each threshold, whether it bites below rather than opens above, what it means, and its rule.
_THRESHOLDS: Final = {
    "morale": ((tables.SHAKEN, True, _("below it, the army refuses battle and deserts"), "G10.5"),),
    "influence": (
        (tables.CONSULAR, False, _("may be made consul"), "G5.2"),
        (tables.PERSUASIVE, False, _("may court the followers of others"), "G11.2"),
    ),
    "renown": (
        (tables.OBSCURE, True, _("at or below it, a leader’s wavering followers rebel"), "G12.2"),
        (tables.FAMOUS, False, _("may court, and draws neutral cells over"), "G12.1"),
    ),
    "wealth": (
        (tables.SOLVENT, False, _("may reinforce, resupply and hold games"), "G9.1"),
        (tables.RICH, False, _("may levy and bribe"), "G9.1"),
    ),
}


class Threshold(Struct):
    at: int
    harms: bool
    meaning: Text
    rule: str
    applies: bool


class Gauge(Struct):
    name: Text
    value: int
    thresholds: list[Threshold]
    low: bool


class Aim(Struct):
    text: Text
    points: int
    earned: bool
    holding: bool
    """It would count if the campaign ended now."""


class Sheet(Struct):
    character: Character
    title: Text
    whereabouts: Text
    gauges: list[Gauge]
    traits: list[Trait]
    aims: list[Aim]
    legacy: int | None


class Front(Struct):
    name: Text
    sides: tuple[Text, Text]
    factions: tuple[str, str]
    score: int
    limit: int


def _gauge(character: Character, stat: str) -> Gauge:
    value = getattr(character, stat)
    marks = []
    for at, harms, meaning, rule in _THRESHOLDS[stat]:
        bites = value < at if stat == "morale" else value <= at and character.loyalty is None
        marks.append(Threshold(at, harms, meaning, rule, bites if harms else value >= at))
    low = any(each.harms and each.applies for each in marks)
    return Gauge(STATS[stat], value, marks, low or (stat == "wealth" and not marks[0].applies))


def aims(position: Position, character: Character) -> list[Aim]:
    found = []
    for deed, goal in enumerate(GOALS.get(character.id, ()), 1):
        holding = deed == 3 and goal.holds(position, character)
        earned = deed in character.deeds or (holding and position.ending is not None)
        found.append(Aim(goal.text, goal.points, earned, holding and not earned))
    return found


def sheet(position: Position, who: str) -> Sheet:
    character = position.characters[who]
    stats = [stat for stat in _THRESHOLDS if character.men or stat != "morale"]
    return Sheet(
        character,
        joined((term(who, character.station), faction_name(character.faction))),
        where(character.cell)["at"],
        [_gauge(character, stat) for stat in stats] if character.in_play else [],
        list(traits(position, character)) if character.in_play else [],
        aims(position, character),
        legacy(position, who).total if who in GOALS else None,
    )


def by_faction(position: Position) -> dict[str, list[Sheet]]:
    """Those in play, each leader first."""
    cast = sorted(position.cast(), key=lambda each: (each.loyalty is not None, -each.influence))
    grouped = {
        f: [sheet(position, each.id) for each in cast if each.faction == f] for f in FACTIONS
    }
    return {faction: sheets for faction, sheets in grouped.items() if sheets}


def fallen(position: Position) -> list[Sheet]:
    return [sheet(position, each.id) for each in position.characters.values() if each.fell]


def fronts(position: Position) -> list[Front]:
    return [
        Front(
            war_name(war.kind, war.sides),
            (camp_name(war.sides[0]), camp_name(war.sides[1])),
            (war.sides[0][0], war.sides[1][-1]),
            war.score,
            LIMITS[war.kind],
        )
        for war in position.wars
    ]
