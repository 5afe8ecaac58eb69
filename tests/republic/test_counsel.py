"""The measures that the faction with the floor is offered ready-made."""

from random import Random

import pytest

from rostra.games.republic import counsel, odds
from rostra.games.republic.actions import Vote
from rostra.games.republic.bot.chair import as_action
from rostra.games.republic.bot.scripted import Scripted
from rostra.games.republic.proposals import (
    Deploy,
    Disband,
    GrantConcession,
    LandBill,
    NominateConsuls,
    RaiseForces,
    Recall,
    Reinforce,
    named,
)
from rostra.games.republic.state import Force, Province
from rostra.games.republic.tables import SEATS
from tests.republic.scene import FACTIONS, Scene, new_match


def kinds(measures):
    return [type(parts[0]) for parts in measures]


def follow_advice(scene):
    while scene.asked == "business" and (advice := scene.advice()):
        scene.act("laurel", as_action(advice[0])).bots_answer("consent", "vote")


def test_great_wars_call_for_the_ablest_consuls_and_peace_for_one_of_our_own():
    at_war = Scene("punic_2", "gallic_1", "macedonian_1", "syrian").senate("consuls")
    assert at_war.advice()[0] in [
        (NominateConsuls("cornelius", "fabius"),),
        (NominateConsuls("fabius", "cornelius"),),
    ]
    assert set(named(Scene().senate("consuls").advice()[0])) & set(FACTIONS["laurel"])


def test_only_the_faction_with_the_floor_is_advised():
    scene = Scene("gallic_1").senate()
    assert scene.advice("laurel")
    assert scene.advice("anchor") == scene.advice(None) == []


def test_a_rejected_pair_is_not_offered_again():
    scene = Scene().senate("consuls")
    first = scene.advice()[0]
    scene.act("laurel", first[0])
    for faction, side in (("anchor", "against"), ("eagle", "against"), ("laurel", "for")):
        scene.act(faction, Vote(side))
    scene.bots_answer("step_down")
    again = scene.advice(scene.match.waiting_on()[0])
    assert again
    assert set(named(first)) not in [set(named(parts)) for parts in again]


def test_following_it_raises_an_army_and_sends_the_general_with_good_odds():
    scene = Scene("gallic_1", treasury=150).senate()
    assert kinds(scene.advice())[0] is RaiseForces
    follow_advice(scene)
    (force,) = scene.rome.forces
    assert (force.commander, force.war) == ("cornelius", "gallic_1")
    assert odds.battle_odds(scene.rome, force).results["victory"] > 0.6


def test_a_hopeless_war_is_not_attacked():
    scene = Scene("punic_2", treasury=10).senate()
    assert Deploy not in kinds(scene.advice())


def test_both_consuls_go_in_one_proposal_after_the_business_at_home():
    scene = Scene("gallic_1", "syrian", treasury=40, legions=25, fleets=4, unrest=5)
    scene.rome.concessions = ["mining"]
    advice = scene.senate(rome_consul="fabius").advice("eagle")
    assert kinds(advice)[:3] == [GrantConcession, LandBill, Deploy]
    assert sorted(named(advice[2])) == ["cornelius", "fabius"]


def test_a_calm_people_needs_no_land_bill():
    assert LandBill not in kinds(Scene(unrest=1).senate().advice())


@pytest.mark.parametrize(("reserve", "verb"), [(14, Reinforce), (4, Recall)])
def test_a_weak_proconsul_is_reinforced_or_else_recalled(reserve, verb):
    scene = Scene("punic_2", treasury=0, legions=reserve + 3, fleets=5)
    held = scene.rome.reserve
    scene.rome.forces = [Force(held.legions[:3], 5, war="punic_2", commander="fabius")]
    held.legions, held.fleets = held.legions[3:], 0
    scene.set("fabius", office="proconsul", place="war").senate(field_consul="junius")
    assert kinds(scene.advice())[0] is verb


def test_a_poor_state_pays_off_its_idle_fleets():
    assert kinds(Scene(treasury=20, fleets=20).senate().advice()) == [Disband]


def test_one_slate_fills_every_province_and_keeps_the_general_at_home():
    scene = Scene("gallic_1")
    scene.rome.provinces = {name: Province(id=name) for name in ("sicilia", "illyricum")}
    slate = scene.senate("governors").advice()[0]
    assert {part.province for part in slate} == {"sicilia", "illyricum"}
    assert "fabius" not in named(slate)


@pytest.mark.parametrize(("scenario", "seats"), [("early", 5), ("late", 3)])
def test_all_advice_in_a_whole_match_is_legal(scenario, seats):
    match, tried = new_match(SEATS[:seats], "counsel", scenario), 0
    while not match.outcome():
        seat = match.waiting_on()[0]
        view, offers = match.view(seat), match.offers(seat)
        for parts in counsel.ready_made(view):
            assert match.refusal(seat, as_action(parts), offers) is None
            tried += 1
        match.act(seat, Scripted().choose(view, offers, Random(0)), 0, offers)
    assert tried > 20
