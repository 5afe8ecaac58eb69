"""A form's spreadsheet, saved as CSV or copied: a row of headings, then one row for each post."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final, Literal, NamedTuple

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.forum.posts.markup import unwrapped
from rostra.forum.posts.names import words
from rostra.forum.posts.post import Post, Source, rows_of
from rostra.forum.posts.stamps import stamp_of

Role = Literal["time", "turn", "seat", "author", "orders", "text", "other"]

_SEPARATORS: Final = ",;\t|"
_MOST_TITLE_ROWS: Final = 20
_SEAT: Final = "seat|faction|house|nation|character|side|assento|faccao|personagem"
_AUTHOR: Final = "author|name|username|user|player|nick|nickname|handle|who|autor|nome|jogador"
_ASKING: Final = (
    "your|what|whats|s|is|which|the|are|you|do|play|playing|as|forum|discord|on|in|game|number|id"
    "|please|enter|choose|select|qual|e|o|a|seu|sua|de|do|usuario|required"
)
_WHO: Final = re.compile(rf"(?:(?:{_ASKING}|{_SEAT}|{_AUTHOR}) )+")
_ROLES: Final[tuple[tuple[Role, str], ...]] = (
    ("other", r"^(?:author ?id|id|attachments|reactions|score|.*\be ?mail\b.*)$"),
    (
        "time",
        r"^(?:timestamp|date|time|date ?time|posted(?: at)?|submitted(?: at| on)?|when|data|hora"
        r"|(?:completion|submission) (?:time|date)|carimbo de data hora|zeitstempel|horodateur"
        r"|marca temporal)(?: utc)?$",
    ),
    ("other", r"^(?:start|last modified) time$"),
    ("turn", r"^(?:which |what )?(?:turn|turno|day|dia)(?: number| is it| is this)?$"),
    ("orders", r"\b(?:orders?|ordens|ordem|moves?|claims?|actions?|declarations?)\b"),
    ("orders", r"^(?:military|agents?|economy|diplomacy)(?: \d)?$"),
    ("other", r"\b(?:comments?|feedback|notes?|remarks?|comentarios?)\b"),
    ("seat", rf"\b(?:{_SEAT})\b"),
    ("author", rf"\b(?:{_AUTHOR})\b"),
)


class Heading(NamedTuple):
    line: int
    separator: str
    roles: list[Role]
    source: Source


def heading_of(text: str) -> Heading | None:
    lines = (found for found in re.finditer(r"[^\n]*[^\s,;][^\n]*", text[:20_000]))
    for found in islice(lines, _MOST_TITLE_ROWS):
        number = text.count("\n", 0, found.start()) + 1
        for separator in sorted(_SEPARATORS, key=found[0].count, reverse=True):
            # A heading may itself be a cell of several lines.
            rest = io.StringIO(text[found.start() : found.start() + 5000])
            cells = next(csv.reader(rest, delimiter=separator, skipinitialspace=True))
            titles = [" ".join(words(cell)) for cell in cells]
            if roles := _roles(titles, number):
                export = "authorid" in titles
                return Heading(number, separator, roles, "discord-export" if export else "sheet")
    return None


def _role(title: str) -> Role:
    return next((role for role, pattern in _ROLES if re.search(pattern, title)), "text")


def _roles(titles: Sequence[str], line: int) -> list[Role] | None:
    """None unless the row is one of headings. A sentence with a comma in it is not."""
    roles = [_role(title) if title else "other" for title in titles]
    who = [place for place, role in enumerate(roles) if role in ("seat", "author")]
    plain = [place for place in who if _WHO.fullmatch(titles[place] + " ")]
    for place in who:
        # `Which faction do you attack?` does not say who is writing.
        if place not in (plain or who[:1]):
            roles[place] = "text"
    if "time" in roles and not who:
        emails = [place for place, title in enumerate(titles) if re.search(r"e ?mail", title)]
        for place in emails[:1]:
            roles[place], who = "author", [place]
    has_text = "orders" in roles or "text" in roles
    if not who and "orders" in roles and {"time", "turn"} & set(roles):
        reason = _("Line %(line)d: the sheet has no column headed seat or author.", line=line)
        raise BadInput(reason)
    bare = any(re.fullmatch(f"{_SEAT}|{_AUTHOR}", titles[place]) for place in plain)
    sure = "time" in roles or (plain and (bare or "orders" in roles or len(plain) > 1))
    return roles if who and has_text and sure else None


def posts(text: str, heading: Heading) -> list[Post]:
    found = []
    records = _records(text, heading)
    _line, titles = next(records)
    for line, cells in records:
        if cells != titles and any(cell.strip() for cell in cells):
            found.append(_post(line, cells, heading))
    return found


def _records(text: str, heading: Heading) -> Iterator[tuple[int, list[str]]]:
    below = text.split("\n", heading.line - 1)[-1]
    reader = csv.reader(io.StringIO(below), delimiter=heading.separator, skipinitialspace=True)
    line = heading.line
    try:
        for cells in reader:
            yield line, cells
            last, line = line, heading.line + reader.line_num
    except csv.Error as error:
        reason = _("Line %(line)d of the sheet is damaged: %(cause)s.", line=line, cause=error)
        raise BadInput(reason) from None
    if below.count('"') % 2 and line - last > 1 and not below.rstrip().endswith('"'):
        raise BadInput(_("Line %(line)d of the sheet opens a quote that never ends.", line=last))


def _post(line: int, cells: list[str], heading: Heading) -> Post:
    roles, post, times = heading.roles, Post(line, None, []), []
    # An unquoted cell that holds the separator spills over, past the last heading.
    last = len(roles) - 1
    if any(cell.strip() for cell in cells[last + 1 :]):
        cells = [*cells[:last], f"{heading.separator} ".join(filter(str.strip, cells[last:]))]
    for role, cell in zip(roles, cells, strict=False):
        value = " ".join(cell.split())[:60]
        if role in ("orders", "text"):
            lines = unwrapped(rows_of(cell, line))
            for each in lines:
                each.terse = role == "orders"
            post.lines += lines
        elif role == "author":
            post.author = post.author or value or None
        elif role == "seat":
            post.seat = post.seat or value or None
        elif role == "turn":
            post.serial = value
        elif role == "time" and value:
            times.append(value)
        line += cell.count("\n")
    if times:
        together = stamp_of(" ".join(times))
        post.stamp = together if together.is_readable else stamp_of(times[-1])
    return post
