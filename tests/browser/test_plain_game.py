"""A game that brings only its rules gets a page on which it can be played to the end."""

from playwright.sync_api import expect

from rostra.engine.catalogue import games
from rostra.store.database import sqlite_url
from tests.browser.inspections import untipped, violations
from tests.browser.players import asked, play_now, press
from tests.browser.tiny import Stairs
from tests.server.clients import running_site


def test_from_the_home_page_to_a_rematch(visitor, tmp_path, monkeypatch):
    monkeypatch.setitem(games(), "stairs", Stairs())
    with running_site(sqlite_url(tmp_path)) as site:
        page = visitor(newcomer=True)
        page.goto(site.url)
        page.locator(".game-card", has_text="Stairs").get_by_text("How to play").click()
        expect(page.locator(".primer")).to_have_text("Be the first up the stair.")
        play_now(page, site, "stairs")
        page.get_by_role("button", name="Guide me", exact=True).click()
        expect(page.locator("#guide-step")).to_contain_text("Be the first up the stair.")
        assert untipped(page) == violations(page) == []

        form = page.locator('form[data-form="boast"]')
        form.get_by_label("venus").check()
        form.get_by_role("button", name="More").click()
        form.get_by_role("button", name="Boast").click()
        expect(page.locator("#log")).to_contain_text("Boasts (gods: mars, venus, loudness: 2)")
        page.get_by_role("button", name="Play on", exact=True).click()
        for height in (3, 6, 9, 12):
            asked(page, "Choose what to do")
            press(page, "Climb: 3")
            expect(page.locator("#plain-position")).to_contain_text(f"Romulus: {height}")

        ending = page.locator("#ending")
        expect(ending.locator("header")).to_contain_text("Romulus wins. How it ended: at the top.")
        # The set-up, five moves of the winner's and four of the bot's.
        assert len(ending.locator(".mine polyline").get_attribute("points").split()) == 10
        ending.get_by_role("button", name="Rematch").click()
        expect(page.locator(".players")).to_contain_text("Remus (you)")
        page.close()
