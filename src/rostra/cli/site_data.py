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
def existing(data: Path | None, database: str | None) -> Iterator["Database"]:
    """It is never migrated, since an older server may be running on it, or may have to again."""
    from rostra.store import troubles
    from rostra.store.database import Database

    with closing(Database(address_of(data, database))) as store, troubles.explained():
        if (missing := store.missing_file()) is not None:
            raise BadInput(_("There is no database at %(path)s.", path=repr(missing)))
        yield store


@contextmanager
def opened(data: Path | None, database: str | None) -> Iterator["Database"]:
    """A site of this version."""
    from rostra.store import migrations

    with existing(data, database) as store:
        version = store.read(migrations.version_of)
        if version is None:
            raise BadInput(_("That database holds no Rostra site."))
        if version != migrations.known()[0]:
            raise BadInput(_("The database is from an older version. “rostra serve” migrates it."))
        yield store
