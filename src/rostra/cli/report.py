"""`rostra report`: a past turn's report again."""

from typing import Annotated

from typer import Option

from rostra.bots.sitting import Sitting
from rostra.cli import files
from rostra.cli.arguments import AsJson, RecordPath
from rostra.cli.language import Language, speak_for
from rostra.cli.output import print_json
from rostra.cli.reporting import DicePath, ReportFormat, ended_since, opening_papers, papers_of
from rostra.engine.errors import BadInput, Unreadable
from rostra.engine.text import _


def report(
    file: RecordPath,
    turn: Annotated[
        int | None, Option("--turn", metavar="N", help="By default, the last that resolved.")
    ] = None,
    format_name: ReportFormat = "text",
    dice: DicePath = None,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Print a resolved turn's report, and write its dice log. Before the first, the opening."""
    sitting = Sitting.decode(files.read(file))
    speak_for(sitting.match, language)
    ended = ended_since(sitting, 0)
    if turn is not None and turn not in ended:
        raise BadInput(_("That turn has not been resolved."))
    try:
        beside = dice / file.name if dice else file
        papers = (
            papers_of(sitting, [turn or ended[-1]], format_name, beside, None)
            if ended
            else opening_papers(sitting, format_name)
        )
    except BadInput:
        raise
    except Exception:  # A presenter trusts its events, so a damaged one can fail in any way.
        raise Unreadable(_("The record is damaged: its log cannot be read.")) from None
    papers.require_writable(file)
    papers.write()
    if as_json:
        print_json(papers.as_json())
    else:
        papers.print()
