"""A whole state made from a side's view and a guess at the rest."""

from collections import Counter
from random import Random

from rostra.games.caesar.battle import Fighting, PickingBattle
from rostra.games.caesar.bot.search.guesses import Guesser
from rostra.games.caesar.cards import (
    CARD_ORDER,
    DEALT,
    Choosing,
    Dealing,
    Discarding,
    EndOfTurn,
    carry_out,
    playable,
)
from rostra.games.caesar.deployment import Deploying, Draft, historical
from rostra.games.caesar.forces import put
from rostra.games.caesar.gods import PlacingDefector
from rostra.games.caesar.hits import TakingHits
from rostra.games.caesar.levies import Levying
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.regroup import Regrouping
from rostra.games.caesar.state import Battle, Camp, Contest, Position, State, Step
from rostra.games.caesar.tables import DECK, OPPONENT, SIDES, Side
from rostra.games.caesar.view import DecisionView, View
from rostra.games.caesar.winter import winter


def imagine(view: View, guesser: Guesser, rng: Random) -> State:
    assert view.decision is not None, "the game is over"
    state: State = Position({side: Camp() for side in SIDES}, {}, [], list(view.dead))
    state.year, state.turn, state.first, state.waits = view.year, view.turn, view.first, 1
    state.orders = {side: order for side in SIDES if (order := view.sides[side].order)}
    for place, seen in view.contests.items():
        entries = {side: list(links) for side, links in seen.entries.items()}
        state.contests[place] = Contest(seen.attacker, seen.main_link, entries, [], seen.surprise)
    shown = [(place, p) for place, pieces in view.places.items() for p in pieces if p.strength]
    for place, piece in (*shown, *guesser.guess(rng)):
        assert piece.id and piece.strength
        put(state, piece.side, place, piece.id)
        state.strength[piece.id] = piece.strength
        if piece.moved:
            state.moved.append(piece.id)
        if piece.reserve:
            state.contests[place].reserves.append(piece.id)
    if battle := view.battle:
        retreats = {side: list(places) for side, places in battle.retreats.items()}
        state.battle = Battle(battle.place, battle.round, list(battle.acted), list(battle.shots))
        state.battle.retreats, state.battle.sea_retreats = retreats, list(battle.sea_retreats)
    if view.decision.step != "deploying":
        _deal(state, view, rng)
    state.agenda = _agenda(state, view.decision)[::-1]
    return state


def _deal(state: State, view: View, rng: Random) -> None:
    """The enemy holds cards that are neither ours nor played."""
    assert view.seat is not None, "a spectator decides nothing"
    enemy = OPPONENT[view.seat]
    ours, theirs = view.sides[view.seat], view.sides[enemy]
    camp = state.camps[view.seat]
    camp.hand, camp.played = list(ours.hand or ()), list(ours.played)
    camp.discard, camp.chosen = ours.discard, ours.chosen
    camp.automatic_hits = bool(ours.automatic_hits)
    unseen = Counter(DECK)
    unseen.subtract([*camp.hand, *camp.played, *theirs.played, camp.discard or ""])
    discard, *hand = rng.sample(list(unseen.elements()), theirs.hand_size + 1)
    camp = state.camps[enemy]
    camp.hand, camp.played = sorted(hand, key=CARD_ORDER.__getitem__), list(theirs.played)
    camp.discard = discard if theirs.hand_size < DEALT else None
    if theirs.has_chosen:
        camp.chosen = rng.choice(playable(state, enemy))


def _agenda(state: State, decision: DecisionView) -> list[Step]:
    """The step in progress and those to come, in order."""
    side, place = decision.sides[0], decision.place or ""
    match decision.step:
        case "deploying":
            done = [each for each in SIDES if each not in decision.sides]
            return [Deploying({each: _draft(state, each) for each in SIDES}, done), Dealing(1)]
        case "discarding":
            return [Discarding(), Choosing()]
        case "choosing":
            return [Choosing()]
    if state.first is None:
        return _from(decision, [*winter(), Dealing(state.year + 1)])
    second = OPPONENT[state.first]
    battles = [PickingBattle(state.first), EndOfTurn()]
    seconds = [*carry_out(second, state.orders[second]), *battles]
    match decision.step:
        case "placing-defector":
            return [PlacingDefector(side, decision.block or "", place), *seconds]
        case "fighting":
            return [Fighting(side, list(decision.slot)), *battles]
        case "taking-hits":
            return [TakingHits(side, decision.points or 0), Fighting(OPPONENT[side]), *battles]
        case "regrouping":
            return [Regrouping(side, place, dict(decision.sent)), *battles]
    steps = _from(decision, [*carry_out(state.first, state.orders[state.first]), *seconds])
    if isinstance(step := steps[0], Moving | Levying):
        step.points = decision.points or 0
    if isinstance(step, Moving):
        step.activated, step.ferries = list(decision.activated), list(decision.ferries)
        step.crossed = dict(decision.crossed)
    return steps


def _from(decision: DecisionView, steps: list[Step]) -> list[Step]:
    names = [(step.__struct_config__.tag, getattr(step, "side", None)) for step in steps]
    return steps[names.index((decision.step, decision.sides[0])) :]


def _draft(state: State, side: Side) -> Draft:
    """A block keeps its rank in the historical draft, by which the offers are ordered."""
    cities = {block: city for city, blocks in state.camps[side].forces.items() for block in blocks}
    return {block: cities[block] for block in historical(side) if block in cities} | cities
