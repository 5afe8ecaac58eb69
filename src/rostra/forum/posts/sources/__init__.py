"""Tells what was pasted from its content, and parts it into posts."""

from collections import Counter
from typing import Final

from rostra.forum.posts.decoding import decoded
from rostra.forum.posts.post import Cast, Source, Thread, rows_of
from rostra.forum.posts.quotes import mark_quotes
from rostra.forum.posts.sources import discord, exports, labelled, phpbb, sheet, xenforo
from rostra.forum.posts.sources.copies import Layout, copied_posts

_LAYOUTS: Final[tuple[tuple[Source, Layout], ...]] = (
    ("phpbb", phpbb.LAYOUT),
    ("xenforo", xenforo.LAYOUT),
    ("discord-export", exports.LAYOUT),
    ("discord", discord.LAYOUT),
)


def read_thread(pasted: bytes | str, cast: Cast) -> Thread:
    thread = _parted(decoded(pasted), cast)
    mark_quotes(thread.posts)
    starts: Counter[int] = Counter()
    for post in thread.posts:
        starts[post.at] += 1
        post.id = str(post.at) if starts[post.at] == 1 else f"{post.at}.{starts[post.at]}"
        for place, line in enumerate(post.lines, 1):
            line.id = f"{post.id}:{place}"
    return thread


def _parted(text: str, cast: Cast) -> Thread:
    """Whichever header comes first decides, since a post may hold what looks like another's."""
    if (posts := exports.json_posts(text, cast)) is not None:
        return Thread("discord-export", posts)
    rows = rows_of(text)
    found = [(source, layout, layout.headers(rows, cast)) for source, layout in _LAYOUTS]
    source, layout, headers = min(found, key=lambda it: it[2][0].end if it[2] else len(rows) + 1)
    table = sheet.heading_of(text)
    if table and not (headers and rows[headers[0].end - 1].number < table.line):
        return Thread(table.source, sheet.posts(text, table))
    if headers:
        return Thread(source, copied_posts(rows, headers, layout, cast))
    return Thread("lines", labelled.posts(rows, cast))
