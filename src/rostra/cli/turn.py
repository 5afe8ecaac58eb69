"""`rostra turn`: read posted orders into a record, and resolve the turn."""

from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Final, Literal
from zoneinfo import ZoneInfo

from typer import Argument, Option

from rostra.bots.sitting import Sitting
from rostra.cli import files
from rostra.cli.arguments import AsJson, RecordPath, pairs
from rostra.cli.language import Language, speak_for
from rostra.cli.output import print_json
from rostra.cli.readings import plan_json, print_plan
from rostra.cli.reporting import DicePath, MapPath, Papers, ReportFormat, ended_since, papers_of
from rostra.engine.errors import BadInput, Refusal
from rostra.engine.game import OPEN, PERSON
from rostra.engine.match import Match
from rostra.engine.stored import Entry
from rostra.engine.text import _, quoted
from rostra.forum.posts import Corrections, Plan, Setting, Usher, apply_plan, read_posts
from rostra.forum.reports.table import table_zone

_FLAGS: Final = {
    "zone": "--zone",
    "copied": "--copied",
    "day-first": "--day-first, --month-first",
    "time": "--time %s=WHEN",
}


def turn(
    file: RecordPath,
    posts: Annotated[
        Path, Argument(metavar="POSTS", help="A file of posts, or - for standard input.")
    ],
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show how the posts are read, and change nothing.")
    ] = False,
    as_json: AsJson = False,
    author: Annotated[
        list[str] | None,
        Option(metavar="NAME=SEAT", help="Whose posts are whose. Remembered. Repeatable."),
    ] = None,
    seat: Annotated[
        str | None, Option("--seat", metavar="SEAT", help="The seat of text that has no author.")
    ] = None,
    deadline: Annotated[
        str | None, Option(metavar="WHEN", help="Such as 2026-03-04T20:00. Later posts are late.")
    ] = None,
    zone: Annotated[
        str | None,
        Option("--zone", metavar="ZONE", help="Of the times on the posts, such as Europe/Rome."),
    ] = None,
    copied: Annotated[
        str | None, Option(metavar="DATE", help="The day that the posts call today.")
    ] = None,
    day_first: Annotated[
        bool | None, Option("--day-first/--month-first", help="How to read 03/04/2026.")
    ] = None,
    time: Annotated[
        list[str] | None, Option(metavar="POST=WHEN", help="Change a post's time. Repeatable.")
    ] = None,
    include: Annotated[
        list[str] | None,
        Option(metavar="ID", help="Read a skipped line, or a late or old post. Repeatable."),
    ] = None,
    drop: Annotated[
        list[str] | None, Option(metavar="ID", help="Leave out a line or a post. Repeatable.")
    ] = None,
    rewrite: Annotated[
        list[str] | None, Option(metavar="ID=ORDER", help="Replace a line. Repeatable.")
    ] = None,
    again: Annotated[bool, Option("--again", help="Read posts that were read before.")] = False,
    resolve: Annotated[
        bool | None,
        Option(
            "--resolve/--keep-open",
            help="Resolve even if nothing new is posted, or only enter the orders.",
        ),
    ] = None,
    format_name: ReportFormat = "text",
    map_path: MapPath = None,
    dice: DicePath = None,
    next_deadline: Annotated[
        str | None, Option(metavar="WHEN", help="For the report to announce, in --zone or UTC.")
    ] = None,
    language: Language = None,
) -> None:
    """Read posted orders, resolve the turn and print its report."""
    pasted, saved = files.read_pasted(posts)
    if not (pasted.strip(b"\x00\xef\xbb\xbf\xfe\xff \t\r\n") or resolve):
        reason = _(
            "%(path)s is empty. To resolve a turn without orders, add --resolve.", path=posts
        )
        raise BadInput(reason)
    old = files.read(file)
    sitting = Sitting.decode(old)
    speak_for(sitting.match, language)
    place = _zone(zone) if zone else None
    wish: Literal["always", "never"] = "always" if resolve else "never"
    setting = Setting(
        deadline=_when("--deadline", deadline) if deadline else None,
        zone=place,
        copied=_when("--copied", copied).date() if copied else None,
        likely_copied=datetime.fromtimestamp(saved, place).date() if saved else date.today(),
        day_first=day_first,
        since=sitting.log[-1].time,
        log=sitting.log,
        resolve="if-posted" if resolve is None else wish,
    )
    times = pairs("--time", "POST=WHEN", time)
    corrections = Corrections(
        authors=pairs("--author", "NAME=SEAT", author),
        seats={"*": seat} if seat else {},
        times={post: _when("--time", when) for post, when in times.items()},
        rewrite=pairs("--rewrite", "ID=ORDER", rewrite),
        drop=frozenset(drop or ()),
        include=frozenset([*(include or ()), *(["*"] if again else [])]),
    )
    plan = read_posts(sitting.match, pasted, setting, corrections, _RecordUsher())
    due = _when("--next-deadline", next_deadline) if next_deadline else None
    if due and not due.tzinfo:
        due = due.replace(tzinfo=place or ZoneInfo(table_zone(sitting.match)))
    resolved, papers, before = False, Papers(), len(sitting.log)
    if not dry_run:
        resolved = _carry_out(plan, sitting)
        ended, beside = ended_since(sitting, before), dice / file.name if dice else file
        announced = due.timestamp() if due else None
        papers = papers_of(sitting, ended, format_name, beside, map_path, announced, zone)
        papers.require_writable(file, posts)
        if plan.steps:
            files.require_replaceable(file)
            files.replace(file, old, sitting.encode())
        # Only now: a dice log reveals a secret, which must not be out before the turn is saved.
        papers.write()
    if as_json:
        print_json(plan_json(plan) | {"resolved": resolved} | papers.as_json())
    else:
        print_plan(plan, dry_run, resolved)
        papers.print()


class _RecordUsher(Usher):
    def seat(self, match: Match, author: str, now: float, held: set[str]) -> tuple[str, None]:
        """In a record every seat is a person's from the start, so one that is unused is free."""
        for seat, holder in match.holders.items():
            unused = holder == PERSON and seat not in held and seat not in match.progress.acted
            if holder == OPEN or unused:
                return seat, None
        raise Refusal(_("Every seat is taken."))


def _carry_out(plan: Plan, sitting: Sitting) -> bool:
    """Tells whether a turn was resolved."""
    for asked in plan.questions[:1]:
        flag = _FLAGS[asked.about].replace("%s", asked.post)
        raise BadInput(_("%(question)s Say so with %(flag)s.", question=asked.text, flag=flag))
    match = sitting.match
    wait = match.game.moment(match.state).key
    steps = apply_plan(plan, match, log=sitting.log)
    sitting.log += [step for step in steps if isinstance(step, Entry)]
    resolved = bool(match.outcome()) or match.game.moment(match.state).key != wait
    if resolved:
        sitting.let_bots_play()
    return resolved


def _when(flag: str, typed: str) -> datetime:
    """A date alone stands for its last minute."""
    try:
        when = datetime.fromisoformat(typed.strip())
        if 1970 < when.year < 2200:
            return when if len(typed.strip()) > 10 else when.replace(hour=23, minute=59, second=59)
    except ValueError:
        pass
    reason = _(
        "%(flag)s takes a time such as 2026-03-04T20:00, not %(it)s.", flag=flag, it=quoted(typed)
    )
    raise BadInput(reason)


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        reason = _(
            "There is no time zone %(name)s. Give one such as Europe/Rome.", name=quoted(name)
        )
        raise BadInput(reason) from None
