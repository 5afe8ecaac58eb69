"""Forms, for actions with more arguments than clicks on a board can give.

A presenter builds a form from top to bottom, and each question returns its present answer. The
page sends the answers that the reader has changed, and gets the form built afresh. So a later
question may depend on an earlier one, and an answer that no longer fits falls back to the default.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Final, Literal

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.text import Text

Label = Text | str
Answers = Mapping[str, str]
TERMINAL: Final = "terminal"
"""The form that a game may give `rostra play`, in place of menus made from its offers."""


class Choice(Struct, frozen=True):
    value: str
    label: Label
    note: Label = ""


class Question(Struct):
    kind: Literal["segments", "list", "select", "number", "tick", "text"]
    name: str
    label: Label
    answer: str | int
    note: Label = ""
    choices: Sequence[Choice] = ()
    least: int = 0
    most: int = 0


class Remark(Struct):
    text: Label
    style: Literal["plain", "heading", "warning"] = "plain"
    rule: str | None = None
    kind: str = "remark"


class Picture(Struct):
    """One of the game's templates, which gets `shown`."""

    template: str
    shown: Any
    kind: str = "picture"


class Shortcut(Struct):
    """A button that gives answers."""

    label: Label
    answers: Answers
    icon: str | None = None
    kind: str = "shortcut"


class Submit(Struct):
    label: Label
    action: Action
    note: Label = ""
    primary: bool = False
    confirm: Text | None = None
    stays: bool = False
    """A form in a dialog stays open for more."""
    kind: str = "submit"


class Section(Struct):
    kind: Literal["line", "fold"]
    label: Label
    note: Label = ""
    name: str = ""
    parts: "list[Part]" = []


Part = Question | Remark | Picture | Shortcut | Submit | Section


class Form:
    def __init__(self, answers: Answers) -> None:
        self.title: Label = ""
        self.rule: str | None = None
        self.parts: list[Part] = []
        self.submits: list[Submit] = []
        """The buttons at the foot."""
        self._answers = answers

    def choose(
        self,
        name: str,
        label: Label,
        choices: Sequence[Choice],
        default: str | None = None,
        *,
        kind: Literal["segments", "list", "select"] = "select",
    ) -> str:
        """There must be at least one choice."""
        values = [choice.value for choice in choices]
        answer = next(v for v in (self._answers.get(name), default, values[0]) if v in values)
        assert answer is not None
        self.parts.append(Question(kind, name, label, answer, choices=choices))
        return answer

    def number(
        self, name: str, label: Label, least: int, most: int, default: int = 0, note: Label = ""
    ) -> int:
        answer = max(least, min(most, self.count(name, default)))
        self.parts.append(Question("number", name, label, answer, note, least=least, most=most))
        return answer

    def tick(self, name: str, label: Label, default: bool = False, note: Label = "") -> bool:
        answer = bool(self.count(name, default))
        self.parts.append(Question("tick", name, label, int(answer), note))
        return answer

    def text(self, name: str, label: Label, longest: int) -> str:
        answer = self._answers.get(name, "")[:longest]
        self.parts.append(Question("text", name, label, answer, most=longest))
        return answer.strip()

    def count(self, name: str, default: int = 0) -> int:
        """A whole number that a shortcut has set, with no question of its own."""
        try:
            return int(self._answers[name])
        except (KeyError, ValueError):
            return default

    def given(self, name: str) -> str | None:
        return self._answers.get(name)

    def say(self, text: Label, rule: str | None = None) -> None:
        self.parts.append(Remark(text, rule=rule))

    def heading(self, text: Label) -> None:
        self.parts.append(Remark(text, "heading"))

    def warn(self, text: Label, rule: str | None = None) -> None:
        self.parts.append(Remark(text, "warning", rule))

    def show(self, template: str, shown: Any) -> None:
        self.parts.append(Picture(template, shown))

    def shortcut(self, label: Label, answers: Answers, icon: str | None = None) -> None:
        self.parts.append(Shortcut(label, answers, icon))

    def offer(self, label: Label, action: Action, note: Label = "", *, stays: bool = False) -> None:
        """A ready-made action, in its place among the questions."""
        self.parts.append(Submit(label, action, note, stays=stays))

    def submit(
        self,
        label: Label,
        action: Action,
        *,
        primary: bool = True,
        confirm: Text | None = None,
        stays: bool = False,
    ) -> None:
        self.submits.append(Submit(label, action, "", primary, confirm, stays))

    @contextmanager
    def line(self, label: Label = "", note: Label = "") -> Iterator[None]:
        """Questions side by side, under one label."""
        with self._section(Section("line", label, note)):
            yield

    @contextmanager
    def fold(self, name: str, label: Label) -> Iterator[None]:
        """Questions that unfold on request."""
        with self._section(Section("fold", label, name=name)):
            yield

    @contextmanager
    def _section(self, section: Section) -> Iterator[None]:
        outer, self.parts = self.parts, section.parts
        try:
            yield
        finally:
            self.parts = outer
        if section.parts:
            outer.append(section)
