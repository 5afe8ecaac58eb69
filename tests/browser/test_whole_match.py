"""From the home page to the end of a match, by the mouse alone."""

import json
import re
from collections import Counter
from random import Random

from playwright.sync_api import expect

from rostra.engine.record import read_record
from rostra.engine.verify import verify
from rostra.games.caesar import GAME
from tests.browser.players import SETTLED, asked

# The centres that a real click would reach, for the first selector that has any.
REACHABLE = """selectors => {
  for (const selector of selectors) {
    const spots = [...document.querySelectorAll(selector)].flatMap((element) => {
      const box = (element.querySelector(".reach") ?? element).getBoundingClientRect();
      const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
      return box.width && element.contains(document.elementFromPoint(x, y)) ? [[x, y]] : [];
    });
    if (spots.length) return spots;
  }
}"""
# What an eager player clicks, given the choice.
PREFERENCES = (
    "dialog[open] .primary",
    "#commit .primary",
    "#board .place.lit.attack",
    "#board .place.lit",
    '#prompt [data-key="fire"], #prompt [data-key="assign-hits"]',
    '#prompt [data-key="end-regroup"], #prompt [data-key="end-disband"]',
    '#prompt .primary[data-key^="end-"]',
    ".dock .orders button",
    ".card.lit",
    "#board .piece.lit:not(.selected), .tray .lit",
    "#commit button[data-key]:not([data-key=cancel])",
    '#prompt [data-key^="end-"], #prompt [data-key="decline"]',
    "#options[open] button",
    "#options summary",
)


def test_a_visitor_plays_a_whole_match_against_the_bot(server, visitor):
    page, rng, verbs = visitor(), Random(1), Counter()
    page.on(
        "request",
        lambda sent: (
            "/actions" in sent.url and verbs.update([json.loads(sent.post_data)["action"]["verb"]])
        ),
    )
    page.goto(server.url)
    page.get_by_role("link", name="Play now").first.click()
    page.get_by_label("Easy").click()
    page.get_by_role("button", name="Play as Pompey").click()
    asked(page, "Discard one card")

    rematch = page.locator('[form="rematch"]')
    for _click in range(3000):
        page.wait_for_selector(f"{SETTLED} :is(#prompt.yours, #ending[open])")
        if rematch.count():
            break
        page.mouse.click(*rng.choice(page.evaluate(REACHABLE, PREFERENCES)))
    asked(page, re.compile("wins the war|ends in a draw"))
    assert {"discard", "play", "move", "end-moves", "end-levies"} <= set(verbs)
    assert "resign" not in verbs

    page.get_by_label("Menu").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the record").click()
    record = read_record(download.value.path().read_bytes())
    assert record.resume().outcome().ending != "resignation"
    assert verify(GAME, record).mismatches == []

    page.locator("#ending").get_by_role("button", name="Rematch").click()
    expect(page.locator(".score")).to_contain_text("Caesar (you)")
