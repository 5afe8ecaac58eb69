"""Offers: the one source of legality, for pages, terminals, bots and validation alike."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, Literal

import msgspec
from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.fields import Field

_PLAIN = frozenset({str, int, tuple})
"""Asking whether a value is a `Field` is slow, and most are of these types."""


class Offer(Struct, gc=False):
    """A verb with every argument either fixed or an open `Field`."""

    lazy: ClassVar[Literal[False]] = False
    """Tells it from an `Each`, several times faster than `isinstance`."""

    verb: type[Action]
    arguments: dict[str, Any] = {}
    sampler: Callable[[Random], Action] | None = None
    """Makes up a sensible action where the fields alone cannot, as for free text."""

    def admits(self, action: Action) -> bool:
        if type(action) is not self.verb:
            return False
        for name, wanted in self.arguments.items():
            value = getattr(action, name)
            if wanted != value and not (isinstance(wanted, Field) and wanted.admits(value)):
                return False
        return True

    def example(self) -> Action:
        return self.verb(
            **{k: v.example() if isinstance(v, Field) else v for k, v in self.arguments.items()}
        )

    def sample(self, rng: Random) -> Action:
        if self.sampler:
            return self.sampler(rng)
        arguments = self.arguments.copy()
        for name, wanted in arguments.items():
            if type(wanted) not in _PLAIN and isinstance(wanted, Field):
                arguments[name] = wanted.sample(rng)
        return self.verb(**arguments)

    def has_choice(self) -> bool:
        for wanted in self.arguments.values():
            if isinstance(wanted, Field) and wanted.has_choice():
                return True
        return False


class Each(Struct):
    """The offers of one verb for each value of one argument, built only when asked for.

    Listing every move on a board is the dearest thing that a game does, and checking or
    sampling one action needs just one value's offers. A value may turn out to have none.
    """

    lazy: ClassVar[Literal[True]] = True

    verb: type[Action]
    argument: str
    values: Sequence[Any]
    build: Callable[[Any], list[Offer]]
    built: dict[Any, list[Offer]] = {}

    def offers_for(self, value: Any) -> list[Offer]:
        if (offers := self.built.get(value)) is None:
            offers = self.built[value] = self.build(value)
        return offers

    def admits(self, action: Action) -> bool:
        if type(action) is not self.verb:
            return False
        value = getattr(action, self.argument) if self.argument else None
        return value in self.values and allows(self.offers_for(value), action)


Offers = list[Offer | Each]


def on_demand(verb: type[Action], build: Callable[[], Offers]) -> Each:
    """All the offers of a verb that is seldom used, built only when asked for."""
    return Each(verb, "", (None,), lambda _none: list(listed(build())))


def listed(offers: Offers) -> Iterator[Offer]:
    for offer in offers:
        if not offer.lazy:
            yield offer
        else:
            for value in offer.values:
                yield from offer.offers_for(value)


def allows(offers: Sequence[Offer | Each], action: Action) -> bool:
    verb = type(action)
    for offer in offers:  # noqa: SIM110  (a generator costs more than the test itself)
        if offer.verb is verb and offer.admits(action):
            return True
    return False


def has_choice(offers: Offers) -> bool:
    """Whether there is more than one move. Resigning and the like do not count."""
    found, only, lazy = 0, None, False
    for offer in offers:  # First what is known without building anything.
        if offer.verb.aside:
            continue
        if not offer.lazy:
            found, only = found + 1, offer
        else:
            lazy = True
            for built in offer.built.values():
                found += len(built)
        if found > 1:
            return True
    if lazy:
        only = None
        for move in listed(offers):
            if not move.verb.aside:
                if only:
                    return True
                only = move
    return only is not None and only.has_choice()


class Listing(Struct):
    """An offer as JSON."""

    verb: str
    fixed: dict[str, Any]
    fields: dict[str, dict[str, Any]]
    things: dict[str, str]
    example: dict[str, Any]


def listing(offer: Offer) -> Listing:
    """One pass, because a turn's moves run to hundreds of offers."""
    fixed, fields, example = {}, {}, {}
    for name, wanted in offer.arguments.items():
        if isinstance(wanted, Field):
            fields[name], example[name] = wanted, wanted.example()
        else:
            fixed[name] = example[name] = wanted
    verb, plain = offer.verb, msgspec.to_builtins
    return Listing(verb.verb(), fixed, plain(fields), verb.things, plain(verb(**example)))
