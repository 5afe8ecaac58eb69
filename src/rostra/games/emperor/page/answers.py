"""The round in lines of text, and the replies to what is typed (E14)."""

from rostra.engine.errors import Refusal
from rostra.engine.orders import AddOrder, refusal_of
from rostra.engine.text import Text, _, ngettext, series
from rostra.games.emperor.actions import Cheat, GiveEvent
from rostra.games.emperor.advice import preview
from rostra.games.emperor.crown import standings
from rostra.games.emperor.judging import claims_left, origins
from rostra.games.emperor.language import Ask, Preview, spelled
from rostra.games.emperor.names import (
    ARMY_NAMES,
    TERM_NAMES,
    TERRAIN_NAMES,
    effect_of,
    event_name,
)
from rostra.games.emperor.page.controls import best_orders
from rostra.games.emperor.page.digest import digest
from rostra.games.emperor.page.wording import Who, titled
from rostra.games.emperor.reading import read_orders
from rostra.games.emperor.state import Order, Position
from rostra.games.emperor.strength import Dispute, claims_on, dispute
from rostra.games.emperor.view import View
from rostra.render.presenter import Reply, Words


def position(view: View, who: Who) -> list[Words]:
    now = _today(view.position, who) + _status(view, who)
    return _realms(view.position, who) + now + _reach(view, who)


def reply(view: View, typed: str, who: Who) -> Reply:
    """A lone question is answered, and a lone host's line is the host's. The rest is sent whole."""
    read = read_orders(view.position, view.seat or "", view.lodged, typed, only_moves=False)
    match read.commands:
        case [] if read.refused:
            raise refusal_of(read.refused[0])
        case [(_line, Ask() | Preview() as question)] if not read.is_list:
            return Reply(answer(view, question, who))
        case [(_line, GiveEvent() | Cheat() as action)] if not read.is_list:
            return Reply([], action)
    return Reply([], AddOrder(typed))


def answer(view: View, question: Ask | Preview, who: Who) -> list[Words]:
    if isinstance(question, Preview):
        fought = previewed(view.outlook, view.seat or "", question)
        return [titled(view.position.board[question.territory]), *_strengths(fought, who)]
    if question.word == "map":
        return _atlas(view.position, who)
    return _today(view.position, who) + _status(view, who) if view.seat else position(view, who)


def previewed(position: Position, seat: str, asked: Preview) -> Dispute:
    """E14.4: with the seat's claim if it could reach the territory, or else as things stand."""
    board, target = position.board, asked.territory
    for number in (target, asked.origin):
        if number is not None and number not in board:
            missing = _("There is no territory %(number)d on this board.", number=number)
            raise Refusal(missing, "E4.8")
    name, owner = board[target].label, position.owners.get(target)
    if position.is_frozen(target):
        raise Refusal(_("%(name)s is the emperor’s, and nobody may touch it.", name=name), "E8.5")
    for by_sea in (False, True) if owner != seat else ():
        bases = origins(position, seat, target, by_sea=by_sea)
        if bases and asked.origin in (None, *bases):
            return preview(
                position, seat, Order("invade" if by_sea else "claim", target, asked.origin)
            )
    claims = claims_on(position, target)
    if asked.origin or not (claims or owner):
        raise Refusal(_("No army of yours reaches %(name)s that way.", name=name), "E4.2")
    return dispute(position, target, claims)


def _strengths(fought: Dispute, who: Who) -> list[Words]:
    told: list[Words] = []
    for party in fought.parties:
        terms = [_("%(term)s %(num)d", term=TERM_NAMES[t], num=n) for t, n in party.terms.items()]
        words = {"seat": who(party.seat), "total": party.total, "terms": series(terms, ",")}
        if party.origin is None:
            told.append(_("%(seat)s defends with %(total)d: %(terms)s", **words))
        else:
            told.append(
                _("%(seat)s has %(total)d from %(origin)d: %(terms)s", origin=party.origin, **words)
            )
    return [*told, _("As things stand, it goes to %(seat)s.", seat=who(fought.winner.seat))]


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


def _today(position: Position, who: Who) -> list[Words]:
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


def _status(view: View, who: Who) -> list[Words]:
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


def _atlas(position: Position, who: Who) -> list[Words]:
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
