"""Text that is marked for translation now and put into a language when it is read."""

from collections.abc import Iterable
from gettext import NullTranslations
from typing import Any, Final

import msgspec
from msgspec import Struct

_ENGLISH = NullTranslations()
_ALONE: Final = "%(it)s"


class Text(Struct, frozen=True):
    singular: str
    values: dict[str, Any] = {}
    plural: str | None = None

    def translated(self, language: NullTranslations) -> str:
        if self.plural is not None:
            pattern = language.ngettext(self.singular, self.plural, self.values["num"])
        else:
            pattern = _ALONE if self.singular == _ALONE else language.gettext(self.singular)
        return pattern % {name: _worded(value, language) for name, value in self.values.items()}

    def __str__(self) -> str:
        return self.translated(_ENGLISH)


def _(message: str, /, **values: Any) -> Text:
    return Text(message, values)


def ngettext(singular: str, plural: str, num: int, /, **values: Any) -> Text:
    return Text(singular, {"num": num, **values}, plural)


def pgettext(context: str, message: str, /, **values: Any) -> Text:
    """For English words that another language must say in two ways, such as by gender."""
    return Text(_ALONE, {"it": _InContext(context, Text(message, values))})


def named(en: str, **others: str) -> Text:
    """Words that a table holds in each language: `named("Gaul", pt_BR="Gália")`."""
    return Text(_ALONE, {"it": _Name({"en": en, **others})})


def number(value: float, pattern: str = "#,##0.###") -> Text:
    """12,000.5 or 12.000,5. The pattern is one of Unicode's, such as "+0.0;−0.0" or "0%"."""
    return Text(_ALONE, {"it": _Number(value, pattern)})


def series(items: Iterable[Text | str], style: str = "and") -> Text:
    """Such as "A, B and C". The other styles are "or", and "," for commas alone."""
    return Text(_ALONE, {"it": _Series(list(items), style)})


def quoted(typed: object) -> str:
    """Something that a user sent, made safe to repeat in a one-line message."""
    text = str(typed)
    return repr(text if len(text) <= 40 else text[:40] + "…")


def locale_of(language: NullTranslations) -> str:
    """Such as "pt_BR"."""
    return language.info().get("language", "en")


class _InContext(Struct, frozen=True, tag="context"):
    context: str
    text: Text

    def translated(self, language: NullTranslations) -> str:
        values = {name: _worded(value, language) for name, value in self.text.values.items()}
        return language.pgettext(self.context, self.text.singular) % values


class _Name(Struct, frozen=True, tag="name"):
    forms: dict[str, str]

    def translated(self, language: NullTranslations) -> str:
        return self.forms.get(locale_of(language)) or self.forms["en"]


class _Number(Struct, frozen=True, tag="number"):
    value: int | float
    pattern: str

    def translated(self, language: NullTranslations) -> str:
        from babel.numbers import format_decimal  # dear to import, and most commands need none

        return format_decimal(self.value, self.pattern, locale_of(language))


class _Series(Struct, frozen=True, tag="series"):
    items: list[Text | str]
    style: str

    def translated(self, language: NullTranslations) -> str:
        words = [_worded(item, language) for item in self.items]
        if self.style == "," or len(words) < 2:
            return ", ".join(words)
        ends = {"some": ", ".join(words[:-1]), "last": words[-1]}
        if self.style == "or":
            return _("%(some)s or %(last)s", **ends).translated(language)
        return _("%(some)s and %(last)s", **ends).translated(language)


_Part = _InContext | _Name | _Number | _Series


def _worded(value: Any, language: NullTranslations) -> Any:
    if isinstance(value, str | int):
        return value
    if isinstance(value, dict):  # what is left of text within text once it has been stored
        value = msgspec.convert(value, Text if "singular" in value else _Part)
    return value.translated(language) if isinstance(value, Text | _Part) else value
