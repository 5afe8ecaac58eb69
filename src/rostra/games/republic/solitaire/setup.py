"""R11.1, R11.2: setting up with neutrals."""

from collections.abc import Callable, Sequence
from typing import Final

from rostra.engine.errors import BadInput
from rostra.engine.options import Options
from rostra.engine.text import _
from rostra.games.republic import board, senators
from rostra.games.republic.options import ADVANCED
from rostra.games.republic.play import Play
from rostra.games.republic.solitaire.guidelines import best, foremost
from rostra.games.republic.solitaire.seats import is_neutral, solo
from rostra.games.republic.solitaire.state import Party, Solitaire
from rostra.games.republic.state import Senator
from rostra.games.republic.tables import ERAS, SEATS

FACTIONS: Final = 5
MOST_PLAYERS: Final = 2

_NAMING: Final[dict[Party, tuple[Callable[[Senator], int], int]]] = {
    "imperials": (lambda senator: senator.military, 0),
    "plutocrats": (lambda senator: senator.influence, 0),
    "conservatives": (lambda senator: -senator.influence, 2),
    "populists": (lambda senator: 0, 1),
}
"""In order: what the faction has most of, and how many more families it is dealt."""


def factions(seats: Sequence[str]) -> Sequence[str]:
    return seats if len(seats) > MOST_PLAYERS else SEATS[:FACTIONS]


def rules_for(seats: Sequence[str]) -> Solitaire | None:
    return None if len(seats) > MOST_PLAYERS else Solitaire(list(seats), list(seats))


def check_options(options: Options, seats: int) -> None:
    """R0.34"""
    if seats > MOST_PLAYERS:
        return
    if options.get("scenario", ERAS[0]) not in ERAS:
        raise BadInput(
            _("One or two players play a single era: choose the early, middle or late scenario.")
        )
    for option in ADVANCED:
        if options.get(option.name):
            raise BadInput(
                _(
                    "One or two players cannot use the advanced rule “%(rule)s”: the neutral"
                    " factions have no guidelines for it.",
                    rule=option.label,
                )
            )


def name_neutrals(play: Play, undealt: list[str]) -> None:
    rome = play.rome
    left = [faction for faction in rome.factions if is_neutral(rome, faction)]
    for party, (rating, extra) in list(_NAMING.items())[: len(left)]:
        totals = {f: sum(map(rating, board.members(rome, f))) for f in left}
        faction = play.dice_off(foremost(left, totals.__getitem__))[0]
        left.remove(faction)
        solo(rome).neutrals[faction] = party
        dealt = [senators.enter(rome, undealt.pop(), faction).id for _family in range(extra)]
        play.log("neutral-named", "R11.2", faction=faction, party=party, senators=dealt)


def first_consul(play: Play) -> Senator | None:
    """R11.2: in place of R1.7, if there are neutrals."""
    if not play.rome.solitaire:
        return None
    faction = next(f for f, party in solo(play.rome).neutrals.items() if party == "plutocrats")
    return best(play, board.members(play.rome, faction), lambda senator: senator.influence)
