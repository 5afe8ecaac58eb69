"""The host's options."""

from typing import Final

from rostra.engine.options import Choice, Option
from rostra.engine.text import _

OPTIONS: Final = (
    Option(
        "deployment",
        _("Deployment"),
        default="historical",
        choices=(
            Choice("historical", _("Historical: every block starts where it stood in 49 BC.")),
            Choice("free", _("Free: each side secretly rearranges its blocks among its cities.")),
        ),
    ),
)
