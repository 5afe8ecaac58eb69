"""Markup in names and chat stays text in each game's pages. `test_roles.py` has the other pages."""

import pytest

from rostra.engine.catalogue import games
from tests.server.access.scene import HOSTILE
from tests.server.clients import Api, bearer, ok


@pytest.mark.parametrize("game", list(games()))
def test_a_hostile_name_and_message_stay_text(sqlite_site, game):
    with Api(sqlite_site.url) as api:
        listing = next(each for each in api.get("/api/games").json() if each["id"] == game)
        few = listing["seat_counts"][:3][-1]
        table = api.create(game=game, others="open", seat_count=few, pace=999)
        for seat, link in table.made["invitations"].items():
            table.tokens[seat] = ok(api.accept(link, name=HOSTILE), 201).json()["token"]
        ok(table.post(seat, "/chat", {"text": HOSTILE}), 201)
        table.steer("host", "resolve", at=table.see()["at"])  # unless the rules fix the deadline
        ok(table.steer("host", "hand-over", seat=seat))
        routes = ("", "/table", "/reports/1", "/dice/1", "/dice/1?download", "/desk")
        routes += ("/sheets/report", "/sheets/chart", "/sheets/position")
        pages = {r: api.get(table.page + r, headers=bearer(table.tokens[seat])) for r in routes}
    for route, page in pages.items():
        assert page.status_code < 500
        assert "<img src=x" not in page.text, route
    assert all("&lt;img src=x" in pages[route].text for route in ("", "/table"))
