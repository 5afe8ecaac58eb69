"""R0.21 to R0.27, R6.13, R6.14: decisions, standing orders and agendas."""

import pytest

from rostra.engine.errors import Refusal
from rostra.games.republic import GAME
from rostra.games.republic.actions import (
    Assassinate,
    ChooseSenator,
    ChooseSenators,
    Pass,
    Ransom,
    React,
    Resume,
    Veto,
    Vote,
)
from rostra.games.republic.orders import (
    Advance,
    Entry,
    LodgeAgenda,
    LodgeBallot,
    Orders,
    SetAsking,
    SetOrders,
    Trigger,
    UsualOrders,
    VotingRule,
)
from rostra.games.republic.proposals import (
    GrantConcession,
    LandBill,
    Nominate,
    NominateConsuls,
    Pattern,
    RaiseForces,
)
from rostra.render.presenter import presenter_of, scene_of
from tests.republic.senate.sitting import (
    called,
    carry,
    endings,
    offices,
    put,
    wait,
)
from tests.republic.table import Table

ONE, TWO, FLEET = RaiseForces(1), RaiseForces(2), RaiseForces(fleets=1)


def order(table, faction, **orders):
    return table.act(faction, SetOrders(Orders(**orders)))


def measures(table):
    return [measure["parts"][0] for measure in table.seen("measure")]


@pytest.mark.rule("R0.21")
def test_an_illegal_answer_is_refused_with_its_reason_and_changes_nothing():
    table = Table().senate()
    before = table.match.snapshot()
    with pytest.raises(Refusal, match="costs 110 talents, and the State has 100"):
        table.act("laurel", RaiseForces(6, 5))
    assert table.match.snapshot() == before


@pytest.mark.rule("R0.21", "R6.20", "R0.27")
def test_a_senate_of_silent_factions_ends_and_spends_nothing():
    table = Table().war("punic_1").province("sicilia").set("fabius", major=True, talents=5)
    table.deal("anchor", "tribune", "assassin", talents=5).dice_off("cornelius", "julius")
    table.phases("senate")
    for _deadline in range(13):
        table.deadline()
    assert (table.asked, set(offices(table))) == (None, {"rome_consul", "field_consul", "censor"})
    assert (table.rome.discards, table["fabius"].talents) == ([], 5)


@pytest.mark.rule("R6.20", "R6.18")
def test_a_senate_that_votes_everything_down_still_ends():
    table = Table(senate_limit=2).province("sicilia").phases("senate")
    table.finish(
        vote=Vote("against"), rome_consul=lambda _: ChooseSenator(table.question.choices[0])
    )
    assert endings(table) == ["defeated"] * 6
    assert len(table.seen("deciding-vote")) == 3


@pytest.mark.rule("R0.27")
def test_a_seat_changes_hands_and_keeps_its_position():
    table = Table().deal("anchor", "tribune").senate()
    table.match.change_seat("anchor", "bot:scripted")
    table.match.change_seat("anchor", "person")
    assert endings(put(table, ONE).act("anchor", Veto())) == ["vetoed"]


@pytest.mark.rule("R0.22", "R6.10")
def test_a_sealed_answer_is_private_and_changeable_until_all_are_in():
    table = carry(Table().senate("consuls"), NominateConsuls("fabius", "furius"))
    before = wait(table)
    table.act("laurel", ChooseSenator("fabius")).act("laurel", ChooseSenator("furius"))
    seen = table.match.view("eagle").question
    assert (seen.done, seen.answers, wait(table)) == (["laurel"], {}, before)
    assert offices(table.deadline())["rome_consul"] == "furius"


@pytest.mark.rule("R0.22")
def test_being_done_in_an_open_step_can_be_taken_back():
    table = Table().senate().answer(Pass()).act("anchor", Pass())
    assert table.waiting == ["eagle"]
    assert table.act("anchor", Resume()).waiting == ["anchor", "eagle"]


@pytest.mark.rule("R0.24", "R6.12")
def test_a_free_action_is_not_awaited_and_the_decision_follows_what_it_changes():
    table = Table().war("gallic_1").set("furius", place="captive", captor="gallic_1", talents=10)
    pair = NominateConsuls("fabius", "furius")
    before = wait(table.senate("consuls"))
    assert (table.waiting, table.refusal("laurel", pair)) == (["laurel"], "R6.50")
    table.act("eagle", Ransom("furius"))
    assert (wait(table), table.refusal("laurel", pair)) == (before, None)


@pytest.mark.rule("R0.25")
def test_one_legal_answer_is_given_unasked():
    table = Table({"laurel": ("cornelius", "fabius"), "anchor": ("julius",), "eagle": ("furius",)})
    table.war("punic_1").senate("dictator").finish(
        "business", appoint_dictator=ChooseSenator("fabius")
    )
    assert offices(table)["master_of_horse"] == "furius"
    assert table.match.progress.acted == {"laurel": 1, "anchor": 1}


@pytest.mark.rule("R0.26", "R6.13")
@pytest.mark.parametrize("lasting", [False, True])
def test_an_answer_in_advance_serves_once_or_for_good(lasting):
    table = order(Table().senate(), "anchor", answers=(Advance("vote", Vote("for"), lasting),))
    assert called(put(table, ONE)) == ["anchor"]
    assert ("anchor" not in put(table.vote(), TWO).waiting) == lasting


@pytest.mark.rule("R0.26")
def test_an_illegal_order_is_skipped_and_the_faction_is_asked():
    table = order(Table().senate(), "anchor", answers=(Advance("vote", Vote("abstain")),))
    assert "anchor" in put(table, LandBill(1, "fabius", "valerius")).waiting


@pytest.mark.rule("R0.26")
@pytest.mark.parametrize(
    ("asking", "hand", "asked"),
    [
        ("ask", [], True),
        ("unless_idle", ["tribune"], True),
        ("unless_idle", ["mining"], False),
        ("never", ["tribune"], False),
    ],
)
def test_taking_the_default_always_or_when_idle(asking, hand, asked):
    table = Table().deal("anchor", *hand).senate().act("anchor", SetAsking("last_call", asking))
    assert ("anchor" in table.answer(Pass()).waiting) == asked


@pytest.mark.rule("R0.26")
def test_the_log_does_not_show_how_an_answer_was_given():
    by_hand = put(Table().senate(), ONE).act("anchor", Vote("for"))
    ordered = put(Table().senate().act("anchor", LodgeBallot(Pattern(), Vote("for"))), ONE)
    assert ordered.events == by_hand.events


@pytest.mark.rule("R6.13")
@pytest.mark.parametrize(
    ("pattern", "fits"),
    [
        (Pattern("grant-concession", "laurel", "furius"), True),
        (Pattern(naming="eagle"), True),
        (Pattern(naming="laurel"), False),
        (Pattern(by="eagle"), False),
        (Pattern("raise"), False),
    ],
)
def test_the_first_voting_rule_that_fits_lodges_its_ballot(pattern, fits):
    table = Table()
    table.rome.concessions = ["mining"]
    rules = (VotingRule(pattern, Vote("for")), VotingRule(Pattern(), Vote("against")))
    floor = put(
        order(table.senate(), "anchor", votes=rules), GrantConcession("mining", "furius")
    ).rome.senate.floor
    assert (floor.ayes, floor.noes) == ((8, 0) if fits else (0, 8))


@pytest.mark.rule("R6.13")
@pytest.mark.parametrize("lasting", [False, True])
def test_orders_lodged_in_any_phase_last_for_one_senate_unless_marked(lasting):
    table = Table().phases("revenue")
    order(
        table,
        "anchor",
        votes=(VotingRule(Pattern(), Vote("for"), lasting),),
        answers=(Advance("consent", ChooseSenators(("julius",)), lasting),),
        triggers=(Trigger(Veto(), pattern=Pattern("deploy"), lasting=lasting),),
    )
    assert called(put(table.finish().senate(), ONE)) == ["anchor"]
    left = table.finish().match.view("anchor").me.orders
    assert [len(each) for each in (left.votes, left.answers, left.triggers)] == [lasting] * 3


@pytest.mark.rule("R6.13")
def test_a_ballot_can_carry_a_pass_for_the_last_call():
    table = put(Table().senate(), ONE).act("eagle", Vote(pass_last_call=True)).act("eagle", Vote())
    table.vote(anchor=Vote(pass_last_call=True))
    assert table.answer(Pass()).waiting == ["eagle"]


@pytest.mark.rule("R6.13", "R6.11")
def test_triggers_fire_in_table_order_before_any_ballot():
    table = Table().deal("anchor", "tribune").deal("eagle", "tribune").senate()
    for faction in ("eagle", "anchor"):
        order(
            table,
            faction,
            triggers=(Trigger(Veto(), pattern=Pattern("raise")),),
            votes=(VotingRule(Pattern(), Vote("for")),),
        )
    put(table, ONE)
    assert (called(table), table.hand("anchor"), table.hand("eagle")) == ([], [], ["tribune"])
    assert endings(put(table, TWO)) == ["vetoed"] * 2


@pytest.mark.rule("R6.13", "R6.110")
def test_a_trigger_fires_when_its_step_opens_and_before_the_agenda():
    table = Table().roll("assassination", 5).senate("censor")
    order(table, "eagle", triggers=(Trigger(Assassinate("furius", "cornelius"), "business"),))
    carry(table.act("laurel", LodgeAgenda((Entry((ONE,)),))), Nominate("censor", "fabius"))
    assert (table.dead, table.waiting, len(measures(table))) == (["cornelius"], ["anchor"], 1)


@pytest.mark.rule("R6.14", "R6.20")
@pytest.mark.parametrize(("side", "raised"), [("for", (2, 1)), ("against", (1, 0))])
def test_an_agenda_and_ballots_lodged_ahead_need_no_wait(side, raised):
    table = Table().senate("censor")
    entries = (
        Entry((RaiseForces(20),)),
        Entry((TWO,)),
        Entry((FLEET,), if_passed=1),
        Entry((ONE,), if_failed=1),
        Entry(),
    )
    table.act("laurel", LodgeAgenda(entries, publish=True))
    assert table.match.view("anchor").rome.agendas == {"laurel": entries}
    put(table, Nominate("censor", "fabius"))
    for faction in ("laurel", "eagle", "anchor"):
        table.act(
            faction,
            LodgeBallot(Pattern(exactly=(TWO,)), Vote(side if faction == "anchor" else None)),
        )
        table.act(faction, LodgeBallot(Pattern(exactly=(FLEET,)), Vote()))
        table.act(faction, LodgeBallot(Pattern(exactly=(ONE,)), Vote()))
    assert table.vote().asked == "last_call"
    assert (len(table.rome.reserve.legions), table.rome.reserve.fleets) == raised
    assert table.finish().match.view("laurel").me.agenda == ()


@pytest.mark.rule("R6.14")
def test_an_agenda_waits_for_the_chair_and_its_conditions_look_backwards():
    table = Table().senate()
    assert table.refusal("anchor", LodgeAgenda((Entry((ONE,), if_passed=0),))) == "R6.14"
    assert table.act("anchor", LodgeAgenda((Entry((ONE,)),))).asked == "business"
    assert table.deadline().rome.senate.floor.by == "anchor"


def test_the_usual_orders_ask_a_losing_proposer_again_with_a_fresh_deadline():
    table = put(Table().senate().act("laurel", UsualOrders(True)), ONE)
    before = wait(table)
    assert table.waiting == ["anchor", "eagle"]
    table.act("anchor", Vote("against")).deadline()
    assert table.waiting == ["laurel"]
    assert wait(table) != before
    assert endings(table.deadline()) == ["defeated"]


@pytest.mark.rule("R6.13", "R6.16")
def test_the_ballot_form_carries_a_reaction_and_a_pass():
    table = Table().deal("anchor", "graft").set("claudius", talents=6)
    table.rome.sets = ["early", "middle"]
    scene = scene_of(put(table.senate(), ONE).match, "anchor")
    answers = {"detail": "1", "react": "graft", "last-call": "1"}
    ballot = presenter_of(GAME).form("decision", scene, answers).submits[0].action
    assert (ballot.reactions, ballot.pass_last_call) == ((React("graft", "claudius"), Pass()), True)
    assert called(table.act("anchor", ballot)) == ["anchor"]
