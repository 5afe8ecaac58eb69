"""What a player can be asked, and how a typed answer is read."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.text import Text, _, quoted


class Item(Struct, frozen=True):
    label: str
    value: Any


class Question(Struct, frozen=True):
    title: str
    items: Sequence[Item]

    def how(self) -> Text:
        raise NotImplementedError

    def read(self, typed: str) -> Any:
        """The answer, or `BadInput` with the reason."""
        raise NotImplementedError


class PickOne(Question, frozen=True):
    remarks: Sequence[str] = ()

    def how(self) -> Text:
        return _("Type a number")

    def read(self, typed: str) -> Any:
        return self.items[_number(typed, 1, len(self.items)) - 1].value


class PickSome(Question, frozen=True):
    most: int
    optional: bool = False

    def how(self) -> Text:
        if self.most == 1:
            how = _("Type a number")
        elif self.most < len(self.items):
            how = _("Type up to %(most)d numbers, like 1 2", most=self.most)
        else:
            how = _("Type numbers, like 1 2, or all")
        return _("%(how)s, or none", how=how) if self.optional else how

    def read(self, typed: str) -> list[Any]:
        if typed.lower() == "none" and self.optional:
            return []
        if typed.lower() in ("a", "all"):
            numbers = list(range(1, len(self.items) + 1))
        else:
            words = typed.replace(",", " ").split() or [typed]
            numbers = [_number(word, 1, len(self.items)) for word in words]
        if len(set(numbers)) < len(numbers):
            raise BadInput(_("Give each number once."))
        if len(numbers) > self.most:
            raise BadInput(_("That is too many: the most is %(most)d.", most=self.most))
        return [self.items[number - 1].value for number in numbers]


class HowMany(Question, frozen=True):
    least: int
    most: int

    def how(self) -> Text:
        return _("Type a number from %(least)d to %(most)d", least=self.least, most=self.most)

    def read(self, typed: str) -> int:
        return _number(typed, self.least, self.most)


class Wording(Question, frozen=True):
    longest: int

    def how(self) -> Text:
        return _("Type up to %(longest)d characters", longest=self.longest)

    def read(self, typed: str) -> str:
        if len(typed) > self.longest:
            raise BadInput(_("That is too long: the most is %(most)d.", most=self.longest))
        return typed


def _number(typed: str, least: int, most: int) -> int:
    if re.fullmatch(r"-?[0-9]{1,18}", typed) and least <= int(typed) <= most:
        return int(typed)
    reason = _(
        "%(typed)s is not a number from %(least)d to %(most)d. Type ? for help.",
        typed=quoted(typed),
        least=least,
        most=most,
    )
    raise BadInput(reason)
