"""R0.34: the first edition's three options, and the preset that plays it."""

from typing import Final

from rostra.engine.options import Choice, Option, Options, switch
from rostra.engine.text import _

FEWEST_FOR_ADVANCED: Final = 3
_ADVANCED: Final = ("pontifex_maximus", "provincial_wars", "legionary_disbandment")

PRESET: Final = Option(
    "preset",
    _("Rules"),
    "second",
    (
        Choice("second", _("Second edition: the basic game, and the place to start.")),
        Choice(
            "first",
            _(
                "First edition, with exile. Three or more players also get the Pontifex Maximus,"
                " provincial wars and legionary disbandment."
            ),
            dict.fromkeys(("exile", "first_edition", *_ADVANCED), True),
        ),
    ),
)

FIRST_EDITION: Final = (
    switch(
        "exile",
        _("Exile"),
        default=False,
        on=_("A statesman on trial for his life may flee, and the Senate may recall him."),
        off=_("The accused must face the verdict."),
    ),
    switch(
        "first_edition",
        _("First-edition rules"),
        default=False,
        on=_("The deck is played out, money is shared out last, and cards are traded at any time."),
        off=_("The second edition’s rules apply."),
    ),
    switch(
        "matching_wars_at_once",
        _("Matching wars at once"),
        default=False,
        on=_("A matching war is active as soon as it is drawn. Rome is far likelier to fall."),
        off=_("A matching war is imminent first, and active next turn."),
    ),
)


def left_off(players: int) -> Options:
    """What the preset leaves off at a table of that size."""
    return dict.fromkeys(_ADVANCED, False) if players < FEWEST_FOR_ADVANCED else {}


def as_played(options: Options, players: int) -> Options:
    return options | left_off(players) if options.get("preset") == "first" else options
