"""Sites that store thousands of Caesar matches, for the server's benches."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, insert, select

from bench.steps import Step, script
from rostra.engine.catalogue import find_game
from rostra.hosting import lobby
from rostra.hosting.table import Table
from rostra.hosting.tokens import hashed
from rostra.store import people, schema
from rostra.store.database import Database, sqlite_url
from rostra.store.people import Key

CACHE: Final = Path(__file__).parents[1] / ".cache" / "bench"
KINDS: Final = 20
"""The stored matches are copies of so many, each stopped `STAGE` actions later than the last."""
STAGE: Final = 10
TO_COME: Final = 60
"""The actions that each stored match can still be sent."""
PACE: Final = 365 * 86400
"""Every match has a clock, as real ones do, and none runs out in the cache."""


class Kind(Struct):
    seed: str
    played: list[Step]
    to_come: list[Step]


def kinds() -> list[Kind]:
    found: list[Kind] = []
    for number in range(10 * KINDS):
        seed, played = f"stored-{number}", STAGE * (len(found) + 1)
        steps = script("caesar", "random", seed, played + TO_COME)
        if len(steps) == played + TO_COME:
            found.append(Kind(seed, steps[:played], steps[played:]))
        if len(found) == KINDS:
            return found
    raise RuntimeError("Too few matches last long enough.")


def id_of(number: int) -> str:
    """Scattered, as real ids are. The match is of kind `number % KINDS`."""
    return sha256(b"%d" % number).hexdigest()[:12]


def bearer(match_id: str, seat: str) -> dict[str, str]:
    return {"authorization": f"Bearer {match_id}-{seat}"}


def give_tokens(db: Connection, match_id: str, seats: tuple[str, ...]) -> None:
    for seat in seats:
        people.add_key(db, Key(hashed(f"{match_id}-{seat}"), match_id, "seat", seat))


@contextmanager
def site_of(count: int, made_of: list[Kind]) -> Iterator[Path]:
    """A data folder with so many matches: a fresh copy of one that is built once."""
    columns = [str(column) for table in schema.metadata.sorted_tables for column in table.c]
    recipe = msgspec.json.encode((columns, made_of, find_game("caesar").rules_revision))
    cached = CACHE / f"{count}-{sha256(recipe).hexdigest()[:12]}.sqlite3"
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as name:
        file = Path(name, "rostra.sqlite3")
        if not cached.exists():
            for stale in CACHE.glob(f"{count}-*"):
                stale.unlink()
            with closing(Database(sqlite_url(file.parent))) as database:
                database.migrate()
                database.write(partial(_fill, count, made_of))
            file.rename(cached)
        shutil.copy(cached, file)
        for each in (cached, file):  # or the server's first commits would wait for these
            with each.open("rb") as written:
                os.fsync(written.fileno())
        yield file.parent


def _fill(count: int, made_of: list[Kind], db: Connection) -> None:
    db.exec_driver_sql("PRAGMA cache_size = -500000")
    originals: list[Table] = []
    for kind in made_of:
        table = lobby.create(db, lobby.NewMatch("caesar", seed=kind.seed, pace=PACE), None)
        for step in kind.played:
            table.commit(db, table.match.act(step.seat, step.action, table.now))
        originals.append(table)
    copies = [{"old": originals[n % KINDS].id, "new": id_of(n)} for n in range(count)]
    for stored in (schema.matches, schema.log, schema.keyframes):
        key, *rest = stored.c
        rows = select(bindparam("new", type_=key.type), *rest).where(key == bindparam("old"))
        db.execute(insert(stored).from_select(stored.c.keys(), rows), copies)
    for copy in copies:
        give_tokens(db, copy["new"], originals[0].row.terms.seats)
    db.execute(schema.matches.delete().where(schema.matches.c.id.in_(t.id for t in originals)))
