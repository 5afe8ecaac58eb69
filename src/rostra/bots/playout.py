"""Playing on in an imagined world, with imagined dice."""

from hashlib import blake2b
from random import Random
from typing import Any

from rostra.bots.bot import Turn
from rostra.bots.lookahead import AnyLookahead, Choice
from rostra.engine.referee import DiceCount, SilentReferee


class ImaginedDice:
    """The same label gives the same roll, so that every choice meets the same luck."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def roll(self, period: int, label: str, sides: int) -> int:
        return self.draw(f"{period}|{label}", sides) + 1

    def draw(self, label: str, among: int) -> int:
        digest = blake2b(f"{self._seed}|{label}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % among


def imagined_referee(seed: int) -> SilentReferee:
    return SilentReferee("", ImaginedDice(seed), DiceCount(), 0)


class World:
    """One guess at all that the seat cannot know: the secrets, the rivals' moves and the dice."""

    def __init__(self, lookahead: AnyLookahead, turn: Turn[Any], rng: Random) -> None:
        self._lookahead, self._turn = lookahead, turn
        self._state = state = lookahead.imagine(turn, rng)
        self._seed = rng.getrandbits(64)
        self.steps = 1
        referee = imagined_referee(rng.getrandbits(64))
        for rival in list(lookahead.rivals(state, turn.seat)):
            lookahead.apply(state, rival, lookahead.policy(state, rival, rng), referee)
            self.steps += 1

    def worth(self, choice: Choice) -> float:
        """Play the choice out on a copy, and add the steps that it takes to `steps`."""
        lookahead, turn, game = self._lookahead, self._turn, self._turn.game
        state = lookahead.copy(self._state)
        referee, rng = imagined_referee(self._seed), Random(self._seed)
        lookahead.apply(state, turn.seat, choice.action, referee)
        self.steps += 1
        for _step in range(lookahead.depth):
            if game.outcome(state) or lookahead.far_enough(turn, state):
                break
            self.steps += 1
            if waiting := game.waiting_on(state):
                seat = waiting[0]
                own = (
                    choice.follow(state, seat, rng) if choice.follow and seat == turn.seat else None
                )
                lookahead.apply(state, seat, own or lookahead.policy(state, seat, rng), referee)
            else:
                referee.now = game.moment(state).due or referee.now
                game.on_deadline(state, (), referee)
        return lookahead.evaluate(state, turn.seat)
