"""The search bot where `scripted` leaves a chance unused, and the coach's reasons."""

from gettext import NullTranslations
from random import Random

import pytest
from msgspec import Struct, structs

from rostra.bots.bot import find_bot, turn_of
from rostra.bots.coach import advise, coach_of
from rostra.bots.lookahead import Choice
from rostra.bots.search import Verdict
from rostra.engine.orders import Orders
from rostra.games.imperium import GAME
from rostra.games.imperium.bot.search.trial import Luck
from rostra.games.imperium.choices import ORDER_TYPES, working
from rostra.games.imperium.realms import regions_of, relate
from rostra.games.imperium.state import Agent, Region, Relation, TreatyOffer
from rostra.games.imperium.tables import DOMAINS
from rostra.games.imperium.turn import Turn
from tests.imperium.table import Table
from tests.imperium.test_bot import WAR, give, hem_in, place

RICH = 20_000


@pytest.fixture
def table():
    return Table.new(preset="short")


def orders(table, bot, seat="Gaul"):
    action = find_bot(GAME, bot).move(turn_of(table.match, seat), Random(0))
    assert not GAME.reader.read(table.view(seat), seat, action.text).refused
    return action.text.splitlines()


def starting(lines, words):
    return [line for line in lines if line.startswith(words)]


def english(text):
    return text.translated(NullTranslations())


def tips(table, *lines, seat="Gaul"):
    verdict = Verdict(Choice(Orders("\n".join(lines))))
    return coach_of(GAME).tips(turn_of(table.match, seat), verdict)


def test_a_lone_army_gets_a_second_order(table):
    table.position.regions["Arvernia"].development = None

    assert len(starting(orders(table, "scripted"), "invade")) == 1
    assert len(starting(orders(table, "search"), "invade")) == 2


def test_its_diplomat_travels_and_makes_an_offer_in_one_turn(table):
    give(table, "Germania", "Belgica")

    assert not starting(orders(table, "scripted"), "offer")
    lines = orders(table, "search")
    [journey], [offer] = starting(lines, "move diplomat"), starting(lines, "offer trade")
    host = table.position.regions[journey.removeprefix("move diplomat to ")].owner
    assert offer == f"offer trade to {host}"
    assert lines.index(journey) < lines.index(offer)


@pytest.mark.parametrize(("turn", "strikes"), [(21, False), (50, True)])
def test_it_robs_a_mightier_neighbour_only_when_no_turn_is_left_for_revenge(table, turn, strikes):
    hem_in(table, "Gaul", by="Iberia")
    table.position.turn = turn

    assert "declare war on Iberia" not in orders(table, "scripted")
    lines = orders(table, "search")
    assert ("declare war on Iberia" in lines) == bool(starting(lines, "invade")) == strikes


def test_a_rich_faction_at_war_rebuilds_the_temples_that_it_no_longer_needs(table):
    position = table.position
    hem_in(table, "Gaul", by="Gaul")
    hem_in(table, "Gaul", by="Iberia")
    for name in regions_of(position, "Gaul"):
        near = name in ("Arvernia", "Aeduia", "Celtica", "Belgica")
        position.regions[name] = Region("Gaul", "military" if near else "economic")
    position.factions["Gaul"].treasury = RICH
    relate(position, "Gaul", "Iberia", WAR)

    assert not starting(orders(table, "scripted"), "develop")
    assert len(starting(orders(table, "search"), "develop")) == 4


def contender(table, regions):
    """Iberia, rich, with so many regions far from Italy, and a fleet off its coast."""
    position = table.position
    near = position.geography.distances("Baetica")
    free = [name for name in near if name in position.regions and not position.regions[name].owner]
    free = [name for name in free if position.geography.distances("Roma")[name] > 2]
    give(table, "Iberia", *free[: regions - len(regions_of(position, "Iberia"))])
    position.factions["Iberia"].treasury = RICH
    position.turn = 25
    return place(table, "Iberia", "Mare Sardoum", fleet=True)


def test_a_contender_sails_for_roma_and_gives_no_warning(table):
    fleet = contender(table, 16)
    place(table, "Iberia", fleet.id)
    table.position.agents.append(Agent("Iberia", "insurgent", "Baleares", supported=False))

    assert "declare war on SPQR" in orders(table, "scripted", "Iberia")
    lines = orders(table, "search", "Iberia")
    assert "declare war on SPQR" not in lines
    assert lines.count(f"sail {fleet.id} to Mare Tyrrhenum") == 2
    assert "move insurgent to Roma" in lines


@pytest.mark.parametrize(("regions", "strikes"), [(16, False), (19, True)])
def test_army_and_insurgent_strike_together_when_roma_is_all_but_the_last(table, regions, strikes):
    fleet = contender(table, regions)
    fleet.at = "Mare Tyrrhenum"
    army = place(table, "Iberia", fleet.id)
    table.position.agents.append(Agent("Iberia", "insurgent", "Roma", supported=False))

    lines = orders(table, "search", "Iberia")

    blows = ["declare war on SPQR", "incite Roma", f"invade Roma with {army.id}"]
    assert [blow in lines for blow in blows] == [strikes] * 3


def test_the_coach_tells_what_a_voyage_to_roma_is_for(table):
    fleet = contender(table, 16)
    place(table, "Iberia", fleet.id)

    [voyage] = tips(table, f"sail {fleet.id} to Mare Tyrrhenum", seat="Iberia")

    assert "an army to Roma" in english(voyage.reason)


@pytest.mark.rule("I1.8")
def test_it_takes_no_notice_of_open_orders(table):
    give(table, "Iberia", "Belgica")
    relate(table.position, "Gaul", "Iberia", WAR)
    army = place(table, "Iberia", "Belgica")
    before = orders(table, "search")
    table.lodge("Iberia", f"invade Aeduia with {army.id}")

    assert orders(table, "search") == before


def test_six_worlds_show_every_face_of_each_die():
    luck = Luck(Random(0))
    for roll in range(20):
        faces = [luck.face(("Gaul", "military", 1), roll, world) for world in range(6)]
        assert sorted(faces) == [1, 2, 3, 4, 5, 6]


def changeable(value):
    if isinstance(value, Struct):
        parts = structs.astuple(value)
    elif isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
    else:
        return set()
    frozen = isinstance(value, Struct) and value.__struct_config__.frozen
    return set(() if frozen else [id(value)]).union(*map(changeable, parts))


def test_a_copy_of_a_position_shares_nothing_that_can_change(table):
    place(table, "Gaul", "Mare Gallicum", fleet=True)
    twin = table.position.copy()

    assert twin == table.position
    assert changeable(twin).isdisjoint(changeable(table.position))


def test_the_coach_gives_every_order_of_its_list_a_reason(table):
    advice = advise(turn_of(table.match, "Gaul"), Random(0))

    assert len(advice.tips) == len(set(advice.action.text.splitlines())) >= 3
    assert all(english(tip.reason).endswith(".") and tip.things for tip in advice.tips)


def test_the_coach_tells_who_holds_a_region_and_counts_repeats(table):
    give(table, "Iberia", "Celtica")
    place(table, "Iberia", "Celtica")

    war, invasion = tips(table, "declare war on Iberia", *["invade Celtica with A1"] * 2)

    assert "It has 3 regions to your 2." in english(war.reason)
    assert english(invasion.move) == "Invade Celtica with A1, 2 times"
    assert english(invasion.reason).startswith("Armies of strength 6 hold it.")
    assert invasion.things == ["place:Celtica", "piece:Gaul-A1"]


def test_the_coach_has_words_for_every_type_of_order(table):
    position = table.position
    give(table, "Gaul", "Provincia")
    position.regions["Provincia"].development = "military"
    position.regions["Aeduia"].development = "economic"
    relate(position, "Gaul", "Iberia", WAR)
    relate(position, "Gaul", "Dacia", Relation("alliance", trade=True))
    position.offers.append(TreatyOffer("Pontus", "Gaul", "trade"))
    kinds = ("diplomat", "insurgent", "assassin")
    position.agents = [Agent("Gaul", kind, "Celtiberia", supported=False) for kind in kinds]
    place(table, "Gaul", "Provincia")
    for faction in ("Gaul", "Iberia"):
        place(table, faction, "Mare Gallicum", fleet=True)
    possible = [order for domain in DOMAINS for order in working(Turn(position), "Gaul", domain)]
    position.factions["Gaul"].capital = None
    possible += working(Turn(position), "Gaul", "declaration")
    each_type = {type(order): order for order in possible}

    assert {kind for kinds in ORDER_TYPES.values() for kind in kinds} <= each_type.keys()
    for order in each_type.values():
        [tip] = tips(table, str(order))
        assert english(tip.reason).endswith(".") and tip.things
