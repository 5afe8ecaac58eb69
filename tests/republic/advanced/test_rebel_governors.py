"""Governors declare a revolt, and pay for it."""

import pytest

from rostra.engine.errors import BadInput
from rostra.games.republic import GAME, board, forecast, strength
from rostra.games.republic.actions import ChooseSenators, Decide, Desert, Rebel
from rostra.games.republic.advanced.moves import Declare, KeepFleets, PayTroops, SoundFleets
from rostra.games.republic.proposals import NominateGovernor
from rostra.games.republic.state import Province
from tests.cases.republic.position import enlist
from tests.republic.advanced.field import governors, in_revolt, troops
from tests.republic.stage import Stage


def victor(table, name, **units):
    table.force("gallic_1", name, **units).rome.forces[-1].victorious = 1
    return table


def declared(table):
    return [(each["senator"], each["strength"]) for each in table.seen("revolt-declared")]


def test_the_option_needs_provincial_wars():
    with pytest.raises(BadInput, match="needs provincial wars"):
        GAME.seats_for({"rebel_governors": True}, 3)


def test_without_the_option_no_governor_is_asked():
    assert Stage(provincial_wars=True).province("asia", "fabius").phases("revolution").asked is None


@pytest.mark.rule("R10.35")
def test_by_default_nobody_revolts():
    table = governors().province("asia", "fabius").phases("revolution")
    assert (table.asked, table.waiting) == ("declare", ["laurel"])
    assert table.refusal("laurel", Declare("valerius"))
    assert table.finish().rome.revolt is None


@pytest.mark.rule("R10.35", "R10.44")
def test_a_declared_commander_is_the_primary_rebel_and_marches():
    table = victor(governors().province("asia", "valerius", armies=2), "fabius")
    table.phases("revolution").answer(Rebel("fabius"))
    assert table.refusal("laurel", Declare("valerius"))
    revolt = table.answer(Declare("fabius", ("valerius",))).finish().rome.revolt
    assert (revolt.rebel, revolt.marching, table["valerius"].rebel) == ("fabius", True, True)
    assert (revolt.armies, troops(table, "asia")) == (0, (2, 0, 0))


@pytest.mark.rule("R10.36")
@pytest.mark.parametrize(
    ("counted", "might", "rebel"), [(True, 11, "julius"), (False, 8, "fabius")]
)
def test_only_a_stronger_revolt_displaces_another(counted, might, rebel):
    table = victor(governors(), "fabius", legions=2, veterans=1).roll("loyalty", 6, 6)
    table.province("asia", "julius", garrison=2, armies=1, navy=1).reserve(veterans=1)
    table.rome.veterans |= {1: "fabius", 4: "julius", 6: "julius"}
    table.set("cornelius", influence=9).phases("revolution").answer(Rebel("fabius"))
    table.act("anchor", Declare("julius", veterans=counted)).finish()
    assert declared(table) == [("fabius", 4 + 2 + 2), ("julius", might)]
    assert board.ids(board.rebels(table.rome)) == [rebel]
    assert table["fabius"].place == ("war" if rebel == "fabius" else "rome")


@pytest.mark.rule("R10.37")
def test_a_governor_who_joins_keeps_only_the_province_that_he_is_in():
    table = (
        governors().province("asia", "fabius").province("syria", "valerius", garrison=2, armies=3)
    )
    table.rome.provinces["africa"] = Province(id="africa", governor="valerius", term=2, legate=True)
    table.phases("revolution").answer(Declare("fabius")).answer(ChooseSenators(("valerius",)))
    assert (troops(table, "syria"), board.vacant(table.rome)) == ((3, 0, 2), ["africa"])
    assert forecast.bills(table.rome)["units"] == 0


@pytest.mark.rule("R10.38")
def test_a_governors_veterans_join_his_own_garrison_and_others_may_desert():
    table = governors().reserve(veterans=2).province("asia", "fabius")
    table.province("syria", "valerius", garrison=1)
    table.rome.veterans |= {1: "valerius", 2: "cornelius", 3: "julius"}
    table.phases("revolution").answer(Declare("fabius", ("valerius",)))
    rome = table.answer(ChooseSenators(("cornelius",))).rome
    assert (rome.provinces["syria"].legions, rome.provinces["asia"].legions) == ([1, 3], [2])
    assert table.act("anchor", Desert((3,))).rome.reserve.legions == [3]


@pytest.mark.rule("R10.39")
@pytest.mark.parametrize(("answer", "kept"), [(Declare("fabius", fleets=2), 2), (None, 0)])
def test_a_commander_may_keep_the_fleets_that_follow_him(answer, kept):
    table = victor(governors(), "fabius", fleets=3).set("fabius", talents=1)
    table.roll("loyalty", 4, 4, 5).phases("revolution").answer(SoundFleets("fabius", 1))
    assert table.answer(Rebel("fabius")).refusal("laurel", Declare("fabius", fleets=3))
    rome = table.finish(**({"declare": answer} if answer else {})).rome
    assert (rome.revolt.fleets, rome.reserve.fleets, table["fabius"].talents) == (kept, 3 - kept, 0)


@pytest.mark.rule("R10.39", "R8.11")
@pytest.mark.parametrize(("consents", "left", "deserting"), [(True, 3, 0), (False, 5, 2)])
def test_a_master_of_horse_may_pay_for_the_fleets(consents, left, deserting):
    table = governors().set("fabius", office="dictator", talents=1).set("furius", talents=5)
    table.victor("fabius", fleets=3, master="furius").roll("loyalty", 4, 4, 4).phases("revolution")
    assert table.refusal("laurel", SoundFleets("fabius", 3, 1))
    assert table.answer(SoundFleets("fabius", 3, 2)).waiting == ["eagle"]
    table.answer(Decide(consents))
    assert (table["fabius"].talents, table["furius"].talents) == (0, left)
    assert table.rome.reserve.fleets == deserting


@pytest.mark.rule("R10.40", "R10.44", "R10.45")
@pytest.mark.parametrize(("garrison", "might"), [(0, 3 + 3), (2, 7 + 4)])
def test_a_governor_marches_unopposed_without_his_base_strength(garrison, might):
    table = (
        governors()
        .reserve(fleets=9)
        .province("asia", "fabius", garrison=garrison, armies=5, navy=2)
    )
    table.phases("revolution").answer(Declare("fabius")).finish(march=Decide(True))
    assert (strength.land_strength(table.rome, "civil_war"), troops(table, "asia")) == (
        might,
        (0, 2, 0),
    )
    assert table.phases("combat").rome.outcome.winners == ("laurel",)


@pytest.mark.rule("R10.41", "R10.42")
def test_a_rebel_keeps_all_that_his_province_yields_and_nothing_touches_it():
    table = governors().war("gallic_1").province("gallia_narbonensis", "fabius", term=1)
    in_revolt(table, "fabius").rome.events |= {"barbarian_raids": 1, "internal_disorder": 1}
    table.roll("spoils gallia_narbonensis", 1).roll("income gallia_narbonensis", 6)
    table.phases("revenue").finish()
    assert table["fabius"].talents == 0 + 3 + 10 - 2
    assert (table.rome.treasury, troops(table, "gallia_narbonensis")) == (160, (0, 0, 0))
    assert table.phases("combat").seen("province-attacked") == []
    assert table.senate().refusal("laurel", NominateGovernor("gallia_narbonensis", "furius"))
    assert table.rome.provinces["gallia_narbonensis"].governor == "fabius"


def paying(talents):
    """Cilicia yields 10, and its base strength of 7 costs 14. Legion 1 is free."""
    table = governors().province("cilicia_cyprus", "valerius", developed=False, garrison=2, navy=2)
    in_revolt(table, "fabius", "valerius", marching=True).set("fabius", talents=talents)
    enlist(table.rome, table.rome.revolt, fleets=2)
    table.rome.revolt.armies, table.rome.veterans = 2, {1: "fabius"}
    return table.roll("spoils cilicia_cyprus", 1).roll("income cilicia_cyprus", 1).phases("revenue")


@pytest.mark.rule("R10.43")
@pytest.mark.parametrize(
    ("talents", "left", "reserve"),
    [
        (18, (2, 2, 2, 2), (0, 0)),
        (14, (1, 1, 2, 2), (1, 1)),
        (6, (1, 0, 0, 1), (1, 2)),
        (1, (1, 0, 0, 0), (1, 2)),
    ],
)
def test_roman_units_go_first_then_provincial_ones_and_the_base_stays(talents, left, reserve):
    table = paying(talents)
    assert table.question.number == 2 * (7 + 1 + 2 + 2 + 2)
    rome, province = table.finish().rome, table.rome.provinces["cilicia_cyprus"]
    assert (len(province.legions), rome.revolt.fleets, province.navy, rome.revolt.armies) == left
    assert (len(rome.reserve.legions), rome.reserve.fleets) == reserve
    assert (table["fabius"].talents, table["valerius"].talents) == (0, 0)
    assert rome.treasury == 180 - 2 * sum(reserve)


@pytest.mark.rule("R10.43")
def test_the_faction_picks_within_that_order_and_the_hrao_may_drop_released_fleets():
    table, all_in = paying(16), {"fabius": 16, "valerius": 10}
    assert table.refusal("laurel", PayTroops(all_in, armies={"civil_war": 1})) == "R10.43"
    assert table.refusal("laurel", PayTroops(all_in | {"fabius": 14}, release_fleets=2)) == "R10.43"
    table.answer(PayTroops(all_in, release_fleets=1)).finish(keep_fleets=KeepFleets(0))
    assert (table.rome.reserve.fleets, table.rome.pool.fleets, table.rome.treasury) == (0, 24, 180)
