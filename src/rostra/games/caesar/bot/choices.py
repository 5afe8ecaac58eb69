"""Reading offers, and choosing with a little whim."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Final

from rostra.engine.actions import Action
from rostra.engine.offers import Offers, listed

WHIM: Final = 0.12


def offered(offers: Offers, verb: type[Action]) -> Iterator[dict[str, Any]]:
    """The arguments of each offer of a verb."""
    return (offer.arguments for offer in listed([each for each in offers if each.verb is verb]))


def options(offers: Offers, verb: type[Action], argument: str) -> Sequence[str]:
    """The values open to an argument of a verb that has one offer at most."""
    return next((arguments[argument].values for arguments in offered(offers, verb)), ())


def whim(rng: Random) -> float:
    """A factor near 1, so that close calls go either way."""
    return 1 + WHIM * (2 * rng.random() - 1)
