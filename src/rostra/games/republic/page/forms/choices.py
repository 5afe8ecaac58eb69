"""Decisions that are one click: a senator, a faction, a card, or whether to play one."""

from rostra.engine.text import _, ngettext
from rostra.games.republic.actions import (
    ChooseCard,
    ChooseFaction,
    ChooseSenator,
    ChooseSenators,
    Govern,
    NameLeader,
    PlayBodyguards,
    React,
)
from rostra.games.republic.page import card_texts, overview, wording
from rostra.games.republic.page.forms.clerk import Clerk, profile
from rostra.games.republic.page.wording import name
from rostra.games.republic.state import Senator
from rostra.games.republic.tables import CARDS, TERM
from rostra.render.forms import Choice, Label


def _as_speaker(man: Senator) -> Label:
    return _("%(faction)s, oratory %(num)d", faction=name(man.faction or ""), num=man.oratory)


def one_click(clerk: Clerk) -> None:
    form, offered = clerk.form, clerk.offered
    note = _as_speaker if clerk.question.kind == "advocate" else profile
    for verb in (NameLeader, ChooseSenator):
        for senator in offered.values(verb, "senator"):
            form.offer(name(senator), verb(senator), note(clerk.rome.senators[senator]))
    for faction in offered.values(ChooseFaction, "faction"):
        form.offer(name(faction), ChooseFaction(faction))
    for card in offered.values(ChooseCard, "card"):
        if war := next((each for each in overview.wars(clerk.rome) if each.id == card), None):
            facts = _(
                "Land %(land)d, fleet %(fleet)d, support %(support)d.",
                land=war.land,
                fleet=war.fleet,
                support=war.support,
            )
            form.offer(war.name, ChooseCard(card), facts)
        else:
            form.offer(
                name(card), ChooseCard(card), card_texts.text_of(card) if card in CARDS else ""
            )


def first_governor(clerk: Clerk) -> None:
    default = clerk.view.default
    usual = default.senator if isinstance(default, Govern) else None
    among = clerk.offered.values(Govern, "senator")
    governor = clerk.senator("governor", _("Governor"), among, default=usual)
    term = clerk.form.number("term", _("Turns of his term"), 1, TERM, 1)
    clerk.form.submit(_("Send him"), Govern(governor.id, term))


def consent(clerk: Clerk) -> None:
    asked = clerk.offered.values(ChooseSenators, "senators")
    if len(asked) > 1:
        willing = clerk.some_of("willing", asked, asked)
        clerk.form.submit(_("These consent"), ChooseSenators(willing))
    else:
        clerk.form.say(_("The measure needs the consent of %(name)s.", name=wording.names(asked)))


def attack_order(clerk: Clerk) -> None:
    left, order = list(clerk.question.choices), list[str]()
    while left:
        label = _("Attack %(num)d", num=len(order) + 1)
        order.append(clerk.one_of(f"attack-{len(order)}", label, left))
        left.remove(order[-1])
    clerk.form.submit(_("Name this order"), ChooseSenators(tuple(order)))


def reaction(clerk: Clerk) -> None:
    form, offered = clerk.form, clerk.offered
    if not (cards := offered.values(React, "card")):
        form.say(_("You hold no such card. You are asked so that nobody can tell."), "R0.23")
        return
    card = clerk.one_of("card", _("Card"), cards)
    form.say(card_texts.text_of(card))
    senators = offered.values(React, "senator", card=card)
    senator = clerk.senator("senator", _("Senator"), senators).id if senators else None
    ally = False
    if card == "cleopatra":
        sides = [Choice("ally", _("As Rome’s ally")), Choice("enemy", _("As its enemy"))]
        ally = form.choose("ally", _("Cleopatra"), sides, kind="segments") == "ally"
    form.submit(_("Play %(card)s", card=name(card)), React(card, senator, ally))


def bodyguards(clerk: Clerk) -> None:
    least, most = clerk.offered.span(PlayBodyguards, "cards")
    for cards in range(least, most + 1):
        label = ngettext("Play %(num)d Secret Bodyguard", "Play %(num)d Secret Bodyguards", cards)
        clerk.form.offer(label if cards else _("Play none"), PlayBodyguards(cards))
