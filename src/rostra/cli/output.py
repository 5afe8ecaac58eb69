"""All that the commands print. Text is never read as markup, and carries no control codes."""

import codecs
import io
import json
import sys
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from gettext import NullTranslations
from typing import Any, Final

import msgspec
from rich.console import Console
from rich.table import Table

from rostra.engine.errors import BadInput, Refusal
from rostra.engine.text import Text

_LOOKALIKES: Final = {"’": "'", "–": "-", "−": "-", "×": "x", "→": "->", "·": "-", "…": "..."}
_language = NullTranslations()


class Status(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_INPUT = 2


def _approximate(error: UnicodeError) -> tuple[str, int]:
    """Spell in ASCII what the terminal's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    spelled = (
        _LOOKALIKES.get(letter)
        or unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
        or "?"
        for letter in error.object[error.start : error.end]
    )
    return "".join(spelled), error.end


def prepare_streams() -> None:
    codecs.register_error("approximate", _approximate)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="approximate")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def speak(language: NullTranslations) -> None:
    """Sets the language of all that is printed from now on, except JSON."""
    global _language
    _language = language


def spoken() -> NullTranslations:
    return _language


def worded(words: object) -> str:
    match words:
        case Text():
            return words.translated(_language)
        case Refusal() if words.rule:
            return f"{worded(words.reason)} ({words.rule})"
        case BadInput():
            return worded(words.reason)
    return str(words)


def printable(words: object) -> str:
    """The words on one line, with each control code spelled out."""
    return "".join(c if c.isprintable() or c == "\xa0" else ascii(c)[1:-1] for c in worded(words))


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(words: object = "", style: str | None = None) -> None:
    console().print(printable(words), style=style, soft_wrap=True)


def print_table(rows: Iterable[tuple[object, object]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    console().print(table)


def complain(words: object) -> None:
    print(f"rostra: {printable(words)}", file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    """In ASCII, so that it is the same JSON in any encoding."""
    print(json.dumps(msgspec.to_builtins(value)), flush=True)
