import os
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from rostra.engine.catalogue import games
from tests.servers import Server

PATIENCE_MS = 30_000
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
DECLINE_THE_GUIDES = f"""if (location.protocol === "http:")
    for (const game of {list(games())}) localStorage.setItem(`guided ${{game}}`, true);"""
# Painting the terrain is a quarter of a match page's cost, and no control depends on it.
SKIP_THE_TERRAIN = "CanvasRenderingContext2D.prototype.drawImage = () => {};"
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    # The headless shell is the same engine without the browser round it, at half the cost.
    first = os.environ.get("ROSTRA_CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        reason = "no Chromium on PATH: install it, or name it in ROSTRA_CHROMIUM"
        (pytest.fail if os.environ.get("ROSTRA_REQUIRE_BROWSER") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=NO_GPU)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    program, checkout = (sys.executable, "-m", "tests.luck"), Path(__file__).parents[2]
    with Server(tmp_path_factory.mktemp("site"), program=program, cwd=checkout) as running:
        yield running


@pytest.fixture
def visitor(browser):
    """Opens a page in a browser of its own. A script error or a breach of policy fails the test."""
    contexts, errors = [], []

    def open_page(
        *, phone=False, motion=False, locale="en-US", newcomer=False, dark=False, terrain=False
    ):
        context = browser.new_context(
            viewport={"width": 390, "height": 844} if phone else {"width": 1440, "height": 900},
            locale=locale,
            has_touch=phone,
            is_mobile=phone,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        if not newcomer:
            context.add_init_script(DECLINE_THE_GUIDES)
        if not terrain:
            context.add_init_script(SKIP_THE_TERRAIN)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        return page

    yield open_page
    for context in contexts:
        for page in context.pages:
            page.unroute_all(behavior="ignoreErrors")  # A request may still be on its way.
        context.close()
    assert errors == []
