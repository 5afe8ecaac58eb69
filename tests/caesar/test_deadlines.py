"""C15.1: every default."""

import pytest

from rostra.games.caesar.tables import CAESAR, POMPEY
from tests.caesar.table import Table, fighting, holding, moving, wintering

pytestmark = pytest.mark.rule("C15.1")


def test_deployment_defaults_to_history_whatever_was_drafted():
    table = Table("free").do("C swap c-caesar c-eq1").deadline(CAESAR)
    assert table.waiting() == ("deploying", POMPEY)
    assert table.deadline(POMPEY).position() == Table().position()


def test_the_last_card_in_the_table_is_discarded_and_the_first_is_played():
    table = holding("3/1 2/3 1/2 apollo jupiter mars", "3/2 2/3 2/1 1/2 1/3 2/2")
    table.deadline(CAESAR, POMPEY)
    assert table.waiting() == ("choosing", CAESAR, POMPEY)
    assert table.view(CAESAR).sides[CAESAR].discard == "mars"
    assert table.view(POMPEY).sides[POMPEY].discard == "1/2"
    table.deadline(CAESAR)
    assert table.view(CAESAR).sides[CAESAR].chosen == "3/1"


def test_the_default_card_is_never_apollo_in_the_first_turn():
    table = holding("apollo jupiter mars pluto vulcan", "3/2 2/3 2/1 1/2 1/3").deadline(CAESAR)
    assert table.view(CAESAR).sides[CAESAR].chosen == "jupiter"


def test_a_card_already_chosen_stands():
    table = holding("3/1 2/3", "3/2 2/1", turn=4).do("C play 2/3").deadline(CAESAR, POMPEY)
    assert table.told("turn")[0]["cards"] == {CAESAR: "2/3", POMPEY: "3/2"}


@pytest.mark.parametrize(
    ("hands", "second"), [(("4/1 1/2", "2/1 1/2"), POMPEY), (("2/1 1/2", "4/1 1/2"), CAESAR)]
)
def test_when_both_are_late_the_defaults_run_to_the_first_hand_over(hands, second):
    assert holding(*hands, turn=4).deadline(CAESAR, POMPEY).waiting() == ("moving", second)


def test_moves_made_stand_and_the_rest_of_the_moves_and_levies_are_lost():
    table = moving(["genua c-leg7:1 c-leg8"], []).do("C move c-leg8 genua roma").deadline(CAESAR)
    assert table.waiting() == ("moving", POMPEY)
    assert table.blocks(CAESAR) == {"genua": {"c-leg7": 1}, "roma": {"c-leg8": 3}}


def test_the_deadline_of_a_side_that_is_not_awaited_changes_nothing():
    table = moving(["genua c-leg7"], [])
    before = table.view(CAESAR)
    assert table.deadline(POMPEY).view(CAESAR) == before


@pytest.mark.parametrize("card", ["jupiter", "vulcan"])
def test_jupiter_and_vulcan_are_declined(card):
    table = moving(["genua c-leg7"], ["roma p-leg1"], card).deadline(CAESAR)
    assert table.blocks(POMPEY)["roma"] == {"p-leg1": 4}
    assert table.waiting() == ("moving", POMPEY)


def test_a_defector_goes_to_the_first_city():
    table = moving(["ravenna c-leg7", "genua c-leg8"], ["roma p-leg1"], "jupiter")
    table.do("C jupiter roma green").deadline(CAESAR)
    assert "p-leg1" in table.blocks(CAESAR)["genua"]


def test_surprise_and_the_next_battle_go_to_the_first_place():
    table = moving(["genua c-leg7:1 c-leg8:1"], ["roma p-leg1", "massilia p-leg2"], "mars")
    table.do("C move c-leg7 genua roma", "C move c-leg8 genua massilia").deadline(CAESAR)
    assert [event["place"] for event in table.told("surprise")] == ["massilia"]
    table.deadline(POMPEY).deadline(CAESAR, dice=[6])
    assert table.view(None).battle.place == "massilia"


def test_the_blocks_of_a_slot_fire_in_character_order():
    table = fighting(["genua c-leg7:1 c-leg10:1"], ["roma p-nav1"], "c-leg7,c-leg10 genua roma")
    table.deadline(CAESAR, dice=[6, 6])
    assert [shot["block"] for shot in table.told("fired")] == ["c-leg10", "c-leg7"]


def test_in_round_four_attackers_retreat_by_link_then_by_sea_and_then_perish():
    ours = ["rhegium c-leg7", "tyrrhenum c-nav1", "internum c-nav2", "aleria c-eq1"]
    table = moving([*ours, "syracusae c-leg8 c-leg9"], ["messana p-nav1", "lilybaeum p-leg1"])
    table.do("C move c-leg7 rhegium messana", "C move c-leg8,c-leg9 syracusae messana")
    table.do("C end-moves", "C end-levies", "P move p-leg1 lilybaeum syracusae").deadline(POMPEY)
    table.do("C pass c-leg7", "P pass p-nav1")
    for _round in range(2):
        table.do("C pass c-leg7,c-leg8,c-leg9", "P pass p-nav1")
    table.deadline(CAESAR)
    assert "c-leg7" in table.blocks(CAESAR)["rhegium"]
    assert table.told("retreated")[1]["path"][-1] == "aleria"
    assert table.view(None).dead == ["c-leg9"]


@pytest.mark.parametrize(("other", "hit"), [("c-leg7:2", "c-leg7"), ("c-caesar:2", "c-antonius")])
def test_a_hit_falls_on_the_first_block_that_is_no_leader_or_else_the_first(other, hit):
    attack = f"c-antonius,{other[:-2]} genua roma"
    table = fighting([f"genua c-antonius {other}"], ["roma p-aux3:1 p-aux4:1"], attack)
    table.do("P fire p-aux3 1").deadline(CAESAR)
    assert table.blocks(CAESAR)["roma"][hit] == 1


def test_a_victor_stays_where_it_is():
    table = fighting(["genua c-caesar"], ["roma p-leg1:1"], "c-caesar genua roma")
    table.do("C fire c-caesar 1 6 6").deadline(CAESAR)
    assert table.waiting() == ("choosing", CAESAR, POMPEY)
    assert list(table.blocks(CAESAR)) == ["roma"]


def test_each_navis_goes_to_its_first_port():
    table = wintering(["roma c-leg7", "genua c-leg8", "tyrrhenum c-nav1 c-nav2"], [])
    assert set(table.deadline(CAESAR).blocks(CAESAR)["genua"]) == {"c-leg8", "c-nav1", "c-nav2"}


def test_the_weakest_blocks_are_disbanded_leaders_last_and_no_more_than_needed():
    table = wintering(["genua c-caesar:1 c-leg7:2 c-leg8:1 c-leg9 c-leg10:2", "roma c-eq1:1"], [])
    assert table.deadline(CAESAR).position()[CAESAR] == [
        "genua c-caesar:1 c-leg7:2 c-leg9:3",
        "roma c-eq1:1",
    ]
    assert table.waiting() == ("disbanding", POMPEY)


def test_the_default_never_disbands_cleopatra():
    table = wintering(["alexandria cleopatra:1 c-leg7 c-leg8 c-leg9 c-leg10 c-leg11"], [])
    stack = table.deadline(CAESAR).blocks(CAESAR)["alexandria"]
    assert set(stack) == {"cleopatra", "c-leg11", "c-leg7", "c-leg8", "c-leg9"}
