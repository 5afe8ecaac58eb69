"""Rostra against other game engines, in one run: `python -m bench.peers`.

The peers are installed into a venv of their own, under `.cache/`. Each contestant is a fresh
process, which warms up and then times its own work by CPU time. Those of a round share one core
at the same time, since a shared machine changes speed from second to second. The verdict is the
median of the rounds' ratios.
"""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path
from statistics import median
from typing import Final, NamedTuple

ROOT: Final = Path(__file__).resolve().parent.parent
VENV: Final = ROOT / ".cache" / "peers"
PEERS: Final = ("catanatron==3.2.1", "diplomacy==1.1.2")


class Race(NamedTuple):
    """Two modules that each end in `peers_clock.report`, and the least ratio that is wanted."""

    ours: str
    our_unit: str
    theirs: str
    their_unit: str
    aim: float
    short_cut: str | None = None
    """A module in which the peer leaves out work that we do. It is shown and not judged."""


RACES: Final = {
    "caesar": Race(
        "bench.peers_caesar",
        "caesar decisions",
        "bench.peers_catanatron",
        "catanatron actions",
        1.5,
    ),
    "imperium": Race(
        "bench.peers_imperium",
        "imperium orders",
        "bench.peers_diplomacy",
        "diplomacy orders",
        3,
        "bench.peers_diplomacy_unread",
    ),
}


def install_peers() -> Path:
    """The peers' Python, which is the same build as ours."""
    python, stamp = VENV / "bin" / "python", VENV / "installed"
    wanted = " ".join((sys.version, *PEERS))
    if not (python.exists() and stamp.exists() and stamp.read_text() == wanted):
        print(f"Installing {' and '.join(PEERS)} into {VENV}.", file=sys.stderr)
        venv.create(VENV, with_pip=True, clear=True, symlinks=True)
        pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.run([*pip, *PEERS], stdout=sys.stderr).returncode:
            sys.exit("The peers could not be installed; pip's message is above.")
        stamp.write_text(wanted)
    return python


def heat(contestants: list[tuple[Path | str, str]], seconds: float, number: int) -> list[float]:
    """The rate of each module, run by its Python."""
    commands = [[str(py), "-m", module, str(seconds), str(number)] for py, module in contestants]
    running = [subprocess.Popen(each, cwd=ROOT, stdout=subprocess.PIPE) for each in commands]
    printed = [process.communicate()[0] for process in running]
    for (_python, module), process in zip(contestants, running, strict=True):
        if process.returncode:
            sys.exit(f"{module} failed; its message is above.")
    return [float(rate) for rate in printed]


def run(race: Race, peers: Path, rounds: int, seconds: float) -> bool:
    contestants: list[tuple[Path | str, str]] = [(sys.executable, race.ours), (peers, race.theirs)]
    if race.short_cut:
        contestants.append((peers, race.short_cut))
    heats = [heat(contestants, seconds, number) for number in range(rounds)]
    ours, theirs = [rates[0] for rates in heats], [rates[1] for rates in heats]
    leads = [rates[0] / rates[2] for rates in heats if race.short_cut]
    for unit, rates in ((race.our_unit, ours), (race.their_unit, theirs)):
        print(f"{unit} a second: {median(rates):,.0f} ({min(rates):,.0f} to {max(rates):,.0f})")
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    met = median(ratios) >= race.aim
    print(
        f"ratio: {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f} in {rounds} rounds); "
        f"the aim of {race.aim:g} is {'met' if met else 'missed'}"
    )
    if leads:
        spread = f"{min(leads):.2f} to {max(leads):.2f}"
        print(f"ratio against {race.short_cut}: {median(leads):.2f} ({spread})")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(RACES), help="one race only")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each, in a round")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or not 0 < arguments.seconds <= 600:
        parser.error("--rounds must be at least 1, and --seconds above 0 and at most 600")

    peers = install_peers()
    if sys.platform == "linux":  # the contestants inherit it
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    games = [arguments.game] if arguments.game else list(RACES)
    met = [run(RACES[game], peers, arguments.rounds, arguments.seconds) for game in games]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
