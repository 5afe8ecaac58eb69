"""Text without headers, BBCode included: `Julii: march A1 to Liguria`, a line each.

A line without a label goes on from the one above. Text above the first label has no author.
"""

import re
from collections.abc import Sequence
from typing import Final

from rostra.forum.posts.markup import unwrapped
from rostra.forum.posts.names import fold
from rostra.forum.posts.post import Cast, Line, Post, Row
from rostra.forum.posts.quotes import OPENING

LABEL: Final = re.compile(r"(?:[-*•] )?@?([^:]{1,60}?) ?:(?!//|\d\d\b(?<=\d:\d\d)) ?(.*)")
ASIDES: Final = frozenset(
    ("edit", "edited", "eta", "update", "ooc", "ic", "ps", "p.s.", "note", "nb", "spoiler", "code")
)
_MOST_WORDS: Final = 3
_SEPARATED: Final = re.compile(r"(.{1,40}?)(?: - |[,;|])(\S.*)")


def posts(rows: Sequence[Row], cast: Cast, between_posts: bool = False) -> list[Post]:
    found: list[Post] = []
    labelled = False
    for line in unwrapped([_without_tab(row, cast) for row in rows]):
        author, rest = _label(line, cast) if line.wrapping is None else (None, "")
        if author is not None and between_posts and not cast.is_author(author):
            author = None
        if author is not None:
            labelled = True
            line.text, line.terse = rest, True
            if not (found and found[-1].author == author):
                found.append(Post(line.number, author, []))
            found[-1].lines += [line] if rest else []
        elif not found or (between_posts and labelled):
            labelled = False
            found.append(Post(line.number, None, [line]))
        else:
            found[-1].lines.append(line)
    _end_doubts(found)
    return found


def _without_tab(row: Row, cast: Cast) -> Row:
    """Two columns that were copied from a spreadsheet."""
    name, tab, rest = row.text.partition("\t")
    return Row(row.number, f"{name}: {rest}") if tab and cast.is_author(name) else row


def _label(line: Line, cast: Cast) -> tuple[str | None, str]:
    text = line.text
    if (found := LABEL.fullmatch(text)) and cast.is_author(found[1]):
        return found[1], found[2]
    if OPENING.fullmatch(text) or text.startswith(("#", ">")):
        return None, ""
    # A bare number is a territory before it is a seat.
    if len(text) <= 60 and not text.isdigit() and cast.is_author(text):
        return text, ""
    if (apart := _SEPARATED.match(text)) and not apart[1].isdigit() and cast.is_author(apart[1]):
        return (apart[1], apart[2].strip('"')) if cast.is_heading(apart[2]) else (None, "")
    if found and _could_be_a_name(found[1]) and not cast.is_heading(found[1]):
        return found[1], found[2]
    return None, ""


def _could_be_a_name(label: str) -> bool:
    return (
        label.count(" ") < _MOST_WORDS
        and fold(label) not in ASIDES
        and not re.search(r"[.!?,;] ", label)
    )


def _end_doubts(found: Sequence[Post]) -> None:
    """A tag that one player left open does not reach into the next one's lines."""
    inherited = False
    for post in found:
        if post.lines:
            clear = inherited and post.lines[0].maybe_quoted
            inherited = post.lines[-1].maybe_quoted
            for line in post.lines if clear else ():
                line.maybe_quoted = False
