"""Every kind of paste, however it was saved."""

import codecs
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from rostra.engine.errors import BadInput
from rostra.forum.posts import MOST_BYTES, Corrections
from rostra.forum.posts.stamps import read_stamp
from tests.forum.posts import table as copies
from tests.forum.posts.table import FORMATS, Said, as_csv, causes, imperium_table

POSTS = (
    Said("Livia", "The café is shut; so be it. We march on Sâmnium!\nfortify Campania"),
    Said("Brennus", "Orders:\nmove diplomat to Celtica\nEnd", "2026-03-22 19:45"),
    Said(
        "Livia", "[quote=Brennus]march A1 to Apulia[/quote]\nI don’t think so.", "2026-03-23 08:00"
    ),
)
ORDERS = {
    "Scipii": ["march A1 to Samnium", "develop Campania as fortified"],
    "Gaul": ["move diplomat to Celtica"],
}
SAVED = {
    "as text": lambda text: text,
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank rows": lambda text: "\n\n" + text.replace("\n", "\n\n") + "\n \n",
    "title rows": lambda text: f"The long war, turn 1\n,,\n\n{text}",
    "upper case": str.upper,
    "lower case": str.lower,
}


@pytest.fixture(scope="module")
def table():
    return imperium_table()


@pytest.mark.parametrize("copy", FORMATS)
@pytest.mark.parametrize("saved", SAVED)
def test_every_copy_gives_the_same_orders_however_it_is_saved(table, copy, saved):
    pasted = SAVED[saved](copy(*POSTS))
    if copy is copies.export_json and saved in ("title rows", "upper case"):
        with pytest.raises(BadInput, match="JSON"):
            table.read(pasted)
    else:
        plan = table.read(pasted)
        assert (plan.orders, causes(plan)) == (ORDERS, [])


@pytest.mark.parametrize("copy", [copies.form, copies.export_csv])
@pytest.mark.parametrize("separator", ";\t|")
def test_a_sheet_may_have_any_separator(table, copy, separator):
    assert table.read(copy(*POSTS, separator=separator)).orders == ORDERS


@pytest.mark.parametrize(
    "rows",
    [
        [("seat", "orders"), ("Gaul", "dip to Celtica\nfortify Aeduia")],
        [("Orders", "", "AUTHOR"), ("dip to Celtica; fortify Aeduia", "", " brennus ")],
        [
            ("Timestamp", "Email", "Which faction do you play?", "Agents", "What will you build?"),
            ("3/22/2026 19:30", "", "Confederation of Gaul", "dip to Celtica", "fortify Aeduia"),
        ],
        [("Nome", "Facção", "Suas\nordens"), ("Ana", "Gaul", "dip to Celtica", "fortify Aeduia")],
    ],
)  # fmt: skip
def test_a_sheet_is_read_by_its_own_headings(table, rows):
    plan = table.read(as_csv(rows))
    assert plan.source == "sheet"
    assert plan.orders == {"Gaul": ["move diplomat to Celtica", "develop Aeduia as fortified"]}


def test_a_row_cannot_order_for_another_seat_than_its_authors(table):
    plan = table.read("author,seat,orders\nLivia,Gaul,fortify Aeduia")
    assert (plan.orders, causes(plan)) == ({}, ["no-seat"])


@pytest.mark.parametrize(
    "header",
    [
        "Brennus — Yesterday at 9:02 PM",
        "Brennus\nOP\n — 22/03/2026 21:02",
        "Brennus [GAUL],  — 9:02 PM",
        "Brennus\nRole icon, Chieftain\n — Hoje às 21:02",
        "[22-Mar-26 09:02 PM] Brennus#0420",
        "by Brennus » 22 Mar 2026, 21:02",
        "por Brennus » Dom Mar 22, 2026 9:02 pm",
        "Brennus\nWell-known member\nJoined Jan 7, 2020\nMessages: 88\nMonday at 9:02 PM\n#7",
        "Brennus\nMar 22, 2026 #7",
        "[b]Brennus[/b]",
    ],
)
def test_a_header_names_the_author(table, header):
    plan = table.read(f"{header}\nfortify Aeduia\nImage")
    assert (plan.orders, causes(plan)) == ({"Gaul": ["develop Aeduia as fortified"]}, [])


def test_a_stranger_on_xenforo_is_named_and_not_their_rank(table):
    plan = table.read(copies.xenforo(Said("Cinna", "fortify Aeduia"), Said("Sulla", "pass")))
    assert [message.post.author for message in plan.messages] == ["Cinna", "Sulla"]


def test_the_last_line_of_a_post_is_not_taken_for_the_name_of_a_stranger_without_a_rank(table):
    plan = table.read(
        "Gaul\nMar 22, 2026\n#1\nfortify Aeduia\nCinna\n3 posts\nMar 22, 2026\n#2\npass"
    )
    assert (list(plan.orders), plan.messages[0].post.author) == (["Gaul"], "Cinna")


def test_text_without_an_author_waits_to_be_given_a_seat(table):
    pasted = "[b]Economy:[/b] fortify Aeduia"
    assert causes(table.read(pasted)) == ["no-seat"]
    assert list(table.read(pasted, Corrections(seats={"*": "gaul"})).orders) == ["Gaul"]


def test_an_order_outside_the_posts_of_a_thread_is_not_lost(table):
    plan = table.read("march A1 to Celtica\n" + copies.phpbb(POSTS[0]) + "\nJulii: fortify Umbria")
    assert (list(plan.orders), causes(plan)) == (["Scipii", "Julii"], ["no-seat"])


def test_a_message_names_the_line_of_the_file(table):
    pasted = 'Turn 1\n\nseat,orders\nGaul,"fortify Aeduia\ndevelop Arvernia"\nJulii,develop Umbria'
    assert [message.finding.line for message in table.read(pasted).messages] == [5, 6]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (b"a" * (MOST_BYTES + 1), "larger than 2 MB"),
        ("é" * (MOST_BYTES // 2 + 1), "larger than 2 MB"),
        (b"PK\x03\x04\x14\x00", "Save them as CSV"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not text"),
        ("<!DOCTYPE html><html>", "saved web page"),
        (copies.export_json(*POSTS)[:-40], "not a whole Discord export"),
        ('{"messages": [], "a": ' + "[" * 100_000, "not a whole Discord export"),
        ("Timestamp,Orders\n2026-03-22,pass", "no column headed seat or author"),
        ('seat,orders\nGaul,"pass\nJulii,pass\n', "Line 2 .* never ends"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read_is_refused_with_the_reason(table, pasted, cause):
    with pytest.raises(BadInput, match=cause):
        table.read(pasted)


@pytest.mark.parametrize(
    ("written", "dates", "clock", "hours"),
    [
        ("Mon Mar 02, 2026 12:14 am", [date(2026, 3, 2)], time(0, 14), None),
        ("2 de março de 2026 às 21:14", [date(2026, 3, 2)], time(21, 14), None),
        ("March 2nd, 2026 at 12:14\u202fPM", [date(2026, 3, 2)], time(12, 14), None),
        ("2026-03-02T21:14:05.123-03:00", [date(2026, 3, 2)], time(21, 14, 5), -3),
        ("2026/03/02 9:14:05 p.m. GMT+1", [date(2026, 3, 2)], time(21, 14, 5), 1),
        ("02.03.26 21:14", [date(2026, 2, 3), date(2026, 3, 2)], time(21, 14), None),
        ("46083.5", [date(2026, 3, 2)], time(12), None),
    ],
)
def test_a_date_is_read_in_any_locale(written, dates, clock, hours):
    stamp = read_stamp(written)
    assert (list(stamp.dates), stamp.clock) == (dates, clock)
    assert stamp.offset == (hours and timedelta(hours=hours))


@pytest.mark.parametrize(
    ("written", "deadline", "about", "answer", "late"),
    [
        ("Yesterday at 9:00 PM", datetime(2026, 3, 4, 20), "copied",
         {"copied": date(2026, 3, 5)}, True),
        ("03/04/2026 19:00", datetime(2026, 3, 4, 20), "day-first", {"day_first": False}, False),
        ("03/04/2026 19:00", datetime(2026, 3, 4, 20), "day-first", {"day_first": True}, True),
        ("2026-03-04 19:00", datetime(2026, 3, 4, 20, tzinfo=UTC), "zone",
         {"zone": ZoneInfo("America/Sao_Paulo")}, True),
    ],
)  # fmt: skip
def test_what_a_deadline_depends_on_is_asked(table, written, deadline, about, answer, late):
    pasted = f"Brennus — {written}\nfortify Aeduia"
    assert table.read(pasted).questions == []
    assert table.read(pasted, deadline=deadline.replace(year=2027), copied=date(2026, 3, 5)).orders
    assert [it.about for it in table.read(pasted, deadline=deadline).questions] == [about]
    with pytest.raises(BadInput, match=written):
        table.paste(pasted, deadline=deadline)
    plan = table.read(pasted, deadline=deadline, **answer)
    assert (plan.questions, causes(plan)) == ([], ["late"] * late)
