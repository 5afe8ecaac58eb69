"""Posts as they were pasted, before any game has read them."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from rostra.forum.posts.stamps import Stamp

Source = Literal["phpbb", "xenforo", "discord", "discord-export", "sheet", "lines"]
Wrapping = Literal["quote", "struck", "signature", "furniture"]


class Row(NamedTuple):
    """A line of the paste, with its markup."""

    number: int
    text: str


class Line(Struct, gc=False):
    """A line without markup. One row may give several, such as a quote and the answer to it."""

    number: int
    text: str
    wrapping: Wrapping | None = None
    """Why it is not the author's order, whatever it says."""
    maybe_quoted: bool = False
    """It follows a quote whose end is not known."""
    terse: bool = False
    """It stands where only orders are expected."""
    corrected: bool = False
    """The game master vouches for it."""
    id: str = ""


class Post(Struct):
    at: int
    """The line of the paste where it starts, or its place in a JSON export."""
    author: str | None
    lines: list[Line]
    stamp: Stamp | None = None
    edited: bool = False
    edit_stamp: Stamp | None = None
    serial: str = ""
    """Its number in the thread, or its id."""
    seat: str | None = None
    """The seat that a form says it is for."""
    stray: bool = False
    """Text from between the posts of a thread."""
    id: str = ""

    def own_lines(self) -> list[Line]:
        return [line for line in self.lines if line.wrapping is None]


class Thread(Struct):
    source: Source
    posts: list[Post]


class Cast(NamedTuple):
    """What a source needs to know to tell an author's name from other text."""

    is_author: Callable[[str], bool]
    is_heading: Callable[[str], bool]
    """Whether the words before a colon belong to an order, as `Military` does."""


def rows_of(text: str, first: int = 1) -> list[Row]:
    """Without the blank ones."""
    lines = enumerate(text.split("\n"), first)
    return [Row(number, bare) for number, line in lines if (bare := line.strip())]


def furniture(rows: Sequence[Row], wrapping: Wrapping = "furniture") -> list[Line]:
    return [Line(row.number, row.text, wrapping) for row in rows]
