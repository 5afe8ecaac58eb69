"""The set-up, the initiative and the host's options."""

from collections import Counter
from itertools import combinations

import pytest

from rostra.engine.errors import BadInput
from rostra.engine.options import resolve
from rostra.games.imperium import GAME
from rostra.games.imperium.state import Relation
from rostra.games.imperium.tables import FACTIONS, PLAYABLE
from tests.imperium.table import Table

ROMANS = ("Julii", "Brutii", "Scipii", "SPQR")


def holdings(position, faction):
    return (
        {name: r.development for name, r in position.regions.items() if r.owner == faction},
        [(a.id, a.veteran, a.strength, a.at) for a in position.armies if a.faction == faction],
        [(a.type, a.at, a.supported) for a in position.agents if a.faction == faction],
    )


@pytest.mark.rule("I2.4")
def test_each_faction_starts_with_two_regions_an_army_a_diplomat_and_100_denarii():
    position = Table.new().view().position
    assert len(PLAYABLE) == 18
    for name in PLAYABLE:
        capital, second = FACTIONS[name].capital, FACTIONS[name].second_region
        assert holdings(position, name) == (
            {capital: "military", second: None},
            [("A1", False, 6, capital)],
            [("diplomat", capital, False)],
        )
        assert (position.factions[name].capital, position.factions[name].treasury) == (capital, 100)
    rebel = [region for region in position.regions.values() if region.owner is None]
    assert [region.development for region in rebel] == [None] * (150 - 2 * 18 - 1)
    assert position.fleets == []


@pytest.mark.rule("I2.5")
def test_the_spqr_holds_roma_with_a_veteran_army_and_has_no_seat():
    view = Table.new(starting_treasury=700).view()
    assert holdings(view.position, "SPQR") == ({"Roma": "military"}, [("A1", True, 6, "Roma")], [])
    assert view.position.factions["SPQR"].treasury == 700
    assert "SPQR" not in view.seats


@pytest.mark.rule("I2.6")
def test_the_romans_start_as_allies_and_partners_and_everybody_else_as_strangers():
    position = Table.new().view().position
    for one, other in combinations(position.factions, 2):
        expected = Relation("alliance", trade=True) if {one, other} <= set(ROMANS) else None
        assert position.factions[one].relations.get(other) == expected
    assert set(position.offices.values()) == {None}
    houses = {name: faction.house for name, faction in position.factions.items() if faction.house}
    assert {name: (h.patricians, h.plebeians) for name, h in houses.items()} == dict.fromkeys(
        ROMANS[:3], (11, 1)
    )


@pytest.mark.rule("I2.6", "I12.6")
def test_the_first_assignments_are_rolled_in_order_and_a_5_is_rolled_again():
    redrawn = 0
    for seed in range(12):
        table = Table.new(seed=str(seed))
        dice = [roll.value for event in table.events() for roll in event.rolls]
        factions = table.view().position.factions
        given = [factions[house].house.assignment.number for house in ROMANS[:3]]
        assert given == [die for die in dice if die != 5]
        redrawn += dice.count(5)
    assert redrawn


@pytest.mark.rule("I4.1")
def test_the_initiative_is_drawn_afresh_and_favours_nobody():
    table, turns = Table.new(), 360
    for _turn in range(turns):
        table.resolve()
    orders = [tuple(event.values["order"]) for event in table.events(kind="initiative")]
    assert len(set(orders)) == turns
    assert {tuple(sorted(order)) for order in orders} == {tuple(sorted(PLAYABLE))}
    counts = Counter(pair for order in orders for pair in enumerate(order))
    mean = turns / 18
    cells = [counts[place, faction] for place in range(18) for faction in PLAYABLE]
    chi_squared = sum((count - mean) ** 2 / mean for count in cells)
    assert chi_squared < 410  # Its mean is 306 and its deviation about 25.


@pytest.mark.rule("I4.1")
def test_the_initiative_owes_nothing_to_the_orders():
    silent, busy = Table.new(), Table.new()
    busy.lodge("Gaul", "invade Celtica with A1")
    for table in (silent, busy):
        table.resolve()
        table.resolve()
    assert silent.events(kind="initiative") == busy.events(kind="initiative")


@pytest.mark.rule("I14.1")
def test_a_preset_gives_starting_values_of_which_the_host_may_change_any():
    table = Table.new(preset="short", turn_limit="none", regions_to_win=50, turn_hours=2)
    settings = table.view().position.settings
    assert (settings.turn_limit, settings.regions_to_win) == (None, 50)
    assert (settings.civil_war_regions, settings.vacant_seats) == (8, "bot")
    assert table.view("Gaul").own.moves == 2
    assert table.match.next_deadline(0) == 2 * 3600


@pytest.mark.rule("I13.4")
def test_the_match_ends_at_the_turn_limit():
    table = Table.new(turn_limit=2)
    table.resolve()
    assert table.match.outcome() is None
    table.resolve()
    # Two regions each: the three houses lead by the 200 a turn that trade pays them.
    assert table.match.outcome().winners == ("Brutii", "Julii", "Scipii")
    assert (table.match.offers("Gaul"), table.match.waiting_on()) == ([], ())


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("starting_treasury", 150),
        ("starting_treasury", "2,600"),
        ("regions_to_win", 151),
        ("regions_to_win", True),
        ("regions_to_win", None),
        ("turn_limit", 0),
        ("turn_hours", 1.5),
        ("owned_militia", 1),
        ("orders", "secret"),
    ],
)
def test_an_impossible_option_is_refused_by_name(name, value):
    with pytest.raises(BadInput, match=f"The option {name} cannot be"):
        resolve(GAME.options, {name: value})
