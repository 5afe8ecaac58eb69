"""A newcomer's first two days in a league, on a phone."""

import re

from playwright.sync_api import expect

from rostra.store.database import sqlite_url
from tests.browser.players import SETTLED
from tests.server.clients import Api, FakeClock, running_site
from tests.server.members.clients import PASSWORD, League, World


def tap_a_lit_territory(page, button):
    page.wait_for_selector(f"{SETTLED} #viewport[data-zoom]")
    spot = page.wait_for_function(
        """() => [...document.querySelectorAll("#board .territory.lit")].map((land) => {
          const { x, y, width, height } = land.querySelector(".reach").getBoundingClientRect();
          const spot = [x + width / 2, y + height / 2];
          return document.elementFromPoint(...spot)?.closest("#board") && spot;
        }).find(Boolean)"""
    )
    page.touchscreen.tap(*spot.json_value())
    confirm = page.locator(".primary:visible", has_text=re.compile(button))
    with page.expect_response("**/actions*") as played:
        confirm.tap()
    assert played.value.ok
    expect(confirm).to_have_count(0)


def test_on_a_phone_a_newcomer_signs_up_founds_a_home_and_claims(visitor, tmp_path):
    clock = FakeClock()
    with running_site(sqlite_url(tmp_path), now=clock) as site, Api(site.url) as api:
        league = League(World(site, api, clock), "2027-01-21 09:00", seats=30)
        page = visitor(phone=True)
        page.goto(site.url)
        page.get_by_role("link", name="The Lupercal").tap()
        page.get_by_role("link", name="Make an account").tap()
        page.get_by_label("Name").fill("Livia")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Make my account").tap()
        page.get_by_role("button", name="Take a seat").tap()

        tap_a_lit_territory(page, "Found|Settle")
        assert league.see()["round"]["standings"][0]["scores"] == [1, 0]
        league.go_to("2027-01-22 09:00")
        expect(page.locator(".topbar")).to_contain_text("Day 2 ")
        tap_a_lit_territory(page, "Claim")
        league.go_to("2027-01-23 09:00")

        page.goto(site.url + league.page)
        row = page.locator("#standings tbody tr")
        expect(row.locator("td, .person")).to_have_text(["1", "Livia", "2", "0"])
        assert page.evaluate("document.documentElement.scrollWidth") == 390
