"""CPU time to read posts, at two sizes: `python -m bench.posts`.

Time grows in line with size if the last column is near 4, whatever the text's shape.
"""

import argparse
import time
from collections.abc import Callable
from typing import Final

from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.forum.posts import MOST_BYTES, Corrections, read_posts

Shape = Callable[[int, str], str]
"""From a size in bytes and a typical order, a text of about that size."""

ORDERS: Final = {
    "imperium": "We march on Ligura!",
    "emperor": "I'll take 18 or 19",
    "roma": "marcho para Massilia",
}


def repeated(unit: str, head: str = "Ann: ") -> Shape:
    def shape(size: int, order: str) -> str:
        said = unit.replace("ORDER", order)
        return head + said * (size // len(said.encode()))

    return shape


def thread(size: int, order: str) -> str:
    story = "The senate sat late, and the lamps burned low over the maps of the north. " * 3
    posts = (
        f"by Ann » Mon Mar 02, 2026 9:14 pm\nBen wrote:\nNews {n}?\n{n}. {story}\n{order}\nTop\n"
        for n in range(size // (len(story) + len(order) + 80))
    )
    return "".join(posts)


def nested(size: int, order: str) -> str:
    depth = size // 20
    return "Ann: " + "[quote=Ben]" * depth + order + "[/quote]" * depth + order


def copied_quotes(size: int, order: str) -> str:
    depth = size // 32
    return "Ann\nMar 2, 2026\n#1\n" + "Ben said:\n" * depth + "x\nClick to expand...\n" * depth


SHAPES: Final[dict[str, Shape]] = {
    "a phpBB thread": thread,
    "nested BBCode quotes": nested,
    "nested copied quotes": copied_quotes,
    "quotes never closed": repeated("[quote=Ben]ORDER\n"),
    "copied quotes never closed": repeated("Ben wrote:\nORDER\n"),
    "brackets and stars": repeated('[quote="[*_~'),
    "one endless sentence": repeated("we march, and "),
    "one endless word": repeated("a"),
    "nothing but orders": repeated("Ann: ORDER\n", ""),
    "a sheet": repeated('Ann,"ORDER"\n', "author,orders\n"),
}


def seconds(match: Match, pasted: bytes) -> float:
    corrections = Corrections(authors={"Ann": match.terms.seats[0]})
    started = time.process_time()
    try:
        read_posts(match, pasted, corrections=corrections)
    except BadInput:
        if len(pasted) <= MOST_BYTES:
            raise
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=ORDERS, default="imperium")
    parser.add_argument("--kilobytes", type=int, default=2000, help="the larger size")
    arguments = parser.parse_args()
    if not 4 <= arguments.kilobytes <= 2000:
        parser.error("--kilobytes must be from 4 to 2000")

    game, size = find_game(arguments.game), arguments.kilobytes * 1000
    options = resolve(game.options, {})
    seats = game.seats_for(options, None)
    terms = new_terms(game, options, seats, "bench")
    match, _first = Match.set_up(game, terms, dict.fromkeys(seats, PERSON))
    seconds(match, thread(1000, ORDERS[game.id]).encode())
    print(f"{'':28}{size // 4000:>5} KB{size // 1000:>7} KB  ratio")
    for name, shape in SHAPES.items():
        small, large = (
            seconds(match, shape(n, ORDERS[game.id]).encode()) for n in (size // 4, size)
        )
        print(f"{name:28}{small:6.2f} s{large:8.2f} s{large / small:7.1f}", flush=True)
    print(f"refusing 100 MB: {seconds(match, bytes(100 << 20)) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
