"""A round of World Emperor on a server, by a clock that the tests move."""

from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from rostra.engine.catalogue import find_game
from rostra.engine.record import read_record
from rostra.engine.verify import verify
from rostra.hosting.deadlines import end_wait
from rostra.store import log
from tests.server.clients import Api, Table, ok, problem, running_site, together

HOUR, DAY = 3600, 86400


def in_rome(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Rome")).timestamp()


def emperor(api, options=None, **wish):
    return api.create(game="emperor", options={"events": "host"} | (options or {}), **wish)


def home(territory):
    return {"verb": "home", "territory": territory, "army": "legion"}


def position(table):
    return table.see()["view"]["position"]


@pytest.mark.rule("E4.4", "E4.5")
def test_30_claims_at_once_are_each_judged_once_in_order_of_arrival(timed, timed_site, wait):
    table = emperor(timed)
    lands = {land["number"]: land["touches"] for land in table.see()["view"]["territories"]}
    # Two seats settle beside each of 15 territories, and all then race for them.
    targets, used = {}, set()
    for number, near in lands.items():
        homes = [n for n in near if n not in used][:2]
        if number not in used and len(homes) == 2 and len(targets) < 30:
            used |= {number, *homes}
            for site in homes:
                seat = str(len(targets) + 1)
                targets[seat] = number
                table.act(seat, home(site))
    wait(DAY)
    ats = {seat: table.see(seat)["at"] for seat in targets}
    senders = [seat for seat in targets for _twice in "12"]
    answers = together(
        *(
            partial(table.send, s, ats[s], {"verb": "claim", "territory": targets[s]})
            for s in senders
        )
    )

    accepted = position(table)["accepted"]
    assert sorted(claim["territory"] for claim in accepted) == sorted(set(targets.values()))
    for seat in targets:
        own = [answer for sender, answer in zip(senders, answers, strict=True) if sender == seat]
        own.sort(key=lambda answer: answer.status_code)
        if {"seat": seat, "kind": "claim", "territory": targets[seat], "origin": None} in accepted:
            assert [answer.status_code for answer in own] == [200, 409]
            # Its answer shows those that came before it, and no others.
            before = own[0].json()["view"]["position"]["accepted"]
            assert before == accepted[: len(before)] and before[-1]["seat"] == seat
        else:
            assert all("claimed it first" in problem(answer, 422)["detail"] for answer in own)
            assert seat in table.see()["waiting_on"]
    entries = timed_site.database.read(lambda db: log.whole(db, table.id, 1000))
    logged = [entry.actor for entry in entries if entry.action.get("verb") == "claim"]
    assert logged == [claim["seat"] for claim in accepted]


@pytest.mark.rule("E1.2")
def test_midnights_follow_the_hosts_zone_and_cannot_be_moved(timed, clock, wait):
    clock.time = in_rome("2027-03-27 15:00")
    table = emperor(timed, {"time_zone": "Europe/Rome"}, seat_count=2)
    assert table.see()["deadline"] == in_rome("2027-03-28")
    at = table.see("1")["at"]
    problem(table.steer("host", "pause"), 409)
    problem(table.steer("host", "extend", seconds=HOUR), 409)
    problem(table.steer("host", "resolve", at=table.see()["at"]), 409)
    table.steer("host", "pace", pace=60)
    wait(9 * HOUR - 1)
    assert position(table)["day"] == 1
    wait(1)
    assert (position(table)["day"], table.see()["deadline"]) == (2, clock.time + 23 * HOUR)
    problem(table.send("1", at, {"verb": "pass"}), 409)


@pytest.mark.rule("E1.2", "E7.1")
def test_missed_midnights_are_settled_in_order_after_a_restart(new_database, clock, monkeypatch):
    def end_wait_alone(db, table):
        """A backlog in one transaction would keep every other match waiting."""
        transactions.append(db.get_transaction())
        end_wait(db, table)

    transactions = []
    monkeypatch.setattr("rostra.hosting.deadlines.end_wait", end_wait_alone)
    address, clock.time = new_database(), in_rome("2027-10-29 10:47")
    options = {"time_zone": "Europe/Rome"}
    with running_site(address, now=clock) as site, Api(site.url) as api:
        table = emperor(api, options, seat_count=2, seats={"2": "bot:scripted"})
        table.act("host", {"verb": "event", "id": "storms"})
        site.catch_up(clock.time)
    clock.time = in_rome("2027-11-02 08:00")
    with running_site(address, now=clock) as site, Api(site.url) as api:
        table = Table(api, table.made)
        site.catch_up(clock.time)
        now = position(table)
        assert (now["day"], now["events"], len(now["players"]["2"]["territories"])) == (5, [], 4)
        record = read_record(ok(table.get("1", "/record")).content)
    ends = ("10-30", "10-30 10:00", "10-31", "11-01", "11-02")
    deadlines = [entry.time for entry in record.log if entry.kind == "deadline"]
    assert deadlines == [in_rome(f"2027-{end}") for end in ends]
    assert len(set(transactions)) == len(transactions) >= len(ends)
    times = [entry.time for entry in record.log]
    assert times == sorted(times)
    assert verify(find_game("emperor"), record).mismatches == []


@pytest.mark.rule("E1.3")
def test_a_daily_round_begins_at_once_and_takes_newcomers_on_any_day(timed, wait):
    table = emperor(timed, seat_count=3, others="open")
    wait(11 * DAY)
    for expected in "12":
        seated = ok(timed.accept(table.made["table_invitation"], name="Livia"), 201).json()
        table.tokens[seated["seat"]] = seated["token"]
        assert seated["seat"] == expected
    assert table.act("2")["view"]["position"]["players"]["2"]["founded_on"] == 12


@pytest.mark.rule("E7.4", "E9.1")
def test_only_the_host_gives_events_and_warnings_and_a_retry_counts_once(timed):
    table = emperor(timed, seat_count=2)
    cheat = {"verb": "cheat", "seat": "2", "reason": "Two seats"}
    verbs = {reader: {o["verb"] for o in table.see(reader)["offers"]} for reader in ("host", "1")}
    assert verbs["host"] == {"event", "custom_event", "cheat"}
    assert not verbs["host"] & verbs["1"]
    at, players_at = table.see("host")["at"], table.see("1")["at"]
    problem(table.send("1", players_at, cheat), 403)
    problem(table.send(None, at, cheat), 401)
    problem(table.send("host", at, {"verb": "pass"}), 403)
    ok(table.send("host", at, cheat))
    problem(table.send("host", at, cheat), 409)
    assert position(table)["players"]["2"]["warnings"] == 1
    ok(table.send("1", players_at, {"verb": "pass"}))


@pytest.mark.rule("E12.1")
def test_a_quick_day_ends_when_its_minutes_run_out(timed, clock, wait):
    table = emperor(timed, {"pace": "quick"}, seat_count=2)
    assert table.see()["deadline"] == clock.time + 300
    table.act("1")
    wait(300)
    assert (position(table)["day"], list(position(table)["owners"].values())) == (2, ["1"])
