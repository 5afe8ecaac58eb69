"""Giving Imperium's orders on the page, and seeing the turn resolve."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.inspections import untipped
from tests.browser.players import SETTLED, Remote, asked, at_step, press


@pytest.fixture
def match(server):
    wish = {"seats": {"Julii": "me"}, "others": "bot:scripted", "options": {"preset": "short"}}
    return Remote(server, "imperium", **wish)


@pytest.fixture
def laptop(visitor):
    """A small window, which costs less to paint."""
    page = visitor()
    page.set_viewport_size({"width": 1000, "height": 680})
    return page


def region(page, name):
    return page.locator(f'{SETTLED} .names [data-within="place:{name}"] text')


def piece(page, name):
    return page.locator(f'{SETTLED} #board [data-thing="piece:Julii-{name}"] .body')


def lodged(page):
    return page.locator(".order summary .what b")


def type_order(page, line):
    page.wait_for_selector(SETTLED)
    page.get_by_label("Type an order").fill(line)
    page.keyboard.press("Enter")


def pointed(page, step):
    at_step(page, step)
    expect(page.locator("#guide-ring")).to_be_visible()


def test_an_order_in_every_domain_by_map_and_by_typing_and_then_the_turn(match, visitor):
    page = match.seat(visitor(), "Julii")
    asked(page, "6 moves are unused")
    for count, clicks in enumerate(
        (
            (region(page, "Aeduia"), page.locator("#commit").get_by_text("Declare war on Gaul")),
            (piece(page, "diplomat"), region(page, "Provincia")),
            (piece(page, "A1"), region(page, "Liguria")),
            (region(page, "Umbria"), page.locator("#commit").get_by_text("Umbria as economic")),
        ),
        1,
    ):
        for target in clicks:
            target.click(force=True)
        expect(lodged(page)).to_have_count(count)
    typed = [
        "declare war on Dacia",
        "move diplomat to Corsica",
        "recruit fleet in Mare Tyrrhenum",
        "develop Etruria as fortified",
    ]
    for count, line in enumerate(typed, 5):
        type_order(page, line.upper())
        expect(lodged(page)).to_have_count(count)

    assert match.get("Julii")["view"]["own"]["orders"] == [
        *("declare war on Gaul", "move diplomat to Provincia"),
        *("invade Liguria with A1", "develop Umbria as economic", *typed),
    ]
    asked(page, "All your moves are given")
    assert untipped(page) == []
    expect(page.locator(".arrow.planned")).to_have_count(3)
    # I5.1 gives 1/2, and the cases give a regular 6 against a militia 72%.
    expect(page.locator(".order", has_text="Invade Liguria")).to_contain_text("36%")

    page.emulate_media(reduced_motion="no-preference")
    page.get_by_role("button", name="Ready").click()
    expect(page.locator("#caption")).to_contain_text("Invade Liguria with A1")
    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("button", name="Skip", exact=True).click()
    expect(page.locator(".status")).to_contain_text("Turn 2")

    expect(page.locator(".proposal", has_text="Develop Umbria as economic")).to_be_visible()
    page.get_by_role("tab", name="Report").click()
    own = page.locator('[data-key="report Julii"]')
    expect(own.locator(".done, .failed, .void")).to_have_count(8)
    page.get_by_role("tabpanel", name="Report").get_by_text("Dice log").click()
    expect(page.locator(".dice-log")).to_contain_text("Julii: Develop Umbria as economic")
    page.get_by_role("tab", name="Factions").click()
    expect(page.locator('[data-key="faction Gaul"] summary')).to_contain_text("At war")
    page.get_by_role("tab", name="Senate").click()
    expect(page.locator(".house")).to_have_count(3)
    assert untipped(page) == []
    page.get_by_role("tab", name="Chart").click()
    expect(page.locator(".curve.mine")).to_have_count(2)


def test_a_bad_click_or_line_gets_its_cause_and_no_typed_order_is_lost(match, laptop):
    page = match.seat(laptop, "Julii")
    piece(page, "A1").click(force=True)
    region(page, "Raetia").click(force=True)
    expect(page.locator("#toast")).to_contain_text("I8.3")
    assert match.get("Julii")["view"]["own"]["orders"] == []
    page.keyboard.press("Escape")

    field = page.get_by_label("Type an order")
    field.fill("invade lig")
    page.get_by_role("option", name="invade Liguria with A1").wait_for()
    page.keyboard.press("Tab")
    expect(field).to_have_value("invade Liguria with A1")
    page.keyboard.press("Enter")
    expect(lodged(page)).to_have_count(1)

    type_order(page, "develop Umbra as economic")
    expect(page.locator("#toast")).to_contain_text("Did you mean: Umbria")
    expect(field).to_have_value("develop Umbra as economic")

    page.get_by_role("button", name="Edit all").click()
    page.get_by_label("One order on each line").fill("march A1 to <b>Ligura\nmarch A1 to Syria")
    expect(page.locator("#draft-faults")).to_contain_text("Line 1 march A1 to <b>Ligura")
    page.get_by_role("button", name="Lodge").click()
    expect(page.locator(".order.void")).to_contain_text("March A1 to Syria")
    expect(page.locator('[data-region="orders"] .refused')).to_contain_text("Liguria")

    page.get_by_label("Remove: March A1 to Syria").click()
    expect(lodged(page)).to_have_count(0)

    # An order given while one is on its way arrives too, and Ready takes the typed line.
    held = []
    page.route("**/actions?*", lambda route: held.append(route), times=1)
    type_order(page, "recruit fleet in Mare Tyrrhenum")
    field.fill("board A1 on F1")
    field.press("Enter")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator(".order", has_text="Board A1")).to_contain_text("In all: 25%")

    field.fill("develop Umbria as fortified")
    press(page, "Ready")
    expect(page.locator(".proposal", has_text="Umbria as fortified")).to_be_visible()


def test_a_newcomer_on_a_phone_is_guided_through_a_turn_and_finds_the_way_home(match, visitor):
    page = match.seat(visitor(phone=True, newcomer=True), "Julii")
    onward = page.locator("#guide .primary:visible")
    for step in ("goal", "moves", "army"):
        onward.tap()
        pointed(page, step)
    piece(page, "A1").tap(force=True)
    pointed(page, "army-goal")
    region(page, "Venetia").tap(force=True)
    press(page, "Invade Venetia with A1")
    pointed(page, "odds")
    onward.tap()
    for step, name, order in (
        ("recruit", "Etruria", "Recruit an army"),
        ("develop", "Umbria", "as economic"),
    ):
        pointed(page, step)
        region(page, name).tap(force=True)
        page.locator("#commit").get_by_text(order).tap()
    pointed(page, "diplomat")
    piece(page, "diplomat").tap(force=True)
    pointed(page, "diplomat-goal")
    host = re.search(r"Send him to (\w+),", page.locator("#guide-step p").inner_text())[1]
    region(page, host).tap(force=True)
    press(page, f"Move the diplomat to {host}")
    pointed(page, "ready")
    press(page, "Ready")
    pointed(page, "result-2")
    expect(page.locator(".news:visible")).to_contain_text("Venetia")
    onward.tap()
    pointed(page, "close")
    onward.tap()

    marks = page.locator(".ending-mark:visible")
    expect(marks).to_have_count(2)
    page.get_by_label("Last turn", exact=True).tap()
    expect(marks.and_(page.locator('[data-seat="Dacia"]')).first).to_be_attached()
    page.locator("#locator").tap(position={"x": 90, "y": 35})
    expect(region(page, "Etruria")).not_to_be_in_viewport()
    page.get_by_role("button", name="My realm").tap()
    expect(region(page, "Etruria")).to_be_in_viewport()


def test_a_list_is_not_lodged_in_a_later_turn_unchecked_and_a_shared_screen_can_go_back(
    server, laptop
):
    match = Remote(server, "imperium", seats={"Julii": "me", "Gaul": "me"}, others="open")
    page = match.seat(laptop, "Julii")
    press(page, "Ready")
    page.get_by_role("button", name="Edit all").click()
    page.get_by_label("One order on each line").fill("invade Liguria with A1")
    match.do("Gaul", "ready")
    expect(page.locator("#turn-passed")).to_be_visible()
    page.get_by_role("button", name="Lodge").click()
    assert match.get("Julii")["view"]["own"]["orders"] == []
    page.get_by_role("button", name="I have checked them").click()
    page.get_by_role("button", name="Lodge").click()
    expect(lodged(page)).to_have_count(1)

    match.seat(page, "Gaul")
    press(page, "I am Julii")
    press(page, "Ready")
    asked(page, "Pass the device")
    page.get_by_text("Change orders").click()
    press(page, "I am Julii")
    type_order(page, "develop Umbria as economic")
    expect(lodged(page)).to_have_count(2)
