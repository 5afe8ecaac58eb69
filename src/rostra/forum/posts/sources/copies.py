"""What copied threads share: a header above each post, and the page's own words between."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rostra.forum.posts.markup import unwrapped
from rostra.forum.posts.post import Cast, Line, Post, Row, furniture
from rostra.forum.posts.signatures import RULED_OFF
from rostra.forum.posts.sources import labelled
from rostra.forum.posts.stamps import Stamp


class Header(NamedTuple):
    start: int
    end: int
    """The rows that it takes up."""
    author: str | None
    stamp: Stamp
    serial: str = ""


class Layout(NamedTuple):
    headers: Callable[[Sequence[Row], Cast], list[Header]]
    fill: Callable[[Post, Sequence[Row]], Sequence[Row]]
    """Gives a post its lines from the rows up to the next header, and returns those left over."""


def copied_posts(
    rows: Sequence[Row], headers: Sequence[Header], layout: Layout, cast: Cast
) -> list[Post]:
    posts = _strays(rows[: headers[0].start], cast)
    ends = [*(header.start for header in headers[1:]), len(rows)]
    for header, end in zip(headers, ends, strict=True):
        post = Post(
            rows[header.end - 1].number, header.author, [], header.stamp, serial=header.serial
        )
        posts += [post, *_strays(layout.fill(post, rows[header.end : end]), cast)]
    return posts


def signed(rows: Sequence[Row]) -> list[Line]:
    """Some styles rule the signature off."""
    end = next((n for n, row in enumerate(rows) if RULED_OFF.fullmatch(row.text)), len(rows))
    return unwrapped(rows[:end]) + furniture(rows[end:], "signature")


def _strays(rows: Sequence[Row], cast: Cast) -> list[Post]:
    """Kept, so that an order that has lost its header, or was added by hand, is not missed."""
    posts = labelled.posts(rows, cast, between_posts=True)
    for post in posts:
        post.stray = True
    return posts
