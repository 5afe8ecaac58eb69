"""R0.28 to R0.33, R6.36: public agreements and disputes."""

import pytest

from rostra.games.republic.actions import (
    Assassinate,
    ChooseFaction,
    Decide,
    Give,
    Motion,
    OfferTrade,
    Pass,
    TakeDefault,
    Veto,
    Vote,
)
from rostra.games.republic.proposals import (
    LandBill,
    Pattern,
    RaiseForces,
    Repeal,
)
from rostra.games.republic.terms import (
    AnswerAgreement,
    CancelAgreement,
    Dispute,
    HandOver,
    Judge,
    OfferAgreement,
    Payment,
    Pledge,
    Promise,
)
from tests.republic.senate.sitting import (
    consent,
    count,
    put,
)
from tests.republic.table import FACTIONS, Table

RAISING = Pledge("for", Pattern("raise"), 2, by="anchor")
FEE = Payment("anchor", 3, 3, by="laurel")
WORD = Promise("To be civil", by="anchor")
FOUR = FACTIONS | {"torch": ("junius",)}


def agreed(*terms, table=None):
    """Agreement 1, between the Laurel and the Anchor, in the Senate of turn 2."""
    table = (table or Table()).senate().act("laurel", OfferAgreement(("anchor",), terms))
    return table.act("anchor", AnswerAgreement(table.rome.serial, True))


def next_revenue(table):
    table.finish().rome.turn += 1
    return table.phases("revenue")


def statuses(table):
    return [clause.status for clause in table.rome.agreements[0].clauses]


def paid(table):
    return sum(gift["talents"] for gift in table.seen("gift"))


def is_bound(table):
    return put(table, RaiseForces(1)).refusal("anchor", Vote("against")) is not None


@pytest.mark.rule("R0.29")
def test_an_offer_binds_only_once_the_last_party_accepts():
    table = Table().senate().act("laurel", OfferAgreement(("anchor", "eagle"), (RAISING,)))
    assert not is_bound(table.act("anchor", AnswerAgreement(1, True)))
    assert table.act("eagle", AnswerAgreement(1, True)).refusal("anchor", Vote("against"))


@pytest.mark.rule("R0.28", "R0.31")
def test_words_alone_do_not_bind_a_ballot():
    table = agreed(Promise("To vote for legions", by="anchor"))
    assert not is_bound(table.act("anchor", Motion("I shall vote for legions")))


@pytest.mark.rule("R0.29")
def test_an_offer_can_be_withdrawn_or_declined_and_lapses_with_the_phase():
    table = Table().senate()
    for _offer in range(3):
        table.act("laurel", OfferAgreement(("anchor",), (WORD,)))
    assert table.refusal("eagle", AnswerAgreement(1, True)) == "R0.29"
    table.act("laurel", CancelAgreement(1)).act("anchor", AnswerAgreement(2, False))
    assert next_revenue(table).rome.agreements == []
    assert [each["status"] for each in table.seen("agreement")] == [
        "withdrawn",
        "declined",
        "lapsed",
    ]


@pytest.mark.rule("R0.29")
def test_only_all_the_parties_together_can_cancel():
    table = agreed(RAISING).act("anchor", CancelAgreement(1))
    assert is_bound(table)
    assert not table.act("laurel", CancelAgreement(1)).refusal("anchor", Vote("against"))


@pytest.mark.parametrize(
    "term",
    [
        Payment("anchor", 3, 2, by="laurel"),
        Payment("anchor", -3, 3, by="laurel"),
        Payment("eagle", 3, 3, by="laurel"),
        Payment("anchor", 3, 3, by="eagle"),
        Payment("anchor", 3, 3, by="laurel", after=0),
        HandOver("anchor", "gallic_1", 2, by="laurel"),
        Promise(" ", by="laurel"),
    ],
)
def test_a_senseless_term_is_refused(term):
    assert Table().senate().refusal("laurel", OfferAgreement(("anchor",), (term,)))


@pytest.mark.rule("R6.36", "R0.31")
def test_a_pledge_is_the_default_and_the_only_side_and_bars_a_veto():
    table = put(agreed(RAISING, table=Table().deal("anchor", "tribune")), RaiseForces(1))
    for action in (Vote("abstain"), Vote("for", {"julius": "against"}), Veto(), Vote(veto=Veto())):
        assert table.refusal("anchor", action)
    assert count(table.deadline()) == (15, 0)
    assert not put(table, LandBill(1, "fabius", "valerius")).refusal("anchor", Veto())
    assert statuses(table.finish()) == ["kept"]


@pytest.mark.rule("R6.36", "R0.32")
def test_a_repeals_sponsor_breaks_his_factions_pledge():
    table = Table().set("julius", popularity=3)
    table.rome.land_bills = [2]
    agreed(Pledge("against", Pattern("repeal"), 2, by="anchor"), FEE, table=table)
    consent(put(table, Repeal(2, "julius"))).answer(Vote())
    assert (table.asked, table.waiting) == ("wronged", ["laurel"])
    assert count(table.deadline().vote()) == (15 + 3, 5)
    assert statuses(table) == ["lapsed", "cancelled"]


@pytest.mark.rule("R0.30")
def test_no_pledge_reaches_the_trial_of_an_assassins_leader():
    table = agreed(Pledge("against", Pattern("prosecute"), 2, by="anchor")).roll("assassination", 1)
    table.act("eagle", Assassinate("furius", "fabius"))
    assert not table.refusal("anchor", Vote("for"))


@pytest.mark.rule("R0.31")
def test_a_term_that_contradicts_a_binding_one_is_refused():
    table = Table().senate()
    against = Pledge("against", Pattern(by="laurel"), 2, by="anchor")
    agreed(RAISING, table=table.act("eagle", OfferAgreement(("anchor",), (against,))))
    assert table.refusal("anchor", AnswerAgreement(1, True)) == "R0.31"
    assert table.refusal("anchor", OfferAgreement(("eagle",), (against,))) == "R0.31"


@pytest.mark.rule("R0.31", "R0.20")
def test_talents_and_cards_pass_only_at_their_own_steps():
    table = Table().deal("laurel", "tribune", talents=9)
    agreed(FEE, HandOver("anchor", "tribune", 2, by="laurel"), table=table)
    assert table.refusal("laurel", Give("anchor", 1))
    assert table.refusal("laurel", OfferTrade("anchor", ("tribune",)))
    table.finish().phases("revolution")
    assert (table.hand("anchor"), paid(table)) == (["tribune"], 0)
    next_revenue(table)
    assert [table.state.private[f].talents for f in ("laurel", "anchor")] == [6, 3]
    assert not table.refusal("laurel", Give("anchor", 1))


@pytest.mark.rule("R0.31")
@pytest.mark.parametrize(("side", "talents"), [("for", 3), ("against", 0)])
def test_a_payment_can_hang_on_a_measure(side, talents):
    table = agreed(Payment("anchor", 3, 3, by="laurel", if_passed=Pattern("raise")))
    put(table, RaiseForces(1)).vote(anchor=side)
    assert paid(next_revenue(table).finish()) == talents


@pytest.mark.rule("R0.31")
def test_a_term_does_not_bind_while_the_condition_of_its_condition_is_unmet():
    word = Promise("To be civil", by="laurel", if_passed=Pattern("land-bill"))
    assert not is_bound(agreed(word, Pledge("for", Pattern("raise"), 2, by="anchor", after=0)))


@pytest.mark.rule("R0.32")
@pytest.mark.parametrize(
    ("answer", "status"), [(TakeDefault(), "cancelled"), (Decide(False), "open")]
)
def test_the_wronged_party_may_cancel_its_own_terms_but_keeps_what_was_paid(answer, status):
    table = agreed(
        Payment("anchor", 50, 3, by="laurel"), HandOver("laurel", "mining", 4, by="anchor")
    )
    assert next_revenue(table).finish("wronged").waiting == ["anchor"]
    assert (statuses(table.answer(answer)), paid(table)) == (["lapsed", status], 3 + 1 + 1)


@pytest.mark.rule("R0.32")
def test_a_card_that_is_not_held_lapses():
    table = agreed(HandOver("anchor", "tribune", 2, by="laurel")).finish().phases("revolution")
    assert table.seen("term")[0]["status"] == "lapsed"


FOR_THE_WORD = Payment("anchor", 3, 3, by="laurel", after=0)


@pytest.mark.rule("R0.31")
def test_an_undisputed_promise_counts_as_met():
    assert paid(next_revenue(agreed(WORD, FOR_THE_WORD))) == 3


@pytest.mark.rule("R0.33", "R0.15")
@pytest.mark.parametrize(
    ("eagle", "torch", "talents"),
    [("laurel", None, 0), ("anchor", "anchor", 3), ("laurel", "anchor", 3), (None, None, 3)],
)
def test_play_waits_for_the_verdict_only_when_a_term_hangs_on_it(eagle, torch, talents):
    table = agreed(WORD, FOR_THE_WORD, table=Table(FOUR)).dice_off("anchor", "laurel")
    assert table.refusal("eagle", Dispute(1, 0, "Rude")) == "R0.33"
    table.act("laurel", Dispute(1, 0, "He was rude")).act("anchor", Dispute(1, 0, "I was not"))
    assert table.refusal("laurel", Dispute(1, 0, "Very rude")) == "R0.33"
    assert table.refusal("laurel", Judge(2, "laurel")) == "R0.33"
    assert table.act("eagle", Judge(2, eagle)).asked == "business"
    assert (next_revenue(table).asked, table.waiting) == ("verdict", ["torch"])
    assert paid(table.answer(ChooseFaction(torch) if torch else Pass())) == talents


@pytest.mark.rule("R0.33")
def test_a_dispute_over_a_pledges_condition_holds_up_only_the_votes_that_it_covers():
    word = Promise("To be civil", by="laurel")
    table = agreed(word, Pledge("for", Pattern("raise"), 2, by="anchor", after=0))
    table.act("anchor", Dispute(1, 0, "He was rude"))
    assert put(table, LandBill(1, "fabius", "valerius")).asked == "vote"
    assert put(table.vote("for"), RaiseForces(1)).asked == "verdict"
    assert not table.answer(ChooseFaction("anchor")).refusal("anchor", Vote("against"))


@pytest.mark.rule("R0.33")
def test_a_dispute_raised_during_the_vote_is_settled_before_the_pledge_is_called():
    word = Promise("To be civil", by="laurel")
    table = agreed(word, Pledge("for", Pattern("raise"), 2, by="anchor", after=0))
    assert is_bound(table)
    assert table.act("anchor", Dispute(1, 0, "He was rude")).waiting == ["eagle"]


@pytest.mark.rule("R0.33")
@pytest.mark.parametrize(("right", "talents"), [("laurel", 0), ("anchor", 3)])
def test_a_typed_term_that_is_judged_already_met_is_not_carried_out(right, talents):
    table = agreed(FEE).act("laurel", Dispute(1, 0, "My gift was the fee", met=True))
    assert paid(next_revenue(table).answer(ChooseFaction(right))) == talents


@pytest.mark.rule("R0.33")
def test_a_kept_pledge_that_is_judged_unmet_cancels_what_hangs_on_it():
    table = agreed(RAISING, FOR_THE_WORD).finish().phases("revolution")
    table.act("laurel", Dispute(1, 0, "He was to buy votes")).act("eagle", Judge(2, "laurel"))
    assert statuses(next_revenue(table).finish()) == ["lapsed", "cancelled"]


@pytest.mark.rule("R0.33")
def test_with_nobody_outside_the_agreement_the_dice_decide():
    table = Table().senate().act("laurel", OfferAgreement(("anchor", "eagle"), (WORD,)))
    table.act("anchor", AnswerAgreement(1, True)).act("eagle", AnswerAgreement(1, True))
    table.dice_off("laurel", "anchor").act("laurel", Dispute(1, 0, "Rude"))
    assert statuses(table.act("anchor", Dispute(1, 0, "Civil", met=True))) == ["lapsed"]
