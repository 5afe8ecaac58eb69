"""A presenter with a default for everything. A new game starts here, and replaces what it likes."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

import msgspec

from rostra.engine.events import Event
from rostra.engine.game import AnyGame
from rostra.engine.options import resolve
from rostra.engine.text import Text, _, ngettext, series
from rostra.render import offered
from rostra.render.forms import Answers, Form
from rostra.render.guide import Step
from rostra.render.offered import in_words
from rostra.render.presenter import (
    Button,
    Die,
    Line,
    Pick,
    Presenter,
    Prompt,
    Scene,
    SeatStyle,
    ViewT,
    Words,
)

COLOURS: Final = 8  # as in tokens.css


class PlainPresenter(Presenter[ViewT]):
    """It needs only `package` and `pitch`. Names, lines and controls are made from the data."""

    facts = ()

    def attach(self, game: AnyGame) -> None:
        self._title = game.title
        self._seats = game.seats_for(resolve(game.options, {}), game.seat_counts[-1])

    def seat(self, seat: str) -> SeatStyle:
        name = in_words(seat)
        colour = self._seats.index(seat) % COLOURS if seat in self._seats else 0
        letters = name[0] + name[-1] if name[-1].isdigit() else name[:2]
        return SeatStyle(name, None, _("Seat %(num)d", num=colour + 1), letters, colour=colour)

    def name(self, kind: str, thing: str) -> Words:
        return in_words(thing)

    def progress(self, view: ViewT) -> Text:
        for field, words in (("round", _("Round %(num)d")), ("turn", _("Turn %(num)d"))):
            if isinstance(count := getattr(view, field, None), int):
                return Text(words.singular, {"num": count})
        return self._title

    def prompt(self, scene: Scene[ViewT]) -> Prompt:
        if outcome := scene.outcome:
            names = series(self.seat(seat).name for seat in outcome.winners)
            won = ngettext("%(who)s wins.", "%(who)s win.", len(outcome.winners), who=names)
            why = _("How it ended: %(ending)s.", ending=outcome.ending.replace("-", " "))
            return Prompt(won if outcome.winners else _("Nobody wins."), why)
        if scene.seat in scene.waiting_on:
            return Prompt(_("Choose what to do."))
        if not scene.waiting_on:
            return Prompt(_("Waiting for the deadline."))
        awaited = series(self.seat(seat).name for seat in scene.waiting_on)
        return Prompt(_("Waiting for %(seats)s.", seats=awaited))

    def line(self, event: Event) -> Line | None:
        values = dict(event.values)
        seat = values.pop("seat") if values.get("seat") in self._seats else None
        text = _("%(what)s", what=in_words(event.kind))
        if seat:
            text = _("%(name)s: %(value)s", name=self.seat(seat).name, value=text)
        if values:
            text = _("%(what)s (%(details)s)", what=text, details=self._told(values))
        return Line(text, seat, dice=[Die(roll.value) for roll in event.rolls if roll.sides == 6])

    def position(self, view: ViewT) -> list[Words]:
        plain = msgspec.to_builtins(view)
        return list(self._lines(plain)) if isinstance(plain, dict) else [self._told(plain)]

    def _lines(self, values: Mapping[str, Any]) -> Iterator[Words]:
        for key, value in values.items():
            if key in ("seat", "outcome") or value in (None, [], {}):
                continue
            if isinstance(value, dict):
                yield in_words(key)
                for name, each in value.items():
                    yield _("  %(name)s: %(value)s", name=self._told(name), value=self._told(each))
            else:
                yield _("%(name)s: %(value)s", name=in_words(key), value=self._told(value))

    def _told(self, value: Any) -> Words:
        if isinstance(value, dict):
            pairs = (
                _("%(name)s: %(value)s", name=self._told(key), value=self._told(each))
                for key, each in value.items()
            )
            return series(pairs, ",")
        if isinstance(value, list | tuple):
            return series(map(self._told, value), ",")
        return self.seat(value).name if value in self._seats else offered.value_in_words(value)

    def buttons(self, scene: Scene[ViewT]) -> list[Button]:
        return offered.buttons(self, scene.offers)

    def picks(self, scene: Scene[ViewT]) -> list[Pick]:
        return offered.picks(self, scene.offers)

    def form(self, name: str, scene: Scene[ViewT], answers: Answers) -> Form | None:
        return offered.form(self, scene.offers, name, answers)

    def guide(self, scene: Scene[ViewT]) -> list[Step]:
        if scene.seat not in scene.waiting_on:
            return []
        return [
            Step("position", self._title, self.pitch, "#plain-position"),
            Step(
                "act",
                _("Your move"),
                _("Only legal moves are offered. Choose one."),
                "#plain-forms form, #prompt [data-action], .lit",
                done_by=[offer.verb for offer in offered.moves(scene.offers)],
            ),
            Step(
                "log",
                _("That is all"),
                _("The log tells what everybody has done, and the rules are one click away."),
                "#log-scroll, .tabbar [data-show=log]",
                last=True,
            ),
        ]
