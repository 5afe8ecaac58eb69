"""The ending that every game shares, as whoever follows a shared link gets it."""

import re
from html import unescape

from tests.server.clients import Api, problem


def test_the_chart_follows_the_score_and_the_link_tells_who_won(sqlite_site):
    with Api(sqlite_site.url) as api:
        table = api.create(seed="a")
        problem(api.get(f"{table.page}/sheets/ending"), 404)
        last = list(table.moves())[-1]
        html = table.from_page(None, "/sheets/ending").json()["html"]
        page = unescape(table.from_page(None).text)
        events = [message["data"] for message in table.events(None)]

    # A cancelled fifth turn asks nobody and moves nothing, so it shares the fourth's point.
    turns = [each for each in events if each["kind"] in ("turn", "turn-cancelled")]
    shared = [t for t in turns if (t["kind"], t["values"]["turn"]) == ("turn-cancelled", 5)]
    curves = dict(re.findall(r'data-seat="(\w+)"[^>]*><polyline points="(.+?)"', html))
    heights = {seat: re.findall(r",([\d.]+)", points) for seat, points in curves.items()}
    levels = re.findall(r'class="level" d="M0 ([\d.]+)h\d+"/><text[^>]*>(\d+)<', html)
    (foot, _zero), (top, most) = (map(float, levels[n]) for n in (0, -1))
    for seat, at_the_start in (("caesar", 1), ("pompey", 7)):
        points = [round(most * (foot - float(y)) / (foot - top)) for y in heights[seat]]
        assert (points[0], points[-1]) == (at_the_start, last["view"]["sides"][seat]["vp"])
        assert len(points) == 1 + len(turns) - len(shared)
    (winner,) = last["outcome"]["winners"]
    assert f'og:title" content="Julius Caesar: {winner.capitalize()} wins the war."' in page
    assert "Rematch" not in html


def test_sides_that_no_player_holds_are_ranked_too(sqlite_site):
    with Api(sqlite_site.url) as api:
        table = api.create(game="republic", seed="a", seat_count=1)
        list(table.moves())
        html = table.from_page(None, "/sheets/ending").json()["html"]

    ranked = re.findall(r'<th scope="row">.*?<b>(\w+)</b>', html, re.DOTALL)
    assert sorted(ranked) == ["Anchor", "Eagle", "Laurel", "Star", "Torch"]
    assert "First man of Rome" in html
