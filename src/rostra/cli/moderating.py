"""The operator's commands: `sign-ups`, `ban`, `unban`, `bans`, `messages` and `remove-message`."""

import time
from collections.abc import Callable
from datetime import UTC, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from rostra.cli.output import say
from rostra.cli.site_data import Data, DatabaseUrl, opened
from rostra.engine.errors import BadInput
from rostra.engine.text import _

if TYPE_CHECKING:  # These are slow to import, which no other command should pay.
    from sqlalchemy import Connection

    from rostra.hosting.moderation import Target

Name = Annotated[str | None, Argument(metavar="[NAME]", help="An account's name.")]
AtMatch = Annotated[str | None, Option("--match", metavar="ID", help="With --seat, for a guest.")]
InSeat = Annotated[str | None, Option("--seat", metavar="SEAT", help="A seat's id, or host.")]
Address = Annotated[str | None, Option("--address", metavar="IP", help="Everyone at an address.")]
MatchId = Annotated[str, Argument(metavar="MATCH", help="The last part of the match's address.")]


class Door(StrEnum):
    OPEN = "open"
    CLOSE = "close"


def sign_ups(
    door: Annotated[Door | None, Argument(metavar="[open|close]")] = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Open or close a site to new accounts, or say which it is."""
    from rostra.hosting.moderation import SIGN_UPS
    from rostra.store import moderation

    with opened(data, database) as store:
        if door is not None:
            store.write(lambda db: moderation.switch(db, SIGN_UPS, on=door is Door.OPEN))
        closed = store.read(lambda db: moderation.is_off(db, SIGN_UPS))
    say(_("Sign-ups are closed.") if closed else _("Sign-ups are open."))


def _finder(
    name: str | None, match: str | None, seat: str | None, address: str | None
) -> Callable[["Connection"], "Target"]:
    from rostra.hosting import moderation

    match name, match, seat, address:
        case str(account), None, None, None:
            return lambda db: moderation.account_named(db, account)
        case None, str(match_id), str(held), None:
            return lambda db: moderation.holder_of(db, match_id, held)
        case None, None, None, str(typed):
            return lambda _db: moderation.at_address(typed)
    raise BadInput(_("Give one of: an account’s name, --match with --seat, or --address."))


def _let_servers_notice() -> None:
    from rostra.hosting.moderation import FRESH_SECONDS

    time.sleep(FRESH_SECONDS)


def ban(
    name: Name = None,
    match: AtMatch = None,
    seat: InSeat = None,
    address: Address = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Shut an account, a seat's holder or an address out of a site."""
    from rostra.hosting import moderation

    find = _finder(name, match, seat, address)
    with opened(data, database) as store:
        target = store.read(find)
        store.write(lambda db: moderation.ban(db, target))
    _let_servers_notice()
    say(_("Banned: %(who)s", who=target.who))


def unban(
    name: Name = None,
    match: AtMatch = None,
    seat: InSeat = None,
    address: Address = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Lift a ban, named as it was given."""
    from rostra.hosting import moderation

    find = _finder(name, match, seat, address)
    with opened(data, database) as store:
        # The match may have been deleted since.
        who = moderation.seat_label(match, seat) if match and seat else store.read(find).who
        store.write(lambda db: moderation.unban(db, who))
    _let_servers_notice()
    say(_("No longer banned: %(who)s", who=who))


def _utc(when: float) -> str:
    return f"{datetime.fromtimestamp(when, UTC):%Y-%m-%d %H:%M}"


def bans(data: Data = None, database: DatabaseUrl = None) -> None:
    """List a site's bans."""
    from rostra.store import moderation

    with opened(data, database) as store:
        found = store.read(moderation.every_ban)
    for who, since in found.items():
        say(f"{_utc(since)}  {who}")
    if not found:
        say(_("Nobody is banned."))


def messages(match: MatchId, data: Data = None, database: DatabaseUrl = None) -> None:
    """List a match's chat, with the numbers that remove-message takes."""
    from rostra.hosting import moderation

    with opened(data, database) as store:
        found = store.read(lambda db: moderation.messages(db, match))
    for each in found:
        sender = f"{each.seat or 'host'} {each.name}".strip() + (f" → {each.to}" if each.to else "")
        text = each.text or _("(removed)")
        say(f"{each.number}  {_utc(each.time)}  {sender}: {text}")
    if not found:
        say(_("Nobody has spoken."))


def remove_message(
    match: MatchId,
    number: Annotated[
        int, Argument(metavar="NUMBER", min=1, max=2**31 - 1, help="As messages lists it.")
    ],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Erase the text of a chat message."""
    from rostra.hosting import moderation

    with opened(data, database) as store:
        store.write(lambda db: moderation.remove_message(db, match, number))
    say(_("Message %(number)d is removed.", number=number))


COMMANDS = (sign_ups, ban, unban, bans, messages, remove_message)
