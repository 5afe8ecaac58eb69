"""C14: what a side or a spectator may know, built by listing it."""

from msgspec import Struct

from rostra.engine.game import Outcome
from rostra.games.caesar.battle import Fighting
from rostra.games.caesar.deployment import Deploying
from rostra.games.caesar.forces import Forces, pool, victory_points
from rostra.games.caesar.gods import PlacingDefector
from rostra.games.caesar.hits import TakingHits
from rostra.games.caesar.levies import Levying
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.regroup import Regrouping
from rostra.games.caesar.state import Battle, Decision, Shot, State
from rostra.games.caesar.tables import BLOCKS, CLEOPATRA, SIDES, Colour, Side


class Piece(Struct, frozen=True, omit_defaults=True):
    """A block on the map. A hidden one has no `id`, and no `strength`."""

    side: Side
    colour: Colour
    id: str | None = None
    strength: int | None = None
    moved: bool = False
    reserve: bool = False


class SideView(Struct):
    vp: int
    pool_size: int
    hand_size: int
    has_chosen: bool
    played: list[str]
    order: str | None
    """The card that is being carried out this turn, with Apollo replaced."""
    # The rest is None unless the reader may see it.
    pool: list[str] | None
    hand: list[str] | None
    discard: str | None
    chosen: str | None
    automatic_hits: bool | None


class ContestView(Struct):
    attacker: Side
    main_link: str | None
    entries: dict[Side, list[str]]
    surprise: bool


class BattleView(Struct):
    place: str
    round: int
    acted: list[str]
    shots: list[Shot]
    retreats: dict[Side, list[str]]
    sea_retreats: list[Side]


class DecisionView(Struct, omit_defaults=True):
    """The step that the game waits in, with those of its details that are public."""

    step: str
    sides: tuple[Side, ...]
    points: int | None = None
    """Move or levy points left, or hits still to take."""
    activated: list[str] = []
    crossed: dict[str, int] = {}
    ferries: list[str] = []
    slot: list[str] = []
    place: str | None = None
    block: str | None = None
    sent: dict[str, int] = {}


class View(Struct):
    seat: Side | None
    year: int
    turn: int
    first: Side | None
    sides: dict[Side, SideView]
    places: dict[str, list[Piece]]
    dead: list[str]
    contests: dict[str, ContestView]
    battle: BattleView | None
    decision: DecisionView | None
    outcome: Outcome | None


def view(state: State, seat: Side | None) -> View:
    return View(
        seat=seat,
        year=state.year,
        turn=state.turn,
        first=state.first,
        sides={side: _side(state, side, seat) for side in SIDES},
        places=_places(state, seat),
        dead=list(state.dead),
        contests={
            place: ContestView(
                c.attacker, c.main_link, {s: list(c.entries[s]) for s in SIDES}, c.surprise
            )
            for place, c in sorted(state.contests.items())
        },
        battle=_battle(state.battle) if state.battle else None,
        decision=_decision(state),
        outcome=state.outcome,
    )


def _battle(battle: Battle) -> BattleView:
    return BattleView(
        battle.place,
        battle.round,
        list(battle.acted),
        list(battle.shots),
        {side: list(places) for side, places in battle.retreats.items()},
        list(battle.sea_retreats),
    )


def _side(state: State, side: Side, seat: Side | None) -> SideView:
    camp, blocks = state.camps[side], pool(state, side)
    known = side == seat or state.outcome is not None  # C14.1, C14.6
    return SideView(
        vp=victory_points(state, side),
        pool_size=len(blocks),
        hand_size=len(camp.hand),
        has_chosen=camp.chosen is not None,
        played=list(camp.played),
        order=state.orders.get(side),
        pool=blocks if known else None,
        hand=list(camp.hand) if known else None,
        discard=camp.discard if known else None,
        chosen=camp.chosen if known else None,
        automatic_hits=camp.automatic_hits if side == seat else None,
    )


def _forces(state: State, side: Side, seat: Side | None) -> Forces:
    """Under free deployment a side sees its own draft, and everyone else the old places."""
    step = state.agenda[-1] if state.agenda else None
    if side != seat or not isinstance(step, Deploying):
        return state.camps[side].forces
    forces: Forces = {}
    for block, city in step.drafts[side].items():
        forces.setdefault(city, []).append(block)
    return forces


def _places(state: State, seat: Side | None) -> dict[str, list[Piece]]:
    places: dict[str, list[Piece]] = {}
    fighting = state.battle and state.battle.place
    for side in SIDES:
        known = side == seat or state.outcome is not None
        for place, blocks in _forces(state, side, seat).items():
            reserves = state.contests[place].reserves if place in state.contests else ()
            pieces = []
            for block in blocks:
                colour, moved, reserve = (
                    BLOCKS[block].colour,
                    block in state.moved,
                    block in reserves,
                )
                if known or (place == fighting and not reserve):  # C14.3
                    pieces.append(Piece(side, colour, block, state.strength[block], moved, reserve))
                else:
                    name = CLEOPATRA if colour == "blue" else None  # C14.2
                    pieces.append(Piece(side, colour, name, None, moved, reserve))
            # C14.5: the order follows from what is shown and from nothing else.
            pieces.sort(key=lambda p: (p.reserve, p.moved, p.colour, p.id or ""))
            places.setdefault(place, []).extend(pieces)
    return dict(sorted(places.items()))


def _decision(state: State) -> DecisionView | None:
    step = state.agenda[-1] if state.agenda else None
    if not isinstance(step, Decision):
        return None
    seen = DecisionView(str(step.__struct_config__.tag), step.awaited(state))
    match step:
        case Moving():
            seen.points, seen.activated = step.points, list(step.activated)
            seen.crossed, seen.ferries = dict(step.crossed), list(step.ferries)
        case Levying():
            seen.points = step.points
        case TakingHits():
            seen.points = step.hits
        case Fighting():
            seen.slot = list(step.slot)
        case Regrouping():
            seen.place, seen.sent = step.place, dict(step.sent)
        case PlacingDefector():
            seen.place, seen.block = step.place, step.block
    return seen
