"""The coach in the terminal."""

from rostra.bots.bot import latest_seen, luck_of, turn_of
from rostra.bots.coach import Advice, advise
from rostra.bots.lookahead import lookahead_of
from rostra.bots.sitting import Sitting
from rostra.cli.output import say
from rostra.engine.errors import BadInput
from rostra.engine.text import _


def advice_for(sitting: Sitting, seat: str, switched_on: bool) -> Advice:
    """As on the page, the coach is on for a lone person, and among people by the host's choice."""
    match = sitting.match
    if not match.game.coach:
        raise BadInput(_("This game has no coach."))
    if len(sitting.people()) > 1 and not switched_on:
        raise BadInput(_("Among people the coach is off. Start with --coach to switch it on."))
    seen = latest_seen(sitting.log, seat, lookahead_of(match.game).memory)
    return advise(turn_of(match, seat, seen), luck_of(match, seat))


def print_advice(advice: Advice) -> None:
    say(_("The coach suggests"), "bold cyan")
    for tip in advice.tips:
        say(tip.move, "bold")
        if tip.reason:
            say(tip.reason)
