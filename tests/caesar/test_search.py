"""The search bot, in positions where a player would not forgive another move."""

from random import Random

import pytest

from rostra.bots.bot import find_bot, turn_of
from rostra.games.caesar import GAME
from rostra.games.caesar.actions import Discard, Play
from rostra.games.caesar.bot.search.survey import Survey
from rostra.games.caesar.tables import CAESAR, POMPEY
from tests.caesar.table import holding, moving

OTHERS = "3/1 2/3 2/2 2/1 1/2"


def choice(table, side, bot="search"):
    return find_bot(GAME, bot).move(turn_of(table.match, side, table.events(side)), Random(0))


def test_it_keeps_the_event_that_wins_the_race_for_roma():
    table = holding("2/3 2/3 2/2 2/2 1/2 pluto", f"{OTHERS} 1/3")

    assert choice(table, CAESAR, "scripted") == Discard("pluto")
    assert choice(table, CAESAR) == Discard("1/2")


@pytest.mark.parametrize(
    ("side", "card"), [(CAESAR, "3/2"), (POMPEY, "pluto")], ids=["wins ties", "loses ties"]
)
def test_it_opens_with_the_card_that_reaches_roma_first(side, card):
    hand = "3/2 2/3 2/2 2/1 pluto"
    table = holding(hand, OTHERS) if side == CAESAR else holding(OTHERS, hand)

    assert choice(table, side) == Play(card)


@pytest.mark.parametrize(("turn", "threatens"), [(4, True), (5, False)])
def test_a_fleet_that_winter_will_sink_threatens_nothing(turn, threatens):
    def prospects(fleet_at):
        forces = ["genua c-leg8", f"{fleet_at} c-nav1 c-nav2 c-nav3"]
        state = moving(forces, ["antiochia p-leg1:1"], turn=turn).match.state
        return Survey(state, CAESAR).prospects()["antiochia"]

    assert (prospects("aegypticum") > prospects("hispanum")) == threatens


def test_it_weighs_two_flights_that_together_would_empty_a_battle():
    """Each leaves a navis pinned, so both are offered, though only one can be made."""
    table = moving(["genua c-nav1"], ["tyrrhenum p-nav1 p-nav2"])
    table.do("C move c-nav1 genua tyrrhenum", "C end-moves", "C end-levies")
    survey = Survey(table.match.state, POMPEY)

    one = survey.after([("tyrrhenum", "tyrrhenum", "roma", ["p-nav1"])])
    both = one.after([("tyrrhenum", "tyrrhenum", "syracusae", ["p-nav2"])])

    assert "tyrrhenum" in one.odds
    assert "tyrrhenum" not in both.odds
    assert both.prospects()["syracusae"] > one.prospects()["syracusae"]
    at_peace = moving(["tyrrhenum c-nav1"], ["roma p-nav1", "syracusae p-nav2"])
    at_peace.do("C end-moves", "C end-levies")
    assert both.prospects() == pytest.approx(Survey(at_peace.match.state, POMPEY).prospects())
