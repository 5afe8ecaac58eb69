"""R7.26 to R7.35, R8.20: the battles of a civil war. R9.5 to R9.13: the rebel end game."""

import pytest

from rostra.games.republic import strength
from rostra.games.republic.actions import ChooseCard, Desert, Ransom
from rostra.games.republic.tables import CIVIL_WAR
from tests.republic.stage import Stage


def civil_war(senate=6, rebel=6, fleets=0):
    """Fabius meets Julius, whom Claudius has joined. Both have military 4."""
    stage = Stage().with_(unrest=3).revolt("julius", "claudius", legions=rebel)
    return stage.set("fabius", office="field_consul").force(CIVIL_WAR, "fabius", senate, fleets)


def fight(stage):
    return stage.phases("combat")


@pytest.mark.rule("R7.26")
def test_before_each_battle_other_factions_veterans_desert_by_default():
    stage = civil_war().with_(veterans={1: "furius", 2: "manlius"}).battle(11)
    assert (fight(stage).asked, stage.waiting) == ("desertion", ["anchor"])
    assert stage.finish().seen("battle")[0]["total"] == 11 + (8 + 4) - (6 + 4)
    assert [each["legions"] for each in stage.seen("desertion")] == [[1]]


@pytest.mark.rule("R8.20")
def test_a_loyal_senator_calls_his_legion_away_at_any_time():
    stage = Stage().province("sicilia", "claudius", garrison=1).revolt("julius", "claudius")
    stage.with_(veterans={1: "furius", 2: "furius", 3: "claudius"}).initiative()
    assert stage.refusal("anchor", Desert((3,))) and stage.refusal("laurel", Desert((2,)))
    assert stage.act("eagle", Desert((1, 2))).rome.reserve.legions == [1, 2]


@pytest.mark.rule("R7.27")
@pytest.mark.parametrize(
    ("legions", "captive", "might"), [(9, 0, 15), (9, 1, 13), (3, 0, 6), (0, 0, 0)]
)
def test_the_rebels_strength(legions, captive, might):
    stage = civil_war(rebel=legions).battle(18).misses(4)
    stage.rome.revolt.master = "claudius"
    if captive:
        stage.captive("claudius", CIVIL_WAR)
    assert fight(stage).finish().seen("battle")[0]["total"] == 18 + 10 - might


@pytest.mark.rule("R7.28", "R7.29", "R7.32", "R7.26")
def test_a_stalemate_costs_both_sides_and_the_next_commander_fights():
    stage = civil_war(fleets=1).force(CIVIL_WAR, "manlius", 6).battle(11, 13).misses(3)
    rome = fight(stage).finish().rome
    assert (stage.results, rome.unrest) == (["stalemate"] * 2, 3)
    assert (rome.revolt.legions, rome.forces[0].legions) == ([1, 2, 3, 4], [7, 8, 9, 10])
    assert rome.veterans == {7: "fabius", 1: "julius", 13: "manlius", 2: "julius"}
    assert [stage[name].popularity for name in ("fabius", "julius")] == [-1, -1]
    assert (stage["fabius"].office, len(stage.seen("chits")[0]["chits"])) == ("proconsul", 3)


@pytest.mark.rule("R7.29", "R7.24")
def test_the_rebels_master_of_horse_is_captured_and_ransomed_back_to_his_army():
    stage = civil_war(senate=8).set("claudius", talents=10).battle(11).chits("blank", "claudius")
    stage.rome.revolt.master = "claudius"
    assert fight(stage)["claudius"].captor == CIVIL_WAR
    assert stage.initiative().act("anchor", Ransom("claudius"))["claudius"].place == "war"


@pytest.mark.rule("R7.31", "R7.34")
def test_a_victory_kills_every_rebel_and_makes_a_victor():
    stage = civil_war().force(CIVIL_WAR, "furius", 1).captive("aurelius", CIVIL_WAR)
    stage.province("sicilia", "claudius", garrison=2).battle(18)
    rome = fight(stage).finish().rome
    assert (stage.dead, rome.wars) == (["julius", "claudius", "aurelius"], {})
    assert (len(rome.reserve.legions), rome.unrest, rome.treasury) == (6 + 2 + 1, 2, 100)
    assert (stage.of("fabius", "influence", "popularity"), stage["furius"].place) == (
        (10, 5),
        "rome",
    )
    assert (stage.phases("revolution").asked, stage.waiting) == ("victor", ["laurel"])


@pytest.mark.rule("R7.29", "R7.32", "R7.34")
@pytest.mark.parametrize(("rebel", "roll", "chits"), [(6, 11, (30, "julius")), (2, 5, (30, 29))])
def test_a_stalemate_that_ends_the_revolt_is_no_victory(rebel, roll, chits):
    stage = fight(civil_war(rebel=rebel).battle(roll).chits(*chits))
    assert (stage.results, stage.dead, stage.rome.forces) == (
        ["stalemate"],
        ["julius", "claudius"],
        [],
    )
    assert stage.of("fabius", "influence", "place") == (5, "rome")


@pytest.mark.rule("R7.28", "R7.33", "R9.5", "R9.9")
def test_a_defeat_gives_the_rebel_rome_and_nobody_else_fights():
    stage = fight(civil_war().force(CIVIL_WAR, "furius", 1).battle(7).misses(1)).finish()
    assert (stage.fought, stage.dead, stage.rome.unrest) == (["fabius"], ["fabius"], 3)
    assert (len(stage.rome.revolt.legions), stage.rome.veterans) == (6, {1: "julius"})
    assert stage.ending == ("rome-taken", "anchor")


@pytest.mark.rule("R7.33")
def test_a_rebel_who_dies_winning_takes_nothing():
    stage = fight(civil_war().battle(7).chits("julius"))
    assert (sorted(stage.dead), stage.ending) == (["claudius", "fabius", "julius"], None)
    assert len(stage.rome.reserve.legions) == 11


@pytest.mark.rule("R7.34", "R2.7")
def test_the_revolt_fails_with_the_rebel_in_any_phase():
    stage = civil_war().chits("julius").phases("mortality")
    assert (stage.dead, len(stage.rome.reserve.legions)) == (["julius", "claudius"], 12)
    assert stage.of("julius", "rebel", "place") == (False, "rome")


@pytest.mark.rule("R7.35", "R9.5")
def test_a_rebel_whom_nobody_attacks_takes_rome_after_the_other_battles():
    stage = Stage().revolt("julius").war("gallic_1").force("gallic_1", "fabius", 15).battle(12)
    assert (fight(stage).fought, stage.ending) == (["fabius"], ("rome-taken", "anchor"))


@pytest.mark.rule("R9.2")
def test_a_civil_war_that_goes_on_is_one_of_the_four():
    stage = civil_war().war("syrian").war("social").war("parthian").battle(13)
    assert fight(stage).ending == ("four-wars",)


def besieged(*more):
    """Julius has 15 legions once he has Rome, and no fleet for the Syrian or Parthian War."""
    stage = Stage().revolt("julius", legions=10).reserve(3).province("sicilia", garrison=2)
    for war in ("social", "germania", "syrian", "parthian", *more):
        stage.war(war)
    return stage.force("syrian", "fabius", 2)


@pytest.mark.rule("R9.9", "R9.10", "R9.11", "R9.13")
def test_the_rebel_takes_every_unit_and_must_bring_the_wars_down_to_three():
    stage = fight(besieged("gallic_1").battle(12, 12))
    assert (len(stage.rome.forces[0].legions), stage["fabius"].place) == (15, "rome")
    assert stage.question.choices == ["germania", "gallic_1", "social"]
    assert stage.answer(ChooseCard("social")).ending is None
    assert stage.deadline().ending == ("rome-taken", "anchor")
    assert strength.active_wars(stage.rome) == ["syrian", "parthian", "gallic_1"]


@pytest.mark.rule("R9.11")
def test_the_rebel_fights_at_sea_first_and_in_any_order_of_a_series():
    stage = Stage().revolt("julius", legions=10).reserve(fleets=20).battle(10, 10)
    for war in ("pirates_1", "pirates_2", "syrian", "parthian"):
        stage.war(war)
    assert fight(stage).answer(ChooseCard("pirates_2")).ending == ("rome-taken", "anchor")
    assert [battle["sea"] for battle in stage.seen("battle")] == [True, False]


@pytest.mark.rule("R9.12")
def test_all_lose_if_the_rebel_fails_to_win_dies_too_soon_or_cannot_fight():
    stalled = besieged().battle(18).misses(4)
    killed = besieged("gallic_1").battle(4).chits("julius")
    stranded = Stage().revolt("julius", legions=0)
    for war in ("social", "germania", "syrian", "parthian"):
        stranded.war(war)
    for stage in (stalled, killed, stranded):
        assert fight(stage).finish().ending == ("rebel-beaten",)


@pytest.mark.rule("R9.13")
@pytest.mark.parametrize(
    ("title", "ending"), [(None, None), ("furius", ("consul-for-life", "eagle"))]
)
def test_a_rebel_who_took_rome_and_dies_saving_it_wins_nothing(title, ending):
    stage = fight(besieged().with_(consul_for_life=title).battle(4).chits("julius")).finish()
    assert (stage.ending, len(stage.rome.reserve.legions)) == (ending, 14)
    assert len(stage.seen("war-unprosecuted")) == (0 if title else 3)


@pytest.mark.rule("R9.6", "R9.13")
def test_after_a_collapse_the_rebel_wins_even_in_death():
    stage = besieged().with_(treasury=19).battle(5).chits("julius").event("evil_omens")
    assert (stage.rome.phase, stage.rome.treasury) == ("combat", 0)
    assert (stage.finish().dead, stage.ending) == (["julius"], ("collapse", "anchor"))
