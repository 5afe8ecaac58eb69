"""How servers on one PostgreSQL database tell each other of changes: LISTEN and NOTIFY.

A signal goes out when its transaction commits. It only says where to look, so a server that
has missed some catches up by looking everywhere.
"""

import logging
import secrets
import threading
from collections.abc import Callable
from typing import Any, Final

from sqlalchemy import Connection, Engine, text

CHANNEL: Final = "rostra"
LISTENER: Final = "rostra-listener"
"""The name of a server's listening connection, by which a running server is noticed."""
POLL_SECONDS: Final = 0.5
POLLS_PER_CHECK: Final = 20
_NOTIFY: Final = text(
    f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest(CAST(:payloads AS text[])) AS payload"
)
logger = logging.getLogger(__name__)


def send(db: Connection, kind: str, subject: str) -> None:
    """Call it in a write. The same signal twice goes once."""
    if (pending := db.info.get("signals")) is not None:
        pending[f"{kind} {subject}"] = None


def table_changed(db: Connection, match_id: str) -> None:
    send(db, "table", match_id)


class Signals:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._sender = secrets.token_hex(4)
        self._stopped = threading.Event()

    def collect(self, db: Connection) -> None:
        db.info["signals"] = {}

    def flush(self, db: Connection) -> None:
        if payloads := [f"{self._sender} {each}" for each in db.info.pop("signals")]:
            db.execute(_NOTIFY, {"payloads": payloads})

    def listen(self, heard: Callable[[str, str], None]) -> None:
        """`heard` gets others' signals, on a thread, and ("missed", "") at each connection."""
        threading.Thread(target=self._keep_on, args=(heard,), name=LISTENER, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _keep_on(self, heard: Callable[[str, str], None]) -> None:
        dialect, lost = self._engine.dialect, False
        arguments, options = dialect.create_connect_args(self._engine.url)
        options = {**options, "autocommit": True, "application_name": LISTENER}
        while not self._stopped.is_set():
            try:
                connection: Any = dialect.connect(*arguments, **options)
                with connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    lost = False
                    heard("missed", "")
                    self._relay(connection, heard)
            except dialect.loaded_dbapi.Error as error:
                if not lost:
                    logger.warning("Other servers cannot be heard: %s", error)
                lost = True
                self._stopped.wait(POLL_SECONDS)

    def _relay(self, connection: Any, heard: Callable[[str, str], None]) -> None:
        while True:
            for _poll in range(POLLS_PER_CHECK):
                for notice in connection.notifies(timeout=POLL_SECONDS):
                    sender, _space, rest = notice.payload.partition(" ")
                    kind, _space, subject = rest.partition(" ")
                    if sender != self._sender:
                        heard(kind, subject)
                if self._stopped.is_set():
                    return
            connection.execute("SELECT 1")  # A connection can die without a word.
