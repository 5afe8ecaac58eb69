"""Memory that a crafted record costs before it is refused: `python -m bench.imports`. Linux only.

The record is as dense as the default `record-size` lets through.
"""

import resource
import time

from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.record import Record
from rostra.hosting.limits import LIMITS
from rostra.hosting.vetting import BYTES_PER_GROUP, BYTES_PER_VALUE, vetted

LARGEST = LIMITS["record-size"].usual * 1024
DEPTH, SPARE = 8, 20_000


def crafted() -> bytes:
    """A new match, with nested objects and then strings in one of its events."""
    game = find_game("caesar")
    seats = game.seats_for({}, 2)
    terms = new_terms(game, resolve(game.options, {}), seats, "imports")
    match, entry = Match.set_up(game, terms, dict.fromkeys(seats, PERSON))
    entry.events[0].values["filler"] = "@"
    nests = (LARGEST // BYTES_PER_GROUP - SPARE) // DEPTH
    strings = LARGEST // BYTES_PER_VALUE - SPARE - nests * (DEPTH + 1)
    filler = (b'{"a":' * DEPTH + b"0" + b"}" * DEPTH + b",") * nests + b'"abcdef",' * strings
    record = Record(terms=terms, snapshot=match.snapshot(), log=[entry])
    return record.encode().replace(b'"@"', b"[" + filler + b"0]")


def main() -> None:
    data, began = crafted(), time.process_time()
    try:
        vetted(data, LARGEST)
    except BadInput as refusal:
        print(refusal.reason)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    seconds = time.process_time() - began
    print(f"{len(data) >> 20} MiB of record: {peak} MiB at the peak, {seconds:.1f} s")


if __name__ == "__main__":
    main()
