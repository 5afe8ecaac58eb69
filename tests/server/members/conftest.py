import logging
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import delete, update

from rostra.store import schema
from tests.server.clients import Api, FakeClock, running_site
from tests.server.members.clients import Member, World


@pytest.fixture(autouse=True)
def _quiet_log(caplog):
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture(scope="session")
def shared_world(new_database):
    clock = FakeClock()
    with running_site(new_database(), now=clock) as site, Api(site.url) as api:
        yield World(site, api, clock)


@pytest.fixture
def world(shared_world):
    """A site on each database, which has forgotten earlier tests' attempts and leagues."""

    def forget(db):
        db.execute(delete(schema.attempts))
        db.execute(update(schema.leagues).values(due=None, closed=True))
        db.execute(update(schema.matches).values(due=None))

    shared_world.site.database.write(forget)
    return shared_world


@pytest.fixture
def browser(world):
    """Opens a new browser each time that it is called."""
    with ExitStack() as browsers:
        yield lambda: browsers.enter_context(closing(Member(world.site.url)))
