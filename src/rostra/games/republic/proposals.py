"""The measures that the Senate votes on. Sending one as an action puts it to the vote.

Wherever units are named, `legions` counts regular legions and `veterans` lists legion numbers.
"""

from typing import Literal

from msgspec import Struct

from rostra.engine.actions import Action


class Move(Action, frozen=True, omit_defaults=True):
    """Any action of this game."""

    things = {
        **dict.fromkeys(("senator", "commander", "target", "accused", "persuader"), "senator"),
        **{name: name for name in ("war", "province", "faction", "card", "concession")},
    }


class NominateConsuls(Move, frozen=True, tag="nominate-consuls"):
    """R6.50: a pair, in either order."""

    first: str
    second: str


class Nominate(Move, frozen=True, tag="nominate"):
    """R6.57, R6.60, R10.2"""

    office: Literal["dictator", "censor", "pontifex_maximus"]
    senator: str


class NominateGovernor(Move, frozen=True, tag="nominate-governor"):
    """R6.75; for a province that has a governor, his recall (R6.78)."""

    province: str
    senator: str


class Prosecute(Move, frozen=True, tag="prosecute"):
    """R6.63: the ground is "major", "corrupt", "omens", a concession or a legate's province."""

    accused: str
    ground: str
    prosecutors: tuple[str, ...]
    """The first of them who consents serves."""
    major: bool = False


class GrantConcession(Move, frozen=True, tag="grant-concession"):
    """R6.86"""

    concession: str
    senator: str


class LandBill(Move, frozen=True, tag="land-bill"):
    """R6.87: `bill` is the type, 1 to 3."""

    bill: int
    sponsor: str
    cosponsor: str


class Repeal(Move, frozen=True, tag="repeal"):
    """R6.89"""

    bill: int
    sponsor: str


class RaiseForces(Move, frozen=True, tag="raise"):
    """R6.91"""

    legions: int = 0
    fleets: int = 0


class Levy(Move, frozen=True, kw_only=True):
    """A proposal that names units."""

    legions: int = 0
    veterans: tuple[int, ...] = ()
    fleets: int = 0


class Disband(Levy, frozen=True, tag="disband"):
    """R6.91"""


class Deploy(Levy, frozen=True, tag="deploy"):
    """R6.94: send a commander to a war, or the Field Consul for a bequest."""

    commander: str
    war: str
    replacing: str | None = None
    """R6.101: a proconsul on that war, who hands over his force."""
    excusing: str | None = None
    """R6.99: an earlier war of the series that is left to a New Alliance."""
    province: str | None = None
    """R10.50: in a civil war, a secondary rebel's province, in place of the primary rebel."""


class Reinforce(Levy, frozen=True, tag="reinforce"):
    """R6.100"""

    commander: str


class Recall(Move, frozen=True, tag="recall"):
    """R6.101: a proconsul, with all his force."""

    commander: str


class Withdraw(Levy, frozen=True, tag="withdraw"):
    """R6.101: part of a proconsul's force, or units that lie on a war with no commander."""

    war: str
    commander: str | None = None


class Garrison(Levy, frozen=True, tag="garrison"):
    """R6.102: legions from the reserve to a province."""

    province: str


class RecallGarrison(Levy, frozen=True, tag="recall-garrison"):
    """R6.102"""

    province: str


class ConsulForLife(Move, frozen=True, tag="consul-for-life"):
    """R6.105"""

    senator: str


class RejectRhodes(Move, frozen=True, tag="reject-rhodes"):
    """R13.95"""


class RecallPontifex(Move, frozen=True, tag="recall-pontifex"):
    """R10.9"""


class Reenlist(Move, frozen=True, tag="reenlist"):
    """R10.63: raise legions whose veterans have been settled."""

    legions: tuple[int, ...]


class RecallExile(Move, frozen=True, tag="recall-exile"):
    """R12.6"""

    exile: str


class ProposeLaw(Move, frozen=True, tag="propose-law"):
    """R10.81: a free action under Passing Laws. `repeal` is the Servilian Law's second use."""

    card: str
    sponsor: str
    cosponsor: str
    repeal: bool = False


Deployment = Deploy | Reinforce | Recall | Withdraw | Garrison | RecallGarrison
Part = (
    NominateConsuls
    | Nominate
    | NominateGovernor
    | Prosecute
    | GrantConcession
    | LandBill
    | Repeal
    | RaiseForces
    | Disband
    | Deployment
    | ConsulForLife
    | RejectRhodes
    | RecallPontifex
    | RecallExile
    | Reenlist
    | ProposeLaw
)
Parts = tuple[Part, ...]


class Together(Move, frozen=True, tag="together"):
    """R6.85: several parts of one kind, which stand or fall as one."""

    parts: Parts


class Pattern(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """R6.13: the measures that fit all that is given."""

    verb: str | None = None
    """The verb of one of its parts."""
    by: str | None = None
    """The faction that put it."""
    naming: str | None = None
    """A senator that it names, or his faction."""
    exactly: Parts = ()
    """R6.14: this very measure."""


_NAMING = ("first", "second", "senator", "accused", "commander", "sponsor", "cosponsor")


def named(parts: Parts) -> list[str]:
    """The senators that a measure is about."""
    return [name for part in parts for field in _NAMING if (name := getattr(part, field, None))]
