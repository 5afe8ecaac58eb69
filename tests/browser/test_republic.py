"""The Republic of Rome in a browser."""

import time

from playwright.sync_api import expect

from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.republic import GAME
from tests.browser.inspections import untipped
from tests.browser.players import SETTLED, Remote, press

ME = "eagle"
MOST_TURNS = 4
BUTTONS = '[data-region="buttons"] [data-action]'


def seed_with_the_chair_and_a_tribune():
    options, seats = resolve(GAME.options, {}), GAME.seats_for({}, 3)
    for seed in map(str, range(500)):
        terms = new_terms(GAME, options, seats, seed)
        view = Match.set_up(GAME, terms, dict.fromkeys(seats, "person"))[0].view(ME)
        consul = next(senator for senator in view.rome.senators.values() if senator.office)
        if consul.faction == ME and "tribune" in view.me.hand:
            return seed
    raise AssertionError("no seed deals that")


def awaited(table):
    """The sight, once the bots have done all that they can."""
    give_up = time.monotonic() + 60
    while (sight := table.get(ME))["waiting_on"] != [ME]:
        assert time.monotonic() < give_up and not sight["outcome"]
        time.sleep(0.2)
    return sight


def my_turn(table, page):
    """A silent pass changes whose turn it is, and not the number of events."""
    sight = awaited(table)
    page.wait_for_selector(f'{SETTLED}[data-seq="{sight["seq"]}"] #prompt.yours')
    return sight["view"]


def send(page, button):
    with page.expect_response(lambda response: "/actions" in response.url) as answer:
        button.click()
    assert answer.value.ok


def follow_guide(page, met):
    """Reads on until the guide waits for a move. Each step must have found what it points at."""
    while step := page.evaluate("document.querySelector('#guide:not([hidden])')?.dataset.step"):
        if step not in ("offer", *met):
            expect(page.locator("#guide-ring")).to_be_visible()
        met.append(step)
        if not (onward := page.locator("#guide .primary:visible")).count():
            return
        onward.click()


def buy_a_vote(page):
    page.get_by_role("button", name="Split or buy votes").click()
    form = page.locator(".choice form")
    form.locator('[data-step="1"][aria-disabled="false"]').first.click()
    send(page, form.locator("footer .primary"))


def answer(page, view, done):
    kind, form = view["question"]["kind"], page.locator(".choice form")
    senators = view["rome"]["senators"].values()
    rich = any(s["faction"] == ME and s.get("talents") and "place" not in s for s in senators)
    veto, ready = form.get_by_role("button", name="Veto with"), form.locator(".ready-made")
    unfolded = form.locator('[name="side"]').count()
    if kind == "vote" and "veto" not in done and veto.count():
        send(page, veto.first)
        done.add("veto")
    elif kind == "vote" and "bought" not in done and rich and not unfolded:
        buy_a_vote(page)
        done.add("bought")
    elif kind == "vote" and not unfolded:
        send(page, page.locator('[data-region="buttons"] .primary'))
    elif ready.count() and kind not in ("prosecute", "contribute"):
        send(page, ready.first)
        done |= {"proposal"} if kind == "consuls" else set()
    elif kind != "vote" and (buttons := page.locator(BUTTONS)).count():
        if buttons.last.get_attribute("data-confirm"):
            buttons.last.click()
            buttons = page.locator("#confirm-dialog .primary")
        send(page, buttons.last)
    else:
        send(page, form.locator("footer .primary"))


def test_guided_turns_against_bots_with_a_proposal_a_bought_vote_a_veto_and_a_battle(
    server, visitor
):
    wish = {"seat_count": 3, "seats": {ME: "me"}, "others": "bot:scripted"}
    table = Remote(server, "republic", seed=seed_with_the_chair_and_a_tribune(), **wish)
    page, done, met = table.seat(visitor(newcomer=True), ME), set(), []
    log = page.locator("#log")

    while (view := my_turn(table, page))["rome"].get("turn", 0) < 2 or len(done) < 3:
        assert view["rome"].get("turn", 0) <= MOST_TURNS
        follow_guide(page, met)
        assert view["question"]["kind"] != "vote" or untipped(page) == []
        answer(page, view, done)

    follow_guide(page, met)
    assert {"goal", "rome", "money", "forum", "senate", "consuls", "election", "close"} <= set(met)
    for words in ("Eagle vetoes with", "Vetoed", "(1 bought)", "proposes: Elect", "Turn 2"):
        expect(log).to_contain_text(words)

    page.goto("about:blank")  # Showing each move is most of the cost.
    while not (rome := awaited(table)["view"]["rome"]).get("veterans"):  # Battles make them.
        assert rome["turn"] <= MOST_TURNS
        table.do(ME, "take-default")
    page.goto(table.address)
    battle = log.locator("li.strong:has(.die)", has_text=" in the ")
    battle.first.locator("summary").click()
    expect(battle.first).to_contain_text("Military rating")


def test_a_half_filled_form_outlives_another_factions_move_on_a_phone(server, visitor):
    table = Remote(server, "republic", seat_count=3)
    while (sight := table.get())["view"]["question"]["kind"] != "redistribute":
        table.do(sight["waiting_on"][0], "take-default")
    page = table.seat(visitor(phone=True), ME)
    form = page.locator(".choice form")
    form.get_by_role("button", name="All").last.click()
    expect(form).to_contain_text("Faction treasury: 5")

    table.do("laurel", "pass")
    page.wait_for_selector(f'{SETTLED}[data-seq="{table.get(ME)["seq"]}"]')
    send(page, form.get_by_role("button", name="Share it out"))

    assert table.get(ME)["view"]["me"]["talents"] == 5
    press(page, "I am not done")
    assert ME in table.get()["waiting_on"]


def test_the_new_match_form_says_how_long_a_match_takes(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/new/republic")
    expect(page.locator("#length")).to_contain_text("About 7 turns")
    page.get_by_label("Number of seats").select_option("3")
    page.get_by_label("Time to act").select_option("86400")

    expect(page.locator("#length")).to_contain_text("About 10 turns")
    expect(page.locator("#length")).to_contain_text("at this pace")
    expect(page.locator(".seat-choice:visible")).to_have_count(3)


def test_six_factions_stand_side_by_side_on_a_laptop(server, visitor):
    page = Remote(server, "republic", seat_count=6).seat(visitor(), ME)

    for width, height in ((1440, 900), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".faction:visible")).to_have_count(6)
        tops = page.evaluate(  # in one go, since a frame may replace them
            "[...document.querySelectorAll('.faction')].map((f) => f.getBoundingClientRect().y)"
        )
        assert tops == [tops[0]] * 6


def test_a_form_shows_what_it_would_send_after_a_look_at_the_past_or_at_another_page(
    server, visitor
):
    wish = {"seat_count": 3, "seats": {ME: "me"}, "others": "bot:scripted"}
    table = Remote(server, "republic", seed=seed_with_the_chair_and_a_tribune(), **wish)
    page = table.seat(visitor(), ME)
    while (view := my_turn(table, page))["question"]["kind"] != "redistribute":
        answer(page, view, {"veto", "bought"})
    form = page.locator(f"{SETTLED} .choice form:not([aria-busy])")
    talents, button = form.locator('[name="sulpicius"]'), form.locator("footer .primary")
    sends = button.get_attribute("data-sends")
    talents.fill(fewer := str(int(talents.input_value()) - 1))
    expect(button).not_to_have_attribute("data-sends", sends)
    page.locator('[data-do="previous"]:visible').click()
    page.locator('#match[data-time="past"] [data-do="now"]:visible').click()
    expect(talents).to_have_value(fewer)

    while (view := my_turn(table, page))["question"]["kind"] != "initiative":
        answer(page, view, {"veto", "bought"})
    page.reload()
    chosen = form.locator('[type="radio"]:checked').first
    usual, sends = chosen.get_attribute("value"), button.get_attribute("data-sends")
    form.locator('label:has([type="radio"]:not(:checked))').first.click()
    expect(button).not_to_have_attribute("data-sends", sends)
    page.locator("a.brand").click()
    page.wait_for_url(f"{server.url}/")
    with page.expect_response("**/frame?*"):
        page.go_back()
    expect(button).to_have_attribute("data-sends", sends)
    expect(chosen).to_have_attribute("value", usual)
