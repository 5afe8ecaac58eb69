"""Names as people type them: folded, under other names, or one slip away."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from rostra.engine.reading import plain

SHORTEST_CORRECTED: Final = 4
_LONGEST_CACHED: Final = 500
_STRAIGHT: Final = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u2032\u00b4`", "'") | dict.fromkeys("“”„«»", '"')
)
_ACCENTS: Final = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")
_WORD: Final = re.compile(r"[^\W_]+")


def fold(typed: str) -> str:
    """Without case, accents, curly quotes, invisible characters or extra spaces."""
    if not typed.isascii():
        typed = (
            _unaccented(typed) if len(typed) < _LONGEST_CACHED else _unaccented.__wrapped__(typed)
        )
    return " ".join(typed.casefold().split())


@lru_cache(maxsize=4096)
def _unaccented(typed: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFD", plain(typed.translate(_STRAIGHT))))


def words(typed: str) -> list[str]:
    return _WORD.findall(fold(typed))


class Gazetteer:
    """Things by any of their names. A name may stand for several things."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self._things: dict[str, dict[str, None]] = {}
        for name, thing in names:
            self._things.setdefault(" ".join(words(name)), {})[thing] = None
        self._most_words = max((name.count(" ") + 1 for name in self._things), default=0)
        self._longest = max(map(len, self._things), default=0)
        self._first_words = {name.partition(" ")[0] for name in self._things}
        self._shortened: dict[str, set[str]] = {}
        for name in self._things:
            for short in (name, *_without_a_letter(name)):
                self._shortened.setdefault(short, set()).add(name)

    def named(self, typed: str) -> tuple[str, ...]:
        return tuple(self._things.get(" ".join(words(typed)), ()))

    def one_edit_from(self, typed: str) -> tuple[str, ...]:
        """An edit adds, drops or changes a letter, or swaps two neighbours."""
        wanted = " ".join(words(typed))
        if not SHORTEST_CORRECTED <= len(wanted) <= self._longest + 1:
            return ()
        if any(map(str.isdigit, wanted)):
            return ()
        shorts = (wanted, *_without_a_letter(wanted))
        near = {name for short in shorts for name in self._shortened.get(short, ())}
        things = {t for name in near if _one_edit_apart(wanted, name) for t in self._things[name]}
        return tuple(sorted(things))

    def is_mentioned_in(self, text: str) -> bool:
        said = words(text)
        return any(
            " ".join(said[start : start + count]) in self._things
            for start, word in enumerate(said)
            if word in self._first_words
            for count in range(1, self._most_words + 1)
        )


def _without_a_letter(name: str) -> Iterator[str]:
    return (name[:place] + name[place + 1 :] for place in range(len(name)))


def _one_edit_apart(one: str, other: str) -> bool:
    same = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if same is None:
        return abs(len(one) - len(other)) == 1
    a, b = one[same:], other[same:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
