"""The seats of a league's round, and the line for the next."""

import pytest

from rostra.hosting.leagues import line, people, rounds, seats
from rostra.hosting.leagues.league import League as Loaded
from tests.server.clients import RESIGN, ok, problem, together
from tests.server.members.clients import League, moment, on_sqlite

OPENED = "2027-01-21 09:00"
DAY_15 = "2027-02-04 00:00"
RESET = "2027-02-21 00:00"


@pytest.mark.rule("E1.3")
@on_sqlite
def test_seats_go_in_order_of_joining_on_any_day_and_one_to_a_person(world):
    league = League(world, OPENED, seats=3)
    league.settle("Livia", "Cato")
    assert "nobody gets a second" in league.refusal("Livia", "join")
    league.go_to("2027-02-20 23:00")
    assert league.join("Brutus") == ["3"]
    assert league.seated() == ["Livia", "Cato", "Brutus"]
    assert "Every seat" in league.refusal("Marcia", "join")
    assert "needs an account" in league.refusal(None, "join", 401)


def test_a_rush_for_the_last_seats_seats_each_winner_once(world):
    league, crowd = League(world, OPENED), ("Livia", "Cato", "Brutus", "Marcia")
    for who in crowd:
        league.headers(who)
    answers = together(*[lambda who=who: league.send(who, "join") for who in crowd * 2])
    assert sorted(answer.status_code for answer in answers) == [200] * 2 + [409] * 6
    assert len(set(league.seated())) == 2


@pytest.mark.rule("E1.4", "E1.6")
@on_sqlite
def test_the_line_fills_the_next_round_in_order_and_no_later_one(world):
    league = League(world, OPENED, seats=3)
    league.queue("Livia", "Cato", "Brutus")
    assert "line is full" in league.refusal("Marcia", "queue")
    assert "already in the line" in league.refusal("Cato", "queue")
    ok(league.send("Livia", "leave-queue"))
    ok(league.send("Cato", "leave-queue"))
    assert "not in the line" in league.refusal("Cato", "leave-queue")
    league.queue("Livia")

    league.go_to(RESET)

    assert (league.seated(), league.line()) == (["Brutus", "Livia"], [])
    league.move("home", "Brutus", "Livia")
    assert league.join("Marcia") == ["3"]


@pytest.mark.rule("E1.5")
@on_sqlite
def test_the_seated_queue_from_day_15_and_give_way_to_those_without_a_seat(world):
    league = League(world, OPENED, seats=3)
    league.settle("Livia", "Cato", "Brutus")
    league.go_to("2027-02-03 23:59")
    assert "from day 15" in league.refusal("Livia", "queue")
    league.go_to(DAY_15)
    league.queue("Cato", "Livia", "Marcia")
    assert league.line() == ["Marcia", "Cato", "Livia"]
    assert "line is full" in league.refusal("Brutus", "queue")
    league.queue("Tullia")
    assert league.line() == ["Marcia", "Tullia", "Cato"]


@pytest.mark.rule("E1.5")
@on_sqlite
def test_queueing_before_sitting_down_gains_nothing(world):
    league = League(world, OPENED)
    league.queue("Livia", "Cato")
    assert league.see("Livia")["me"]["seat_costs_place"]
    league.settle("Livia")
    assert league.line() == ["Cato"]
    league.go_to(DAY_15)
    league.queue("Marcia")
    league.join("Cato")
    assert league.line() == ["Marcia", "Cato"]


@pytest.mark.rule("E1.7")
def test_an_absentees_seat_is_offered_to_the_line_where_its_taker_keeps_their_place(world):
    league = League(world, OPENED)
    league.settle("Livia")
    league.go_to("2027-01-22 23:00")
    league.join("Absens")
    league.queue("Cato", "Marcia")
    league.go_to("2027-01-24 23:59")
    assert league.seated() == ["Livia", "Absens"]

    league.go_to("2027-01-25 00:00")

    assert league.seated() == ["Livia"] and league.sight("Absens")["offers"] == []
    for who in ("Marcia", "Absens"):
        assert "being kept" in league.refusal(who, "join")
    assert league.join("Cato") == ["2"]
    assert league.line() == ["Cato", "Marcia"]
    league.move("home", "Cato")


@pytest.mark.rule("E1.7")
@on_sqlite
def test_an_offer_that_is_not_taken_in_24_hours_is_open_to_anyone(world):
    league = League(world, OPENED, seats=3)
    league.join("Absens", "Tardus", "Somnus")
    league.queue("Cato", "Marcia")
    league.go_to("2027-01-24 23:59")
    assert [each["offered_until"] for each in league.see()["line"]] == [moment("2027-01-25")] * 2
    assert league.join("Brutus") == ["3"]
    league.queue("Tullia")
    ok(league.send("Cato", "leave-queue"))
    assert league.join("Tullia") == ["1"]
    assert "being kept" in league.refusal("Absens", "join")
    league.go_to("2027-01-25 00:00")
    assert league.join("Absens") == ["2"]


@pytest.mark.rule("E1.8")
@on_sqlite
def test_who_resigns_loses_their_land_and_the_seat_stays_empty(world):
    league = League(world, OPENED)
    league.settle("Livia")
    league.join("Cato")
    for who in ("Livia", "Cato"):
        ok(league.act(who, RESIGN))
    league.go_to("2027-01-26 12:00")
    assert [row["scores"] for row in league.see()["round"]["standings"]] == [[0, 0]] * 2
    assert league.standing("Livia") == ("resigned", 0)
    assert "nobody gets a second" in league.refusal("Livia", "join")
    assert "Every seat" in league.refusal("Marcia", "join")


@on_sqlite
def test_no_route_of_an_ordinary_table_goes_round_the_league(world):
    league = League(world, "2027-01-07 12:00", seats=3)
    league.settle("Livia")
    match = league.match
    hosts = [
        *({"verb": verb, "seat": "2"} for verb in ("invite", "bot")),
        *({"verb": verb, "seat": "1"} for verb in ("vacate", "remove", "hand-over")),
        {"verb": "invite"},
        {"verb": "pace", "pace": 60},
    ]
    attempts = [
        *(("host", "/table", command) for command in hosts),
        ("Livia", "/table", {"verb": "away", "until": world.clock.time + 3600}),
        ("Livia", "/devices", None),
        ("Cato", "/join", {"name": "Cato"}),
        (None, "/join", {"name": "Cato"}),
    ]
    for who, route, body in attempts:
        assert "league" in problem(league.post(who, match + route, body), 403)["detail"]
    problem(world.api.get(f"{match}/record", headers=league.headers("Livia")), 403)
    joining = world.api.get(f"{match.removeprefix('/api')}/join")
    assert joining.headers["location"] == league.page
    league.go_to("2027-01-21 00:00")
    problem(league.post("Livia", f"{match}/rematch"), 403)


@on_sqlite
def test_a_plain_name_can_be_a_member_at_times_that_the_caller_gives(world):
    league = League(world, OPENED)
    league.join("Cato")

    def at(when, do, name):
        def work(db):
            loaded = Loaded.load(db, league.id, moment(when))
            rounds.advance(loaded)
            do(loaded, people.named(name))
            loaded.save()

        world.site.database.write(work)

    at("2027-01-21 10:00", seats.take, league.names["Cato"])
    assert [row["who"]["has_account"] for row in league.see()["round"]["standings"]] == [
        True,
        False,
    ]
    at("2027-02-20 10:00", line.join, "xX_Nero_Xx")
    at("2027-02-21 10:00", seats.take, "Otho")
    told = league.see()["round"]
    assert told["number"] == 2
    assert [row["who"]["name"] for row in told["standings"]] == ["xX_Nero_Xx", "Otho"]


@on_sqlite
def test_the_coach_is_off_in_a_league_even_for_its_only_player(world):
    league = League(world, OPENED)
    league.join("Livia")
    asked = world.api.get(f"{league.match}/suggestion", headers=league.headers("Livia"))
    assert "The coach is off" in problem(asked, 403)["detail"]
