"""Posts in a game of lists: each seat's are assembled into one list, which is then lodged."""

from collections.abc import Sequence

from rostra.engine.game import HOST
from rostra.engine.text import _, quoted
from rostra.forum.posts.dialect import Problem
from rostra.forum.posts.drafts import Draft
from rostra.forum.posts.plan import Close, Enter, Question
from rostra.forum.posts.planner import Planner, unmarked_edit
from rostra.forum.posts.seat_list import SeatList


class Lists(Planner):
    def take_posts(self) -> None:
        self.rehearsal.now = max(self.setting.since, self.setting.now or 0)
        if self.plan.source == "lines":
            self._one_post_a_seat()
        lists: dict[str, SeatList] = {}
        edited: set[str] = set()
        taken: list[Draft] = []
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
                    lists[seat] = SeatList(self.dialect, self._lodged(seat))
                if current:
                    edited.add(seat)
                    lists[seat].retract(current.orders)
                lists[seat].take(draft)
                taken.append(draft)
        for seat, assembled in lists.items():
            self._lodge(seat, assembled)
        for draft in taken:
            self.remember(draft)
        # The turn may resolve as soon as nobody is awaited, so all that could do so comes last.
        awaited, ready = self.rehearsal.match.waiting_on(), self.dialect.readiness()
        self.lodgings.sort(key=lambda step: (step.action == ready, step.seat in awaited))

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

    def _lodge(self, seat: str, assembled: SeatList) -> None:
        orders, now = assembled.judged(seat), self.rehearsal.now
        action, ready = self.dialect.lodging(orders), self.dialect.readiness()
        if refusal := self.rehearsal.match.refusal(seat, action):
            assembled.refuse(Problem("refused", refusal.reason, refusal.rule))
            return
        if assembled.is_changed:
            self.plan.orders[seat], self.lists[seat] = list(orders), orders
            self.lodgings.append(Enter(seat, action, now, orders if self.dialect.is_open() else ()))
        if assembled.ready and ready:
            self.lodgings.append(Enter(seat, ready, now, None if assembled.is_changed else ()))


def _is_early(untimely: Problem | Question) -> bool:
    return isinstance(untimely, Problem) and untimely.cause == "early"
