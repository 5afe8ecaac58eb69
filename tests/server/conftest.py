import logging
import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path

import pytest
from sqlalchemy import create_engine, make_url

from rostra.hosting import timekeeper
from rostra.store.database import sqlite_url
from tests.server.clients import Api, Browser, FakeClock, running_site

_numbers = count()


@pytest.fixture(scope="session")
def postgresql():
    """The address of a throwaway cluster, which listens only on a socket in its own folder."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")), shutil.which("pg_ctl")]
    pg_ctl = next(filter(None, found), None)
    if pg_ctl is None:
        reason = "no PostgreSQL: pg_ctl is neither in /usr/lib/postgresql nor on PATH"
        (pytest.fail if os.environ.get("ROSTRA_REQUIRE_POSTGRESQL") else pytest.skip)(reason)
    user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with tempfile.TemporaryDirectory(prefix="rostra-pg-", dir="/tmp") as folder:
        if user:
            shutil.chown(folder, user)

        def control(*words):
            command = [pg_ctl, "--silent", "-D", f"{folder}/data", *words]
            subprocess.run(command, user=user, cwd=folder, check=True)

        control("initdb", "-o", "--no-sync --auth=trust --username=rostra -E UTF8 --locale=C")
        settings = f"-c listen_addresses='' -c fsync=off -k {folder}"
        control("start", "-l", f"{folder}/log", "-o", settings)
        try:
            yield make_url(f"postgresql+psycopg://rostra@/postgres?host={folder}")
        finally:
            control("stop", "-m", "immediate")


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes an empty database, and returns its address."""
    if request.param == "sqlite":
        return lambda: sqlite_url(tmp_path_factory.mktemp("data"))
    cluster = request.getfixturevalue("postgresql")

    def create():
        name, engine = f"site{next(_numbers)}", create_engine(cluster, isolation_level="AUTOCOMMIT")
        with engine.connect() as db:
            db.exec_driver_sql(f"CREATE DATABASE {name}")
        engine.dispose()
        return cluster.set(database=name)

    return create


@pytest.fixture(scope="session")
def shared_site(new_database):
    with running_site(new_database()) as site:
        yield site


@pytest.fixture
def site(shared_site, caplog):
    """A site on each database. An error in its log fails the test."""
    yield shared_site
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def api(site):
    with Api(site.url) as client:
        yield client


@pytest.fixture
def guest(site):
    """Opens a new browser each time that it is called."""
    with ExitStack() as browsers:
        yield lambda: browsers.enter_context(closing(Browser(site.url)))


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(timekeeper, "TICK_SECONDS", 0.02)
    return FakeClock()


@pytest.fixture
def timed_site(new_database, clock, caplog):
    """A site of the test's own, which goes by `clock`."""
    with running_site(new_database(), now=clock) as site:
        yield site
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def timed(timed_site):
    with Api(timed_site.url) as client:
        yield client


@pytest.fixture
def wait(timed_site, clock):
    """Lets so many seconds pass, and the site act on that."""

    def let_pass(seconds):
        clock.time += seconds
        timed_site.catch_up(clock.time)

    return let_pass


@pytest.fixture(scope="session")
def sqlite_site(tmp_path_factory):
    """For what is slow and has nothing to do with the database."""
    with running_site(sqlite_url(tmp_path_factory.mktemp("data"))) as site:
        yield site
