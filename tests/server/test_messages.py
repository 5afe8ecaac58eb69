"""Private messages, against every reader."""

import pytest

from tests.server.clients import ok, problem

OUTSIDERS = ("Iberia", "host", None)


@pytest.fixture
def table(api):
    seats = dict.fromkeys(("Gaul", "Dacia", "Iberia"), "me")
    return api.create(game="imperium", seats=seats, others="open", options={"turn_limit": 1})


def say(table, seat, text, to=None):
    return ok(table.post(seat, "/chat", {"text": text, "to": to}), 201).json()


def heard(table, reader):
    return [(m["number"], m["text"]) for m in ok(table.get(reader, "/chat")).json()]


def test_nothing_that_an_outsider_can_fetch_changes(table):
    def everything(reader):
        told = [table.get(reader, route).text for route in ("", "/chat", "/table")]
        return told + [table.from_page(reader, route).text for route in ("/frame", "/table")]

    before = [everything(reader) for reader in OUTSIDERS]
    say(table, "Gaul", "Psst", "Dacia")
    assert [everything(reader) for reader in OUTSIDERS] == before
    assert "Psst" in table.from_page("Dacia", "/frame").json()["chat"]


def test_each_reader_counts_only_their_own_messages(table):
    say(table, "Gaul", "Psst", "Dacia")
    assert say(table, "Iberia", "Ave")["number"] == 1
    assert heard(table, "Gaul") == heard(table, "Dacia") == [(1, "Psst"), (2, "Ave")]
    assert [heard(table, reader) for reader in OUTSIDERS] == [[(1, "Ave")]] * 3


@pytest.mark.parametrize("reader", ["Dacia", *OUTSIDERS])
def test_a_stream_brings_a_private_message_only_to_its_two_seats(table, reader):
    with table.stream(reader, str(table.see(reader)["seq"])) as stream:
        say(table, "Gaul", "Psst", "Dacia")
        say(table, "Gaul", "Ave")
        first = next(stream)["data"]
    assert (first["number"], first["text"]) == (1, "Psst" if reader == "Dacia" else "Ave")


def test_a_later_holder_of_either_seat_reads_none_of_it(api, table):
    say(table, "Gaul", "Psst", "Dacia")
    say(table, "Dacia", "Hush", "Gaul")
    table.act("Dacia", {"verb": "leave"})
    table.tokens["Dacia"] = api.accept(table.made["table_invitation"], seat="Dacia").json()["token"]
    say(table, "Gaul", "Welcome", "Dacia")
    assert heard(table, "Dacia") == [(1, "Welcome")]
    assert len(heard(table, "Gaul")) == 3


def test_the_end_of_the_match_reveals_none_of_it(table):
    say(table, "Gaul", "Psst, you", "Dacia")
    ok(table.steer("host", "resolve", at=table.see()["at"]))
    assert "Psst, you" not in ok(table.get(None, "/record")).text
    assert heard(table, None) == []


def test_a_message_that_would_go_astray_is_refused(table):
    for sender, to, status in (
        ("Gaul", "Britannia", 409),
        ("Gaul", "Atlantis", 422),
        ("Gaul", "", 422),
        ("Gaul", "Gaul", 422),
        ("host", "Gaul", 403),
        (None, "Gaul", 401),
    ):
        problem(table.post(sender, "/chat", {"text": "Psst", "to": to}), status)
    problem(table.post("Gaul", "/chat", {"text": "Psst", "recipient": "Dacia"}), 422)
    assert heard(table, "Gaul") == []
