"""The clock, the Table dialog and private messages, in a browser."""

import re

from playwright.sync_api import expect

from tests.browser.players import Remote


def open_table(page):
    page.get_by_label("Menu").click()
    page.get_by_role("button", name="Table: seats and clock").click()
    return page.locator("#table-dialog")


def test_a_host_invites_steers_the_clock_and_removes_a_player(server, visitor):
    host, friend = visitor(), visitor()
    host.goto(f"{server.url}/new/imperium")
    host.get_by_label("Your name").fill("Aurelia")
    host.get_by_label("Short:").check()
    expect(host.get_by_label("Regions to win")).to_have_value("20")
    host.get_by_role("button", name="Create the match").click()
    dialog = host.locator("#table-dialog")
    link = dialog.get_by_label("Invitation to any free seat").input_value()
    dialog.get_by_label("Time zone").fill("Europe/Ro")

    friend.goto(link)
    friend.get_by_label("Your name").fill("Brutus")
    friend.locator('button[value="Gaul"]').click()
    expect(friend.locator("#prompt [role=timer]")).to_have_text(re.compile("1d 23h|2d 0h"))
    expect(dialog).to_contain_text("Brutus")
    expect(dialog.get_by_label("Time zone")).to_have_value("Europe/Ro")

    dialog.get_by_role("button", name="Pause").click()
    expect(friend.locator("#prompt")).to_contain_text("Paused")
    table = open_table(friend)
    table.get_by_label("Away until").fill(
        friend.evaluate("new Date(Date.now() + 3e8).toISOString().slice(0, 16)")
    )
    table.get_by_role("button", name="Leave a bot in charge").click()
    expect(dialog.locator(".places")).to_contain_text("Away until")
    expect(table).to_contain_text("A bot plays for you")
    friend.keyboard.press("Escape")
    expect(table).to_be_hidden()

    dialog.locator("summary", has_text="Brutus").click()
    dialog.get_by_role("button", name="Remove").click()
    host.locator("#command-dialog .primary").click()
    expect(friend.locator("#prompt")).to_contain_text("Watching")


def test_a_private_message_reaches_one_seat_and_a_player_can_leave(server, visitor):
    seats = dict.fromkeys(("Gaul", "Dacia"), "me")
    match = Remote(server, "imperium", seats=seats, others="open")
    gaul, dacia, spectator = (
        match.seat(visitor(), "Gaul"),
        match.seat(visitor(), "Dacia"),
        visitor(),
    )
    spectator.goto(match.address)
    gaul.locator('.topbar [data-show="chat"]').click()
    for to, text in (("Dacia", "Psst"), ("", "Ave")):
        gaul.locator("#recipient select").select_option(to)
        gaul.get_by_label("Your message").fill(text)
        gaul.keyboard.press("Enter")
        expect(dacia.locator("#messages")).to_contain_text(text)
    expect(dacia.locator("#messages .private")).to_contain_text("Psst")
    expect(spectator.locator("#messages li")).to_have_text([re.compile("Ave")])

    open_table(dacia).get_by_role("button", name="Leave the match").click()
    dacia.locator("#confirm-dialog .primary").click()
    expect(dacia.locator("#prompt")).to_contain_text("Watching")
    expect(dacia.locator("#messages .private")).to_have_count(0)
