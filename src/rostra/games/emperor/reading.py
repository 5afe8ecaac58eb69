"""A typed text, order by order: what each would do if the seat sent it now."""

from msgspec import Struct

from rostra.engine.actions import Resign
from rostra.engine.errors import Refusal
from rostra.engine.orders import refusal_of
from rostra.engine.reading import LONGEST_LINE, MOST_EXPLAINED, BadLine, RefusedLine
from rostra.engine.text import _
from rostra.games.emperor.actions import Pass
from rostra.games.emperor.judging import outlook, rehearsed
from rostra.games.emperor.language import Ask, Command, Preview, Seating, parse, typed_orders
from rostra.games.emperor.reasons import not_playing, refusal
from rostra.games.emperor.state import Position, Wish


class Read(Struct):
    commands: list[tuple[int, Command]] = []
    """Those that stand, each with its line's number."""
    refused: list[RefusedLine] = []
    is_list: bool = False
    """E12.2: several orders at once replace all that the seat has lodged."""

    @property
    def wishes(self) -> list[Wish]:
        return [command for _line, command in self.commands if isinstance(command, tuple)]

    @property
    def passes(self) -> bool:
        return any(isinstance(command, Pass) for _line, command in self.commands)

    @property
    def resigns(self) -> bool:
        return any(isinstance(command, Resign) for _line, command in self.commands)

    @property
    def obstacle(self) -> Refusal | None:
        """Why a seat cannot send the text: nothing in it would do anything."""
        if self.commands:
            return None
        if self.refused:
            return refusal_of(self.refused[0])
        return Refusal(_("Type an order, such as “claim 42”."), "E14.1")


def read_orders(
    position: Position, seat: str, lodged: tuple[Wish, ...], text: str, *, only_moves: bool = True
) -> Read:
    """With `only_moves`, what is not for a seat to send is refused, such as a question."""
    typed = list(typed_orders(text))
    read = Read(is_list=len(typed) > 1)
    ahead = position if read.is_list else outlook(position, seat, lodged)
    for number, line in typed:
        try:
            command = parse(ahead, seat, line)
            if found := _objection(ahead, seat, command, only_moves):
                raise found
        except Refusal as bad:
            few = len(read.refused) < MOST_EXPLAINED
            names = bad.suggestions() if few and isinstance(bad, BadLine) else ()
            shown = line[:LONGEST_LINE]
            read.refused.append(RefusedLine(number, shown, bad.reason, bad.rule, names))
        else:
            read.commands.append((number, command))
            if isinstance(command, tuple):
                ahead = rehearsed(ahead, seat, [command])
    return read


def _objection(position: Position, seat: str, command: Command, only_moves: bool) -> Refusal | None:
    if isinstance(command, tuple):
        return refusal(position, seat, command)
    if isinstance(command, Pass | Resign):
        return None if position.is_playing(seat) else not_playing(position, seat)
    if not only_moves:
        return None
    if isinstance(command, Ask | Preview):
        return Refusal(_("That is a question and not an order, so it changes nothing."), "E14.4")
    if isinstance(command, Seating):
        return Refusal(_("You have a seat. The waiting line is on the league’s page."), "E1.4")
    return Refusal(_("Only the host can do this."), "E14.1")
