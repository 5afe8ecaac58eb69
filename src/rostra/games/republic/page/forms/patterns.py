"""Asking which measures an order or a pledge is about (R6.13)."""

from rostra.engine.text import _
from rostra.games.republic.board import playing
from rostra.games.republic.page import measures
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.proposals import Pattern
from rostra.render.forms import Choice


def pattern(clerk: Clerk, key: str) -> Pattern:
    kinds = [Choice(verb.verb(), label) for verb, label in measures.KINDS.items()]
    verb = clerk.form.choose(f"{key}-verb", _("Measure"), [Choice("", _("Any")), *kinds])
    factions = playing(clerk.rome)
    by = clerk.maybe(f"{key}-by", _("Put by"), factions, _("Anybody"))
    naming = clerk.maybe(
        f"{key}-naming", _("Naming"), [*factions, *clerk.rome.senators], _("Anybody")
    )
    return Pattern(verb or None, by, naming)
