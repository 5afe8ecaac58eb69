"""R6.25 to R6.35: putting a measure, and the vote on it."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import (
    AnswerMotion,
    Assassinate,
    CallOrder,
    Decide,
    Motion,
    OfferConsent,
    Pass,
    Veto,
    Vote,
)
from rostra.games.republic.orders import (
    Orders,
    SetOrders,
)
from rostra.games.republic.proposals import (
    Disband,
    LandBill,
    RaiseForces,
    Repeal,
    Together,
)
from tests.republic.senate.sitting import (
    called,
    chair,
    consent,
    count,
    defeat,
    endings,
    offices,
    put,
    wait,
)
from tests.republic.table import Table

TWO = RaiseForces(2)


@pytest.mark.rule("R6.25")
def test_only_the_chair_proposes_and_only_while_the_floor_is_free():
    table = Table().senate()
    assert table.refusal("anchor", TWO)
    put(table, TWO)
    assert table.refusal("laurel", RaiseForces(3))
    assert table.refusal("laurel", Pass())


@pytest.mark.rule("R6.27", "R6.29")
def test_all_are_asked_together_and_called_from_the_chairs_left():
    table = put(Table().senate(), TWO)
    assert table.waiting == ["anchor", "eagle", "laurel"]
    table.act("eagle", Vote("against")).act("laurel", Vote("for"))
    assert (called(table), table.waiting) == ([], ["anchor"])
    table.act("anchor", Vote("for"))
    assert called(table) == ["anchor", "eagle", "laurel"]
    assert count(table) == (15, 8)


@pytest.mark.rule("R6.27", "R6.13")
def test_the_chair_orders_the_call_beforehand_and_reorders_the_uncalled():
    table = Table().senate().act("laurel", SetOrders(Orders(call_order=("eagle", "laurel"))))
    put(table, TWO).act("eagle", Vote("for"))
    assert table.waiting == ["laurel", "anchor"]
    assert table.refusal("anchor", CallOrder(("anchor", "laurel"))) == "R6.27"
    assert table.refusal("laurel", CallOrder(("eagle", "anchor", "laurel"))) == "R6.27"
    table.act("laurel", CallOrder(("anchor", "laurel"))).vote("for")
    assert called(table) == ["eagle", "anchor", "laurel"]


@pytest.mark.rule("R6.28", "R6.29")
def test_a_ballot_can_be_changed_until_it_is_called():
    table = put(Table().senate(), TWO).act("eagle", Vote("for"))
    table.act("eagle", Vote("against", {"fulvius": "for", "furius": "abstain"}))
    table.act("anchor", Vote("abstain"))
    assert table.refusal("eagle", Vote("for")) == "R6.28"
    assert count(table.vote()) == (7 + 2, 3)


@pytest.mark.rule("R6.31")
def test_votes_are_oratory_knights_and_talents_that_are_never_refunded():
    table = Table().set("julius", knights=2, talents=3).set("claudius", talents=9).senate()
    put(table, TWO).vote(anchor=Vote("for", buy={"julius": 50, "claudius": 4}))
    assert count(table) == (7 + 8 + 2 + 3 + 4, 0)
    put(table, TWO).vote(anchor=Vote("against", {"julius": "abstain"}, buy={"claudius": 1}))
    assert count(table) == (7, 5 + 1)
    assert (table["julius"].talents, table["claudius"].talents) == (0, 4)


@pytest.mark.rule("R6.33")
@pytest.mark.parametrize(("bought", "legions"), [(1, []), (2, [1, 2])])
def test_a_tie_defeats_and_a_majority_takes_effect_at_once(bought, legions):
    table = put(Table().set("fabius", talents=2).senate(), TWO)
    table.vote(anchor="against", laurel=Vote("for", buy={"fabius": bought}))
    assert table.rome.reserve.legions == legions


@pytest.mark.rule("R6.33")
def test_no_votes_defeat_a_measure():
    assert endings(put(Table().senate(), TWO).vote("abstain")) == ["defeated"]


@pytest.mark.rule("R6.32", "R6.29")
@pytest.mark.parametrize(
    ("measure", "tally"),
    [(TWO, (7, 0)), (LandBill(3, "fabius", "valerius"), (7, 16)), (Repeal(2, "fabius"), (23, 0))],
)
def test_the_deadline_calls_the_rest_with_default_ballots(measure, tally):
    table = Table().set("fabius", popularity=3)
    table.rome.land_bills = [2]
    assert count(put(table.senate(), measure).deadline()) == tally


@pytest.mark.rule("R6.32")
def test_a_senator_whom_the_ballot_leaves_out_votes_by_default():
    table = put(Table().senate(), TWO)
    table.vote(anchor=Vote(split={"julius": "against"}), laurel=Vote(split={"fabius": "abstain"}))
    assert count(table) == (5, 3)


@pytest.mark.rule("R6.30")
@pytest.mark.parametrize(
    ("anchor", "side"),
    [
        (Vote("against"), "against"),
        (Vote("against", {"julius": "for", "claudius": "for"}), "for"),
        (Vote("abstain"), "abstain"),
        (Vote("abstain", {"julius": "for", "claudius": "against"}), "abstain"),
    ],
)
def test_following_another_faction(anchor, side):
    table = put(Table().senate(), TWO).vote(anchor=anchor, eagle=Vote("abstain", follow="anchor"))
    assert table.seen("votes")[1]["cast"]["furius"][0] == side


@pytest.mark.rule("R6.30")
def test_following_an_uncalled_faction_falls_back():
    table = put(Table().senate(), TWO).act("eagle", Vote("for"))
    assert count(table.vote(anchor=Vote("against", follow="eagle"))) == (15, 8)


@pytest.mark.rule("R6.30")
@pytest.mark.parametrize(
    ("side", "buying", "most", "paid"),
    [
        ("for", "to_lead", 9, (1, 0)),  # 8 against 8
        ("for", "to_secure", 9, (3, 5)),  # and the Laurel's 7 may yet go against
        ("for", "to_secure", 4, (0, 0)),
        ("against", "to_lead", 9, (0, 0)),  # a tie defeats
        ("against", "to_secure", 9, (3, 4)),
    ],
)
def test_buying_only_the_votes_that_are_needed(side, buying, most, paid):
    table = put(Table().set("furius", talents=9).set("fulvius", talents=9).senate(), TWO)
    ballot = Vote(side, buy={"furius": 3, "fulvius": most}, buying=buying)
    table.vote(anchor="against" if side == "for" else "for", eagle=ballot)
    assert (9 - table["furius"].talents, 9 - table["fulvius"].talents) == paid


@pytest.mark.rule("R6.30")
@pytest.mark.parametrize(
    ("when", "anchor", "talents", "vetoed"),
    [
        ("always", "against", 0, True),
        ("if_leading", "abstain", 9, False),
        ("if_leading", Vote("for", buy={"julius": 1}), 0, True),
        ("if_alive", "abstain", 1, False),  # 7 and 1 bought do not beat the Eagle's 8
        ("if_alive", "abstain", 2, True),
    ],
)
def test_a_conditional_veto(when, anchor, talents, vetoed):
    table = Table().deal("eagle", "tribune").set("fabius", talents=talents).set("julius", talents=1)
    ballot = Vote("against", veto=Veto(), veto_when=when)
    put(table.senate(), TWO).vote(anchor=anchor, eagle=ballot)
    assert (endings(table) == ["vetoed"], table.hand("eagle") == []) == (vetoed, vetoed)


@pytest.mark.rule("R6.26")
def test_a_rejected_proposal_cannot_return_but_a_changed_one_can():
    table = Table().reserve(2, veterans=2).senate()
    defeat(table, TWO, Disband(veterans=(1,)))
    assert table.refusal("laurel", Together((Disband(veterans=(2,)), TWO))) == "R6.26"
    assert not table.refusal("laurel", Together((Disband(legions=1), TWO)))
    assert not table.refusal("laurel", TWO)


def disgraced(table):
    return put(table, RaiseForces(len(endings(table)) + 1)).vote(
        "against", **{table.rome.senate.floor.by: "for"}
    )


@pytest.mark.rule("R6.34")
def test_a_unanimous_defeat_costs_influence_by_default():
    table = disgraced(Table().senate())
    assert (table.asked, table.waiting) == ("step_down", ["laurel"])
    table.deadline()
    assert (table["cornelius"].influence, chair(table)) == (4, "cornelius")


@pytest.mark.rule("R6.34", "R6.3")
def test_one_chair_after_another_steps_down_and_keeps_his_office():
    table = disgraced(Table().set("julius", influence=0).senate()).answer(Decide(True))
    assert (chair(table), table.waiting) == ("julius", ["anchor"])
    disgraced(table)  # With no influence he has no choice.
    assert (chair(table), table.asked) == ("fabius", "business")
    assert board.hrao(table.rome).id == offices(table)["rome_consul"] == "cornelius"


@pytest.mark.rule("R6.34")
def test_one_abstention_spares_the_chair():
    table = put(Table().senate(), TWO)
    table.vote(anchor="against", eagle=Vote("against", {"furius": "abstain"}))
    assert (endings(table), table.asked) == (["defeated"], "business")


@pytest.mark.rule("R6.34")
def test_the_last_possible_chair_cannot_step_down():
    table = Table({"laurel": ("cornelius",), "anchor": ("julius",), "eagle": ()}).senate()
    disgraced(disgraced(table).answer(Decide(True)))
    assert (table.asked, chair(table), table["julius"].influence) == ("business", "julius", 3)


@pytest.mark.rule("R6.34", "R6.113")
def test_the_heir_of_a_disgraced_chair_owes_no_penalty():
    table = disgraced(Table().roll("assassination", 6).senate())
    table.act("eagle", Assassinate("furius", "cornelius"))
    assert (table.asked, table.waiting) == ("business", ["anchor"])


@pytest.mark.rule("R6.35")
def test_a_minor_motion_is_a_poll_that_delays_nothing():
    table = put(Table().senate(), TWO)
    before = wait(table)
    table.act("eagle", Motion("Thanks")).act("anchor", AnswerMotion("eagle", "against"))
    assert not table.seen("motion-closed")
    table.act("laurel", AnswerMotion("eagle", "against"))
    assert (wait(table), table.asked, table["fulvius"].influence) == (before, "vote", 4)
    table.act("eagle", Motion("Shame")).act("eagle", Motion("Lunch")).finish()
    closed = [(each["text"], each["ayes"], each["noes"]) for each in table.seen("motion-closed")]
    assert closed == [("Thanks", 8, 15), ("Shame", 8, 0), ("Lunch", 8, 0)]


BILL = LandBill(1, "fabius", "furius")


@pytest.mark.rule("R6.15")
def test_the_call_and_any_veto_wait_for_consent_but_ballots_do_not():
    table = put(Table().deal("anchor", "tribune").senate(), BILL)
    assert (table.asked, table.waiting, table.question.choices) == (
        "consent",
        ["eagle"],
        ["furius"],
    )
    assert table.refusal("anchor", Veto()) == "R6.43"
    table.act("anchor", Vote("for"))
    assert called(table) == []
    assert called(consent(table)) == ["anchor"]


@pytest.mark.rule("R6.15")
def test_a_refusal_withdraws_the_measure_until_consent_is_given_beforehand():
    table = put(Table().senate(), BILL).deadline()
    assert endings(table) == ["withdrawn"]
    assert table.refusal("laurel", BILL) == "R6.15"
    table.act("eagle", OfferConsent("furius"))
    assert put(table, BILL).asked == "vote"
