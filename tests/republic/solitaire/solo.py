"""A `Stage` with neutrals on it."""

from random import Random

from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.stored import Progress
from rostra.games.republic import GAME
from rostra.games.republic.questions import Question
from rostra.games.republic.session import Senate
from rostra.games.republic.solitaire.senate import next_stage
from rostra.games.republic.solitaire.state import Session, Solitaire
from tests.cases.republic.table import ScriptedDice
from tests.republic.stage import Stage

FACTIONS = {
    # Military, oratory and influence. The first of each leads it, and all have loyalty 7.
    "laurel": {"cornelius": (4, 3, 5), "fabius": (3, 2, 4)},  # 5 votes
    "anchor": {"julius": (5, 4, 6), "claudius": (2, 4, 3)},  # 8 votes
    "eagle": {"fulvius": (2, 4, 8), "furius": (1, 3, 7)},  # 7 votes
    "torch": {"valerius": (1, 4, 2), "manlius": (3, 2, 1)},  # 6 votes
    "star": {"junius": (1, 1, 10), "aurelius": (2, 3, 9)},  # 4 votes
}
PARTIES = {
    "anchor": "imperials",
    "eagle": "plutocrats",
    "torch": "conservatives",
    "star": "populists",
}


class Dice(ScriptedDice):
    """Unless they are scripted, dice-offs are random, and these rolls come to nothing."""

    IDLE = ("knight", "income", "greed", "persuasion", "development")

    def __init__(self):
        super().__init__()
        self._rng = Random(0)

    def roll(self, period, label, sides):
        purpose = label.removeprefix("key:").rpartition(" ")[0]
        if not self.faces[purpose] and purpose.startswith("dice-off"):
            return self._rng.randint(1, 6)
        if not self.faces[purpose] and purpose.startswith(self.IDLE):
            return 6 if purpose == "persuasion" else 1
        return super().roll(period, label, sides)


class Solo(Stage):
    def __init__(self, players=("laurel",)):
        """With two players the second is the Star. Junius is the HRAO."""
        super().__init__({faction: tuple(men) for faction, men in FACTIONS.items()})
        for men in FACTIONS.values():
            for name, (military, oratory, influence) in men.items():
                self.set(name, military=military, oratory=oratory, influence=influence, loyalty=7)
        neutrals = {f: party for f, party in PARTIES.items() if f not in players}
        self.game = self.rome.solitaire = Solitaire(list(players), list(players), neutrals)
        progress = Progress(dict.fromkeys(players, PERSON), begun=True)
        self.match = Match(GAME, new_terms(GAME, {}, list(players), "solo"), self.state, progress)
        self.match.dice = self.dice = Dice()
        self.match.keeps_history = False

    def start(self, phase, *steps):
        end = Question("quit", self.game.players[:1])
        super().start(phase, *steps, end)
        self._end = end
        return self

    def ask(self, phase, kind, faction, **about):
        return self.start(phase, Question(kind, [faction], **about))

    def governed_by(self, *coalition, stage="crisis", filled=(), **facts):
        """Join the Senate once this coalition is formed. `filled` are offices already picked."""
        self.game.coalition = list(coalition)
        self.game.dominance = [*coalition, *(f for f in FACTIONS if f not in coalition)]
        self.game.session = Session(stage, **facts)
        self.rome.senate = Senate("business", used=list(filled))
        return self.start("senate", next_stage())

    def purse(self, faction):
        return self.state.private[faction].talents

    def talents(self, *senators):
        return [self[senator].talents for senator in senators]

    def chosen(self, choice, *facts):
        """What the guidelines have chosen, of one kind."""
        found = [each for each in self.seen("guideline") if each["choice"] == choice]
        return [tuple(each[fact] for fact in facts) for each in found]

    @property
    def picks(self):
        return self.chosen("pick", "item", "senator")

    @property
    def sent(self):
        """By war: the commander, his legions and his fleets."""
        return {f.war: (f.commander, len(f.legions), f.fleets) for f in self.rome.forces}
