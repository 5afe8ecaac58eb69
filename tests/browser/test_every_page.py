"""Every kind of page passes axe, and every game's match page is light and loads cleanly."""

import re

import pytest
from playwright.sync_api import expect

from rostra.engine.catalogue import games
from rostra.store.database import sqlite_url
from tests.browser.inspections import drop_repeats, untipped, violations
from tests.browser.players import SETTLED, play_now
from tests.server.clients import Api, FakeClock, path_of, running_site, until
from tests.server.members.clients import PASSWORD, League, World
from tests.server.test_reports import imperium

MOST_BYTES = 500_000
TRANSFERRED = """() => performance.getEntries().filter((entry) => entry.transferSize)
    .map((entry) => [entry.name, entry.transferSize])"""


def catch_up_with_the_bots(page):
    """Their first moves fetch frames, which count towards the first load."""
    api = page.url.replace("/matches/", "/api/matches/")
    until(lambda: len(page.request.get(api).json()["waiting_on"]) == 1)
    latest = page.request.get(f"{page.url}/frame").json()["latest"]
    page.wait_for_selector(f'{SETTLED}[data-seq="{latest}"] #prompt.yours')


def tab_to(page, selector):
    for _press in range(80):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def act_by_keyboard(page):
    """Picks the first lit thing until an action is sent. With nothing lit, it sends a form."""
    sent = []
    page.on("request", lambda request: "/actions" in request.url and sent.append(request))
    for _try in range(6):
        if page.locator("#commit .button:nth-child(2):visible").count():
            tab_to(page, "#commit .button:not(:first-child)")
        elif page.locator("#form-dialog[open]").count() or not page.locator(".lit:visible").count():
            tab_to(page, "[data-sends].primary, #prompt [data-action]")
        else:
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        page.evaluate("fetch('/health').then((answer) => answer.text())")  # lets a form arrive
        if sent:
            return


def test_the_inspections_can_fail(visitor):
    page = visitor()
    page.set_content(
        '<div id="match"><i class="card">Mars</i><p><b>7</b></p><p>Holds <b>2</b> cards</p>'
        '<p data-tip="Gold"><b>9</b></p><button></button></div>'
    )
    assert untipped(page) == ["div > i.card: Mars", "p > b: 7"]
    assert any(each.startswith("button-name") for each in violations(page))


@pytest.mark.parametrize("game", games())
def test_a_match_page_is_light_clean_and_accessible(server, visitor, game):
    page, complaints = visitor(newcomer=True, terrain=True), []
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.setCacheDisabled", {"cacheDisabled": True})
    page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
    play_now(page, server, game)
    catch_up_with_the_bots(page)
    page.evaluate("document.fonts.ready")

    names, sizes = zip(*page.evaluate(TRANSFERRED), strict=True)
    assert {".svg", ".ttf", ".css", ".js"} <= {re.sub(r".*(?=\.)", "", name) for name in names}
    assert sum(sizes) < MOST_BYTES
    assert complaints == []
    assert violations(page) == []

    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator("#tip")).to_contain_text(page.locator(":focus").get_attribute("data-tip"))
    page.keyboard.press("t")
    expect(page.locator("#words :is(p, li)").nth(2)).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(page.locator("#how-to-play .gist p").first).to_be_visible()
    page.keyboard.press("Escape")
    with page.expect_response("**/actions*") as played:
        act_by_keyboard(page)
    assert played.value.ok


def test_every_other_kind_of_page_passes_axe(visitor, tmp_path):
    clock, page, found = FakeClock(), visitor(), {}

    def check(path=None, *, long=False):
        if path:
            page.goto(site.url + path)
        if long:
            drop_repeats(page)
        found[path_of(page.url)] = violations(page)

    with running_site(sqlite_url(tmp_path), now=clock) as site, Api(site.url) as api:
        league = League(World(site, api, clock), "2027-01-21 09:00")
        played, waiting = imperium(api, turns=1), api.create(others="open", listed=True)
        for path in ("/rules", "/import", "/play/roma", "/new/caesar"):
            check(path)
        for path in ("/new/roma", "/forum", "/leagues", league.page, "/nowhere", "/sign-in"):
            check(path)
        page.route("**/map.png", lambda route: route.abort())  # It takes seconds to draw.
        for path in ("/rules/caesar", f"{played.page}/reports/1", f"{played.page}/dice/1"):
            check(path, long=True)
        page.unroute("**/map.png")
        check(path_of(waiting.made["invitations"]["caesar"]))
        check(path_of(played.post("Julii", "/devices").json()["link"]))

        check("/sign-up")
        page.get_by_label("Name").fill("Livia")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Make my account").click()
        page.wait_for_selector(".topbar .me")
        for path in ("/account", "/people/Livia", "/notifications", "/leagues/new"):
            check(path)

        page.goto(f"{site.url}/new/imperium?by_posts=1")
        page.get_by_role("button", name="Create the match").click()
        page.wait_for_url("**/desk")
        check()
        page.goto(f"{site.url}/new/caesar")
        page.get_by_role("button", name="Create the match").click()
        page.wait_for_selector("#lobby")
        check()
        check("/")
    assert [f"{path}: {fault}" for path, faults in found.items() for fault in faults] == []
