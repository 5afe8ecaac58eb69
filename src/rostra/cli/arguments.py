"""The arguments that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rostra.engine.errors import BadInput
from rostra.engine.game import AnyGame
from rostra.engine.options import Options, resolve
from rostra.engine.text import _, quoted


def _any_text(typed: str | None) -> str | None:
    """Bytes that are not in the system's encoding reach Python as text that cannot be encoded."""
    return typed and typed.encode(errors="backslashreplace").decode()


def _seconds(seconds: float) -> float:
    if not 0 < seconds <= 86_400:
        reason = _("--move-seconds must be above 0 and at most 86400, not %(num)g.", num=seconds)
        raise BadInput(reason)
    return seconds


GameId = Annotated[str, Argument(metavar="GAME", help="An id from `rostra games`.")]
RecordPath = Annotated[Path, Argument(metavar="FILE", help="The record of a match.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON value.")]
GameOptions = Annotated[
    list[str] | None, Option("--option", metavar="K=V", help="An option of the game. Repeatable.")
]
MoveSeconds = Annotated[
    float,
    Option(
        "--move-seconds", metavar="S", callback=_seconds, help="How long an outside bot may think."
    ),
]
SeatCount = Annotated[
    int | None, Option("--seats", metavar="N", help="How many seats. By default, the most.")
]
Seed = Annotated[
    str | None,
    Option("--seed", metavar="S", callback=_any_text, help="Any text. It fixes all the luck."),
]


def pairs(flag: str, shape: str, typed: Sequence[str] | None) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in typed or ():
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise BadInput(
                _("%(flag)s takes %(shape)s, not %(it)s.", flag=flag, shape=shape, it=quoted(pair))
            )
        if found.setdefault(name, value) != value:
            reason = _(
                "%(flag)s sets %(name)s twice: to %(first)s and to %(second)s.",
                flag=flag,
                name=quoted(name),
                first=quoted(found[name]),
                second=quoted(value),
            )
            raise BadInput(reason)
    return found


def read_options(game: AnyGame, typed: Sequence[str] | None) -> Options:
    return resolve(game.options, pairs("--option", "NAME=VALUE", typed))
