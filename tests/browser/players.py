"""What the tests do on a page, and at the other seats through the API."""

import httpx
from playwright.sync_api import expect

SETTLED = '#match[data-time="now"]:not([aria-busy])'
# One client, since each new one loads the certificates. The servers come and go.
HTTP = httpx.Client(verify=False, timeout=30, headers={"connection": "close"})


class Remote:
    """A seeded match, set up through the API. Its seats can be opened in browsers."""

    def __init__(self, server, game="caesar", **wish):
        self.made = HTTP.post(f"{server.url}/api/matches", json={"game": game, "seed": "a", **wish})
        self.made = self.made.raise_for_status().json()
        self.api = f"{server.url}/api/matches/{self.made['id']}"
        self.address = f"{server.url}/matches/{self.made['id']}"

    def headers(self, seat):
        return {"authorization": f"Bearer {self.made['tokens'][seat]}"} if seat else {}

    def get(self, seat=None):
        return HTTP.get(self.api, headers=self.headers(seat)).json()

    def do(self, seat, verb, **arguments):
        body = {"at": self.get(seat)["at"], "action": {"verb": verb, **arguments}}
        HTTP.post(f"{self.api}/actions", headers=self.headers(seat), json=body).raise_for_status()

    def seat(self, page, seat):
        page.goto(HTTP.post(f"{self.api}/devices", headers=self.headers(seat)).json()["link"])
        page.get_by_role("button", name="Play as").click()
        page.wait_for_selector("#viewport[data-zoom]", state="attached")
        return page

    def hand(self, seat):
        return self.get(seat)["view"]["sides"][seat]["hand"]

    def to_the_first_moves(self):
        """With this seed Caesar plays 2/3 against 1/2, and moves first."""
        for seat in ("caesar", "pompey"):
            self.do(seat, "discard", card=self.hand(seat)[-1])
        self.do("caesar", "play", card="2/3")
        self.do("pompey", "play", card="1/2")
        return self


def place(page, name):
    return page.locator(f'#board [data-thing="place:{name}"] .town')


def block(page, name, within="#board"):
    return page.locator(f'{within} [data-thing="block:{name}"]')


def stack(page, side, name):
    return page.locator(f'[data-stack="{side} {name}"] .piece')


def click_place(page, name):
    place(page, name).click(force=True)  # its number or anchor lies over it


def press(page, label):
    page.locator(f"{SETTLED} #prompt").get_by_role("button", name=label, exact=True).click()
    page.wait_for_selector(SETTLED)


def asked(page, words):
    expect(page.locator(f'{SETTLED} [data-region="prompt"]')).to_contain_text(words)


def at_step(page, step):
    expect(page.locator(f"{SETTLED} #guide:visible")).to_have_attribute("data-step", step)


def read_on(page, *steps):
    """Past steps of the guide that are only read."""
    for step in steps:
        at_step(page, step)
        page.locator("#guide .primary:visible").click()


def take_a_card(page):
    page.locator(f"{SETTLED} .card.lit.command").first.click()
    page.locator("#commit .primary").click()
    page.wait_for_selector(SETTLED)


def play_now(page, server, game):
    """The first seat of a match against bots, as a visitor gets it."""
    page.goto(f"{server.url}/play/{game}")
    page.locator('[name="others"]').first.dispatch_event("click")  # the quickest bot
    page.locator("button.side").first.click()
    page.wait_for_selector(f"{SETTLED}[data-seq] #prompt.yours")
    return page
