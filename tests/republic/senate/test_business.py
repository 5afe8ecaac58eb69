"""R6.85 to R6.93: concessions, land bills and recruitment. R6.125 to R6.127: closing."""

import pytest

from rostra.games.republic.actions import (
    Assassinate,
    Claim,
    Decide,
    Pass,
    Veto,
    Vote,
)
from rostra.games.republic.proposals import (
    Disband,
    GrantConcession,
    LandBill,
    RaiseForces,
    RejectRhodes,
    Repeal,
    Together,
)
from tests.republic.senate.sitting import (
    carry,
    chair,
    consent,
    defeat,
    offices,
    put,
)
from tests.republic.table import Table


def forum(*concessions):
    table = Table()
    table.rome.concessions = list(concessions)
    return table.senate()


def popularity(table):
    return {s.id: s.popularity for s in table.rome.senators.values() if s.popularity}


@pytest.mark.rule("R6.85")
def test_a_group_is_of_one_kind_and_legal_as_a_whole():
    table = forum("mining")
    for parts in (
        (RaiseForces(1), GrantConcession("mining", "fabius")),
        (LandBill(1, "fabius", "valerius"), LandBill(2, "fabius", "valerius")),
        (RaiseForces(6), RaiseForces(fleets=5)),
        (GrantConcession("mining", "fabius"), GrantConcession("mining", "julius")),
        (),
    ):
        assert table.refusal("laurel", Together(parts))


@pytest.mark.rule("R6.85")
def test_the_rhodians_can_be_refused_only_in_the_turn_of_their_arrival():
    table = Table().reserve(fleets=8)
    table.rome.events, table.rome.rhodian_fleets = {"rhodian_alliance": 1}, 8
    table.rome.rhodian_turn = 1
    assert table.senate().refusal("laurel", RejectRhodes()) == "R13.95"
    table.rome.rhodian_turn = 2
    assert carry(table, RejectRhodes()).rome.reserve.fleets == 0


@pytest.mark.rule("R6.85")
def test_the_first_silence_loses_the_chair_and_the_second_adjourns():
    table = forum().deadline()
    assert (table.asked, chair(table), table["cornelius"].influence) == ("business", "julius", 5)
    assert table.deadline().asked == "last_call"


@pytest.mark.rule("R6.18")
def test_the_chair_puts_three_times_the_limit_and_must_then_adjourn():
    table = Table(senate_limit=1).senate()
    defeat(carry(table, RaiseForces(1)), RaiseForces(2))
    assert put(table, LandBill(1, "furius", "julius")).deadline().asked == "last_call"


@pytest.mark.rule("R6.86")
def test_concessions_are_granted_together_and_once_rejected_are_barred():
    table = forum("armaments", "harbor_fees", "land_commissioner", "mining", "tax_farmer_1")
    carry(table, GrantConcession("mining", "fabius"), GrantConcession("armaments", "fabius"))
    assert table["fabius"].concessions == ["mining", "armaments"]
    defeat(
        table, GrantConcession("harbor_fees", "julius"), GrantConcession("tax_farmer_1", "julius")
    )
    for concession in ("harbor_fees", "land_commissioner", "mining"):
        assert table.refusal("laurel", GrantConcession(concession, "furius")) == "R6.86"


@pytest.mark.rule("R6.86", "R6.89", "R6.127")
def test_the_land_commissioner_lasts_as_long_as_a_land_bill():
    table = carry(forum("land_commissioner"), LandBill(2, "fabius", "valerius"))
    carry(table, GrantConcession("land_commissioner", "furius")).set("fabius", popularity=3)
    assert carry(table, Repeal(2, "fabius"))["furius"].concessions == ["land_commissioner"]
    assert table.finish().rome.concessions == ["land_commissioner"]


@pytest.mark.rule("R6.87", "R6.28")
def test_each_type_of_land_bill_once_a_turn_and_within_its_markers():
    table = forum()
    table.rome.land_bills = [2, 2]
    for bill in (
        LandBill(2, "fabius", "julius"),
        LandBill(1, "fabius", "fabius"),
        LandBill(4, "fabius", "julius"),
    ):
        assert table.refusal("laurel", bill) == "R6.87"
    put(table, LandBill(3, "fabius", "valerius"))
    assert table.refusal("anchor", Vote("abstain"))
    assert table.refusal("anchor", Vote("for", {"julius": "abstain"}))
    assert table.vote(eagle="against", anchor=Vote(split={"manlius": "for"})).asked == "business"
    assert table.refusal("laurel", LandBill(3, "valerius", "fabius")) == "R6.87"
    assert not table.finish().senate().refusal("laurel", LandBill(3, "fabius", "valerius"))


@pytest.mark.rule("R6.88", "R6.90")
def test_a_land_bill_that_passes():
    table = forum()
    table.rome.unrest = 5
    consent(put(table, LandBill(3, "fabius", "julius")))
    table.vote("for", anchor=Vote("for", {"julius": "against", "manlius": "against"}))
    assert popularity(table) == {"fabius": 4, "manlius": -2}
    assert (table.rome.unrest, table.rome.treasury, table.rome.land_bills) == (2, 100, [3])


@pytest.mark.rule("R6.88")
def test_votes_cast_before_a_veto_are_paid_for():
    table = put(Table().deal("eagle", "tribune").senate(), LandBill(1, "fabius", "valerius"))
    table.vote("against", eagle=Vote("against", veto=Veto()))
    assert popularity(table) == {"julius": -1, "claudius": -1, "manlius": -1}


@pytest.mark.rule("R6.89")
@pytest.mark.parametrize(
    ("side", "bills", "unrest"), [("for", [1, 3], 2), ("against", [1, 2, 3], 0)]
)
def test_a_repeal_costs_popularity_whatever_the_outcome(side, bills, unrest):
    table = Table().set("fabius", popularity=5).set("valerius", popularity=2)
    table.rome.land_bills = [1, 2, 3]
    for repeal in (Repeal(1, "fabius"), Repeal(3, "fabius"), Repeal(2, "valerius")):
        assert table.senate().refusal("laurel", repeal) == "R6.89"
    put(table, Repeal(2, "fabius")).vote(laurel="against", anchor="for", eagle=side)
    assert (table["fabius"].popularity, table["julius"].popularity) == (5 - 2 - 1, -1)
    assert (table.rome.land_bills, table.rome.unrest) == (bills, unrest)
    assert table.set("fabius", popularity=9).refusal("laurel", Repeal(3, "fabius")) == "R6.89"


@pytest.mark.rule("R6.90")
def test_land_bills_are_paid_for_in_the_revenue_phase():
    table = Table()
    table.rome.land_bills = [1, 2, 3]
    table.phases("revenue").finish()
    assert (table.rome.treasury, table.rome.land_bills) == (200 - 20 - 5 - 10, [2, 3])


@pytest.mark.rule("R6.91", "R0.3", "R0.12")
def test_raising_is_limited_by_the_pool_the_treasury_and_the_people():
    table = Table().reserve(23).senate()
    for levy in (RaiseForces(3), RaiseForces(2, 9), RaiseForces(), RaiseForces(2, -1)):
        assert table.refusal("laurel", levy) == "R6.91"
    table.rome.no_recruitment = True
    assert table.refusal("laurel", RaiseForces(1))
    table.rome.no_recruitment, table.rome.events = False, {"manpower_shortage": 1}
    carry(table, RaiseForces(2, 3))
    assert (table.rome.treasury, table.rome.reserve.fleets, table.rome.outcome) == (0, 3, None)


@pytest.mark.rule("R6.92", "R0.10")
def test_a_unit_is_not_both_raised_and_disbanded_in_one_phase():
    table = carry(Table().reserve(22, 24, veterans=1).senate(), Disband(veterans=(1,), fleets=1))
    assert table.rome.veterans == {}
    assert table.refusal("laurel", RaiseForces(3)) and table.refusal(
        "laurel", RaiseForces(fleets=2)
    )
    carry(table, RaiseForces(2, 1))
    assert table.rome.pool.legions == [1]
    assert table.refusal("laurel", Disband(legions=23)) == "R6.92"
    assert table.refusal("laurel", Disband(fleets=24)) == "R6.92"


@pytest.mark.rule("R6.93")
def test_armaments_and_ship_building_profit_and_show_corruption():
    table = (
        Table()
        .set("furius", concessions=["armaments"])
        .set("fabius", concessions=["ship_building"])
    )
    carry(table.senate(), RaiseForces(3)).finish()
    assert (table["furius"].talents, table["furius"].tainted, table["fabius"].tainted) == (
        6,
        ["armaments"],
        [],
    )
    assert carry(table.senate(), RaiseForces(fleets=2))["fabius"].talents == 6


@pytest.mark.rule("R6.125", "R6.17", "R6.126")
def test_a_tribune_keeps_the_senate_open_for_one_proposal():
    table = Table().deal("eagle", "tribune").senate().answer(Pass())
    assert (table.asked, table.waiting) == ("last_call", ["anchor", "eagle"])
    table.act("anchor", Pass()).act("eagle", Claim(parts=(RaiseForces(1),))).vote()
    assert table.asked == "business"
    assert table.answer(Pass()).waiting == ["anchor", "eagle"]
    assert table.deadline().refusal("eagle", Assassinate("furius", "fabius")) == "R6.110"


@pytest.mark.rule("R6.125")
@pytest.mark.parametrize(("die", "waiting"), [(3, ["eagle"]), (5, ["laurel"])])
def test_the_chair_decides_afresh_only_if_somebody_dies_in_the_last_call(die, waiting):
    table = forum().roll("assassination", die).answer(Pass()).act("anchor", Pass())
    assert table.act("eagle", Assassinate("furius", "fabius")).waiting == waiting


@pytest.mark.rule("R6.127")
def test_at_the_close_forces_that_cannot_fight_come_home():
    table = Table().war("syrian").force("syrian", "fabius", 5, 1).force("syrian", "furius", 1, 2)
    table.force("syrian", None, 3).senate().finish()
    assert [force.commander for force in table.rome.forces] == ["furius"]
    assert (len(table.rome.reserve.legions), table["fabius"].office) == (8, None)


@pytest.mark.rule("R6.127", "R6.34")
def test_rejections_and_steppings_down_are_forgotten():
    table = put(forum(), RaiseForces(1)).vote("against").answer(Decide(True)).finish().senate()
    assert table.refusal("laurel", RaiseForces(1)) is None


@pytest.mark.rule("R6.6")
def test_a_senate_with_nobody_present_closes_at_once():
    table = Table({"laurel": ("cornelius",), "anchor": ("julius",), "eagle": ()})
    table.province("sicilia", "cornelius").province("asia", "julius").phases("senate")
    assert (table.asked, len(table.seen("senate-closed")), offices(table)) == (None, 1, {})
