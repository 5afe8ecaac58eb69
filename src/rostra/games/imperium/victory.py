"""Section 13: the end of the game."""

from typing import Final

from rostra.engine.game import Outcome
from rostra.games.imperium.realms import is_living, living_playable, regions_of
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import HOUSES, ROMA, ROMANS
from rostra.games.imperium.turn import Turn

ROMA_BONUS: Final = 5
ENDING_RULES: Final = {"conquest": "I13.1", "last-faction": "I13.3", "turn-limit": "I13.4"}


def master_of_roma(position: Position) -> str | None:
    return position.regions[ROMA].owner if ROMA in position.regions else None


def has_conquered(position: Position, faction: str) -> bool:
    """I13.1, I13.2"""
    if master_of_roma(position) != faction:
        return False
    if faction in HOUSES and any(is_living(position, r) for r in ROMANS if r != faction):
        return False
    return len(regions_of(position, faction)) >= position.settings.regions_to_win


def score(position: Position, faction: str) -> int:
    """I13.4"""
    bonus = ROMA_BONUS if master_of_roma(position) == faction else 0
    return len(regions_of(position, faction)) + bonus


def check_victory(turn: Turn) -> None:
    position = turn.position
    if outcome := _outcome(position):
        position.outcome = outcome
        turn.record(
            "victory",
            ENDING_RULES[outcome.ending],
            winners=list(outcome.winners),
            ending=outcome.ending,
            scores={faction: score(position, faction) for faction in living_playable(position)},
        )


def _outcome(position: Position) -> Outcome | None:
    rivals, limit = living_playable(position), position.settings.turn_limit
    if conquerors := tuple(faction for faction in rivals if has_conquered(position, faction)):
        return Outcome(conquerors, "conquest")
    if len(rivals) == 1:
        return Outcome(tuple(rivals), "last-faction")
    if limit is None or position.turn < limit:
        return None
    ranks = {f: (score(position, f), position.factions[f].treasury) for f in sorted(rivals)}
    return Outcome(tuple(f for f in ranks if ranks[f] == max(ranks.values())), "turn-limit")
