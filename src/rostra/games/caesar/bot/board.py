"""A view, sorted into ours and theirs."""

from functools import cached_property

from rostra.games.caesar.bot.estimates import (
    FORCES,
    HIDDEN_NAVIS,
    NOBODY,
    Force,
    hidden_might,
    likely_might,
    total,
)
from rostra.games.caesar.tables import OPPONENT, SEAS, TURNS, YEARS
from rostra.games.caesar.view import Piece, View


class Board:
    """Lives for one decision, and works out only what that decision asks for."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None, "a spectator decides nothing"
        assert view.decision is not None, "the game is over"
        self.view, self.decision = view, view.decision
        self.side, self.enemy = view.seat, OPPONENT[view.seat]
        self.last_turn = view.turn == TURNS
        self.last_year = view.year == YEARS

    @cached_property
    def ours(self) -> dict[str, dict[str, Force]]:
        """Our blocks in each place."""
        found: dict[str, dict[str, Force]] = {}
        for place, pieces in self.view.places.items():
            for piece in pieces:
                if piece.side == self.side and piece.id and piece.strength:
                    found.setdefault(place, {})[piece.id] = FORCES[piece.id][piece.strength]
        return found

    @cached_property
    def theirs(self) -> dict[str, list[Piece]]:
        found: dict[str, list[Piece]] = {}
        for place, pieces in self.view.places.items():
            for piece in pieces:
                if piece.side == self.enemy:
                    found.setdefault(place, []).append(piece)
        return found

    @cached_property
    def enemy_might(self) -> dict[str, float]:
        ashore = hidden_might(self.view, self.enemy, sum(map(len, self.theirs.values())))
        return {
            place: sum([likely_might(p, HIDDEN_NAVIS if place in SEAS else ashore) for p in pieces])
            for place, pieces in self.theirs.items()
        }

    @cached_property
    def stacks(self) -> dict[str, Force]:
        return {place: total(blocks.values()) for place, blocks in self.ours.items()}

    def stack(self, place: str) -> Force:
        return self.stacks.get(place, NOBODY)

    def is_friendly(self, place: str) -> bool:
        return place in self.ours and place not in self.theirs

    def enemy_moves_next(self) -> bool:
        """Whether the enemy may still attack or respond in this turn."""
        return self.view.first != self.enemy and self.decision.step not in (
            "fighting",
            "regrouping",
            "returning-to-port",
        )
