"""A review in words, as the desk's page and the API both give it."""

from collections.abc import Callable

from msgspec import Struct

from rostra.engine.text import Text
from rostra.forum.posts.dialect import Cause, LeagueVerb, Skip
from rostra.forum.posts.plan import About, Finding, ReadPost
from rostra.forum.posts.post import Source
from rostra.forum.posts.wording import SKIPS, problem_text
from rostra.hosting.desk.reviews import Review

Wording = Callable[[Text], str]


class LineRead(Struct):
    """A line that holds several orders is listed once for each."""

    id: str
    text: str
    order: str | None
    skipped: Skip | None
    problem: Cause | None
    """With an order, it is only a warning."""
    message: str | None
    rule: str | None
    notable: bool
    """It gives an order, has a problem, or was skipped although it names a place."""


class PostRead(Struct):
    id: str
    author: str | None
    seat: str | None
    written: str | None
    time: float | None
    edited: bool
    read_before: bool
    lines: list[LineRead]


class Asked(Struct):
    about: About
    post: str
    text: str


class Requested(Struct):
    verb: LeagueVerb
    author: str
    seat: str | None


class Reviewed(Struct):
    seal: str
    source: Source
    posts: list[PostRead]
    orders: dict[str, list[str]]
    commands: list[Requested]
    silent: list[str]
    """The seats that are played by posts, and for which none gives an order."""
    questions: list[Asked]
    """Nothing can be entered until they are answered."""
    remarks: list[str]
    changes: bool
    resolves: bool
    days: int
    """How many days of a calendar end."""


def reviewed(review: Review, worded: Wording) -> Reviewed:
    plan = review.plan
    return Reviewed(
        seal=review.seal,
        source=plan.source,
        posts=[_post(post, worded) for post in plan.posts],
        orders=plan.orders,
        commands=[Requested(each.verb, each.author, each.seat) for each in plan.commands],
        silent=review.silent,
        questions=[Asked(each.about, each.post, worded(each.text)) for each in plan.questions],
        remarks=[worded(remark) for remark in review.remarks],
        changes=bool(plan.steps or review.newcomers),
        resolves=plan.resolves or review.days > 0,
        days=review.days,
    )


def _post(post: ReadPost, worded: Wording) -> PostRead:
    lines = [_line(finding, worded) for finding in post.findings]
    old = any(it.skipped == "pasted-before" for it in lines) and not any(
        it.order or it.problem for it in lines
    )
    return PostRead(
        post.id, post.author, post.seat, post.written, post.time, post.edited, old, lines
    )


def _line(it: Finding, worded: Wording) -> LineRead:
    problem = it.problem
    why = problem_text(problem) if problem else SKIPS[it.skipped] if it.skipped else None
    return LineRead(
        id=it.id,
        text=it.text,
        order=it.order,
        skipped=it.skipped,
        problem=problem.cause if problem else None,
        message=None if why is None else worded(why),
        rule=problem.rule if problem else None,
        notable=bool(it.order or problem or it.notable or it.corrected or it.skipped == "dropped"),
    )
