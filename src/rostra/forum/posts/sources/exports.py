"""A Discord channel as DiscordChatExporter writes it, in text or JSON. Its CSV is a sheet."""

import re
from collections.abc import Sequence
from typing import Final

import msgspec
from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.forum.posts.markup import unwrapped
from rostra.forum.posts.post import Cast, Post, Row, furniture, rows_of
from rostra.forum.posts.sources.copies import Header, Layout
from rostra.forum.posts.stamps import read_stamp, stamp_of

_HEADER: Final = re.compile(r"\[([^\]]{8,60})\] ([^:]{1,60}?)(?: \(pinned\))?", re.IGNORECASE)
_EXTRAS: Final = re.compile(r"\{(?:attachments|reactions|embed|stickers)\}|={20,}", re.IGNORECASE)
_JSON: Final = re.compile(r'(?:\[\s*+)?\{\s*+"')
_MESSAGES: Final = re.compile(r'"messages": ?\[\s{0,99}\{')


class _Author(Struct):
    name: str = ""
    username: str = ""
    nickname: str | None = None


class _Message(Struct, rename="camel"):
    content: str
    author: _Author | str
    id: str | int = ""
    timestamp: str | None = None
    timestamp_edited: str | None = None


class _Export(Struct):
    messages: list[_Message]


def json_posts(text: str, cast: Cast) -> list[Post] | None:
    if not (_JSON.match(text.lstrip()) or _MESSAGES.search(text, 0, 5000)):
        return None
    try:
        if text.lstrip().startswith("["):
            messages = msgspec.json.decode(text, type=list[_Message])
        else:
            messages = msgspec.json.decode(text, type=_Export).messages
    except (msgspec.DecodeError, RecursionError) as error:
        cause = " ".join(str(error).split())[:200]
        reason = _("The posts are JSON, but not a whole Discord export: %(cause)s.", cause=cause)
        raise BadInput(reason) from None
    return [_post(at, message, cast) for at, message in enumerate(messages, 1)]


def _post(at: int, message: _Message, cast: Cast) -> Post:
    who, edited = message.author, message.timestamp_edited
    names = [who] if isinstance(who, str) else [who.name, who.username, who.nickname or ""]
    names = sorted(filter(None, names), key=lambda name: not cast.is_author(name))
    return Post(
        at,
        names[0][:60] if names else None,
        unwrapped(rows_of(message.content.replace("\r", "\n"))),
        stamp_of(message.timestamp) if message.timestamp else None,
        bool(edited),
        stamp_of(edited) if edited else None,
        str(message.id),
    )


def _headers(rows: Sequence[Row], cast: Cast) -> list[Header]:
    headers = []
    for place, row in enumerate(rows):
        found = _HEADER.fullmatch(row.text) if row.text[0] == "[" else None
        if found and (stamp := read_stamp(found[1])) and stamp.dates:
            headers.append(Header(place, place + 1, found[2], stamp))
    return headers


def _fill(post: Post, rows: Sequence[Row]) -> Sequence[Row]:
    end = next((n for n, row in enumerate(rows) if _EXTRAS.fullmatch(row.text)), len(rows))
    post.lines = unwrapped(rows[:end]) + furniture(rows[end:])
    return ()


LAYOUT: Final = Layout(_headers, _fill)
