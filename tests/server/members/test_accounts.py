"""Signing up, in and out, and what an account carries with it."""

import re
import threading

import pytest

from rostra.hosting.accounts import passwords
from tests.server.clients import RESIGN, bearer, ok, problem, together, until
from tests.server.members.clients import PASSWORD, League, fresh, on_sqlite

NEW_PASSWORD = "a bridge over the Tiber"


def test_a_guests_matches_come_along_on_sign_up_and_on_sign_in(browser):
    desk, phone, name = browser(), browser(), fresh("Aurelia")
    first, second = desk.host(pompey="bot:random"), phone.host(caesar="open", pompey="me")
    desk.sign_up(name)
    ok(phone.sign_in(name.upper()), 303)
    for device in (desk, phone):
        assert (device.seat(first), device.seat(second)) == ("caesar", "pompey")
        assert all(page in device.get("/").text for page in (first, second))
    ok(desk.submit(f"{second}/bots", seat="caesar", bot="random"), 303)


def test_a_seat_that_both_the_browser_and_the_account_hold_is_held_once(browser):
    desk, phone, name = browser(), browser(), fresh("Aurelia")
    page = desk.sign_up(name).host(pompey="bot:random")
    ok(phone.submit(desk.device_link(page)), 303)
    ok(phone.sign_in(name), 303)
    assert phone.seat(page) == "caesar"


@on_sqlite
def test_a_host_who_signs_up_still_has_invitations_and_those_sent_still_work(browser):
    host, friend, late = browser(), browser(), browser()
    page = host.host()
    sent = host.invitations(page)[0]
    shown = host.sign_up(fresh("Aurelia")).invitations(page)[0]
    ok(friend.join(sent), 303)
    ok(late.join(shown), 409)


@on_sqlite
def test_the_cookie_from_before_signing_in_opens_nothing_afterwards(browser):
    me, thief = browser(), browser()
    page = me.host(pompey="bot:random")
    stolen = {"cookie": f"rostra_guest={me.cookie}"}
    assert thief.get(f"{page}/frame", headers=stolen).json()["seat"] == "caesar"
    me.sign_up(fresh("Aurelia"))
    assert thief.get(f"{page}/frame", headers=stolen).json()["seat"] is None
    assert thief.get("/account", headers=stolen).status_code == 303


@on_sqlite
def test_signing_out_ends_this_session_and_no_other(browser):
    desk, phone, name = browser(), browser(), fresh("Aurelia")
    page = desk.sign_up(name).host(pompey="bot:random")
    ok(phone.sign_in(name), 303)
    old = {"cookie": f"rostra_guest={desk.cookie}"}
    ok(desk.submit("/sign-out"), 303)
    assert (desk.seat(page), phone.seat(page)) == (None, "caesar")
    replayed = browser().get("/account", headers=old)
    assert replayed.status_code == 303


@pytest.mark.parametrize("route", ["sign-out-everywhere", "password"])
def test_every_other_way_into_my_seats_is_shut(world, browser, route):
    desk, phone, linked, late, name = browser(), browser(), browser(), browser(), fresh("Aurelia")
    table = world.api.create(seats={"pompey": "bot:random"}, private=True)
    link = ok(table.post("caesar", "/devices"), 201).json()["link"]
    ok(desk.sign_up(name).submit(link), 303)
    ok(linked.submit(desk.device_link(table.page)), 303)
    unused = desk.device_link(table.page)
    ok(phone.sign_in(name), 303)
    program = bearer(ok(world.sign_in(name), 201).json()["token"])
    assert world.api.get(table.path, headers=program).json()["offers"]

    ok(desk.submit(f"/account/{route}", password=PASSWORD, new_password=NEW_PASSWORD), 303)

    assert (
        "signed out" in problem(phone.script(f"{table.page}/chat", {"text": "Ave"}), 401)["detail"]
    )
    for device in (phone, linked):
        problem(device.get(f"{table.page}/frame"), 404)
    problem(late.submit(unused), 404)
    problem(table.get("caesar"), 404)
    problem(world.api.get(table.path, headers=program), 401)
    assert desk.is_signed_in() == (route == "password")
    phone.reload()
    ok(phone.sign_in(name, NEW_PASSWORD if route == "password" else PASSWORD), 303)
    assert phone.seat(table.page) == "caesar"


@on_sqlite
def test_an_open_stream_tells_nothing_more_once_its_session_has_ended(world, browser):
    host, friend, name = browser(), browser(), fresh("Aurelia")
    page = host.sign_up(name).host()
    ok(friend.join(host.invitations(page)[0]), 303)
    token = bearer(ok(world.sign_in(name), 201).json()["token"])
    with world.api.stream("GET", f"/api{page}/stream", headers=token) as stream:
        lines = stream.iter_lines()
        next(line for line in lines if line.startswith("id:"))
        ok(host.submit("/account/sign-out-everywhere"), 303)
        friend.discard(page)
        ok(friend.script(f"{page}/chat", {"text": "The ides", "to": "caesar"}), 204)
        assert not re.search("discarded|The ides", "".join(lines))


@on_sqlite
def test_a_password_is_changed_only_with_the_present_one(world):
    name = fresh("Aurelia")
    headers = bearer(world.sign_up(name))

    def change(old, new):
        body = {"password": old, "new_password": new}
        return world.api.post("/api/account/password", json=body, headers=headers)

    assert "current password" in problem(change("not this one", NEW_PASSWORD), 403)["detail"]
    assert "8 to 256" in problem(change(PASSWORD, "short"), 422)["detail"]
    assert "first that anyone tries" in problem(change(PASSWORD, name), 422)["detail"]
    ok(change(PASSWORD, NEW_PASSWORD))
    problem(world.sign_in(name), 401)
    ok(world.sign_in(name, NEW_PASSWORD), 201)


@on_sqlite
def test_a_session_lasts_a_year(world):
    headers = bearer(world.sign_up(name := fresh("Aurelia")))
    world.clock.time += 364 * 86400
    ok(world.api.get(f"/api/people/{name}", headers=headers))
    world.clock.time += 86400
    problem(world.api.get(f"/api/people/{name}", headers=headers), 401)


@on_sqlite
def test_the_database_holds_neither_a_password_nor_a_session(world):
    token = world.sign_up(fresh("Aurelia"))
    stored = str(world.site.contents())
    assert "$argon2id$" in stored
    assert PASSWORD not in stored and token not in stored


@on_sqlite
def test_a_slow_hash_holds_up_no_move(world, monkeypatch):
    table, hashing, done = world.api.create(), threading.Event(), threading.Event()
    monkeypatch.setattr(passwords, "hash_of", lambda _typed: hashing.set() or str(done.wait(30)))

    def play():
        hashing.wait(30)
        table.act("caesar")
        done.set()

    together(lambda: world.sign_up(fresh("Aurelia")), play)
    assert "'False'" not in str(world.site.contents()["accounts"])


def test_two_who_want_one_name_at_once_cannot_both_have_it(world):
    body = {"name": fresh("Gemellus"), "password": PASSWORD}
    answers = together(*[lambda: world.api.post("/api/accounts", json=body)] * 4)
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]


@on_sqlite
def test_a_name_that_looks_like_another_is_refused(world):
    world.sign_up("Marco Polo")
    world.sign_up("Coca")
    cyrillic, wide = "\u0421\u043e\u0441\u0430", "\uff2darco Polo"
    twins = ("marco polo", "Marco_Polo", "Márco Pôlo", "rnarco PoIo", "Marc0 Pølo", cyrillic, wide)
    for name in twins:
        problem(world.api.post("/api/accounts", json={"name": name, "password": PASSWORD}), 409)
    for name in ("Marco Paolo", "João d’Ávila", "Юлия", "卑弥呼", "सीता", "सुता"):
        world.sign_up(name)
        ok(world.sign_in(name), 201)


@on_sqlite
def test_a_name_holds_nothing_invisible_and_no_markup(world):
    causes = {
        "x": "at least 2",
        "...": "at least 2",
        "x" * 25: "at most 24",
        "<b>Cato": "cannot hold",
        "Ca/to": "cannot hold",
        "Ca\u200bto": "cannot hold",
        "Cato\u3164": "cannot hold",
        "Ca\x00to": "cannot hold",
        "C\u0430to": "mix alphabets",
    }
    for name, cause in causes.items():
        refused = world.api.post("/api/accounts", json={"name": name, "password": PASSWORD})
        assert cause in problem(refused, 422)["detail"], name


@on_sqlite
def test_signing_in_leads_back_to_this_site_only(browser):
    browser().sign_up(name := fresh("Aurelia"))
    for back, onward in (("/rules", "/rules"), ("//elsewhere.example", "/")):
        answer = browser().submit(f"/sign-in?back={back}", username=name, password=PASSWORD)
        assert answer.headers["location"] == onward


@on_sqlite
def test_a_refused_form_keeps_the_name_and_never_the_password(browser):
    html = ok(browser().sign_in('"><b>Cato', "my secret words"), 403).text
    assert "do not match" in html and "&#34;&gt;&lt;b&gt;Cato" in html
    assert "my secret words" not in html
    assert re.findall(r'autocomplete="(.+?)"', html) == ["username", "current-password"]


def test_a_profile_shows_results_and_no_private_match_to_a_stranger(world, browser):
    me, friend, name = browser(), browser(), fresh("Aurelia")
    me.sign_up(name)
    lost, won = me.host(pompey="bot:random"), me.host()
    secret, unbegun = me.host(pompey="bot:random", visibility="private"), me.host()
    ok(friend.join(me.invitations(won)[0]), 303)
    for loser, page in ((me, lost), (friend, won), (me, secret)):
        until(lambda loser=loser, page=page: loser.act(page, RESIGN).status_code == 200)

    told = ok(world.api.get(f"/api/people/{name}")).json()["matches"]
    assert {f"/matches/{each['id']}": each["result"] for each in told} == {lost: "lost", won: "won"}
    theirs, mine = friend.get(f"/people/{name}").text, me.get(f"/people/{name}").text
    assert secret in mine and secret not in theirs and unbegun not in theirs
    assert re.findall(r"<dd>(\d+)", theirs) == ["0", "1", "0", "1", "0"]
    problem(world.api.get("/api/people/Nemo"), 404)


@on_sqlite
def test_a_player_who_drops_out_is_out_and_a_match_that_all_lose_is_no_draw(world):
    def results():
        told = ok(world.api.get(f"/api/people/{league.names['ann']}")).json()["matches"]
        return [each["result"] for each in told]

    league = League(world, "2027-01-21 09:00")
    league.join("ann")
    assert results() == ["playing"]
    ok(league.act("ann", RESIGN))
    assert results() == ["out"]
    assert ">Out</span>" in ok(world.api.get(f"/people/{league.names['ann']}")).text
    league.go_to("2027-02-21 09:00")
    assert results() == ["lost"]
