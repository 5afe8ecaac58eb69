"""Nobody can aim the server. A refused address is only ever read, and never sent to."""

import pytest
from apprise import Apprise

from rostra.engine.errors import BadInput
from rostra.hosting.notifications.policy import Policy, checked_policy
from rostra.hosting.notifications.services import url_of
from tests.server.clients import Table, problem
from tests.server.members.clients import on_sqlite
from tests.server.notifications.clients import SECRET, WEBHOOK, resolve

WIDE = checked_policy(
    "smtp://mail.example", "rostra@example.org", ["ntfys://push.example,slack://"]
)
TOKEN = f"123456789:{SECRET}"


@pytest.mark.parametrize(
    ("service", "fields"),
    [
        ("discord", {"webhook": WEBHOOK.replace("discord.com", "other.invalid")}),
        ("discord", {"webhook": WEBHOOK.replace("discord.com", "discord.com.other.invalid")}),
        ("discord", {"webhook": WEBHOOK.replace("discord.com", "discord.com@other.invalid")}),
        ("discord", {"webhook": f"{WEBHOOK}?template=a-file"}),
        ("discord", {"webhook": f"{WEBHOOK} json://other.invalid"}),
        ("telegram", {"token": f"{TOKEN}?template=a-file", "chat": "1"}),
        ("telegram", {"token": TOKEN, "chat": "1/2"}),
        ("telegram", {"token": TOKEN}),
        ("ntfy", {"topic": "other.invalid/a-topic"}),
        ("ntfy", {"topic": "a-long-topic?mode=private"}),
        ("email", {"address": "a@example.org&smtp=other.invalid"}),
        ("email", {"address": "a@example.org,b@example.org"}),
        ("email", {"address": "a@example.org\nbcc: b@example.org"}),
        ("url", {"url": "json://other.invalid/a"}),
        ("url", {"url": "ntfy://push.example/a"}),
        ("url", {"url": "ntfys://push.example:81/a"}),
        ("url", {"url": "ntfys://push.example.other.invalid/a"}),
        ("url", {"url": "ntfys://push.example@other.invalid/a"}),
        ("url", {"url": "ntfys://a@push.example/b@other.invalid"}),
        ("url", {"url": "ntfys://push.example/a?attach=a-file"}),
        ("url", {"url": "ntfys://push.example/a%3Fredirect=yes"}),
        ("url", {"url": "ntfys://push.example/a,json://other.invalid"}),
        ("json", {"url": "json://other.invalid"}),
    ],
)
def test_fields_that_could_change_the_host_or_set_an_option_are_refused(service, fields):
    with pytest.raises(BadInput) as refusal:
        url_of(service, fields, WIDE)
    assert SECRET not in str(refusal.value.reason)


@pytest.mark.parametrize("url", ["ntfys://me:word@push.example/topic", "slack://T1/B2/c3"])
def test_what_the_operator_allows_is_taken(url):
    assert url_of("url", {"url": url}, WIDE).startswith(f"{url}?")


@pytest.mark.parametrize(
    ("scheme", "mode", "port"), [("smtps", "ssl", 465), ("smtp+starttls", "starttls", 587)]
)
def test_mail_goes_through_the_operators_server_whoever_it_is_from_or_to(scheme, mode, port):
    policy = checked_policy(f"{scheme}://me%40here:p%26w+%2F@mail.example", "rostra@gmail.com")
    mailer = Apprise.instantiate(url_of("email", {"address": "a+b@yahoo.com"}, policy))
    assert (mailer.smtp_host, mailer.port, mailer.secure_mode) == ("mail.example", port, mode)
    assert (mailer.user, mailer.password) == ("me@here", "p&w+/")
    assert [address for _name, address in mailer.targets] == ["a+b@yahoo.com"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"allow": ["push.example"]}, "--notify-allow"),
        ({"allow": ["mailtos://"]}, "--notify-allow"),
        ({"mail_server": "smtp://mail.example"}, "--mail-from"),
        ({"mail_server": f"http://a:{SECRET}@b", "mail_from": "a@example.org"}, "smtps://"),
    ],
)
def test_a_bad_setting_names_its_cause_and_no_password(settings, cause):
    with pytest.raises(BadInput) as refusal:
        checked_policy(**settings)
    assert cause in str(refusal.value.reason)
    assert SECRET not in str(refusal.value.reason)


@on_sqlite
def test_by_default_only_public_services_are_sent_to_whatever_was_saved_before(start):
    with start() as world:
        table = world.imperium()
        world.follow(table, "Julii")
    with start(Policy()) as world:
        table = Table(world.api, table.made)
        for service in ("url", "email"):
            fields = {"url": world.url("Gaul"), "address": "a@example.org"}
            refused = world.command(table, "Gaul", "add", service=service, fields=fields)
            assert "Choose from: discord, telegram, ntfy." in problem(refused, 422)["detail"]
        resolve(table)
        world.wait(30)
        assert world.listed(table, "Julii")[0]["state"] == "retrying"
    assert world.web.received == []


@on_sqlite
def test_a_redirect_is_not_followed(world):
    table = world.imperium()
    world.web.statuses["/Julii"] = [307]
    problem(world.command(table, "Julii", "test", id=world.follow(table, "Julii")), 409)
    assert [each.path for each in world.web.received] == ["/Julii"]
