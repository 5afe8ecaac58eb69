"""Faces for the enemy's hidden blocks, which agree with the view and with the record."""

from collections.abc import Iterable
from random import Random
from typing import Final

from rostra.games.caesar.audit import may_stand
from rostra.games.caesar.bot.search.memory import Memory, Shadow
from rostra.games.caesar.tables import BLOCKS, OPPONENT, OWN_BLOCKS, SIDE_COLOUR
from rostra.games.caesar.view import Piece, View

USUAL_STRENGTH: Final = 3
DOUBT: Final = 0.2
"""The chance that a guessed strength is a step too high, and that it is a step too low."""


class Guesser:
    """Without a memory that fits the view, any block may be anywhere that it can stand."""

    def __init__(self, view: View, memories: Iterable[Memory]) -> None:
        assert view.seat is not None, "a spectator decides nothing"
        self._view, self._enemy = view, OPPONENT[view.seat]
        pieces = [(place, piece) for place, there in view.places.items() for piece in there]
        self.hidden = [(place, piece) for place, piece in pieces if piece.strength is None]
        known = {piece.id for _place, piece in pieces if piece.strength}
        self._unseen = BLOCKS.keys() - known - {*view.dead, *(view.sides[view.seat].pool or ())}
        self.remembers = any(map(self._adopt, memories))
        if not self.remembers:
            self._adopt(self._blank())

    def _blank(self) -> Memory:
        memory = Memory(self._enemy)
        for place, piece in self.hidden:
            suspects = frozenset(
                block
                for block in self._unseen
                if BLOCKS[block].colour == piece.colour
                and may_stand(block, place)
                and (piece.colour == SIDE_COLOUR[self._enemy] or BLOCKS[block].type != "navis")
            )
            shadow = Shadow(piece.colour, suspects, USUAL_STRENGTH)
            memory.shadows.setdefault(place, []).append(shadow)
        decision = self._view.decision
        if decision and decision.place and decision.block in self._unseen:  # C14.4: a defector
            block = decision.block or ""
            memory.unmask(decision.place, block, BLOCKS[block].step)
        return memory

    def _adopt(self, memory: Memory) -> bool:
        """Pair each hidden piece with a shadow. Both have those that moved last."""
        spare = {
            place: sorted((s for s in shadows if s.suspects & self._unseen), key=lambda s: s.moved)
            for place, shadows in memory.shadows.items()
        }
        self.memory, self._shadows = memory, []
        for place, piece in self.hidden:
            there = spare.get(place, [])
            index = next((i for i, s in enumerate(there) if s.colour == piece.colour), None)
            if index is None:
                return False
            self._shadows.append(there.pop(index))
        pool = sorted(memory.pool & self._unseen & set(OWN_BLOCKS[self._enemy]))
        self._suspects = [sorted(shadow.suspects & self._unseen) for shadow in self._shadows]
        self._bound = sorted(self._unseen.difference(pool))
        return not any(spare.values()) and self._faces(Random(0)) is not None

    def _faces(self, rng: Random) -> list[str] | None:
        """A different suspect for each shadow, leaving out no block that cannot be in the pool."""
        wearers: dict[str, int] = {}
        faces = [""] * len(self._suspects)

        def dress(index: int, tried: set[str]) -> bool:
            suspects = self._suspects[index]
            cut = int(rng.random() * len(suspects))
            ordered = suspects[cut:] + suspects[:cut]
            for block in sorted(ordered, key=wearers.__contains__):
                if block not in tried:
                    tried.add(block)
                    if block not in wearers or dress(wearers[block], tried):
                        wearers[block], faces[index] = index, block
                        return True
            return False

        def field(block: str, tried: set[int]) -> bool:
            for index in order:
                if index not in tried and block in self._shadows[index].suspects:
                    tried.add(index)
                    ousted = faces[index]
                    if ousted not in self._bound or field(ousted, tried):
                        faces[index] = block
                        return True
            return False

        order = sorted(range(len(faces)), key=lambda _index: rng.random())
        if not all(dress(index, set()) for index in order):
            return None
        return faces if all(b in faces or field(b, set()) for b in self._bound) else None

    def guess(self, rng: Random) -> list[tuple[str, Piece]]:
        """Each hidden piece's place, and the piece with a face and a strength."""
        faces, memory = self._faces(rng), self.memory
        assert faces is not None, "no blocks fit the view"
        found = []
        for (place, piece), shadow, block in zip(self.hidden, self._shadows, faces, strict=True):
            luck, step = rng.random(), BLOCKS[block].step
            strength = shadow.strength + (luck < DOUBT) - (luck > 1 - DOUBT)
            strength = max(step, memory.least[block], min(strength, memory.most[block]))
            strength -= strength % step
            face = Piece(piece.side, piece.colour, block, strength, piece.moved, piece.reserve)
            found.append((place, face))
        return found
