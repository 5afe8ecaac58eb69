"""Takes BBCode and Markdown off a post, in one pass however deeply they are nested."""

import re
from collections import Counter
from collections.abc import Sequence
from html import unescape
from typing import Final

from rostra.engine.reading import plain
from rostra.forum.posts.post import Line, Row, Wrapping

_HIDING: Final[dict[str, Wrapping]] = {
    "quote": "quote",
    **dict.fromkeys(("s", "strike", "del"), "struck"),
    **dict.fromkeys(("img", "attach", "attachment", "media", "youtube"), "furniture"),
}
_BREAKING: Final = frozenset(
    ("*", "list", "li", "ul", "ol", "spoiler", "code", "tr", "hr", "br", "table", "heading")
)
_INLINE: Final = (
    "b i u color colour size font url email user center centre left right indent justify plain "
    "nobbc noparse icode ispoiler td th sub sup pre tt highlight"
)
_NAMES: Final = "|".join(map(re.escape, sorted({*_HIDING, *_BREAKING, *_INLINE.split()})))
_TOKEN: Final = re.compile(
    rf"\[(/?)({_NAMES})(?:[= :](?:\"[^\"\n]{{0,200}}\"|[^\[\]\n]){{0,300}}+)?\]|~~|\n",
    re.IGNORECASE,
)
_EMPHASIS: Final = re.compile(r"\*\*++|\|\||`++|\b_++(?=\w)|(?<=[^\W_])_++\b|\*(?=\w)|(?<=\S)\*")
_ESCAPE: Final = re.compile(r"\\(?=[#.>*_~|-])")
_ENTITY: Final = re.compile(r"&(?:[a-z]{2,6}|#\d{2,5}|#x[0-9a-f]{2,4});", re.IGNORECASE)
_OVERSTRUCK: Final = re.compile("(?<![\u0335\u0336])(?:.[\u0335\u0336] ?)++")


def unwrapped(rows: Sequence[Row]) -> list[Line]:
    if not rows:
        return []
    text = "\n".join(_OVERSTRUCK.sub(r"[s]\g<0>[/s]", row.text) for row in rows)
    tokens = list(_TOKEN.finditer(text))
    closed = _pairs(tokens)
    lines, start, row = _Lines(), 0, 0
    depth: Counter[Wrapping] = Counter()
    for place, token in enumerate(tokens):
        lines.add(rows[row].number, text[start : token.start()], depth)
        start, name = token.end(), (token[2] or token[0]).lower()
        if name == "\n":
            row += 1
            lines.end_line()
        elif place in closed:
            depth[_HIDING.get(name, "struck")] += closed[place]
            if name == "quote":
                lines.end_line()
        elif name in ("quote", "s", "strike", "del"):
            lines.doubt(ahead=not token[1])
        elif name in _BREAKING:
            lines.end_line()
        elif name in ("td", "th"):
            lines.add(rows[row].number, " ", depth)
    lines.add(rows[row].number, text[start:], depth)
    return lines.finished()


def _pairs(tokens: Sequence[re.Match[str]]) -> dict[int, int]:
    """For each hiding tag that has its partner: 1 if it opens, and -1 if it closes."""
    found: dict[int, int] = {}
    waiting: dict[str, list[int]] = {name: [] for name in (*_HIDING, "~~")}
    for place, token in enumerate(tokens):
        opened = waiting.get((token[2] or token[0]).lower())
        if opened is None:
            continue
        if opened and (token[1] or token[0] == "~~"):
            found[opened.pop()], found[place] = 1, -1
        elif not token[1]:
            opened.append(place)
    return found


class _Lines:
    """Gathers pieces of text. What is struck out of a line leaves the rest of it whole."""

    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._open: dict[Wrapping | None, list[str]] = {}
        self._number = 0
        self._in_doubt = False
        self._doubted = 0

    def add(self, number: int, piece: str, depth: Counter[Wrapping]) -> None:
        if piece:
            kinds: tuple[Wrapping, ...] = ("quote", "struck", "furniture")
            wrapping = next((kind for kind in kinds if depth[kind]), None)
            self._open.setdefault(wrapping, []).append(piece)
            self._number = number

    def doubt(self, ahead: bool) -> None:
        """A tag has no partner, so nobody knows how much it covers."""
        self.end_line()
        if ahead:
            self._in_doubt = True
            return
        for line in self._lines[self._doubted :]:
            line.maybe_quoted = True
        self._doubted = len(self._lines)

    def end_line(self) -> None:
        for wrapping, pieces in self._open.items():
            if text := _bare("".join(pieces)):
                self._lines.append(Line(self._number, text, wrapping, self._in_doubt))
        self._open = {}

    def finished(self) -> list[Line]:
        self.end_line()
        return self._lines


def _bare(text: str) -> str:
    if "&" in text:
        text = _ENTITY.sub(lambda entity: unescape(entity[0]), text)
    # A long dash parts clauses, so it keeps its spaces when it becomes a hyphen.
    text = plain(text.replace("—", " - "))
    return " ".join(_EMPHASIS.sub("", _ESCAPE.sub("", text)).split())
