"""A match that plays a few steps from a given position, with scripted dice."""

from collections import defaultdict, deque

from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.referee import Referee
from rostra.engine.stored import Progress
from rostra.games.republic import GAME, driver, flow
from rostra.games.republic.actions import TakeDefault
from rostra.games.republic.chits import BLANK, CUP, DRAW_TWO
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question


class ScriptedDice:
    """Gives each roll the next face listed for its purpose, such as "battle" or "spoils asia"."""

    def __init__(self):
        self.faces = defaultdict(deque)
        self.veterans_lost = deque()
        """For each battle. Veterans have the lowest numbers; otherwise the highest are lost."""
        self._doomed = self._battle_dice = 0

    def add(self, purpose, faces):
        self.faces[purpose] += [faces] if isinstance(faces, int) else faces or ()

    def add_chits(self, chits):
        """One whole draw: numbers, "blank" and "draw_two"."""
        cup = list(CUP)
        for name in chits or ():
            chit = {"blank": BLANK, "draw_two": DRAW_TWO}.get(name, name)
            self.add("chit", cup.index(chit) + 1)
            if chit != DRAW_TWO:
                cup.remove(chit)

    def roll(self, period, label, sides):
        purpose = label.removeprefix("key:").rpartition(" ")[0]
        if purpose == "loss":
            self._doomed -= 1
            return 1 if self._doomed >= 0 else sides
        if purpose == "battle":
            if self._battle_dice % 3 == 0 and self.veterans_lost:
                self._doomed = self.veterans_lost.popleft()
            self._battle_dice += 1
        assert self.faces[purpose], f"no die is scripted for: {purpose}"
        return self.faces[purpose].popleft()

    def draw(self, label, among):
        return 0


class Table:
    def __init__(self, state):
        seats = list(state.private)
        progress = Progress(dict.fromkeys(seats, PERSON), begun=True)
        self.match = Match(GAME, new_terms(GAME, {}, seats, "case"), state, progress)
        self.match.dice = self.dice = ScriptedDice()
        self.match.keeps_history = False
        self.state, self.rome, self.events = state, state.rome, []

    def start(self, phase, *steps):
        """Run these steps. A question that nobody will answer lies beneath them."""
        self.rome.phase = phase
        self._end = Question("quit", list(self.state.private))
        self.state.stack = [self._end]
        referee = Referee(self.match.terms.secret, self.dice, self.match.progress.dice, 0)
        play = Play(self.state, referee)
        driver.run(play, lambda: play.then(*steps))
        self.events += referee.events

    @property
    def question(self):
        """None once the steps are over."""
        asked = flow.question(self.state)
        return None if asked is self._end else asked

    def act(self, seat, action):
        self.events += self.match.act(seat, action).events

    def finish(self, until=(), **answers):
        """Answer each kind of question with its function of a seat, and any other by default."""
        while self.question and self.question.kind not in until:
            seat, answer = self.match.waiting_on()[0], answers.get(self.question.kind)
            self.act(seat, answer(seat) if answer else TakeDefault())

    def seen(self, kind):
        return [event.values for event in self.events if event.kind == kind]

    def faction(self, senator):
        return self.rome.senators[senator].faction
