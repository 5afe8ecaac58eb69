"""Words for cards, daggers, trades and agreements."""

from typing import Final

from rostra.bots.coach import Tip
from rostra.engine.text import _, series
from rostra.games.republic import actions as a
from rostra.games.republic import odds
from rostra.games.republic.bot.coach.tips import men, usual, words
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.page.deals import term_in_words
from rostra.games.republic.page.wording import name, names
from rostra.games.republic.solitaire.actions import CallCheck, PlayConcession, Strike
from rostra.games.republic.tables import STATESMEN
from rostra.games.republic.terms import AnswerAgreement, OfferAgreement
from rostra.render.odds import percent

_REACTIONS: Final = {
    "graft": _("It can buy off a Tribune who stands in your way."),
    "murder_of_a_tribune": _("It can silence a Tribune who stands in your way."),
    "mob_incited": _("The mob may kill senators of a faction that is ahead of you."),
    "cleopatra": _("She helps your own commander."),
    "proscription": _("Your faction ranks first, so it decides whether every knight is lost."),
}


@words(a.PlayCard, PlayConcession)
def _play(action: a.PlayCard | PlayConcession, mind: Mind) -> Tip:
    card = name(action.card)
    if action.card in STATESMEN or not action.senator:
        reason = _("A statesman brings you influence and votes only once he is played.")
        return Tip(_("Play %(card)s", card=card), reason)
    return Tip(
        _("Grant %(card)s to %(name)s", card=card, name=name(action.senator)),
        _("A concession earns nothing in your hand, and it is safest with him."),
        men([action.senator]),
    )


@words(a.Discard)
def _discard(action: a.Discard, mind: Mind) -> Tip:
    return Tip(_("Discard %(cards)s", cards=names(action.cards)), _("The rest are worth more."))


@words(a.PlayLaw)
def _law(action: a.PlayLaw, mind: Mind) -> Tip:
    reason = _("As things stand this law suits you, and it frees a place in your hand.")
    return Tip(_("Play %(card)s", card=name(action.card)), reason)


@words(a.TakeCommission)
def _commission(action: a.TakeCommission, mind: Mind) -> Tip:
    return Tip(_("Take the Land Commissioner"), _("It is an income that needs no vote."))


@words(a.MakePriest)
def _priest(action: a.MakePriest, mind: Mind) -> Tip:
    move = _("Make %(name)s a priest", name=name(action.senator))
    return Tip(move, _("It gives your own senator influence."), men([action.senator]))


@words(a.Peddle)
def _peddle(action: a.Peddle, mind: Mind) -> Tip:
    move = _("Peddle influence with %(faction)s", faction=name(action.faction))
    return Tip(move, _("You take a card from the strongest rival who has any."))


@words(a.React)
def _react(action: a.React, mind: Mind) -> Tip:
    reason = _REACTIONS.get(action.card) or usual(mind)
    return Tip(_("Play %(card)s", card=name(action.card)), reason, men([action.senator]))


@words(a.PlayBodyguards)
def _bodyguards(action: a.PlayBodyguards, mind: Mind) -> Tip:
    if action.cards:
        move = _("Play %(num)d of your Secret Bodyguards", num=action.cards)
        return Tip(move, _("That is the fewest that save his life."), men([mind.question.senator]))
    return Tip(_("Play no bodyguard"), _("None that you hold would change his fate."))


@words(a.Assassinate)
def assassination(action: a.Assassinate, mind: Mind) -> Tip:
    target = mind.rome.senators[action.target]
    ahead = odds.assassination_odds(mind.rome, target, action.cards)
    return Tip(
        _("Send %(name)s to kill %(target)s", name=name(action.assassin), target=name(target.id)),
        _(
            "The target has %(num)d influence. Bodyguards aside, he dies %(killed)s of the time, "
            "and your man is caught %(caught)s.",
            num=target.influence,
            killed=percent(ahead.killed),
            caught=percent(ahead.caught),
        ),
        men([action.assassin, target.id]),
    )


@words(CallCheck)
def _check(action: CallCheck, mind: Mind) -> Tip:
    influence = mind.rome.senators[action.target].influence
    return Tip(
        _("Call an assassination check on %(name)s", name=name(action.target)),
        _("He has %(num)d influence, and at 35 he is Consul for Life.", num=influence),
        men([action.target]),
    )


@words(Strike)
def _strike(action: Strike, mind: Mind) -> Tip:
    target = mind.question.senator
    return Tip(
        _("Send %(name)s to kill %(target)s", name=name(action.assassin), target=name(target)),
        _("You must make the attempt, and he is the man you can best spare."),
        men([action.assassin, target]),
    )


@words(AnswerAgreement, a.AnswerTrade)
def _answer(action: AnswerAgreement | a.AnswerTrade, mind: Mind) -> Tip:
    if action.yes:
        return Tip(_("Accept the offer"), _("What you get is worth more than what you give."))
    return Tip(_("Decline the offer"), _("It asks more of you than it is sure to bring."))


@words(a.OfferTrade)
def _offer_trade(action: a.OfferTrade, mind: Mind) -> Tip:
    facts = {"faction": name(action.faction), "give": names(action.give), "ask": names(action.ask)}
    move = _("Offer %(faction)s %(give)s for %(ask)s", **facts)
    return Tip(move, _("You hold more cards than you can keep."))


@words(OfferAgreement)
def _offer_agreement(action: OfferAgreement, mind: Mind) -> Tip:
    move = _("Offer an agreement: %(terms)s", terms=series(map(term_in_words, action.terms)))
    reason = _(
        "With the votes of %(faction)s, your own consuls can win.", faction=names(action.factions)
    )
    return Tip(move, reason)
