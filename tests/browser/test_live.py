"""Several browsers at one table."""

import json
import re

import httpx
from playwright.sync_api import expect

from rostra.games.caesar.tables import BLOCKS, OWN_BLOCKS
from tests.browser.players import (
    Remote,
    asked,
    block,
    click_place,
    press,
    stack,
    take_a_card,
)
from tests.servers import Server

# Keeps all that the streams deliver, which the network's own hooks cannot read.
TAP_STREAMS = """
window.streamed = [];
window.EventSource = class extends EventSource {
    constructor(url) { super(url); this.addEventListener("message", (e) => streamed.push(e.data)); }
};"""


def eavesdrop(page):
    """Returns a function that gives all that the server has sent the page about its match."""
    bodies = []

    def keep(route):
        response = route.fetch(max_redirects=0)
        bodies.append(response.text())
        route.fulfill(response=response)

    page.add_init_script(TAP_STREAMS)
    page.route(re.compile(r"/matches/(?!.*/stream)"), keep)
    return lambda: "\n".join([*bodies, *page.evaluate("streamed")])


def test_two_friends_and_a_spectator_see_each_move_live_and_no_secret(server, visitor):
    caesar, pompey, spectator = pages = [visitor() for _ in range(3)]
    received = [eavesdrop(page) for page in pages]
    match = Remote(server, seats={"pompey": "open"})
    match.seat(caesar, "caesar").reload()
    asked(caesar, "Waiting for players")
    pompey.goto(match.made["invitations"]["pompey"])
    pompey.get_by_label("Your name").fill("Livia")
    pompey.get_by_role("button", name="Play as Pompey").click()
    pompey.wait_for_selector("#match")
    pompey.reload()
    spectator.goto(match.address)
    expect(caesar.locator(".score")).to_contain_text("Pompey (Livia)")

    hands = [page.locator(".card").evaluate_all("c => c.map(e => e.dataset.tip)") for page in pages]
    for page in (caesar, pompey):
        page.locator(".card.lit").last.click()
        page.locator("#commit .primary").click()
    for page, card in ((caesar, "2/3"), (pompey, "1/2")):
        asked(page, "Choose this turn’s card")
        page.locator(f'[data-thing="card:{card}"]').first.click()
        press(page, f"Play {card}")
    asked(caesar, "Make your moves")
    click_place(caesar, "genua")
    click_place(caesar, "roma")
    for page in pages:
        expect(stack(page, "caesar", "roma")).to_have_count(3)
    press(caesar, "End moves")
    block(caesar, "c-leg17", ".tray").click()
    click_place(caesar, "roma")
    press(caesar, "End levies")
    asked(pompey, "Make your moves")
    block(pompey, "p-leg3").click()
    click_place(pompey, "sipontum")
    for page in pages:
        expect(stack(page, "caesar", "roma")).to_have_count(4)
        expect(stack(page, "pompey", "sipontum")).to_have_count(1)
    expect(spectator.locator("#log")).to_contain_text("1 block: Brundisium → Sipontum")

    to_caesar, to_pompey, to_spectator = (everything() for everything in received)
    assert "c-leg17" in to_caesar and "p-leg3" in to_pompey and "sipontum" in to_spectator
    for text, hidden in (
        (to_caesar, ["pompey"]),
        (to_pompey, ["caesar"]),
        (to_spectator, ["caesar", "pompey"]),
    ):
        blocks = [each for side in hidden for each in OWN_BLOCKS[side]]
        legions = [f'{BLOCKS[each].name}"' for each in blocks if "leg" in each]
        events = [card for side in hidden for card in hands[side == "pompey"] if "/" not in card]
        assert events, "the seed must deal each side an event"
        secrets = [*blocks, *legions, *events, *(json.dumps(card.lower()) for card in events)]
        assert [secret for secret in secrets if secret in text] == []


def test_an_update_leaves_a_half_made_choice_and_a_half_typed_message_alone(server, visitor):
    match = Remote(server)
    page = match.seat(visitor(motion=True), "caesar")
    page.locator(".card.lit").first.click()
    page.get_by_role("tab", name="Chat").click()
    page.get_by_label("Your message").press_sequentially("Alea iac")

    match.do("pompey", "discard", card=match.hand("pompey")[0])
    httpx.post(f"{match.api}/chat", headers=match.headers("pompey"), json={"text": "<i>Ave</i>"})

    expect(page.locator(".score")).to_contain_text("holds 5 cards")
    expect(page.locator("#messages")).to_contain_text("<i>Ave</i>")
    expect(page.get_by_label("Your message")).to_be_focused()
    page.keyboard.type("ta est\n")
    expect(page.locator("#messages")).to_contain_text("Alea iacta est")
    page.locator("#commit .primary").click()
    asked(page, "Choose this turn’s card")


def test_a_press_on_a_button_counts_although_news_arrives_before_the_release(server, visitor):
    match = Remote(server)
    page = match.seat(visitor(), "caesar")
    page.locator(".card.lit").first.click()
    page.locator("#commit .primary").hover()
    page.mouse.down()
    match.do("pompey", "discard", card=match.hand("pompey")[0])
    expect(page.locator(".score")).to_contain_text("holds 5 cards")
    page.mouse.up()
    asked(page, "Choose this turn’s card")


def test_the_page_reconnects_by_itself_after_the_server_dies(browser, visitor, tmp_path):
    with Server(tmp_path) as server:
        match = Remote(server).to_the_first_moves()
        page = match.seat(visitor(), "pompey")
        server.kill()
        expect(page.locator("#offline")).to_be_visible()
        server.start()
        match.do("caesar", "move", start="genua", path=["roma"], blocks=["c-leg8"])
        expect(stack(page, "caesar", "roma")).to_have_count(1)
        expect(page.locator("#offline")).to_be_hidden()


def test_a_host_invites_a_friend_from_the_home_page(server, visitor):
    host, friend = visitor(), visitor(phone=True)
    host.goto(f"{server.url}/new/caesar")
    host.get_by_label("Your name").fill("Marcus")
    host.get_by_label("Free: each side").check()
    host.get_by_role("button", name="Create the match").click()
    expect(host.locator("#link-warning")).to_contain_text("only on this computer")

    friend.goto(host.get_by_label("Invitation to play Pompey").input_value())
    friend.get_by_label("Your name").fill("Livia")
    friend.get_by_role("button", name="Play as Pompey").tap()

    asked(host, "Arrange your army")
    expect(host.locator("#lobby")).to_have_count(0)
    block(host, "c-caesar").click()
    block(host, "c-leg10").click()
    expect(host.locator('[data-stack="caesar narbo"] [data-tip="Caesar"]')).to_be_visible()
    press(host, "Deploy")
    asked(host, "Waiting for Pompey to deploy")


def test_a_shared_screen_covers_each_hand_until_its_owner_asks(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/new/caesar")
    page.locator('[name="seat.pompey"]').select_option("me")
    page.get_by_role("button", name="Create the match").click()
    for side, first_block in (("Caesar", "c-caesar"), ("Pompey", "p-pompey")):
        asked(page, "Pass the device")
        expect(page.locator(".card, #board .face")).to_have_count(0)
        expect(page.locator("#log")).not_to_contain_text("dealt")
        press(page, f"I am {side}")
        expect(block(page, first_block)).to_be_visible()
        take_a_card(page)
    asked(page, "Choose this turn’s card")


def test_a_shared_screen_fights_a_battle_in_the_open_and_still_hides_the_rest(server, visitor):
    match = Remote(server).to_the_first_moves()
    match.do("caesar", "move", start="narbo", path=["tarraco"], blocks=["c-leg10"])
    for seat in ("caesar", "pompey"):
        match.do(seat, "end-moves")
        match.do(seat, "end-levies")
    page = match.seat(match.seat(visitor(), "caesar"), "pompey")

    page.get_by_label("Pass: Equitatus 1").click()
    press(page, "Pass all")
    press(page, "Fire")

    expect(page.locator(".account")).to_contain_text("Legio 10 fires")
    expect(page.locator("#board .face")).to_have_count(4)
    expect(page.locator(".card")).to_have_count(0)


def test_a_lost_request_does_not_freeze_the_page(server, visitor):
    match = Remote(server).to_the_first_moves()
    page = match.seat(visitor(phone=True), "pompey")
    page.route("**/frame?*", lambda route: route.abort(), times=2)
    match.do("caesar", "move", start="narbo", path=["tarraco"], blocks=["c-leg10"])
    expect(page.locator("button.news")).to_contain_text("Attack on Tarraco from Narbo")


def test_news_that_changes_nothing_is_sent_without_the_board_which_stays_playable(server, visitor):
    match, page = Remote(server), visitor()
    with page.expect_response("**/frame?*") as fetched:  # as when its stream opens
        match.seat(page, "caesar")
    news = fetched.value.json()
    assert (news["regions"], news.keys() & {"picks", "marks", "guide"}) == ({}, set())
    cards = len(match.hand("caesar"))
    take_a_card(page)
    expect(page.locator(".tray .card")).to_have_count(cards - 1)
