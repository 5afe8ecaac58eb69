"""`rostra reset-password`: the operator's way to let somebody back into their account."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rostra.cli.output import say
from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted


def reset_password(
    name: Annotated[str, Argument(metavar="NAME", help="The account's name.")],
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="The server's data. By default, your data folder."),
    ] = None,
    database: Annotated[
        str | None, Option(metavar="URL", help="sqlite:///FILE or postgresql://HOST/NAME.")
    ] = None,
) -> None:
    """Give an account a new random password, and sign it out everywhere."""
    if data is not None and database is not None:
        raise BadInput(_("Give --data or --database, not both."))

    # These are slow to import, which no other command should pay.
    from platformdirs import user_data_path

    from rostra.hosting.accounts import door, passwords
    from rostra.store.database import Database, sqlite_url

    store = Database(sqlite_url(data or user_data_path("rostra")) if database is None else database)
    if (missing := store.missing_file()) is not None:
        raise BadInput(_("There is no database at %(path)s.", path=repr(missing)))
    store.migrate()
    password = passwords.made_up()
    stored = passwords.hash_of(password)
    try:
        account = store.write(lambda db: door.reset_password(db, name, stored))
    finally:
        store.close()
    say(_("%(name)s is signed out everywhere. The new password is:", name=quoted(account.name)))
    say(password)
