"""A small position, set by hand, in which to watch the bot and its counsel."""

from random import Random

from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.referee import DiceCount, Referee
from rostra.games.republic import GAME, armies, cards, counsel, driver, senators
from rostra.games.republic.bot.scripted import Scripted
from rostra.games.republic.options import Settings
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.senate.phase import next_business
from rostra.games.republic.session import Senate
from rostra.games.republic.setup import empty_table
from rostra.games.republic.state import War

FACTIONS = {
    "laurel": ("valerius", "junius", "papirius"),
    "anchor": ("cornelius", "claudius", "fulvius"),
    "eagle": ("fabius", "manlius", "aurelius"),
}
"""Cornelius and Fabius are the able generals. Laurel has none."""


def new_match(seats, seed, scenario="early"):
    terms = new_terms(GAME, resolve(GAME.options, {"scenario": scenario}), seats, seed)
    return Match.set_up(GAME, terms, dict.fromkeys(seats, "bot:scripted"))[0]


class Scene:
    def __init__(self, *wars, treasury=100, legions=4, fleets=0, unrest=0):
        self.match = new_match(list(FACTIONS), "scene")
        self.state = self.match.state = empty_table(Settings(), list(FACTIONS))
        self.state.bots = list(FACTIONS)
        rome = self.rome = self.state.rome
        rome.turn, rome.deck, rome.treasury, rome.unrest = 2, 30, treasury, unrest
        rome.wars = {war: War(war, "active") for war in wars}
        armies.move(rome.pool, rome.reserve, rome.pool.legions[: legions - 4], fleets)
        for faction, names in FACTIONS.items():
            rome.factions[faction].leader = names[0]
            for name in names:
                senators.enter(rome, name, faction)
        self.play = Play(
            self.state, Referee(self.match.terms.secret, self.match.dice, DiceCount(), 0)
        )

    def set(self, name, **facts):
        for fact, value in facts.items():
            setattr(self.rome.senators[name], fact, value)
        return self

    def deal(self, faction, *hand):
        for card in hand:
            cards.give(self.play, faction, card)
        return self

    def senate(self, step="business", rome_consul="valerius", field_consul="cornelius"):
        self.rome.phase, self.rome.senate = "senate", Senate(step)
        if step == "consuls":
            self.set("valerius", oratory=4)  # This gives him the chair.
        else:
            self.set(rome_consul, office="rome_consul").set(field_consul, office="field_consul")
        return self._begin(next_business())

    def ask(self, phase, kind, faction, **about):
        self.rome.phase = phase
        return self._begin(Question(kind, [faction], **about))

    def _begin(self, step):
        """A question that nobody answers lies beneath, so that play stops after the step."""
        self.state.stack = [Question("leader", ["eagle"])]
        driver.run(self.play, lambda: self.play.then(step))
        return self

    @property
    def asked(self):
        return self.match.view(None).question.kind

    def advice(self, faction="laurel"):
        return counsel.ready_made(self.match.view(faction))

    def choice(self, faction):
        return Scripted().choose(self.match.view(faction), self.match.offers(faction), Random(0))

    def act(self, faction, action):
        self.match.act(faction, action)
        return self

    def bots_answer(self, *kinds):
        while self.asked in kinds:
            seat = self.match.waiting_on()[0]
            self.act(seat, self.choice(seat))
        return self
