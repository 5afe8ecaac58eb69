"""What a position is worth to a seat, in territories at the end of the round."""

from math import tanh
from typing import Final

from rostra.games.emperor.bot.search.survey import Survey, survey
from rostra.games.emperor.state import Position
from rostra.games.emperor.strength import claims_on, dispute
from rostra.games.emperor.tables import MARKS_TO_WIN

CROWN: Final = 40.0
ENVY: Final = 0.25
"""What a territory of the largest rival counts against one of the seat's own."""


def worth(position: Position, seat: str) -> float:
    held = len(position.players[seat].territories)
    if position.emperor == seat:
        return CROWN + held
    if position.outcome or not held:
        return held - CROWN / 4 * bool(position.emperor)
    days = position.last_day - position.day + 1
    position, landings = _after_landings(position, seat)
    days = max(0, days - landings)
    hope = expected(survey(position, seat), len(position.players[seat].territories), days)
    if position.emperor:  # E8.6: the others play on for second place.
        return hope - CROWN / 4
    largest = max(len(each.territories) for s, each in position.players.items() if s != seat)
    return hope + _glory(len(position.marks_of(seat)), days) - ENVY * largest


def expected(lie: Survey, held: int, days: int) -> float:
    """The weights are rounded from least-squares fits to realms' final sizes among bots.

    A realm gains one territory a day at most, so what lies open beyond that counts for little.
    """
    if not days:
        return held
    fronts = 0.5 * lie.weaker - 0.15 * lie.equal + 1.5 * lie.good_ground + 0.6 * lie.plains
    gains = 1.1 * lie.room + 0.4 * lie.prey + fronts * days / 30
    fade = days / (days + 8)
    unrest = 0.4 * lie.nearly_exposed + 0.5 * lie.stronger + 0.15 * lie.weaker - 1
    return held + days * tanh(max(0, gains) / days) - fade * (1.15 * lie.exposed + fade * unrest)


def _glory(marks: int, days: int) -> float:
    """E8.1, E8.3: battle marks break ties, and count for much once the crown is in their reach."""
    in_reach = marks + days >= MARKS_TO_WIN
    return 0.05 * marks + in_reach * 0.08 * max(0, marks - 6) ** 2


def _after_landings(position: Position, seat: str) -> tuple[Position, int]:
    """E6.2: a fleet that has landed is as good as settled, and has used up the day."""
    landed = [each.territory for each in position.accepted if each.seat == seat]
    after = position.copy() if landed else position
    for number in landed:
        if dispute(position, number, claims_on(position, number)).winner.seat == seat:
            after.transfer(number, seat)
    return after, len(landed)
