"""Offers whose fields depend on each other, and fields that suggest a value."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import islice, product
from random import Random
from typing import Any, Final, TypeVar

import msgspec
from msgspec import NODEFAULT, structs

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import Field, Group, Number, OneOf, Repeated, SomeOf
from rostra.engine.offers import Offer
from rostra.engine.text import _

A = TypeVar("A", bound=Action)
_TRIES: Final = 8
MOST_BYTES: Final = 8000


class Amount(Number, tag="number"):
    suggested: int = 0

    def example(self) -> Any:
        return self.suggested


class Several(SomeOf, tag="some_of"):
    suggested: tuple[Any, ...] = ()

    def example(self) -> Any:
        return self.suggested


class Cards(Repeated, tag="repeated"):
    """Some cards, among which there may be copies."""

    suggested: tuple[str, ...] = ()

    def example(self) -> Any:
        return self.suggested


class Shares(Group, tag="group"):
    """A value for any of these names, or for none."""

    suggested: dict[str, Any] = {}

    def admits(self, value: Any) -> bool:
        return all(name in self.fields and self.fields[name].admits(value[name]) for name in value)

    def example(self) -> Any:
        return dict(self.suggested)

    def sample(self, rng: Random) -> Any:
        return {name: each.sample(rng) for name, each in self.fields.items() if rng.random() < 0.4}


class Written(Field, tag="object"):
    """A value of the type that the verb declares. The offer's objection judges it."""

    suggested: Any = None

    def admits(self, value: Any) -> bool:
        return True

    def example(self) -> Any:
        return self.suggested

    def sample(self, rng: Random) -> Any:
        return self.suggested

    def has_choice(self) -> bool:
        return False  # A menu cannot ask for it, and takes what is suggested.


def any_of(values: Sequence[Any], most: int | None = None) -> Several:
    return Several(values, len(values) if most is None else min(most, len(values)), 0)


def shares(most: dict[str, int], suggested: dict[str, int] | None = None) -> Shares:
    return Shares({name: Number(0, limit) for name, limit in most.items()}, suggested or {})


class Judged(Offer):
    """Admits what its fields admit, unless there is an objection to the whole."""

    objection: Callable[[Any], Refusal | None] | None = None

    def fits(self, action: Action) -> bool:
        return Offer.admits(self, action)

    def admits(self, action: Action) -> bool:
        return self.fits(action) and not (self.objection and self.objection(action))

    def sample(self, rng: Random) -> Action:
        for _attempt in range(_TRIES):
            action = Offer.sample(self, rng)
            if self.admits(action):
                return action
        return self.example()


@cache
def _defaults(verb: type[Action]) -> dict[str, Any]:
    optional = [each for each in structs.fields(verb) if not each.required]
    return {f.name: {} if f.default is NODEFAULT else f.default for f in optional}


def offer(
    verb: type[A], objection: Callable[[A], Refusal | None] | None = None, /, **arguments: Any
) -> Judged:
    """An argument that is not given is fixed at its default."""
    return Judged(verb, _defaults(verb) | arguments, None, objection)


def too_long(written: object, rule: str) -> Refusal | None:
    """All of it is stored with every action, so there is a limit."""
    try:
        if len(msgspec.msgpack.encode(written)) <= MOST_BYTES:
            return None
    except (OverflowError, UnicodeError):
        return Refusal(_("That holds a number or a character that cannot be kept."), rule)
    return Refusal(_("That is more than can be lodged at once."), rule)


def if_any_legal(
    verb: type[A], objection: Callable[[A], Refusal | None], /, tries: int = 60, **arguments: Any
) -> list[Offer]:
    """The offer, with a legal action for its example, if one lies near what is suggested."""
    if any(isinstance(wanted, OneOf) and not wanted.values for wanted in arguments.values()):
        return []
    for values in islice(product(*map(_near, arguments.values())), tries):
        tried = dict(zip(arguments, values, strict=True))
        if not objection(verb(**tried)):
            found = {name: _suggesting(arguments[name], value) for name, value in tried.items()}
            return [offer(verb, objection, **found)]
    return []


def _near(wanted: Any) -> Iterable[Any]:
    if isinstance(wanted, OneOf):
        return wanted.values
    if isinstance(wanted, Number):
        first = wanted.example()
        near = (first, first + 1, first - 1, wanted.most, wanted.least)
        return [number for number in dict.fromkeys(near) if wanted.admits(number)]
    if isinstance(wanted, Several):
        return dict.fromkeys((wanted.suggested, tuple(wanted.values[:1])))
    return [wanted.example() if isinstance(wanted, Field) else wanted]


def _suggesting(wanted: Any, value: Any) -> Any:
    if isinstance(wanted, OneOf):
        return OneOf([value, *(other for other in wanted.values if other != value)])
    if isinstance(wanted, Number):
        return Amount(wanted.least, wanted.most, value)
    return structs.replace(wanted, suggested=value) if isinstance(wanted, Several) else wanted
