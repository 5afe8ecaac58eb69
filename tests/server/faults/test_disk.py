"""A database that cannot be written: its disk is full, or somebody holds its lock."""

import resource
import shutil
import signal
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest

from rostra.store.database import Database, sqlite_url
from tests.server.clients import Api, first_move, ok, problem, together
from tests.server.faults.crowd import Crowd, until
from tests.servers import Server

FULL = "The server’s disk is full or failing, so nothing was saved. Try again later."
LOCKED = "The database is locked, so nothing was saved. Try again in a moment."
ON_A_SMALL_DISK = ("unshare", "--map-root-user", "--mount", "sh", "-c")


def assert_it_weathers(server, database, trouble, reason, refusals=30):
    """Writes get a clear 503 and change nothing, reads go on, and afterwards so does play."""
    with Api(server.url) as api:
        tables = [api.create() for _each in range(3)]
        with Crowd([server.url]).playing() as crowd:
            with trouble():
                until(lambda: crowd.refusals()[reason] >= refusals)
                # Room that is too small for the crowd's writes may still take one or two of these.
                for table in tables:
                    before = table.see("caesar")
                    send = partial(table.send, "caesar", before["at"], first_move(before))
                    # Were each to wait its own time in turn, the last would time out.
                    answers = together(*[send] * 15)
                    if not any(answer.is_success for answer in answers):
                        break
                    assert table.see("caesar") != before
                for answer in answers:
                    assert problem(answer, 503)["detail"] == reason
                assert table.see("caesar") == before
            ok(send())
            crowd.each_goes_on()
    assert set(crowd.refusals()) == {reason}
    assert "Traceback" not in server.output
    crowd.audit(database())


@pytest.fixture(scope="module")
def served(new_database):
    address = new_database()
    with Server(None, "--database", str(address)) as server, closing(Database(address)) as store:
        yield server, store


def test_a_locked_database(served):
    server, database = served

    @contextmanager
    def locked():
        with database._engine.connect() as db:
            lock = "BEGIN IMMEDIATE" if database.file else "LOCK TABLE log IN EXCLUSIVE MODE"
            db.exec_driver_sql(lock)
            yield

    assert_it_weathers(server, lambda: database, locked, LOCKED, refusals=1)


def test_a_database_that_cannot_grow(served):
    """SQLite meets a limit on the size of files. PostgreSQL is made to report a full disk."""
    server, database = served
    unlimited = resource.RLIM_INFINITY

    @contextmanager
    def limited():
        log = Path(f"{database.file}-wal")
        database.read(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all())
        limit = log.stat().st_size + 50_000  # which falls in the middle of a page
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, unlimited))
        try:
            yield
        finally:
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    @contextmanager
    def reported():
        refuse = """
            CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER refuse BEFORE INSERT ON log EXECUTE FUNCTION refuse()"""
        database.write(lambda db: db.exec_driver_sql(refuse))
        try:
            yield
        finally:
            database.write(lambda db: db.exec_driver_sql("DROP FUNCTION refuse CASCADE"))

    assert_it_weathers(server, lambda: database, limited if database.file else reported, FULL)


def test_a_file_system_that_fills_up(tmp_path):
    data, kept = tmp_path / "data", tmp_path / "kept"
    data.mkdir()
    mount = (*ON_A_SMALL_DISK, 'mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@"', str(data))
    if not shutil.which("unshare") or subprocess.run([*mount, "true"], check=False).returncode:
        pytest.skip("this machine lets no process have a file system of its own")

    with Server(data, program=(*mount, sys.executable, "-m", "rostra")) as server:
        inside = Path(f"/proc/{server.process.pid}/root{data}")

        @contextmanager
        def filled():
            with suppress(OSError):
                (inside / "ballast").write_bytes(bytes(16 << 20))
            try:
                yield
            finally:
                (inside / "ballast").unlink()

        def as_left():
            kept.mkdir()
            server.process.send_signal(signal.SIGSTOP)
            for name in ("rostra.sqlite3", "rostra.sqlite3-wal"):
                shutil.copy(inside / name, kept)
            server.kill()
            return Database(sqlite_url(kept))

        assert_it_weathers(server, as_left, filled, FULL)
