"""Backing up, restoring, moving to PostgreSQL, and migrating at start-up."""

import sqlite3
import stat
from contextlib import closing

import pytest
from sqlalchemy import inspect, select, text

from rostra.cli import main
from rostra.engine.errors import Unreadable
from rostra.engine.verify import verify
from rostra.games.caesar import GAME
from rostra.hosting import lobby
from rostra.store import backups, migrations, people, schema
from rostra.store.database import Database, sqlite_url
from tests.frozen.sets import SETS
from tests.server.clients import Api, Table, running_site, until
from tests.server.faults.crowd import Crowd, record_of

SECOND_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {latest!r}

def upgrade():
    with op.batch_alter_table("matches", recreate="always" if {rebuild} else "auto") as table:
        table.add_column(sa.Column("motto", sa.Text))
    op.execute({last_step!r})
"""


@pytest.fixture
def rostra(tmp_path, monkeypatch, capsys):
    """Runs a command that must end with `status`, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        ended, printed = main([str(word) for word in words]), capsys.readouterr()
        assert ended == status, printed.err
        return printed.err if status else printed.out

    return run


def contents(address):
    with closing(Database(address)) as database, database.frozen() as db:
        return {
            t.name: set(map(tuple, db.execute(select(t)))) for t in schema.metadata.sorted_tables
        }


def is_served(address):
    with closing(Database(address)) as database:
        return backups.is_served(database)


def with_a_match(address):
    with closing(Database(address)) as database:
        database.migrate()
        database.write(lambda db: lobby.create(db, lobby.NewMatch("caesar", name="Livia"), "guest"))
    return address


def test_a_backup_under_load_is_whole_and_plays_on_when_restored(rostra, new_database, tmp_path):
    address, restored = new_database(), new_database()
    with running_site(address) as site, Api(site.url) as api:
        table = api.create()
        before = table.act("caesar")
        with Crowd([site.url], soloists=0).playing() as crowd:
            assert "is backed up at" in rostra("backup", "site.bak", "--database", address)
            crowd.each_goes_on()
    assert stat.S_IMODE((tmp_path / "site.bak").stat().st_mode) == 0o600
    assert [path.name for path in tmp_path.iterdir()] == ["site.bak"]

    rostra("restore", "site.bak", "--database", restored)
    with running_site(restored) as site, Api(site.url) as api:
        for match_id, *_rest in contents(restored)["matches"]:
            assert verify(GAME, record_of(site.database, match_id)).mismatches == []
        table = Table(api, table.made)
        assert table.see("caesar") == before
        table.act("pompey")


def test_restore_replaces_a_site_only_when_told_to_and_keeps_it(rostra, new_database):
    old, new = with_a_match(new_database()), with_a_match(new_database())
    rostra("backup", "old.bak", "--database", old)
    was = contents(new)
    assert "--replace" in rostra("restore", "old.bak", "--database", new, status=2)
    with running_site(new):
        until(lambda: is_served(new))
        refusal = rostra("restore", "old.bak", "--replace", "--database", new, status=2)
    assert "Stop it first" in refusal
    assert contents(new) == was

    until(lambda: not is_served(new))
    kept = rostra("restore", "old.bak", "--replace", "--database", new).split()[-1]
    assert contents(new) == contents(old)
    rostra("restore", kept, "--replace", "--database", new)
    assert contents(new) == was


def test_a_damaged_site_can_be_replaced(rostra, tmp_path):
    address = with_a_match(sqlite_url(tmp_path))
    was = contents(address)
    rostra("backup", "site.bak", "--data", tmp_path)
    (tmp_path / "rostra.sqlite3").write_text("Delenda est " * 500)
    rostra("restore", "site.bak", "--data", tmp_path, status=2)
    rostra("restore", "site.bak", "--replace", "--data", tmp_path)
    assert contents(address) == was


def from_the_future(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '999'")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_bytes(b""), "not a Rostra backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-8192] + b"\7" * 8192), "damaged"),
        (from_the_future, "newer version"),
    ],
    ids=["missing", "empty", "cut short", "overwritten", "newer"],
)
def test_a_bad_backup_is_refused_and_replaces_nothing(rostra, tmp_path, spoil, cause):
    address = with_a_match(sqlite_url(tmp_path))
    was = contents(address)
    rostra("backup", "site.bak", "--data", tmp_path)
    spoil(tmp_path / "site.bak")
    assert cause in rostra("restore", "site.bak", "--replace", "--data", tmp_path, status=2)
    assert contents(address) == was
    assert {path.name for path in tmp_path.iterdir()} <= {"rostra.sqlite3", "site.bak"}


def test_backup_overwrites_nothing_and_makes_up_no_site(rostra, tmp_path):
    assert "no database" in rostra("backup", "site.bak", "--data", tmp_path, status=2)
    with_a_match(sqlite_url(tmp_path))
    assert "already exists" in rostra("backup", "rostra.sqlite3", "--data", tmp_path, status=2)
    assert "Cannot write" in rostra("backup", "no/folder", "--data", tmp_path, status=2)
    for _backup in range(2):
        rostra("backup", tmp_path, "--data", tmp_path)
    assert len(list(tmp_path.glob("rostra.sqlite3.backup-*"))) == 2


def test_a_site_moves_to_postgresql_row_for_row(rostra, postgresql, tmp_path):
    source, target = SETS[-1].thawed(tmp_path), postgresql.new_database()
    with closing(Database(source)) as served:
        served.migrate()
        served.read(lambda db: people.name_of(db, "guest"))
        assert "Stop it first" in rostra("move", target, "--database", source, status=2)
    assert "is in PostgreSQL" in rostra("move", target, "--database", source)
    assert contents(target) == contents(source)
    assert "empty database" in rostra("move", target, "--database", source, status=2)
    assert "from SQLite" in rostra("move", source, "--database", target, status=2)


@pytest.fixture
def release(monkeypatch, tmp_path_factory):
    """Gives Rostra one more migration, which ends with some SQL."""
    folder, configured = tmp_path_factory.mktemp("versions"), migrations.configured

    def extended():
        config = configured()
        config.set_main_option("path_separator", "newline")
        config.set_main_option("version_locations", f"rostra.store:migrations/versions\n{folder}")
        return config

    def add(database, last_step):
        values = {"latest": migrations.known()[0], "rebuild": bool(database.file)}
        (folder / "next.py").write_text(SECOND_MIGRATION.format(last_step=last_step, **values))
        monkeypatch.setattr(migrations, "configured", extended)

    return add


def columns(database):
    return database.read(lambda db: [each["name"] for each in inspect(db).get_columns("matches")])


def test_a_migration_keeps_every_row_and_on_sqlite_follows_a_backup(new_database, release):
    address = with_a_match(new_database())
    was = contents(address)
    with closing(Database(address)) as database:
        release(database, "SELECT 1")
        for _start in range(2):
            database.migrate()
        assert "motto" in columns(database)
        assert contents(address) == was
    if database.file:
        (backup,) = database.file.parent.glob("rostra.sqlite3.version-*")
        with closing(Database(f"sqlite:///{backup}")) as older:
            assert "motto" not in columns(older)
        assert contents(f"sqlite:///{backup}") == was


def test_a_migration_that_fails_changes_nothing(new_database, release):
    address = with_a_match(new_database())
    was = contents(address)
    with closing(Database(address)) as database:
        release(database, "SELECT nonsense")
        with pytest.raises(Unreadable, match="nonsense"):
            database.migrate()
        assert "motto" not in columns(database)
    assert contents(address) == was


def test_an_older_backup_is_migrated_as_it_is_restored(rostra, new_database, release):
    old, new = with_a_match(new_database()), new_database()
    with closing(Database(old)) as database:
        release(database, "SELECT 1")
        rostra("backup", "old.bak", "--database", old)
        assert "motto" not in columns(database)
    rostra("restore", "old.bak", "--database", new)
    with closing(Database(new)) as database:
        assert "motto" in columns(database)
    assert contents(new) == contents(old)


def test_an_operators_command_migrates_nothing(rostra, new_database, release):
    address = with_a_match(new_database())
    with closing(Database(address)) as database:
        release(database, "SELECT 1")
        assert "older version" in rostra("bans", "--database", address, status=2)
        assert "motto" not in columns(database)


def test_an_operators_command_says_that_the_database_is_locked(rostra, tmp_path, monkeypatch):
    monkeypatch.setattr("rostra.store.database.LOCK_SECONDS", 0)
    with_a_match(sqlite_url(tmp_path))
    with closing(sqlite3.connect(tmp_path / "rostra.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in rostra("sign-ups", "close", "--data", tmp_path, status=2)


def test_the_server_refuses_a_database_from_a_newer_version(rostra, new_database):
    address = with_a_match(new_database())
    with closing(Database(address)) as database:
        database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '9'")))
    assert "newer version" in rostra("serve", "--port", "0", "--database", address, status=2)
