"""What the Republic's forms would send, in positions that are set by hand."""

import pytest

from rostra.games.republic.actions import (
    Assassinate,
    AttractKnight,
    Claim,
    Discard,
    OfferTrade,
    Persuade,
    SoundOut,
    TakeSpoils,
    Vote,
)
from rostra.games.republic.page import card_texts
from rostra.games.republic.proposals import Deploy, Prosecute, RaiseForces, Together
from rostra.games.republic.tables import CARDS
from rostra.render.forms import Picture, Remark
from rostra.render.presenter import scene_of
from tests.pages.test_republic_page import PRESENTER, flat
from tests.republic.stage import Stage
from tests.republic.table import Table


def form(table, seat, answers, name="decision"):
    return PRESENTER.form(name, scene_of(table.match, seat), answers)


def sent(table, seat, answers, name="decision"):
    """The action of the form's main button, which must be legal."""
    (action,) = [each.action for each in form(table, seat, answers, name).submits if each.primary]
    assert table.refusal(seat, action) is None
    return action


def remarks(table, seat):
    return [str(p.text) for p in flat(form(table, seat, {}).parts) if isinstance(p, Remark)]


def test_the_ballot_of_the_accused_starts_against_his_conviction():
    table = Table().set("fabius", office="censor").set("fulvius", major=True)
    table.senate("prosecutions").act("laurel", Prosecute("fulvius", "major", ("valerius",), True))

    assert sent(table, "eagle", {}) == Vote("against")
    assert "to death" in str(PRESENTER.prompt(scene_of(table.match, "eagle")).detail)


def test_changing_a_lodged_ballot_starts_from_that_ballot():
    table = Table().set("fulvius", talents=5).senate().act("laurel", RaiseForces(2))
    lodged = Vote(
        "against",
        {"furius": "for"},
        {"fulvius": 3},
        "to_lead",
        assassinate=Assassinate("aurelius", "claudius"),
        assassinate_when="if_leading",
        ask_if_losing=True,
    )
    table.act("eagle", lodged)

    assert sent(table, "eagle", {"detail": "1"}) == lodged


def test_both_consuls_can_be_sent_to_one_war_and_the_veterans_go_too():
    table = Table().war("gallic_1").war("illyrian_1").reserve(legions=14, veterans=2).senate()
    answers = {
        "way": "own",
        "part-kind": "deploy",
        "part-deploy-war": "gallic_1",
        "part-deploy-gallic_1-legions": "4",
        "more-deploy": "1",
        "more-deploy0-kind": "deploy",
        "more-deploy0-deploy-war": "gallic_1",
    }
    regulars = len(table.rome.reserve.legions) - 2

    assert sent(table, "laurel", answers) == Together(
        (
            Deploy("julius", "gallic_1", legions=4, veterans=(1, 2)),
            Deploy("cornelius", "gallic_1", legions=regulars - 4),
        )
    )


def test_a_recalled_army_can_be_sent_on_in_the_same_vote():
    table = Table().war("gallic_1").war("illyrian_1", "inactive").force("illyrian_1", "furius", 9)
    answers = {
        "way": "own",
        "part-kind": "recall",
        "more-recall": "1",
        "more-recall0-deploy-war": "gallic_1",
        "more-recall0-deploy-gallic_1-legions": "9",
    }

    assert sent(table.senate(), "laurel", answers).parts[1].legions == 9


def test_a_sealed_answer_is_acknowledged():
    table = Table().province("sicilia", "fabius").province("illyricum", "furius").phases("revenue")
    assert remarks(table, "laurel") == []
    table.act("laurel", TakeSpoils())

    assert remarks(table, "laurel") == ["You have answered. You may answer anew until all have."]


def test_two_copies_of_a_card_can_be_discarded():
    table = Table().deal("laurel", *["tribune"] * 7).phases("revolution").finish("discard")

    assert remarks(table, "laurel") == ["Tick 2 cards."]
    ticked = {"discard-0-tribune": "1", "discard-4-tribune": "1"}
    assert sent(table, "laurel", ticked) == Discard(("tribune", "tribune"))


def test_a_tribunes_claim_carries_its_proposal_to_the_floor():
    table = Table().deal("eagle", "tribune").senate()
    assert sent(table, "eagle", {}, "tribune") == Claim()
    answers = {"stating": "1", "part-raise-legions": "3", "part-raise-fleets": "0"}

    table.act("eagle", sent(table, "eagle", answers, "tribune")).finish("vote")

    assert (table.rome.senate.floor.parts, table.rome.senate.floor.by) == (
        (RaiseForces(3),),
        "eagle",
    )


def test_a_trade_asks_for_as_many_cards_as_the_other_holds():
    table = (
        Table().deal("laurel", "assassin").deal("anchor", "graft", "mining").phases("revolution")
    )
    answers = {"to": "anchor", "ask-0": "graft", "ask-1": "mining", "ask-2": "tribune"}

    assert sent(table, "laurel", answers) == OfferTrade("anchor", (), ("graft", "mining"))


def revolt_odds(table, answers):
    """In 216ths: he takes Rome, the war goes on, he dies."""
    shown = [p.shown for p in flat(form(table, "laurel", answers).parts) if isinstance(p, Picture)]
    return [pytest.approx([216 * share.chance for share in each.shares]) for each in shown]


def test_a_revolt_shows_its_odds_against_the_legions_at_home_and_those_rome_can_raise():
    table = Stage().with_(treasury=0).reserve(6).victor("fabius", veterans=5)
    table.phases("revolution").finish("victor")
    assert revolt_odds(table, {}) == []

    # He has 10 + 4. Julius leads 6 + 4, or 12 + 4 once the 68 talents left buy 6 more legions.
    assert revolt_odds(table, {"revolt": "1"}) == [[135, 80, 1], [10, 125, 81]]


def test_a_revolts_odds_count_the_legions_that_may_not_follow():
    table = Stage().victor("fabius", legions=1).set("fabius", talents=1)
    table.phases("revolution").finish("victor")

    # If it follows, Rome has no army. If not, Julius attacks with 1 + 1, and fails on 5 or less.
    for paid, follows in (("0", 1 / 3), ("1", 1 / 2)):
        fates = revolt_odds(table, {"revolt": "1", "paid": paid})[0]
        assert fates == [
            216 * follows + 10 * (1 - follows),
            125 * (1 - follows),
            81 * (1 - follows),
        ]

    table.roll("loyalty", 5).act("laurel", SoundOut("fabius"))
    assert revolt_odds(table, {})[0] == [216, 0, 0]


def test_an_initiative_opens_at_a_persuasion_only_if_it_has_a_fair_chance():
    table = Stage().set("cornelius", talents=6).initiative()
    assert sent(table, "laurel", {}) == AttractKnight("cornelius", 5)

    # Oratory 3, influence 5 and 8 talents, less loyalty 7, make 9: more would be wasted.
    table = Stage().add("junius", loyalty=7).set("cornelius", talents=12).initiative()
    assert sent(table, "laurel", {"target": "junius"}) == Persuade("cornelius", "junius", 8)


def test_a_statesman_who_cannot_be_played_says_why():
    table = Table().deal("anchor", "scipio_africanus").phases("revolution").finish("play_cards")

    assert "Scipio Africanus must wait while Laurel holds his family, Cornelius." in remarks(
        table, "anchor"
    )


def test_every_card_has_a_text_for_its_tooltip():
    assert all(str(card_texts.text_of(card)).endswith(".") for card in CARDS)
