"""G17.1: words as they are compared, and the cells, characters and factions that they name."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache
from typing import Final

from rostra.engine.reading import nearest
from rostra.games.roma.tables import CELLS, CHARACTERS, FACTIONS, NEUTRAL

SHORTEST_PREFIX: Final = 4
_THOUSANDS: Final = re.compile(r"(?<=[0-9])[.,](?=[0-9]{3}\b)")
_WORD: Final = re.compile(r"(?<![^ ])-[0-9]+|[0-9]+[.,][0-9]+|[^\W_]+|,")
_PLAINER: Final = {
    **dict.fromkeys(("the", "an", "o", "os", "um", "uma"), ""),
    **dict.fromkeys(("ao", "aos", "as"), "a"),
    **dict.fromkeys(("do", "da", "dos", "das"), "de"),
    **dict.fromkeys(("no", "na", "nos", "nas"), "em"),
    **dict.fromkeys(("pelo", "pela", "pelos", "pelas"), "por"),
    **dict.fromkeys(("pra", "pro"), "para"),
    ",": "and",
}
_FILLERS: Final = frozenset(("a", "de", "em", "para", "contra", "of", "for", "to", "at", "and"))
_SELF: Final = ("me", "myself", "mim", "mim mesmo", "mim mesma", "eu")


@lru_cache(maxsize=8192)
def folded(typed: str) -> str:
    """Without case, accents, punctuation, articles and contractions."""
    letters = unicodedata.normalize("NFKD", _THOUSANDS.sub("", typed).casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words: list[str] = []
    for found in _WORD.findall(plain):
        word = _PLAINER.get(found, found)
        if word and not (word in _FILLERS and words[-1:] == [word]):
            words.append(word)
    return " ".join(words)


def core(words: str) -> str:
    """Folded words without those that only join others."""
    return " ".join(word for word in words.split() if word not in _FILLERS)


def means_oneself(words: str) -> bool:
    return core(words) in _SELF


class Register:
    """The names of one kind of thing."""

    def __init__(self, names: Mapping[str, Collection[str]]) -> None:
        self._names = names

    @cached_property
    def _spellings(self) -> dict[str, str]:
        names = self._names
        return {core(folded(name)): key for key in names for name in (key, *names[key])}

    def exactly(self, words: str) -> str | None:
        return self._spellings.get(core(words))

    def fitting(self, words: str, among: Collection[str]) -> list[str]:
        """Those with this id or name, or else with these words, or else with these prefixes."""
        if exact := self.exactly(words):
            return [exact] if exact in among else []
        typed = core(words).split()

        def having(prefixes: bool) -> list[str]:
            found = (
                key
                for spelling, key in self._spellings.items()
                if key in among and all(_is_in(word, spelling, prefixes) for word in typed)
            )
            return sorted(set(found))

        return (having(prefixes=False) or having(prefixes=True)) if typed else []

    def like(self, words: str, among: Collection[str]) -> list[str]:
        spellings = {each: key for each, key in self._spellings.items() if key in among}
        for spelling, key in list(spellings.items()):
            spellings = {word: key for word in spelling.split() if len(word) > 4} | spellings
        return list(dict.fromkeys(spellings[each] for each in nearest(core(words), spellings)))


def _is_in(word: str, spelling: str, prefixes: bool) -> bool:
    if prefixes and len(word) >= SHORTEST_PREFIX:
        return any(part.startswith(word) for part in spelling.split())
    return word in spelling.split()


_OTHER_NAMES: Final = {
    "roma": ("Rome",),
    "senate": ("Rome", "Roma", "Romans", "Romanos"),
    "pompey": ("Pompeu",),
    "gauls": ("Gaul", "Gália", "Gauleses"),
    "parthia": ("Parthians", "Partos"),
}
_CELL_NAMES: Final = {
    c.id: (c.name_en, c.name_pt, *_OTHER_NAMES.get(c.id, ())) for c in CELLS.values()
}
_PEOPLE: Final = {c.id: (c.name_en, c.name_pt) for c in CHARACTERS.values()}

PARTIES: Final = tuple(faction for faction in FACTIONS if faction != NEUTRAL)
CELL_NAMES: Final = Register(_CELL_NAMES)
CHARACTER_NAMES: Final = Register(_PEOPLE)
QUARRY_NAMES: Final = Register({**_CELL_NAMES, **_PEOPLE})
FACTION_NAMES: Final = Register(
    {f: (FACTIONS[f].name_en, FACTIONS[f].name_pt, *_OTHER_NAMES.get(f, ())) for f in PARTIES}
)
