"""Two sites on one PostgreSQL database tell each other of changes, and share the work."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import islice

import pytest
from sqlalchemy import text

from rostra.hosting import bot_runner, faults, seating, thinking
from rostra.hosting.table import Table as StoredTable
from rostra.store import matches, signals
from rostra.store.database import Database
from rostra.web import stream as streams
from tests.server import odd_bots
from tests.server.clients import Api, Table, ok, path_of, running_site, until
from tests.server.faults.crowd import kinds_logged


@pytest.fixture(scope="module")
def pair(postgresql):
    address = postgresql.new_database()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(streams, "PING_SECONDS", 3600)  # A stream also looks at some pings.
        patch.setattr(bot_runner, "SWEEP_SECONDS", 0.1)
        with running_site(address) as one, running_site(address) as other:
            yield one, other


@pytest.fixture
def tables(pair):
    """One new match, as it is reached through each site."""
    with Api(pair[0].url) as here, Api(pair[1].url) as there:
        table = here.create()
        yield table, Table(there, table.made)


def test_a_stream_hears_of_actions_and_chat_on_the_other_site(tables):
    here, there = tables
    with there.stream("pompey") as stream:
        heard = [next(stream) for _event in range(here.see("pompey")["seq"])]
        for _sight in islice(here.moves(), 12):
            heard += [next(stream) for _event in range(here.see("pompey")["seq"] - len(heard))]
        assert heard == here.events("pompey")
        ok(here.post("caesar", "/chat", {"text": "Ave", "to": "pompey"}), 201)
        assert next(stream)["data"]["text"] == "Ave"


def test_a_site_that_was_cut_off_catches_its_streams_up(pair, tables):
    here, there = tables
    cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = :name"
    cut += " AND datname = current_database()"
    with there.stream(None) as stream:
        had = [next(stream) for _event in range(here.see()["seq"])]
        pair[0].database.read(lambda db: db.execute(text(cut), {"name": signals.LISTENER}).all())
        here.act("caesar")
        assert [*had, next(stream)] == here.events(None)


def test_no_move_is_thought_of_twice(pair, tables, monkeypatch, tmp_path):
    monkeypatch.setattr(thinking, "decide", partial(odd_bots.ponder, tmp_path, "bot:random"))
    table = tables[0].api.create(others="bot:random")
    for site in pair:
        until(lambda site=site: table.id in site.app.state.site.bots._playing)
    (tmp_path / "go").touch()
    until(lambda: len(kinds_logged(pair[0].database, table.id)) > 40)
    ok(table.steer("host", "vacate", seat="caesar"))
    until(lambda: not pair[0].database.read(matches.with_bot_due))
    thoughts = (tmp_path / "thoughts").read_text().splitlines()
    assert len(thoughts) == len(set(thoughts)) >= 40


def test_a_seat_that_is_removed_on_one_site_gets_no_device_link_on_the_other(
    pair, tables, monkeypatch
):
    (here, there), issue = tables, seating.issue
    admitted, go_on = threading.Event(), threading.Event()
    blocked = text("SELECT count(*) FROM pg_locks WHERE NOT granted")

    def issue_late(*arguments):
        admitted.set()
        go_on.wait(30)
        return issue(*arguments)

    monkeypatch.setattr(seating, "issue", issue_late)
    with ThreadPoolExecutor(2) as pool:
        link = pool.submit(here.post, "pompey", "/devices")
        assert admitted.wait(30)
        removal = pool.submit(there.steer, "host", "remove", seat="pompey")
        until(lambda: removal.done() or pair[0].database.read(lambda db: db.scalar(blocked)))
        go_on.set()
    ok(removal.result())
    ok(here.api.get(path_of(link.result().json()["link"])), 404)


def test_every_site_knows_who_pays_for_a_tables_bots(pair):
    """A site that has only just started may miss the news of the first tables."""
    known, made = pair[1].app.state.site.sponsors._addresses, []
    with Api(pair[0].url) as api:
        until(lambda: made.append(api.create().id) or any(each in known for each in made))


def test_a_claim_is_one_servers_until_it_lets_go_or_dies(postgresql):
    address = postgresql.new_database()
    with closing(Database(address)) as one, closing(Database(address)) as other:
        assert one.claims.take("bots") and one.claims.take("deadline")
        assert not other.claims.take("bots")
        one.claims.release("bots")
        assert other.claims.take("bots")
        assert not other.claims.take("deadline")
        one.close()
        until(lambda: other.claims.take("deadline"))


def test_a_match_that_has_rested_is_tried_again(timed_site, timed, clock):
    table = timed.create(pace=60)
    site = timed_site.app.state.site
    timed_site.database.write(
        lambda db: faults.rest(db, StoredTable.load(db, table.id, site.now()))
    )
    clock.time += faults.REST_SECONDS - 1
    table.act("caesar")
    assert "deadline" not in table.kinds()
    clock.time += 1
    until(lambda: "deadline" in table.kinds())
