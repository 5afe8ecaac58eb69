"""R6.35: minor motions, which are polls beside the real business."""

from typing import Final

from rostra.engine.fields import OneOf, Words
from rostra.engine.offers import Offers
from rostra.games.republic import board
from rostra.games.republic.actions import AnswerMotion, Motion
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.session import Poll
from rostra.games.republic.state import Private, Rome

LONGEST: Final = 300


def motion_offers(rome: Rome, me: Private) -> Offers:
    return [offer(Motion, text=Words(LONGEST))] if rome.senate else []


def answer_offers(rome: Rome, me: Private) -> Offers:
    polls = rome.senate.motions if rome.senate else {}
    movers = [faction for faction, poll in polls.items() if me.faction not in poll.sides]
    sides = OneOf(("for", "against", "abstain"))
    return [offer(AnswerMotion, faction=OneOf(movers), side=sides)] if movers else []


def move(play: Play, faction: str, action: Motion) -> None:
    close_motion(play, faction)
    board.sitting(play.rome).motions[faction] = Poll(action.text, {faction: "for"})
    play.log("motion", "R6.35", faction=faction, text=action.text)


def answer(play: Play, faction: str, action: AnswerMotion) -> None:
    poll = board.sitting(play.rome).motions[action.faction]
    poll.sides[faction] = action.side
    if all(each in poll.sides for each in board.playing(play.rome)):
        close_motion(play, action.faction)


def close_motion(play: Play, faction: str) -> None:
    if poll := board.sitting(play.rome).motions.pop(faction, None):
        votes = {
            side: sum(board.votes(play.rome, f) for f, taken in poll.sides.items() if taken == side)
            for side in ("for", "against")
        }
        play.log(
            "motion-closed",
            "R6.35",
            faction=faction,
            text=poll.text,
            sides=poll.sides,
            ayes=votes["for"],
            noes=votes["against"],
        )
