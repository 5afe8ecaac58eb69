"""G3.2, G3.4, G13.5: who plays whom, and whose orders count this turn."""

from collections.abc import Iterable, Sequence
from typing import Final, Literal

from rostra.engine.game import OPEN, PERSON
from rostra.engine.referee import Umpire
from rostra.games.roma.ending import legacy
from rostra.games.roma.orders import CONTROLS, Order, Plan, plan_of
from rostra.games.roma.realms import player_of
from rostra.games.roma.reasons import first
from rostra.games.roma.state import Character, Player, Position, Stint

PATIENCE: Final = 2  # G3.4
SCRIPTED: Final = "bot:scripted"


def seat_holder(position: Position, seat: str, holder: str) -> None:
    """A character stays a person's while a bot minds it for them."""
    player = position.players[seat]
    player.seated = holder != OPEN
    player.person = holder == PERSON or (player.seated and player.person)
    player.auto = "asked" if holder == SCRIPTED else None
    player.retired = player.retired and player.seated


def is_playing(position: Position, seat: str) -> bool:
    """Whether the seat has a character, or a person who has yet to choose the next."""
    player = position.players[seat]
    if not position.characters[player.character].in_play:
        return player.person and not player.retired
    holder = player_of(position, player.character)
    return not player.retired and (holder is None or holder is player)


def why_not_continue(position: Position, seat: str, who: str) -> str | None:
    return first(
        (not position.characters[position.players[seat].character].in_play, "still_alive"),
        (position.characters[who].in_play, "target_absent"),
        (player_of(position, who) is None, "taken"),
    )


def acting(position: Position, seat: str, orders: Iterable[Order]) -> Character:
    """The character that the seat's orders are for: after a death, the one chosen or the heir."""
    player = position.players[seat]
    present = position.characters[player.character]
    if present.in_play or player.retired:
        return present
    chosen = [order.target for order in orders if order.kind == "continue"]
    for who in chosen or [player.heir]:
        if who and not why_not_continue(position, seat, who):
            return position.characters[who]
    return present


def plan_for(
    position: Position, seat: str, orders: Sequence[Order], heard: bool, referee: Umpire
) -> Plan | None:
    """Carry out the seat's control orders. None if the referee is to play its character."""
    player, kinds = position.players[seat], {order.kind for order in orders}
    actor = acting(position, seat, orders)
    if "retire" in kinds or not (actor.in_play or "continue" in kinds):
        _close_stint(position, player)
        player.retired = True
        referee.record("retired", "G13.5", seat=seat, who=player.character)
        return None
    if not actor.in_play:  # Another player was quicker, so this one chooses again.
        return None
    if actor.id != player.character:
        _close_stint(position, player)
        player.later.append(Stint(actor.id, legacy(position, actor.id).total))
        referee.record("continued", "G13.5", seat=seat, who=actor.id, former=player.character)
        player.character, player.heir = actor.id, None
    if "auto" in kinds:
        set_auto(position, seat, "asked", referee)
    elif orders or (heard and player.auto == "silent"):
        set_auto(position, seat, None, referee)
    return None if player.auto else plan_of(o for o in orders if o.kind not in CONTROLS)


def set_auto(
    position: Position, seat: str, cause: Literal["asked", "silent"] | None, referee: Umpire
) -> None:
    player = position.players[seat]
    if player.auto != cause:
        player.auto = cause
        referee.record("auto", "G3.4", seat=seat, who=player.character, cause=cause)


def _close_stint(position: Position, player: Player) -> None:
    if player.later and player.later[-1].left_at is None:
        player.later[-1].left_at = legacy(position, player.character).total


def winners(position: Position) -> tuple[str, ...]:
    """G15.4: the seat of the winning character, if it has one."""
    assert position.ending
    who, players = position.ending.ranking[0].character, position.players
    holding = [seat for seat, player in players.items() if player is player_of(position, who)]
    return tuple(holding or players.keys() & {who})
