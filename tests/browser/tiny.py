"""A game with rules and next to no presenter: race to the top of a stair."""

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import Number, OneOf, SomeOf, Words
from rostra.engine.game import Game, Moment, Outcome
from rostra.engine.offers import Offer
from rostra.engine.text import _
from rostra.render.plain import PlainPresenter

TOP = 12


class Climb(Action, frozen=True, tag="climb"):
    steps: int


class Boast(Action, frozen=True, tag="boast"):
    words: str
    gods: tuple[str, ...]
    loudness: int


class State(Struct):
    heights: dict[str, int]
    turn: int = 1
    boast: str | None = None


class Stairs(Game):
    id, title, options, seat_counts = "stairs", _("Stairs"), (), range(2, 3)
    actions, state_type, rules_revision, state_version = (Climb, Boast), State, 1, 1
    bots, presenter = {}, f"{__name__}:StairsPresenter"

    def seats(self, options, count):
        return ["romulus", "remus"]

    def setup(self, options, seats, referee):
        return State(dict.fromkeys(seats, 0))

    def begin(self, state, referee):
        pass

    def offers(self, state, actor):
        if actor not in self.waiting_on(state):
            return []
        gods = SomeOf(("mars", "venus", "vesta"), 2)
        boast = {"words": Words(20, "Ha"), "gods": gods, "loudness": Number(1, 9)}
        return [
            Offer(Climb, {"steps": OneOf((1, 3) if actor == "romulus" else (1,))}),
            Offer(Boast, boast),
        ]

    def explain(self, state, actor, action):
        return Refusal(_("That is not on offer."))

    def apply(self, state, actor, action, referee):
        if isinstance(action, Climb):
            state.heights[actor] += action.steps
            referee.record("climbs", seat=actor, steps=action.steps)
        else:
            state.boast = action.words
            referee.record("boasts", seat=actor, gods=action.gods, loudness=action.loudness)
        state.turn += 1

    def waiting_on(self, state):
        return [] if self.outcome(state) else [list(state.heights)[(state.turn - 1) % 2]]

    def moment(self, state):
        return Moment(str(state.turn))

    def on_deadline(self, state, seats, referee):
        self.apply(state, seats[0], Climb(1), referee)

    def view(self, state, seat):
        return self.copy(state)

    def outcome(self, state):
        winners = tuple(seat for seat, height in state.heights.items() if height >= TOP)
        return Outcome(winners, "at-the-top") if winners else None

    def check(self, state):
        assert min(state.heights.values()) >= 0

    def scramble(self, state, seat, rng):
        pass


class StairsPresenter(PlainPresenter):
    package, pitch = __package__, _("Be the first up the stair.")

    def score(self, view):
        return view.heights
