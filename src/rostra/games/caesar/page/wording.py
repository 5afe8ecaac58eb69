"""Phrases that the prompts, the log and the board share."""

from collections.abc import Sequence
from typing import Final

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.caesar.names import block_name, card_name, place_name
from rostra.games.caesar.tables import BLOCKS, CARDS, FIRST_YEAR, PLACES, SEAS, WATER_LINKS
from rostra.games.caesar.winter import supply
from rostra.render.presenter import Words

EVENT_POWERS: Final = {
    "apollo": _("Copies the card that your opponent played last turn."),
    "jupiter": _("A random enemy block beside one of your cities defects."),
    "mars": _("One group moves by land, and attacks by surprise."),
    "mercury": _("One group moves by land up to three links, or two to attack."),
    "neptune": _("One group of navis moves, and attacks by surprise."),
    "pluto": _(
        "One group moves by land, and may attack with 6 by major road, 3 by minor, 2 by strait."
    ),
    "vulcan": _("Every block in one enemy city loses a step."),
}
EVENT_FACES: Final = {
    "apollo": ("star", _("Copy their last card")),
    "jupiter": ("bolt", _("An enemy defects")),
    "mars": ("leader", _("Surprise by land")),
    "mercury": ("scroll", _("A forced march")),
    "neptune": ("trident", _("Surprise by sea")),
    "pluto": ("battle", _("A massed attack")),
    "vulcan": ("torch", _("Burn an enemy city")),
}


def year_name(year: int) -> int:
    return FIRST_YEAR + year - 1


def card_power(card: str) -> Text:
    if card in EVENT_POWERS:
        return EVENT_POWERS[card]
    return _(
        "%(moves)s, then %(levies)s.",
        moves=ngettext("%(num)d move", "%(num)d moves", CARDS[card].moves),
        levies=ngettext("%(num)d levy", "%(num)d levies", CARDS[card].levies),
    )


def played_as(card: str, order: str | None) -> Words:
    if order in (None, card):
        return card_name(card)
    return _("%(card)s as %(copied)s", card=card_name(card), copied=card_name(order or ""))


def count_blocks(count: int) -> Text:
    return ngettext("%(num)d block", "%(num)d blocks", count)


def block_names(blocks: Sequence[str]) -> Words:
    return series([block_name(block) for block in blocks])


def is_dead(leader: str) -> Text:
    return _("%(leader)s is dead", leader=block_name(leader))


def rating(block: str, attacking: bool = False) -> str:
    face = BLOCKS[block]
    return (
        f"{face.initiative_attacking if attacking else face.initiative_defending}{face.firepower}"
    )


def describe_block(block: str, strength: int | None) -> Text:
    """With no strength, the block is off the map."""
    face = BLOCKS[block]
    letters = "/".join(dict.fromkeys((face.initiative_defending, face.initiative_attacking)))
    values = {"letter": letters, "firepower": face.firepower, "most": face.max_strength}
    fights = _("Acts in slot %(letter)s, hits on %(firepower)d or less.", **values)
    if strength is not None:
        size = _("Strength %(now)d of %(most)d.", now=strength, **values)
    elif face.levy_city:
        size = _(
            "Up to %(most)d strong, raised in %(city)s.", city=place_name(face.levy_city), **values
        )
    elif face.type == "navis":
        size = _("Up to %(most)d strong, built in a major port.", **values)
    else:
        size = _("Up to %(most)d strong, raised in any city of yours.", **values)
    return _("%(first)s %(second)s", first=size, second=fights)


def describe_place(place: str) -> Text:
    kind, vp = PLACES[place].kind, PLACES[place].vp
    seas = series([place_name(sea) for sea in WATER_LINKS[place] if sea in SEAS])
    if kind == "sea":
        return _("A sea, adjoining %(seas)s.", seas=seas)
    what = {
        "inland": _("An inland city."),
        "port": _("A port on %(seas)s.", seas=seas),
        "major-port": _("A major port on %(seas)s.", seas=seas),
    }[kind]
    feeds = _("Feeds %(num)d blocks in winter.", num=supply(place))
    if vp:
        worth = ngettext("Worth %(num)d point.", "Worth %(num)d points.", vp)
        feeds = _("%(first)s %(second)s", first=worth, second=feeds)
    return _("%(first)s %(second)s", first=what, second=feeds)
