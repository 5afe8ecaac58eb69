"""All text is marked for translation: in a made-up language, nothing readable is left over."""

import re
from functools import cache
from gettext import NullTranslations
from html import unescape

import pytest
from litestar.testing import TestClient

from rostra.engine.catalogue import games
from rostra.games.caesar.tables import BLOCKS, CARDS, PLACES
from rostra.games.imperium.page.board import the_map
from rostra.games.imperium.tables import FACTIONS, OFFICES
from rostra.hosting.site import Site
from rostra.render.catalogues import marked
from rostra.render.presenter import presenter_of
from rostra.store.database import Database, sqlite_url
from rostra.web.app import create_app

NAMES = {
    *("Rostra", "ROSTRA", "Portugu", "Vercingetorix"),
    *(word for table in (BLOCKS, PLACES) for row in table.values() for word in row.name.split()),
    *(card.capitalize() for card in CARDS),
    *(word for name in (*the_map().areas, *FACTIONS, *OFFICES) for word in name.split()),
    *("scripted", "random"),
}


class Blotted(NullTranslations):
    """Turns each letter of a message into a dot, and remembers what it was asked for."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        kept = r"(%\(\w+\)[sd]|<[^>]+>|\{\w+\})|[A-Za-z]"
        return re.sub(kept, lambda found: found[1] or "·", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def readable(html):
    html = re.sub(r"<(script|code)\b.*?</\1>", "", html, flags=re.DOTALL)
    told = re.findall(r'\b(?:aria-label|title|data-tip|data-detail|placeholder)="([^"]*)"', html)
    text = unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *told]))
    return set(re.findall(r"[A-Za-z]{3,}", text)) - NAMES


@cache
def extractable():
    packages = ["rostra", *(presenter_of(game).package for game in games().values())]
    messages = [each.id for package in packages for each in marked(package)]
    return {form for each in messages for form in ((each,) if isinstance(each, str) else each)}


@pytest.fixture
def site(tmp_path):
    database, language = Database(sqlite_url(tmp_path)), Blotted()
    database.migrate()
    with TestClient(create_app(Site(database), language)) as client:
        yield client, language


def test_every_word_of_the_pages_and_of_a_whole_match_can_be_translated(site):
    client, language = site
    wish = {"game": "caesar", "seed": "words", "options": {"deployment": "free"}}
    waiting = client.post("/api/matches", json={**wish, "others": "open", "listed": True}).json()
    made = client.post(
        "/api/matches", json={**wish, "seats": {"caesar": "me"}, "others": "bot:scripted"}
    ).json()
    page, seat = f"/matches/{made['id']}", {"authorization": f"Bearer {made['tokens']['caesar']}"}
    host = {"authorization": f"Bearer {waiting['host_token']}"}
    shown = [
        *(client.get(path).text for path in ("/", "/play/caesar", "/new/caesar")),
        client.get("/nowhere", headers={"accept": "text/html"}).text,
        client.get(waiting["invitations"]["caesar"]).text,
        client.get(f"/matches/{waiting['id']}", headers=host).text,
    ]
    while not (sight := client.get(f"/api{page}", headers=seat).json())["outcome"]:
        if "caesar" in sight["waiting_on"]:
            frame = client.get(
                f"{page}/frame",
                headers=seat,
                params={"log": sight["seq"] - 9 if sight["seq"] > 9 else 0},
            ).json()
            shown += [*frame["regions"].values(), frame["log"]]
            shown += [text for pick in frame["picks"] for text in (pick["label"], *pick["hints"])]
            action = {"at": sight["at"], "action": sight["offers"][0]["example"]}
            client.post(f"/api{page}/actions", headers=seat, json=action)
    shown.append(client.get(page, headers=seat).text)

    assert set().union(*map(readable, shown)) == set()
    assert len(language.asked) > 200
    assert language.asked - extractable() == set()


def test_every_word_of_imperiums_page_and_tabs_can_be_translated(site):
    client, language = site
    wish = {"seats": {"Julii": "me"}, "others": "bot:scripted", "options": {"preset": "short"}}
    made = client.post("/api/matches", json={"game": "imperium", "seed": "words", **wish}).json()
    page, seat = f"/matches/{made['id']}", {"authorization": f"Bearer {made['tokens']['Julii']}"}
    shown = []
    while (sight := client.get(f"/api{page}", headers=seat).json())["view"]["turn"] < 7:
        if sight["waiting_on"] == ["Julii"]:
            for action in (sight["offers"][-2]["example"], {"verb": "ready"}):
                body = {"at": sight["at"], "action": action}
                shown.append(client.get(page, headers=seat).text)
                sight = client.post(f"/api{page}/actions", headers=seat, json=body).json()
            for tab in ("report", "factions", "senate", "chart"):
                shown.append(client.get(f"{page}/sheets/{tab}", headers=seat).json()["html"])

    assert set().union(*map(readable, shown)) == set()
    assert language.asked - extractable() == set()
