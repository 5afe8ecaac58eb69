"""The tables. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _match_id(*, primary_key: bool = True) -> Column[str]:
    match = ForeignKey("matches.id", ondelete="CASCADE")
    return Column("match_id", Text, match, primary_key=primary_key, nullable=False)


# A guest's id is the hash of their cookie.
guests = Table(
    "guests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("bot_due", Boolean, nullable=False),
    Column("due", Double),
    Column("joinable", Boolean, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("exported", Boolean, nullable=False),
    Column("host", Text),
    Column("rematch", Text),
    Column("updated", Double, nullable=False),
    Column("names", LargeBinary, nullable=False),
    Column("clock", LargeBinary, nullable=False),
    Column("roster", LargeBinary, nullable=False),
    Column("terms", LargeBinary, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Index("matches_by_bot_due", "bot_due"),
    Index("matches_by_due", "due"),
    Index("matches_by_joinable", "joinable"),
    Index("matches_by_host", "host"),
)

# `public_events` is the running count after the entry, by which a reader's place is found.
log = Table(
    "log",
    metadata,
    _match_id(),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("public_events", Integer, nullable=False),
    Column("entry", LargeBinary, nullable=False),
    Index("log_by_events", "match_id", "public_events"),
)

keyframes = Table(
    "keyframes",
    metadata,
    _match_id(),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("snapshot", LargeBinary, nullable=False),
)

# The browsers that hold a seat. One player may have several.
sitters = Table(
    "sitters",
    metadata,
    _match_id(),
    Column("guest", Text, primary_key=True),
    Column("seat", Text, primary_key=True),
    Index("sitters_by_guest", "guest"),
)

# Tokens, by their hashes.
keys = Table(
    "keys",
    metadata,
    Column("hash", Text, primary_key=True),
    _match_id(primary_key=False),
    Column("kind", Text, nullable=False),
    Column("seat", Text),
    Column("expires", Double),
    Index("keys_by_match", "match_id"),
)

# `sender` and `recipient` are the two tenures that may read a private message.
chat = Table(
    "chat",
    metadata,
    _match_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Text),
    Column("name", Text, nullable=False),
    Column("to", Text),
    Column("sender", Text),
    Column("recipient", Text),
    Column("text", Text, nullable=False),
    Column("time", Double, nullable=False),
)
