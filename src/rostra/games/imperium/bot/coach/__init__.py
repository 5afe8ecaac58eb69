"""The list that `search` would lodge, order by order, each with a reason that the map bears out."""

from collections import Counter
from collections.abc import Sequence

from rostra.bots.bot import Turn
from rostra.bots.coach import Coach, Tip
from rostra.bots.search import Verdict
from rostra.engine.orders import Orders
from rostra.engine.text import Text, _, ngettext
from rostra.games.imperium.armies import March, RecruitArmy
from rostra.games.imperium.bot.coach.motives import Motives
from rostra.games.imperium.economy import Develop
from rostra.games.imperium.fleets import RecruitFleet
from rostra.games.imperium.language import parsed
from rostra.games.imperium.orders import Order
from rostra.games.imperium.page.orders_in_words import label
from rostra.games.imperium.page.wording import piece_thing, place
from rostra.games.imperium.pieces import find_piece
from rostra.games.imperium.state import Position
from rostra.games.imperium.view import View


class ImperiumCoach(Coach[View]):
    def tips(self, turn: Turn[View], verdict: Verdict) -> list[Tip]:
        action, position = verdict.choice.action, turn.view.position
        assert isinstance(action, Orders)
        orders = parsed(position, action.text.splitlines())
        if not orders:
            return [Tip(_("Give no orders"), _("No order would gain you anything in this turn."))]
        motives, times = Motives(position, turn.seat, orders), Counter(orders)
        distinct = list(times)
        return [
            Tip(
                _move(order, times[order]),
                _with_retries(motives.of(order), order, times[order], distinct[:number]),
                _things(position, turn.seat, order),
            )
            for number, order in enumerate(distinct)
        ]


def _move(order: Order, times: int) -> Text:
    if times == 1:
        return label(order)
    return ngettext(
        "%(order)s, %(num)d time", "%(order)s, %(num)d times", times, order=label(order)
    )


def _with_retries(reason: Text, order: Order, times: int, earlier: Sequence[Order]) -> Text:
    """I3.6"""
    if isinstance(order, March) and any(
        isinstance(each, March) and each.army == order.army for each in earlier
    ):
        more = _("It is a further order for %(army)s, if it is still in reach.", army=order.army)
    elif times > 1 and not isinstance(order, Develop | RecruitArmy | RecruitFleet):
        more = _("It is repeated in case the roll fails.")
    else:
        return reason
    return _("%(reason)s %(more)s", reason=reason, more=more)


def _things(position: Position, faction: str, order: Order) -> list[str]:
    course = order.course(position, faction)
    things = [place(course.end)] if course.end else []
    if course.piece and find_piece(position, faction, course.piece):
        things.append(piece_thing(faction, course.piece))
    if (other := order.rival()) and (capital := position.factions[other].capital):
        return things or [place(capital)]
    return things
