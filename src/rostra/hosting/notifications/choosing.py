"""Choosing where notifications go and what they tell."""

import asyncio
import secrets
from typing import Final, Literal

from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted
from rostra.hosting import lobby
from rostra.hosting.access import Caller, visit
from rostra.hosting.accounts import throttle
from rostra.hosting.errors import Conflict, NotFound, Unidentified
from rostra.hosting.notifications import commands, noting, sending
from rostra.hosting.notifications.services import SERVICES, find_service
from rostra.hosting.notifications.wording import Writer
from rostra.hosting.site import Site
from rostra.hosting.tokens import hashed, new_token
from rostra.render.languages import LANGUAGES, find_language
from rostra.store import destinations, matches, people
from rostra.store.destinations import MOST_FAILURES, Destination, Kind, Owner

MOST_DESTINATIONS: Final = 5
TESTS_BY_AN_OWNER: Final = 5
TESTS_FROM_A_SOURCE: Final = 20
CODES_TO_AN_ADDRESS_A_DAY: Final = 3
GUESSES_AT_A_CODE: Final = 10
PERSONAL: Final[tuple[Kind, ...]] = ("move", "deadline", "turn")

State = Literal["unconfirmed", "new", "sent", "retrying", "failed", "stopped"]


class Listed(Struct):
    """A destination as its owner is shown it, without its secrets."""

    id: str
    service: str
    hint: str
    wants: list[Kind]
    language: str
    state: State
    tried: float | None


def _listed(each: Destination) -> Listed:
    state: State = each.outcome or "new"
    if each.code or each.failures >= MOST_FAILURES:
        state = "unconfirmed" if each.code else "stopped"
    hint = SERVICES[each.service].hint(each.fields)
    return Listed(each.id, each.service, hint, each.wants, each.language, state, each.tried)


class Chooser(Struct):
    """A caller at their own destinations, or with `table` at the channels of one that they host."""

    site: Site
    caller: Caller
    table: str | None
    address: str
    origin: str
    language: str

    def listed(self, db: Connection) -> list[Listed]:
        return [_listed(each) for each in destinations.of(db, self._owner(db))]

    async def do(self, command: commands.Command) -> None:
        match command:
            case commands.Add():
                await self._add(command)
            case commands.Try():
                await self._try(command.id)
            case commands.Confirm():
                await self.site.write(lambda db: self._count_guess(db, command.id))
                await self.site.write(lambda db: self._confirm(db, command))
            case commands.Change():
                await self.site.write(lambda db: self._change(db, command))
            case commands.Remove():
                await self.site.write(
                    lambda db: destinations.remove(db, self._mine(db, command.id).id)
                )

    def _owner(self, db: Connection) -> Owner:
        caller, now = self.caller, self.site.now()
        if self.table is not None:
            visit(db, self.table, caller, now).require_host()
            return Owner(caller.guest, self.table)
        if caller.account:
            return Owner(caller.still_signed_in(db, now).id)
        if caller.token is not None:
            key = people.find_key(db, hashed(caller.token))
            if key and key.kind == "seat":
                return Owner(None, key.match_id, key.seat)
        elif caller.guest and matches.of_guest(db, caller.guest, 1):
            return Owner(caller.guest)
        raise Unidentified(_("Notifications need a seat at a table, or an account."))

    def _mine(self, db: Connection, destination_id: str) -> Destination:
        for each in destinations.of(db, self._owner(db)):
            if each.id == destination_id:
                return each
        raise NotFound(_("You have no such destination. It may have been removed."))

    async def _add(self, command: commands.Add) -> None:
        owner, policy = await self.site.read(self._owner), self.site.courier.policy
        service = find_service(command.service, policy)
        fields = service.checked(command.fields, policy)
        new = Destination(
            id=new_token(),
            person=owner.person,
            match_id=owner.match_id,
            seat=owner.seat,
            service=service.id,
            fields=fields,
            wants=self._wants(command.wants),
            language=_language(command.language or self.language),
            origin=self.origin,
            created=self.site.now(),
            code=hashed(new_token()) if service.needs_confirming else None,
        )
        if not await asyncio.to_thread(sending.is_readable, service.url(fields, policy)):
            raise BadInput(_("That is not an address that its service would take."))

        def save(db: Connection) -> None:
            saved = destinations.of(db, self._owner(db))
            if any(each.fields == fields for each in saved):
                raise Conflict(_("That destination is already saved."))
            if len(saved) >= MOST_DESTINATIONS:
                most = MOST_DESTINATIONS
                raise Conflict(_("At most %(most)d destinations can be saved.", most=most))
            if new.code:
                self._count_sending(db, new)
            destinations.add(db, new)
            self._begin(db, new)

        await self.site.write(save)
        if new.code:
            await self._send_code(new)

    async def _try(self, destination_id: str) -> None:
        def counted(db: Connection) -> Destination:
            to = self._mine(db, destination_id)
            self._count_sending(db, to)
            return to

        to = await self.site.write(counted)
        if to.code:
            await self._send_code(to)
            return
        arrived = await self.site.courier.send(to, Writer(to, self.site.public_url).test())

        def record(db: Connection) -> None:
            outcome, failures = ("sent", 0) if arrived else ("failed", to.failures)
            destinations.change(
                db, to.id, outcome=outcome, failures=failures, tried=self.site.now()
            )

        await self.site.write(record)
        if not arrived:
            raise Conflict(
                _("The test did not arrive: the service refused it, or did not answer in time.")
            )

    async def _send_code(self, to: Destination) -> None:
        code = f"{secrets.randbelow(10**8):08}"
        await self.site.write(lambda db: destinations.change(db, to.id, code=hashed(code)))
        if not await self.site.courier.send(to, Writer(to, None).confirmation(code)):
            raise Conflict(_("The address is saved, but the mail server did not take its code."))

    def _count_sending(self, db: Connection, to: Destination) -> None:
        now, owner = self.site.now(), self._owner(db)
        throttle.count_use(db, f"test by {owner}", TESTS_BY_AN_OWNER, now)
        source = throttle.source_of(self.address)
        throttle.count_use(db, f"test from {source}", TESTS_FROM_A_SOURCE, now)
        if to.code:
            name, _at, domain = to.fields["address"].lower().partition("@")
            mailbox = f"{name.partition('+')[0].replace('.', '')}@{domain}"
            throttle.count_use(db, f"code to {mailbox}", CODES_TO_AN_ADDRESS_A_DAY, now, 86400)

    def _count_guess(self, db: Connection, destination_id: str) -> None:
        guessing = f"guess at {self._mine(db, destination_id).id}"
        throttle.count_use(db, guessing, GUESSES_AT_A_CODE, self.site.now())

    def _confirm(self, db: Connection, command: commands.Confirm) -> None:
        to = self._mine(db, command.id)
        if to.code not in (None, hashed("".join(command.code.split()))):
            raise BadInput(_("That is not the code in the latest e-mail."))
        destinations.change(db, to.id, code=None)
        self._begin(db, to)

    def _change(self, db: Connection, command: commands.Change) -> None:
        to = self._mine(db, command.id)
        wants = to.wants if command.wants is None else self._wants(command.wants)
        language = _language(command.language or to.language)
        destinations.change(db, to.id, wants=wants, language=language)
        self._begin(db, to)

    def _wants(self, asked: list[Kind] | None) -> list[Kind]:
        possible: tuple[Kind, ...] = PERSONAL if self.table is None else ("report",)
        if not set(asked or ()) <= set(possible):
            known = ", ".join(possible)
            raise BadInput(_("This destination can be sent only: %(known)s.", known=known))
        return [kind for kind in possible if asked is None or kind in asked]

    def _begin(self, db: Connection, to: Destination) -> None:
        if to.match_id:
            rows = [row] if (row := matches.find(db, to.match_id)) else []
        else:
            rows = matches.of_guest(db, to.person or "", lobby.MOST_LISTED)
        for table in lobby.readable([row for row in rows if row.status == "running"]):
            table.now = self.site.now()
            noting.note_deadline(db, table, to.id)


def _language(asked: str) -> str:
    if (tag := find_language(asked)) is None:
        reason = _(
            "There is no language %(name)s. Choose from: %(known)s.",
            name=quoted(asked),
            known=", ".join(LANGUAGES),
        )
        raise BadInput(reason)
    return tag


def mailed(db: Connection, token: str) -> Listed:
    """The address whose e-mails carry this token."""
    found = destinations.find(db, token) if token.isascii() and token.isprintable() else None
    if found is None or not SERVICES[found.service].needs_confirming:
        raise NotFound(_("These e-mails have stopped, and the address is forgotten."))
    return _listed(found)
