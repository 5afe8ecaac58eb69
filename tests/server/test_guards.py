"""Forgery, the content security policy, hostile text, HEAD, and the API's description."""

import re
from html.parser import HTMLParser

import pytest

from tests.server.clients import RESIGN, ok, problem
from tests.server.members.clients import on_sqlite

HOSTILE = "</script><img src=x onerror=a()>\"'{{7*7}}"[:40]


class Markup(HTMLParser):
    """The files that a page loads, and whatever in it the policy would block."""

    def __init__(self, html):
        super().__init__()
        self.files, self.inline = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        source = values.get("href") if tag == "link" else values.get("src")
        self.files += [source] if source else []
        code = tag == "script" and not source and values.get("type") != "application/json"
        if code or tag == "style" or any(n == "style" or n.startswith("on") for n in values):
            self.inline.append(self.get_starttag_text())


def page_posts(app):
    posts = [route.path_format for route in app.routes if "POST" in route.methods]
    return [path for path in posts if not path.startswith("/api/")]


@pytest.fixture
def every_page(guest):
    """Each kind of page, at tables where people have typed markup."""
    host, friend = guest(), guest()
    lobby, running, over = (host.host(name=HOSTILE, visibility="listed") for _ in range(3))
    for page in (running, over):
        ok(friend.join(f"{page}/join", name=HOSTILE), 303)
        ok(friend.script(f"{page}/chat", {"text": HOSTILE}), 204)
    ok(host.act(over, RESIGN))
    paths = ["/", "/rules/caesar", "/play/caesar", "/new/caesar", "/nothing", lobby, running, over]
    paths += [*host.invitations(lobby), f"{lobby}/join", host.device_link(running)]
    html = {"accept": "text/html"}
    return host, {path: host.get(path, headers=html) for path in paths}


@on_sqlite
def test_no_page_has_inline_code_or_loads_from_elsewhere(every_page):
    host, pages = every_page
    files = set()
    for path, response in pages.items():
        assert response.status_code == (404 if path == "/nothing" else 200)
        assert response.headers["content-type"].startswith("text/html")
        markup = Markup(response.text)
        assert markup.inline == [], path
        files.update(markup.files)
    assert any(file.endswith(".js") for file in files)
    for file in files:
        assert file.startswith("/static/")
        assert "immutable" in ok(host.get(file)).headers["cache-control"]


def test_names_and_chat_stay_text(every_page):
    host, pages = every_page
    texts = {path: response.text for path, response in pages.items()}
    frames = [host.frame(path) for path in pages if re.fullmatch(r"/matches/\w+", path)]
    assert "&lt;img src=x" in texts["/"]
    assert "&lt;img src=x" in frames[1]["chat"]
    for text in (*texts.values(), *map(str, frames)):
        assert "<img src=x" not in text


@on_sqlite
def test_every_response_carries_the_policy(every_page, api):
    _host, pages = every_page
    table = api.create()
    others = ("/health", "/rules", "/api/openapi.json", "/api/no", "/static/0/tokens.css")
    responses = [*pages.values(), *map(api.get, others), api.put("/"), api.options("/")]
    responses += [table.get(None), api.post("/api/matches", content="x" * 70_000)]
    with api.stream("GET", f"{table.path}/stream") as stream:
        responses.append(stream)
    for response in responses:
        policy = response.headers["content-security-policy"]
        assert {"default-src 'none'", "script-src 'self'"} <= set(policy.split("; "))
        assert "unsafe" not in policy
        assert response.headers["x-content-type-options"] == "nosniff"


@on_sqlite
def test_head_answers_as_get_does_without_the_body(every_page):
    host, pages = every_page
    for path in (*pages, "/health"):
        head, get = host.head(path), host.get(path)
        assert (head.status_code, head.content) == (get.status_code, b""), path
        assert head.headers["content-type"] == get.headers["content-type"]
    match = next(path for path in pages if path.startswith("/matches/"))
    assert host.head(f"{match}/stream").status_code == 405


@on_sqlite
def test_every_post_with_a_cookie_must_come_from_our_own_page(site, guest):
    host, stranger = guest(), guest()
    page = host.host()
    names = {"game_id": "caesar", "match_id": page.rpartition("/")[2], "token": "x"}
    names |= {"league_id": "x", "name": "x"}
    paths = [path.format(**names) for path in page_posts(site.app)]
    assert len(paths) >= 12
    genuine = {"x-csrf-token": host.csrf}
    forgeries = (
        {},
        {"x-csrf-token": stranger.csrf},
        genuine | {"origin": "https://elsewhere.example"},
        genuine | {"origin": "null"},
        genuine | {"sec-fetch-site": "same-site"},
        genuine | {"cookie": ""},
    )
    before = site.contents()
    for path in paths:
        for headers in forgeries:
            refused = host.post(path, headers=headers)
            assert re.search("from this page|its cookie", problem(refused, 403)["detail"]), path
            assert "set-cookie" not in refused.headers
    assert site.contents() == before
    ok(host.post(f"{page}/close", headers=genuine | {"origin": site.url}), 303)


def test_the_api_ignores_the_cookie_and_scripts_cannot_read_it(guest):
    me = guest()
    page = me.host(pompey="bot:random")
    at = me.frame(page)["at"]
    problem(me.post(f"/api{page}/actions", json={"at": at, "action": RESIGN}), 401)
    assert {"HttpOnly", "SameSite=lax"} <= set(me.get("/").headers["set-cookie"].split("; "))


@on_sqlite
def test_the_description_covers_every_route_of_the_api(site, api):
    response = ok(api.get("/api/openapi.json"))
    description = response.json()
    assert description["openapi"].startswith("3.1")
    served = {
        (route.path_format, method.lower())
        for route in site.app.routes
        for method in route.methods - {"OPTIONS"}
        if re.match("/health|/api/(?!openapi)", route.path)
    }
    operations = {(p, m): op for p, item in description["paths"].items() for m, op in item.items()}
    assert set(operations) == served
    assert len({operation["operationId"] for operation in operations.values()}) == len(served)
    for (path, _method), operation in operations.items():
        assert operation["description"]
        in_path = [p["name"] for p in operation.get("parameters", ()) if p["in"] == "path"]
        assert in_path == re.findall("{(.+?)}", path)
        for status, answer in operation["responses"].items():
            kinds = () if status == "204" else answer["content"]
            assert (int(status) >= 400) == ("application/problem+json" in kinds)
    schemas = {f"#/components/schemas/{name}" for name in description["components"]["schemas"]}
    assert set(re.findall(r'"\$ref":\s*"(.+?)"', response.text)) == schemas
    acting = operations["/api/matches/{match_id}/actions", "post"]
    assert set(acting["responses"]) >= {"200", "401", "403", "409", "422"}
    assert acting["requestBody"]["content"]["application/json"]["schema"]["required"] == [
        "at",
        "action",
    ]
