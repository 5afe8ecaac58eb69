"""The `scripted` bot."""

from random import Random
from typing import Any, Final

from rostra.bots.bot import Bot
from rostra.engine.offers import Offers
from rostra.engine.orders import Orders

AUTO: Final = Orders("auto")


class Scripted(Bot):
    """Plays by G16, whose choices are made phase by phase as the turn unfolds.

    No list written beforehand could do that, so the bot orders `auto`, as any player may (G3.4),
    and `policy` decides for it exactly as for the referee's own characters.
    """

    looks = False

    def choose(self, view: Any, offers: Offers, rng: Random) -> Orders:
        return AUTO
