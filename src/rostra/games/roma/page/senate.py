"""The Senate tab: who sits, what is to be voted on and how it would go, and what can be moved."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from rostra.engine.orders import Orders
from rostra.engine.text import Text, _
from rostra.games.roma import odds
from rostra.games.roma.choices import open_motions
from rostra.games.roma.effects import MOTION_EFFECTS
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.orders import MOTIONS, Order
from rostra.games.roma.page import previews
from rostra.games.roma.page.grammar import person
from rostra.games.roma.page.orders_tab import may_order, without
from rostra.games.roma.page.wording import joined, motion_words
from rostra.games.roma.realms import is_roman, sits, sitting
from rostra.games.roma.reasons import REASONS
from rostra.games.roma.senate import is_against
from rostra.games.roma.state import Character, Position
from rostra.games.roma.view import View
from rostra.render.desk import Item
from rostra.render.odds import percent

# Each motion's name, and what it waits for.
MOTION_NAMES: Final = {
    "triumph": (_("Triumph"), _("Needs a Roman with three victories.")),
    "consul": (_("Consulship"), _("Needs a vacant office, and a candidate with influence 55.")),
    "command": (_("Command"), _("Needs a senator in Roma with wealth 20, and 20 in the treasury.")),
    "extend": (_("Extension"), _("Needs a proconsul whose command is running out.")),
    "funds": (_("Funds"), _("Needs 20 in the treasury.")),
    "land_law": (_("Land law"), _("Needs a Roman army, and 20 in the treasury.")),
    "censure": (_("Censure"), _("Needs a Roman to censure.")),
    "recall": (_("Recall"), _("Needs a command that has run out, or Gaul at peace from turn 15.")),
    "public_enemy": (_("Public enemy"), _("Needs a proconsul who has defied a recall.")),
    "prosecute": (_("Prosecution"), _("Needs a proconsul who has laid down the command.")),
    "grant": (_("Grant"), _("Needs a client ruler, and a province of the Senate’s.")),
    "amnesty": (_("Amnesty"), _("Needs six turns of civil war, and an even score.")),
}
SPEECHES: Final = {
    "denounce": _("Denounce a rival"),
    "persuade_oppose": _("Persuade to oppose"),
    "persuade_abstain": _("Persuade to abstain"),
    "lobby": _("Lobby a senator"),
    "games": _("Hold games"),
    "court": _("Court a follower"),
    "bribe": _("Bribe a follower"),
    "gift": _("Make a gift"),
}


class Division(Struct):
    chance: float
    arithmetic: Text
    voters: list[tuple[Character, Text]]


class Tabled(Struct):
    mover: Character
    title: Text
    effect: Text
    division: Division
    opposition: Item | None = None
    withdrawal: Orders | None = None
    """If the reader opposes it already."""


class Business(Struct):
    kind: str
    name: Text
    effect: Text
    needs: Text
    possible: bool


class House(Struct):
    standing: Text
    benches: list[Character]
    tabled: list[Tabled]
    motions: list[Business]
    way: str | None = None
    """The action by which the reader brings a motion."""
    chosen: Sequence[Item] = ()
    speeches: Sequence[tuple[str, Text]] = ()


def division(position: Position, vote: odds.Vote) -> Division:
    sums = [
        _(
            "With influence %(influence)d, it carries if its opponents total %(most)d or less.",
            influence=vote.influence,
            most=vote.bearable,
        )
    ]
    if vote.chance_if_opposed != vote.chance:
        sums.append(
            _("If the other players oppose it: %(chance)s.", chance=percent(vote.chance_if_opposed))
        )
    voters = [
        (
            position.characters[each.who],
            _("a player") if each.opposes is None else percent(each.opposes),
        )
        for each in sorted(vote.voters, key=lambda each: -each.influence)
    ]
    return Division(vote.chance, REASONS[vote.why][0] if vote.why else joined(sums, " "), voters)


def _tabled(view: View, forecast: Forecast | None, mover: str) -> Tabled:
    position, motion = view.position, view.position.motions[mover]
    vote = forecast.vote(mover, motion) if forecast else odds.vote(position, mover, motion, {})
    title = _("%(who)s proposes %(motion)s", who=person(mover), motion=motion_words(motion, mover))
    made = Tabled(
        position.characters[mover], title, MOTION_EFFECTS[motion.kind], division(position, vote)
    )
    if forecast and view.own and not forecast.obstacle(Order("oppose", mover=mover)):
        lodged = [o for o in forecast.rehearsal.plan.of("oppose") if is_against(o, mover, motion)]
        made.opposition = previews.item(
            forecast, lodged[0] if lodged else Order("oppose", mover=mover)
        )
        made.withdrawal = without(view.own.orders, made.opposition) if lodged else None
    return made


def _standing(position: Position, me: Character | None) -> Text:
    if me is None or not me.in_play:
        return _("A motion is voted on in the turn after it is tabled. Only opponents count.")
    if sits(position, me):
        return _("You sit. You may oppose any motion for free, and spend your action on politics.")
    if is_roman(me):
        return _("You do not sit, but you can lobby: pay a senator to bring your motion.")
    return _("Only Romans sit, but anybody can lobby: pay a senator to bring a motion.")


def house(view: View) -> House:
    position = view.position
    forecast = Forecast.of(view) if may_order(view) else None
    possible = {motion.kind for motion in open_motions(position)}
    made = House(
        _standing(position, forecast.actor if forecast else None),
        sorted(sitting(position), key=lambda each: -each.influence),
        [_tabled(view, forecast, mover) for mover in position.motions],
        [
            Business(k, MOTION_NAMES[k][0], MOTION_EFFECTS[k], MOTION_NAMES[k][1], k in possible)
            for k in MOTIONS
        ],
    )
    made.motions.sort(key=lambda each: not each.possible)
    if forecast and forecast.actor.in_play:
        later = forecast.rehearsal.marched
        seated = sits(later.position, forecast.rehearsal.actor(later))
        made.way = "propose" if seated else "lobby"
        made.chosen = [previews.item(forecast, each) for each in forecast.rehearsal.plan.actions]
        made.speeches = list(SPEECHES.items()) if seated else []
    return made
