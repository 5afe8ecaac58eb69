"""A site in this process, and the programs and browsers that call on it over loopback."""

import asyncio
import json
import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx
import uvicorn
from litestar import Litestar
from sqlalchemy import select, update

from rostra.hosting.site import Site
from rostra.store import matches, schema
from rostra.store.database import Database
from rostra.web.app import create_app
from rostra.web.server import KEEP_ALIVE_SECONDS
from rostra.web.settings import Settings

PATIENCE_SECONDS = 30
MOST_ACTIONS = 3000
SEATS = ("caesar", "pompey")
RESIGN = {"verb": "resign"}
RUNNING = []
"""The sites that run in this process."""


def until(found, patience=PATIENCE_SECONDS):
    """It looks less and less often, so that a slow machine is not made slower still."""
    began = time.monotonic()
    while not (value := found()):
        waited = time.monotonic() - began
        assert waited < patience, "it never happened"
        time.sleep(min(0.1, 0.003 + waited / 4))
    return value


def together(*calls):
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


class FakeClock:
    """Stands still until a test moves it."""

    def __init__(self, time=1_800_000_000.0):
        self._time, self.sites = time, set()

    def __call__(self):
        return self._time

    @property
    def time(self):
        return self._time

    @time.setter
    def time(self, time):
        self._time = time
        for site in self.sites:
            site.nudge()


class PromptSite(Site):
    """Looks for what is due as soon as it is nudged. Tests that wait for ticks are slow."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._bells = {}

    async def pause(self, seconds):
        bell = self._bells.setdefault(asyncio.current_task(), asyncio.Event())
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await bell.wait()
        bell.clear()

    def nudge(self):
        for task, bell in self._bells.copy().items():
            task.get_loop().call_soon_threadsafe(bell.set)


@dataclass
class RunningSite:
    url: str
    app: Litestar
    database: Database

    def contents(self):
        """Every row, once the bots have come to rest."""
        self.settle()
        tables = schema.metadata.tables.values()
        return self.database.read(
            lambda db: {t.name: set(map(tuple, db.execute(select(t)))) for t in tables}
        )

    def catch_up(self, now):
        """Waits until nothing is due by then, and no bot owes a move."""
        self.work_off(lambda db: matches.due_by(db, now))
        self.settle()

    def settle(self):
        until(lambda: not self.database.read(matches.with_bot_due))

    def stop_real_clocks(self):
        if self.app.state.site.now is time.time:
            ticking = update(schema.matches).where(schema.matches.c.due.is_not(None))
            self.database.write(lambda db: db.execute(ticking.values(due=None)))

    def work_off(self, due):
        """Nudges the site until the query finds nothing."""

        def done():
            if left := self.database.read(due):
                self.app.state.site.nudge()
            return not left

        until(done)

    def connect(self):
        address = httpx.URL(self.url)
        return socket.create_connection((address.host, address.port), PATIENCE_SECONDS)


@contextmanager
def running_site(address, public_url=None, now=time.time, policy=None, limits=None, **settings):
    """Litestar's test client gives each request a loop of its own, which no bot would outlive."""
    database = Database(address)
    database.migrate()
    site = PromptSite(database, public_url, now, policy, limits)
    app = create_app(site, settings=Settings(**settings))
    told_of_time = getattr(now, "sites", set())
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        ws="none",
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        running = RunningSite(f"http://127.0.0.1:{listener.getsockname()[1]}", app, database)
        RUNNING.append(running)
        try:
            until(lambda: server.started)
            told_of_time.add(site)
            yield running
        finally:
            RUNNING.remove(running)
            told_of_time.discard(site)
            server.should_exit = True
            thread.join()


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response


def problem(response, status):
    assert ok(response, status).headers["content-type"] == "application/problem+json"
    body = response.json()
    assert body["status"] == status
    assert body["detail"]
    return body


def bearer(token):
    return {"authorization": f"Bearer {token}"} if token else {}


def first_move(sight):
    asides = ("resign", "undo", "assign-hits")
    return next(offer["example"] for offer in sight["offers"] if offer["verb"] not in asides)


def path_of(link):
    return httpx.URL(link).path


class Api(httpx.Client):
    def __init__(self, url):
        # Plain HTTP only, and loading the certificates would cost more than most tests.
        super().__init__(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False)

    def create(self, **wish):
        made = ok(self.post("/api/matches", json={"game": "caesar", **wish}), 201).json()
        return Table(self, made)

    def accept(self, link, token=None, **claim):
        return self.post(
            f"/api/invitations/{link.rpartition('/')[2]}", json=claim, headers=bearer(token)
        )


class Table:
    """A match made through the API. A reader is a seat, "host", or None for a spectator."""

    def __init__(self, api, made):
        self.api, self.made, self.id = api, made, made["id"]
        self.tokens = {**made["tokens"], "host": made.get("host_token"), None: None}
        self.page = f"/matches/{self.id}"
        self.path = f"/api{self.page}"

    def get(self, reader, route=""):
        return self.api.get(self.path + route, headers=bearer(self.tokens[reader]))

    def post(self, reader, route, body=None):
        return self.api.post(self.path + route, headers=bearer(self.tokens[reader]), json=body)

    def from_page(self, reader, route="", **query):
        headers = bearer(self.tokens[reader])
        return ok(self.api.get(self.page + route, headers=headers, params=query))

    def see(self, reader=None):
        return ok(self.get(reader)).json()

    def send(self, reader, at, action):
        return self.post(reader, "/actions", {"at": at, "action": action})

    def steer(self, reader, verb, **arguments):
        return self.post(reader, "/table", {"verb": verb, **arguments})

    def arranged(self, reader=None):
        return ok(self.get(reader, "/table")).json()

    def kinds(self):
        return [message["data"]["kind"] for message in self.events(None)]

    def act(self, seat, action=None):
        sight = self.see(seat)
        return ok(self.send(seat, sight["at"], action or first_move(sight))).json()

    def moves(self, choose=first_move):
        """Plays the people's seats to the end, yielding the answer to each action."""

        def due():
            sight = self.see()
            awaited = [seat for seat in sight["waiting_on"] if seat in self.tokens]
            return ["over"] if sight["outcome"] else awaited

        awaited = until(due)
        for _ in range(MOST_ACTIONS):
            if awaited == ["over"]:
                return
            sight = self.see(awaited[0])
            sight = ok(self.send(awaited[0], sight["at"], choose(sight))).json()
            yield sight
            awaited = [s for s in sight["waiting_on"] if s in self.tokens] or until(due)
        raise AssertionError("the match does not end")

    def reach(self, step, choose=first_move):
        return next(s for s in self.moves(choose) if s["view"]["decision"]["step"] == step)

    @contextmanager
    def stream(self, reader, last=None, **query):
        headers = bearer(self.tokens[reader]) | ({} if last is None else {"last-event-id": last})
        with self.api.stream("GET", f"{self.path}/stream", headers=headers, params=query) as open_:
            assert open_.status_code == 200
            assert open_.headers["content-type"].startswith("text/event-stream")
            yield _messages(open_)

    def events(self, reader):
        """The reader's whole stream so far."""
        with self.stream(reader) as stream:
            return [next(stream) for _ in range(self.see(reader)["seq"])]


def _messages(response):
    fields = {}
    for line in response.iter_lines():
        if line:
            name, _, value = line.partition(": ")
            fields[name] = json.loads(value) if name == "data" else value
        else:
            if "data" in fields and fields.get("event") != "ping":
                yield fields
            fields = {}


class Browser(Api):
    """A guest, with a cookie."""

    def __init__(self, url):
        super().__init__(url)
        self.csrf = re.search(r'name="csrf" value="(.+?)"', ok(self.get("/new/caesar")).text)[1]

    def submit(self, path, **fields):
        return self.post(path, data={"csrf": self.csrf, **fields})

    def script(self, path, body=None, **query):
        return self.post(path, json=body, params=query, headers={"x-csrf-token": self.csrf})

    def host(self, caesar="me", pompey="open", name="Aurelia", **fields):
        """Makes a match, and returns the path of its page."""
        seats = {"seat.caesar": caesar, "seat.pompey": pompey}
        return ok(self.submit("/new/caesar", name=name, **seats, **fields), 303).headers["location"]

    def invitations(self, page):
        return re.findall(r'value="[^"]*(/join/[\w-]+)"', ok(self.get(page)).text)

    def join(self, path, name="Brutus", **fields):
        return self.submit(path, name=name, **fields)

    def frame(self, page, **query):
        return ok(self.get(f"{page}/frame", params=query)).json()

    def act(self, page, action, **query):
        at = self.frame(page, **query)["at"]
        return self.script(f"{page}/actions", {"at": at, "action": action}, **query)

    def discard(self, page, **query):
        return ok(self.act(page, {"verb": "discard", "card": self.hand(page, **query)[0]}, **query))

    def hand(self, page, **query):
        regions = "".join(self.frame(page, **query)["regions"].values())
        return re.findall(r'data-thing="card:(.+?)"', regions)

    def device_link(self, page, **query):
        html = ok(self.script(f"{page}/devices", **query)).json()["html"]
        return re.search(r"/seat/[\w-]+", html)[0]
