"""Tips for moves and regroups. The reason is what the survey says the move changes most."""

from random import Random
from statistics import mean
from typing import Final

from rostra.bots.bot import Turn
from rostra.bots.coach import Tip
from rostra.bots.lookahead import Choice, lookahead_of
from rostra.engine.text import Text, _, ngettext, series
from rostra.games.caesar.actions import EndMoves, Move, Regroup, Sail
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.coach.phrases import both, enemy_in, lit, menace, worth
from rostra.games.caesar.bot.geography import BY_LAND, BY_WATER, VICTORY_CITIES
from rostra.games.caesar.bot.search.schemes import Order, shift_of
from rostra.games.caesar.bot.search.survey import Survey
from rostra.games.caesar.names import place_name
from rostra.games.caesar.page.wording import block_names
from rostra.games.caesar.tables import NAVIS, SEAS, TURNS
from rostra.games.caesar.view import View
from rostra.games.caesar.winter import supply

GUESSES: Final = 8
"""The imagined worlds over which a battle's odds are averaged."""
SLIGHT: Final = 0.005


def march_tips(turn: Turn[View], board: Board, choice: Choice) -> list[Tip]:
    order = choice.action
    if isinstance(order, EndMoves):
        spent = _("You have no moves left, and nothing is gained by a free one.")
        idle = _("No move that is open to you improves your position.")
        return [Tip(_("End moves"), idle if board.decision.points else spent)]
    if not isinstance(order, Move | Sail | Regroup):
        return [Tip(_("End regroup"), _("Your blocks do most good where they stand."))]
    start, _via, end, blocks = shift = shift_of(order, board.decision.place or "")
    lookahead, rng = lookahead_of(turn.game), Random(0)
    surveys = [Survey(lookahead.imagine(turn, rng), board.side) for _world in range(GUESSES)]
    if end in board.theirs:
        more = [shift_of(o, start) for o in choice.aim or () if o.path[-1] == end]
        odds = mean(survey.after([shift, *more]).odds[end] for survey in surveys)
        reason = _battle(board, end, [each[0] for each in more], odds)
    else:
        before, after = surveys[0].prospects(), surveys[0].after([shift]).prospects()
        reason = _quiet(board, start, end, blocks[0], {c: after[c] - before[c] for c in after})
    return [Tip(_wording(board, order, start, end), reason, lit((start, end), blocks))]


def _wording(board: Board, order: Order, start: str, end: str) -> Text:
    names = {
        "blocks": block_names(order.blocks),
        "start": place_name(start),
        "end": place_name(end),
    }
    contest = board.view.contests.get(end)
    if isinstance(order, Regroup):
        return _("Regroup %(blocks)s to %(end)s", blocks=names["blocks"], end=names["end"])
    if isinstance(order, Sail):
        return _("Ship %(blocks)s from %(start)s to %(end)s", **names)
    if contest and contest.attacker == board.enemy:
        return _("Relieve %(end)s from %(start)s with %(blocks)s", **names)
    if end in board.theirs:
        return _("Attack %(end)s from %(start)s with %(blocks)s", **names)
    return _("Move %(blocks)s from %(start)s to %(end)s", **names)


def _battle(board: Board, place: str, further: list[str], odds: float) -> Text:
    reason = both(worth(place), enemy_in(board, place))
    if further:
        starts = series([place_name(start) for start in dict.fromkeys(further)])
        reason = both(reason, _("Follow with more blocks from %(places)s.", places=starts))
    tenths = min(9, max(1, round(10 * odds)))
    chance = ngettext(
        "By what you have seen of them, you win about %(num)d time in 10.",
        "By what you have seen of them, you win about %(num)d times in 10.",
        tenths,
    )
    return both(reason, chance)


def _quiet(board: Board, start: str, end: str, block: str, gains: dict[str, float]) -> Text:
    if end in VICTORY_CITIES and end not in board.ours:
        return both(worth(end), _("Nobody holds it."))
    if end in VICTORY_CITIES and (danger := menace(board, end)):
        return both(worth(end), danger)
    crowded = start not in SEAS and board.stack(start).count > supply(start)
    if crowded and board.view.turn == TURNS and not board.last_year:
        return _(
            "%(city)s feeds only %(num)d blocks, and winter follows this turn.",
            city=place_name(start),
            num=supply(start),
        )
    city = max(gains, key=gains.__getitem__)
    far = BY_WATER[city] if block in NAVIS else BY_LAND[city]
    if gains[city] > SLIGHT and far[end] < far[start]:
        return _nearer(board, city, end)
    if end in SEAS and end not in board.ours:
        return _("While you hold %(sea)s, land blocks can sail across it.", sea=place_name(end))
    if danger := menace(board, start):
        return both(danger, _("This move draws away from them."))
    if end in board.ours:
        return _("Blocks that stand together move for one point, and fight as one army.")
    return _("No other move that was tried did better.")


def _nearer(board: Board, city: str, end: str) -> Text:
    name = place_name(city)
    if city == end:
        return both(worth(city), _("A stronger garrison makes it safer."))
    if board.is_friendly(city):
        return both(
            worth(city), _("From %(place)s you can help to hold it.", place=place_name(end))
        )
    aim = _("This brings you nearer to %(city)s.", city=name)
    return both(aim, enemy_in(board, city) if city in board.theirs else _("Nobody holds it."))
