"""Writing an order as a line that reads back to it, in either language."""

from functools import lru_cache
from typing import Final

from msgspec import structs

from rostra.engine.text import Text, named
from rostra.games.roma.forms import FORMS, MOTION_FORMS, STANCE_WORDS, Tongue
from rostra.games.roma.orders import Motion, Order
from rostra.games.roma.tables import CELLS, CHARACTERS, FACTIONS

_OPTIONAL_SLOTS: Final = ("via", "motion", "target")
_BRACKETS: Final = str.maketrans("", "", "[]")


def line(order: Order) -> str:
    """The canonical line, in which orders are stored."""
    return spelled(order, "en")


def said(order: Order) -> Text:
    """The line in the reader's language."""
    return named(spelled(order, "en"), pt_BR=spelled(order, "pt"))


def said_motion(motion: Motion) -> Text:
    return named(_motion(motion, "en"), pt_BR=_motion(motion, "pt"))


@lru_cache(maxsize=8192)
def spelled(order: Order, tongue: Tongue) -> str:
    if order.fallbacks:
        choices = (structs.replace(order, fallbacks=()), *order.fallbacks)
        return (" or " if tongue == "en" else " ou ").join(spelled(o, tongue) for o in choices)
    template = next(
        form.template(tongue)
        for form in FORMS
        if form.kind == order.kind
        and not form.stance
        and all(getattr(order, slot) for slot in _OPTIONAL_SLOTS if f"{{{slot}}}" in form.en)
    )
    target, cell = character_word(order.target, tongue), cell_word(order.cell, tongue)
    return bare(template).format(
        cell=cell,
        via=", ".join(cell_word(stop, tongue) for stop in order.via),
        target=target,
        quarry=target or cell,
        mover=character_word(order.mover, tongue),
        faction=faction_word(order.faction, tongue),
        amount=order.amount,
        stance=STANCE_WORDS[order.stance][tongue == "pt"] if order.stance else "",
        motion=_motion(order.motion, tongue) if order.motion else "",
    )


def bare(template: str) -> str:
    return template.translate(_BRACKETS)


def _motion(motion: Motion, tongue: Tongue) -> str:
    return bare(MOTION_FORMS[motion.kind][tongue == "pt"]).format(
        subject=character_word(motion.subject, tongue), cell=cell_word(motion.cell, tongue)
    )


def cell_word(cell: str | None, tongue: Tongue) -> str:
    return "" if not cell else CELLS[cell].name_en if tongue == "en" else CELLS[cell].name_pt


def character_word(who: str | None, tongue: Tongue) -> str:
    if not who:
        return ""
    return who.replace("_", " ").title() if tongue == "en" else CHARACTERS[who].name_pt


def faction_word(faction: str | None, tongue: Tongue) -> str:
    if not faction:
        return ""
    return faction.title() if tongue == "en" else FACTIONS[faction].name_pt.removeprefix("O ")
