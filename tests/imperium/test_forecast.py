"""What a player is told before the dice: odds, warnings, proposals and the price of a rupture."""

from collections import Counter
from itertools import product

import pytest

from rostra.engine.dice import KeyedDice
from rostra.engine.game import OPEN, PERSON
from rostra.games.imperium.forecast import candidates, forecast, proposals
from rostra.games.imperium.realms import relate
from rostra.games.imperium.ruptures import diplomacy
from rostra.games.imperium.state import Agent, Force, Project, Relation
from tests.imperium.table import Table

FACES = range(1, 7)


def gaul(**options):
    return Table.new({"Gaul": PERSON, "Julii": PERSON}, OPEN, preset="short", **options)


def foreseen(table, *lines, seat="Gaul"):
    table.lodge(seat, *lines)
    return forecast(table.view(seat))


def again(position, lines, dice):
    """Gaul's list, played on a copy of the position."""
    table = Table.at(position.copy())
    table.lodge("Gaul", *lines)
    table.resolve(dice=dice)
    return table


def at_war_for_provincia(table):
    position = table.position
    position.regions["Provincia"].owner = "Dacia"
    relate(position, "Gaul", "Dacia", Relation("war"))
    return position


@pytest.mark.parametrize(("mark", "shaken"), [(0, False), (1, False), (-1, False), (-1, True)])
@pytest.mark.parametrize(
    ("line", "subject"),
    [
        ("march A1 to Aeduia", "A1"),
        ("recruit army in Arvernia", "recruit army"),
        ("move diplomat to Belgica", "diplomat"),
        ("incite Provincia", "incite Provincia"),
        ("move capital to Aeduia", "A1"),
    ],
)
def test_the_odds_of_a_move_roll_are_what_the_six_faces_give(line, subject, mark, shaken):
    table = gaul()
    position = at_war_for_provincia(table)
    position.agents.append(Agent("Gaul", "insurgent", "Provincia", supported=True))
    position.factions["Gaul"].shaken = shaken
    position.factions["Gaul"].marks = {subject: mark} if mark else {}
    (seen,) = foreseen(table, line)

    successes, veterans, perils = [], 0, 0
    for die in FACES:
        played = again(position, [line], [die, 6])
        successes += [die] if played.outcomes("Gaul") == ["done"] else []
        veterans += any(event.values["veteran"] for event in played.events(kind="recruited"))
        perils += bool(played.events(kind="mishap") or played.events(kind="destroyed"))
    roll = seen.roll
    assert (roll.needs, seen.chance) == (min(successes), len(successes) / 6)
    assert (roll.veteran, roll.peril) == (veterans / 6, perils / 6)


@pytest.mark.parametrize(("points", "shaken"), [(3, False), (8, True)])
def test_the_odds_of_finishing_a_project_are_what_all_pairs_of_dice_give(points, shaken):
    table, lines = gaul(), ["develop Aeduia as economic"] * 2
    table.position.regions["Aeduia"].project = Project("economic", points)
    table.position.factions["Gaul"].shaken = shaken
    ends = [again(table.position, lines, dice) for dice in product(FACES, repeat=2)]
    first, second = foreseen(table, *lines)
    assert first.chance == pytest.approx(sum("void" in e.outcomes("Gaul") for e in ends) / 36)
    assert second.chance == pytest.approx(sum(bool(e.events(kind="developed")) for e in ends) / 36)


def test_the_odds_of_an_invasion_agree_with_dice_really_rolled():
    table, line, trials = gaul(), "invade Provincia with A1", 1200
    position = at_war_for_provincia(table)
    position.regions["Provincia"].development = "fortified"
    position.factions["Gaul"].marks["A1"] = 1
    position.armies[:] = [
        Force("Gaul", "A1", veteran=True, strength=6, at="Arvernia"),
        Force("Dacia", "A1", veteran=False, strength=2, at="Provincia"),
    ]
    position.agents.append(Agent("Gaul", "spy", "Provincia", supported=True))
    (seen,) = foreseen(table, line)

    ends = Counter()
    for trial in range(trials):
        played = Table.at(position.copy())
        played.match.dice = KeyedDice(f"{trial:064x}")
        played.lodge("Gaul", line)
        played.resolve()
        ends.update(
            (e.values["won"], e.values["crushing"]) for e in played.events(kind="battle-ended")
        )
    fought, odds = ends.total(), seen.battle_odds
    near = {"abs": 0.045}  # About three standard errors.
    assert (ends[True, True] + ends[True, False]) / trials == pytest.approx(seen.chance, **near)
    assert ends[True, True] / fought == pytest.approx(odds.crushing_victory, **near)
    assert ends[False, True] / fought == pytest.approx(odds.crushing_defeat, **near)


def test_a_later_order_counts_on_the_earlier_ones_in_the_order_of_resolution():
    table = gaul()
    table.position.regions["Provincia"].owner = "Dacia"
    lines = ["develop Provincia as economic", "recruit army in Arvernia", "march A2 to Provincia"]
    warned = [seen.warning and seen.warning.code for seen in foreseen(table, *lines)]
    assert warned == ["not-own-region", None, "closed-border"]
    assert not any(seen.warning for seen in foreseen(table, *lines, "declare war on Dacia"))


def test_a_forecast_changes_neither_the_view_nor_the_match():
    table = gaul()
    table.lodge("Gaul", "declare war on Dacia", "invade Celtica with A1")
    view = table.view("Gaul")
    forecast(view)
    assert view == table.view("Gaul")


def test_a_march_written_twice_is_a_second_try_at_the_same_battle():
    first, second = foreseen(gaul(), "invade Celtica with A1", "march A1 to Celtica")
    assert (first.second_try, second.second_try, second.warning) == (False, True, None)
    assert second.chance == first.chance == pytest.approx(0.5 * 0.72185841)


def test_an_attempt_on_roma_is_not_a_second_try_at_a_visit():
    visit, attempt = foreseen(gaul(), "march A1 to Roma", "invade Roma with A1", seat="Julii")
    assert (visit.chance, attempt.chance, attempt.second_try) == (0.5, 0, False)


def test_the_candidates_are_the_marches_that_the_rules_allow():
    marches = {str(o) for o in candidates(gaul().view("Gaul")) if str(o).count("A1")}
    rebel = ("Aquitania", "Celtica", "Helvetia", "Narbonensis", "Pictonia", "Provincia")
    assert marches == {"march A1 to Aeduia", *(f"invade {region} with A1" for region in rebel)}


def proposed(table):
    return [(p.text, p.cause, p.mark) for p in proposals(table.view("Gaul"))]


def test_unfinished_work_is_proposed_until_it_is_in_the_list_or_cannot_be_done():
    table = gaul()
    table.lodge("Gaul", "develop Aeduia as economic", "invade Celtica with A1")
    table.resolve(dice=[3, 5])
    project = ("develop Aeduia as economic", "project", 0)
    assert proposed(table) == [("invade Celtica with A1", "failed", 1), project]
    table.lodge("Gaul", "march A1 to Celtica")
    assert proposed(table) == [project]
    table.resolve(dice=[1])
    assert proposed(table) == [project, ("march A1 to Celtica", "failed", 0)]
    table.lodge("Gaul", "march A1 to Celtica")
    table.resolve(dice=[1, 1])  # The army dies in an ambush.
    assert proposed(table) == [project]


@pytest.mark.parametrize(("dice", "count"), [([2, 2], 1), ([2, 4], 0)])
def test_a_march_tried_twice_is_proposed_once_and_only_if_both_tries_failed(dice, count):
    table = gaul()
    table.lodge("Gaul", "march A1 to Aeduia", "invade Aeduia with A1")
    table.resolve(dice=dice)
    assert len(proposed(table)) == count


@pytest.mark.rule("I6.8", "I6.11", "I6.12", "I6.16")
@pytest.mark.parametrize(
    ("between", "declaring", "attacking"),
    [
        (Relation(), 0, 0),
        (Relation(trade=True), 500, 0),
        (Relation("alliance", trade=True), 500, 2500),
        (Relation("alliance", gift_until=3), 0, 3500),
        (Relation("ceasefire", ceasefire_until=3), 1000, 0),
    ],
)
def test_a_war_costs_what_the_player_was_told(between, declaring, attacking):
    table = gaul(owned_militia=False)
    table.position.regions["Provincia"].owner = "Dacia"
    relate(table.position, "Gaul", "Dacia", between)
    war = diplomacy(table.view("Gaul"), "Gaul", "Dacia").ruptures[0]
    declaration, invasion = foreseen(table, war.text, "invade Provincia with A1")
    for told in ((war.costs, war.attack_costs), (declaration.costs, invasion.costs)):
        assert [sum(cost.amount for cost in costs) for costs in told] == [declaring, attacking]
    table.resolve(dice=[4])
    assert table.view().position.factions["Gaul"].treasury == 2600 - declaring - attacking


@pytest.mark.rule("I12.9")
def test_a_house_is_told_that_the_senate_forbids_every_rupture():
    ruptures = diplomacy(gaul().view("Julii"), "Julii", "Brutii").ruptures
    assert {rupture.text: rupture.obstacle.rule for rupture in ruptures} == {
        "declare war on Brutii": "I12.9",
        "break alliance with Brutii": "I12.9",
        "break trade with Brutii": "I12.9",
    }
