"""“Suggest a move” on the page."""

from playwright.sync_api import expect

from tests.browser.players import Remote, asked, press


def test_a_suggestion_is_shown_with_its_reason_and_played_only_when_accepted(server, visitor):
    match = Remote(server, seats={"pompey": "bot:scripted"})
    page = match.seat(visitor(), "caesar")
    asked(page, "Discard one card")
    hand = match.hand("caesar")
    press(page, "Suggest a move")
    expect(page.locator("#coach li b")).to_contain_text("Discard")
    expect(page.locator("#coach li span")).not_to_be_empty()
    assert match.hand("caesar") == hand
    press(page, "Play it")
    expect(page.locator("#coach")).to_be_hidden()
    assert len(match.hand("caesar")) == len(hand) - 1
