"""R13.1 to R13.3: the cards and the board's tables, read from `data/`."""

from typing import Final, Literal

from rostra.engine.tables import load, rows
from rostra.games.republic.rows import (
    AppealRow,
    AssassinationRow,
    BattleOutcome,
    Card,
    CombatRow,
    ConcessionCard,
    ContributionRow,
    Era,
    EventCard,
    Games,
    LandBillFacts,
    LeaderCard,
    OfficeFacts,
    OtherCard,
    ProvinceSide,
    SenatorCard,
    SpeechRow,
    WarCard,
)

PACKAGE: Final = "rostra.games.republic"

Office = Literal[
    "dictator",
    "rome_consul",
    "field_consul",
    "censor",
    "master_of_horse",
    "pontifex_maximus",
    "proconsul",
]

SEATS: Final = ("laurel", "anchor", "eagle", "torch", "star", "trident")
ERAS: Final[tuple[Era, ...]] = ("early", "middle", "late")
CONSULS: Final = ("rome_consul", "field_consul")
CIVIL_WAR: Final = "civil_war"
RAIDERS: Final = "raiders"

STATE_REVENUE: Final = 100  # R3.1
WAR_COST: Final = 20  # R3.20
UPKEEP: Final = 2  # R3.20
UNIT_COST: Final = 10  # R6.91
MOST_UNITS: Final = 25  # R0.3
TERM: Final = 3  # R6.77
HAND_LIMIT: Final = 5  # R8.7
WARS_TO_LOSE: Final = 4  # R9.2
MOST_POPULARITY: Final = 9  # R0.6


FAMILIES: Final = {card.id: card for card in load(PACKAGE, "families", SenatorCard)}
STATESMEN: Final = {card.id: card for card in load(PACKAGE, "statesmen", SenatorCard)}
SENATORS: Final = FAMILIES | STATESMEN
WARS: Final = {card.id: card for card in load(PACKAGE, "wars", WarCard)}
LEADERS: Final = {card.id: card for card in load(PACKAGE, "leaders", LeaderCard)}
CONCESSIONS: Final = {card.id: card for card in load(PACKAGE, "concessions", ConcessionCard)}
LAWS: Final = {card.id: card for card in load(PACKAGE, "laws", Card)}
OTHER_CARDS: Final = {card.id: card for card in load(PACKAGE, "other_cards", OtherCard)}
_INTRIGUE: Final = load(PACKAGE, "intrigue", Card)
INTRIGUE: Final = {card.id: card for card in _INTRIGUE}
_SINGLE: Final[dict[str, Card]] = {
    **SENATORS,
    **WARS,
    **LEADERS,
    **CONCESSIONS,
    **LAWS,
    **OTHER_CARDS,
}
CARDS: Final = _SINGLE | INTRIGUE
SETS: Final = {
    era: [c.id for c in (*_SINGLE.values(), *_INTRIGUE) if c.deck == era for _ in range(c.copies)]
    for era in ERAS
}
FACTION_CARDS: Final = frozenset((*STATESMEN, *CONCESSIONS, *INTRIGUE, *LAWS, "cleopatra"))  # R0.4

_SIDES: Final = load(PACKAGE, "provinces", ProvinceSide)
PROVINCES: Final = {side.id: side for side in _SIDES if side.side == "undeveloped"}
DEVELOPED: Final = {side.id: side for side in _SIDES if side.side == "developed"}
EVENTS: Final = {card.id: card for card in load(PACKAGE, "events", EventCard)}
RANDOM_EVENTS: Final = {int(row["roll"]): row for row in rows(PACKAGE, "random_events")}
OFFICES: Final = {office.id: office for office in load(PACKAGE, "offices", OfficeFacts)}
GAMES: Final = {games.id: games for games in load(PACKAGE, "games", Games)}
LAND_BILLS: Final = {bill.type: bill for bill in load(PACKAGE, "land_bills", LandBillFacts)}
OUTCOMES: Final = {row.result: row for row in load(PACKAGE, "battle_outcomes", BattleOutcome)}
COMBAT: Final = load(PACKAGE, "combat_results", CombatRow)
SPEECH: Final = load(PACKAGE, "state_of_republic", SpeechRow)
APPEAL: Final = load(PACKAGE, "popular_appeal", AppealRow)
ASSASSINATION: Final = load(PACKAGE, "assassination", AssassinationRow)
CONTRIBUTIONS: Final = load(PACKAGE, "contributions", ContributionRow)
FOLLOWS_ON: Final = {row["era"]: int(row["follows_on"]) for row in rows(PACKAGE, "legion_loyalty")}
