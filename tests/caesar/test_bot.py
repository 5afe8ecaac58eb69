"""The scripted bot, in positions where any sensible player would agree on the move."""

import os
import subprocess
import sys
from random import Random

import pytest

from rostra.bots.simulation import Plan, simulate
from rostra.games.caesar.actions import (
    Disband,
    EndLevies,
    EndMoves,
    Fire,
    Jupiter,
    Move,
    Retreat,
    Sail,
    Vulcan,
)
from rostra.games.caesar.bot.scripted import Scripted
from rostra.games.caesar.tables import CAESAR, POMPEY, SIDES
from tests.caesar.table import Table, position

MISS = 6
FOUR_LEGIONS = "c-leg8 c-leg10 c-leg11 c-leg12"


def choice(table, side, seed=0):
    return Scripted().choose(table.view(side), table.match.offers(side), Random(seed))


def moves(table, side):
    """Let the bot make all its moves, and list them."""
    made = []
    while (action := choice(table, side)) != EndMoves():
        table.play(side, action)
        made.append(action)
    return made


def stand_still(table, side):
    table.play(side, EndMoves())
    table.play(side, EndLevies())


def plan(*bots, deployment="historical", check=False):
    return Plan("caesar", {"deployment": deployment}, SIDES, bots, "test", check=check)


def test_it_takes_an_empty_roma():
    table = position(["genua c-leg8 c-leg12"], ["utica p-leg39"], cards=("1/2", "1/3"))
    moves(table, CAESAR)
    assert "roma" in table.blocks(CAESAR)


def test_it_storms_a_weak_victory_city_in_one_move():
    table = position([f"narbo {FOUR_LEGIONS}"], ["tarraco p-leg5 p-leg6"], cards=("1/2", "1/3"))
    (attack,) = moves(table, CAESAR)
    assert (attack.path, len(attack.blocks)) == (("tarraco",), 4)


def test_the_main_attack_takes_the_widest_road():
    table = position(
        [f"genua {FOUR_LEGIONS}", "ravenna c-leg13 c-leg14", "massilia c-leg7"],
        ["roma p-leg1 p-leg2 p-leg3"],
        cards=("2/2", "1/3"),
    )
    assert [(move.start, move.path) for move in moves(table, CAESAR)] == [
        ("genua", ("roma",)),
        ("ravenna", ("roma",)),
    ]


def test_it_does_not_throw_a_legion_at_an_army():
    table = position(["narbo c-leg7"], ["tarraco p-leg2 p-leg5 p-leg6"], cards=("2/2", "1/3"))
    moves(table, CAESAR)
    assert "tarraco" not in table.blocks(CAESAR)


def test_it_keeps_its_city_and_takes_two_more_before_winter():
    table = position([f"massilia {FOUR_LEGIONS}"], ["utica p-leg39"], cards=("2/2", "1/3"), turn=5)
    moves(table, CAESAR)
    assert {"massilia", "roma", "tarraco"} <= table.blocks(CAESAR).keys()


def test_it_sails_to_an_empty_victory_port():
    table = position(
        ["lugdunum c-leg16"], ["creta p-leg33", "aegaeum p-nav1"], cards=("1/2", "2/2"), turn=5
    )
    voyage = choice(table, POMPEY)
    assert isinstance(voyage, Sail)
    assert voyage.path[-1] in ("athenae", "ephesus")


def test_it_responds_to_an_attack_on_roma():
    table = position(
        ["genua c-leg8 c-leg12 c-leg11"],
        ["roma p-leg1 p-leg4", "neapolis p-leg2 p-leg3"],
        cards=("2/2", "1/3"),
    )
    table.play(CAESAR, Move("genua", ("roma",), ("c-leg8", "c-leg11", "c-leg12")))
    stand_still(table, CAESAR)
    moves(table, POMPEY)
    assert len(table.blocks(POMPEY)["roma"]) == 4


def test_it_fires_a_whole_slot_and_then_leaves_a_lost_battle():
    table = position([f"genua {FOUR_LEGIONS}"], ["ravenna p-leg5:1 p-leg6:1"], cards=("2/2", "1/3"))
    legions = tuple(FOUR_LEGIONS.split())
    table.play(CAESAR, Move("genua", ("ravenna",), legions))
    stand_still(table, CAESAR)
    stand_still(table, POMPEY)
    volley = choice(table, POMPEY)
    assert volley == Fire(("p-leg5", "p-leg6"))

    table.play(POMPEY, volley, dice=[MISS] * 2)
    table.play(CAESAR, Fire(legions), dice=[MISS] * 12)

    retreat = choice(table, POMPEY)
    assert isinstance(retreat, Retreat)
    assert len(retreat.blocks) == 2


def test_vulcan_strikes_the_largest_army():
    table = position(
        ["narbo c-leg7"], ["tarraco p-leg2 p-leg5 p-leg6", "utica p-leg39"], cards=("vulcan", "1/3")
    )
    assert choice(table, CAESAR) == Vulcan("tarraco")


def test_jupiter_empties_a_victory_city():
    table = position(
        ["genua c-leg8"], ["roma p-leg1", "ravenna p-leg3 p-leg4"], cards=("jupiter", "1/3"), turn=5
    )
    assert choice(table, CAESAR) == Jupiter("roma", "green")


def test_it_spreads_out_before_winter():
    table = position(
        [f"lugdunum {FOUR_LEGIONS} c-leg13"], ["utica p-leg39"], cards=("1/2", "1/3"), turn=5
    )
    moves(table, CAESAR)
    assert all(len(stack) <= 4 for stack in table.blocks(CAESAR).values())
    assert len(table.blocks(CAESAR).get("lugdunum", ())) <= 3


def test_it_disbands_the_least_valuable_block():
    table = position(
        ["genua c-antonius:1 c-leg8 c-leg10 c-aux1:2"],
        ["utica p-leg39"],
        cards=("2/2", "1/3"),
        turn=5,
    )
    stand_still(table, CAESAR)
    stand_still(table, POMPEY)
    assert choice(table, CAESAR) == Disband("c-aux1")


def test_its_free_deployment_varies():
    table = Table("free")
    assert len({choice(table, CAESAR, seed) for seed in range(10)}) > 1


def test_it_beats_random_with_either_side():
    summary = simulate(plan("scripted", "random"), 10)
    assert summary.wins_by_bot["scripted"] == 10


@pytest.mark.parametrize("deployment", ["historical", "free"])
def test_it_plays_itself_to_the_end(deployment):
    assert simulate(plan("scripted", deployment=deployment, check=True), 1).finished == 1


def test_its_play_does_not_depend_on_the_hash_seed():
    script = (
        "from rostra.bots.simulation import Plan, play_match;"
        "plan = Plan('caesar', {'deployment': 'free'}, ('caesar', 'pompey'), ('scripted',), 's');"
        "print([play_match(plan, number).actions for number in range(2)])"
    )
    lengths = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | hashing)
        for hashing in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2"})
    }
    assert len(lengths) == 1
