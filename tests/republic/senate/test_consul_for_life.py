"""R6.105 to R6.108: the Consul for Life."""

import pytest

from rostra.games.republic.actions import (
    Assassinate,
    ChooseSenator,
    Claim,
    Pass,
    React,
    SoundOut,
    Veto,
    Vote,
)
from rostra.games.republic.orders import (
    LodgeBallot,
    Orders,
    SetOrders,
)
from rostra.games.republic.proposals import (
    ConsulForLife,
    LandBill,
    Nominate,
    NominateConsuls,
    NominateGovernor,
    Pattern,
    Prosecute,
    RaiseForces,
)
from rostra.games.republic.state import Revolt
from rostra.games.republic.terms import (
    AnswerAgreement,
    OfferAgreement,
    Pledge,
)
from tests.republic.senate.sitting import (
    carry,
    chair,
    count,
    defeat,
    endings,
    put,
)
from tests.republic.table import Table

FURIUS = ConsulForLife("furius")


def ruled(table=None):
    """Fabius of the Laurel is Consul for Life."""
    table = table or Table()
    table.rome.consul_for_life = "fabius"
    return table.senate()


@pytest.mark.rule("R6.105", "R6.43")
def test_his_influence_votes_for_him_and_there_is_no_veto():
    table = (
        Table().set("furius", influence=21).set("fabius", influence=20).deal("anchor", "tribune")
    )
    assert table.senate().refusal("laurel", ConsulForLife("fabius")) == "R6.105"
    assert put(table, FURIUS).refusal("anchor", Veto()) == "R6.43"
    assert count(table.vote("against", eagle="abstain")) == (21, 15)
    assert table.rome.consul_for_life == "furius"


@pytest.mark.rule("R6.105")
def test_he_is_nominated_once_a_turn_and_the_chairs_question_then_returns():
    table = (
        Table().set("furius", influence=21).set("fabius", influence=21).set("julius", knights=30)
    )
    assert table.senate("consuls").refusal("laurel", FURIUS) == "R6.4"
    assert defeat(table.senate("censor"), FURIUS).asked == "censor"
    assert table.refusal("laurel", ConsulForLife("fabius")) == "R6.105"


@pytest.mark.rule("R6.106")
@pytest.mark.parametrize(("laws", "title"), [([], "furius"), (["military_reforms"], None)])
def test_35_influence_gives_the_title_at_once(laws, title):
    table = Table().set("furius", influence=30)
    table.rome.laws = laws
    assert carry(table.senate("censor"), Nominate("censor", "furius")).rome.consul_for_life == title


@pytest.mark.rule("R6.106")
def test_an_appointment_waits_for_his_return_and_displaces_an_election():
    table = Table().set("furius", influence=21).set("manlius", influence=35)
    carry(table.province("sicilia", "manlius").senate(), FURIUS)
    assert table.rome.consul_for_life == "furius"
    carry(table, NominateGovernor("sicilia", "fabius"))
    assert table.rome.consul_for_life == "manlius"


@pytest.mark.rule("R6.106")
def test_between_equals_the_greater_faction_has_the_title():
    table = Table().set("furius", influence=35).set("fabius", influence=35)
    table.set("julius", influence=21).senate()
    assert table.rome.consul_for_life == "fabius"
    assert table.refusal("laurel", ConsulForLife("julius")) == "R6.105"


@pytest.mark.rule("R6.107")
def test_he_has_no_rank_and_wins_at_the_end_of_the_turn():
    table = ruled()
    assert chair(table) == "cornelius"
    table.finish().phases("revolution").finish()
    assert list(table.rome.outcome.winners) == ["laurel"]


def with_rebel(table):
    table.set("fulvius", rebel=True, place="war").war("civil_war")
    table.rome.revolt = Revolt(rebel="fulvius")
    return table


@pytest.mark.rule("R6.107", "R6.108")
def test_the_rebels_faction_plays_on_but_cannot_touch_him():
    table = put(ruled(with_rebel(Table().deal("eagle", "tribune"))), RaiseForces(1))
    assert table.waiting == ["laurel", "eagle"]
    assert table.refusal("eagle", Assassinate("furius", "fabius")) == "R6.110"
    assert not table.refusal("eagle", Assassinate("furius", "valerius"))
    assert set(table.match.view("laurel").hands) == {"anchor"}
    assert endings(table.act("eagle", Veto())) == ["vetoed"]


@pytest.mark.rule("R6.108", "R0.17")
def test_he_votes_for_the_others_and_sees_their_hands_but_cannot_play_them():
    table = ruled(Table().deal("anchor", "tribune", talents=9).add("cato_elder", "anchor"))
    table.act("anchor", LodgeBallot(Pattern(), Vote("against")))
    seen = put(table, RaiseForces(1)).match.view("laurel")
    assert (table.waiting, seen.acting_for) == (["laurel"], "anchor")
    assert (seen.hands["anchor"], seen.treasuries) == (["tribune"], {})
    for action in (Vote("against"), Veto(), Claim(), Assassinate("julius", "valerius")):
        assert table.refusal("anchor", action) == "R6.108"
    for ballot in (
        Vote(veto=Veto()),
        Vote(veto=Veto("cato_elder")),
        Vote(assassinate=Assassinate("julius", "valerius")),
    ):
        assert table.refusal("laurel", ballot)
    assert count(table.vote("for")) == (29, 0)
    assert table.answer(Pass()).asked is None
    assert table.phases("revenue").match.view("laurel").hands == {}


@pytest.mark.rule("R6.108", "R6.21")
def test_a_displaced_player_does_not_see_what_is_lodged_for_him():
    table = ruled().senate("consuls")
    carry(table, NominateConsuls("manlius", "furius")).answer(ChooseSenator("furius"))
    seen = table.match.view("anchor")
    assert (seen.question.done, seen.question.answers) == (["anchor"], {})


@pytest.mark.rule("R6.108", "R6.13")
def test_his_voting_rule_answers_for_every_faction_that_he_runs():
    table = put(ruled(), RaiseForces(1)).act("laurel", LodgeBallot(Pattern(), Vote("for")))
    assert count(table) == (23, 0)


@pytest.mark.rule("R6.108", "R6.36")
def test_he_cannot_cast_their_votes_against_a_land_bill_whatever_they_have_pledged():
    table = Table().senate()
    table.act(
        "anchor",
        OfferAgreement(("eagle",), (Pledge("against", Pattern("land-bill"), 2, by="anchor"),)),
    )
    table.act("eagle", AnswerAgreement(1, True))
    put(ruled(table), LandBill(1, "fabius", "valerius"))
    assert table.refusal("laurel", Vote("against"))
    assert count(table.deadline()) == (23, 0)
    assert table.seen("term")[0]["status"] == "lapsed"


@pytest.mark.rule("R6.108")
def test_the_displaced_decide_on_their_own_bodyguards():
    table = ruled(Table().deal("anchor", "secret_bodyguard").roll("assassination", 5))
    assert table.act("laurel", Assassinate("valerius", "julius")).waiting == ["anchor"]


@pytest.mark.rule("R6.108")
def test_control_returns_when_he_dies():
    table = ruled(Table().set("fabius", major=True).set("furius", office="censor")).senate(
        "prosecutions"
    )
    assert table.waiting == ["laurel"]
    carry(table, Prosecute("fabius", "major", ("fulvius",), major=True))
    assert put(table, RaiseForces(1)).waiting == ["anchor", "eagle", "laurel"]


@pytest.mark.rule("R6.107")
@pytest.mark.parametrize(("title", "may_rebel"), [("fabius", False), ("valerius", True)])
def test_he_cannot_rebel_though_his_faction_may(title, may_rebel):
    table = Table().force("gallic_1", "fabius", 5)
    table.rome.forces[0].victorious, table.rome.consul_for_life = 1, title
    table.phases("revolution").finish("victor")
    assert (table.refusal("laurel", SoundOut("fabius")) is None) == may_rebel


@pytest.mark.rule("R6.108")
def test_the_ballots_that_he_lodged_for_others_die_with_him():
    table = with_rebel(
        Table().deal("laurel", "murder_of_a_tribune").deal("eagle", "tribune", "mob_incited")
    )
    table.rome.sets = ["early", "middle"]
    ruled(
        table.roll("murder_of_a_tribune", 6)
        .roll("mob", 1)
        .chits("fabius", "blank", "blank", "blank")
    )
    table.act("laurel", SetOrders(Orders(call_order=("eagle",))))
    put(table, RaiseForces(1)).act("laurel", Vote("for")).act("eagle", Veto("tribune"))
    table.answer(React("murder_of_a_tribune", "valerius")).answer(React("mob_incited", "furius"))
    assert (table.dead, table.match.view("anchor").default) == (["fabius"], Vote("abstain"))
