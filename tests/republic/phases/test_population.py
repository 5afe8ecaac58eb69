"""Chapter 5: the Population Phase."""

import pytest

from rostra.games.republic.proposals import RaiseForces
from tests.republic.stage import Stage


def speech(stage, roll):
    return stage.total("speech", roll, 3).phases("population")


@pytest.mark.rule("R5.1", "R5.3", "R13.3", "R13.7")
@pytest.mark.parametrize(
    ("total", "change"),
    [(2, 5), (4, 5), (6, 4), (8, 3), (9, 2), (10, 1), (11, 0), (15, 0), (16, -1), (18, -2)],
)
def test_the_speech_moves_unrest_but_not_below_zero(total, change):
    stage = Stage().with_(unrest=2, events={"evil_omens": 1})
    stage.set("cornelius", popularity=3 if total > 2 else 2)
    assert speech(stage, max(3, total)).rome.unrest == 2 + change


@pytest.mark.rule("R5.2", "R13.84")
def test_unrest_rises_for_neglected_wars_and_for_droughts():
    stage = Stage().war("pirates_1", unprosecuted=True).war("illyrian_1", "inactive").war("syrian")
    assert speech(stage.with_(events={"drought": 2}), 18).rome.unrest == 1 + 2 + 2


@pytest.mark.rule("R5.4", "R13.89")
def test_a_manpower_shortage_adds_to_the_forums_and_raises_the_price():
    stage = speech(Stage().with_(events={"manpower_shortage": 1}), 7).senate()
    assert stage.answer(RaiseForces(1, 1)).vote("for").rome.treasury == 100 - 2 * 30


@pytest.mark.rule("R5.5", "R8.21")
def test_no_recruitment_lasts_for_the_turn():
    stage = speech(Stage().with_(unrest=1), 3).senate()
    assert stage.refusal("laurel", RaiseForces(1))
    assert not stage.finish().phases("revolution").senate().refusal("laurel", RaiseForces(1))


@pytest.mark.rule("R5.6")
def test_the_mob_strikes_six_times_at_all_who_are_in_rome():
    stage = Stage().with_(unrest=2).province("sicilia", "furius").set("fabius", popularity=9)
    speech(stage.add("junius").misses(3, "furius", "fabius", "junius"), 3)
    assert (stage.dead, stage.rome.events) == (["fabius", "junius"], {})


@pytest.mark.rule("R5.7", "R9.3")
def test_below_zero_the_people_revolt():
    assert speech(Stage().with_(unrest=4), 3).ending == ("people-revolt",)
