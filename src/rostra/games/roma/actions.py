"""What a player can send: the order book's actions, and two that hand the character over."""

from typing import Final

from rostra.engine.actions import Action
from rostra.engine.orders import ORDER_ACTIONS


class Auto(Action, frozen=True, tag="auto"):
    """G3.4: order `auto`, and be ready."""

    aside = True


class Retire(Action, frozen=True, tag="retire"):
    """G13.5: order `retire`, and be ready."""

    aside = True


ACTIONS: Final = (*ORDER_ACTIONS, Auto, Retire)
