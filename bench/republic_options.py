"""Checked matches of republic under each option: `python -m bench.republic_options`.

`scripted` and `random` take turns to play a whole table. Each row counts the events that cite the
option's own rules, to show that it came into play.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Final

from bench.republic_matches import Figures, play
from rostra.engine.options import Options

ERAS: Final = ("early", "middle", "late")
PLAYERS: Final = ("scripted", "random")
OWN_RULES: Final = {
    "pontifex_maximus": (10, range(1, 15)),
    "provincial_wars": (10, range(15, 35)),
    "rebel_governors": (10, range(35, 60)),
    "legionary_disbandment": (10, range(60, 70)),
    "advocates": (10, range(70, 80)),
    "passing_laws": (10, range(80, 100)),
    "exile": (12, range(1, 10)),
    "first_edition": (12, range(10, 40)),
    "matching_wars_at_once": (12, range(40, 50)),
}
Table = Callable[[int], tuple[Options, int]]
"""The options and the number of seats of a series' nth match."""


def switched(names: list[str], number: int, eras: tuple[str, ...] = ERAS) -> Options:
    needed = ["provincial_wars"] * ("rebel_governors" in names)
    return {"scenario": eras[number % len(eras)], **dict.fromkeys(names + needed, True)}


def alone(name: str) -> Table:
    """The Early Republic has few provinces, few statesmen and no laws."""
    needs_later = name in ("provincial_wars", "rebel_governors", "passing_laws", "exile")
    return lambda number: (switched([name], number // 2, ERAS[needs_later:]), 3)


def mixed(number: int) -> tuple[Options, int]:
    rng = Random(number)
    return switched([name for name in OWN_RULES if rng.random() < 0.5], number), rng.choice((3, 4))


def small(era: str, seats: int) -> Table:
    return lambda _number: ({"scenario": era}, seats)


SERIES: Final[dict[str, Table]] = {
    **{name: alone(name) for name in OWN_RULES},
    "all": lambda number: (switched(list(OWN_RULES), number), 3),
    "first": lambda number: ({"scenario": ERAS[number % 3], "preset": "first"}, 3),
    **{f"{era}-{seats}": small(era, seats) for seats in (1, 2) for era in ERAS},
    "mixed": mixed,
}


def own_events(name: str, figures: Figures) -> str:
    if name not in OWN_RULES:
        return ""
    chapter, numbers = OWN_RULES[name]
    rules, kinds = {f"R{chapter}.{number}" for number in numbers}, Counter[str]()
    for (rule, kind), count in figures.events.items():
        kinds[kind] += count * (rule in rules)
    return ", ".join(f"{kind} {count}" for kind, count in (+kinds).most_common())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--series", nargs="+", choices=SERIES, default=SERIES)
    parser.add_argument("--matches", type=int, default=20, help="five times as many are mixed")
    arguments = parser.parse_args()
    print("| Series | Ended | Won | Events of its own rules |\n" + "| --- " * 4 + "|")
    for name in arguments.series:
        figures, matches = Figures(), arguments.matches * (5 if name == "mixed" else 1)
        for number in range(matches):
            options, seats = SERIES[name](number)
            play(options, PLAYERS[number % 2], seats, f"{name}|{number}", figures, check=True)
        ended = f"{matches - figures.endings['unfinished']} of {matches}"
        print(
            f"| {name} | {ended} | {figures.survived} | {own_events(name, figures)} |", flush=True
        )


if __name__ == "__main__":
    main()
