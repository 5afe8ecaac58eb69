"""`rostra backup`, `restore` and `move`: a whole site, to and from a file or another database."""

from contextlib import closing, nullcontext
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rostra.cli.files import folder_made, require_absent
from rostra.cli.output import say
from rostra.cli.site_data import Data, DatabaseUrl, address_of, existing, place_of
from rostra.engine.text import _, ngettext


def backup(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A new file, or a folder for a dated one.")
    ],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy the whole site to a file. It may be running."""
    from rostra.store import backups, files  # slow to import, which no other command should pay

    if file.is_dir():
        file = files.dated(file / "rostra.sqlite3", "backup")
    require_absent(file)
    with existing(data, database) as store:
        count = backups.back_up(store, file)
    say(
        ngettext(
            "The site, with %(num)d match, is backed up at %(path)s",
            "The site, with %(num)d matches, is backed up at %(path)s",
            count,
            path=file,
        )
    )


def restore(
    file: Annotated[Path, Argument(metavar="FILE", help="A backup.")],
    replace: Annotated[
        bool, Option("--replace", help="Replace a site that is there, and keep a copy of it.")
    ] = False,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Put a backup in place. No server may be running."""
    from rostra.store import backups
    from rostra.store.database import Database

    place = place_of(data, database)
    with (
        folder_made(place, 0o700) if isinstance(place, Path) else nullcontext(),
        closing(Database(address_of(data, database))) as store,
    ):
        count, aside = backups.restore(file, store, replace=replace)
    say(
        ngettext(
            "The site is restored, with %(num)d match.",
            "The site is restored, with %(num)d matches.",
            count,
        )
    )
    if aside:
        say(_("What it replaced is kept at %(path)s", path=aside))


def move(
    url: Annotated[str, Argument(metavar="URL", help="An empty postgresql://HOST/NAME.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy a SQLite site into PostgreSQL. No server may be running."""
    from rostra.store import backups
    from rostra.store.database import Database

    with existing(data, database) as source, closing(Database(url)) as target:
        count = backups.move(source, target)
    say(
        ngettext(
            "The site is in PostgreSQL, with %(num)d match. Serve it with --database.",
            "The site is in PostgreSQL, with %(num)d matches. Serve it with --database.",
            count,
        )
    )


COMMANDS = (backup, restore, move)
