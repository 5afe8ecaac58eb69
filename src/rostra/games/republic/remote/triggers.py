"""R6.13, R6.42: free actions that fire when a step opens or a measure is put."""

from collections.abc import Callable

import msgspec
from msgspec import structs

from rostra.engine.offers import allows
from rostra.games.republic import board, flow
from rostra.games.republic.actions import Claim
from rostra.games.republic.orders import Trigger
from rostra.games.republic.play import Play, step
from rostra.games.republic.senate.legality import fits


@step
def step_triggers(play: Play) -> None:
    _fire(play, lambda trigger: trigger.step == board.sitting(play.rome).step)


@step
def measure_triggers(play: Play) -> None:
    if measure := board.sitting(play.rome).floor:
        _fire(play, lambda t: t.pattern is not None and fits(play.rome, t.pattern, measure))


def _fire(play: Play, is_due: Callable[[Trigger], bool]) -> None:
    state = play.state
    due = [
        (faction, trigger)
        for faction in board.table_order(play.rome)
        for trigger in state.private[faction].orders.triggers
        if is_due(trigger)
    ]
    claiming = [
        faction
        for faction, trigger in due
        if allows(flow.free_offers(state, faction, flow.FREE_ACTIONS[Claim]), trigger.action)
    ]
    losers = play.dice_off(list(dict.fromkeys(claiming)))[1:]
    for faction, trigger in due:
        play.referee.reveal()
        if faction not in losers or not isinstance(trigger.action, Claim):
            play.then(fire_trigger(faction, msgspec.json.encode(trigger).decode()))


@step
def fire_trigger(play: Play, faction: str, stored: str) -> None:
    """Each waits until what the one before has started is resolved."""
    private, trigger = play.state.private[faction], msgspec.json.decode(stored, type=Trigger)
    standing = list(private.orders.triggers)
    if (
        trigger in standing
        and flow.act_freely(play, faction, trigger.action)
        and not trigger.lasting
    ):
        standing.remove(trigger)
        private.orders = structs.replace(private.orders, triggers=tuple(standing))
