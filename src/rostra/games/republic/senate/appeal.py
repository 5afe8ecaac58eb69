"""R6.67: the popular appeal."""

from rostra.engine.events import Modifier
from rostra.games.republic import board, odds
from rostra.games.republic.actions import Appeal
from rostra.games.republic.advanced import advocates
from rostra.games.republic.deaths import strike
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Prosecute
from rostra.games.republic.rows import row_for
from rostra.games.republic.senate import tally, verdict
from rostra.games.republic.senate.prosecutions import acquit, convict
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome
from rostra.games.republic.strength import bad_omens
from rostra.games.republic.tables import APPEAL

_CALM = 11  # Each point above it is a chit against the Censor and the prosecutor.


def may_appeal(rome: Rome, measure: Measure, faction: str) -> bool:
    return not measure.appealed and tally.accused_faction(rome, measure) == faction


def appeal(play: Play, measure: Measure, action: Appeal) -> None:
    rome, charge = play.rome, measure.parts[0]
    assert isinstance(charge, Prosecute)
    accused, measure.appealed = rome.senators[charge.accused], True
    if measure.means == "special":
        mood = Modifier("victim", -measure.victim_popularity, "R6.116")
    else:
        mood = Modifier("popularity", accused.popularity, "R6.67")
    modifiers = (mood, *bad_omens(rome))
    dice = 3 if board.able_to(accused, "three_dice_appeal") and not action.two_dice else 2  # R13.17
    total = play.roll("appeal", dice) + odds.added(modifiers)
    row = row_for(APPEAL, total)
    play.log(
        "appeal",
        "R6.67",
        modifiers=modifiers,
        senator=accused.id,
        total=total,
        result=row.appeal_result,
        votes=row.appeal_votes,
    )
    measure.noes += max(0, row.appeal_votes)
    measure.ayes += max(0, -row.appeal_votes)
    if row.appeal_result == "votes":
        return
    verdict.clear_floor(play, measure, "appealed", "R6.67", passed=row.appeal_result == "killed")
    if row.appeal_result == "killed":
        convict(play, measure, charge, fatal=True)
        advocates.lynch(play, measure, total)
    else:
        acquit(play, measure, charge)
        hated = [
            s for s in board.present(rome) if s.office == "censor" or s.id == measure.prosecutor
        ]
        strike(play, total - _CALM, [s for s in hated if s is not accused], "mob", "R6.67")
