"""The decisions of the game for one or two. Importing this adds them to `asking.ASKING`."""

from rostra.engine.text import _
from rostra.games.republic.page.asking import ASKING, Asking

ASKING.update(
    {
        "grain": Asking(
            _("The price of grain"),
            _("Is grain to be sold dear in the drought?"),
            "R13.46",
            _("No guideline settles this, so you decide for the neutral."),
        ),
        "coalition": Asking(
            _("The ruling coalition"),
            _("Will you join this coalition?"),
            "R11.21",
            _("Only its members pick from the spoils. If you refuse, the next majority is tried."),
            yes_no=(_("Join"), _("Refuse")),
        ),
        "partners": Asking(
            _("The ruling coalition"),
            _("Choose your partners in government."),
            "R11.21",
            _("Together you need more than half of the votes."),
        ),
        "priority": Asking(_("The military plan"), _("Which of these wars comes first?"), "R11.26"),
        "pick": Asking(
            _("The spoils"),
            _("Pick from the spoils."),
            "R11.34",
            _("Once the offices and provinces are filled, the first pass ends the spoils."),
            _("Pass"),
        ),
        "intercede": Asking(
            _("A Tribune against a pick"),
            _("Will your Tribune stop %(faction)s?"),
            "R11.43",
            None,
            _("Let it stand"),
        ),
        "strike": Asking(
            _("An assassination check"), _("Your faction must strike at %(senator)s."), "R11.50"
        ),
        "final_call": Asking(
            _("Last call"),
            _("Last call before the armies march."),
            "R11.20",
            _("This is the turn’s last chance to call for an assassin."),
            _("Go on"),
        ),
        "war_orders": Asking(
            _("Your military plan"),
            _("No neutral governs with you: raise and send the forces."),
            "R11.26",
            _("Raise forces first, then send them. Sending the chair to war closes the Senate."),
            _("Close the Senate"),
        ),
        "levy": Asking(
            _("Recruitment"),
            _("How many units does Rome raise?"),
            "R11.29",
            _("Only you can guard against bankruptcy."),
        ),
        "commander": Asking(_("Marching orders"), _("Who commands in the %(war)s?"), "R11.27"),
        "shares": Asking(
            _("Marching orders"), _("Share out the extra units and the veterans."), "R11.27"
        ),
        "surplus": Asking(_("The hand limit"), _("Which card does it discard?"), "R11.49"),
    }
)
