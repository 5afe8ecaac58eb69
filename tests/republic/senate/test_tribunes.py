"""R6.40 to R6.45: claims, vetoes and the cards that answer them."""

import pytest

from rostra.games.republic.actions import (
    Assassinate,
    Claim,
    Decide,
    Defer,
    Motion,
    Pass,
    React,
    Veto,
    Vote,
)
from rostra.games.republic.orders import (
    Advance,
    Orders,
    SetOrders,
    Trigger,
    UsualOrders,
)
from rostra.games.republic.proposals import (
    ConsulForLife,
    Deploy,
    Disband,
    GrantConcession,
    LandBill,
    Pattern,
    Prosecute,
    RaiseForces,
)
from tests.republic.senate.sitting import (
    consent,
    count,
    defeat,
    endings,
    put,
    wait,
)
from tests.republic.table import FACTIONS, Table

TWO, FLEET = RaiseForces(2), RaiseForces(fleets=1)
MARCH = (Deploy("julius", "gallic_1", legions=8), Deploy("cornelius", "gallic_1", legions=8))


def armed(**hands):
    table = Table().deal("eagle", "tribune")
    for faction, cards in hands.items():
        table.deal(faction, *cards)
    return table


def violent(**hands):
    """Graft, Murder and Mob may be in any hand."""
    table = armed(**hands)
    table.rome.sets = ["early", "middle"]
    return table


@pytest.mark.rule("R6.40", "R6.41", "R0.18")
def test_a_tribune_takes_a_free_floor_and_is_discarded():
    table = armed().senate().act("eagle", Claim(parts=(FLEET,)))
    assert table.waiting == ["anchor", "eagle", "laurel"]
    table.vote()
    assert (table.rome.reserve.fleets, table.rome.discards) == (1, ["tribune"])
    assert (table.asked, table.refusal("eagle", Claim())) == ("business", "R6.41")


@pytest.mark.rule("R6.40")
def test_a_statesmans_tribune_serves_once_in_each_turn():
    table = Table().add("cato_elder", "eagle").senate()
    put(table, TWO).act("eagle", Veto("cato_elder"))
    assert put(table, FLEET).refusal("eagle", Veto("cato_elder")) == "R6.43"
    put(table.finish().senate(), TWO).act("eagle", Veto("cato_elder"))
    assert endings(table) == ["vetoed", "passed", "vetoed"]


@pytest.mark.rule("R6.40", "R6.43")
def test_a_faction_with_nobody_in_rome_is_not_awaited_but_may_veto_to_the_last():
    table = Table(FACTIONS | {"torch": ("junius",)}).province("sicilia", "junius")
    put(table.deal("torch", "tribune").senate(), TWO)
    assert table.waiting == ["anchor", "eagle", "laurel"]
    table.answer(Vote("for")).answer(Vote("for")).act("torch", Veto())
    assert endings(table) == ["vetoed"]


@pytest.mark.rule("R6.41", "R6.25")
def test_claims_queue_behind_the_vote_and_come_before_the_chair():
    table = put(armed(anchor=["tribune"]).senate(), TWO)
    table.act("eagle", Claim()).act("anchor", Claim(parts=(FLEET,))).vote()
    assert (table.asked, table.waiting) == ("tribune", ["eagle"])
    table.deadline().vote()
    assert [each["faction"] for each in table.seen("measure")] == ["laurel", "anchor"]
    assert (table.hand("eagle"), table.asked) == ([], "business")


@pytest.mark.rule("R6.41", "R6.12")
def test_a_later_claim_leaves_the_earlier_ones_deadline_alone():
    table = armed(anchor=["tribune"]).senate().act("eagle", Claim())
    before = wait(table)
    assert (wait(table.act("anchor", Claim())), table.waiting) == (before, ["eagle"])


@pytest.mark.rule("R6.41")
def test_a_tribune_proposes_only_the_business_of_the_step_and_never_a_charge():
    table = armed().set("julius", major=True).senate("consuls", None, None)
    assert table.refusal("eagle", Claim(parts=(TWO,))) == "R6.4"
    charge = Prosecute("julius", "major", ("furius",))
    assert table.refusal("eagle", Claim(parts=(charge,), step="business")) == "R6.41"


@pytest.mark.rule("R6.41")
def test_a_claim_waits_through_the_prosecutions():
    table = armed().set("fabius", office="censor").set("manlius", major=True)
    table.senate("prosecutions").act("eagle", Claim(parts=(FLEET,)))
    assert table.asked == "prosecute"
    assert table.answer(Pass()).rome.senate.floor.parts == (FLEET,)


@pytest.mark.rule("R6.41")
def test_a_claim_can_be_deferred_to_a_later_step():
    table = armed().senate("censor").act("eagle", Claim()).answer(Defer("business"))
    assert table.asked == "censor"
    assert table.finish("tribune").rome.senate.step == "business"


@pytest.mark.rule("R6.34", "R6.18")
def test_a_tribunes_proposal_brings_no_penalty_and_no_limit():
    table = Table(senate_limit=1).deal("laurel", "tribune").senate()
    for legions in (1, 2, 3):
        defeat(table, RaiseForces(legions))
    table.act("laurel", Claim(parts=(FLEET,))).vote("against")
    assert (len(endings(table)), table.seen("unanimous-defeat")) == (4, [])


@pytest.mark.rule("R6.15")
def test_a_refusal_of_consent_allows_the_tribune_one_substitute():
    table = armed().senate().act("eagle", Claim(parts=(LandBill(1, "furius", "fabius"),)))
    assert table.deadline().asked == "tribune"
    put(table, LandBill(1, "furius", "julius")).deadline()
    assert (endings(table), table.asked) == (["withdrawn"] * 2, "business")


@pytest.mark.rule("R6.42", "R6.13")
def test_claims_fired_by_one_trigger_go_to_a_dice_off():
    table = armed(anchor=["tribune"]).dice_off("eagle", "anchor").senate("censor")
    for faction in ("anchor", "eagle"):
        table.act(faction, SetOrders(Orders(triggers=(Trigger(Claim(), "business"),))))
    assert table.finish("tribune").waiting == ["eagle"]
    assert (table.hand("anchor"), table.hand("eagle")) == (["tribune"], [])


@pytest.mark.rule("R6.43", "R6.26")
def test_a_veto_ends_the_vote_but_not_after_ones_own_votes():
    table = put(armed(anchor=["tribune"]).senate(), TWO).answer(Vote("for"))
    assert table.refusal("anchor", Veto()) == "R6.43"
    table.act("eagle", Veto())
    assert (endings(table), table.refusal("laurel", TWO)) == (["vetoed"], "R6.26")


@pytest.mark.rule("R6.43")
def test_a_tribunes_proposal_can_be_vetoed_even_under_a_dictator():
    table = armed(anchor=["tribune"]).set("fabius", office="dictator").senate()
    table.act("eagle", Claim(parts=(FLEET,))).act("anchor", Veto())
    assert endings(table) == ["vetoed"]


@pytest.mark.rule("R6.43", "R6.58")
def test_the_dictators_proposal_cannot_be_vetoed_even_after_his_death():
    table = put(armed().set("fabius", office="dictator").roll("assassination", 6).senate(), TWO)
    assert table.refusal("eagle", Veto()) == "R6.43"
    assert table.refusal("eagle", Vote(veto=Veto())) == "R6.43"
    table.act("anchor", Assassinate("manlius", "fabius"))
    assert table.refusal("eagle", Veto()) == "R6.43"
    assert endings(table.vote("against")) == ["defeated"]


@pytest.mark.rule("R6.44", "R0.23")
def test_a_reaction_round_asks_every_other_faction_that_holds_any_card():
    table = put(violent(anchor=["mining"]).senate(), TWO).act("eagle", Veto())
    assert (table.asked, table.waiting) == ("counter_tribune", ["anchor"])
    assert table.refusal("anchor", React("graft", "julius"))
    assert endings(table.deadline()) == ["vetoed"]


@pytest.mark.rule("R6.16", "R0.23")
def test_there_is_no_round_while_no_such_card_can_be_in_a_hand():
    early, spent = armed(anchor=["mining"]), violent(anchor=["mining"])
    spent.rome.discards = ["graft", "murder_of_a_tribune", "murder_of_a_tribune"]
    for table in (early, spent):
        assert endings(put(table.senate(), TWO).act("eagle", Veto())) == ["vetoed"]


@pytest.mark.rule("R6.44", "R6.29")
def test_when_a_veto_is_cancelled_the_ballots_are_confirmed_and_another_may_follow():
    table = violent(eagle=["tribune"], anchor=["graft"]).set("julius", talents=4).roll("graft", 3)
    put(table.senate(), TWO).act("laurel", Vote("against")).act("eagle", Veto())
    table.answer(React("graft", "julius")).answer(Decide(True)).finish("vote")
    assert (table.waiting, table["julius"].talents) == (["anchor", "eagle", "laurel"], 1)
    assert table.match.view("laurel").default == Vote("against")
    assert endings(table.act("eagle", Veto())) == ["vetoed"]


@pytest.mark.rule("R6.44")
@pytest.mark.parametrize(("die", "asked"), [(2, "business"), (3, "vote")])
def test_a_proposal_whose_tribune_is_murdered_was_never_made(die, asked):
    table = violent(anchor=["murder_of_a_tribune"]).roll("murder_of_a_tribune", die)
    table.rome.concessions = ["mining"]
    grant = GrantConcession("mining", "furius")
    table.senate().act("eagle", Claim(parts=(grant,)))
    table.answer(React("murder_of_a_tribune", "julius"))
    assert (table.asked, table["julius"].popularity) == (asked, -die)
    assert (table.refusal("laurel", grant) is None) == (asked == "business")


@pytest.mark.rule("R6.44", "R6.105")
def test_consul_for_life_loses_its_one_chance_with_its_tribune():
    table = violent(anchor=["murder_of_a_tribune"]).roll("murder_of_a_tribune", 2)
    table.set("furius", influence=21).senate().act("eagle", Claim(parts=(ConsulForLife("furius"),)))
    table.answer(React("murder_of_a_tribune", "julius"))
    assert table.refusal("laurel", ConsulForLife("furius")) == "R6.105"


@pytest.mark.rule("R6.44", "R0.23", "R0.22")
def test_reactions_apply_in_table_order_and_a_needless_card_stays_in_hand():
    table = violent(laurel=["murder_of_a_tribune"], anchor=["graft", "mob_incited"])
    table.roll("murder_of_a_tribune", 4).roll("mob", 1).chits("fabius", "manlius", "blank")
    put(table.senate(), TWO).act("eagle", Veto()).act("anchor", React("graft", "julius"))
    table.act("laurel", React("murder_of_a_tribune", "valerius"))
    assert (table.asked, table.waiting) == ("mob", ["anchor"])
    table.answer(React("mob_incited", "manlius"))
    assert (table.dead, table.hand("anchor"), table.asked) == (["fabius"], ["graft"], "vote")


@pytest.mark.rule("R6.12")
def test_during_a_reaction_only_ballots_and_orders_are_accepted():
    table = put(violent(anchor=["tribune"]).senate(), TWO).act("eagle", Veto())
    for action in (Claim(), Veto(), Assassinate("julius", "fabius"), Motion("Shame")):
        assert table.refusal("anchor", action) == "R6.12"
    for action in (Vote("for"), UsualOrders(True)):
        assert not table.refusal("laurel", action)


MURDER = React("murder_of_a_tribune", "julius")


@pytest.mark.rule("R6.16")
@pytest.mark.parametrize(
    ("limits", "fires"),
    [
        ({"pattern": Pattern("raise"), "against": "eagle"}, True),
        ({"pattern": Pattern("deploy")}, False),
        ({"against": "laurel"}, False),
    ],
)
def test_a_reaction_order_is_limited_by_measure_and_by_faction(limits, fires):
    table = violent(anchor=[MURDER.card]).roll(MURDER.card, 2).senate()
    table.act("anchor", SetOrders(Orders(answers=(Advance("counter_tribune", MURDER, **limits),))))
    put(table, TWO).act("eagle", Veto())
    assert table.asked == ("vote" if fires else "counter_tribune")


@pytest.mark.rule("R6.16", "R6.29")
def test_a_ballot_carries_a_reaction_that_outlasts_its_votes():
    table = put(violent(anchor=[MURDER.card]).roll(MURDER.card, 2).senate(), TWO)
    before = wait(table.act("anchor", Vote("for", reactions=(MURDER, Pass()))))
    table.act("eagle", Veto())
    assert (table.asked, table.hand("anchor"), endings(table)) == ("vote", [], [])
    assert wait(table) != before


@pytest.mark.rule("R6.16")
def test_a_ballots_reaction_is_for_that_measure_and_that_faction_alone():
    table = violent(eagle=["tribune", "tribune"], anchor=["mining"]).senate()
    for legions, ballot, asked in (
        (1, Vote(reactions=(MURDER, Pass())), "business"),
        (2, Vote(), "counter_tribune"),
        (3, Vote(reactions=(Pass(),), reactions_against="laurel"), "counter_tribune"),
    ):
        put(table, RaiseForces(legions)).act("anchor", ballot).act("eagle", Veto())
        assert table.asked == asked
        table.finish("business")


def chair_about_to_leave():
    table = armed(anchor=["tribune"]).war("gallic_1").reserve(16).senate()
    return put(table, *MARCH).act("anchor", Vote("for"))


@pytest.mark.rule("R6.45", "R6.25")
def test_a_claim_suspends_the_vote_that_would_send_the_chair():
    table = chair_about_to_leave()
    assert table.refusal("anchor", Claim()) == "R6.41"
    table.act("eagle", Claim(parts=(FLEET,))).vote()
    assert (table.rome.reserve.fleets, table.waiting) == (1, ["eagle", "laurel"])
    assert count(table.vote("against", laurel="for")) == (15, 8)


@pytest.mark.rule("R6.45")
def test_a_suspended_proposal_that_has_become_illegal_fails_without_penalty():
    table = chair_about_to_leave().act("eagle", Claim(parts=(Disband(legions=1),))).vote()
    assert (endings(table), table.asked) == (["passed", "lapsed"], "business")


@pytest.mark.rule("R6.45", "R6.126")
def test_a_tribunes_proposal_is_not_suspended_and_a_queued_claim_is_handed_back():
    table = armed(anchor=["tribune"]).war("gallic_1").reserve(16).senate()
    consent(table.act("eagle", Claim(parts=MARCH))).act("anchor", Claim()).vote()
    assert (table.asked, table.hand("anchor")) == (None, ["tribune"])
    assert table.rome.discards == ["tribune"]


@pytest.mark.rule("R6.45", "R6.126")
def test_a_suspended_vote_ends_when_the_tribune_himself_sends_the_chair():
    smaller = (MARCH[0], Deploy("cornelius", "gallic_1", legions=7))
    table = chair_about_to_leave().act("eagle", Claim(parts=smaller)).vote()
    assert (endings(table), table.asked) == (["passed", "lapsed"], None)
