"""What the Republic's forms would send, in positions that are set by hand."""

from rostra.games.republic.actions import Assassinate, Discard, TakeSpoils, Vote
from rostra.games.republic.proposals import Deploy, Prosecute, RaiseForces, Together
from rostra.render.forms import Remark
from rostra.render.presenter import scene_of
from tests.pages.test_republic_page import PRESENTER, flat
from tests.republic.table import Table


def form(table, seat, answers):
    return PRESENTER.form("decision", scene_of(table.match, seat), answers)


def sent(table, seat, answers):
    """The action of the form's main button, which must be legal."""
    (action,) = [each.action for each in form(table, seat, answers).submits if each.primary]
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
