"""A round of World Emperor, by tapping and by typing."""

from playwright.sync_api import expect

from tests.browser.inspections import untipped
from tests.browser.players import SETTLED, Remote, asked, at_step, play_now, read_on

FORM = "#form-dialog[open]"


def confirm(page):
    page.locator(f"{FORM} footer .primary").click()


def day_is(page, day):
    expect(page.locator(f'{SETTLED} [data-region="status"]')).to_contain_text(f"Day {day} of")


def type_order(page, line):
    page.get_by_label("Type an order").fill(line)
    page.keyboard.press("Enter")


def test_a_quick_rounds_first_days_on_a_phone(server, visitor):
    options = {"pace": "quick", "events": "none", "centre": 54}
    wish = {"seat_count": 8, "seats": {"1": "me"}, "others": "bot:scripted", "options": options}
    match = Remote(server, "emperor", **wish)
    page = match.seat(visitor(phone=True, newcomer=True), "1")
    asked(page, "Found your home")
    read_on(page, "offer", "goal")
    at_step(page, "site")
    page.locator(".beacon").first.tap()
    at_step(page, "army")
    page.locator(FORM).get_by_role("radio", name="Nomad +1 in plains").check()
    page.wait_for_selector(f"{FORM} form:not([aria-busy])[data-form]")
    confirm(page)
    at_step(page, "claim")
    expect(page.locator(".day-in-brief")).to_contain_text("You founded")
    page.locator(".beacon").first.tap()
    at_step(page, "send")
    confirm(page)
    read_on(page, "news", "close")
    for day in range(3, 6):
        day_is(page, day)
        expect(page.locator(".day-in-brief")).to_contain_text("You took")
        page.wait_for_timeout(500)  # or it is the second half of a double tap, which is ignored
        page.locator(".chip").first.tap()  # one tap is the whole order
    day_is(page, 6)
    expect(page.locator("#guide")).to_be_hidden()
    me = match.get("1")["view"]["position"]["players"]["1"]
    assert (me["army"], len(me["territories"])) == ("nomad", 5)

    page.locator(".tabbar").get_by_text("Orders").tap()
    page.locator(".others > summary").first.tap()
    assert untipped(page) == []
    page.locator(".order.proposal.losing", has_text="Attack").first.tap()
    expect(page.locator(f"{FORM} .strengths")).to_contain_text("Defending")
    mine, theirs = (
        int(text.split()[0]) for text in page.locator(f"{FORM} tfoot td").all_inner_texts()
    )
    confirm(page)
    day_is(page, 7)
    told = page.locator(".day-in-brief").inner_text()
    assert mine <= theirs and f"{theirs} to {mine}" in told


def test_a_typed_daily_order_is_looked_over_before_it_is_final(server, visitor):
    match = Remote(server, "emperor", seat_count=2, options={"centre": 54})
    page = match.seat(visitor(), "1")
    type_order(page, "home Bavria as Legion")
    expect(page.locator(FORM)).to_contain_text("Did you mean: Bavaria")
    page.keyboard.press("Escape")
    type_order(page, "home Bavaria as Legion")
    expect(page.locator(FORM)).to_contain_text("An order is final")
    assert match.get()["view"]["position"]["owners"] == {}

    match.do("2", "home", territory=54, army="nomad")
    expect(page.locator(FORM)).to_contain_text("Bavaria has an owner")
    page.keyboard.press("Escape")
    type_order(page, "claim #55 as legion")
    confirm(page)
    asked(page, "You are done for today")
    expect(page.get_by_label("Type an order")).to_have_value("")


def test_play_now_makes_a_host_who_gives_events_warns_and_watches_the_time_lapse(server, visitor):
    page = play_now(visitor(), server, "emperor")
    page.get_by_text("As the host").click()
    page.get_by_role("button", name="Give an event").click()
    page.locator(FORM).get_by_role("combobox").select_option("custom")
    page.get_by_label("Name", exact=True).fill("Comet")
    page.get_by_label("Claims a day").select_option("3")
    expect(page.locator(FORM)).to_contain_text("Everybody has 3 claims.")
    confirm(page)
    expect(page.locator(".notice.event")).to_contain_text("Tomorrow, Comet")

    page.get_by_role("button", name="Judge a cheat").click()
    page.get_by_label("The reason").fill("Peeking")
    expect(page.locator(f"{FORM} footer .primary")).to_be_enabled()
    confirm(page)
    expect(page.locator(".digest")).to_contain_text("(1 of 2): Peeking")
    page.get_by_role("button", name="Judge a cheat").click()
    page.get_by_role("button", name="Take back a warning").click()
    expect(page.locator(".digest")).to_contain_text("takes back a warning")

    page.locator(".order.proposal").first.click()
    confirm(page)
    day_is(page, 2)
    expect(page.locator(".notice.event", has_text="Comet")).not_to_contain_text("Tomorrow")
    page.get_by_role("tab", name="Standings").click()
    expect(page.locator(".ranks tbody tr")).to_have_count(8)
    assert untipped(page) == []
    page.emulate_media(reduced_motion="no-preference")
    page.locator('[data-panel="standings"]').get_by_role("button", name="Time-lapse").click()
    expect(page.locator(".lands")).to_have_count(0)
    day_is(page, 2)
    expect(page.locator('[data-cue="day"]')).to_have_class("pulsing")
