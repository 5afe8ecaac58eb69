"""R6.110 to R6.120: assassination, its punishment, and repopulation."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import (
    Assassinate,
    ChooseSenator,
    Claim,
    Motion,
    Pass,
    PlayBodyguards,
    Veto,
    Vote,
)
from rostra.games.republic.proposals import (
    ConsulForLife,
    Deploy,
    GrantConcession,
    LandBill,
    Nominate,
    NominateConsuls,
    NominateGovernor,
    RaiseForces,
)
from tests.republic.senate.sitting import (
    chair,
    consent,
    count,
    endings,
    put,
)
from tests.republic.table import FACTIONS, Table

ATTEMPT = Assassinate("furius", "manlius")
TWO = RaiseForces(2)


def strike(die, table=None, attempt=ATTEMPT):
    table = table or Table()
    table = table if table.asked else table.senate()
    return table.roll("assassination", die).act(table[attempt.assassin].faction, attempt)


@pytest.mark.rule("R6.110")
def test_one_attempt_by_each_faction_and_one_on_each_in_every_turn():
    table = Table().senate()
    for attempt in (
        Assassinate("furius", "fulvius"),
        Assassinate("fabius", "julius"),
        Assassinate("furius", "julius", 1),
    ):
        assert table.refusal("eagle", attempt) == "R6.110"
    strike(3, table)
    assert table.refusal("eagle", Assassinate("fulvius", "fabius")) == "R6.110"
    assert table.refusal("laurel", Assassinate("fabius", "julius")) == "R6.110"
    assert not table.refusal("anchor", Assassinate("julius", "furius"))
    assert not table.finish().senate().refusal("eagle", ATTEMPT)


@pytest.mark.rule("R6.111", "R0.16")
@pytest.mark.parametrize(
    ("die", "cards", "omens", "result"),
    [
        (2, 0, 0, "caught"),
        (3, 0, 0, "no_effect"),
        (4, 0, 0, "no_effect"),
        (5, 0, 0, "killed"),
        (3, 2, 0, "killed"),
        (5, 0, 1, "no_effect"),
    ],
)
def test_the_roll(die, cards, omens, result):
    table = Table().deal("eagle", *["assassin"] * cards)
    table.rome.events = {"evil_omens": omens} if omens else {}
    strike(die, table, Assassinate("furius", "manlius", cards))
    assert table.dead == {"caught": ["furius"], "no_effect": [], "killed": ["manlius"]}[result]
    assert table.hand("eagle") == []


@pytest.mark.rule("R6.111", "R6.11")
@pytest.mark.parametrize(
    ("die", "hand", "played"),
    [
        (5, ["secret_bodyguard"] * 2, 1),
        (6, ["secret_bodyguard"] * 2, 2),
        (6, ["secret_bodyguard"], 0),
        (4, ["secret_bodyguard"], 0),
        (5, ["mining"], 0),
    ],
)
def test_a_target_with_any_card_is_asked_and_by_default_plays_just_enough(die, hand, played):
    table = strike(die, Table().deal("anchor", *hand))
    assert (table.asked, table.waiting) == ("bodyguards", ["anchor"])
    assert table.match.view("anchor").default == PlayBodyguards(played)


@pytest.mark.rule("R6.112", "R6.111")
@pytest.mark.parametrize(
    ("rerolls", "dead"),
    [((6, 4), ["manlius"]), ((6, 3), ["manlius", "furius"]), ((3,), ["manlius", "furius"])],
)
def test_each_bodyguard_gives_a_roll_that_can_only_catch_him(rerolls, dead):
    table = Table().set("manlius", bodyguard=True).deal("anchor", "secret_bodyguard")
    table.deal("eagle", "assassin", "assassin").roll("reroll", *rerolls)
    strike(6, table, Assassinate("furius", "manlius", 2)).answer(PlayBodyguards(1))
    assert table.dead == dead


@pytest.mark.rule("R6.113", "R6.29", "R6.3")
def test_the_vote_outlives_the_chair_and_lodged_ballots_are_confirmed():
    table = put(Table().set("cornelius", knights=5).senate(), TWO).answer(Vote("against"))
    table.act("laurel", Vote("for", {"fabius": "abstain"}))
    strike(5, table, Assassinate("furius", "cornelius"))
    assert (chair(table), table.waiting) == ("julius", ["eagle", "laurel"])
    assert count(table.deadline()) == (3 + 2, 8)  # His heir votes, without his knights.


@pytest.mark.rule("R6.113", "R6.18")
@pytest.mark.parametrize(
    ("step", "measure", "again"),
    [
        ("consuls", NominateConsuls("fabius", "julius"), True),
        ("censor", Nominate("censor", "julius"), True),
        ("governors", NominateGovernor("sicilia", "julius"), True),
        ("business", GrantConcession("mining", "julius"), False),
        ("business", ConsulForLife("julius"), False),
    ],
)
def test_a_proposal_lapses_with_its_man_and_is_no_failure(step, measure, again):
    table = Table(senate_limit=1).set("julius", influence=21)
    table.rome.concessions = ["mining"]
    table = table.province("sicilia") if step == "governors" else table
    put(table.senate(step, field_consul=None), measure)
    strike(5, table, Assassinate("furius", "julius")).set("julius", influence=21)
    assert (endings(table), table.asked) == (["lapsed"], step)
    assert (table.refusal("laurel", measure) is None) == again


@pytest.mark.rule("R6.113")
def test_a_commanders_death_ends_his_sending():
    table = put(
        Table().war("gallic_1").reserve(6).senate(), Deploy("julius", "gallic_1", legions=6)
    )
    strike(5, table, Assassinate("furius", "julius"))
    assert (endings(table), table.rome.forces) == (["lapsed"], [])


@pytest.mark.rule("R6.113")
def test_a_land_bill_outlives_its_sponsor_whose_heir_gains_nothing():
    table = put(Table().senate(), LandBill(2, "cornelius", "fabius"))
    strike(5, table, Assassinate("furius", "cornelius")).vote("for")
    assert (table["cornelius"].popularity, table["fabius"].popularity) == (0, 1)


@pytest.mark.rule("R6.114")
@pytest.mark.parametrize(("cosponsor", "influence"), [("fabius", 4), ("julius", 0)])
def test_an_attempt_on_one_of_two_allied_sponsors_risks_only_the_assassin(cosponsor, influence):
    table = consent(put(Table().senate(), LandBill(2, "valerius", cosponsor)))
    strike(1, table, Assassinate("furius", "valerius"))
    assert (table.dead, table["fulvius"].influence) == (["furius"], influence)
    assert table.rome.senate.floor.means == ("chair" if influence else "special")


@pytest.mark.rule("R6.115", "R6.117")
def test_a_caught_leader_leaves_no_heir_and_a_popular_victim_is_avenged():
    table = Table().set("manlius", popularity=3).chits("furius", "fabius", "junius")
    table.add("junius", "eagle").province("sicilia", "junius").add("papirius", "anchor")
    strike(1, table.add("acilius", "laurel"), Assassinate("fulvius", "manlius"))
    assert (table.dead, table.rome.curia) == (["fulvius", "furius"], ["fulvius", "furius"])
    assert table.rome.factions["eagle"].leader is None


@pytest.mark.rule("R6.115")
def test_a_leader_who_is_away_loses_influence_but_is_not_tried():
    table = strike(1, Table().province("sicilia", "fulvius").set("fulvius", influence=9))
    assert (table["fulvius"].influence, table.seen("measure")) == (4, [])


def on_trial(table):
    table.set("fulvius", influence=9, popularity=9).set("manlius", popularity=1)
    put(table.add("junius", "anchor").set("claudius", office="censor").senate(), TWO)
    return strike(1, table.answer(Vote("for")))


@pytest.mark.rule("R6.116", "R6.12")
def test_the_special_prosecution_suspends_the_vote_and_he_must_appeal():
    table = on_trial(Table().deal("eagle", "tribune").roll("appeal", 5, 4))
    assert (table.rome.senate.floor.chair, table.waiting) == (
        "claudius",
        ["eagle", "laurel", "anchor"],
    )
    assert table.refusal("eagle", Veto()) and table.refusal("eagle", Vote(veto=Veto()))
    table.deadline()
    assert count(table) == (0, 4 + 4 + 5)  # His influence, the appeal of 9 - 1, and his faction.
    assert (table.rome.senate.floor.ayes, table.waiting) == (10, ["eagle", "laurel"])


@pytest.mark.rule("R6.116", "R6.117")
@pytest.mark.parametrize("dice", [(4, 4), (1, 2)])
def test_conviction_or_the_mob_ends_his_line(dice):
    table = on_trial(Table().roll("appeal", *dice).chits("blank")).vote("for")
    assert (table.dead, table.rome.curia) == (["furius", "fulvius"], ["furius", "fulvius"])
    assert len(table.seen("chits")) == 1


@pytest.mark.rule("R6.116")
@pytest.mark.parametrize(("censor", "dead"), [("claudius", ["claudius"]), ("fulvius", [])])
def test_the_mob_that_frees_him_threatens_only_another_censor(censor, dead):
    table = Table().set(censor, office="censor").roll("appeal", 6, 6).chits(censor)
    assert strike(1, table).vote().dead == ["furius", *dead]


@pytest.mark.rule("R6.118", "R6.120", "R0.9", "R0.17")
def test_a_faction_that_loses_its_last_senator_by_punishment_is_out():
    table = Table(FACTIONS | {"eagle": ("fulvius", "furius")}).deal(
        "eagle", "tribune", "mining", talents=7
    )
    put(table.roll("appeal", 1, 1).senate(), TWO).act("eagle", Claim())
    strike(1, table.dice_off("laurel", "anchor")).vote()
    assert table.seen("eliminated") == [{"faction": "eagle", "cards": ["mining"], "talents": 7}]
    assert {table[name].faction for name in ("fulvius", "furius")} == {"laurel", "anchor"}
    assert table.waiting == ["anchor", "laurel"]
    assert table.refusal("eagle", Motion("Mercy")) == "R2.10"
    assert table.vote().answer(Pass()).waiting == ["anchor"]
    table.finish().phases("revenue")
    assert (table.hand("eagle"), "eagle" in table.waiting) == ([], False)


@pytest.mark.rule("R6.118")
def test_both_factions_can_lose_their_last_man_to_one_attempt():
    table = Table(FACTIONS | {"anchor": ("julius",), "eagle": ("fulvius",)})
    table.rome.factions["anchor"].leader = None
    table.deal("anchor", "secret_bodyguard").roll("reroll", 1)
    strike(6, table, Assassinate("fulvius", "julius")).answer(PlayBodyguards(1))
    assert (table.asked, table.waiting) == ("quit", ["anchor"])
    assert table.deadline().rome.factions["eagle"].eliminated
    assert board.ids(board.members(table.rome, "anchor")) == ["julius", "fulvius"]


@pytest.mark.rule("R6.120")
def test_the_smallest_faction_takes_from_the_curia_and_then_from_the_forum():
    table = Table(
        {
            "laurel": ("cornelius", "fabius"),
            "anchor": ("julius", "scipio_africanus"),
            "eagle": ("furius", "fulvius"),
        }
    )
    table.province("sicilia", "fulvius").add("junius").add("aelius").add("plautius")
    table.add("flamininus").province("asia", "flamininus").rome.curia = ["quinctius", "acilius"]
    table.set("julius", influence=9).senate()
    assert (table["acilius"].faction, table.rome.curia) == ("eagle", ["quinctius"])
    assert (table.asked, table.waiting) == ("repopulate", ["laurel"])
    table.deadline().answer(ChooseSenator("plautius"))
    assert [table[n].faction for n in ("aelius", "plautius", "junius")] == [
        "laurel",
        "anchor",
        None,
    ]
