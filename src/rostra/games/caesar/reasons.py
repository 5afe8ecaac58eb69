"""The reason why a move is not offered. Legality itself is in `movement` and `routes`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from rostra.engine.errors import Refusal
from rostra.engine.text import _, ngettext
from rostra.games.caesar.actions import Move, Sail
from rostra.games.caesar.forces import blocks_in, is_friendly
from rostra.games.caesar.names import bad_group, block_name, card_name, not_there, place_name
from rostra.games.caesar.routes import LIMITS, barred_exits, link, reach, unpinned
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import CARDS, LAND_LINKS, NAVIS, OPPONENT, PORTS, SEAS, WATER_LINKS

if TYPE_CHECKING:
    from rostra.games.caesar.movement import Moving

EVENT_RULES = {"mars": "C8.6", "neptune": "C8.7", "mercury": "C8.9", "pluto": "C8.10"}


def why_not_move(state: State, step: "Moving", move: Move) -> Refusal:
    faults = (_group(state, step, move), _march(state, step, move), _path(state, step, move))
    return next(fault for stage in faults for fault in stage)


def why_not_sail(state: State, step: "Moving", sail: Sail) -> Refusal:
    faults = (_group(state, step, sail), _voyage(state, step, sail))
    return next(fault for stage in faults for fault in stage)


def _group(state: State, step: "Moving", move: Move | Sail) -> Iterator[Refusal]:
    if refusal := bad_group(move.blocks, "C4.1"):
        yield refusal
    for block in move.blocks:
        if block not in blocks_in(state, step.side, move.start):
            yield not_there(block, move.start, "C4.1")
        if block in state.moved:
            name = block_name(block)
            yield Refusal(_("%(block)s has already moved this turn.", block=name), "C4.3")
    free = unpinned(state, step.side, move.start)
    place = place_name(move.start)
    if not free:
        yield Refusal(_("Your blocks in %(place)s are pinned.", place=place), "C6.4")
    if len(move.blocks) > free:
        reason = ngettext(
            "Only %(num)d block may leave %(place)s; the rest are pinned.",
            "Only %(num)d blocks may leave %(place)s; the rest are pinned.",
            free,
            place=place,
        )
        yield Refusal(reason, "C6.4")
    if move.path and move.path[0] in barred_exits(state, step.side, move.start):
        yield Refusal(_("You cannot leave by a way that the enemy came in."), "C6.5")


def _march(state: State, step: "Moving", move: Move) -> Iterator[Refusal]:
    card, name = reach(step.card), card_name(step.card)
    navis = move.blocks[0] in NAVIS
    if any((block in NAVIS) is not navis for block in move.blocks):
        yield Refusal(_("Navis and land blocks travel by different links."), "C1.3")
    if navis and not card.navis:
        yield Refusal(_("%(card)s moves land blocks only.", card=name), EVENT_RULES[step.card])
    if not navis and not card.land:
        yield Refusal(_("%(card)s moves navis only.", card=name), EVENT_RULES[step.card])
    if not step.points and move.start not in step.activated:
        place = place_name(move.start)
        yield Refusal(_("You have no move left to activate %(place)s.", place=place), "C4.2")
    staying = set(blocks_in(state, step.side, move.start)) - {*move.blocks, *state.moved}
    if move.start in step.ferries and not staying:
        yield Refusal(_("One navis must stay in a sea that your army has crossed."), "C5.3")


def _path(state: State, step: "Moving", move: Move) -> Iterator[Refusal]:
    card, navis = reach(step.card), move.blocks[0] in NAVIS
    links, rule = (WATER_LINKS, "C4.5") if navis else (LAND_LINKS, "C4.4")
    path = (move.start, *move.path)
    if not 0 < len(move.path) <= card.longest:
        reason = _("A move follows from one to %(longest)d links.", longest=card.longest)
        yield Refusal(reason, "C8.9" if step.card == "mercury" else rule)
    if len(set(path)) < len(path):
        yield Refusal(_("A path cannot visit a place twice."), "C4.6")
    for number, (here, there) in enumerate(pairwise(path), 1):
        ends = {"a": place_name(here), "b": place_name(there)}
        if there not in links[here]:
            if navis:
                yield Refusal(_("No water joins %(a)s to %(b)s.", **ends), rule)
            yield Refusal(_("No road joins %(a)s to %(b)s.", **ends), rule)
        hostile = bool(blocks_in(state, OPPONENT[step.side], there))
        if hostile and there != path[-1]:
            yield Refusal(_("Blocks must stop in %(b)s, where the enemy is.", **ends), "C4.6")
        if hostile and number > card.latest_attack:
            yield Refusal(_("%(b)s is too far away to attack.", **ends), "C4.6")
        kind = links[here][there]
        limit = (card.attack_limits if hostile else LIMITS)[kind]
        used = step.crossed.get(link(here, there), 0)
        if used + len(move.blocks) > limit:
            reason = ngettext(
                "Only %(num)d block a turn may go from %(a)s to %(b)s (used so far: %(used)d).",
                "Only %(num)d blocks a turn may go from %(a)s to %(b)s (used so far: %(used)d).",
                limit,
                used=used,
                **ends,
            )
            if hostile and step.card == "pluto":
                yield Refusal(reason, "C8.10")
            yield Refusal(reason, "C4.8" if hostile and kind == "strait" else "C4.7")
    yield Refusal(_("That move is not allowed."), "C4.1")


def _voyage(state: State, step: "Moving", sail: Sail) -> Iterator[Refusal]:
    if CARDS[step.card].kind == "event":
        yield Refusal(_("An event allows no amphibious move."), EVENT_RULES[step.card])
    if step.activated:
        yield Refusal(_("Amphibious moves must come before any group move."), "C5.2")
    if not NAVIS.isdisjoint(sail.blocks):
        yield Refusal(_("Only land blocks make amphibious moves."), "C5.1")
    if len(sail.blocks) > step.points:
        reason = _("Each block that sails costs a move, and you have %(left)d.", left=step.points)
        yield Refusal(reason, "C5.1")
    if sail.start in PORTS and sail.path and sail.path[-1] in PORTS:
        if blocks_in(state, OPPONENT[step.side], sail.path[-1]):
            yield Refusal(_("An amphibious move must end in a friendly or vacant port."), "C5.1")
        for sea in sail.path[:-1]:
            if sea in SEAS and not is_friendly(state, step.side, sea):
                name = place_name(sea)
                yield Refusal(_("Your navis must hold %(sea)s to cross it.", sea=name), "C5.1")
    yield Refusal(_("An amphibious move goes from port to port across adjacent seas."), "C5.1")
