"""Whatever is sent, the answer is no 500, and a refusal changes nothing."""

import json
from collections import defaultdict
from functools import partial
from http.client import HTTPResponse
from random import Random
from urllib.parse import quote

import pytest

from tests.server.clients import bearer, ok, path_of, problem
from tests.server.members.clients import on_sqlite

TEXTS = ("", "\x00", "a\x00b", "\ud800", "%s%(x)s{0}", "../..", "٣", "-1", "9" * 30, "é" * 900)
FRAGMENTS = (
    *map(json.dumps, TEXTS),
    *("null", "true", "-1", "1.5", "1e999", "NaN", "9" * 19, "9" * 5000, "[]", "{}", "[[]]"),
    *('{"\\u0000":1}', '{"caesar":"bot:\\u0000"}', '{"deployment":[{}]}', "[" * 40 + "]" * 40),
)
BODIES = (
    *(b"{", b"[]", b"null", b"\x00", b"\xff\xfe", b'{"at":"\xed\xa0\x80"}', b"[" * 60_000),
    *(b'{"a":' * 10_000, b'{"action":' + b"[" * 900 + b"]" * 900 + b"}", b"%=%&&=%ff%00"),
)
HEADERS = (
    *("authorization", "cookie", "host", "origin", "accept", "accept-encoding", "content-type"),
    *("content-encoding", "last-event-id", "x-csrf-token", "x-forwarded-proto", "range"),
)
HEADER_VALUES = (
    b"",
    b"\xff\xfe",
    b"Bearer",
    b"Bearer \xe9",
    b'a="; ;=',
    b"[",
    b"x" * 4000,
    b";q=x",
)


@pytest.fixture
def me(guest):
    return guest()


@pytest.fixture
def table(api, me):
    """A running match, in which `me` is Caesar."""
    made = api.create(seed=1)
    me.submit(path_of(made.post("caesar", "/devices").json()["link"]))
    cookie = f"rostra_guest={me.cookies['rostra_guest']}"  # an odd one makes pages set another
    me.headers.update(bearer(made.tokens["caesar"]) | {"x-csrf-token": me.csrf, "cookie": cookie})
    return made


def routes(site, method, table, **names):
    names = {"match_id": table.id, "game_id": "caesar", "token": "x"} | names
    names = defaultdict(partial(str, names["token"]), {"version": "0"} | names)
    found = [route.path_format for route in site.app.routes if method in route.methods]
    return sorted(path.format_map(names) for path in found)


def status(client, method, path, **request):
    with client.stream(method, path, **request) as response:
        if not response.headers.get("content-type", "").startswith("text/event-stream"):
            response.read()
        assert response.status_code < 500, (method, path, request)
        return response.status_code


def escaped(text):
    return quote(text, safe="", errors="surrogatepass")


def with_fragment(body, fragment):
    return json.dumps(body).replace('"?"', fragment)


@on_sqlite
def test_a_body_that_makes_no_sense_is_refused_everywhere(site, me, table):
    takes_none = ("/devices", "/sign-out", "/new/caesar")  # the form has a default for all
    paths = [path for path in routes(site, "POST", table) if not path.endswith(takes_none)]
    before = site.contents()
    for path in paths:
        for body in BODIES:
            assert status(me, "POST", path, content=body) >= 400, (path, body[:30])
    counted = {"attempts": None}  # A failed sign-in is counted, to throttle guessing.
    assert site.contents() | counted == before | counted


@on_sqlite
def test_a_body_over_the_limit_is_413_whether_announced_or_chunked(site, me, table):
    takes_none = ("/devices", "/suggestion", f"{table.path}/rematch")
    others = (*takes_none, "/import", "/api/records")  # `test_imports.py` has their limit.
    paths = [path for path in routes(site, "POST", table) if not path.endswith(others)]
    before = site.contents()
    for path in paths:
        # A stranger to these is turned away before the body is read.
        refused = 401 if path.startswith("/api/leagues") else 413
        refused = 403 if path.endswith(("/desk/enter", "/desk/review")) else refused
        problem(me.post(path, content=b" " * 70_000), refused)
        problem(me.post(path, content=iter([b" " * 7000] * 10)), refused)
    assert site.contents() == before


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)  # It refuses more.
def test_an_odd_value_in_any_field_is_taken_or_refused(site, me, table):
    wish = ("options", "seat_count", "seats", "name", "private", "seed", "game")
    waiting = me.create(others="open").made["table_invitation"].rpartition("/")[2]
    requests = [("/api/matches", {"game": "caesar", "others": "open", name: "?"}) for name in wish]
    requests += [
        (f"{table.path}/actions", {"at": "?", "action": "?"}),
        (f"{table.path}/actions", {"at": table.see("caesar")["at"], "action": {"verb": "?"}}),
        (f"{table.path}/chat", {"text": "?"}),
        (f"{table.page}/why-not", {"selected": ["?"], "clicked": "?"}),
        (f"/api/invitations/{waiting}", {"name": "?", "seat": "?"}),
    ]
    for path, body in requests:
        for fragment in FRAGMENTS:
            status(me, "POST", path, content=with_fragment(body, fragment))
    form = ("name", "others", "seat.caesar", "seat.", "option.deployment", "visibility", "csrf")
    for text in TEXTS:
        for name in form:
            status(me, "POST", "/new/caesar", content=f"{name}={escaped(text)}")
        status(me, "POST", f"/join/{waiting}", content=f"name={escaped(text)}&seat=%00")


@on_sqlite
def test_odd_actions_and_clicks_up_to_a_battles_end_are_refused_and_change_nothing(me, table):
    rng = Random(1)
    known = ("roma", "ravenna", "c-leg13", "p-leg1", "c-nav2", "apollo", "tan")
    words = (*known, *TEXTS[:3], "nowhere")

    def choose(sight):
        seat, headers = sight["seat"], bearer(table.tokens[sight["seat"]])
        examples = [o["example"] for o in sight["offers"] if o["verb"] != "resign"]
        action = dict(rng.choice(examples))
        name = rng.choice(list(action)[1:] or ["extra"])
        odd = rng.choice((*TEXTS[:3], "nowhere"))
        spoilt = rng.choice(([], [odd], [rng.choice(known), odd]))
        action[name] = spoilt if isinstance(action.get(name), list) else odd
        problem(table.send(seat, sight["at"], action), 422)
        attempt = {
            "selected": [f"block:{word}" for word in rng.sample(words, rng.randrange(3))],
            "clicked": f"{rng.choice(('block', 'place', 'card'))}:{rng.choice(words)}",
        }
        ok(me.post(f"{table.page}/why-not", json=attempt, headers=headers))
        assert table.see(seat) == sight
        attacks = [e for e in examples if e["verb"] == "move" and held_by_pompey(sight, e)]
        shots = [e for e in examples if e["verb"] == "fire"]
        return rng.choice((seat == "caesar" and attacks) or shots or examples)

    def held_by_pompey(sight, move):
        return any(p["side"] == "pompey" for p in sight["view"]["places"].get(move["path"][-1], ()))

    table.reach("regrouping", choose)


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)  # It refuses more.
def test_odd_paths_and_queries_change_nothing(site, me, table):
    before = site.contents()
    for text in map(escaped, TEXTS[1:]):
        for method in ("GET", "POST"):
            odd = routes(site, method, table, match_id=text, game_id=text, token=text)
            for path in odd:
                if text in path:
                    assert status(me, method, path) >= 400, path
        for name in ("seat", "step", "seq", "log", "chat", "held", "until", "after"):
            for route in ("/frame", "/log", "/stream"):
                status(me, "GET", f"{table.page}{route}?{name}={text}")
    for step in ("at", "next", "previous"):
        ok(me.get(f"{table.page}/frame?step={step}&seq=999999999&log=999999999&chat=999999999"))
    assert site.contents() == before


@on_sqlite
def test_odd_headers_on_every_route(site, me, table):
    rng = Random(1)
    for method in ("GET", "POST"):
        for path in routes(site, method, table):
            for name in rng.sample(HEADERS, 4):
                status(me, method, path, headers={name: rng.choice(HEADER_VALUES)})
    ok(me.post(f"{table.page}/devices", headers={"host": "too-long-for-a-qr-code" * 200}))


@pytest.mark.parametrize("target", [b"/%", b"/?\xff=\xfe", b"//", b"*", b"/matches/%ff/frame?%"])
def test_a_request_line_that_no_browser_sends(site, target):
    with site.connect() as connection:
        connection.sendall(b"GET %b HTTP/1.0\r\n\r\n" % target)
        response = HTTPResponse(connection)
        response.begin()
        assert response.status < 500


def test_a_client_that_hangs_up_in_mid_body_is_no_bug_of_ours(site, api, caplog):
    with site.connect() as connection:
        head = b"POST /api/matches HTTP/1.1\r\nhost: a\r\ncontent-length: 99\r\n"
        connection.sendall(head + b"expect: 100-continue\r\n\r\n")
        assert b"100 Continue" in connection.recv(99)
    ok(api.get("/health"))
    assert "A request failed" not in caplog.text
