"""R12.23 to R12.28: the first edition's Senate."""

from typing import Any

from rostra.engine.fields import OneOf
from rostra.games.republic import board
from rostra.games.republic.state import Rome, Senator


def fit_for_dictatorship(rome: Rome, standing: list[Senator]) -> list[Senator]:
    """R12.23: of those who could otherwise be Dictator or Master of Horse."""
    return [s for s in standing if not (s.office and rome.settings.first_edition)]


def spare(rome: Rome, accused: str) -> None:
    """R12.24: his prosecution has been vetoed."""
    if rome.settings.first_edition:
        board.sitting(rome).spared.append(accused)


def abstentions_against(rome: Rome) -> int:
    """R12.27: the votes that weigh against the Pontifex's recall without being cast."""
    floor = board.sitting(rome).floor
    if not rome.settings.first_edition or not floor:
        return 0
    return sum(cast.votes for cast in floor.cast.values() if cast.side == "abstain")


def may_recall_veterans(rome: Rome, senator: Senator) -> bool:
    """R12.28"""
    return not (rome.settings.first_edition and senator.office == "dictator")


def destinations(rome: Rome) -> dict[str, Any]:
    """R12.28: what the offer of `RecallVeterans` gains."""
    loyal = [force.commander for force in rome.forces if force.commander]
    return {"commander": OneOf([None, *loyal])} if rome.settings.first_edition else {}
