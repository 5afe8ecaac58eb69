"""Reading the maps that a game carries in its package."""

from importlib.resources import files
from typing import TypeVar

import msgspec

MapT = TypeVar("MapT")


def read_map(package: str, kind: type[MapT], name: str = "map") -> MapT:
    """From `data/NAME.json`."""
    return msgspec.json.decode((files(package) / "data" / f"{name}.json").read_bytes(), type=kind)
