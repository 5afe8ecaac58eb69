"""People with accounts, and the leagues that they play in."""

import re
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from zoneinfo import ZoneInfo

import pytest

from rostra.hosting import timekeeper
from tests.server.clients import Api, Browser, FakeClock, RunningSite, bearer, ok, problem

PASSWORD = "seven hills and a river"
_numbers = count(2)
on_sqlite = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
"""For a test that needs no query which the others do not run on both databases."""


def fresh(stem):
    """A name that looks like no other test's."""
    return f"{stem} {next(_numbers)}"


def moment(when, zone="UTC"):
    return datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(zone)).timestamp()


class Member(Browser):
    """A browser that follows its cookie when that is replaced."""

    def submit(self, path, **fields):
        response = super().submit(path, **fields)
        if "set-cookie" in response.headers:
            self.reload()
        return response

    def reload(self):
        self.csrf = re.search(
            r'name="csrf" value="(.+?)"', self.get("/account/deleted", follow_redirects=True).text
        )[1]

    @property
    def cookie(self):
        return self.cookies["rostra_guest"]

    def sign_up(self, name):
        ok(self.submit("/sign-up", username=name, password=PASSWORD), 303)
        return self

    def sign_in(self, name, password=PASSWORD):
        return self.submit("/sign-in", username=name, password=password)

    def is_signed_in(self):
        return self.get("/account").status_code == 200

    def seat(self, page):
        return self.frame(page)["seat"]


@dataclass
class World:
    site: RunningSite
    api: Api
    clock: FakeClock

    def sign_up(self, name):
        made = self.api.post("/api/accounts", json={"name": name, "password": PASSWORD})
        return ok(made, 201).json()["token"]

    def sign_in(self, name, password=PASSWORD, **headers):
        return self.api.post(
            "/api/sessions", json={"name": name, "password": password}, headers=headers
        )

    def go_to(self, time):
        self.clock.time = time
        self.site.work_off(lambda db: timekeeper.due_by(db, time))


class League:
    """A league made through the API. People go by short names, and get accounts when needed."""

    def __init__(self, world, opened, zone="UTC", seats=2, **options):
        self.world, self.zone, self.tokens, self.names = world, zone, {None: None}, {}
        world.clock.time = moment(opened, zone)
        wish = {"game": "emperor", "name": "The Lupercal", "zone": zone, "seats": seats}
        made = self.post("host", "/api/leagues", wish | {"options": {"events": "none", **options}})
        self.id = ok(made, 201).json()["league"]["id"]
        self.path, self.page = f"/api/leagues/{self.id}", f"/leagues/{self.id}"

    def headers(self, who):
        if who not in self.tokens:
            self.names.setdefault(who, fresh(who))
            self.tokens[who] = self.world.sign_up(self.names[who])
        return bearer(self.tokens[who])

    def post(self, who, path, body=None):
        return self.world.api.post(path, json=body, headers=self.headers(who))

    def see(self, who=None):
        return ok(self.world.api.get(self.path, headers=self.headers(who))).json()

    def go_to(self, when):
        self.world.go_to(moment(when, self.zone))

    def send(self, who, verb, **arguments):
        return self.post(who, self.path, {"verb": verb, **arguments})

    def refusal(self, who, verb, status=409, **arguments):
        return problem(self.send(who, verb, **arguments), status)["detail"]

    def join(self, *people):
        return [ok(self.send(who, "join")).json()["me"]["seat"] for who in people]

    def queue(self, *people):
        for who in people:
            ok(self.send(who, "queue"))

    @property
    def match(self):
        return f"/api/matches/{self.see()['round']['match']}"

    def sight(self, who, match=None):
        return ok(self.world.api.get(match or self.match, headers=self.headers(who))).json()

    def act(self, who, action):
        match = self.match
        sent = {"at": self.sight(who, match)["at"], "action": action}
        return self.post(who, f"{match}/actions", sent)

    def move(self, verb, *people):
        """Each makes the first move of this kind that is offered."""
        match = self.match
        for who in people:
            sight = self.sight(who, match)
            action = next(each["example"] for each in sight["offers"] if each["verb"] == verb)
            ok(self.post(who, f"{match}/actions", {"at": sight["at"], "action": action}))

    def settle(self, *people):
        self.join(*people)
        self.move("home", *people)

    def accuse(self, who, times=1):
        cheat = {"verb": "cheat", "seat": self.see(who)["me"]["seat"], "reason": "Two seats"}
        for _ in range(times):
            ok(self.act("host", cheat))

    def delete(self, who):
        ok(self.post(who, "/api/account/delete", {"password": PASSWORD}), 204)
        del self.tokens[who]

    def short(self, entries):
        return [entry["who"]["name"].rpartition(" ")[0] for entry in entries]

    def seated(self):
        return self.short(sorted(self.see()["round"]["standings"], key=lambda s: int(s["seat"])))

    def line(self):
        return self.short(self.see()["line"])

    def standing(self, who):
        rows = self.see()["round"]["standings"]
        row = next(row for row in rows if row["who"]["name"] == self.names[who])
        return row["fate"], row["warnings"]

    def bans(self):
        bans = self.see()["bans"]
        return dict(zip(self.short(bans), (ban["through_round"] for ban in bans), strict=True))

    def titles(self, who):
        profile = ok(self.world.api.get(f"/api/people/{self.names[who]}")).json()
        return [(each["title"], each["round"], each["round_name"]) for each in profile["titles"]]
