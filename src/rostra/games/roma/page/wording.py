"""The game's terms (G18), dates, and the names of things on the page."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from rostra.engine.text import Text, _, number, pgettext, series
from rostra.games.roma.orders import Motion
from rostra.games.roma.page.grammar import faction_name, is_woman, person, the, where
from rostra.games.roma.tables import FACTIONS, TURNS_A_YEAR, year

STATS: Final = {
    "men": _("men"),
    "morale": _("morale"),
    "influence": _("influence"),
    "renown": _("renown"),
    "wealth": _("wealth"),
    "treasury": _("treasury"),
}
MARTIAL: Final = {
    "poor": _("poor"),
    "seasoned": _("seasoned"),
    "veteran": _("veteran"),
    "elite": _("elite"),
    "legendary": _("legendary"),
}
STATUSES: Final = {"held": _("held"), "contested": _("contested"), "besieged": _("besieged")}
KINDS: Final = {
    "territory": _("territory"),
    "settlement": _("settlement"),
    "fortification": _("fortification"),
    "port": _("port"),
    "sea": _("sea"),
}
TERRAINS: Final = {
    "plains": _("plains"),
    "hills": _("hills"),
    "forest": _("forest"),
    "mountains": _("mountains"),
    "marsh": _("marsh"),
    "desert": _("desert"),
    "sea": _("sea"),
}
STANCES: Final = {
    "attack": pgettext("stance", "Attack"),
    "careful": pgettext("stance", "Careful"),
    "starve": pgettext("stance", "Starve"),
    "avoid": pgettext("stance", "Avoid"),
}
_CONDITIONS: Final = {
    "healthy": _("healthy"),
    "ailing": _("ailing"),
    "wounded": _("wounded"),
    "incapacitated": _("incapacitated"),
    "dead": _("dead"),
    "devoted": _("devoted"),
    "loyal": _("loyal"),
    "wavering": _("wavering"),
    "rebellious": _("rebellious"),
    "proconsul": _("proconsul"),
    "legate": _("legate"),
    "senator": _("senator"),
    "chieftain": _("chieftain"),
    "client_ruler": _("client ruler"),
    "king": _("king"),
    "poor": MARTIAL["poor"],
}
_OF_A_WOMAN: Final = {
    "ailing": pgettext("feminine", "ailing"),
    "wounded": pgettext("feminine", "wounded"),
    "incapacitated": pgettext("feminine", "incapacitated"),
    "dead": pgettext("feminine", "dead"),
    "devoted": pgettext("feminine", "devoted"),
    "poor": pgettext("feminine", "poor"),
}
_MONTHS: Final = (
    _("January–February %(year)d BC"),
    _("March–April %(year)d BC"),
    _("May–June %(year)d BC"),
    _("July–August %(year)d BC"),
    _("September–October %(year)d BC"),
    _("November–December %(year)d BC"),
)
_MOTIONS: Final = {
    "triumph": _("a triumph for %(subject)s"),
    "consul": _("the consulship for %(subject)s"),
    "command": _("a command for %(subject)s"),
    "extend": _("a longer command for %(subject)s"),
    "funds": _("public funds for %(subject)s"),
    "land_law": _("a land law for the veterans of %(subject)s"),
    "censure": _("the censure of %(subject)s"),
    "recall": _("the recall of %(subject)s"),
    "public_enemy": _("a decree that makes %(subject)s a public enemy"),
    "prosecute": _("the prosecution of %(subject)s"),
    "grant": _("the grant %(of)s to %(subject)s"),
    "amnesty": _("an amnesty"),
}


def filled(pattern: Text, **values: Any) -> Text:
    """A message that was marked without its values."""
    return Text(pattern.singular, values)


def joined(parts: Iterable[Text | str], between: str = " · ") -> Text:
    values = {str(n): part for n, part in enumerate(parts)}
    return Text(
        between.join(f"%({name})s" for name in values) or "%(none)s", values or {"none": ""}
    )


def term(character: str, word: str) -> Text:
    """A health, loyalty, station or martial skill, as it is said of this character."""
    feminine = _OF_A_WOMAN.get(word) if is_woman(character) else None
    return feminine or _CONDITIONS.get(word) or MARTIAL[word]


def date(turn: int) -> Text:
    return filled(_MONTHS[(turn - 1) % TURNS_A_YEAR], year=-year(turn))


def people(characters: Iterable[str]) -> Text:
    return series(map(person, characters))


def signed(value: int) -> Text:
    return number(value, "+#,##0;−#,##0") if value else number(0)


def thousands(men: int) -> Text:
    """For a counter."""
    return number(men / 1000, "0.#k" if men < 10_000 else "0k")


def motion_words(motion: Motion, asker: str | None = None) -> Text:
    """What is asked for, as the object of a verb. `asker` is that verb's subject, if a mover."""
    subject = person(motion.subject) if motion.subject else ""
    if motion.subject == asker and motion.kind in ("triumph", "consul", "command", "funds"):
        subject = _("himself")
    return filled(_MOTIONS[motion.kind], subject=subject, **where(motion.cell or "roma"))


def camp_name(factions: Sequence[str]) -> Text:
    """One side of a war."""
    if len(factions) > 2 and FACTIONS[factions[0]].roman:
        return _("Rome")
    return series(map(faction_name, factions))


def war_name(kind: str, sides: Sequence[Sequence[str]]) -> Text:
    """In the middle of a sentence."""
    if kind == "foreign":
        foreigners = [each[0] for each in sides if each and not FACTIONS[each[0]].roman]
        return _("the war with %(side)s", side=series(map(the, foreigners)))
    return _("the Gallic war") if kind == "gallic" else _("the civil war")


def place(cell: str) -> str:
    return f"place:{cell}"


def piece(character: str) -> str:
    return f"person:{character}"


def colours(faction: str) -> str:
    """A faction's `data-seat`. Two factions share their id with a character."""
    return f"side-{faction}"
