"""Typed orders, previewed and completed from a view."""

from collections.abc import Iterator
from typing import Final

from msgspec import structs

from rostra.engine.reading import LONGEST_LINE, MOST_COMPLETIONS, Reader, Remark
from rostra.games.roma.answers import answer, warning
from rostra.games.roma.choices import GROUPS, working
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.forms import FORMS, TONGUES, Tongue
from rostra.games.roma.language import Understood, parsed, read
from rostra.games.roma.names import folded
from rostra.games.roma.orders import QUESTIONS, Order
from rostra.games.roma.spelling import bare, cell_word, character_word, spelled
from rostra.games.roma.state import Position
from rostra.games.roma.view import View

MOST_QUESTIONS: Final = 10


def remarks_on(position: Position, seat: str, reading: Understood) -> tuple[Remark, ...]:
    """G17.2: a warning for each order that would be blocked, and the answers to questions."""
    orders = parsed(reading.orders)
    if not (orders or reading.questions):
        return ()
    forecast, remarks = Forecast(position, seat, orders), []
    for number, order in zip(reading.numbers, orders, strict=True):
        if warned := warning(forecast, order):
            remarks.append(Remark(number, warned, warning=True))
    for number, question in reading.questions[:MOST_QUESTIONS]:
        remarks += [Remark(number, text) for text in answer(forecast, question)]
    return tuple(sorted(remarks, key=lambda remark: remark.number))


class OrderReader(Reader[View]):
    def read(self, view: View, seat: str, text: str) -> Understood:
        reading = read(view.position, seat, text)
        return structs.replace(reading, remarks=remarks_on(view.position, seat, reading))

    def complete(self, view: View, seat: str, partial: str) -> list[str]:
        """The verbs that begin so; then the whole lines that would work, in the verb's language."""
        done, semicolon, last = partial[:LONGEST_LINE].rpartition(";")
        typed = folded(last).split()
        tongues = TONGUES if view.position.settings.language == "en" else TONGUES[::-1]
        verbs = [
            opening
            for tongue in tongues[: 2 if typed else 1]
            for form in FORMS
            if (opening := bare(form.template(tongue)).partition("{")[0])
            and folded(opening).startswith(" ".join(typed))
        ]
        lines = [
            text
            for text in (_lines(view, seat, tongues) if typed else ())
            if _goes_on(typed, folded(text).split())
        ]
        unfinished = [verb for verb in verbs if len(verb) > len(last.lstrip())]
        found = list(dict.fromkeys(unfinished + lines))[:MOST_COMPLETIONS]
        return [f"{done}; {text}" if semicolon else text for text in found]


def _goes_on(typed: list[str], words: list[str]) -> bool:
    """The verb begins as typed, and each further typed word begins a later word, in order."""
    rest = iter(words[1:])
    return words[0].startswith(typed[0]) and all(
        any(word.startswith(each) for word in rest) for each in typed[1:]
    )


def _lines(view: View, seat: str, tongues: tuple[Tongue, ...]) -> Iterator[str]:
    lodged = view.own.orders if view.own and view.seat == seat else ()
    rehearsal = Forecast(view.position, seat, parsed(lodged)).rehearsal
    orders: list[Order] = [order for group in GROUPS for order in working(rehearsal, group)]
    cells = [order.cell for order in orders if order.kind == "march"]
    people = [order.target for order in orders if order.kind == "follow"]
    for tongue in tongues:
        yield from (spelled(order, tongue) for order in orders)
        places = [cell_word(cell, tongue) for cell in cells]
        persons = [character_word(who, tongue) for who in people]
        slots = {"cell}": places, "target}": persons, "quarry}": persons + places}
        for form in FORMS:
            if form.stance or form.kind in QUESTIONS:
                opening, _brace, slot = bare(form.template(tongue)).partition("{")
                yield from (opening + name for name in slots.get(slot, ()))
