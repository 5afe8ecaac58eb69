"""Typed orders, previewed and completed from a view."""

from collections.abc import Callable, Iterator, Sequence

from rostra.engine.reading import LONGEST_LINE, MOST_COMPLETIONS, Reader, Reading, plain
from rostra.games.imperium.armies import March
from rostra.games.imperium.forecast import candidates
from rostra.games.imperium.language import FORMS, WORDS, read
from rostra.games.imperium.pieces import agents_of, armies_of, fleets_of
from rostra.games.imperium.realms import living, regions_of
from rostra.games.imperium.state import Position
from rostra.games.imperium.treaties import LONGEST_CEASEFIRE
from rostra.games.imperium.view import View


class OrderReader(Reader[View]):
    def read(self, view: View, seat: str, text: str) -> Reading:
        return read(view.position, seat, text)

    def complete(self, view: View, seat: str, partial: str) -> list[str]:
        """Whole lines that would work, if they are few; then the ways to go on, useful first."""
        typed = " ".join(plain(partial[:LONGEST_LINE]).lower().split())
        typed += " " if typed and partial[-1].isspace() else ""
        whole = [line for line in _working_lines(view, seat) if line.lower().startswith(typed)]
        steps = [
            step
            for form in FORMS
            for step in _steps(form.parts, typed, lambda slot: _values(view.position, seat, slot))
        ]
        steps.sort(key=lambda step: not any(line.startswith(step) for line in whole))
        found = whole + steps if len(whole) <= MOST_COMPLETIONS else steps
        return list(dict.fromkeys(found))[:MOST_COMPLETIONS]


def _working_lines(view: View, seat: str) -> Iterator[str]:
    for order in candidates(view, seat=seat):
        yield str(order)
        if isinstance(order, March) and not order.starts_civil_war(view.position, seat):
            yield str(March(order.army, order.region))


def _steps(
    parts: Sequence[str], typed: str, values: Callable[[str], Sequence[str]], done: str = ""
) -> Iterator[str]:
    """The line with its next slot filled. `parts` starts with fixed words, as in a `Form`."""
    words, *rest = parts
    if not typed.startswith(words):
        if words.startswith(typed):
            yield done + words
        return
    if not rest:
        return
    slot, *after = rest
    typed, done = typed.removeprefix(words), done + words
    for value in values(slot):
        if value.lower().startswith(typed):
            yield done + value + after[0]
        elif typed.startswith(value.lower()):
            yield from _steps(after, typed[len(value) :], values, done + value)


def _values(position: Position, faction: str, slot: str) -> Sequence[str]:
    match slot:
        case "region":
            return position.geography.regions
        case "sea":
            return position.geography.seas
        case "other":
            return sorted(other for other in living(position) if other != faction)
        case "army":
            return [army.id for army in armies_of(position, faction)]
        case "fleet":
            return [fleet.id for fleet in fleets_of(position, faction)]
        case "quarry":
            return sorted({fleet.id for fleet in position.fleets if fleet.faction != faction})
        case "turns":
            return [str(turns + 1) for turns in range(LONGEST_CEASEFIRE)]
        case "items":
            forces = armies_of(position, faction) + fleets_of(position, faction)
            agents = [agent.id for agent in agents_of(position, faction)]
            return [*regions_of(position, faction), *(force.id for force in forces), *agents]
    return WORDS[slot]
