"""What each kind of Senate business must say of itself."""

from collections.abc import Callable
from typing import Any, ClassVar, Final, Generic, TypeVar

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.actions import SenateStep, Side
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Parts, named
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Senator

P = TypeVar("P")
Judge = Callable[[Any], Refusal | None]
"""The whole objection to a proposal of one part."""

BUSINESS: Final[dict[type, type["Business[Any]"]]] = {}


class Business(Generic[P]):
    """One kind of measure, with the parts of one such measure."""

    rule: ClassVar[str]
    steps: ClassVar[tuple[SenateStep, ...]] = ("business",)
    groups: ClassVar[bool] = False
    sides: ClassVar[tuple[Side, ...]] = ("for", "against", "abstain")
    default_side: ClassVar[Side] = "abstain"
    outlives_its_men: ClassVar[bool] = False
    """R6.113: the vote goes on when a senator that it names dies."""

    def __init_subclass__(cls, verbs: tuple[type, ...], rule: str) -> None:
        super().__init_subclass__()
        cls.rule = rule
        BUSINESS.update(dict.fromkeys(verbs, cls))

    def __init__(self, rome: Rome, parts: tuple[P, ...]) -> None:
        self.rome = rome
        self.senate = board.sitting(rome)
        self.parts = parts
        self.part = parts[0]

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        return []

    def objection(self) -> Refusal | None:
        """It must cope with any names and numbers."""
        raise NotImplementedError

    def enact(self, play: Play, measure: Measure) -> None:
        raise NotImplementedError

    def consents(self) -> list[str]:
        """R6.15: the senators who must agree."""
        return []

    def election(self) -> str | None:
        """R6.18: the election whose failures it counts among."""
        return None

    def may_be_vetoed(self) -> bool:
        return True

    def carries(self, ayes: int, noes: int) -> bool:
        """R6.33"""
        return ayes > noes

    def has_lapsed(self, measure: Measure) -> bool:
        """R6.113"""
        return not self.outlives_its_men and any(n in measure.dead for n in named(measure.parts))

    def open(self, play: Play, measure: Measure) -> None:
        """The call begins."""

    def voted(self, play: Play, senator: Senator, side: Side) -> None:
        """What his vote costs a senator."""

    def before_count(self, play: Play, measure: Measure) -> None:
        """The last faction has been called."""

    def fail(self, play: Play, measure: Measure, how: str) -> None:
        """It was "defeated", "vetoed", "withdrawn" or "cancelled", or has "lapsed"."""

    def absent(self, *names: str) -> Refusal | None:
        if all(board.is_present(self.rome, name) for name in names):
            return None
        return Refusal(_("Only a senator of a faction who is in Rome can be named."), self.rule)


def business_of(rome: Rome, parts: Parts) -> Business[Any]:
    return BUSINESS[type(parts[0])](rome, parts)
