"""A bug in one match's rules, while other matches are played."""

import json
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from rostra.engine.dice import root_secret
from rostra.engine.verify import verify
from rostra.games.caesar import GAME
from rostra.store import matches
from rostra.store.database import Database, sqlite_url
from tests.server.clients import Api, first_move, ok, problem
from tests.server.faults.crowd import Crowd, kinds_logged, make_due, record_of, until
from tests.servers import Server

TOLD = "Rostra met a bug of its own and took that step back"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    data, bugs = tmp_path_factory.mktemp("data"), tmp_path_factory.mktemp("bugs")
    program = (sys.executable, "-m", "tests.server.faults.buggy", str(bugs))
    with (
        Server(data, program=program, cwd=Path(__file__).parents[3]) as server,
        Api(server.url) as api,
        closing(Database(sqlite_url(data))) as database,
    ):

        def infested(bug, **wish):
            seed = f"{bug} {len(server.output)}"
            (bugs / root_secret(seed)).write_text(bug)
            return api.create(seed=seed, **wish), (bugs / root_secret(seed)).unlink

        def logged(table):
            lines = (json.loads(line) for line in server.output.splitlines() if line[0] == "{")
            return [line for line in lines if line.get("match") == table.id and "traceback" in line]

        with Crowd([server.url], pairs=1, soloists=0).playing() as crowd:
            yield SimpleNamespace(
                api=api, database=database, infested=infested, logged=logged, crowd=crowd
            )
        crowd.audit(database)


@pytest.mark.parametrize(
    ("bug", "cause"), [("raises", "the planted bug"), ("spoils the state", "Expected `int`")]
)
def test_an_action_is_rolled_back_and_logged_and_the_table_is_told_once(site, bug, cause):
    table, mend = site.infested(bug)
    before = table.see("caesar")
    with table.stream("pompey", after=table.see("pompey")["seq"]) as stream:
        for _try in range(2):
            answer = table.send("caesar", before["at"], first_move(before))
            assert "nothing was done" in problem(answer, 500)["detail"]
        assert next(stream)["data"]["values"] == {"what": "fault"}
    assert table.see("caesar") == before | {"seq": before["seq"] + 1}
    assert TOLD in table.from_page(None).text
    assert cause in site.logged(table)[0]["traceback"]
    site.crowd.each_goes_on()

    mend()
    ok(table.send("caesar", before["at"], first_move(before)))
    assert verify(GAME, record_of(site.database, table.id)).mismatches == []


@pytest.mark.parametrize("wish", [{}, {"seats": {"pompey": "bot:random"}}], ids=["deadline", "bot"])
def test_what_happens_by_itself_rests_and_holds_up_no_other_match(site, wish):
    table, mend = site.infested("raises", pace=3600, **wish)
    if not wish:
        make_due(site.database, table.id)
    until(lambda: site.database.read(lambda db: matches.find(db, table.id)).clock.resting)
    attempts = len(site.logged(table))
    for _tick in range(2):  # Each of these takes a round of the timekeeper's.
        ok(table.post("caesar", "/chat", {"text": "Hello?"}), 201)  # which wakes the bots
        sound = site.api.create(pace=3600)
        make_due(site.database, sound.id)
        until(lambda sound=sound: "deadline" in kinds_logged(site.database, sound.id))
    assert 0 < attempts == len(site.logged(table))
    assert kinds_logged(site.database, table.id) == ["setup", "notice"]

    mend()
    table.act("caesar")


def test_a_bot_whose_move_meets_a_bug_gets_the_default(site):
    table, _mend = site.infested("raises on a choice", seats={"pompey": "bot:random"})
    until(lambda: table.see()["waiting_on"] == ["caesar"])
    assert kinds_logged(site.database, table.id) == ["setup", "notice", "deadline"]
