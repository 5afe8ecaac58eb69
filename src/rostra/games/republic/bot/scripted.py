"""The first wish that is offered or, with none, what the deadline would do."""

from collections.abc import Iterator
from random import Random
from typing import Final

from rostra.bots.bot import Bot
from rostra.engine.actions import Action
from rostra.engine.offers import Offers, listed
from rostra.games.republic.bot import (
    advanced,
    chair,
    dealing,
    first_edition,
    forum,
    intrigue,
    money,
    rebel_governors,
    revolt,
    solitaire,
    voting,
    warfare,
)
from rostra.games.republic.bot.mind import ANSWERS, UNASKED, Mind
from rostra.games.republic.view import View

SUBJECTS: Final = (
    chair,
    dealing,
    first_edition,
    forum,
    intrigue,
    money,
    revolt,
    solitaire,
    voting,
    warfare,
    advanced,
    rebel_governors,
)
"""Importing a module is what adds its habits."""


class Scripted(Bot):
    def choose(self, view: View, offers: Offers, rng: Random) -> Action:
        return first_wish(Mind(view, offers, rng))


def first_wish(mind: Mind) -> Action:
    return next(filter(mind.may, wishes(mind)))


def wishes(mind: Mind) -> Iterator[Action]:
    view = mind.view
    asked = ANSWERS.get(view.question.kind, []) if view.question and view.acting_for else []
    for habit in (*UNASKED, *asked):
        yield from habit(mind)
    if view.default:
        yield view.default
    yield from (offer.example() for offer in listed(mind.offers) if not offer.verb.aside)
