"""What `search` sees that `scripted` does not, and the coach's words."""

from random import Random

import pytest

from rostra.bots.bot import turn_of
from rostra.bots.coach import advise
from rostra.bots.lookahead import lookahead_of
from rostra.bots.search import search
from rostra.games.emperor import GAME
from rostra.games.emperor.actions import Claim, GiveEvent, Invade, Pass
from rostra.games.emperor.bot.scripted import Scripted
from rostra.games.emperor.bot.search.survey import fronts
from rostra.games.emperor.state import Accepted
from rostra.games.emperor.strength import dispute
from tests.emperor.table import Table, sketch, strip


def searched(table, seed=0):
    return search(turn_of(table.match, "1"), Random(seed)).choice.action


def scripted(table, seed=0):
    return Scripted().move(turn_of(table.match, "1"), Random(seed))


def tip(table):
    (only,) = advise(turn_of(table.match, "1"), Random(0)).tips
    return str(only.move), str(only.reason), list(only.things)


def forests(count, borders, sea_links=()):
    return sketch(dict.fromkeys(range(1, count + 1), "forest"), borders, sea_links)


@pytest.mark.parametrize("pace", ["daily", "quick"])
def test_it_shuts_the_gate_to_a_long_valley_before_it_takes_its_own_back_yard(pace):
    yard = [(1, 2), (2, 3), (2, 4), (2, 5), (2, 6)]
    valley = [(1, 7), *[(n, n + 1) for n in range(7, 12)]]
    road = [(7, 13), (13, 14)]
    table = Table.at(forests(14, yard + valley + road), [1], [14], pace=pace)
    assert {scripted(table, seed).territory for seed in range(3)} == {2}
    assert {searched(table, seed).territory for seed in range(3)} == {7}


def test_it_guesses_at_orders_that_a_neighbour_has_sent_and_leaves_distant_seats_idle():
    table = Table.at(strip(12), [1], [3], [12], [10], pace="quick")
    table.play("2", Claim(4))
    turn = turn_of(table.match, "1")
    worlds = [lookahead_of(GAME).imagine(turn, Random(seed)) for seed in range(20)]
    assert {world.desks["2"].lodged[0][0].territory for world in worlds} <= {2, 4}
    assert not any(world.desks["3"].lodged for world in worlds)


def test_it_does_not_contest_land_that_a_stronger_neighbour_has_openly_claimed():
    table = Table.at(strip(5), [2], [4])
    table.position.players["2"].army = "phalanx"
    table.play("2", Claim(3))
    assert searched(table) == Claim(1)


def test_it_uses_both_claims_of_a_land_rush():
    table = Table.at(strip(9), [3], [9], pace="quick")
    table.host(GiveEvent("double_claim"))
    table.end_day()
    table.play("1", searched(table))
    table.play("1", searched(table))
    table.end_day()
    assert table.owned("1") == [2, 3, 4]


def test_the_quick_sum_of_a_front_is_the_referees():
    table = Table.new(6, pace="quick", events="none")
    while table.position.day < 14:
        seat = table.match.waiting_on()[0]
        table.play(seat, Scripted().move(turn_of(table.match, seat), Random(table.position.day)))
    position, compared = table.position, 0
    for seat in position.players:
        for target, lead in fronts(position, seat)[0].items():
            defender, attacker = dispute(
                position, target, [Accepted(seat, "claim", target)]
            ).parties
            assert lead == attacker.total - attacker.terms["surrounded"] - defender.total
            compared += 1
    assert compared > 20


def test_the_coach_gives_the_sums_of_an_attack():
    move, reason, things = tip(Table.at(strip(3), [3], [1, 2]))
    assert (move, things) == ("Attack Land 2", ["place:2"])
    # E5: 5 + 1 support + 3 home + 1 surrounded, against 5 + 1 support + 1 defending.
    assert reason == "As things stand you win it 10 to 7, with a battle mark."


def test_the_coach_explains_a_home_a_claim_a_crossing_and_a_pass():
    move, reason, _things = tip(Table.at(strip(5), [], [1], day=2))
    assert move.startswith("Found your home in Land")
    assert "within two steps" in reason
    assert tip(Table.at(strip(9), [1], [9]))[1] == (
        "It is free, and no rival borders it. It opens the way to 1 more free territory."
    )
    islands = forests(6, [(1, 2), (3, 4), (4, 5), (5, 6)], [(2, 3)])
    assert searched(Table.at(islands, [1, 2], [6])) == Invade(3)
    assert "two days" in tip(Table.at(islands, [1, 2], [6]))[1]
    last_day = Table.at(islands, [1, 2], [6], day=30)
    assert searched(last_day) == Pass()
    assert tip(last_day)[0] == "Pass"
