"""R0.21 to R0.25: what a decision is, and whose answer is awaited."""

from collections.abc import Callable
from typing import Any, ClassVar, Final, Generic, Literal, TypeVar

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers, allows, has_choice
from rostra.engine.text import Text
from rostra.games.republic.actions import Answer, ChooseCard, Decide, Pass
from rostra.games.republic.offering import offer
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Kind, Question
from rostra.games.republic.solitaire.seats import dominant, is_neutral
from rostra.games.republic.state import Private, Rome, Senator, State

A = TypeVar("A")

DECISIONS: Final[dict[Kind, type["Decision[Any]"]]] = {}


class Decision(Generic[A]):
    """One kind of question, as it is put to one faction."""

    rule: ClassVar[str]
    mode: ClassVar[Literal["single", "sealed", "open"]] = "single"
    secret: ClassVar[bool] = False
    """Its options depend on a hand or a faction treasury, so it is asked even with none (R0.25)."""
    personal: ClassVar[bool] = False
    """A Consul for Life does not answer it for others (R6.108)."""
    fragile: ClassVar[bool] = False
    """A free action that starts new business drops it, and the Senate then sees what is next."""

    def __init_subclass__(cls, kind: Kind | None = None, rule: str = "") -> None:
        super().__init_subclass__()
        if kind:
            cls.rule = rule
            DECISIONS[kind] = cls

    def __init__(self, state: State, question: Question, faction: str) -> None:
        self.rome = state.rome
        self.question = question
        self.faction = faction
        self.me = state.private[faction]

    @property
    def senator(self) -> Senator:
        return self.rome.senators[self.question.senator]

    def offers(self) -> Offers:
        raise NotImplementedError

    def default(self) -> Answer:
        return Pass()

    def apply(self, play: Play, action: A) -> None:
        """Carry out an answer. Those of a sealed step are applied by `close`."""
        raise NotImplementedError

    def is_forced(self) -> bool:
        """R0.25: public facts leave only the default."""
        return not self.secret and not has_choice(self.offers())

    def ordered(self, orders: Orders) -> Answer | None:
        """The answer of a standing order that belongs to this kind of decision."""
        return None

    def time_out(self, play: Play) -> bool:
        """What the deadline does in place of the default, if it does something else."""
        return False

    @classmethod
    def awaited(cls, rome: Rome, question: Question) -> list[str]:
        left = [faction for faction in question.factions if faction not in question.done]
        return [faction for faction in left if not rome.factions[faction].eliminated]

    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        """Whether a free action has taken away what it is about."""
        return bool(question.senator) and question.senator not in rome.senators

    @classmethod
    def proceed(cls, play: Play, question: Question) -> bool:
        """Do what can be done with the answers so far, and say whether there was anything."""
        return False

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        """All have answered a joint step."""
        for faction in question.factions:
            if faction in question.answers:
                answer: Any = question.answers[faction]
                cls(play.state, question, faction).apply(play, answer)


class YesOrNo(Decision[Decide]):
    def offers(self) -> Offers:
        return [offer(Decide, yes=OneOf((False, True)))]

    def default(self) -> Answer:
        return Decide(False)


class CardChoice(Decision[ChooseCard]):
    """One of the question's choices, of which the first is the default."""

    def offers(self) -> Offers:
        return [offer(ChooseCard, card=OneOf(self.question.choices))]

    def default(self) -> Answer:
        return ChooseCard(self.question.choices[0])


class FreeAction(Struct, frozen=True):
    """R0.24"""

    rule: str
    offers: Callable[[Rome, Private], Offers]
    apply: Callable[[Play, str, Any], None]
    refusal: Text
    """Why it is not offered."""
    always: bool = False
    """It is accepted even while a reaction is unresolved (R6.12)."""
    answers: Kind | None = None
    """The kind of decision that takes this verb as its own."""


FREE_ACTIONS: Final[dict[type[Action], FreeAction]] = {}


def free_offers(state: State, seat: str, free: FreeAction) -> Offers:
    rome = state.rome
    held_up = (rome.senate and rome.senate.reacting) or runner(rome, seat) != seat
    if rome.factions[seat].eliminated or (held_up and not free.always):
        return []
    return free.offers(rome, state.private[seat])


def act_freely(play: Play, seat: str, action: Action) -> bool:
    """Take a free action that was lodged in advance, if it is legal now."""
    free = FREE_ACTIONS.get(type(action))
    if not free or not allows(free_offers(play.state, seat, free), action):
        return False
    free.apply(play, seat, action)
    return True


def interrupt(play: Play) -> None:
    """R6.12: new business begins. The question in hand is dropped, or resumes with a fresh wait."""
    restart_wait(play)
    asked = question(play.state)
    if asked and DECISIONS[asked.kind].fragile:
        play.state.stack.pop()
        for faction, answer in asked.answers.items():
            play.state.private[faction].interrupted = (asked.topic, answer)


def restart_wait(play: Play) -> None:
    """Give the nearest question a fresh deadline."""
    if asked := next((s for s in reversed(play.state.stack) if isinstance(s, Question)), None):
        asked.serial = 0


def question(state: State) -> Question | None:
    top = state.stack[-1] if state.stack and not state.rome.outcome else None
    return top if isinstance(top, Question) else None


def awaited(state: State) -> list[str]:
    asked = question(state)
    return DECISIONS[asked.kind].awaited(state.rome, asked) if asked else []


def runner(rome: Rome, faction: str) -> str:
    """R6.108: the seat that runs a faction."""
    if rome.consul_for_life and rome.senate and not rome.solitaire:
        ruler = rome.senators[rome.consul_for_life].faction
        rebel = rome.senators[rome.revolt.rebel].faction if rome.revolt else None
        if ruler and faction != rebel:
            return ruler
    return faction


def answerer(rome: Rome, asked: Question, faction: str) -> str:
    if is_neutral(rome, faction):  # R11.6
        return dominant(rome) or faction
    return faction if DECISIONS[asked.kind].personal else runner(rome, faction)


def decision_for(state: State, seat: str) -> Decision[Any] | None:
    """What a seat has to answer, or the sealed answer that it may still change."""
    asked = question(state)
    if not asked:
        return None
    kind = DECISIONS[asked.kind]
    changeable = [seat] if kind.mode == "sealed" and seat in asked.answers else []
    for faction in (*kind.awaited(state.rome, asked), *changeable):
        if answerer(state.rome, asked, faction) == seat:
            return kind(state, asked, faction)
    return None
