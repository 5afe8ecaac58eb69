"""Typed orders, previewed and completed from a view."""

from typing import Final

from rostra.engine.reading import LONGEST_LINE, MOST_COMPLETIONS, Reader, Reading
from rostra.games.emperor.board import folded
from rostra.games.emperor.judging import home_sites, origins, standing_orders
from rostra.games.emperor.language import VERBS, spelled
from rostra.games.emperor.reading import read_orders
from rostra.games.emperor.state import Position
from rostra.games.emperor.tables import ARMIES, ARMY_ADVANTAGE, CATALOGUE
from rostra.games.emperor.view import View

_WHOLE: Final = ("pass", "status", "map", "resign", "join", "queue", "leave queue")


class OrderReader(Reader[View]):
    def read(self, view: View, seat: str, text: str) -> Reading:
        """Questions, requests for seats and the host's lines are read too, whoever writes them."""
        read = read_orders(view.position, seat, view.lodged, text, only_moves=False)
        return Reading(
            tuple(spelled(command) for _line, command in read.commands),
            tuple(line for line, _command in read.commands),
            tuple(read.refused),
        )

    def complete(self, view: View, seat: str, partial: str) -> list[str]:
        before, mark, last = partial[:LONGEST_LINE].rpartition(";")
        typed = folded(last).replace("#", "") + (" " if last.strip() and last[-1] == " " else "")
        found = _completions(view.outlook, seat, typed)[:MOST_COMPLETIONS]
        return [f"{before}; {line}" if mark else line for line in found]


def _completions(position: Position, seat: str, typed: str) -> list[str]:
    playing = position.is_playing(seat)
    sites = home_sites(position, seat) if playing else []
    orders = standing_orders(position, seat) if playing else []
    verb = next((verb for verb in VERBS if typed.startswith(f"{verb} ")), None)
    if verb is None:
        usual = ["home"] if sites else sorted({order.kind for order in orders})
        verbs = VERBS if typed else (*usual, "pass", "preview", "status")
        return [v if v in _WHOLE else f"{v} " for v in verbs if v.startswith(typed)]
    rest, board = typed.removeprefix(f"{verb} "), position.board
    if verb == "event":
        events = [each for each in CATALOGUE if each != ARMY_ADVANTAGE]
        events += [f"{ARMY_ADVANTAGE} {army}" for army in ARMIES]
        return [f"event {event}" for event in events if event.startswith(rest)]
    kind = "invade" if verb in ("invade", "sail to") else "claim"
    targets = sites or [o.territory for o in orders if o.kind == kind or verb == "preview"]
    lines = []
    for number in dict.fromkeys(targets if verb not in (*_WHOLE, "cheat") else ()):
        name = board[number].name
        for spelling in (folded(name), str(number)):
            if spelling.startswith(rest):
                lines.append(f"{verb} {name}" + (" as " if sites and verb != "preview" else ""))
            elif rest.startswith(f"{spelling} "):
                bases = origins(position, seat, number, by_sea=kind == "invade")
                ends = [f"as {army.capitalize()}" for army in ARMIES if sites]
                ends += [f"from {board[base].name}" for base in bases]
                more = rest.removeprefix(f"{spelling} ")
                lines += [f"{verb} {name} {end}" for end in ends if folded(end).startswith(more)]
    return list(dict.fromkeys(lines))
