"""A copy does not mark signatures. They are the lines that end every post by one author."""

import re
from collections.abc import Callable, Mapping, Sequence
from hashlib import blake2s
from typing import Final

from rostra.forum.posts.names import fold
from rostra.forum.posts.post import Line, Post

MOST_LINES: Final = 6
RULED_OFF: Final = re.compile(r"_{8,}|--")


def digest(*parts: object) -> str:
    said = "\x00".join(map(str, parts)).encode(errors="replace")
    return blake2s(said, digest_size=6).hexdigest()


def mark_signatures(
    posts: Sequence[Post],
    earlier: Mapping[str, tuple[str, ...]],
    is_order: Callable[[Post, Line], bool],
) -> dict[str, tuple[str, ...]]:
    """`earlier` is what the last paste returned: how each author's last post ended."""
    by_author: dict[str, list[Post]] = {}
    for post in posts:
        if post.author and post.own_lines() and not post.stray:
            by_author.setdefault(fold(post.author), []).append(post)
    last = {}
    for author, own in by_author.items():
        # The same post twice shows no repetition.
        endings = dict(map(_ending, own))
        last[author] = (next(reversed(endings)), *endings[next(reversed(endings))])
        if author in earlier and len(endings) == 1:
            endings.setdefault(earlier[author][0], earlier[author][1:])
        shared = _shared(list(endings.values()))
        for post in own if shared else ():
            for line in reversed(_visible(post)[-shared:]):
                if is_order(post, line):
                    break
                line.wrapping = line.wrapping or "signature"
    return last


def _visible(post: Post) -> list[Line]:
    return [line for line in post.lines if line.wrapping != "furniture"]


def _ending(post: Post) -> tuple[str, tuple[str, ...]]:
    """The post's digest, and those of its last lines, last first. A signature follows some text."""
    lines = [fold(line.text) for line in _visible(post)]
    count = min(len(lines) - 1, MOST_LINES)
    when = post.stamp and post.stamp.clock
    return digest(post.serial, when, *lines), tuple(map(digest, lines[: -count - 1 : -1]))


def _shared(endings: list[tuple[str, ...]]) -> int:
    count = 0
    for lines in zip(*endings, strict=False) if len(endings) > 1 else ():
        if len(set(lines)) > 1:
            break
        count += 1
    return count
