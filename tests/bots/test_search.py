"""The `search` bot and the coach, in every game that has them."""

import os
import pickle
import subprocess
import sys
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from random import Random

import msgspec
import pytest

from rostra.bots.bot import bot_move, latest_seen, plain_bot, turn_of
from rostra.bots.checks import reloaded
from rostra.bots.coach import advise
from rostra.bots.lookahead import lookahead_of
from rostra.bots.search import search
from rostra.engine.catalogue import games
from rostra.engine.dice import KeyedDice
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.hosting.thinking import packed
from tests.bots.elsewhere import thought

SEARCHED = [name for name, game in games().items() if game.lookahead]
MOST_STEPS = 600
EFFORT = 0.1

each_game = pytest.mark.parametrize("name", SEARCHED)


def positions(name, first_holder):
    """The decisions of a match among `scripted` bots, each with what its seat has seen."""
    game = games()[name]
    options = resolve(game.options, game.quick_options)
    seats = game.seats_for(options, min(game.seat_counts, key=lambda count: abs(count - 6)))
    holders = dict.fromkeys(seats, "bot:search") | {seats[0]: first_holder}
    match, first = Match.set_up(game, new_terms(game, options, seats, "search"), holders)
    log, rng, now = [first], Random(1), 0
    for _step in range(MOST_STEPS):
        if match.outcome():
            return
        if not (waiting := match.waiting_on()):
            now = match.next_deadline(now)
            log.append(match.deadline((), now))
            continue
        seat = waiting[-1]
        yield match, seat, latest_seen(log, seat, lookahead_of(game).memory)
        log.append(match.act(seat, plain_bot(game).move(turn_of(match, seat), rng), now))
        if holders[seat] == PERSON and game.reader and seat in match.waiting_on():
            log.append(match.deadline([seat], now))


@cache
def searched_positions(name):
    """Some positions, from all over a match, in which there is more than one move to try."""
    found = []
    for number, (match, seat, seen) in enumerate(positions(name, "bot:search")):
        if number % 37 == 0:
            wanted = True
        if wanted and search(turn_of(match, seat, seen), Random(0), 1e-9).worlds:
            found.append((reloaded(match), seat, seen))
            wanted = False
        if len(found) == 6:
            break
    assert len(found) >= 3
    return found


def with_other_secrets(match, seat, rng):
    twin = reloaded(match)
    match.game.scramble(twin.state, seat, rng)
    twin.terms = msgspec.structs.replace(twin.terms, secret="another secret")
    twin.dice = KeyedDice(twin.terms.secret)
    return twin


@pytest.mark.parametrize(
    ("name", "thorough"), [*((name, False) for name in SEARCHED), ("caesar", True)]
)
def test_other_secrets_and_other_dice_change_nothing_in_its_thinking(name, thorough):
    for number, (match, seat, seen) in enumerate(searched_positions(name)):
        twin = with_other_secrets(match, seat, Random(number))
        ours, theirs = (
            search(turn_of(each, seat, seen), Random(7), EFFORT, thorough=thorough)
            for each in (match, twin)
        )
        assert ours.choice.action == theirs.choice.action
        assert (ours.gain, ours.worlds, ours.steps) == (theirs.gain, theirs.worlds, theirs.steps)


@each_game
def test_a_seated_bot_makes_the_same_legal_move_whatever_the_secrets(name):
    match, seat, seen = searched_positions(name)[-1]
    before = msgspec.json.encode(match.snapshot())
    move = bot_move(match, seat, seen)
    assert move == bot_move(with_other_secrets(match, seat, Random(0)), seat, seen)
    assert match.refusal(seat, move) is None
    assert msgspec.json.encode(match.snapshot()) == before


def test_a_new_process_with_another_order_of_sets_thinks_the_same():
    cases = [
        (packed(match), seat, seen)
        for name in SEARCHED
        for match, seat, seen in searched_positions(name)[1::2]
    ]
    answer = subprocess.check_output(
        [sys.executable, "-m", "tests.bots.elsewhere"],
        input=pickle.dumps(cases),
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "4242"},
    )
    assert answer.decode().splitlines() == [thought(*case) for case in cases]


@each_game
def test_an_imagined_world_is_a_legal_one_that_looks_like_the_true_one(name):
    for number, (match, seat, seen) in enumerate(searched_positions(name)):
        game = match.game
        world = lookahead_of(game).imagine(turn_of(match, seat, seen), Random(number))
        game.check(world)
        assert game.view(world, seat) == match.view(seat)


@each_game
def test_the_coach_has_a_legal_move_and_a_reason_for_every_kind_of_decision(name):
    kinds = set()
    for match, seat, seen in positions(name, PERSON):
        kind = frozenset(offer.verb for offer in match.offers(seat))
        if match.holders[seat] != PERSON or kind in kinds:
            continue
        kinds.add(kind)
        advice = advise(turn_of(match, seat, seen), Random(0), EFFORT)
        assert match.refusal(seat, advice.action) is None
        assert advice.tips[0].move.translated(NullTranslations())
        assert advice.tips[0].reason.translated(NullTranslations())
    assert kinds
