"""The bytes of a match page's first load, all through a match: `python -m bench.page_weight`.

The `scripted` bot plays every seat from here. At even steps, Chromium opens the page of the seat
that is to move, with an empty cache, in English and in Portuguese. Headers count.
"""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any, Final

import msgspec
from playwright.sync_api import Browser, sync_playwright

from bench.server import Client, bearer
from bench.steps import script
from tests.servers import Server

MATCHES: Final[tuple[tuple[str, dict[str, Any]], ...]] = (
    ("caesar", {}),
    ("imperium", {"preset": "short"}),
    ("republic", {}),
    ("roma", {}),
    ("emperor", {"pace": "quick", "map": "europe", "day_limit_minutes": None}),
    ("emperor", {"pace": "quick", "map": "world", "day_limit_minutes": None}),
)
LOOKS: Final = 12
TRANSFERRED: Final = "performance.getEntries().map((entry) => entry.transferSize ?? 0)"


def kilobytes(browser: Browser, address: str, headers: dict[str, str], locale: str) -> float:
    with browser.new_context(locale=locale, extra_http_headers=headers) as context:
        page = context.new_page()
        with page.expect_request_finished(lambda request: "/frame?" in request.url):
            page.goto(address)
        page.evaluate("document.fonts.ready")
        return float(sum(page.evaluate(TRANSFERRED))) / 1000


def weigh(browser: Browser, server: Server, game: str, options: dict[str, Any]) -> list[float]:
    steps, client = script(game, "scripted", "bench", **options), Client(server)
    wish = msgspec.json.encode({"game": game, "seed": "bench", "options": options})
    made, weights = json.loads(client.send("/api/matches", {}, wish)), []
    page = f"/matches/{made['id']}"
    for number, step in enumerate(steps):
        headers = bearer(made, step.seat)
        if number % (len(steps) // LOOKS + 1) == 0:
            for locale in ("en-US", "pt-BR"):
                weights.append(kilobytes(browser, server.url + page, headers, locale))
            client = Client(server)  # The idle connection may have been closed.
        client.send(f"/api{page}/actions", headers, step.body)
    return weights


def main() -> None:
    print(f"{'KB':16}{'opening':>8}{'most':>8}")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        for game, options in MATCHES:
            weights, name = weigh(browser, server, game, options), options.get("map", "")
            print(f"{f'{game} {name}':16}{weights[0]:8.0f}{max(weights):8.0f}", flush=True)


if __name__ == "__main__":
    main()
