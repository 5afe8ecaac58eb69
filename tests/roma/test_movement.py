"""G6: marches, and handing over men."""

import pytest

from rostra.games.roma import forecast
from tests.roma.table import Table


def alone(who="caesar", turn=2, **fields):
    return Table(who).only(who).on_turn(turn).set(who, **fields)


@pytest.mark.rule("G6.1")
@pytest.mark.parametrize(
    ("men", "goal", "days"),
    [(1000, "roma", 33), (0, "roma", 12), (1000, "agedincum", 88), (0, "agedincum", 29)],
)
def test_travel_takes_the_days_that_the_rules_give(men, goal, days):
    table = alone("labienus", cell="ravenna", men=men, faction="senate")
    assert forecast.journey(table.view("labienus"), goal).days == days
    spent = (
        table.order("labienus", f"march to {goal}").resolve().one("moved", who="labienus")["days"]
    )
    if days > 60:
        spent += table.resolve().one("moved", who="labienus")["days"]
    assert (spent, table["labienus"].cell, table["labienus"].move) == (days, goal, None)


@pytest.mark.rule("G6.1", "G3.1")
@pytest.mark.parametrize(("turn", "days"), [(1, 40), (2, 60), (7, 40)])
def test_winter_has_forty_days(turn, days):
    table = alone(turn=turn).order("caesar", "march to Agedincum").resolve()
    assert table.one("moved", who="caesar")["days"] == days


@pytest.mark.rule("G6.1")
def test_a_sea_is_entered_only_from_a_port():
    view = alone(cell="tarbelli").view("caesar")
    assert forecast.journey(view, "cantabrian_sea").path[1] == "burdigala"
    view = alone(cell="cantabrian_sea").view("caesar")
    assert forecast.journey(view, "tarbelli").path == ("cantabrian_sea", "tarbelli")


@pytest.mark.rule("G6.2")
def test_a_march_passes_through_the_cells_that_it_names():
    direct = alone(men=0).order("caesar", "go to Mediolanum").resolve().one("moved", who="caesar")
    detour = alone(men=0).order("caesar", "go to Mediolanum via Aquileia, Verona").resolve()
    path = detour.one("moved", who="caesar")["path"]
    assert "aquileia" not in direct["path"]
    assert path.index("aquileia") < path.index("verona") < path.index("mediolanum") == len(path) - 1


@pytest.mark.rule("G6.3", "G3.4")
def test_days_paid_are_lost_when_the_step_changes():
    table = alone().order("caesar", "march to Agedincum").resolve()
    paid, here = table["caesar"].days_paid, table["caesar"].cell
    back = forecast.journey(table.view("caesar"), "ravenna")
    assert paid > 0
    assert forecast.journey(table.view("caesar"), "agedincum").days == 88 - 60
    moved = table.order("caesar", "march to Ravenna").resolve().one("moved", who="caesar")
    assert (moved["path"][0], moved["days"]) == (here, back.days)
    assert back.days == forecast.journey(alone(cell=here).view("caesar"), "ravenna").days


@pytest.mark.rule("G6.3")
def test_a_follower_waits_with_the_target_and_leaves_with_him():
    table = Table("cato", "cicero").only().on_turn(2).order("cicero", "follow Cato").resolve()
    assert not table.told("moved", who="cicero")
    assert table.order("cato", "go to Capua").resolve()["cicero"].cell == "capua"


@pytest.mark.rule("G6.4")
@pytest.mark.parametrize(("men", "reached"), [(5000, "avaricum"), (0, "bituriges")])
def test_an_enemy_army_stops_an_army_but_not_a_lone_traveller(men, reached):
    table = Table("caesar", "vercingetorix").only("caesar", "vercingetorix").on_turn(2)
    table.set("caesar", cell="noviodunum", men=men, stance="avoid")
    table.set("vercingetorix", cell="avaricum", stance="avoid")
    table.order("caesar", "march to Bituriges via Avaricum").resolve()
    assert table["caesar"].cell == reached


@pytest.mark.rule("G6.5")
def test_the_besieged_cannot_march_but_the_besiegers_can():
    table = Table("caesar", "vercingetorix").only("caesar", "vercingetorix").on_turn(2)
    table.set("caesar", cell="gergovia", stance="avoid").set("vercingetorix", stance="avoid")
    table.order("vercingetorix", "march to Arverni").resolve()
    assert table.one("void", who="vercingetorix")["why"] == "shut_in"
    assert table["vercingetorix"].cell == "gergovia"
    assert table.order("caesar", "march to Segusiavi").resolve()["caesar"].cell == "segusiavi"


@pytest.mark.rule("G6.6", "G14.6")
def test_caesar_marches_on_italy_only_by_crossing_the_rubicon():
    table = alone()
    for order in ("march to Ariminum", "follow Pompey", "march to Genua via Umbria"):
        (refused,) = table.read("caesar", order).refused
        assert (refused.rule, refused.nearest) == ("G6.6", (f"cross the Rubicon; {order}",))
    assert not alone(men=0).read("caesar", "go to Roma").refused
    table.order("caesar", "besiege Ariminum", "cross the Rubicon").resolve()
    assert table["caesar"].cell == "ariminum"
    assert table.war("civil").sides == (("caesar",), ("pompey", "senate"))


@pytest.mark.rule("G6.7")
def test_men_who_are_handed_over_bring_their_morale_and_full_strength():
    table = Table("caesar", "labienus").only("caesar", "labienus")
    table.set("labienus", cell="ravenna", morale=50).set("caesar", men=10_000, morale=80)
    table.order("caesar", "take 5000 men from Labienus").resolve()
    assert ["caesar", "morale", 80, 70] in table.one("transferred")["changes"]
    assert (table["caesar"].men, table["caesar"].full_strength) == (15_000, 16_000)
    assert (table["labienus"].men, table["labienus"].full_strength) == (21_000, 21_000)


@pytest.mark.rule("G6.7")
@pytest.mark.parametrize(
    ("order", "legate", "why"),
    [
        ("take 1000 men from Labienus", {"loyalty": "wavering"}, "not_own_legate"),
        ("give 1000 men to Labienus", {"wealth": 19}, "receiver_poor"),
        ("give 1000 men to Labienus", {"cell": "mutina"}, "apart"),
        ("give 1000 men to Labienus", {"faction": "parthia", "men": 0}, "not_friendly"),
    ],
)
def test_a_transfer_has_conditions(order, legate, why):
    table = Table("caesar", "labienus").only("caesar", "labienus")
    table.set("labienus", **{"cell": "ravenna"} | legate).order("caesar", order).resolve()
    assert (table.one("void")["why"], table["caesar"].men) == (why, 11_000)
