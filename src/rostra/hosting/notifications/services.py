"""The services that users choose among. Each builds its Apprise URL from checked fields."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Final
from urllib.parse import quote

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.text import Text, _, quoted
from rostra.hosting.notifications.policy import MAIL_ADDRESS, Policy

Fields = Mapping[str, str]
LONGEST_FIELD: Final = 500


class Field(Struct, frozen=True):
    name: str
    label: Text
    example: str
    pattern: re.Pattern[str]
    fault: Text
    """It never quotes the value, which may be a secret."""


class Service(ABC):
    id: ClassVar[str]
    title: ClassVar[Text | str]
    how: ClassVar[Text]
    fields: ClassVar[tuple[Field, ...]]
    format: ClassVar[str] = "text"
    longest: ClassVar[int | None] = 2000
    """Of one message. With None, a report and its map go together."""
    needs_confirming: ClassVar[bool] = False

    def is_offered(self, policy: Policy) -> bool:
        return True

    def checked(self, given: Fields, policy: Policy) -> dict[str, str]:
        values = {field.name: given.get(field.name, "").strip() for field in self.fields}
        for field in self.fields:
            value = values[field.name]
            if len(value) > LONGEST_FIELD or not field.pattern.fullmatch(value):
                raise BadInput(field.fault)
        return values

    @abstractmethod
    def url(self, values: Fields, policy: Policy) -> str: ...

    @abstractmethod
    def hint(self, values: Fields) -> str:
        """Enough for its owner to know it by, and too little to use."""


class Discord(Service):
    id, title, format = "discord", "Discord", "discord"
    how = _("In a channel’s settings, open Integrations, make a webhook, and copy its URL.")
    fields = (
        Field(
            "webhook",
            _("Webhook URL"),
            "https://discord.com/api/webhooks/…",
            re.compile(
                r"https://((ptb|canary)\.)?discord(app)?\.com/api(/v\d+)?"
                r"/webhooks/\d{15,22}/[\w-]{30,100}",
                re.A,
            ),
            _("A Discord webhook’s URL is https://discord.com/api/webhooks/NUMBER/TOKEN."),
        ),
    )

    def url(self, values: Fields, policy: Policy) -> str:
        number, token = values["webhook"].split("/")[-2:]
        return f"discord://{number}/{token}?avatar=no&flags=4"  # 4 unfolds no link

    def hint(self, values: Fields) -> str:
        return f"…{values['webhook'].split('/')[-2][-4:]}"


class Telegram(Service):
    id, title, longest = "telegram", "Telegram", 3500
    how = _(
        "Make a bot with @BotFather, and send it a message or add it to your group. Your chat’s "
        "id is then shown at api.telegram.org/botTOKEN/getUpdates."
    )
    fields = (
        Field(
            "token",
            _("Bot token"),
            "123456789:AA…",
            re.compile(r"\d{5,16}:[\w-]{30,60}", re.A),
            _("A Telegram bot’s token is a number, a colon, and about 35 letters and digits."),
        ),
        Field(
            "chat",
            _("Chat id"),
            "123456789",
            re.compile(r"-?\d{1,20}|@[a-zA-Z]\w{3,31}", re.A),
            _("A Telegram chat’s id is a number, or a public channel’s @name."),
        ),
    )

    def url(self, values: Fields, policy: Policy) -> str:
        return f"tgram://{values['token']}/{quote(values['chat'])}?detect=no"

    def hint(self, values: Fields) -> str:
        return f"…{values['chat'][-3:]}"


class Ntfy(Service):
    id, title = "ntfy", "ntfy"
    how = _(
        "Subscribe to a topic in the ntfy app, which needs no account. Anybody who knows the "
        "topic can read it, so make it hard to guess."
    )
    fields = (
        Field(
            "topic",
            _("Topic on ntfy.sh"),
            "",
            re.compile(r"[\w-]{8,64}", re.A),
            _("A topic is 8 to 64 letters, digits, hyphens and underscores."),
        ),
    )

    def url(self, values: Fields, policy: Policy) -> str:
        return f"ntfys://ntfy.sh/{values['topic']}?mode=cloud&image=no"

    def hint(self, values: Fields) -> str:
        return f"{values['topic'][:3]}…"


class Mail(Service):
    id, title, longest, needs_confirming = "email", _("E-mail"), None, True
    how = _("You will be sent a code, to show that the address is yours.")
    fields = (
        Field(
            "address",
            _("E-mail address"),
            "",
            MAIL_ADDRESS,
            _("Give one e-mail address, like name@example.org."),
        ),
    )

    def is_offered(self, policy: Policy) -> bool:
        return policy.mail is not None

    def url(self, values: Fields, policy: Policy) -> str:
        return f"{policy.mail}&to={quote(values['address'], safe='')}"

    def hint(self, values: Fields) -> str:
        name, _at, domain = values["address"].partition("@")
        return f"{name[: min(2, len(name) - 1)]}…@{domain}"


class Other(Service):
    id, title = "url", _("Another service")
    how = _("Give an Apprise URL, without options.")
    fields = (
        Field("url", _("Apprise URL"), "", re.compile(r"\S+"), _("Give one URL, with no spaces.")),
    )

    def is_offered(self, policy: Policy) -> bool:
        return bool(policy.allowed)

    def checked(self, given: Fields, policy: Policy) -> dict[str, str]:
        values = super().checked(given, policy)
        if not policy.allows(values["url"]):
            reason = _(
                "This server sends only to URLs at %(allowed)s, and without options or escapes.",
                allowed=", ".join(policy.allowed),
            )
            raise BadInput(reason)
        return values

    def url(self, values: Fields, policy: Policy) -> str:
        return f"{values['url']}?overflow=split"

    def hint(self, values: Fields) -> str:
        return f"{values['url'].partition('://')[0]}://…"


SERVICES: Final = {each.id: each for each in (Discord(), Telegram(), Ntfy(), Mail(), Other())}


def offered(policy: Policy) -> dict[str, Service]:
    return {name: service for name, service in SERVICES.items() if service.is_offered(policy)}


def find_service(name: str, policy: Policy) -> Service:
    services = offered(policy)
    if name not in services:
        reason = _(
            "This server does not send to %(name)s. Choose from: %(known)s.",
            name=quoted(name),
            known=", ".join(services),
        )
        raise BadInput(reason)
    return services[name]


def url_of(name: str, values: Fields, policy: Policy) -> str:
    """Checked again at each use, since the operator may have narrowed the policy."""
    service = find_service(name, policy)
    return service.url(service.checked(values, policy), policy)
