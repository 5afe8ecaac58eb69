"""What the page calls factions, senators, cards and the parts of a turn."""

from collections.abc import Iterable
from typing import Final

from rostra.engine.names import translatable
from rostra.engine.text import Text, _, ngettext, series
from rostra.games.republic.tables import (
    CARDS,
    CIVIL_WAR,
    EVENTS,
    GAMES,
    OFFICES,
    PACKAGE,
    PROVINCES,
    RAIDERS,
    SENATORS,
)
from rostra.render.presenter import SeatStyle, Words


def printed(english: str) -> Text:
    """A name from the tables, in the reader's language."""
    return translatable(PACKAGE, english)


SEATS: Final = {
    "laurel": SeatStyle(_("Laurel"), "laurel", _("Honour is won in the field.")),
    "anchor": SeatStyle(_("Anchor"), "anchor", _("Steady hands keep the treasury.")),
    "eagle": SeatStyle(_("Eagle"), "eagle", _("The legions remember their friends.")),
    "torch": SeatStyle(_("Torch"), "torch", _("The people must be heard.")),
    "star": SeatStyle(_("Star"), "star", _("Old families, long memories.")),
    "trident": SeatStyle(_("Trident"), "trident", _("Who holds the sea, feeds the city.")),
}
ERAS: Final = {
    "early": _("Early Republic"),
    "middle": _("Middle Republic"),
    "late": _("Late Republic"),
}
PHASES: Final = {
    "mortality": _("Mortality"),
    "revenue": _("Revenue"),
    "forum": _("Forum"),
    "population": _("Population"),
    "senate": _("Senate"),
    "combat": _("Combat"),
    "revolution": _("Revolution"),
}
ABOUT_PHASES: Final = {
    "mortality": _("Imminent wars break out, and a senator may die."),
    "revenue": _("Senators earn money, and the State pays its bills."),
    "forum": _("Each faction draws a card, and may win senators and knights."),
    "population": _("The people’s mood is rolled. The more unrest, the worse."),
    "senate": _("Offices, trials, forces and commands are decided."),
    "combat": _("Each commander fights his war."),
    "revolution": _("Cards are traded and played. A victor comes home, or revolts."),
}
SENATE_STEPS: Final = {
    "consuls": _("Consuls"),
    "pontifex": _("Pontifex"),
    "dictator": _("Dictator"),
    "censor": _("Censor"),
    "prosecutions": _("Prosecutions"),
    "governors": _("Governors"),
    "business": _("Other business"),
    "closing": _("Closing"),
}
SIDES: Final = {"for": _("For"), "against": _("Against"), "abstain": _("Abstain")}
RESULTS: Final = {
    "victory": _("Victory"),
    "stalemate": _("Stalemate"),
    "standoff": _("Standoff"),
    "disaster": _("Disaster"),
    "defeat": _("Defeat"),
}
STATUSES: Final = {"active": _("Active"), "imminent": _("Imminent"), "inactive": _("Inactive")}
BILLS: Final = {1: "I", 2: "II", 3: "III"}

_KNOWN_AS: Final = {
    "scipio_africanus": "Scipio Africanus",
    "fabius_maximus": "Fabius Maximus",
    "flamininus": "Flamininus",
    "aemilius_paullus": "Aemilius Paullus",
    "cato_elder": "Cato the Elder",
    "scipio_aemilianus": "Scipio Aemilianus",
    "sulla": "Sulla",
    "flaccus": "Flaccus",
    "glaucia": "Glaucia",
    "laenas": "Laenas",
    "tiberius_gracchus": "Tiberius Gracchus",
    "gaius_gracchus": "Gaius Gracchus",
    "gaius_marius": "Gaius Marius",
    "caesar": "Caesar",
    "cato_younger": "Cato the Younger",
    "cicero": "Cicero",
    "crassus": "Crassus",
    "lucullus": "Lucullus",
    "pompey": "Pompey",
}
_NAMES: Final[dict[str, Words]] = {
    **{
        thing.id: printed(thing.name)
        for table in (OFFICES, GAMES, EVENTS, PROVINCES, CARDS)
        for thing in table.values()
    },
    **{statesman: printed(short) for statesman, short in _KNOWN_AS.items()},
    **{seat: style.name for seat, style in SEATS.items()},
    CIVIL_WAR: _("Civil War"),
    RAIDERS: _("barbarian raiders"),
    "pontifex-veto": _("the Pontifex Maximus"),
}


def name(thing: str) -> Words:
    """Ids are unique across factions, cards, provinces, events and offices (R13.1)."""
    return _NAMES.get(thing, thing)


def names(things: Iterable[str], style: str = "and") -> Text:
    return series(map(name, things), style)


def war(thing: str) -> Words:
    """A province's own name would not say that it is in revolt."""
    return _("Revolt of %(province)s", province=name(thing)) if thing in PROVINCES else name(thing)


def event(thing: str, level: int) -> Text:
    return printed(EVENTS[thing].second_name if level > 1 else EVENTS[thing].name)


def tribune(using: str) -> Words:
    """The card, or whoever acts as one."""
    return _("a Tribune") if using == "tribune" else name(using)


def code(senator: str) -> str:
    return SENATORS[senator].code or str(SENATORS[senator].number)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def talents(count: int) -> Text:
    return ngettext("%(num)d talent", "%(num)d talents", count)


def votes(count: int) -> Text:
    return ngettext("%(num)d vote", "%(num)d votes", count)


def units(legions: int, fleets: int = 0, veterans: int = 0) -> Text:
    """`legions` does not count the veterans."""
    counted = (
        (legions, ngettext("%(num)d legion", "%(num)d legions", legions)),
        (veterans, ngettext("%(num)d veteran legion", "%(num)d veteran legions", veterans)),
        (fleets, ngettext("%(num)d fleet", "%(num)d fleets", fleets)),
    )
    some = [words for count, words in counted if count]
    return series(some) if some else _("no units")
