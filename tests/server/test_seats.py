"""Seats that change hands in mid-match, and what only the host may do."""

import re

import pytest

from rostra.games.imperium import game as imperium_game
from tests.server.clients import RESIGN, Table, ok, path_of, problem, until

HOUR = 3600
LEAVE = {"verb": "leave"}
READY = {"verb": "ready", "ready": True}
HOSTS_ACTS = [
    ({"verb": "pace", "pace": 7200}, "sets the pace to 2 hours"),
    ({"verb": "pace", "pace": None}, "takes the clock away"),
    ({"verb": "night", "night": {"start": 23, "end": 8, "zone": "UTC"}}, "23:00 to 8:00, UTC"),
    ({"verb": "pause"}, "pauses the clock"),
    ({"verb": "extend", "seconds": 90}, "by 90 seconds"),
    ({"verb": "resolve"}, "ends the wait"),
    ({"verb": "vacate", "seat": "Dacia"}, "vacates the seat of Dacia"),
    ({"verb": "remove", "seat": "Dacia"}, "removes the player of Dacia"),
    ({"verb": "bot", "seat": "Iberia"}, "gives Iberia to a bot"),
    ({"verb": "invite", "seat": "Iberia"}, "invites someone to play Iberia"),
    ({"verb": "invite"}, "new invitation"),
    ({"verb": "hand-over", "seat": "Dacia"}, "Dacia is now the host"),
]


def imperium(api, **wish):
    wish = {"seats": {"Gaul": "me", "Dacia": "me"}, "others": "vacant", **wish}
    return api.create(game="imperium", **wish)


def joined(browser, table, seat):
    ok(browser.join(path_of(table.made["table_invitation"]), seat=seat), 303)
    return browser


def invite(table, seat):
    return ok(table.steer("host", "invite", seat=seat)).json()["invitations"][seat]


@pytest.mark.parametrize(("command", "words"), HOSTS_ACTS, ids=[w for _, w in HOSTS_ACTS])
def test_only_the_host_may_and_everybody_is_told(api, command, words):
    table = imperium(api)
    before = table.see()
    sent = command | ({"at": before["at"]} if command["verb"] == "resolve" else {})
    problem(table.post(None, "/table", sent), 401)
    problem(table.post("Gaul", "/table", sent), 403)
    assert table.see() == before
    ok(table.post("host", "/table", sent))
    assert words in table.from_page(None, "/log", until=before["seq"] + 1).json()["log"]


def test_only_the_host_is_shown_invitations(api):
    table = imperium(api)
    assert table.arranged("host")["invitations"] == table.made["invitations"]
    assert table.made["table_invitation"] in table.from_page("host", "/table").text
    for reader in ("Gaul", None):
        assert (
            "/join/"
            not in table.get(reader, "/table").text + table.from_page(reader, "/table").text
        )


@pytest.mark.rule("I1.3")
@pytest.mark.parametrize(("vacant", "holder"), [("idle", "open"), ("bot", "bot:scripted")])
def test_leaving_shuts_out_the_seats_tokens_and_browsers(api, guest, vacant, holder):
    table, phone, later = imperium(api, options={"vacant_seats": vacant}), guest(), guest()
    ok(phone.submit(path_of(table.post("Gaul", "/devices").json()["link"])), 303)
    unused = path_of(table.post("Gaul", "/devices").json()["link"])
    left = table.act("Gaul", LEAVE)
    assert (left["seat"], left["holders"]["Gaul"]) == (None, holder)
    problem(table.get("Gaul"), 401)
    problem(later.submit(unused), 404)
    assert phone.frame(table.page)["seat"] is None


@pytest.mark.rule("I1.3")
def test_the_host_is_told_of_a_silent_player_but_not_of_one_who_passes(timed, wait):
    table = imperium(timed, pace=HOUR)
    for _turn in range(3):
        assert "absent" not in table.from_page("host", "/frame").json()["regions"]["clock"]
        table.act("Gaul", READY)
        wait(HOUR)
    assert [seat for seat, place in table.arranged()["seats"].items() if place["absent"]] == [
        "Dacia"
    ]
    assert "1 player is absent" in table.from_page("host", "/frame").json()["regions"]["clock"]


@pytest.mark.rule("I1.4")
def test_a_removed_player_can_claim_no_seat(api, guest):
    table = imperium(api, listed=True)
    rogue = joined(guest(), table, "Iberia")
    for seat in ("Iberia", "Gaul"):
        ok(table.steer("host", "remove", seat=seat))
    assert rogue.frame(table.page)["seat"] is None
    problem(table.get("Gaul"), 401)
    for path in (f"{table.page}/join", path_of(invite(table, "Iberia"))):
        assert "removed you" in ok(rogue.join(path, seat="Iberia"), 403).text
    problem(api.accept(table.made["table_invitation"], table.tokens["Gaul"]), 403)
    joined(guest(), table, "Iberia")


def test_an_old_invitation_does_not_reopen_a_seat(api):
    table = api.create(seats={"pompey": "open"})
    first = table.made["invitations"]["pompey"]
    ok(api.accept(first), 201)
    problem(table.steer("host", "invite", seat="pompey"), 409)
    ok(table.steer("host", "remove", seat="pompey"))
    replaced, fresh = invite(table, "pompey"), invite(table, "pompey")
    for link in (first, replaced, table.made["table_invitation"]):
        problem(api.accept(link), 409)
    assert ok(api.accept(fresh), 201).json()["seat"] == "pompey"


@pytest.mark.rule("I1.2")
def test_a_newcomer_takes_a_bots_faction_at_a_listed_table_in_mid_game(api, guest):
    table = imperium(api, others="bot:random", listed=True)
    assert f"{table.page}/join" in guest().get("/").text
    ok(table.steer("Dacia", "away", until=table.see()["deadline"], bot="random"))
    for taken in ("Gaul", "Dacia"):
        problem(table.post(None, "/join", {"seat": taken}), 409)
    problem(table.post("Gaul", "/join", {"seat": "Iberia"}), 403)
    ok(table.post(None, "/join", {"seat": "Iberia", "name": "Viriathus"}), 201)
    problem(table.post(None, "/join", {"seat": "Iberia"}), 409)
    assert table.see()["holders"]["Iberia"] == "person"
    problem(imperium(api).post(None, "/join"), 403)


@pytest.mark.rule("I1.2")
def test_one_who_has_held_a_faction_needs_consent_for_another(api, guest):
    table = imperium(api)
    me = joined(guest(), table, "Iberia")
    ok(me.act(table.page, LEAVE))
    ok(me.join(path_of(table.made["table_invitation"]), seat="Britannia"), 403)
    ok(joined(me, table, "Iberia").act(table.page, LEAVE))
    ok(me.join(path_of(invite(table, "Britannia"))), 303)
    assert me.frame(table.page)["seat"] == "Britannia"


@pytest.mark.rule("I1.2")
def test_an_eliminated_player_may_claim_again(api, guest, monkeypatch):
    table = imperium(api)
    me, link = joined(guest(), table, "Iberia"), path_of(invite(table, "Britannia"))
    ok(me.join(link), 403)
    monkeypatch.setattr(imperium_game, "is_living", lambda _position, seat: seat != "Iberia")
    ok(me.join(path_of(table.made["table_invitation"])), 403)
    ok(me.join(link), 303)
    assert me.frame(table.page)["seat"] == "Britannia"
    problem(api.accept(table.made["table_invitation"], seat="Iberia"), 409)


def test_a_bot_minds_the_seat_until_the_time_or_the_players_return(timed, clock, wait):
    table = timed.create()
    problem(table.steer("pompey", "away", until=clock.time), 422)
    problem(table.steer("pompey", "back"), 409)
    problem(table.steer("host", "away", until=clock.time + HOUR), 403)
    ok(table.steer("pompey", "away", until=clock.time + HOUR))
    wait(HOUR - 1)
    assert table.see()["waiting_on"] == ["caesar"]
    problem(table.send("pompey", table.see("pompey")["at"], RESIGN), 409)
    problem(table.get("caesar", "/record"), 403)
    problem(table.steer("host", "bot", seat="pompey"), 409)
    wait(1)
    assert table.see("pompey")["holders"]["pompey"] == "person"
    ok(table.steer("pompey", "away", until=clock.time + HOUR))
    assert ok(table.steer("pompey", "back")).json()["seats"]["pompey"]["holder"] == "person"


def test_the_hosts_role_passes_to_a_player_who_keeps_it_on_leaving(api):
    table = imperium(api)
    problem(table.steer("host", "hand-over", seat="Iberia"), 409)
    ok(table.steer("host", "hand-over", seat="Gaul"))
    problem(table.steer("host", "pause"), 401)
    problem(table.steer("Gaul", "remove", seat="Gaul"), 409)
    ok(table.steer("Gaul", "pause"))
    table.act("Gaul", LEAVE)
    assert table.see("Gaul")["seat"] is None
    ok(table.steer("Gaul", "resume"))
    table.tokens["heir"] = api.accept(table.made["table_invitation"], seat="Gaul").json()["token"]
    problem(table.steer("heir", "pause"), 403)


def test_play_now_is_the_short_game_against_17_bots_with_no_clock(guest):
    me = guest()
    hidden = dict(re.findall(r'"hidden" name="(.+?)" value="(.*?)"', me.get("/play/imperium").text))
    chosen = {"seat.Gaul": "me", "others": "bot:scripted"}
    page = ok(me.post("/new/imperium", data=hidden | chosen), 303).headers["location"]
    until(lambda: me.get(f"/api{page}").json()["waiting_on"] == ["Gaul"])
    terms = ok(me.submit(f"{page}/record")).json()["terms"]
    assert (terms["options"]["preset"], terms["options"]["turn_hours"]) == ("short", None)
    assert me.get(f"/api{page}").json()["deadline"] is None


def test_without_its_script_the_form_follows_the_preset(guest):
    me = guest()
    fields = {"option.preset": "short", "option.regions_to_win": "", "option.turn_limit": "none"}
    made = me.submit(
        "/new/imperium", name="A", mine="Gaul", others="vacant", pace="86400", **fields
    )
    page, _, opens = ok(made, 303).headers["location"].partition("#")
    assert opens == "invite"
    assert "/join/" in me.get(f"{page}/table").json()["invitation"]
    options = ok(me.submit(f"{page}/record")).json()["terms"]["options"]
    assert [options[k] for k in ("regions_to_win", "turn_limit", "turn_hours")] == [20, None, 24]


def test_a_rematch_of_18_keeps_the_pace_and_reseats_nobody_who_has_left(api):
    table = imperium(api, seats={"Gaul": "me"}, options={"turn_limit": 1}, pace=HOUR)
    assert table.act("Gaul", READY)["outcome"]
    problem(table.steer("host", "pause"), 409)
    seated = ok(table.post("Gaul", "/rematch"), 201).json()
    again = Table(api, {"id": seated["id"], "tokens": {"me": seated["token"]}})
    assert again.arranged()["pace"] == HOUR
    assert again.see()["waiting_on"] == [seated["seat"]]
    again.act("me", LEAVE)
    problem(table.post("Gaul", "/rematch"), 409)
