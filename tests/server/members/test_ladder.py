"""Titles, warnings and bans, and the host who gives them."""

import pytest

from rostra.cli import main
from tests.server.clients import ok, problem
from tests.server.members.clients import League, on_sqlite

OPENED = "2027-01-07 09:00"


def to_round(league, number):
    league.go_to(f"2027-{number - 1:02d}-21 00:00")


@pytest.mark.rule("E10.1", "E10.2")
@on_sqlite
def test_an_emperor_gains_a_title_and_sits_out_one_round(world):
    league = League(world, OPENED)
    league.settle("Livia")
    league.go_to("2027-01-20 12:00")
    league.queue("Cato")
    to_round(league, 2)
    assert league.titles("Livia") == [("World Emperor", 1, "Europe")]
    assert "sit out round 2" in league.refusal("Livia", "join")
    league.queue("Livia")
    to_round(league, 3)
    league.move("home", "Livia")
    league.go_to("2027-03-07 00:00")
    league.queue("Livia")
    to_round(league, 4)
    assert league.seated() == []
    assert [title[1:] for title in league.titles("Livia")] == [(1, "Europe"), (3, "The world")]


@pytest.mark.rule("E10.2", "E9.3")
@on_sqlite
def test_an_early_emperor_leaves_the_line_and_forfeits_the_title_if_expelled(world):
    league = League(world, "2027-01-21 09:00", seats=30)
    league.join("Livia")
    ok(league.act("Livia", {"verb": "order", "order": "home Bavaria as legion"}))
    for day in range(2, 26):
        world.go_to(world.clock.time + 86400)
        league.move("claim", "Livia")
        if day == 15:
            league.queue("Livia")
    assert (league.line(), league.titles("Livia")) == (["Livia"], [])
    world.go_to(world.clock.time + 86400)
    assert (league.line(), len(league.titles("Livia"))) == ([], 1)
    assert "sit out round 2" in league.refusal("Livia", "queue")

    league.accuse("Livia", 3)

    assert league.titles("Livia") == [] and league.see()["round"]["champion"] is None


@pytest.mark.rule("E11.1", "E11.2", "E11.3")
@on_sqlite
def test_the_whole_ladder_of_warnings_and_bans(world, tmp_path):
    league = League(world, OPENED)
    league.settle("Verres")
    for plays_in, warnings, banned_through, titles in ((3, 2, 4, 1), (5, 1, 7, 0), (8, 0, 10, 0)):
        to_round(league, plays_in)
        league.settle("Verres")
        league.accuse("Verres", warnings)
        assert (league.standing("Verres"), league.bans()) == (("playing", warnings), {})
        league.accuse("Verres")
        assert league.standing("Verres")[0] == "expelled"
        assert league.bans() == {"Verres": banned_through}
        assert len(league.titles("Verres")) == titles
        assert "banned" in league.refusal("Verres", "queue")
        to_round(league, banned_through)
        assert f"until round {banned_through} has" in league.refusal("Verres", "join")
        assert league.sight("Verres")["view"]["position"]["day"] == 1
    past = {each["number"]: each for each in league.see()["past"]}
    assert past[1]["title_lost"]
    record = tmp_path / "round.json"
    record.write_bytes(ok(world.api.get(f"/api/matches/{past[5]['match']}/record")).content)
    assert main(["verify", str(record)]) == 0
    league.queue("Verres")


@pytest.mark.rule("E1.4")
@on_sqlite
def test_who_is_banned_leaves_the_line(world):
    league = League(world, "2027-01-21 09:00")
    league.settle("Verres")
    league.go_to("2027-02-04 09:00")
    league.queue("Verres")
    league.accuse("Verres", 2)
    assert league.line() == ["Verres"]
    league.accuse("Verres")
    assert league.line() == []


@pytest.mark.rule("E9.1")
@on_sqlite
def test_a_warning_that_is_taken_back_does_not_count(world):
    league = League(world, OPENED)
    league.settle("Verres")
    league.accuse("Verres", 2)
    ok(league.act("host", {"verb": "pardon", "seat": "1"}))
    league.accuse("Verres")
    assert (league.standing("Verres"), league.bans()) == (("playing", 2), {})


@on_sqlite
def test_letting_a_seat_lapse_wipes_no_warning(world):
    league = League(world, OPENED)
    league.join("Verres")
    league.accuse("Verres", 2)
    league.go_to("2027-01-10 09:00")
    league.join("Verres")
    league.accuse("Verres")
    assert league.bans() == {"Verres": 2}


@on_sqlite
def test_deleting_an_account_lifts_no_ban_from_its_name(world):
    league = League(world, OPENED)
    league.settle("Verres")
    league.accuse("Verres", 3)
    league.delete("Verres")
    assert league.names["Verres"] not in str(league.see())
    league.names["Verres"] = league.names["Verres"].upper()
    to_round(league, 2)
    assert "banned" in league.refusal("Verres", "join")
    assert league.see("Verres")["me"]["warnings_allowed"] == 1


def test_who_deletes_their_account_resigns_and_leaves_no_name_or_title(world):
    league = League(world, OPENED)
    league.settle("Fugitiva")
    to_round(league, 3)
    league.settle("Fugitiva")
    league.go_to("2027-03-07 00:00")
    league.queue("Fugitiva")

    league.delete("Fugitiva")

    told = league.see()
    assert (told["round"]["standings"][0]["fate"], told["line"]) == ("resigned", [])
    assert told["past"][-1]["champion"]["name"] == ""
    assert "Fugitiva" not in str(world.site.contents())
    assert league.sight("Fugitiva")["offers"] == [] and league.titles("Fugitiva") == []


def test_the_hosts_role_passes_on_for_this_round_and_the_later_ones(world):
    league = League(world, OPENED)
    league.settle("Livia", "Verres")
    league.headers("Cato")
    heir = league.names["Livia"]
    league.refusal("Livia", "hand-over", 403, name=heir)
    assert "cannot be made host" in league.refusal("host", "hand-over", name=league.names["Cato"])

    assert ok(league.send("host", "hand-over", name=heir)).json()["host"] == heir

    cheat = {"verb": "cheat", "seat": "1", "reason": "Two seats"}
    problem(league.act("host", cheat), 401)
    league.refusal("host", "end", 403)
    to_round(league, 2)
    league.join("Cato")
    ok(league.act("Livia", cheat))


@on_sqlite
def test_a_league_outlives_its_hosts_account_if_anybody_can_take_it(world):
    league = League(world, OPENED)
    league.settle("host", "Livia")
    league.delete("host")
    assert league.see()["host"] == league.names["Livia"]
    league.delete("Livia")
    to_round(league, 2)
    assert league.see()["league"]["closed"]


@on_sqlite
def test_a_league_ends_with_the_round_that_its_host_makes_the_last(world):
    league = League(world, OPENED)
    league.queue("Livia")
    for verb in ("end", "go-on"):
        ok(league.send("host", verb))
    to_round(league, 2)
    league.move("home", "Livia")
    ok(league.send("host", "end"))
    assert "last round" in league.refusal("Cato", "queue")
    to_round(league, 5)
    assert [past["number"] for past in league.see()["past"]] == [2, 1]
    assert "has ended" in league.refusal("Cato", "join")
    assert len(league.titles("Livia")) == 1
    assert "has ended" in ok(world.api.get(league.page)).text
