"""The markup of each place that a report is pasted into. All text has been `defused`."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar, Final, NamedTuple
from urllib.parse import quote

from rostra.engine.text import Text, _

_OPENS_A_LIST: Final = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+]))")


class Row(NamedTuple):
    """A line of a list, already in the format's markup."""

    text: str
    nested: bool = False


class Format:
    """Plain text, on which the others build."""

    name: ClassVar[str] = "text"
    label: ClassVar[Text | str] = _("Plain text")
    limit: ClassVar[int] = 10_000

    def escaped(self, text: str) -> str:
        return text

    def bold(self, text: str) -> str:
        return text

    def aside(self, text: str) -> str:
        return text

    def code(self, text: str) -> str:
        return text

    def title(self, text: str) -> str:
        return f"{text}\n{'=' * min(len(text), 72)}"

    def heading(self, text: str) -> str:
        return f"{text}\n{'-' * min(len(text), 72)}"

    def rows(self, rows: Sequence[Row]) -> str:
        return "\n".join(f"{'  ' * row.nested}- {row.text}" for row in rows)

    def under(self, heading: str, body: str) -> str:
        return f"{self.heading(heading)}\n{body}"

    def table(self, cells: Sequence[Sequence[str]]) -> str:
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        return "\n".join(
            "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]).rstrip()
            for name, *figures in cells
        )

    def link(self, label: str, address: str) -> str:
        return f"{label}: {_address(address)}"

    def picture(self, label: str, address: str) -> str:
        return self.link(label, address)

    def time(self, written: str, when: float) -> str:
        return written


class BBCode(Format):
    """Only the tags that phpBB, XenForo and SMF all have."""

    name, label = "bbcode", "BBCode"

    def bold(self, text: str) -> str:
        return f"[b]{text}[/b]"

    def aside(self, text: str) -> str:
        return f"[i]{text}[/i]"

    def title(self, text: str) -> str:
        return self.bold(text.upper())

    def heading(self, text: str) -> str:
        return self.bold(text)

    def rows(self, rows: Sequence[Row]) -> str:
        lines = []
        for nested, run in groupby(rows, lambda row: row.nested):
            listed = "\n".join(f"[*]{row.text}" for row in run)
            lines.append(f"[list]{listed}[/list]" if nested else listed)
        return "[list]" + "\n".join(lines) + "[/list]"

    def table(self, cells: Sequence[Sequence[str]]) -> str:
        return f"[code]{super().table(cells)}[/code]"

    def link(self, label: str, address: str) -> str:
        return f"[url={_address(address)}]{label}[/url]"

    def picture(self, label: str, address: str) -> str:
        return f"{self.link(label, address)}\n[img]{_address(address)}[/img]"


class Markdown(Format):
    """As Reddit reads it, in parts that fit a comment."""

    name, label = "markdown", "Markdown"
    _special: ClassVar[re.Pattern[str]] = re.compile(r"[\\*_~^#><&/]")

    def escaped(self, text: str) -> str:
        safe = self._special.sub(r"\\\g<0>", text).replace("|", self._bar())
        return _OPENS_A_LIST.sub(r"\1\\", safe)

    def _bar(self) -> str:
        return "&#124;"

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def aside(self, text: str) -> str:
        return f"*{text}*"

    def code(self, text: str) -> str:
        return f"`{text}`"

    def title(self, text: str) -> str:
        return f"# {text}"

    def heading(self, text: str) -> str:
        return f"## {text}\n"

    def table(self, cells: Sequence[Sequence[str]]) -> str:
        head, *body = ([self.escaped(cell) for cell in row] for row in cells)
        rule = [":--", *["--:"] * (len(head) - 1)]
        return "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *body))

    def link(self, label: str, address: str) -> str:
        return f"[{label}]({_address(address)})"


class Discord(Markdown):
    name, label, limit = "discord", "Discord", 2_000
    _special = re.compile(r"[\\*_~#><]")

    def _bar(self) -> str:
        return "\\|"

    def heading(self, text: str) -> str:
        return f"### {text}"

    def table(self, cells: Sequence[Sequence[str]]) -> str:
        return f"```\n{Format.table(self, cells)}\n```"

    def link(self, label: str, address: str) -> str:
        """Angle brackets keep a preview from unfolding."""
        return f"[{label}](<{_address(address)}>)"

    def picture(self, label: str, address: str) -> str:
        return f"[{label}]({_address(address)})"

    def time(self, written: str, when: float) -> str:
        return f"<t:{round(when)}:F>"


def _address(address: str) -> str:
    return quote(address, safe=":/?=&%#")


FORMATS: Final = {each.name: each for each in (BBCode(), Markdown(), Discord(), Format())}
