"""How often a player of the Republic is waited for: `python -m bench.republic_waits`.

Five people play the Early Republic with the standing orders that a seat starts with. The `scripted`
bot decides for them. Everybody who is awaited answers in the same round.
"""

import argparse
from collections import Counter
from random import Random
from statistics import mean, median, quantiles

from rostra.bots.bot import plain_bot
from rostra.engine.catalogue import find_game
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve

Counts = Counter[tuple[str, int]]
"""By seat and turn. Under the seat "", the table's rounds."""


def play(seed: str) -> tuple[Counts, Counts]:
    """The waits and the actions of every whole turn.

    A wait begins when a seat becomes awaited, and lasts while it is: a player who answers and is
    asked something else at once has been waited for once.
    """
    game = find_game("republic")
    options, bot, rng = resolve(game.options, {}), plain_bot(game), Random(seed)
    seats = game.seats_for(options, 5)
    match, _entry = Match.set_up(
        game, new_terms(game, options, seats, seed), dict.fromkeys(seats, PERSON)
    )
    waits, actions = Counts(), Counts()
    while waiting := list(match.waiting_on()):
        waits["", match.state.rome.turn] += 1
        for seat in waiting:
            waits[seat, match.state.rome.turn] += seat in match.waiting_on()
            while seat in match.waiting_on():
                actions[seat, match.state.rome.turn] += 1
                match.act(seat, bot.choose(match.view(seat), match.offers(seat), rng))
    whole = range(1, match.state.rome.turn)
    return (
        Counts({key: count for key, count in waits.items() if key[1] in whole}),
        Counts({key: count for key, count in actions.items() if key[1] in whole}),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20)
    played = [play(f"waits-{number}") for number in range(max(1, parser.parse_args().matches))]
    rows = {
        "waits for a seat": [
            n for waits, _ in played for (seat, _turn), n in waits.items() if seat
        ],
        "actions of a seat": [n for _, actions in played for n in actions.values()],
        "rounds of the table": [
            n for waits, _ in played for (seat, _turn), n in waits.items() if not seat
        ],
    }
    print(f"{'In a turn':22}{'samples':>8}{'median':>8}{'mean':>8}{'90%':>8}")
    for name, counts in rows.items():
        high = quantiles(counts, n=10)[-1]
        print(f"{name:22}{len(counts):8}{median(counts):8.1f}{mean(counts):8.1f}{high:8.1f}")


if __name__ == "__main__":
    main()
