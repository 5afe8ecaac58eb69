"""Saving destinations, and keeping their secrets."""

import re
from contextlib import closing

from tests.server.clients import ok, path_of, problem
from tests.server.members.clients import PASSWORD, Member, on_sqlite
from tests.server.notifications.clients import DAY, SECRET, WEBHOOK, resolve

ADDRESS = {"address": "livia+rome@example.org"}


def add(browser, path="/notifications", **fields):
    return browser.submit(path, verb="add", service="discord", **{"webhook": WEBHOOK} | fields)


def code_in(mail):
    return re.search(r"\d{8}", mail.text)[0]


@on_sqlite
def test_a_guest_saves_tests_and_removes_on_the_page_which_never_shows_the_secret(world):
    with closing(Member(world.site.url)) as guest, closing(Member(world.site.url)) as stranger:
        ok(add(guest), 403)
        match = guest.host()
        link = re.search(r"/notifications\?match=\w+", ok(guest.get(match)).text)[0]
        assert SECRET not in ok(add(guest, webhook=f"{WEBHOOK}?x=1"), 422).text
        ok(add(guest, link, move="on"), 303)
        ok(add(guest), 409)
        page = ok(guest.get(link)).text
        assert "…5678" in page
        assert SECRET not in page
        key = re.search(r'name="id" value="(.+?)"', page)[1]

        stranger.host()
        ok(stranger.submit("/notifications", verb="test", id=key), 404)
        ok(add(stranger, link, part="channels"), 403)
        ok(add(guest, link, part="channels"), 303)

        ok(guest.submit(link, verb="test", id=key), 303)
        assert "A test from Rostra" in world.web.taken("discord")[0]["content"]
        world.web.statuses[world.web.received[0].path] = [404]
        assert "did not arrive" in ok(guest.submit(link, verb="test", id=key), 409).text
        assert "could not be delivered" in guest.get("/").text
        ok(guest.submit(link, verb="remove", id=key), 303)
        assert len(world.saved()) == 1


@on_sqlite
def test_tests_are_throttled_even_if_the_destination_is_saved_anew(world):
    table = world.imperium()
    for _time in range(5):
        key = world.follow(table, "Julii")
        ok(world.command(table, "Julii", "test", id=key))
        ok(world.command(table, "Julii", "remove", id=key))
    key = world.follow(table, "Julii")
    problem(world.command(table, "Julii", "test", id=key), 429)
    assert len(world.web.received) == 5
    world.wait(15 * 60)
    ok(world.command(table, "Julii", "test", id=key))


@on_sqlite
def test_an_address_gets_only_its_code_until_confirmed_and_can_stop_its_mail(world, mail):
    table = world.imperium()
    key = world.add(table, "Julii", "email", ADDRESS)
    resolve(table)
    world.wait(30)
    ok(world.command(table, "Julii", "test", id=key))
    assert [each["subject"] for each in mail.received] == ["Confirm your address for Rostra"] * 2
    old, new = map(code_in, mail.received)
    problem(world.command(table, "Julii", "confirm", id=key, code=old), 422)
    ok(world.command(table, "Julii", "confirm", id=key, code=new))
    resolve(table)
    world.wait(30)
    (told,) = mail.received[2:]
    assert told.recipients == [ADDRESS["address"]]
    assert told["subject"] == "Imperium: the turn has resolved, and it is your move"
    assert told["from"] == "Rostra <rostra@example.org>"

    stop = path_of(re.search(r"\S+/notifications/stop/\S+", told.text)[0])
    with closing(Member(world.site.url)) as anybody:
        assert "li…@example.org" in ok(anybody.get(stop)).text
        assert world.saved()
        ok(anybody.submit(stop))
    assert not world.saved()


@on_sqlite
def test_a_list_gets_a_report_and_its_map_in_one_mail(world, mail):
    table = world.imperium()
    key = world.add(table, "host", "email", ADDRESS)
    ok(world.command(table, "host", "confirm", id=key, code=code_in(mail.received[0])))
    resolve(table)
    world.wait()
    (report,) = mail.received[1:]
    assert "Check the dice" in report.text
    assert [each.get_filename() for each in report.iter_attachments()] == ["map.png"]


@on_sqlite
def test_one_mailbox_gets_three_codes_a_day_and_a_code_ten_guesses(world, mail):
    table = world.imperium(pace=None)
    for number in range(3):
        key = world.add(table, "Julii", "email", {"address": f"livia+{number}@example.org"})
    for _guess in range(10):
        problem(world.command(table, "Julii", "confirm", id=key, code="1"), 422)
    problem(world.command(table, "Julii", "confirm", id=key, code=code_in(mail.received[2])), 429)
    world.wait(DAY - 1)
    problem(world.command(table, "Gaul", "add", service="email", fields=ADDRESS), 429)
    assert len(mail.received) == 3


def test_secrets_go_with_a_lost_seat(world):
    table = world.imperium()
    world.follow(table, "Julii")
    with closing(Member(world.site.url)) as guest:
        ok(guest.join(path_of(table.made["invitations"]["Carthage"])), 303)
        ok(add(guest, move="on"), 303)
    resolve(table)
    for seat in ("Julii", "Carthage"):
        ok(table.steer("host", "remove", seat=seat))
    world.wait(30)
    assert (world.saved(), world.web.received) == (set(), [])


def test_a_guests_destinations_pass_to_their_account_and_go_with_it(world):
    table = world.imperium()
    with closing(Member(world.site.url)) as livia:
        ok(livia.join(path_of(table.made["invitations"]["Carthage"])), 303)
        ok(add(livia, move="on"), 303)
        livia.sign_up("Livia")
        assert 'href="/notifications"' in livia.get("/account").text
        assert livia.get("/my-moves").json() == {"matches": [table.id]}
        resolve(table)
        world.wait(30)
        assert len(world.web.taken("discord")) == 1
        ok(table.steer("host", "remove", seat="Carthage"))
        assert len(world.saved()) == 1
        ok(livia.submit("/account/delete", password=PASSWORD), 303)
    assert not world.saved()
