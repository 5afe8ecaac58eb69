"""R0.29 to R0.33: public agreements, and the free actions that make and dispute them."""

from typing import Literal

from msgspec import Struct

from rostra.games.republic.actions import Side
from rostra.games.republic.proposals import Move, Pattern


class _Term(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    by: str
    """The faction that owes it."""
    after: int | None = None
    """It binds only if this earlier term, counted from 0, has been kept."""
    if_passed: Pattern | None = None


class Payment(_Term, frozen=True, tag="payment"):
    to: str
    talents: int
    turn: int


class HandOver(_Term, frozen=True, tag="hand-over"):
    to: str
    card: str
    turn: int


class Pledge(_Term, frozen=True, tag="pledge"):
    """To vote on one side, without a veto, on the measures that fit."""

    side: Side
    pattern: Pattern
    turn: int


class Promise(_Term, frozen=True, tag="promise"):
    text: str


Term = Payment | HandOver | Pledge | Promise
Status = Literal["open", "kept", "lapsed", "cancelled"]


class Clause(Struct, omit_defaults=True):
    """A term, and how it stands."""

    term: Term
    status: Status = "open"
    paid: int = 0
    measure_passed: bool = False
    disputed: bool = False


class Agreement(Struct, omit_defaults=True):
    number: int
    parties: list[str]
    """The faction that offered it comes first."""
    clauses: list[Clause]
    unsigned: list[str]
    """Those who have yet to accept. It binds once there are none."""
    cancelling: list[str] = []


class Quarrel(Struct, omit_defaults=True):
    """R0.33: a dispute that awaits its verdict."""

    number: int
    agreement: int
    term: int
    sides: list[str]
    """The faction that raised it, and the one that answers."""
    met: bool
    """Whether the first side holds that the term was met."""
    readings: dict[str, str]
    voted: list[str] = []


class OfferAgreement(Move, frozen=True, tag="offer-agreement"):
    aside = True

    factions: tuple[str, ...]
    """The other parties."""
    terms: tuple[Term, ...]


class AnswerAgreement(Move, frozen=True, tag="answer-agreement"):
    """A bot is awaited for this beside whatever else is going on; a person never is."""

    agreement: int
    yes: bool


class CancelAgreement(Move, frozen=True, tag="cancel-agreement"):
    """Withdraw one's own offer, or ask to cancel an agreement, which all its parties must."""

    aside = True

    agreement: int


class Dispute(Move, frozen=True, tag="dispute"):
    """State a reading of a term: first to open the dispute, then to answer it."""

    aside = True

    agreement: int
    term: int
    reading: str
    met: bool = False


class Judge(Move, frozen=True, tag="judge"):
    """Vote for one side's reading, or abstain."""

    aside = True

    dispute: int
    faction: str | None = None
