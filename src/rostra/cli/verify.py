"""`rostra verify`: recheck a record's dice and play."""

from typing import Final

import typer
from msgspec import structs

from rostra.cli import files
from rostra.cli.arguments import AsJson, RecordPath
from rostra.cli.output import Status, print_json, print_table, say
from rostra.engine.catalogue import find_game
from rostra.engine.errors import Unreadable
from rostra.engine.record import read_record
from rostra.engine.text import _, ngettext
from rostra.engine.verify import Verdict
from rostra.engine.verify import verify as recheck

MISMATCHES_SHOWN: Final = 20


def verify(file: RecordPath, as_json: AsJson = False) -> None:
    """Recheck every die, and replay the match. Exits 1 on a mismatch."""
    record = read_record(files.read(file))
    game = find_game(record.terms.game)
    if record.snapshot.state_version > game.state_version:
        raise Unreadable(_("This match was saved by a newer version of Rostra."))
    verdict = recheck(game, record)
    if not verdict.mismatches:
        record.resume(game)  # Skipped periods could hide a position that cannot be read.
    if as_json:
        mismatches = [str(mismatch) for mismatch in verdict.mismatches]
        print_json(structs.asdict(verdict) | {"mismatches": mismatches, "ok": not mismatches})
    else:
        _report(verdict)
    if verdict.mismatches:
        raise typer.Exit(Status.FAILED)


def _report(verdict: Verdict) -> None:
    print_table(
        [
            (_("Dice checked"), verdict.dice),
            (_("Periods replayed"), verdict.replayed),
            (_("Periods skipped"), verdict.skipped),
        ]
    )
    if verdict.skipped:
        say(_("Skipped periods were played under another revision of the rules."))
    count = len(verdict.mismatches)
    if not count:
        say(_("No mismatch."), "green")
        return
    say(ngettext("%(num)d mismatch:", "%(num)d mismatches:", count), "bold red")
    for mismatch in verdict.mismatches[:MISMATCHES_SHOWN]:
        say(f"  {mismatch}")
    if count > MISMATCHES_SHOWN:
        say(_("  and %(num)d more, which --json lists.", num=count - MISMATCHES_SHOWN))
