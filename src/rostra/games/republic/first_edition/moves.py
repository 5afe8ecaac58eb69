"""What a faction can send only under the first edition's rules."""

from rostra.games.republic.proposals import Move


class PledgeGift(Move, frozen=True, tag="pledge-gift"):
    """R12.15: a gift to the State, if each faction in `needs` gives that much. 0 withdraws it."""

    senator: str
    talents: int
    needs: dict[str, int] = {}


class Assist(Move, frozen=True, tag="assist"):
    """R12.18: help a persuasion from the faction treasury, in place of a counter-bribe."""

    talents: int


class Abandon(Move, frozen=True, tag="abandon"):
    """R12.19: a free action."""

    senator: str


FirstEditionMove = PledgeGift | Assist | Abandon
