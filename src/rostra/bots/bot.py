"""What a bot is, and how one is found by name."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from pkgutil import resolve_name
from random import Random
from typing import Any, ClassVar, Final, Generic, TypeVar

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.errors import BadInput
from rostra.engine.events import Event, visible
from rostra.engine.game import AnyGame, bot_name
from rostra.engine.match import Match
from rostra.engine.offers import Offers
from rostra.engine.options import Options
from rostra.engine.stored import Entry
from rostra.engine.text import _, quoted

ViewT = TypeVar("ViewT")

RANDOM: Final = "rostra.bots.random:RandomBot"
SEARCHES: Final = {
    "search": "rostra.bots.search:Search",
    "search-hard": "rostra.bots.search:HardSearch",
}


class Turn(Struct, Generic[ViewT], gc=False):
    """All that a seat knows when it must decide. No state and no dice can be reached from it."""

    game: AnyGame
    options: Options
    seat: str
    view: ViewT
    offers: Offers
    seen: Sequence[Event] = ()
    """The latest events that the seat was shown, oldest first."""


class Player(ABC):
    """Plays a seat. It keeps nothing between calls, so it resumes anywhere."""

    looks: ClassVar[bool] = True
    """False spares the cost of a view that the bot would ignore."""

    def memory(self, game: AnyGame) -> int:
        """How many events it wants in `Turn.seen`."""
        return 0

    @abstractmethod
    def move(self, turn: Turn[Any], rng: Random) -> Action: ...


class Bot(Player):
    """A player that needs only the view and the offers."""

    samples: ClassVar[bool] = False
    """True if every move is a sample of an offer, which a simulation need not judge again."""

    @abstractmethod
    def choose(self, view: Any, offers: Offers, rng: Random) -> Action: ...

    def move(self, turn: Turn[Any], rng: Random) -> Action:
        return self.choose(turn.view, turn.offers, rng)


def bot_names(game: AnyGame) -> list[str]:
    return list(_paths(game))


def usual_bot(game: AnyGame) -> str:
    """The bot that takes a seat unless another is named."""
    return "search" if game.lookahead else bot_names(game)[0]


def quick_bot(game: AnyGame) -> str:
    """The bot that stands in for a searching one when there is no time to think."""
    return next(name for name in bot_names(game) if name not in SEARCHES)


@cache
def find_bot(game: AnyGame, name: str) -> Player:
    path = _paths(game).get(name)
    if path is None:
        known = ", ".join(bot_names(game))
        raise BadInput(
            _("There is no bot %(name)s. Choose from: %(known)s.", name=quoted(name), known=known)
        )
    bot: Player = resolve_name(path)()
    return bot


@cache
def plain_bot(game: AnyGame) -> Bot:
    """The game's `scripted` bot, or `random` if it has none."""
    bot: Bot = resolve_name(game.bots.get("scripted", RANDOM))()
    return bot


def awaited_bot(match: Match) -> str | None:
    """A seat that holds the game up and is a bot's."""
    return next((seat for seat in match.waiting_on() if bot_name(match.holders[seat])), None)


def memory_of(match: Match, seat: str) -> int:
    """How many of the events that it has seen the seat's bot wants."""
    return _bot_at(match, seat).memory(match.game)


def latest_seen(log: Sequence[Entry], seat: str, count: int) -> list[Event]:
    """Counted in the seat's own events, so that no hidden entry shifts what it remembers."""
    batches: list[list[Event]] = []
    found = 0
    for entry in reversed(log):
        if found >= count:
            break
        batches.append(visible(entry.events, seat))
        found += len(batches[-1])
    return [event for batch in reversed(batches) for event in batch][max(0, found - count) :]


def turn_of(match: Match, seat: str, seen: Sequence[Event] = (), looks: bool = True) -> Turn[Any]:
    view = match.view(seat) if looks else None
    return Turn(match.game, match.terms.options, seat, view, match.offers(seat), seen)


def luck_of(match: Match, seat: str) -> Random:
    """The same wait gives the same luck, also after a restart."""
    return Random(f"{match.terms.bot_seed}|{seat}|{match.at(seat)}")


def bot_move(match: Match, seat: str, seen: Sequence[Event] = ()) -> Action:
    """The move of the seat's bot, which is told the last `memory_of` events that it has `seen`."""
    bot = _bot_at(match, seat)
    return bot.move(turn_of(match, seat, seen, bot.looks), luck_of(match, seat))


def _bot_at(match: Match, seat: str) -> Player:
    return find_bot(match.game, bot_name(match.holders[seat]) or "")


def _paths(game: AnyGame) -> dict[str, str]:
    return {**game.bots, **(SEARCHES if game.lookahead else {}), "random": RANDOM}
