"""A seat's lodged orders, as the page's Orders tab shows them for any game."""

from collections.abc import Sequence

from msgspec import Struct

from rostra.engine.orders import Orders
from rostra.engine.reading import RefusedLine
from rostra.engine.text import Text
from rostra.render.presenter import Reason


class Item(Struct, kw_only=True):
    """An order, lodged or proposed."""

    text: str
    label: Text
    note: Text | None = None
    chance: float | None = None
    void: bool = False
    why: Sequence[Reason] = ()
    thing: str | None = None
    index: int = 0
    """Its place in the seat's list."""


class Heading(Struct):
    """The orders of one kind."""

    title: Text
    icon: str
    add: Text
    thing: str
    """Selecting this lights what an order of the kind can be given to."""
    items: list[Item]
    proposals: list[Item]
    left: int | None = None
    total: int | None = None
    about: Text | None = None
    """What such orders do, for a tooltip."""
    obstacle: Text | None = None
    """Why no such order can be given now."""


class Desk(Struct):
    lines: Sequence[str]
    headings: list[Heading]
    refused: Sequence[RefusedLine]
    sealed: bool
    editable: bool

    def without(self, item: Item) -> Orders:
        return Orders("\n".join(line for n, line in enumerate(self.lines) if n != item.index))

    def swapping(self, a: Item, b: Item) -> Orders:
        lines = list(self.lines)
        lines[a.index], lines[b.index] = lines[b.index], lines[a.index]
        return Orders("\n".join(lines))
