"""The clock waits for the paste, at tables that mix authors, people on the site and bots."""

from functools import partial

import pytest

from rostra.bots.search import Search
from rostra.cli import main
from rostra.hosting import bot_runner, thinking
from rostra.store import matches
from tests.forum.posts.table import Said, discord, phpbb
from tests.server import odd_bots
from tests.server.clients import Api, FakeClock, Table, ok, problem, running_site, until
from tests.server.desk.clients import Desk, forum_table, go_to, notices, problems_of, turn_of
from tests.server.faults.crowd import record_of
from tests.server.members.clients import World, moment, on_sqlite

READY = {"verb": "ready", "ready": True}
LIGURIA = {"verb": "order", "order": "march A1 to Liguria"}
MARCH = Said("Livia", "march A1 to Samnium", "2026-03-21 12:00")


def order(text):
    return {"verb": "order", "order": text}


def lodged(table):
    events = (message["data"] for message in table.events(None))
    return {e["values"]["seat"]: e["values"]["orders"] for e in events if e["kind"] == "lodged"}


def test_a_deadline_closes_orders_and_waits_across_a_restart(new_database):
    address, clock = new_database(), FakeClock()
    with running_site(address, now=clock) as site, Api(site.url) as api:
        world = World(site, api, clock)
        table, _desk = forum_table(world, seats={"Julii": "me"})
        go_to(world, "2026-03-22 09:00")
        assert table.arranged()["closed"]
    clock.time = moment("2026-03-30 09:00")
    with running_site(address, now=clock) as site, Api(site.url) as api:
        table = Table(api, table.made)
        site.catch_up(clock.time)
        sight = table.see("Julii")
        assert (turn_of(table), sight["offers"], len(notices(table, "closed"))) == (1, [], 1)
        assert "closed" in problem(table.send("Julii", sight["at"], LIGURIA), 409)["detail"]
        assert "Orders are closed" in table.from_page("Julii").text
        problem(table.steer("host", "resolve", at=sight["at"]), 409)

        late = Said("Brennus", "march A1 to Aquitania", "2026-03-22 09:01")
        desk = Desk(api, table.id, table.tokens["host"])
        assert problems_of(desk.review(phpbb(MARCH, late))) == {late.text: "late"}
        assert desk.paste(phpbb(MARCH, late))["resolved"] == [1]
        assert table.see()["deadline"] == clock.time + 86400
        table.act("Julii", LIGURIA)


@on_sqlite
def test_more_time_opens_orders_again_and_switching_off_lets_the_deadline_act(world):
    table, _desk = forum_table(world, seats={"Julii": "me"})
    go_to(world, "2026-03-22 10:00")
    ok(table.steer("host", "extend", seconds=3600))
    table.act("Julii", LIGURIA)
    go_to(world, "2026-03-22 11:00")
    assert (turn_of(table), table.arranged()["closed"]) == (1, True)
    ok(table.steer("host", "by-posts", on=False))
    until(lambda: turn_of(table) == 2)


@on_sqlite
def test_a_mixed_table_waits_although_everybody_is_ready(world):
    table, desk = forum_table(
        world, authors={"Scipii": "Livia"}, seats={"Julii": "me", "Gaul": "bot:scripted"}
    )
    go_to(world, "2026-03-21 13:00")
    thread = phpbb(
        MARCH._replace(text="No moves this turn"),
        MARCH._replace(author="Julii", text="pass"),
    )
    stale = desk.review(thread)
    assert problems_of(stale) == {"pass": "no-seat"}
    table.act("Julii", LIGURIA)
    problem(desk.send("enter", thread, seal=stale["seal"]), 409)

    assert desk.paste(thread, resolve="never")["resolved"] == []
    assert table.act("Julii", READY)["waiting_on"] == []
    assert turn_of(table) == 1
    given = lodged(table)
    assert (given["Julii"], given["Scipii"]) == ([LIGURIA["order"]], [])
    assert given["Gaul"]
    assert desk.paste(thread)["resolved"] == [1]


@on_sqlite
@pytest.mark.parametrize(
    ("game", "options"), [("imperium", {}), ("roma", {}), ("emperor", {"pace": "quick"})]
)
def test_a_failing_bot_does_not_resolve_the_turn(world, monkeypatch, caplog, game, options):
    caplog.set_level("CRITICAL", bot_runner.__name__)
    monkeypatch.setattr(thinking, "decide", odd_bots.crash)
    table, desk = forum_table(world, game, {}, others="bot:random", options=options)
    until(lambda: table.see()["waiting_on"] == [])
    assert desk.paste(resolve="always")["resolved"] == [1]


@on_sqlite
def test_a_turn_resolved_early_leaves_the_next_posts_in_time(world):
    _table, desk = forum_table(world)
    go_to(world, "2026-03-21 13:00")
    desk.paste(phpbb(MARCH))
    go_to(world, "2026-03-21 18:00")
    missed = Said("Brennus", "march A1 to Aquitania", "2026-03-21 12:30")
    review = desk.review(phpbb(MARCH, missed, Said("Livia", "pass", "2026-03-21 13:00")))
    assert (problems_of(review), list(review["orders"])) == ({missed.text: "early"}, ["Scipii"])


@on_sqlite
def test_a_sealed_change_on_the_site_does_not_show_in_the_review(world):
    table, desk = forum_table(world, seats={"Julii": "me"}, options={"orders": "sealed"})
    table.act("Julii", LIGURIA)
    review = desk.review("Livia: pass")
    table.act("Julii", {"verb": "orders", "text": "march A1 to Etruria"})
    assert desk.review("Livia: pass") == review
    assert ok(desk.send("enter", "Livia: pass", seal=review["seal"])).json()["resolved"] == [1]


@on_sqlite
def test_a_running_table_is_switched_over_and_its_record_verifies(world, tmp_path):
    table = world.api.create(game="emperor", seat_count=2, options={"pace": "quick", "days": 1})
    desk = Desk(world.api, table.id, table.tokens["host"])
    problem(desk.send("review"), 409)
    ok(table.steer("host", "by-posts"))
    for seat in ("1", "2"):
        table.act(seat, {"verb": "pass"})
    assert table.see()["outcome"] is None
    assert desk.paste(resolve="always")["resolved"] == [1]
    record = tmp_path / "round.json"
    record.write_bytes(ok(table.get(None, "/record")).content)
    assert main(["verify", str(record)]) == 0


@on_sqlite
@pytest.mark.parametrize("wish", [{"by_posts": True}, {"authors": {"caesar": "Livia"}}])
def test_a_game_without_posts_is_refused(world, wish):
    assert (
        "posts"
        in problem(world.api.post("/api/matches", json={"game": "caesar", **wish}), 422)["detail"]
    )


@on_sqlite
def test_one_paste_covers_several_days_while_a_site_player_has_acted(world):
    table, desk = forum_table(world, "emperor", {}, seats={"1": "me"}, options={"events": "none"})
    go_to(world, "2026-03-21 15:00")
    table.act("1", order("home 19 as Legion"))
    go_to(world, "2026-03-23 12:00")
    problem(table.send("1", table.see("1")["at"], order("claim 18")), 409)
    said = [
        Said("Brennus", "join; home 19 as Nomad", "2026-03-21 10:00"),
        Said("Brennus", "home 25 as Nomad", "2026-03-21 11:00"),
        Said("Brennus", "claim 21", "2026-03-22 23:59"),
        Said("Tullia", "join; home 41 as Barbarian", "2026-03-23 00:00"),
    ]
    review = desk.review(discord(*said))
    assert list(problems_of(review).values()) == ["refused"]
    assert (review["days"], len(review["remarks"]) >= 2) == (2, True)
    assert desk.paste(discord(*said))["resolved"] == [1, 2]
    position = table.see()["view"]["position"]
    assert (position["day"], [position["owners"][land] for land in ("19", "25")]) == (3, ["1", "2"])
    assert position["players"]["3"]["seated_on"] == 3
    assert table.arranged()["seats"]["3"]["name"] == "Tullia"
    table.act("1", order("claim 18"))

    go_to(world, "2026-03-23 13:00")
    overlooked = Said("Brennus", "pass", "2026-03-22 12:00")
    assert problems_of(desk.review(discord(*said, overlooked))) == {"pass": "early"}


@on_sqlite
@pytest.mark.parametrize(("game", "day"), [("imperium", 21), ("emperor", 24)])
def test_a_paste_waits_for_no_search(world, monkeypatch, game, day):
    """The search never begins in its worker, so its moves are still owed when the paste comes."""
    searched = []
    monkeypatch.setattr(Search, "move", lambda *_arguments: searched.append(True))
    monkeypatch.setattr(bot_runner.BotRunner, "wake", lambda *_arguments: None)
    seat = "Gaul" if game == "imperium" else "2"
    table, desk = forum_table(world, game, {}, seats={seat: "bot:search"})
    world.clock.time = moment(f"2026-03-{day} 13:00")
    until(lambda: not world.site.database.read(partial(matches.due_by, now=world.clock.time)))
    post = Said("Livia", "join; home 19 as Legion", f"2026-03-{day} 12:00")
    assert desk.paste(phpbb(post) if game == "emperor" else "", resolve="always")["resolved"]
    assert searched == []
    log = record_of(world.site.database, table.id).log
    assert any(entry.kind == "action" and entry.actor == seat for entry in log)
    ok(table.steer("host", "vacate", seat=seat))
