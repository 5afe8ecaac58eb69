"""The forms: one for the decision in hand, and those that open on request."""

from collections.abc import Callable
from typing import Final

from rostra.engine.text import _
from rostra.games.republic.actions import Vote
from rostra.games.republic.page import prompts as prompts
from rostra.games.republic.page.asking import ASKING
from rostra.games.republic.page.forms import (
    advanced,
    agenda,
    agreements,
    choices,
    first_edition,
    forum,
    intrigue,
    rebels,
    revenue,
    revolution,
    senate,
    solitaire,
    standing,
    tribune,
)
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.questions import Kind
from rostra.games.republic.view import View
from rostra.render.forms import Answers, Form
from rostra.render.presenter import Scene

Build = Callable[[Clerk], None]

DECISIONS: Final[dict[Kind, Build]] = {
    "first_governor": choices.first_governor,
    "consent": choices.consent,
    "attack_order": choices.attack_order,
    "bodyguards": choices.bodyguards,
    "counter_tribune": choices.reaction,
    "mob": choices.reaction,
    "cleopatra": choices.reaction,
    "proscription": choices.reaction,
    "spoils": revenue.spoils,
    "rebel_upkeep": revenue.rebel_upkeep,
    "redistribute": revenue.redistribute,
    "contribute": revenue.contribute,
    "keep_released": revenue.keep_released,
    "ransom": revenue.ransoms,
    "bid": forum.bid,
    "initiative": forum.initiative,
    "counter_bribe": forum.bribe,
    "bribe": forum.bribe,
    "lose_fleets": forum.lose_fleets,
    "consuls": senate.propose,
    "pontifex": senate.propose,
    "dictator": senate.propose,
    "censor": senate.propose,
    "prosecute": senate.propose,
    "governors": senate.propose,
    "business": senate.propose,
    "tribune": senate.propose,
    "deciding_vote": senate.propose,
    "vote": senate.vote,
    "recruit": revolution.recruit,
    "desertion": revolution.desertion,
    "play_cards": revolution.play_cards,
    "discard": revolution.discard,
    "victor": revolution.victor,
    "join_revolt": revolution.join_revolt,
    "local_taxes": advanced.buy_troops,
    "declare": rebels.declare,
    "rebel_troops": rebels.pay_troops,
    "keep_fleets": rebels.keep_fleets,
    "send_troops": rebels.send_troops,
    "lose_escorts": rebels.lose_escorts,
    **solitaire.DECISIONS,
}
"""Any other is a list to click, or the prompt's own buttons."""


def decision(clerk: Clerk) -> None:
    if clerk.view.acting_for:
        kind = clerk.question.kind
        clerk.form.title = _("Your ballot") if kind == "vote" else _("Your choice")
        clerk.form.rule = ASKING[kind].rule
        if clerk.faction in clerk.question.answers:
            clerk.form.say(_("You have answered. You may answer anew until all have."), "R0.22")
        DECISIONS.get(kind, choices.one_click)(clerk)
    elif clerk.offered.has(Vote):  # R6.28: a ballot may be lodged early, and changed.
        clerk.form.title, clerk.form.rule = _("Your ballot"), "R6.28"
        senate.vote(clerk)


FORMS: Final[dict[str, Build]] = {
    "decision": decision,
    "assassinate": intrigue.assassinate,
    "check": solitaire.check,
    "tribune": tribune.tribune,
    "cards": intrigue.cards,
    "trade": first_edition.trade,
    "abandon": first_edition.abandon,
    "courtesies": intrigue.courtesies,
    "agreements": agreements.agreements,
    "agenda": agenda.agenda,
    "priest": advanced.priest,
    "law": advanced.law,
    "veterans": advanced.recall_veterans,
    "orders": standing.standing_orders,
}


def form(name: str, scene: Scene[View], answers: Answers) -> Form | None:
    if name not in FORMS or scene.view.me is None or scene.view.rome.outcome:
        return None
    built = Form(answers)
    FORMS[name](Clerk(scene, built))
    return built if built.parts or built.submits else None
