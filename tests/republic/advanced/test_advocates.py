"""A prosecutor and an advocate argue each trial."""

import pytest

from rostra.games.republic.actions import Appeal, ChooseSenator, ChooseSenators, Pass, Veto, Vote
from rostra.games.republic.proposals import Prosecute
from tests.republic.senate.sitting import count, put
from tests.republic.stage import Stage


def trial(table=None, prosecutor="valerius"):
    """Valerius (oratory 2) prosecutes Fulvius (oratory 2, influence 4) before Fabius."""
    table = table or Stage(advocates=True)
    table.set("fabius", office="censor").set("fulvius", major=True).senate("prosecutions")
    return put(table, Prosecute("fulvius", "major", (prosecutor,)))


def influence(table, *names):
    return [table[name].influence for name in names]


def test_without_the_option_the_vote_follows_the_charge():
    assert trial(Stage()).asked == "vote"


@pytest.mark.rule("R10.70")
def test_the_accused_names_anyone_but_the_censor_and_the_prosecutor():
    table = trial()
    assert (table.asked, table.waiting) == ("advocate", ["eagle"])
    assert table.refusal("eagle", ChooseSenator("fabius"))
    assert table.refusal("eagle", ChooseSenator("valerius"))
    table.act("laurel", Vote("for")).answer(ChooseSenator("julius"))
    assert (table.asked, table.waiting) == ("consent", ["anchor"])
    assert table.answer(ChooseSenators(("julius",))).rome.senate.floor.advocate == "julius"


@pytest.mark.rule("R10.70")
def test_if_the_advocate_refuses_the_accused_speaks_for_himself():
    table = trial().answer(ChooseSenator("julius")).answer(ChooseSenators())
    table.roll("trial", 3, 4).vote("abstain")
    assert table.seen("trial") == [{"senator": "fulvius", "votes": 0}]


@pytest.mark.rule("R10.71")
@pytest.mark.parametrize(("dice", "tally"), [((4, 4), (7, 4 + 8)), ((1, 3), (7 + 8, 4))])
def test_the_trial_roll_adds_votes_to_one_side(dice, tally):
    table = trial().answer(ChooseSenator("furius")).roll("trial", *dice)
    assert count(table.vote("abstain", laurel="for")) == tally


@pytest.mark.rule("R10.71", "R13.21")
@pytest.mark.parametrize(("faction", "votes"), [("eagle", 12), ("laurel", -12)])
def test_cicero_is_worth_two_more(faction, votes):
    table = Stage(advocates=True).add("cicero", faction, oratory=3)
    trial(table, "cicero" if faction == "laurel" else "valerius")
    table.answer(ChooseSenator("cicero") if faction == "eagle" else Pass())
    assert table.roll("trial", 3, 4).vote("abstain").seen("trial")[0]["votes"] == votes


@pytest.mark.rule("R10.72")
def test_the_mob_that_kills_the_accused_may_kill_his_advocate():
    table = trial().set("fulvius", popularity=-1).answer(ChooseSenator("furius"))
    table.roll("appeal", 1, 1).chits("valerius", "furius")
    table.vote("abstain", eagle=Vote("against", appeal=Appeal()))
    assert table.dead == ["fulvius", "furius"]


@pytest.mark.rule("R10.73")
def test_a_conviction_costs_the_advocate_three():
    table = trial().answer(ChooseSenator("furius")).roll("trial", 3, 3).vote("for")
    assert influence(table, "furius", "valerius", "fulvius") == [0, 7, 0]


@pytest.mark.rule("R10.74")
def test_an_acquittal_moves_three_from_the_prosecutor_to_the_advocate():
    table = trial().answer(ChooseSenator("furius")).roll("trial", 3, 3).vote("abstain")
    assert influence(table, "furius", "valerius", "fulvius") == [6, 2, 4]
    alone = trial().answer(Pass()).roll("trial", 3, 4).vote("abstain")
    assert influence(alone, "valerius", "fulvius") == [2, 4]


@pytest.mark.rule("R10.74")
def test_a_veto_is_no_verdict():
    table = trial(Stage(advocates=True).deal("eagle", "tribune")).answer(ChooseSenator("furius"))
    table.act("eagle", Veto())
    assert influence(table, "furius", "valerius") == [3, 5]
