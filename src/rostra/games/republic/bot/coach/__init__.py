"""The Republic's coach. Each module words the moves of one subject."""

from random import Random
from typing import Final

from rostra.bots.bot import Turn
from rostra.bots.coach import Coach, Tip
from rostra.bots.search import Verdict
from rostra.games.republic.bot.coach import answers, cards, forum, money, senate, war
from rostra.games.republic.bot.coach.tips import tip
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.view import View

SUBJECTS: Final = (answers, cards, forum, money, senate, war)
"""Importing a module is what adds its words."""


class RepublicCoach(Coach[View]):
    def tips(self, turn: Turn[View], verdict: Verdict) -> list[Tip]:
        return [tip(verdict.choice.action, Mind(turn.view, turn.offers, Random(0)))]
