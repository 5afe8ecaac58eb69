"""Rendering a page, and giving each browser its cookie."""

from gettext import NullTranslations
from typing import Any, Final

import msgspec
from jinja2 import PackageLoader
from litestar import MediaType, Response
from markupsafe import Markup

from rostra.engine.catalogue import games
from rostra.engine.game import bot_name
from rostra.engine.text import Text
from rostra.hosting.tokens import new_token
from rostra.render.durations import duration
from rostra.render.presenter import presenter_of
from rostra.render.templates import environment
from rostra.web.assets import asset_text, asset_url
from rostra.web.callers import COOKIE, AnyRequest, cookie_of, forgery_token
from rostra.web.links import origin

COOKIE_SECONDS: Final = 400 * 24 * 3600  # the longest that browsers allow


class Pages:
    def __init__(self, language: NullTranslations) -> None:
        self.language = language
        packages = {game.id: presenter_of(game).package for game in games().values()}
        self.env = environment(PackageLoader("rostra.web"), packages, language)
        self.env.filters["json"] = lambda value: self.encode(value).decode()
        self.env.filters["script_json"] = self._script_json
        self.env.globals.update(
            asset=asset_url,
            icons=Markup(asset_text("icons.svg")),
            games=games(),
            presenter_of=presenter_of,
            bot_name=bot_name,
            duration=duration,
            style_sheet=lambda game: asset_url(f"{game.id}/style.css"),
        )

    def render(self, template: str, **values: Any) -> str:
        return self.env.get_template(template).render(values)

    def encode(self, value: Any) -> bytes:
        return msgspec.json.encode(value, enc_hook=str)  # the hook is for Markup

    def worded(self, text: Text) -> str:
        return text.translated(self.language)

    def _script_json(self, value: Any) -> Markup:
        """JSON that nothing in it can turn into the end of its script element."""
        return Markup(self.encode(value).decode().replace("<", "\\u003c"))


def pages_of(request: AnyRequest) -> Pages:
    pages: Pages = request.app.state.pages
    return pages


def page(request: AnyRequest, template: str, status: int = 200, **values: Any) -> Response[str]:
    cookie = cookie_of(request) or new_token()
    html = pages_of(request).render(template, csrf=forgery_token(cookie), **values)
    response = Response(html, status_code=status, media_type=MediaType.HTML)
    # A post from another site arrives without the cookie, and must not replace it.
    if request.method == "GET":
        secure = origin(request).startswith("https:")
        response.set_cookie(
            COOKIE, cookie, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
        )
    return response
