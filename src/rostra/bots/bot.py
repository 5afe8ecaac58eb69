"""What a bot is, and how one is found by name."""

from abc import ABC, abstractmethod
from functools import cache
from pkgutil import resolve_name
from random import Random
from typing import Any, ClassVar

from rostra.engine.actions import Action
from rostra.engine.errors import BadInput
from rostra.engine.game import AnyGame, bot_name
from rostra.engine.match import Match
from rostra.engine.offers import Offers
from rostra.engine.text import _, quoted

SHARED_BOTS = {"random": "rostra.bots.random:RandomBot"}


class Bot(ABC):
    """Decides from a seat's view. It keeps nothing between calls, so it resumes anywhere."""

    looks: ClassVar[bool] = True
    """False spares the cost of a view that the bot would ignore."""

    samples: ClassVar[bool] = False
    """True if every move is a sample of an offer, which a simulation need not judge again."""

    @abstractmethod
    def choose(self, view: Any, offers: Offers, rng: Random) -> Action: ...


def bot_names(game: AnyGame) -> list[str]:
    """The game's own bots first."""
    return [*game.bots, *SHARED_BOTS]


@cache
def find_bot(game: AnyGame, name: str) -> Bot:
    path = game.bots.get(name) or SHARED_BOTS.get(name)
    if path is None:
        known = ", ".join(bot_names(game))
        raise BadInput(
            _("There is no bot %(name)s. Choose from: %(known)s.", name=quoted(name), known=known)
        )
    bot: Bot = resolve_name(path)()
    return bot


def awaited_bot(match: Match) -> str | None:
    """A seat that holds the game up and is a bot's."""
    return next((seat for seat in match.waiting_on() if bot_name(match.holders[seat])), None)


def bot_move(match: Match, seat: str) -> Action:
    """The move of the seat's bot. The same wait gives the same move, also after a restart."""
    bot = find_bot(match.game, bot_name(match.holders[seat]) or "")
    rng = Random(f"{match.terms.bot_seed}|{seat}|{match.at(seat)}")
    return bot.choose(match.view(seat) if bot.looks else None, match.offers(seat), rng)
