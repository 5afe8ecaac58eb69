"""Reports, dice logs, public maps and link previews on the site."""

import re
from html import unescape

import pytest

from rostra.render.picture.pool import Darkroom
from tests.server.clients import Api, bearer, ok, path_of, until

READY = {"verb": "ready", "ready": True}


@pytest.fixture
def prints(monkeypatch):
    """Stands in for the slow part, and answers with the picture's SVG."""
    made = []

    async def develop(_self, picture):
        made.append(picture)
        return picture.svg.encode()

    monkeypatch.setattr(Darkroom, "_develop", develop)
    return made


def imperium(api, turns=0, **wish):
    table = api.create(game="imperium", seats={"Julii": "me"}, others="bot:random", **wish)
    for _turn in range(turns):
        resolve(table)
    return table


def resolve(table):
    until(lambda: table.see("Julii")["waiting_on"] == ["Julii"])
    table.act("Julii", READY)
    until(lambda: table.see("Julii")["waiting_on"] == ["Julii"])


def previews(response):
    found = re.findall(r'<meta property="og:(\w+)" content="(.*?)">', ok(response).text)
    return {name: unescape(value) for name, value in found}


def test_each_past_turn_has_its_report_in_four_formats_and_its_dice_log(api):
    table = imperium(api, turns=2)
    assert api.get(f"{table.page}/reports").headers["location"] == f"{table.page}/reports/2"
    page = ok(api.get(f"{table.page}/reports/1")).text
    assert re.findall(r'data-format="(\w+)"', page) == ["bbcode", "markdown", "discord", "text"]
    assert page.count("<textarea") == page.count('primary" data-copy') > 4
    assert "TURN 1, 270 BC" in page
    link = re.search(r"\[url=([^\]]+)\]Dice log", page)[1]
    sealed, revealed = (
        next(e["data"]["values"] for e in table.events(None) if e["data"]["kind"] == kind)
        for kind in ("dice-sealed", "dice-revealed")
    )
    for address in (link, f"{link}?download"):
        log = ok(api.get(address)).text
        assert f"data-commitment>{sealed['commitment']}<" in log
        assert f"data-secret>{revealed['secret']}<" in log


def test_the_running_turn_shows_its_commitment_and_no_more(api):
    table = imperium(api, turns=1)
    log = ok(api.get(f"{table.page}/dice/2")).text
    assert len(re.findall(r"[0-9a-f]{64}", log.partition("<main")[2])) == 1
    for route in (
        "dice/3",
        "dice/0",
        "reports/2",
        "reports/0",
        "reports/2/map.png",
        f"dice/{10**30}",
    ):
        ok(api.get(f"{table.page}/{route}"), 404)


def test_a_game_without_turn_reports_has_a_dice_log_to_its_very_end(api):
    table = api.create()
    assert f'{table.page}/dice/1"' in table.from_page(None).text
    ok(api.get(f"{table.page}/reports"), 404)
    table.act("caesar", {"verb": "resign"})
    assert "data-secret" in ok(api.get(f"{table.page}/dice/1")).text


def test_the_map_is_drawn_once_and_its_tag_changes_with_the_board(api, prints):
    table = imperium(api, turns=1, options={"orders": "sealed", "turn_limit": 9})
    first = ok(api.get(f"{table.page}/map.png"))
    held = {"if-none-match": f'"other", W/{first.headers["etag"]}'}
    assert first.headers["cache-control"] == "public, no-cache"
    table.act("Julii", {"verb": "orders", "text": "march A1 to Liguria"})
    assert ok(api.get(f"{table.page}/map.png", headers=held), 304).content == b""
    assert table.from_page("Julii", "/map.png").content == first.content
    assert len(prints) == 1

    resolve(table)
    assert "Turn 3 of 9" in ok(api.get(f"{table.page}/map.png", headers=held)).text
    assert ok(api.get(f"{table.page}/reports/1/map.png")).content == first.content


def test_a_private_table_shows_strangers_nothing(api, prints):
    table = imperium(api, turns=1, private=True)
    own = table.from_page("Julii", "/map.png")
    assert own.headers["cache-control"] == "private, no-cache"
    for route in (
        "map.png",
        "reports",
        "reports/1",
        "reports/1/map.png",
        "dice/1",
        "dice/1?download",
    ):
        ok(api.get(f"{table.page}/{route}", headers={"if-none-match": own.headers["etag"]}), 404)
    assert "image" not in previews(api.get(table.page, headers=bearer(table.tokens["Julii"])))


def test_a_preview_of_an_invitation_uses_nothing_up(api, site):
    table = api.create(seats={"pompey": "open"})
    link, before = table.made["invitations"]["pompey"], site.contents()
    for page in (path_of(link), table.page):
        assert "Julius Caesar" in previews(api.get(page))["title"]
        assert previews(api.get(page))["image"].startswith(f"{site.url}{table.page}/map.png")
    assert site.contents() == before
    assert api.accept(link, name="Brutus").is_success


def test_the_map_comes_as_a_png_from_another_process(sqlite_site):
    with Api(sqlite_site.url) as api:
        answer = ok(api.get(f"{api.create().page}/map.png"))
    assert answer.headers["content-type"] == "image/png"
    assert answer.content.startswith(b"\x89PNG")
    assert "content-encoding" not in answer.headers


@pytest.mark.parametrize(
    ("game", "options", "title"),
    [("roma", {"language": "pt-BR"}, "# Turno 1"), ("emperor", {"pace": "quick"}, "# Dia 1")],
)
def test_a_report_is_in_the_tables_language_or_else_in_the_readers(api, game, options, title):
    table = api.create(game=game, options=options, seat_count=2)
    for seat in table.see()["waiting_on"]:
        offers = {offer["verb"]: offer["example"] for offer in table.see(seat)["offers"]}
        table.act(seat, offers.get("ready") or offers["pass"])
    asked = "en" if game == "roma" else "pt-BR"
    page = ok(api.get(f"{table.page}/reports/1", headers={"accept-language": asked})).text
    assert f'">{title}' in page
