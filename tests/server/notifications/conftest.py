import logging
import socket
from contextlib import contextmanager
from functools import partial

import pytest
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.ntfy import NotifyNtfy
from apprise.plugins.telegram import NotifyTelegram

from rostra.hosting.notifications.policy import checked_policy
from rostra.render.picture.pool import Darkroom
from rostra.store import schema
from tests.server.clients import Api, FakeClock, running_site
from tests.server.notifications.clients import World
from tests.server.notifications.mocks import MailServer, WebService, serving


@pytest.fixture(scope="module")
def mocks():
    """They stand in for the public services too. Whatever goes wrong, nothing leaves loopback."""
    look_up, strays = socket.getaddrinfo, []

    def guarded(host, *arguments, **options):
        if host != "127.0.0.1":
            strays.append(host)
            raise socket.gaierror(f"{host} is not loopback")
        return look_up(host, *arguments, **options)

    async def develop(_self, _picture):
        return b"\x89PNG of the map"

    with (
        serving(WebService()) as web,
        serving(MailServer()) as mail,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr(socket, "getaddrinfo", guarded)
        patch.setattr(socket, "getfqdn", lambda name="": "localhost.localdomain")
        patch.setenv("no_proxy", "*")
        patch.setattr(NotifyDiscord, "notify_url", f"http://{web.host}/discord")
        patch.setattr(NotifyTelegram, "notify_url", f"http://{web.host}/telegram/")
        patch.setattr(NotifyNtfy, "cloud_notify_url", f"http://{web.host}/ntfy")
        patch.setattr(Darkroom, "_develop", develop)
        yield web, mail
    assert strays == []


@contextmanager
def _started(address, clock, web, mail, policy=None):
    policy = policy or checked_policy(mail.url, "rostra@example.org", [f"json://{web.host}"])
    with (
        running_site(address, "http://rostra.example", clock, policy) as site,
        Api(site.url) as api,
    ):
        yield World(site, api, clock, web)


@pytest.fixture(scope="module")
def shared_world(new_database, mocks):
    with _started(new_database(), FakeClock(), *mocks) as started:
        yield started


@pytest.fixture
def mail(mocks):
    """Both mocks start empty."""
    web, mail = mocks
    for kept in (web.received, web.statuses, mail.received):
        kept.clear()
    return mail


@pytest.fixture
def start(new_database, mocks, mail):
    """Starts a site of the test's own, each time on the same database."""
    return partial(_started, new_database(), FakeClock(), *mocks)


@pytest.fixture
def world(shared_world, mail, caplog):
    yield shared_world
    shared_world.wait()
    for table in (schema.destinations, schema.matches, schema.attempts):
        shared_world.site.database.write(lambda db, table=table: db.execute(table.delete()))
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
