"""R11.1, R11.6: who is a player, who is neutral, and who decides what no guideline settles."""

from rostra.games.republic.solitaire.state import Session, Solitaire
from rostra.games.republic.state import Rome


def solo(rome: Rome) -> Solitaire:
    assert rome.solitaire, "the game has no neutrals"
    return rome.solitaire


def session(rome: Rome) -> Session:
    sitting = solo(rome).session
    assert sitting, "the Senate is not sitting"
    return sitting


def is_neutral(rome: Rome, faction: str | None) -> bool:
    return bool(rome.solitaire and faction and faction not in rome.solitaire.players)


def players(rome: Rome) -> list[str]:
    """The factions still in the game that have a seat."""
    left = [name for name, faction in rome.factions.items() if not faction.eliminated]
    return [name for name in left if not is_neutral(rome, name)]


def dominant(rome: Rome) -> str | None:
    """R11.6"""
    left = players(rome)
    ruling = [player for player in left if player in solo(rome).coalition]
    return min(ruling or left, key=solo(rome).dominance.index, default=None)


def decider(rome: Rome) -> str:
    """Who is asked for Rome's own choices. With no player left a neutral is, and defaults."""
    return dominant(rome) or next(f for f, each in rome.factions.items() if not each.eliminated)


def note_gift(rome: Rome, faction: str, talents: int) -> None:
    """R11.13"""
    if rome.solitaire and faction in rome.solitaire.players:
        rome.solitaire.gift = max(rome.solitaire.gift, talents)


def consoled(rome: Rome) -> list[str]:
    """R11.56: the players who have not won, if Rome has lasted to the end of the era."""
    game, outcome = rome.solitaire, rome.outcome
    lasted = rome.era_ends or rome.last_turn
    if game and outcome and lasted and outcome.ending in ("era-ends", "consul-for-life"):
        return [player for player in game.players if player not in outcome.winners]
    return []
