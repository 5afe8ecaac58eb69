"""Provinces raise troops, and fight the wars that attack them."""

import pytest

from rostra.games.republic import board, forecast, strength
from rostra.games.republic.actions import Decide
from rostra.games.republic.advanced.local_taxes import levy_local_taxes
from rostra.games.republic.advanced.moves import BuyTroops
from rostra.games.republic.proposals import Garrison, NominateGovernor
from rostra.games.republic.revenue.trouble import barbarian_raids, internal_disorder
from rostra.games.republic.state import Leader
from rostra.games.republic.tables import WARS
from tests.republic.advanced.field import battle, modifier, troops
from tests.republic.stage import Stage

GAUL = "gallia_cisalpina"


def provinces():
    return Stage(provincial_wars=True)


def gaul(**facts):
    """Fabius (military 4) has a base strength of 2 against the Gauls' 10."""
    return provinces().war("gallic_1").province(GAUL, "fabius", developed=True, **facts)


def revenue(table, name):
    return table.roll(f"income {name}", 3, 3).roll(f"development {name}", 1).phases("revenue")


def test_without_the_option_provinces_neither_arm_nor_fight():
    table = revenue(Stage().war("gallic_1").province(GAUL, "fabius"), GAUL).finish()
    assert table.seen("tribute")
    assert (troops(table, GAUL), table.phases("combat").seen("battle")) == ((0, 0, 0), [])


@pytest.mark.rule("R10.15", "R10.16", "R10.17")
def test_taxes_buy_both_kinds_and_the_troops_are_free():
    table = revenue(provinces().province("sicilia", "fabius", term=1), "sicilia")
    table.finish(until="local_taxes")
    assert table.rome.treasury == 204
    table.finish()
    assert (troops(table, "sicilia"), table.rome.treasury) == ((2, 1, 0), 204)
    assert table.rome.provinces["sicilia"].governor is None
    assert forecast.bills(table.rome)["units"] == 0


@pytest.mark.rule("R10.15", "R10.17")
def test_a_governor_adds_his_own_and_must_buy_all_that_he_can():
    table = provinces().province("sicilia", "fabius", armies=8).set("fabius", talents=25)
    table.start("revenue", levy_local_taxes())
    assert table.refusal("laurel", BuyTroops({"sicilia": 26}))
    assert table.refusal("laurel", BuyTroops({"sicilia": 20}, {"sicilia": 2})) == "R10.17"
    table.answer(BuyTroops({"sicilia": 25}, {"sicilia": 4}))
    assert (troops(table, "sicilia"), table["fabius"].talents) == ((9, 4, 0), 0)


@pytest.mark.rule("R10.16", "R10.17")
def test_an_unaligned_governor_buys_by_default_and_a_barren_or_vacant_province_buys_nothing():
    table = provinces().add("junius").province("sicilia", "junius", navy=5)
    table.province("asia", "fabius", barren=True).province("syria")
    table.start("revenue", levy_local_taxes())
    assert [troops(table, name) for name in ("sicilia", "asia", "syria")] == [
        (3, 5, 0),
        (0, 0, 0),
        (0, 0, 0),
    ]


@pytest.mark.rule("R10.19")
def test_a_province_under_attack_yields_nothing():
    table = provinces().war("gallic_1").province(GAUL, "fabius", armies=2).phases("revenue")
    assert table.asked == "redistribute"
    table.finish()
    assert (table.seen("tribute"), table.seen("development")) == ([], [])
    assert troops(table, GAUL) == (2, 0, 0)
    quiet = revenue(provinces().war("gallic_1", "inactive").province(GAUL, "fabius"), GAUL)
    assert troops(quiet.finish(), GAUL) == (1, 0, 0)


@pytest.mark.rule("R10.18", "R10.21")
@pytest.mark.parametrize(
    ("facts", "own"),
    [
        ({"armies": 5}, 2 + 3 + 4),
        ({"armies": 5, "garrison": 1}, 2 + 5 + 1 + 4),
        ({}, 2 + 2),
    ],
)
def test_armies_count_half_without_a_garrison(facts, own):
    table = battle(gaul(**facts), 3).phases("combat")
    assert modifier(table) == own - 10


@pytest.mark.rule("R10.21", "R10.25")
def test_a_governor_by_legate_adds_nothing_and_risks_nothing():
    table = battle(gaul(armies=4, legate=True).set("fabius", place="rome"), 3).phases("combat")
    assert (modifier(table), table.dead, table.rome.provinces[GAUL].ally) == (-6, [], "gallic_1")


@pytest.mark.rule("R10.20")
@pytest.mark.parametrize(("natural", "chits", "invaded"), [(11, 0, []), (13, 4, [GAUL])])
def test_a_senate_stalemate_spares_the_first_province_and_a_disaster_does_not(
    natural, chits, invaded
):
    table = gaul().province("gallia_narbonensis").force("gallic_1", "julius", legions=8)
    battle(battle(table, natural, chits), 3).phases("combat")
    assert [attack["province"] for attack in table.seen("province-attacked")] == invaded


@pytest.mark.rule("R10.20")
def test_wars_come_in_random_order_and_each_takes_the_first_province_left():
    table = gaul().war("germanic").province("illyricum").roll("provincial war", 2)
    battle(table, 3).phases("combat")
    assert table.seen("province-attacked") == [{"war": "germanic", "province": GAUL}]
    table = gaul().war("germanic").province("illyricum").roll("provincial war", 1)
    battle(battle(table, 3), 3).phases("combat")
    assert table.seen("province-attacked")[1] == {"war": "germanic", "province": "illyricum"}


@pytest.mark.rule("R10.22")
def test_a_province_with_no_ships_falls_to_a_fleet_without_a_roll():
    table = provinces().war("pirates_1").province("sardinia_corsica", "fabius", garrison=2)
    table.phases("combat")
    assert (table.dead, table.seen("battle"), len(table.rome.reserve.legions)) == (
        ["fabius"],
        [],
        2,
    )


@pytest.mark.rule("R10.22", "R10.28")
def test_a_naval_victory_prosecutes_the_war_and_the_governor_may_fight_on():
    table = provinces().war("pirates_1").province("bithynia", "fabius", developed=True, navy=5)
    battle(table, 12).phases("combat")
    assert (modifier(table), table.asked, table["fabius"].influence) == (6, "province_battle", 9)
    war = table.answer(Decide(False)).rome.wars["pirates_1"]
    assert (war.naval_victory, war.unprosecuted, war.status) == (True, False, "active")


@pytest.mark.rule("R10.22")
def test_without_fleet_support_a_victory_is_a_stalemate():
    table = provinces().war("illyrian_2").province("macedonia", "fabius")
    assert battle(table, 13).phases("combat").rome.wars["illyrian_2"].status == "inactive"
    table = provinces().war("macedonian_4").province("illyricum", "fabius", armies=4)
    battle(table, 14, chits=2).phases("combat")
    assert (table.rome.wars["macedonian_4"].status, table["fabius"].influence) == ("active", 5)
    assert troops(table, "illyricum") == (2, 0, 0)


@pytest.mark.rule("R10.23", "R10.24")
@pytest.mark.parametrize(
    ("armies", "garrison", "natural", "lost", "popularity"),
    [
        (10, 0, 10, (4, 0), 0),  # A stalemate with 2 losses
        (4, 2, 6, (4, 1), 0),  # with 5
        (1, 5, 6, (1, 4), -2),
        (10, 4, 13, (5, 2), -1),  # A disaster
        (10, 0, 15, (3, 0), 0),  # A standoff
    ],
)
def test_land_losses(armies, garrison, natural, lost, popularity):
    table = battle(gaul(armies=armies, garrison=garrison), natural, sum(lost)).phases("combat")
    assert troops(table, GAUL) == (armies - lost[0], 0, garrison - lost[1])
    assert len(table.seen("chits")[0]["chits"]) == sum(lost)
    assert (table["fabius"].popularity, table.rome.unrest, table.rome.veterans) == (
        popularity,
        0,
        {},
    )
    assert table.rome.wars["gallic_1"].unprosecuted


@pytest.mark.rule("R10.24")
def test_a_captured_governor_leaves_the_province_vacant():
    table = battle(gaul(armies=10), 11).chits(30, "fabius").phases("combat")
    assert (table["fabius"].captor, board.vacant(table.rome)) == ("gallic_1", [GAUL])


@pytest.mark.rule("R10.25", "R10.26")
def test_a_beaten_province_sides_with_the_war():
    table = battle(gaul(armies=4, garrison=2), 5).phases("combat")
    rome = table.rome
    assert (table.dead, rome.unrest, len(rome.reserve.legions)) == (["fabius"], 0, 2)
    assert strength.land_strength(rome, "gallic_1") == 10 + 2 + 3
    assert table.senate("governors").asked == "business"
    assert table.refusal("laurel", NominateGovernor(GAUL, "furius"))
    assert table.refusal("laurel", Garrison(GAUL, legions=1))


@pytest.mark.rule("R10.26")
@pytest.mark.parametrize(("natural", "chits", "left"), [(11, 3, [0, 1]), (13, 7, [2, 2])])
def test_allies_bleed_with_the_attacker_the_first_to_join_first(natural, chits, left):
    table = provinces().war("gallic_1").province(GAUL, armies=2, ally="gallic_1", joined=2)
    table.province("gallia_narbonensis", armies=2, ally="gallic_1", joined=1)
    battle(table.force("gallic_1", "claudius", legions=13), natural, chits).phases("combat")
    assert modifier(table) == 13 + 2 - 16
    assert [troops(table, name)[0] for name in ("gallia_narbonensis", GAUL)] == left


@pytest.mark.rule("R10.27")
def test_the_senates_victory_restores_the_allies_bare():
    table = provinces().war("gallic_1").province(GAUL, armies=3, ally="gallic_1", developed=True)
    battle(table.force("gallic_1", "julius", legions=15), 14).phases("combat")
    assert (board.vacant(table.rome), troops(table, GAUL)) == ([GAUL], (0, 0, 0))
    assert not table.rome.provinces[GAUL].developed


@pytest.mark.rule("R10.28", "R10.29")
def test_a_governors_victory_leaves_the_war_inactive_and_its_allies_allied():
    table = gaul(armies=10, garrison=2).province("gallia_narbonensis", ally="gallic_1")
    table.rome.unrest = 2
    rome = battle(table.force("gallic_1", None, legions=1), 12).phases("combat").rome
    assert (table["fabius"].influence, table["fabius"].popularity) == (10, 5)
    assert (rome.veterans, rome.unrest, rome.treasury, rome.forces) == ({1: "fabius"}, 2, 100, [])
    assert (rome.wars["gallic_1"].status, rome.wars["gallic_1"].unprosecuted) == ("inactive", False)
    assert rome.provinces["gallia_narbonensis"].ally == "gallic_1"


@pytest.mark.rule("R10.27", "R10.29")
@pytest.mark.parametrize(
    ("early", "middle", "places"), [(7, 0, range(7)), (6, 9, range(6, 13)), (6, 0, ())]
)
def test_a_war_with_a_leader_goes_back_into_the_deck_or_out_of_the_game(early, middle, places):
    table = provinces().war("syrian").province("asia", "fabius", armies=10, garrison=8)
    table.province("bithynia", ally="syrian").rome.leaders["antiochus"] = Leader("war")
    table.deck(*[war for war in WARS if war != "syrian"][: early + middle]).start("combat")
    table.state.deck[early:] = [(card, "middle") for card, _era in table.state.deck[early:]]
    rome = battle(table, 9).phases("combat").rome
    deck = [card for card, _era in table.state.deck]
    assert ("syrian" in rome.wars, rome.defeated) == (False, [])
    assert deck.index("syrian") in places if places else "syrian" in rome.discards
    assert rome.provinces["bithynia"].ally == ("syrian" if places else None)


@pytest.mark.rule("R10.15", "R10.30")
def test_armies_face_raiders_and_an_overrun_province_keeps_only_its_lesser_maximum():
    table = provinces().province(GAUL, "valerius", developed=True, armies=7, garrison=1)
    table.rome.events["barbarian_raids"] = 1
    assert (
        table.roll(f"raid {GAUL}", 3, 1).start("revenue", barbarian_raids()).seen("raid")[0]["held"]
    )
    table.rome.events["barbarian_raids"] = 2
    table.roll(f"raid {GAUL}", 3, 1).chits(30, 29, 28).start("revenue", barbarian_raids())
    assert troops(table, GAUL) == (3, 0, 0)


@pytest.mark.rule("R10.30")
def test_the_troops_of_a_province_in_revolt_side_with_it():
    table = provinces().province("sicilia", "fabius", armies=4, navy=2)
    table.rome.events["internal_disorder"] = 1
    rome = table.roll("order sicilia", 1).start("revenue", internal_disorder()).rome
    assert (strength.land_strength(rome, "sicilia"), strength.fleet_strength(rome, "sicilia")) == (
        6,
        2,
    )
    battle(table.force("sicilia", "julius", legions=10, fleets=4), 11, chits=2).phases("combat")
    assert (table.asked, troops(table, "sicilia")) == ("land_battle", (3, 1, 0))
    battle(table, 12).answer(Decide(True))
    assert (rome.wars, troops(table, "sicilia")) == ({}, (0, 0, 0))


@pytest.mark.rule("R10.30")
def test_a_pretender_has_the_provincial_troops_against_the_governor():
    table = provinces().province("sicilia", "fabius", armies=3, garrison=4)
    table.rome.events["pretender"] = 1
    battle(table, 9, chits=1).draw("gallic_1")
    assert (modifier(table), table.dead) == (4 + 4 - (2 + 3), ["fabius"])
    assert strength.land_strength(table.rome, "sicilia") == 2 + 2
