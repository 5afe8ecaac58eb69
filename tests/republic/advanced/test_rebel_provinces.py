"""The civil war, when the rebels have provinces."""

import pytest

from rostra.games.republic import board, forecast, strength
from rostra.games.republic.actions import Decide, LoseFleets
from rostra.games.republic.advanced.moves import SendTroops
from rostra.games.republic.advanced.rebel_marches import intercept
from rostra.games.republic.proposals import Deploy
from tests.cases.republic.position import enlist
from tests.republic.advanced.field import battle, governors, in_revolt, modifier, troops
from tests.republic.senate.sitting import carry


def staying(name="asia", **facts):
    """Fabius has military 4. Asia's base strength is 6 on land and 5 at sea."""
    return in_revolt(governors().province(name, "fabius", **facts), "fabius")


def marching(name="asia", **facts):
    """Fabius is in Italy with 4 legions, and Valerius (military 1) holds the province."""
    table = governors().province(name, "valerius", **facts)
    in_revolt(table, "fabius", "valerius", marching=True)
    enlist(table.rome, table.rome.revolt, 4)
    return table


@pytest.mark.rule("R10.45")
def test_the_rebel_armys_losses_fall_on_its_armies_first():
    table = marching()
    table.rome.revolt.armies = 3
    battle(table.force("civil_war", "julius", legions=7), 10, chits=3).phases("combat")
    assert (modifier(table), table.rome.revolt.armies, len(table.rome.revolt.legions)) == (0, 1, 3)


@pytest.mark.rule("R10.46", "R10.50")
def test_troops_from_a_province_with_no_fleet_base_arrive_at_once():
    table = marching("illyricum", garrison=2, armies=3).reserve(5).phases("revolution")
    revolt = table.answer(SendTroops("illyricum", (1,), 2)).rome.revolt
    assert (len(revolt.legions), revolt.armies, troops(table, "illyricum")) == (5, 2, (1, 0, 1))
    assert table["valerius"].place == "province"
    attack = Deploy("julius", "civil_war", province="illyricum", legions=5)
    assert table.senate().refusal("laurel", attack) == "R10.50"


@pytest.mark.rule("R10.46", "R10.47")
@pytest.mark.parametrize(
    ("natural", "landed", "senate", "provincial", "roman"),
    [(18, 0, 7, 2, 1), (11, 2, 5, 1, 0), (4, 2, 0, 3, 1)],
)
def test_the_reserves_fleets_intercept_them(natural, landed, senate, provincial, roman):
    table = marching(armies=2, navy=3).reserve(fleets=8)
    enlist(table.rome, table.rome.revolt, fleets=1)
    rome = table.phases("revolution").answer(SendTroops("asia", armies=2)).rome
    assert rome.revolt.armies == 0
    battle(table, natural).start("combat", intercept())
    assert modifier(table) == 8 - (5 + 3 + 1)
    assert (rome.revolt.armies, rome.reserve.fleets, rome.unrest) == (landed, senate, 0)
    assert (troops(table, "asia")[1], rome.revolt.fleets) == (provincial, roman)


@pytest.mark.rule("R10.47")
def test_the_faction_picks_whose_provincial_fleets_are_lost():
    table = marching(armies=2, navy=2).reserve(fleets=9).province("syria", "fabius", navy=2)
    table.phases("revolution").answer(SendTroops("asia", armies=2))
    battle(table, 11).start("combat", intercept())
    assert table.match.view("laurel").default == LoseFleets({"asia": 2, "syria": 0})
    table.answer(LoseFleets({"syria": 2}))
    assert (troops(table, "asia")[1], troops(table, "syria")[1]) == (2, 0)


@pytest.mark.rule("R10.48", "R10.53")
def test_a_rebel_who_stays_is_one_active_war_and_takes_nothing():
    rome = staying(armies=3, navy=2).phases("combat").rome
    assert (rome.outcome, rome.wars["civil_war"].unprosecuted) == (None, True)
    assert strength.danger(rome, "civil_war") == (6 + 2 + 4) + (5 + 2)
    assert forecast.bills(rome)["wars"] == 20


@pytest.mark.rule("R10.48")
def test_he_wins_if_the_people_revolt():
    table = staying()
    table.rome.unrest = 20
    table.roll("speech", 1, 1, 1).chits(*range(30, 24, -1)).phases("population")
    assert table.rome.outcome.winners == ("laurel",)


@pytest.mark.rule("R10.47", "R10.49")
def test_he_may_march_later_and_lands_if_the_senate_has_no_fleet():
    table = staying(armies=4).phases("revolution")
    assert not table.finish().rome.revolt.marching
    table.phases("revolution").answer(Decide(True))
    assert table.phases("combat").rome.outcome.ending == "rome-taken"


@pytest.mark.rule("R10.49")
def test_turned_back_he_is_fought_in_his_province():
    table = staying(armies=4).reserve(fleets=10).phases("revolution").answer(Decide(True))
    table.force("civil_war", "julius", legions=8, fleets=5)
    battle(battle(table, 13), 13).phases("combat")
    assert (modifier(table), troops(table, "asia")) == (8 + 4 - (6 + 2 + 4), (4, 0, 0))
    assert (table.rome.outcome, table.rome.wars["civil_war"].unprosecuted) == (None, False)


@pytest.mark.rule("R10.50", "R10.51")
def test_the_example_of_a_naval_victory_first():
    table = staying("sardinia_corsica", developed=True, armies=1, navy=4).reserve(6, 4).senate()
    assert table.refusal("laurel", Deploy("julius", "civil_war", legions=6))
    carry(table, Deploy("julius", "civil_war", legions=6, fleets=4)).finish()
    battle(table, 13, chits=2).phases("combat")
    assert (modifier(table), troops(table, "sardinia_corsica")[1]) == (4 + 4 - 4, 3)
    assert (table.asked, strength.war_card(table.rome, "civil_war").fleet_support) == (
        "land_battle",
        3,
    )


@pytest.mark.rule("R10.51", "R10.53")
def test_beating_the_senate_in_his_province_wins_him_nothing():
    table = battle(staying(armies=2).force("civil_war", "julius", legions=4, fleets=5), 10, chits=2)
    rome = table.phases("combat").rome
    assert (table.dead, rome.outcome, rome.unrest, troops(table, "asia")) == (
        ["julius"],
        None,
        0,
        (2, 0, 0),
    )


@pytest.mark.rule("R10.52")
def test_beating_the_primary_rebel_ends_the_whole_revolt():
    table = governors().province("illyricum", "fabius", developed=True, garrison=1, armies=2)
    in_revolt(table.province("asia", "valerius", navy=3), "fabius", "valerius")
    rome = battle(table.force("civil_war", "julius", legions=13), 12).phases("combat").rome
    assert (table.dead, rome.revolt, rome.reserve.legions) == (["fabius", "valerius"], None, [1])
    assert [troops(table, name) for name in board.vacant(rome)] == [(0, 0, 0)] * 2
    assert (rome.provinces["illyricum"].developed, table["julius"].influence) == (False, 4 + 6)


@pytest.mark.rule("R10.48", "R10.50", "R10.52")
def test_beating_a_secondary_rebel_leaves_the_civil_war_unprosecuted():
    table = governors().province("illyricum", "fabius").province("asia", "valerius", navy=1)
    in_revolt(table, "fabius", "valerius").reserve(9, 6).senate().rome.unrest = 2
    attack = {"commander": "julius", "war": "civil_war", "province": "asia", "legions": 9}
    assert table.refusal("laurel", Deploy(**attack, fleets=5)) == "R10.50"
    carry(table, Deploy(**attack, fleets=6)).finish()
    rome = battle(table, 12).phases("combat").rome
    assert (table.dead, board.vacant(rome), rome.unrest) == (["valerius"], ["asia"], 1)
    assert (table["julius"].influence, rome.wars["civil_war"].unprosecuted) == (4 + 4, True)
