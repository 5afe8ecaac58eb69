"""Giving Imperium's orders on the page, and seeing the turn resolve."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import SETTLED, Remote, asked, press


@pytest.fixture
def match(server):
    wish = {"seats": {"Julii": "me"}, "others": "bot:scripted", "options": {"preset": "short"}}
    return Remote(server, "imperium", **wish)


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


def test_an_order_in_every_domain_by_map_and_by_typing_and_then_the_turn(match, visitor):
    page = match.seat(visitor(motion=True), "Julii")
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
    expect(page.locator(".arrow.planned")).to_have_count(3)
    # I5.1 gives 1/2, and the cases give a regular 6 against a militia 72%.
    expect(page.locator(".order", has_text="Invade Liguria")).to_contain_text("36%")

    page.get_by_role("button", name="Ready").click()
    expect(page.locator("#caption")).to_contain_text("Invade Liguria with A1")
    expect(page.locator(".status")).to_contain_text("Turn 2")

    expect(page.locator(".proposal", has_text="Develop Umbria as economic")).to_be_visible()
    page.get_by_role("tab", name="Report").click()
    own = page.locator('[data-key="report Julii"]')
    expect(own.locator(".done, .failed, .void")).to_have_count(8)
    page.get_by_role("tabpanel", name="Report").get_by_text("Dice log").click()
    expect(page.locator(".dice-log")).to_contain_text("Julii: Develop Umbria as economic")
    page.get_by_role("tab", name="Factions").click()
    expect(page.locator('[data-key="faction Gaul"] summary')).to_contain_text("At war")
    page.get_by_role("tab", name="Chart").click()
    expect(page.locator(".curve.mine")).to_have_count(2)


def test_typing_completes_and_a_bad_line_gets_its_cause_while_the_others_stand(match, visitor):
    page = match.seat(visitor(), "Julii")
    field = page.get_by_label("Type an order")
    field.press_sequentially("invade lig")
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


def test_an_unlit_region_says_why_the_army_cannot_go(match, visitor):
    page = match.seat(visitor(), "Julii")
    piece(page, "A1").click(force=True)
    region(page, "Raetia").click(force=True)
    expect(page.locator("#toast")).to_contain_text("I8.3")
    assert match.get("Julii")["view"]["own"]["orders"] == []


def test_play_now_on_a_phone_resolves_as_soon_as_the_player_is_ready(server, visitor):
    page = visitor(phone=True)
    page.goto(f"{server.url}/play/imperium")
    page.locator('button[data-seat="Julii"]').tap()
    page.wait_for_selector("#viewport[data-zoom]")
    piece(page, "A1").tap(force=True)
    region(page, "Venetia").tap(force=True)
    press(page, "Invade Venetia with A1")
    press(page, "Ready")
    expect(page.locator(".status")).to_contain_text("Turn 2 of 50")
    expect(page.locator(".news:visible")).to_contain_text("Venetia")


def test_orders_given_while_one_is_on_its_way_all_arrive_and_ready_takes_the_typed_line(
    match, visitor
):
    page, held = match.seat(visitor(), "Julii"), []
    page.route("**/actions?*", lambda route: held.append(route), times=1)
    type_order(page, "recruit fleet in Mare Tyrrhenum")
    field = page.get_by_label("Type an order")
    field.fill("board A1 on F1")
    field.press("Enter")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator(".order", has_text="Board A1")).to_contain_text("In all: 25%")

    field.fill("develop Umbria as fortified")
    press(page, "Ready")
    expect(page.locator(".proposal", has_text="Umbria as fortified")).to_be_visible()


def test_a_list_written_for_one_turn_is_not_lodged_in_the_next_unchecked(server, visitor):
    match = Remote(server, "imperium", seats={"Julii": "me", "Gaul": "me"}, others="open")
    page = match.seat(visitor(), "Julii")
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


def test_on_a_shared_screen_a_ready_seat_can_go_back_to_its_orders(server, visitor):
    match = Remote(server, "imperium", seats={"Julii": "me", "Gaul": "me"}, others="open")
    page = match.seat(match.seat(visitor(), "Julii"), "Gaul")
    press(page, "I am Julii")
    press(page, "Ready")
    asked(page, "Pass the device")
    page.get_by_text("Change orders").click()
    press(page, "I am Julii")
    type_order(page, "invade Liguria with A1")
    expect(lodged(page)).to_have_count(1)
