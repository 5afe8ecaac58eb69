"""The list of commands, and the one place where failures become exit codes."""

from collections.abc import Sequence
from typing import Annotated

import typer

from rostra import __version__
from rostra.cli import backups, moderating
from rostra.cli.corrections import edit, rollback
from rostra.cli.games import games
from rostra.cli.new import new
from rostra.cli.output import Status, complain, prepare_streams, say, speak
from rostra.cli.play import play
from rostra.cli.report import report
from rostra.cli.reset_password import reset_password
from rostra.cli.serve import serve
from rostra.cli.show import show
from rostra.cli.simulate import simulate
from rostra.cli.turn import turn
from rostra.cli.verify import verify
from rostra.engine.errors import BadInput
from rostra.render.languages import ENGLISH

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
ON_RECORDS = (new, show, play, turn, report, rollback, edit, verify)
ON_SITES = (*backups.COMMANDS, reset_password, *moderating.COMMANDS)
for command in (serve, games, *ON_RECORDS, simulate, *ON_SITES):
    app.command()(command)


@app.callback(invoke_without_command=True)
def rostra(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A game master for Roman strategy games. Start with: rostra serve"""
    if version:
        say(f"rostra {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def main(arguments: Sequence[str] | None = None) -> int:
    """Typer itself ends quietly on Ctrl-C (130) and on a closed pipe (1)."""
    prepare_streams()
    speak(ENGLISH)
    try:
        status: int | None = app(arguments, prog_name="rostra", standalone_mode=False)
    except BadInput as error:
        complain(error)
        return Status.BAD_INPUT
    except typer.TyperException as error:
        complain(error.format_message())
        return Status.BAD_INPUT
    return status or Status.DONE
