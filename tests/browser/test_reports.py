"""The dice log rechecks itself in a browser, and a report can be copied."""

import re

import pytest
from playwright.sync_api import expect

from rostra.forum.reports.dice_log import dice_file, dice_log
from rostra.forum.reports.period import period_of
from rostra.render.languages import ENGLISH
from rostra.render.presenter import presenter_of
from tests.forum.reports.played import sitting_of
from tests.server.clients import Api
from tests.server.test_reports import imperium


def log_of(game):
    sitting = sitting_of(game)
    log = dice_log(presenter_of(sitting.match.game), period_of(sitting.log, 3))
    return dice_file(log, sitting.match.game.title, ENGLISH)


@pytest.fixture
def opened(visitor, tmp_path):
    """Opens HTML as a file, in a browser without WebCrypto."""
    page = visitor()
    page.add_init_script("delete Crypto.prototype.subtle")

    def open_file(html):
        (tmp_path / "log.html").write_text(html, encoding="utf-8")
        page.goto((tmp_path / "log.html").as_uri())
        return page

    return open_file


def verdict(page):
    return page.locator(".verdict p:visible")


@pytest.mark.parametrize("game", ["imperium", "roma"])
def test_an_honest_log_passes_and_a_changed_die_fails(opened, game):
    html = log_of(game)
    page = opened(html)
    expect(verdict(page)).to_contain_text("The dice check out")
    expect(page.locator("tr.right")).to_have_count(html.count("<td data-value>"))

    page = opened(
        re.sub(r"data-value>(\d+)", lambda die: f"data-value>{int(die[1]) % 6 + 1}", html, count=1)
    )
    expect(verdict(page)).to_contain_text("A die is wrong")
    expect(page.locator("tr.wrong")).to_have_count(1)


def test_a_changed_secret_a_missing_die_and_another_commitment_fail(opened):
    html = log_of("imperium")
    expect(verdict(opened(html.replace("data-secret>", "data-secret>0")))).to_contain_text(
        "secret is wrong"
    )
    without = re.sub(r"<tr><td><code data-label>2<.*", "", html)
    expect(verdict(opened(without))).to_contain_text("missing")
    page = opened(html)
    page.fill("#promised", "ab" * 32)
    expect(verdict(page)).to_contain_text("not the commitment")
    page.fill("#promised", page.inner_text("[data-commitment]"))
    expect(verdict(page)).to_contain_text("The dice check out")


def test_from_the_match_to_a_copied_report_and_its_checked_dice(visitor, server):
    with Api(server.url) as api:
        table = imperium(api, turns=1)
    page = visitor()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(server.url + table.page, wait_until="domcontentloaded")
    page.route("**/map.png", lambda route: route.abort())  # It takes seconds to draw.
    page.get_by_label("Menu").click()
    page.get_by_role("link", name="Reports for a forum").click()
    page.get_by_text("Discord", exact=True).click()
    second = page.locator(".part:visible").nth(1)
    second.get_by_role("button").click()
    expect(second.get_by_role("button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").startswith("# Turn 1, 270 BC (2/")
    page.get_by_role("link", name="Check the dice").click()
    expect(page.locator(".dice-check")).to_have_attribute("data-state", "passed")
