"""What a click on something unlit was meant to do. The rules then say why it cannot be done."""

from rostra.engine.actions import Action
from rostra.games.caesar import actions as a
from rostra.games.caesar.routes import Path
from rostra.games.caesar.tables import LAND_LINKS, NAVIS, PORTS, SEAS, WATER_LINKS
from rostra.games.caesar.view import View


def attempt(view: View, selected: list[str], clicked: str) -> Action | None:
    kind, _, thing = clicked.partition(":")
    blocks = tuple(each.removeprefix("block:") for each in selected)
    if view.decision is None:
        return None
    step = view.decision.step
    if kind == "card":
        return a.Discard(thing) if step == "discarding" else a.Play(thing)
    if kind == "block":
        return _with_block(view, step, blocks, thing)
    if kind == "place" and thing in LAND_LINKS:
        return _with_place(view, step, blocks, thing)
    return None


def _place_of(view: View, block: str) -> str | None:
    for place, pieces in view.places.items():
        if any(piece.id == block and piece.side == view.seat for piece in pieces):
            return place
    return None


def _with_block(view: View, step: str, selected: tuple[str, ...], block: str) -> Action | None:
    place = _place_of(view, block)
    match step:
        case "moving" if place:
            links = (WATER_LINKS if block in NAVIS else LAND_LINKS)[place]
            if not links:  # an island
                sea = next(iter(WATER_LINKS[place]))
                port = next(p for p in WATER_LINKS[sea] if p in PORTS and p != place)
                return a.Sail(place, (sea, port), (block,))
            return a.Move(place, (next(iter(links)),), (block,))
        case "levying":
            return a.AddStep(block) if place else a.Levy(block, "")
        case "deploying" if selected:
            return a.Swap(selected[0], block)
        case "fighting" if place:
            return a.Fire((block,))
        case "taking-hits":
            return a.Hit(block)
        case "disbanding":
            return a.Disband(block)
    return None


def _with_place(view: View, step: str, selected: tuple[str, ...], place: str) -> Action | None:
    match step:
        case "moving" if selected and (start := _place_of(view, selected[0])):
            return _journey(start, place, selected)
        case "moving":
            here = [p.id for p in view.places.get(place, ()) if p.side == view.seat and p.id]
            return _with_block(view, step, (), here[0]) if here else None
        case "levying" if selected:
            return a.Levy(selected[0], place)
        case "fighting" if selected:
            return a.Retreat(place, selected)
        case "regrouping" if selected:
            return a.Regroup(place, selected)
        case "returning-to-port" if selected:
            return a.Dock(selected[0], place)
    plain: dict[str, Action] = {
        "jupiter": a.Jupiter(place, ""),
        "placing-defector": a.Defect(place),
        "vulcan": a.Vulcan(place),
        "surprising": a.Surprise(place),
        "picking-battle": a.Fight(place),
    }
    return plain.get(step)


def _journey(start: str, end: str, blocks: tuple[str, ...]) -> Action:
    if blocks[0] in NAVIS:
        return a.Move(start, _shortest(start, end, by_water=True) or (end,), blocks)
    road, sea = _shortest(start, end, by_water=False), _shortest(start, end, by_water=True)
    if end not in SEAS and len(sea) == 2 and not 0 < len(road) <= 3:
        return a.Sail(start, sea, blocks)
    return a.Move(start, road or (end,), blocks)


def _shortest(start: str, end: str, *, by_water: bool) -> Path:
    links = WATER_LINKS if by_water else LAND_LINKS
    paths: dict[str, Path] = {start: ()}
    queue = [start]
    for here in queue:
        for there in links[here]:
            if there not in paths:
                paths[there] = (*paths[here], there)
                queue.append(there)
    return paths.get(end, ())
