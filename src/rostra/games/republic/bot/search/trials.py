"""How a module says which moves are worth trying at a kind of decision."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import Final

from rostra.bots.lookahead import Choice
from rostra.engine.actions import Action
from rostra.engine.offers import Offers, on_demand
from rostra.games.republic import flow
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.flow import FREE_ACTIONS
from rostra.games.republic.questions import Kind
from rostra.games.republic.solitaire.offers import restricted
from rostra.games.republic.state import State
from rostra.games.republic.view import glance

Trials = Iterable[Choice | Action]
"""The likeliest first. Those that are not legal are left out."""
Source = Callable[[Mind, Action], Trials]
"""It is given the `scripted` bot's move."""

SOURCES: Final[dict[Kind, list[Source]]] = {}


def tries(*kinds: Kind) -> Callable[[Source], Source]:
    def register(source: Source) -> Source:
        for kind in kinds:
            SOURCES.setdefault(kind, []).append(source)
        return source

    return register


def mind_in(state: State, seat: str, rng: Random) -> Mind:
    """A seat's mind in a playout. Nothing is copied, and no free action is listed unasked."""
    decision = flow.decision_for(state, seat)
    offers: Offers = decision.offers() if decision else []
    taken = decision.question.kind if decision else ""
    offers += [
        on_demand(verb, partial(flow.free_offers, state, seat, free))
        for verb, free in FREE_ACTIONS.items()
        if free.answers != taken
    ]
    return Mind(glance(state, seat), restricted(state, seat, offers), rng)
