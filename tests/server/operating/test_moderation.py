"""The operator's commands, given while the site runs."""

from contextlib import ExitStack, closing

import pytest

from rostra.cli import main
from rostra.hosting import moderation
from tests.server.clients import Api, Table, ok, path_of, problem, running_site
from tests.server.members.clients import PASSWORD, Member, fresh


@pytest.fixture(scope="module")
def hosted(new_database):
    address = new_database()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(moderation, "FRESH_SECONDS", 0.05)
        with running_site(address, proxies=("127.0.0.1",)) as site:
            yield site, str(address)


@pytest.fixture
def rostra(hosted, capsys, monkeypatch):
    monkeypatch.setenv("ROSTRA_DATABASE", hosted[1])

    def run(*words, status=0):
        assert main(words) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def browser(hosted):
    with ExitStack() as browsers:
        yield lambda: browsers.enter_context(closing(Member(hosted[0].url)))


@pytest.fixture
def api(hosted):
    with Api(hosted[0].url) as client:
        yield client


def is_banned(response):
    return response.status_code == 403 and "banned" in response.text


def test_closed_sign_ups_keep_out_new_accounts_and_nobody_else(rostra, browser, api):
    browser().sign_up(member := fresh("Aurelia"))
    guest, wish = browser(), {"name": fresh("Livia"), "password": PASSWORD}

    assert "closed" in rostra("sign-ups", "close")

    assert "no new accounts" in problem(api.post("/api/accounts", json=wish), 403)["detail"]
    ok(guest.submit("/sign-up", username=wish["name"], password=PASSWORD), 403)
    ok(guest.get("/sign-up"), 403)
    guest.host()
    ok(guest.sign_in(member), 303)
    assert "closed" in rostra("sign-ups")
    assert "open" in rostra("sign-ups", "open")
    ok(api.post("/api/accounts", json=wish), 201)


def test_a_banned_account_is_shut_out_by_every_door_and_loses_nothing(rostra, browser, api):
    troll, phone, friend = browser().sign_up(name := fresh("Clodius")), browser(), browser()
    page = troll.host()
    ok(friend.join(troll.invitations(page)[0]), 303)
    ok(phone.submit(troll.device_link(page)), 303)
    unused, hand = troll.device_link(page), troll.hand(page)
    table = Table(api, {"id": page.rpartition("/")[2], "tokens": {"caesar": troll.cookie}})
    with table.stream("caesar", after=table.see("caesar")["seq"]) as stream:
        assert name in rostra("ban", name.lower())
        ok(friend.script(f"{page}/chat", {"text": "Good riddance"}), 204)
        assert list(stream) == []

    tries = [troll.get("/"), troll.script(f"{page}/chat", {"text": "Boo"}), phone.get(page)]
    tries += [table.get("caesar"), browser().sign_in(name)]
    assert [is_banned(each) for each in tries] == [True] * 5
    problem(browser().submit(unused), 404)
    assert name in rostra("bans")

    rostra("unban", name)
    assert troll.hand(page) == phone.hand(page) == hand
    assert "no ban" in rostra("unban", name, status=2)


def test_a_guest_is_banned_by_a_seat_and_anyone_by_an_address(rostra, browser, api):
    table, troll = api.create(), browser()
    troll.submit(path_of(table.post("pompey", "/devices").json()["link"]))
    for seat in ("pompey", "host"):
        rostra("ban", "--match", table.id, "--seat", seat)
        assert is_banned(table.get(seat))
    assert is_banned(troll.get("/new/caesar"))
    table.act("caesar")
    rostra("unban", "--match", table.id, "--seat", "pompey")
    table.act("pompey")

    rostra("ban", "--address", "2001:db8::1")
    assert is_banned(api.get("/", headers={"x-forwarded-for": "2001:db8::2"}))
    ok(api.get("/", headers={"x-forwarded-for": "2001:db8:1::1"}))
    rostra("unban", "--address", "2001:db8::/64")
    ok(api.get("/", headers={"x-forwarded-for": "2001:db8::2"}))


def test_a_removed_message_is_gone_for_every_reader_and_the_chat_goes_on(rostra, hosted, api):
    table = api.create()
    for said in ({"text": "Psst", "to": "caesar"}, {"text": "An insult"}, {"text": "Ave"}):
        ok(table.post("pompey", "/chat", said), 201)
    line = next(line for line in rostra("messages", table.id).splitlines() if "insult" in line)

    rostra("remove-message", table.id, line.split()[0])

    assert [(m["number"], m["text"]) for m in table.get(None, "/chat").json()] == [
        (1, ""),
        (2, "Ave"),
    ]
    assert "Removed by" in table.from_page("caesar", "/frame").json()["chat"]
    assert "insult" not in str(hosted[0].contents())
    assert ok(table.post("caesar", "/chat", {"text": "Vale"}), 201).json()["number"] == 4


@pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
def test_a_mistaken_command_says_why_and_changes_nothing(rostra, hosted, api):
    match = api.create(seats={"pompey": "open"}).id
    before = hosted[0].contents()
    for words, cause in {
        "ban": "Give one of",
        "ban Nemo --address 192.0.2.1": "Give one of",
        "ban Nemo": "no account",
        "ban --address home": "not an IP address",
        "ban --match nothing --seat caesar": "no match",
        f"ban --match {match} --seat crassus": "crassus",
        f"ban --match {match} --seat pompey": "No person",
        f"remove-message {match} 1": "no message 1",
    }.items():
        assert cause in rostra(*words.split(), status=2)
    assert hosted[0].contents() == before
