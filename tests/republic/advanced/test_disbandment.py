"""Veterans are settled, and called back."""

import pytest

from rostra.games.republic import armies, forecast
from rostra.games.republic.actions import Pass, Rebel
from rostra.games.republic.advanced.moves import RecallVeterans, SettleVeterans
from rostra.games.republic.proposals import RaiseForces, Reenlist
from tests.republic.senate.sitting import carry, put
from tests.republic.stage import Stage


def victor(option=True):
    """Legions 1 and 2 are his veterans, and 3 is another man's."""
    table = Stage(legionary_disbandment=option).force("gallic_1", "fabius", legions=1, veterans=3)
    table.rome.forces[0].victorious = 1
    table.rome.veterans |= {1: "fabius", 2: "fabius", 3: "julius"}
    return table.phases("revolution")


def settled(general):
    table = Stage(legionary_disbandment=True)
    armies.move(table.rome.pool, table.rome.settled, [1, 2])
    table.rome.veterans = {1: general, 2: general}
    return table


def test_without_the_option_a_victor_is_not_asked():
    assert victor(option=False).asked == "victor"


@pytest.mark.rule("R10.60")
def test_a_victor_settles_his_own_veterans_and_then_cannot_revolt():
    table = victor()
    assert table.refusal("laurel", SettleVeterans("fabius", (3,)))
    table.answer(SettleVeterans("fabius", (1, 2)))
    rome, fabius = table.rome, table["fabius"]
    assert (fabius.oratory, fabius.influence, fabius.place, table.asked) == (4, 7, "rome", None)
    assert (rome.reserve.legions, rome.settled.legions, rome.veterans[1]) == (
        [3, 4],
        [1, 2],
        "fabius",
    )
    assert forecast.bills(rome)["units"] == 4


@pytest.mark.rule("R10.60")
def test_one_who_settles_none_keeps_his_choice():
    assert victor().answer(Pass()).refusal("laurel", Rebel("fabius")) is None


@pytest.mark.rule("R10.61")
def test_they_go_to_the_pool_when_he_dies():
    rome = settled("fabius").chits("fabius").phases("mortality").rome
    assert (rome.settled.legions, rome.veterans, len(rome.pool.legions)) == ([], {}, 25)


@pytest.mark.rule("R10.62")
def test_a_consul_recalls_them_at_ten_each_whatever_the_shortage():
    table = settled("julius").set("julius", talents=12).deal("anchor", talents=9)
    table.rome.no_recruitment, table.rome.events = True, {"manpower_shortage": 1}
    assert table.senate().refusal("anchor", RecallVeterans("julius", (1, 2), 7)) == "R10.62"
    julius = table.act("anchor", RecallVeterans("julius", (1, 2), 8))["julius"]
    assert (julius.oratory, julius.influence, julius.talents) == (1, 2, 0)
    assert (table.rome.reserve.legions, table.rome.veterans[2]) == ([1, 2], "julius")


@pytest.mark.rule("R10.62")
def test_only_a_consul_recalls_and_only_while_the_floor_is_free():
    assert (
        settled("fabius")
        .set("fabius", talents=10)
        .senate()
        .refusal("laurel", RecallVeterans("fabius", (1,)))
    )
    table = put(settled("julius").set("julius", talents=10).senate(), RaiseForces(1))
    assert table.refusal("anchor", RecallVeterans("julius", (1,)))


@pytest.mark.rule("R10.63")
def test_the_senate_raises_them_once_the_pool_is_empty():
    table = settled("fabius").reserve(22).senate()
    assert table.refusal("laurel", Reenlist((2,))) == "R10.63"
    rome = carry(carry(table, RaiseForces(1)), Reenlist((2,))).rome
    assert (rome.treasury, rome.settled.legions, rome.veterans) == (80, [1], {1: "fabius"})
    assert (2 in rome.reserve.legions, table["fabius"].oratory) == (True, 2)
