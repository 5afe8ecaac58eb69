"""A game's host options, and the check that turns what was typed into stored values."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.text import Text, _, quoted

Value = str | int | bool
Options = dict[str, Value]


class Choice(Struct, frozen=True):
    value: Value
    label: Text
    fills: Options = {}
    """For a preset: the other options that it sets, unless the host sets them."""


class Option(Struct, frozen=True):
    name: str
    label: Text
    default: Value
    choices: tuple[Choice, ...]

    def read(self, given: Any) -> Choice:
        """Values may come as JSON or as text: `3` or "3", `true` or "true"."""
        for choice in self.choices:
            if spelled(choice.value) == spelled(given):
                return choice
        raise BadInput(
            _(
                "The option %(name)s cannot be %(value)s. Choose from: %(known)s.",
                name=self.name,
                value=quoted(given),
                known=", ".join(spelled(choice.value) for choice in self.choices),
            )
        )


def spelled(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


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
