"""The one sentence that says what to do."""

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.emperor.conditions import conditions, is_peace
from rostra.games.emperor.crown import standings
from rostra.games.emperor.judging import claims_left, home_sites, rehearsed, standing_orders
from rostra.games.emperor.page.wording import Who
from rostra.games.emperor.reasons import not_playing
from rostra.games.emperor.state import Position
from rostra.games.emperor.view import View
from rostra.render.presenter import Prompt, Scene


def prompt(scene: Scene[View], who: Who) -> Prompt:
    view, seat = scene.view, scene.seat
    position = view.position
    if position.outcome:
        return _ending(position, who)
    if seat is None:
        return Prompt(_state_of_the_world(position, who), _waiting(scene, who))
    if not position.is_playing(seat):
        out = not_playing(position, seat)
        return Prompt(out.reason, _("The round goes on for the others."), out.rule)
    ahead, player = rehearsed(position, seat, view.lodged), position.players[seat]
    left = claims_left(ahead, seat)
    if position.is_quick and seat not in scene.waiting_on:
        return Prompt(_("Your day is done."), _waiting(scene, who), "E12.1")
    if not left:
        return _spent(position, seat)
    if player.done:
        return Prompt(_("You have passed."), _("You may still claim before the day ends."), "E4.1")
    if not ahead.players[seat].army:
        if not home_sites(ahead, seat):
            return Prompt(_("No land is free for a home."), _("Some may be tomorrow."), "E3.2")
        detail = _("Any free territory will do.")
        return Prompt(_("Found your home."), detail, "E3.1", _("The roomiest are lit."))
    if not standing_orders(ahead, seat):
        return Prompt(_("You can reach nothing today."), _why_nothing(position), "E4.8")
    headline = ngettext("Claim a territory.", "Claim %(num)d territories.", left)
    if is_peace(position):
        return Prompt(headline, _("It is the peace: free land goes to whoever is first."), "E4.5")
    return Prompt(headline, _("Take free land, or attack where you are stronger."), "E4.2")


def _spent(position: Position, seat: str) -> Prompt:
    if position.players[seat].used:
        return Prompt(_("You are done for today."), _("The day is settled at midnight."), "E5.1")
    if "no_claims" in conditions(position).effects:
        return Prompt(_("It is a Holy Day."), _("Nobody may claim until it ends."), "E7.3")
    return Prompt(_("An event leaves you no claim for now."), rule="E7.5")


def _why_nothing(position: Position) -> Text:
    if is_peace(position):
        return _("The land round you is taken, and attacks begin on day 6.")
    return _("The land round you is closed to attack.")


def _waiting(scene: Scene[View], who: Who) -> Text | None:
    waiting = scene.waiting_on
    if not (waiting and scene.view.position.is_quick):
        return None
    if len(waiting) <= 3:
        return _("Waiting for %(players)s.", players=series(map(who, waiting)))
    return _("Waiting for %(num)d players.", num=len(waiting))


def _state_of_the_world(position: Position, who: Who) -> Text:
    if position.emperor:
        return _("%(seat)s is emperor. The rest play for second place.", seat=who(position.emperor))
    if is_peace(position):
        return _("The peace: players settle and spread.")
    return _("The crown goes to 25 territories, or 15 won in battle.")


def _ending(position: Position, who: Who) -> Prompt:
    emperor = position.emperor
    if emperor is None:
        return Prompt(_("The round is over."), _("Nobody owns land, so nobody reigns."), "E8.2")
    held, marks = len(position.territories_of(emperor)), len(position.marks_of(emperor))
    headline = _("%(seat)s is world emperor.", seat=who(emperor))
    if position.crowned_for == "battle_marks":
        return Prompt(headline, _("%(num)d territories won in battle.", num=marks), "E8.1")
    if position.crowned_for == "territories":
        return Prompt(headline, _("The first to %(num)d territories.", num=held), "E8.1")
    level = [each for each in standings(position)[1:] if each.territories == held]
    if not level:
        detail = _("The most territories on the last day: %(num)d.", num=held)
        return Prompt(headline, detail, "E8.2")
    tie = {"rival": who(level[0].seat), "num": held}
    if level[0].battle_marks < marks:
        detail = _("Level with %(rival)s on %(num)d, but with more battle marks.", **tie)
    else:
        detail = _("Level with %(rival)s on %(num)d and on battle marks, but there first.", **tie)
    return Prompt(headline, detail, "E8.3")
