"""Reading typed orders: what every order language shares."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import Final, Generic, TypeVar

from msgspec import Struct

from rostra.engine.errors import Refusal
from rostra.engine.text import Text

ViewT = TypeVar("ViewT")

LONGEST_LINE: Final = 200
MOST_COMPLETIONS: Final = 20
MOST_EXPLAINED: Final = 100
"""Further refused lines get no suggestions and are not stored: such a text is not orders."""
_NEAREST: Final = 3
_LINE_BREAK: Final = re.compile(r"\r\n?|\n")
# By Unicode category: dashes, invisible marks such as a BOM, and halves of a broken character.
_PLAIN: Final = {"Pd": "-", "Cf": "", "Cs": "\N{REPLACEMENT CHARACTER}"}


class RefusedLine(Struct, frozen=True):
    number: int
    """Counted from 1, in the text as it was sent."""
    text: str
    cause: Text
    """Its values are plain strings and numbers, so that it survives storage."""
    rule: str | None
    nearest: tuple[str, ...] = ()


class Remark(Struct, frozen=True):
    """A warning about a line that was accepted, or the answer to one that asked something."""

    number: int
    text: Text
    warning: bool = False


class Reading(Struct, frozen=True):
    orders: tuple[str, ...] = ()
    """The accepted lines, in canonical spelling."""
    numbers: tuple[int, ...] = ()
    """The line number of each."""
    refused: tuple[RefusedLine, ...] = ()
    remarks: tuple[Remark, ...] = ()


class Reader(ABC, Generic[ViewT]):
    """Reads from a view, so that it can preview a text without lodging it."""

    @abstractmethod
    def read(self, view: ViewT, seat: str, text: str) -> Reading: ...

    @abstractmethod
    def complete(self, view: ViewT, seat: str, partial: str) -> list[str]:
        """Replacements for a line being typed, best first. An unfinished one ends in a space."""


class BadLine(Refusal):
    """A line that cannot be lodged. `typed` is the part that should be one of `names`."""

    def __init__(
        self, reason: Text, rule: str | None, typed: str = "", names: Iterable[str] = ()
    ) -> None:
        super().__init__(reason, rule)
        self._typed = typed
        self._names = names

    def suggestions(self) -> tuple[str, ...]:
        """With nothing typed to compare, all the names."""
        return nearest(self._typed, self._names) if self._typed else tuple(self._names)


def read_lines(text: str, accept: Callable[[str], str]) -> Reading:
    """Pass each order line to `accept`, which returns it in canonical form or raises `BadLine`."""
    orders, numbers = [], []
    refused: list[RefusedLine] = []
    for number, line in order_lines(text):
        try:
            orders.append(accept(line))
            numbers.append(number)
        except BadLine as bad:
            names = bad.suggestions() if len(refused) < MOST_EXPLAINED else ()
            refused.append(RefusedLine(number, line[:LONGEST_LINE], bad.reason, bad.rule, names))
    return Reading(tuple(orders), tuple(numbers), tuple(refused))


def order_lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that hold orders, without comments, extra spaces or a full stop.

    If there is a line `orders:`, only the lines between it and a line `end` count.
    """
    lines = [tidied(line) for line in _LINE_BREAK.split(text)]
    start = next((n for n, line in enumerate(lines, 1) if _is_heading(line)), 0)
    for number, line in enumerate(lines[start:], start + 1):
        if start and line.lower() == "end":
            return
        if line:
            yield number, line


def tidied(line: str) -> str:
    return " ".join(plain(line).partition("#")[0].split()).removesuffix(".").rstrip()


def plain(typed: str) -> str:
    """As a plain keyboard would have typed it, whatever an editor or a phone made of it."""
    if typed.isascii():
        return typed
    composed = unicodedata.normalize("NFKC", typed)
    return "".join(_PLAIN.get(unicodedata.category(letter), letter) for letter in composed)


def _is_heading(line: str) -> bool:
    return line.lower() in ("orders:", "orders :")


def nearest(typed: str, names: Iterable[str]) -> tuple[str, ...]:
    """The few names that were most likely meant: those that contain it, then those spelt alike."""
    wanted = typed.lower()[:40]
    spellings = {name.lower(): name for name in names}
    containing = [name for name in spellings if len(wanted) > 2 and wanted in name]
    containing.sort(key=lambda name: (not name.startswith(wanted), len(name)))
    alike = get_close_matches(wanted, spellings, _NEAREST, cutoff=0.55)
    return tuple(spellings[name] for name in dict.fromkeys(containing + alike))[:_NEAREST]
