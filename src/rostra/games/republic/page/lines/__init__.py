"""Events as lines of the log."""

from typing import Final

from rostra.engine.events import Event
from rostra.games.republic.page.lines import (
    advanced,
    first_edition,
    forum,
    revenue,
    revolution,
    rome,
    senate,
    solitaire,
    wars,
    words,
)
from rostra.games.republic.page.lines.fact import Fact, Tellers, tell
from rostra.render.presenter import Line

TELLERS: Final[Tellers] = {
    **rome.TELLERS,
    **revenue.TELLERS,
    **forum.TELLERS,
    **senate.TELLERS,
    **wars.TELLERS,
    **revolution.TELLERS,
    **solitaire.TELLERS,
    **words.TELLERS,
    **first_edition.TELLERS,
    **advanced.TELLERS,
}


def log_line(event: Event) -> Line | None:
    return tell(TELLERS[event.kind], Fact(event))
