"""Past a limit the answer is 413, 422 or 429, and nobody else notices."""

import asyncio
import re
import threading
import time
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from select import select
from types import SimpleNamespace

import pytest
from litestar._parsers import parse_query_string
from prometheus_client.parser import text_string_to_metric_families

from rostra.cli import main
from rostra.hosting import clients, metering
from rostra.hosting.limits import LIMITS, Limit, Limits
from rostra.hosting.site import Site
from rostra.hosting.sponsors import Sponsors
from rostra.store.database import sqlite_url
from tests.server.clients import RESIGN, Api, FakeClock, ok, problem, running_site, together, until
from tests.server.faults.crowd import kinds_logged

PROXY = ("127.0.0.1",)


@pytest.fixture
def start(tmp_path):
    """Starts a site with these limits, and returns a way to call it from any example address."""
    with ExitStack() as stack:

        def started(limits, proxies=PROXY, **settings):
            address = sqlite_url(tmp_path)
            site = running_site(address, limits=Limits(limits), proxies=proxies, **settings)
            url = stack.enter_context(site).url

            def caller(address=None):
                api = stack.enter_context(Api(url))
                api.headers.update({"x-forwarded-for": address} if address else {})
                return api

            return caller

        yield started


class Stopwatch:
    """The allowances' time, which moves only when a test moves it."""

    def __init__(self, real):
        self.now, self.thread_time = 0.0, real.thread_time

    def monotonic(self):
        return self.now


@pytest.fixture
def watch(monkeypatch):
    monkeypatch.setattr(metering, "time", stopped := Stopwatch(metering.time))
    return stopped


def statuses(api, times, path="/health", **request):
    return [api.get(path, **request).status_code for _ in range(times)]


def samples(api):
    families = text_string_to_metric_families(ok(api.get("/metrics")).text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_requests_are_rationed_by_address_and_the_ration_comes_back(start, watch):
    caller = start({"requests": 5})
    flood = caller("192.0.2.1")
    assert statuses(flood, 2, "/nothing") + statuses(flood, 4) == [404] * 2 + [200] * 3 + [429]
    refused = flood.post("/api/matches", json={"game": "caesar"})
    assert "Too many requests" in problem(refused, 429)["detail"]
    assert (refused.headers["retry-after"], "content-security-policy" in refused.headers) == (
        "2",
        True,
    )
    assert "<h1>" in ok(flood.get("/", headers={"accept": "text/html"}), 429).text
    assert statuses(caller("192.0.2.2"), 1) == [200]
    assert statuses(caller("192.0.2.2, 192.0.2.1"), 1) == [
        429
    ]  # Only the last is the proxy's word.
    watch.now += 2
    assert statuses(flood, 2) == [200, 429]
    household = [statuses(caller(f"2001:db8::{number}"), 2) for number in range(3)]
    assert household == [[200, 200], [200, 200], [200, 429]]


@pytest.mark.parametrize("proxies", [(), ("192.0.2.200",)])
def test_forwarded_headers_count_for_nothing_unless_that_proxy_is_named(start, watch, proxies):
    caller = start({"requests": 3}, proxies)
    assert [statuses(caller(f"192.0.2.{n}"), 1)[0] for n in range(4)] == [200, 200, 200, 429]


def test_a_program_on_this_computer_is_spared_but_not_what_an_unnamed_proxy_passes_on(
    start, watch, monkeypatch, caplog
):
    monkeypatch.setitem(LIMITS, "requests", Limit(2, 10))
    caller = start({}, proxies=())
    assert statuses(caller(), 5) == [200] * 5
    assert statuses(caller("192.0.2.1"), 3) == [200, 200, 429]
    assert caplog.text.count("--proxy 127.0.0.1") == 1


def test_thirty_seats_behind_one_address_play_a_day_within_the_usual_limits(start, watch):
    """No time passes, so nothing fills again."""
    api = start({})("192.0.2.1")
    table = api.create(game="emperor", seat_count=30, options={"events": "none"})
    seats = list(table.made["tokens"])
    assert len(seats) == 30
    with ExitStack() as streams:
        for seat in seats:
            streams.enter_context(table.stream(seat))
        for seat in seats:
            sight = table.see(seat)
            home = next(offer["example"] for offer in sight["offers"] if offer["verb"] == "home")
            ok(table.send(seat, sight["at"], home))
            ok(table.post(seat, "/chat", {"text": "Ave"}), 201)


def test_every_way_of_making_a_match_is_counted_but_no_mistake(start, watch):
    caller = start({"matches": 2})
    api = caller("192.0.2.1")
    problem(api.post("/api/matches", json={"game": "chess"}), 422)
    table = api.create()
    table.act("caesar", RESIGN)
    ok(table.post("caesar", "/rematch"), 201)
    ok(table.post("pompey", "/rematch"), 201)
    refused = api.post("/api/matches", json={"game": "caesar"})
    assert "Too many matches" in problem(refused, 429)["detail"]
    assert refused.headers["retry-after"] == str(12 * 3600)
    csrf = re.search(r'name="csrf" value="(.+?)"', api.get("/new/caesar").text)[1]
    assert "Too many matches" in ok(api.post("/new/caesar", data={"csrf": csrf}), 429).text
    account = api.post("/api/accounts", json={"name": "Livia", "password": "seven hills"}).json()
    api.headers["authorization"] = f"Bearer {account['token']}"
    problem(api.post("/api/leagues", json={"game": "emperor", "name": "Ours"}), 429)
    caller("192.0.2.2").create()


def test_messages_and_streams(start, watch):
    table = start({"messages": 2, "streams": 2}, proxies=())().create()
    said = [table.post("caesar", "/chat", {"text": "Ave"}).status_code for _ in range(3)]
    assert (said, len(table.get(None, "/chat").json())) == ([201, 201, 429], 2)
    with table.stream("caesar") as _one, table.stream(None) as _other:
        for path in (f"{table.path}/stream", f"{table.page}/stream/"):
            problem(table.api.get(path), 429)
        table.act("caesar")
        counts = samples(table.api)
    assert (counts["rostra_streams",], counts["rostra_limited_total", "streams"]) == (2, 2)
    until(lambda: samples(table.api)["rostra_streams",] == 0)
    with table.stream(None) as stream:
        next(stream)


def test_sizes(start):
    sizes = {"body-size": 2, "paste-size": 1, "nesting": 3, "name-length": 5, "message-length": 9}
    api = start(sizes, proxies=())()
    table = api.create(game="imperium", by_posts=True, others="open")
    assert "2 KiB" in problem(api.post("/api/matches", content=" " * 2049), 413)["detail"]
    assert (
        "1 KiB" in problem(table.post("host", "/desk/review", {"text": "x" * 1025}), 413)["detail"]
    )
    for wish, words in (({"options": {"a": [[]]}}, "nested"), ({"name": "Brutus"}, "most 5")):
        refused = api.post("/api/matches", json={"game": "caesar", **wish})
        assert words in problem(refused, 422)["detail"]
    ok(table.post("host", "/chat", {"text": "x" * 9}), 201)
    problem(table.post("host", "/chat", {"text": "x" * 10}), 422)


def spare_only(site, address, seconds, limit="cpu"):
    """Spends all of a client's CPU time but this much."""
    allowance = site.app.state.site.clients.at(address).allowances[limit]
    allowance.spend(LIMITS[limit].usual - seconds)


def test_bots_rest_when_their_share_is_spent_and_those_that_play_alone_rest_first(tmp_path, watch):
    wish = {"game": "caesar", "seats": {"pompey": "bot:random"}}
    with running_site(sqlite_url(tmp_path), proxies=PROXY) as site, Api(site.url) as api:
        api.headers["x-forwarded-for"] = "192.0.2.1"
        client = site.app.state.site.clients.at("192.0.2.1")
        spare_only(site, "192.0.2.1", 50, "bot-cpu")
        alone, table = api.create(others="bot:random"), api.create(**wish)
        until(lambda: table.see()["waiting_on"] == ["caesar"])
        assert (kinds_logged(site.database, alone.id), client.resting_bots) == (["setup"], 1)

        for _match in range(clients.MOST_RESTING - 1):
            api.create(others="bot:random")
        until(lambda: client.resting_bots == clients.MOST_RESTING)
        assert "bots" in problem(api.post("/api/matches", json=wish), 429)["detail"]

        spare_only(site, "192.0.2.2", -50, "bot-cpu")
        api.headers["x-forwarded-for"] = "192.0.2.2"
        assert "bots" in problem(api.post("/api/matches", json=wish), 429)["detail"]


def test_a_clients_bots_think_in_turn_and_stop_at_the_first_thought_that_overdraws(watch):
    sponsors, thought = Sponsors(clients.Clients()), []

    async def think(match_id):
        sponsors.note(match_id, f"192.0.2.{match_id[0]}")
        async with sponsors.bots_turn(match_id, "slow", attended=True):
            await asyncio.sleep(0)
            metering.charge(LIMITS["bot-cpu"].usual * 0.6)
            thought.append(match_id)

    async def burst():
        tasks = [asyncio.create_task(think(match_id)) for match_id in ("1a", "1b", "1c", "2a")]
        for _step in range(10 * len(tasks)):
            await asyncio.sleep(0)

    asyncio.run(burst())
    assert thought == ["1a", "2a", "1b"]


def test_deadlines_are_paid_for_and_wait_for_a_client_that_is_overdrawn(tmp_path, watch):
    clock, watch.thread_time = FakeClock(), count(step=0.001).__next__
    with running_site(sqlite_url(tmp_path), now=clock, proxies=PROXY) as site, Api(site.url) as api:
        tables = []
        for number in (1, 2):
            api.headers["x-forwarded-for"] = f"192.0.2.{number}"
            tables.append(api.create(pace=60 + number))
        spare_only(site, "192.0.2.1", -1)
        clock.time += 62
        until(lambda: "deadline" in kinds_logged(site.database, tables[1].id))
        assert kinds_logged(site.database, tables[0].id) == ["setup"]

        watch.now += 86400
        allowance = site.app.state.site.clients.at("192.0.2.1").allowances["cpu"]
        site.catch_up(clock.time)
        assert "deadline" in kinds_logged(site.database, tables[0].id)
        until(lambda: not allowance.is_full())


def test_a_client_has_one_deadline_applied_at_a_time():
    sponsors = Sponsors(clients.Clients())
    for match_id in ("1a", "1b", "2a"):
        sponsors.note(match_id, f"192.0.2.{match_id[0]}")
    assert list(sponsors.affordable(["1a", "1b", "2a", "nobodys"])) == ["1a", "2a", "nobodys"]


def test_a_burst_is_not_admitted_whole_before_it_is_paid_for(start, watch, monkeypatch):
    def dearly(db, _match_id):
        metering.charge(2 * LIMITS["cpu"].usual)

    async def late(site, work):
        await asyncio.sleep(0.1)
        return await read(site, work)

    read = Site.read
    monkeypatch.setattr(clients, "MOST_IN_HAND", 2)
    api = start({})("192.0.2.1")
    monkeypatch.setattr("rostra.web.api.matches", SimpleNamespace(find=dearly))
    monkeypatch.setattr(Site, "read", late)
    answers = together(*[partial(api.get, "/health")] * 6)
    assert 1 <= sum(answer.is_success for answer in answers) <= 2
    assert {answer.status_code for answer in answers} == {200, 429}


def test_work_on_the_event_loop_is_paid_for_too(start, watch):
    api = start({})("192.0.2.1")
    watch.thread_time = count(step=LIMITS["cpu"].usual + 1).__next__
    assert statuses(api, 2, "/nothing") == [404, 429]


def test_long_queries_are_not_kept(start):
    api = start({})()
    for number in range(3):
        ok(api.get(f"/new/caesar/length?{number}" + "&a" * 1000))
    assert parse_query_string.cache_info().currsize == 1


@pytest.mark.parametrize("work", ["map", "paste", "coach"])
def test_dear_work_is_paid_for_before_more_begins(tmp_path, watch, monkeypatch, work):
    def dearly(seconds):
        """What another process has spent, so that the test holds however fast that is."""
        metering.charge(1000 * seconds)

    def thread_time():
        aside = threading.current_thread().name.startswith("rostra-aside")
        return time.thread_time() * (1000 if aside else 1)

    watch.thread_time = thread_time
    monkeypatch.setattr("rostra.hosting.site.charge", dearly)
    monkeypatch.setattr("rostra.hosting.workers.metering", SimpleNamespace(charge=dearly))
    wishes = {
        "map": [{}, {"game": "emperor", "seat_count": 2}],
        "paste": [{"game": "imperium", "by_posts": True, "others": "open"}] * 2,
        "coach": [{"coach": True}] * 2,
    }
    paste = {"text": "".join(f"Gaul: march A1 to Nowhere {n}\n" for n in range(400))}
    ask = {
        "map": lambda table: table.api.get(f"{table.page}/map.png"),
        "paste": lambda table: table.post("host", "/desk/review", paste),
        "coach": lambda table: table.get("caesar", "/suggestion"),
    }[work]
    with running_site(sqlite_url(tmp_path), proxies=PROXY) as site, Api(site.url) as api:
        tables = [api.create(**wish) for wish in wishes[work]]
        for table in tables if work == "map" else ():  # All but the dear part.
            ok(api.get(f"{table.page}/map.png", headers={"if-none-match": "*"}), 304)
        api.headers["x-forwarded-for"] = "192.0.2.1"
        spare_only(site, "192.0.2.1", 0.5)

        answers = together(*(partial(ask, table) for table in tables))

        assert sorted(answer.status_code for answer in answers) == [200, 429]
        assert "server’s time" in problem(api.get("/health"), 429)["detail"]
        ok(api.get("/health", headers={"x-forwarded-for": "192.0.2.2"}))
        watch.now += 86400
        ok(api.get("/health"))


def test_a_clients_large_bodies_are_read_one_at_a_time(tmp_path):
    head = b"POST /api/records HTTP/1.1\r\nhost: a\r\nx-forwarded-for: 192.0.2.%d\r\n"
    head += b"content-length: 9000000\r\nexpect: 100-continue\r\n\r\n"
    with (
        running_site(sqlite_url(tmp_path), proxies=PROXY) as site,
        site.connect() as first,
        site.connect() as second,
        site.connect() as others,
    ):
        first.sendall(head % 1)
        assert b"100 Continue" in first.recv(99)
        second.sendall(head % 1)
        others.sendall(head % 2)
        assert b"100 Continue" in others.recv(99)
        assert select([second], [], [], 0)[0] == []
        first.close()
        assert b"100 Continue" in second.recv(99)


def test_clients_that_owe_nothing_are_forgotten(watch, monkeypatch):
    monkeypatch.setattr(clients, "SWEEP_SECONDS", 0)
    known = clients.Clients()
    known.at("192.0.2.1").take("matches")
    known.at("192.0.2.2").take("requests")
    watch.now += 10
    known.at("192.0.2.3")
    assert list(known.known) == ["192.0.2.1", "192.0.2.3"]


def test_metrics_are_only_for_this_computer_unless_there_is_a_token(start):
    caller = start({}, proxies=())
    table = caller().create()
    table.act("caesar")
    counts = samples(caller())
    assert counts["rostra_requests_total", "POST", "/api/matches/{match_id}/actions", "200"] == 1
    assert (counts["rostra_database_up",], counts["rostra_deadlines_late",]) == (1, 0)
    assert table.id not in str(counts)
    problem(caller("192.0.2.1").get("/metrics"), 404)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--limit speed=3", "Choose from: requests"),
        ("--limit streams=0", "or off"),
        ("--limit nesting=off", "from 1 to 200"),
        ("--proxy 0.0.0.0/0", "A proxy is"),
        ("--proxy nginx", "A proxy is"),
    ],
)
def test_a_bad_setting_is_named(flags, words, tmp_path, capsys):
    assert main(["serve", "--data", str(tmp_path), *flags.split()]) == 2
    assert words in capsys.readouterr().err


def test_the_docs_state_each_limit():
    page = (Path(__file__).parents[3] / "docs/limits.md").read_text()
    stated = dict(re.findall(r"^\| `([\w-]+)` \| ([\d,]+)", page, re.M))
    assert stated == {name: f"{limit.usual:,}" for name, limit in LIMITS.items()}
