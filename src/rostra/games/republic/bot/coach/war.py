"""Words for armies, revolts and provincial troops."""

from rostra.bots.coach import Tip
from rostra.engine.text import Text, _, ngettext, series
from rostra.games.republic import board, strength
from rostra.games.republic import proposals as p
from rostra.games.republic.actions import ChooseCard, LayDown, MarchOn, Rebel, Recruit, SoundOut
from rostra.games.republic.advanced import moves
from rostra.games.republic.bot.coach.tips import men, usual, words
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.bot.revolt import chance_of_rome
from rostra.games.republic.counsel import standing
from rostra.games.republic.page import chances, wording
from rostra.games.republic.page.prospects import force_after
from rostra.games.republic.page.wording import name, talents
from rostra.render.odds import percent


def military(mind: Mind, parts: p.Parts) -> Text | None:
    """What a measure about forces does for Rome."""
    rome, first = mind.rome, parts[0]
    forces = [force for part in parts if (force := force_after(rome, part))]
    if forces:
        fronts = [
            _("%(war)s: %(odds)s", war=wording.war(force.war), odds=chances.victory(rome, force))
            for force in forces
        ]
        return _("%(fronts)s.", fronts=series(fronts, ","))
    match first:
        case p.RaiseForces() | p.Reenlist() if wars := len(standing.looming(rome)):
            return ngettext(
                "Rome faces %(num)d war, and the State has %(sum)s.",
                "Rome faces %(num)d wars, and the State has %(sum)s.",
                wars,
                sum=talents(rome.treasury),
            )
        case p.RaiseForces():
            return _("The State has %(sum)s to arm for the next war.", sum=talents(rome.treasury))
        case p.Disband():
            return _("Each idle unit costs the State 2 talents a turn.")
        case p.Recall() | p.Withdraw():
            return _("It frees those units for this year’s campaign.")
        case p.Deploy():
            return _("A consul with no war to fight can fetch the State this money.")
    return None


def _odds_of_revolt(mind: Mind, commander: str) -> Text:
    force, general = board.force_of(mind.rome, commander), mind.rome.senators[commander]
    likely = chance_of_rome(mind, general, force.legions if force else [])
    return _("If all his legions follow, he has about %(it)s to take Rome.", it=percent(likely))


@words(LayDown)
def _lay_down(action: LayDown, mind: Mind) -> Tip:
    return Tip(
        _("Have %(name)s lay down his command", name=name(action.commander)),
        _("A revolt is too great a risk, and a rebel who fails dies."),
        men([action.commander]),
    )


@words(SoundOut, Rebel)
def _rebel(action: SoundOut | Rebel, mind: Mind) -> Tip:
    who = name(action.commander)
    move = _("Have %(name)s march on Rome", name=who)
    if isinstance(action, SoundOut):
        move = _("Have %(name)s sound out his army for a revolt", name=who)
    return Tip(move, _odds_of_revolt(mind, action.commander), men([action.commander]))


@words(MarchOn)
def _march_on(action: MarchOn, mind: Mind) -> Tip:
    return Tip(
        _(
            "March %(name)s on to the %(war)s",
            name=name(action.commander),
            war=wording.war(action.war),
        ),
        _("His army is likely to win that war too, and he would have the glory."),
        [*men([action.commander]), f"war:{action.war}"],
    )


@words(Recruit)
def _recruit(action: Recruit, mind: Mind) -> Tip:
    move = _("Buy %(units)s", units=wording.units(action.legions, action.fleets))
    reason = _("Each unit adds to his roll in a battle that is not yet safe.")
    return Tip(move, reason, men([mind.question.senator]))


@words(ChooseCard)
def _choose_card(action: ChooseCard, mind: Mind) -> Tip:
    card, reason = action.card, usual(mind)
    if mind.question.kind == "new_alliance":
        danger = strength.danger(mind.rome, card)
        reason = _("Its strength is %(num)d, and Rome gains most by being rid of it.", num=danger)
    lit = [f"war:{card}"] * (card in mind.rome.wars)
    return Tip(_("Choose %(name)s", name=wording.war(card) if lit else name(card)), reason, lit)


@words(moves.BuyTroops)
def _buy_troops(action: moves.BuyTroops, mind: Mind) -> Tip:
    move = _("Spend the local taxes on troops, armies first")
    if added := sum(action.added.values()):
        move = _("%(move)s, adding %(sum)s", move=move, sum=talents(added))
    return Tip(move, _("They cost nothing to keep, and taxes that are not spent are lost."))


@words(moves.Declare)
def _declare(action: moves.Declare, mind: Mind) -> Tip:
    rebels = (action.senator, *action.governors)
    reason = _("These have the troops to give a revolt its best chance.")
    return Tip(_("Revolt with %(names)s", names=wording.names(rebels)), reason, men(rebels))


@words(moves.SendTroops)
def _send_troops(action: moves.SendTroops, mind: Mind) -> Tip:
    move = _("Send the troops of %(place)s to the rebel", place=name(action.province))
    return Tip(move, _("The revolt is won or lost in the battle for Rome."))


@words(moves.SettleVeterans)
def _settle(action: moves.SettleVeterans, mind: Mind) -> Tip:
    return Tip(
        _("Have %(name)s settle his veterans", name=name(action.commander)),
        _("It earns him oratory and influence, and he is unlikely to take Rome with them."),
        men([action.commander]),
    )


@words(moves.RecallVeterans)
def _recall(action: moves.RecallVeterans, mind: Mind) -> Tip:
    move = _("Have %(name)s call his veterans back to arms", name=name(action.senator))
    return Tip(move, _("The wars are about to overwhelm Rome."), men([action.senator]))
