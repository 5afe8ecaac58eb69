"""Chapter 3: the Revenue Phase."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import (
    ChooseLegions,
    Contribute,
    Give,
    Pass,
    PayArmy,
    Redistribute,
    TakeSpoils,
)
from rostra.games.republic.orders import Orders, SetOrders
from rostra.games.republic.terms import AnswerAgreement, OfferAgreement, Payment
from tests.republic.stage import Stage


def revenue(stage, until=()):
    return stage.phases("revenue").finish(until)


def talents(stage, *names):
    return [stage[name].talents for name in names]


def sardinia(spoils=1, development=1, income=1, **facts):
    """Its spoils are 1d6 − 5, and the State's income −1d6 − 1."""
    stage = Stage().province("sardinia_corsica", "fabius", **facts)
    for purpose, die in (("spoils", spoils), ("development", development), ("income", income)):
        stage.roll(f"{purpose} sardinia_corsica", die)
    return stage


ROB = TakeSpoils(("sardinia_corsica",))


@pytest.mark.rule("R3.1", "R3.3", "R3.5")
def test_income_goes_to_aligned_senators_who_are_neither_rebels_nor_captives():
    stage = Stage().add("junius").revolt("julius", legions=0).captive("furius", "raiders")
    revenue(stage.set("fabius", knights=2, concessions=["mining", "armaments"]))
    names = ("cornelius", "fabius", "valerius", "junius", "julius", "furius")
    assert talents(stage, *names) == [3, 6, 1, 0, 0, 0]
    assert (stage["fabius"].tainted, stage.rome.treasury) == (["mining"], 200 - 20)


@pytest.mark.rule("R3.2", "R3.15")
def test_a_province_that_raiders_undevelop_then_faces_the_disorder_and_is_barren():
    stage = Stage().province("illyricum", "fabius", developed=True).misses(1)
    stage.with_(events={"barbarian_raids": 1, "internal_disorder": 1})
    stage.roll("raid illyricum", 1, 6).roll("order illyricum", 5).phases("revenue")
    assert [each["held"] for kind in ("raid", "disorder") for each in stage.seen(kind)] == [0, 1]
    assert (stage.asked, stage.finish().rome.treasury) == ("redistribute", 200)


@pytest.mark.rule("R3.4", "R3.6")
def test_spoils_are_sealed_and_a_standing_order_takes_them():
    stage = sardinia(spoils=6).province("sicilia", "manlius", developed=True)
    stage.roll("spoils sicilia", 2).phases("revenue").act("laurel", ROB)
    assert (stage.waiting, stage.match.view("anchor").question.answers) == (["anchor"], {})
    assert stage.refusal("anchor", ROB)
    stage.act("anchor", SetOrders(Orders(spoils={"all": True})))
    assert [stage.of(n, "talents", "corrupt") for n in ("fabius", "manlius")] == [(2, 1), (7, 1)]


@pytest.mark.rule("R3.6", "R3.16", "R3.18", "R3.20")
def test_the_state_pays_a_provinces_deficit_and_what_the_governor_does_not_cover():
    stage = sardinia(spoils=1, income=3).phases("revenue").answer(ROB).finish("contribute")
    stage.act("laurel", Contribute("fabius", 1, shortfall=True)).finish()
    assert (stage.rome.treasury, stage["fabius"].influence) == (200 - 3 - 4, 5)


def rebellion(purse, treasury=0):
    """Legion 1 is Julius's veteran, 2 is another's, and 3 to 5 are regulars."""
    stage = Stage().revolt("julius", "claudius", legions=3, veterans=2)
    stage.rome.veterans[2] = None
    stage.set("julius", talents=purse).set("claudius", talents=1)
    return stage.deal("anchor", talents=treasury)


@pytest.mark.rule("R3.7")
def test_by_default_the_rebel_pays_then_the_other_rebels_then_the_faction():
    stage = revenue(rebellion(4, treasury=5), "redistribute")
    assert (talents(stage, "julius", "claudius"), stage.purse("anchor")) == ([0, 0], 2)
    assert len(stage.rome.revolt.legions) == 5


@pytest.mark.rule("R3.7", "R3.8")
def test_legions_go_unpaid_only_when_the_rebels_own_money_is_gone():
    stage = revenue(rebellion(4, treasury=9), "rebel_upkeep")
    assert stage.refusal("anchor", PayArmy({"julius": 2}, 0, (3, 4, 5))) == "R3.7"
    assert stage.refusal("anchor", PayArmy({"julius": 4}, 0, (5,))) == "R3.7"
    stage.answer(PayArmy({"julius": 4}, 0, (2, 3)))
    assert (stage.rome.reserve.legions, stage.purse("anchor")) == ([2, 3], 9)


@pytest.mark.rule("R3.8", "R3.21")
def test_the_state_keeps_the_released_legions_that_it_can_and_will():
    stage = revenue(rebellion(1), "keep_released")
    assert stage.rome.reserve.legions == [3, 4, 5]
    rome = stage.answer(ChooseLegions((4,))).rome
    assert (rome.reserve.legions, rome.treasury) == ([4], 200 - 20 - 2)
    poor = rebellion(0).with_(treasury=5).war("syrian").war("gallic_1").war("punic_2")
    rome = revenue(poor.war("jugurthine")).rome
    assert (rome.reserve.legions, rome.treasury, rome.outcome) == ([2, 3], 1, None)


@pytest.mark.rule("R3.9")
def test_a_faction_moves_its_money_as_it_likes_but_makes_none():
    stage = revenue(Stage().deal("laurel", talents=10), "redistribute")
    assert stage.refusal("laurel", Redistribute({"fabius": 12})) == "R3.9"
    stage.act("laurel", Redistribute({"cornelius": 0, "fabius": 12}))
    assert (talents(stage, "cornelius", "fabius"), stage.purse("laurel")) == ([0, 12], 2)
    stage.act("eagle", SetOrders(Orders(balances={"aurelius": 4, "fulvius": 2})))
    assert (talents(stage, "aurelius", "fulvius"), stage.waiting) == ([4, 0], ["anchor"])


@pytest.mark.rule("R3.10")
def test_rebels_share_only_with_rebels_and_a_captives_money_is_frozen():
    stage = rebellion(20, treasury=5).captive("furius", "raiders", talents=4)
    revenue(stage, "redistribute")
    assert stage.refusal("anchor", Redistribute({"julius": 0})) == "R3.10"
    assert stage.refusal("anchor", Give("eagle", 1, "julius"))
    assert stage.refusal("eagle", Redistribute({"furius": 0}))
    stage.act("anchor", Redistribute({"julius": 0, "claudius": 13, "manlius": 6}))
    assert talents(stage, "julius", "claudius", "manlius") == [0, 13, 6]


@pytest.mark.rule("R3.11")
def test_a_gift_wakes_its_receiver_and_only_the_two_see_the_sum():
    stage = revenue(Stage().deal("laurel", talents=10), "redistribute").act("eagle", Pass())
    stage.act("laurel", Give("eagle", 6)).act("laurel", Give("eagle", 2, "cornelius"))
    assert ("eagle" in stage.waiting, stage.purse("eagle")) == (True, 8)
    sums = {s: [gift["talents"] for gift in stage.told(s, "gift")] for s in ("eagle", "anchor")}
    assert sums == {"eagle": [6, 2], "anchor": [None, 2]}


@pytest.mark.rule("R3.12")
def test_a_debt_takes_the_treasury_then_the_senators_then_whatever_comes_in():
    stage = Stage().deal("laurel", talents=2).deal("anchor", talents=9).initiative()
    stage.act("laurel", OfferAgreement(("eagle",), (Payment("eagle", 10, 3, by="laurel"),)))
    stage.act("eagle", AnswerAgreement(stage.rome.agreements[0].number, True)).finish()
    assert revenue(stage.with_(turn=3), "redistribute").purse("eagle") == 7
    stage.act("anchor", Give("laurel", 5))
    assert (stage.purse("eagle"), stage.purse("laurel")) == (10, 2)


@pytest.mark.rule("R3.13")
def test_the_faction_treasury_pays_for_no_gift_to_the_state_and_outlives_its_leader():
    stage = revenue(Stage().deal("laurel", talents=30), "contribute")
    assert stage.refusal("laurel", Contribute("cornelius", 4))
    assert stage.finish().chits("cornelius").phases("mortality").purse("laurel") == 30


@pytest.mark.rule("R3.14")
@pytest.mark.parametrize(
    ("die", "corrupt", "developed"),
    [(4, False, False), (5, False, True), (6, False, True), (5, True, False), (6, True, True)],
)
def test_development(die, corrupt, developed):
    stage = revenue(sardinia(development=die).set("fabius", corrupt=corrupt))
    assert stage.rome.provinces["sardinia_corsica"].developed == developed
    assert (stage["fabius"].influence, stage.rome.treasury) == ((8, 200) if developed else (5, 198))


@pytest.mark.rule("R3.15", "R3.16", "R3.20", "R3.24", "R4.41", "R8.17")
def test_vacant_and_rebel_provinces_roll_nothing_and_a_rebels_garrison_is_free():
    stage = Stage().province("illyricum", "claudius", garrison=3).province("sicilia", garrison=1)
    revenue(stage.revolt("julius", "claudius", legions=0).with_(events={"barbarian_raids": 1}))
    assert (stage.rome.treasury, stage.rome.provinces["illyricum"].term) == (200 - 20 - 2, 3)


@pytest.mark.rule("R3.17", "R13.81")
@pytest.mark.parametrize(("level", "gift"), [(1, 50), (2, 75)])
def test_the_allies_give(level, gift):
    assert revenue(Stage().with_(events={"allied_enthusiasm": level})).rome.treasury == 200 + gift


@pytest.mark.rule("R3.18")
@pytest.mark.parametrize(("gift", "gain"), [(9, 0), (10, 1), (24, 1), (25, 3), (49, 3), (50, 7)])
def test_one_gift_a_turn_buys_influence(gift, gain):
    stage = revenue(Stage().set("fabius", talents=60), "contribute")
    stage.act("laurel", Contribute("fabius", gift))
    assert (stage["fabius"].influence, stage.rome.treasury) == (5 + gain, 200 + gift)
    assert stage.refusal("laurel", Contribute("fabius", 1))


@pytest.mark.rule("R3.19")
@pytest.mark.parametrize(("purse", "warned"), [(5, True), (4, False)])
def test_a_bankruptcy_that_could_be_averted_is_announced_once(purse, warned):
    stage = Stage().with_(treasury=0).reserve(25, 25).war("syrian").set("furius", talents=purse)
    revenue(stage)
    assert (len(stage.seen("bankruptcy-looms")), stage.ending) == (warned, ("bankrupt",))


@pytest.mark.rule("R3.20", "R4.28")
def test_the_bills():
    stage = Stage().war("syrian").war("punic_1", "inactive").war("punic_2", "imminent")
    stage.reserve(2, 1).force("syrian", "fabius", 3, 2).with_(land_bills=[1, 2, 3, 3])
    rome = revenue(stage).rome
    assert (rome.treasury, rome.land_bills) == (200 - 20 - 16 - 45, [2, 3, 3])


@pytest.mark.rule("R3.22", "R9.6")
def test_a_state_that_goes_bankrupt_in_a_revolt_keeps_the_units_that_it_can_pay():
    stage = Stage().with_(treasury=0).revolt("julius", legions=0).reserve(8, 2)
    for war in ("syrian", "gallic_1", "germanic", "social"):
        stage.war(war)
    rome = revenue(stage.with_(treasury=7).roll("unpaid", *[1] * 7), "rebel_war").rome
    assert (rome.treasury, rome.forces[0].legions, rome.forces[0].fleets) == (0, [8], 2)


@pytest.mark.rule("R3.23")
@pytest.mark.parametrize(("treasury", "warnings"), [(90, []), (89, [{"now": 69}])])
def test_all_are_warned_when_the_treasury_falls_below_70(treasury, warnings):
    stage = Stage().with_(treasury=treasury).event("evil_omens")
    assert stage.told(None, "treasury-low") == warnings


@pytest.mark.rule("R3.24")
def test_a_governor_comes_home_with_his_mark_when_his_term_is_up():
    stage = sardinia(term=1, garrison=1).phases("revenue").answer(ROB).finish()
    assert stage.of("fabius", "place", "corrupt") == ("rome", True)
    assert board.vacant(stage.rome) == ["sardinia_corsica"]
    assert stage.rome.provinces["sardinia_corsica"].legions == [1]
    assert revenue(sardinia(term=2)).rome.provinces["sardinia_corsica"].term == 1
