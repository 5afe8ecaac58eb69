"""A XenForo thread, copied from the browser."""

import re
from collections.abc import Sequence
from typing import Final

from rostra.forum.posts.post import Cast, Post, Row, furniture
from rostra.forum.posts.sources.copies import Header, Layout, signed
from rostra.forum.posts.stamps import Stamp, read_stamp, stamp_of

_MOST_PROFILE_ROWS: Final = 24
_NUMBER: Final = re.compile(r"(?:(.{1,60}?)\s+)?#(\d[\d,.]{0,8})")
_TOOLS: Final = re.compile(
    r"new|add bookmark|thread starter|thread author|threadmarks?|share|op|novo", re.IGNORECASE
)
_COUNTED: Final = (
    "joined|messages|posts|post count|reaction score|likes(?: received)?|(?:trophy )?points"
    "|location|pronouns|badges|mensagens|reações|pontos"
)
_LABEL: Final = re.compile(rf"(?:{_COUNTED}):?", re.IGNORECASE)
_FIGURE: Final = re.compile(
    rf"(?:{_COUNTED})(?::|\s+(?=\d|\w{{3}} \d)).{{1,40}}|[\d,.]+k?(?: (?:{_COUNTED}|badges))?",
    re.IGNORECASE,
)
_RANK: Final = re.compile(
    r"(?:(?:new|active|well-known|senior|junior|staff|super|verified) )?"
    r"(?:member|moderator|administrator|membro)|banned|guest",
    re.IGNORECASE,
)
_NAME: Final = re.compile(r"(?![#\d]+$)(?:[^\s,;:]+ ){0,3}[^\s,;:]*[^\s,;:.!?]")
_FOOT: Final = re.compile(
    r"(?:(?:like|quote|reply|report|\+ ?quote|multi-quote|curtir|citar|responder)\s*){1,5}"
    r"|(?:reactions|likes):.*|.{1,80} likes? this\.?|\d+ (?:likes?|reactions?)",
    re.IGNORECASE,
)
_EDITED: Final = re.compile(r"(?:last edited|última edição)(?: by [^:]{1,40})?:\s*(.*)", re.I)


def _headers(rows: Sequence[Row], cast: Cast) -> list[Header]:
    headers: list[Header] = []
    for place, row in enumerate(rows):
        if "#" not in row.text or not (found := _NUMBER.fullmatch(row.text[:80])):
            continue
        floor = max(headers[-1].end if headers else 0, place - _MOST_PROFILE_ROWS)
        dated, stamp = (place, read_stamp(found[1])) if found[1] else _date(rows, floor, place)
        if stamp and dated > floor:
            start, author = _profile(rows, floor, dated, cast)
            headers.append(Header(start, place + 1, author, stamp, found[2]))
    return headers


def _date(rows: Sequence[Row], floor: int, numbered: int) -> tuple[int, Stamp | None]:
    place = numbered - 1
    while place > floor and _TOOLS.fullmatch(rows[place].text):
        place -= 1
    return place, read_stamp(rows[place].text) if place >= floor else None


def _profile(rows: Sequence[Row], floor: int, dated: int, cast: Cast) -> tuple[int, str | None]:
    """Going up from the date: counts, then a rank that may be any words or none, then the name."""
    free: list[int] = []
    ranked = False
    for place in range(dated - 1, floor - 1, -1):
        text = rows[place].text
        if _FOOT.fullmatch(text) or _EDITED.match(text) or len(free) == 2:
            break
        if cast.is_author(text) and (ranked or not text.isdigit()):
            free = [place]
            break
        if free and (cast.is_heading(text) or not _NAME.fullmatch(text)):
            break
        is_value = place > floor and _LABEL.fullmatch(rows[place - 1].text)
        if _RANK.fullmatch(text):
            free, ranked = [], True
        elif free or ranked or not (is_value or _is_count(text)):
            free.append(place)
            if ranked:
                break
    if not free:
        return dated, None
    start = free[-1]
    name = rows[start].text
    # The picture is copied as the name again, or as its initial.
    if start > floor and rows[start - 1].text.lower() in (name.lower(), name[0].lower()):
        start -= 1
    return start, name[:60]


def _is_count(text: str) -> bool:
    patterns = (_LABEL, _FIGURE, _TOOLS)
    return any(each.fullmatch(text) for each in patterns) or read_stamp(text) is not None


def _fill(post: Post, rows: Sequence[Row]) -> Sequence[Row]:
    end = next((n for n, row in enumerate(rows) if _FOOT.fullmatch(row.text)), len(rows))
    for place, row in enumerate(rows[:end]):
        if found := _EDITED.fullmatch(row.text):
            post.edited, post.edit_stamp = True, stamp_of(found[1]) if found[1] else None
            post.lines = signed(rows[:place]) + furniture(rows[place + 1 : end], "signature")
            break
    else:
        post.lines = signed(rows[:end])
    return rows[end:]


LAYOUT: Final = Layout(_headers, _fill)
