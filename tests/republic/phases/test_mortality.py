"""Chapter 2: chits, deaths, and factions that are left without senators."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import Assassinate, Decide, NameLeader, PlayCard
from rostra.games.republic.chits import CUP
from tests.republic.stage import Stage
from tests.republic.table import FACTIONS

GRACCHI = ("tiberius_gracchus", "gaius_gracchus")


def dying(stage, *chits):
    return stage.chits(*chits).phases("mortality")


def lone(*names):
    """Factions of one senator, who does not lead them."""
    stage = Stage(FACTIONS | dict(zip(("torch", "star"), ((n,) for n in names), strict=False)))
    for name in names:
        stage.rome.factions[stage[name].faction].leader = None
    return stage


@pytest.mark.rule("R2.1")
def test_the_earliest_imminent_war_of_each_series_becomes_active():
    stage = Stage().war("macedonian_1").war("punic_3", "imminent").war("punic_2", "imminent")
    dying(stage.war("macedonian_2", "imminent").war("syrian", "inactive"), "blank")
    waiting = {war: status for war, status in stage.statuses.items() if status != "active"}
    assert waiting == {"punic_3": "imminent", "syrian": "inactive"}


@pytest.mark.rule("R2.2", "R2.5")
@pytest.mark.parametrize("name", ["junius", "fabius", "manlius", "furius", "claudius"])
def test_the_chit_kills_wherever_he_is(name):
    stage = Stage().add("junius").province("sicilia", "fabius").war("syrian")
    stage.captive("manlius", "syrian").revolt("julius", "claudius")
    assert (dying(stage, name).dead, stage.rome.curia) == ([name], [name])


@pytest.mark.rule("R2.3", "R2.4")
def test_a_draw_two_goes_back_and_owes_two_more():
    stage = dying(Stage(), "draw_two", "manlius", "draw_two", "blank", "fabius")
    assert stage.dead == ["manlius", "fabius"]
    assert [roll.sides for event in stage.events for roll in event.rolls] == [36, 36, 35, 35, 34]
    assert sorted(CUP) == [-1, -1, 0, 0, 0, 0, *range(1, 31)]


@pytest.mark.rule("R2.6", "R2.8", "R13.26")
def test_the_brothers_roll_for_their_chit_and_the_survivor_takes_the_family_card():
    stage = Stage().add(GRACCHI[0], "laurel", on_family=True).add(GRACCHI[1], "eagle")
    for name, rolls in zip(GRACCHI, ((3, 3, 1, 1), (3, 3, 1, 2)), strict=True):
        stage.roll(f"dice-off {name}", *rolls)
    assert dying(stage, 25).dead == [GRACCHI[0]]
    assert (stage.of(GRACCHI[1], "on_family", "oratory"), stage.rome.curia) == ((True, 5), [])


@pytest.mark.rule("R2.6")
def test_a_brother_elsewhere_is_no_shield():
    stage = Stage().add(GRACCHI[0], "laurel").add(GRACCHI[1], "eagle")
    stage.province("sicilia", GRACCHI[0]).misses(5, 25)
    assert stage.event("epidemic").dead == [GRACCHI[1]]


@pytest.mark.rule("R2.7")
def test_the_dead_lose_all_they_had():
    stage = Stage().province("sicilia", "fabius", garrison=2).reserve(veterans=1)
    stage.set("fabius", talents=9, concessions=["mining"]).with_(veterans={3: "fabius"})
    rome = dying(stage, "fabius").rome
    assert (rome.concessions, rome.veterans, rome.treasury) == (["mining"], {3: None}, 100)
    assert (board.vacant(rome), rome.provinces["sicilia"].legions) == (["sicilia"], [1, 2])


@pytest.mark.rule("R2.7", "R7.22")
def test_a_dead_dictators_force_stays_and_his_master_of_horse_comes_home():
    stage = Stage().war("syrian").set("fabius", office="dictator")
    (force,) = dying(stage.force("syrian", "fabius", 3, master="furius"), "fabius").rome.forces
    assert (force.commander, force.legions) == (None, [1, 2, 3])
    assert stage.of("furius", "place", "office") == ("rome", "master_of_horse")


@pytest.mark.rule("R2.8")
def test_a_leaders_family_stays_as_a_new_senator():
    stage = Stage.led_by("scipio_africanus").set("scipio_africanus", on_family=True, knights=2)
    rome = dying(stage.province("sicilia", "scipio_africanus"), 1).rome
    assert stage.of("cornelius", "military", "influence", "knights", "place") == (4, 5, 0, "rome")
    assert (rome.factions["laurel"].leader, rome.discards) == ("cornelius", ["scipio_africanus"])


@pytest.mark.rule("R2.8", "R2.9", "R4.21")
def test_a_statesman_without_his_family_leaves_the_leadership_vacant_until_an_initiative():
    stage = dying(Stage.led_by("scipio_africanus"), 1)
    assert (stage.rome.factions["laurel"].leader, stage.rome.curia, stage.asked) == (None, [], None)
    stage.initiative().answer(NameLeader("valerius"))
    assert stage.rome.factions["laurel"].leader == "valerius"


@pytest.mark.rule("R2.10")
def test_a_faction_whose_last_senator_is_a_caught_assassin_is_eliminated():
    stage = Stage(FACTIONS | {"torch": ("junius",)}).deal("torch", "mining", talents=7)
    stage.roll("assassination", 1).senate().act("torch", Assassinate("junius", "fabius"))
    assert stage.finish("business").rome.factions["torch"].eliminated
    assert (stage.rome.discards, stage.purse("torch")) == (["mining"], 0)


@pytest.mark.rule("R2.11")
def test_a_faction_that_goes_on_takes_the_top_family_that_no_statesman_blocks():
    stage = lone("junius").add("flamininus", "eagle").with_(curia=["quinctius", "aelius"])
    assert (dying(stage, "junius").asked, stage.waiting) == ("quit", ["torch"])
    rome = stage.deadline().rome
    assert (rome.factions["torch"].leader, rome.curia) == ("aelius", ["quinctius", "junius"])


@pytest.mark.rule("R2.11", "R4.2")
def test_a_faction_that_quits_shows_all_and_takes_no_more_initiatives():
    stage = dying(lone("junius").deal("torch", "tribune", talents=4), "junius").answer(Decide(True))
    shown = {"faction": "torch", "cards": ["tribune"], "talents": 4}
    assert stage.told(None, "eliminated") == [shown]
    stage.roll("curia junius", 1).forum().finish()
    assert "torch" not in [each["faction"] for each in stage.seen("initiative")]


@pytest.mark.rule("R2.12")
def test_waiting_factions_take_the_next_dead_in_the_order_of_their_loss():
    stage = lone("cato_elder", "flamininus").deal("torch", "tribune", talents=3)
    dying(stage, "draw_two", "flamininus", "cato_elder").finish()
    assert (stage.hand("torch"), stage.purse("torch")) == (["tribune"], 3)
    leaders = dying(stage, "manlius").rome.factions
    assert (leaders["star"].leader, leaders["torch"].leader) == ("manlius", None)


@pytest.mark.rule("R2.12")
def test_a_faction_that_plays_a_statesman_stops_waiting():
    stage = dying(lone("cato_elder").deal("torch", "flamininus"), "cato_elder").finish()
    stage.phases("revolution").finish("play_cards").answer(PlayCard("flamininus")).finish()
    assert dying(stage, "manlius").rome.curia == ["manlius"]
