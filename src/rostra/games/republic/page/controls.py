"""The one-click answers, and the buttons that open the other forms."""

from typing import Final

from msgspec import Struct

from rostra.engine.text import Text, _, ngettext
from rostra.games.republic.actions import (
    AnswerMotion,
    AnswerTrade,
    Assassinate,
    AttractKnight,
    ChooseSenator,
    ChooseSenators,
    Claim,
    Decide,
    Desert,
    MakePriest,
    Motion,
    NameLeader,
    OfferTrade,
    Pass,
    Peddle,
    PlayLaw,
    Ransom,
    Resume,
    Show,
    Side,
    TakeCommission,
    Veto,
    Vote,
)
from rostra.games.republic.advanced.moves import RecallVeterans
from rostra.games.republic.board import present, sitting
from rostra.games.republic.first_edition.moves import Abandon
from rostra.games.republic.orders import LodgeAgenda, SetOrders
from rostra.games.republic.page.asking import ASKING
from rostra.games.republic.page.forms.clerk import Offered
from rostra.games.republic.page.wording import name
from rostra.games.republic.proposals import ProposeLaw
from rostra.games.republic.senate import tally
from rostra.games.republic.solitaire.actions import CallCheck, PlayConcession
from rostra.games.republic.strength import active_wars, is_faced
from rostra.games.republic.terms import AnswerAgreement, Judge, OfferAgreement
from rostra.games.republic.view import View
from rostra.render.presenter import Button, Pick, Scene

_ABOUT: Final = {
    "tribune": _("Veto the measure on the floor, or make a proposal of your own."),
    "priest": _("Your Pontifex may appoint a priest."),
    "law": _("Put a law from your hand to the vote."),
    "veterans": _("Call settled veterans back to arms."),
    "assassinate": _("Try to kill a senator, at great risk. You see the odds first."),
    "check": _("Have the factions roll for who must strike at a dangerous senator."),
    "cards": _("Play or show cards, and ransom captives."),
    "agreements": _("Offer money, cards or votes in a deal that the referee enforces."),
    "trade": _("Give or swap cards."),
    "abandon": _("Let go of a statesman who has a rival in your faction."),
    "agenda": _("Write proposals in advance, and vote on those that others have published."),
    "courtesies": _("The order of the vote, consent in advance, and motions with no effect."),
    "orders": _("Have routine questions answered for you."),
}


class Opener(Struct, frozen=True):
    form: str
    label: Text
    icon: str | None = None
    urgent: bool = False

    @property
    def about(self) -> Text:
        return _ABOUT[self.form]


def _ballots(view: View, offered: Offered) -> list[Button]:
    rome, measure = view.rome, sitting(view.rome).floor
    assert measure
    count = sum(tally.votes(rome, measure, man) for man in present(rome, view.acting_for))
    labels: dict[Side, tuple[Text, str | None]] = {
        "abstain": (_("Abstain"), None),
        "against": (_("Against"), "cross"),
        "for": (ngettext("For, with %(num)d vote", "For, with %(num)d votes", count), "check"),
    }
    allowed = [side for side in labels if offered.admits(Vote(side))]
    return [Button(labels[side][0], Vote(side), side == "for", labels[side][1]) for side in allowed]


def _unfinished(view: View) -> Text | None:
    """A reason to think again before adjourning."""
    neglected = sum(not is_faced(view.rome, war) for war in active_wars(view.rome))
    if not (neglected and view.question and view.question.kind in ("business", "war_orders")):
        return None
    return ngettext(
        "Nobody faces %(num)d active war. Unrest will rise for it.",
        "Nobody faces %(num)d active wars. Unrest will rise for each.",
        neglected,
    )


def buttons(scene: Scene[View]) -> list[Button]:
    view, offered = scene.view, Offered(scene.offers)
    if offered.has(Resume):
        return [Button(_("I am not done"), Resume())]
    if not view.question or not view.acting_for or not scene.offers:
        return []
    kind, asking = view.question.kind, ASKING[view.question.kind]
    if kind == "vote":
        return _ballots(view, offered)
    if kind == "consent":
        asked = tuple(offered.values(ChooseSenators, "senators"))
        return [
            Button(_("Refuse"), ChooseSenators()),
            Button(_("Consent"), ChooseSenators(asked), True),
        ]
    if asking.yes_no:
        yes, no = asking.yes_no
        warning = _("You will be out of the game.") if kind == "quit" else None
        both = [Button(yes, Decide(True), confirm=warning), Button(no, Decide(False))]
        return [button for button in both if offered.admits(button.action)]
    if asking.passing and offered.has(Pass):
        plain = kind in (
            "bribe",
            "last_call",
            "final_call",
            "contribute",
            "trade",
            "play_cards",
            "declare",
        )
        plain |= kind == "initiative" and not offered.has(AttractKnight)
        return [Button(asking.passing, Pass(), plain, confirm=_unfinished(view))]
    return []


def picks(scene: Scene[View]) -> list[Pick]:
    """Where the answer is one senator, his card can be clicked."""
    question = scene.view.question
    if question is None or question.kind == "initiative":
        return []
    return [
        Pick(
            {"verb": verb.verb(), "senator": senator},
            f"senator:{senator}",
            _("Choose %(name)s", name=name(senator)),
            confirm=True,
        )
        for verb in (NameLeader, ChooseSenator)
        for senator in Offered(scene.offers).values(verb, "senator")
    ]


def openers(scene: Scene[View]) -> list[Opener]:
    verbs = {offer.verb for offer in scene.offers}
    playable = bool(verbs & {PlayLaw, PlayConcession, Peddle, TakeCommission, Ransom, Desert})
    awaiting = bool(verbs & {AnswerAgreement, Judge})
    trading = {OfferTrade} if scene.view.rome.settings.first_edition else set()
    possible = (
        ({Claim, Veto}, Opener("tribune", _("Tribune"), "bolt")),
        ({MakePriest}, Opener("priest", _("Priest"), "temple", True)),
        ({ProposeLaw}, Opener("law", _("Law"), "scroll", True)),
        ({RecallVeterans}, Opener("veterans", _("Veterans"), "eagle")),
        ({Assassinate}, Opener("assassinate", _("Assassin"), "sword-short")),
        ({CallCheck}, Opener("check", _("Assassin"), "sword-short")),
        (
            {Show, Ransom, Desert, TakeCommission},
            Opener("cards", _("Ransom") if Ransom in verbs else _("Cards"), "cards", playable),
        ),
        (
            {OfferAgreement, AnswerAgreement},
            Opener("agreements", _("Agreements"), "scroll", awaiting),
        ),
        (trading, Opener("trade", _("Trade"), urgent=AnswerTrade in verbs)),
        ({Abandon}, Opener("abandon", _("Rivals"))),
        ({LodgeAgenda}, Opener("agenda", _("Agenda"))),
        ({Motion, AnswerMotion}, Opener("courtesies", _("Motions"))),
        ({SetOrders}, Opener("orders", _("Standing orders"), "hourglass")),
    )
    return [opener for needs, opener in possible if verbs & needs]
