"""The pages of leagues, as forms and as text."""

import re

from tests.server.clients import ok
from tests.server.members.clients import League, fresh, on_sqlite

HOSTILE = '<img src=x onerror="alert(1)">'


def test_a_league_is_founded_found_from_home_joined_and_queued_for(browser):
    host, player, late = browser(), browser(), browser()
    assert host.get("/new/emperor/league").headers["location"].startswith("/sign-up")
    host.sign_up(fresh("Aurelia"))
    wish = {"name": HOSTILE, "zone": "Europe/Rome", "seats": "2", "option.map": "world"}
    refused = ok(host.submit("/new/emperor/league", **wish | {"zone": "Rome"}), 422).text
    assert "not a time zone" in refused and 'value="world" checked' in refused
    page = ok(host.submit("/new/emperor/league", **wish), 303).headers["location"]
    for path in ("/", "/leagues", page):
        html = ok(player.get(path)).text
        assert page in html and "&lt;img" in html and HOSTILE not in html
    assert "needs an account" in ok(player.submit(page, verb="join"), 401).text

    for each in (host, player.sign_up(fresh("Cato"))):
        match = ok(each.submit(page, verb="join"), 303).headers["location"]
    assert player.seat(match) == "2" and page in player.get(match).text

    assert "Every seat of this round is taken" in late.sign_up(fresh("Marcia")).get(page).text
    ok(late.submit(page, verb="queue"), 303)
    assert "You are number 1 in the line" in late.get(page).text
    assert re.findall(r'name="verb" value="(.+?)"', late.get(page).text) == ["leave-queue"]
    assert "malformed" in ok(late.submit(page, verb="win"), 422).text


@on_sqlite
def test_typing_queue_at_a_round_points_to_the_leagues_page(world):
    league = League(world, "2027-01-21 09:00")
    league.join("Livia")
    for typed in ("join", "queue", "leave queue"):
        refused = league.act("Livia", {"verb": "order", "order": typed})
        assert "league’s page" in ok(refused, 422).json()["detail"]


@on_sqlite
def test_the_pages_remind_of_a_kept_seat_and_of_the_line(world):
    league = League(world, "2027-01-21 09:00")
    league.settle("Livia")
    league.join("Absens")
    league.queue("Cato")

    def shown(who, path):
        return ok(world.api.get(path, headers=league.headers(who))).text

    match = league.match.removeprefix("/api")
    assert "kept for you" not in shown("Cato", "/")
    league.go_to("2027-01-24 09:00")
    assert all("kept for you" in shown("Cato", path) for path in ("/", league.page))
    assert "Queue for next round" not in shown("Livia", match)
    league.go_to("2027-02-04 09:00")
    assert "Queue for next round" in shown("Livia", match)
    league.queue("Livia")
    assert "Queue for next round" not in shown("Livia", match)


@on_sqlite
def test_a_link_to_a_league_is_previewed_with_its_name_and_its_map(browser):
    wish = {"name": HOSTILE, "zone": "UTC", "seats": "2"}
    made = browser().sign_up(fresh("Aurelia")).submit("/new/emperor/league", **wish)
    html = ok(browser().get(ok(made, 303).headers["location"])).text
    assert '<meta property="og:title" content="&lt;img src=x onerror=&#34;' in html
    assert re.search(r'<meta property="og:image" content="http://[^"]+/matches/\w+/map\.png', html)
