"""A game master at the desk: through the API with a token, or through the page with a cookie."""

from tests.server.clients import bearer, ok
from tests.server.members.clients import moment

OPENED = "2026-03-21 09:00"
AUTHORS = {"Scipii": "Livia", "Gaul": "Brennus"}


class Desk:
    def __init__(self, client, match_id, token=None):
        self.client, self.id, self.token = client, match_id, token
        self.page = f"/matches/{match_id}/desk"

    def send(self, step, text="", **more):
        body = {"text": text, "zone": "UTC", **more}
        if self.token is None:
            return self.client.script(f"{self.page}/{step}", body)
        return self.client.post(f"/api{self.page}/{step}", json=body, headers=bearer(self.token))

    def review(self, text="", **more):
        return ok(self.send("review", text, **more)).json()

    def paste(self, text="", **more):
        seal = self.review(text, **more)["seal"]
        return ok(self.send("enter", text, seal=seal, **more)).json()


def forum_table(world, game="imperium", authors=AUTHORS, **wish):
    """It opens on the morning of 21 March, with a day for each turn."""
    world.clock.time = moment(OPENED)
    usual = {"others": "open", "pace": 86400, "seed": "desk"}
    table = world.api.create(game=game, by_posts=True, authors=authors, **usual | wish)
    return table, Desk(world.api, table.id, table.tokens["host"])


def go_to(world, when):
    world.go_to(moment(when))
    world.site.catch_up(world.clock.time)


def problems_of(review):
    lines = (line for post in review["posts"] for line in post["lines"])
    return {line["text"]: line["problem"] for line in lines if line["problem"]}


def notices(table, what):
    events = [message["data"] for message in table.events(None)]
    return [e["values"] for e in events if e["kind"] == "notice" and e["values"]["what"] == what]


def turn_of(table):
    return table.see()["view"]["position"]["turn"]
