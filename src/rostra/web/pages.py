"""Rendering a page, and giving each browser its cookie."""

from collections.abc import Iterable
from functools import cache, partial
from gettext import NullTranslations
from typing import Any, Final

import msgspec
from jinja2 import ChoiceLoader, PackageLoader
from litestar import MediaType, Response
from markupsafe import Markup

from rostra.engine.catalogue import games
from rostra.engine.game import AnyGame, bot_name
from rostra.engine.text import Text
from rostra.forum.reports import dice_log
from rostra.hosting.tokens import new_token
from rostra.render.dates import written_date
from rostra.render.durations import duration
from rostra.render.languages import DEFAULT, LANGUAGES, translations
from rostra.render.presenter import presenter_of
from rostra.render.templates import environment
from rostra.web.assets import asset_text, asset_url, style_sheet
from rostra.web.callers import COOKIE, AnyRequest, account_of, cookie_of, forgery_token
from rostra.web.language import language_of, way_back
from rostra.web.links import origin

COOKIE_SECONDS: Final = 400 * 24 * 3600  # the longest that browsers allow


@cache
def _template_of(game: AnyGame, name: str) -> str:
    """The game's own, or else the plain one."""
    has_one = (presenter_of(game).files / "templates" / name).is_file()
    return f"{game.id if has_one else 'plain'}/{name}"


class Pages:
    """The templates in one language. Nothing that they remember is shared with another."""

    def __init__(self, tag: str, language: NullTranslations) -> None:
        self.language = language
        packages = {
            game.id: presenter_of(game).package
            for game in games().values()
            if (presenter_of(game).files / "templates").is_dir()
        }
        own = ChoiceLoader([PackageLoader("rostra.web"), dice_log.templates()])
        self.env = environment(own, packages, language)
        self.env.filters["json"] = lambda value: self.encode(value).decode()
        self.env.filters["script_json"] = self._script_json
        self.env.globals.update(
            asset=asset_url,
            icons=Markup(asset_text("icons.svg")),
            games=games(),
            language=tag,
            languages=LANGUAGES,
            presenter_of=presenter_of,
            bot_name=bot_name,
            duration=duration,
            written_date=partial(written_date, tag),
            style_sheet=style_sheet,
            template_of=_template_of,
            outline=self._outline,
        )

    def render(self, template: str, **values: Any) -> str:
        return self.env.get_template(template).render(values)

    def encode(self, value: Any) -> bytes:
        return msgspec.json.encode(value, enc_hook=str)  # the hook is for Markup

    def worded(self, text: Text) -> str:
        return text.translated(self.language)

    def _outline(self, lines: Iterable[Text | str]) -> list[tuple[str, list[str]]]:
        """Each line that is not indented, with the indented lines after it."""
        found: list[tuple[str, list[str]]] = []
        for line in lines:
            words = line if isinstance(line, str) else self.worded(line)
            if found and words.startswith(" "):
                found[-1][1].append(words.strip())
            elif words.strip():
                found.append((words.strip(), []))
        return found

    def _script_json(self, value: Any) -> Markup:
        """JSON that nothing in it can turn into the end of its script element."""
        return Markup(self.encode(value).decode().replace("<", "\\u003c"))


class Editions:
    """`Pages` for each language, and for each game in it, made when first wanted."""

    def __init__(self, english: NullTranslations) -> None:
        self._made: dict[tuple[str, AnyGame | None], Pages] = {
            (DEFAULT, None): Pages(DEFAULT, english)
        }

    def pages(self, tag: str, game: AnyGame | None = None) -> Pages:
        key = (tag, None if tag == DEFAULT else game)
        if key not in self._made:
            self._made[key] = Pages(tag, translations(tag, game))
        return self._made[key]


def pages_of(request: AnyRequest, game: AnyGame | None = None) -> Pages:
    """In the reader's language. With a game, that game's wording comes first."""
    editions: Editions = request.app.state.editions
    return editions.pages(language_of(request), game)


def keep_cookie(request: AnyRequest, response: Response[Any], name: str, value: str) -> None:
    secure = origin(request).startswith("https:")
    response.set_cookie(
        name, value, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
    )


def page(request: AnyRequest, template: str, status: int = 200, **values: Any) -> Response[str]:
    cookie = cookie_of(request) or new_token()
    common = {
        "csrf": forgery_token(cookie),
        "origin": origin(request),
        "way_back": way_back(request),
        "account": account_of(request),
    }
    html = pages_of(request, values.get("game")).render(template, **common, **values)
    response = Response(html, status_code=status, media_type=MediaType.HTML)
    # A post from another site arrives without the cookie, and must not replace it.
    if request.method == "GET":
        keep_cookie(request, response, COOKIE, cookie)
    return response
