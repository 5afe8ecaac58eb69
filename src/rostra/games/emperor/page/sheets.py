"""The tab that is rendered only when it is looked at: the standings."""

from typing import Any

from rostra.games.emperor.crown import standings
from rostra.games.emperor.page.figures import GOALS
from rostra.games.emperor.view import View


def sheet(name: str, view: View) -> dict[str, Any] | None:
    return GOALS | {"standings": standings(view.position)} if name == "standings" else None
