"""Reading the CSV tables that a game carries in its package."""

import csv
from collections.abc import Callable
from importlib.resources import files
from typing import Any, Final, TypeVar, get_origin

import msgspec
from msgspec import Struct, structs

RowT = TypeVar("RowT", bound=Struct)

_WORDS: Final = {"": None, "yes": True, "no": False}


def rows(package: str, table: str, folder: str = "data") -> list[dict[str, str]]:
    lines = (files(package) / folder / f"{table}.csv").read_text("utf-8").splitlines()
    return list(csv.DictReader(lines))


def load(package: str, table: str, kind: type[RowT], **read: Callable[[str], Any]) -> list[RowT]:
    """Each row as a struct. Columns that the struct lacks are left out.

    An empty cell is the field's default, or else None. Truth is `yes` or `no`, and a tuple's items
    have spaces between them. `read` gives the reader of any column that is written another way.
    """
    columns = structs.fields(kind)
    loaded = []
    for row in rows(package, table):
        values: dict[str, Any] = {}
        for column in columns:
            name, cell = column.name, row.get(column.name, "")
            if name in read:
                values[name] = read[name](cell)
            elif get_origin(column.type) is tuple:
                values[name] = cell.split()
            elif cell or column.required:
                values[name] = int(cell) if cell.isdigit() else _WORDS.get(cell, cell)
        loaded.append(msgspec.convert(values, kind, strict=False))
    return loaded
