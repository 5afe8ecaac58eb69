"""Free actions: what a faction may do without being asked (R0.24)."""

from rostra.engine.text import _
from rostra.games.republic.actions import (
    AnswerMotion,
    Assassinate,
    CallOrder,
    Motion,
    OfferConsent,
    Peddle,
    PlayLaw,
    Show,
    TakeCommission,
)
from rostra.games.republic.orders import SetAsking
from rostra.games.republic.page import card_texts, chances, wording
from rostra.games.republic.page.forms import revenue, revolution, solitaire
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.wording import name
from rostra.games.republic.senate.motions import LONGEST


def attempt(clerk: Clerk, lodged: Assassinate | None = None) -> Assassinate:
    form, offered, senators = clerk.form, clerk.offered, clerk.rome.senators
    targets = sorted(
        offered.values(Assassinate, "target"), key=lambda man: -senators[man].influence
    )
    target = clerk.senator(
        "target", _("Target"), targets, default=lodged.target if lodged else None
    )
    knives = sorted(
        offered.values(Assassinate, "assassin"), key=lambda man: senators[man].influence
    )
    assassin = clerk.senator(
        "assassin", _("Assassin"), knives, default=lodged.assassin if lodged else None
    )
    most = offered.span(Assassinate, "cards")[1]
    usual = lodged.cards if lodged else most
    cards = form.number("cards", _("Assassin cards"), 0, most, usual) if most else 0
    clerk.show(chances.assassination(clerk.rome, target, cards))
    form.warn(
        _("If he is caught, your leader also loses 5 influence and is tried for his life."),
        "R6.115",
    )
    return Assassinate(assassin.id, target.id, cards)


def assassinate(clerk: Clerk) -> None:
    if clerk.offered.has(Assassinate):
        clerk.form.title, clerk.form.rule = _("An assassination"), "R6.110"
        strike = attempt(clerk)
        clerk.form.submit(_("Strike at %(name)s", name=name(strike.target)), strike)


def _cards(clerk: Clerk) -> None:
    form, offered = clerk.form, clerk.offered
    for law in offered.values(PlayLaw, "card"):
        form.offer(_("Play the %(law)s", law=name(law)), PlayLaw(law), card_texts.text_of(law))
        if offered.has(PlayLaw, card=law, repeal=True):
            form.offer(_("Repeal the Acilian Law"), PlayLaw(law, repeal=True))
    if offered.has(TakeCommission):
        form.offer(_("Give Flaccus the Land Commissioner"), TakeCommission())
    for faction in offered.values(Peddle, "faction"):
        form.offer(
            _("Take a card from %(faction)s", faction=name(faction)),
            Peddle(faction),
            name("influence_peddling"),
        )


def cards(clerk: Clerk) -> None:
    form = clerk.form
    form.title = _("Your cards")
    _cards(clerk)
    solitaire.concessions(clerk)
    revenue.ransoms(clerk)
    revolution.desertion(clerk)
    if clerk.me.orders.usual and "trade" not in clerk.me.orders.asking:
        note = _("Cards change hands late in the turn. The usual orders skip that step for you.")
        form.offer(_("Stop for me at the trading step"), SetAsking("trade", "ask"), note)
    if clerk.offered.has(Show):
        form.heading(_("Show cards, to prove that you hold them"))
        shown = clerk.some_of("show", clerk.me.hand)
        to = clerk.maybe("to", _("To"), clerk.rivals, _("Everybody"))
        if shown:
            form.submit(_("Show"), Show(shown, (to,) if to else ()))


def _call_order(clerk: Clerk) -> None:
    left, order = clerk.offered.values(CallOrder, "factions"), list[str]()
    while left:
        order.append(
            clerk.one_of(f"call-{len(order)}", _("Call %(num)d", num=len(order) + 1), left)
        )
        left.remove(order[-1])
    clerk.form.offer(_("Call them in this order"), CallOrder(tuple(order)))


def courtesies(clerk: Clerk) -> None:
    """The Senate's small business."""
    form, offered, senate = clerk.form, clerk.offered, clerk.rome.senate
    if senate is None:
        return
    form.title = _("In the Senate")
    for author in offered.values(AnswerMotion, "faction"):
        form.heading(
            _("%(faction)s moves: %(text)s", faction=name(author), text=senate.motions[author].text)
        )
        with form.line():
            for side, label in wording.SIDES.items():
                form.offer(label, AnswerMotion(author, side))  # type: ignore[arg-type]
    if offered.has(CallOrder):
        form.heading(_("The order of the vote"))
        _call_order(clerk)
    if senators := offered.values(OfferConsent, "senator"):
        form.heading(_("Consent in advance to prosecute, sponsor, govern or command"))
        for senator in senators:
            willing = senator in senate.willing
            label = (
                _("%(name)s takes it back", name=name(senator))
                if willing
                else _("%(name)s consents", name=name(senator))
            )
            form.offer(label, OfferConsent(senator, not willing), stays=True)
    if offered.has(Motion):
        form.heading(_("A minor motion, which has no effect"))
        if text := form.text("motion", _("The Senate resolves"), LONGEST):
            form.submit(_("Move it"), Motion(text))
