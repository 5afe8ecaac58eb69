"""What the two ways of taking posts share: reading each in turn, and remembering it."""

from abc import ABC, abstractmethod
from datetime import tzinfo
from functools import cache

from rostra.engine.errors import Refusal
from rostra.engine.game import HOST
from rostra.engine.match import Match
from rostra.engine.posted import Posted, Taken
from rostra.engine.text import Text, _
from rostra.forum.posts import drafts
from rostra.forum.posts.authors import Authors
from rostra.forum.posts.dialect import AnyDialect, Order, Problem
from rostra.forum.posts.drafts import Draft
from rostra.forum.posts.plan import (
    Close,
    Corrections,
    Enter,
    Finding,
    Plan,
    Question,
    Remember,
    Setting,
    Step,
)
from rostra.forum.posts.post import Cast, Line, Post
from rostra.forum.posts.recall import recall
from rostra.forum.posts.rehearsal import Rehearsal, Usher
from rostra.forum.posts.signatures import mark_signatures
from rostra.forum.posts.sources import read_thread
from rostra.forum.posts.times import Times


class Planner(ABC):
    def __init__(
        self,
        match: Match,
        dialect: AnyDialect,
        pasted: bytes | str,
        setting: Setting,
        corrections: Corrections,
        usher: Usher,
    ) -> None:
        self.dialect, self.setting, self.usher = dialect, setting, usher
        self.rehearsal = Rehearsal(match, setting)
        self.authors = Authors(self.rehearsal.match, dialect, setting, corrections)
        self.memory = memory = match.progress.posted or Posted()
        self.lists = dict(memory.lists) if memory.period == self.rehearsal.period else {}
        """What posts have ordered in the wait in progress."""
        self.news = Posted()
        self.lodgings: list[Enter] = []
        self._asked: set[str] = set()
        self.heard = False
        """Whether a player has posted anything new about orders."""

        thread = read_thread(pasted, Cast(cache(self.authors.is_author), cache(dialect.is_heading)))
        recalled, self._undated = recall(thread, memory)
        self._has_signatures = thread.source in ("phpbb", "xenforo")
        self._is_never_signature = cache(dialect.is_never_signature)
        self._endings = mark_signatures(thread.posts, memory.endings, self._is_order)
        self.drafts = drafts.drafts_of(thread, recalled, corrections)
        stamps = [it for post in thread.posts for it in (post.stamp, post.edit_stamp) if it]
        self.times = Times(setting, stamps, self.zone())
        self.plan = Plan(source=thread.source, posts=[], position=match.progress.position)

    def zone(self) -> tzinfo | None:
        return None

    @abstractmethod
    def take_posts(self) -> None: ...

    @abstractmethod
    def closing(self) -> Close | None: ...

    def planned(self) -> Plan:
        self.take_posts()
        plan, resolve = self.plan, self.setting.resolve
        plan.posts = [draft.shown for draft in self.drafts if draft.is_worth_showing]
        for draft in self.drafts:
            draft.shown.time = self.times.known(draft.post.stamp) if draft.post.stamp else None
        wanted = resolve == "always" or (resolve == "if-posted" and (self.heard or self.lists))
        close = self.closing() if wanted and not self.rehearsal.match.outcome() else None
        plan.steps = [*self.rehearsal.steps, *self._remembering(close), *self.lodgings]
        plan.steps += [close] if close else []
        return plan

    def read(self, draft: Draft) -> Problem | None:
        """Returns why its author cannot order, if they cannot."""
        seat, objection = self.authors.whose(draft.post)
        drafts.read(draft, seat, self.dialect, self.authors)
        return objection

    def pass_over(self, draft: Draft) -> None:
        """A post that has been read. One without a date might be meant again, so that is said."""
        draft.shown.seat = self.authors.whose(draft.post)[0]
        draft.skip("pasted-before")
        again = _("This is the last paste over again. Include its posts if they are meant anew.")
        if draft.recalled.age == "repeated" and not draft.post.stray:
            self.remark(again)

    def remark(self, text: Text) -> None:
        if text not in self.plan.remarks:
            self.plan.remarks.append(text)

    def ask(self, draft: Draft, question: Question) -> None:
        """Each question once, but for those about a single post."""
        asked = self.plan.questions
        if question.about == "time" or question.about not in self._asked:
            self._asked.add(question.about)
            asked.append(question)
        draft.refuse(Problem("time", question.text))

    def enter_for_host(self, finding: Finding, order: str) -> None:
        try:
            self.rehearsal.enter(HOST, self.dialect.action(order), ())
        except Refusal as refusal:
            finding.refuse(Problem("refused", refusal.reason, refusal.rule))
        else:
            self.plan.orders.setdefault(HOST, []).append(order)

    def keep_first_text(self, draft: Draft, problem: Problem) -> None:
        """Of a post whose text has changed, only the orders that are new get the message."""
        before = draft.recalled.before
        for finding in draft.shown.findings:
            if before and finding.order in before.orders:
                finding.skip("pasted-before")
        draft.refuse(problem)

    def remember(self, draft: Draft) -> None:
        it = draft.recalled
        if it.key:
            orders = tuple(
                dict.fromkeys([*(it.before.orders if it.before else ()), *draft.entered])
            )
            period = it.before.period if it.before else self.rehearsal.period
            seatless = not orders and self.authors.whose(draft.post)[1] is not None
            self.news.taken[it.key] = Taken(it.header, it.lines, period, orders, seatless)

    def _is_order(self, post: Post, line: Line) -> bool:
        """Where there are no signatures, a motto is known by being of no use as an order."""
        if self._is_never_signature(line.text):
            return True
        seat = self.authors.whose(post)[0]
        if self._has_signatures or seat is None or seat == HOST:
            return not self._has_signatures
        said = self.dialect.understand(seat, [line]).said
        return not all(
            isinstance(it, Order) and not self.dialect.would_work(seat, it.text)
            for _line, it in said
        )

    def _remembering(self, close: Close | None) -> list[Step]:
        """A stranger's post is kept for when they are given a seat, until its turn is over."""
        news, memory = self.news, self.memory
        for draft in self.drafts if close else ():
            it = draft.recalled
            if it.age == "new" and it.key not in news.taken and not draft.waits:
                self.remember(draft)
        if self._undated and self.heard:
            news.last_lines = self._undated
            news.old = [self._undated] if self.plan.source == "sheet" else []
        news.authors, news.names = self.authors.news, self.authors.names
        if not (close or self.rehearsal.steps or self.lodgings or news.taken or news.authors):
            return []
        news.endings = {a: e for a, e in self._endings.items() if memory.endings.get(a) != e}
        news.period, news.lists = self.rehearsal.period, self.lists
        news.closed = self.times.deadline if close else None
        return [Remember(news, self.rehearsal.now)]


def unmarked_edit() -> Problem:
    reason = _("The text has changed without an edit mark. The post stands as it was first read.")
    return Problem("changed-text", reason)
