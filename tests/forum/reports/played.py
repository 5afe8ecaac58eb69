"""Short matches between bots, shared by the tests of reports, pictures and dice."""

from functools import cache

from rostra.bots.bot import awaited_bot, bot_move
from rostra.bots.sitting import Sitting
from rostra.engine.catalogue import find_game
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.forum.reports.period import ended_in, period_of
from rostra.forum.reports.story import Footer, report_of
from rostra.render.presenter import presenter_of

FORUM_GAMES = ("imperium", "emperor", "roma")
SET_UPS = {
    "imperium": ({}, None, "scripted", 10),
    "emperor": ({"events": "random"}, 12, "scripted", 9),
    "roma": ({}, None, "random", 4),
    "caesar": ({}, None, "random", 5),
    "republic": ({}, None, "random", 2),
}


@cache
def record(game_id):
    """The bytes of a running match, some periods old."""
    options, count, bot, periods = SET_UPS[game_id]
    game = find_game(game_id)
    options = resolve(game.options, options)
    seats = game.seats_for(options, count)
    terms = new_terms(game, options, seats, "reports")
    sitting = Sitting.set_up(game, terms, dict.fromkeys(seats, f"bot:{bot}"))
    match = sitting.match
    while match.progress.dice.period <= periods and not match.outcome():
        if seat := awaited_bot(match):
            sitting.act(seat, bot_move(match, seat))
        else:
            sitting.log.append(match.deadline((), match.next_deadline(0)))
    return sitting.encode()


def sitting_of(game_id):
    return Sitting.decode(record(game_id))


def reports(sitting, presenter=None, footer=None):
    match = sitting.match
    for entry in sitting.log:
        for number in ended_in(entry):
            view = Match.resume(match.game, match.terms, entry.keyframe).view(None)
            period = period_of(sitting.log, number)
            yield report_of(presenter or presenter_of(match.game), period, view, footer or Footer())
