"""The decisions about cards and armies: the Combat and Revolution Phases."""

from msgspec import structs

from rostra.engine.text import Text, _, ngettext, number
from rostra.games.republic.actions import (
    AnswerTrade,
    ChooseSenators,
    Desert,
    Discard,
    LayDown,
    MarchOn,
    OfferTrade,
    PlayCard,
    Rebel,
    Recruit,
    SoundOut,
)
from rostra.games.republic.board import force_of
from rostra.games.republic.cards import holds
from rostra.games.republic.page import card_texts, chances, overview, revolt_odds, wording
from rostra.games.republic.page.forms import advanced, rebels
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.wording import name
from rostra.games.republic.revolution.playing import may_enter
from rostra.games.republic.revolution.victors import revolt_strength
from rostra.games.republic.state import Force, Rome
from rostra.games.republic.strength import army_strength
from rostra.games.republic.tables import CARDS, FACTION_CARDS, HAND_LIMIT, STATESMEN, UNIT_COST
from rostra.render.odds import percent

TRADEABLE = [card for card in CARDS if card in FACTION_CARDS]


def recruit(clerk: Clerk) -> None:
    form, rome = clerk.form, clerk.rome
    man = rome.senators[clerk.question.senator]
    affordable = (man.talents + clerk.offered.span(Recruit, "treasury")[1]) // UNIT_COST
    legions = form.number("legions", _("Legions"), 0, min(affordable, len(rome.pool.legions)))
    fleets = form.number("fleets", _("Fleets"), 0, min(affordable, rome.pool.fleets))
    price = UNIT_COST * (legions + fleets)
    least = max(0, price - man.talents)
    treasury = form.number("treasury", _("From the faction treasury"), least, price, least)
    if (force := force_of(rome, man.id)) and force.war in rome.wars:
        grown = force.legions + rome.pool.legions[:legions]
        clerk.show(
            chances.battle(
                rome, structs.replace(force, legions=grown, fleets=force.fleets + fleets)
            )
        )
    if price:
        form.submit(
            _("Pay %(sum)s", sum=wording.talents(price)), Recruit(legions, fleets, treasury)
        )


def desertion(clerk: Clerk) -> None:
    if not (mine := clerk.offered.values(Desert, "legions")):
        return
    clerk.form.heading(_("Veterans who would leave the rebel"))
    legions = clerk.legions("desert", mine, mine)
    commanders = clerk.offered.values(Desert, "commander")
    commander = clerk.maybe("commander", _("To"), commanders, _("The reserve"))
    clerk.form.offer(_("Desert"), Desert(legions, commander))


def _asked_for(clerk: Clerk, faction: str) -> tuple[str, ...]:
    """Each card that is named brings up a place for another, up to the size of that hand."""
    asked: list[str] = []
    among = list(dict.fromkeys(clerk.view.hands.get(faction, TRADEABLE)))
    for place in range(clerk.rome.factions[faction].cards):
        label = _("And for") if asked else _("In return for")
        if not (card := clerk.maybe(f"ask-{place}", label, among, _("Nothing"))):
            break
        asked.append(card)
    return tuple(asked)


def trade(clerk: Clerk) -> None:
    form = clerk.form
    for faction, offer in clerk.view.trades.items():
        form.heading(
            _(
                "%(faction)s offers %(given)s for %(asked)s",
                faction=name(faction),
                given=wording.names(offer.give) if offer.give else _("nothing"),
                asked=wording.names(offer.ask) if offer.ask else _("nothing"),
            )
        )
        if holds(clerk.me, offer.ask):
            form.offer(_("Accept"), AnswerTrade(faction, True))
        form.offer(_("Decline"), AnswerTrade(faction, False))
    for faction in clerk.me.trades:
        form.offer(
            _("Withdraw my offer to %(faction)s", faction=name(faction)), OfferTrade(faction)
        )
    to = clerk.one_of("to", _("Offer to"), clerk.rivals)
    if clerk.me.hand:
        form.say(_("Tick the cards that you give."))
    give, ask = clerk.some_of("give", clerk.me.hand), _asked_for(clerk, to)
    if give or ask:
        form.submit(_("Make the offer"), OfferTrade(to, give, ask))


def _why_not(rome: Rome, statesman: str) -> Text:
    family = rome.senators.get(STATESMEN[statesman].family)
    if family and family.faction:
        return _(
            "%(name)s must wait while %(faction)s holds his family, %(family)s.",
            name=name(statesman),
            faction=name(family.faction),
            family=name(family.id),
        )
    return _(
        "%(name)s must wait while another statesman of his family lives.", name=name(statesman)
    )


def play_cards(clerk: Clerk) -> None:
    form, offered = clerk.form, clerk.offered
    cards = offered.values(PlayCard, "card")
    if not cards:
        form.say(_("You have no statesman or concession that can be played now."), "R8.3")
        form.say(_("“Standing orders” can skip this question in future."), "R0.26")
    for card in cards:
        holder = None
        if senators := offered.values(PlayCard, "senator", card=card):
            label = _("%(card)s for", card=name(card))
            leader = clerk.rome.factions[clerk.faction].leader
            holder = clerk.senator(card, label, senators, default=leader).id
        form.offer(
            _("Play %(card)s", card=name(card)), PlayCard(card, holder), card_texts.text_of(card)
        )
    for card in clerk.me.hand if clerk.faction == clerk.seat else ():
        if card in STATESMEN and not may_enter(clerk.rome, card, clerk.faction):
            form.say(_why_not(clerk.rome, card), "R8.3")
    advanced.settle_veterans(clerk)


def discard(clerk: Clerk) -> None:
    hand = clerk.me.hand
    cards, excess = clerk.some_of("discard", hand), len(hand) - HAND_LIMIT
    if len(cards) == excess:
        clerk.form.submit(_("Discard %(cards)s", cards=wording.names(cards)), Discard(cards))
    else:
        clerk.form.say(ngettext("Tick %(num)d card.", "Tick %(num)d cards.", excess))


def _sound_out(clerk: Clerk, commander: str, force: Force) -> None:
    form, rome = clerk.form, clerk.rome
    doubtful = revolt_odds.to_pay(rome, force)
    own = rome.senators[commander].talents
    lent = rome.senators[force.master].talents if force.master else 0
    paid = form.number("paid", _("Legions paid a talent"), 0, min(len(doubtful), own + lent))
    plain, bribed = (revolt_odds.follows(rome, paid=each) for each in (False, True))
    following = len(force.legions) - len(doubtful) + paid * bribed + (len(doubtful) - paid) * plain
    note = _(
        "A legion follows %(plain)s of the time, or %(paid)s if paid: about %(num)s in all. He "
        "may still draw back.",
        plain=percent(plain),
        paid=percent(bribed),
        num=number(following, "0.#"),
    )
    action = SoundOut(commander, tuple(doubtful[:paid]), max(0, paid - own))
    form.offer(_("Sound out the army"), action, note)
    _show_odds(clerk, force, paid)


def _show_odds(clerk: Clerk, force: Force, paid: int = 0) -> None:
    armies = revolt_odds.sides(clerk.rome, force, paid)
    for battle in revolt_odds.first_battle(clerk.rome, clerk.faction, armies, len(force.legions)):
        clerk.show(battle)


def _revolt(clerk: Clerk, commander: str, force: Force) -> None:
    """It is out of the way until the player thinks of it, and then comes with its odds."""
    form, offered, who = clerk.form, clerk.offered, name(commander)
    if offered.has(SoundOut, commander=commander):
        if not form.count("revolt"):
            form.shortcut(_("Think of revolt"), {"revolt": "1"}, "sword-short")
            return
        _sound_out(clerk, commander, force)
        warning = _(
            "The army has not been sounded out, and may not follow. If the revolt fails, "
            "%(name)s dies.",
            name=who,
        )
    else:
        warning = _("If the revolt fails, %(name)s dies.", name=who)
        if offered.has(Rebel, commander=commander):
            strength = revolt_strength(clerk.rome, commander)
            form.say(_("As a rebel he would have a strength of %(num)d.", num=strength), "R8.13")
            _show_odds(clerk, force)
    rebels.sound_fleets(clerk, commander)
    if offered.has(Rebel, commander=commander):
        form.submit(_("March on Rome"), Rebel(commander), primary=False, confirm=warning)


def victor(clerk: Clerk) -> None:
    form, rome, offered = clerk.form, clerk.rome, clerk.offered
    victors = offered.values(LayDown, "commander")
    commander = clerk.one_of("victor", _("Commander"), victors) if victors[1:] else victors[0]
    force = force_of(rome, commander)
    assert force
    form.say(
        _(
            "%(name)s has %(units)s. The Senate has a strength of %(num)d at home, and %(sum)s "
            "for more.",
            name=name(commander),
            units=overview.units_of(rome, force),
            num=army_strength(rome, rome.reserve),
            sum=wording.talents(rome.treasury),
        )
    )
    for war in offered.values(MarchOn, "war", commander=commander):
        onward = chances.victory(rome, structs.replace(force, war=war))
        form.offer(
            _("March on to the %(war)s", war=wording.war(war)), MarchOn(commander, war), onward
        )
    _revolt(clerk, commander, force)
    form.submit(_("Lay down the command") if force.victorious else _("Go on"), LayDown(commander))


def join_revolt(clerk: Clerk) -> None:
    joining = clerk.some_of("join", clerk.offered.values(ChooseSenators, "senators"))
    clerk.form.submit(_("These join") if joining else _("All stay loyal"), ChooseSenators(joining))
