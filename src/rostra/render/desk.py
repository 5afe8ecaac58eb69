"""A seat's lodged orders and its ready mark, as the page shows them for any game."""

from collections.abc import Sequence

from msgspec import Struct

from rostra.engine.offers import Offer
from rostra.engine.orders import Orders, Ready
from rostra.engine.reading import RefusedLine
from rostra.engine.text import Text, _
from rostra.render.presenter import Button, Reason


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


def ready_buttons(
    offers: Sequence[Offer], label: Text | None = None, confirm: Text | None = None
) -> list[Button]:
    """The one that sets the seat's ready mark or takes it back, if either is offered."""
    for offer in offers:
        if isinstance(ready := offer.verb is Ready and offer.example(), Ready):
            if not ready.ready:
                return [Button(_("Not ready"), ready)]
            return [Button(label or _("Ready"), ready, True, "check", confirm)]
    return []
