"""What a player is told beforehand is what the referee then does."""

import pytest

from rostra.games.roma import forecast
from rostra.games.roma.choices import working
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.language import parsed
from rostra.games.roma.orders import Motion, Order
from rostra.games.roma.spelling import line
from tests.roma.table import Table


def outlook(table, seat, text):
    return forecast.outlook(table.view(seat), parsed([text])[0])


@pytest.mark.parametrize("goal", ["mutina", "agedincum", "alexandria", "cantium", "ctesiphon"])
def test_a_journey_takes_the_path_and_the_turns_that_were_foretold(goal):
    table = Table("pompey").only("pompey")
    table.position.wars = []
    way, path = forecast.journey(table.view("pompey"), goal), ["roma"]
    while table["pompey"].cell != goal:
        path += (
            table.order("pompey", f"march to {goal}")
            .resolve()
            .one("moved", who="pompey")["path"][1:]
        )
        assert table.position.turn > 2 or table["pompey"].cell == way.reach
    assert (tuple(path), table.position.turn - 1) == (way.path, way.arrives)


def test_a_battle_has_the_powers_and_chances_that_were_foretold():
    table = Table("labienus", "vercingetorix").only("labienus", "vercingetorix").on_turn(2)
    table.set("vercingetorix", cell="carnutes", men=20_000, stance="attack")
    clash = outlook(table, "labienus", "follow Vercingetorix").clash
    battle = table.order("labienus", "follow Vercingetorix").resolve().one("battle")
    assert (clash.power, clash.against) == (24_375, 18_000)
    assert (clash.power, clash.against) == (
        battle["attacker"]["power"],
        battle["defender"]["power"],
    )
    assert (clash.win, clash.indecisive, clash.lose) == (0.5, 0.45, 0.05)


def test_a_siege_ends_when_and_as_it_was_foretold():
    table = Table("labienus").only("labienus").on_turn(2).order("labienus", "besiege Lutetia")
    siege = outlook(table, "labienus", "march to Lutetia").siege
    assert (siege.storms, siege.turns, siege.storm.against) == (False, 2, 8000 * 0.56 * 1.3)
    assert not table.resolve().told("cells")
    assert tuple(table.resolve().one("cells", cause="followed")["cells"]) == siege.dependants


def test_the_chance_of_a_motion_sums_the_ways_in_which_the_house_can_divide():
    table = Table("curio", "pompey")
    for absent in ("antony", "scipio", "domitius"):
        table.set(absent, cell="capua")
    # 48 bears 79: Cato (72, 90%) or Cicero (68, 50%), but not both, and not Pompey (85).
    vote = forecast.vote(table.view("curio"), "curio", Motion("funds", "caesar"))
    assert (vote.bearable, vote.chance, vote.chance_if_opposed) == (79, 0.55, 0)


def test_an_action_is_judged_where_the_lodged_march_will_end():
    table = Table("caesar").set("caesar", men=0).on_turn(2)
    assert outlook(table, "caesar", "denounce Cato").why == "not_sitting"
    seen = outlook(table.order("caesar", "go to Roma"), "caesar", "denounce Cato")
    assert (seen.why, seen.chance) == (None, 0.5)


@pytest.mark.parametrize("seat", ["pompey", "vercingetorix", "cleopatra"])
def test_no_action_that_is_offered_is_blocked_if_nobody_else_stirs(seat):
    rehearsal = Forecast.of(Table(seat).only(seat).view(seat)).rehearsal
    offered = {o.kind: o for group in ("action", "senate") for o in working(rehearsal, group)}
    assert len(offered) > 4
    for order in offered.values():
        table = Table(seat).only(seat).order(seat, line(order)).resolve()
        assert not table.told("action", who=seat, result="blocked")


def test_every_candidate_has_terms_and_a_forecast_changes_nothing():
    view = Table("pompey").view("pompey")
    before, seen = view.position.copy(), Forecast.of(view)
    for order in {order.kind: order for order in seen.candidates()}.values():
        assert all(map(str, seen.outlook(order).terms)) and seen.outlook(order).terms, order
    assert view.position == before


def test_counsel_is_what_the_referee_would_do():
    assert forecast.counsel(Table("caesar").view("caesar"))[0] == Order("follow", "labienus")
