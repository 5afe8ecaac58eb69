"""Schemathesis against the API's own description, with real matches and tokens.

`ROSTRA_FUZZ_EXAMPLES` and `ROSTRA_FUZZ_SEED` make a longer or another run, on both databases.
"""

import os
from collections import Counter
from random import Random

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from sqlalchemy import delete

from rostra.hosting.notifications import sending
from rostra.store import schema
from tests.server.clients import Api, bearer, ok, running_site
from tests.server.members.clients import PASSWORD

LONG = "ROSTRA_FUZZ_EXAMPLES" in os.environ
EXAMPLES = int(os.environ.get("ROSTRA_FUZZ_EXAMPLES", 4))
SEED = int(os.environ.get("ROSTRA_FUZZ_SEED", 1))
MEMBER = {"name": "Hortensia", "password": PASSWORD}


class Grounds:
    """Random ids and tokens would get no further than 401 and 404, so they are made real."""

    def __init__(self, api):
        self.api, self.rng = api, Random(SEED)
        self.games = {game["id"]: game for game in api.get("/api/games").json()}
        self.wishes = [{"game": game, "seed": SEED} for game in self.games]
        self.wishes.append({"game": "imperium", "by_posts": True, "others": "open", "listed": True})
        self.tables = [api.create(**wish) for wish in self.wishes]
        self.account = ok(api.post("/api/accounts", json=MEMBER), 201).json()["token"]
        wish = {"game": "emperor", "name": "The Lupercal", "seats": 3}
        league = api.post("/api/leagues", json=wish, headers=bearer(self.account))
        self.names = {
            "league_id": ok(league, 201).json()["league"]["id"],
            "token": self.tables[-1].made["table_invitation"].rpartition("/")[2],
            "name": MEMBER["name"],
        }

    def ground(self, case):
        """Returns the token to send."""
        rng = self.rng
        self.at = -1 if "/desk/" in case.path else rng.randrange(len(self.tables))
        table = self.tables[self.at]
        real = self.names | {"match_id": table.id, "number": rng.randrange(3)}
        case.path_parameters = {name: real[name] for name in case.path_parameters or ()}
        seats = list(table.made["tokens"]) or ["host"]
        reader = rng.choice((rng.choice(seats), "host"))
        if isinstance(case.body, dict):
            self._ground_body(case.body, table, reader)
        usual = table.tokens[reader] if "{match_id}" in case.path else self.account
        return rng.choice([usual] * 8 + [None, table.tokens[reader]])

    def mend(self, case):
        """After a success, which may have ended the session or taken a seat from its token."""
        if case.path.startswith(("/api/account", "/api/sessions")):
            self.account = ok(self.api.post("/api/sessions", json=MEMBER), 201).json()["token"]
        elif case.path.endswith("/table") and "seat" in (case.body or ()):
            self.tables[self.at] = self.api.create(**self.wishes[self.at])

    def _ground_body(self, body, table, reader):
        rng, sight = self.rng, table.get(reader).json()
        real = {"at": sight.get("at"), "game": rng.choice(list(self.games)), "zone": "UTC"}
        real |= dict.fromkeys(("seat", "to"), rng.choice(list(table.see()["holders"])))
        real |= {"service": "ntfy", "others": "open"}
        for name in [name for name in real if name in body and rng.random() < 0.8]:
            body[name] = real[name]
        offers = [o for o in sight.get("offers", ()) if o["verb"] not in ("resign", "leave")]
        if isinstance(body.get("action"), dict) and offers:
            action = dict(rng.choice(offers)["example"])
            for name, value in zip(list(action)[1:], body["action"].values(), strict=False):
                action[name] = value
            body["action"] = action


@pytest.mark.parametrize("new_database", ["sqlite", "postgresql"][: 1 + LONG], indirect=True)
def test_no_request_gets_a_500_or_an_answer_that_is_not_described(new_database, monkeypatch):
    monkeypatch.setattr(sending, "send", lambda _url, _message: True)  # Nothing is ever sent.
    answers = Counter()
    with running_site(new_database()) as site, Api(site.url) as api, requests.Session() as session:
        session.trust_env, grounds = False, Grounds(api)
        description = api.get("/api/openapi.json").json()
        del description["security"]  # `Grounds` chooses the token.
        described = schemathesis.openapi.from_dict(description)

        def send(case):
            token = grounds.ground(case)
            request = case.as_transport_kwargs(base_url=site.url)
            headers = {k: v for k, v in request["headers"].items() if k.lower() != "authorization"}
            request |= {"headers": headers | bearer(token), "stream": True, "timeout": 120}
            with session.request(**request, allow_redirects=False) as response:
                if not response.headers.get("content-type", "").startswith("text/event-stream"):
                    assert response.status_code < 500, (request, response.text)
                    checks = [status_code_conformance, response_schema_conformance]
                    case.validate_response(response, checks=checks)
            answers[response.status_code] += 1
            if case.method.upper() == "POST":
                site.database.write(lambda db: db.execute(delete(schema.attempts)))
                if response.ok:
                    grounds.mend(case)

        operations = [each.ok() for each in described.get_all_operations()]
        for operation in operations:
            # Making up paths is slow, and `test_bad_input.py` tries odd ones on every route.
            path = {parameter.name: 1 for parameter in operation.path_parameters}
            plain = [GenerationMode.POSITIVE] * 3  # with other tables and tokens each time
            for mode in GenerationMode if operation.body or operation.query else plain:
                _fuzz(operation.as_strategy(generation_mode=mode, path_parameters=path), send)
    print(f"{answers.total()} requests to {len(operations)} operations: {sorted(answers.items())}")
    assert min(answers[200] + answers[201], answers[422]) > len(operations) / 2


def _fuzz(cases, send):
    @seed(SEED)
    @settings(
        max_examples=EXAMPLES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases)
    def run(case):
        send(case)

    run()
