"""Migrations, transactions, and two sites on one database."""

import sys
from contextlib import closing
from functools import partial

import msgspec
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text, update

from rostra.engine.errors import BadInput, Unreadable
from rostra.hosting import lobby
from rostra.hosting.table import Table as StoredTable
from rostra.store import log, matches, people, schema
from rostra.store.database import Database, LostRace, sqlite_url
from tests.server.clients import SEATS, Api, Table, first_move, ok, problem, running_site, together


@pytest.fixture
def database(new_database):
    with closing(Database(new_database())) as opened:
        opened.migrate()
        yield opened


def test_the_migrations_build_the_schema(database):
    def differences(db):
        return compare_metadata(MigrationContext.configure(db), schema.metadata)

    assert database.read(differences) == []


def test_migrating_again_keeps_the_data(database):
    database.write(lambda db: people.set_name(db, "guest", "Aurelia"))
    database.migrate()
    assert database.read(lambda db: people.name_of(db, "guest")) == "Aurelia"


def test_a_database_from_a_newer_version_is_refused(database):
    database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '999'")))
    with pytest.raises(Unreadable, match="newer version"):
        database.migrate()


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    file = tmp_path / "rostra.sqlite3"
    file.write_text("Gallia est omnis divisa" * 50)
    with pytest.raises(Unreadable, match="not a database"):
        Database(sqlite_url(tmp_path)).migrate()
    assert file.read_text() == "Gallia est omnis divisa" * 50


@pytest.mark.parametrize("address", ["", "nonsense", "sqlite://", "mysql:///rostra"])
def test_an_address_of_another_kind_is_refused(address):
    with pytest.raises(BadInput, match="sqlite:///FILE"):
        Database(address)


def test_postgresql_without_its_driver_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadInput, match="postgresql extra"):
        Database("postgresql:///rostra")


def test_sqlite_syncs_every_commit(tmp_path):
    with closing(Database(sqlite_url(tmp_path))) as database:
        full = 2
        assert database.write(lambda db: db.scalar(text("PRAGMA synchronous"))) == full


def test_work_that_fails_leaves_nothing(database):
    def fail(db):
        people.set_name(db, "guest", "Aurelia")
        raise OSError

    with pytest.raises(OSError):
        database.write(fail)
    assert database.read(lambda db: people.name_of(db, "guest")) == ""


def test_a_match_is_read_alike_alone_and_in_a_list(database):
    wish = lobby.NewMatch("caesar", pace=3600)
    made = database.write(lambda db: lobby.create(db, wish, "guest"))
    alone = database.read(lambda db: matches.find(db, made.id))
    (listed,) = database.read(lambda db: matches.of_guest(db, "guest", None))
    assert alone.private is False
    assert alone.followed is False
    listed.followed = False
    assert msgspec.json.encode(alone) == msgspec.json.encode(listed)


def test_a_table_loaded_before_anothers_action_cannot_commit(database):
    made = database.write(lambda db: lobby.create(db, lobby.NewMatch("caesar"), None))
    first, second = (database.read(partial(StoredTable.load, match_id=made.id)) for _ in SEATS)
    database.write(lambda db: first.commit(db, first.match.deadline(["caesar"])))
    with pytest.raises(LostRace):
        database.read(lambda db: second.commit(db, second.match.deadline(["pompey"])))
    assert len(database.read(lambda db: log.between(db, made.id, 1, 9))) == 2


def test_two_sites_on_one_database_store_each_action_once(new_database):
    address = new_database()
    with (
        running_site(address) as one,
        running_site(address) as other,
        Api(one.url) as here,
        Api(other.url) as there,
    ):
        for _match in range(4):
            table = here.create()
            sights = {seat: table.see(seat) for seat in SEATS}
            sends = [
                partial(each.send, seat, sight["at"], first_move(sight))
                for seat, sight in sights.items()
                for each in (table, Table(there, table.made))
            ]
            statuses = [answer.status_code for answer in together(*sends)]
            assert sorted(statuses[:2]) == sorted(statuses[2:]) == [200, 409]
            assert table.see()["view"]["decision"]["step"] == "choosing"


def test_a_match_from_a_newer_version_says_so_and_spares_the_home_page(site, guest):
    me = guest()
    page, sound = me.host(visibility="listed"), me.host()

    def date_it_forward(db):
        row = matches.find(db, page.rpartition("/")[2])
        row.snapshot.state_version += 1
        change = update(schema.matches).filter_by(id=row.id)
        db.execute(change.values(snapshot=msgspec.json.encode(row.snapshot)))

    site.database.write(date_it_forward)
    assert "newer version" in problem(me.get(page), 503)["detail"]
    assert sound in ok(me.get("/")).text
    ok(guest().get("/"))


def test_health_follows_the_database(new_database):
    with running_site(new_database()) as site, Api(site.url) as api:
        ok(api.get("/health"))
        site.database.write(lambda db: db.execute(text("ALTER TABLE matches RENAME TO gone")))
        problem(api.get("/health"), 503)


def test_a_query_finds_the_matches_in_which_a_bot_is_due(database):
    wish = lobby.NewMatch("caesar", seats={"pompey": "bot:random"})
    table = database.write(lambda db: lobby.create(db, wish, None))
    assert database.read(matches.with_bot_due) == [table.id]
    database.write(lambda db: table.commit(db, table.match.deadline(["pompey"])))
    assert database.read(matches.with_bot_due) == []
    database.write(lambda db: table.commit(db, table.match.deadline(["caesar"])))
    assert database.read(matches.with_bot_due) == [table.id]
