"""Campaigns of Roma with `scripted` in every seat, against each target of G19.

Run: python -m bench.roma_balance [CAMPAIGNS]. It exits with 1 if a target is missed.
"""

import statistics
import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random

from msgspec import Struct

from rostra.bots.bot import plain_bot
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.roma import GAME
from rostra.games.roma.tables import PLAYABLE, ROMAN_FACTIONS


class Campaign(Struct):
    gallic_victor: str | None = None
    gallic_end: int | None = None
    outbreak: int | None = None
    rome: str = ""
    complied: bool = False
    revolt: bool = False
    parthia_won: bool = False
    caesar_gone: bool = False
    battles: int = 0
    winner: str = ""
    ambitions: list[str] = []


class Measure(Struct):
    name: str
    value: float
    least: float
    most: float

    @property
    def is_met(self) -> bool:
        return self.least <= self.value <= self.most


def play(seed: str) -> Campaign:
    terms = new_terms(GAME, resolve(GAME.options, {}), PLAYABLE, seed)
    match, _first = Match.set_up(GAME, terms, dict.fromkeys(PLAYABLE, "bot:scripted"))
    match.keeps_history = False
    bot, rng, seen = plain_bot(GAME), Random(seed), Campaign()
    while not match.outcome():
        for seat in match.waiting_on():
            match.play_out(seat, bot.choose(None, [], rng))
        turn = match.state.position.turn
        for event in match.deadline(()).events:
            values = event.values
            seen.battles += event.kind == "battle" and not values["storm"]
            seen.complied |= event.kind == "complied"
            if event.kind == "war":
                seen.outbreak = turn if values["war"] == "civil" else seen.outbreak
                seen.revolt |= values["cause"] == "revolt"
            elif event.kind == "war-ended":
                seen.parthia_won |= values["victor"] == "parthia"
                if values["war"] == "gallic":
                    seen.gallic_victor, seen.gallic_end = values["victor"], turn
    position = match.state.position
    seen.rome, seen.winner = position.ending.rome, position.ending.ranking[0].character
    seen.caesar_gone = not position.characters["caesar"].in_play
    seen.ambitions = [each.character for each in position.ending.ranking if each.ambition]
    return seen


def measures(campaigns: Sequence[Campaign]) -> Iterator[Measure]:
    def share(test: Callable[[Campaign], object]) -> float:
        return 100 * sum(bool(test(each)) for each in campaigns) / len(campaigns)

    def median(number: Callable[[Campaign], int | None]) -> float:
        return statistics.median([n for each in campaigns if (n := number(each)) is not None])

    yield Measure(
        "Rome wins the Gallic war, %", share(lambda c: c.gallic_victor in ROMAN_FACTIONS), 70, 90
    )
    yield Measure("The Gauls win it, %", share(lambda c: c.gallic_victor == "gauls"), 7, 25)
    yield Measure("Median turn on which it ends", median(lambda c: c.gallic_end), 10, 18)
    yield Measure("A civil war breaks out, %", share(lambda c: c.outbreak), 70, 90)
    yield Measure("Median turn of the outbreak", median(lambda c: c.outbreak), 17, 22)
    yield Measure("The rebel wins, %", share(lambda c: c.rome == "autocracy"), 22, 45)
    yield Measure("The rebel loses, %", share(lambda c: c.rome == "republic_restored"), 18, 40)
    yield Measure("Amnesty, %", share(lambda c: c.rome == "reconciled"), 3, 15)
    yield Measure(
        "The civil war is unfinished, %", share(lambda c: c.rome == "unending_war"), 0, 20
    )
    yield Measure("A dynast complies, %", share(lambda c: c.complied), 8, 25)
    yield Measure("A client ruler revolts, %", share(lambda c: c.revolt), 25, 60)
    yield Measure("Parthia wins its war, %", share(lambda c: c.parthia_won), 10, 40)
    yield Measure("Caesar is out of play, %", share(lambda c: c.caesar_gone), 20, 50)
    yield Measure("Median field battles", median(lambda c: c.battles), 8, 20)
    each_one = 100 / len(campaigns)
    wins = {who: each_one * sum(c.winner == who for c in campaigns) for who in PLAYABLE}
    yield Measure("Characters who win 3% or more", sum(n >= 3 for n in wins.values()), 6, 12)
    for who in PLAYABLE:
        fulfilled = each_one * sum(who in c.ambitions for c in campaigns)
        yield Measure(f"{who} wins, %", wins[who], each_one, 50)
        yield Measure(f"{who} fulfils the ambition, %", fulfilled, 3, 100)


def main() -> int:
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    found = list(measures([play(f"balance|{number}") for number in range(count)]))
    print(f"{count} campaigns")
    for each in found:
        verdict = "" if each.is_met else "  MISSED"
        print(f"{each.name:42}{each.value:6.1f}   target {each.least:g} to {each.most:g}{verdict}")
    return 0 if all(each.is_met for each in found) else 1


if __name__ == "__main__":
    sys.exit(main())
