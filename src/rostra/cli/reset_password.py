"""`rostra reset-password`: the operator's way to let somebody back into their account."""

from typing import Annotated

from typer import Argument

from rostra.cli.output import say
from rostra.cli.site_data import Data, DatabaseUrl, opened
from rostra.engine.text import _, quoted


def reset_password(
    name: Annotated[str, Argument(metavar="NAME", help="The account's name.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Give an account a new random password, and sign it out everywhere."""
    # These are slow to import, which no other command should pay.
    from rostra.hosting.accounts import door, passwords

    with opened(data, database) as store:
        password = passwords.made_up()
        stored = passwords.hash_of(password)
        account = store.write(lambda db: door.reset_password(db, name, stored))
    say(_("%(name)s is signed out everywhere. The new password is:", name=quoted(account.name)))
    say(password)
