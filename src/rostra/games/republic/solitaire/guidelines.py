"""R11.3: the neutrals' guidelines, and the ways of choosing that they share."""

from collections.abc import Callable, Iterable
from typing import Any, Final, Literal, TypeVar

from msgspec import Struct

from rostra.games.republic import board
from rostra.games.republic.play import Play
from rostra.games.republic.solitaire.seats import solo
from rostra.games.republic.solitaire.state import Party
from rostra.games.republic.state import Rome, Senator

T = TypeVar("T")
Spoil = Literal["rome_consul", "field_consul", "censor", "governor", "concession", "land_bill"]


class Guideline(Struct, frozen=True, kw_only=True):
    leader: Callable[[Senator], int]
    robs_on: int | None
    """The least roll on which a governor takes spoils: 1 is always, and None never."""
    knight: int
    initiative: int
    gives: bool
    holds_games: bool
    terms: tuple[int, int]
    """A starting governor's, in an undeveloped and in a developed province."""
    spoils: tuple[Spoil, ...]


GUIDELINES: Final[dict[Party, Guideline]] = {
    "imperials": Guideline(
        leader=lambda senator: senator.military,
        robs_on=4,
        knight=1,
        initiative=0,
        gives=True,
        holds_games=True,
        terms=(1, 1),
        spoils=("field_consul", "rome_consul", "governor", "censor", "concession", "land_bill"),
    ),
    "plutocrats": Guideline(
        leader=lambda senator: senator.influence,
        robs_on=1,
        knight=2,
        initiative=2,
        gives=False,
        holds_games=True,
        terms=(3, 3),
        spoils=("censor", "concession", "governor", "rome_consul", "field_consul"),
    ),
    "conservatives": Guideline(
        leader=lambda senator: senator.influence,
        robs_on=None,
        knight=0,
        initiative=-1,
        gives=True,
        holds_games=False,
        terms=(3, 3),
        spoils=("rome_consul", "censor", "field_consul", "governor", "concession"),
    ),
    "populists": Guideline(
        leader=lambda senator: senator.influence + senator.popularity,
        robs_on=3,
        knight=1,
        initiative=1,
        gives=False,
        holds_games=True,
        terms=(1, 3),
        spoils=("rome_consul", "field_consul", "censor", "concession", "land_bill", "governor"),
    ),
}


def guideline(rome: Rome, faction: str) -> Guideline:
    return GUIDELINES[solo(rome).neutrals[faction]]


def follow(play: Play, faction: str, choice: str, rule: str, **facts: Any) -> None:
    """Say which guideline makes a neutral's choice."""
    party = solo(play.rome).neutrals[faction]
    play.log("guideline", rule, faction=faction, party=party, choice=choice, **facts)


def foremost(things: Iterable[T], key: Callable[[T], Any]) -> list[T]:
    """All that tie for the highest key."""
    keyed = [(key(thing), thing) for thing in things]
    top = max((value for value, _thing in keyed), default=None)
    return [thing for value, thing in keyed if value == top]


def best(play: Play, senators: Iterable[Senator], key: Callable[[Senator], Any]) -> Senator:
    """R0.15: the one with the highest key, after a dice-off on a tie."""
    return play.rome.senators[play.dice_off(board.ids(foremost(senators, key)))[0]]


def richest(senators: Iterable[Senator]) -> Senator | None:
    """R11.11: the spender. Of equals it is the lowest ID."""
    return max(senators, key=lambda senator: senator.talents, default=None)


def for_a_concession(senator: Senator) -> tuple[int, int]:
    """R11.5, R11.38: the fewest concessions, then the most influence."""
    return -len(senator.concessions), senator.influence


def for_a_province(senator: Senator) -> int:
    """R11.39: the fewest votes."""
    return -senator.oratory - senator.knights
