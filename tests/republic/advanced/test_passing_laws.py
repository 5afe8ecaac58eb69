"""A law needs a vote."""

import pytest

from rostra.games.republic.actions import Assassinate, ChooseSenators, Claim, Discard, PlayLaw, Veto
from rostra.games.republic.proposals import ProposeLaw, RaiseForces
from tests.republic.senate.sitting import count, put
from tests.republic.table import Table

LAW = ProposeLaw("servilian", "furius", "aurelius")


def holding(*cards):
    return Table(passing_laws=True).deal("eagle", "servilian", *cards)


def test_without_the_option_a_law_is_simply_played():
    table = Table().deal("eagle", "servilian").senate()
    assert table.refusal("eagle", LAW)
    assert table.act("eagle", PlayLaw("servilian")).rome.laws == ["servilian"]


@pytest.mark.rule("R10.80")
def test_a_law_is_put_in_any_step_without_the_chair():
    table = holding("gabinian").phases("senate")
    assert table.refusal("eagle", PlayLaw("servilian"))
    assert table.refusal("eagle", ProposeLaw("gabinian", "furius", "aurelius"))
    assert (table.act("eagle", LAW).asked, table.rome.laws) == ("vote", [])
    assert (table.vote("for").rome.laws, table.asked) == (["servilian"], "consuls")


@pytest.mark.rule("R10.80")
def test_a_law_waits_for_the_floor_and_comes_before_a_tribune():
    table = put(holding().deal("anchor", "tribune").senate(), RaiseForces(1))
    table.act("anchor", Claim(parts=(RaiseForces(2),))).act("eagle", LAW)
    assert table.rome.senate.floor.parts == (RaiseForces(1),)
    assert table.vote("for").rome.senate.floor.parts == (LAW,)


@pytest.mark.rule("R10.81")
def test_a_refused_law_may_be_tried_once_more():
    table, law = holding().senate(), ProposeLaw("servilian", "furius", "julius")
    assert table.refusal("eagle", ProposeLaw("servilian", "furius", "furius"))
    for _attempt in range(2):
        table.act("eagle", law).act("anchor", ChooseSenators())
        assert table.hand("eagle") == ["servilian"]
    assert table.refusal("eagle", LAW)


@pytest.mark.rule("R10.82")
def test_a_law_cannot_be_vetoed_and_is_discarded_if_defeated():
    table = holding().deal("anchor", "tribune").senate().act("eagle", LAW)
    assert table.refusal("anchor", Veto())
    table.vote("against")
    assert (table.rome.laws, table.rome.discards) == ([], ["servilian"])
    assert table["furius"].influence == 3


@pytest.mark.rule("R10.82")
def test_the_vote_outlives_a_sponsor():
    table = holding().senate().act("eagle", LAW).roll("assassination", 6)
    table.act("anchor", Assassinate("manlius", "furius")).vote("for")
    assert (table.dead, table.rome.laws, table["aurelius"].influence) == (
        ["furius"],
        ["servilian"],
        4,
    )


@pytest.mark.rule("R10.82", "R10.83")
def test_the_sponsors_gain_and_the_faction_that_played_it_has_its_effect():
    table = holding().senate().act("eagle", ProposeLaw("servilian", "julius", "manlius"))
    table.answer(ChooseSenators(("julius", "manlius"))).vote("for")
    assert (table["julius"].influence, table["manlius"].influence) == (7, 5)
    assert [faction.knight_bonus for faction in table.rome.factions.values()] == [0, 0, 1]


@pytest.mark.rule("R13.15")
@pytest.mark.parametrize(("cato", "extra"), [("cato_elder", 6), ("cato_younger", 6 + 2)])
def test_the_catos_weigh_more_on_a_law(cato, extra):
    table = holding().add(cato, "anchor", oratory=1, knights=2).senate()
    assert count(put(table, RaiseForces(1)).vote("abstain", anchor="for")) == (11, 0)
    assert count(table.act("eagle", LAW).vote("abstain", anchor="for")) == (11 + extra, 0)


@pytest.mark.rule("R10.84")
def test_a_law_is_the_last_card_to_be_discarded():
    laws = ("acilian", "gabinian", "julian", "manilian")
    table = holding(*laws, "tribune").phases("revolution").finish(until="discard")
    assert table.refusal("eagle", Discard(("acilian",))) == "R10.84"
    assert table.finish().rome.discards == ["tribune"]
    only_laws = holding(*laws, "vatinian").phases("revolution").finish(until="discard")
    assert only_laws.refusal("eagle", Discard(("acilian",))) is None
    table = holding(*laws, "tribune")
    table.rome.discards = ["calpurnian"]
    assert (
        not table.phases("revolution").finish(until="discard").refusal("eagle", Discard(laws[:1]))
    )
