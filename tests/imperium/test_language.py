"""Section 15: typed orders, their refusals and their completions."""

import re
from random import Random

import pytest

from rostra.engine.reading import MOST_EXPLAINED
from rostra.engine.record import Record, read_record
from rostra.games.imperium import GAME
from tests.imperium.table import Table
from tests.imperium.test_manual import rows

ORDERS = (
    "accept cease-fire from Dacia",
    "offer cease-fire to Pontus for 3 turns",
    "offer gift to Iberia: Aeduia, A1, diplomat",
    "sail F1 to Mare Gallicum",
    "develop Aeduia as fortified",
)
POST = "\n".join(["Orders:", *ORDERS, "End", "So say the druids."])


@pytest.fixture
def table():
    return Table.new(preset="short")


def lodged(table, *lines):
    table.lodge("Gaul", *lines)
    return table.view("Gaul").own


@pytest.mark.rule("I15.1", "I15.2")
@pytest.mark.parametrize(
    "text",
    [
        pytest.param(POST.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(POST.replace("\n", "\r"), id="CR"),
        pytest.param("\ufeff" + POST, id="BOM"),
        pytest.param(POST.replace("\n", "\n\ufeff"), id="joined files"),
        pytest.param(POST.upper(), id="capitals"),
        pytest.param(POST.replace(" ", "\u00a0"), id="non-breaking spaces"),
        pytest.param(POST.replace(" ", " \t ").replace("\n", " \n\n  "), id="loose spacing"),
        pytest.param(POST.replace(":", "\u202f:").replace(",", " ,"), id="French spacing"),
        pytest.param(POST.replace(": ", ":").replace(", ", ","), id="tight spacing"),
        pytest.param(POST.replace("\n", ". # why not?\n"), id="full stops and comments"),
        pytest.param(POST.replace("-", "\u2013"), id="en dash"),
        pytest.param(POST.replace("-", "\u2011"), id="non-breaking hyphen"),
        pytest.param(POST.replace("-", "").replace("turns", "turn"), id="other spellings"),
        pytest.param(POST.replace("Aeduia", "Aed\u00aduia\u200b"), id="invisible marks"),
        pytest.param(POST.replace(":", "\uff1a").replace("1", "\uff11"), id="full width"),
        pytest.param(POST.replace("fi", "\ufb01"), id="ligatures"),
        pytest.param("declare war on Dacia\n" + POST, id="words before the heading"),
    ],
)
def test_a_list_reads_the_same_however_it_was_typed(table, text):
    own = lodged(table, text)
    assert (own.orders, own.refused) == (ORDERS, ())


@pytest.mark.rule("I3.4")
@pytest.mark.parametrize(
    ("line", "cause", "first_name"),
    [
        ("marhc A1 to Celtica", "No order begins with 'marhc'", "march"),
        ("march A1 Celtica", "form of an order", "march <army> to <region>"),
        ("move A1 to Celtica", "'A1' is not an agent", "march <army> to <region>"),
        ("move f2 to Mare Gallicum", "'f2' is not an agent", "sail <fleet> to <sea>"),
        ("march A1 to Keltica", "no region 'Keltica'", "Celtica"),
        ("march F1 to Celtica", "'F1' is not an army", None),
        ("board A1 on A2", "'A2' is not a fleet", None),
        ("march A1 to Mare Gallicum", "is a sea, not a region", ...),
        ("recruit fleet in Etruria", "is a region, not a sea", "Mare Gallicum"),
        ("sail F1 to Tyrrhenum", "no sea 'Tyrrhenum'", "Mare Tyrrhenum"),
        ("declare war on Cartage", "no faction 'Cartage'", "Carthage"),
        ("declare war on gaul", "your own faction", None),
        ("develop Aeduia as rich", "'rich' cannot stand there", "military"),
        ("offer cease-fire to Dacia for 21 turns", "1 to 20 turns", None),
        ("offer cease-fire to Dacia for 0 turns", "1 to 20 turns", None),
        ("offer gift to Dacia: A1, A2, A3, spy", "at most 3 items", None),
        ("offer gift to Dacia: A1, a01", "each item once", None),
        ("offer gift to Dacia: A1,", "is missing", None),
        ("march A" + "9" * 5000 + " to Celtica", "too long", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refused_line_gets_its_number_cause_and_nearest_names_and_uses_no_move(
    table, line, cause, first_name
):
    marches = ("march A1 to Aeduia", "march A1 to Belgica")
    own = lodged(table, "# The plan", marches[0], "", line, marches[1])
    (refused,) = own.refused
    assert (own.orders, refused.number) == (marches, 4)
    assert cause in str(refused.cause)
    assert first_name in (..., next(iter(refused.nearest), None))


@pytest.mark.rule("I3.2", "I3.4")
@pytest.mark.parametrize(
    ("treasury", "moves"), [(0, 1), (2500, 1), (2600, 2), (7500, 2), (7600, 3), (10100, 4)]
)
def test_lines_beyond_a_domain_s_moves_are_refused_and_declarations_never(treasury, moves):
    lines = ["recruit army in Arvernia"] * 5 + ["declare war on Dacia"] * 5
    own = lodged(Table.new(starting_treasury=treasury), *lines)
    assert [refused.number for refused in own.refused] == list(range(moves + 1, 6))
    assert own.moves_left == {"agents": moves, "military": 0, "economy": moves}


def test_a_text_that_is_not_orders_is_not_stored_whole(table):
    assert len(lodged(table, *["Arma virumque cano"] * 500).refused) == MOST_EXPLAINED
    assert table.events("Gaul", "lines-refused")[0].values["count"] == 500


def mangled(rng, examples):
    junk = [*"\0\x1b\x85\u2028\ud800\u202eİß٣²%{}\\'<:,.#", "%(x)s", "A0", "9" * 150, "Gaul", ""]
    words = re.split(r"\b", rng.choice(examples))
    for _change in range(rng.randrange(3)):
        words[rng.randrange(len(words))] = rng.choice([*junk, *rng.choice(examples).split()])
    return "".join(words)


def test_mangled_text_is_read_stored_and_resolved_without_a_crash():
    rng, table = Random(1), Table.new(starting_treasury=50_000)
    examples = [row[2].split("`")[1] for row in rows("Domain | Form")]
    match, accepted, refused = table.match, 0, 0
    for _turn in range(8):
        for seat in match.waiting_on():
            lines = [mangled(rng, examples) for _line in range(12)]
            # No JSON or form can carry half a character, so only the reader may meet one.
            GAME.reader.read(table.view(seat), seat, "\n".join(lines))
            table.lodge(seat, *(line.replace("\ud800", "") for line in lines))
            view = table.view(seat)
            GAME.reader.complete(view, seat, lines[0])
            again = GAME.reader.read(view, seat, "\n".join(view.own.orders))
            assert (again.orders, again.refused) == (view.own.orders, ())
            assert all(str(line.cause).isprintable() for line in view.own.refused)
            accepted, refused = accepted + len(again.orders), refused + len(view.own.refused)
        stored = Record(terms=match.terms, snapshot=match.snapshot(), log=table.log).encode()
        assert read_record(stored).resume().state == match.state
        table.resolve()
    assert min(accepted, refused) > 300


def completions(table, partial):
    return GAME.reader.complete(table.view("Gaul"), "Gaul", partial)


@pytest.mark.parametrize(
    ("partial", "best"),
    [
        ("recruit a", "recruit army in Arvernia"),
        ("  INVADE\u00a0cel", "invade Celtica with A1"),
        ("march a1 to ae", "march A1 to Aeduia"),
        ("march A1 to Pro", "march A1 to Provincia"),
        ("declare war on Ca", "declare war on Carthage"),
        ("develop Aeduia as f", "develop Aeduia as fortified"),
        ("offer cease\u2011", "offer cease-fire to "),
        ("move diplomat to Parth", "move diplomat to Parthia"),
    ],
)
def test_the_best_completion_comes_first(table, partial, best):
    assert completions(table, partial)[0] == best


@pytest.mark.parametrize("partial", ["xyz", "declare war on Gau", "march A2", "march A1 to Mare"])
def test_what_leads_to_no_order_has_no_completion(table, partial):
    assert completions(table, partial) == []


def test_completions_count_on_the_declarations_that_are_lodged(table):
    table.position.regions["Provincia"].owner = "Dacia"
    assert completions(table, "invade Prov")[0] == "invade Provincia with "
    table.lodge("Gaul", "declare war on Dacia")
    assert completions(table, "invade Prov")[0] == "invade Provincia with A1"


def test_following_completions_ends_in_a_line_that_can_be_lodged(table):
    rng, finished = Random(2), 0
    for _walk in range(60):
        line = ""
        while (not line or line.endswith(" ")) and (ways := completions(table, line)):
            line = rng.choice(ways)
        if not line.endswith(" "):
            finished += 1
            assert lodged(table, line).refused == ()
    assert finished > 30
