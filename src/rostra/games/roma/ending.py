"""G15.1, G15.4 to G15.6: when the campaign ends, and what each has made of it."""

from typing import Final

from rostra.games.roma.ambitions import GOALS, POINTS, first_man, republic_stands, state_of_rome
from rostra.games.roma.realms import past_war
from rostra.games.roma.state import Ending, Legacy, Position, Score, Verdict
from rostra.games.roma.tables import PLAYABLE
from rostra.games.roma.turn import Turn

AFTERMATH: Final = 4


def final_turn(position: Position) -> int:
    """G15.1, as things stand."""
    war, last = past_war(position, "civil"), position.settings.last_turn
    return min(last, war.ended + AFTERMATH) if war and war.victor else last


def legacy(position: Position, who: str, *, final: bool = False) -> Legacy:
    """G15.4. The ambition counts once the campaign is over, or as if it were with `final`."""
    character = position.characters[who]
    judged = (final or position.ending is not None) and who in GOALS
    points = (
        sum(POINTS[deed - 1] for deed in character.deeds),
        POINTS[2] if judged and GOALS[who][2].holds(position, character) else 0,
        character.renown // 5,
        character.influence // 5 if character.in_play else 0,
        character.wealth // 10 if character.in_play else 0,
    )
    return Legacy(who, *points, sum(points))


def score(position: Position, seat: str) -> Score:
    """G15.5, G15.6: as if the campaign ended now."""
    own = legacy(position, seat, final=True)
    points = own.total
    for stint in position.players[seat].later:
        reached = stint.left_at
        if reached is None:
            reached = legacy(position, stint.character, final=True).total
        points += max(0, reached - stint.taken_at) // 2
    verdict: Verdict = "triumphant" if own.ambition else "remembered" if own.deeds else "forgotten"
    return Score(seat, points, verdict)


def conclude(turn: Turn) -> None:
    position = turn.position

    def renown(who: str) -> int:
        return position.characters[who].renown

    ranking = [legacy(position, who, final=True) for who in sorted(PLAYABLE)]
    ranking.sort(key=lambda each: (-each.total, -renown(each.character)))
    scores = [score(position, seat) for seat in sorted(position.players)]
    scores.sort(key=lambda each: (-each.score, -renown(each.seat)))
    first = first_man(position)
    ending = position.ending = Ending(
        state_of_rome(position),
        republic_stands(position),
        first.id if first else None,
        tuple(ranking),
        tuple(scores),
    )
    winner = ranking[0].character
    turn.record("ended", "G15.4", rome=ending.rome, first_man=ending.first_man, winner=winner)
