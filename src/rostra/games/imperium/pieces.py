"""I2.7, I2.8: where the pieces are, and how they come, go and die."""

from rostra.games.imperium.state import Agent, Force, Piece, Position
from rostra.games.imperium.tables import FULL_STRENGTH, MOST_ARMIES, MOST_FLEETS
from rostra.games.imperium.turn import Turn


def armies_of(position: Position, faction: str) -> list[Force]:
    return [army for army in position.armies if army.faction == faction]


def fleets_of(position: Position, faction: str) -> list[Force]:
    return [fleet for fleet in position.fleets if fleet.faction == faction]


def agents_of(position: Position, faction: str) -> list[Agent]:
    return [agent for agent in position.agents if agent.faction == faction]


def find_force(position: Position, faction: str, name: str) -> Force | None:
    for force in position.fleets if name[0] == "F" else position.armies:
        if force.faction == faction and force.id == name:
            return force
    return None


def find_agent(position: Position, faction: str, name: str) -> Agent | None:
    for agent in position.agents:
        if agent.faction == faction and agent.type == name:
            return agent
    return None


def find_piece(position: Position, faction: str, name: str) -> Piece | None:
    """By the name that orders use: `A1`, `F2`, `spy`."""
    return (find_agent if name.islower() else find_force)(position, faction, name)


def the_force(position: Position, faction: str, name: str) -> Force:
    force = find_force(position, faction, name)
    assert force, f"{faction} has no {name}"
    return force


def the_piece(position: Position, faction: str, name: str) -> Piece:
    piece = find_piece(position, faction, name)
    assert piece, f"{faction} has no {name}"
    return piece


def armies_in(position: Position, region: str) -> list[Force]:
    return [army for army in position.armies if army.at == region]


def has_room(position: Position, region: str) -> bool:
    """I2.8"""
    return len(armies_in(position, region)) < MOST_ARMIES


def fleets_in(position: Position, faction: str, sea: str) -> list[Force]:
    return [fleet for fleet in position.fleets if fleet.at == sea and fleet.faction == faction]


def has_berth(position: Position, faction: str, sea: str) -> bool:
    """I2.8: the sea can hold another of the faction's fleets."""
    return len(fleets_in(position, faction, sea)) < MOST_FLEETS


def is_aboard(position: Position, piece: Piece) -> bool:
    return piece.id[0] == "A" and piece.at not in position.regions


def cargo(position: Position, fleet: Force) -> Force | None:
    """I8.5: the army aboard."""
    aboard = (a for a in position.armies if a.at == fleet.id and a.faction == fleet.faction)
    return next(aboard, None)


def area_of(position: Position, piece: Piece) -> str:
    """For an army aboard, its fleet's sea."""
    if is_aboard(position, piece):
        return the_force(position, piece.faction, piece.at).at
    return piece.at


def whereabouts(position: Position, faction: str, name: str) -> str | None:
    piece = find_piece(position, faction, name)
    return area_of(position, piece) if piece else None


def next_id(position: Position, faction: str, *, fleet: bool) -> str:
    owner = position.factions[faction]
    return f"F{owner.next_fleet}" if fleet else f"A{owner.next_army}"


def take_id(position: Position, faction: str, *, fleet: bool) -> str:
    """I2.7: a number is never used twice."""
    name, owner = next_id(position, faction, fleet=fleet), position.factions[faction]
    if fleet:
        owner.next_fleet += 1
    else:
        owner.next_army += 1
    return name


def raise_force(turn: Turn, faction: str, area: str, veteran: bool, rule: str) -> None:
    """An army in a region, or a fleet in a sea."""
    position = turn.position
    fleet = area not in position.regions
    force = Force(faction, take_id(position, faction, fleet=fleet), veteran, FULL_STRENGTH, area)
    (position.fleets if fleet else position.armies).append(force)
    turn.record(
        "recruited",
        rule,
        faction=faction,
        piece=force.id,
        at=area,
        veteran=veteran,
        strength=force.strength,
    )


def raise_agent(turn: Turn, agent: Agent, rule: str) -> None:
    turn.position.agents.append(agent)
    turn.record("recruited", rule, faction=agent.faction, piece=agent.type, at=agent.at)


def move(turn: Turn, piece: Piece, place: str, rule: str, kind: str = "moved") -> None:
    """`place` is an area, or the fleet that an army boards."""
    position = turn.position
    start = area_of(position, piece)
    piece.at = place
    turn.moved.add((piece.faction, piece.id))
    turn.record(
        kind,
        rule,
        faction=piece.faction,
        piece=piece.id,
        start=start,
        end=area_of(position, piece),
        aboard=place if is_aboard(position, piece) else None,
    )


def destroy(turn: Turn, piece: Piece, cause: str, rule: str) -> None:
    """I8.9: a fleet takes its army down with it."""
    position = turn.position
    area = area_of(position, piece)
    turn.record("destroyed", rule, faction=piece.faction, piece=piece.id, at=area, cause=cause)
    forget(position, piece.faction, piece.id)
    if isinstance(piece, Agent):
        position.agents.remove(piece)
    elif piece.is_fleet:
        if army := cargo(position, piece):
            destroy(turn, army, "sunk", "I8.9")
        position.fleets.remove(piece)
    else:
        position.armies.remove(piece)


def kill_subject(faction: str, victim: str) -> str:
    """I5.4"""
    return f"kill {faction} {victim}"


def forget(position: Position, faction: str, name: str) -> None:
    """I5.4: marks go with the piece or leader that they name."""
    position.factions[faction].marks.pop(name, None)
    subject = kill_subject(faction, name)
    for other in position.factions.values():
        other.marks.pop(subject, None)
