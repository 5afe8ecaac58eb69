"""R0.26, R6.13: standing orders, by which a faction is not waited for."""

from typing import Any, Final

from msgspec import structs

from rostra.engine.text import Text, _
from rostra.games.republic.actions import React, Veto, Vote
from rostra.games.republic.board import earners
from rostra.games.republic.orders import (
    Advance,
    Bidding,
    Limit,
    Orders,
    SetOrders,
    Trigger,
    VotingRule,
)
from rostra.games.republic.page import measures, wording
from rostra.games.republic.page.asking import ASKING
from rostra.games.republic.page.forms import solitaire
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.forms.patterns import pattern
from rostra.games.republic.page.wording import name
from rostra.games.republic.questions import Kind
from rostra.render.forms import Choice, Label

_ROUTINE: Final[tuple[Kind, ...]] = (
    "redistribute",
    "contribute",
    "bid",
    "counter_bribe",
    "counter_tribune",
    "prosecute",
    "last_call",
    "trade",
    "play_cards",
    "victor",
)
_ASKING: Final = (
    Choice("", _("As usual")),
    Choice("ask", _("Always ask me")),
    Choice("unless_idle", _("Ask if I can act")),
    Choice("never", _("Never ask me")),
)
_RANSOMS: Final = (
    Choice("ask", _("Ask me")),
    Choice("at_once", _("Pay as soon as I can")),
    Choice("never", _("Never pay")),
)


def _asking(clerk: Clerk, now: Orders) -> dict[str, Any]:
    clerk.form.say(_("Not being waited for can show that you had no choice."), "R0.26")
    settings = clerk.rome.settings
    kinds = list(solitaire.ROUTINE if clerk.rome.solitaire else _ROUTINE)
    kinds += ["local_taxes"] if settings.provincial_wars else []
    kinds += ["declare"] if settings.rebel_governors else []
    wanted = now.asking | {
        kind: clerk.form.choose(f"ask-{kind}", ASKING[kind].topic, _ASKING, now.asking.get(kind))
        for kind in kinds
    }
    return {"asking": {kind: asking for kind, asking in wanted.items() if asking}}


def _always(clerk: Clerk, key: str, label: Label, now: dict[str, bool]) -> dict[str, bool]:
    choices = [Choice("", _("Ask me")), Choice("1", _("Always")), Choice("0", _("Never"))]
    answer = clerk.form.choose(key, label, choices, str(int(now["all"])) if "all" in now else "")
    by_senator = {senator: take for senator, take in now.items() if senator != "all"}
    return by_senator | ({"all": answer == "1"} if answer else {})


def _money(clerk: Clerk, now: Orders) -> dict[str, Any]:
    form, balances = clerk.form, {}
    orders = {
        "spoils": _always(clerk, "spoils", _("Governors take spoils"), now.spoils),
        "premiums": _always(clerk, "premiums", _("Raise grain prices"), now.premiums),
        "ransom": form.choose("ransom", _("Ransoms"), _RANSOMS, now.ransom),
    }
    note = _("Each is filled up in this order. The rest goes to the faction treasury.")
    if form.tick("balances", _("Share out my money for me"), bool(now.balances), note):
        for man in earners(clerk.rome, clerk.seat):
            usual = now.balances.get(man.id, 0)
            balances[man.id] = form.number(f"keep-{man.id}", name(man.id), 0, 999, usual)
    return orders | {"balances": balances}


def _limit(clerk: Clerk, key: str, label: Text, now: Limit | None, base: int) -> Limit | None:
    if not clerk.form.tick(key, label, now is not None):
        return None
    now = now or Limit(10, base)
    return Limit(
        clerk.form.number(f"{key}-talents", _("Spend at most"), 0, 999, now.talents),
        clerk.form.number(f"{key}-base", _("To bring the number to"), 0, 12, now.base),
    )


def _forum(clerk: Clerk, now: Orders) -> dict[str, Any]:
    form, bidding = clerk.form, None
    if form.tick("bidding", _("Bid for me at auctions"), now.bidding is not None):
        usual = now.bidding or Bidding(3)
        bidding = structs.replace(
            usual, talents=form.number("ceiling", _("Spend at most"), 1, 999, usual.talents)
        )
    return {
        "bidding": bidding,
        "defend_own": _limit(
            clerk, "own", _("Counter-bribe to keep my senators"), now.defend_own, 1
        ),
        "defend_others": _limit(
            clerk, "others", _("Counter-bribe for other targets"), now.defend_others, 5
        ),
        "bribing": _limit(clerk, "bribing", _("Raise my own bribes"), now.bribing, 9),
    }


def _battle(clerk: Clerk, now: Orders) -> dict[str, Any]:
    label = _("After a naval victory, decide for me whether to land")
    if not clerk.form.tick("landing", label, now.land_margin is not None):
        return {"land_margin": None}
    label = _("Land if stronger by at least")
    return {"land_margin": clerk.form.number("margin", label, -20, 20, now.land_margin or 0)}


def _rule_in_words(order: VotingRule | Trigger | Advance) -> Text:
    what = measures.pattern_in_words(order.pattern) if order.pattern else _("any measure")
    if isinstance(order, VotingRule):
        side = wording.SIDES[order.ballot.side or "abstain"]
        return _("%(side)s: %(what)s", side=side, what=what)
    if isinstance(order.action, Veto):
        return _("Veto: %(what)s", what=what)
    if isinstance(order.action, React):
        return _("%(side)s: %(what)s", side=name(order.action.card), what=what)
    return _("An answer in advance: %(verb)s", verb=order.action.verb())


def _new_rule(clerk: Clerk) -> dict[str, Any]:
    form = clerk.form
    choices = [
        Choice("", _("None")),
        *(Choice(side, label) for side, label in wording.SIDES.items()),
    ]
    choices.append(Choice("veto", _("Veto with a Tribune")))
    what: Any = form.choose("rule", _("A new rule"), choices)
    if not what:
        return {}
    matching = pattern(clerk, "rule")
    lasting = form.tick("lasting", _("In every Senate, not only this one or the next"))
    if what == "veto":
        return {"triggers": Trigger(Veto(), pattern=matching, lasting=lasting)}
    return {"votes": VotingRule(matching, Vote(what), lasting)}


def _senate(clerk: Clerk, now: Orders) -> dict[str, Any]:
    clerk.form.say(_("When a vote opens, the first rule that fits casts your ballot."), "R6.13")
    kept = {
        field: tuple(
            order
            for place, order in enumerate(getattr(now, field))
            if clerk.form.tick(f"{field}-{place}", _rule_in_words(order), True)
        )
        for field in ("votes", "triggers", "answers")
    }
    return kept | {field: (new, *kept[field]) for field, new in _new_rule(clerk).items()}


def standing_orders(clerk: Clerk) -> None:
    form, now = clerk.form, clerk.me.orders
    form.title, form.rule = _("Standing orders"), "R0.26"
    note = _(
        "You vote for your own proposals unless they are losing. You are not asked about last "
        "calls, trades that nobody has offered, gifts that earn nothing, or persuasions that do "
        "not threaten you."
    )
    changes: dict[str, Any] = {"usual": form.tick("usual", _("The usual orders"), now.usual, note)}
    changes |= solitaire.standing_order(clerk)
    for key, label, ask in (
        ("asking", _("When to ask me"), _asking),
        ("money", _("Money"), _money),
        ("forum", _("Auctions and persuasion"), _forum),
        ("senate", _("Votes and vetoes"), _senate),
        ("battle", _("Battles"), _battle),
    ):
        if key != "senate" or not clerk.rome.solitaire:
            with form.fold(key, label):
                changes |= ask(clerk, now)
    form.submit(_("Save"), SetOrders(structs.replace(now, **changes)))
