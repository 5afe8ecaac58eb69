"""E14: typed orders."""

import pytest

from rostra.engine.errors import Refusal
from rostra.games.emperor import GAME
from rostra.games.emperor.actions import GiveEvent
from rostra.games.emperor.board import Extent, board_of, folded
from rostra.games.emperor.language import territory_named
from rostra.games.emperor.maps import MAP_NAMES
from rostra.render.languages import translations
from rostra.render.presenter import presenter_of
from tests.emperor.table import Table, strip

NAMES = {1: "Bavaria", 2: "Łódź", 3: "Saxony", 4: "Savoy", 5: "The Saxon Shore", 7: "England"}


@pytest.fixture
def table():
    """Seat 1 holds 2 and 3, seat 2 holds 5 and 4, and seat 3 has no home."""
    return Table.at(strip(7, [(2, 7), (2, 4)], NAMES), [2, 3], [5, 4], [])


def read(table, text, seat="1"):
    return GAME.reader.read(table.match.view(seat), seat, text)


def said(table, text):
    return [str(line) for line in presenter_of(GAME).reply(table.match.view("1"), text).lines]


@pytest.mark.rule("E14.1")
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("claim 1", "claim 1"),
        ("  I   CLAIM #1. ", "claim 1"),
        ("takes the bavaria", "claim 1"),
        ("take Bava", "claim 1"),
        ("attacks Savoy from Saxony", "claim 4 from 3"),
        ("invades England", "invade 7"),
        ("sail to engl from lodz", "invade 7 from 2"),
        ("Sails to #7 from ŁÓDŹ.", "invade 7 from 2"),
        ("claim 6 or 1", "claim 6 or 1"),
        ("I pass.", "pass"),
        ("Leave  Queue", "leave queue"),
        ("preview savoy from 3", "preview 4 from 3"),
        ("event army_advantage Nomad", "event army_advantage nomad"),
        ("event Land Rush", "event double_claim"),
        ("cheat Azure: Two seats; and rude", "cheat 2: Two seats; and rude"),
    ],
)
def test_an_order_has_many_spellings_and_one_meaning(table, typed, meant):
    assert read(table, typed).orders == (meant,)
    assert read(table, meant).orders == (meant,)


@pytest.mark.rule("E14.1")
def test_a_home_is_founded_by_either_verb_and_orders_are_joined_by_lines_or_semicolons(table):
    for typed in ("home 6 as nomad", "claim #6 as Nomad."):
        assert read(table, typed, "3").orders == ("home 6 as Nomad",)
    reading = read(table, "status; claim 1;\n\nclaim 4 ; map")
    assert (reading.orders, reading.numbers) == (("status", "claim 1", "map"), (1, 1, 3))
    assert [(line.number, line.rule) for line in reading.refused] == [(3, "E4.1")]


@pytest.mark.rule("E14.2")
def test_an_invasion_of_a_neighbour_is_a_claim_unless_it_sets_out_from_overseas(table):
    assert read(table, "invade 4").orders == ("claim 4",)
    assert read(table, "invade 4 from 3").orders == ("claim 4 from 3",)
    assert read(table, "invade 4 from 2").orders == ("invade 4 from 2",)
    assert "Say: invade 7" in str(table.refusal("1", "claim England"))


@pytest.mark.rule("E14.3")
@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("claim saxo", "fits several territories. Did you mean: Saxony, The Saxon Shore?"),
        ("claim bav", "at least four letters"),
        ("claim Bavraia", "Did you mean: Bavaria"),
        ("clam 1", "Did you mean: claim"),
        ("claim", "Expected a territory"),
        ("claim -1", "No territory is called"),
        ("claim 4 from", "Expected a territory"),
        ("claim 999", "no territory 999"),
        ("home 6", "needs an army type"),
        ("home 6 as legoin", "Did you mean: Legion"),
        ("claim " + " or ".join("1" * 11), "at most 9 fallbacks"),
        (" ; ", "Type an order"),
        ("status", "a question"),
        ("event truce", "Only the host"),
    ],
)
def test_a_line_that_cannot_be_read_changes_nothing_and_says_what_was_expected(table, typed, reply):
    before = GAME.copy(table.match.state)
    with pytest.raises(Refusal) as refused:
        table.play("1", typed)
    assert reply in str(refused.value)
    assert table.match.state == before


@pytest.mark.rule("E14.4")
def test_a_preview_shows_every_term_as_the_day_would_settle_it_and_uses_no_claim(table):
    rest = "Favoured terrain 0, Home 0, Surrounded 0, Matchup 0, Events 0"
    assert said(table, "preview Savoy") == [
        "Savoy (4)",
        f"Azure defends with 7: Base 5, Support 1, Defending 1, Ground 0, {rest}",
        f"Crimson has 6 from 3: Base 5, Support 1, Defending 0, Ground 0, {rest}",
        "As things stand, it goes to Azure.",
    ]
    assert said(table, "preview 4 from 2")[2].startswith("Crimson has 9 from 2")  # from home
    table.play("1", "attack 4")
    table.end_day()
    assert [party["total"] for party in table.events("dispute")[0]["parties"]] == [7, 6]


def test_completions_lead_to_orders_that_stand(table):
    def complete(partial, seat="1"):
        return GAME.reader.complete(table.match.view(seat), seat, partial)

    assert complete("cl") == ["claim "]
    assert complete("claim ") == ["claim Bavaria", "claim Savoy"]
    assert complete("pass; invade 7 f") == ["pass; invade England from Łódź"]
    assert complete("home eng", "3") == ["home England as "]
    assert complete("home England as n", "3") == ["home England as Nomad"]


@pytest.mark.rule("E14.1")
@pytest.mark.parametrize("name", MAP_NAMES)
def test_every_name_on_the_real_maps_can_be_typed(name):
    table = Table.new(map=name)
    for land in board_of(Extent(name)).lands:
        for called in (land.name, *land.other_names):
            reading = read(table, f"home {called} as Legion")
            assert reading.orders == (f"home {land.number} as Legion",), called


@pytest.mark.rule("E14.2")
def test_no_invasion_is_suggested_that_would_be_read_as_a_refused_claim(table):
    table.host(GiveEvent("truce"))  # 4 can now be invaded from 2, but not attacked from 3
    assert GAME.reader.complete(table.match.view("1"), "1", "invade ") == ["invade England"]
    assert table.refusal("1", "invade 4 from 2") is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("take Baviera", "claim 1"), ("take bavi", "claim 1"), ("invade INGLATERRA", "invade 7")],
)
def test_a_territory_may_be_named_in_portuguese(table, typed, meant):
    assert read(table, typed).orders == (meant,)


@pytest.mark.parametrize("name", MAP_NAMES)
def test_every_name_that_a_brazilian_sees_is_read_as_its_own_territory(name):
    position = Table.new(30, {}, "bot:scripted", map=name).match.state.position
    for land in position.board.lands:
        typed = folded(land.label.translated(translations("pt-BR", GAME)))
        assert territory_named(position, typed) == land.number, typed
