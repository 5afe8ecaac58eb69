"""C8 to C12: volleys, the standing order for hits, and the rarer turns of a battle."""

import pytest

from rostra.games.caesar.tables import CAESAR, POMPEY
from tests.caesar.table import fighting, moving


def fired(table):
    return [shot["block"] for shot in table.told("fired")]


def legions_meet():
    """Pompey has passed in round 1, and three of Caesar's legions are to act."""
    table = fighting(
        ["genua c-leg7:1 c-leg8:1 c-leg9:1"],
        ["roma p-leg1:2 p-leg2:2"],
        "c-leg7,c-leg8,c-leg9 genua roma",
    )
    return table.do("P pass p-leg1,p-leg2")


@pytest.mark.rule("C15.4")
def test_a_volley_fires_in_the_order_given_and_leaves_the_rest_to_choose():
    table = legions_meet().do("C fire c-leg9,c-leg7 6 6")
    assert fired(table) == ["c-leg9", "c-leg7"]
    assert table.view(None).decision.slot == ["c-leg8"]


@pytest.mark.rule("C15.4", "C9.8")
def test_a_volley_pauses_for_a_choice_of_hit_and_then_goes_on():
    table = legions_meet().do("C fire c-leg7,c-leg8,c-leg9 1")
    assert table.waiting() == ("taking-hits", POMPEY)
    assert fired(table) == ["c-leg7"]
    table.do("P hit p-leg2 1 6")
    assert fired(table) == ["c-leg7", "c-leg8", "c-leg9"]
    assert table.blocks(POMPEY)["roma"] == {"p-leg1": 1, "p-leg2": 1}


@pytest.mark.rule("C15.4", "C9.12")
def test_a_volley_stops_when_the_battle_is_won():
    table = fighting(["genua c-leg7:1 c-leg8"], ["roma p-nav1:1"], "c-leg7,c-leg8 genua roma")
    table.do("C fire c-leg7,c-leg8 1")
    assert table.waiting() == ("regrouping", CAESAR)


@pytest.mark.rule("C15.4", "C9.10")
def test_a_volley_does_not_carry_over_a_disruption_into_round_two():
    table = fighting(
        ["genua c-leg7:1 c-leg8"],
        ["roma p-nav1:1", "tyrrhenum p-nav2"],
        "c-leg7,c-leg8 genua roma",
        responses=["p-nav2 tyrrhenum roma"],
    )
    table.do("C fire c-leg7,c-leg8 1")
    assert table.view(None).battle.round == 2
    assert table.view(None).decision.slot == ["c-leg7", "c-leg8"]
    assert table.blocks(POMPEY)["roma"] == {"p-nav2": 1}


@pytest.mark.rule("C12.3", "C9.4", "C15.4")
def test_a_captured_cleopatra_takes_her_earlier_slot_in_the_middle_of_a_volley():
    table = fighting(
        ["tyrrhenum c-nav1 c-nav2"],
        ["roma cleopatra:1 p-leg1:1"],
        "c-nav1,c-nav2 tyrrhenum roma",
        card="neptune",
    )
    table.do("C fire c-nav1,c-nav2 1 6", "P hit cleopatra")
    assert table.waiting() == ("fighting", CAESAR)
    assert table.view(None).decision.slot == ["cleopatra"]
    assert fired(table) == ["c-nav1"]


@pytest.mark.rule("C12.3")
def test_cleopatra_takes_no_second_hit_and_does_not_act_twice_in_a_round():
    table = fighting(["genua c-leg10"], ["roma cleopatra:1 p-nav1:1"], "c-leg10 genua roma")
    table.do("P pass cleopatra", "C fire c-leg10 1 6 6", "P hit cleopatra")
    assert table.view(None).decision.slot == ["p-nav1"]

    table = fighting(["genua c-caesar"], ["roma cleopatra:1"], "c-caesar genua roma")
    table.do("C fire c-caesar 1 1 1")
    assert table.blocks(CAESAR)["roma"] == {"c-caesar": 3, "cleopatra": 1}


@pytest.mark.rule("C9.10", "C12.3", "C9.12")
def test_disruption_can_kill_one_reserve_and_hand_over_cleopatra():
    table = fighting(
        ["genua c-caesar"],
        ["roma p-leg1:1", "neapolis cleopatra:1 p-pompey:1"],
        "c-caesar genua roma",
        responses=["cleopatra,p-pompey neapolis roma"],
    )
    table.do("C fire c-caesar 1 1 1")
    assert table.view(None).dead == ["p-leg1", "p-pompey"]
    assert table.blocks(CAESAR) == {"roma": {"c-caesar": 3, "cleopatra": 1}}
    assert table.waiting() == ("regrouping", CAESAR)


@pytest.mark.rule("C9.11", "C9.5", "C9.2")
def test_a_disrupted_defender_attacks_and_the_ballista_moves_up_to_b():
    table = fighting(
        ["genua c-ballista"],
        ["roma p-leg1:1", "neapolis p-eq2"],
        "c-ballista genua roma",
        responses=["p-eq2 neapolis roma"],
    )
    assert table.barred("P fire p-eq2") == "C9.2"
    table.do("P pass p-leg1", "C fire c-ballista 1 1")
    assert table.blocks(POMPEY)["roma"] == {"p-eq2": 3}
    assert table.view(None).contests["roma"].attacker == POMPEY
    assert table.view(None).decision.slot == ["c-ballista"]
    assert table.barred("C retreat c-ballista neapolis") == "C10.4"


@pytest.mark.rule("C15.4")
def test_a_standing_order_takes_hits_unasked_sparing_leaders_until_it_is_withdrawn():
    table = fighting(
        ["genua c-caesar c-leg7 c-leg8"], ["roma p-leg1"], "c-caesar,c-leg7 genua roma"
    )
    table.do("C assign-hits automatic", "C pass c-caesar", "P fire p-leg1 1 6 6 6")
    assert table.blocks(CAESAR)["roma"] == {"c-caesar": 3, "c-leg7": 2}
    assert table.barred("C assign-hits automatic") == "C15.4"
    table.do("C assign-hits by-hand", "C pass c-leg7", "C pass c-caesar", "P fire p-leg1 1 1 6 6")
    assert table.waiting() == ("taking-hits", CAESAR)


@pytest.mark.rule("C15.4")
def test_a_standing_order_given_at_a_hit_settles_that_hit():
    table = legions_meet().do("C fire c-leg7 1", "P assign-hits automatic")
    assert table.blocks(POMPEY)["roma"] == {"p-leg1": 1, "p-leg2": 2}
    assert table.waiting() == ("fighting", CAESAR)


@pytest.mark.rule("C10.2", "C10.3")
def test_a_retreating_group_counts_block_by_block_and_afresh_each_round():
    ours = ["genua c-leg7 c-leg8 c-leg9", "ravenna c-eq1"]
    table = fighting(ours, ["roma p-nav1"], "c-leg7,c-leg8,c-leg9 genua roma")
    assert table.barred("C retreat c-leg7 genua") == "C9.6"
    table.do("C pass c-leg7,c-leg8,c-leg9", "P pass p-nav1")
    assert table.barred("C retreat c-leg7 neapolis") == "C10.3"
    assert table.barred("C retreat c-leg7,c-leg8,c-leg9 ravenna") == "C10.2"
    table.do("C retreat c-leg7,c-leg8 ravenna")
    assert table.barred("C retreat c-leg9 ravenna") == "C10.2"
    table.do("C pass c-leg9", "P pass p-nav1")
    assert not table.barred("C retreat c-leg9 ravenna")


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("P fire p-leg9", "C9.1"),
        ("P fire p-eq2", "C9.2"),
        ("P fire p-leg1,p-nav1", "C9.3"),
        ("P pass p-leg1,p-leg1", "C9.6"),
        ("C fire c-leg7", "C9.6"),
        ("P perish p-leg1", "C9.9"),
        ("P retreat p-leg1 ravenna", "C10.1"),
        ("P retreat p-leg1 tyrrhenum", "C10.1"),
        ("P retreat p-leg1 genua", "C10.4"),
        ("P sea-retreat p-leg1 utica", "C10.5"),
    ],
)
def test_a_refused_battle_action_cites_the_rule_that_it_breaks(line, rule):
    theirs = ["roma p-eq2 p-leg1 p-nav1", "utica p-leg2"]
    table = fighting(["genua c-leg7", "ravenna c-leg8"], theirs, "c-leg7 genua roma")
    table.do("P pass p-eq2", "P pass p-leg1", "C pass c-leg7", "P pass p-nav1", "P pass p-eq2")
    assert table.barred(line) == rule


@pytest.mark.rule("C9.9", "C12.3")
def test_a_trapped_cleopatra_perishes_in_round_four_and_joins_the_defender():
    table = fighting(
        ["genua cleopatra c-nav1"],
        ["roma p-eq2", "massilia p-leg1"],
        "cleopatra genua roma",
        "c-nav1 genua hispanum",
        responses=["p-leg1 massilia genua"],
    )
    for _round in range(3):
        table.do("P pass p-eq2", "C pass cleopatra")
    table.do("P pass p-eq2")
    assert table.blocks(POMPEY)["roma"] == {"cleopatra": 1, "p-eq2": 4}
    assert table.waiting() == ("regrouping", POMPEY)


@pytest.mark.rule("C11.1", "C11.2", "C11.3")
def test_a_regrouping_group_obeys_the_link_limits():
    ours = ["genua c-caesar c-leg7 c-leg8"]
    table = fighting(
        ours, ["roma p-leg1:1", "neapolis p-leg2"], "c-caesar,c-leg7,c-leg8 genua roma"
    )
    table.do("C fire c-caesar 1 6 6")
    assert table.barred("C regroup c-caesar,c-leg7,c-leg8 asculum") == "C11.2"
    assert table.barred("C regroup c-caesar neapolis") == "C11.1"
    assert table.barred("C regroup c-caesar tyrrhenum") == "C11.2"
    table.do("C regroup c-leg7,c-leg8 asculum")
    assert table.barred("C regroup c-caesar asculum") == "C11.2"


@pytest.mark.rule("C8.12")
def test_vulcan_turns_cleopatra_into_an_attacker_who_pins_one_block():
    table = moving([], ["alexandria cleopatra:1 p-leg1 p-leg2"], "vulcan")
    table.do("C vulcan alexandria", "P move p-leg1 alexandria memphis")
    assert table.view(None).contests["alexandria"].attacker == CAESAR
    assert table.barred("P move p-leg2 alexandria memphis") == "C6.4"


@pytest.mark.rule("C8.3", "C8.4")
def test_jupiter_draws_among_one_colour_so_cleopatra_is_certain():
    table = moving(["memphis c-leg7"], ["alexandria cleopatra:3 p-leg1", "utica p-leg2"], "jupiter")
    assert table.barred("C jupiter utica green") == "C8.3"
    assert table.barred("C jupiter alexandria tan") == "C8.3"
    table.do("C jupiter alexandria blue")
    assert table.blocks(CAESAR)["memphis"] == {"c-leg7": 3, "cleopatra": 3}
