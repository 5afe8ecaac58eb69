"""How `search` plays the Republic. A playout settles the matter in hand, and is then evaluated."""

from functools import partial
from random import Random
from typing import Final

import msgspec

from rostra.bots.bot import Turn
from rostra.bots.lookahead import Choice, Lookahead
from rostra.engine.actions import Action
from rostra.engine.referee import Referee
from rostra.games.republic import driver
from rostra.games.republic.actions import (
    AnswerTrade,
    MakePriest,
    OfferTrade,
    Peddle,
    PlayLaw,
    Ransom,
    TakeCommission,
)
from rostra.games.republic.advanced.moves import RecallVeterans
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.bot.search import forum, others, prospects, revenue, senate
from rostra.games.republic.bot.search.emergency import habit
from rostra.games.republic.bot.search.imagining import imagine
from rostra.games.republic.bot.search.trials import SOURCES, mind_in
from rostra.games.republic.counsel import standing
from rostra.games.republic.first_edition.moves import Abandon
from rostra.games.republic.play import TASKS, Play
from rostra.games.republic.proposals import Deploy, ProposeLaw
from rostra.games.republic.questions import Kind, Task
from rostra.games.republic.solitaire.actions import PlayConcession
from rostra.games.republic.state import State
from rostra.games.republic.terms import AnswerAgreement
from rostra.games.republic.view import View

SUBJECTS: Final = (revenue, forum, senate, others)
"""Importing a module is what adds its trials."""

_PAUSES: Final = frozenset(
    (
        *("roll_persuasion", "regular_initiative", "take_initiative", "open_auction"),
        *("put_rome_in_order", "open_phase", "close_turn"),
    )
)
"""A playout ends before any of these steps, and so before the next card or battle."""
_STEPS: Final[dict[Kind, int]] = {
    "initiative": 50,
    "counter_bribe": 25,
    "bribe": 15,
    "bid": 1,
    "contribute": 1,
    "redistribute": 60,
    "last_call": 200,
    "coalition": 30,
    "victor": 1500,
}
"""Elsewhere there is so little chance that one world for each round is enough."""
_WITH_DAGGERS: Final = 150
_ASIDES: Final = (
    *(AnswerAgreement, AnswerTrade, OfferTrade, Abandon, Peddle, PlayConcession),
    *(PlayLaw, ProposeLaw, MakePriest, TakeCommission, Ransom, RecallVeterans),
)
"""Free actions, after which the same question is asked again."""
_STATES: Final = msgspec.msgpack.Decoder(State)


class RepublicLookahead(Lookahead[State, View]):
    memory = 1000
    depth = 300
    margin = 0.002

    def imagine(self, turn: Turn[View], rng: Random) -> State:
        state = imagine(turn, rng)
        rules = state.rome.solitaire
        state.bots = list(rules.players if rules else state.private)
        return state

    def choices(self, turn: Turn[View], rng: Random) -> list[Choice]:
        mind, asked = Mind(turn.view, turn.offers, rng), turn.view.question
        found = [Choice(usual := habit(mind))]
        if not (asked and _is_open(turn.view)) or isinstance(usual, _ASIDES):
            return found
        for source in SOURCES.get(asked.kind, ()):
            for trial in source(mind, usual):
                choice = trial if isinstance(trial, Choice) else Choice(trial)
                same = [each for each in found if each.action == choice.action]
                new = not same or (asked.kind == "redistribute" and choice.follow)
                if new and mind.may(choice.action):
                    found.append(choice)
        return found

    def steps(self, turn: Turn[View]) -> int:
        rome, asked = turn.view.rome, turn.view.question
        assert asked
        floor = rome.senate.floor if rome.senate else None
        sending = floor and isinstance(floor.parts[0], Deploy)
        daggers = sending or (rome.senate and max(standing.usurpers(rome).values(), default=0) > 0)
        return max(_STEPS.get(asked.kind, 1), _WITH_DAGGERS if daggers else 0)

    def policy(self, state: State, seat: str, rng: Random) -> Action:
        return habit(mind_in(state, seat, rng))

    def apply(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        """A revolt that begins in a playout is played to its end."""
        play, rome = Play(state, referee), state.rome
        driver.run(play, lambda: driver.act(play, seat, action), _PAUSES)
        while rome.revolt and not rome.outcome and isinstance(task := state.stack[-1], Task):
            state.stack.pop()
            driver.run(play, partial(TASKS[task.name], play, *task.arguments), _PAUSES)

    def far_enough(self, turn: Turn[View], state: State) -> bool:
        return isinstance(state.stack[-1], Task)

    def evaluate(self, state: State, seat: str) -> float:
        return prospects.worth(state, seat)

    def copy(self, state: State) -> State:
        return _STATES.decode(msgspec.msgpack.encode(state))


def _is_open(view: View) -> bool:
    """Under a Consul for Life, in a civil war and inside a reaction, habit does as well."""
    rome, sitting = view.rome, view.rome.senate
    interrupted = sitting and (sitting.reacting or sitting.suspended)
    return view.acting_for == view.seat and not (rome.consul_for_life or rome.revolt or interrupted)
