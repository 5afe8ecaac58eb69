"""What must hold throughout a match, however it is played."""

from random import Random

import msgspec
import pytest

from rostra.bots.checks import check_position
from rostra.bots.random import RandomBot
from rostra.bots.simulation import Plan, play_match
from rostra.engine.actions import Undo
from rostra.engine.dice import KeyedDice
from rostra.engine.errors import Refusal, Unreadable
from rostra.engine.offers import allows
from rostra.engine.record import read_record
from rostra.engine.verify import verify
from rostra.games.caesar import GAME
from rostra.games.caesar.actions import Fire, Move
from rostra.games.caesar.tables import BLOCKS, CARDS, OPPONENT, PLACES, SIDES
from tests.caesar.table import Table
from tests.engine.damage import damaged

JUNK = ["", " ", "nowhere", "%s %(block)s", "a\nb", "ROMA", "\ud800", "x" * 500]
IDS = {"place": list(PLACES), "block": list(BLOCKS), "card": list(CARDS)}


def real_table(seed, deployment="historical"):
    table = Table(deployment, str(seed))
    table.match.dice = KeyedDice(table.match.terms.secret)
    return table


def warlike(table, side, rng):
    """A random move, but an attack or a shot more often than not."""
    enemy = table.match.state.camps[OPPONENT[side]].forces
    bold = [
        offer
        for offer in table.offers(side)
        if offer.verb is Fire or (offer.verb is Move and offer.arguments["path"][-1] in enemy)
    ]
    if bold and rng.random() < 0.5:
        return rng.choice(bold).sample(rng)
    return RandomBot().choose(None, table.match.offers(side), rng)


def positions(seed):
    """One table at each decision of a match, with the awaited side and its coming action."""
    table, rng = real_table(seed, "free"), Random(seed)
    while waiting := table.match.waiting_on():
        side = rng.choice(waiting)
        action = warlike(table, side, rng)
        yield table, side, action
        table.log.append(table.match.act(side, action))


@pytest.mark.rule("C1.1", "C15.1")
@pytest.mark.parametrize("deployment", ["historical", "free"])
def test_deadlines_alone_finish_a_match_of_five_years_of_five_turns(deployment):
    table = real_table(1, deployment)
    for _deadline in range(200):
        if not table.match.outcome():
            table.deadline(*table.match.waiting_on())
    assert table.match.outcome().winners == ("pompey",)
    assert len(table.told("turn") + table.told("turn-cancelled")) == 25
    assert len(table.told("winter")) == 5


@pytest.mark.parametrize("seed", range(3))
def test_always_choosing_done_finishes_a_match(seed):
    table = real_table(seed, "free")
    for _decision in range(400):
        for side in table.match.waiting_on()[:1]:
            moves = [offer for offer in table.offers(side) if not offer.verb.aside]
            table.play(side, min(moves, key=lambda offer: len(offer.arguments)).example())
    assert table.match.outcome()


@pytest.mark.rule("C15.1")
@pytest.mark.parametrize("seed", range(2))
def test_the_default_is_a_legal_decision_in_every_position(seed):
    for table, side, _action in positions(seed):
        state = GAME.copy(table.match.state)
        assert table.allows(side, state.agenda[-1].default(state, side))


@pytest.mark.rule("C3.5")
@pytest.mark.parametrize("seed", range(3))
def test_no_mark_of_a_turn_is_left_when_cards_are_chosen(seed):
    for table, side, _action in positions(seed):
        if table.waiting()[0] == "choosing":
            view = table.view(side)
            assert (view.contests, view.battle, view.first) == ({}, None, None)
            assert not any(p.moved or p.reserve for stack in view.places.values() for p in stack)


@pytest.mark.parametrize("seed", range(2))
def test_undo_restores_exactly_the_position_before(seed):
    undone = 0
    for table, side, action in positions(seed):
        trial = type(table.match).resume(GAME, table.match.terms, table.match.snapshot())
        trial.act(side, action)
        if allows(trial.offers(side), Undo()):
            assert trial.at(None) == table.match.at(None)
            trial.act(side, Undo())
            assert trial.state == table.match.state
            undone += 1
    assert undone > 50


def arbitrary(kind, name, annotation, table, rng):
    """A value of the right type: junk, any id, or one that is in play."""
    if annotation is bool:
        return rng.random() < 0.5
    thing = kind.things.get(name)
    state = table.match.state
    near = {"block": list(state.strength), "place": list(state.contests) or list(PLACES)}

    def word():
        fitting = IDS.get(thing, ["tan", "green", "blue"])
        return rng.choice(rng.choice([JUNK, fitting, near.get(thing, fitting)]))

    if annotation is str:
        return word()
    words = tuple(word() for _ in range(rng.randrange(4)))
    return words * rng.choice([1, 1, 2])


def mutations(table, action, rng):
    kinds = [rng.choice(GAME.actions), rng.choice(table.match.state.agenda[-1].verbs)]
    for kind in kinds:
        fields = msgspec.structs.fields(kind)
        yield kind(*(arbitrary(kind, f.name, f.type, table, rng) for f in fields))
    for field in msgspec.structs.fields(action):
        value = arbitrary(type(action), field.name, field.type, table, rng)
        yield msgspec.structs.replace(action, **{field.name: value})
        if isinstance(value, tuple):
            longer = getattr(action, field.name) + value[:1]
            yield msgspec.structs.replace(action, **{field.name: longer})


@pytest.mark.rule("C15.3")
@pytest.mark.parametrize("seed", range(5))
def test_any_action_that_is_not_offered_is_refused_by_a_rule_and_changes_nothing(seed):
    rng, refused = Random(seed), 0
    for table, side, action in positions(seed):
        match = table.match
        before = msgspec.json.encode(match.snapshot())
        for sent in mutations(table, action, rng):
            sender = side if rng.random() < 0.9 else OPPONENT[side]
            if allows(match.offers(sender), sent):
                continue
            with pytest.raises(Refusal) as caught:
                match.act(sender, sent)
            message = str(caught.value)
            assert caught.value.rule and message.isprintable() and len(message) < 200
            assert "That move is not allowed" not in message
            refused += 1
        assert msgspec.json.encode(match.snapshot()) == before
    assert refused > 300


@pytest.mark.rule("C14.5")
@pytest.mark.parametrize("deployment", ["historical", "free"])
def test_random_matches_pass_the_test_kit_and_verify(deployment):
    plan = Plan("caesar", {"deployment": deployment}, SIDES, ("random",), "kit", True, True)
    for number in range(2):
        played = play_match(plan, number)
        verdict = verify(GAME, read_record(played.record))
        assert played.outcome and verdict.replayed and not verdict.mismatches


def test_a_damaged_position_is_unreadable_or_can_be_played():
    rng, opened, unreadable = Random(1), 0, 0
    plan = Plan("caesar", {"deployment": "free"}, SIDES, ("random",), "damage", False, True, 0)
    record = read_record(play_match(plan, 0).record)
    for table, _side, _action in positions(7):
        state = msgspec.json.decode(msgspec.json.encode(table.match.state))
        record.snapshot.state = msgspec.Raw(msgspec.json.encode(damaged(state, rng)))
        try:
            match = record.resume()
        except Unreadable:
            unreadable += 1
            continue
        opened += 1
        check_position(match)
        match.deadline(match.waiting_on())
    assert opened > 5 and unreadable > 100
