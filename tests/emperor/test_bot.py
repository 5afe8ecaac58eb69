"""The scripted bot, and whole rounds."""

from random import Random

import pytest

from rostra.bots.simulation import Plan, play_match
from rostra.engine.options import resolve
from rostra.engine.record import read_record
from rostra.engine.verify import verify
from rostra.games.emperor import GAME
from rostra.games.emperor.actions import Claim, GiveCustomEvent, Invade, Pass
from rostra.games.emperor.bot.scripted import Scripted
from rostra.games.emperor.state import Bonus
from tests.emperor.table import Table, sketch, strip


def choice(table, seat="1"):
    return Scripted().choose(table.match.view(seat), table.match.offers(seat), Random(1))


def plan(seats, bots, options, **more):
    options = resolve(GAME.options, options)
    return Plan("emperor", options, tuple(GAME.seats_for(options, seats)), bots, "test", **more)


@pytest.mark.parametrize(
    ("terrain", "army"),
    [("hills", "legion"), ("forest", "barbarian"), ("plains", "nomad"), ("mountains", "phalanx")],
)
def test_it_settles_away_from_others_with_the_army_that_suits_the_land(terrain, army):
    extent = sketch(dict.fromkeys(range(1, 21), terrain), [(n, n + 1) for n in range(1, 20)])
    home = choice(Table.at(extent, [], [1, 2, 3, 4], day=2))
    assert home.army == army
    assert home.territory > 7


def test_it_takes_free_land_rather_than_lose_a_battle_and_attacks_where_it_wins():
    assert choice(Table.at(strip(7), [7, 2], [6, 3, 4, 5])) == Claim(1)
    table = Table.at(strip(5), [3], [1, 2], [5, 4])
    table.position.players["2"].army = "phalanx"
    assert choice(table) == Claim(4)
    table.host(GiveCustomEvent("Moats", bonuses=(Bonus("defenders", 3),)))
    assert choice(table) == Pass()


def test_it_sails_when_its_island_is_full_but_not_on_the_last_day():
    islands = sketch(dict.fromkeys(range(1, 6), "forest"), [(1, 2), (3, 4), (4, 5)], [(2, 3)])
    assert choice(Table.at(islands, [1, 2], [5])) == Invade(3)
    assert choice(Table.at(islands, [1, 2], [5], day=30)) == Pass()


def test_it_beats_random_play():
    played = [play_match(plan(4, ("scripted", "random"), {}), number) for number in range(8)]
    assert sum(each.bots[each.outcome.winners[0]] == "scripted" for each in played) >= 7


@pytest.mark.parametrize(("pace", "name"), [("daily", "europe"), ("quick", "world")])
def test_a_whole_round_passes_every_check_and_its_record_verifies(pace, name):
    options = {"pace": pace, "map": name, "start": "2026-03-21"}
    played = play_match(plan(5, ("scripted", "random"), options, check=True, keep_records=True), 0)
    assert played.outcome.winners
    verdict = verify(GAME, read_record(played.record))
    assert (verdict.mismatches, verdict.skipped) == ([], 0)
    assert verdict.dice >= 29
