"""Offers: the one source of legality, for pages, terminals, bots and validation alike."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.fields import Field


class Offer(Struct):
    """A verb with every argument either fixed or an open `Field`."""

    verb: type[Action]
    arguments: dict[str, Any] = {}

    def admits(self, action: Action) -> bool:
        if type(action) is not self.verb:
            return False
        for name, wanted in self.arguments.items():
            value = getattr(action, name)
            if not (wanted.admits(value) if isinstance(wanted, Field) else wanted == value):
                return False
        return True

    def example(self) -> Action:
        return self.verb(
            **{k: v.example() if isinstance(v, Field) else v for k, v in self.arguments.items()}
        )

    def sample(self, rng: Random) -> Action:
        return self.verb(
            **{k: v.sample(rng) if isinstance(v, Field) else v for k, v in self.arguments.items()}
        )

    def has_choice(self) -> bool:
        return any(isinstance(v, Field) and v.has_choice() for v in self.arguments.values())


class Each(Struct):
    """The offers of one verb for each value of one argument, built only when asked for.

    Listing every move on a board is the dearest thing that a game does, and checking or
    sampling one action needs just one value's offers. A value may turn out to have none.
    """

    verb: type[Action]
    argument: str
    values: Sequence[Any]
    build: Callable[[Any], list[Offer]]
    built: dict[Any, list[Offer]] = {}

    def offers_for(self, value: Any) -> list[Offer]:
        if value not in self.built:
            self.built[value] = self.build(value)
        return self.built[value]

    def admits(self, action: Action) -> bool:
        if type(action) is not self.verb:
            return False
        value = getattr(action, self.argument)
        return value in self.values and any(o.admits(action) for o in self.offers_for(value))


Offers = list[Offer | Each]


def listed(offers: Offers) -> Iterator[Offer]:
    for offer in offers:
        if isinstance(offer, Each):
            for value in offer.values:
                yield from offer.offers_for(value)
        else:
            yield offer


def allows(offers: Offers, action: Action) -> bool:
    return any(offer.admits(action) for offer in offers)


def has_choice(offers: Offers) -> bool:
    """Whether there is more than one move. Resigning and the like do not count."""
    found = 0
    for offer in offers:
        if isinstance(offer, Each):
            found += sum(map(len, offer.built.values()))
        elif not offer.verb.aside:
            found += 1
    if found > 1:
        return True
    moves = (offer for offer in listed(offers) if not offer.verb.aside)
    first = next(moves, None)
    return first is not None and (first.has_choice() or next(moves, None) is not None)


class Listing(Struct):
    """An offer as JSON."""

    verb: str
    fixed: dict[str, Any]
    fields: dict[str, dict[str, Any]]
    things: dict[str, str]
    example: dict[str, Any]


def listing(offer: Offer) -> Listing:
    fields = {k: v for k, v in offer.arguments.items() if isinstance(v, Field)}
    return Listing(
        verb=offer.verb.verb(),
        fixed={k: v for k, v in offer.arguments.items() if k not in fields},
        fields=msgspec.to_builtins(fields),
        things=offer.verb.things,
        example=msgspec.to_builtins(offer.example()),
    )
