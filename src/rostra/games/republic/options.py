"""R0.34: the host's options."""

from typing import Final

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.options import Choice, Option, Options, Span, deadline, switch
from rostra.engine.text import _
from rostra.games.republic.first_edition.preset import FIRST_EDITION, PRESET


class Settings(Struct, frozen=True, omit_defaults=True):
    scenario: str = "early"
    senate_limit: int = 4
    seating: str = "random"
    pontifex_maximus: bool = False
    provincial_wars: bool = False
    rebel_governors: bool = False
    legionary_disbandment: bool = False
    advocates: bool = False
    passing_laws: bool = False
    exile: bool = False
    first_edition: bool = False
    matching_wars_at_once: bool = False


ADVANCED: Final = (
    switch(
        "pontifex_maximus",
        _("Pontifex Maximus"),
        default=False,
        on=_("An office for life, with priests to appoint and a free veto."),
        off=_("Rome has no Pontifex and no priests."),
    ),
    switch(
        "provincial_wars",
        _("Provincial wars"),
        default=False,
        on=_("Provinces raise troops, and fight the wars that the Senate neglects."),
        off=_("Wars leave the provinces alone."),
    ),
    switch(
        "rebel_governors",
        _("Rebel governors"),
        default=False,
        on=_("A governor can revolt with his province’s troops. Needs provincial wars."),
        off=_("Only a victorious commander can revolt."),
    ),
    switch(
        "legionary_disbandment",
        _("Legionary disbandment"),
        default=False,
        on=_("A victor can settle his veterans, for oratory and influence."),
        off=_("Veterans stay under arms."),
    ),
    switch(
        "advocates",
        _("Advocates"),
        default=False,
        on=_("A prosecutor and an advocate argue each trial, and their oratory sways the vote."),
        off=_("The accused has no advocate."),
    ),
    switch(
        "passing_laws",
        _("Passing laws"),
        default=False,
        on=_("A law needs the Senate’s vote, and rewards its sponsors."),
        off=_("A law takes effect when it is played."),
    ),
)

OPTIONS: Final = (
    Option(
        "scenario",
        _("Scenario"),
        "early",
        (
            Choice("early", _("Early Republic: Carthage and Macedon threaten a small state.")),
            Choice("middle", _("Middle Republic: provinces, revolts and the Gracchi.")),
            Choice("late", _("Late Republic: Caesar, Pompey and armies that follow them.")),
            Choice("early-middle", _("Campaign: the Early and the Middle Republic.")),
            Choice("middle-late", _("Campaign: the Middle and the Late Republic.")),
            Choice("early-late", _("Campaign: all three eras.")),
            Choice("alternative", _("Alternative history: all the cards in one deck.")),
        ),
        prominent=True,
    ),
    PRESET,
    Option(
        "seating",
        _("Seating"),
        "random",
        (
            Choice("random", _("The factions’ places round the table are drawn by lot.")),
            Choice("listed", _("The factions sit in the order of the seats above.")),
        ),
    ),
    deadline(
        "deadline",
        _("Hours for a decision"),
        default=24,
        off=_("No deadline: the game waits for everybody."),
    ),
    Option("senate_limit", _("Failed nominations before a deciding vote"), 4, span=Span(1, 99)),
    *ADVANCED,
    *FIRST_EDITION,
)


def check_advanced(options: Options) -> None:
    """R0.34"""
    if options.get("rebel_governors") and not options.get("provincial_wars"):
        raise BadInput(
            _("Rebel governors needs provincial wars, since they revolt with provincial troops.")
        )
