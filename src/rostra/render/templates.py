"""The Jinja environment. Everything is escaped, and `Text` is translated wherever it lands."""

from collections.abc import Callable, Mapping
from functools import cache
from gettext import NullTranslations
from types import CodeType
from typing import Any

import msgspec
from jinja2 import (
    BaseLoader,
    BytecodeCache,
    ChoiceLoader,
    Environment,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
)
from jinja2.bccache import Bucket
from markupsafe import Markup

from rostra.engine.text import Text, number, series
from rostra.render.languages import ENGLISH

MOST_REMEMBERED = 4096


class _Remembered:
    """`{% call remembered(a, b) %}…{% endcall %}` renders its body once for those values.

    The body must depend on nothing else, least of all on who is reading.
    """

    def __init__(self) -> None:
        self._bodies: dict[bytes, str] = {}

    def __call__(self, *values: Any, caller: Callable[[], str]) -> str:
        key = msgspec.msgpack.encode(values)
        if (body := self._bodies.get(key)) is None:
            if len(self._bodies) >= MOST_REMEMBERED:
                self._bodies = {}
            body = self._bodies[key] = caller()
        return body


class _Compiled(BytecodeCache):
    """Each language and game has its own environment, which would compile every template again."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _Compiled()


def environment(
    own: BaseLoader, game_packages: Mapping[str, str], language: NullTranslations = ENGLISH
) -> Environment:
    """A game's templates go by "GAME/NAME"."""

    def worded(value: Any) -> Any:
        return value.translated(language) if isinstance(value, Text) else value

    def with_worded_values(translate: Callable[..., str]) -> Callable[..., str]:
        def call(*args: Any, **values: Any) -> str:
            return translate(*args, **{name: worded(value) for name, value in values.items()})

        call.__dict__.update(translate.__dict__)  # keeps Jinja's request for the context
        return call

    @cache
    def fixed(message: str) -> Markup:
        return Markup(language.gettext(message)) % {}

    def gettext(message: str, /, **values: Any) -> Markup:
        """Jinja's own `_` goes through four more calls, and a page makes hundreds."""
        if not values:
            return fixed(message)
        return Markup(language.gettext(message)) % {k: worded(v) for k, v in values.items()}

    games = PrefixLoader({game: PackageLoader(package) for game, package in game_packages.items()})
    env = Environment(
        loader=ChoiceLoader([own, PackageLoader("rostra.render"), games]),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=worded,
    )
    env.install_gettext_translations(language, newstyle=True)  # type: ignore[attr-defined]
    shared: dict[str, Any] = env.globals
    shared.update(_=gettext, remembered=_Remembered(), number=number, series=series)
    for name in ("gettext", "ngettext", "pgettext", "npgettext"):
        shared[name] = with_worded_values(shared[name])
    return env
