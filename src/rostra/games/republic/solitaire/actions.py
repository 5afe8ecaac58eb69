"""What only a player of the game for one or two can send."""

from rostra.games.republic.proposals import Move


class ChoosePartners(Move, frozen=True, tag="choose-partners"):
    """R11.21: the other factions of the last coalition."""

    factions: tuple[str, ...] = ()


class PickSpoil(Move, frozen=True, tag="pick-spoil"):
    """R11.33: the item is an office, a province, a concession, "sponsor" or "cosponsor"."""

    item: str
    senator: str


class Intercede(Move, frozen=True, tag="intercede"):
    """R11.43: a Tribune undoes the pick or the pass, or else cancels the land bill.

    Against a pass that would sink a land bill, he brings its `cosponsor` (R11.41).
    """

    using: str = "tribune"
    cancel_bill: bool = False
    cosponsor: str | None = None


class ShareUnits(Move, frozen=True, tag="share-units"):
    """R11.27: by war, the extra units, and how many of its legions are unattached veterans."""

    extras: dict[str, int] = {}
    veterans: dict[str, int] = {}


class Strike(Move, frozen=True, tag="strike"):
    """R11.50: make the attempt that a check has laid on the faction."""

    assassin: str
    cards: int = 0


class CallCheck(Move, frozen=True, tag="call-check"):
    """R11.50: ask for an assassination check. A free action."""

    aside = True

    target: str


class PlayConcession(Move, frozen=True, tag="play-concession"):
    """R11.14: a free action."""

    card: str
    senator: str


SolitaireAnswer = ChoosePartners | PickSpoil | Intercede | ShareUnits | Strike
