"""C4 to C7: groups of several blocks, and the rule that each refusal cites."""

import pytest

from rostra.games.caesar.tables import CAESAR
from tests.caesar.table import moving

FIVE = "c-leg7 c-leg8 c-leg9 c-leg10 c-leg11"


def points(table):
    return table.view(None).decision.points


@pytest.mark.rule("C4.1", "C4.2")
def test_one_point_activates_a_place_for_all_its_groups():
    table = moving([f"genua {FIVE} c-nav1", "narbo c-eq1"], [], "1/3")
    table.do("C move c-leg7,c-leg8 genua roma")
    assert points(table) == 0
    table.do("C move c-leg9 genua massilia", "C move c-nav1 genua hispanum")
    assert table.barred("C move c-eq1 narbo tarraco") == "C4.2"


@pytest.mark.rule("C4.3")
def test_a_block_that_arrives_in_an_activated_place_does_not_move_on():
    table = moving(["genua c-leg7 c-leg8", "roma c-leg9"], [])
    table.do("C move c-leg7 genua massilia", "C move c-leg9 roma genua")
    assert table.barred("C move c-leg8,c-leg9 genua massilia") == "C4.3"


@pytest.mark.rule("C4.7")
def test_a_group_needs_room_on_every_link_of_its_path():
    table = moving([f"massilia {FIVE}"], [])
    assert table.barred("C move c-leg7,c-leg8,c-leg9 massilia genua lugdunum") == "C4.7"
    table.do("C move c-leg7,c-leg8,c-leg9 massilia genua roma")
    assert table.barred("C move c-leg10,c-leg11 massilia genua ravenna") == "C4.7"
    assert not table.barred("C move c-leg10 massilia genua ravenna")


@pytest.mark.rule("C4.7")
def test_a_link_counts_both_directions_but_each_side_apart():
    table = moving(["ravenna c-leg7 c-leg8", "roma c-leg9"], ["asculum p-leg1"])
    table.do("C move c-leg7,c-leg8 ravenna roma neapolis")
    assert table.barred("C move c-leg9 roma ravenna") == "C4.7"
    table.do("C move c-leg9 roma genua", "C end-moves", "C end-levies")
    assert not table.barred("P move p-leg1 asculum ravenna roma")


@pytest.mark.rule("C4.9")
def test_a_city_holds_any_number_of_blocks_until_winter():
    table = moving([f"genua {FIVE}", "roma c-eq1"], []).do("C move c-eq1 roma genua")
    table.do("C end-moves", "C end-levies", "P end-moves", "P end-levies")
    assert len(table.blocks(CAESAR)["genua"]) == 6


@pytest.mark.parametrize(
    ("card", "line", "rule"),
    [
        ("4/1", "move c-leg7,c-leg7 rhegium neapolis", "C4.1"),
        ("4/1", "move c-eq1 rhegium neapolis", "C4.1"),
        ("4/1", "move c-leg7,c-nav1 rhegium neapolis", "C1.3"),
        ("4/1", "move c-leg7 rhegium", "C4.4"),
        ("4/1", "move c-leg7 rhegium tyrrhenum", "C4.4"),
        ("4/1", "move c-leg7 rhegium neapolis roma genua", "C4.4"),
        ("4/1", "move c-nav1 rhegium neapolis", "C4.5"),
        ("4/1", "move c-leg7 rhegium neapolis rhegium", "C4.6"),
        ("4/1", "move c-leg7 rhegium neapolis brundisium", "C4.6"),
        ("4/1", "move c-leg7 rhegium messana syracusae", "C4.6"),
        ("4/1", "move c-leg7,c-leg8 rhegium messana", "C4.8"),
        ("4/1", "sail c-leg7 rhegium internum pylos", "C5.1"),
        ("4/1", "sail c-leg7 rhegium tyrrhenum messana", "C5.1"),
        ("4/1", "sail c-nav1 rhegium tyrrhenum roma", "C5.1"),
        ("1/3", "sail c-leg7,c-leg8 rhegium tyrrhenum roma", "C5.1"),
        ("mars", "sail c-leg7 rhegium tyrrhenum roma", "C8.6"),
        ("mars", "move c-nav1 rhegium internum", "C8.6"),
        ("neptune", "move c-leg7 rhegium neapolis", "C8.7"),
        ("mercury", "move c-leg7 rhegium neapolis roma genua massilia", "C8.9"),
        ("pluto", "move c-leg7,c-leg8,c-leg9 rhegium messana", "C8.10"),
        ("4/1", "levy c-aux1 rhegium", "C4.1"),
    ],
)
def test_a_refused_move_cites_the_rule_that_it_breaks(card, line, rule):
    ours = [f"rhegium {FIVE} c-nav1", "tyrrhenum c-nav2"]
    table = moving(ours, ["messana p-leg1", "brundisium p-leg2"], card)
    assert table.barred(f"C {line}") == rule


@pytest.mark.rule("C5.1")
def test_each_block_that_sails_pays_its_own_point():
    table = moving([f"roma {FIVE}", "tyrrhenum c-nav1", "internum c-nav2"], [])
    table.do("C sail c-leg7,c-leg8,c-leg9 roma tyrrhenum internum creta")
    assert points(table) == 1
    assert len(table.blocks(CAESAR)["creta"]) == 3


@pytest.mark.rule("C5.2")
def test_no_block_sails_after_a_group_move():
    table = moving([f"roma {FIVE}", "tyrrhenum c-nav1"], []).do("C move c-leg7 roma genua")
    assert table.barred("C sail c-leg8 roma tyrrhenum utica") == "C5.2"


@pytest.mark.rule("C5.3")
def test_a_group_of_navis_leaves_one_behind_in_a_crossed_sea():
    table = moving(["roma c-leg7 c-nav3", "tyrrhenum c-nav1 c-nav2"], [])
    table.do("C sail c-leg7 roma tyrrhenum utica", "C move c-nav3 roma tyrrhenum")
    assert table.barred("C move c-nav1,c-nav2 tyrrhenum internum") == "C5.3"
    table.do("C move c-nav2 tyrrhenum internum")
    assert table.barred("C move c-nav1 tyrrhenum internum") == "C5.3"


@pytest.mark.rule("C6.4", "C6.5", "C5.4")
def test_only_unpinned_defenders_leave_and_not_by_the_attackers_ways():
    table = moving(
        ["genua c-leg7 c-leg8", "ravenna c-leg9"],
        ["roma p-leg1 p-leg2 p-leg3", "tyrrhenum p-nav1"],
    )
    table.do("C move c-leg7,c-leg8 genua roma", "C move c-leg9 ravenna roma")
    table.do("C end-moves", "C end-levies")
    assert table.barred("P move p-leg1,p-leg2 roma neapolis") == "C6.4"
    assert table.barred("P move p-leg1 roma ravenna") == "C6.5"
    assert not table.barred("P sail p-leg1 roma tyrrhenum utica")
    table.do("P move p-leg3 roma neapolis")
    assert table.barred("P move p-leg1 roma neapolis") == "C6.4"


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("levy c-aux1 neapolis", "C7.1"),
        ("levy c-aux1 roma", "C7.1"),
        ("step c-leg8", "C7.1"),
        ("step c-nav1", "C7.1"),
        ("step c-leg7", "C7.2"),
        ("step p-leg1", "C7.2"),
        ("levy c-leg7 genua", "C7.3"),
        ("levy c-leg12 genua", "C7.3"),
        ("levy c-leg13 genua", "C7.4"),
        ("levy c-nav2 genua", "C7.4"),
        ("levy c-octavian genua", "C7.5"),
    ],
)
def test_a_refused_levy_cites_the_rule_that_it_breaks(line, rule):
    ours = ["genua c-leg7 c-leg8:1", "tyrrhenum c-nav1:1"]
    table = moving(ours, ["roma p-leg1:1"], dead=["c-leg12", "p-scipio"])
    table.do("C move c-leg8 genua roma", "C end-moves")
    assert table.barred(f"C {line}") == rule


@pytest.mark.rule("C7.1", "C7.2", "C7.3", "C7.5")
def test_a_third_leader_enters_at_one_step_and_grows_while_the_points_last():
    table = moving(["genua c-leg7:1"], [], "3/2", dead=["c-antonius"])
    table.do("C end-moves", "C levy c-octavian genua", "C step c-octavian")
    assert table.blocks(CAESAR)["genua"] == {"c-leg7": 1, "c-octavian": 2}
    assert table.barred("C step c-leg7") == "C7.1"
