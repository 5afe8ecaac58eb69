"""Words for the Forum Phase."""

from rostra.bots.coach import Tip
from rostra.engine.text import Text, _
from rostra.games.republic import odds
from rostra.games.republic.actions import (
    AttractKnight,
    Bid,
    Bribe,
    ChooseFaction,
    Govern,
    HoldGames,
    NameLeader,
    Persuade,
    PressKnights,
)
from rostra.games.republic.bot.coach.tips import both, men, usual, words
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.first_edition.moves import Abandon, Assist
from rostra.games.republic.forum.persuasion import attempt
from rostra.games.republic.page.wording import name, names, talents
from rostra.games.republic.state import Persuasion, Rome
from rostra.games.republic.tables import GAMES
from rostra.render.odds import percent


def chance(rome: Rome, current: Persuasion, added: int = 0) -> Text:
    return percent(odds.persuasion_odds(rome, odds.base_number(rome, current) + added))


@words(Bid)
def _bid(action: Bid, mind: Mind) -> Tip:
    return Tip(
        _("Bid %(sum)s with %(name)s", sum=talents(action.talents), name=name(action.senator)),
        _("An initiative brings a draw, a persuasion and a knight’s roll. Only the winner pays."),
        men([action.senator]),
    )


@words(Persuade)
def _persuade(action: Persuade, mind: Mind) -> Tip:
    target = mind.rome.senators[action.target]
    who = {"name": name(action.persuader), "target": name(target.id), "sum": talents(action.bribe)}
    move = _("Have %(name)s court %(target)s", **who)
    if action.bribe:
        move = _("Have %(name)s court %(target)s with %(sum)s", **who)
    facts = {
        "num": target.influence,
        "chance": chance(mind.rome, Persuasion(action.persuader, target.id, action.bribe)),
    }
    reason = _(
        "He has %(num)d influence, and the chance is %(chance)s before any counter-bribe.", **facts
    )
    if action.card:
        move = _("%(move)s, using %(card)s", move=move, card=name(action.card))
        reason = _(
            "He has %(num)d influence. The chance is %(chance)s, and nobody can counter.", **facts
        )
    if action.bribe:
        reason = both(reason, _("If he joins, he brings the bribe back with him."))
    return Tip(move, reason, men([action.persuader, target.id]))


@words(Bribe, Assist)
def _bribe(action: Bribe | Assist, mind: Mind) -> Tip:
    rome, current = mind.rome, attempt(mind.rome)
    against = isinstance(action, Bribe) and mind.question.kind == "counter_bribe"
    facts = {
        "name": name(current.target),
        "now": chance(rome, current),
        "then": chance(rome, current, -action.talents if against else action.talents),
    }
    move = _("Add %(sum)s to the bribe", sum=talents(action.talents))
    reason = _("The chance that %(name)s is won goes from %(now)s to %(then)s.", **facts)
    if against:
        move = _("Counter with %(sum)s", sum=talents(action.talents))
    if against and mind.owns(current.target):
        reason = both(reason, _("If he stays, he keeps all the money."))
    return Tip(move, reason, men([current.target]))


@words(AttractKnight)
def _knight(action: AttractKnight, mind: Mind) -> Tip:
    who = {"name": name(action.senator), "sum": talents(action.talents)}
    likely = odds.knight_odds(mind.rome, mind.rome.senators[action.senator], action.talents)
    return Tip(
        _("Have %(name)s spend %(sum)s on a knight", **who)
        if action.talents
        else _("Have %(name)s try for a knight, paying nothing", **who),
        _("A knight is a vote and a talent every turn. The chance is %(it)s.", it=percent(likely)),
        men([action.senator]),
    )


@words(PressKnights)
def _press(action: PressKnights, mind: Mind) -> Tip:
    return Tip(
        _("Pressure the knights of %(names)s", names=names(action.knights)),
        _("The era is nearly over, and each knight yields a die’s worth of talents now."),
        men(action.knights),
    )


@words(HoldGames)
def _games(action: HoldGames, mind: Mind) -> Tip:
    games, unrest = GAMES[action.games], mind.rome.unrest
    return Tip(
        _("Have %(name)s hold %(games)s", name=name(action.senator), games=name(games.id)),
        _(
            "For %(sum)s, unrest falls from %(now)d to %(then)d, and he gains popularity.",
            sum=talents(games.cost),
            now=unrest,
            then=max(0, unrest + games.unrest),
        ),
        men([action.senator]),
    )


@words(NameLeader)
def _leader(action: NameLeader, mind: Mind) -> Tip:
    senator = mind.rome.senators[action.senator]
    return Tip(
        _("Make %(name)s your leader", name=name(senator.id)),
        _(
            "He has %(num)d influence and %(loyalty)d loyalty, and no rival can persuade a leader.",
            num=senator.influence,
            loyalty=senator.loyalty,
        ),
        men([senator.id]),
    )


@words(Govern)
def _govern(action: Govern, mind: Mind) -> Tip:
    place = name(mind.question.province)
    return Tip(
        _("Make %(name)s governor of %(place)s", name=name(action.senator), place=place),
        _("Of those who can go, he will be least missed in Rome."),
        men([action.senator]),
    )


@words(Abandon)
def _abandon(action: Abandon, mind: Mind) -> Tip:
    return Tip(
        _("Abandon %(name)s", name=name(action.senator)),
        _("While he stays, his greater rival in your faction has no loyalty."),
        men([action.senator]),
    )


@words(ChooseFaction)
def _faction(action: ChooseFaction, mind: Mind) -> Tip:
    accusing = mind.question.kind == "catiline"
    reason = _("Of those you can accuse, it has the most influence.") if accusing else usual(mind)
    return Tip(_("Choose %(name)s", name=name(action.faction)), reason)
