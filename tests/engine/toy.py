"""A tiny game for testing the engine: each seat hides a number, then they race to a goal."""

from msgspec import Struct

from rostra.engine.actions import Action, Resign
from rostra.engine.errors import Refusal
from rostra.engine.fields import Number
from rostra.engine.game import PERSON, Game, Moment, Outcome
from rostra.engine.match import Match, new_terms
from rostra.engine.offers import Offer
from rostra.engine.options import Choice, Option
from rostra.engine.record import Record
from rostra.engine.text import _

SEATS = ("red", "blue")


class Hide(Action, frozen=True, tag="hide"):
    """Any seat may change its secret number at any time."""

    number: int


class Walk(Action, frozen=True, tag="walk"):
    steps: int


class Throw(Action, frozen=True, tag="throw"):
    """Advance by a die, and go on."""


class Stop(Action, frozen=True, tag="stop"):
    """Hand over, which ends a period."""


class Race(Struct):
    goal: int
    scores: dict[str, int]
    secrets: dict[str, int]
    turn: int = 0
    winner: str | None = None


class Toy(Game):
    id = "toy"
    title = _("Toy")
    options = (Option("goal", _("Goal"), 30, (Choice(30, _("Long")), Choice(5, _("Short")))),)
    seat_counts = range(2, 3)
    actions = (Hide, Walk, Throw, Stop, Resign)
    state_type = Race
    rules_revision = 1
    state_version = 1
    bots = {}

    def seats(self, options, count):
        return list(SEATS)

    def setup(self, options, seats, referee):
        return Race(options["goal"], dict.fromkeys(seats, 0), dict.fromkeys(seats, 0))

    def begin(self, state, referee):
        for seat, number in zip(SEATS, referee.deal(range(1, 10), 2), strict=True):
            state.secrets[seat] = number
            referee.record("dealt", private={seat: {"number": number}}, seat=seat)

    def offers(self, state, actor):
        if state.winner:
            return []
        offers = [Offer(Hide, {"number": Number(1, 9)}), Offer(Resign)]
        if actor in self.waiting_on(state):
            offers += [Offer(Walk, {"steps": Number(1, 2)}), Offer(Throw), Offer(Stop)]
        return offers

    def explain(self, state, actor, action):
        return Refusal(_("Not allowed."), "T1.1")

    def apply(self, state, actor, action, referee):
        match action:
            case Hide(number):
                state.secrets[actor] = number
                referee.record("hid", audience=(actor,), number=number)
            case Walk() | Throw():
                steps = action.steps if isinstance(action, Walk) else referee.roll()
                state.scores[actor] += steps
                referee.record("advanced", seat=actor, steps=steps)
                if state.scores[actor] >= state.goal:
                    state.winner = actor
            case Stop():
                state.turn += 1
                referee.end_period()
            case Resign():
                state.winner = SEATS[1 - SEATS.index(actor)]

    def waiting_on(self, state):
        return () if state.winner else (SEATS[state.turn % 2],)

    def moment(self, state):
        return Moment(str(state.turn))

    def on_deadline(self, state, seats, referee):
        for seat in set(seats) & set(self.waiting_on(state)):
            self.apply(state, seat, Stop(), referee)

    def view(self, state, seat):
        return {"scores": dict(state.scores), "secret": state.secrets.get(seat)}

    def outcome(self, state):
        return state.winner and Outcome((state.winner,), "goal")

    def check(self, state):
        assert all(state.scores[seat] >= 0 for seat in SEATS), "a score is negative"

    def scramble(self, state, seat, rng):
        for other in set(SEATS) - {seat}:
            state.secrets[other] += 1


TOY = Toy()


class Sitting:
    """A match with its log."""

    def __init__(self, game=TOY, seed="toy", holders=None, goal=30):
        terms = new_terms(game, {"goal": goal}, SEATS, seed)
        self.match, entry = Match.set_up(game, terms, holders or dict.fromkeys(SEATS, PERSON))
        self.log = [entry]

    def play(self, seat, *actions):
        self.log += [self.match.act(seat, action) for action in actions]
        return self

    def record(self):
        return Record(terms=self.match.terms, snapshot=self.match.snapshot(), log=self.log)


def three_periods(game=TOY):
    """Every kind of entry, ending in the middle of a period with something to undo."""
    sitting = Sitting(game).play("red", Throw(), Walk(1), Stop()).play("blue", Hide(4), Throw())
    sitting.log.append(sitting.match.change_seat("blue", "bot:random"))
    sitting.log.append(sitting.match.deadline(["blue"], now=60))
    return sitting.play("red", Throw(), Walk(2))
