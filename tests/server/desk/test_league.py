"""A league of World Emperor whose members are authors' names."""

import re
from datetime import date, timedelta

from rostra.games.emperor.board import Extent, board_of
from tests.forum.posts.table import Said, phpbb
from tests.server.clients import ok, problem, until
from tests.server.desk.clients import OPENED, Desk, go_to
from tests.server.members.clients import League, fresh, moment, on_sqlite


def on(day, clock="12:00"):
    return f"{date(2026, 3, 20) + timedelta(day)} {clock}"


def names(entries):
    return [entry["who"]["name"] for entry in entries]


def outwards(home):
    """The territories in the order in which a realm could grow from this home."""
    board, reached = board_of(Extent("europe")), [home]
    for land in reached:
        reached += [each for each in board[land].touches if each not in reached]
    return reached[1:]


def a_month():
    said = [
        Said("Livia", "join; home 19 as Legion", on(1, "10:00")),
        Said("Brennus", "join; home 41 as Nomad", on(1, "11:00")),
        Said("Idle", "join", on(1, "12:00")),
        Said("Verres", "join; home 120 as Nomad", on(1, "13:00")),
        Said("Tullia", "queue", on(2)),
        Said("Fickle", "queue", on(5)),
        Said("Brennus", "queue", on(6)),
        *(Said("Umpire", "cheat Verres: two seats", on(day)) for day in (7, 8, 9)),
        Said("Verres", "queue", on(10)),
        Said("Fickle", "leave queue", on(11)),
        Said("Brennus", "queue", on(16)),
        Said("Livia", "queue", on(17)),
        Said("Cato", "queue", on(20)),
        Said("Tullia", "home 19 as Legion", on(32, "08:00")),
        Said("Livia", "join", on(32, "09:00")),
        Said("Verres", "join", on(32, "09:30")),
        Said("Novus", "join", on(33)),
    ]
    said += [
        Said("Livia", f"claim {land}", on(day, "07:00"))
        for day, land in zip(range(2, 31, 3), outwards(19), strict=False)
    ]
    return sorted(said, key=lambda post: post.time)


def test_a_month_is_run_on_the_page_and_one_paste_spans_the_reset(world, browser):
    world.clock.time, said = moment(OPENED), a_month()
    me = browser().sign_up(fresh("Umpire"))
    fields = {
        "name": "The Forum",
        "zone": "UTC",
        "seats": "30",
        "by_posts": "1",
        "option.events": "none",
    }
    page = ok(me.submit("/new/emperor/league", **fields), 303).headers["location"]
    desk = Desk(me, page.split("/")[2])
    league = re.search(r'href="(/leagues/\w+)"', ok(me.get(page)).text)[1]
    ok(
        me.script(f"/matches/{desk.id}/table", {"verb": "authors", "authors": {"host": "Umpire"}}),
        204,
    )

    def see():
        return ok(world.api.get(f"/api{league}")).json()

    def thread_on(day):
        go_to(world, on(day, "21:00"))
        return phpbb(*(post for post in said if post.time < on(day, "21:00")))

    assert desk.paste(thread_on(1))["resolved"] == []
    assert sorted(names(see()["round"]["standings"])) == ["Brennus", "Idle", "Livia", "Verres"]
    thread = thread_on(12)
    assert "from day 15" in (html := desk.review(thread)["html"])
    assert "expelled for cheating" in html
    desk.paste(thread)
    assert (names(see()["line"]), names(see()["bans"])) == (["Tullia"], ["Verres"])
    assert "Idle" not in names(see()["round"]["standings"])
    desk.paste(thread_on(25))
    assert names(see()["line"]) == ["Tullia", "Cato", "Brennus", "Livia"]

    thread = thread_on(33)
    assert see()["round"]["number"] == 1
    entered = desk.paste(thread)
    assert (entered["waiting"], entered["next_round"]) == (4, see()["round"]["match"])
    assert "Go on to round 2" in ok(me.get(f"{page}?first={entered['resolved'][0]}")).text
    assert see()["round"]["starts"] == moment(on(32, "00:00"))
    assert see()["past"][0]["champion"]["name"] == "Livia"

    go_to(world, on(33, "21:01"))
    desk = Desk(me, entered["next_round"])
    html = desk.review(thread)["html"]
    assert (html.count('<li class="problem"'), "you sit out round 2" in html) == (2, True)
    assert desk.paste(thread)["resolved"] == [1]
    seated = sorted(see()["round"]["standings"], key=lambda row: int(row["seat"]))
    assert names(seated) == ["Tullia", "Cato", "Brennus", "Novus"]
    assert ok(world.api.get(f"/api/matches/{desk.id}")).json()["view"]["position"]["owners"] == {
        "19": "1"
    }
    assert not desk.paste(thread)["changed"]
    assert "Livia" in ok(me.get(league)).text


@on_sqlite
def test_nothing_that_an_account_does_moves_a_waiting_league_on(world):
    league = League(world, OPENED, seats=3)
    league.settle("Anna", "Otho")
    league.refusal("Anna", "by-posts", 403)
    ok(league.send("host", "by-posts"))
    league.go_to("2026-04-25 12:00")
    assert "pasted" in league.refusal("Late", "join")
    league.queue("Late")
    league.delete("Otho")
    assert league.see()["round"]["number"] == 1
    assert league.sight("Anna")["view"]["position"]["day"] == 1

    ok(league.send("host", "by-posts", on=False))
    until(lambda: league.see()["round"]["number"] == 2)
    assert league.see()["past"][0]["champion"]["name"] == league.names["Anna"]


@on_sqlite
def test_a_place_in_line_taken_on_the_site_makes_the_review_stale(world):
    league = League(world, OPENED)
    ok(league.send("host", "by-posts"))
    desk = Desk(world.api, league.see()["round"]["match"], league.tokens["host"])
    posts = f"Cato: queue\nTullia: queue\n{'x' * 50}: join"
    seal = desk.review(posts)["seal"]
    league.queue("Anna")
    problem(desk.send("enter", posts, seal=seal), 409)
    desk.paste(posts)
    assert names(league.see()["line"]) == [league.names["Anna"], "Cato"]
    assert league.seated() == []
