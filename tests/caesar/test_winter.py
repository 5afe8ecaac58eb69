"""C13: winter, and the ways in which a game ends."""

import pytest

from rostra.engine.game import Outcome
from rostra.games.caesar.tables import CAESAR, POMPEY
from tests.caesar.table import Table, fighting, moving, wintering

NINE = ["roma c-leg7", "athenae c-leg8", "utica c-leg9", "tarraco c-leg10", "massilia c-leg11"]
LEADERS_LOST = ["p-brutus", "p-pompey", "p-scipio"]


@pytest.mark.rule("C13.2", "C12.2")
def test_ten_points_win_in_winter_and_nine_do_not():
    assert wintering(NINE, [], dead=LEADERS_LOST).match.outcome() is None
    table = wintering([*NINE, "ephesus c-eq1"], [], dead=LEADERS_LOST)
    assert table.match.outcome() == Outcome((CAESAR,), "ten-points")


@pytest.mark.rule("C13.2", "C13.9")
def test_ten_points_or_no_leaders_end_nothing_before_winter():
    table = moving([*NINE, "ephesus c-eq1"], [], dead=LEADERS_LOST)
    table.do("C end-moves", "C end-levies", "P end-moves", "P end-levies")
    assert table.waiting() == ("choosing", CAESAR, POMPEY)


@pytest.mark.rule("C13.3")
@pytest.mark.parametrize(
    ("caesar", "pompey", "outcome"),
    [
        (["roma c-leg7"], ["utica p-leg1"], Outcome((POMPEY,), "more-points")),
        (["roma c-leg7"], [], Outcome((CAESAR,), "roma")),
        (
            ["utica c-leg7", "athenae c-leg8", "ephesus c-leg9", "tarraco c-eq1"],
            ["roma p-leg1"],
            Outcome((POMPEY,), "roma"),
        ),
        (["utica c-leg7", "athenae c-leg8"], [], Outcome((), "draw")),
    ],
)
def test_the_fifth_winter_goes_to_points_then_to_roma_then_is_drawn(caesar, pompey, outcome):
    assert wintering(caesar, pompey, year=5).match.outcome() == outcome
    assert wintering(caesar, pompey, year=4).match.outcome() is None


@pytest.mark.rule("C13.1")
def test_cleopatra_goes_home_before_the_score_is_counted():
    table = wintering(["roma cleopatra:2"], ["utica p-leg1"])
    assert table.blocks(CAESAR) == {"alexandria": {"cleopatra": 2}}
    assert table.told("score")[0]["cities"][CAESAR] == ["alexandria"]


@pytest.mark.rule("C13.4", "C13.5", "C13.6")
def test_a_docked_navis_can_overcrowd_a_port_which_must_then_disband_first():
    table = wintering(["genua c-leg7 c-leg8 c-leg9", "roma c-eq1", "tyrrhenum c-nav1"], [])
    assert table.barred("C port c-nav1 utica") == table.barred("C end-disband") == "C13.4"
    table.do("C port c-nav1 genua")
    assert table.barred("C end-disband") == table.barred("C disband c-eq1") == "C13.5"
    table.do("C disband c-leg8", "C disband c-eq1", "C end-disband")
    assert table.barred("P disband cleopatra") == "C13.6"


@pytest.mark.rule("C13.7", "C1.7")
def test_a_disbanded_leader_is_not_dead_and_a_defector_goes_back_to_its_colour():
    table = wintering(["roma c-caesar p-leg1"], []).do("C disband c-caesar", "C disband p-leg1")
    assert "c-caesar" in table.view(CAESAR).sides[CAESAR].pool
    assert "p-leg1" in table.view(POMPEY).sides[POMPEY].pool
    assert table.view(None).sides[POMPEY].vp == 2


@pytest.mark.rule("C13.9")
@pytest.mark.parametrize(("loser", "winner"), [("C", POMPEY), ("P", CAESAR)])
@pytest.mark.parametrize(
    "start",
    [
        lambda: Table("free"),
        lambda: moving(["roma c-leg7"], []),
        lambda: fighting(["genua c-leg7"], ["roma p-leg1"], "c-leg7 genua roma"),
        lambda: wintering(["roma c-leg7"], []),
    ],
)
def test_a_side_may_resign_at_any_time_awaited_or_not(start, loser, winner):
    table = start().do(f"{loser} resign")
    assert table.match.outcome() == Outcome((winner,), "resignation")
    assert table.match.waiting_on() == ()
    assert table.offers(CAESAR) == table.offers(POMPEY) == []
    assert table.barred("C resign") == "The match is over."


@pytest.mark.rule("C13.9")
def test_a_side_with_no_blocks_plays_on():
    table = wintering([], []).do("C end-disband", "P end-disband")
    assert table.waiting() == ("discarding", CAESAR, POMPEY)
