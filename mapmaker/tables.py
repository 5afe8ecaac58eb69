"""A game's CSV tables as typed rows."""

import csv
from pathlib import Path
from typing import TypeVar

import msgspec

Row = TypeVar("Row")


def read_rows(path: Path, row: type[Row]) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return [msgspec.convert(fields, row, strict=False) for fields in csv.DictReader(file)]
