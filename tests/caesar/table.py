"""A match set in any position, and played through the same door as a real one."""

from collections import Counter

import msgspec

from rostra.engine.events import visible
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.offers import listed, listing
from rostra.games.caesar import GAME
from rostra.games.caesar.actions import Play
from rostra.games.caesar.cards import Choosing
from rostra.games.caesar.tables import BLOCKS, CARDS, DECK, SIDES

# For each verb, the arguments that a line's words give. A path takes all that remain.
WORDS = {
    "move": ("blocks", "start", "path"),
    "sail": ("blocks", "start", "path"),
    "levy": ("block", "city"),
    "jupiter": ("place", "colour"),
    "sea-retreat": ("block", "to"),
    "port": ("block", "port"),
    "swap": ("block", "other"),
    **dict.fromkeys(("discard", "play"), ("card",)),
    **dict.fromkeys(("retreat", "regroup"), ("blocks", "to")),
    **dict.fromkeys(("fire", "pass"), ("blocks",)),
    **dict.fromkeys(("step", "hit", "perish", "disband"), ("block",)),
    **dict.fromkeys(("defect", "vulcan"), ("city",)),
    **dict.fromkeys(("surprise", "battle"), ("place",)),
}


def read(line):
    """A line like "C move c-leg7 narbo tarraco" as a side, an action and the dice for it."""
    who, verb, *words = line.split()
    names = WORDS.get(verb, ())
    sent = dict(zip(names, words, strict=False))
    if "blocks" in sent:
        sent["blocks"] = sent["blocks"].split(",")
    if "path" in names:
        sent["path"] = words[2:]
    if verb == "assign-hits":
        sent["automatic"] = words[0] == "automatic"
    dice = [int(word) for word in words if word.isdigit()]
    return SIDES["CP".index(who[0])], GAME.read_action({"verb": verb, **sent}), dice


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

    def do(self, *lines):
        """Play decisions in the notation of the conformance cases, or with "A,B" for a group."""
        for line in lines:
            self.play(*read(line))
        return self

    def barred(self, line):
        """The rule that refuses a decision, or None if it is allowed."""
        side, action, _dice = read(line)
        refusal = self.refusal(side, action)
        return refusal and (refusal.rule or str(refusal))

    def deadline(self, *sides, dice=()):
        self.dice.rolls = list(dice)
        self.log.append(self.match.deadline(sides))
        assert not self.dice.rolls, "fewer dice were rolled than the test loaded"
        GAME.check(self.match.state)
        return self

    def waiting(self):
        """The step that the game waits in, then the sides that it waits for."""
        return (self.view(None).decision.step, *self.match.waiting_on())

    def told(self, kind, seat=None):
        """The values of each event of one kind that the reader has seen."""
        return [event.values for event in self.events(seat) if event.kind == kind]

    def given(self, seat):
        """All that a reader can fetch, past and present."""
        match = self.match
        offers = [listing(offer) for offer in self.offers(seat)]
        parts = (self.view(seat), self.events(seat), offers, match.waiting_on())
        return msgspec.json.encode((*parts, match.seq(seat), match.at(seat))).decode()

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


def moving(caesar, pompey, card="4/1", **more):
    """Caesar is Player 1 with this card, and Pompey will have one move and two levies."""
    return position(caesar, pompey, cards=(card, "1/2"), **more)


def fighting(caesar, pompey, *attacks, responses=(), card="4/1"):
    """The battles are about to begin, after Caesar's `attacks` and Pompey's `responses`."""
    table = moving(caesar, pompey, card).do(*(f"C move {move}" for move in attacks), "C end-moves")
    if CARDS[card].kind == "command":
        table.do("C end-levies")
    return table.do(*(f"P move {move}" for move in responses), "P end-moves", "P end-levies")


def wintering(caesar, pompey, **more):
    """Two events cancel the fifth turn, and winter runs on to its first decision."""
    return position(caesar, pompey, cards=("mars", "pluto"), turn=5, **more)


def holding(caesars, pompeys, turn=1):
    """The historical set-up with these hands. With six cards each, the discards come first."""
    table = Table()
    state = table.match.state
    state.turn = turn
    for side, hand in zip(SIDES, (caesars, pompeys), strict=True):
        state.camps[side].hand = hand.split()
    if len(caesars.split()) < 6:
        state.agenda = [Choosing()]
    return table
