"""How `rostra turn` shows what it made of the posts."""

import sys
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from rostra.cli.output import printable, worded
from rostra.engine.text import Text, _, ngettext
from rostra.forum.posts import Plan
from rostra.forum.posts.dialect import Problem
from rostra.forum.posts.plan import Finding, ReadPost
from rostra.forum.posts.wording import SKIPS, SOURCES, problem_text


def plan_json(plan: Plan) -> dict[str, Any]:
    return {
        "source": plan.source,
        "orders": plan.orders,
        "messages": [_finding_json(it.post, it.finding) for it in plan.messages],
        "read": [_finding_json(post, it) for post, it in plan.findings() if it.order],
        "skipped": [_finding_json(post, it) for post, it in plan.findings() if _is_listed(it)],
        "commands": [{"verb": c.verb, "author": c.author, "seat": c.seat} for c in plan.commands],
        "questions": [str(question.text) for question in plan.questions],
        "remarks": [str(remark) for remark in plan.remarks],
    }


def _finding_json(post: ReadPost, finding: Finding) -> dict[str, Any]:
    found = {"id": finding.id, "author": post.author, "seat": post.seat, "posted": post.written}
    told: dict[str, Any] = {"line": finding.line, "text": finding.text, "order": finding.order}
    if problem := finding.problem:
        told |= {"cause": problem.cause, "message": str(problem_text(problem))}
        told |= {"rule": problem.rule, "candidates": problem.candidates}
    elif finding.skipped:
        told["cause"] = finding.skipped
    return found | told


def _is_listed(finding: Finding) -> bool:
    return bool(finding.skipped) and (finding.notable or finding.skipped in ("waiting", "dropped"))


def print_plan(plan: Plan, dry_run: bool, resolved: bool) -> None:
    """Standard output is the report's, which is public. A dry run has none."""
    lines = (printable(line) + "\n" for line in _lines(plan, dry_run, resolved))
    (sys.stdout if dry_run else sys.stderr).writelines(lines)


def _lines(plan: Plan, dry_run: bool, resolved: bool) -> Iterator[Text | str]:
    yield _("Read as %(source)s.", source=SOURCES[plan.source])
    old = 0
    for post in plan.posts:
        shown = [it for it in post.findings if it.order or it.problem or _is_listed(it)]
        old += not shown and any(it.skipped == "pasted-before" for it in post.findings)
        if shown:
            who = " · ".join(dict.fromkeys(filter(None, (post.author, post.seat)))) or "?"
            yield ""
            yield f"{post.id}  {who}" + (f", {post.written}" if post.written else "")
        for (line, text), findings in groupby(shown, lambda it: (it.id, it.text)):
            yield f"  {line}  {text}"
            yield from (f"      {verdict}" for it in findings for verdict in _verdicts(it))
    yield ""
    for seat, orders in plan.orders.items():
        yield f"{seat}: {'; '.join(orders)}" if orders else _("%(seat)s: no orders", seat=seat)
    if old:
        yield ngettext("%(num)d post was read before.", "%(num)d posts were read before.", old)
    if count := len(plan.messages):
        yield ngettext("%(num)d line has a message.", "%(num)d lines have a message.", count)
    yield from plan.remarks
    yield from (question.text for question in plan.questions)
    if dry_run:
        yield _("This was a dry run: nothing has changed.")
    elif not resolved:
        yield _("The turn is still open. To end it without new orders, add --resolve.")


def _verdicts(finding: Finding) -> Iterator[str]:
    if finding.order:
        yield f"= {finding.order}"
    if finding.problem:
        yield f"! {_problem(finding.problem)}"
    if finding.skipped:
        yield f"- {worded(SKIPS[finding.skipped])}"


def _problem(problem: Problem) -> str:
    return worded(problem_text(problem)) + (f" ({problem.rule})" if problem.rule else "")
