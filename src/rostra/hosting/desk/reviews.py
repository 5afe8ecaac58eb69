"""A review: what a paste would do at a table. Making one changes nothing."""

from datetime import UTC, date, datetime
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct, field
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.game import HOST, PERSON
from rostra.engine.match import require_seat
from rostra.engine.posted import Posted
from rostra.engine.text import Text, _
from rostra.forum.posts import Corrections, Plan, Setting, Usher, read_posts
from rostra.forum.posts.decoding import decoded
from rostra.forum.posts.plan import Close
from rostra.forum.posts.signatures import digest
from rostra.forum.reports.table import table_zone
from rostra.hosting import nights
from rostra.hosting.access import Visit
from rostra.hosting.desk import holding, posters
from rostra.hosting.desk.ushers import LeagueUsher, TableUsher
from rostra.hosting.leagues import calendar
from rostra.hosting.leagues.league import League
from rostra.hosting.limits import LONGEST_NAME
from rostra.hosting.words import checked_name
from rostra.store.arrangements import Posting


class Paste(Struct, kw_only=True, forbid_unknown_fields=True):
    """Posts, what they do not say of themselves, and the game master's corrections."""

    text: str = ""
    file: bytes | None = None
    """Instead of `text`: a file in any encoding."""
    zone: str | None = None
    """Of the times on the posts. It is remembered, as is `day_first`."""
    day_first: bool | None = None
    copied: date | None = None
    deadline: datetime | None = None
    """Instead of the table's."""
    resolve: Literal["never", "if-posted", "always"] = "if-posted"
    corrections: Corrections = field(default_factory=Corrections)
    seal: str = ""
    """That of the review. Entering needs it."""


class Review(Struct, kw_only=True):
    text: str
    plan: Plan
    seal: str
    """The same while the paste would do the same, and nothing public has happened."""
    posting: Posting
    """For the table to keep."""
    deadline: float | None
    newcomers: dict[str, str]
    """By seat: the authors whom the corrections seat, or let post for a player on the site."""
    silent: list[str]
    days: int
    """How many days of a calendar end."""
    remarks: list[Text]
    stood: tuple[int, int]
    """The log's position and the league's version. Not to be shown."""


class Reviewer:
    """Takes what it needs from the database at once, so that the reading can go on without."""

    def __init__(self, db: Connection, visit: Visit) -> None:
        visit.require_host()
        self.table = table = visit.table
        self._posting = holding.require_held(table)
        self._site_only = posters.site_seats(db, table) - set(table.row.roster.posting)
        league = League.load(db, table.row.league, table.now) if table.row.league else None
        self._usher: Usher = LeagueUsher(league) if league else TableUsher()
        self._ends = league.round.ends if league else None
        self._stood = table.row.position, league.row.version if league else 0

    def review(self, paste: Paste) -> Review:
        """Slow, and once only: it seats newcomers in this copy of the match."""
        table, match = self.table, self.table.match
        if paste.file is not None and paste.text:
            raise BadInput(_("Send the posts as text or as a file, and not as both."))
        text = decoded(paste.text if paste.file is None else paste.file)
        public = match.at(None), match.seq(None), self._stood[1]
        authors = posters.known_authors(table, self._site_only)
        newcomers = self._seat_newcomers(paste.corrections)
        posting = Posting(
            zone=nights.checked_zone(paste.zone) if paste.zone else self._posting.zone,
            day_first=self._posting.day_first if paste.day_first is None else paste.day_first,
        )
        zone = ZoneInfo(posting.zone) if posting.zone else None
        clock, deadline = table.row.clock, paste.deadline
        if deadline is None and clock.deadline and not clock.fixed:
            deadline = datetime.fromtimestamp(clock.deadline, UTC)
        opened = self._posting.opened
        setting = Setting(
            deadline=deadline,
            # A post gives only its minute.
            opened=opened and opened // 60 * 60 - 1,
            zone=zone,
            copied=paste.copied,
            likely_copied=datetime.fromtimestamp(table.now, zone or UTC).date(),
            day_first=posting.day_first,
            now=table.now,
            since=opened or 0,
            resolve=paste.resolve,
            authors=authors,
            on_site=frozenset(self._site_only - newcomers.keys()),
            hurried=True,
        )
        plan = read_posts(match, text, setting, paste.corrections, self._usher)
        days, commands = self._days(plan), [(c.verb, c.author, c.seat) for c in plan.commands]
        return Review(
            text=text,
            plan=plan,
            seal=digest(public, plan.orders, commands, days, newcomers),
            posting=posting,
            deadline=_instant(deadline, zone) if deadline else None,
            newcomers=newcomers,
            silent=self._silent(plan, setting.on_site),
            days=days,
            remarks=[*plan.remarks, *self._remarks(plan, days, setting.on_site)],
            stood=self._stood,
        )

    def _seat_newcomers(self, corrections: Corrections) -> dict[str, str]:
        table = self.table
        newcomers: dict[str, str] = {}
        for author, seat in corrections.authors.items():
            if seat in ("", HOST):
                continue
            require_seat(table.row.terms.seats, seat)
            if not table.has_player(seat):
                table.require_ordinary()
                list(posters.sitting_down(table.match, seat, table.now))
            elif table.row.names.get(seat) and seat not in self._site_only:
                continue
            newcomers.setdefault(seat, checked_name(author[:LONGEST_NAME]))
        return newcomers

    def _days(self, plan: Plan) -> int:
        zone, days = table_zone(self.table.match), plan.days_ended
        for step in plan.steps:
            if isinstance(step, Close) and step.until:
                until = min(step.until, self._ends or step.until)
                days += calendar.day_number(step.due - 1, until, zone) - 1
        return days

    def _silent(self, plan: Plan, on_site: frozenset[str]) -> list[str]:
        match = self.table.match
        memory = match.progress.posted or Posted()
        heard = {post.seat for post, finding in plan.findings() if finding.order}
        heard.update(plan.orders, on_site)
        heard.update(memory.lists if memory.period == match.progress.dice.period else ())
        people = (seat for seat, holder in match.holders.items() if holder == PERSON)
        return [seat for seat in people if seat not in heard and not self.table.is_out(seat)]

    def _remarks(self, plan: Plan, days: int, on_site: frozenset[str]) -> list[Text]:
        if not (on_site and self.table.row.clock.fixed):
            return []
        final = _(
            "Orders that were given on the site are final, so that day’s posts come after them."
        )
        missed = _(
            "Those who play on the site could not act on the days that waited for this paste."
        )
        return [final] * bool(plan.orders) + [missed] * (days > 1)


def _instant(when: datetime, zone: ZoneInfo | None) -> float:
    return when.replace(tzinfo=when.tzinfo or zone or UTC).timestamp()
