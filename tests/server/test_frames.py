"""A frame brings a page only the parts that it lacks."""

from itertools import islice

from tests.server.members.clients import on_sqlite


def after(table, seat, shown):
    return table.from_page(seat, "/frame", held=" ".join(shown["digests"]), log=shown["seq"])


@on_sqlite
def test_the_parts_that_a_page_holds_and_those_it_is_sent_make_the_whole_frame(api):
    table, left_out = api.create(seed=3), set()
    shown = table.from_page("caesar", "/frame").json()
    for _sight in islice(table.moves(), 20):
        news = after(table, "caesar", shown).json()
        left_out |= {*shown, *shown["regions"]} - {*news, *news["regions"]}
        shown = shown | news | {"regions": shown["regions"] | news["regions"]}
        whole = table.from_page("caesar", "/frame").json()
        assert shown | {"log": "", "log_from": 0} == whole | {"log": "", "log_from": 0}
    assert {"pieces", "picks", "marks", "guide"} <= left_out


@on_sqlite
def test_the_sealed_orders_of_others_cost_a_page_next_to_nothing(api):
    table = api.create(game="roma", seed=3)
    whole = table.from_page("caesar", "/frame")
    table.act("pompey", {"verb": "ready"})
    news = after(table, "caesar", whole.json())
    assert news.json()["seq"] > whole.json()["seq"]
    assert len(news.content) < len(whole.content) / 20
