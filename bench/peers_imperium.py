"""For `bench.peers`: `short` Imperium matches of 18 `random` bots, as `rostra simulate` plays them.

Each list is chosen, written as text, read, lodged and resolved, with provable dice and every
event of the report. Set-up is timed too. Every resolved order counts, also a void one.
"""

from random import Random

from bench.peers_clock import report
from rostra.bots.random import RandomBot
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.imperium import GAME
from rostra.games.imperium.tables import PLAYABLE

OPTIONS = resolve(GAME.options, {"preset": "short"})


def play(seed: int) -> int:
    terms = new_terms(GAME, OPTIONS, PLAYABLE, f"peers|{seed}")
    match, _first = Match.set_up(GAME, terms, dict.fromkeys(PLAYABLE, "bot:random"))
    match.keeps_history = False
    bot, rng, orders = RandomBot(), Random(seed), 0
    while not match.outcome():
        for seat in match.waiting_on():
            match.play_out(seat, bot.choose(None, match.offers(seat), rng))
        orders += [event.kind for event in match.deadline(()).events].count("order")
    return orders


if __name__ == "__main__":
    report(play)
