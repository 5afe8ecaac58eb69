"""The coach's words: the order, what it gains, and what it does to the realm's fronts."""

from collections.abc import Iterator
from typing import Final

from rostra.bots.bot import Turn
from rostra.bots.coach import Coach, Tip
from rostra.bots.search import Verdict
from rostra.engine.text import Text, _, ngettext
from rostra.games.emperor.actions import Move
from rostra.games.emperor.advice import preview
from rostra.games.emperor.bot.search.survey import survey
from rostra.games.emperor.conditions import is_peace
from rostra.games.emperor.judging import lands_today, within_reach
from rostra.games.emperor.names import ARMY_NAMES, TERRAIN_NAMES
from rostra.games.emperor.page.wording import order_label, place
from rostra.games.emperor.state import Order, Position
from rostra.games.emperor.tables import BEATS, FAVOURED, MARKS_TO_WIN, TERRITORIES_TO_WIN
from rostra.games.emperor.view import View

NEARBY: Final = 2
"""In steps from a home."""


class EmperorCoach(Coach[View]):
    def tips(self, turn: Turn[View], verdict: Verdict) -> list[Tip]:
        position, seat, action = turn.view.outlook, turn.seat, verdict.choice.action
        if not isinstance(action, Move):
            move = _("Finish the day") if turn.view.lodged else _("Pass")
            return [Tip(move, _("No order that you could give now would gain a territory."))]
        order = action.wish()[0]
        if order.army:
            name, army = position.board[order.territory].label, ARMY_NAMES[order.army]
            move = _("Found your home in %(name)s, as a %(army)s", name=name, army=army)
            reason, *more = _for_a_home(position, order)
        else:
            move = order_label(position, order)
            reason, *more = _gain(position, seat, order), *_sequel(position, seat, order)
        if more:
            reason = _("%(first)s %(second)s", first=reason, second=more[0])
        return [Tip(move, reason, [place(n) for n in (order.territory, order.origin) if n])]


def _for_a_home(position: Position, order: Order) -> Iterator[Text]:
    army, board = order.army or "", position.board
    near = [number for number, _nearness in board.surroundings(order.territory, NEARBY)]
    free = [number for number in near[1:] if number not in position.owners]
    yield ngettext(
        "%(num)d free territory lies within two steps of it.",
        "%(num)d free territories lie within two steps of it.",
        len(free),
    )
    armies = {position.players[position.owners[n]].army for n in near if n in position.owners}
    if BEATS[army] in armies:
        yield _("Your army has +2 against the %(army)s nearby.", army=ARMY_NAMES[BEATS[army]])
    if suited := sum(board[number].terrain == FAVOURED[army] for number in free):
        yield _(
            "Your army has +1 in %(terrain)s, which is %(count)d of them.",
            terrain=TERRAIN_NAMES[FAVOURED[army]],
            count=suited,
        )


def _gain(position: Position, seat: str, order: Order) -> Text:
    fought = preview(position, seat, order)
    if fought.is_battle:
        mine = fought.party(seat).total
        theirs = max(party.total for party in fought.parties if party.seat != seat)
        sums = {"mine": mine, "theirs": theirs}
        if not lands_today(position, order):
            return _(
                "It takes two days, but as things stand you win %(mine)d to %(theirs)d.", **sums
            )
        return _("As things stand you win it %(mine)d to %(theirs)d, with a battle mark.", **sums)
    if not lands_today(position, order):
        return _("It is free, and worth the two days that the crossing takes.")
    land = position.board[order.territory]
    beside = {position.owners.get(number, seat) for number in land.touches} - {seat}
    if any(position.is_playing(rival) for rival in beside):
        if is_peace(position):
            return _("It is free, and a rival borders it too: in the peace the first claim wins.")
        return _("It is free, and a rival borders it too, so it may not stay free for long.")
    return _("It is free, and no rival borders it.")


def _sequel(position: Position, seat: str, order: Order) -> Iterator[Text]:
    """What would change if the order succeeded, the weightiest first."""
    after = position.copy()
    after.transfer(order.territory, seat)
    marks = len(position.marks_of(seat)) + preview(position, seat, order).is_battle
    if not position.emperor and (
        len(after.players[seat].territories) >= TERRITORIES_TO_WIN or marks >= MARKS_TO_WIN
    ):
        yield _("That is enough for the crown.")
    if position.day == position.last_day:
        return
    before, then = survey(position, seat), survey(after, seat)
    if (saved := int(before.exposed - then.exposed)) > 0 and not is_peace(position, 1):
        yield ngettext(
            "It also makes safe %(num)d territory of yours that a neighbour could take.",
            "It also makes safe %(num)d territories of yours that a neighbour could take.",
            saved,
        )
    reached = set(within_reach(after, seat)[0]) - set(within_reach(position, seat)[0])
    if opened := len(reached - position.owners.keys()):
        yield ngettext(
            "It opens the way to %(num)d more free territory.",
            "It opens the way to %(num)d more free territories.",
            opened,
        )
    if then.prey > before.prey and not is_peace(position, 1):
        yield ngettext(
            "You would then have %(num)d attack that wins.",
            "You would then have %(num)d attacks that win.",
            int(then.prey),
        )
