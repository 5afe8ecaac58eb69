"""What every form works with: the reader's view and offers, and questions that recur."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rostra.engine.actions import Action
from rostra.engine.fields import Number, OneOf, SomeOf
from rostra.engine.offers import Offer, allows
from rostra.engine.text import _
from rostra.games.republic.page import wording
from rostra.games.republic.page.chances import Chances
from rostra.games.republic.page.wording import name
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Private, Senator
from rostra.games.republic.view import View
from rostra.render.forms import Choice, Form, Label
from rostra.render.presenter import Scene

Note = Callable[[Senator], Label]


def purse(senator: Senator) -> Label:
    return wording.talents(senator.talents)


def profile(senator: Senator) -> Label:
    return _(
        "%(faction)s, military %(mil)d, influence %(inf)d",
        faction=name(senator.faction) if senator.faction else _("unaligned"),
        mil=senator.military,
        inf=senator.influence,
    )


class Offered:
    """Reads lists and limits out of offers. `fixed` keeps the offers that allow those values."""

    def __init__(self, offers: Sequence[Offer]) -> None:
        self._offers = offers

    def of(self, verb: type[Action], **fixed: Any) -> Iterator[Offer]:
        for offer in self._offers:
            if offer.verb is verb and all(_fits(offer, *each) for each in fixed.items()):
                yield offer

    def has(self, verb: type[Action], **fixed: Any) -> bool:
        return any(True for _offer in self.of(verb, **fixed))

    def admits(self, action: Action) -> bool:
        return allows(self._offers, action)

    def values(self, verb: type[Action], field: str, **fixed: Any) -> list[Any]:
        found: list[Any] = []
        for offer in self.of(verb, **fixed):
            wanted = offer.arguments.get(field)
            found += wanted.values if isinstance(wanted, OneOf | SomeOf) else [wanted]
        return [value for value in dict.fromkeys(found) if value is not None]

    def span(self, verb: type[Action], field: str, **fixed: Any) -> tuple[int, int]:
        ends: list[int] = []
        for offer in self.of(verb, **fixed):
            wanted = offer.arguments.get(field, 0)
            if isinstance(wanted, Number | SomeOf):
                ends += wanted.least, wanted.most
            else:
                ends += wanted.values if isinstance(wanted, OneOf) else [wanted]
        return min(ends, default=0), max(ends, default=0)


def _fits(offer: Offer, field: str, value: Any) -> bool:
    wanted = offer.arguments.get(field, value)
    return bool(wanted.admits(value) if isinstance(wanted, OneOf | Number) else wanted == value)


class Clerk:
    def __init__(self, scene: Scene[View], form: Form) -> None:
        assert scene.seat and scene.view.me
        self.form = form
        self.view = scene.view
        self.rome = scene.view.rome
        self.offered = Offered(scene.offers)
        self.seat: str = scene.seat
        self.me: Private = scene.view.me
        self.faction: str = scene.view.acting_for or scene.seat

    @property
    def question(self) -> Question:
        assert self.view.question
        return self.view.question

    @property
    def rivals(self) -> list[str]:
        factions = self.rome.factions.items()
        return [each for each, facts in factions if each != self.seat and not facts.eliminated]

    def senator(
        self,
        key: str,
        label: Label,
        among: Sequence[str],
        note: Note = profile,
        default: str | None = None,
    ) -> Senator:
        choices = [Choice(each, name(each), note(self.rome.senators[each])) for each in among]
        return self.rome.senators[self.form.choose(key, label, choices, default)]

    def richest(
        self, key: str, label: Label, among: Sequence[str], default: str | None = None
    ) -> Senator:
        first = default or max(among, key=lambda each: self.rome.senators[each].talents)
        return self.senator(key, label, among, purse, first)

    def one_of(self, key: str, label: Label, among: Sequence[str]) -> str:
        """A faction, a card or a province."""
        return self.form.choose(key, label, [Choice(each, name(each)) for each in among])

    def maybe(
        self,
        key: str,
        label: Label,
        among: Sequence[str],
        nothing: Label,
        default: str | None = None,
    ) -> str | None:
        choices = [Choice("", nothing), *(Choice(each, name(each)) for each in among)]
        return self.form.choose(key, label, choices, default) or None

    def some_of(
        self, key: str, among: Sequence[str], ticked: Sequence[str] = ()
    ) -> tuple[str, ...]:
        """The same card may be among them twice."""
        return tuple(
            each
            for place, each in enumerate(among)
            if self.form.tick(f"{key}-{place}-{each}", name(each), each in ticked)
        )

    def legions(
        self, key: str, among: Sequence[int], ticked: Sequence[int] = ()
    ) -> tuple[int, ...]:
        return tuple(n for n in among if self.form.tick(f"{key}-{n}", self._legion(n), n in ticked))

    def _legion(self, number: int) -> Label:
        if number not in self.rome.veterans:
            return _("Legion %(num)d", num=number)
        if holder := self.rome.veterans[number]:
            return _("Veteran legion %(num)d, loyal to %(name)s", num=number, name=name(holder))
        return _("Veteran legion %(num)d", num=number)

    def show(self, chances: Chances) -> None:
        self.form.show("republic/odds.html", chances)
