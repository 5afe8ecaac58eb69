"""What the chronicle makes of one event, and the choice among wordings."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, Final
from zlib import crc32

import msgspec
from msgspec import Struct

from rostra.engine.text import Text, _, number
from rostra.games.roma.page.grammar import person, side, where
from rostra.games.roma.page.wording import STATS, filled, joined
from rostra.render.presenter import Reason

Facts = dict[str, Any]
AGAIN: Final = "again"
"""Among the facts, how many wordings to move on from the usual one."""


class Weight(IntEnum):
    ROUTINE = 0
    """Bookkeeping, even for those concerned."""
    PERSONAL = 1
    NEWS = 2
    GREAT = 3


class Tale(Struct):
    text: Text
    weight: Weight
    people: Sequence[str] = ()
    """Those concerned, the one who acted first."""
    cell: str | None = None
    why: list[Reason] = []


Teller = Callable[[Facts], Tale | None]


def say(facts: Facts, *wordings: Text, **values: Any) -> Text:
    """One of the wordings, always the same for the same facts.

    It may use the facts' `who`, `target`, cell (`grammar.where`) and faction (`grammar.side`).
    """
    plain = {name: value for name, value in facts.items() if name != AGAIN}
    turn = crc32(msgspec.json.encode(plain, order="sorted")) + facts.get(AGAIN, 0)
    chosen = wordings[turn % len(wordings)]
    known = {name: person(facts[name]) for name in ("who", "target") if facts.get(name)}
    if facts.get("cell"):
        known |= where(facts["cell"])
    if facts.get("faction"):
        known |= side(facts["faction"])
    given = known | values
    return filled(chosen, **{k: v for k, v in given.items() if f"%({k})" in chosen.singular})


def concerned(facts: Facts, *names: str) -> list[str]:
    return [facts[name] for name in ("who", *names) if facts.get(name)]


def change(facts: Facts, who: str, stat: str) -> int:
    rows = facts.get("changes", ())
    return sum(
        after - before for whose, what, before, after in rows if (whose, what) == (who, stat)
    )


def changes(facts: Facts) -> list[Reason]:
    return [
        Reason(
            _("The treasury") if who == "treasury" else joined((person(who), STATS[stat]), ": "),
            joined((number(before), number(after)), " → "),
        )
        for who, stat, before, after in facts.get("changes", ())
    ]


def luck(facts: Facts, cause: Text | None = None) -> list[Reason]:
    """G1.3: the chance and its draw, if anything was drawn."""
    if facts.get("draw") is None or facts.get("chance") is None:
        return []
    below = round(10 * facts["chance"])
    return [
        Reason(cause or _("Chance"), number(facts["chance"] / 100, "0.#%"), "G1.3"),
        Reason(_("Draw, which had to be below %(below)d", below=below), facts["draw"], "G1.2"),
    ]
