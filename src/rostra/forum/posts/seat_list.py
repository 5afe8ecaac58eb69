"""One seat's list, assembled from its posts."""

from collections.abc import Sequence
from itertools import accumulate, count
from typing import NamedTuple

from rostra.engine.orders import LONGEST_TEXT
from rostra.engine.text import _
from rostra.forum.posts.dialect import AnyDialect, Order, Pass, Problem
from rostra.forum.posts.drafts import Draft
from rostra.forum.posts.plan import Finding


class _Item(NamedTuple):
    place: int
    order: str
    finding: Finding | None
    """None if an earlier paste gave it."""
    draft: Draft | None = None
    is_control: bool = False


class SeatList:
    def __init__(self, dialect: AnyDialect, lodged: Sequence[str]) -> None:
        self._dialect = dialect
        self._places = count()
        self._domains: dict[str | None, list[_Item]] = {}
        self._free: set[str] = set()
        """The orders without a domain that earlier posts gave."""
        self.ready: Finding | None = None
        self.is_changed = False
        """There is something to lodge, if only an empty list."""
        for order in lodged:
            self._add(_Item(next(self._places), order, None))
        self._free = {item.order for item in self._domains.get(None, ())}

    def _items(self) -> list[_Item]:
        return sorted(item for items in self._domains.values() for item in items)

    def retract(self, orders: Sequence[str]) -> None:
        for domain, items in self._domains.items():
            self._domains[domain] = [it for it in items if it.finding or it.order not in orders]
        self._free.difference_update(orders)
        self.is_changed = True

    def take(self, draft: Draft) -> None:
        """A post replaces the earlier ones in each domain that it uses, unless it says also."""
        passes = [(finding, wish) for finding, wish in draft.wishes if isinstance(wish, Pass)]
        if draft.whole or any(wish.clears for _finding, wish in passes):
            self.is_changed = True
            for domain in list(self._domains):
                self._strike(domain)
            self._free = set()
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
                self._add(_Item(next(self._places), wish.text, finding, draft, wish.is_control))
        self._free |= free

    def judged(self, seat: str) -> tuple[str, ...]:
        """The orders that the referee accepts. Each finding learns what became of its own."""
        items = self._items()
        lengths = accumulate(len(item.order) + 1 for item in items)
        room = sum(length <= LONGEST_TEXT for length in lengths)
        reading = self._dialect.judge(seat, [item.order for item in items[:room]])
        accepted: dict[int, list[str]] = {}
        for number, order in zip(reading.numbers, reading.orders, strict=True):
            accepted.setdefault(number, []).append(order)
        refused = {
            it.number: Problem("refused", it.cause, it.rule, it.nearest) for it in reading.refused
        }
        too_long = _("A list of orders has at most %(most)d characters.", most=LONGEST_TEXT)
        for number, item in enumerate(items, 1):
            if not (item.finding and item.draft):
                continue
            item.draft.entered += [item.order, *accepted.get(number, ())]
            if number in refused or number > room:
                item.finding.refuse(refused.get(number, Problem("refused", too_long)))
                continue
            self.is_changed = True
            if number in accepted:
                item.finding.order = "; ".join(accepted[number])
            elif not item.is_control:
                item.finding.skip("replaced")
        return reading.orders

    def refuse(self, problem: Problem) -> None:
        for finding in (self.ready, *(item.finding for item in self._items())):
            if finding:
                finding.refuse(problem)

    def _add(self, item: _Item) -> None:
        self._domains.setdefault(self._dialect.domain(item.order), []).append(item)

    def _strike(self, domain: str | None) -> None:
        for item in self._domains.pop(domain, ()):
            self.is_changed = True
            if item.finding:
                item.finding.skip("replaced")
