"""Where a site's data is, for the commands that work on it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from rostra.engine.errors import BadInput
from rostra.engine.text import _

if TYPE_CHECKING:
    from sqlalchemy import URL

    from rostra.store.database import Database

Data = Annotated[
    Path | None,
    Option(metavar="DIR", help="The site's folder. By default ROSTRA_DATA, or your data folder."),
]
DatabaseUrl = Annotated[
    str | None,
    Option(metavar="URL", help="sqlite:///FILE or postgresql://HOST/NAME, or ROSTRA_DATABASE."),
]


def place_of(data: Path | None, database: str | None) -> Path | str:
    """A folder, or a database's address. Either flag overrides both variables."""
    from platformdirs import user_data_path

    if data is not None and database is not None:
        raise BadInput(_("Give --data or --database, not both."))
    if database is not None:
        return database
    if data is not None:
        return data
    folder, address = os.environ.get("ROSTRA_DATA"), os.environ.get("ROSTRA_DATABASE")
    if folder and address:
        raise BadInput(_("Set ROSTRA_DATA or ROSTRA_DATABASE, not both."))
    return address or (Path(folder) if folder else user_data_path("rostra"))


def address_of(data: Path | None, database: str | None) -> "str | URL":
    from rostra.store.database import sqlite_url  # slow to import, which no other command pays

    place = place_of(data, database)
    return sqlite_url(place) if isinstance(place, Path) else place


@contextmanager
def opened(data: Path | None, database: str | None) -> Iterator["Database"]:
    """A database that exists already, and that a server may be using."""
    from rostra.store.database import Database

    with closing(Database(address_of(data, database))) as store:
        if (missing := store.missing_file()) is not None:
            raise BadInput(_("There is no database at %(path)s.", path=repr(missing)))
        store.migrate()
        yield store
