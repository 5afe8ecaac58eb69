"""Quotes that have no tags: Markdown's, and those of a thread that was copied from the screen."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import structs

from rostra.forum.posts.names import fold
from rostra.forum.posts.post import Line, Post
from rostra.forum.posts.stamps import read_stamp

OPENING: Final = re.compile(
    r"(?:([^:]{1,50}?) (?:wrote|said|escreveu|disse)|quote from: [^:]{1,80}:\d\d:\d\d ?[ap]?m?)"
    r"(?: ?:|(?<=\d)$|(?<=[ap]m)$) ?(.*)",
    re.IGNORECASE,
)
_CLOSING: Final = re.compile(r"(?:click to (?:expand|shrink)|clique para expandir)\.*$", re.I)
_SENTENCE_END: Final = re.compile(r"(?<=[.!?;]) ")


def mark_quotes(posts: Sequence[Post]) -> None:
    """Where a quote's end is not marked, it lasts while its lines are those of an earlier post."""
    writers: dict[str, set[str]] = {}
    for post in posts:
        post.lines = list(_apart(post.lines))
        _mark_markdown(post.own_lines())
        _mark_closed(post.own_lines())
        _mark_unclosed(post.own_lines(), writers)
        author = fold(post.author or "")
        for line in post.lines:
            for said in {line.text, *_SENTENCE_END.split(line.text)}:
                writers.setdefault(_gist(said), set()).add(author)


def _gist(text: str) -> str:
    return fold(text).rstrip(".!")


def _apart(lines: Sequence[Line]) -> Iterator[Line]:
    """`NAME wrote: claim 18` as two lines."""
    for line in lines:
        found = OPENING.fullmatch(line.text) if line.wrapping is None else None
        if found and found[2] and not _is_link(found[2]):
            yield structs.replace(line, text=line.text[: found.start(2)].rstrip())
            yield structs.replace(line, text=found[2])
        else:
            yield line


def _is_link(text: str) -> bool:
    """The arrow and the date with which phpBB points to the quoted post."""
    bare = text.lstrip("↑?^ ")
    return not bare or read_stamp(bare) is not None


def _mark_markdown(lines: Sequence[Line]) -> None:
    to_the_end = False
    for line in lines:
        to_the_end = to_the_end or line.text.startswith(">>> ")
        if to_the_end or line.text.startswith(">"):
            line.wrapping = "quote"


def _mark_closed(lines: Sequence[Line]) -> None:
    """From `NAME said:` to `Click to expand...`."""
    openings: list[int] = []
    spans: list[tuple[int, int]] = []
    for place, line in enumerate(lines):
        if OPENING.fullmatch(line.text):
            openings.append(place)
        elif _CLOSING.search(line.text):
            # A quote without a name has no opening line, so all above it is in doubt.
            start = openings.pop() if openings else place
            if start == place:
                for above in lines[spans[-1][1] if spans else 0 : place]:
                    above.maybe_quoted = True
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, place))
    for start, end in spans:
        for line in lines[start : end + 1]:
            line.wrapping = "quote"


def _mark_unclosed(lines: Sequence[Line], writers: dict[str, set[str]]) -> None:
    quoted: set[str] = set()
    unheard: set[str] = set()
    """Those of the quoted authors of whom no line has been found yet."""
    matched: set[str] = set()
    in_doubt = False
    for line in lines:
        gist = _gist(line.text)
        if found := OPENING.fullmatch(line.text):
            quoted.add(fold(found[1] or "?"))
            unheard.add(fold(found[1] or "?"))
            line.wrapping = "quote"
        elif quoted and not matched and _is_link(line.text):
            line.wrapping = "quote"
        elif gist not in matched and (who := quoted & writers.get(gist, set())):
            matched.add(gist)
            unheard -= who
            line.wrapping = "quote"
        else:
            in_doubt = in_doubt or bool(unheard)
            line.maybe_quoted |= in_doubt
            quoted, unheard, matched = set(), set(), set()
