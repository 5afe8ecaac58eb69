"""Rollbacks and edits at a table."""

import re

import pytest

from tests.forum.posts.table import Said, phpbb
from tests.server.clients import ok, problem
from tests.server.desk.clients import OPENED, Desk, forum_table, go_to, turn_of
from tests.server.members.clients import fresh, moment, on_sqlite

MARCH = "Scipii: march A1 to Samnium"
READY = {"verb": "ready", "ready": True}


def roll_back(table, reader="host"):
    return table.post(reader, "/rollback", {"at": table.see()["at"]})


def edit(table, text, reader="host"):
    return table.post(reader, "/edits", {"at": table.see()["at"], "text": text})


def preview(table, text):
    return ok(table.post("host", "/edits/preview", {"text": text})).json()


def site_table(world, game="imperium", seats=("Julii", "Gaul"), **wish):
    world.clock.time = moment(OPENED)
    holders = dict.fromkeys(seats, "me")
    return world.api.create(game=game, seats=holders, seed="desk", **{"others": "open"} | wish)


def resolve(table):
    ok(table.steer("host", "resolve", at=table.see()["at"]))


def test_a_turn_is_rolled_back_fixed_and_resolved_again(world):
    table, desk = forum_table(world)
    desk.paste(MARCH)
    go_to(world, "2026-03-21 20:00")
    before = table.see()

    done = ok(roll_back(table)).json()

    after = table.see()
    assert (turn_of(table), done["period"], done["report"]) == (1, 1, 2)
    assert after["seq"] > before["seq"]
    assert after["view"]["seats"]["Scipii"]["orders"] == ["march A1 to Samnium"]
    assert table.arranged()["deadline"] == moment("2026-03-22 20:00")
    problem(table.post("host", "/rollback", {"at": before["at"]}), 409)
    assert desk.paste("Scipii: march A1 to Apulia")["resolved"] == [3]
    titles = [
        ok(table.get(None, f"/reports/{number}")).json()["formats"]["text"][0].splitlines()[0]
        for number in (1, 2, 3)
    ]
    assert titles == ["Turn 1, 270 BC (rolled back)", "Rollback", "Turn 1, 270 BC"]
    assert table.from_page(None, "/dice/1").text.count("<td data-value>") >= len(done["dice"]) > 0
    sheet = table.from_page(None, "/sheets/report").text
    assert ("Apulia" in sheet, "Samnium" in sheet) == (True, False)
    chart = table.from_page(None, "/sheets/chart").json()["html"]
    assert {len(line.split()) for line in re.findall(r'points="(.+?)"', chart)} == {2}
    moments = [
        table.from_page(None, "/frame", step="at", seq=sight["seq"]).json()["regions"]
        for sight in (before, after)
    ]
    assert ["269 BC" in "".join(regions.values()) for regions in moments] == [True, False]


def test_players_get_their_lists_back_and_are_awaited_again(world):
    table = site_table(world, "roma", ("caesar", "pompey"))
    stale = table.see("caesar")["at"]
    table.act("caesar", READY)
    table.act("pompey", {"verb": "orders", "text": "hold; ready"})
    assert turn_of(table) == 2

    ok(roll_back(table))

    assert table.see("pompey")["view"]["own"]["orders"] == ["hold"]
    assert sorted(table.see()["waiting_on"]) == ["caesar", "pompey"]
    problem(table.send("caesar", stale, READY), 409)
    table.act("caesar", READY)
    table.act("pompey", READY)
    assert turn_of(table) == 2


def test_a_quick_day_comes_back_with_its_secret_orders(world):
    table = site_table(world, "emperor", ("1", "2"), seat_count=2, options={"pace": "quick"})
    sites = [land["number"] for land in table.see()["view"]["territories"]]
    for seat, site in (("1", sites[0]), ("2", sites[-1])):
        table.act(seat, {"verb": "order", "order": f"home {site} as Legion"})
    owners = table.see()["view"]["position"]["owners"]

    ok(roll_back(table))

    assert (len(owners), table.see()["view"]["position"]["owners"]) == (2, {})
    for seat in "12":
        table.act(seat, {"verb": "pass"})
    assert table.see()["view"]["position"]["owners"] == owners


def test_a_seat_that_has_changed_hands_keeps_its_new_holder_and_no_list(world):
    table = site_table(world)
    table.act("Gaul", {"verb": "orders", "text": "march A1 to Aquitania"})
    resolve(table)
    ok(table.steer("host", "vacate", seat="Gaul"))

    ok(roll_back(table))

    gaul = table.see()["view"]["seats"]["Gaul"]
    assert (table.see()["holders"]["Gaul"], gaul["holder"], gaul["orders"]) == ("open", "open", [])


def test_the_host_learns_nothing_of_sealed_orders(world):
    seen = []
    for orders in ("march A1 to Aquitania\nrecruit army in Aquitania", "incite Roma"):
        options = {"orders": "sealed", "starting_treasury": 100_000}
        table = site_table(world, options=options)
        table.act("Gaul", {"verb": "orders", "text": orders})
        told = [preview(table, "treasury Gaul = 0"), ok(edit(table, "treasury Gaul = 0")).json()]
        kept = table.see("Gaul")["view"]["own"]["orders"]
        assert kept == orders.splitlines()[:1]
        seen.append([told, table.events("host"), table.see("host")["view"]])
    assert seen[0] == seen[1]

    resolve(table)
    table.act("Gaul", {"verb": "orders", "text": "incite Bactria"})
    ok(roll_back(table))
    assert "Bactria" not in str(table.events("host")[-12:])
    assert table.see("host")["view"]["seats"]["Gaul"]["orders"] is None


def test_a_day_whose_midnight_has_passed_is_reopened_only_by_posts(world):
    table = site_table(world, "emperor", ("1", "2"), seat_count=2)
    go_to(world, "2026-03-22 09:00")
    assert "Switch to play by posts" in problem(roll_back(table), 422)["detail"]

    ok(table.steer("host", "by-posts"))
    ok(roll_back(table))

    go_to(world, "2026-03-22 10:00")
    assert table.see()["view"]["position"]["day"] == 1


def test_edits_are_previewed_and_made_all_or_none(world):
    table, _desk = forum_table(world)
    before, good = table.see(), "treasury Gaul = 900\nowner Samnium = Scipii"

    faults = preview(table, f"{good}\nowner Apulla = Gaul\n<b>x</b> = 1")["faults"]
    changes = preview(table, good)["changes"]
    refusal = problem(edit(table, f"{good}\nowner Apulla = Gaul"), 422)

    assert [(each["line"], each["nearest"][:1]) for each in faults] == [(3, ["Apulia"]), (4, [])]
    assert refusal["detail"].startswith("Line 3: There is no region")
    assert table.see() == before
    assert ok(edit(table, good)).json()["changes"] == changes
    assert table.see()["view"]["position"]["factions"]["Gaul"]["treasury"] == 900
    assert "owner Samnium = Scipii (was rebels)" in table.from_page(None, "/frame").json()["log"]
    problem(table.post("host", "/edits", {"at": before["at"], "text": "treasury Gaul = 0"}), 409)


@pytest.mark.parametrize(("reader", "status"), [(None, 401), ("Gaul", 403)])
def test_only_the_host_corrects(world, reader, status):
    table = site_table(world)
    resolve(table)
    before = table.see()

    problem(roll_back(table, reader), status)
    problem(edit(table, "treasury Gaul = 900", reader), status)
    problem(table.post(reader, "/edits/preview", {"text": "treasury Gaul = 900"}), status)
    problem(table.get(reader, "/edits"), status)

    assert table.see() == before


@on_sqlite
def test_a_league_is_corrected_on_the_page_until_it_has_acted(world, browser):
    world.clock.time = moment(OPENED)
    me, stranger = browser().sign_up(fresh("Umpire")), browser()
    fields = {"name": "Corrected", "zone": "UTC", "seats": "30", "by_posts": "1"}
    page = ok(me.submit("/new/emperor/league", **fields), 303).headers["location"]
    desk, said = Desk(me, page.split("/")[2]), [Said("Livia", "join; home 19 as Legion", OPENED)]

    def correct(route, client=me, **body):
        at = re.search(r'id="corrections".*data-at="(\w+)"', ok(me.get(page)).text)[1]
        return client.script(f"{page}/{route}", {"at": at, **body})

    def paste(when):
        go_to(world, when)
        return desk.paste(phpbb(*said))

    paste("2026-03-22 09:00")
    problem(correct("rollback", stranger), 401)
    assert me.post(f"{page}/rollback", json={"at": ""}).status_code == 403
    done = ok(correct("rollback")).json()
    assert "<h1>Rollback</h1>" in ok(me.get(f"{page}?first={done['report']}")).text
    changes = ok(correct("edits", text="owner 20 = Livia")).json()["changes"]
    assert re.fullmatch(r"The host edits: owner .+ \(20\) = Livia \(was none\)", changes[0])

    said.append(Said("Brennus", "join", "2026-03-22 10:00"))
    assert paste("2026-03-22 11:00")["resolved"] == [3]
    assert "joined or left" in problem(correct("rollback"), 422)["detail"]
