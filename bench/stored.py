"""Matches for the server's benches: their scripts, and sites that store thousands of Caesar."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any, Final

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, insert, select

from rostra.bots.bot import find_bot, turn_of
from rostra.engine.actions import Action
from rostra.engine.catalogue import find_game
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.orders import Orders, Ready
from rostra.hosting import lobby
from rostra.hosting.table import Table
from rostra.hosting.tokens import hashed
from rostra.store import people, schema
from rostra.store.database import Database, sqlite_url
from rostra.store.people import Key

CACHE: Final = Path(__file__).parents[1] / ".cache" / "bench"
MOST_ACTIONS: Final = 5000
KINDS: Final = 20
"""The stored matches are copies of so many, each stopped `STAGE` actions later than the last."""
STAGE: Final = 10
TO_COME: Final = 60
"""The actions that each stored match can still be sent."""
PACE: Final = 365 * 86400
"""Every match has a clock, as real ones do, and none runs out in the cache."""


class Step(Struct):
    seat: str
    action: Action
    body: bytes
    """What the seat posts."""
    seqs: dict[str, int]
    """For each seat, afterwards."""
    size: int
    """Of the snapshot afterwards."""


def script(name: str, player: str, seed: str, most: int | None = None, **chosen: Any) -> list[Step]:
    """One bot plays every seat of a match that a server will make from the same seed."""
    game = find_game(name)
    bot, options = find_bot(game, player), resolve(game.options, chosen)
    seats = game.seats_for(options, None)
    terms = new_terms(game, options, seats, seed)
    match, _entry = Match.set_up(game, terms, dict.fromkeys(seats, PERSON))
    rng, steps, lodged = Random(seed), list[Step](), dict[str, str]()
    while (waiting := match.waiting_on()) and len(steps) != most:
        if len(steps) == MOST_ACTIONS:
            raise RuntimeError(f"The match with seed {seed} does not end.")
        # A new list of orders may clear the others' marks, so all lodge before any is ready.
        moment = game.moment(match.state).key
        owing = [seat for seat in waiting if lodged.get(seat) != moment]
        seat = (owing or waiting)[0]
        action = bot.move(turn_of(match, seat, looks=bot.looks), rng) if owing else Ready()
        if isinstance(action, Orders):
            lodged[seat] = moment
        body = msgspec.json.encode({"at": match.at(seat), "action": action})
        match.act(seat, action)
        seqs, size = {s: match.seq(s) for s in seats}, len(msgspec.json.encode(match.snapshot()))
        steps.append(Step(seat, action, body, seqs, size))
    return steps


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
