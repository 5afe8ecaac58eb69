"""A newcomer's first turn: guided, by touch or by keyboard alone, and on to the ending."""

import re

from playwright.sync_api import expect

from tests.browser.inspections import untipped, violations
from tests.browser.players import Remote, asked, at_step, block, place, press
from tests.server.clients import until


def rings(page, selector):
    page.wait_for_function(
        """(selector) => {
          const [ring, box] = ["#guide-ring", selector].map(
            (each) => document.querySelector(each).getBoundingClientRect());
          return ring.left < box.left && ring.top < box.top
            && ring.right > box.right && ring.bottom > box.bottom && ring.width < 300;
        }""",
        arg=selector,
    )


def walk_to(page, thing):
    for _press in range(40):
        page.keyboard.press("ArrowRight")
        if page.evaluate("document.activeElement.dataset.thing") == thing:
            return
    raise AssertionError(f"the arrows never reach {thing}")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_a_guided_turn_by_keyboard_alone_and_then_the_ending(server, visitor):
    match = Remote(server)
    page = match.seat(visitor(newcomer=True), "caesar")
    at_step(page, "offer")
    keys(page, "g", "Enter")
    at_step(page, "goal")
    rings(page, ".score")
    keys(page, "Enter")
    at_step(page, "discard")
    walk_to(page, "card:pluto")
    keys(page, "Enter", "Enter")
    at_step(page, "waiting")
    match.do("pompey", "discard", card=match.hand("pompey")[-1])
    at_step(page, "play")
    walk_to(page, "card:2/3")
    keys(page, "Enter", "Enter")
    at_step(page, "waiting")
    match.do("pompey", "play", card="1/2")

    at_step(page, "blocks")
    keys(page, "g", "Enter")
    at_step(page, "pick")
    walk_to(page, "block:c-leg10")
    keys(page, "Enter")
    at_step(page, "destination")
    keys(page, "Escape")
    at_step(page, "pick")
    keys(page, "Enter")
    walk_to(page, "place:tarraco")
    expect(page.locator(":focus")).to_have_accessible_name("Attack Tarraco")
    keys(page, "Enter")
    at_step(page, "end-moves")
    expect(page.locator("#announcer")).to_contain_text("Narbo")
    assert untipped(page) == []
    keys(page, "p", "Enter")
    at_step(page, "levy")
    keys(page, "p", "Enter")
    at_step(page, "waiting")
    match.do("pompey", "end-moves")
    match.do("pompey", "end-levies")
    while (sight := match.get("pompey"))["waiting_on"] == ["pompey"]:
        match.do("pompey", **next(o for o in sight["offers"] if o["verb"] == "pass")["example"])
    at_step(page, "battle")
    assert untipped(page) == []
    keys(page, "t")
    expect(page.locator("#words li", has_text="Tarraco (1 VP): Legio 10")).to_be_visible()
    keys(page, "Escape")

    match.do("pompey", "resign")
    ending = page.locator("#ending")
    expect(ending).to_be_focused()
    expect(ending.locator("h2")).to_have_text("Pompey resigns, and Caesar wins.")
    expect(ending.locator("tbody tr").first).to_contain_text("Caesar (you) Winner")
    expect(ending.locator(".spoils p").first).to_contain_text("Massilia 1")
    expect(ending.locator(".plot .curve")).to_have_count(2)
    expect(ending.get_by_label("The link to this match")).to_have_value(match.address)
    expect(page.locator("#guide")).to_be_hidden()
    assert violations(page) == []
    keys(page, "Escape")
    expect(ending).to_be_hidden()
    press(page, "Result")
    expect(ending).to_be_visible()


def test_the_arrows_say_what_a_pick_does_and_with_shift_what_the_place_is(server, visitor):
    page = Remote(server).to_the_first_moves().seat(visitor(), "caesar")
    asked(page, "Make your moves")
    block(page, "c-leg10").click()
    walk_to(page, "place:tarraco")
    expect(page.locator("#tip b")).to_have_text("Attack Tarraco")

    looked_at = page.locator(".place.lit:focus")
    until(lambda: keys(page, "Shift+ArrowRight") or looked_at.count())
    name = looked_at.get_attribute("data-tip")
    expect(page.locator("#tip b")).to_have_text(name)
    expect(page.locator("#announcer p").last).to_have_text(re.compile(f"^{name}\\. "))


def test_on_a_phone_the_guide_is_skipped_and_restarted_and_holding_explains(server, visitor):
    match = Remote(server).to_the_first_moves()
    page = match.seat(visitor(phone=True, newcomer=True), "caesar")
    page.get_by_role("button", name="No, thanks").tap()
    page.reload()
    asked(page, "Make your moves")
    expect(page.locator("#guide")).to_be_hidden()

    box = until(block(page, "c-caesar").bounding_box)  # None while a frame replaces it
    touch = page.context.new_cdp_session(page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.locator("#tip:visible")).to_contain_text("Strength 3 of 3")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.locator(".tally").tap()
    expect(page.locator("#tip:visible")).to_contain_text("10 in any winter")
    expect(page.locator(".selected")).to_have_count(0)

    page.get_by_role("button", name="Rules").tap()
    expect(page.locator("#how-to-play")).to_contain_text("Win by holding cities")
    page.locator("#how-to-play").get_by_role("button", name="Guide me through a turn").tap()
    at_step(page, "blocks")
    rings(page, '#board [data-thing="block:c-antonius"]')
    place(page, "genua").tap(force=True)
    at_step(page, "blocks")
    page.locator("#guide").get_by_role("button", name="Next").tap()
    expect(page.locator("#guide-step h2")).to_have_text("Take Roma")
    press(page, "Cancel")
    press(page, "End moves")
    at_step(page, "levy")
    press(page, "End levies")
    match.do("pompey", "end-moves")
    match.do("pompey", "end-levies")
    at_step(page, "goal")
    page.locator("#guide").get_by_role("button", name="Next").tap()
    at_step(page, "close")
    page.locator("#guide").get_by_role("button", name="Play on").tap()
    expect(page.locator("#guide")).to_be_hidden()
