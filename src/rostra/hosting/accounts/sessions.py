"""Sessions: a browser's cookie or a program's token that stands for an account."""

import secrets
from typing import Final

from sqlalchemy import Connection

from rostra.hosting import invitations, lobby
from rostra.hosting.access import Caller
from rostra.hosting.tokens import hashed
from rostra.store import accounts, belongings, matches
from rostra.store.accounts import Account

SESSION_SECONDS: Final = 365 * 86400
TOKEN_LENGTH: Final = 43
"""Longer than any other token, so that a guest's requests need no look-up."""


def begin(db: Connection, account: Account, caller: Caller, now: float) -> str:
    """A new token takes the place of the caller's, so one that was planted or seen is worthless."""
    if caller.account:
        end(db, caller)
    elif caller.guest:
        belongings.carry_over(db, caller.guest, account.id)
    token = secrets.token_urlsafe(32)
    accounts.add_session(db, account, hashed(token), now + SESSION_SECONDS)
    for table in lobby.readable(matches.hosted_by(db, account.id)):
        invitations.issue_again(db, table, token)
    return token


def end(db: Connection, caller: Caller) -> None:
    accounts.end_session(db, hashed(caller.secret))


def end_all(db: Connection, account: Account) -> None:
    """With the sessions go all other ways into the account's seats: tokens and linked devices."""
    accounts.end_sessions(db, account)
    belongings.shut_others_out(db, account.id)
