"""The worlds that `search` imagines agree with all that its side has seen."""

import os
from random import Random

import pytest

from rostra.bots.bot import find_bot, turn_of
from rostra.bots.lookahead import lookahead_of
from rostra.engine.actions import Undo
from rostra.engine.dice import KeyedDice
from rostra.engine.events import visible
from rostra.engine.offers import listed
from rostra.games.caesar import GAME
from rostra.games.caesar.bot.search.guesses import Guesser
from rostra.games.caesar.bot.search.memory import recollections
from rostra.games.caesar.forces import locate
from rostra.games.caesar.tables import CAESAR, OPPONENT, POMPEY, SIDES
from tests.caesar.table import Table, holding

MATCHES = int(os.environ.get("ROSTRA_IMAGINED_MATCHES", "1"))
MISS, HIT = 6, 1


def worlds(table, side, count=30):
    turn = turn_of(table.match, side, table.events(side))
    return [lookahead_of(GAME).imagine(turn, Random(seed)) for seed in range(count)]


def decisions(bot, deployment, seed):
    """Every fifth decision of a match in which some actions are taken back."""
    table, rng = Table(deployment, seed), Random(seed)
    match = table.match
    match.dice = KeyedDice(match.terms.secret)
    seen = {side: table.events(side) for side in SIDES}
    while not match.outcome():
        side = match.waiting_on()[-1]
        turn = turn_of(match, side, seen[side])
        if rng.random() < 1 / 5:
            yield match, turn
        regrets = rng.random() < 1 / 20 and table.allows(side, Undo())
        entry = match.act(side, Undo() if regrets else find_bot(GAME, bot).move(turn, rng))
        for each in SIDES:
            seen[each] += visible(entry.events, each)


@pytest.mark.parametrize("number", range(MATCHES))
@pytest.mark.parametrize(("bot", "deployment"), [("scripted", "historical"), ("random", "free")])
def test_the_memory_never_rules_out_the_truth_and_its_worlds_look_true(bot, deployment, number):
    for match, turn in decisions(bot, deployment, f"imagining {number}"):
        world = lookahead_of(GAME).imagine(turn, Random(0))
        GAME.check(world)
        assert GAME.view(world, turn.seat) == turn.view
        assert list(listed(GAME.offers(world, turn.seat))) == list(
            listed(GAME.offers(match.state, turn.seat))
        )
        if turn.view.decision.step == "deploying":
            continue
        assert [type(step) for step in world.agenda] == [type(step) for step in match.state.agenda]
        enemy = OPPONENT[turn.seat]
        guesser = Guesser(turn.view, recollections(turn.seen, enemy, deployment == "free"))
        assert guesser.remembers
        memory = guesser.memory
        for place, blocks in match.state.camps[enemy].forces.items():
            for block in blocks:
                assert any(block in shadow.suspects for shadow in memory.shadows[place])
                assert memory.least[block] <= match.state.strength[block] <= memory.most[block]


def test_the_memory_holds_when_cleopatra_is_deployed_elsewhere():
    table = Table("free").do("P swap cleopatra p-leg37", "P deploy", "C deploy")
    guesser = Guesser(table.view(CAESAR), recollections(table.events(CAESAR), POMPEY, free=True))
    assert guesser.remembers
    assert all("p-aux1" not in world.strength for world in worlds(table, CAESAR))


def after_a_skirmish():
    """Pompey has split Tarraco's three blocks. One has been shown in battle, and has fled."""
    table = holding("2/2 2/3 1/2 3/2 1/3", "3/1 2/1 2/2 2/3 vulcan")
    table.do("C play 2/2", "P play 3/1", "P move p-leg6 tarraco bilbilis burdigala")
    table.do("P end-moves", "P end-levies", "C move c-leg7 narbo burdigala")
    table.do("C end-moves", "C end-levies", f"P fire p-leg6 {MISS} {MISS} {MISS}")
    table.do(f"C fire c-leg7 {HIT} {MISS} {MISS}", "P retreat p-leg6 cenabum", "C end-regroup")
    return table


def test_a_block_shown_in_battle_is_imagined_where_it_fled_and_as_weak_as_it_was():
    for world in worlds(after_a_skirmish(), CAESAR):
        assert locate(world, "p-leg6") == (POMPEY, "cenabum")
        assert world.strength["p-leg6"] == 2
        assert world.camps[POMPEY].forces["tarraco"] == ["p-eq1", "p-leg5"]


def test_a_block_that_left_a_stack_unseen_may_be_any_of_that_stack():
    table = holding("2/2 2/3 1/2 3/2 1/3", "3/1 2/1 2/2 2/3 vulcan")
    table.do("C play 2/2", "P play 3/1", "P move p-leg6 tarraco bilbilis")
    table.do("P end-moves", "P end-levies")
    guesses = {world.camps[POMPEY].forces["bilbilis"][0] for world in worlds(table, CAESAR)}
    assert guesses == {"p-eq1", "p-leg5", "p-leg6"}


def test_the_enemy_is_never_dealt_a_card_that_is_played_or_ours():
    table = holding("2/2 jupiter 1/2 3/2 1/3", "4/1 2/1 2/2 2/3 vulcan")
    table.do("C play 2/2", "P play 4/1", "P end-moves", "P end-levies")
    dealt = {card for world in worlds(table, CAESAR) for card in world.camps[POMPEY].hand}
    assert dealt.isdisjoint({"4/1", "jupiter", "1/3"})
    assert {"vulcan", "mars"} <= dealt
