"""R3.1 to R3.20: the State's income and bills, line by line."""

from msgspec import Struct

from rostra.games.republic.advanced import troops
from rostra.games.republic.board import event_value, governed, omens, side
from rostra.games.republic.state import Rome, Units
from rostra.games.republic.strength import active_wars
from rostra.games.republic.tables import (
    LAND_BILLS,
    OTHER_CARDS,
    STATE_REVENUE,
    UPKEEP,
    WAR_COST,
    WARS,
)


def maintained(rome: Rome) -> list[Units]:
    """R3.20: the places whose units the State pays for."""
    loyal = [
        province
        for province in rome.provinces.values()
        if not (province.governor and rome.senators[province.governor].rebel)
    ]
    return [rome.reserve, *rome.forces, *loyal]


def bills(rome: Rome) -> dict[str, int]:
    """R3.20, as things stand."""
    units = sum(len(place.legions) + place.fleets for place in maintained(rome))
    return {
        "provinces": rome.deficit + sum(s.shortfall for s in rome.senators.values()),
        "wars": WAR_COST * len(active_wars(rome)),
        "land-bills": sum(LAND_BILLS[bill].cost for bill in rome.land_bills),
        "units": UPKEEP * (units - len(rome.released)),
    }


def next_to_activate(rome: Rome) -> list[str]:
    """R2.1: the earliest imminent war of each series."""
    imminent = [WARS[war.id] for war in rome.wars.values() if war.status == "imminent"]
    latest_first = sorted(imminent, key=lambda card: -card.order)
    return sorted({card.series or card.id: card.id for card in latest_first}.values())


class Line(Struct, frozen=True):
    cause: str
    """One of "revenue", "allied_enthusiasm", a bequest, a province, or a key of `bills`."""
    least: int
    most: int
    """Talents gained, or paid if negative. The two differ only where dice decide."""


class Forecast(Struct, frozen=True):
    lines: list[Line]
    least: int
    most: int
    """The treasury after the bills."""


def next_revenue(rome: Rome) -> Forecast:
    """The next Revenue Phase, if no war, unit, governor or bill changes and nobody gives."""
    lines = [Line("revenue", STATE_REVENUE, STATE_REVENUE)]
    if gift := event_value(rome, "allied_enthusiasm"):
        lines.append(Line("allied_enthusiasm", gift, gift))
    for bequest, status in rome.bequests.items():
        if status == "fetching":
            lines.append(Line(bequest, OTHER_CARDS[bequest].talents, OTHER_CARDS[bequest].talents))
    for province, _governor in governed(rome):
        if troops.is_attacked(rome, province):
            continue
        up = side(province)
        fixed = up.income_add - omens(rome) + event_value(rome, "trial_of_verres")
        lines.append(Line(province.id, *sorted(fixed + up.income_dice * die for die in (1, 6))))
    owed = bills(rome)
    owed["wars"] += WAR_COST * len(next_to_activate(rome))
    lines += [Line(cause, -talents, -talents) for cause, talents in owed.items() if talents]
    least, most = sum(line.least for line in lines), sum(line.most for line in lines)
    return Forecast(lines, rome.treasury + least, rome.treasury + most)
