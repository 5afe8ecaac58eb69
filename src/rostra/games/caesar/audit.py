"""What the test kit needs: the invariants, and a scramble of all that is secret."""

from collections import Counter
from random import Random

from rostra.games.caesar.battle import Fighting, PickingBattle
from rostra.games.caesar.cards import CARD_ORDER, Choosing, Dealing, Discarding, EndOfTurn
from rostra.games.caesar.deployment import Deploying, historical, may_swap
from rostra.games.caesar.forces import pool
from rostra.games.caesar.gods import PlacingDefector
from rostra.games.caesar.hits import TakingHits
from rostra.games.caesar.initiative import LAST_ROUND, engaged, next_slot
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.state import Decision, State
from rostra.games.caesar.tables import (
    BLOCKS,
    CAESAR,
    CARDS,
    CLEOPATRA,
    DECK,
    LEADERS,
    NAVIS,
    OWN_BLOCKS,
    PLACES,
    POMPEY,
    PORTS,
    SEAS,
    SIDES,
    TURNS,
    YEARS,
    Side,
)


def may_stand(block: str, place: str) -> bool:
    """C1.3."""
    return (place in SEAS or place in PORTS) if block in NAVIS else place not in SEAS


def check(state: State) -> None:
    assert 1 <= state.year <= YEARS and 1 <= state.turn <= TURNS, "the calendar has no such turn"
    _check_blocks(state)
    _check_cards(state)
    contested = state.camps[CAESAR].forces.keys() & state.camps[POMPEY].forces.keys()
    assert contested == state.contests.keys(), "a contest and its blocks disagree"
    if state.first is None:
        assert not (contested or state.moved or state.orders), "a mark has outlived its turn"
    for place, contest in state.contests.items():
        there = [block for camp in state.camps.values() for block in camp.forces[place]]
        assert set(contest.reserves) <= set(there), f"a reserve has left {place}"
    if state.battle:
        assert state.battle.place in contested, "a battle has no enemies"
        assert 1 <= state.battle.round <= LAST_ROUND, "a battle has run past its last round"
    assert bool(state.agenda) != bool(state.outcome), "the agenda and the outcome disagree"
    if state.agenda and state.waits:
        assert isinstance(state.agenda[-1], Decision), "the game rests between decisions"
        _check_agenda(state)


def _check_agenda(state: State) -> None:
    kinds = [type(step) for step in state.agenda]
    assert kinds[0] in (Dealing, Choosing, EndOfTurn), "the agenda leads nowhere"
    assert (EndOfTurn in kinds) == (PickingBattle in kinds) == bool(state.first), "a turn is awry"
    assert (Fighting in kinds) == bool(state.battle), "a battle and the agenda disagree"
    assert TakingHits not in kinds or state.battle, "hits fall outside a battle"
    if kinds[0] is not Dealing:
        for camp in state.camps.values():
            owed = TURNS - state.turn + (Choosing in kinds)
            owed += Discarding in kinds and camp.discard is None
            assert len(camp.hand) >= owed, "a hand will not last the year"
    for step in state.agenda:
        assert not isinstance(step, Moving) or step.card in CARDS, "there is no such card"
    match state.agenda[-1]:
        case Fighting(side, slot):
            assert (side, slot) == next_slot(state), "the wrong blocks are to act"
        case Deploying(drafts):
            for side in SIDES:
                draft, start = drafts[side], historical(side)
                same = draft.keys() == start.keys()
                assert same and Counter(draft.values()) == Counter(start.values()), "a bad draft"


def _check_blocks(state: State) -> None:
    on_map = []
    for side in SIDES:
        for place, blocks in state.camps[side].forces.items():
            assert place in PLACES and blocks == sorted(blocks) != [], f"a bad stack in {place}"
            on_map += blocks
            for block in blocks:
                face, strength = BLOCKS[block], state.strength[block]
                assert may_stand(block, place), f"{block} cannot stand in {place}"
                assert strength in range(face.step, face.max_strength + 1, face.step), (
                    f"{block} cannot have strength {strength}"
                )
                loyal = block in LEADERS or block in NAVIS
                assert not loyal or block in OWN_BLOCKS[side], f"{block} has changed sides"
    assert sorted(on_map) == sorted(state.strength), "a block is in two places, or in none"
    assert CLEOPATRA in state.strength, "Cleopatra has left the map"
    assert set(state.dead) <= BLOCKS.keys() - on_map, "a dead block is on the map"
    assert len(set(state.moved)) == len(state.moved), "a block has moved twice"


def _check_cards(state: State) -> None:
    held = Counter(
        card
        for camp in state.camps.values()
        for card in (*camp.hand, *camp.played, camp.discard)
        if card is not None
    )
    assert all(count <= CARDS[card].copies for card, count in held.items()), "a card is doubled"
    assert len({len(camp.played) for camp in state.camps.values()}) == 1, "a turn has one card"
    for camp in state.camps.values():
        assert camp.chosen is None or camp.chosen in camp.hand, "a chosen card is not in hand"


def scramble(state: State, seat: str | None, rng: Random) -> None:
    """C14.5: change which hidden blocks stand where, their strengths, the hand and the discard."""
    if state.outcome:
        return
    hidden = [side for side in SIDES if side != seat]
    for side in hidden:
        step = state.agenda[-1] if state.agenda else None
        if isinstance(step, Deploying):
            draft = step.drafts[side] = historical(side)
            for block, other in (rng.sample(list(draft), 2) for _ in range(20)):
                if may_swap(draft, block, other):
                    draft[block], draft[other] = draft[other], draft[block]
        else:
            _scramble_blocks(state, side, rng)
    _scramble_cards(state, hidden, rng)


def _scramble_blocks(state: State, side: Side, rng: Random) -> None:
    shown = set(engaged(state, side)) if state.battle else set()
    shown |= {step.block for step in state.agenda if isinstance(step, PlacingDefector)}
    if state.battle:  # C14.3: the record names those that have acted and left
        shown |= set(state.battle.acted)
    forces = state.camps[side].forces
    where: dict[str, str | None] = dict.fromkeys(pool(state, side))
    where |= {b: place for place, blocks in forces.items() for b in blocks if b not in shown}
    takes = {block: block for block in where}  # who now stands in each block's stead
    for a, b in ((rng.choice(list(where)), other) for other in where):
        fits = all(
            place is None or may_stand(block, place)
            for block, place in ((takes[a], where[b]), (takes[b], where[a]))
        )
        if fits and BLOCKS[a].colour == BLOCKS[b].colour:
            takes[a], takes[b] = takes[b], takes[a]
    for blocks in (*forces.values(), state.moved, *(c.reserves for c in state.contests.values())):
        blocks[:] = sorted(takes.get(block, block) for block in blocks)
    for block in where:
        state.strength.pop(block, None)
    for block, place in where.items():
        if place:
            face = BLOCKS[takes[block]]
            state.strength[face.id] = rng.randrange(face.step, face.max_strength + 1, face.step)


def _scramble_cards(state: State, hidden: list[Side], rng: Random) -> None:
    unseen = Counter(DECK)
    for side, camp in state.camps.items():
        unseen.subtract(camp.played)
        if side not in hidden:
            unseen.subtract(card for card in (*camp.hand, camp.discard) if card)
    deck = list(unseen.elements())
    rng.shuffle(deck)
    for side in hidden:
        camp = state.camps[side]
        camp.hand = sorted((deck.pop() for _ in camp.hand), key=CARD_ORDER.__getitem__)
        camp.discard = camp.discard and deck.pop()
        camp.chosen = camp.chosen and camp.hand[0]
        camp.automatic_hits = rng.random() < 0.5
