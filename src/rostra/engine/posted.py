"""What a match remembers of the posts that its host has pasted. No reader ever sees it."""

from typing import Final

from msgspec import Struct

PERIODS_IN_FULL: Final = 3
"""After so many periods, all that is kept of a post is two digests."""


class Taken(Struct, frozen=True, array_like=True):
    """A post as it was last read."""

    header: str
    """A digest of who posted it and when, which an edit leaves alone."""
    lines: int
    period: int
    orders: tuple[str, ...] = ()
    seatless: bool = False
    """It gave no order because its author had no seat."""


class Posted(Struct, omit_defaults=True):
    authors: dict[str, str] = {}
    """Each author's seat. An empty seat undoes an earlier mapping."""
    names: dict[str, str] = {}
    """For each seat, its author's name as it was written."""
    taken: dict[str, Taken] = {}
    old: list[str] = []
    endings: dict[str, tuple[str, ...]] = {}
    """Digests of how each author's last post ended, by which a signature is known."""
    period: int = 0
    lists: dict[str, tuple[str, ...]] = {}
    """The lists that posts have given in `period`."""
    last_lines: str | None = None
    """The digest of the last paste of lines that had no headers."""
    closed: float | None = None
    """The deadline of the last turn, if it had one."""

    def absorb(self, news: "Posted") -> None:
        self.authors = {name: seat for name, seat in (self.authors | news.authors).items() if seat}
        self.names = {seat: name for seat, name in (self.names | news.names).items() if name}
        self.endings |= news.endings
        self.lists = (self.lists if self.period == news.period else {}) | news.lists
        self.period = news.period
        taken, oldest = self.taken | news.taken, news.period - PERIODS_IN_FULL
        self.taken = {key: post for key, post in taken.items() if post.period >= oldest}
        gone = [(key, post.header) for key, post in taken.items() if key not in self.taken]
        self.old += [each for pair in gone for each in pair] + news.old
        self.last_lines = news.last_lines or self.last_lines
        self.closed = self.closed if news.closed is None else news.closed
