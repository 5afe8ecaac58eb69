"""The scripted bot, in positions where any sensible player agrees."""

import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from rostra.bots.bot import find_bot
from rostra.bots.simulation import Plan, simulate
from rostra.engine.options import resolve
from rostra.games.imperium import GAME
from rostra.games.imperium.options import Settings
from rostra.games.imperium.pieces import take_id
from rostra.games.imperium.realms import regions_of, relate
from rostra.games.imperium.state import Agent, Assignment, Force, Region, Relation, TreatyOffer
from rostra.games.imperium.tables import PLAYABLE
from tests.imperium.table import Table

WAR = Relation("war")
FOUR_MOVES = 10_100


@pytest.fixture
def table():
    table = Table.new()
    for faction in table.position.factions.values():
        if faction.house:
            faction.house.assignment = None
    return table


def orders(table, seat):
    bot = find_bot(GAME, "scripted")
    return bot.choose(table.view(seat), table.match.offers(seat), Random(0)).text.splitlines()


def give(table, faction, *regions):
    for region in regions:
        table.position.regions[region] = Region(faction)


def place(table, faction, area, *, fleet=False, veteran=False):
    position = table.position
    force = Force(faction, take_id(position, faction, fleet=fleet), veteran, 6, area)
    (position.fleets if fleet else position.armies).append(force)
    return force


def hem_in(table, faction, by):
    """Leave a faction no rebel land to take, long after the opening."""
    position = table.position
    position.turn = 21
    beside = position.geography.regions_beside
    near = [name for own in regions_of(position, faction) for name in beside[own]]
    give(table, by, *(name for name in near if position.regions[name].owner is None))


def test_it_opens_by_taking_rebel_land_and_building_an_economy(table):
    lines = orders(table, "Gaul")

    [invaded] = [line.split(" with ")[0].removeprefix("invade ") for line in lines if "A1" in line]
    assert table.position.regions[invaded].owner is None
    assert "develop Aeduia as economic" in lines


def test_it_recruits_when_it_has_no_army(table):
    table.position.armies = [army for army in table.position.armies if army.faction != "Gaul"]

    assert "recruit army in Arvernia" in orders(table, "Gaul")


def test_it_reinforces_a_capital_with_the_enemy_at_the_gates(table):
    give(table, "Iberia", "Aeduia")
    relate(table.position, "Gaul", "Iberia", WAR)
    place(table, "Iberia", "Aeduia")
    place(table, "Iberia", "Aeduia")

    assert "recruit army in Arvernia" in orders(table, "Gaul")


def test_it_appoints_a_capital_away_from_the_enemy(table):
    give(table, "Gaul", "Belgica")
    give(table, "Iberia", "Arvernia")
    table.position.armies = []
    table.position.factions["Gaul"].capital = None
    relate(table.position, "Gaul", "Iberia", WAR)

    assert "appoint capital Belgica" in orders(table, "Gaul")


@pytest.mark.parametrize(("treaty", "items"), [("trade", ()), ("gift", ("Carpetania",))])
def test_it_accepts_what_costs_it_nothing(table, treaty, items):
    table.position.offers.append(TreatyOffer("Iberia", "Gaul", treaty, items=items))

    assert f"accept {treaty} from Iberia" in orders(table, "Gaul")


def test_the_loser_of_a_war_accepts_peace_and_the_winner_does_not(table):
    hem_in(table, "Gaul", by="Iberia")
    relate(table.position, "Gaul", "Iberia", WAR)
    table.position.offers += [
        TreatyOffer("Iberia", "Gaul", "peace"),
        TreatyOffer("Gaul", "Iberia", "peace"),
    ]

    assert "accept peace from Iberia" in orders(table, "Gaul")
    assert "accept peace from Gaul" not in orders(table, "Iberia")


def test_it_breaks_a_treaty_one_turn_and_declares_war_the_next(table):
    position = table.position
    give(table, "Gaul", *(name for name, r in position.regions.items() if r.owner is None))
    position.turn = 21
    position.settings = Settings(regions_to_win=150)
    for other in PLAYABLE:
        if other != "Gaul":
            relate(position, "Gaul", other, Relation(trade=True))
    position.regions["Roma"].owner = "Gaul"

    [breach] = [line for line in orders(table, "Gaul") if line.startswith(("break", "declare"))]
    victim = breach.removeprefix("break trade with ")
    relate(position, "Gaul", victim, Relation())

    assert f"declare war on {victim}" in orders(table, "Gaul")


def test_its_spy_goes_ahead_of_the_invasion(table):
    table.position.agents = [Agent("Gaul", "spy", "Arvernia", supported=True)]

    lines = orders(table, "Gaul")

    [goal] = [line.removeprefix("move spy to ") for line in lines if "spy" in line]
    assert f"invade {goal} with A1" in lines


def test_an_army_on_an_island_takes_ship(table):
    give(table, "Greeks", "Creta")
    table.position.factions["Greeks"].treasury = FOUR_MOVES
    army = place(table, "Greeks", "Creta")
    fleet = place(table, "Greeks", "Mare Aegaeum", fleet=True)

    assert f"board {army.id} on {fleet.id}" in orders(table, "Greeks")


def test_it_intercepts_an_enemy_transport(table):
    relate(table.position, "Greeks", "Pontus", WAR)
    table.position.factions["Greeks"].treasury = FOUR_MOVES
    place(table, "Greeks", "Mare Aegaeum", fleet=True, veteran=True)
    place(table, "Pontus", place(table, "Pontus", "Mare Aegaeum", fleet=True).id)

    assert "intercept Pontus F1 with F1" in orders(table, "Greeks")


def test_a_house_does_its_assignment(table):
    table.position.factions["Julii"].house.assignment = Assignment(2)

    assert "recruit army in Etruria" in orders(table, "Julii")


def test_a_house_obeys_the_senate_against_an_outlaw(table):
    table.position.turn = 2
    table.position.factions["Julii"].house.outlaw_since = 1
    relate(table.position, "Julii", "SPQR", WAR)

    assert "declare war on Julii" in orders(table, "Brutii")


@pytest.mark.parametrize("at_war", [False, True])
def test_a_house_guards_roma_against_the_enemies_of_the_senate(table, at_war):
    give(table, "Gaul", "Samnium")
    place(table, "Gaul", "Samnium")
    place(table, "Gaul", "Samnium")
    relate(table.position, "Gaul", "SPQR", WAR if at_war else Relation())

    assert ("march A1 to Roma" in orders(table, "Julii")) == at_war


@pytest.mark.parametrize(("plebeians", "rebels"), [(11, False), (12, True)])
def test_a_great_house_marches_on_roma_once_the_plebs_are_with_it(table, plebeians, rebels):
    position = table.position
    give(table, "Julii", *[name for name, r in position.regions.items() if r.owner is None][:30])
    position.factions["Julii"].house.plebeians = plebeians
    place(table, "Julii", "Etruria", veteran=True)

    assert any(line.startswith("invade Roma") for line in orders(table, "Julii")) == rebels


@pytest.mark.rule("I1.8")
def test_it_takes_no_notice_of_open_orders(table):
    before = orders(table, "Gaul")
    table.lodge("Iberia", "declare war on Gaul", "move diplomat to Arvernia")

    assert orders(table, "Gaul") == before


def test_no_line_is_refused_and_few_are_void():
    table, rng = Table.new(others="bot:scripted", preset="short"), Random(0)
    bot = find_bot(GAME, "scripted")
    for _turn in range(25):
        for seat in table.match.waiting_on():
            table.play(seat, bot.choose(table.view(seat), table.match.offers(seat), rng))
            assert not table.view(seat).own.refused
        table.resolve()

    outcomes = Counter(event.values["outcome"] for event in table.events(kind="order"))
    assert outcomes["void"] < outcomes.total() / 20


def test_it_beats_the_random_bot():
    options = resolve(GAME.options, {"preset": "short"})

    summary = simulate(Plan(GAME.id, options, PLAYABLE, ("scripted", "random"), "test"), 2)

    assert summary.wins_by_bot == {"scripted": 2, "random": 0}


SEEDED_MATCH = """
import hashlib, json
from rostra.bots.simulation import Plan, play_match
from rostra.engine.options import resolve
from rostra.games.imperium import GAME
from rostra.games.imperium.tables import PLAYABLE
options = resolve(GAME.options, {"preset": "short", "turn_limit": 25})
bots = ("search",) + ("scripted",) * 17
played = play_match(Plan(GAME.id, options, PLAYABLE, bots, "test", keep_records=True), 0)
actions = [entry["action"] for entry in json.loads(played.record)["log"]]
print(hashlib.sha256(repr(actions).encode()).hexdigest())
"""


def test_it_chooses_alike_under_any_hash_seed():
    def digest(seed):
        environment = os.environ | {"PYTHONHASHSEED": seed}
        return subprocess.check_output([sys.executable, "-c", SEEDED_MATCH], env=environment)

    assert digest("1") == digest("2")
