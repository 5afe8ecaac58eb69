"""G7.12, G13.2, G13.5: wounds, illness and recovery."""

from typing import Final

from rostra.games.roma.realms import is_spared
from rostra.games.roma.state import Character
from rostra.games.roma.succession import settle_deaths
from rostra.games.roma.tables import HEALTHS, Health
from rostra.games.roma.turn import Turn

FRAIL_DECLINE: Final = 250
RECOVERY: Final = 500


def decline(character: Character) -> int:
    """G13.2: the draw below which they get worse."""
    if character.facts.frail:
        return FRAIL_DECLINE
    return max(0, character.age - 30) * (1 if character.health == "healthy" else 3)


def take_their_course(turn: Turn) -> None:
    """Phase 9."""
    for each in turn.position.cast():
        draw, below = turn.draw(f"health:{each.id}"), decline(each)
        step = HEALTHS.index(each.health)
        if draw < below:
            _set(turn, each, HEALTHS[step + 1], "illness", "G13.2", below, draw)
        elif step and draw >= RECOVERY and not each.facts.frail and each.id not in turn.fought:
            _set(turn, each, HEALTHS[step - 1], "recovery", "G13.2", RECOVERY, draw)
    settle_deaths(turn, "illness")


def hurt(turn: Turn, character: Character, below: int, draw: int) -> None:
    step = max(HEALTHS.index("wounded"), HEALTHS.index(character.health) + 1)
    _set(turn, character, HEALTHS[step], "battle", "G7.12", below, draw)


def strike_down(
    turn: Turn, character: Character, cause: str, rule: str, below: int | None, draw: int
) -> None:
    """They stay in play until `settle_deaths`, so that all the dead are known by then."""
    _set(turn, character, "dead", cause, rule, below, draw)


def _set(
    turn: Turn,
    character: Character,
    health: Health,
    cause: str,
    rule: str,
    below: int | None,
    draw: int,
) -> None:
    before = character.health
    spared = health == "dead" and is_spared(turn.position, character.id)
    character.health = "incapacitated" if spared else health
    turn.record(
        "health",
        "G13.5" if spared else rule,
        who=character.id,
        before=before,
        after=character.health,
        cause=cause,
        spared=spared,
        below=below,
        draw=draw,
    )
