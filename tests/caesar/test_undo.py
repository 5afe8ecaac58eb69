"""C15.2, C15.3: forced decisions, and taking decisions back."""

import pytest

from rostra.games.caesar.tables import CAESAR, POMPEY
from tests.caesar.table import fighting, holding, moving, wintering


def duel():
    return fighting(["genua c-leg7:1"], ["roma p-eq2:1 p-leg1:1"], "c-leg7 genua roma")


@pytest.mark.rule("C15.3")
def test_moves_and_levies_are_taken_back_one_by_one_as_far_as_the_cards():
    table = moving(["genua c-leg7 c-leg8"], ["roma p-leg1"])
    views = []
    for line in ("C move c-leg7 genua roma", "C end-moves", "C levy c-aux1 genua"):
        views.append(table.view(CAESAR))
        table.do(line)
    assert table.barred("P undo")
    while views:
        assert table.do("C undo").view(CAESAR) == views.pop()
    assert table.barred("C undo")


def test_ending_the_moves_and_undoing_it_does_not_restart_the_clock():
    table = moving(["genua c-leg7"], [])
    wait = table.match.at(None)
    assert table.do("C end-moves").match.at(None) == wait
    assert table.do("C undo").match.at(None) == wait
    assert table.do("C end-moves", "C end-levies").match.at(None) != wait


@pytest.mark.rule("C15.3")
def test_a_pass_can_be_taken_back_but_a_roll_cannot():
    assert not duel().do("P pass p-eq2").barred("P undo")
    assert duel().do("P fire p-eq2 6").barred("P undo")


@pytest.mark.rule("C15.3")
def test_a_draw_cannot_be_taken_back():
    table = moving(["genua c-leg7", "ravenna c-leg8"], ["roma p-leg1 p-leg2"], "jupiter")
    assert table.do("C jupiter roma green").waiting() == ("placing-defector", CAESAR)
    assert table.barred("C undo")


@pytest.mark.rule("C15.3")
def test_showing_cards_or_blocks_cannot_be_taken_back():
    table = holding("4/1 2/2", "2/1 1/2", turn=4).do("P play 1/2", "C play 4/1")
    assert table.barred("C undo")
    assert duel().waiting() == ("fighting", POMPEY)
    assert duel().barred("P undo")


@pytest.mark.rule("C15.3")
def test_the_pass_that_brings_reserves_into_view_cannot_be_taken_back():
    ours = ["genua c-leg7", "ravenna c-eq1"]
    table = fighting(ours, ["roma p-leg1"], "c-leg7 genua roma", "c-eq1 ravenna roma")
    assert table.do("P pass p-leg1", "C pass c-leg7").waiting() == ("fighting", CAESAR)
    assert table.barred("C undo")


@pytest.mark.rule("C15.3")
def test_nobody_takes_back_a_hand_over():
    table = moving(["genua c-leg7"], []).do("C end-moves", "C end-levies")
    assert table.barred("C undo")
    assert table.barred("P undo")


@pytest.mark.rule("C15.2", "C15.3")
def test_undo_does_not_reach_past_the_opponents_forced_retreat():
    table = duel()
    for _round in range(3):
        table.do("P pass p-eq2", "P pass p-leg1", "C pass c-leg7")
    table.do("P pass p-eq2", "P pass p-leg1")
    assert table.blocks(CAESAR) == {"genua": {"c-leg7": 1}}
    assert table.waiting() == ("regrouping", POMPEY)
    assert table.barred("P undo")


@pytest.mark.rule("C15.2", "C15.3")
def test_undo_does_not_reach_past_the_opponents_forced_return_to_port():
    table = wintering(["roma c-leg7", "genua c-leg8", "tyrrhenum c-nav1"], ["aegypticum p-nav1"])
    table.do("C port c-nav1 roma")
    assert "p-nav1" in table.blocks(POMPEY)["alexandria"]
    assert table.waiting() == ("disbanding", CAESAR)
    assert table.barred("C undo")
