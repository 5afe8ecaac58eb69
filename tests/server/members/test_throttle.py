"""Guessing passwords, and the operator's reset."""

import pytest

from rostra.cli import main
from rostra.store.database import sqlite_url
from tests.server.clients import Api, FakeClock, bearer, ok, problem, running_site, together
from tests.server.members.clients import PASSWORD, World, fresh, on_sqlite


def by_proxy(address):
    """As a proxy on the same machine would name the sender. The addresses are for examples."""
    return {"x-forwarded-for": address}


@on_sqlite
def test_the_sixth_guess_waits_and_a_name_that_does_not_exist_is_answered_alike(world):
    world.sign_up(name := fresh("Aurelia"))
    real, unreal = (
        [world.sign_in(each, "a wrong guess") for _ in range(6)] for each in (name, "Nemo")
    )
    assert [answer.status_code for answer in real] == [401] * 5 + [429]
    assert [answer.text for answer in real] == [answer.text for answer in unreal]
    assert real[-1].headers["retry-after"] == "900"
    assert "15 minutes" in problem(world.sign_in(name), 429)["detail"]
    world.clock.time += 900
    ok(world.sign_in(name), 201)


def test_guesses_sent_at_once_are_all_counted(world):
    world.sign_up(name := fresh("Aurelia"))
    answers = together(*[lambda: world.sign_in(name, "a wrong guess")] * 9)
    assert sorted(answer.status_code for answer in answers) == [401] * 5 + [429] * 4


@pytest.fixture
def proxied(tmp_path):
    with running_site(sqlite_url(tmp_path), proxies=("127.0.0.1",)) as site, Api(site.url) as api:
        yield World(site, api, FakeClock())


def test_one_guesser_does_not_lock_the_owner_out_but_many_share_a_limit(proxied):
    world = proxied
    world.sign_up(name := fresh("Aurelia"))
    for number in range(6):
        world.sign_in(name, "a wrong guess", **by_proxy(f"2001:db8::{number}"))
    problem(world.sign_in(name, **by_proxy("2001:db8::99")), 429)
    ok(world.sign_in(name), 201)
    for number in range(25):
        problem(world.sign_in(name, "a wrong guess", **by_proxy(f"192.0.2.{number}")), 401)
    problem(world.sign_in(name, **by_proxy("192.0.2.99")), 429)


@on_sqlite
def test_one_sender_cannot_try_a_password_on_every_name_or_sign_up_without_end(world):
    for _ in range(60):
        problem(world.sign_in(fresh("Nemo")), 401)
    problem(world.sign_in(fresh("Nemo")), 429)
    body = {"name": fresh("Nemo"), "password": PASSWORD}
    problem(world.api.post("/api/accounts", json=body), 429)


def test_the_throttle_survives_a_restart_and_the_operator_can_reset_a_password(tmp_path, capsys):
    clock = FakeClock()
    with running_site(sqlite_url(tmp_path), now=clock) as site, Api(site.url) as api:
        world = World(site, api, clock)
        session = bearer(world.sign_up("Aurelia"))
        for _ in range(5):
            problem(world.sign_in("Aurelia", "a wrong guess"), 401)
    with running_site(sqlite_url(tmp_path), now=clock) as site, Api(site.url) as api:
        world = World(site, api, clock)
        problem(world.sign_in("Aurelia"), 429)
        ok(api.get("/api/people/Aurelia", headers=session))

        assert main(["reset-password", "aurelia", "--data", str(tmp_path)]) == 0

        problem(api.get("/api/people/Aurelia", headers=session), 401)
        problem(world.sign_in("Aurelia"), 401)
        ok(world.sign_in("Aurelia", capsys.readouterr().out.split()[-1]), 201)
    assert main(["reset-password", "Nemo", "--data", str(tmp_path)]) == 2
    assert "no account named 'Nemo'" in capsys.readouterr().err


def test_a_reset_in_the_wrong_folder_makes_no_database(tmp_path, capsys):
    assert main(["reset-password", "Aurelia", "--data", str(tmp_path)]) == 2
    assert "There is no database" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
