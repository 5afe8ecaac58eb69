"""How `rostra simulate` scales: `python -m bench.scaling memory` or `jobs`. Exits 1 on a miss.

memory: the resident memory of the command's process and of its two workers, at each tenth of a
long series. It is flat if none grows by more than 2 MiB after the first tenth, which fills caches.

jobs: matches a second by the clock, with two jobs against one. It needs two idle cores.
Two separate commands at once show the most that those cores can give.
"""

import argparse
import json
import multiprocessing
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from typing import Final

from rostra.bots.simulation import Plan, local_workers
from rostra.engine.catalogue import find_game
from rostra.engine.options import resolve
from rostra.lab.study import Study

GAME: Final = "caesar"
FLAT_MIB: Final = 2.0
LEAST_GAIN: Final = 1.7
RUN_SECONDS: Final = 5
PAIRS: Final = 21
"""On shared cores, the same work can take a third longer from one run to the next."""


def resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory(matches: int) -> bool:
    game = find_game(GAME)
    options = resolve(game.options, {})
    study = Study(Plan(GAME, options, tuple(game.seats_for(options, None)), ("random",), "bench"))
    tenths, samples = {matches * tenth // 10 for tenth in range(1, 11)}, []
    print("matches  MiB of the command and of each worker")
    with local_workers(2) as workers:
        for count, _played in enumerate(study.run(matches, workers), 1):
            if count in tenths:
                children = sorted(child.pid or 0 for child in multiprocessing.active_children())
                samples.append([resident_mib(pid) for pid in (os.getpid(), *children)])
                print(f"{count:7,}", *(f"{size:6.1f}" for size in samples[-1]), flush=True)
    growth: float = max(max(sizes) - sizes[0] for sizes in zip(*samples, strict=True))
    print(f"largest growth after the first tenth: {growth:.1f} MiB (flat is {FLAT_MIB} at most)")
    return growth <= FLAT_MIB


def timed(matches: int, jobs: int) -> tuple[float, float]:
    """The seconds that the command reports, and those of the whole command with its start-up."""
    flags = ["--matches", str(matches), "--jobs", str(jobs), "--seed", "bench", "--json"]
    started = time.monotonic()
    said = subprocess.check_output([sys.executable, "-m", "rostra", "simulate", GAME, *flags])
    return json.loads(said)["seconds"], time.monotonic() - started


def spread(ratios: list[float]) -> str:
    low, middle, high = quantiles(ratios)
    return f"{middle:.2f} (quartiles {low:.2f} and {high:.2f})"


def jobs() -> bool:
    """The runs alternate, and are sized by a trial so that all of it takes about 5 minutes."""
    trial = 40
    matches = max(trial, round(RUN_SECONDS * trial / timed(trial, 1)[0]))
    gains, whole_gains, ceilings = [], [], []
    for _pair in range(PAIRS):
        (one, one_whole), (two, two_whole) = timed(matches, 1), timed(matches, 2)
        gains.append(one / two)
        whole_gains.append(one_whole / two_whole)
        with ThreadPoolExecutor(2) as both:
            ceilings.append(sum(one / run[0] for run in both.map(timed, [matches] * 2, [1, 1])))
        print(f"{matches} matches: {one:.2f} s with one job, {two:.2f} s with two", flush=True)
    print(f"two jobs give {spread(gains)} times one; the target is {LEAST_GAIN}")
    print(f"with the command's start-up, they give {spread(whole_gains)}")
    print(f"two separate commands give {spread(ceilings)}")
    return median(gains) >= LEAST_GAIN


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("memory", "jobs"))
    parser.add_argument("--matches", type=int, default=10_000, help="for memory")
    arguments = parser.parse_args()
    if arguments.matches < 20:
        parser.error("--matches must be at least 20")
    met = memory(arguments.matches) if arguments.what == "memory" else jobs()
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
