"""Players who keep acting whatever happens to the server, and the audit of what they were told."""

import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPConnection, HTTPException
from random import Random

from rostra.engine.match import Match
from rostra.engine.record import Record
from rostra.engine.verify import verify
from rostra.games.caesar import GAME
from rostra.store import log, matches
from tests import luck
from tests.server import clients
from tests.server.clients import bearer

PATIENCE_SECONDS = 120
PAUSE_SECONDS = 0.02
ASIDES = ("resign", "undo", "assign-hits")


until = partial(clients.until, patience=PATIENCE_SECONDS)


def call(url, path, token=None, body=None):
    with closing(HTTPConnection(url.removeprefix("http://"), timeout=PATIENCE_SECONDS)) as line:
        line.request("POST" if body else "GET", path, body and json.dumps(body), bearer(token))
        response = line.getresponse()
        return response.status, json.loads(response.read())


@dataclass
class Player:
    """Plays one match after another. A request without a clear answer is sent again."""

    urls: list[str]
    wish: dict
    rng: Random
    acted: dict = field(default_factory=dict)
    """For each match: the seat, the `at` and the action of all that it holds to be done."""
    refusals: Counter = field(default_factory=Counter)
    unanswered: int = 0
    count: int = 0

    def play(self, stop):
        while not stop.is_set():
            wish = self.wish | {"seed": f"{luck.SEED} {self.rng.random()}"}
            _status, made, _tries = self._insist("/api/matches", None, wish, 201)
            path, tokens = f"/api/matches/{made['id']}", made["tokens"]
            self.acted[made["id"]], seat = [], "caesar"
            sight = self._insist(path, tokens[seat])[1]
            while not (stop.is_set() or sight["outcome"]):
                awaited = [each for each in sight["waiting_on"] if each in tokens]
                if seat in awaited:
                    sight = self._act(made, seat, sight)
                    continue
                time.sleep(0 if awaited else PAUSE_SECONDS)
                seat = next(iter(awaited), seat)
                sight = self._insist(path, tokens[seat])[1]

    def _act(self, made, seat, sight):
        path, token = f"/api/matches/{made['id']}", made["tokens"][seat]
        action = self.rng.choice([o for o in sight["offers"] if o["verb"] not in ASIDES])["example"]
        sent = {"at": sight["at"], "action": action}
        status, after, tries = self._insist(f"{path}/actions", token, sent, 200, 409)
        assert status == 200 or tries > 1, "a first attempt was taken for a repeat"
        self.acted[made["id"]].append((seat, sight["at"], action))
        self.count += 1
        return after if status == 200 else self._insist(path, token)[1]

    def _insist(self, path, token, body=None, *expected):
        give_up, tries = time.monotonic() + PATIENCE_SECONDS, 0
        while time.monotonic() < give_up:
            tries += 1
            try:
                status, answer = call(self.rng.choice(self.urls), path, token, body)
            except (OSError, HTTPException, ValueError):
                self.unanswered += 1
            else:
                if status != 503:
                    assert status in (expected or (200,)), answer
                    return status, answer, tries
                self.refusals[answer["detail"]] += 1
            time.sleep(PAUSE_SECONDS)
        raise AssertionError("the site never came back")


class Crowd:
    def __init__(self, urls, pairs=2, soloists=1):
        wishes = [{}] * pairs + [{"seats": {"pompey": "bot:random"}}] * soloists
        self.players = [
            Player(urls, {"game": "caesar", **wish}, Random(number))
            for number, wish in enumerate(wishes)
        ]
        self._games = []

    @contextmanager
    def playing(self):
        stop = threading.Event()
        with ThreadPoolExecutor(len(self.players)) as pool:
            self._games = [pool.submit(player.play, stop) for player in self.players]
            try:
                self.each_goes_on()
                yield self
            finally:
                stop.set()
        for game in self._games:
            game.result()

    def actions(self):
        for game in self._games:
            assert not game.done(), game.exception()
        return sum(player.count for player in self.players)

    def each_goes_on(self, actions=3):
        goals = [(player, player.count + actions) for player in self.players]
        until(lambda: self.actions() and all(player.count >= goal for player, goal in goals))

    def refusals(self):
        return sum((player.refusals.copy() for player in self.players), Counter())

    def audit(self, database):
        """The log holds what the players did, once each and in order, and every match verifies."""
        for player in self.players:
            for match_id, acted in player.acted.items():
                record = record_of(database, match_id)
                assert _people_did(record) == acted
                assert verify(GAME, record).mismatches == []
                assert "deadline" not in {entry.kind for entry in record.log}


def record_of(database, match_id):
    with database.frozen() as db:
        row = matches.find(db, match_id)
        return Record(terms=row.terms, snapshot=row.snapshot, log=log.whole(db, match_id, 10**6))


def _people_did(record):
    match, did = Match.resume(GAME, record.terms, record.log[0].keyframe), []
    for entry in record.log[1:]:
        if entry.kind == "action" and match.holders[entry.actor] == "person":
            did.append((entry.actor, match.at(entry.actor), entry.action))
        match.repeat(entry)
    return did


def make_due(database, *match_ids):
    """Brings deadlines forward to now, as a real server's clock cannot be moved."""

    def hasten(db):
        for match_id in match_ids:
            row = matches.find(db, match_id)
            before = copy(row)
            row.due = row.clock.deadline = time.time()
            matches.swap(db, row, before)

    database.write(hasten)


def kinds_logged(database, match_id):
    return [entry.kind for entry in record_of(database, match_id).log]
