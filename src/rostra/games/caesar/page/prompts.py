"""The sentence that says what is wanted, and from whom."""

from typing import Final, get_args

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.caesar.game import AnyStep
from rostra.games.caesar.initiative import LAST_ROUND
from rostra.games.caesar.names import SIDE_NAMES, block_name, card_name, place_name
from rostra.games.caesar.page.wording import (
    EVENT_POWERS,
    block_names,
    describe_block,
    played_as,
)
from rostra.games.caesar.state import Decision
from rostra.games.caesar.tables import OPPONENT, SEAS, WINNING_VP, Side
from rostra.games.caesar.view import DecisionView, View
from rostra.games.caesar.winter import supply
from rostra.render.presenter import Prompt, Scene

_WAITS: Final = {
    step.__struct_config__.tag: step.wanted
    for step in get_args(AnyStep)
    if issubclass(step, Decision)
}
_PLAIN: Final = {
    "deploying": Prompt(
        _("Arrange your army."),
        None,
        "C2.2",
        _("Pick two blocks to swap them, as often as you like."),
    ),
    "discarding": Prompt(
        _("Discard one card."), _("You will play the other five this year, one a turn."), "C3.1"
    ),
    "choosing": Prompt(
        _("Choose this turn’s card."), _("An event goes first, then the most moves."), "C3.4"
    ),
    "jupiter": Prompt(
        _("Choose Jupiter’s target."),
        _("A block drawn there defects. A leader or a navis loses a step instead."),
        "C8.3",
    ),
    "vulcan": Prompt(_("Choose Vulcan’s target."), _("Every block there loses a step."), "C8.11"),
    "surprising": Prompt(
        _("Choose where to gain surprise."),
        _("There your blocks all act first in round 1."),
        "C8.8",
    ),
    "picking-battle": Prompt(
        _("Choose the next battle."), _("Its result can open or cut retreats for the rest."), "C9.1"
    ),
    "returning-to-port": Prompt(
        _("Winter: bring your fleets into port."),
        None,
        "C13.4",
        _("Pick a navis, then a lit port."),
    ),
}


def prompt(scene: Scene[View]) -> Prompt:
    view, decision = scene.view, scene.view.decision
    if view.outcome:
        return ending(view)
    if decision is None:
        return Prompt(_("The war has not begun."))
    if not scene.offers or (view.seat and view.seat not in decision.sides):
        return _waiting(view, decision)
    side = view.seat or decision.sides[0]
    match decision.step:
        case "choosing" if threat := _threat(view, side):
            return Prompt(_PLAIN["choosing"].headline, threat, "C13.2")
        case "moving":
            return _moving(view, side, decision)
        case "levying" if decision.points:
            how = _("Pick a block on the map to add a step, or one from your pool to raise it.")
            return Prompt(_("Spend your levies."), None, "C7.1", how)
        case "levying":
            return Prompt(_("Your levies are spent."), _("End them, or undo."), "C7.1")
        case "placing-defector":
            name = block_name(decision.block or "")
            drawn = [event.values["strength"] for event in scene.recent if event.kind == "jupiter"]
            about = describe_block(decision.block or "", drawn[-1]) if drawn else None
            return Prompt(_("%(block)s defects: choose its city.", block=name), about, "C8.4")
        case "fighting":
            return _fighting(view, decision)
        case "taking-hits":
            take = ngettext("Take %(num)d hit.", "Take %(num)d hits.", decision.points or 0)
            return Prompt(take, _("Your strongest blocks tie: choose one."), "C9.8")
        case "regrouping":
            won = _("You have won at %(place)s.", place=place_name(decision.place or ""))
            return Prompt(won, _("Your blocks may regroup one link away, or stay."), "C11.1")
        case "disbanding":
            return _disbanding(view, side)
    return _PLAIN[decision.step]


def _waiting(view: View, decision: DecisionView) -> Prompt:
    wanted = _WAITS[decision.step]
    if len(decision.sides) > 1:
        return Prompt(_("Waiting for both sides to %(wanted)s.", wanted=wanted))
    side = SIDE_NAMES[decision.sides[0]]
    chosen = view.seat and view.sides[view.seat].chosen
    return Prompt(
        _("Waiting for %(side)s to %(wanted)s.", side=side, wanted=wanted),
        _("You chose %(card)s, and may still change it.", card=card_name(chosen))
        if chosen
        else None,
    )


def _threat(view: View, side: Side) -> Text | None:
    enemy = OPPONENT[side]
    if view.sides[enemy].vp < WINNING_VP:
        return None
    return _(
        "%(side)s has %(vp)d points, and wins this winter with 10. Take a city back.",
        side=SIDE_NAMES[enemy],
        vp=view.sides[enemy].vp,
    )


def _moving(view: View, side: Side, decision: DecisionView) -> Prompt:
    card = view.sides[side].order or ""
    if not decision.points:
        ready = [
            place_name(place)
            for place in decision.activated
            if any(p.side == side and not p.moved for p in view.places.get(place, ()))
        ]
        more = _("Blocks left in %(places)s may still go for free.", places=series(ready))
        return Prompt(
            _("Your moves are spent."), more if ready else _("End them, or undo."), "C4.2"
        )
    if card in EVENT_POWERS:
        return Prompt(
            _("Move with %(card)s.", card=played_as(view.sides[side].played[-1], card)),
            EVENT_POWERS[card],
            "C8.1",
        )
    return Prompt(
        _("Make your moves."),
        _threat(view, side),
        "C4.2",
        _("Pick blocks, or a city for all in it, then a lit place."),
    )


def _fighting(view: View, decision: DecisionView) -> Prompt:
    assert view.battle
    count = len(decision.slot)
    blocks = block_names(decision.slot) if count < 4 else _("%(num)d blocks", num=count)
    if view.battle.round == 1:
        headline = _("%(blocks)s may fire or pass.", blocks=blocks)
        return Prompt(headline, _("Nobody retreats in round 1."), "C9.6")
    if (
        view.battle.round == LAST_ROUND
        and view.contests[view.battle.place].attacker in decision.sides
    ):
        headline = _("%(blocks)s must retreat.", blocks=blocks)
        return Prompt(
            headline,
            _("An attacker with no way out perishes."),
            "C9.9",
            _("Pick blocks, then a lit place."),
        )
    return Prompt(_("%(blocks)s may fire, pass or retreat.", blocks=blocks), None, "C9.6")


def crowded_cities(view: View, side: Side) -> list[str]:
    return [
        place
        for place, pieces in view.places.items()
        if place not in SEAS and sum(piece.side == side for piece in pieces) > supply(place)
    ]


def _disbanding(view: View, side: Side) -> Prompt:
    if crowded := crowded_cities(view, side):
        city = crowded[0]
        headline = _(
            "Winter: %(city)s feeds only %(supply)d blocks.",
            city=place_name(city),
            supply=supply(city),
        )
        excess = len(view.places[city]) - supply(city)
        return Prompt(headline, _("Disband %(num)d there.", num=excess), "C13.5")
    detail = _("You may still disband blocks, to raise them elsewhere next year.")
    return Prompt(_("Winter: your army is fed."), detail, "C13.6")


def verdict(winner: Side | None, how: str) -> Text:
    if winner is None:
        return _("The war ends in a draw.")
    if how == "resignation":
        loser = SIDE_NAMES[OPPONENT[winner]]
        return _("%(loser)s resigns, and %(side)s wins.", loser=loser, side=SIDE_NAMES[winner])
    return _("%(side)s wins the war.", side=SIDE_NAMES[winner])


def ending(view: View) -> Prompt:
    assert view.outcome
    how = view.outcome.ending
    winner = next((side for side in view.sides if side in view.outcome.winners), None)
    high, low = sorted((side.vp for side in view.sides.values()), reverse=True)
    detail, rule = {
        "ten-points": (
            _("%(high)d victory points at winter, to %(low)d.", high=high, low=low),
            "C13.2",
        ),
        "more-points": (
            _("%(high)d points to %(low)d after five years.", high=high, low=low),
            "C13.3",
        ),
        "roma": (_("%(high)d points each, and Roma decides.", high=high), "C13.3"),
        "draw": (_("%(high)d points each, and nobody holds Roma.", high=high), "C13.3"),
        "resignation": (None, "C13.9"),
    }[how]
    return Prompt(verdict(winner, how), detail, rule)
