"""The public Python interface. Its names and its plain JSON values are kept in every release."""

from collections.abc import Mapping
from types import UnionType
from typing import Any, Final

import msgspec

from rostra.bots.bot import find_bot, luck_of
from rostra.bots.directory import game_listing
from rostra.bots.outside import plain_action, plain_sight
from rostra.bots.sitting import Sitting
from rostra.engine.catalogue import find_game, games
from rostra.engine.errors import BadInput
from rostra.engine.events import visible
from rostra.engine.match import new_terms, require_seat
from rostra.engine.options import resolve
from rostra.engine.text import _

__all__ = ["BadInput", "Match", "list_games"]

_PROGRAM: Final = "bot:program"
"""Held as a bot's, a seat is offered just what an outside bot would be."""


def list_games() -> list[dict[str, Any]]:
    """Each game's `id`, `title`, `options`, `seats`, `seat_counts` and `bots`."""
    return [_plain(game_listing(game)) for game in games().values()]


class Match:
    """A match in which your program plays every seat that `bots` does not give to a built-in bot.

    The bots move, and time passes, until one of your seats is awaited or the match is over.
    Whatever is wrong with an argument raises `BadInput`, and changes nothing.
    """

    def __init__(
        self,
        game: str,
        *,
        options: Mapping[str, Any] | None = None,
        seat_count: int | None = None,
        bots: Mapping[str, str] | None = None,
        seed: str | int | None = None,
    ) -> None:
        _require("game", game, str)
        _require("options", options, Mapping | None)
        _require("seat_count", seat_count, int | None)
        _require("bots", bots, Mapping | None)
        rules, bots = find_game(game), bots or {}
        chosen = resolve(rules.options, options or {})
        seats = rules.seats_for(chosen, seat_count, bots)
        holders = dict.fromkeys(seats, _PROGRAM)
        for seat, name in bots.items():
            _require(f"bots[{seat!r}]", name, str)
            find_bot(rules, name)
            holders[require_seat(seats, seat)] = f"bot:{name}"
        terms = new_terms(rules, chosen, seats, None if seed is None else str(seed))
        self._sitting = Sitting.set_up(rules, terms, holders)
        self._match = self._sitting.match
        self._own = [seat for seat in seats if seat not in bots]
        self._acted_at: dict[str | None, int] = {}
        self._sitting.let_bots_play(spare=self._own)

    @property
    def seats(self) -> list[str]:
        return list(self._match.terms.seats)

    @property
    def waiting_on(self) -> list[str]:
        """Your seats that must act. It is empty once the match is over."""
        return [seat for seat in self._match.waiting_on() if seat in self._own]

    @property
    def outcome(self) -> dict[str, Any] | None:
        """None until the end, then the `winners` and the `ending`."""
        outcome: dict[str, Any] | None = _plain(self._match.outcome())
        return outcome

    def sight(self, seat: str | None = None) -> dict[str, Any]:
        """What a seat may know and do, or with no seat what a spectator may know."""
        match = self._match
        if seat is not None:
            require_seat(match.terms.seats, seat)
        news = self._sitting.log[self._acted_at.get(seat, 0) :]
        events = [event for entry in news for event in visible(entry.events, seat)]
        rng = luck_of(match, seat or "")
        sight: dict[str, Any] = _plain(plain_sight(match, seat, match.offers(seat), events, rng))
        return sight

    def act(self, seat: str, action: Mapping[str, Any]) -> None:
        """Play one of the seat's offers."""
        if require_seat(self._match.terms.seats, seat) not in self._own:
            raise BadInput(_("A bot plays %(seat)s.", seat=seat))
        sent = dict(action) if isinstance(action, Mapping) else action
        move, before = plain_action(self._match, seat, sent), len(self._sitting.log)
        self._sitting.act(seat, move)
        self._acted_at[seat] = before
        self._sitting.let_bots_play(spare=self._own)

    def record(self) -> bytes:
        """The contents of a file for `rostra show` and `rostra verify`. It holds every secret."""
        return self._sitting.encode()


def _require(name: str, value: object, kind: type | UnionType) -> None:
    if not isinstance(value, kind):
        given = type(value).__name__
        raise BadInput(_("%(name)s cannot be of the type %(type)s.", name=name, type=given))


def _plain(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
