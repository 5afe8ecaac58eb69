"""Two real servers on one PostgreSQL, any of which may die."""

from contextlib import closing
from types import SimpleNamespace

import pytest

from rostra.store.database import Database
from tests.postgresql import Cluster
from tests.server.clients import Api, Table, ok, problem, together
from tests.server.conftest import require_postgresql
from tests.server.faults.crowd import Crowd, kinds_logged, make_due, until
from tests.servers import Server


@pytest.fixture(scope="module")
def pair():
    require_postgresql()
    with Cluster() as cluster:
        address = cluster.new_database()
        servers = [Server(None, "--database", str(address)) for _server in range(2)]
        try:
            together(*(server.start for server in servers))  # so both find it to be migrated
            with closing(Database(address)) as database:
                urls = [server.url for server in servers]
                yield SimpleNamespace(
                    cluster=cluster, servers=servers, urls=urls, database=database
                )
        finally:
            together(*(server.stop for server in servers))


def assert_each_fired_once(database, tables):
    until(lambda: all("deadline" in kinds_logged(database, table.id) for table in tables))
    for table in tables:
        assert kinds_logged(database, table.id) == ["setup", "deadline"]


def test_when_postgresql_crashes_streams_catch_up_and_a_deadline_fires_once(pair):
    with Api(pair.urls[0]) as here, Api(pair.urls[1]) as there:
        timed, table = [here.create(pace=3600) for _table in range(5)], here.create()
        seen = table.see()["seq"]
        with Table(there, table.made).stream(None, after=seen) as stream:
            with Crowd(pair.urls).playing() as crowd:
                make_due(pair.database, *(each.id for each in timed))
                pair.cluster.crash()
                assert "not answering" in problem(here.get("/health"), 503)["detail"]
                until(crowd.refusals)
                pair.cluster.start()
                crowd.each_goes_on()
            table.act("caesar")
            assert next(stream)["id"] == str(seen + 1)
        crowd.audit(pair.database)
        assert_each_fired_once(pair.database, timed)
    assert all("Traceback" not in server.output for server in pair.servers)


def test_when_one_server_dies_the_other_carries_on(pair):
    with Api(pair.urls[0]) as here, Api(pair.urls[1]) as there:
        timed, table = [here.create(pace=3600) for _table in range(5)], here.create()
        survivor = Table(there, table.made)
        with Crowd(pair.urls, soloists=2).playing() as crowd:
            with table.stream(None) as stream:
                had = [next(stream) for _event in range(table.see()["seq"])]
                make_due(pair.database, *(each.id for each in timed))
                pair.servers[0].kill()
            survivor.act("caesar")
            with survivor.stream(None, last=had[-1]["id"]) as stream:
                assert [*had, next(stream)] == survivor.events(None)
            crowd.each_goes_on(10)
        crowd.audit(pair.database)
        assert_each_fired_once(pair.database, timed)
        ok(there.get("/health"))
    pair.servers[0].start()
    with Api(pair.urls[0]) as revived:
        assert Table(revived, table.made).see()["seq"] > len(had)
