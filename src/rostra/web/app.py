"""The application: its routes and the guards round them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from gettext import NullTranslations
from typing import Any

from litestar import Litestar, MediaType, Router
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State
from litestar.logging import LoggingConfig
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from rostra import __version__
from rostra.hosting.metering import MeteredPool
from rostra.hosting.moderation import Bans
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
    metrics,
    notification_api,
    notification_pages,
    problems,
    public_maps,
    report_pages,
    table_routes,
    uploads,
)
from rostra.web.gate import Gate, admit
from rostra.web.headers import with_head, with_security_headers
from rostra.web.language import with_language_headers
from rostra.web.pages import Editions
from rostra.web.settings import Settings


@asynccontextmanager
async def _metered_threads(_app: Litestar) -> AsyncIterator[None]:
    """So that `asyncio.to_thread` charges its client too."""
    asyncio.get_running_loop().set_default_executor(MeteredPool(thread_name_prefix="rostra-aside"))
    yield


def create_app(
    site: Site, english: NullTranslations = ENGLISH, settings: Settings | None = None
) -> Litestar:
    settings = settings or Settings()
    counts = metrics.Metrics(site, settings.metrics_token)
    state = {"site": site, "editions": Editions(english), "bans": Bans(site), "metrics": counts}
    pages = [*home.ROUTES, *joining.ROUTES, *match_page.ROUTES, *table_routes.ROUTES, assets.static]
    pages += [
        *account_pages.ROUTES,
        *desk_pages.ROUTES,
        *league_pages.ROUTES,
        *notification_pages.ROUTES,
        *report_pages.ROUTES,
        *public_maps.ROUTES,
        metrics.metrics,
        coach.show_suggestion,
        uploads.import_form,
        uploads.import_file,
    ]
    described = [*api.ROUTES, *account_api.ROUTES, *league_api.ROUTES, *desk_api.ROUTES]
    described += [*notification_api.ROUTES, coach.see_suggestion, uploads.import_record]
    app = Litestar(
        route_handlers=[*described, Router("/", route_handlers=pages, include_in_schema=False)],
        state=State(state),
        before_request=admit,
        lifespan=[_metered_threads, lambda _app: site.running()],
        exception_handlers=problems.HANDLERS,
        request_max_body_size=int(site.clients.limits.most("body-size")) * 1024,
        compression_config=CompressionConfig(
            "gzip", gzip_compress_level=4, exclude=["^/api/", "^/static/", "/stream$", r"\.png$"]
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
    gated: Any = Gate(app.asgi_handler, site, counts, proxied=bool(settings.proxies))
    if settings.proxies:
        gated = ProxyHeadersMiddleware(gated, list(settings.proxies))
    # Outermost, so that the router's own errors get the headers too.
    app.asgi_handler = with_security_headers(with_language_headers(with_head(gated)))
    return app
