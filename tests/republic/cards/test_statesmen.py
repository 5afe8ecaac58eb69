"""R13.9 to R13.26: what statesmen can do."""

import pytest

from rostra.games.republic.actions import (
    Appeal,
    AttractKnight,
    Claim,
    Decide,
    Pass,
    Persuade,
    TakeCommission,
    TakeSpoils,
    Veto,
)
from rostra.games.republic.proposals import LandBill, Prosecute, RaiseForces, Repeal
from rostra.games.republic.tables import CIVIL_WAR, STATESMEN, WARS
from tests.republic.senate.sitting import consent, endings
from tests.republic.stage import Stage


def having(ability):
    return [card.id for card in STATESMEN.values() if ability in card.abilities]


def commands(statesman, war, legions, fleets=0):
    stage = Stage.led_by(statesman).war(war).set(statesman, office="field_consul")
    return stage.force(war, statesman, legions, fleets)


def base_against(stage, target):
    """Cornelius brings 8."""
    stage.total("persuasion", 12, 2).initiative().answer(Persuade("cornelius", target)).finish()
    return stage.seen("persuasion-rolled")[-1]["base"]


@pytest.mark.rule("R13.10")
def test_rivalry_runs_one_way():
    stage = Stage().add("cato_elder", "eagle").add("flaccus", "eagle").add("glaucia", "eagle")
    assert base_against(stage, "cato_elder") == 8 - 7 - 10
    stage.add("flamininus", "eagle").add("laenas", "anchor").add("gaius_gracchus", "anchor")
    names = ("cato_elder", "flaccus", "laenas", "gaius_gracchus")
    assert [base_against(stage, name) for name in names] == [1, 1 - 6, 1, 1 - 6]


@pytest.mark.rule("R13.11", "R4.13")
@pytest.mark.parametrize(("faction", "base"), [("laurel", 1), ("anchor", -5), ("eagle", -5)])
def test_a_gracchus_is_drawn_to_his_brother(faction, base):
    stage = Stage().add("gaius_gracchus", "eagle").add("tiberius_gracchus", faction)
    assert base_against(stage, "gaius_gracchus") == base


@pytest.mark.rule("R13.12", "R13.9")
@pytest.mark.parametrize("statesman", [card.id for card in STATESMEN.values() if card.nullifies])
def test_a_statesman_nullifies_his_wars_numbers(statesman):
    war = WARS[STATESMEN[statesman].nullifies[-1]]
    stage = commands(statesman, war.id, 20, 10).battle(*war.disaster).phases("combat")
    assert stage.results == ["victory"]


@pytest.mark.rule("R13.12")
def test_he_nullifies_no_leaders_number_and_nothing_as_master_of_horse():
    led = commands("flamininus", "macedonian_2", 1, 5).leader("philip").battle(14).misses(3)
    second = Stage.led_by("sulla").war("social").force("social", "furius", 1, master="sulla")
    assert led.phases("combat").results == ["standoff"]
    assert second.battle(13).misses(1).phases("combat").results == ["disaster"]


@pytest.mark.rule("R13.13")
@pytest.mark.parametrize(("roll", "lost"), [(13, 2), (8, 3), (3, 3)])
def test_fabius_halves_his_losses(roll, lost):
    stage = commands("fabius_maximus", "gallic_1", 5).battle(roll).misses(lost).phases("combat")
    assert (len(stage.rome.forces[0].legions), len(stage.dead)) == (5 - lost, roll == 3)


def senate(stage):
    return stage.senate(rome_consul="claudius", field_consul="furius")


@pytest.mark.rule("R13.14")
@pytest.mark.parametrize("statesman", having("free_tribune"))
def test_a_free_tribune_serves_once(statesman):
    stage = senate(Stage.led_by(statesman)).answer(RaiseForces(1)).act("laurel", Veto(statesman))
    assert endings(stage) == ["vetoed"] and stage.refusal("laurel", Claim(statesman))


@pytest.mark.rule("R13.9")
def test_a_statesman_has_his_tribune_in_a_province_but_not_in_captivity():
    away = senate(Stage.led_by("cicero").province("sicilia", "cicero"))
    held = senate(Stage.led_by("cicero").captive("cicero", "raiders"))
    assert not away.refusal("laurel", Claim("cicero")) and held.refusal("laurel", Claim("cicero"))


@pytest.mark.rule("R13.16", "R13.47")
def test_flaccus_takes_the_commission_and_it_lapses_with_the_last_land_bill():
    stage = senate(Stage.led_by("flaccus").with_(concessions=["land_commissioner"]))
    assert stage.refusal("laurel", TakeCommission())
    stage.with_(land_bills=[1]).answer(RaiseForces(1))
    assert stage.refusal("laurel", TakeCommission())
    stage.vote("for").act("laurel", TakeCommission()).finish()
    assert stage["flaccus"].concessions == ["land_commissioner"]
    assert senate(stage.phases("revenue").finish()).finish().rome.concessions == [
        "land_commissioner"
    ]


@pytest.mark.rule("R13.17")
@pytest.mark.parametrize(("two_dice", "total"), [(False, 9), (True, 6)])
def test_glaucia_appeals_with_three_dice(two_dice, total):
    stage = Stage().add("glaucia", "anchor", major=True).set("fabius", office="censor")
    stage.roll("appeal", 3, 3, 3).senate("prosecutions")
    consent(stage.answer(Prosecute("glaucia", "major", ("valerius",))))
    assert stage.act("anchor", Appeal(two_dice)).seen("appeal")[0]["total"] == total


@pytest.mark.rule("R13.18")
@pytest.mark.parametrize("gracchus", having("propose_land_bill"))
def test_a_gracchus_proposes_a_land_bill_and_laenas_vetoes_it(gracchus):
    stage = Stage().add(gracchus, "eagle").add("laenas", "anchor").with_(land_bills=[2])
    stage.set("furius", popularity=5).senate().answer(RaiseForces(1))
    assert stage.refusal("anchor", Veto("laenas"))
    stage.vote("for")
    for other in (RaiseForces(2), Repeal(2, "furius")):
        assert stage.refusal("eagle", Claim(gracchus, (other,)))
    consent(stage.act("eagle", Claim(gracchus, (LandBill(1, "furius", gracchus),))))
    assert endings(stage.act("anchor", Veto("laenas"))) == ["passed", "vetoed"]


@pytest.mark.rule("R13.19")
@pytest.mark.parametrize(("senator", "knights"), [("gaius_marius", 1), ("valerius", 0)])
def test_marius_attracts_knights_to_himself(senator, knights):
    stage = Stage.led_by("gaius_marius").roll("knight", 5).initiative()
    assert stage.answer(AttractKnight(senator))[senator].knights == knights


@pytest.mark.rule("R13.20")
def test_caesars_victory_makes_two_veterans_on_either_side():
    won = commands("caesar", "gallic_1", 10).battle(12).phases("combat")
    drawn = commands("caesar", "gallic_1", 6).battle(11).phases("combat")
    rebel = Stage.led_by("caesar").revolt("caesar").force(CIVIL_WAR, "furius", 1).battle(3)
    rebel.misses(1).phases("combat")
    assert [len(stage.rome.veterans) for stage in (won, drawn, rebel)] == [2, 1, 2]


@pytest.mark.rule("R13.22", "R13.45", "R13.46")
def test_crassus_doubles_his_income_but_not_his_knights():
    stage = Stage.led_by("crassus").with_(events={"drought": 1})
    stage.set("crassus", knights=1, concessions=["sicilian_grain", "armaments"]).phases("revenue")
    stage.answer(TakeSpoils(premiums=("sicilian_grain",))).finish()
    assert stage.of("crassus", "talents", "popularity") == (6 + 1 + 16, -2)
    assert senate(stage).answer(RaiseForces(2)).vote("for")["crassus"].talents == 23 + 8


@pytest.mark.rule("R13.23")
@pytest.mark.parametrize(("roll", "unrest", "veterans"), [(13, 1, 0), (15, 0, 1)])
def test_lucullus_loses_nothing_in_a_setback_and_is_recalled(roll, unrest, veterans):
    rome = (stage := commands("lucullus", "gallic_1", 8).battle(roll).phases("combat")).rome
    assert (len(rome.forces[0].legions), rome.unrest, len(rome.veterans)) == (8, unrest, veterans)
    assert rome.wars["gallic_1"].unprosecuted
    assert senate(stage).finish()["lucullus"].place == "rome"


@pytest.mark.rule("R13.23")
def test_his_own_victory_at_sea_does_not_make_up_for_the_setback_but_anothers_battle_does():
    alone = commands("lucullus", "punic_1", 8, 18).battle(10, 13).phases("combat")
    assert alone.answer(Decide(True)).rome.wars["punic_1"].unprosecuted
    helped = commands("lucullus", "gallic_1", 8).force("gallic_1", "furius", 8).battle(13, 12)
    assert not helped.phases("combat").finish(attack_order=Pass()).seen("war-unprosecuted")


@pytest.mark.rule("R13.24", "R13.25")
def test_pompey_rolls_his_rating_and_doubles_his_popularity():
    stage = (
        commands("pompey", "gallic_1", 8).roll("military", 6).battle(6).misses(2).phases("combat")
    )
    assert stage.seen("battle")[0]["total"] == 6 + 8 + 7 - 10
    assert stage.of("pompey", "military", "popularity") == (2, 5 - 2)
