"""Answers Imperium's conformance cases by lodging their orders at a real table."""

import msgspec
from msgspec import structs

from rostra.games.imperium import GAME
from rostra.games.imperium.battle import land_battle
from rostra.games.imperium.geography import Chart
from rostra.games.imperium.odds import battle_odds
from rostra.games.imperium.options import Settings
from rostra.games.imperium.realms import relate
from rostra.games.imperium.setup import starting_position
from rostra.games.imperium.state import Agent, Force, Position, Region, Relation
from rostra.games.imperium.turn import Turn
from tests.imperium.table import Table

FACTION_KEYS = ("treasury", "capital", "shaken", "eliminated", "last_gift")
FACTION_KEYS += ("next_army", "next_fleet")


def answer(kind, given):
    return odds(given) if kind == "odds" else turn(given)


def turn(given):
    table = Table.at(read_position(given))
    readings = {}
    for faction, lines in given["orders"].items():
        readings[faction] = GAME.reader.read(table.view(), faction, "\n".join(lines))
        table.lodge(faction, *lines)
    table.resolve(given["dice"], given["initiative"])
    outcome = table.match.outcome()
    return {
        "outcomes": {f: by_line(reading, table.outcomes(f)) for f, reading in readings.items()},
        "dice_used": len(given["dice"]) - len(table.dice_left),
        "winners": sorted(outcome.winners) if outcome else [],
        "position": written(table.view().position),
    }


def by_line(reading, outcomes):
    lines = dict(zip(reading.numbers, outcomes, strict=True))
    lines |= {line.number: "refused" for line in reading.refused}
    return [lines[number] for number in sorted(lines)]


def read_position(given):
    plain = given["position"]
    factions = {
        name: {key: each[key] for key in FACTION_KEYS}
        | {"house": each if "patricians" in each else None}
        for name, each in plain["factions"].items()
    }
    offers = [offer | {"maker": offer["from"]} for offer in plain["offers"]]
    whole = plain | {"factions": factions, "offers": offers}
    position = msgspec.convert(whole | {"map": "", "settings": given["options"]}, Position)
    position.map = msgspec.convert(given["map"], Chart)
    for mark in plain["marks"]:
        position.factions[mark["faction"]].marks[mark["subject"]] = mark["value"]
    for between in plain["relations"]:
        relate(position, *between["pair"], msgspec.convert(between, Relation))
    return position


def written(position):
    def plain(value):
        return msgspec.json.decode(msgspec.json.encode(value))

    def forces(some):
        return plain(sorted(some, key=lambda force: (force.faction, force.number)))

    factions = sorted(position.factions.items())
    offers = sorted(position.offers, key=lambda offer: (offer.maker, offer.to, offer.treaty))
    return {
        "turn": position.turn,
        "factions": {
            name: {key: getattr(each, key) for key in FACTION_KEYS} | (plain(each.house) or {})
            for name, each in factions
        },
        "regions": plain(position.regions),
        "armies": forces(position.armies),
        "fleets": forces(position.fleets),
        "agents": plain(sorted(position.agents, key=lambda agent: (agent.faction, agent.type))),
        "marks": [
            {"faction": name, "subject": subject, "value": value}
            for name, each in factions
            for subject, value in sorted(each.marks.items())
        ],
        "relations": [
            {"pair": [name, other], **plain(each.relations[other])}
            for name, each in factions
            for other in sorted(each.relations)
            if name < other
        ],
        "offers": [{"from": offer.pop("maker"), **offer} for offer in plain(offers)],
        "offices": position.offices,
    }


def odds(given):
    """Gaul invades Suebia, where the case's defenders stand."""
    position = starting_position(Settings())
    position.regions["Suebia"] = Region("Germania", "fortified" if given["fortified"] else None)
    position.armies = [
        Force("Germania", f"A{number}", each["veteran"], each["strength"], "Suebia")
        for number, each in enumerate(given["defenders"], 1)
    ]
    if given["spy"]:
        position.agents.append(Agent("Gaul", "spy", "Suebia", supported=True))
    turn = Turn(position)
    turn.militias["Suebia"] = given["militia"]
    for faction, side in (("Gaul", "attacker"), ("Germania", "defender")):
        if given[f"{side}_leaderless"]:
            turn.leaderless.add(faction)
    battle = land_battle(turn, Force("Gaul", "A1", at="Aeduia", **given["attacker"]), "Suebia")
    battle.line.sort(key=lambda each: each.piece or "militia")  # The case gives the line's order.
    return {key: round(chance, 9) for key, chance in structs.asdict(battle_odds(battle)).items()}
