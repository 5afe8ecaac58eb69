"""The position as text."""

from rostra.engine.text import Text, _, series
from rostra.games.caesar.names import SIDE_NAMES, block_name, card_name, place_name
from rostra.games.caesar.page.wording import count_blocks, rating, year_name
from rostra.games.caesar.tables import PLACES, SIDES, Side
from rostra.games.caesar.view import Piece, View
from rostra.render.presenter import Words


def is_winter(view: View) -> bool:
    if view.outcome:
        return view.outcome.ending != "resignation"
    return view.decision is not None and view.decision.step in ("returning-to-port", "disbanding")


def progress(view: View) -> Text:
    if is_winter(view):
        return _("%(year)d, winter", year=year_name(view.year))
    return _("%(year)d, turn %(turn)d of 5", year=year_name(view.year), turn=view.turn)


def position(view: View) -> list[Words]:
    lines: list[Words] = []
    for side in SIDES:
        lines += _side(view, side)
    if view.dead:
        lines.append(_("Dead: %(blocks)s", blocks=series(map(block_name, view.dead), ",")))
    if view.battle:
        place, number = place_name(view.battle.place), view.battle.round
        attacker = SIDE_NAMES[view.contests[view.battle.place].attacker]
        battle = _(
            "Battle of %(place)s, round %(round)d: %(side)s attacks",
            place=place,
            round=number,
            side=attacker,
        )
        lines.append(battle)
    return lines


def _side(view: View, side: Side) -> list[Words]:
    camp = view.sides[side]
    lines: list[Words] = [_("%(side)s: %(vp)d VP", side=SIDE_NAMES[side], vp=camp.vp)]
    if camp.hand:
        lines.append(_("  Hand: %(cards)s", cards=series(map(card_name, camp.hand), ",")))
    if camp.played:
        lines.append(_("  Played: %(cards)s", cards=series(map(card_name, camp.played), ",")))
    decision = view.decision
    if decision and side in decision.sides and decision.step == "moving":
        lines.append(_("  Moves left: %(num)d", num=decision.points))
    if decision and side in decision.sides and decision.step == "levying":
        lines.append(_("  Levies left: %(num)d", num=decision.points))
        if camp.pool:
            lines.append(_("  Pool: %(blocks)s", blocks=series(map(block_name, camp.pool), ",")))
    for place, pieces in view.places.items():
        if stack := [piece for piece in pieces if piece.side == side]:
            name: Words = place_name(place)
            if vp := PLACES[place].vp:
                name = _("%(place)s (%(vp)d VP)", place=name, vp=vp)
            lines.append(_("  %(place)s: %(blocks)s", place=name, blocks=_stack(stack)))
    return lines


def _stack(pieces: list[Piece]) -> Words:
    named = [_piece(piece.id, piece.strength) for piece in pieces if piece.id]
    hidden = sum(piece.id is None for piece in pieces)
    if named and hidden:
        return series([*named, count_blocks(hidden)])
    return series(named, ",") if named else count_blocks(hidden)


def _piece(block: str, strength: int | None) -> Words:
    if not strength:
        return block_name(block)
    values = {"block": block_name(block), "rating": rating(block), "strength": strength}
    return _("%(block)s (%(rating)s ×%(strength)d)", **values)
