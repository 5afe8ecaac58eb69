"""A table with somebody in each role, each with a browser's cookie and a program's token."""

import json
from contextlib import closing

from sqlalchemy import delete, select

from rostra.store import schema
from tests.server.clients import Api, Table, bearer, ok, path_of
from tests.server.members.clients import PASSWORD, Member

HOSTILE = "<img src=x onerror=a()>\"'{{7*7}}"
WHISPER = "Strike at dawn"
ACCOUNT_NAMES = {"host": "Hortensia", "spectator": "Servilia"}
SEATS = {"seat": "Julii", "other seat": "Gaul", "removed player": "Pontus", "ally": "Scipii"}


class Scene:
    def __init__(self, site, stack):
        self.site, self.api = site, stack.enter_context(Api(site.url))
        roles = ("stranger", "seat elsewhere", *ACCOUNT_NAMES, *SEATS)
        self.browsers = {role: stack.enter_context(closing(Member(site.url))) for role in roles}
        self.sessions = {}
        for role, name in ACCOUNT_NAMES.items():
            self.sessions[role] = self.browsers[role].sign_up(name).cookie
        self.elsewhere = self.api.create(seats={"pompey": "open"})
        self._link(self.elsewhere, "caesar", "seat elsewhere")
        self.public, self.private = self._table("link"), self._table("private")
        wish = {"game": "emperor", "name": HOSTILE, "seats": 2}
        founded = self.api.post("/api/leagues", json=wish, headers=bearer(self.sessions["host"]))
        self.league = ok(founded, 201).json()["league"]["id"]
        self._matches = site.database.read(lambda db: db.scalars(select(schema.matches.c.id)).all())

    def _link(self, table, reader, role):
        link = ok(table.post(reader, "/devices"), 201).json()["link"]
        ok(self.browsers[role].submit(path_of(link)), 303)

    def _table(self, visibility):
        fields = {"by_posts": "1", "coach": "1", "pace": "86400", "visibility": visibility}
        made = ok(self.browsers["host"].submit("/new/imperium", **fields), 303)
        table = Table(self.api, {"id": made.headers["location"].split("/")[2], "tokens": {}})
        table.tokens |= self.sessions | {"seat elsewhere": self.elsewhere.tokens["caesar"]}
        table.tokens["stranger"] = None
        table.invitation = table.arranged("host")["table_invitation"].rpartition("/")[2]
        for role, seat in SEATS.items():
            seated = self.api.accept(table.invitation, name=HOSTILE, seat=seat)
            table.tokens[role] = ok(seated, 201).json()["token"]
            self._link(table, role, role)
        ok(table.steer("host", "remove", seat=SEATS["removed player"]))
        paste = {"text": "", "zone": "UTC", "resolve": "always"}
        seal = ok(table.post("host", "/desk/review", paste)).json()["seal"]
        assert ok(table.post("host", "/desk/enter", paste | {"seal": seal})).json()["resolved"]
        ok(table.post("seat", "/chat", {"text": HOSTILE}), 201)
        ok(table.post("seat", "/chat", {"text": WHISPER, "to": SEATS["ally"]}), 201)
        return table

    def restore(self):
        """Forgets wrong passwords and new matches, and signs in whoever a route has signed out."""
        newer = delete(schema.matches).where(schema.matches.c.id.not_in(self._matches))
        self.site.database.write(lambda db: db.execute(newer))
        self.site.database.write(lambda db: db.execute(delete(schema.attempts)))
        for role, name in ACCOUNT_NAMES.items():
            browser = self.browsers[role]
            if self.api.get("/api/notifications", headers=bearer(browser.cookie)).is_error:
                browser.reload()
                ok(browser.sign_in(name, PASSWORD), 303)
            self.public.tokens[role] = self.private.tokens[role] = browser.cookie

    def _filled(self, body, table, role):
        text = json.dumps(body).replace("$role", role)
        if "$at" in text and role in (*SEATS, "host"):
            text = text.replace("$at", table.get(role).json().get("at", ""))
        if "$seal" in text and role == "host":
            text = text.replace("$seal", table.post("host", "/desk/review", body).json()["seal"])
        if "$edit" in text and role == "host":
            text = text.replace("$edit", table.get("host", "/edits").json()[0]["example"])
        return text

    def ask(self, route, role, table, match_id=None, **query):
        """The status and the text. Of a stream, only the status."""
        names = {"match_id": match_id or table.id, "token": table.invitation, "game_id": "caesar"}
        names |= {"league_id": self.league, "name": ACCOUNT_NAMES["host"], "number": 1, "period": 1}
        names |= {"version": "0", "path": "tokens.css"} | route.names
        if route.path.startswith("/api/"):
            client, headers = self.api, bearer(table.tokens[role])
        else:
            client = self.browsers[role]
            headers = {"x-csrf-token": client.csrf}
        body = {"data": json.loads(self._filled(route.form, table, role))} if route.form else {}
        if route.json is not None:
            body = {"content": self._filled(route.json, table, role)}
        path = route.path.format_map(names)
        with client.stream(route.method, path, headers=headers, params=query, **body) as response:
            if response.headers.get("content-type", "").startswith("text/event-stream"):
                return response.status_code, ""
            return response.status_code, response.read().decode(errors="replace")
