"""A phpBB thread, copied from the browser."""

import re
from collections.abc import Sequence
from typing import Final

from rostra.forum.posts.post import Cast, Post, Row, furniture
from rostra.forum.posts.sources.copies import Header, Layout, signed
from rostra.forum.posts.stamps import read_stamp, stamp_of

_HEADER: Final = re.compile(
    r"(?:(?:unread )?post|mensagem(?: não lida)?)?\s?(?:by|por)\s(.{1,60}?)"
    r"\s(Â?»|>>|[?\ufffd-])\s(.{1,60})",
    re.IGNORECASE,
)
_EDITED: Final = re.compile(
    r"(?:last edited by|editado pela última vez por) .{1,60}?"
    r"(?: (?:on|em) (.{1,60}?))?(?:, (?:edited|em um total|no total).{1,40})?",
    re.IGNORECASE,
)
_TOP: Final = frozenset({"top", "voltar ao topo", "topo"})
_PROFILE: Final = re.compile(
    r"(?:posts|joined|location|mensagens|registrado em|re):.*|contact.{0,60}|quote|citar|report"
    r"|user avatar|site admin|online",
    re.IGNORECASE,
)


def _headers(rows: Sequence[Row], cast: Cast) -> list[Header]:
    headers = []
    for place, row in enumerate(rows):
        found = _HEADER.fullmatch(" ".join(row.text[:200].split()))
        if found and ("»" in found[2] or read_stamp(found[3])):
            headers.append(Header(place, place + 1, found[1], stamp_of(found[3])))
    return headers


def _fill(post: Post, rows: Sequence[Row]) -> Sequence[Row]:
    end = next((n for n, row in enumerate(rows) if row.text.lower() in _TOP), None)
    if end is None:
        end = len(rows)
        while end and _PROFILE.fullmatch(rows[end - 1].text):
            end -= 1
    for place, row in enumerate(rows[:end]):
        if found := _EDITED.fullmatch(row.text):
            post.edited, post.edit_stamp = True, stamp_of(found[1]) if found[1] else None
            post.lines = signed(rows[:place]) + furniture(rows[place + 1 : end], "signature")
            break
    else:
        post.lines = signed(rows[:end])
    return rows[end:]


LAYOUT: Final = Layout(_headers, _fill)
