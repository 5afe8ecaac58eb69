"""The languages that Rostra speaks, and their catalogues, read from `.po` files when first used."""

from collections.abc import Mapping
from functools import cache
from gettext import NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final

from rostra.engine.catalogue import games
from rostra.engine.game import AnyGame
from rostra.render.presenter import presenter_of

DEFAULT: Final = "en"
LANGUAGES: Final = {DEFAULT: "English", "pt-BR": "Português"}
"""Each language's tag, and its name for itself."""
SHELL: Final = "rostra"
ENGLISH: Final = NullTranslations()

_Entries = Mapping[tuple[str | None, str], str | tuple[str, ...]]


def find_language(asked: str) -> str | None:
    """The tag that serves a speaker of `asked`: "pt", "pt_br" and "pt-PT" all give "pt-BR"."""
    wanted = asked.strip().lower().replace("_", "-")
    exact = (tag for tag in LANGUAGES if tag.lower() == wanted)
    akin = (tag for tag in LANGUAGES if tag.partition("-")[0] == wanted.partition("-")[0])
    return next(exact, None) or next(akin, None)


def locale_name(tag: str) -> str:
    return tag.replace("-", "_")


def catalogue_file(package: str, tag: str) -> Traversable:
    return files(package) / "locale" / f"{locale_name(tag)}.po"


@cache
def translations(tag: str, game: AnyGame | None = None) -> NullTranslations:
    """Within a game its own words come first, and no other game's are used.

    Elsewhere the shell's come first, then those of every game. What none has stays in English.
    """
    if tag == DEFAULT:
        return ENGLISH
    if game:
        packages = [presenter_of(game).package, SHELL]
    else:
        packages = [SHELL, *(presenter_of(each).package for each in games().values())]
    return _Translations(
        tag, {key: said for each in reversed(packages) for key, said in _entries(each, tag).items()}
    )


@cache
def _entries(package: str, tag: str) -> _Entries:
    from babel.messages.pofile import read_po  # dear to import, and English needs none

    file = catalogue_file(package, tag)
    if not file.is_file():
        return {}
    with file.open("rb") as stream:
        catalogue = read_po(stream)
    entries: dict[tuple[str | None, str], str | tuple[str, ...]] = {}
    for message in catalogue:
        if not message.id or not message.string or message.fuzzy:
            continue
        if isinstance(message.id, str):
            entries[message.context, message.id] = str(message.string)
        elif len(message.string) == 2 and all(message.string):
            entries[message.context, message.id[0]] = tuple(message.string)
    return entries


class _Translations(NullTranslations):
    def __init__(self, tag: str, entries: _Entries) -> None:
        super().__init__()
        self._info = {"language": locale_name(tag)}
        self._entries = entries

    def gettext(self, message: str) -> str:
        return self.pgettext(None, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.npgettext(None, msgid1, msgid2, n)

    def pgettext(self, context: str | None, message: str) -> str:
        said = self._entries.get((context, message), message)
        return said if isinstance(said, str) else said[0]

    def npgettext(self, context: str | None, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._entries.get((context, msgid1))
        # Unicode's rule makes zero singular in Portuguese, but Brazilians say "0 pontos".
        return (forms if isinstance(forms, tuple) else (msgid1, msgid2))[n != 1]
