"""Points that the manual settles and no conformance case reaches."""

import pytest

from rostra.games.imperium.geography import Chart
from rostra.games.imperium.realms import relate
from rostra.games.imperium.state import Assignment, Relation
from tests.imperium.table import Table


def cut_off(table, *borders):
    """The same regions, with no other borders than these."""
    table.position.map = Chart(tuple(table.position.regions), (), borders)


@pytest.mark.rule("I6.17")
@pytest.mark.parametrize(("borders", "places"), [([], []), ([("Dacia", "Aeduia")], ["Aeduia"])])
def test_a_region_that_cannot_be_reached_is_no_refuge(borders, places):
    table = Table.new()
    cut_off(table, *borders)
    relate(table.position, "Gaul", "Dacia", Relation("alliance"))
    next(army for army in table.position.armies if army.faction == "Gaul").at = "Dacia"
    table.lodge("Dacia", "break alliance with Gaul")
    table.resolve(dice=[])
    assert [army.at for army in table.view().position.armies if army.faction == "Gaul"] == places


@pytest.mark.rule("I12.6")
def test_a_faction_that_cannot_be_reached_is_no_target():
    table = Table.new()
    cut_off(table, ("Etruria", "Dacia"))
    table.position.turn = 5
    elections = [6, 1, 1, 1] * 2 + [6, 1, 1] * 2 + [6, 1]
    table.resolve(dice=[*elections, 1, 1, 2, 3])
    factions = table.view().position.factions
    assert factions["Julii"].house.assignment == Assignment(1, targets=("Dacia",))
    assert factions["Brutii"].house.assignment == Assignment(2)


@pytest.mark.rule("I12.8", "I12.11")
@pytest.mark.parametrize(("attempt", "reward"), [([2], 300), ([4, 1, 6], 0)])
def test_an_assignment_fulfilled_in_the_turn_of_the_outbreak_earns_nothing(attempt, reward):
    table = Table.new(preset="short", civil_war_regions=2)
    house = table.position.factions["Julii"].house
    house.plebeians, house.assignment = 12, Assignment(2, count=1)
    table.lodge("Julii", "recruit army in Etruria", "invade Roma with A1")
    table.resolve(dice=[4, *attempt])
    paid = [e.values["change"] for e in table.events(kind="treasury") if e.rule == "I12.8"]
    assert (sum(paid), table.dice_left) == (reward, [])
