"""Julius Caesar as the engine sees it: a stack of steps, run until one waits."""

from collections.abc import Sequence
from random import Random
from typing import cast

from rostra.engine.actions import Action, Resign
from rostra.engine.errors import Refusal
from rostra.engine.game import Game, Moment, Outcome
from rostra.engine.offers import Offer, Offers
from rostra.engine.options import Options
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.caesar import audit, battle, cards, gods, victory, winter
from rostra.games.caesar.actions import ACTIONS
from rostra.games.caesar.deployment import Deploying, deploy, historical
from rostra.games.caesar.hits import TakingHits
from rostra.games.caesar.levies import Levying
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.names import SIDE_NAMES
from rostra.games.caesar.options import OPTIONS
from rostra.games.caesar.regroup import Regrouping
from rostra.games.caesar.state import Camp, Decision, OwnDecision, Position, State, Step
from rostra.games.caesar.tables import OPPONENT, SIDES, TURNS, Side
from rostra.games.caesar.view import View, view

AnyStep = (
    Deploying
    | cards.Dealing
    | cards.Discarding
    | cards.Choosing
    | Moving
    | Levying
    | gods.JupiterStrikes
    | gods.PlacingDefector
    | gods.VulcanStrikes
    | gods.Surprising
    | battle.PickingBattle
    | battle.Fighting
    | TakingHits
    | Regrouping
    | cards.EndOfTurn
    | winter.CleopatraGoesHome
    | victory.VictoryCheck
    | winter.ReturningToPort
    | winter.Disbanding
    | winter.DeadReturn
)

_RESIGN = Offer(Resign)


class Caesar(Game[State, View]):
    id = "caesar"
    title = _("Julius Caesar")
    options = OPTIONS
    seat_counts = range(2, 3)
    actions = ACTIONS
    state_type = Position[AnyStep]
    rules_revision = 1
    state_version = 1
    bots = {"scripted": "rostra.games.caesar.bot.scripted:Scripted"}
    lookahead = "rostra.games.caesar.bot.search.lookahead:CaesarLookahead"
    coach = "rostra.games.caesar.bot.coach:CaesarCoach"
    presenter = "rostra.games.caesar.page:CaesarPresenter"

    def seats(self, options: Options, count: int) -> list[str]:
        return list(SIDES)

    def setup(self, options: Options, seats: Sequence[str], referee: Referee) -> State:
        agenda: list[Step] = [cards.Dealing(1)]
        if options["deployment"] == "free":
            agenda.append(Deploying({side: historical(side) for side in SIDES}))
        state = Position({side: Camp() for side in SIDES}, {}, agenda)
        for side in SIDES:
            deploy(state, side, historical(side))
        return state

    def begin(self, state: State, referee: Referee) -> None:
        _run(state, referee)
        state.waits += 1

    def offers(self, state: State, actor: str) -> Offers:
        if state.outcome:
            return []
        step = _decision(state)
        side: Side = actor  # type: ignore[assignment]
        offers = step.offers(state, side) if step.may_act(state, side) else []
        offers.append(_RESIGN)  # C13.9
        return offers

    def explain(self, state: State, actor: str, action: Action) -> Refusal:
        step, side = _decision(state), cast(Side, actor)
        if not step.may_act(state, side):
            other = SIDE_NAMES[OPPONENT[side]]
            reason = _("It is for %(side)s to %(wanted)s.", side=other, wanted=step.wanted)
            return Refusal(reason, step.rule)
        if not isinstance(action, step.verbs):
            return Refusal(_("Not now: you are to %(wanted)s.", wanted=step.wanted), step.rule)
        return step.explain(state, side, action)

    def apply(self, state: State, actor: str, action: Action, referee: Referee) -> None:
        side: Side = actor  # type: ignore[assignment]  # `cast` is a call, at every action
        if type(action) is Resign:
            victory.end_game(state, OPPONENT[side], "resignation", "C13.9", referee)
            return
        step = _decision(state)
        step.apply(state, side, action, referee)
        _run(state, referee)
        if not _same_wait(state, step, referee):
            state.waits += 1

    def waiting_on(self, state: State) -> Sequence[str]:
        return () if state.outcome else _decision(state).awaited(state)

    def moment(self, state: State) -> Moment:
        return Moment(str(state.waits))

    def on_deadline(self, state: State, seats: Sequence[str], referee: Referee) -> None:
        """C15.1: defaults, until the game waits for the other side, or for both anew."""
        late = [side for side in _decision(state).awaited(state) if side in seats]
        for side in late:
            self._apply_default(state, side, referee)
        waiting = self.waiting_on(state)
        if len(waiting) == 1 and waiting[0] in late:
            while self.waiting_on(state) == waiting:
                self._apply_default(state, waiting[0], referee)

    def _apply_default(self, state: State, side: Side, referee: Referee) -> None:
        self.apply(state, side, _decision(state).default(state, side), referee)

    def view(self, state: State, seat: str | None) -> View:
        return view(state, cast(Side | None, seat))

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def length(self, state: State) -> int:
        return (state.year - 1) * TURNS + state.turn

    def check(self, state: State) -> None:
        audit.check(state)

    def scramble(self, state: State, seat: str | None, rng: Random) -> None:
        audit.scramble(state, seat, rng)


def _decision(state: State) -> Decision:
    """The game rests between decisions, as `check` demands."""
    return state.agenda[-1]  # type: ignore[return-value]


def _same_wait(state: State, before: Decision, referee: Referee) -> bool:
    """Whether the clock runs on. What can be undone never restarts it, or a side could stall."""
    if state.outcome or referee.revealed:
        return False
    now = state.agenda[-1]
    if now is before:
        return True
    return (
        isinstance(before, OwnDecision) and isinstance(now, OwnDecision) and now.side == before.side
    )


def _run(state: State, referee: Referee) -> None:
    agenda = state.agenda
    while not state.outcome and agenda[-1].proceed(state, referee):
        pass
