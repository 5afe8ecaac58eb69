"""Sending once, again after a failure, and never in anybody's way."""

import logging

from rostra.hosting.notifications.courier import RETRY_SECONDS
from tests.server.clients import RESIGN, Table, ok, problem, until
from tests.server.members.clients import on_sqlite
from tests.server.notifications.clients import HOUR, READY, SECRET, resolve


def followed(world, name="Julii"):
    """A turn has just resolved, at a table with no clock."""
    table = world.imperium(pace=None)
    key = world.follow(table, "Julii", name)
    resolve(table)
    return table, key


@on_sqlite
def test_a_failure_is_tried_again_after_longer_and_longer_waits(world):
    world.web.statuses["/Julii"] = [500, 503]
    table, _key = followed(world)
    tries = []
    for seconds in (30, 29, 1, 119, 1, HOUR):
        world.wait(seconds)
        tries.append((len(world.web.received), world.listed(table, "Julii")[0]["state"]))
    assert tries == [*[(1, "retrying")] * 2, *[(2, "retrying")] * 2, *[(3, "sent")] * 2]


@on_sqlite
def test_giving_up_shows_and_thrice_stops_all_until_a_test_arrives(world, caplog):
    caplog.set_level(logging.DEBUG)
    world.web.statuses[f"/{SECRET}"] = [404] * 18
    table, key = followed(world, SECRET)
    states = []
    for _turn in range(4):
        for seconds in (30, *RETRY_SECONDS):
            world.wait(seconds)
        states.append(world.listed(table, "Julii")[0]["state"])
        resolve(table)
    assert states == ["failed", "failed", "stopped", "stopped"]
    assert len(world.web.received) == 18
    assert "given up" in caplog.text
    assert SECRET not in caplog.text
    ok(world.command(table, "Julii", "test", id=key))
    resolve(table)
    world.wait(30)
    assert len(world.web.taken(SECRET)) == 2


@on_sqlite
def test_a_report_goes_on_from_the_part_that_failed_and_keeps_its_place(world):
    table = world.imperium()
    world.follow(table, "host", "sound")
    world.follow(table, "host", "flaky")
    world.web.statuses["/flaky"] = [200, 500]
    for _turn in range(2):
        resolve(table)
        world.wait()
    assert len(world.web.taken("flaky")) == 1
    world.wait(30)
    sound, flaky = (world.web.taken(name) for name in ("sound", "flaky"))
    assert len(flaky) == len(sound) >= 4
    assert [each["message"][:20] for each in flaky] == [each["message"][:20] for each in sound]


@on_sqlite
def test_an_endpoint_that_hangs_delays_no_move_and_no_other_message(world):
    table, _key = followed(world, "slow")
    world.clock.time += 30
    until(lambda: world.web.at("slow"))
    world.follow(table, "Gaul")
    table.act("Gaul", READY)
    table.act("Julii", READY)
    world.clock.time += 30
    until(lambda: world.web.at("Gaul"))
    assert world.listed(table, "Julii")[0]["state"] == "new"
    world.web.answer_slow.set()
    until(lambda: world.listed(table, "Julii")[0]["state"] == "sent")


def test_what_is_owed_survives_a_restart_and_two_servers_send_it_once(start):
    with start() as world:
        table = world.imperium()
        for number in range(5):
            world.follow(table, "Julii", f"device{number}")
        resolve(table)
    assert world.web.received == []
    with start() as one, start() as other:
        one.wait(30)
        other.wait(HOUR)
    assert sorted(each.path for each in world.web.received) == [f"/device{n}" for n in range(5)]


@on_sqlite
def test_a_refused_action_owes_nothing(world):
    table = world.imperium()
    world.follow(table, "Julii")
    world.follow(table, "host")
    table.act("Julii", READY)
    problem(table.send("Gaul", "stale", READY), 409)
    world.wait(HOUR)
    assert world.web.received == []


@on_sqlite
def test_a_channel_goes_on_into_the_rematch(world):
    table = world.api.create()
    world.follow(table, "host")
    table.act("caesar", RESIGN)
    world.wait()
    before = len(world.web.received)
    again = ok(table.post("caesar", "/rematch"), 201).json()
    Table(world.api, {**again, "tokens": {"me": again["token"]}}).act("me", RESIGN)
    world.wait()
    assert again["id"] in str(world.web.taken("host")[before:])
