"""The Pontifex Maximus and his priests."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import ChooseSenators, MakePriest, Rebel, Veto, Vote
from rostra.games.republic.forum.random_events import random_event
from rostra.games.republic.proposals import (
    Deploy,
    Garrison,
    Nominate,
    NominateConsuls,
    Prosecute,
    RaiseForces,
    RecallPontifex,
)
from rostra.games.republic.tables import RANDOM_EVENTS
from tests.republic.senate.sitting import carry, consent, count, endings, put
from tests.republic.stage import Stage

OFFICE = "pontifex_maximus"


def with_pontifex(name="furius", **facts):
    return Stage(pontifex_maximus=True).set(name, office=OFFICE, **facts)


def omens(table):
    roll = next(n for n, row in RANDOM_EVENTS.items() if row["early"] == "evil_omens")
    table.roll("event", *((roll + extra) // 3 for extra in range(3)))
    return table.start("forum", random_event())


@pytest.mark.rule("R10.2")
def test_he_is_elected_after_the_consuls_and_gains_five():
    table = Stage(pontifex_maximus=True).set("furius", office="censor").senate("pontifex")
    assert table.asked == "pontifex"
    assert table.refusal("laurel", Nominate(OFFICE, "julius"))
    carry(table, Nominate(OFFICE, "furius"))
    assert (table["furius"].office, table["furius"].influence) == (OFFICE, 8)
    assert table.asked == "censor"


def test_without_the_option_there_is_no_election():
    assert Stage().senate("pontifex").asked == "censor"


@pytest.mark.rule("R10.1")
def test_he_keeps_the_office_and_ranks_sixth():
    table = with_pontifex()
    assert board.hrao(table.rome).id == "furius"
    table.set("valerius", office="master_of_horse").phases("senate")
    assert table.waiting == ["laurel"]
    assert table.refusal("laurel", NominateConsuls("furius", "fabius"))
    carry(table, NominateConsuls("cornelius", "fabius")).dice_off("cornelius", "fabius")
    table.finish(until="censor")
    assert (table["furius"].office, table["furius"].influence) == (OFFICE, 3)


@pytest.mark.rule("R10.3")
def test_he_makes_one_priest_a_turn_between_votes():
    table = with_pontifex().senate()
    assert table.refusal("laurel", MakePriest("fabius"))
    assert table.refusal("eagle", MakePriest("furius"))
    put(table, RaiseForces(1))
    assert table.refusal("eagle", MakePriest("fabius"))
    table.vote("for").act("eagle", MakePriest("fabius"))
    assert (table["fabius"].priest, table["fabius"].influence) == (True, 6)
    assert table.refusal("eagle", MakePriest("aurelius"))


@pytest.mark.rule("R10.3", "R10.4")
def test_a_priesthood_can_be_taken_from_a_man_who_is_away():
    table = with_pontifex().province("sicilia", "fabius").set("fabius", priest=True).senate()
    table.act("eagle", MakePriest("cornelius", "fabius"))
    assert (table["fabius"].priest, table["fabius"].influence) == (False, 4)
    assert (table["cornelius"].priest, table["cornelius"].office) == (True, "rome_consul")


@pytest.mark.rule("R10.1", "R10.4")
def test_a_rebel_is_neither_pontifex_nor_priest():
    table = with_pontifex().force("gallic_1", "fulvius").set("aurelius", priest=True)
    table.rome.forces[0].victorious = 1
    table.phases("revolution").answer(Rebel("fulvius"))
    table.answer(ChooseSenators(("furius", "aurelius")))
    assert table["furius"].office is None
    assert (table["aurelius"].priest, table["aurelius"].influence) == (False, 2)


@pytest.mark.rule("R10.5")
@pytest.mark.parametrize(
    ("part", "ayes"),
    [
        (Deploy("julius", "gallic_1", legions=10), 2 * (3 + 1) + 1 + 2 + 1 + 2 + 3),
        (RaiseForces(1), 4 + 2 + 2 + 3),
        (Garrison("sicilia", legions=1), 4 + 2 + 2 + 3),
    ],
)
def test_the_clergy_weigh_more_only_on_a_war_proposal(part, ayes):
    table = with_pontifex(knights=1, priest=True, talents=2).set("fulvius", priest=True)
    table.war("gallic_1").reserve(10).add("junius").province("sicilia", "junius").senate()
    put(table, part).vote("abstain", eagle=Vote("for", buy={"furius": 2}))
    assert count(table) == (ayes, 0)


@pytest.mark.rule("R10.6")
def test_he_has_one_veto_that_no_card_can_cancel():
    table = with_pontifex().deal("anchor", "graft", "murder_of_a_tribune")
    table.rome.sets = ["early", "middle", "late"]
    put(table.senate(), RaiseForces(1)).act("eagle", Veto("pontifex-veto"))
    assert (endings(table), table.asked) == (["vetoed"], "business")
    assert put(table, RaiseForces(2)).refusal("eagle", Veto("pontifex-veto"))


@pytest.mark.rule("R10.6")
def test_he_earns_a_die():
    table = with_pontifex().roll("pontifex", 4).phases("revenue")
    assert table["furius"].talents == 5


@pytest.mark.rule("R10.7")
def test_he_pays_for_the_first_omens_and_falls_at_the_second():
    table = omens(with_pontifex("fabius", talents=25))
    assert (table.rome.treasury, table["fabius"].talents, table["fabius"].office) == (
        100,
        5,
        OFFICE,
    )
    him = omens(table)["fabius"]
    assert (him.office, him.influence, him.major, him.talents) == (None, 0, True, 5)


@pytest.mark.rule("R10.7", "R10.8")
@pytest.mark.parametrize(
    ("treasury", "left", "state", "liable"),
    [(30, 5, 100, False), (18, 0, 100, True), (9, 0, 94, True)],
)
def test_his_faction_owes_the_rest_and_a_fine(treasury, left, state, liable):
    table = omens(with_pontifex(talents=5).deal("eagle", talents=treasury))
    assert (table.state.private["eagle"].talents, table.rome.treasury) == (left, state)
    assert table["furius"].office is None
    table.set("fabius", office="censor").senate("prosecutions")
    charge = Prosecute("fulvius", "omens", ("valerius",), major=True)
    assert (table.refusal("laurel", charge) is None) == liable


@pytest.mark.rule("R10.9")
@pytest.mark.parametrize(("bought", "office", "influence"), [(0, OFFICE, 7), (1, None, 2)])
def test_his_recall_needs_two_thirds(bought, office, influence):
    table = with_pontifex(influence=7).set("cornelius", talents=1).senate()
    assert consent(put(table, RecallPontifex())).refusal("eagle", Veto("pontifex-veto"))
    table.vote("for", eagle="against", laurel=Vote("for", buy={"cornelius": bought}))
    assert (table["furius"].office, table["furius"].influence) == (office, influence)
