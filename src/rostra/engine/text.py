"""Text that is marked for translation now and put into a language when it is read."""

from gettext import NullTranslations
from typing import Any

from msgspec import Struct

_ENGLISH = NullTranslations()


class Text(Struct, frozen=True):
    singular: str
    values: dict[str, Any] = {}
    plural: str | None = None

    def translated(self, language: NullTranslations) -> str:
        if self.plural is None:
            pattern = language.gettext(self.singular)
        else:
            pattern = language.ngettext(self.singular, self.plural, self.values["num"])
        return pattern % {
            name: value.translated(language) if isinstance(value, Text) else value
            for name, value in self.values.items()
        }

    def __str__(self) -> str:
        return self.translated(_ENGLISH)


def _(message: str, /, **values: Any) -> Text:
    return Text(message, values)


def ngettext(singular: str, plural: str, num: int, /, **values: Any) -> Text:
    return Text(singular, {"num": num, **values}, plural)


def quoted(typed: object) -> str:
    """Something that a user sent, made safe to repeat in a one-line message."""
    text = str(typed)
    return repr(text if len(text) <= 40 else text[:40] + "…")
