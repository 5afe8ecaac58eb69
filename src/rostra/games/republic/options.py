"""R0.34: the host's options."""

from typing import Final

from msgspec import Struct

from rostra.engine.options import Choice, Option, Span
from rostra.engine.text import _


class Settings(Struct, frozen=True, omit_defaults=True):
    scenario: str = "early"
    senate_limit: int = 4
    pontifex_maximus: bool = False
    advocates: bool = False
    passing_laws: bool = False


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
    ),
    Option("senate_limit", _("Failed nominations before a deciding vote"), 4, span=Span(1, 99)),
)
