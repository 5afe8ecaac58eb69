"""R13.1 to R13.3: what each kind of card, and each row of the board's tables, holds."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from msgspec import Struct

Era = Literal["early", "middle", "late"]
Result = Literal["victory", "stalemate", "standoff", "disaster", "defeat"]


class Card(Struct, frozen=True):
    id: str
    name: str
    deck: Era | None
    copies: int


class SenatorCard(Card, frozen=True):
    """A family, or a statesman if it has a `code`."""

    number: int
    military: int
    oratory: int
    loyalty: int
    influence: int
    popularity: int = 0
    code: str = ""
    family: str = ""
    rivals: tuple[str, ...] = ()
    brother: str | None = None
    nullifies: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()


class WarCard(Card, frozen=True):
    land: int = 0
    fleet: int = 0
    fleet_support: int = 0
    series: str | None = None
    order: int = 0
    disaster: tuple[int, ...] = ()
    standoff: tuple[int, ...] = ()
    spoils: int = 0
    starts: str = "active"
    needs: tuple[str, ...] = ()
    revolt: bool = True
    revolt_if: str | None = None
    drought: bool = False
    creates: tuple[str, ...] = ()
    attacks: tuple[str, ...] = ()
    destroys: str | None = None
    special: tuple[str, ...] = ()
    lon: float = 12.5
    lat: float = 41.9


class LeaderCard(Card, frozen=True):
    strength: int
    disaster: int
    standoff: int
    wars: tuple[str, ...]
    ravages_with: str | None
    held_in_hand: bool


class ConcessionCard(Card, frozen=True):
    income: int
    per_legion_raised: int
    per_fleet_raised: int
    grain: bool
    natural_disaster_roll: tuple[int, ...]
    ravage_roll: int | None
    needs_land_bill: bool


class OtherCard(Card, frozen=True):
    talents: int
    legions: int
    fleets: int
    creates: str | None


class ProvinceSide(Struct, frozen=True):
    id: str
    side: str
    name: str
    frontier: bool
    spoils_dice: int
    spoils_add: int
    income_dice: int
    income_add: int
    local_taxes: int
    land_base: int
    fleet_base: int
    max_armies: int
    max_fleets: int
    lon: float
    lat: float


class EventCard(Struct, frozen=True):
    id: str
    name: str
    second_name: str
    repeats: bool
    lasts: str
    first_value: int = 0
    second_value: int = 0


class OfficeFacts(Struct, frozen=True):
    id: str
    name: str
    hrao_rank: int | None
    influence_gained: int
    influence_lost_if_stripped: int


class Games(Struct, frozen=True):
    id: str
    name: str
    cost: int
    popularity: int
    unrest: int


class LandBillFacts(Struct, frozen=True):
    type: int
    markers: int
    cost: int
    yearly: bool
    sponsor: int
    cosponsor: int
    voting_against: int
    unrest: int
    repealable: bool
    repeal_sponsor: int = 0
    repeal_voting_for: int = 0
    repeal_unrest: int = 0


class BattleOutcome(Struct, frozen=True):
    result: Result
    unrest: int
    loss_divisor: int | None
    makes_veteran: bool
    capture_possible: bool


class Band(Struct, frozen=True):
    """A row of a table of rolls."""

    low: int | None
    high: int | None


class CombatRow(Band, frozen=True):
    result: Result
    losses: int | Literal["all"]


class SpeechRow(Band, frozen=True):
    unrest: int
    manpower_shortage: bool
    no_recruitment: bool
    mob: bool
    people_revolt: bool


class AppealRow(Band, frozen=True):
    appeal_result: Literal["killed", "votes", "freed"]
    appeal_votes: int
    trial_votes: int


class AssassinationRow(Band, frozen=True):
    result: Literal["caught", "no_effect", "killed"]


class ContributionRow(Band, frozen=True):
    influence: int


BandT = TypeVar("BandT", bound=Band)


def row_for(table: Sequence[BandT], total: int) -> BandT:
    return next(row for row in table if row.high is None or total <= row.high)
