"""The tab that shows whose move it is, and the page where notifications are chosen."""

import re

from playwright.sync_api import expect

from tests.browser.players import press
from tests.server.clients import Api, path_of

HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));"""


def expect_tab(page, title, icon):
    expect(page).to_have_title(re.compile(title))
    expect(page.locator('link[rel="icon"]')).to_have_attribute("href", re.compile(f"/{icon}$"))


def test_hidden_tabs_show_my_move_and_the_menu_leads_to_notifications(server, visitor):
    page = visitor()
    page.context.clock.install()
    with Api(server.url) as api:
        table = api.create(game="imperium", seats={"Gaul": "me"}, others="open")
        page.goto(server.url + path_of(table.made["invitations"]["Julii"]))
        page.locator('[name="name"]').fill("Livia")
        page.keyboard.press("Enter")
        expect_tab(page, "^Your move", "favicon-move.svg")
        press(page, "Ready")
        expect_tab(page, "^(?!Your move)", "favicon.svg")
        home = page.context.new_page()
        home.goto(server.url)
        for tab in (page, home):
            tab.evaluate(HIDE)
        expect_tab(home, "^Rostra$", "favicon.svg")
        table.act("Gaul", {"verb": "ready", "ready": True})
    page.context.clock.fast_forward(46_000)
    expect_tab(page, "^Your move", "favicon-move.svg")
    expect_tab(home, r"^\(1\) Your move", "favicon-move.svg")

    page.get_by_label("Menu").click()
    page.get_by_role("link", name="Notifications").click()
    page.locator("summary", has_text="ntfy").click()
    for news in page.get_by_role("checkbox").all():  # so that nothing can ever be owed to it
        news.uncheck()
    page.get_by_label("Topic on ntfy.sh").fill("never-sent-to")
    page.keyboard.press("Enter")
    expect(page.locator(".destinations h3")).to_have_text("ntfy nev…")
