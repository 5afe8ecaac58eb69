"""Who can be a league's member: an account, or a plain name whose orders the host enters."""

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.hosting.tokens import hashed
from rostra.hosting.words import checked_name
from rostra.store.accounts import Account


class Person(Struct, frozen=True):
    id: str
    name: str
    account: str | None = None


def with_account(account: Account) -> Person:
    """The id follows the name, so a record outlives the account and meets its next owner."""
    return Person(hashed(f"account|{account.likeness}"), account.name, account.id)


def named(typed: str) -> Person:
    """Never the same member as an account of that name, which anybody could have made."""
    name = checked_name(typed)
    if not name:
        raise BadInput(_("A member needs a name."))
    return Person(hashed(f"name|{name.casefold()}"), name)
