"""`rostra simulate`: bots play many matches."""

import os
import secrets
import shlex
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Final

import typer
from msgspec import structs
from typer import Option

from rostra.bots.checks import CheckFailed
from rostra.bots.outside import MOVE_SECONDS, require_bot
from rostra.bots.simulation import Plan, local_workers
from rostra.bots.workers import Workers, WorkersLost
from rostra.cli import files
from rostra.cli.arguments import (
    AsJson,
    GameId,
    GameOptions,
    MoveSeconds,
    SeatCount,
    Seed,
    pairs,
)
from rostra.cli.findings import print_findings
from rostra.cli.output import Status, complain, print_json, say, spoken
from rostra.cli.progress import Progress
from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput
from rostra.engine.game import AnyGame
from rostra.engine.options import resolve
from rostra.engine.text import _
from rostra.lab.cluster import cluster_workers
from rostra.lab.findings import Findings
from rostra.lab.study import Study

_RECORD_ENDS: Final = (".json", "-versus.json")


def simulate(
    game_id: GameId,
    matches: Annotated[int, Option(metavar="N", help="How many matches.")] = 100,
    seed: Seed = None,
    bots: Annotated[
        str,
        Option(
            metavar="A,B",
            help="Dealt round the seats, rotating from match to match. Yours is module:Class.",
        ),
    ] = "random",
    seat_count: SeatCount = None,
    option: GameOptions = None,
    versus: Annotated[
        list[str] | None,
        Option(metavar="K=V", help="Play each match again with this option changed. Repeatable."),
    ] = None,
    check: Annotated[
        bool, Option("--check", help="Test invariants, offers, storage and secrecy.")
    ] = False,
    jobs: Annotated[int, Option(metavar="N", help="How many processes.")] = 1,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    save: Annotated[
        Path | None, Option(metavar="DIR", help="Write each match's record here.")
    ] = None,
    report: Annotated[
        Path | None, Option(metavar="OUT.html", help="Write a report with charts.")
    ] = None,
    progress: Annotated[
        bool | None, Option(help="Show progress. By default, only on a terminal.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many matches, and count who wins."""
    game, given = find_game(game_id), pairs("--option", "NAME=VALUE", option)
    changed = pairs("--versus", "NAME=VALUE", versus)
    options = resolve(game.options, given)
    for flag, count in (("--matches", matches), ("--jobs", jobs)):
        if count < 1:
            raise BadInput(_("%(flag)s must be 1 or more, not %(num)d.", flag=flag, num=count))
    plan = Plan(
        game.id,
        options,
        tuple(game.seats_for(options, seat_count)),
        tuple(name.strip() for name in bots.split(",")),
        secrets.token_hex(4) if seed is None else seed,
        check,
        keep_records=save is not None,
        lenient=not check,
        move_seconds=move_seconds,
    )
    study = Study(plan, _rival(game, plan, given | changed, seat_count) if changed else None)
    for name in dict.fromkeys(plan.bots):
        require_bot(game, name)
    if report:
        _require_report_place(report)

    try:
        with (
            files.folder_made(save) if save else nullcontext(),
            local_workers(min(jobs, matches, os.cpu_count() or 1))
            if scheduler is None
            else cluster_workers(scheduler, game.id) as workers,
        ):
            _run(study, matches, workers, save, progress)
    except (CheckFailed, WorkersLost) as error:
        cause = str(error)
        failed = _("A check failed with --seed %(seed)s in %(cause)s", seed=plan.seed, cause=cause)
        complain(error.reason if isinstance(error, WorkersLost) else failed)
        if as_json:
            print_json({"seed": plan.seed, "failure": cause})
        raise typer.Exit(Status.FAILED) from None

    for sentence in Findings(study).faults():
        complain(sentence)
    if as_json:
        verdict = {"verdict": " ".join(map(str, Findings(study).verdict()))} if changed else {}
        print_json(study.as_json() | verdict)
    else:
        print_findings(study)
    if report:
        from rostra.lab.report import html_report  # Templates and fonts are slow to import.

        command = _command(plan, matches, seat_count, given, changed)
        files.write(report, html_report(study, command, spoken()).encode())
        if not as_json:
            say()
            say(_("The report is in %(path)s.", path=report))


def _rival(game: AnyGame, plan: Plan, given: dict[str, str], seat_count: int | None) -> Plan:
    options = resolve(game.options, given)
    if options == plan.options:
        raise BadInput(_("--versus changes no option, so there is nothing to compare."))
    if tuple(game.seats_for(options, seat_count)) != plan.seats:
        raise BadInput(_("--versus changes the seats, so the matches cannot be compared."))
    return structs.replace(plan, options=options)


def _require_report_place(path: Path) -> None:
    """Before the matches, which may take hours. The name keeps a slip from replacing a record."""
    folder = path.resolve().parent
    if path.suffix.lower() not in (".html", ".htm"):
        raise BadInput(_("--report takes a name that ends in .html, not %(path)s.", path=path))
    if os.path.isdir(path):  # noqa: PTH112  (`Path.is_dir` raises if the name is too long)
        raise BadInput(_("Cannot write %(path)s: it is a folder.", path=path))
    if not (os.access(folder, os.W_OK) and folder.is_dir()):
        raise BadInput(_("Cannot write %(path)s: its folder is missing or read-only.", path=path))


def _run(
    study: Study, matches: int, workers: Workers | None, folder: Path | None, shown: bool | None
) -> None:
    def paths(within: Path, number: int) -> list[Path]:
        stem = f"{study.plan.game}-{number + 1:04}"
        return [within / (stem + end) for end in _RECORD_ENDS[: len(study.tallies)]]

    if folder:
        for number in range(matches):
            for path in paths(folder, number):
                files.require_absent(path)
    with Progress(matches * len(study.tallies), shown) as progress:
        for matches_of_seed in study.run(matches, workers):
            for index, played in enumerate(matches_of_seed):
                if folder and played.record:
                    files.create(paths(folder, played.number)[index], played.record)
                progress.add(played)


def _command(
    plan: Plan, matches: int, seats: int | None, given: dict[str, str], changed: dict[str, str]
) -> str:
    """Only the arguments that decide the results."""
    words = ["rostra", "simulate", plan.game, "--matches", str(matches)]
    words += ["--seed", plan.seed, "--bots", ",".join(plan.bots)]
    words += ["--seats", str(seats)] if seats else []
    words += ["--move-seconds", f"{plan.move_seconds:g}"] * (plan.move_seconds != MOVE_SECONDS)
    for flag, options in (("--option", given), ("--versus", changed)):
        for name, value in options.items():
            words += [flag, f"{name}={value}"]
    return shlex.join(words)
