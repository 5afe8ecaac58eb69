"""What follows from a host's edits, and how a day reopens."""

from collections.abc import Mapping, Sequence

from rostra.engine.editing import (
    NONE,
    SEAT,
    Editor,
)
from rostra.engine.errors import Refusal
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.emperor.edits import EDITS, spelt
from rostra.games.emperor.judging import origins
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.settlement import remove
from rostra.games.emperor.state import Accepted, Position, State
from rostra.games.emperor.tables import ARMIES, COLOURS


class EmperorEditor(Editor[State]):
    edits = EDITS

    def names(self, state: State) -> Mapping[str, Sequence[str]]:
        position = state.position
        return {
            "land": sorted(land.name for land in position.board.lands),
            SEAT: COLOURS[: len(position.players)],
            "army": ARMIES,
            NONE: (NONE,),
        }

    def settle(self, state: State, before: State, referee: Referee) -> None:
        position = state.position
        for seat, player in position.players.items():
            was = before.position.players[seat]
            if player.territories or (player.army and not was.army):
                _require_realm(position, seat)
                player.status, player.founded_on = "playing", player.founded_on or position.day
            elif player.army and player.status == "playing":
                remove(position, seat, "eliminated")
                state.desks[seat].lodged = ()
                Minutes(state, referee).record("eliminated", "E5.15", befalls=(seat,), seat=seat)
        for each in position.accepted:
            if not _stands(position, each):
                reason = _(
                    "Today’s order of seat %(seat)s for %(land)s would no longer fit. "
                    "Add this line to strike it out: orders %(seat)s = none",
                    seat=each.seat,
                    land=spelt(position, each.territory),
                )
                raise Refusal(reason)
        self.reopen(state)

    def is_held(self, state: State) -> bool:
        return state.held

    def reopen(self, state: State) -> None:
        for player in state.position.players.values():
            if state.position.is_quick and player.holder == "person":
                player.done = False

    def announce(self, state: State, referee: Referee) -> None:
        referee.record("day", "E4.1", day=state.position.day, days=state.position.last_day)


def _require_realm(position: Position, seat: str) -> None:
    player, names = position.players[seat], {"seat": seat, "colour": COLOURS[int(seat) - 1]}
    if player.home not in player.territories:
        reason = _("Seat %(seat)s needs a home. Add a line such as: home %(colour)s = 19", **names)
        raise Refusal(reason, "E3.1")
    if not player.army:
        reason = _(
            "Seat %(seat)s needs an army type. Add a line such as: army %(colour)s = legion",
            **names,
        )
        raise Refusal(reason, "E3.1")


def _stands(position: Position, order: Accepted) -> bool:
    own = position.owners.get(order.territory) == order.seat
    if order.kind == "home":
        return own
    bases = origins(position, order.seat, order.territory, by_sea=order.kind == "landing")
    reaches = bool(bases) and order.origin in (None, *bases)
    return reaches and not own and not position.is_frozen(order.territory)
