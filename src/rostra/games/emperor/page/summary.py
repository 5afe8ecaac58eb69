"""The position as text."""

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.emperor.crown import standings
from rostra.games.emperor.judging import claims_left
from rostra.games.emperor.language import spelled
from rostra.games.emperor.names import (
    ARMY_NAMES,
    TERRAIN_NAMES,
    effect_of,
    event_name,
)
from rostra.games.emperor.page.controls import best_orders
from rostra.games.emperor.page.digest import digest
from rostra.games.emperor.page.wording import Who, titled
from rostra.games.emperor.state import Position
from rostra.games.emperor.view import View
from rostra.render.presenter import Words


def progress(position: Position) -> Text:
    return _("Day %(day)d of %(days)d", day=position.day, days=position.last_day)


def position(view: View, who: Who) -> list[Words]:
    now = today(view.position, who) + status(view, who)
    return _realms(view.position, who) + now + _reach(view, who)


def _realms(position: Position, who: Who) -> list[Words]:
    lines: list[Words] = [_("The realms, largest first")]
    for each in standings(position):
        player = position.players[each.seat]
        if player.home and player.army:
            held = sorted(player.territories, key=lambda number: number != player.home)
            lines.append(
                _(
                    "  %(seat)s (seat %(number)s, %(army)s) has %(count)d: %(held)s",
                    seat=who(each.seat),
                    number=each.seat,
                    army=ARMY_NAMES[player.army],
                    count=each.territories,
                    held=series((_holding(position, n, player.home) for n in held), ","),
                )
            )
    free = len(position.board) - len(position.owners)
    return [
        *lines,
        ngettext("  %(num)d territory is free.", "  %(num)d territories are free.", free),
    ]


def _holding(position: Position, number: int, home: int) -> Words:
    land: Words = titled(position.board[number])
    if number == home:
        land = _("home in %(land)s", land=land)
    return _("%(land)s by battle", land=land) if number in position.marks else land


def _reach(view: View, who: Who) -> list[Words]:
    """What the board lights."""
    if not (view.seat and view.position.is_playing(view.seat)):
        return []
    lines = [
        _(
            "  %(order)s (%(number)d): %(note)s",
            order=each.label,
            number=each.order.territory,
            note=each.note,
        )
        for each in best_orders(view.outlook, view.seat, who)
    ]
    return [_("Within your reach, best first"), *lines] if lines else []


def today(position: Position, who: Who) -> list[Words]:
    lines: list[Words] = [
        _("%(name)s: %(effect)s", name=event_name(event), effect=effect_of(event))
        for event in position.events
    ]

    def aim(seat: str, territory: int) -> Text:
        return _("%(seat)s → %(place)s", seat=who(seat), place=titled(position.board[territory]))

    if claims := [aim(c.seat, c.territory) for c in position.accepted if c.kind != "home"]:
        lines.append(_("Claimed today: %(list)s", list=series(claims, ",")))
    if fleets := [aim(fleet.seat, fleet.territory) for fleet in position.fleets]:
        lines.append(_("At sea: %(list)s", list=series(fleets, ",")))
    return lines


def status(view: View, who: Who) -> list[Words]:
    position, seat = view.position, view.seat
    if seat is None:
        return []
    lines: list[Words] = [
        _("Day %(day)d: %(news)s", day=n.day, news=n.text) for n in digest(view, who)
    ]
    held, marks = len(position.territories_of(seat)), len(position.marks_of(seat))
    lines.append(
        _(
            "Your territories: %(held)d of 25. Battle marks: %(marks)d of 15.",
            held=held,
            marks=marks,
        )
    )
    if view.lodged:
        orders = "; ".join(map(spelled, view.lodged))
        lines.append(_("Your secret orders: %(orders)s", orders=orders))
    elif position.is_playing(seat):
        left = claims_left(position, seat)
        lines.append(ngettext("%(num)d claim left today.", "%(num)d claims left today.", left))
    return lines


def atlas(position: Position, who: Who) -> list[Words]:
    def holder(number: int) -> Text | str:
        return who(position.owners[number]) if number in position.owners else _("free")

    return [
        _(
            "%(number)d %(name)s, %(terrain)s, %(holder)s. By land: %(land)s. By sea: %(sea)s.",
            number=land.number,
            name=land.label,
            terrain=TERRAIN_NAMES[land.terrain],
            holder=holder(land.number),
            land=" ".join(map(str, land.touches)) or "–",
            sea=" ".join(map(str, land.sea_links)) or "–",
        )
        for land in position.board.lands
    ]
