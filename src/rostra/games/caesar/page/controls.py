"""Offers as buttons, and as things to pick on the board."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from rostra.engine.actions import Action
from rostra.engine.fields import Field
from rostra.engine.offers import Offer
from rostra.engine.text import Text, _, ngettext, series
from rostra.games.caesar import actions as a
from rostra.games.caesar.names import block_name, card_name, place_name
from rostra.games.caesar.page.wording import card_power, count_blocks
from rostra.games.caesar.tables import BLOCKS, OPPONENT, PLACES, WATER_LINKS
from rostra.games.caesar.view import View
from rostra.render.presenter import Button, Pick, Scene, Words

_ENDINGS: Final[dict[type[Action], Text]] = {
    a.Deploy: _("Deploy"),
    a.EndMoves: _("End moves"),
    a.EndLevies: _("End levies"),
    a.EndRegroup: _("End regroup"),
    a.EndDisband: _("End winter"),
}
_ASKING: Final[dict[type[Action], Text]] = {
    **dict.fromkeys((a.Move, a.Sail), _("Move from %(name)s: choose a lit place.")),
    **dict.fromkeys((a.Retreat, a.SeaRetreat), _("Retreat from %(name)s: choose a lit place.")),
    a.Regroup: _("Regroup from %(name)s: choose a lit place."),
    a.Swap: _("Swap %(name)s: choose a lit block."),
    a.Levy: _("Raise %(name)s: choose a lit city."),
    a.Dock: _("Bring %(name)s in: choose a lit port."),
}


def buttons(scene: Scene[View]) -> list[Button]:
    found = []
    decision = scene.view.decision
    for offer in scene.offers:
        if offer.verb in _ENDINGS:
            # While points are left, ending is not the move to suggest.
            primary = not (decision and decision.points)
            found.append(Button(_ENDINGS[offer.verb], offer.verb(), primary))
        elif offer.verb is a.Decline and decision:
            label = _("Leave %(card)s unused", card=card_name(decision.step))
            found.append(Button(label, a.Decline(), confirm=_("The card is spent either way.")))
        elif offer.verb is a.Pass and len(offer.arguments["blocks"].values) > 1:
            found.insert(0, Button(_("Pass all"), offer.example()))
        elif offer.verb is a.Fire:
            count = len(offer.arguments["blocks"].values)
            label = _("Fire") if count == 1 else _("Fire all %(num)d", num=count)
            found.append(Button(label, offer.example(), primary=True, icon="die"))
        elif offer.verb is a.AssignHits and decision and decision.step == "taking-hits":
            found.append(Button(_("Always choose for me"), offer.example(), primary=True))
    return _retreat_all(scene) + found


def _retreat_all(scene: Scene[View]) -> list[Button]:
    """In round 4, the first ways out that take the whole slot."""
    decision = scene.view.decision
    if decision is None or any(offer.verb is a.Fire for offer in scene.offers):
        return []
    ways = [offer.example() for offer in scene.offers if offer.verb is a.Retreat]
    return [
        Button(_("All to %(place)s", place=place_name(way.to)), way)
        for way in ways
        if isinstance(way, a.Retreat) and len(way.blocks) == len(decision.slot)
    ][:2]


def picks(scene: Scene[View]) -> list[Pick]:
    return [pick for offer in scene.offers for pick in _picks(scene.view, offer)]


def _fixed(offer: Offer) -> dict[str, Any]:
    fixed = {name: v for name, v in offer.arguments.items() if not isinstance(v, Field)}
    return {"verb": offer.verb.verb(), **fixed}


def _click(offer: Offer, field: str, value: str, label: Text, **more: Any) -> Pick:
    """The click on `value` fills in `field`."""
    target = f"{offer.verb.things[field]}:{value}"
    return Pick({**_fixed(offer), field: value}, target, label, **more)


def _blocks(blocks: Sequence[str]) -> list[str]:
    return [f"block:{block}" for block in blocks]


def _picks(view: View, offer: Offer) -> Iterator[Pick]:
    given = offer.arguments
    match offer.verb:
        case a.Move | a.Sail:
            yield _move(view, offer)
        case a.Retreat | a.SeaRetreat | a.Regroup:
            yield _withdrawal(view, offer)
        case a.Jupiter:
            yield _jupiter(view, offer)
        case a.Swap | a.Levy | a.Dock:  # the block is selected first
            field = next(name for name in given if name != "block")
            for value in given[field].values:
                label = _pair_label(offer.verb, block_name(given["block"]), value)
                asking = Text(_ASKING[offer.verb].singular, {"name": block_name(given["block"])})
                among = _blocks([given["block"]])
                yield _click(offer, field, value, label, among=among, asking=asking)
        case verb if verb.things and not isinstance(next(iter(given.values())).example(), tuple):
            ((field, choices),) = given.items()
            for value in choices.values:
                yield _single(view, offer, field, value)


def _pair_label(verb: type[Action], block: Words, value: str) -> Text:
    if verb is a.Swap:
        return _("Swap with %(other)s", other=block_name(value))
    if verb is a.Levy:
        return _("Raise %(block)s in %(city)s", block=block, city=place_name(value))
    return _("Winter in %(port)s", port=place_name(value))


def _single(view: View, offer: Offer, field: str, value: str) -> Pick:
    """A decision that one click makes. Those that cannot be undone ask twice."""

    def click(label: Text, *hints: Text, **more: Any) -> Pick:
        return _click(offer, field, value, label, hints=hints, **more)

    match offer.verb:
        case a.Discard:
            return click(
                _("Discard %(card)s", card=card_name(value)), card_power(value), confirm=True
            )
        case a.Play if value == "apollo" and view.seat:
            copied = view.sides[OPPONENT[view.seat]].played[-1]
            hint = _("Copies %(card)s: %(power)s", card=card_name(copied), power=card_power(copied))
            return click(_("Play %(card)s", card=card_name(value)), hint, confirm=True)
        case a.Play:
            return click(_("Play %(card)s", card=card_name(value)), card_power(value), confirm=True)
        case a.AddStep:
            now = next(p.strength or 0 for ps in view.places.values() for p in ps if p.id == value)
            hint = _("Strength %(now)d → %(next)d", now=now, next=now + BLOCKS[value].step)
            return click(_("Add a step to %(block)s", block=block_name(value)), hint)
        case a.Hit:
            return click(_("Take the hit on %(block)s", block=block_name(value)))
        case a.Perish:
            return click(_("Let %(block)s perish", block=block_name(value)), confirm=True)
        case a.Disband:
            hint = _("It goes to the pool, and its steps are lost.")
            return click(_("Disband %(block)s", block=block_name(value)), hint, confirm=True)
        case a.Vulcan:
            hint = _(
                "A step from each of %(blocks)s.", blocks=count_blocks(len(view.places[value]))
            )
            label = _("Strike %(place)s", place=place_name(value))
            return click(label, hint, attack=True, confirm=True)
        case a.Defect:
            return click(_("Place it in %(place)s", place=place_name(value)))
        case a.Surprise:
            return click(_("Surprise in %(place)s", place=place_name(value)), attack=True)
    return click(_("Fight at %(place)s", place=place_name(value)), attack=True)


def _jupiter(view: View, offer: Offer) -> Pick:
    place, colour = offer.arguments["place"], offer.arguments["colour"]
    names = {"place": place_name(place)}
    label = {
        "tan": _("Draw a tan block in %(place)s", **names),
        "green": _("Draw a green block in %(place)s", **names),
        "blue": _("Take Cleopatra from %(place)s", **names),
    }[colour]
    among = sum(piece.colour == colour for piece in view.places[place])
    hint = _("Drawn at random from %(blocks)s.", blocks=count_blocks(among))
    return Pick(_fixed(offer), f"place:{place}", label, hints=[hint], attack=True, confirm=True)


def _group(offer: Offer, route: Sequence[str], label: Text, **more: Any) -> Pick:
    field = "blocks" if "blocks" in offer.arguments else "block"
    blocks = offer.arguments[field]
    return Pick(
        _fixed(offer),
        f"place:{route[-1]}",
        label,
        field=field,
        among=_blocks(blocks.values),
        asking=Text(_ASKING[offer.verb].singular, {"name": place_name(route[0])}),
        most=blocks.most if field == "blocks" else None,
        group=f"place:{route[0]}",
        route=route,
        **more,
    )


def _withdrawal(view: View, offer: Offer) -> Pick:
    assert view.decision
    start = view.battle.place if view.battle else view.decision.place or ""
    to = offer.arguments["to"]
    label = {
        a.Retreat.verb(): _("Retreat to %(place)s", place=place_name(to)),
        a.SeaRetreat.verb(): _("Retreat by sea to %(place)s", place=place_name(to)),
        a.Regroup.verb(): _("Regroup to %(place)s", place=place_name(to)),
    }[offer.verb.verb()]
    seas = [sea for sea in WATER_LINKS[start] if to in WATER_LINKS[sea] and _holds(view, sea)]
    return _group(offer, (start, seas[0], to) if offer.verb is a.SeaRetreat else (start, to), label)


def _holds(view: View, place: str) -> bool:
    """Whether the place is friendly to the side that decides."""
    assert view.decision
    return {piece.side for piece in view.places.get(place, ())} == {view.decision.sides[0]}


def _move(view: View, offer: Offer) -> Pick:
    assert view.decision
    start, path = offer.arguments["start"], offer.arguments["path"]
    route, end = (start, *path), path[-1]
    names = {"place": place_name(end), "via": series([place_name(p) for p in path[:-1]])}
    most = offer.arguments["blocks"].most
    if offer.verb is a.Sail:
        costs = [
            ngettext("Costs %(num)d move.", "Costs %(num)d moves.", n + 1) for n in range(most)
        ]
        label = _("Sail to %(place)s across %(via)s", **names)
        return _group(offer, route, label, hints=costs, detour=len(path) > 2)
    defenders = sum(p.side != view.seat and not p.reserve for p in view.places.get(end, ()))
    if not defenders:
        free = start in view.decision.activated
        hint = (
            _("Free: this group is already paid for.") if free else _("Costs 1 move for the group.")
        )
        if PLACES[end].vp and end not in view.places:
            worth = ngettext("Worth %(num)d point.", "Worth %(num)d points.", PLACES[end].vp)
            hint = _("%(first)s %(second)s", first=worth, second=hint)
        label = (
            _("Move to %(place)s via %(via)s", **names)
            if path[1:]
            else _("Move to %(place)s", **names)
        )
        return _group(offer, route, label, hints=[hint], detour=len(path) > 1)
    contest = view.contests.get(end)
    if contest and contest.attacker != view.seat:
        label = _("Relieve %(place)s", **names)
    else:
        label = (
            _("Attack %(place)s via %(via)s", **names)
            if path[1:]
            else _("Attack %(place)s", **names)
        )
    if contest and (contest.attacker != view.seat or contest.main_link != route[-2]):
        hints = [_("They arrive as reserves, and fight from round 2.")]
    elif view.first != view.seat:
        hints = [_("The main attack, against %(blocks)s.", blocks=count_blocks(defenders))]
    else:
        there = sum(p.side == view.seat and not p.reserve for p in view.places[end])
        hints = [
            _("Pins %(pinned)d of %(all)s.", pinned=min(n, defenders), all=count_blocks(defenders))
            for n in range(there + 1, there + most + 1)
        ]
    return _group(offer, route, label, hints=hints, attack=True)
