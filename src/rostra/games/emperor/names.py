"""What the armies, terrains, terms and events are called, and what the events do."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Final

from rostra.engine.names import spellings, translatable
from rostra.engine.text import Text, _, ngettext, number, series
from rostra.games.emperor.state import Custom, Happening
from rostra.games.emperor.tables import COLOURS, PACKAGE

ARMY_NAMES: Final = {
    "legion": _("Legion"),
    "barbarian": _("Barbarian"),
    "nomad": _("Nomad"),
    "phalanx": _("Phalanx"),
}
TERRAIN_NAMES: Final = {
    "plains": _("plains"),
    "hills": _("hills"),
    "forest": _("forest"),
    "mountains": _("mountains"),
}
TERM_NAMES: Final = {
    "base": _("Base"),
    "support": _("Support"),
    "defending": _("Defending"),
    "ground": _("Ground"),
    "favoured": _("Favoured terrain"),
    "home": _("Home"),
    "surrounded": _("Surrounded"),
    "matchup": _("Matchup"),
    "event": _("Events"),
}
TERM_CAUSES: Final = {
    "support": _("own land beside it"),
    "ground": _("from plains; in mountains"),
    "home": _("the home’s own army"),
    "surrounded": _("by friends only, or foes only"),
    "matchup": _("the better army type"),
}
TERM_RULES: Final = {term: f"E5.{number}" for number, term in enumerate(TERM_NAMES, 4)}
GROUP_NAMES: Final = {
    **ARMY_NAMES,
    "plains": _("armies of the plains"),
    "hills": _("armies of the hills"),
    "forest": _("armies of the forest"),
    "mountains": _("armies of the mountains"),
    "attackers": _("attackers"),
    "defenders": _("defenders"),
}
EVENT_NAMES: Final = {
    "double_claim": _("Land Rush"),
    "army_advantage": _("Favour of Mars"),
    "no_claims": _("Holy Day"),
    "storms": _("Storms"),
    "fair_winds": _("Fair Winds"),
    "truce": _("Truce"),
    "high_walls": _("High Walls"),
    "war_fever": _("War Fever"),
    "reversed_cycle": _("New Tactics"),
}
EFFECTS: Final = {
    "double_claim": _("Everybody has two claims."),
    "army_advantage": _("One army type has +2."),
    "no_claims": _("No claims, invasions or landings. Homes may still be founded."),
    "storms": _("No fleet sails or lands."),
    "fair_winds": _("A fleet lands on the day that it sails, for one claim."),
    "truce": _("No attacks or landings on owned land."),
    "high_walls": _("Every defender has +2."),
    "war_fever": _("Every attacker has +2."),
    "reversed_cycle": _("Each army type beats the one that usually beats it."),
}
LIFTS: Final = {
    "peace": _("The peace is lifted."),
    "home_protection": _("Any home may be attacked."),
}


def printed(english: str) -> Text:
    """The name of a territory or a colour, in the reader's language."""
    return translatable(PACKAGE, english)


def seats_by_colour(seats: Iterable[str]) -> dict[str, str]:
    """Under its name in every language."""
    coloured = zip(COLOURS, seats, strict=False)
    return {name: seat for colour, seat in coloured for name in spellings(PACKAGE, colour)}


def signed(amount: int) -> Text:
    return number(amount, "+0;−0")


def event_name(event: Happening) -> Text | str:
    return event.custom.name if event.custom else EVENT_NAMES[event.id]


def effect_of(event: Happening) -> Text | str:
    """All that it changes, in sentences."""
    if not event.custom:
        return _effect(event.id, event.army)
    custom = event.custom
    said = [_effect(each, event.army) for each in custom.effects] + _changes(custom)
    parts: list[Text | str] = [custom.text, *said] if custom.text else [*said]
    return sentences(parts or [_("It changes no rule.")])


def sentences(parts: Sequence[Text | str]) -> Text | str:
    return reduce(lambda a, b: _("%(first)s %(second)s", first=a, second=b), parts)


def _effect(effect: str, army: str | None) -> Text:
    if effect == "army_advantage" and army:
        return _("Every %(army)s army has +2.", army=ARMY_NAMES[army])
    return EFFECTS[effect]


def _changes(custom: Custom) -> list[Text]:
    changes = [
        _("%(amount)s for %(group)s.", amount=signed(bonus.amount), group=GROUP_NAMES[bonus.to])
        for bonus in custom.bonuses
    ]
    if (claims := custom.allowance) is not None:
        changes.append(
            ngettext("Everybody has %(num)d claim.", "Everybody has %(num)d claims.", claims)
        )
    if custom.terms_off:
        terms = series(TERM_NAMES[term] for term in custom.terms_off)
        changes.append(_("Not counted in strength: %(terms)s.", terms=terms))
    return changes + [LIFTS[lift] for lift in custom.lifts]
