"""The Republic of Rome for one, in a browser."""

from playwright.sync_api import expect

from tests.browser.players import SETTLED, Remote
from tests.browser.test_republic import BUTTONS, follow_guide, send

ME = "laurel"
SEED = "22"
"""It puts the player in the first coalition."""


def my_turn(table, page):
    """The neutrals take no time, so the player is always the one awaited."""
    sight = table.get(ME)
    assert sight["waiting_on"] == [ME]
    page.wait_for_selector(f'{SETTLED}[data-seq="{sight["seq"]}"]')
    return sight["view"]


def answer(page, kind):
    form, buttons = page.locator(".choice form"), page.locator(BUTTONS)
    if kind == "coalition":
        send(page, page.get_by_role("button", name="Join", exact=True))
    elif kind in ("leader", "commander"):
        send(page, form.locator(".ready-made").first)
    elif (kind == "pick" and form.count()) or not buttons.count():
        send(page, form.locator("footer .primary"))
    else:
        send(page, buttons.last)


def test_a_guided_solitaire_turn_on_a_phone_with_a_share_of_the_spoils(server, visitor):
    table = Remote(server, "republic", seed=SEED, seat_count=1)
    page, asked, met = table.seat(visitor(phone=True, newcomer=True), ME), set(), []

    while (view := my_turn(table, page))["rome"].get("turn", 0) < 2:
        asked.add(kind := view["question"]["kind"])
        follow_guide(page, met)
        answer(page, kind)

    follow_guide(page, met)
    assert {"senator", "senate", "coalition", "pick", "close"} <= set(met)
    assert {"coalition", "pick", "final_call"} <= asked
    factions = page.locator("section.faction")
    expect(factions.filter(has_text="Neutral:")).to_have_count(4)
    expect(factions.filter(has_text="Plutocrats")).to_contain_text("talent")
    expect(page.locator("section.faction.own")).to_contain_text("governing")
    for words in ("The ruling coalition", "Laurel picks for", "The Imperials ("):
        expect(page.locator("#log")).to_contain_text(words)
