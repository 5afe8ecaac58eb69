"""The goals that `search` pursues and G16 does not, and the coach's words."""

from random import Random

import pytest

from rostra.bots.bot import turn_of
from rostra.bots.coach import advise
from rostra.bots.lookahead import lookahead_of
from rostra.bots.search import search
from rostra.games.roma import GAME
from rostra.games.roma.ambitions import GOALS
from rostra.games.roma.bot.search.designs import designs
from rostra.games.roma.bot.search.guesses import Guesses
from rostra.games.roma.bot.search.hopes import HOPES
from rostra.games.roma.orders import Motion
from rostra.games.roma.realms import cells_of
from tests.roma.table import Table


def seated(who, bot="search", **options):
    return Table(holders={who: f"bot:{bot}"}, **options)


def lines(table, who):
    return search(turn_of(table.match, who), Random(0)).choice.action.text.splitlines()


def play(table, who, turns):
    for _turn in range(turns):
        table.order(who, *lines(table, who)).match.deadline(())
    return table


def tips(table, who):
    advice = advise(turn_of(table.match, who), Random(0))
    assert table.match.refusal(who, advice.action) is None
    table.play(who, advice.action)
    assert not table.view(who).own.refused
    assert "auto" not in table.view(who).own.orders
    return {str(tip.move): (str(tip.reason), list(tip.things)) for tip in advice.tips}


def test_juba_conquers_the_seventh_cell_that_the_referee_never_takes():
    assert len(cells_of(play(seated("juba"), "juba", 4).position, "juba")) >= 7


def test_pharnaces_revolts_and_takes_sinope():
    assert play(seated("pharnaces"), "pharnaces", 6)["pharnaces"].deeds == [1, 2]


def test_cicero_opposes_a_recall_that_would_bring_civil_war():
    table = seated("cicero", last_turn=24).on_turn(20).set("curio", influence=10)
    table.set("domitius", influence=30).position.motions["domitius"] = Motion("recall", "caesar")
    table.set("antony", cell="ravenna").set("scipio", cell="capua").set("pompey", cell="ilerda")
    assert "oppose Domitius" in lines(table, "cicero")


@pytest.mark.parametrize(("cato", "lobbied"), [("open", "cato"), ("bot:search", "domitius")])
def test_it_would_rather_lobby_a_senator_whom_no_seat_can_take_from_the_referee(cato, lobbied):
    table = Table(holders={"cato": cato}).set("cleopatra", wealth=90)
    table.set("cato", influence=100).set("domitius", influence=90)
    table.position.players["cato"].auto = "asked"
    assert designs(table.position, table["cleopatra"])[0].order.target == lobbied


def test_with_nothing_at_stake_it_leaves_the_turn_to_the_referee_without_searching():
    verdict = search(
        turn_of(seated("cleopatra").set("cleopatra", wealth=0).match, "cleopatra"), Random(0)
    )
    assert (verdict.choice.action.text, verdict.steps) == ("auto", 0)


def test_every_hope_stays_a_chance_through_a_whole_campaign():
    assert HOPES.keys() == GOALS.keys()
    table = Table()
    while not table.match.outcome():
        now = Guesses(table.position)
        for who in (each for each in table.position.cast() if each.id in HOPES):
            assert all(0 <= hope(now, who) <= 1 for hope in HOPES[who.id]), who.id
        table.match.deadline(())


def test_the_coach_names_the_goal_that_an_order_serves():
    said = tips(Table("pharnaces").set("pharnaces", loyalty="rebellious"), "pharnaces")
    assert said["Revolt against Rome"][0] == (
        "For 20 points: “Revolt, and restore the kingdom of Pontus.” "
        "You lead your own people, at war with Rome."
    )


def test_the_coach_lights_the_land_to_be_taken():
    said = tips(Table("commius").only("commius").set("commius", deeds=[1]), "commius")
    ((reason, things),) = (tip for move, tip in said.items() if move.startswith("Go "))
    assert reason.startswith("For 30 points: “Hold 8 cells.” No walls and no army defend it")
    assert things == ["place:bellovaci"]


@pytest.mark.parametrize("who", ["caesar", "cato", "cleopatra", "vercingetorix"])
def test_the_coach_gives_a_person_real_orders_each_with_a_reason(who):
    assert all(reason for reason, _things in tips(Table(who), who).values())


def test_after_a_death_the_coach_suggests_the_heir():
    table = Table("cato", mortal_players=True).set("cato", health="incapacitated")
    table.resolve({"health:cato": 0})
    assert list(tips(table, "cato")) == ["Continue as Brutus"]


def recalled_caesar(table):
    """Gaul is quiet, and he stands at Ravenna with an army that nobody can match."""
    table.position.wars.clear()
    table.on_turn(20).only("caesar", "pompey").set("pompey", cell="ilerda")
    return table.set("caesar", men=40_000, recalled=19, renown=100)


def test_caesar_marches_on_roma_in_the_turn_that_he_crosses_the_rubicon():
    table = recalled_caesar(seated("caesar"))
    assert {"cross the Rubicon", "march to Roma"} <= set(lines(table, "caesar"))
    assert play(table, "caesar", 1).cell("roma").allegiance == "caesar"


def test_the_coach_sends_caesar_on_to_roma_with_the_odds_of_the_storm():
    reason, things = tips(recalled_caesar(Table("caesar")), "caesar")["Go to Roma"]
    assert "Your chance to storm it is 90%." in reason
    assert things == ["place:roma"]


def test_pompey_plans_to_retake_roma_unless_a_stronger_army_holds_it():
    table = recalled_caesar(Table()).civil_war().give("caesar", "caesar", "roma")
    table.set("pompey", cell="capua", men=30_000)

    def goals():
        return [step.order.cell for step in designs(table.position, table["pompey"])]

    assert "roma" in goals()
    table.set("caesar", cell="roma")
    assert "roma" not in goals()


@pytest.mark.parametrize("seed", range(4))
def test_the_coach_first_sends_caesar_to_his_army_in_gaul(seed):
    advice = advise(turn_of(Table("caesar").match, "caesar"), Random(seed))
    assert "follow Labienus" in advice.action.text.splitlines()


def lists_tried(table, who):
    choices = lookahead_of(GAME).choices(turn_of(table.match, who), Random(0))
    return [choice.action.text.splitlines() for choice in choices]


def test_no_list_that_a_recalled_caesar_tries_is_refused():
    tried = lists_tried(recalled_caesar(Table("caesar")), "caesar")
    assert any("comply" in each for each in tried)
    for each in tried:
        recalled_caesar(Table("caesar")).order("caesar", *each)


def test_a_list_holds_one_way_out_of_a_faction():
    table = recalled_caesar(Table("curio")).civil_war(score=-70)
    table.set("curio", faction="caesar", loyalty="rebellious").set("caesar", men=1_000)
    table.set("pompey", renown=100, influence=100)
    ways = [[line for line in each if "defect" in line] for each in lists_tried(table, "curio")]
    assert {tuple(each) for each in ways} == {(), ("defect to Pompey",), ("defect to Senate",)}
