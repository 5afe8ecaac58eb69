"""Offers as a run of questions that narrow down to one action: the verb, then each argument."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from rostra.cli.output import worded
from rostra.cli.questions import HowMany, Item, PickOne, PickSome, Question, Wording
from rostra.engine.actions import Action, Resign, Undo
from rostra.engine.fields import Field, Group, Number, OneOf, Repeated, SomeOf, Words
from rostra.engine.offers import Offer
from rostra.engine.text import _
from rostra.render.presenter import AnyPresenter, Scene

Ask = Callable[[Question], Any]


class Menus:
    """The same answers always lead to the same questions, so going back is starting again."""

    def __init__(self, presenter: AnyPresenter, scene: Scene[Any], ask: Ask) -> None:
        self._presenter = presenter
        self._ask = ask
        self._offers = [offer for offer in scene.offers if offer.verb not in (Undo, Resign)]
        self._buttons = presenter.buttons(scene)
        self._picks = presenter.picks(scene)

    def compose(self) -> Action:
        items = self._first_menu()
        # A lone action is still asked for: the player may prefer to undo or to quit.
        skipped = len(items) == 1 and not isinstance(items[0].value, Action)
        chosen = items[0].value if skipped else self._ask(PickOne("", items))
        return chosen if isinstance(chosen, Action) else self._narrow(chosen)

    def _first_menu(self) -> list[Item]:
        """What the game suggests, then the other moves, then standing orders."""
        suggested = [b.action for b in self._buttons if b.primary and not b.action.aside]
        items = [Item(self._button_label(action), action) for action in suggested]
        verbs = _distinct(offer.verb for offer in self._offers)
        for verb in sorted(verbs, key=lambda verb: verb.aside):
            first, *others = offers = [offer for offer in self._offers if offer.verb is verb]
            if others or first.has_choice():
                items.append(Item(f"{_spoken(verb.verb())}…", offers))
            elif (action := first.example()) not in suggested:
                given = {name: getattr(action, name) for name in first.arguments}
                label = self._button_label(action) or self._pick_label(verb, given)
                items.append(Item(label or self._so_far(verb, given), action))
        return items

    def _button_label(self, action: Action) -> str:
        """An action may hold a dict, so it cannot be a key."""
        return next((worded(b.label) for b in self._buttons if b.action == action), "")

    def _narrow(self, offers: list[Offer]) -> Action:
        verb = offers[0].verb
        given: dict[str, Any] = {}
        for name in verb.__struct_fields__:
            values = [_listable(offer, name) for offer in offers]
            if not all(values):
                continue
            items = [
                Item(self._label(verb, given, name, value), value)
                for value in _distinct(value for some in values for value in some)
            ]
            given[name] = self._pick(self._title(verb, given, name), items)
            offers = [offer for offer in offers if given[name] in _listable(offer, name)]
        items = [Item(self._remainder(offer, given), offer) for offer in offers]
        offer = self._pick(self._so_far(verb, given), items)
        for name, wanted in offer.arguments.items():
            if name not in given:
                given[name] = self._fill(wanted, self._title(verb, given, name), verb, name)
        return verb(**given)

    def _fill(self, wanted: Any, title: str, verb: type[Action], name: str) -> Any:
        if not isinstance(wanted, Field):
            return wanted
        if not wanted.has_choice():
            return wanted.example()
        match wanted:
            case OneOf(values):
                return self._pick(title, [Item(self._named(verb, name, v), v) for v in values])
            case SomeOf(values):
                items = [Item(self._named(verb, name, value), value) for value in values]
                return self._pick_some(title, items, wanted.least, wanted.most)
            case Number(least, most):
                return self._ask(HowMany(title, (), least, most))
            case Words(longest):
                return self._ask(Wording(title, (), longest))
            case Group(fields):
                return {k: self._fill(v, f"{title}, {k}", verb, k) for k, v in fields.items()}
            case Repeated(item, most, least):
                asked = worded(_("%(title)s: how many", title=title))
                count = self._fill(Number(least, most), asked, verb, name)
                return tuple(self._fill(item, f"{title} {n + 1}", verb, name) for n in range(count))
        raise TypeError(f"no question asks for a {type(wanted).__name__}")

    def _pick(self, title: str, items: list[Item]) -> Any:
        return items[0].value if len(items) == 1 else self._ask(PickOne(title, items))

    def _pick_some(self, title: str, items: list[Item], least: int, most: int) -> tuple[Any, ...]:
        chosen = list(self._ask(PickSome(title, items, most, optional=least == 0)))
        while len(chosen) < least:
            rest = [item for item in items if item.value not in chosen]
            more = _("%(title)s: %(num)d more", title=title, num=least - len(chosen))
            chosen = chosen + self._ask(PickSome(worded(more), rest, most - len(chosen)))
        return tuple(chosen)

    def _label(self, verb: type[Action], given: dict[str, Any], name: str, value: Any) -> str:
        return self._pick_label(verb, given | {name: value}) or self._named(verb, name, value)

    def _pick_label(self, verb: type[Action], given: dict[str, Any]) -> str | None:
        """What the page says of this very choice, such as that a move is an attack."""
        action = {"verb": verb.verb(), **given}
        for pick in self._picks:
            if pick.action == action:
                hints = pick.hints if len(pick.hints) == 1 else ()
                return " – ".join(map(worded, (pick.label, *hints)))
        return None

    def _named(self, verb: type[Action], name: str, value: Any) -> str:
        match value:
            case OneOf(values) | SomeOf(values):
                return self._named(verb, name, values)
            case Number(least, most):
                return f"{least}–{most}"
            case Field():
                return "…"
            case tuple() | list():
                return ", ".join(self._named(verb, name, each) for each in value)
            case dict():
                return " ".join(self._named(verb, key, each) for key, each in value.items())
            case bool():
                return worded(_("yes") if value else _("no"))
            case str() if name in verb.things:
                return worded(self._presenter.name(verb.things[name], value))
        return str(value)

    def _so_far(self, verb: type[Action], given: dict[str, Any]) -> str:
        parts = (f"{name}: {self._named(verb, name, value)}" for name, value in given.items())
        return " · ".join([_spoken(verb.verb()), *parts])

    def _title(self, verb: type[Action], given: dict[str, Any], name: str) -> str:
        return f"{self._so_far(verb, given)} · {name}?"

    def _remainder(self, offer: Offer, given: dict[str, Any]) -> str:
        rest = {name: wanted for name, wanted in offer.arguments.items() if name not in given}
        return self._so_far(offer.verb, rest)


def _listable(offer: Offer, name: str) -> Sequence[Any]:
    """The values of an argument that a plain menu can list. Other fields have none."""
    if name not in offer.arguments:
        return ()
    wanted = offer.arguments[name]
    if isinstance(wanted, Field):
        return wanted.values if isinstance(wanted, OneOf) else ()
    return (wanted,)


def _distinct(values: Iterable[Any]) -> list[Any]:
    """In their first order. Values need not be hashable."""
    return list({repr(value): value for value in values}.values())


def _spoken(verb: str) -> str:
    return verb.replace("-", " ").capitalize()
