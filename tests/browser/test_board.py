"""One player at the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import SETTLED, Remote, asked, block, click_place, place, press, stack


@pytest.fixture
def match(server):
    return Remote(server).to_the_first_moves()


def test_a_group_moves_in_one_go_is_taken_back_and_is_asked_about_a_narrow_road(match, visitor):
    page = match.seat(visitor(), "caesar")
    click_place(page, "genua")
    block(page, "c-leg8").click()
    click_place(page, "roma")
    expect(stack(page, "caesar", "roma")).to_have_count(2)
    expect(page.locator(".points")).to_contain_text("1 move left")

    page.keyboard.press("z")

    expect(stack(page, "caesar", "genua")).to_have_count(3)
    expect(page.locator("#log .undone")).to_contain_text("Genua → Roma")

    click_place(page, "genua")
    click_place(page, "treviri")
    expect(page.locator('#chosen [aria-pressed="true"]')).to_have_count(2)
    expect(stack(page, "caesar", "genua")).to_have_count(3)
    press(page, "Move to Treviri via Lugdunum")
    expect(stack(page, "caesar", "treviri")).to_have_count(2)


def test_an_unlit_place_says_why_not_with_its_rule_and_resigning_asks_first(match, visitor):
    page = match.seat(visitor(), "caesar")
    click_place(page, "massilia")
    click_place(page, "tarraco")
    expect(page.locator("#toast")).to_contain_text("Tarraco is too far away to attack")
    with page.context.expect_page() as opened:
        page.locator("#toast").get_by_role("link", name="C4.6").click()
    expect(opened.value.locator(":target")).to_contain_text("C4.6")
    opened.value.close()

    page.get_by_label("Menu").click()
    page.get_by_role("button", name="Resign").click()
    assert match.get()["outcome"] is None
    page.locator("#resign-dialog").get_by_role("button", name="Resign").click()
    asked(page, "Caesar resigns, and Pompey wins")


def test_a_battle_is_fought_with_fire_all_and_automatic_hits_and_a_retreat(match, visitor):
    page = match.seat(visitor(), "caesar")
    click_place(page, "narbo")
    click_place(page, "tarraco")
    press(page, "End moves")
    press(page, "End levies")
    match.do("pompey", "end-moves")
    match.do("pompey", "end-levies")
    match.do("pompey", "assign-hits", automatic=True)
    match.do("pompey", "fire", blocks=["p-eq1"])
    asked(page, "Take 1 hit")
    press(page, "Always choose for me")
    match.do("pompey", "pass", blocks=["p-leg5", "p-leg6"])

    press(page, "Fire all 3")

    expect(page.locator(".rounds [aria-current]")).to_have_text("Round 2")
    expect(page.locator(".field tbody tr").last.locator(".die")).to_have_count(8)
    fired = page.locator(".account li", has_text="Legio 10 fires")
    fired.click()
    expect(fired).to_contain_text("hits on 4 or less")

    while (sight := match.get("pompey"))["waiting_on"] == ["pompey"]:
        match.do("pompey", "pass", blocks=sight["view"]["decision"]["slot"])
    page.get_by_label("Retreat: Legio 10").click()
    click_place(page, "narbo")
    expect(stack(page, "caesar", "narbo")).to_have_count(1)


def test_a_returning_player_sees_what_is_new_and_steps_through_it(match, visitor):
    page = match.seat(visitor(), "pompey")
    page.goto("about:blank")
    match.do("caesar", "move", start="genua", path=["roma"], blocks=["c-leg8"])
    match.do("caesar", "move", start="ravenna", path=["asculum"], blocks=["c-leg13"])
    page.goto(match.address)
    expect(page.locator("#log .since + li")).to_contain_text("Genua → Roma")

    page.get_by_role("button", name="← Step back").click()
    expect(stack(page, "caesar", "asculum")).to_have_count(0)
    expect(stack(page, "caesar", "roma")).to_have_count(1)
    page.get_by_label("Step back", exact=True).click()
    expect(stack(page, "caesar", "roma")).to_have_count(0)

    page.get_by_label("The moment of the match").press("Home")
    expect(page.locator(".card")).to_have_count(6)

    page.locator(".since").get_by_role("button", name="Replay").click()
    expect(page.locator(f"{SETTLED} [data-stack='caesar asculum']")).to_have_count(1)


def test_the_opponents_move_slides_along_its_road(match, visitor):
    page = match.seat(visitor(motion=True), "pompey")
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.slid = [];
        Element.prototype.animate = function (...how) {
            slid.push(this.closest("[data-stack]").dataset.stack);
            return animate.apply(this, how);
        };
    }""")
    match.do("caesar", "move", start="genua", path=["roma"], blocks=["c-leg8", "c-leg12"])
    expect(stack(page, "caesar", "roma")).to_have_count(2)
    assert page.evaluate("slid") == ["caesar roma"] * 2


def gap(page, a, b):
    return place(page, b).bounding_box()["x"] - place(page, a).bounding_box()["x"]


def test_the_wheel_zooms_and_a_drag_pans_without_picking(match, visitor):
    page = match.seat(visitor(), "caesar")
    before = gap(page, "narbo", "roma")
    place(page, "genua").hover(force=True)
    page.mouse.wheel(0, -600)
    expect(page.locator("#viewport")).to_have_attribute("data-zoom", "near")
    assert gap(page, "narbo", "roma") > 2 * before

    start = place(page, "genua").bounding_box()
    page.mouse.move(start["x"] + 4, start["y"] + 4)
    page.mouse.down()
    page.mouse.move(start["x"] + 104, start["y"] + 4, steps=5)
    page.mouse.up()
    assert place(page, "genua").bounding_box()["x"] - start["x"] == pytest.approx(100, abs=2)
    expect(page.locator("#choice")).to_be_hidden()


def test_on_a_phone_a_tap_previews_the_button_commits_and_two_fingers_zoom(match, visitor):
    page = match.seat(visitor(phone=True), "caesar")
    place(page, "genua").tap(force=True)
    place(page, "roma").tap(force=True)
    expect(page.locator("#choice")).to_contain_text("Worth 2 points")
    assert "roma" not in match.get()["view"]["places"]
    page.locator("#commit").get_by_text("Move to Roma", exact=True).tap()
    expect(stack(page, "caesar", "roma")).to_have_count(3)
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    before, touch = gap(page, "genua", "roma"), page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        points = [{"x": 195 + side * spread, "y": 300, "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert gap(page, "genua", "roma") == pytest.approx(2 * before, rel=0.1)
