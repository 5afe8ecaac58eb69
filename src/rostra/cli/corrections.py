"""`rostra rollback` and `rostra edit`: the host's corrections to a record."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rostra.bots.sitting import Sitting
from rostra.cli import files
from rostra.cli.arguments import AsJson, RecordPath
from rostra.cli.language import Language, speak_for
from rostra.cli.output import print_json, print_table, say
from rostra.cli.reporting import DicePath, ReportFormat, papers_of
from rostra.engine.editing import editor_of
from rostra.engine.events import visible
from rostra.engine.game import HOST
from rostra.engine.rollback import rewind, roll_back
from rostra.engine.text import _
from rostra.forum.posts.decoding import decoded
from rostra.forum.reports.table import table_presenter
from rostra.render.log import log_line

DryRun = Annotated[bool, Option("--dry-run", help="Show what would happen, and change nothing.")]


def rollback(
    file: RecordPath,
    format_name: ReportFormat = "text",
    dice: DicePath = None,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Reopen the last turn with its orders lodged, and print the announcement."""
    old = files.read(file)
    sitting = Sitting.decode(old)
    match = sitting.match
    speak_for(match, language)
    rewound, abandoned = rewind(match, sitting.log), match.progress.dice.period
    sitting.log.append(roll_back(match, rewound))
    papers = papers_of(sitting, [abandoned], format_name, dice / file.name if dice else file, None)
    papers.require_writable(file)
    files.require_replaceable(file)
    files.replace(file, old, sitting.encode())
    papers.write()
    if as_json:
        print_json({"period": rewound.period, "dice": rewound.dice} | papers.as_json())
    else:
        papers.print()


def edit(
    file: RecordPath,
    lines: Annotated[
        list[str] | None,
        Argument(metavar="[EDIT]...", help='Such as "treasury Julii = 900". None lists the kinds.'),
    ] = None,
    source: Annotated[
        Path | None,
        Option("--from", metavar="EDITS", help="A file of edits, or - for standard input."),
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Edit the position, all or nothing. The edits go in the public log."""
    old = files.read(file)
    sitting = Sitting.decode(old)
    match = sitting.match
    speak_for(match, language)
    if not (lines or source):
        kinds = editor_of(match.game).edits
        if as_json:
            return print_json(
                [{"word": it.word, "label": str(it.label), "example": it.example} for it in kinds]
            )
        return print_table((each.label, each.example) for each in kinds)
    text = "\n".join([*([decoded(files.read_pasted(source)[0])] if source else []), *(lines or ())])
    posted = match.progress.posted
    players = {**(posted.names if posted else {}), **sitting.names}
    players.pop(HOST, None)
    entry = match.edit(text, sitting.log[-1].time, players)
    sitting.log.append(entry)
    if not dry_run:
        files.require_replaceable(file)
        files.replace(file, old, sitting.encode())
    presenter = table_presenter(match, sitting.names)
    told = [line.text for it in visible(entry.events, None) if (line := log_line(presenter, it))]
    if as_json:
        return print_json({"changes": list(map(str, told)), "saved": not dry_run})
    for words in told:
        say(words)
    return say(_("This was a dry run: nothing has changed.")) if dry_run else None
