"""Which posts have been pasted before, as they are or with another text."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from rostra.engine.posted import Posted, Taken
from rostra.forum.posts.names import fold
from rostra.forum.posts.post import Line, Post, Thread
from rostra.forum.posts.signatures import digest

Age = Literal["new", "twice", "old", "repeated", "changed"]
"""`twice` is within this paste. `repeated` is a post without a date, in a paste like the last."""


class Recalled(Struct):
    age: Age = "new"
    key: str = ""
    """Empty if nothing tells the post from a later one with the same words."""
    header: str = ""
    lines: int = 0
    before: Taken | None = None
    """How it was read then, unless that is long ago."""
    known_lines: int = 0
    """Discord puts further messages under the same header. So many lines are not new."""


def recall(thread: Thread, memory: Posted) -> tuple[list[Recalled], str | None]:
    """One for each post; and a digest of those that have no date, to be remembered."""
    texts = [_text(post) for post in thread.posts]
    headers = [_headers(post) for post in thread.posts]
    keys = [[digest(h, *text) for h in each] for each, text in zip(headers, texts, strict=True)]
    pasted, old = {key for each in keys for key in each}, set(memory.old)
    missing = {post.header: (key, post) for key, post in memory.taken.items() if key not in pasted}
    found, seen = [], set()
    for post, text, own_headers, own_keys in zip(thread.posts, texts, headers, keys, strict=True):
        if not own_keys:
            found.append(Recalled())
            continue
        it = Recalled("new", own_keys[0], own_headers[0], len(text))
        # Only a forum can change a text and not say so.
        may_differ = post.edited or thread.source in ("phpbb", "xenforo")
        sure = own_headers if post.edited else own_headers[: _is_dated(post)]
        if it.key in seen:
            it.age = "twice"
        elif known := [key for key in own_keys if key in memory.taken or key in old]:
            it.age, it.before = "old", memory.taken.get(known[0])
        elif may_differ and (was := [missing[h][1] for h in sure if h in missing]):
            it.age, it.before = "changed", was[0]
        elif may_differ and _is_dated(post) and it.header in old:
            it.age = "old"
        elif thread.source == "discord":
            for header in set(own_headers) & missing.keys():
                key, before = missing[header]
                if digest(header, *text[: before.lines]) == key:
                    it.known_lines = before.lines
        seen.add(it.key)
        found.append(it)
    return found, _recall_undated(thread, texts, found, memory, old)


def _recall_undated(
    thread: Thread,
    texts: Sequence[list[str]],
    found: Sequence[Recalled],
    memory: Posted,
    old: set[str],
) -> str | None:
    """The same order may rightly come turn after turn, so only a whole paste is recognised.

    A sheet grows, so it is also recognised by starting with all of an earlier one.
    """
    chain, known = "", 0
    for count, (post, text) in enumerate(zip(thread.posts, texts, strict=True), 1):
        chain = digest(chain, fold(post.author or ""), fold(post.seat or ""), *text)
        if thread.source == "sheet" and chain in old:
            known = count
    whole = chain == memory.last_lines or known == len(found)
    for it in found if whole else found[:known]:
        if not it.key:
            it.age = "repeated" if whole else "old"
    return chain if any(not it.key for it in found) else None


def counted_lines(post: Post) -> list[Line]:
    """Those that are the same in every copy of the post."""
    return [line for line in post.lines if line.wrapping not in ("furniture", "signature")]


def _text(post: Post) -> list[str]:
    return [("~" if it.wrapping == "struck" else "") + fold(it.text) for it in counted_lines(post)]


def _is_dated(post: Post) -> bool:
    return bool(post.stamp and post.stamp.dates and (post.stamp.clock or post.serial))


def _headers(post: Post) -> list[str]:
    """`Today at 9:14` gets a date in a later copy, so a post is also looked for without one."""
    who, stamp = (fold(post.author or ""), fold(post.seat or "")), post.stamp
    minute = f"{stamp.clock:%H:%M}" if stamp and stamp.clock else ""
    dateless = [digest(*who, post.serial or minute)] if post.serial or minute else []
    if stamp and stamp.dates:
        return [digest(*who, post.serial, minute, sorted(stamp.dates)), *dateless]
    if stamp and not stamp.is_readable:
        return [digest(*who, post.serial, fold(stamp.written))]
    return dateless
