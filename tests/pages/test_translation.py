"""All text is marked for translation: in a made-up language, nothing readable is left over."""

import pytest
from litestar.testing import TestClient

from rostra.engine.names import names_of
from rostra.games.caesar.tables import BLOCKS, CARDS, PLACES
from rostra.games.emperor import GAME as EMPEROR
from rostra.games.emperor.maps import MAP_NAMES, load_map
from rostra.games.emperor.tables import COLOURS, PACKAGE
from rostra.games.imperium.page.board import the_map
from rostra.games.imperium.tables import FACTIONS, OFFICES
from rostra.games.republic import GAME as REPUBLIC
from rostra.hosting.site import Site
from rostra.store.database import Database, sqlite_url
from rostra.web.app import create_app
from tests.pages.blotting import Blotted, extractable, portuguese_names, readable

NAMES = {
    *("Rostra", "ROSTRA", "Português", "César", "Pompeu", "Vercingetórix", "Vercingetorix"),
    *(word for table in (BLOCKS, PLACES) for row in table.values() for word in row.name.split()),
    *(card.capitalize() for card in CARDS),
    *(word for name in (*the_map().areas, *FACTIONS, *OFFICES) for word in name.split()),
    *("scripted", "random"),
}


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

    assert set().union(*map(readable, shown)) - NAMES == set()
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

    assert set().union(*map(readable, shown)) - NAMES == set()
    assert language.asked - extractable() == set()


def test_every_word_of_the_republics_page_can_be_translated(site):
    client, language = site
    wish = {
        "seats": {"laurel": "me"},
        "others": "bot:scripted",
        "seat_count": 3,
        "options": {"scenario": "late"},
    }
    made = client.post("/api/matches", json={"game": "republic", "seed": "words", **wish}).json()
    page, seat = f"/matches/{made['id']}", {"authorization": f"Bearer {made['tokens']['laurel']}"}
    shown = {}
    while "revolution" not in shown:
        sight = client.get(f"/api{page}", headers=seat).json()
        if "laurel" in sight["waiting_on"]:
            if (phase := sight["view"]["rome"].get("phase")) not in shown:
                shown[phase] = client.get(page, headers=seat).text
            action = {"at": sight["at"], "action": {"verb": "take-default"}}
            assert client.post(f"/api{page}/actions", headers=seat, json=action).is_success
        assert not sight["outcome"]

    assert {"revenue", "forum", "senate"} <= set(shown)
    assert readable(" ".join(shown.values())) - NAMES - portuguese_names(REPUBLIC) == set()
    assert language.asked - extractable() == set()


def test_every_territory_and_colour_of_world_emperor_has_its_portuguese():
    lands = {land.name for name in MAP_NAMES for land in load_map(name).territories}
    rows = names_of(PACKAGE)
    assert set(rows) == lands | set(COLOURS)
    assert all(row["pt_BR"] for row in rows.values())
    assert len({rows[colour]["pt_BR"][:2] for colour in COLOURS}) == len(COLOURS)


def test_every_word_of_world_emperors_page_can_be_translated(site):
    client, language = site
    wish = {
        "seats": {"1": "me"},
        "others": "bot:scripted",
        "seat_count": 6,
        "options": {"pace": "quick", "days": 8},
    }
    made = client.post("/api/matches", json={"game": "emperor", "seed": "words", **wish}).json()
    page, seat = f"/matches/{made['id']}", {"authorization": f"Bearer {made['tokens']['1']}"}
    shown = []
    while not (sight := client.get(f"/api{page}", headers=seat).json())["outcome"]:
        if "1" in sight["waiting_on"]:
            frame = client.get(f"{page}/frame", headers=seat).json()
            shown += [*frame["regions"].values(), *frame["marks"].values()]
            shown += [pick["label"] for pick in frame["picks"]]
            action = {"at": sight["at"], "action": sight["offers"][0]["example"]}
            assert client.post(f"/api{page}/actions", headers=seat, json=action).is_success
    shown.append(client.get(page, headers=seat).text)
    shown.append(client.get(f"{page}/sheets/standings", headers=seat).json()["html"])

    typed = {"invade"}  # orders are typed in English
    assert readable(" ".join(shown)) - NAMES - portuguese_names(EMPEROR) - typed == set()
    assert len(language.asked) > 100
    assert language.asked - extractable() == set()
