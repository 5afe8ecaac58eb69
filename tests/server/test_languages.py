"""Each reader gets their own language, on pages, in frames and in errors."""

import re
from contextlib import closing
from html import unescape

import pytest

from rostra.games.caesar import GAME as CAESAR
from rostra.render.manual import manual
from rostra.render.presenter import presenter_of
from tests.server.clients import Api, Browser, ok, problem

PORTUGUESE = {"accept-language": "pt-BR,pt;q=0.9,en;q=0.8"}


@pytest.fixture
def english(sqlite_site):
    with closing(Browser(sqlite_site.url)) as browser:
        yield browser


@pytest.fixture
def brazilian(sqlite_site):
    with closing(Browser(sqlite_site.url)) as browser:
        browser.headers.update(PORTUGUESE)
        yield browser


def way_back(response):
    return unescape(re.search(r'name="back" value="(.*?)"', response.text)[1])


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("pt-BR", "pt-BR"),
        ("PT-pt", "pt-BR"),
        ("fr, pt;q=0.5, en;q=0.4", "pt-BR"),
        ("en;q=0.2, pt ; q=0.9", "pt-BR"),
        ("en-GB, pt", "en"),
        ("pt;q=0", "en"),
        ("de, *;q=0.1", "en"),
        ("pt;q=much,;;,", "en"),
        ("", "en"),
    ],
)
def test_the_language_follows_the_browser(english, header, tag):
    home = ok(english.get("/", headers={"accept-language": header}))
    assert f'<html lang="{tag}">' in home.text
    assert {"en": "Games of Rome", "pt-BR": "Jogos de Roma"}[tag] in home.text
    assert home.headers["content-language"] == tag
    assert {"accept-language", "cookie"} <= set(home.headers["vary"].lower().split(", "))
    assert home.headers["cache-control"] == "no-store"


def test_a_switch_returns_to_the_page_and_outweighs_the_browser(brazilian):
    page = brazilian.host(pompey="me") + "?seat=pompey"
    back = way_back(ok(brazilian.get(page)))
    switched = ok(brazilian.submit("/language", language="en", back=back), 303)
    assert switched.headers["location"] == page
    assert "Max-Age=34560000" in switched.headers["set-cookie"]
    assert "Discard one card." in brazilian.get(page).text


def test_a_switch_on_an_error_page_returns_to_where_the_form_was(brazilian):
    headers = {"accept": "text/html", "referer": f"{brazilian.base_url}/matches/abc"}
    failed = brazilian.post("/matches/abc/close", data={"csrf": brazilian.csrf}, headers=headers)
    assert "Essa partida não existe ou é privada." in ok(failed, 404).text
    assert way_back(failed) == "/matches/abc"


@pytest.mark.parametrize(
    "back",
    ["//a.example", "https://a.example", "/\\a.example", "/\t/a.example", "/a\r\nb: c", "/a\n", ""],
)
def test_a_switch_leads_nowhere_but_to_this_site(english, back):
    switched = ok(english.submit("/language", language="pt-BR", back=back), 303)
    assert switched.headers["location"] == "/"


def test_a_bad_switch_is_refused_and_changes_nothing(english):
    assert "en, pt-BR" in problem(english.submit("/language", language="la"), 422)["detail"]
    problem(english.post("/language", data={"language": "pt-BR"}), 403)
    assert english.get("/").headers["content-language"] == "en"


def test_two_players_at_one_table_read_different_languages(english, brazilian):
    page = english.host()
    ok(brazilian.join(english.invitations(page)[0]), 303)
    english.discard(page)
    theirs, ours = english.frame(page), brazilian.frame(page)

    assert "Waiting for Pompey to discard a card." in theirs["regions"]["prompt"]
    assert "Descarte uma carta." in ours["regions"]["prompt"]
    assert "You discard" in theirs["log"]
    assert "César descarta uma carta" in ours["log"]
    assert "César descarta" in brazilian.get(f"{page}/log?until={ours['seq']}").json()["log"]
    assert all(pick["label"].startswith("Descartar") for pick in ours["picks"])
    # The board's fixed parts are rendered once and remembered.
    assert "An inland city." in english.get(page).text
    assert "An inland city." not in brazilian.get(page).text


def test_an_open_page_keeps_its_language_when_another_tab_switches(english):
    page = english.host(pompey="bot:random")
    english.submit("/language", language="pt-BR")
    frame = english.get(f"{page}/frame", headers={"x-page-language": "en"}).json()
    assert "Discard one card." in frame["regions"]["prompt"]


def test_the_api_words_its_problems_by_the_header_and_changes_nothing_else(sqlite_site):
    with Api(sqlite_site.url) as api:
        api.cookies["rostra_language"] = "en"
        table = api.create(seats={"caesar": "me", "pompey": "me"})
        sight = table.see("caesar")
        api.headers.update(PORTUGUESE)
        assert table.see("caesar") == sight
        refused = problem(table.send("caesar", sight["at"], {"verb": "end-moves"}), 422)
        assert refused["detail"] == "Agora não: você deve descartar uma carta."
        assert problem(api.get("/api/nowhere"), 404)["detail"] == "Não há nada neste endereço."


def test_a_reader_is_told_what_is_still_in_english(english, brazilian, monkeypatch):
    notice = "as partidas deste jogo são em inglês"
    assert notice not in brazilian.get("/new/caesar").text
    monkeypatch.setattr(presenter_of(CAESAR), "languages", ("en",))
    for path in ("/", "/new/caesar", "/play/caesar", brazilian.host()):
        assert notice in brazilian.get(path).text
    assert "english-only" not in english.get("/").text


def test_a_manual_with_no_translation_is_shown_in_english_with_a_notice(brazilian, monkeypatch):
    notice = "ainda não foram traduzidas"
    rules = brazilian.get("/rules/caesar").text
    assert "Ocupe cidades para vencer." in rules
    assert notice not in rules

    # Look for a file that the game lacks, past the cache.
    monkeypatch.setattr("rostra.render.manual.locale_name", lambda _language: "missing")
    monkeypatch.setattr("rostra.web.home.manual", manual.__wrapped__)
    rules = brazilian.get("/rules/caesar").text
    assert "Win by holding cities." in rules
    assert notice in rules
    assert '<div lang="en">' in rules
