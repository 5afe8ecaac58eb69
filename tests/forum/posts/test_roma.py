"""Roma's posts are unwrapped like any others, and then read by its own language alone."""

import pytest

from rostra.engine.verify import verify
from rostra.games.roma import GAME
from tests.forum.posts.table import FORMATS, Said, causes, phpbb, roma_table, skipped

ENGLISH = "[quote=Pompey]go to Capua[/quote]\nThe omens are good.\n[b]I march to Massilia[/b]; levy"
PORTUGUESE = "[quote]ir a Cápua[/quote]\nOs sinais são bons.\n- marcho para Massília\n- recrutar"


@pytest.fixture(scope="module")
def table():
    return roma_table()


def as_typed(table, text):
    return list(GAME.reader.read(table.match.view("caesar"), "caesar", text).orders)


@pytest.mark.parametrize("copy", FORMATS)
@pytest.mark.parametrize(("author", "text"), [("Caesar", ENGLISH), ("César", PORTUGUESE)])
def test_both_languages_give_the_same_orders(table, copy, author, text):
    plan = table.read(copy(Said(author, text)))
    assert len(plan.orders["caesar"]) == 2
    assert (plan.orders, causes(plan)) == ({"caesar": as_typed(table, "go to Massilia\nlevy")}, [])


@pytest.mark.rule("G17.2")
def test_a_later_order_replaces_only_the_earlier_one_of_its_kind(table):
    first, later = (
        Said("caesar", "go to Massilia\nlevy"),
        Said("caesar", "sacrificar", "2026-03-22 20:00"),
    )
    plan = table.read(phpbb(first, later))
    assert plan.orders == {"caesar": as_typed(table, "go to Massilia\nsacrifice")}
    assert ("levy", "replaced") in skipped(plan)


def test_a_line_that_cannot_be_read_gets_the_nearest_matches_and_is_not_interpreted(table):
    plan = table.read(phpbb(Said("caesar", "march to Masilia\nWe march on Massilia!\nlevy")))
    assert plan.orders == {"caesar": ["levy"]}
    assert [it.finding.text for it in plan.messages] == [
        "march to Masilia",
        "We march on Massilia!",
    ]
    assert "massilia" in plan.messages[0].problem.candidates[0].lower()


def test_cancel_and_ready_act_on_what_an_earlier_paste_lodged():
    table = roma_table()
    table.enter("caesar: levy\npompey: levy")
    plan = table.enter("caesar: pronto\npompey: cancelar")
    assert (plan.orders, causes(plan)) == ({"pompey": []}, [])
    assert table.match.view("caesar").own.orders == ("levy",)
    assert table.match.view(None).seats["caesar"].ready


def test_the_last_seat_to_be_ready_ends_one_turn_and_not_two():
    table = roma_table(holder="open", holders={"caesar": "person"})
    table.paste("caesar: levy; ready")
    assert table.position.turn == 2
    assert verify(GAME, table.record()).mismatches == []
