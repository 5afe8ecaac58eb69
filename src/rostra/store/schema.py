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


def _league_id() -> Column[str]:
    return Column("league_id", Text, ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True)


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
    Column("imported", Boolean, nullable=False),
    Column("host", Text),
    Column("rematch", Text),
    Column("league", Text),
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

# An account's id stands where a guest's does. `likeness` is the same for names that look alike.
accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("likeness", Text, nullable=False),
    Column("password", Text, nullable=False),
    Column("created", Double, nullable=False),
    Index("accounts_by_likeness", "likeness", unique=True),
)

sessions = Table(
    "sessions",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("account", Text, ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False),
    Column("expires", Double, nullable=False),
    Index("sessions_by_account", "account"),
    Index("sessions_by_expiry", "expires"),
)

# Recent attempts at a password, by the hashes of the name and of the sender's address.
attempts = Table(
    "attempts",
    metadata,
    Column("name", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("time", Double, nullable=False),
    Index("attempts_by_name", "name"),
    Index("attempts_by_source", "source"),
)

leagues = Table(
    "leagues",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("host", Text),
    Column("match_id", Text, nullable=False),
    Column("closed", Boolean, nullable=False),
    Column("due", Double),
    Column("charter", LargeBinary, nullable=False),
    Column("round", LargeBinary, nullable=False),
    Index("leagues_by_due", "due"),
    Index("leagues_by_host", "host"),
)

members = Table(
    "members",
    metadata,
    _league_id(),
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("account", Text),
    Column("expulsions", Integer, nullable=False),
    Column("banned_through", Integer, nullable=False),
    Column("round_off", Integer, nullable=False),
    Column("titles", LargeBinary, nullable=False),
    Index("members_by_account", "account"),
)

# A league's finished rounds.
rounds = Table(
    "rounds",
    metadata,
    _league_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("record", LargeBinary, nullable=False),
)

# Where notifications go: a person's, a seat's, or with a match and no seat a table's channel.
destinations = Table(
    "destinations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person", Text),
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE")),
    Column("seat", Text),
    Column("service", Text, nullable=False),
    Column("fields", LargeBinary, nullable=False),
    Column("wants", LargeBinary, nullable=False),
    Column("language", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("code", Text),
    Column("outcome", Text, nullable=False),
    Column("tried", Double),
    Column("failures", Integer, nullable=False),
    Column("claimed_until", Double, nullable=False),
    Index("destinations_by_person", "person", "match_id"),
    Index("destinations_by_match", "match_id"),
)

outbox = Table(
    "outbox",
    metadata,
    Column(
        "destination", Text, ForeignKey("destinations.id", ondelete="CASCADE"), primary_key=True
    ),
    _match_id(),
    Column("kind", Text, primary_key=True),
    Column("period", Integer, primary_key=True, autoincrement=False),
    Column("topic", Text, nullable=False),
    Column("serial", Integer, nullable=False),
    Column("created", Double, nullable=False),
    Column("due", Double),
    Column("attempts", Integer, nullable=False),
    Column("unsent", LargeBinary, nullable=False),
    Column("sent", Double),
    Column("unheeded_in", Integer, nullable=False),
    Index("outbox_by_due", "due"),
    Index("outbox_by_match", "match_id"),
)

# A `subject` is a person's id, or the hash of a token or of an address. `who` names the whole ban.
bans = Table(
    "bans",
    metadata,
    Column("who", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("time", Double, nullable=False),
)

# What the operator has switched off.
switches = Table("switches", metadata, Column("name", Text, primary_key=True))
