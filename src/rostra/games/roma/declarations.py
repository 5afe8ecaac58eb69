"""Phase 2: defections, revolts, answers to a recall, and declarations of war."""

from rostra.games.roma.domains import hand_over
from rostra.games.roma.loyalty import defect
from rostra.games.roma.motions import honour
from rostra.games.roma.orders import Order
from rostra.games.roma.realms import (
    cells_of,
    enemies_of,
    friends_of,
    is_dormant,
    is_dynast,
    leader_of,
    may_join,
    members,
)
from rostra.games.roma.reasons import REASONS, first
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import ROMAN_FACTIONS, STRONGHOLDS
from rostra.games.roma.turn import Luck, Turn, numbers, plainly
from rostra.games.roma.wars import open_civil_war, open_foreign_war, romans


def void(turn: Turn, character: Character, order: Order, why: str) -> None:
    turn.record("void", REASONS[why][1], who=character.id, order=plainly(order), why=why)


def must_answer(position: Position, character: Character) -> bool:
    """G14.4"""
    return bool(character.recalled) and is_dynast(character) and not position.had_civil_war


def obstacle(turn: Turn, character: Character, order: Order) -> str | None:
    position, faction = turn.position, order.faction or ""
    unwarred = (not position.had_civil_war, "had_civil_war")
    dynast = (is_dynast(character), "not_dynast")
    match order.kind:
        case "comply" | "defy":
            return first(dynast, unwarred, (0 < character.recalled < position.turn, "not_recalled"))
        case "rubicon":
            return first(dynast, unwarred)
        case "declare_war":
            own = character.faction
            return first(
                (character.loyalty is None, "not_leader"),
                (own not in ROMAN_FACTIONS or is_dynast(character), "not_dynast"),
                (leader_of(position, faction), "faction_gone"),
                (
                    faction not in friends_of(position, own) | enemies_of(position, own),
                    "not_foreign",
                ),
            )
    free = first(
        (character.loyalty, "not_follower"),
        (character.loyalty == "rebellious", "not_rebellious"),
        (character.id not in turn.swayed, "loyalty_moved"),
    )
    if order.kind == "defect":
        return free or first(
            (faction != character.faction, "same_faction"),
            (may_join(character, faction), "may_not_join"),
            (leader_of(position, faction), "faction_gone"),
        )
    native = character.facts.native_faction
    return free or first(
        (native and is_dormant(position, native) and native not in position.broken, "no_realm"),
        (STRONGHOLDS.intersection(cells_of(position, character.id)), "no_stronghold"),
    )


def declare(turn: Turn, character: Character, order: Order, luck: Luck | None = None) -> None:
    """`luck` is what made the referee's character answer a recall as it does."""
    if why := obstacle(turn, character, order):
        void(turn, character, order, why)
        return
    match order.kind:
        case "defect":
            defect(turn, character, order.faction or "", "declared", "G11.5")
        case "revolt":
            _revolt(turn, character)
        case "comply":
            _comply(turn, character, luck)
        case "defy":
            turn.record("defied", "G14.4", who=character.id, **numbers(luck))
        case "rubicon":
            open_civil_war(turn, character, "rubicon", "G14.6")
        case "declare_war":
            open_foreign_war(turn, character, order.faction or "", "declared", "G14.7")


def _revolt(turn: Turn, character: Character) -> None:
    """G11.5"""
    defect(turn, character, character.facts.native_faction or "", "revolt", "G11.5")
    character.loyalty = None
    open_foreign_war(turn, character, romans(turn.position)[0], "revolt", "G11.5")


def _comply(turn: Turn, dynast: Character, luck: Luck | None) -> None:
    """G14.4"""
    position = turn.position
    legates = [each for each in members(position, dynast.faction) if each.station == "legate"]
    for each in (dynast, *legates):
        turn.set_men(each, 0)
        each.full_strength, each.station = 0, "senator"
    dynast.recalled, dynast.liable = 0, True
    honour(dynast, "complied")
    disbanded = [each.id for each in legates]
    turn.record("complied", "G14.4", who=dynast.id, disbanded=disbanded, **numbers(luck))
    hand_over(turn, cells_of(position, dynast.id), "senate", None, "complied", "G14.4", dynast.id)
