"""Posts in a game of lists: each seat's are assembled into one list, which is then lodged."""

from collections.abc import Sequence
from itertools import accumulate, count
from typing import NamedTuple

from rostra.engine.game import HOST
from rostra.engine.orders import LONGEST_TEXT
from rostra.engine.text import _, quoted
from rostra.forum.posts.dialect import AnyDialect, Order, Pass, Problem
from rostra.forum.posts.drafts import Draft
from rostra.forum.posts.plan import Close, Enter, Finding, Question
from rostra.forum.posts.planner import Planner, unmarked_edit


class _Item(NamedTuple):
    place: int
    order: str
    finding: Finding | None
    """None if an earlier paste gave it."""


class _List:
    def __init__(self, dialect: AnyDialect, lodged: Sequence[str]) -> None:
        self._dialect = dialect
        self._places = count()
        self._domains: dict[str | None, list[_Item]] = {}
        self._free: set[str] = set()
        """The orders without a domain that earlier posts gave."""
        self.ready: Finding | None = None
        self.is_deliberate = False
        """If it is empty, it is meant to be."""
        for order in lodged:
            self._add(order, None)
        self._free = {item.order for item in self._domains.get(None, ())}

    def items(self) -> list[_Item]:
        return sorted(item for items in self._domains.values() for item in items)

    def retract(self, orders: Sequence[str]) -> None:
        for domain in set(map(self._dialect.domain, orders)) & self._domains.keys():
            items = self._domains[domain]
            self._domains[domain] = [it for it in items if it.finding or it.order not in orders]
        self._free.difference_update(orders)

    def take(self, draft: Draft) -> None:
        """A post replaces the earlier ones in each domain that it uses, unless it says also."""
        passes = [(finding, wish) for finding, wish in draft.wishes if isinstance(wish, Pass)]
        if draft.whole or any(wish.clears for _finding, wish in passes):
            for domain in list(self._domains):
                self._strike(domain)
            self._free = set()
        self.is_deliberate |= draft.whole or bool(passes)
        self.ready = passes[0][0] if passes else None
        used, free = set(), set()
        for finding, wish in draft.wishes:
            if isinstance(wish, Order):
                domain = self._dialect.domain(wish.text)
                if domain is None and wish.text in self._free:
                    finding.skip("not-needed")
                    continue
                if domain is None:
                    free.add(wish.text)
                elif wish.instead or not (wish.also or domain in used):
                    self._strike(domain)
                used.add(domain)
                self._add(wish.text, finding)
                draft.entered.append(wish.text)
        self._free |= free

    def _add(self, order: str, finding: Finding | None) -> None:
        item = _Item(next(self._places), order, finding)
        self._domains.setdefault(self._dialect.domain(order), []).append(item)

    def _strike(self, domain: str | None) -> None:
        for item in self._domains.pop(domain, ()):
            if item.finding:
                item.finding.skip("replaced")


class Lists(Planner):
    def take_posts(self) -> None:
        self.rehearsal.now = max(self.setting.since, self.setting.now or 0)
        if self.plan.source == "lines":
            self._one_post_a_seat()
        lists: dict[str, _List] = {}
        edited: set[str] = set()
        for draft in self.drafts:
            seat = self.authors.whose(draft.post)[0]
            before = draft.recalled.before
            current = before if before and before.period == self.rehearsal.period else None
            # What a seat posted after a post that it has edited still has the last word.
            again = current and current.orders and seat in edited
            if draft.is_read_before and not again:
                self.pass_over(draft)
            elif self._counts(draft) and seat:
                if seat not in lists:
                    lists[seat] = _List(self.dialect, self._lodged(seat))
                if current:
                    edited.add(seat)
                    lists[seat].retract(current.orders)
                lists[seat].take(draft)
                self.remember(draft)
        for seat, assembled in lists.items():
            self._lodge(seat, assembled)
        # The turn may resolve as soon as nobody is awaited, so all that could do so comes last.
        awaited = self.rehearsal.match.waiting_on()
        self.lodgings.sort(key=lambda step: (step.public is None, step.seat in awaited))

    def closing(self) -> Close:
        return Close(self.rehearsal.now, self.rehearsal.now)

    def _one_post_a_seat(self) -> None:
        firsts: dict[object, Draft] = {}
        for draft in self.drafts:
            seat = self.authors.whose(draft.post)[0]
            first = firsts.setdefault((seat, draft.recalled.age) if seat else draft.post.id, draft)
            if first is not draft:
                first.post.lines += draft.post.lines
                first.skipped |= draft.skipped
        self.drafts = list(firsts.values())

    def _lodged(self, seat: str) -> Sequence[str]:
        public = self.dialect.lodged(seat)
        return self.lists.get(seat, ()) if public is None else public

    def _counts(self, draft: Draft) -> bool:
        """Reads the post, and tells whether it has a part in its seat's list."""
        objection, before = self.read(draft), draft.recalled.before
        if draft.shown.seat == HOST:
            for finding, _wish in draft.wishes if draft.recalled.age == "new" else ():
                self.enter_for_host(finding, finding.order or "")
        elif objection:
            draft.refuse(objection)
            return False
        elif draft.recalled.age == "changed" and not draft.post.edited:
            self.keep_first_text(draft, unmarked_edit())
            return False
        elif before and before.period != self.rehearsal.period:
            reason = _("The post was edited after its turn had been resolved.")
            self.keep_first_text(draft, Problem("late", reason))
        elif draft.is_about_orders:
            untimely = None if draft.included else self._untimely(draft)
            if isinstance(untimely, Question):
                self.ask(draft, untimely)
            elif untimely:
                self.keep_first_text(draft, untimely)
            self.heard = self.heard or not (untimely and _is_early(untimely))
            if draft.wishes or draft.whole or (before and not untimely):
                return True
        elif before:
            return True
        self.remember(draft)
        return False

    def _untimely(self, draft: Draft) -> Problem | Question | None:
        post, times = draft.post, self.times
        if times.deadline is None or post.stamp is None:
            return None
        deadline, posted = times.shown(times.deadline), quoted(post.stamp.written)
        if late := times.is_after(post.stamp, times.deadline, post.id):
            reason = _(
                "Posted at %(time)s, after the deadline of %(deadline)s.",
                time=posted,
                deadline=deadline,
            )
            return late if isinstance(late, Question) else Problem("late", reason)
        if post.edit_stamp and (late := times.is_after(post.edit_stamp, times.deadline, post.id)):
            reason = _(
                "Edited at %(time)s, after the deadline of %(deadline)s.",
                time=quoted(post.edit_stamp.written),
                deadline=deadline,
            )
            return late if isinstance(late, Question) else Problem("late", reason)
        opened = self.memory.closed if self.setting.opened is None else self.setting.opened
        if opened is not None and opened < times.deadline:
            in_time = times.is_after(post.stamp, opened, post.id)
            if in_time is False:
                reason = _(
                    "Posted at %(time)s, before this turn opened at %(opened)s.",
                    time=posted,
                    opened=times.shown(opened),
                )
                return Problem("early", reason)
        if post.edited and not post.edit_stamp:
            reason = _(
                "The post was edited, and the copy does not say whether before the deadline."
            )
            if draft.recalled.before:
                return Problem("late", reason)
            for finding, _wish in draft.wishes:
                finding.problem = finding.problem or Problem("time", reason)
        return None

    def _lodge(self, seat: str, assembled: _List) -> None:
        items = assembled.items()
        lengths = accumulate(len(item.order) + 1 for item in items)
        room = sum(length <= LONGEST_TEXT for length in lengths)
        reason = _("A list of orders has at most %(most)d characters.", most=LONGEST_TEXT)
        verdicts: dict[int, str | Problem] = dict.fromkeys(
            range(room + 1, len(items) + 1), Problem("refused", reason)
        )
        reading = self.dialect.judge(seat, [item.order for item in items[:room]])
        verdicts.update(zip(reading.numbers, reading.orders, strict=True))
        for line in reading.refused:
            verdicts[line.number] = Problem("refused", line.cause, line.rule, line.nearest)
        action, now = self.dialect.lodging(reading.orders), self.rehearsal.now
        if refusal := self.rehearsal.match.refusal(seat, action):
            problem = Problem("refused", refusal.reason, refusal.rule)
            verdicts = dict.fromkeys(range(1, len(items) + 1), problem)
            if assembled.ready:
                assembled.ready.refuse(problem)
        elif reading.orders or assembled.is_deliberate or self._lodged(seat):
            self.plan.orders[seat], self.lists[seat] = list(reading.orders), reading.orders
            public = reading.orders if self.dialect.is_open() else ()
            self.lodgings.append(Enter(seat, action, now, public))
            if assembled.ready and (ready := self.dialect.readiness()):
                self.lodgings.append(Enter(seat, ready, now))
        for number, item in enumerate(items, 1):
            if item.finding:
                _give(item.finding, verdicts.get(number))


def _give(finding: Finding, verdict: str | Problem | None) -> None:
    if verdict is None:
        finding.skip("replaced")
    elif isinstance(verdict, Problem):
        finding.refuse(verdict)
    else:
        finding.order = verdict


def _is_early(untimely: Problem | Question) -> bool:
    return isinstance(untimely, Problem) and untimely.cause == "early"
