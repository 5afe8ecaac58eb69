"""R13.42 to R13.60: Cleopatra, the special concessions, and every intrigue card.

Each intrigue card has a function here, by its id, that is given a stage where the Eagle holds it.
"""

import pytest

from rostra.games.republic.actions import (
    Assassinate,
    AttractKnight,
    Bodyguard,
    Claim,
    Decide,
    Peddle,
    Persuade,
    PlayBodyguards,
    React,
    TakeSpoils,
    Veto,
)
from rostra.games.republic.proposals import RaiseForces
from rostra.games.republic.tables import CIVIL_WAR, ERAS, INTRIGUE
from tests.republic.senate.sitting import endings
from tests.republic.stage import Stage


def holding(card, faction="eagle"):
    return Stage().with_(sets=list(ERAS)).deal(faction, card)


def vetoed(stage):
    """The Anchor vetoes, and the Eagle may react."""
    return stage.deal("anchor", "tribune").senate().answer(RaiseForces(1)).act("anchor", Veto())


def tribune(stage):
    stage.senate().act("eagle", Claim(parts=(RaiseForces(1),))).vote("for")
    assert stage.rome.reserve.legions == [1]


def assassin(stage):
    stage.roll("assassination", 4).senate().act("eagle", Assassinate("furius", "fabius", 1))
    assert stage.dead == ["fabius"]


def secret_bodyguard(stage):
    stage.roll("assassination", 5).roll("reroll", 3).senate().act(
        "anchor", Assassinate("manlius", "furius")
    )
    assert stage.answer(PlayBodyguards(1)).dead == ["manlius"]


def open_bodyguard(stage):
    stage.phases("revenue").act("eagle", Bodyguard("furius")).finish()
    assert stage.of("furius", "talents", "popularity", "bodyguard") == (0, -1, True)
    stage.roll("assassination", 6).roll("reroll", 6).senate().act(
        "anchor", Assassinate("manlius", "furius")
    )
    assert (stage.finish().dead, stage.rome.discards) == ([], [])
    stage.phases("revenue").act("eagle", Bodyguard("furius", keep=False)).finish()
    assert stage.of("furius", "talents", "bodyguard") == (1, False)


def seduction(stage):
    stage.add("junius").deal("laurel", talents=9).set("furius", talents=4).total("persuasion", 2, 2)
    stage.initiative("eagle").answer(Persuade("furius", "junius", 4, "seduction"))
    assert stage["junius"].faction == "eagle"


def blackmail(stage):
    stage.total("persuasion", 5, 2).roll("blackmail", 3, 4, 1, 2).initiative("eagle")
    stage.answer(Persuade("furius", "fabius", card="blackmail"))
    assert stage.of("fabius", "faction", "influence", "popularity") == ("laurel", 0, -3)


def influence_peddling(stage):
    assert stage.deal("anchor", "mining").phases("revolution").refusal("eagle", Peddle("anchor"))
    assert stage.initiative().refusal("eagle", Peddle("laurel"))
    assert stage.act("eagle", Peddle("anchor")).hand("eagle") == ["mining"]
    assert "cards" not in stage.told("laurel", "cards-passed")[0]


def graft(stage):
    vetoed(stage.set("furius", talents=5).roll("graft", 4)).answer(React("graft", "furius"))
    assert (stage.deadline().asked, stage["furius"].talents, endings(stage)) == ("vote", 1, [])


def murder_of_a_tribune(stage):
    vetoed(stage.roll("murder_of_a_tribune", 4)).answer(React("murder_of_a_tribune", "furius"))
    assert (stage.asked, stage["furius"].popularity, endings(stage)) == ("vote", -4, [])


def mob_incited(stage):
    stage.deal("laurel", "graft").roll("graft", 1).roll("mob", 1).misses(2, "manlius", "fabius")
    vetoed(stage).act("laurel", React("graft", "fabius")).deadline()
    stage.answer(React("mob_incited", "furius"))
    assert (stage.dead, endings(stage)) == (["fabius"], ["vetoed"])


def rebel_beaten(stage):
    stage.revolt("julius").set("fabius", office="dictator").force(CIVIL_WAR, "fabius", 6)
    return stage.battle(18).phases("combat").answer(React("proscription"))


def proscription(stage):
    rebel_beaten(stage.set("furius", knights=2).roll("proscription", 6, 3)).answer(Decide(True))
    assert (stage["fabius"].talents, stage["furius"].knights) == (9, 0)
    assert stage.finish().initiative().refusal("laurel", AttractKnight("valerius"))
    stage.roll("knight", 5).initiative("eagle").answer(AttractKnight("furius"))
    assert stage["furius"].knights == 1


@pytest.mark.rule("R13.5", "R13.50", "R13.51", "R13.52", "R13.53", "R13.54", "R13.55", "R13.56")
@pytest.mark.rule("R13.57", "R13.58", "R13.59", "R13.60", "R7.30")
@pytest.mark.parametrize("card", INTRIGUE)
def test_every_intrigue_card_does_its_work_and_is_discarded(card):
    globals()[card](stage := holding(card))
    assert card in stage.rome.discards and card not in stage.hand("eagle")


@pytest.mark.rule("R13.60", "R13.6")
def test_a_proscription_is_declined_by_default_and_the_card_is_lost():
    stage = rebel_beaten(holding("proscription").set("furius", knights=2))
    assert (stage.waiting, stage.deadline()["furius"].knights) == (["laurel"], 2)
    assert stage.rome.discards == ["proscription"]


@pytest.mark.rule("R13.42", "R7.6")
@pytest.mark.parametrize(("ally", "total", "gains"), [(True, 23, (50, 0)), (False, 17, (0, 5))])
def test_cleopatra(ally, total, gains):
    stage = holding("cleopatra").war("alexandrine").force("alexandrine", "fabius", 9, 16)
    stage.battle(10, 12).misses(2).phases("combat").answer(React("cleopatra", ally=ally))
    assert (stage.seen("battle")[0]["total"], stage.of("fabius", "talents", "popularity")) == (
        total,
        gains,
    )
    stage.answer(Decide(True))
    assert (stage.rome.leaders, sorted(stage.rome.discards)) == ({}, ["alexandrine", "cleopatra"])


@pytest.mark.rule("R13.45")
def test_armaments_and_ship_building_earn_on_new_units_but_not_on_rhodes():
    stage = Stage().set("furius", concessions=["armaments", "ship_building"]).war("punic_1")
    assert stage.event("rhodian_alliance").of("furius", "talents", "tainted") == (0, [])
    stage.senate().answer(RaiseForces(2, 3)).vote("for")
    assert stage.of("furius", "talents", "tainted") == (4 + 9, ["armaments", "ship_building"])


@pytest.mark.rule("R13.46", "R3.4")
def test_the_drought_premium_is_chosen_for_each_grain():
    stage = Stage().war("pirates_1", "inactive").with_(events={"drought": 1})
    stage.set("fabius", concessions=["egyptian_grain", "sicilian_grain"], popularity=-8)
    stage.phases("revenue").answer(TakeSpoils(premiums=("egyptian_grain",)))
    assert stage.of("fabius", "talents", "popularity") == (1 + 15 + 4, -9)
