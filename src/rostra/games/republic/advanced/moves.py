"""What a faction can send only under an advanced rule."""

from rostra.games.republic.proposals import Move


class BuyTroops(Move, frozen=True, tag="buy-troops"):
    """R10.17: by province, what its governor adds to the taxes and how many fleets he buys.

    The rest buys armies. A province that is not in `fleets` buys both kinds alike.
    """

    added: dict[str, int] = {}
    fleets: dict[str, int] = {}


class SoundFleets(Move, frozen=True, tag="sound-fleets"):
    """R10.39: `paid` of his fleets get a talent each."""

    commander: str
    paid: int = 0
    from_master: int = 0
    """R8.11: how many of the talents are the Master of Horse's."""


class Declare(Move, frozen=True, tag="declare"):
    """R10.35: the primary rebel, and the other governors who are declared with him."""

    senator: str
    governors: tuple[str, ...] = ()
    fleets: int = 0
    """R10.39: those that a commander keeps."""
    veterans: bool = True
    """R10.36: whether the rebels' veterans elsewhere count."""


class PayTroops(Move, frozen=True, tag="pay-troops"):
    """R10.43: who pays, the Roman units released, and the provincial ones dismissed."""

    payers: dict[str, int] = {}
    treasury: int = 0
    release: tuple[int, ...] = ()
    release_fleets: int = 0
    armies: dict[str, int] = {}
    """By province, or under "civil_war" for those of the rebel army."""
    fleets: dict[str, int] = {}


class KeepFleets(Move, frozen=True, tag="keep-fleets"):
    """R10.43"""

    fleets: int = 0


class SendTroops(Move, frozen=True, tag="send-troops"):
    """R10.46: from a secondary rebel's province to the rebel army."""

    province: str
    legions: tuple[int, ...] = ()
    armies: int = 0


class SettleVeterans(Move, frozen=True, tag="settle-veterans"):
    """R10.60"""

    commander: str
    legions: tuple[int, ...]


class RecallVeterans(Move, frozen=True, tag="recall-veterans"):
    """R10.62: a free action. `treasury` talents come from the faction, the rest from him."""

    senator: str
    legions: tuple[int, ...]
    treasury: int = 0
    commander: str | None = None
    """R12.28: whose force they join, in place of the reserve."""


AdvancedMove = (
    BuyTroops
    | SoundFleets
    | Declare
    | PayTroops
    | KeepFleets
    | SendTroops
    | SettleVeterans
    | RecallVeterans
)
