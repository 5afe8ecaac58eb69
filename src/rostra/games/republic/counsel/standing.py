"""How the Republic and its factions stand, from public facts."""

from typing import Final

from rostra.games.republic import board, forecast, odds, strength
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CIVIL_WAR, WARS_TO_LOSE

APPOINTED_AT: Final = 35  # R6.106
ELECTABLE_AT: Final = 21  # R6.105
_WAR_CHEST: Final = 25
_OFFICE: Final = 5
_SAFETY: Final = 6
_PLENTY: Final = 999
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


def thrift(rome: Rome) -> float:
    """What a talent of the State's is worth: less, the more that lie idle."""
    return 150 / min(500, max(150, rome.treasury))


def to_be_allied(rome: Rome) -> list[str]:
    """R13.92: the wars that a New Alliance could end, the best riddance first."""

    def riddance(war: str) -> tuple[bool, bool, int]:
        sent = board.sitting(rome).dispatched
        attacked = any(force.commander in sent for force in board.forces_on(rome, war))
        return not attacked, rome.wars[war].status == "active", strength.danger(rome, war)

    wars = [war for war in rome.wars if war != CIVIL_WAR and "new_alliance" in rome.events]
    return sorted(wars, key=riddance, reverse=True)


def ambition(rome: Rome, senator: Senator, gain: int = 0) -> float:
    """From 0 to 1: how near that much more influence brings him to Consul for Life."""
    reach = (senator.influence + gain - ELECTABLE_AT) / (APPOINTED_AT - ELECTABLE_AT)
    return min(1.0, max(0.0, reach)) * (0.4 if "military_reforms" in rome.laws else 1)


def pretenders(rome: Rome) -> list[Senator]:
    """Those who may be able to carry a vote for Consul for Life this year, money aside."""
    total = sum(s.oratory + s.knights for s in board.present(rome))
    return [
        s
        for s in board.present(rome)
        if s.influence >= ELECTABLE_AT - 5
        and s.influence + 2 * board.votes(rome, s.faction or "") + _WAR_CHEST > total
    ]


def votes_for_crown(rome: Rome, senator: Senator) -> int:
    """R6.105: his majority against all the other factions, if everybody bought all they could."""
    return senator.influence + sum(
        (s.oratory + s.knights + s.talents) * (1 if s.faction == senator.faction else -1)
        for s in board.present(rome)
    )


def usurpers(rome: Rome) -> dict[str, int]:
    """The factions with a man who could stand this year, each with his majority.

    Before the consuls are elected, an office may still lift him.
    """
    lift = _OFFICE if rome.phase != "senate" or board.sitting(rome).step == "consuls" else 0
    able = [s for s in board.present(rome) if s.influence + lift >= ELECTABLE_AT]
    able.sort(key=lambda senator: senator.influence)
    return {s.faction: votes_for_crown(rome, s) + lift for s in able if s.faction}


def free_to_spend(rome: Rome, faction: str) -> int:
    """The talents that its senators can part with, and still outvote every rival's man."""
    worst = max((n for f, n in usurpers(rome).items() if f != faction), default=-_PLENTY)
    return _PLENTY if rome.solitaire or rome.era_ends else max(0, -worst - _SAFETY)


def leads(rome: Rome) -> dict[str, int]:
    """Each faction's influence less that of its strongest rival."""
    totals = {faction: board.influence(rome, faction) for faction in board.playing(rome)}
    first, second = [*sorted(totals.values(), reverse=True), 0, 0][:2]
    return {f: total - (second if total == first else first) for f, total in totals.items()}


def runaway(rome: Rome) -> str | None:
    """The faction that is so far ahead that the others should combine against it."""
    faction, lead = max(leads(rome).items(), key=lambda pair: pair[1])
    return faction if lead >= max(8, board.influence(rome, faction) // 5) else None
