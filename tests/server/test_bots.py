"""Bots at a served table, which think in worker processes."""

import os
from functools import partial

import pytest

from rostra.bots import bot
from rostra.bots.random import RandomBot
from rostra.hosting import bot_moves, thinking, workers
from rostra.hosting.table import Table as StoredTable
from rostra.store import log
from tests.server import odd_bots
from tests.server.clients import RESIGN, Api, ok, until


@pytest.fixture
def pondering(monkeypatch, tmp_path):
    """`bot:search` is random here, and answers only once `tmp_path` holds a file `go`."""
    paths = bot._paths
    monkeypatch.setattr(bot, "_paths", lambda game: paths(game) | {"search": bot.RANDOM})
    monkeypatch.setattr(thinking, "decide", partial(odd_bots.ponder, tmp_path, "bot:search"))
    bot.find_bot.cache_clear()
    (tmp_path / "thoughts").touch()
    yield lambda: [line.split() for line in (tmp_path / "thoughts").read_text().splitlines()]
    (tmp_path / "go").touch()
    bot.find_bot.cache_clear()


@pytest.mark.parametrize(
    ("decide", "limit", "reason"),
    [
        (odd_bots.crash, None, "ZeroDivisionError"),
        (odd_bots.cheat, None, "is illegal"),
        (odd_bots.spin, "CPU_SECONDS", "it thought for more than 0.2 seconds"),
        (odd_bots.sleep, "WALL_SECONDS", "it gave no answer in 0.2 seconds"),
        (odd_bots.die, None, "its process ended with status -9"),
    ],
)
def test_a_failing_bot_gets_the_default_and_the_log_says_why(
    sqlite_site, monkeypatch, caplog, decide, limit, reason
):
    with Api(sqlite_site.url) as api:
        with monkeypatch.context() as broken:
            broken.setattr(thinking, "decide", decide)
            if limit:
                broken.setattr(workers, limit, 0.2)
            table = api.create(seats={"pompey": "bot:random"})
            until(lambda: table.see()["waiting_on"] == ["caesar"])
        assert table.kinds()[-2:] == ["deadline", "discarded"]
        assert "The bot bot:random failed" in caplog.text
        assert reason in caplog.text

        sound = api.create(seats={"pompey": "bot:random"})
        until(lambda: sound.see()["waiting_on"] == ["caesar"])
        assert "deadline" not in sound.kinds()


def test_a_search_holds_up_no_request_and_no_quick_bot_and_its_late_move_is_dropped(
    site, api, pondering, tmp_path
):
    table = api.create(seats={"pompey": "bot:search"})
    ((*_wait, niceness),) = until(pondering)
    assert int(niceness) == min(19, os.nice(0) + 10)
    quick = api.create(seats={"pompey": "bot:random"})
    until(lambda: quick.see()["waiting_on"] == ["caesar"])
    ok(api.get("/health"))
    end = table.act("caesar", RESIGN)
    assert end["view"]["sides"]["pompey"]["discard"] is None

    (tmp_path / "go").touch()
    until(lambda: table.id not in site.app.state.site.bots._playing)
    assert table.see("caesar") == end


def test_searching_tables_take_turns(timed_site, timed, pondering, tmp_path):
    timed_site.app.state.site.bots._slow = workers.Lane(1)
    for _table in range(3):
        timed.create(others="bot:search")
    until(pondering)
    (tmp_path / "go").touch()
    until(lambda: len(pondering()) >= 30)
    order = [match for match, *_rest in pondering()[6:30]]
    assert all(len(set(order[start : start + 6])) == 3 for start in range(18))


def test_a_deadline_does_not_wait_for_a_search(timed, clock, pondering):
    table = timed.create(seats={"pompey": "bot:search"}, pace=60)
    table.act("caesar")
    until(pondering)
    before = table.see()["at"]
    clock.time += 61
    until(lambda: table.see()["at"] != before)
    assert "deadline" not in table.kinds()


def test_a_bot_is_told_the_last_events_that_its_seat_saw(site, api, pondering, monkeypatch):
    monkeypatch.setattr(RandomBot, "memory", lambda _bot, _game: 3)
    table = api.create(seats={"pompey": "bot:random"})
    assert until(pondering)[0][3] == "3"
    until(lambda: table.see()["waiting_on"] == ["caesar"])

    def remembered(db):
        stored = StoredTable.load(db, table.id)
        whole = log.whole(db, table.id, stored.row.position)
        return bot_moves.last_seen(db, stored, "pompey", 4), bot.latest_seen(whole, "pompey", 4)

    told, simulated = site.database.read(remembered)
    assert told == simulated
