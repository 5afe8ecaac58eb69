"""Answers Roma's conformance cases by playing the real phases of a turn on their position."""

import msgspec

from rostra.engine.referee import DiceCount, Referee
from rostra.games.roma.options import Settings
from rostra.games.roma.orders import Motion, Order, Plan
from rostra.games.roma.realms import status
from rostra.games.roma.resolution import run_phases
from rostra.games.roma.setup import starting_position
from rostra.games.roma.state import Cell, Character, War
from rostra.games.roma.turn import Turn

PHASES = {
    "battle": ("battles", "sieges"),
    "motion": ("senate",),
    "upkeep": ("actions", "upkeep", "renown", "health"),
}
COMMON = ("men_under_command", "morale", "renown", "wealth", "loyalty")
SENATORIAL = ("victories", "term", "recalled", "consul_until", "exiled_until", "liable")
CHARACTER_FIELDS = {
    "battle": (*COMMON, "cell", "health", "victories"),
    "motion": (*COMMON, "station", "influence", *SENATORIAL),
    "upkeep": (*COMMON, "cell", "faction", "health", "influence"),
}
CELL_FIELDS = {"battle": ("siege",), "motion": (), "upkeep": ("pull", "blockaded")}


class KeyedDraws:
    """The listed draws, and `otherwise` for any other key."""

    def __init__(self, draws, otherwise=999):
        self.draws, self.otherwise = draws, otherwise

    def roll(self, period, label, sides):
        return self.draws.get(label.removeprefix("key:"), self.otherwise) + 1


def answer(kind, given):
    position = read_position(given)
    before = position.copy()
    referee = Referee("", KeyedDraws(given.get("draws", {})), DiceCount(), 0)
    turn = Turn(position, referee, read_plans(given))
    for who, each in given["characters"].items():
        turn.arrived[who] = each.get("arrived", 0)
        turn.fought |= {who} if each.get("fought") else set()
        turn.swayed |= {who} if each.get("loyalty_moved") else set()
    turn.captured = {name for name, cell in given["cells"].items() if cell.get("captured")}

    run_phases(turn, PHASES[kind])

    def told(event_kind):
        return [event.values for event in referee.events if event.kind == event_kind]

    return {
        "characters": {who: written(kind, position.characters[who]) for who in given["characters"]},
        "cells": {
            name: written_cell(kind, position, name)
            for name, cell in position.cells.items()
            if name in given["cells"] or has_changed(kind, cell, before.cells[name])
        },
        "wars": [
            {"kind": war.kind, "sides": [list(side) for side in war.sides], "score": war.score}
            for war in position.wars
        ],
        "treasury": position.treasury,
        "battles": [
            {key: battle[key] for key in ("cell", "storm", "result")}
            | {f"{side}_power": battle[side]["power"] for side in ("attacker", "defender")}
            for battle in told("battle")
        ],
        "votes": [
            {key: vote[key] for key in ("mover", "result", "opposition") if vote[key] is not None}
            for vote in told("vote")
        ],
        "actions": {action["who"]: action["result"] for action in told("action")},
    }


def read_position(given):
    position = starting_position(Settings())
    position.turn, position.treasury = given["turn"], given["treasury"]
    position.had_civil_war = given["had_civil_war"]
    position.wars = [
        msgspec.convert(war | {"last_scored": war["began"]}, War) for war in given["wars"]
    ]
    for name in position.cells:
        position.cells[name] = msgspec.convert(given["cells"].get(name, {}), Cell)
    for who, usual in position.characters.items():
        if each := given["characters"].get(who):
            men, fate = each["men_under_command"], "in_play" if each["cell"] else "reserve"
            own = {"id": who, "men": men, "fate": fate, "cell": each["cell"] or usual.cell}
            position.characters[who] = msgspec.convert(
                {"full_strength": men} | each | own, Character
            )
        else:
            usual.fate, usual.health, usual.men = "illness", "dead", 0
    for each in given.get("motions", ()):
        position.motions[each["mover"]] = read_motion(each)
    return position


def read_motion(plain):
    return Motion(plain["motion"], plain.get("subject"), plain.get("cell"))


def read_plans(given):
    """Everybody has a plan, so that nobody does what the case does not order."""
    plans = {who: Plan() for who in given["characters"]}
    for motion in given.get("motions", ()):
        for who in plans.keys() & motion["opponents"]:
            plans[who].free.append(Order("oppose", mover=motion["mover"]))
    for who, each in given.get("actions", {}).items():
        named = {"cell" if each["action"] == "blockade" else "target": each.get("target")}
        motion = read_motion(each) if "motion" in each else None
        order = Order(each["action"], amount=each.get("amount", 0), motion=motion, **named)
        plans[who].actions = (order,)
    return plans


def written(kind, character):
    if character.health == "dead":
        return {"health": "dead"}
    if character.fate == "reserve":
        return {"cell": None}
    plain = msgspec.structs.asdict(character) | {"men_under_command": character.men}
    return {key: plain[key] for key in CHARACTER_FIELDS[kind] if key != "morale" or character.men}


def has_changed(kind, cell, before):
    fields = ("allegiance", "holder", *CELL_FIELDS[kind])
    return any(getattr(cell, key) != getattr(before, key) for key in fields)


def written_cell(kind, position, name):
    fields = ("allegiance", "holder", *CELL_FIELDS[kind])
    plain = {key: getattr(position.cells[name], key) for key in fields}
    return plain | ({"status": status(position, name)} if kind == "battle" else {})
