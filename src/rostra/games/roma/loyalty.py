"""G11.1, G11.4: the bands of loyalty, and changing sides."""

from typing import Final

from rostra.games.roma.domains import hand_over
from rostra.games.roma.realms import cells_of, is_roman
from rostra.games.roma.state import Character
from rostra.games.roma.tables import BANDS
from rostra.games.roma.turn import Luck, Turn, numbers

UP: Final = -1
DOWN: Final = 1
TRUE_TO_THEIR_OATH: Final = 50


def why_fixed(turn: Turn, character: Character, way: int) -> str | None:
    """G11.1"""
    if character.loyalty is None:
        return "target_leads"
    if character.id in turn.swayed:
        return "loyalty_moved"
    return None if 0 <= BANDS.index(character.loyalty) + way < len(BANDS) else "loyalty_at_end"


def sway(
    turn: Turn,
    character: Character,
    way: int,
    cause: str,
    rule: str,
    by: str | None = None,
    luck: Luck | None = None,
) -> None:
    """Move a follower one band, if G11.1 lets them."""
    before = character.loyalty
    if before is None or not character.in_play or why_fixed(turn, character, way):
        return
    character.loyalty = BANDS[BANDS.index(before) + way]
    turn.swayed.add(character.id)
    turn.record(
        "loyalty",
        rule,
        who=character.id,
        faction=character.faction,
        before=before,
        after=character.loyalty,
        cause=cause,
        target=by,
        **numbers(luck),
    )


def defect(
    turn: Turn, character: Character, faction: str, cause: str, rule: str, by: str | None = None
) -> None:
    """G11.4"""
    who, former = character.id, character.faction
    character.faction, character.loyalty = faction, "loyal"
    turn.swayed.add(who)
    if is_roman(character):
        turn.lose(character, TRUE_TO_THEIR_OATH)
    turn.record("defected", rule, who=who, former=former, faction=faction, cause=cause, target=by)
    hand_over(turn, cells_of(turn.position, who), faction, who, "defection", "G11.4", who)
