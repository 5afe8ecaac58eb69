"""Answers Caesar's conformance cases by playing their decisions at a real table."""

from collections import defaultdict

from rostra.engine.fields import Field
from rostra.engine.offers import has_choice
from rostra.games.caesar.tables import BLOCKS, CAESAR, OPPONENT, POMPEY, SIDES
from tests.caesar.table import WORDS, position, read

# The referee makes these itself when they are forced (C15.2).
UNASKED = {"defect", "surprise", "battle", "hit", "retreat", "sea-retreat", "perish", "port"}


def answer(kind, given):
    start = given["position"]
    winter = "cards" not in given
    table = position(
        start[CAESAR],
        start[POMPEY],
        dead=start["dead"],
        year=given["year"],
        turn=5 if winter else given["turn"],
        cards=("mars", "pluto") if winter else pair(given["cards"]),
        previous=pair(given["previous"]) if "previous" in given else None,
    )
    for line in given["decisions"]:
        play(table, line)
    if kind == "legal":
        return legal(table)
    view = table.view(None)
    if kind == "turn":
        ended = [event for event in table.events(None) if event.kind == "dice-revealed"]
        assert ended, "the turn is not over"
        return {"position": table.position()}
    assert view.outcome or view.year > given["year"], "the winter is not over"
    (score,) = (event for event in table.events(None) if event.kind == "score")
    result = next(iter(view.outcome.winners), "draw") if view.outcome else "continues"
    return {"result": result, "vp": score.values["vp"], "position": table.position()}


def pair(cards):
    return tuple(cards[side] for side in SIDES)


def play(table, line):
    who, verb, *words = line.split()
    side, action, dice = read(line)
    if who.endswith("!"):
        if verb in UNASKED:
            return
        assert not has_choice(table.match.offers(side)), f"there is a choice at: {line}"
    if verb == "jupiter":
        place, colour, drawn = words
        there = sorted(table.blocks(OPPONENT[side])[place])
        table.dice.pick = [b for b in there if BLOCKS[b].colour == colour].index(drawn)
    table.play(side, action, dice)


def legal(table):
    (side,) = table.match.waiting_on()
    targets, may_end = defaultdict(set), False
    for offer in table.offers(side):
        verb = offer.verb.verb()
        if verb not in WORDS:
            may_end |= not offer.verb.aside
            continue
        first, last = (values(offer, name) for name in (WORDS[verb][0], WORDS[verb][-1]))
        for head in [f"{verb} {word}" for word in first] if len(WORDS[verb]) > 1 else [verb]:
            targets[head].update(last)
    lines = [f"{head}: {' '.join(sorted(words))}" for head, words in targets.items()]
    return {"side": side, "legal": sorted(lines), "may_end": may_end}


def values(offer, name):
    argument = offer.arguments[name]
    if isinstance(argument, Field):
        return argument.values
    return [argument[-1] if name == "path" else argument]
