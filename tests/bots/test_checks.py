"""The test kit, tried on games with one planted fault each."""

from random import Random

import pytest

from rostra.bots.checks import CheckFailed, check_deeply, check_position
from rostra.engine.actions import Resign
from rostra.engine.fields import Number, OneOf
from rostra.engine.game import Moment
from rostra.engine.offers import Offer
from tests.engine.toy import TOY, Hide, Sitting, Toy, Walk


def inspect(game):
    match = Sitting(game).match
    check_position(match)
    for seed in range(10):
        check_deeply(match, Random(seed))


class LeakyView(Toy):
    def view(self, state, seat):
        return {**super().view(state, seat), "sum": sum(state.secrets.values())}


class LeakyOffers(Toy):
    def offers(self, state, actor):
        return [*super().offers(state, actor), Offer(Hide, {"number": state.secrets["red"]})]


class LeakyWait(Toy):
    def waiting_on(self, state):
        return ("red", "blue") if state.secrets["blue"] % 2 else ("red",)


class LeakyMoment(Toy):
    def moment(self, state):
        return Moment(str(state.secrets))


class LeakyEvents(Toy):
    def apply(self, state, actor, action, referee):
        super().apply(state, actor, action, referee)
        referee.record("gossip", secrets=dict(state.secrets))


class NobodyAwaited(Toy):
    def waiting_on(self, state):
        return ()


class OnlyResign(Toy):
    def offers(self, state, actor):
        return [Offer(Resign)]


class DeadEnd(Toy):
    """All is well until somebody has walked."""

    def offers(self, state, actor):
        return [] if any(state.scores.values()) else super().offers(state, actor)


class Offering(Toy):
    def __init__(self, steps):
        self.steps = steps

    def offers(self, state, actor):
        return [Offer(Walk, {"steps": self.steps})]


class Storing(Toy):
    def __init__(self, goal):
        self.goal = goal

    def begin(self, state, referee):
        state.goal = self.goal


class Forgetful(Toy):
    def read_state(self, stored, version):
        state = super().read_state(stored, version)
        state.secrets = {}
        return state


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (LeakyView(), "leaks.*view"),
        (LeakyOffers(), "leaks to blue through: offers"),
        (LeakyWait(), "leaks.*(waiting_on|offers)"),
        (LeakyMoment(), "leaks.*through: at"),
        (LeakyEvents(), "leaks.*events"),
        (NobodyAwaited(), "nobody is awaited"),
        (OnlyResign(), "red is awaited and has no move"),
        (DeadEnd(), "red is awaited and has no move"),
        (Offering(OneOf([])), "no valid example"),
        (Offering("one"), "no valid example"),
        (Offering(Number(2, 1)), "example.*is refused"),
        (Offering(-1), "a score is negative"),
        (Storing("far"), "does not survive storage"),
        (Forgetful(), "does not survive storage"),
    ],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
def test_the_kit_catches_a_planted_fault(game, message):
    with pytest.raises(CheckFailed, match=message):
        inspect(game)


def test_the_kit_passes_a_sound_game_and_leaves_its_match_alone():
    match = Sitting(TOY).play("red", Walk(1)).match
    before = match.snapshot()
    check_position(match)
    check_deeply(match, Random(0))
    assert match.snapshot() == before
