"""The position as text, for a screen reader or a terminal: the reader's realm, then the rest."""

from collections.abc import Iterator

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.imperium.economy import points_needed
from rostra.games.imperium.page.figures import figures_of
from rostra.games.imperium.page.wording import (
    AGENTS,
    ASSIGNMENTS,
    DEVELOPMENTS,
    STANCES,
    money,
    offer_in_words,
    signed,
    year_name,
)
from rostra.games.imperium.pieces import agents_of, area_of, armies_in, armies_of, fleets_of
from rostra.games.imperium.realms import living, regions_of
from rostra.games.imperium.state import Agent, Piece, Position
from rostra.games.imperium.tables import year
from rostra.games.imperium.view import View
from rostra.render.presenter import Words


def progress(view: View) -> Text:
    turn = view.turn - 1 if view.position.outcome else view.turn
    when, limit = year_name(year(turn)), view.position.settings.turn_limit
    if limit:
        return _("Turn %(turn)d of %(limit)d, %(year)s", turn=turn, limit=limit, year=when)
    return _("Turn %(turn)d, %(year)s", turn=turn, year=when)


def _item(words: Words) -> Text:
    return _("  %(item)s", item=words)


def _piece(position: Position, piece: Piece) -> Text:
    if isinstance(piece, Agent):
        return _("%(agent)s in %(place)s", agent=AGENTS[piece.type], place=piece.at)
    kinds = (_("army"), _("veteran army")), (_("fleet"), _("veteran fleet"))
    return _(
        "%(kind)s %(piece)s of strength %(num)d in %(place)s",
        kind=kinds[piece.is_fleet][piece.veteran],
        piece=piece.id,
        num=piece.strength,
        place=area_of(position, piece),
    )


def _pieces(position: Position, faction: str) -> list[Text]:
    forces = armies_of(position, faction) + fleets_of(position, faction)
    pieces: list[Piece] = [*forces, *agents_of(position, faction)]
    return [_piece(position, piece) for piece in pieces]


def _heading(view: View, faction: str) -> Text:
    figures = figures_of(view, faction)
    return ngettext(
        "%(faction)s: %(num)d region, %(money)s denarii, %(income)s a turn",
        "%(faction)s: %(num)d regions, %(money)s denarii, %(income)s a turn",
        figures.regions,
        faction=faction,
        money=money(figures.treasury),
        income=signed(figures.income),
    )


def _region_name(position: Position, faction: str, name: str) -> Words:
    capital = position.factions[faction].capital == name
    return _("%(region)s (capital)", region=name) if capital else name


def _own_region(position: Position, seat: str, name: str) -> Text:
    region, geography = position.regions[name], position.geography
    kind = DEVELOPMENTS[region.development] if region.development else _("undeveloped")
    if project := region.project:
        kind = _(
            "%(kind)s, becoming %(next)s with %(points)d of %(needed)d points",
            kind=kind,
            next=DEVELOPMENTS[project.type],
            points=project.points,
            needed=points_needed(region),
        )
    return _(
        "  %(region)s, %(kind)s; borders %(areas)s",
        region=_region_name(position, seat, name),
        kind=kind,
        areas=", ".join(geography.regions_beside[name] + geography.seas_beside[name]),
    )


def _frontier(position: Position, seat: str) -> Iterator[Text]:
    """The regions next to the realm, by holder, with the strength of the armies in each."""
    own = regions_of(position, seat)
    beside = {near for name in own for near in position.geography.regions_beside[name]}
    held: dict[str | None, list[Words]] = {}
    for name in sorted(beside.difference(own)):
        strength = sum(army.strength for army in armies_in(position, name))
        guarded = _("%(region)s (armies of strength %(num)d)", region=name, num=strength)
        held.setdefault(position.regions[name].owner, []).append(guarded if strength else name)
    for owner, names in held.items():
        yield _("  %(holder)s: %(regions)s", holder=owner or _("Rebels"), regions=series(names))


def _dealings(position: Position, seat: str) -> Iterator[Text]:
    own = position.factions[seat]
    for other, relation in own.relations.items():
        terms = [STANCES[relation.stance], *([_("trade")] if relation.trade else [])]
        yield _("  %(other)s: %(stance)s", other=other, stance=series(terms))
    for offer in position.offers:
        if seat in (offer.maker, offer.to):
            yield _item(offer_in_words(offer.maker, offer.treaty, offer.to))
    if own.house and own.house.assignment:
        yield _("  The Senate asks: %(task)s", task=ASSIGNMENTS[own.house.assignment.number])


def _own_realm(view: View, seat: str) -> Iterator[Words]:
    position = view.position
    yield _heading(view, seat)
    yield from (_own_region(position, seat, name) for name in regions_of(position, seat))
    for heading, lines in (
        (_("Your pieces:"), [_item(piece) for piece in _pieces(position, seat)]),
        (_("On your borders:"), list(_frontier(position, seat))),
        (_("Your dealings:"), list(_dealings(position, seat))),
        (_("Your orders:"), [f"  {order}" for order in view.own.orders] if view.own else []),
    ):
        if lines:
            yield heading
            yield from lines


def position(view: View) -> list[Words]:
    board, factions = view.position, living(view.position)
    lines = list(_own_realm(view, view.seat)) if view.seat and view.seat in factions else []
    for faction in sorted(factions, key=lambda each: -len(regions_of(board, each))):
        if faction != view.seat:
            names = [_region_name(board, faction, name) for name in regions_of(board, faction)]
            parts = (names, _pieces(board, faction))
            lines += [_heading(view, faction), *(_item(series(part)) for part in parts if part)]
    return lines
