"""Paste, review, correct and enter."""

import json
import re
from base64 import b64encode

import msgspec
import pytest

from rostra.bots.bot import bot_move
from rostra.bots.sitting import Sitting
from rostra.cli import main
from rostra.engine.options import resolve
from rostra.games.imperium import GAME
from tests.forum.posts.table import Said, phpbb
from tests.server.clients import bearer, ok, problem, together
from tests.server.desk.clients import (
    AUTHORS,
    OPENED,
    Desk,
    forum_table,
    go_to,
    notices,
    problems_of,
    turn_of,
)
from tests.server.members.clients import moment, on_sqlite

MARCH = Said("Livia", "The eagles fly!\nI march A1 to Samnium", "2026-03-21 12:00")
HOSTILE = '<img src=x onerror="alert(1)">'


def test_a_review_changes_nothing_and_entering_resolves_once(world):
    table, desk = forum_table(world)
    go_to(world, "2026-03-21 20:00")
    thread, before = phpbb(MARCH), world.site.contents()
    review = desk.review(thread)
    assert (review["orders"], review["silent"]) == ({"Scipii": ["march A1 to Samnium"]}, ["Gaul"])
    talk = next(it for it in review["posts"][0]["lines"] if it["text"] == "The eagles fly!")
    assert (talk["skipped"], talk["message"]) == ("talk", "It is talk.")
    assert world.site.contents() == before

    answers = together(*[lambda: desk.send("enter", thread, seal=review["seal"])] * 2)
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert turn_of(table) == 2
    assert [(it["seat"], it["orders"]) for it in notices(table, "entered")] == [
        ("Scipii", ["march A1 to Samnium"])
    ]
    report = ok(table.get(None, "/reports/1")).json()
    assert list(report["formats"]) == ["bbcode", "markdown", "discord", "text"]
    assert "Samnium" in "".join(report["formats"]["text"])
    ok(world.api.get(report["dice_log"]))

    before = world.site.contents()
    assert desk.paste(thread) == {
        "changed": False,
        "resolved": [],
        "waiting": 0,
        "next_round": None,
    }
    assert world.site.contents() == before


@on_sqlite
def test_the_desk_has_an_opening_post_with_the_first_commitment_until_a_turn_resolves(world):
    table, desk = forum_table(world)
    sealed = next(it["data"] for it in table.events(None) if it["data"]["kind"] == "dice-sealed")

    def posts():
        page = ok(world.api.get(desk.page, headers=bearer(desk.token))).text
        return re.findall(r'<textarea id="bbcode-\d"[^>]*>([^<]*)', page)

    [opening] = posts()
    assert opening.startswith("[b]THE MATCH BEGINS[/b]")
    assert "Orders close: Sunday, March 22, 2026, 09:00 (UTC)" in opening
    assert sealed["values"]["commitment"] in opening
    assert "sits down" not in opening
    desk.paste("Livia: march A1 to Samnium")
    assert posts() == []


@on_sqlite
@pytest.mark.parametrize(("game", "options"), [("roma", {}), ("emperor", {"pace": "quick"})])
def test_the_opening_post_needs_no_player(world, game, options):
    _table, desk = forum_table(world, game, authors={}, options=options)
    assert "The opening post" in ok(world.api.get(desk.page, headers=bearer(desk.token))).text


@on_sqlite
def test_each_kind_of_correction_is_what_gets_entered(world):
    table, desk = forum_table(world, others="bot:random")
    go_to(world, "2026-03-22 11:00")
    thread = phpbb(
        Said("Livia", "march A1 to Atlantis\nmove diplomat to Apulia", "2026-03-21 12:00"),
        Said("Cato", "[s]march A1 to Liguria[/s]\npass", "2026-03-21 13:00"),
        Said("Brennus", "march A1 to Aquitania", "2026-03-22 10:00"),
    )
    review = desk.review(thread)
    assert problems_of(review) == {
        "march A1 to Atlantis": "unknown",
        "pass": "no-seat",
        "march A1 to Aquitania": "late",
    }
    ids = {line["text"]: line["id"] for post in review["posts"] for line in post["lines"]}
    corrections = {
        "authors": {"Cato": "Julii"},
        "rewrite": {ids["march A1 to Atlantis"]: "march A1 to Samnium"},
        "drop": [ids["move diplomat to Apulia"], ids["pass"]],
        "include": [ids["march A1 to Liguria"]],
        "times": {review["posts"][2]["id"]: "2026-03-22T08:00:00"},
    }
    assert desk.paste(thread, corrections=corrections)["resolved"] == [1]
    assert {it["seat"]: it["orders"] for it in notices(table, "entered")} == {
        "Scipii": ["march A1 to Samnium"],
        "Julii": ["march A1 to Liguria"],
        "Gaul": ["march A1 to Aquitania"],
    }
    seat = table.arranged()["seats"]["Julii"]
    assert (seat["holder"], seat["name"]) == ("person", "Cato")
    assert desk.review("Cato: march A1 to Etruria")["posts"][0]["seat"] == "Julii"


@on_sqlite
def test_an_author_who_is_replaced_gives_no_more_orders(world):
    table, desk = forum_table(world)
    desk.paste("Liv: pass", corrections={"authors": {"Liv": "Scipii"}})
    problem(table.steer("host", "authors", authors={"Scipii": "brennus"}), 422)
    problem(table.steer("host", "hand-over", seat="Scipii"), 409)
    ok(table.steer("host", "authors", authors={"Scipii": "Cornelia", "Gaul": "", "host": "Ump"}))
    said = [MARCH._replace(author=name) for name in ("Livia", "Liv", "Brennus", "Cornelia", "Ump")]
    seats = [post["seat"] for post in desk.review(phpbb(*said))["posts"]]
    assert seats == [None, None, None, "Scipii", "host"]


@on_sqlite
def test_a_file_is_read_in_its_own_encoding(world):
    _table, desk = forum_table(world, authors={"Scipii": "Lívia"})
    file = b64encode("Lívia: march A1 to Samnium\r\n".encode("utf-16")).decode()
    assert desk.review(file=file)["orders"] == {"Scipii": ["march A1 to Samnium"]}


@on_sqlite
def test_refused_input_names_its_cause_and_leaves_the_match_unchanged(world):
    table, desk = forum_table(world)
    orders, vague = "Livia: march A1 to Samnium", "Livia — Today at 9:14 PM\nmarch A1 to Samnium"
    seal, unanswered = desk.review(orders)["seal"], desk.review(vague)
    before = world.site.contents()
    for status, cause, body in [
        (413, "larger than 2 MB", {"text": "é" * (1 << 20) + "!"}),
        (413, "larger than 2 MB", {"file": b64encode(b"a" * (2 << 20) + b"!").decode()}),
        (422, "workbook", {"file": b64encode(b"PK\x03\x04").decode()}),
        (422, "not a time zone", {"text": orders, "zone": "Mars/Olympus"}),
        (422, "no post or line", {"text": orders, "corrections": {"drop": ["9:9"]}}),
        (422, "no seat", {"text": orders, "corrections": {"authors": {"Livia": "Atlantis"}}}),
        (422, "not a possible time", {"text": orders, "deadline": "0001-01-01T00:00:00"}),
        (422, "malformed", {"txet": orders}),
        (422, "Review the posts first", {"text": orders, "seal": ""}),
        (422, "On which day", {"text": vague, "seal": unanswered["seal"]}),
        (409, "changed since the review", {"text": "Livia: march A1 to Latium"}),
    ]:
        assert cause in problem(desk.send("enter", **{"seal": seal} | body), status)["detail"]
    assert world.site.contents() == before
    assert turn_of(table) == 1


@on_sqlite
def test_a_huge_body_is_refused_before_it_is_sent(world):
    table, desk = forum_table(world)
    head = f"POST /api{desk.page}/review HTTP/1.1\r\nhost: a\r\ncontent-length: 50000000\r\n"
    with world.site.connect() as line:
        line.sendall(f"{head}authorization: Bearer {table.tokens['host']}\r\n\r\n".encode())
        answer = b""
        while not answer.endswith(b"}"):
            answer += line.recv(4096)
    assert answer.startswith(b"HTTP/1.1 413")
    assert b"larger than 2 MB" in answer


@on_sqlite
def test_a_failure_in_mid_paste_takes_all_of_it_back(world, monkeypatch, caplog):
    table, desk = forum_table(world)
    orders, seating = "Cato: march A1 to Liguria", {"authors": {"Cato": "Julii"}}
    seal = desk.review(orders, corrections=seating)["seal"]
    seats, before = table.arranged("host"), table.see()
    monkeypatch.setattr("rostra.engine.match.Match.deadline", lambda *_: 1 / 0)
    problem(desk.send("enter", orders, corrections=seating, seal=seal), 500)
    assert (table.arranged("host"), table.see()) == (seats, before | {"seq": before["seq"] + 1})
    assert table.events(None)[-1]["data"]["values"] == {"what": "fault"}
    caplog.clear()


@on_sqlite
def test_every_role_but_the_host_is_refused(world, browser):
    table, desk = forum_table(world, seats={"Julii": "me"})
    other, _desk = forum_table(world)
    body = {"text": "Livia: pass", "seal": desk.review("Livia: pass")["seal"]}
    roles = [(None, 401), (table.tokens["Julii"], 403), (other.tokens["host"], 401)]
    roles.append((world.sign_up("A passer-by"), 401))
    stranger, before = browser(), world.site.contents()
    for token, status in roles:
        assert world.api.get(desk.page, headers=bearer(token)).status_code == status
        for route, sent in [
            ("desk/review", body),
            ("desk/enter", body),
            ("table", {"verb": "authors", "authors": {"Egypt": "Me"}}),
            ("table", {"verb": "by-posts", "on": False}),
        ]:
            problem(
                world.api.post(f"{table.path}/{route}", json=sent, headers=bearer(token)), status
            )
    for step in ("review", "enter"):
        problem(stranger.script(f"{desk.page}/{step}", body), 401)
        problem(stranger.post(f"{desk.page}/{step}", json=body), 403)
    assert world.site.contents() == before


def start_on_the_page(me, game, **fields):
    assert "/forum" in ok(me.get("/")).text
    assert f"/new/{game}?by_posts=1" in ok(me.get("/forum")).text
    form = ok(me.get(f"/new/{game}?by_posts=1")).text.partition("<main")[2]
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w+)">', form))
    page = ok(me.submit(f"/new/{game}", **hidden | fields), 303).headers["location"]
    return Desk(me, re.fullmatch(r"/matches/(\w+)/desk", page)[1])


@on_sqlite
@pytest.mark.parametrize(("game", "seat"), [("imperium", "Julii"), ("emperor", "2")])
def test_hostile_names_and_text_stay_text(world, browser, game, seat):
    world.clock.time, me = moment(OPENED), browser()
    desk = start_on_the_page(me, game)
    page = desk.page.removesuffix("/desk")
    ok(me.script(f"{page}/table", {"verb": "authors", "authors": {seat: HOSTILE}}), 204)
    go_to(world, "2026-03-22 08:00")
    said = Said(HOSTILE, f"</textarea>{HOSTILE}\nmarch A1 to {HOSTILE}\npass", "2026-03-21 12:00")
    thread = phpbb(said, said._replace(author=f'"{HOSTILE}'))
    shown = [desk.review(thread)["html"]]
    assert desk.paste(thread)["resolved"] == [1]
    shown += [ok(me.get(f"{desk.page}?first=1")).text, ok(me.get(page)).text]
    for html in shown:
        assert "<img src=x" not in html
    assert "&lt;img src=x" in shown[0]
    assert "&lt;img src=x" in shown[1]


@on_sqlite
def test_a_campaign_of_roma_keeps_posted_orders_sealed(world):
    games = world.api.get("/api/games").json()
    seat = next(game for game in games if game["id"] == "roma")["seats"][0]
    table, desk = forum_table(world, "roma", {seat: "Livia"}, others="vacant")
    assert desk.paste("Livia: march to Massilia", resolve="never")["resolved"] == []
    assert [(it["seat"], it["orders"]) for it in notices(table, "entered")] == [(seat, [])]
    assert "massilia" not in json.dumps(table.events(None)[-4:]).lower()
    assert desk.paste()["resolved"] == [1]


@on_sqlite
def test_ten_turns_on_the_page_and_on_the_command_line_end_alike(world, browser, tmp_path):
    seats = GAME.seats_for(resolve(GAME.options, {}), None)
    table, _desk = forum_table(world, authors={seat: seat for seat in seats} | AUTHORS, pace=None)
    me, record, posts = browser(), tmp_path / "war.json", tmp_path / "posts.txt"
    me.headers.update(bearer(table.tokens["host"]))
    desk = Desk(me, table.id)
    assert (
        main(["new", "imperium", str(record), "--seed", "desk", "--option", "turn_hours=none"]) == 0
    )
    mapped = [f"--author={author}={seat}" for seat, author in AUTHORS.items()]
    thread = []
    for turn in range(1, 11):
        match = Sitting.decode(record.read_bytes()).match
        for seat in ("Scipii", "Gaul", "Carthage", "Julii"):
            match.change_seat(seat, "bot:scripted")
            text = f"For glory, in turn {turn}!\n{bot_move(match, seat).text}"
            thread.append(Said(AUTHORS.get(seat, seat), text, f"2026-04-{turn:02} 12:00"))
        posts.write_text(phpbb(*thread))
        go_to(world, f"2026-04-{turn:02} 20:00")
        assert desk.paste(posts.read_text())["resolved"] == [turn]
        assert main(["turn", str(record), str(posts), "--zone", "UTC", *mapped]) == 0
    position = msgspec.to_builtins(Sitting.decode(record.read_bytes()).match.view(None).position)
    assert table.see()["view"]["position"] == json.loads(json.dumps(position))
    assert turn_of(table) == 11
    assert sum(len(it["orders"]) for it in notices(table, "entered")) > 60
    assert "TURN 10" in ok(me.get(f"{desk.page}?first=10")).text


@on_sqlite
def test_an_author_named_like_a_vacant_seat_is_offered_it(world, browser):
    world.clock.time = moment(OPENED)
    desk, posts = start_on_the_page(browser(), "imperium"), "Julii: march A1 to Liguria"
    html = desk.review(posts)["html"]
    assert re.search(r'<select class="wanted"[^>]* data-chosen=""', html)
    html = desk.review(posts, corrections={"authors": {"Julii": "Julii"}})["html"]
    assert 'data-chosen="Julii"' in html
