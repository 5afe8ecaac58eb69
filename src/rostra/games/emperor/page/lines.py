"""Events as lines of the log and of a seat's digest."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any, Final

import msgspec

from rostra.engine.events import Event
from rostra.engine.orders import refusal_of, refused_lines
from rostra.engine.text import Text, _, ngettext, series
from rostra.games.emperor.board import Board
from rostra.games.emperor.names import (
    ARMY_NAMES,
    TERM_NAMES,
    effect_of,
    event_name,
    sentences,
)
from rostra.games.emperor.page.wording import Who, numbered, place, titled
from rostra.games.emperor.state import Happening
from rostra.games.emperor.tables import DAYS_OF_PEACE
from rostra.render.presenter import Cue, Line, Reason, Words

Values = dict[str, Any]

NEW_DAY: Final = (Cue("pulse", ["day"]),)
"""A replay stops at each line that has a cue."""
CAUSES: Final = {
    "origin_lost": _("its port has fallen"),
    "own_territory": _("the land is already won"),
    "frozen": _("the land is the emperor’s"),
    "home_protected": _("it is a protected home"),
    "no_claims": _("it is a Holy Day"),
    "storms": _("there are storms"),
    "truce": _("there is a truce"),
    "no_claims_left": _("no claim is left"),
    "taken": _("another player got there first"),
    "unknown_territory": _("it is not on the board"),
    "not_connected": _("no territory of yours reaches it"),
    "peace": _("it has an owner, and there is peace"),
}
_WISHES: Final = {
    "home": _("found your home in %(place)s"),
    "claim": _("claim %(place)s"),
    "invade": _("sail to %(place)s"),
}


def log_line(event: Event, who: Who) -> Line | None:
    values = event.values
    if worded := _OWN_LINES.get(event.kind):
        return worded(values, who)
    names = {"seat": who(values["seat"])} if "seat" in values else {}
    if "territory" in values:
        names["place"] = numbered(values.get("name", ""), values["territory"])
    if (text := _text(event.kind, values, names)) is None:
        return None
    strong = event.kind in ("eliminated", "crowned", "warned", "expelled", "resigned")
    thing = place(values["territory"]) if "name" in values else None
    return Line(text, values.get("seat"), "strong" if strong else "plain", thing=thing)


def lodged_line(event: Event, board: Board) -> Line:
    orders = series(_wish(spelled, board) for spelled in event.values["orders"])
    return Line(_("Your secret orders: %(orders)s", orders=orders), event.values["seat"])


def _wish(spelled: str, board: Board) -> Text:
    """From the order language, such as "claim 69 or 70 from 3"."""
    verb, *words = spelled.split()
    numbers = [int(word) for before, word in pairwise(["or", *words]) if before == "or"]
    first, *others = (titled(board[n]) if n in board else numbered("", n) for n in numbers)
    wish = Text(_WISHES[verb].singular, {"place": first})
    if not others:
        return wish
    return _("%(order)s, or else %(places)s", order=wish, places=series(others, "or"))


def _text(kind: str, values: Values, names: dict[str, Words]) -> Text | None:
    match kind:
        case "shrunk":
            return _(
                "The board is the %(size)d territories round %(place)s",
                size=values["size"],
                **names,
            )
        case "founded":
            army = ARMY_NAMES[values["army"]]
            return _("%(seat)s founds a %(army)s home in %(place)s", army=army, **names)
        case "claimed" if values["owner"]:
            return _("%(seat)s attacks %(place)s", **names)
        case "claimed":
            return _("%(seat)s claims %(place)s", **names)
        case "sailed":
            return _("%(seat)s sets sail for %(place)s", **names)
        case "landing" | "fleet" if values.get("cause") is None:
            return _("The fleet of %(seat)s lands at %(place)s", **names)
        case "fleet" if values["outcome"] == "postponed":
            cause = CAUSES[values["cause"]]
            return _("The fleet of %(seat)s waits off %(place)s: %(cause)s", cause=cause, **names)
        case "fleet":
            cause = CAUSES[values["cause"]]
            return _("The fleet of %(seat)s gives up %(place)s: %(cause)s", cause=cause, **names)
        case "refused":
            cause = CAUSES.get(values["code"], _("it no longer stands"))
            return _("Your order for %(place)s is refused: %(cause)s", cause=cause, **names)
        case "lodged" | "passed":
            return _("%(seat)s passes", **names)
        case "annexed":
            return _("%(seat)s takes %(place)s", **names)
        case "home-moved":
            return _("%(seat)s makes a new home in %(place)s", **names)
        case "eliminated":
            return _("%(seat)s has no land left, and is eliminated", **names)
        case "crowned" if values["cause"] == "battle_marks":
            marks = values["battle_marks"]
            return _(
                "%(seat)s is crowned world emperor, with %(num)d battle marks", num=marks, **names
            )
        case "crowned":
            return ngettext(
                "%(seat)s is crowned world emperor, with %(num)d territory",
                "%(seat)s is crowned world emperor, with %(num)d territories",
                values["territories"],
                **names,
            )
        case "warned":
            return _(
                "The host warns %(seat)s (%(count)d of %(allowed)d): %(reason)s",
                count=values["warnings"],
                allowed=values["allowed"],
                reason=values["reason"],
                **names,
            )
        case "pardoned":
            return _("The host takes back a warning to %(seat)s", **names)
        case "expelled":
            return _("The host expels %(seat)s: %(reason)s", reason=values["reason"], **names)
        case "resigned":
            return _("%(seat)s resigns, and their land is free", **names)
    return None


def _day(values: Values, who: Who) -> Line:
    day = values["day"]
    if day == values["days"]:
        text = _("Day %(day)d, the last", day=day)
    elif day == DAYS_OF_PEACE + 1:
        text = _("Day %(day)d: the peace is over", day=day)
    else:
        text = _("Day %(day)d", day=day)
    return Line(text, style="heading", cues=NEW_DAY)


def _dispute(values: Values, who: Who) -> Line:
    winner, owner, parties = values["winner"], values["owner"], values["parties"]
    won = next(party for party in parties if party["seat"] == winner)
    losers = [party for party in parties if party is not won]
    names = {
        "seat": who(winner),
        "place": numbered(values["name"], values["territory"]),
        "others": series(who(party["seat"]) for party in losers),
        "won": won["total"],
        "lost": max(party["total"] for party in losers),
    }
    if winner == owner:
        text = _("%(seat)s holds %(place)s against %(others)s, %(won)d to %(lost)d", **names)
    elif owner and len(losers) == 1:
        text = _("%(seat)s takes %(place)s from %(others)s, %(won)d to %(lost)d", **names)
    else:
        text = _("%(seat)s wins %(place)s against %(others)s, %(won)d to %(lost)d", **names)
    why = [Reason(_sum(party, who), party["total"], "E5.3") for party in (won, *losers)]
    return Line(text, winner, why=why, thing=place(values["territory"]))


def _sum(party: Values, who: Who) -> Text:
    terms = [_term(term, amount) for term, amount in party["terms"].items() if amount]
    return _("%(seat)s: %(terms)s", seat=who(party["seat"]), terms=series(terms, ","))


@cache
def _term(term: str, amount: int) -> Text:
    return _("%(term)s %(num)d", term=TERM_NAMES[term], num=amount)


def _event(worded: Callable[..., Text]) -> Callable[[Values, Who], Line]:
    def line(values: Values, who: Who) -> Line:
        event = msgspec.convert(values["event"], Happening)
        return Line(worded(name=event_name(event), effect=effect_of(event)), style="strong")

    return line


def _unread(values: Values, who: Who) -> Line:
    causes = [
        _("“%(line)s”: %(cause)s", line=line.text, cause=refusal_of(line).reason)
        for line in refused_lines(values)
    ]
    return Line(_("Refused: %(causes)s", causes=sentences(causes)), values["seat"])


def _round_over(values: Values, who: Who) -> Line:
    if emperor := values["emperor"]:
        text = _("The round is over. %(seat)s is world emperor", seat=who(emperor))
    else:
        text = _("The round is over, with no emperor")
    return Line(text, emperor, "heading", cues=NEW_DAY)


_OWN_LINES: Final[dict[str, Callable[[Values, Who], Line]]] = {
    "day": _day,
    "dispute": _dispute,
    "event": _event(lambda **names: _("%(name)s: %(effect)s", **names)),
    "event-announced": _event(lambda **names: _("Tomorrow, %(name)s: %(effect)s", **names)),
    "event-ended": _event(lambda name, effect: _("%(name)s is over", name=name)),
    "lines-refused": _unread,
    "round-over": _round_over,
}
