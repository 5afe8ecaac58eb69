"""Every route against every role. `matrix.py` says what must happen."""

from contextlib import ExitStack

import pytest

from rostra.bots.coach import Advice
from rostra.engine.orders import Ready
from rostra.hosting.bot_runner import BotRunner
from rostra.hosting.coaching import Question
from rostra.render.picture.pool import Darkroom
from rostra.store.database import sqlite_url
from tests.server.access.matrix import (
    ANYONE,
    API,
    AT_TABLE,
    MEMBERS,
    OUTSIDERS,
    PAGE,
    PUBLIC,
    ROUTES,
    SEATED,
)
from tests.server.access.scene import SEATS, WHISPER, Scene
from tests.server.clients import ok, problem, running_site

AT_A_MATCH = [route for route in ROUTES if "{match_id}" in route.path]
BAD_TOKENS = {"seat elsewhere", "removed player"}


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    """Drawing and thinking are slow, and come after the checks that are tested here."""

    async def develop(_self, _picture):
        return b"a map"

    async def think(_self, function, asked, *more):
        if isinstance(asked, Question):
            return Advice(Ready(True), [], 0)
        return function(asked, *more)

    address = sqlite_url(tmp_path_factory.mktemp("data"))
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setattr(Darkroom, "_develop", develop)
        patch.setattr(BotRunner, "think", think)
        yield Scene(stack.enter_context(running_site(address, "http://rostra.example")), stack)


def expected(route, role):
    if route.refusal is None and route.path.startswith(API) and role in BAD_TOKENS:
        return 401
    if role in route.may:
        return route.status
    return route.refusal or (403 if role in AT_TABLE else 401)


def test_every_route_is_in_the_matrix(scene):
    served = {
        f"{method} {route.path_format}"
        for route in scene.site.app.routes
        for method in route.methods - {"OPTIONS"}
    }
    assert sorted(map(str, ROUTES)) == sorted(served), "List each route in matrix.py"


@pytest.mark.parametrize("route", ROUTES, ids=str)
def test_each_role_gets_its_answer_and_nobody_elses_secrets(scene, route):
    table = scene.public
    refused, admitted = sorted(ANYONE - route.may), sorted(route.may)
    before = scene.site.contents() if refused and route.method == "POST" else None
    answers = {role: scene.ask(route, role, table) for role in refused}
    if before:
        counted = {"attempts": None}  # A wrong password is counted.
        assert scene.site.contents() | counted == before | counted
    answers |= {role: scene.ask(route, role, table) for role in admitted}
    if route in (*MEMBERS, *PUBLIC) and route.method == "POST":
        scene.restore()

    statuses = {role: status for role, (status, _text) in answers.items()}
    assert statuses == {role: expected(route, role) for role in ANYONE}, answers["host"][1][:300]
    for role, (_status, text) in answers.items():
        assert role == "seat" or WHISPER not in text
        assert role == "host" or "{token}" in route.path or table.invitation not in text
        assert [who for who, token in table.tokens.items() if token and token in text] == []
        assert role in AT_TABLE or scene.private.id not in text
        assert route.path.startswith("/api/") or "<img src=x" not in text


@pytest.mark.parametrize("route", AT_A_MATCH, ids=str)
def test_to_an_outsider_a_private_table_does_not_exist(scene, route):
    nothing = scene.ask(route, "stranger", scene.private, "nosuchmatch")
    assert nothing[0] == 404
    for role in OUTSIDERS:
        assert scene.ask(route, role, scene.private) == nothing, role
    if not route.path.endswith("/join"):
        role = min(route.may & AT_TABLE or AT_TABLE)
        assert scene.ask(route, role, scene.private)[0] == expected(route, role)


def test_no_page_lends_a_seat_to_one_who_asks_for_it(scene):
    routes = [r for r in AT_A_MATCH if r.path.startswith(PAGE) and r.may & SEATED]
    for route in routes:
        for role in ("other seat", "host", "removed player"):
            assert scene.ask(route, role, scene.public, seat=SEATS["seat"])[0] == 403, (route, role)
    assert WHISPER in scene.browsers["seat"].frame(scene.public.page, seat=SEATS["seat"])["chat"]


def test_a_used_or_replaced_invitation_shows_nothing_of_a_private_table(scene):
    host, friend, stranger = (scene.browsers[r] for r in ("host", "seat elsewhere", "stranger"))
    page = host.host(name="Aurelia", visibility="private")
    replaced = host.invitations(page)[0]
    assert "Aurelia" in ok(stranger.get(replaced)).text
    ok(host.script(f"{page}/table", {"verb": "invite", "seat": "pompey"}), 204)
    used = host.invitations(page)[0]
    ok(friend.join(used), 303)
    for link in (replaced, used):
        problem(stranger.get(link), 404)
        problem(stranger.join(link), 404)
    assert page in ok(friend.get(used)).text
