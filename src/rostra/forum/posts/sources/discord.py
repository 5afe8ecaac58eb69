"""A Discord channel, copied from the screen."""

import re
from collections.abc import Sequence
from typing import Final

from msgspec import structs

from rostra.forum.posts.markup import unwrapped
from rostra.forum.posts.post import Cast, Post, Row, furniture
from rostra.forum.posts.sources.copies import Header, Layout
from rostra.forum.posts.stamps import read_stamp

_HEADER: Final = re.compile(r"(?:(.{1,80}) )?(—|â€”|[–?\ufffd]|--?) (.{4,60})")
_BADGE: Final = re.compile(
    r"(?:OP|APP|BOT|NEW|\[.{1,6}\]|(?i:role icon|server tag).*|\S{1,4},),?|,"
)
_TRAILING_BADGE: Final = re.compile(r" (?:OP|APP|BOT|\[.{1,6}\]|Role icon.*),?$")
_NEXT_MESSAGE: Final = re.compile(r"\[(\d{1,2}:\d\d(?:\s?[ap]m)?)\]", re.IGNORECASE)
_EDITED: Final = re.compile(r"\((?:edited|editado)\)(?P<when>.{0,60})$", re.IGNORECASE)
_FURNITURE: Final = re.compile(
    r"image|imagem|gif|add reaction|reply|forward|more|new|attachment file type:.*|:\w+:", re.I
)


def _headers(rows: Sequence[Row], cast: Cast) -> list[Header]:
    headers: list[Header] = []
    for place, row in enumerate(rows):
        text = " ".join(row.text[:200].split())
        found = _HEADER.fullmatch(text)
        stamp = read_stamp(found[3]) if found else None
        # With a mere hyphen, `Deadline - Friday` must not pass for a header.
        if found and stamp and stamp.clock and (found[1] or "-" not in found[2]):
            start, name = place, found[1]
            floor = headers[-1].end if headers else 0
            if name is None or (_BADGE.fullmatch(name) and not cast.is_author(name)):
                start, name = _name_above(rows, floor, place, cast)
            name = name and _TRAILING_BADGE.sub("", name).rstrip(", ")
            headers.append(Header(start, place + 1, name, stamp))
        elif headers and _NEXT_MESSAGE.fullmatch(text) and (later := read_stamp(text[1:-1])):
            stamp = structs.replace(headers[-1].stamp, written=later.written, clock=later.clock)
            headers.append(Header(place, place + 1, headers[-1].author, stamp))
    return headers


def _name_above(rows: Sequence[Row], floor: int, place: int, cast: Cast) -> tuple[int, str | None]:
    """A badge splits the header. One in any words is known by the author's name above it."""
    above = range(place - 1, max(floor, place - 4) - 1, -1)
    plain = [each for each in above if not _BADGE.fullmatch(rows[each].text)]
    known = [each for each in above if each in plain[:2] or not plain or each > plain[0]]
    start = next((each for each in known if cast.is_author(rows[each].text)), None)
    if start is None and plain:
        start = plain[0]
    return (place, None) if start is None else (start, rows[start].text[:60])


def _fill(post: Post, rows: Sequence[Row]) -> Sequence[Row]:
    own, other = [], []
    reacted = False
    for row in rows:
        text = row.text
        if found := _EDITED.search(text[-80:]):
            post.edited, post.edit_stamp = True, read_stamp(found["when"])
            text = text[: -len(found[0])]
        # A reaction is copied as a picture and its count, which is no territory's number.
        is_count = reacted and text.isdigit()
        reacted = bool(text) and (text[0] == text[-1] == ":" or not any(map(str.isalnum, text)))
        stamp = read_stamp(text)
        if is_count or _FURNITURE.fullmatch(text) or (stamp and stamp.dates):
            other.append(row)
        else:
            own.append(Row(row.number, text))
    post.lines = sorted(unwrapped(own) + furniture(other), key=lambda line: line.number)
    return ()


LAYOUT: Final = Layout(_headers, _fill)
