"""Deadlines, by a clock that the tests move."""

from functools import partial
from random import Random

import pytest

from rostra.engine.catalogue import find_game
from rostra.engine.record import read_record
from rostra.engine.verify import verify
from rostra.hosting import lobby, timekeeper
from rostra.store import log
from rostra.store.database import Database
from tests.server.clients import Api, Table, ok, problem, running_site, together

HOUR, DAY = 3600, 86400
READY = {"verb": "ready", "ready": True}
NOTHING = {"verb": "orders", "text": ""}


def imperium(api, *mine, others="open", **wish):
    return api.create(game="imperium", seats=dict.fromkeys(mine, "me"), others=others, **wish)


def turns_resolved(table):
    return table.kinds().count("turn") - 1


@pytest.mark.rule("I1.5")
def test_a_turn_is_open_for_48_hours_from_the_last_report(timed, clock, wait):
    table = imperium(timed, "Gaul")
    assert table.see()["deadline"] == clock.time + 48 * HOUR
    wait(48 * HOUR - 1)
    assert turns_resolved(table) == 0
    wait(1)
    assert turns_resolved(table) == 1
    wait(HOUR)
    assert table.act("Gaul", READY)["deadline"] == clock.time + 48 * HOUR


def test_the_pace_is_the_hosts_or_else_the_games(timed, clock):
    assert timed.create().see()["deadline"] is None
    assert imperium(timed, pace=None).see()["deadline"] is None
    assert imperium(timed, options={"turn_hours": 2}).see()["deadline"] == clock.time + 2 * HOUR
    record = imperium(timed, others="bot:random", pace=DAY).get("host", "/record").json()
    assert record["terms"]["options"]["turn_hours"] == 24
    waiting = timed.create(pace=60, seats={"pompey": "open"})
    assert waiting.see()["deadline"] is None
    clock.time += DAY
    ok(timed.accept(waiting.made["table_invitation"]), 201)
    assert waiting.see()["deadline"] == clock.time + 60


@pytest.mark.rule("I1.6")
def test_18_seats_submit_at_once_and_the_deadline_resolves_the_turn_once(timed, wait):
    table = timed.create(game="imperium", pace=HOUR)
    seats = list(table.made["tokens"])

    def all_twice(senders, action):
        once = [partial(table.send, seat, table.see(seat)["at"], action) for seat in senders]
        sends = [send for send in once for _again in range(2)]
        statuses = [answer.status_code for answer in together(*sends)]
        assert all({*statuses[n : n + 2]} == {200, 409} for n in range(0, len(sends), 2))

    all_twice(seats, NOTHING)
    assert table.kinds().count("lodged") == 18
    all_twice(seats[1:], READY)
    assert (table.see()["waiting_on"], turns_resolved(table)) == (seats[:1], 0)
    wait(HOUR)
    assert turns_resolved(table) == 1
    all_twice(seats[1:], READY)
    wait(HOUR)
    late = [m["data"]["values"] for m in table.events(None) if m["data"]["kind"] == "deadline"]
    assert (late, turns_resolved(table)) == ([{"seats": seats[:1]}] * 2, 2)


def test_a_due_deadline_comes_before_a_later_action(new_database, clock, monkeypatch):
    monkeypatch.setattr(timekeeper, "due_by", lambda _db, _now: [])
    with running_site(new_database(), now=clock) as site, Api(site.url) as api:
        table = imperium(api, "Gaul", pace=HOUR)
        at = table.see("Gaul")["at"]
        clock.time += HOUR
        problem(table.send("Gaul", at, READY), 409)
        assert turns_resolved(table) == 1
        at = table.see("host")["at"]
        clock.time += HOUR
        problem(table.steer("host", "resolve", at=at), 409)
        assert turns_resolved(table) == 2


def test_after_an_outage_two_processes_resolve_one_turn_with_the_bots_orders(new_database, clock):
    database = Database(address := new_database())
    database.migrate()
    wish = lobby.NewMatch("imperium", seats={"Gaul": "me"}, others="bot:random", pace=HOUR)
    made = database.write(lambda db: lobby.create(db, wish, None, clock.time))
    database.close()
    clock.time += 30 * DAY
    with (
        running_site(address, now=clock) as site,
        running_site(address, now=clock),
        Api(site.url) as api,
    ):
        site.catch_up(clock.time)
        table = Table(api, {"id": made.id, "tokens": {}})
        assert (turns_resolved(table), table.see()["deadline"]) == (1, clock.time + HOUR)
        kinds = [e.kind for _, e in site.database.read(lambda db: log.between(db, made.id, 2, 99))]
        assert kinds == ["action"] * 17 + ["deadline"] + ["action"] * 17


def test_a_restart_moves_no_deadline(new_database, clock):
    address = new_database()
    with running_site(address, now=clock) as site, Api(site.url) as api:
        made, deadline = api.create(pace=HOUR).made, clock.time + HOUR
    clock.time += HOUR / 2
    with running_site(address, now=clock) as site, Api(site.url) as api:
        assert Table(api, made).see()["deadline"] == deadline


@pytest.mark.rule("C15.1")
def test_caesars_default_is_played_only_for_the_silent_side(timed, clock, wait):
    table = timed.create(pace=600)
    wait(500)
    mine = table.act("caesar")["view"]["sides"]["caesar"]
    assert table.see()["deadline"] == clock.time + 100
    wait(100)
    after = table.see("caesar")
    assert after["view"]["decision"]["step"] == "choosing"
    assert after["view"]["sides"]["caesar"]["hand"] == mine["hand"]
    assert len(table.see("pompey")["view"]["sides"]["pompey"]["hand"]) == 5
    assert after["deadline"] == clock.time + 600


def test_a_deadline_is_never_more_than_a_period_away_plus_extensions(timed, clock, wait):
    table, rng = imperium(timed, "Gaul", pace=HOUR), Random(8)
    left, paused = HOUR, False
    for step in rng.choices(["wait", "wait", "ready", "pause", "extend", "pace"], k=60):
        if step == "wait":
            wait(1500)
            left = left if paused else left - 1500 if left > 1500 else HOUR
        elif step == "ready":
            table.act("Gaul", READY)
            left = HOUR
        elif step == "pause":
            ok(table.steer("host", "resume" if paused else "pause"))
            paused = not paused
        elif step == "extend":
            ok(table.steer("host", "extend", seconds=600))
            left += 600
        else:
            ok(table.steer("host", "pace", pace=HOUR))
            left = HOUR
        now = table.arranged()
        assert (now["deadline"], now["left"]) == (
            (None, left) if paused else (clock.time + left, None)
        )
    assert verify(find_game("imperium"), _solo_record(table)).mismatches == []


def _solo_record(table):
    for seat, place in table.arranged()["seats"].items():
        if not (place["player"] or place["out"]):
            ok(table.steer("host", "bot", seat=seat, bot="random"))
    return read_record(ok(table.get("Gaul", "/record")).content)


def test_a_night_keeps_the_time_that_was_left(timed, clock):
    clock.time -= clock.time % DAY + 2 * HOUR  # 22:00 UTC
    table, night = timed.create(pace=2 * HOUR), {"start": 23, "end": 8, "zone": "UTC"}
    assert (
        ok(table.steer("host", "night", night=night)).json()["deadline"] == clock.time + 11 * HOUR
    )
    clock.time += 5 * HOUR
    assert ok(table.steer("host", "night", night=None)).json()["deadline"] == clock.time + HOUR


@pytest.mark.rule("I1.6")
def test_bots_alone_with_no_pace_wait_for_the_host(timed, wait):
    table = imperium(timed, others="bot:random", pace=None)
    wait(30 * DAY)
    assert (table.arranged()["waits_for_host"], turns_resolved(table)) == (True, 0)
    resolve = partial(table.steer, "host", "resolve", at=table.see("host")["at"])
    assert sorted(answer.status_code for answer in together(resolve, resolve)) == [200, 409]
    assert turns_resolved(table) == 1
    wait(0)
    assert "waits for the host" in table.from_page(None, "/frame").json()["regions"]["clock"]


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ({"verb": "pace", "pace": 0}, 422),
        ({"verb": "pace", "pace": 1e300}, 422),
        ({"verb": "extend", "seconds": -60}, 422),
        ({"verb": "night", "night": {"start": 8, "end": 8, "zone": "UTC"}}, 422),
        ({"verb": "night", "night": {"start": 24, "end": 8, "zone": "UTC"}}, 422),
        ({"verb": "night", "night": {"start": 23, "end": 8, "zone": "Roma"}}, 422),
        ({"verb": "resume"}, 409),
        ({"verb": "dance"}, 422),
    ],
)
def test_a_bad_command_changes_nothing(api, command, status):
    table = api.create(pace=DAY)
    before = table.arranged(), table.see()
    problem(table.post("host", "/table", command), status)
    assert (table.arranged(), table.see()) == before
