"""A table for tests: any position on any map, played through the door that players use."""

from rostra.engine.events import visible
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.orders import Orders
from rostra.engine.stored import Progress
from rostra.games.imperium import GAME
from rostra.games.imperium.game import state_at
from rostra.games.imperium.realms import living_playable
from rostra.games.imperium.tables import PLAYABLE


class LoadedDice:
    """Gives the initiative that it is told to, and then exactly the listed dice."""

    def __init__(self, initiative, dice):
        self.initiative = list(initiative)
        self.left = list(dice)

    def roll(self, period, label, sides):
        if label.startswith("key:initiative"):
            by_name = sorted(self.initiative)
            return by_name.index(self.initiative.pop(0)) + 1
        assert self.left, "the turn needs more dice"
        return self.left.pop(0)

    def draw(self, label, among):
        raise AssertionError("nothing is drawn in secret")


class Table:
    def __init__(self, match, log=()):
        self.match = match
        self.log = list(log)

    @classmethod
    def new(cls, holders=None, others=PERSON, seed="table", **options):
        """A match from the real set-up."""
        terms = new_terms(GAME, resolve(GAME.options, options), PLAYABLE, seed)
        match, first = Match.set_up(GAME, terms, dict.fromkeys(PLAYABLE, others) | (holders or {}))
        return cls(match, [first])

    @classmethod
    def at(cls, position):
        """A match at this position, with a person in every seat."""
        seats = [faction for faction in PLAYABLE if faction in position.factions]
        terms = new_terms(GAME, resolve(GAME.options, {}), seats, "table")
        holders = dict.fromkeys(seats, PERSON)
        state = state_at(position, seats)
        GAME.take_seats(state, holders)
        return cls(Match(GAME, terms, state, Progress(holders, begun=True)))

    @property
    def position(self):
        """The match's own, so that a test can arrange it."""
        return self.match.state.position

    def view(self, seat=None):
        return self.match.view(seat)

    def events(self, seat=None, kind=None):
        events = visible([event for entry in self.log for event in entry.events], seat)
        return [event for event in events if kind in (None, event.kind)]

    def play(self, seat, action):
        self.log.append(self.match.act(seat, action))
        return self.log[-1]

    def lodge(self, seat, *lines):
        return self.play(seat, Orders("\n".join(lines)))

    def resolve(self, dice=None, initiative=None):
        """Let the deadline come. Loaded dice are left in `dice_left` if they are not rolled."""
        match, fair = self.match, self.match.dice
        if dice is not None:
            match.dice = LoadedDice(initiative or sorted(living_playable(self.position)), dice)
            self.dice_left = match.dice.left
        try:
            self.log.append(match.deadline(match.waiting_on()))
        finally:
            match.dice = fair
        return self.log[-1]

    def outcomes(self, seat):
        """What became of each of the seat's accepted orders in the last resolution, as written."""
        orders = [event.values for event in self.log[-1].events if event.kind == "order"]
        own = sorted((o["index"], o["outcome"]) for o in orders if o["faction"] == seat)
        return [outcome for _index, outcome in own]
