"""A throwaway PostgreSQL cluster, which listens only on a socket in its own folder."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from sqlalchemy import URL, create_engine, make_url


def pg_ctl() -> str | Path | None:
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")), shutil.which("pg_ctl")]
    return next(filter(None, found), None)


class Cluster:
    """Unless it is `durable`, it survives a crash of its own but not of the machine."""

    def __init__(self, *, durable: bool = False) -> None:
        self._user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to be root
        self._temporary = tempfile.TemporaryDirectory(prefix="rostra-pg-", dir="/tmp")
        self._folder = self._temporary.name
        self._settings = f"-c listen_addresses='' -c fsync={durable} -k {self._folder}"
        self._numbers = count()
        self.url = make_url(f"postgresql+psycopg://rostra@/postgres?host={self._folder}")

    def start(self) -> None:
        self._control("start", "--timeout=300", "-l", f"{self._folder}/log", "-o", self._settings)

    def crash(self) -> None:
        self._control("stop", "-m", "immediate")

    def new_database(self) -> URL:
        name = f"site{next(self._numbers)}"
        engine = create_engine(self.url, isolation_level="AUTOCOMMIT")
        with engine.connect() as db:
            db.exec_driver_sql(f"CREATE DATABASE {name}")
        engine.dispose()
        return self.url.set(database=name)

    def __enter__(self) -> "Cluster":
        if self._user:
            shutil.chown(self._folder, self._user)
        self._control("initdb", "-o", "--no-sync --auth=trust --username=rostra -E UTF8 --locale=C")
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        with self._temporary:
            self.crash()

    def _control(self, *words: str) -> None:
        command = [pg_ctl() or "pg_ctl", "--silent", "-D", f"{self._folder}/data", *words]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True)
