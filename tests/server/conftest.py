import logging
import os
from contextlib import ExitStack, closing

import pytest
from argon2 import PasswordHasher

from rostra.hosting.accounts import passwords
from rostra.store.database import sqlite_url
from tests.postgresql import Cluster, pg_ctl
from tests.server.clients import RUNNING, Api, Browser, FakeClock, running_site


def require_postgresql():
    if pg_ctl() is None:
        reason = "no PostgreSQL: pg_ctl is neither in /usr/lib/postgresql nor on PATH"
        (pytest.fail if os.environ.get("ROSTRA_REQUIRE_POSTGRESQL") else pytest.skip)(reason)


@pytest.fixture(scope="module", autouse=True)
def _cheap_passwords():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passwords, "hasher", PasswordHasher(1, 8, 1))
        yield


@pytest.fixture(autouse=True)
def _nothing_left_running():
    """A bot or a deadline left on a shared site would meet a later test's patches and log."""
    yield
    for site in RUNNING:
        site.settle()  # A bot's move sets the clock again.
        site.stop_real_clocks()
        site.settle()


@pytest.fixture(scope="session")
def postgresql():
    require_postgresql()
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes an empty database, and returns its address."""
    if request.param == "sqlite":
        return lambda: sqlite_url(tmp_path_factory.mktemp("data"))
    return request.getfixturevalue("postgresql").new_database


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
def clock():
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
