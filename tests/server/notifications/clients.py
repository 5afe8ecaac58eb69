"""A site that goes by a fake clock, and may send only to the mocks."""

from dataclasses import dataclass

from sqlalchemy import select

from rostra.store import outbox
from rostra.store.schema import destinations
from tests.server.clients import Api, FakeClock, RunningSite, bearer, ok
from tests.server.notifications.mocks import WebService

READY = {"verb": "ready", "ready": True}
HOUR, DAY = 3600, 86400
SECRET = "sEcReT" * 7
WEBHOOK = f"https://discord.com/api/webhooks/123456789012345678/{SECRET}"


@dataclass
class World:
    site: RunningSite
    api: Api
    clock: FakeClock
    web: WebService

    def wait(self, seconds=0):
        """Lets time pass, and returns when all that is due has been dealt with."""
        self.clock.time += seconds
        self.site.catch_up(self.clock.time)

        def busy(db):
            due = outbox.destinations_due(db, self.clock.time)
            claimed = select(destinations).where(destinations.c.claimed_until > 0)
            return (
                due or db.execute(claimed).first() or outbox.destinations_due(db, self.clock.time)
            )

        self.site.work_off(busy)

    def command(self, table, reader, verb, **arguments):
        path = f"{table.path}/channels" if reader == "host" else "/api/notifications"
        body = {"verb": verb, **arguments}
        return self.api.post(path, json=body, headers=bearer(table.tokens[reader]))

    def add(self, table, reader, service, fields, **more):
        """Returns the new destination's id."""
        known = [each["id"] for each in self.listed(table, reader)]
        added = ok(self.command(table, reader, "add", service=service, fields=fields, **more))
        return next(each["id"] for each in added.json()["destinations"] if each["id"] not in known)

    def follow(self, table, reader, name=None, **more):
        """At the mock, under the reader's name."""
        return self.add(table, reader, "url", {"url": self.url(name or reader)}, **more)

    def url(self, name):
        return f"json://{self.web.host}/{name}"

    def listed(self, table, reader):
        path = f"{table.path}/channels" if reader == "host" else "/api/notifications"
        return ok(self.api.get(path, headers=bearer(table.tokens[reader]))).json()["destinations"]

    def saved(self):
        return self.site.contents()["destinations"]

    def imperium(self, **wish):
        seats = {"Julii": "me", "Gaul": "me"}
        return self.api.create(game="imperium", seats=seats, others="open", **{"pace": DAY} | wish)


def resolve(table):
    ok(table.steer("host", "resolve", at=table.see("host")["at"]))
