"""Carries a plan out."""

from collections.abc import Iterator, Sequence

from rostra.bots.bot import awaited_bot
from rostra.engine.errors import BadInput
from rostra.engine.match import Match
from rostra.engine.stored import Entry
from rostra.engine.text import _
from rostra.forum.posts.bot_orders import play_bot
from rostra.forum.posts.plan import Close, Command, Enter, Plan, Remember
from rostra.forum.posts.rehearsal import notice


def apply_plan(
    plan: Plan, match: Match, *, hurried: bool = False, log: Sequence[Entry] = ()
) -> Iterator[Entry | Command]:
    """Yields each entry just after the match has made it, and each command for the league.

    The caller stores all of it or none. It may add entries of its own in between.
    `hurried` and `log` are as in a `Setting`.
    """
    if plan.questions:
        raise BadInput(plan.questions[0].text)
    if plan.position != match.progress.position:
        raise BadInput(_("The match has moved on since the posts were read. Read them again."))
    return _logged(plan, match, hurried, list(log))


def _logged(plan: Plan, match: Match, hurried: bool, log: list[Entry]) -> Iterator[Entry | Command]:
    for step in _steps(plan, match, hurried, log):
        if isinstance(step, Entry):
            log.append(step)
        yield step


def _steps(plan: Plan, match: Match, hurried: bool, log: list[Entry]) -> Iterator[Entry | Command]:
    wait = None
    for step in plan.steps:
        if match.outcome():
            return
        if isinstance(step, Entry):
            yield match.repeat(step)
        elif isinstance(step, Command):
            yield step
        elif isinstance(step, Remember):
            yield match.remember_posts(step.news, step.time)
            wait = _wait(match)
        elif _wait(match) != wait:
            # The last seat to be ready has resolved the turn.
            return
        elif isinstance(step, Enter):
            if match.refusal(step.seat, step.action) is None:
                if step.public is not None:
                    yield notice(match, step.seat, step.public, step.time)
                yield match.act(step.seat, step.action, step.time)
        else:
            yield from _close(step, match, hurried, log)


def _close(step: Close, match: Match, hurried: bool, log: list[Entry]) -> Iterator[Entry]:
    now, due = step.now, step.due
    while True:
        wait = _wait(match)
        while _wait(match) == wait and (seat := awaited_bot(match)):
            yield play_bot(match, seat, log, now, hurried)
        if _wait(match) == wait and not match.outcome():
            yield match.deadline(match.waiting_on(), due)
        following = None if match.outcome() else match.game.moment(match.state).due
        if following is None or step.until is None or following > step.until:
            return
        now, due = due, following


def _wait(match: Match) -> str:
    return match.game.moment(match.state).key
