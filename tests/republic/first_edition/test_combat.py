"""The first edition's battles."""

import pytest

from rostra.games.republic.actions import ChooseSenators, Rebel
from rostra.games.republic.tables import CIVIL_WAR, WARS
from tests.republic.first_edition.positions import first
from tests.republic.stage import Stage

BOTH_EDITIONS = pytest.mark.parametrize("option", [True, False])
GAULS = WARS["gallic_1"]
DISASTER, STANDOFF = GAULS.disaster[0], GAULS.standoff[0]


@pytest.mark.rule("R12.30")
@BOTH_EDITIONS
def test_lost_legions_cost_no_popularity(option):
    stage = Stage(first_edition=option).war("gallic_1").force("gallic_1", "fabius", 8)
    stage.battle(DISASTER).misses(4).phases("combat").finish()
    assert stage["fabius"].popularity == (0 if option else -2)


@pytest.mark.rule("R12.31")
@pytest.mark.parametrize(
    ("armies", "dice", "legion"),
    [
        (8, (2, 4), True),
        (8, (2, 5), False),
        (7, (2, 5), True),
        (3, (3, 6), True),
        (2, (3, 2), False),
        (2, (3, 3), True),
    ],
)
def test_dice_pick_the_kind_of_each_loss(armies, dice, legion):
    """Beside 3 legions, 8 armies give 10, 7 give 11 and 3 give 18; 2 are scarcer, and give 14."""
    stage = first(rebel_governors=True, provincial_wars=True).revolt("furius", legions=3)
    stage.rome.revolt.armies = armies
    stage.force(CIVIL_WAR, "fabius", armies + 3).set("fabius", military=0).set("furius", military=0)
    stage.battle(12).roll("kind of loss", *dice).misses(1).phases("combat").finish()
    army = stage.rome.revolt
    assert (len(army.legions), army.armies) == ((2, armies) if legion else (3, armies - 1))


@pytest.mark.rule("R12.32")
@pytest.mark.parametrize(
    ("rolls", "results"),
    [
        ((10, DISASTER), ["stalemate", "stalemate"]),
        ((STANDOFF, DISASTER), ["standoff", "stalemate"]),
        ((DISASTER, DISASTER), ["disaster", "disaster"]),
    ],
)
def test_a_stalemate_or_a_standoff_ends_all_disasters_and_standoffs(rolls, results):
    stage = first().war("gallic_1").force("gallic_1", "fabius", 7).force("gallic_1", "julius", 6)
    stage.battle(*rolls).roll("chit", *[29] * 5, *[20] * 4).phases("combat").finish()
    assert stage.results == results


@pytest.mark.rule("R12.33")
@BOTH_EDITIONS
def test_a_legion_prosecutes_a_war_without_fleet_support(option):
    stage = Stage(first_edition=option).war("macedonian_1").war("punic_1")
    stage.force("macedonian_1", "fabius", 1).force("punic_1", None, 0, 2).phases("combat").finish()
    assert [war.unprosecuted for war in stage.rome.wars.values()] == [not option, True]


@pytest.mark.rule("R12.34")
@BOTH_EDITIONS
def test_a_civil_war_takes_no_captives(option):
    stage = Stage(first_edition=option).revolt("furius", legions=7).force(CIVIL_WAR, "fabius", 6)
    stage.battle(11).misses(1, "fabius").phases("combat").finish()
    assert (stage.dead, len(stage.seen("captured"))) == ((["fabius"], 0) if option else ([], 1))


@pytest.mark.rule("R12.35")
def test_a_rebels_other_veterans_join_him_just_before_his_first_battle():
    stage = first().victor("furius", 0, veterans=2).reserve(0, veterans=1)
    army = stage.rome.forces[0].legions.copy()
    (straggler,) = stage.rome.reserve.legions
    stage.rome.veterans[straggler] = "furius"
    stage.phases("revolution").finish(victor=Rebel("furius"), join_revolt=ChooseSenators())
    assert (stage.rome.revolt.legions, stage.rome.reserve.legions) == (army, [straggler])
    stage.force(CIVIL_WAR, "fabius", 5).battle(13).phases("combat").finish()
    assert (stage.rome.revolt.legions, stage.rome.reserve.legions) == ([*army, straggler], [])
    assert stage.results == ["stalemate"]
