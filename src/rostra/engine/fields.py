"""The open fields of an offer. Each can judge a value, pick one and describe itself."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct


class Field(Struct, tag_field="type", gc=False):
    def admits(self, value: Any) -> bool:
        raise NotImplementedError

    def example(self) -> Any:
        raise NotImplementedError

    def sample(self, rng: Random) -> Any:
        raise NotImplementedError

    def has_choice(self) -> bool:
        raise NotImplementedError


class OneOf(Field, tag="one_of"):
    values: Sequence[Any]

    def admits(self, value: Any) -> bool:
        return value in self.values

    def example(self) -> Any:
        return self.values[0]

    def sample(self, rng: Random) -> Any:
        return self.values[int(rng.random() * len(self.values))]

    def has_choice(self) -> bool:
        return len(self.values) > 1


class SomeOf(Field, tag="some_of"):
    """From `least` to `most` different values, in an order that may matter."""

    values: Sequence[Any]
    most: int
    least: int = 1

    def admits(self, value: Any) -> bool:
        named = set(value)
        return self.least <= len(named) == len(value) <= self.most and named.issubset(self.values)

    def example(self) -> Any:
        return tuple(self.values[: self.most])

    def sample(self, rng: Random) -> Any:
        # `Random.sample` and `randint` are several times slower, and simulations feel it.
        size = self.least + int(rng.random() * (self.most - self.least + 1))
        rest = list(self.values)
        return tuple([rest.pop(int(rng.random() * len(rest))) for _ in range(size)])

    def has_choice(self) -> bool:
        return len(self.values) > 1 or self.least < self.most


class Number(Field, tag="number"):
    least: int
    most: int

    def admits(self, value: Any) -> bool:
        return bool(self.least <= value <= self.most)

    def example(self) -> Any:
        return self.least

    def sample(self, rng: Random) -> Any:
        return rng.randint(self.least, self.most)

    def has_choice(self) -> bool:
        return self.least < self.most


class Words(Field, tag="text"):
    longest: int
    suggestion: str = ""

    def admits(self, value: Any) -> bool:
        return len(value) <= self.longest

    def example(self) -> Any:
        return self.suggestion

    def sample(self, rng: Random) -> Any:
        return self.suggestion

    def has_choice(self) -> bool:
        return True


class Group(Field, tag="group"):
    """An object with a value for each of these fields."""

    fields: dict[str, Field]

    def admits(self, value: Any) -> bool:
        return value.keys() == self.fields.keys() and all(
            field.admits(value[name]) for name, field in self.fields.items()
        )

    def example(self) -> Any:
        return {name: field.example() for name, field in self.fields.items()}

    def sample(self, rng: Random) -> Any:
        return {name: field.sample(rng) for name, field in self.fields.items()}

    def has_choice(self) -> bool:
        return any(field.has_choice() for field in self.fields.values())


class Repeated(Field, tag="repeated"):
    """A list of `least` to `most` values of one field."""

    item: Field
    most: int
    least: int = 0

    def admits(self, value: Any) -> bool:
        return self.least <= len(value) <= self.most and all(map(self.item.admits, value))

    def example(self) -> Any:
        return tuple(self.item.example() for _ in range(self.least))

    def sample(self, rng: Random) -> Any:
        return tuple(self.item.sample(rng) for _ in range(rng.randint(self.least, self.most)))

    def has_choice(self) -> bool:
        return self.least < self.most or (self.most > 0 and self.item.has_choice())
