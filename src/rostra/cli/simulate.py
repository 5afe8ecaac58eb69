"""`rostra simulate`: bots play many matches."""

import os
import secrets
import sys
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs
from typer import Option

from rostra.bots import simulation
from rostra.bots.bot import find_bot
from rostra.bots.checks import CheckFailed
from rostra.bots.simulation import Plan, Played, Summary
from rostra.cli import files
from rostra.cli.arguments import AsJson, GameId, GameOptions, SeatCount, Seed, read_options
from rostra.cli.output import Status, complain, console, print_json, print_table
from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput
from rostra.engine.text import _


def simulate(
    game_id: GameId,
    matches: Annotated[int, Option(metavar="N", help="How many matches.")] = 100,
    seed: Seed = None,
    bots: Annotated[
        str, Option(metavar="A,B", help="Dealt round the seats, rotating from match to match.")
    ] = "random",
    seat_count: SeatCount = None,
    option: GameOptions = None,
    check: Annotated[
        bool, Option("--check", help="Test invariants, offers, storage and secrecy.")
    ] = False,
    jobs: Annotated[int, Option(metavar="N", help="How many processes.")] = 1,
    save: Annotated[
        Path | None, Option(metavar="DIR", help="Write each match's record here.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many matches, and count who wins."""
    game = find_game(game_id)
    options = read_options(game, option)
    seats = tuple(game.seats_for(options, seat_count))
    names = tuple(name.strip() for name in bots.split(","))
    for name in names:
        find_bot(game, name)
    for flag, count in (("--matches", matches), ("--jobs", jobs)):
        if count < 1:
            raise BadInput(_("%(flag)s must be 1 or more, not %(num)d.", flag=flag, num=count))
    seed = secrets.token_hex(4) if seed is None else seed
    plan = Plan(game.id, options, seats, names, seed, check, keep_records=save is not None)

    try:
        with files.folder_made(save) if save else nullcontext():
            summary = _run(plan, matches, min(jobs, os.cpu_count() or 1), save)
    except CheckFailed as error:
        complain(_("A check failed with --seed %(seed)s in %(cause)s", seed=seed, cause=error))
        if as_json:
            print_json({"seed": seed, "failure": str(error)})
        raise typer.Exit(Status.FAILED) from None
    if as_json:
        print_json(structs.asdict(summary) | {"seed": seed})
    else:
        _report(summary, seed)


def _run(plan: Plan, matches: int, jobs: int, folder: Path | None) -> Summary:
    from rich.progress import Progress  # Slow to import, and no other command needs it.

    if folder:
        for number in range(matches):
            files.require_absent(_record_path(folder, plan, number))
    bar = Progress(
        console=console(stderr=True),
        transient=True,
        auto_refresh=False,  # A thread that draws would not survive the fork of a worker.
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task(str(_("Playing")), total=matches)

    def each(played: Played) -> None:
        if folder and played.record:
            files.create(_record_path(folder, plan, played.number), played.record)
        if played.number % (matches // 200 + 1) == 0:
            bar.update(task, completed=played.number + 1, refresh=True)

    with bar:
        return simulation.simulate(plan, matches, jobs, each)


def _record_path(folder: Path, plan: Plan, number: int) -> Path:
    return folder / f"{plan.game}-{number + 1:04}.json"


def _report(summary: Summary, seed: str) -> None:
    def shares(counts: Mapping[str, int]) -> str:
        return ", ".join(f"{k} {n} ({n / summary.matches:.0%})" for k, n in counts.items())

    print_table(
        [
            (_("Matches"), summary.matches),
            (_("Finished"), summary.finished),
            (_("Wins by seat"), shares(summary.wins_by_seat)),
            (_("Wins by bot"), shares(summary.wins_by_bot)),
            (_("Endings"), shares(summary.endings)),
            (_("Actions"), summary.actions),
            (_("Seconds"), f"{summary.seconds:.2f}"),
            (_("Seed"), seed),
        ]
    )
