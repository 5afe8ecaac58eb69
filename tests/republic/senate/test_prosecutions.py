"""R6.62 to R6.72: the Censor's prosecutions."""

import pytest

from rostra.games.republic.actions import (
    Appeal,
    Assassinate,
    ChooseSenators,
    Decide,
    Pass,
    Veto,
    Vote,
)
from rostra.games.republic.proposals import (
    Prosecute,
)
from tests.republic.senate.sitting import (
    carry,
    chair,
    consent,
    count,
    defeat,
    endings,
    offices,
    put,
)
from tests.republic.table import Table

MINOR = Prosecute("manlius", "major", ("valerius",))
MAJOR = Prosecute("manlius", "major", ("valerius",), major=True)


def court(table=None):
    """Furius of the Eagle is Censor. Manlius of the Anchor can be tried on three grounds."""
    table = (table or Table()).set("furius", office="censor")
    table.set("manlius", major=True, corrupt=True, prior_consul=True)
    table.set("manlius", concessions=["mining", "armaments"], tainted=["mining"])
    return table.senate("prosecutions")


@pytest.mark.rule("R6.3", "R6.62")
def test_the_censor_presides_until_he_ends_the_prosecutions():
    table = court()
    assert (chair(table), table.waiting) == ("furius", ["eagle"])
    assert (chair(table.deadline()), table.asked) == ("cornelius", "business")


@pytest.mark.rule("R6.62")
def test_one_major_or_two_minor_prosecutions():
    assert defeat(court(), MAJOR).asked == "business"
    table = defeat(court().set("fabius", major=True), MINOR)
    assert table.refusal("eagle", Prosecute("fabius", "major", ("valerius",), True)) == "R6.63"
    assert defeat(table, Prosecute("manlius", "corrupt", ("valerius",))).asked == "business"


@pytest.mark.rule("R6.63")
@pytest.mark.parametrize(
    ("accused", "ground", "major", "legal"),
    [
        ("manlius", "corrupt", False, True),
        ("manlius", "corrupt", True, False),
        ("manlius", "mining", False, True),
        ("manlius", "mining", True, False),
        ("manlius", "armaments", False, False),
        ("fabius", "major", False, False),
        ("furius", "major", False, False),
    ],
)
def test_the_grounds(accused, ground, major, legal):
    table = court(Table().set("furius", major=True))
    charge = Prosecute(accused, ground, ("valerius",), major)
    assert table.refusal("eagle", charge) == (None if legal else "R6.63")


@pytest.mark.rule("R6.63", "R6.65")
def test_a_veto_saves_him_from_that_ground_only():
    table = consent(put(court(Table().deal("anchor", "tribune")), MINOR)).act("anchor", Veto())
    assert table.refusal("eagle", Prosecute("manlius", "major", ("fabius",))) == "R6.63"
    assert not table.refusal("eagle", Prosecute("manlius", "mining", ("fabius",)))


@pytest.mark.rule("R6.64")
def test_the_first_listed_prosecutor_who_consents_serves():
    table = court()
    for name in ("furius", "manlius"):
        assert table.refusal("eagle", Prosecute("manlius", "major", (name,))) == "R6.64"
    put(table, Prosecute("manlius", "major", ("julius", "fabius", "valerius", "fulvius")))
    assert table.waiting == ["laurel", "anchor"]
    table.answer(ChooseSenators(("valerius", "fabius"))).deadline()
    assert table.rome.senate.floor.prosecutor == "fabius"


@pytest.mark.rule("R6.64", "R6.18", "R6.62")
def test_charges_without_a_prosecutor_do_not_count_but_are_limited():
    table = put(court(Table(senate_limit=2)), MAJOR).deadline()
    second = Prosecute("manlius", "major", ("fabius",), major=True)
    assert put(table, second).deadline().asked == "business"
    assert endings(table) == ["withdrawn"] * 2


@pytest.mark.rule("R6.66", "R6.32", "R6.65")
def test_his_influence_votes_against_and_so_by_default_does_his_faction():
    table = consent(put(court(), MINOR))
    assert (table.rome.senate.floor.noes, table.waiting) == (4, ["laurel", "anchor", "eagle"])
    assert count(table.deadline()) == (8, 4 + 8)
    assert (table["manlius"].influence, table["valerius"].influence) == (4, 5)


@pytest.mark.rule("R6.68", "R6.70", "R6.72")
def test_a_minor_conviction():
    table = carry(court(Table().set("manlius", influence=3, office="master_of_horse")), MINOR)
    manlius = table["manlius"]
    assert (manlius.popularity, manlius.influence, manlius.office) == (-5, 0, "master_of_horse")
    assert (manlius.concessions, manlius.tainted, manlius.prior_consul) == ([], [], False)
    assert table.rome.concessions == ["armaments", "mining"]
    assert (table["valerius"].influence, table["valerius"].prior_consul) == (5 + 2, True)


@pytest.mark.rule("R6.69", "R6.70")
def test_a_major_conviction_kills():
    table = carry(court(Table().set("manlius", influence=13)), MAJOR)
    assert (table.dead, table["valerius"].influence) == (["manlius"], 5 + 7)


def appealing(table, *dice):
    return consent(put(court(table.roll("appeal", *dice)), MINOR)).answer(Vote("for"))


@pytest.mark.rule("R6.67", "R0.16")
@pytest.mark.parametrize(("popularity", "omens", "tally"), [(2, 0, (7, 12)), (0, 1, (11, 4))])
def test_an_appeal_adds_votes_once_at_his_factions_call(popularity, omens, tally):
    table = Table().set("manlius", popularity=popularity).deal("anchor", "tribune")
    table.rome.events = {"evil_omens": omens} if omens else {}
    floor = appealing(table, 3, 4).act("anchor", Appeal()).rome.senate.floor
    assert (floor.ayes, floor.noes) == tally
    assert table.refusal("anchor", Appeal()) and table.refusal("eagle", Vote(appeal=Appeal()))
    assert not table.refusal("anchor", Veto())


@pytest.mark.rule("R6.67", "R6.70")
def test_the_mob_kills_him_even_on_a_minor_charge():
    table = appealing(Table(), 1, 1).act("anchor", Vote(appeal=Appeal()))
    assert (table.dead, table["valerius"].influence) == (["manlius"], 5 + 2)


@pytest.mark.rule("R6.67", "R6.71")
def test_the_mob_frees_him_and_turns_on_censor_and_prosecutor_only():
    table = Table().set("manlius", popularity=2).chits("valerius", "fabius", "furius")
    appealing(table, 6, 6).act("anchor", Appeal())
    assert (table.dead, table.asked) == (["valerius", "furius"], "business")


@pytest.mark.rule("R6.29")
def test_a_call_takes_the_assassination_the_appeal_and_the_veto_in_turn():
    table = appealing(Table().deal("anchor", "tribune").roll("assassination", 3), 3, 4)
    attempt = Assassinate("claudius", "fabius")
    table.act("anchor", Vote("against", appeal=Appeal(), veto=Veto(), assassinate=attempt))
    kinds = [e.kind for e in table.events if e.kind in ("assassination", "appeal", "veto", "votes")]
    assert kinds == ["votes", "assassination", "appeal", "veto"]


@pytest.mark.rule("R6.71")
def test_a_censor_who_steps_down_ends_the_prosecutions():
    table = consent(put(court(), MINOR)).vote("against", eagle="for").answer(Decide(True))
    assert (table.asked, offices(table)["censor"]) == ("business", "furius")


@pytest.mark.rule("R6.71", "R6.113")
@pytest.mark.parametrize(
    ("assassin", "target"), [("fabius", "furius"), ("fabius", "manlius"), ("claudius", "valerius")]
)
def test_a_death_ends_the_trial_with_no_verdict_and_it_still_counts(assassin, target):
    table = consent(put(court(Table().roll("assassination", 6).set("julius", major=True)), MAJOR))
    table.act(table[assassin].faction, Assassinate(assassin, target))
    assert (endings(table), table.seen("verdict"), table.asked) == (["lapsed"], [], "business")


@pytest.mark.rule("R6.72")
def test_the_marks_of_those_in_rome_are_cleared():
    table = Table().province("sicilia", "fabius").set("fabius", major=True, corrupt=True)
    table.set("claudius", concessions=["ship_building"], tainted=["ship_building"])
    court(table).answer(Pass())
    assert (table["manlius"].major, table["manlius"].corrupt) == (False, False)
    assert (table["fabius"].major, table["fabius"].corrupt) == (True, True)
    assert (table["manlius"].tainted, table["claudius"].tainted) == (["mining"], [])


@pytest.mark.rule("R6.72", "R6.60")
def test_the_marks_are_cleared_with_no_censor_too():
    assert not Table().set("fabius", major=True).senate("prosecutions")["fabius"].major
