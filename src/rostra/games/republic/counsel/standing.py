"""How the Republic and its factions stand, from public facts."""

from typing import Final

from rostra.games.republic import board, forecast, odds, strength
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import WARS_TO_LOSE

APPOINTED_AT: Final = 35  # R6.106
ELECTABLE_AT: Final = 21  # R6.105
CUSHION: Final = 50
"""What a Natural Disaster costs (R13.91)."""


def looming(rome: Rome) -> list[str]:
    """The wars that are active or soon will be."""
    return [war.id for war in rome.wars.values() if war.status != "inactive"]


def peril(rome: Rome) -> float:
    """From 0, at peace, to 1, when the wars are about to overwhelm Rome."""
    wars = looming(rome)
    might = sum(strength.danger(rome, war) for war in wars)
    return min(1.0, max(len(wars) / WARS_TO_LOSE, might / 60))


def coming_unrest(rome: Rome) -> int:
    """The unrest that the next State of the Republic will face."""
    if rome.phase in ("mortality", "revenue", "forum"):
        return rome.unrest + odds.unrest_rise(rome)
    neglected = max(0, len(strength.active_wars(rome)) - 1)
    return rome.unrest + neglected + board.droughts(rome) - board.level(rome, "drought")


def next_balance(rome: Rome) -> int:
    """The treasury to expect after next turn's bills."""
    ahead = forecast.next_revenue(rome)
    return (ahead.least + ahead.most) // 2


def ambition(rome: Rome, senator: Senator, gain: int = 0) -> float:
    """From 0 to 1: how near that much more influence brings him to Consul for Life."""
    reach = (senator.influence + gain - ELECTABLE_AT) / (APPOINTED_AT - ELECTABLE_AT)
    return min(1.0, max(0.0, reach)) * (0.4 if "military_reforms" in rome.laws else 1)


def leads(rome: Rome) -> dict[str, int]:
    """Each faction's influence less that of its strongest rival."""
    totals = {faction: board.influence(rome, faction) for faction in board.playing(rome)}
    first, second = [*sorted(totals.values(), reverse=True), 0, 0][:2]
    return {f: total - (second if total == first else first) for f, total in totals.items()}


def runaway(rome: Rome) -> str | None:
    """The faction that is so far ahead that the others should combine against it."""
    faction, lead = max(leads(rome).items(), key=lambda pair: pair[1])
    return faction if lead >= max(8, board.influence(rome, faction) // 5) else None
