"""The application: its routes and the guards round them."""

from gettext import NullTranslations
from typing import Final

from litestar import Litestar, MediaType, Router
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State
from litestar.logging import LoggingConfig
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme

from rostra import __version__
from rostra.hosting.site import Site
from rostra.render.languages import ENGLISH
from rostra.web import (
    account_api,
    account_pages,
    api,
    assets,
    coach,
    desk_api,
    desk_pages,
    home,
    joining,
    league_api,
    league_pages,
    match_page,
    notification_api,
    notification_pages,
    problems,
    public_maps,
    report_pages,
    table_routes,
)
from rostra.web.callers import recognise
from rostra.web.headers import with_head, with_security_headers
from rostra.web.language import with_language_headers
from rostra.web.pages import Editions

LARGEST_BODY: Final = 64 * 1024


def create_app(site: Site, english: NullTranslations = ENGLISH) -> Litestar:
    pages = [*home.ROUTES, *joining.ROUTES, *match_page.ROUTES, *table_routes.ROUTES, assets.static]
    pages += [
        *account_pages.ROUTES,
        *desk_pages.ROUTES,
        *league_pages.ROUTES,
        *notification_pages.ROUTES,
        *report_pages.ROUTES,
        *public_maps.ROUTES,
        coach.show_suggestion,
    ]
    described = [*api.ROUTES, *account_api.ROUTES, *league_api.ROUTES, *desk_api.ROUTES]
    described += [*notification_api.ROUTES, coach.see_suggestion]
    app = Litestar(
        route_handlers=[*described, Router("/", route_handlers=pages, include_in_schema=False)],
        state=State({"site": site, "editions": Editions(english)}),
        before_request=recognise,
        lifespan=[lambda _app: site.running()],
        exception_handlers=problems.HANDLERS,
        request_max_body_size=LARGEST_BODY,
        compression_config=CompressionConfig(
            "gzip", gzip_compress_level=2, exclude=["^/api/", "^/static/", "/stream$", r"\.png$"]
        ),
        # `problems` logs what is really unexpected, without the request's path and its tokens.
        logging_config=LoggingConfig(log_exceptions="never", configure_root_logger=False),
        openapi_config=OpenAPIConfig(
            title="Rostra",
            version=__version__,
            path="/api/openapi.json",
            render_plugins=[JsonRenderPlugin(path="/", media_type=MediaType.JSON)],
            use_handler_docstrings=True,
            operation_id_creator=lambda handler, _method, _path: handler.handler_name,
            components=Components(
                security_schemes={"token": SecurityScheme("http", scheme="bearer")}
            ),
            security=[{}, {"token": []}],
        ),
    )
    # Outermost, so that the router's own errors get the headers too.
    app.asgi_handler = with_security_headers(with_language_headers(with_head(app.asgi_handler)))
    return app
