"""The board, the cast, the numbers and the calendar."""

import pytest

from rostra.engine.dice import die, period_secret
from rostra.games.roma.realms import enemies_of, friends_of, leader_of
from rostra.games.roma.tables import CELLS, SEAS, STRONGHOLDS
from tests.roma.table import Table, change


@pytest.mark.rule("G2.1", "G2.2")
def test_the_board_has_213_cells_whose_borders_run_both_ways():
    assert (len(Table().view().position.cells), len(SEAS)) == (213, 18)
    assert all(cell.id in CELLS[to].neighbours for cell in CELLS.values() for to in cell.neighbours)
    assert "messana" in CELLS["rhegium"].neighbours
    assert "bithynia" in CELLS["byzantium"].neighbours
    assert {CELLS[name].kind for name in STRONGHOLDS} == {"settlement", "fortification", "port"}


@pytest.mark.rule("G2.5", "G2.8", "G2.10")
def test_the_campaign_opens_in_52_bc_with_two_wars():
    view = Table().view()
    position, cast = view.position, view.position.characters
    assert (view.turn, view.year, position.treasury, len(position.cast())) == (1, -52, 40, 24)
    assert [(war.kind, war.sides[1], war.score) for war in position.wars] == [
        ("gallic", ("gauls",), 0),
        ("foreign", ("parthia",), 0),
    ]
    assert (cast["caesar"].term, cast["pompey"].term, cast["pompey"].consul_until) == (18, 30, 6)
    assert cast["pacorus"].fate == "reserve"
    assert leader_of(position, "senate").id == "cato"
    assert leader_of(position, "egypt") is None
    assert not [cell for cell in position.cells.values() if cell.holder == "cleopatra"]


@pytest.mark.rule("G2.9")
def test_romans_are_friends_until_they_are_at_war():
    table = Table()
    assert friends_of(table.position, "caesar") == {"caesar", "pompey", "senate"}
    assert enemies_of(table.position, "gauls") == {"caesar", "pompey", "senate"}
    assert friends_of(table.position, "gauls") == {"gauls"}
    table.civil_war()
    assert friends_of(table.position, "senate") == {"pompey", "senate"}
    assert enemies_of(table.position, "caesar") == {"gauls", "parthia", "pompey", "senate"}


@pytest.mark.rule("G1.1")
def test_stats_are_cut_back_to_a_hundred():
    table = Table("cato").set("cato", influence=99).order("cato", "hold games").resolve()
    assert table["cato"].influence == 100


@pytest.mark.rule("G1.2", "G3.5")
def test_a_draw_is_the_keyed_hash_of_the_secret_that_the_report_reveals():
    table = Table("caesar").order("caesar", "sacrifice")
    table.log.append(table.match.deadline(()))
    secret = table.one("dice-revealed")["secret"]
    assert secret == period_secret(table.match.terms.secret, 1)
    assert table.one("action", who="caesar")["draw"] == die(secret, "key:omen:caesar", 1000) - 1


@pytest.mark.rule("G1.3", "G9.10")
@pytest.mark.parametrize(("draw", "result"), [(699, "done"), (700, "failed")])
def test_likely_means_a_draw_below_700(draw, result):
    table = Table("caesar").order("caesar", "sacrifice").resolve({"omen:caesar": draw})
    assert table.one("action", who="caesar")["result"] == result


@pytest.mark.rule("G1.4")
@pytest.mark.parametrize(
    ("men", "draw", "left"), [(9999, 333, 9600), (9999, 334, 9500), (519, 0, 0)]
)
def test_a_range_follows_the_draw_and_a_remnant_under_500_is_gone(men, draw, left):
    table = Table("caesar").set("caesar", cell="gallic_sea", men=men)
    assert table.resolve({"attrition:caesar": draw})["caesar"].men == left


@pytest.mark.rule("G2.4", "G8.7")
def test_a_conquered_cell_forgets_its_pull_and_starts_no_war():
    table = Table("caesar").set("caesar", cell="salassi")
    table.cell("salassi").pull, table.cell("salassi").pulled_by = 1, "gauls"
    assert table.resolve().cell("salassi").allegiance == "neutral"
    cell = table.order("caesar", "conquer").resolve().cell("salassi")
    assert (cell.allegiance, cell.holder, cell.pull) == ("caesar", "caesar", 0)
    assert len(table.position.wars) == 2


@pytest.mark.rule("G8.7")
def test_a_neutral_stronghold_is_besieged_only_while_the_order_is_repeated():
    table = Table("caesar").only("caesar").set("caesar", cell="burdigala")
    assert table.order("caesar", "conquer; stance starve").resolve().cell("burdigala").siege == 1
    assert table.resolve().cell("burdigala").siege == 0


@pytest.mark.rule("G2.6", "G7.3")
@pytest.mark.parametrize(
    ("martial", "power"),
    [("poor", 3000), ("seasoned", 4000), ("veteran", 5000), ("elite", 6250), ("legendary", 7500)],
)
def test_martial_gives_the_factor_of_power(martial, power):
    table = Table("caesar").only("caesar")
    table.set("caesar", cell="avaricum", men=10_000, morale=50, martial=martial, stance="attack")
    assert table.resolve().one("battle")["attacker"]["power"] == power


@pytest.mark.rule("G2.7", "G9.2")
@pytest.mark.parametrize(("who", "men"), [("cassius", 8000), ("commius", 10_000), ("juba", 6000)])
def test_a_levy_depends_on_whether_the_station_is_roman(who, men):
    table = Table(who).set(who, wealth=70).order(who, "levy").resolve()
    assert change(table.one("action", who=who), who, "men") == men


@pytest.mark.rule("G3.1", "G12.4")
def test_after_six_turns_a_year_ends_and_great_names_fade():
    table = Table("cato").only().on_turn(5).set("cato", influence=74, renown=49).resolve()
    assert (table["cato"].age, table["cato"].influence) == (42, 74)
    table.resolve()
    assert table.one("turn") == {"turn": 7, "year": -51, "winter": True}
    assert (table["cato"].age, table["cato"].influence, table["cato"].renown) == (43, 70, 49)


@pytest.mark.rule("G3.6")
def test_a_town_that_is_reached_is_stormed_and_then_plundered_in_one_turn():
    table = Table("caesar").only("caesar").set("caesar", cell="gorgobina", men=40_000)
    table.order("caesar", "storm Avaricum", "plunder").resolve({"outcome:avaricum": 0})
    phases = [event["phase"] for event in table.told("phase")]
    assert phases == ["movement", "sieges", "actions", "upkeep", "health", "wars"]
    assert change(table.one("action", who="caesar"), "caesar", "wealth") == 15
