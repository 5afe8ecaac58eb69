"""The battle panel: both lines of battle, and the dice so far."""

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.events import Event
from rostra.engine.text import Text, _, series
from rostra.games.caesar import actions as a
from rostra.games.caesar.initiative import letter
from rostra.games.caesar.names import place_name
from rostra.games.caesar.page.lines import log_line
from rostra.games.caesar.page.odds import chance_of
from rostra.games.caesar.tables import BLOCKS, CAESAR, CLEOPATRA, OPPONENT, Side
from rostra.games.caesar.view import Piece, View
from rostra.render.odds import percent
from rostra.render.presenter import Die, Line, Scene


class Fighter(Struct):
    piece: Piece
    acted: bool = False
    fate: Text | None = None
    """Once the battle is over: how it left."""
    dice: list[Die] = []
    """Its latest roll in this battle."""
    orders: dict[str, Action] = {}
    may_retreat: bool = False
    chance: Text | str = ""


class Rank(Struct):
    side: Side
    attacking: bool
    steps: int
    slots: dict[str, list[Fighter]]
    reserves: list[Piece]
    now: str | None
    """The letter of the slot that is acting, if it is this side's."""


class Battlefield(Struct):
    place: str
    account: list[tuple[Line, str | None]]
    """The battle so far, latest first, each line with its rule."""
    victor: Side | None = None
    round: int = 0
    ranks: list[Rank] = []
    approach: Text | None = None
    surprise: bool = False
    hit_order: a.AssignHits | None = None


def battlefield(scene: Scene[View]) -> Battlefield | None:
    """A battle stays on show through its regroup, so that its last roll can be seen."""
    view, decision = scene.view, scene.view.decision
    if decision is None or not (view.battle or decision.step == "regrouping"):
        return None
    starts = [index for index, event in enumerate(scene.recent) if event.kind == "battle"]
    events = scene.recent[starts[-1] + 1 :] if starts else scene.recent
    told = (event for event in reversed(events) if event.kind in _TOLD)
    account = [(worded, event.rule) for event in told if (worded := log_line(event))]
    if view.battle is None:
        ranks = _final_ranks(scene.recent[starts[-1] :], view.seat or CAESAR) if starts else []
        return Battlefield(decision.place or "", account, victor=decision.sides[0], ranks=ranks)
    contest = view.contests[view.battle.place]
    near = view.seat or CAESAR
    ways = series([place_name(place) for place in contest.entries[contest.attacker]])
    orders = [offer.example() for offer in scene.offers if offer.verb is a.AssignHits]
    return Battlefield(
        view.battle.place,
        account,
        round=view.battle.round,
        ranks=[_rank(scene, side, events) for side in (OPPONENT[near], near)],
        approach=_("Attacked from %(places)s", places=ways) if ways else None,
        surprise=contest.surprise,
        hit_order=next((order for order in orders if isinstance(order, a.AssignHits)), None),
    )


_TOLD = frozenset(
    {
        *("round", "fired", "hit", "hits-lost", "passed", "retreated", "perished", "eliminated"),
        *("cleopatra-captured", "disrupted", "roles-exchanged", "battle-won"),
    }
)


def _shots(events: list[Event]) -> dict[str, list[Die]]:
    return {
        event.values["block"]: [
            Die(r.value, r.value <= event.values["firepower"]) for r in event.rolls
        ]
        for event in events
        if event.kind == "fired"
    }


def _final_ranks(events: list[Event], near: Side) -> list[Rank]:
    """The lines as the battle left them, from its record: the view hides them again."""
    sides: dict[str, Side] = {}
    strengths: dict[str, int] = {}
    fates: dict[str, Text] = {}
    attacker = events[0].values["attacker"]
    for event in events:
        facts = event.values
        for side, shown in facts.get("shown", {}).items():
            sides |= dict.fromkeys(shown, side)
            strengths |= shown
        match event.kind:
            case "hit":
                strengths[facts["block"]] = facts["after"]
            case "disrupted":
                strengths |= {block: after for block, _before, after in facts["losses"]}
            case "eliminated":
                strengths[facts["block"]], fates[facts["block"]] = 0, _("eliminated")
            case "retreated":
                fates |= dict.fromkeys(facts["blocks"], _("retreated"))
            case "cleopatra-captured":
                sides[CLEOPATRA], strengths[CLEOPATRA] = facts["side"], 1
            case "roles-exchanged":
                attacker = facts["side"]
    shots, ranks = _shots(events), []
    for side in (OPPONENT[near], near):
        blocks = [block for block in sides if sides[block] == side]
        slots: dict[str, list[Fighter]] = {slot: [] for slot in "ABCD"}
        for block in blocks:
            piece = Piece(side, BLOCKS[block].colour, block, strengths[block])
            fighter = Fighter(piece, True, fates.get(block), shots.get(block, []))
            slots[letter(block, side == attacker)].append(fighter)
        steps = sum(strengths[block] for block in blocks if block not in fates)
        ranks.append(Rank(side, side == attacker, steps, slots, [], None))
    return ranks


def _rank(scene: Scene[View], side: Side, events: list[Event]) -> Rank:
    view = scene.view
    assert view.battle and view.decision
    attacking = view.contests[view.battle.place].attacker == side
    pieces = [piece for piece in view.places[view.battle.place] if piece.side == side]
    shots = _shots(events)
    slots: dict[str, list[Fighter]] = {slot: [] for slot in "ABCD"}
    for piece in sorted(pieces, key=lambda piece: piece.id or ""):
        if piece.id and piece.strength and not piece.reserve:
            firepower = BLOCKS[piece.id].firepower
            fighter = Fighter(piece, piece.id in view.battle.acted)
            fighter.dice = shots.get(piece.id, [])
            fighter.chance = percent(chance_of(1, piece.strength, firepower))
            _give_orders(scene, fighter, piece.id)
            slots[letter(piece.id, attacking)].append(fighter)
    acting = view.decision.slot if side in view.decision.sides else []
    return Rank(
        side,
        attacking,
        steps=sum(piece.strength or 0 for piece in pieces if not piece.reserve),
        slots=slots,
        reserves=[piece for piece in pieces if piece.reserve],
        now=letter(acting[0], attacking) if acting else None,
    )


def _give_orders(scene: Scene[View], fighter: Fighter, block: str) -> None:
    wishes = (a.Fire((block,)), a.Pass((block,)), a.Hit(block), a.Perish(block))
    fighter.orders = {
        wish.verb(): wish for wish in wishes if any(offer.admits(wish) for offer in scene.offers)
    }
    fighter.may_retreat = any(
        block in offer.arguments["blocks" if offer.verb is a.Retreat else "block"].values
        for offer in scene.offers
        if offer.verb in (a.Retreat, a.SeaRetreat)
    )
