"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _match_id(*, primary_key: bool = True) -> sa.Column[str]:
    match = sa.ForeignKey("matches.id", ondelete="CASCADE")
    return sa.Column("match_id", sa.Text, match, primary_key=primary_key, nullable=False)


def _league_id() -> sa.Column[str]:
    league = sa.ForeignKey("leagues.id", ondelete="CASCADE")
    return sa.Column("league_id", sa.Text, league, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "guests",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("bot_due", sa.Boolean, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("joinable", sa.Boolean, nullable=False),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("exported", sa.Boolean, nullable=False),
        sa.Column("imported", sa.Boolean, nullable=False),
        sa.Column("host", sa.Text),
        sa.Column("rematch", sa.Text),
        sa.Column("league", sa.Text),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("names", sa.LargeBinary, nullable=False),
        sa.Column("clock", sa.LargeBinary, nullable=False),
        sa.Column("roster", sa.LargeBinary, nullable=False),
        sa.Column("terms", sa.LargeBinary, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.Index("matches_by_bot_due", "bot_due"),
        sa.Index("matches_by_due", "due"),
        sa.Index("matches_by_joinable", "joinable"),
        sa.Index("matches_by_host", "host"),
    )
    op.create_table(
        "log",
        _match_id(),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("public_events", sa.Integer, nullable=False),
        sa.Column("entry", sa.LargeBinary, nullable=False),
        sa.Index("log_by_events", "match_id", "public_events"),
    )
    op.create_table(
        "keyframes",
        _match_id(),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "sitters",
        _match_id(),
        sa.Column("guest", sa.Text, primary_key=True),
        sa.Column("seat", sa.Text, primary_key=True),
        sa.Index("sitters_by_guest", "guest"),
    )
    op.create_table(
        "keys",
        sa.Column("hash", sa.Text, primary_key=True),
        _match_id(primary_key=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("seat", sa.Text),
        sa.Column("expires", sa.Double),
        sa.Index("keys_by_match", "match_id"),
    )
    op.create_table(
        "chat",
        _match_id(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("to", sa.Text),
        sa.Column("sender", sa.Text),
        sa.Column("recipient", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
    )
    op.create_table(
        "accounts",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("likeness", sa.Text, nullable=False),
        sa.Column("password", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Index("accounts_by_likeness", "likeness", unique=True),
    )
    op.create_table(
        "sessions",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column(
            "account", sa.Text, sa.ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Index("sessions_by_account", "account"),
        sa.Index("sessions_by_expiry", "expires"),
    )
    op.create_table(
        "attempts",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
        sa.Index("attempts_by_name", "name"),
        sa.Index("attempts_by_source", "source"),
    )
    op.create_table(
        "leagues",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("host", sa.Text),
        sa.Column("match_id", sa.Text, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("charter", sa.LargeBinary, nullable=False),
        sa.Column("round", sa.LargeBinary, nullable=False),
        sa.Index("leagues_by_due", "due"),
        sa.Index("leagues_by_host", "host"),
    )
    op.create_table(
        "members",
        _league_id(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("account", sa.Text),
        sa.Column("expulsions", sa.Integer, nullable=False),
        sa.Column("banned_through", sa.Integer, nullable=False),
        sa.Column("round_off", sa.Integer, nullable=False),
        sa.Column("titles", sa.LargeBinary, nullable=False),
        sa.Index("members_by_account", "account"),
    )
    op.create_table(
        "rounds",
        _league_id(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("record", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "destinations",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("person", sa.Text),
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE")),
        sa.Column("seat", sa.Text),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("fields", sa.LargeBinary, nullable=False),
        sa.Column("wants", sa.LargeBinary, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("tried", sa.Double),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("claimed_until", sa.Double, nullable=False),
        sa.Index("destinations_by_person", "person", "match_id"),
        sa.Index("destinations_by_match", "match_id"),
    )
    op.create_table(
        "outbox",
        sa.Column(
            "destination",
            sa.Text,
            sa.ForeignKey("destinations.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        _match_id(),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("period", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("unsent", sa.LargeBinary, nullable=False),
        sa.Column("sent", sa.Double),
        sa.Column("unheeded_in", sa.Integer, nullable=False),
        sa.Index("outbox_by_due", "due"),
        sa.Index("outbox_by_match", "match_id"),
    )
    op.create_table(
        "bans",
        sa.Column("who", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("time", sa.Double, nullable=False),
    )
    op.create_table("switches", sa.Column("name", sa.Text, primary_key=True))
