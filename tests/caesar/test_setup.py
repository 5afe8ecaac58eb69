"""C1, C2: the map, the blocks and where they start."""

import pytest

from rostra.games.caesar.tables import BLOCKS, CAESAR, LAND_LINKS, PLACES, POMPEY, SEAS
from tests.caesar.table import Table, fighting, moving


def count(table, side):
    return sum(map(len, table.blocks(side).values()))


@pytest.mark.rule("C1.2", "C1.3")
def test_the_map_has_67_cities_and_9_seas_and_four_islands_have_no_road():
    assert (len(PLACES) - len(SEAS), len(SEAS)) == (67, 9)
    islands = {place for place, links in LAND_LINKS.items() if not links} - SEAS
    assert islands == {"aleria", "caralis", "creta", "salamis"}


@pytest.mark.rule("C1.2")
def test_two_ports_on_one_sea_are_not_adjacent():
    table = moving(["roma c-nav1"], [])
    assert table.barred("C move c-nav1 roma aleria") == "C4.5"
    assert not table.barred("C move c-nav1 roma tyrrhenum aleria")


@pytest.mark.rule("C1.4")
def test_nobody_keeps_a_city_that_they_have_left():
    table = moving(["roma c-leg7"], [])
    assert table.view(None).sides[CAESAR].vp == 2
    table.do("C move c-leg7 roma neapolis", "C end-moves")
    assert table.view(None).sides[CAESAR].vp == 0
    assert table.barred("C levy c-aux1 roma") == "C7.1"


@pytest.mark.rule("C1.5")
def test_the_elephant_goes_from_four_to_two_to_dead():
    table = fighting(["genua c-caesar"], ["roma p-elephant"], "c-caesar genua roma")
    table.do("C fire c-caesar 1 6 6")
    assert table.blocks(POMPEY)["roma"] == {"p-elephant": 2}
    table.do("P pass p-elephant", "C fire c-caesar 1 6 6")
    assert table.view(None).dead == ["p-elephant"]


@pytest.mark.rule("C2.1", "C1.6")
def test_the_starting_blocks_stand_at_full_strength():
    table = Table()
    assert (count(table, CAESAR), count(table, POMPEY)) == (14, 16)
    assert table.blocks(CAESAR)["ravenna"] == {"c-caesar": 3, "c-leg13": 3, "c-nav2": 2}
    assert table.blocks(POMPEY)["alexandria"] == {"cleopatra": 4, "p-nav2": 2}
    sides = table.view(None).sides
    assert (sides[CAESAR].vp, sides[POMPEY].vp) == (1, 7)
    assert (sides[CAESAR].pool_size, sides[POMPEY].pool_size, len(BLOCKS)) == (17, 16, 63)


@pytest.mark.rule("C2.2")
def test_free_deployment_comes_before_any_card_and_for_both_at_once():
    table = Table("free")
    assert table.waiting() == ("deploying", CAESAR, POMPEY)
    assert table.view(CAESAR).sides[CAESAR].hand == []
    table.do("P deploy")
    assert table.waiting() == ("deploying", CAESAR)
    table.do("C deploy")
    assert table.waiting() == ("discarding", CAESAR, POMPEY)


@pytest.mark.rule("C2.2")
def test_swapped_blocks_trade_cities_and_each_city_keeps_its_number():
    table = Table("free")
    table.do("C swap c-caesar c-leg16", "P swap cleopatra p-leg37", "C deploy", "P deploy")
    assert table.blocks(CAESAR)["lugdunum"] == {"c-caesar": 3, "c-eq1": 3}
    assert table.blocks(CAESAR)["ravenna"] == {"c-leg13": 3, "c-leg16": 3, "c-nav2": 2}
    assert [piece.id for piece in table.view(CAESAR).places["syracusae"]] == ["cleopatra"]


@pytest.mark.rule("C2.2")
@pytest.mark.parametrize(
    "swap", ["c-nav1 c-eq1", "c-eq1 c-nav1", "c-caesar c-aux1", "c-caesar p-pompey"]
)
def test_no_swap_puts_a_navis_inland_or_takes_from_the_pool_or_the_enemy(swap):
    assert Table("free").barred(f"C swap {swap}") == "C2.2"


@pytest.mark.rule("C2.2")
def test_a_confirmed_deployment_is_final():
    assert Table("free").do("C deploy").barred("C swap c-caesar c-leg16") == "C2.2"
