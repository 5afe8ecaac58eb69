"""Four months of a full league, through February, a restart and a change of the clocks."""

import pytest

from rostra.store.database import sqlite_url
from tests.server.clients import Api, FakeClock, ok, running_site
from tests.server.members.clients import League, World, moment

PEOPLE = [f"Civis {number}" for number in range(22, 67)]
FIRST, REST = PEOPLE[:30], PEOPLE[30:]
AUGUSTA, VERRES = FIRST[:2]


def play(league, winner, others, inland):
    """Everybody else keeps one territory, so a second takes the crown at the end."""
    ok(league.act(winner, {"verb": "order", "order": f"home {inland} as legion"}))
    league.move("home", *(each for each in others if each != winner))
    league.world.go_to(league.world.clock.time + 86400)
    league.move("claim", winner)


@pytest.mark.rule("E1.1", "E1.2", "E1.4", "E1.5", "E1.6", "E10.1", "E10.2", "E11.1", "E11.2")
def test_forty_five_people_play_four_months(tmp_path):
    clock = FakeClock()
    with running_site(sqlite_url(tmp_path), now=clock) as site, Api(site.url) as api:
        league = League(World(site, api, clock), "2026-12-21 10:00", "Europe/Rome", seats=30)
        league.join(*FIRST)
        assert "Every seat" in league.refusal(REST[0], "join")
        league.queue(*REST[:10])
        play(league, AUGUSTA, FIRST, "Bavaria")
        league.accuse(VERRES, 3)
        league.go_to("2027-01-04 00:00")
        assert "banned" in league.refusal(VERRES, "queue")
        league.queue(AUGUSTA, *FIRST[2:21])
        assert "line is full" in league.refusal(FIRST[21], "queue")
        league.queue(*REST[10:])
        assert league.line() == [*REST, AUGUSTA, *FIRST[2:16]]

        league.go_to("2027-01-21 00:00")
        assert league.seated() == [*REST, *FIRST[2:16]]
        assert league.short({"who": who} for who in league.see()["sitting_out"]) == [AUGUSTA]
        assert "sit out" in league.refusal(AUGUSTA, "join")
        assert "banned" in league.refusal(VERRES, "join")
        assert league.join(FIRST[16]) == ["30"]
        league.queue(VERRES, AUGUSTA, *FIRST[17:])
        play(league, REST[0], league.seated(), "Zimbabwe")

    clock.time = moment("2027-02-22 08:00", "Europe/Rome")
    with running_site(sqlite_url(tmp_path), now=clock) as site, Api(site.url) as api:
        league.world = World(site, api, clock)
        league.go_to("2027-02-22 08:00")
        assert (league.see()["league"]["day"], league.see()["round"]["days"]) == (2, 28)
        assert (league.seated(), league.bans()) == ([VERRES, AUGUSTA, *FIRST[17:]], {})
        play(league, AUGUSTA, [VERRES, *FIRST[17:25]], "Zimbabwe")
        league.accuse(VERRES, 2)
        league.go_to("2027-02-24 00:00")
        assert league.seated() == [VERRES, AUGUSTA, *FIRST[17:25]]
        assert league.bans() == {VERRES: 5}
        league.queue(*REST)

        league.go_to("2027-03-21 00:00")
        assert league.seated() == REST
        play(league, REST[1], REST, "Zimbabwe")
        league.go_to("2027-03-28 00:00")
        assert league.sight(None)["deadline"] - clock.time == 23 * 3600
        league.world.go_to(moment("2027-04-20 21:59:59"))
        assert league.see()["league"]["round_number"] == 4

        league.world.go_to(moment("2027-04-20 22:00"))
        past = league.see()["past"][::-1]
        assert [each["days"] for each in past] == [31, 31, 28, 31]
        emperors = league.short({"who": each["champion"]} for each in past)
        assert emperors == [AUGUSTA, REST[0], AUGUSTA, REST[1]]
        assert [title[1:] for title in league.titles(AUGUSTA)] == [(1, "Europe"), (3, "The world")]
        assert "until round 5 has" in league.refusal(VERRES, "join")
        assert league.join(AUGUSTA) == ["1"]
