"""A league's rounds: when they begin and end, and what each is given."""

import pytest

from rostra.hosting import timekeeper
from tests.server.clients import Api, FakeClock, bearer, ok, problem, running_site, together
from tests.server.members.clients import League, World, fresh, moment, on_sqlite


@pytest.mark.rule("E1.2")
@pytest.mark.parametrize(
    ("opened", "ends", "days"),
    [
        ("2027-01-21 00:00", "2027-02-21", 31),
        ("2027-02-21 18:00", "2027-03-21", 28),
        ("2027-01-07 23:59", "2027-01-21", 14),
        ("2027-01-08 00:00", "2027-02-21", 44),
        ("2026-12-31 12:00", "2027-01-21", 21),
    ],
)
@on_sqlite
def test_the_first_round_starts_at_once_and_has_at_least_14_days(world, opened, ends, days):
    league = League(world, opened, "Pacific/Auckland")
    told = league.see()
    assert (told["league"]["day"], told["round"]["days"]) == (1, days)
    assert told["round"]["ends"] == moment(ends, "Pacific/Auckland")
    assert league.sight(None)["view"]["position"]["last_day"] == days


@pytest.mark.rule("E1.1")
@on_sqlite
def test_at_midnight_on_the_21st_in_the_hosts_zone_all_starts_afresh(world):
    league = League(world, "2027-01-07 12:00", "America/Sao_Paulo")
    league.settle("Livia")
    first = league.match
    league.go_to("2027-01-20 23:59:59")
    assert league.match == first and league.sight(None)["outcome"] is None

    league.go_to("2027-01-21 00:00")

    assert league.sight(None, first)["outcome"]["winners"] == ["1"]
    told = league.see()
    assert (told["round"]["number"], told["league"]["day"], league.seated()) == (2, 1, [])
    assert [each["options"]["map"] for each in (*told["past"], told["round"])] == [
        "europe",
        "world",
    ]
    league.join("Cato")
    assert "home" in [offer["verb"] for offer in league.sight("Cato")["offers"]]
    assert league.see()["round"]["standings"][0]["scores"] == [0, 0]


@on_sqlite
def test_the_host_chooses_the_map_the_events_and_a_smaller_board(world):
    league = League(world, "2027-01-21 12:00", seats=8, map="world", events="host")
    options = league.see()["round"]["options"]
    assert (options["map"], options["events"]) == ("world", "host")
    assert len(league.sight(None)["view"]["territories"]) == 64


@on_sqlite
def test_a_league_that_cannot_be_is_refused_with_the_cause(world):
    host = bearer(world.sign_up(fresh("Aurelia")))
    causes = {
        "2–30 seats": {"seats": 31},
        "not 0": {"seats": 0},
        "not a time zone": {"zone": "Rome"},
        "needs a name": {"name": " "},
        "not played as a league": {"game": "caesar"},
        "no option 'pace'": {"options": {"pace": "quick"}},
    }
    before = world.site.contents()["leagues"]
    for cause, wish in causes.items():
        body = {"game": "emperor", "name": "Ludi", **wish}
        refused = world.api.post("/api/leagues", json=body, headers=host)
        assert cause in problem(refused, 422)["detail"]
    problem(world.api.post("/api/leagues", json={"game": "emperor", "name": "Ludi"}), 401)
    assert {row[0] for row in world.site.contents()["leagues"]} == {row[0] for row in before}


@pytest.mark.rule("E1.1", "E1.6")
def test_two_servers_that_come_up_months_late_reset_each_round_once(new_database):
    address, clock = new_database(), FakeClock()
    with running_site(address, now=clock) as site, Api(site.url) as api:
        league = League(World(site, api, clock), "2027-01-07 12:00")
        league.settle("Livia")
        league.queue("Cato")
        league.headers("Brutus"), league.headers("Marcia")
    with (
        running_site(address, now=clock) as one,
        running_site(address, now=clock) as other,
        Api(one.url) as api,
        Api(other.url) as second,
    ):
        league.world = World(one, api, clock)
        clock.time = moment("2027-03-22 09:00")
        answers = together(
            lambda: league.send("Brutus", "join"),
            lambda: second.post(
                league.path, json={"verb": "join"}, headers=league.headers("Marcia")
            ),
        )

        assert sorted(ok(answer).json()["me"]["seat"] for answer in answers) == ["1", "2"]
        assert one.database.read(lambda db: timekeeper.due_by(db, clock.time)) == []
        told = league.see()
        assert [past["number"] for past in told["past"]] == [3, 2, 1]
        assert told["round"]["starts"] == moment("2027-03-21")
        assert len(one.contents()["matches"]) == 4
        assert league.titles("Livia") == [("World Emperor", 1, "Europe")]
