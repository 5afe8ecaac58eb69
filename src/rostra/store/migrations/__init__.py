"""Alembic migrations, run by `Database.migrate`."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from rostra.engine.errors import Unreadable
from rostra.engine.text import _


def configured() -> Config:
    config = Config()
    config.set_main_option("script_location", "rostra.store:migrations")
    return config


def known() -> list[str]:
    """The schema's versions, latest first."""
    return [each.revision for each in ScriptDirectory.from_config(configured()).walk_revisions()]


def version_of(db: Connection) -> str | None:
    """None for a database that Rostra has never used. One from a newer version is refused."""
    version = MigrationContext.configure(db).get_current_revision()
    if version is not None and version not in known():
        raise Unreadable(_("The database is from a newer version of Rostra."))
    return version


def upgrade(db: Connection, version: str) -> None:
    config = configured()
    config.attributes["connection"] = db
    command.upgrade(config, version)
