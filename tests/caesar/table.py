"""A match set in any position, and played through the same door as a real one."""

from collections import Counter

from rostra.engine.events import visible
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.offers import listed
from rostra.games.caesar import GAME
from rostra.games.caesar.actions import Play
from rostra.games.caesar.cards import Choosing
from rostra.games.caesar.tables import BLOCKS, CARDS, DECK, SIDES


class LoadedDice:
    """Gives the rolls and the draw that a test loads, and fails if it is asked for more."""

    def __init__(self):
        self.rolls = []
        self.pick = 0

    def roll(self, period, label, sides):
        assert self.rolls, "a die was rolled that the test did not load"
        return self.rolls.pop(0)

    def draw(self, label, among):
        pick, self.pick = self.pick, 0
        return pick


class Table:
    def __init__(self, deployment="historical", seed="table"):
        terms = new_terms(GAME, {"deployment": deployment}, SIDES, seed)
        self.match, entry = Match.set_up(GAME, terms, dict.fromkeys(SIDES, PERSON))
        self.log = [entry]
        self.dice = self.match.dice = LoadedDice()

    def play(self, side, action, dice=()):
        self.dice.rolls = list(dice)
        self.log.append(self.match.act(side, action))
        assert not self.dice.rolls, "fewer dice were rolled than the test loaded"
        GAME.check(self.match.state)

    def refusal(self, side, action):
        return self.match.refusal(side, action)

    def allows(self, side, action):
        return self.refusal(side, action) is None

    def offers(self, side):
        return list(listed(self.match.offers(side)))

    def view(self, seat):
        return self.match.view(seat)

    def events(self, seat):
        return [event for entry in self.log for event in visible(entry.events, seat)]

    def blocks(self, side):
        """Each place where the side stands, with its blocks and their strengths."""
        stacks = {
            place: {piece.id: piece.strength for piece in pieces if piece.side == side}
            for place, pieces in self.view(side).places.items()
        }
        return {place: stack for place, stack in stacks.items() if stack}

    def position(self):
        """In the notation of the conformance cases."""
        sides = {
            side: sorted(
                " ".join([place, *sorted(f"{block}:{n}" for block, n in stack.items())])
                for place, stack in self.blocks(side).items()
            )
            for side in SIDES
        }
        return {**sides, "dead": self.view(None).dead}


def position(caesar, pompey, *, cards, dead=(), year=1, turn=2, previous=None):
    """A turn whose `cards` (Caesar's, Pompey's) have just been shown.

    A side is a list like ["genua c-caesar:3 c-leg8"]; a block with no number is at full strength.
    Cleopatra, if she is not placed, stands in Alexandria for Pompey.
    """
    table = Table()
    state = table.match.state
    state.year, state.turn, state.dead, state.strength = year, turn, sorted(dead), {}
    state.agenda = [Choosing()]
    unseen = Counter(DECK) - Counter([*cards, *(previous or ())])
    fillers = [card for card in unseen.elements() if CARDS[card].kind == "command"]
    if not any("cleopatra" in stack for stack in (*caesar, *pompey)):
        pompey = [*pompey, "alexandria cleopatra"]
    for index, (side, stacks) in enumerate(zip(SIDES, (caesar, pompey), strict=True)):
        camp = state.camps[side]
        camp.forces = {}
        for place, *blocks in map(str.split, stacks):
            for block, _, strength in (block.partition(":") for block in blocks):
                camp.forces[place] = sorted([*camp.forces.get(place, []), block])
                state.strength[block] = int(strength or BLOCKS[block].max_strength)
        # The last card of a year is played without asking, so a spare keeps the choice open.
        camp.hand = [cards[index], *(fillers.pop() for _ in range(max(1, 5 - turn)))]
        camp.played = [previous[index]] if previous else []
        camp.discard = None
    for side, card in zip(SIDES, cards, strict=True):
        table.log.append(table.match.act(side, Play(card)))
    return table
