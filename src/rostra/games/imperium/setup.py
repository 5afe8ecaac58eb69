"""I2.4 to I2.6: the position before turn 1."""

from itertools import combinations

from rostra.games.imperium.assignments import give_assignments
from rostra.games.imperium.geography import ANCIENT_WORLD, geography_of
from rostra.games.imperium.options import Settings
from rostra.games.imperium.pieces import agents_of, armies_of, take_id
from rostra.games.imperium.realms import regions_of, relate
from rostra.games.imperium.resolution import record_standings
from rostra.games.imperium.state import Agent, Faction, Force, House, Position, Region, Relation
from rostra.games.imperium.tables import (
    FACTIONS,
    FULL_STRENGTH,
    HOUSES,
    OFFICES,
    ROMANS,
    SPQR,
    TERM,
)
from rostra.games.imperium.turn import Turn


def starting_position(settings: Settings) -> Position:
    position = Position(
        map=ANCIENT_WORLD,
        settings=settings,
        turn=1,
        factions={},
        regions={name: Region() for name in geography_of(ANCIENT_WORLD).regions},
        armies=[],
        fleets=[],
        agents=[],
        offers=[],
        offices=dict.fromkeys(OFFICES),
    )
    for name, facts in FACTIONS.items():
        house = House() if name in HOUSES else None
        position.factions[name] = Faction(settings.starting_treasury, facts.capital, house=house)
        position.regions[facts.capital] = Region(name, "military")
        if facts.second_region:
            position.regions[facts.second_region] = Region(name)
        army = take_id(position, name, fleet=False)
        position.armies.append(Force(name, army, name == SPQR, FULL_STRENGTH, facts.capital))
        if name != SPQR:
            position.agents.append(Agent(name, "diplomat", facts.capital, supported=False))
    for one, other in combinations(ROMANS, 2):
        relate(position, one, other, Relation("alliance", trade=True))
    return position


def open_game(turn: Turn) -> None:
    """Tell the position, so that the log is whole, and roll the first assignments."""
    position = turn.position
    for name, faction in position.factions.items():
        pieces = {army.id: army.at for army in armies_of(position, name)}
        pieces |= {agent.id: agent.at for agent in agents_of(position, name)}
        turn.record(
            "founded",
            "I2.5" if name == SPQR else "I2.4",
            faction=name,
            capital=faction.capital,
            regions=regions_of(position, name),
            pieces=pieces,
        )
    give_assignments(turn, due=TERM)
    record_standings(turn, after_turn=0)
