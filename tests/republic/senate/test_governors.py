"""R6.75 to R6.80: filling provinces and recalling governors."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import (
    ChooseCard,
    Pass,
    Ransom,
    TakeDefault,
)
from rostra.games.republic.proposals import (
    Deploy,
    NominateGovernor,
    RaiseForces,
    Recall,
    Together,
)
from tests.republic.senate.sitting import (
    carry,
    count,
    defeat,
    put,
)
from tests.republic.table import Table


def vacant(*provinces, table=None):
    table = table or Table()
    for province in provinces:
        table.province(province)
    return table.senate("governors")


def only(*names, **options):
    """A table at which these are the only senators without office."""
    return Table({"laurel": ("cornelius",), "anchor": ("julius",), "eagle": names}, **options)


def governors(table):
    return {name: province.governor for name, province in table.rome.provinces.items()}


@pytest.mark.rule("R6.75", "R6.77")
def test_every_province_is_filled_before_other_business():
    table = vacant("sicilia", "asia")
    assert table.refusal("laurel", Pass()) and table.refusal("laurel", RaiseForces(1))
    assert table.match.view("laurel").default == NominateGovernor("sicilia", "furius")
    twice = (NominateGovernor("sicilia", "furius"), NominateGovernor("asia", "furius"))
    assert table.refusal("laurel", Together(twice)) == "R6.75"
    carry(table, twice[0], NominateGovernor("asia", "aurelius"))
    assert (table.asked, table.rome.provinces["asia"].term) == ("business", 3)
    assert count(carry(table, RaiseForces(1))) == (23 - 3 - 3, 0)


@pytest.mark.rule("R6.77", "R6.79")
def test_an_unaligned_governor_takes_no_spoils_and_comes_back_to_the_forum():
    table = carry(
        vacant("sicilia", table=Table().add("junius")), NominateGovernor("sicilia", "junius")
    )
    table.finish()
    assert board.unaligned(table.rome) == []
    table.rome.provinces["sicilia"].term = 1
    table.roll("income sicilia", 3, 3).roll("development sicilia", 1).phases("revenue").finish()
    assert (table.seen("spoils"), len(table.seen("tribute"))) == ([], 1)
    assert board.ids(board.unaligned(table.rome)) == ["junius"]


@pytest.mark.rule("R6.76")
def test_only_a_lone_nomination_rejects_a_candidate_and_the_last_is_appointed():
    table = vacant("sicilia", "asia", table=only("furius", "fulvius").set("julius", knights=9))
    assert table.refusal("laurel", NominateGovernor("asia", "julius")) == "R6.76"
    defeat(table, NominateGovernor("sicilia", "furius"), NominateGovernor("asia", "fulvius"))
    assert table.asked == "governors"
    defeat(table, NominateGovernor("asia", "fulvius"))
    assert governors(table) == {"sicilia": "fulvius", "asia": "furius"}


@pytest.mark.rule("R6.76", "R6.80")
@pytest.mark.parametrize(
    ("answer", "his"), [(ChooseCard("asia"), "asia"), (TakeDefault(), "sicilia")]
)
def test_the_chair_picks_the_province_of_the_last_man(answer, his):
    table = vacant("sicilia", "asia", table=only("furius"))
    assert (table.asked, table.waiting) == ("last_governor", ["laurel"])
    table.answer(answer)
    assert governors(table) == {"sicilia": None, "asia": None, his: "furius"}
    assert table.asked == "business"


@pytest.mark.rule("R6.76", "R6.15")
def test_a_returned_governor_must_consent_unless_he_is_the_only_candidate():
    table = vacant("sicilia", table=Table().set("furius", returned=True))
    assert table.match.view("laurel").default.senator == "aurelius"
    assert put(table, NominateGovernor("sicilia", "furius")).waiting == ["eagle"]
    for names, sent in ((("furius",), "furius"), (("furius", "fulvius"), "fulvius")):
        table = vacant("sicilia", table=only(*names).set("furius", returned=True))
        assert governors(table) == {"sicilia": sent}


@pytest.mark.rule("R6.19", "R6.18", "R6.76")
def test_a_deciding_vote_settles_the_provinces_in_order():
    table = vacant("sicilia", "asia", table=Table(senate_limit=1).set("fabius", returned=True))
    defeat(table, NominateGovernor("sicilia", "furius"))
    assert table.refusal("anchor", NominateGovernor("asia", "fabius")) == "R6.76"
    table.act("laurel", NominateGovernor("asia", "claudius"))
    table.act("anchor", NominateGovernor("sicilia", "manlius"))
    table.act("eagle", NominateGovernor("asia", "manlius"))
    assert governors(table) == {"sicilia": "manlius", "asia": "claudius"}


@pytest.mark.rule("R6.78")
def test_a_recall_brings_him_home_with_his_mark_and_leaves_the_garrison():
    table = Table().province("sicilia", "furius", term=1, garrison=2).set("furius", corrupt=True)
    carry(table.senate(), NominateGovernor("sicilia", "fabius"))
    sicilia = table.rome.provinces["sicilia"]
    assert (sicilia.governor, sicilia.term, sicilia.legions) == ("fabius", 3, [1, 2])
    assert table.refusal("laurel", NominateGovernor("sicilia", "manlius")) == "R6.78"
    table.finish()
    assert (table["furius"].place, table["furius"].corrupt) == ("rome", True)


@pytest.mark.rule("R6.80")
def test_step_six_is_held_again_when_a_candidate_appears():
    table = only().province("sicilia").war("gallic_1").add("furius", "eagle")
    table.force("gallic_1", "furius", 4).senate()
    assert governors(carry(table, Recall("furius"))) == {"sicilia": "furius"}


@pytest.mark.rule("R6.80", "R6.127")
def test_a_province_is_filled_by_default_if_the_senate_is_closing():
    table = only("furius").province("sicilia").war("gallic_1").force("gallic_1", "furius", 8)
    table.set("julius", office="censor").senate(field_consul=None)
    carry(table, Deploy("cornelius", "gallic_1", replacing="furius"))
    assert (table.asked, governors(table)) == (None, {"sicilia": "furius"})


@pytest.mark.rule("R6.80")
def test_a_ransomed_senator_fills_a_vacant_province_at_once():
    table = only("furius").province("sicilia").war("gallic_1")
    table.set("furius", place="captive", captor="gallic_1", talents=10).senate()
    assert governors(table.act("eagle", Ransom("furius"))) == {"sicilia": "furius"}
