"""The whole truth about a match, and the shape of a step in its sequence of play."""

from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.game import Outcome
from rostra.engine.offers import Offers
from rostra.engine.referee import Referee
from rostra.engine.text import Text
from rostra.games.caesar.tables import Side

StepT = TypeVar("StepT")


class Camp(Struct):
    """What one side has."""

    forces: dict[str, list[str]] = {}
    """Its blocks, sorted, in each place where it has any."""
    hand: list[str] = []
    discard: str | None = None
    chosen: str | None = None
    played: list[str] = []
    """The cards that it has shown this year."""
    automatic_hits: bool = False


class Contest(Struct):
    """C6: how a place came to be contested. A link goes by the place at its other end."""

    attacker: Side
    main_link: str | None
    entries: dict[Side, list[str]]
    reserves: list[str] = []
    surprise: bool = False


class Shot(Struct, frozen=True):
    block: str
    dice: tuple[int, ...]


class Battle(Struct):
    place: str
    round: int = 1
    acted: list[str] = []
    shots: list[Shot] = []
    retreats: dict[Side, list[str]] = {}
    """C10.2: this round's retreats by link, one entry for each block."""
    sea_retreats: list[Side] = []
    volley: list[str] = []
    """Blocks that their owner has already ordered to fire."""


class Position(Struct, Generic[StepT]):
    camps: dict[Side, Camp]
    strength: dict[str, int]
    agenda: list[StepT]
    """The steps still to come; the last is in progress."""
    dead: list[str] = []
    year: int = 1
    turn: int = 1
    first: Side | None = None
    """Player 1, once this turn's cards are shown."""
    orders: dict[Side, str] = {}
    """This turn's cards, with Apollo replaced by what it copies."""
    moved: list[str] = []
    contests: dict[str, Contest] = {}
    battle: Battle | None = None
    waits: int = 0
    """How often the game has begun to wait for something new."""
    outcome: Outcome | None = None


class Step(Struct, tag_field="step"):
    """A step of the sequence of play. It is data, so a match can be stored in the middle of it."""

    def proceed(self, state: "State", referee: Referee) -> bool:
        """Do what needs no decision. False if there was nothing, and the step waits."""
        return False


class Decision(Step):
    """A step that may wait for a side. Its choices, effects and default sit together."""

    verbs: ClassVar[tuple[type[Action], ...]]
    wanted: ClassVar[Text]
    rule: ClassVar[str]

    def awaited(self, state: "State") -> tuple[Side, ...]:
        raise NotImplementedError

    def may_act(self, state: "State", side: Side) -> bool:
        return side in self.awaited(state)

    def offers(self, state: "State", side: Side) -> Offers:
        raise NotImplementedError

    def explain(self, state: "State", side: Side, action: Action) -> Refusal:
        """Why an action with one of `verbs` is not offered."""
        raise NotImplementedError

    def apply(self, state: "State", side: Side, action: Action, referee: Referee) -> None:
        raise NotImplementedError

    def default(self, state: "State", side: Side) -> Action:
        """C15.1: what is done when the deadline passes."""
        raise NotImplementedError


class OwnDecision(Decision):
    side: Side

    def awaited(self, state: "State") -> tuple[Side, ...]:
        return (self.side,)

    def may_act(self, state: "State", side: Side) -> bool:
        return side == self.side

    def force(self, state: "State", referee: Referee) -> None:
        """C15.2: make the only legal choice. C15.3: the opponent's undo cannot reach past it."""
        referee.reveal()
        self.apply(state, self.side, self.default(state, self.side), referee)


State = Position[Step]


def then(state: State, *steps: Step) -> None:
    """End the step in progress, and follow it with these, in order."""
    state.agenda[-1:] = reversed(steps)
