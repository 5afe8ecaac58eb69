"""R7.1 to R7.25, R7.36, R7.37: battles against foreign wars, and captives."""

import pytest

from rostra.games.republic.actions import ChooseSenators, Decide, Pass, Ransom
from rostra.games.republic.orders import Orders, SetOrders
from tests.republic.stage import Stage


def gaul(legions=6, fleets=0, veterans=0):
    """Its strength is 10, its disaster 13 and its standoff 15. Six legions match it."""
    stage = Stage().war("gallic_1").with_(unrest=3).set("fabius", office="field_consul")
    return stage.force("gallic_1", "fabius", legions, fleets, veterans)


def carthage(legions, fleets=18):
    """18 fleets win at sea on a 10, and lose nothing."""
    stage = Stage().war("punic_1").set("fabius", office="field_consul")
    return stage.force("punic_1", "fabius", legions, fleets).battle(10)


def fight(stage):
    return stage.phases("combat")


@pytest.mark.rule("R7.1", "R7.2")
def test_wars_are_fought_in_the_order_of_their_latest_dispatch():
    stage = Stage().war("gallic_1").war("social").force("gallic_1", "fabius", 7)
    stage.force("social", "manlius", 8).force("gallic_1", "julius", 7).battle(12, 12, 12)
    assert fight(stage).finish().fought == ["manlius", "fabius", "julius"]


@pytest.mark.rule("R7.2")
def test_wars_of_one_date_go_to_a_dice_off():
    stage = gaul(7).war("social").force("social", "julius", 7).battle(12, 12)
    stage.rome.forces[1].sent = stage.rome.forces[0].sent
    assert fight(stage.dice_off("julius", "fabius")).fought == ["julius", "fabius"]


@pytest.mark.rule("R7.3")
@pytest.mark.parametrize(
    ("answer", "first"), [(Pass(), "julius"), (ChooseSenators(("fabius", "julius")), "fabius")]
)
def test_commanders_agree_on_their_order_or_roll_for_it(answer, first):
    stage = gaul(7).force("gallic_1", "julius", 7).battle(12, 12).dice_off("fabius", "julius")
    fight(stage).act("anchor", ChooseSenators(("julius", "fabius"))).act("laurel", answer)
    assert stage.fought[0] == first
    assert len(stage.seen("dice-off")) == (first == "fabius")


@pytest.mark.rule("R7.4", "R7.5")
@pytest.mark.parametrize(
    ("won", "legions", "fleets", "place"),
    [(False, 9, 0, "war"), (True, 9, 4, "war"), (True, 0, 9, "rome")],
)
def test_a_commander_who_cannot_attack(won, legions, fleets, place):
    stage = carthage(legions, fleets)
    stage.rome.wars["punic_1"].naval_victory = won
    office = "proconsul" if place == "war" else "field_consul"
    assert (fight(stage).results, stage.of("fabius", "place", "office")) == ([], (place, office))


@pytest.mark.rule("R7.7", "R7.8", "R7.11", "R7.12", "R7.13", "R7.15", "R7.20", "R7.37")
def test_the_example_of_a_battle():
    stage = Stage().war("jugurthine").set("manlius", office="rome_consul")
    fight(stage.force("jugurthine", "manlius", 6, 2, veterans=1).battle(8).misses(4))
    (force,) = stage.rome.forces
    assert (stage.seen("battle")[0]["total"], len(force.legions), force.fleets) == (11, 5, 0)
    assert stage.of("manlius", "popularity", "office", "prior_consul") == (-1, "proconsul", True)
    assert (stage.rome.veterans, len(stage.seen("chits")[0]["chits"])) == (
        {1: None, 2: "manlius"},
        4,
    )
    assert stage.rome.wars["jugurthine"].unprosecuted


@pytest.mark.rule("R7.10", "R7.21", "R7.37")
@pytest.mark.parametrize(
    ("roll", "result", "lost", "unrest", "veterans"),
    [
        (3, "defeat", 6, 5, 0),
        (6, "defeat", 2, 5, 0),
        (13, "disaster", 3, 4, 0),
        (15, "standoff", 2, 3, 1),
        (12, "stalemate", 1, 3, 1),
        (16, "victory", 2, 2, 1),
    ],
)
def test_what_each_result_costs(roll, result, lost, unrest, veterans):
    stage = fight(gaul().battle(roll).misses(lost))
    rome = stage.rome
    assert (stage.results, rome.unrest, len(rome.veterans)) == ([result], unrest, veterans)
    assert len(rome.forces[0].legions) == 6 - lost
    assert stage.dead == ["fabius"] * (result == "defeat")
    assert len(stage.seen("war-unprosecuted")) == (lost == 6)


@pytest.mark.rule("R7.9")
def test_a_number_is_spent_for_the_turn():
    stage = gaul().force("gallic_1", "julius", 6).battle(13, 13).misses(3)
    assert fight(stage).finish().results == ["disaster", "stalemate"]
    assert fight(stage.battle(13, 12).misses(2)).finish().results[2] == "disaster"


@pytest.mark.rule("R7.14", "R7.20", "R7.23")
@pytest.mark.parametrize(
    ("roll", "chits", "taken"),
    [(11, ("blank", 2), True), (11, (2, "blank"), False), (12, (2,), False), (16, (30, 2), False)],
)
def test_the_last_of_several_chits_captures(roll, chits, taken):
    stage = fight(gaul().set("fabius", knights=2).battle(roll).chits(*chits))
    assert stage.dead == ["fabius"] * (not taken)
    assert not taken or stage.of("fabius", "captor", "office", "knights") == (
        "gallic_1",
        "field_consul",
        2,
    )


@pytest.mark.rule("R7.23", "R7.24")
def test_a_captured_proconsul_keeps_the_title_until_he_is_back_in_rome():
    stage = fight(gaul().set("fabius", office="proconsul").battle(11).chits("blank", "fabius"))
    assert stage.of("fabius", "place", "office") == ("captive", "proconsul")
    stage.set("fabius", talents=10).initiative().act("laurel", Ransom("fabius"))
    assert stage.of("fabius", "place", "office") == ("rome", None)


@pytest.mark.rule("R7.16", "R7.17", "R7.18", "R7.19")
def test_a_double_victory_pays_twice_and_the_victor_stays_with_his_army():
    stage = fight(carthage(16).battle(10)).answer(Decide(True))
    facts = stage.of("fabius", "influence", "popularity", "place", "office")
    assert facts == (15, 9, "war", "field_consul")
    assert (stage.rome.treasury, list(stage.rome.provinces)) == (
        135,
        ["sicilia", "sardinia_corsica"],
    )


@pytest.mark.rule("R7.17", "R7.37")
@pytest.mark.parametrize(
    ("legions", "battles", "office"),
    [(0, 1, "field_consul"), (5, 1, "proconsul"), (6, 2, "proconsul")],
)
def test_by_default_he_lands_only_if_he_is_strong_enough(legions, battles, office):
    stage = fight(carthage(legions).battle(12).misses(2)).finish()
    assert (len(stage.results), stage["fabius"].office) == (battles, office)
    war = stage.rome.wars["punic_1"]
    assert (war.naval_victory, war.unprosecuted, stage.rome.treasury) == (True, False, 100)


@pytest.mark.rule("R7.17")
def test_a_standing_order_names_the_margin_for_landing():
    stage = fight(carthage(8)).act("laurel", SetOrders(Orders(land_margin=3)))
    assert (stage.asked, len(stage.results)) == (None, 1)


@pytest.mark.rule("R7.18", "R7.19", "R7.15")
def test_a_victor_who_dies_still_ends_the_war():
    rome = fight(gaul().battle(17).chits("fabius")).rome
    assert (rome.wars, rome.forces, len(rome.reserve.legions)) == ({}, [], 5)
    assert (rome.veterans, rome.treasury) == ({1: None}, 120)


@pytest.mark.rule("R7.7", "R7.22")
def test_a_master_of_horse_adds_his_rating_and_leaves_a_proconsul():
    stage = Stage().war("gallic_1").set("fabius", office="dictator")
    fight(stage.force("gallic_1", "fabius", 7, master="furius").battle(9))
    assert stage.seen("battle")[0]["total"] == 9 + 7 + 7 - 10
    assert stage.of("furius", "place", "office") == ("rome", "master_of_horse")


@pytest.mark.rule("R7.24", "R7.23")
def test_a_ransom_is_paid_in_full_at_any_time_from_both_treasuries():
    stage = Stage().war("syrian").captive("furius", "syrian", talents=8, influence=7)
    stage.deal("eagle", talents=9).initiative()
    assert stage.refusal("eagle", Ransom("furius", 5)) and stage.refusal("laurel", Ransom("furius"))
    stage.act("eagle", Ransom("furius", 7))
    assert (stage.of("furius", "place", "talents"), stage.purse("eagle")) == (("rome", 1), 2)
    assert (stage.asked, stage.rome.treasury) == ("initiative", 100)


@pytest.mark.rule("R7.6", "R7.24", "R7.25")
@pytest.mark.parametrize(
    ("talents", "order", "dead"),
    [(10, "ask", []), (9, "ask", ["furius"]), (9, "at_once", []), (10, "never", ["furius"])],
)
def test_the_last_chance_before_the_battle(talents, order, dead):
    stage = gaul(15).captive("furius", "gallic_1", talents=talents).deal("eagle", talents=5)
    fight(stage.battle(12))
    assert (stage.asked, stage.waiting, stage.results) == ("ransom", ["eagle"], [])
    assert stage.act("eagle", SetOrders(Orders(ransom=order))).finish().dead == dead


@pytest.mark.rule("R7.36", "R7.37", "R9.2")
@pytest.mark.parametrize(("roll", "ending"), [(12, None), (4, ("four-wars",))])
def test_four_wars_count_only_after_the_battles(roll, ending):
    stage = gaul(15).war("syrian").war("social").war("parthian").war("britannia", "inactive")
    assert fight(stage.battle(roll)).ending == ending
    assert [each["war"] for each in stage.seen("war-unprosecuted")] == [
        "syrian",
        "social",
        "parthian",
    ]
