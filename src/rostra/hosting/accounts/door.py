"""All that needs a password. `address` is where the request came from, for the throttle."""

import secrets
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from rostra.engine.text import _, quoted
from rostra.hosting import moderation
from rostra.hosting.access import Caller
from rostra.hosting.accounts import deletion, passwords, sessions, throttle
from rostra.hosting.accounts.names import checked_account_name, likeness
from rostra.hosting.errors import Conflict, Forbidden, NotFound, Unidentified
from rostra.hosting.site import Site
from rostra.store import accounts, people
from rostra.store.accounts import Account

T = TypeVar("T")


def _require_free(db: Connection, name: str) -> None:
    if other := accounts.find(db, likeness(name)):
        if other.name.casefold() == name.casefold():
            raise Conflict(_("That name is taken. If it is yours, sign in."))
        raise Conflict(_("That name looks too much like %(name)s.", name=quoted(other.name)))


async def sign_up(site: Site, caller: Caller, address: str, typed: str, password: str) -> str:
    await site.read(moderation.require_sign_ups)
    name = checked_account_name(typed)
    passwords.check_new(password, name)
    await site.write(lambda db: throttle.count_sign_up(db, address, site.now()))
    await site.read(lambda db: _require_free(db, name))
    stored = await passwords.apart(lambda: passwords.hash_of(password))
    account = Account(secrets.token_hex(16), name, likeness(name), stored, site.now())

    def create(db: Connection) -> str:
        _require_free(db, name)
        accounts.add(db, account)
        people.set_name(db, account.id, name)
        return sessions.begin(db, account, caller, site.now())

    return await site.write(create)


async def _with_password(
    site: Site,
    address: str,
    name: str,
    password: str,
    wrong: Exception,
    work: Callable[[Connection, Account], T],
) -> T:
    known_as = likeness(name)

    def attempt(db: Connection) -> Account | None:
        throttle.count_guess(db, known_as, address, site.now())
        return accounts.find(db, known_as)

    account = await site.write(attempt)
    kept = await passwords.apart(
        lambda: passwords.verified(account.password if account else None, password)
    )
    if account is None or kept is None:
        raise wrong

    def proceed(db: Connection) -> T:
        if accounts.find(db, known_as) != account:  # changed while the hash was being checked
            raise wrong
        moderation.require_unbanned(db, account.id)
        accounts.set_password(db, account, kept)
        throttle.forgive(db, known_as, address)
        return work(db, accounts.find(db, known_as) or account)

    return await site.write(proceed)


async def sign_in(site: Site, caller: Caller, address: str, name: str, password: str) -> str:
    wrong = Unidentified(_("That name and password do not match an account."))
    return await _with_password(
        site,
        address,
        name,
        password,
        wrong,
        lambda db, account: sessions.begin(db, account, caller, site.now()),
    )


def _not_my_password() -> Forbidden:
    return Forbidden(_("That is not your current password."))


async def change_password(site: Site, caller: Caller, address: str, old: str, new: str) -> str:
    """Signs out everywhere, and returns a new session for the caller."""
    name = caller.signed_in().name
    passwords.check_new(new, name)
    await _with_password(site, address, name, old, _not_my_password(), lambda _db, _account: None)
    stored = await passwords.apart(lambda: passwords.hash_of(new))

    def change(db: Connection) -> str:
        account = caller.still_signed_in(db, site.now())
        accounts.set_password(db, account, stored)
        sessions.end_all(db, account)
        return sessions.begin(db, account, caller, site.now())

    return await site.write(change)


async def delete(site: Site, caller: Caller, address: str, password: str) -> None:
    tables = await _with_password(
        site,
        address,
        caller.signed_in().name,
        password,
        _not_my_password(),
        lambda db, account: deletion.delete(db, account, site.now()),
    )
    for table in tables:
        site.changed(table)


def reset_password(db: Connection, name: str, stored: str) -> Account:
    """For the server's operator."""
    account = accounts.find(db, likeness(name))
    if account is None:
        raise NotFound(_("There is no account named %(name)s.", name=quoted(name)))
    accounts.set_password(db, account, stored)
    sessions.end_all(db, account)
    throttle.forgive(db, account.likeness)
    return account
