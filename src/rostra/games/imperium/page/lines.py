"""Each event in words. The report has them all; the log, those that its reader would want."""

from functools import lru_cache
from typing import Any, Final

from msgspec import structs

from rostra.engine.events import Event
from rostra.engine.orders import refusal_of, refused_lines
from rostra.engine.text import Text, _, ngettext
from rostra.games.imperium.geography import ANCIENT_WORLD, geography_of
from rostra.games.imperium.language import parse
from rostra.games.imperium.page.orders_in_words import label
from rostra.games.imperium.page.prompts import verdict
from rostra.games.imperium.page.wording import (
    ASSIGNMENTS,
    CAUSES,
    DEVELOPMENTS,
    TREATIES,
    agreement,
    modifier_rows,
    money,
    piece_name,
    place,
    signed,
    year_name,
)
from rostra.games.imperium.reasons import REASONS
from rostra.render.presenter import Cue, Die, Line, Reason

# The wording of each kind of event. Where a value tells cases apart, the key adds it.
# A plural is for a faction whose name is one.
_WORDINGS: Final = {
    "turn": _("Turn %(turn)d, %(year)s"),
    "initiative": _("The orders of turn %(turn)d resolve"),
    "upkeep": _("Upkeep"),
    "founded": ngettext(
        "%(faction)s rules from %(capital)s", "%(faction)s rule from %(capital)s", 1
    ),
    "recruited": _("%(piece)s is recruited in %(at)s"),
    "recruited veteran": _("%(piece)s is recruited in %(at)s, a veteran"),
    "moved": _("%(piece)s reaches %(end)s"),
    "moved aboard": _("%(piece)s goes aboard %(aboard)s"),
    "withdrew": _("%(faction)s %(piece)s withdraws to %(end)s"),
    "destroyed battle": _("%(faction)s %(piece)s is destroyed in %(at)s"),
    "destroyed ambush": _("%(faction)s %(piece)s is lost to an ambush in %(at)s"),
    "destroyed storm": _("%(faction)s %(piece)s is lost to a storm in %(at)s"),
    "destroyed bandits": _("Bandits kill the %(piece)s of %(faction)s in %(at)s"),
    "destroyed caught": _("The %(piece)s of %(faction)s is caught and killed in %(at)s"),
    "destroyed tortured": _("The %(piece)s of %(faction)s is tortured and killed in %(at)s"),
    "destroyed assassinated": _("The %(piece)s of %(faction)s is assassinated in %(at)s"),
    "destroyed sunk": _("%(faction)s %(piece)s goes down with its fleet"),
    "destroyed no-refuge": _("%(faction)s %(piece)s has nowhere to withdraw, and is lost"),
    "destroyed eliminated": _("%(faction)s %(piece)s is removed"),
    "replenished": _("%(piece)s is replenished to %(strength)d"),
    "mishap ambush": _("%(piece)s is ambushed: %(before)d → %(after)d"),
    "mishap storm": _("%(piece)s meets a storm: %(before)d → %(after)d"),
    "mishap bandits": _("The %(piece)s meets bandits"),
    "marked": _("A mark of %(value)s on the next try"),
    "barred": _("No more orders of this kind in this turn"),
    "shaken": ngettext(
        "%(faction)s is shaken for the next turn", "%(faction)s are shaken for the next turn", 1
    ),
    "battle": _("Battle in %(at)s: %(piece)s (%(strength)d) against %(defence)d"),
    "spied": _("The spy’s report gives %(bonus)s"),
    "battle-roll": _("%(faction)s %(piece)s rolls %(total)d"),
    "battle-round": _("%(attack)d against %(defence)d: strengths now %(left)d and %(right)d"),
    "battle-ended won": _("%(faction)s %(piece)s wins in %(at)s, with strength %(strength)d"),
    "battle-ended": _("%(faction)s %(piece)s is beaten in %(at)s"),
    "conquered": ngettext(
        "%(faction)s takes %(region)s from the rebels",
        "%(faction)s take %(region)s from the rebels",
        1,
    ),
    "conquered other": ngettext(
        "%(faction)s takes %(region)s from %(other)s",
        "%(faction)s take %(region)s from %(other)s",
        1,
    ),
    "rebellion": _("A rebellion incited by %(other)s costs %(faction)s the region %(region)s"),
    "capital-lost": ngettext(
        "%(faction)s loses its capital, %(region)s", "%(faction)s lose their capital, %(region)s", 1
    ),
    "leader-killed": ngettext(
        "%(other)s assassinates the leader of %(faction)s",
        "%(other)s assassinate the leader of %(faction)s",
        1,
    ),
    "capital": _("%(region)s is now the capital of %(faction)s"),
    "project": _("%(region)s: %(points)d of %(needed)d points"),
    "developed": _("%(region)s is now %(development)s"),
    "treasury": _("%(faction)s: %(change)s for %(cause)s, making %(value)s"),
    "popularity": _(
        "%(faction)s: patricians %(patricians)d, plebeians %(plebeians)d, for %(cause)s"
    ),
    "war": ngettext(
        "%(faction)s declares war on %(other)s", "%(faction)s declare war on %(other)s", 1
    ),
    "ceasefire-ended": _("The cease-fire of %(faction)s and %(other)s ends: they are at war"),
    "protection-ended": _("The gift no longer protects %(faction)s and %(other)s"),
    "treaty-broken": ngettext(
        "%(faction)s breaks off %(treaty)s with %(other)s",
        "%(faction)s break off %(treaty)s with %(other)s",
        1,
    ),
    "offer-lapsed": _("The offer of %(treaty)s from %(faction)s to %(other)s lapses"),
    "offered": ngettext(
        "%(faction)s offers %(treaty)s to %(other)s", "%(faction)s offer %(treaty)s to %(other)s", 1
    ),
    "signed": _("%(faction)s and %(other)s agree on %(treaty)s"),
    "region-given": ngettext(
        "%(faction)s gives %(region)s to %(other)s", "%(faction)s give %(region)s to %(other)s", 1
    ),
    "piece-given": ngettext(
        "%(faction)s gives %(piece)s to %(other)s", "%(faction)s give %(piece)s to %(other)s", 1
    ),
    "elections": _("Elections are held in Roma"),
    "vote": ngettext(
        "%(faction)s polls %(total)d for %(office)s", "%(faction)s poll %(total)d for %(office)s", 1
    ),
    "elected": _("%(office)s: %(faction)s"),
    "office-vacated": ngettext(
        "%(faction)s loses the office of %(office)s", "%(faction)s lose the office of %(office)s", 1
    ),
    "assigned": _("The Senate to %(faction)s: %(task)s, by turn %(due)d"),
    "assignment-redrawn": ngettext(
        "%(faction)s draws again: the task has no target",
        "%(faction)s draw again: the task has no target",
        1,
    ),
    "assignment-ended fulfilled": ngettext(
        "%(faction)s fulfils its assignment", "%(faction)s fulfil their assignment", 1
    ),
    "assignment-ended failed": ngettext(
        "%(faction)s fails its assignment", "%(faction)s fail their assignment", 1
    ),
    "assignment-ended lapsed": _("The assignment of %(faction)s lapses"),
    "assignment-ended cancelled": _("The assignment of %(faction)s is cancelled"),
    "command": _("The Senate commands the houses to destroy %(faction)s"),
    "outbreak": ngettext(
        "Civil war: %(faction)s marches on Roma", "Civil war: %(faction)s march on Roma", 1
    ),
    "eliminated": ngettext("%(faction)s is eliminated", "%(faction)s are eliminated", 1),
    "republic-fell": _("The Republic has fallen"),
    "absent": ngettext(
        "%(seat)s has been silent for %(turns)d turns, and is no longer waited for",
        "%(seat)s have been silent for %(turns)d turns, and are no longer waited for",
        1,
    ),
    "orders-erased": _("The orders of %(seat)s are erased"),
    "ready-cleared": ngettext(
        "%(seat)s has changed its orders, so ready marks are cleared",
        "%(seat)s have changed their orders, so ready marks are cleared",
        1,
    ),
}
_CASES: Final = ("cause", "peril", "result")
_SWITCHES: Final = ("veteran", "aboard", "won", "other")
_HEADINGS: Final = frozenset({"turn", "initiative"})
_WORLD_NEWS: Final = frozenset(
    {
        *("conquered other", "rebellion", "capital-lost", "leader-killed", "war", "signed"),
        *("outbreak", "command", "eliminated", "republic-fell", "absent", "elections"),
    }
)
_REPORT_ONLY: Final = frozenset(
    {"battle", "battle-roll", "battle-round", "vote", "upkeep", "moved", "replenished", "founded"}
)


def _key(event: Event) -> str:
    values = event.values
    keys = [f"{event.kind} {values[name]}" for name in _CASES if name in values]
    keys += [f"{event.kind} {name}" for name in _SWITCHES if values.get(name)]
    return next((key for key in keys if key in _WORDINGS), event.kind)


def _named(event: Event) -> dict[str, Any]:
    values = {name: value for name, value in event.values.items() if not isinstance(value, dict)}
    words: dict[str, Any] = {"cause": CAUSES, "treaty": TREATIES, "development": DEVELOPMENTS}
    values |= {k: table.get(values[k]) for k, table in words.items() if k in values}
    values |= {k: signed(values[k]) for k in ("change", "bonus") if k in values}
    if "piece" in values:
        values["piece"] = piece_name(values["piece"])
    if values.get("faction", "") is None:
        values["faction"] = _("Vacant") if event.kind == "elected" else _("Rebel")
    match event.kind:
        case "turn":
            values["year"] = year_name(values["year"])
        case "treasury":
            values["value"] = money(values["value"])
            if event.values["cause"] == "trade":
                values["cause"] = _("trade with %(other)s", other=values["other"])
        case "marked":
            values["value"] = signed(values["value"])
        case "assigned":
            values["task"] = ASSIGNMENTS[values["number"]]
        case "battle":
            values["defence"] = sum(each["strength"] for each in values["line"])
        case "battle-round":
            values["attack"], values["defence"] = values["totals"]
            values["left"], values["right"] = values["after"]
    return values


@lru_cache(maxsize=4096)
def _label(line: str) -> Text:
    return label(parse(geography_of(ANCIENT_WORLD), line))


def _order(event: Event) -> Text:
    values = event.values
    order = _label(values["text"])
    if values["outcome"] == "void":
        return _("%(order)s: void. %(cause)s", order=order, cause=REASONS[values["reason"]].text)
    return _("%(order)s: failed", order=order) if values["outcome"] == "failed" else order


def told(event: Event) -> Line | None:
    """None for bookkeeping, such as a ready mark."""
    values, key = event.values, _key(event)
    seat = values.get("faction") or values.get("seat")
    if event.kind == "order":
        text = _order(event)
    elif event.kind == "victory":
        return Line(verdict(values["winners"]), style="heading")
    elif event.kind == "lines-refused":
        first = refused_lines(values)[0]
        text = _(
            "Line %(number)d was refused: %(cause)s",
            number=first.number,
            cause=refusal_of(first).reason,
        )
    elif key in _WORDINGS:
        subject = values["other"] if key == "leader-killed" else seat
        named = {**_named(event), "num": agreement(subject)}
        text = Text(_WORDINGS[key].singular, named, _WORDINGS[key].plural)
    else:
        return None
    if event.kind == "initiative":
        order = [Reason(faction, number) for number, faction in enumerate(values["order"], 1)]
        return Line(text, style="heading", why=order, cues=[Cue("pause")])
    why: list[Reason] = []
    if event.rolls and values.get("total") is not None:
        total = Reason(_("Total"), values["total"], total=True)
        why = [Reason(_("Die"), event.rolls[0].value), *modifier_rows(event.modifiers), total]
    area = values.get("region") or values.get("at") or values.get("end")
    succeeded = values.get("outcome") == "done"
    return Line(
        text,
        seat,
        "heading" if key in _HEADINGS else "strong" if key in _WORLD_NEWS else "plain",
        [Die(roll.value, succeeded) for roll in event.rolls],
        why,
        area and place(area),
    )


def concerns(event: Event) -> list[str]:
    values = event.values
    defenders = [each["faction"] for each in values.get("line", ())]
    named = (
        values.get("faction"),
        values.get("other"),
        values.get("seat"),
        *values.get("seats", ()),
    )
    return [faction for faction in (*named, *defenders) if faction]


def log_line(event: Event) -> Line | None:
    line = None if event.kind in _REPORT_ONLY else told(event)
    if line is None or line.style != "plain":
        return line
    own = event.kind in ("order", "treasury", "popularity")
    seats = concerns(event)[:1] if own else concerns(event)
    return structs.replace(line, only_for=seats) if seats else None
