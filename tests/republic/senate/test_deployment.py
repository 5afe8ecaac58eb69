"""R6.94 to R6.103: sending, reinforcing and recalling forces."""

import pytest

from rostra.games.republic.proposals import (
    Deploy,
    Garrison,
    RaiseForces,
    Recall,
    RecallGarrison,
    Reinforce,
    Withdraw,
)
from tests.republic.senate.sitting import (
    carry,
    consent,
    count,
    put,
)
from tests.republic.table import Table


def gaul(legions=12, fleets=0, table=None):
    """The 1st Gallic War has strength 10. Each consul has military 4."""
    return (table or Table()).war("gallic_1").reserve(legions, fleets)


def forces(table):
    return {force.commander: (len(force.legions), force.fleets) for force in table.rome.forces}


@pytest.mark.rule("R6.94")
@pytest.mark.parametrize("status", ["inactive", "imminent"])
def test_a_commander_leaves_at_once_wakes_his_war_and_takes_the_units_lying_there(status):
    table = Table().war("gallic_1", status).force("gallic_1", None, 2).reserve(6).senate()
    carry(table, Deploy("julius", "gallic_1", legions=4))
    assert (forces(table), table.rome.wars["gallic_1"].status) == ({"julius": (6, 0)}, "active")
    assert count(carry(table, RaiseForces(1))) == (23 - 3, 0)


@pytest.mark.rule("R6.95", ", R6.126")
def test_the_rome_consul_goes_last_and_his_going_closes_the_senate():
    table = gaul().senate()
    for name in ("cornelius", "fabius"):
        assert table.refusal("laurel", Deploy(name, "gallic_1", legions=6)) == "R6.95"
    carry(table, Deploy("julius", "gallic_1", legions=6))
    assert carry(table, Deploy("cornelius", "gallic_1", legions=6)).asked is None
    first, second = table.rome.forces
    assert first.sent < second.sent


@pytest.mark.rule("R6.95", ", R6.59")
def test_the_dictator_may_go_first_and_his_master_of_horse_adds_his_military():
    table = gaul().set("valerius", office="dictator").set("furius", office="master_of_horse")
    assert table.senate().refusal("laurel", Deploy("furius", "gallic_1", legions=9)) == "R6.95"
    carry(table, Deploy("valerius", "gallic_1", legions=6))
    assert (table["furius"].place, table.asked) == ("war", None)
    table.roll("battle", 6, 6, 6).phases("combat").finish()
    assert table.seen("battle")[0]["total"] == 18 + 6 + (1 + 3) - 10
    assert table["furius"].influence == 3


@pytest.mark.rule("R6.59")
def test_the_dictators_death_sends_his_master_of_horse_home_in_office():
    table = gaul().set("fabius", office="dictator").force("gallic_1", "fabius", 6, master="furius")
    table.chits("fabius").phases("mortality")
    assert (table["furius"].place, table["furius"].office) == ("rome", "master_of_horse")


@pytest.mark.rule("R6.96")
@pytest.mark.parametrize(
    ("naval_victory", "legions", "fleets", "able"),
    [
        (False, 0, 1, True),
        (False, 9, 0, False),
        (True, 1, 5, True),
        (True, 9, 4, False),
        (True, 0, 9, False),
    ],
)
def test_only_an_able_force_is_sent(naval_victory, legions, fleets, able):
    table = Table().war("punic_1", naval_victory=naval_victory).reserve(9, 9).senate()
    sending = Deploy("julius", "punic_1", legions=legions, fleets=fleets)
    assert table.refusal("laurel", sending) == (None if able else "R6.96")


@pytest.mark.rule("R6.97")
@pytest.mark.parametrize(
    ("legions", "veterans", "asked"), [(6, (), "vote"), (5, (), "consent"), (4, (1,), "vote")]
)
def test_a_commander_with_less_than_the_wars_strength_must_consent(legions, veterans, asked):
    table = gaul(table=Table().reserve(veterans=1)).senate()
    assert (
        put(table, Deploy("julius", "gallic_1", legions=legions, veterans=veterans)).asked == asked
    )


@pytest.mark.rule("R6.97")
@pytest.mark.parametrize(("legions", "asked"), [(4, "vote"), (3, "consent")])
def test_the_war_is_judged_as_it_would_stand_after_the_proposal(legions, asked):
    table = Table().war("illyrian_1", "inactive").war("illyrian_2").reserve(9, 3)
    table.set("julius", military=6).senate()  # 5 doubled is 10, and military counts up to the army.
    assert put(table, Deploy("julius", "illyrian_1", legions=legions + 1, fleets=3)).asked == asked


@pytest.mark.rule("R6.98")
def test_each_force_on_one_war_is_judged_by_itself():
    table = gaul().force("gallic_1", "fabius", 10).senate()
    assert table.refusal("laurel", Deploy("julius", "gallic_1")) == "R6.96"
    assert put(table, Deploy("julius", "gallic_1", legions=1)).asked == "consent"
    assert forces(consent(table).vote()) == {"fabius": (10, 0), "julius": (1, 0)}


def illyria():
    return Table().war("illyrian_1").war("illyrian_2").reserve(12, 8)


SECOND = Deploy("julius", "illyrian_2", legions=6, fleets=2)


@pytest.mark.rule("R6.99")
def test_an_earlier_war_of_the_series_must_be_faced_and_stay_so():
    assert illyria().senate().refusal("laurel", SECOND) == "R6.99"
    table = carry(illyria().force("illyrian_1", "fabius", 1, 3).senate(), SECOND)
    assert table.refusal("laurel", Recall("fabius")) == "R6.99"


@pytest.mark.rule("R6.99", "R6.127")
def test_a_war_excused_for_a_new_alliance_is_the_one_that_it_ends():
    table = illyria()
    excusing = Deploy("julius", "illyrian_2", legions=6, fleets=2, excusing="illyrian_1")
    assert table.senate().refusal("laurel", excusing) == "R6.99"
    table.rome.events = {"new_alliance": 1}
    carry(table, excusing).finish("new_alliance")
    assert (table.asked, table.seen("alliance")) == (None, [{"war": "illyrian_1"}])


@pytest.mark.rule("R6.100", "R6.101")
def test_only_a_proconsul_is_reinforced_and_he_then_stays():
    table = gaul().force("gallic_1", "fabius", 3).senate()
    carry(table, Deploy("julius", "gallic_1", legions=6), Reinforce("fabius", legions=2))
    assert forces(table) == {"fabius": (5, 0), "julius": (6, 0)}
    for change in (
        Reinforce("julius", legions=1),
        Recall("julius"),
        Recall("fabius"),
        Withdraw("gallic_1", "fabius", legions=1),
        Deploy("cornelius", "gallic_1", replacing="fabius"),
    ):
        assert table.refusal("laurel", change) == "R6.101"


@pytest.mark.rule("R6.101")
@pytest.mark.parametrize(
    ("change", "left", "reserve"),
    [
        (Recall("furius"), {}, 10),
        (Deploy("julius", "gallic_1", "furius", legions=1), {"julius": (9, 0)}, 1),
    ],
)
def test_a_proconsul_who_is_recalled_or_replaced_comes_home_without_office(change, left, reserve):
    table = carry(gaul(2).force("gallic_1", "furius", 8).senate(), change)
    assert (forces(table), len(table.rome.reserve.legions)) == (left, reserve)
    assert (table["furius"].place, table["furius"].office) == ("rome", None)


@pytest.mark.rule("R6.101")
def test_withdrawing_leaves_an_able_force_and_needs_consent_if_it_is_inadequate():
    table = gaul(0).force("gallic_1", "furius", 8).force("gallic_1", None, 2).senate()
    assert table.refusal("laurel", Withdraw("gallic_1", "furius", legions=8)) == "R6.96"
    put(table, Withdraw("gallic_1", "furius", legions=1), Withdraw("gallic_1", legions=2)).vote()
    assert forces(table) == {"furius": (7, 0)}
    assert put(table, Withdraw("gallic_1", "furius", legions=1)).asked == "consent"


@pytest.mark.rule("R6.102")
def test_a_garrison_stays_for_the_turn_in_which_it_was_sent():
    table = Table().province("sicilia", "furius", garrison=1).reserve(3, 1).senate()
    assert table.refusal("laurel", Garrison("sicilia", fleets=1)) == "R6.102"
    carry(table, Garrison("sicilia", legions=2))
    assert table.refusal("laurel", RecallGarrison("sicilia", legions=2))
    carry(table, RecallGarrison("sicilia", legions=1))
    assert table.rome.provinces["sicilia"].legions == [2, 3]
    assert not table.finish().senate().refusal("laurel", RecallGarrison("sicilia", legions=2))


@pytest.mark.rule("R6.103")
def test_a_provinces_own_troops_and_its_garrison_meet_a_raid():
    table = Table().province("illyricum", "furius", garrison=2).roll("raid illyricum", 6, 6)
    table.rome.events = {"barbarian_raids": 1}
    table.phases("revenue")
    (raid,) = (event for event in table.events if event.kind == "raid")
    assert {each.cause: each.value for each in raid.modifiers} == {
        "province": 2,
        "garrison": 4,
        "military": 3,
    }
