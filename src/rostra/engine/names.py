"""The names in a game's data tables, which no catalogue holds, in every language."""

from collections.abc import Mapping
from functools import cache, lru_cache

from rostra.engine.tables import rows
from rostra.engine.text import Text, named


@cache
def names_of(package: str) -> Mapping[str, Mapping[str, str]]:
    """The rows of `locale/names.csv`, by their English. It has a column for each locale."""
    return {row["en"]: row for row in rows(package, "names", "locale")}


@lru_cache(maxsize=4096)
def translatable(package: str, english: str) -> Text:
    """A name that the file lacks stays as it is."""
    return named(**names_of(package).get(english, {"en": english}))


def spellings(package: str, english: str) -> list[str]:
    """The name in every language, for reading what a player types."""
    return list(names_of(package).get(english, {"en": english}).values())
