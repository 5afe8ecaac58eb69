"""The economy moves: what to build and where, and where the capital should be."""

from typing import Final

from rostra.games.imperium.assignments import DEVELOP_REGION
from rostra.games.imperium.bot.ambition import duty
from rostra.games.imperium.bot.campaign import Campaign
from rostra.games.imperium.bot.survey import Realm
from rostra.games.imperium.capitals import MoveCapital
from rostra.games.imperium.economy import Develop, points_needed, points_towards
from rostra.games.imperium.orders import Order
from rostra.games.imperium.tables import AGENT_TYPES, ROMA, Development
from rostra.games.imperium.treasury import BRACKETS

# The value of a finished development.
TEMPLE: Final = 6.0
TEMPLE_WHEN_RICH: Final = 1.5
WALL: Final = 3.0
BARRACKS: Final = 1.5
"""For each point of pull by which it beats the barracks nearby."""
FIRST_BARRACKS: Final = 30.0
SENATE_WISH: Final = 2.0
"""A factor, for an undeveloped region."""

SAFE: Final = 3
"""A capital so far from every enemy is as safe as any."""
BEST_DIE: Final = 6
SETTLED: Final = 4
"""Points added to the work left when projects are compared, so that a small one is no lure."""


def works(campaign: Campaign) -> list[Order]:
    """A project gets a further move only if the earlier ones can hardly have finished it."""
    realm = campaign.realm
    orders: list[Order] = []
    if refuge := _refuge(realm):
        orders.append(MoveCapital(refuge))
    for _value, left, order in sorted(_projects(campaign), key=lambda project: -project[0]):
        orders += [order] * (1 + left // (BEST_DIE + 1))
        if len(orders) >= realm.moves:
            break
    return orders[: realm.moves]


def best_capital(realm: Realm) -> str:
    survey = realm.survey
    return max(
        realm.regions,
        key=lambda region: (
            min(realm.safety(region), SAFE),
            survey.development(region) in ("fortified", "military"),
            survey.garrison(region),
        ),
    )


def _refuge(realm: Realm) -> str | None:
    """I9.9: a capital that is likely to fall is moved, if there is a safer place."""
    capital = realm.state.capital
    if capital is None or realm.threat(capital) <= realm.survey.garrison(capital):
        return None
    refuge = best_capital(realm)
    return refuge if realm.safety(refuge) > realm.safety(capital) else None


def _projects(campaign: Campaign) -> list[tuple[float, int, Develop]]:
    """For each region its best use, with the value of a point spent on it and the points left."""
    realm, survey = campaign.realm, campaign.survey
    barracks, temples = realm.developed("military"), realm.developed("economic")
    needs_temples = not realm.is_rich or len(temples) < len(AGENT_TYPES)
    commanded = duty(realm) == DEVELOP_REGION
    found = []
    for name in realm.regions:
        region = realm.position.regions[name]
        if region.development == "military":
            continue
        uses: dict[Development, float] = {}
        scarce = region.development == "economic" and needs_temples and bool(barracks)
        if not scarce:
            uses["military"] = _barracks_value(campaign, name, barracks)
        if region.development is None:
            uses["economic"] = TEMPLE if needs_temples else TEMPLE_WHEN_RICH
            borders = survey.geography.regions_beside[name]
            if name == ROMA or any(survey.owners[near] in realm.enemies for near in borders):
                uses["fortified"] = WALL
        favour = SENATE_WISH if commanded and region.development is None else 1
        options = []
        for development, value in uses.items():
            left = points_needed(region) - points_towards(region, development)
            if value > 0:
                options.append((favour * value / (left + SETTLED), left, development))
        if options:
            value, left, development = max(options)
            found.append((value, left, Develop(name, development)))
    return found


def _barracks_value(campaign: Campaign, region: str, barracks: list[str]) -> float:
    """An army raised here saves the marches from the nearest barracks."""
    pull, survey = campaign.pull.get(region, 0), campaign.survey
    if not barracks:
        return FIRST_BARRACKS + pull
    beside = survey.geography.regions_beside[region]
    if any(near in barracks for near in beside):
        pull /= 2
    seas = survey.geography.seas_beside
    if campaign.realm.state.treasury >= BRACKETS[0]:
        for sea in seas[region]:
            if not any(port in barracks for port in survey.geography.regions_beside[sea]):
                pull = max(pull, campaign.sea_pull.get(sea, 0) / 2)
    return BARRACKS * pull if len(barracks) <= len(campaign.realm.regions) // 3 else 0
