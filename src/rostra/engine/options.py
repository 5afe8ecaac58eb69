"""A game's host options, and the check that turns what was typed into stored values."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.text import Text, _, quoted

Value = str | int | bool | None
Options = dict[str, Value]


class Choice(Struct, frozen=True):
    value: Value
    label: Text
    fills: Options = {}
    """For a preset: the other options that it sets, unless the host sets them."""


class Span(Struct, frozen=True):
    """The whole numbers from `least` to `most`, in steps."""

    least: int
    most: int
    step: int = 1

    def __contains__(self, number: int) -> bool:
        return number in range(self.least, self.most + 1, self.step)

    def described(self) -> Text:
        if self.step == 1:
            return _("a whole number from %(least)d to %(most)d", least=self.least, most=self.most)
        return _(
            "a number from %(least)d to %(most)d in steps of %(step)d",
            least=self.least,
            most=self.most,
            step=self.step,
        )


class Option(Struct, frozen=True):
    name: str
    label: Text
    default: Value
    choices: tuple[Choice, ...] = ()
    span: Span | None = None
    """The numbers that it may be, beside its choices. "None" is a choice of the value None."""
    prominent: bool = False
    """The new-match form shows it beside the presets, and not among the details."""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def read(self, given: Any) -> Choice:
        """Values may come as JSON or as text: `3` or "3", `true` or "true"."""
        typed = spelled(given)
        for choice in self.choices:
            if spelled(choice.value) == typed or (choice.value is None and typed in ("", "null")):
                return choice
        if self.span and re.fullmatch(r"-?[0-9]{1,18}", typed) and int(typed) in self.span:
            return Choice(int(typed), self.label)
        known: Text | str = ", ".join(spelled(choice.value) for choice in self.choices)
        if self.span:
            numbers = self.span.described()
            known = _("%(some)s, or %(other)s", some=numbers, other=known) if known else numbers
        raise BadInput(
            _(
                "The option %(name)s cannot be %(value)s. Choose from: %(known)s.",
                name=self.name,
                value=quoted(given),
                known=known,
            )
        )


def switch(name: str, label: Text, *, default: bool, on: Text, off: Text) -> Option:
    return Option(name, label, default, (Choice(True, on), Choice(False, off)))


def deadline(name: str, label: Text, *, default: int | None, off: Text) -> Option:
    """The hours for each wait, up to a year. A game names it as its `deadline_option`."""
    return Option(name, label, default, (Choice(None, off),), Span(1, 8760))


def spelled(value: Any) -> str:
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def resolve(options: Sequence[Option], given: Mapping[str, Any]) -> Options:
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            raise BadInput(
                _(
                    "There is no option %(name)s. This game has: %(known)s.",
                    name=quoted(name),
                    known=", ".join(names),
                )
            )
    chosen = {o.name: o.read(given.get(o.name, o.default)) for o in options}
    resolved = {name: choice.value for name, choice in chosen.items()}
    for choice in chosen.values():
        resolved |= {name: value for name, value in choice.fills.items() if name not in given}
    return resolved
