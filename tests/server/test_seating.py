"""Guests and their seats, through the pages, on both databases."""

from contextlib import closing
from functools import partial

import pytest

from rostra.hosting import seating
from rostra.store.database import sqlite_url
from rostra.web.links import reach_warning
from tests.server.clients import (
    RESIGN,
    Api,
    Browser,
    bearer,
    ok,
    path_of,
    problem,
    running_site,
    together,
    until,
)


def test_play_now_seats_me_against_a_bot_that_moves(guest):
    me = guest()
    assert 'value="bot:scripted"' in ok(me.get("/play/caesar")).text
    made = me.submit("/new/caesar", others="bot:scripted", **{"seat.pompey": "me"})
    page = ok(made, 303).headers["location"]
    assert me.frame(page)["seat"] == "pompey"
    until(lambda: me.get(f"/api{page}").json()["waiting_on"] == ["pompey"])


def test_a_form_with_a_fault_comes_back_with_it(guest):
    refused = guest().submit("/new/caesar", **{"seat.caesar": "me", "seat.pompey": "open"})
    assert "Give a name" in ok(refused, 422).text


def test_a_preview_uses_nothing_and_an_invitation_seats_one_person(site, guest):
    host, friend, late = guest(), guest(), guest()
    page = host.host()
    (link,) = host.invitations(page)
    before = site.contents()
    ok(late.head(link))
    assert "Aurelia" in ok(late.get(link)).text
    assert late.invitations(page) == []
    ok(friend.join(link, name=" "), 422)
    assert site.contents() == before

    assert ok(friend.join(link), 303).headers["location"] == page
    assert (friend.frame(page)["seat"], friend.frame(page)["begun"]) == ("pompey", True)
    assert "has been taken" in ok(late.join(link), 409).text
    assert late.frame(page)["seat"] is None


def test_of_many_claims_at_once_one_wins(api):
    table = api.create(seats={"pompey": "open"})
    answers = together(*[partial(api.accept, table.made["invitations"]["pompey"])] * 6)
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 5
    table.tokens["pompey"] = next(a.json()["token"] for a in answers if a.status_code == 201)
    assert table.see("pompey")["seat"] == "pompey"


def test_a_host_cannot_peek_through_an_invitation(api, guest):
    host = guest()
    page = host.host()
    (link,) = host.invitations(page)
    ok(host.join(link), 403)
    problem(api.get(f"/api{page}", headers=bearer(link.rpartition("/")[2])), 401)
    ok(guest().join(link), 303)
    problem(host.get(f"{page}/frame?seat=pompey"), 403)
    problem(host.submit(f"{page}/record"), 403)


def test_a_seats_invitation_claims_no_other_and_the_tables_claims_any(api):
    table = api.create(others="open")
    problem(api.accept(table.made["invitations"]["caesar"], seat="pompey"), 409)
    problem(api.accept(table.made["host_token"]), 404)
    anywhere = table.made["table_invitation"]
    problem(api.accept(anywhere, seat="crassus"), 422)
    assert ok(api.accept(anywhere, seat="pompey"), 201).json()["seat"] == "pompey"
    assert ok(api.accept(anywhere), 201).json()["seat"] == "caesar"
    problem(api.accept(anywhere), 409)


def test_a_link_to_this_computer_comes_with_a_warning(guest):
    host = guest()
    assert "only on this computer" in host.get(host.host()).text
    assert "only on this computer" in host.create(others="open").made["warnings"][0]


def test_links_carry_the_public_url_and_https_makes_the_cookie_secure(tmp_path):
    with running_site(sqlite_url(tmp_path), "https://rostra.example") as site, Api(site.url) as api:
        table = api.create(seats={"pompey": "open"})
        assert table.made["invitations"]["pompey"].startswith("https://rostra.example/join/")
        assert table.made["warnings"] == []
        link = ok(table.post("caesar", "/devices"), 201).json()["link"]
        assert link.startswith("https://rostra.example/seat/")
        assert "Secure" in api.get("/").headers["set-cookie"]


@pytest.mark.parametrize(
    ("host", "words"),
    [
        ("localhost:8000", "this computer"),
        ("[::1]", "this computer"),
        ("192.168.1.5:8000", "own network"),
        ("laptop.local", "own network"),
    ],
)
def test_the_warning_says_how_far_a_link_reaches(host, words):
    assert words in str(reach_warning(f"http://{host}/join/x"))


def test_only_a_listed_table_can_be_joined_without_an_invitation(guest):
    host, stranger = guest(), guest()
    listed, unlisted = host.host(visibility="listed"), host.host()
    home = stranger.get("/").text
    assert f"{listed}/join" in home
    assert unlisted not in home
    problem(stranger.join(f"{unlisted}/join"), 403)
    ok(stranger.get(f"{listed}/join"))
    ok(stranger.join(f"{listed}/join"), 303)
    assert stranger.frame(listed)["seat"] == "pompey"
    assert listed not in guest().get("/").text


def test_a_private_table_admits_only_the_invited(guest):
    host, friend = guest(), guest()
    page = host.host(visibility="private")
    problem(friend.get(page), 404)
    ok(friend.join(host.invitations(page)[0]), 303)
    ok(friend.get(page))
    problem(guest().get(page), 404)


def test_a_device_link_opens_my_seat_in_one_more_browser(guest):
    me, phone, thief = guest(), guest(), guest()
    page = me.host(pompey="bot:random")
    replaced, link = me.device_link(page), me.device_link(page)
    problem(thief.submit(replaced), 404)
    problem(thief.script(f"{page}/devices"), 401)
    ok(thief.get(link))
    assert thief.frame(page)["seat"] is None
    assert ok(phone.submit(link), 303).headers["location"] == page
    assert phone.frame(page)["seat"] == me.frame(page)["seat"] == "caesar"
    problem(thief.submit(link), 404)


def test_a_token_moves_into_a_browser_by_a_device_link(api, guest):
    table, me = api.create(), guest()
    problem(table.post("host", "/devices"), 403)
    ok(me.submit(path_of(table.post("pompey", "/devices").json()["link"])), 303)
    assert me.frame(table.page)["seat"] == "pompey"


def test_a_device_link_expires(guest, monkeypatch):
    monkeypatch.setattr(seating, "DEVICE_LINK_SECONDS", -1)
    me = guest()
    link = me.device_link(me.host())
    assert "expired" in problem(guest().submit(link), 404)["detail"]


def test_a_shared_screen_shows_no_secret_until_a_player_says_who_they_are(guest):
    us, spectator = guest(), guest()
    page = us.host(pompey="me")
    covered, public = us.frame(page), spectator.frame(page)
    assert covered["seat"] is None
    assert us.hand(page) == []
    for part in ("log", "picks", "seq"):
        assert covered[part] == public[part]
    assert covered["regions"]["pieces"] == public["regions"]["pieces"]
    problem(us.act(page, RESIGN), 403)

    assert len(us.hand(page, seat="pompey")) == 6
    assert us.discard(page, seat="pompey").json()["hand_over"] is True
    assert ok(us.submit(f"{page}/record")).json()["exported_running"] is True


def test_a_spectator_can_neither_take_a_seats_eyes_nor_act(guest):
    page, spectator = guest().host(pompey="me"), guest()
    for route in ("", "/frame", "/log", "/stream"):
        problem(spectator.get(f"{page}{route}?seat=caesar"), 403)
    problem(spectator.act(page, RESIGN), 401)
    problem(spectator.script(f"{page}/chat", {"text": "Boo"}), 401)
    problem(spectator.script(f"{page}/why-not", {"selected": [], "clicked": "card:1/1"}), 401)


def test_only_the_host_seats_a_bot_and_only_in_an_open_seat(guest):
    host = guest()
    page = host.host()
    (link,) = host.invitations(page)
    problem(guest().submit(f"{page}/bots", seat="pompey", bot="random"), 401)
    problem(host.submit(f"{page}/bots", seat="caesar", bot="random"), 409)
    problem(host.submit(f"{page}/bots", seat="pompey", bot="oracle"), 422)
    ok(host.submit(f"{page}/bots", seat="pompey", bot="random"), 303)
    until(lambda: host.get(f"/api{page}").json()["waiting_on"] == ["caesar"])
    assert "to a bot" in host.frame(page)["log"]
    ok(guest().join(link), 409)


def test_the_host_closes_a_table_before_it_begins_and_nothing_of_it_is_left(site, guest):
    host = guest()
    problem(host.submit(f"{host.host(pompey='me')}/close"), 409)
    page = host.host()
    (link,) = host.invitations(page)
    ok(host.script(f"{page}/chat", {"text": "Anyone?"}), 204)
    problem(guest().submit(f"{page}/close"), 401)
    ok(host.submit(f"{page}/close"), 303)
    problem(host.get(link), 404)
    match_id = page.rpartition("/")[2]
    assert not [row for rows in site.contents().values() for row in rows if match_id in row]


def test_a_rematch_seats_both_guests_and_a_device_added_since(guest):
    host, friend, phone = guest(), guest(), guest()
    page = host.host(visibility="private")
    friend.join(host.invitations(page)[0])
    ok(friend.act(page, RESIGN))
    again = ok(friend.submit(f"{page}/rematch"), 303).headers["location"]
    assert (host.frame(again)["seat"], friend.frame(again)["seat"]) == ("pompey", "caesar")
    problem(phone.get(again), 404)
    phone.submit(host.device_link(page))
    assert phone.submit(f"{page}/rematch").headers["location"] == again
    assert phone.frame(again)["seat"] == "pompey"


def test_home_lists_my_move_first_then_the_waiting_then_the_finished(guest):
    me, friend = guest(), guest()
    due, waiting, finished = pages = [me.host() for _ in range(3)]
    for page in pages:
        friend.join(me.invitations(page)[0])
    me.discard(waiting)
    ok(me.act(finished, RESIGN))
    home = me.get("/").text
    order = ("Your move", due, "Waiting for others", waiting, "Finished", finished)
    assert sorted(order, key=home.index) == list(order)
    assert due not in guest().get("/").text


def test_no_token_or_cookie_is_in_the_database_file(tmp_path):
    with running_site(sqlite_url(tmp_path)) as site, closing(Browser(site.url)) as me:
        page, table = me.host(), me.create(seats={"pompey": "open"})
        links = [*me.invitations(page), me.device_link(page), table.made["table_invitation"]]
        secrets = [me.cookies["rostra_guest"], me.csrf, table.tokens["host"]]
        secrets += [table.tokens["caesar"], me.accept(links[-1]).json()["token"]]
        secrets += [link.rpartition("/")[2] for link in links]
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert table.id.encode() in stored
    assert [secret for secret in secrets if secret.encode() in stored] == []
