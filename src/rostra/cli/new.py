"""`rostra new`: start a record."""

import shlex
from typing import Annotated

from typer import Option

from rostra.bots.outside import MOVE_SECONDS, dismiss_all, is_outside, require_bot
from rostra.bots.sitting import Sitting
from rostra.cli import files
from rostra.cli.arguments import (
    AsJson,
    GameId,
    GameOptions,
    MoveSeconds,
    RecordPath,
    SeatCount,
    Seed,
    pairs,
    read_options,
)
from rostra.cli.output import print_json, say
from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput
from rostra.engine.game import PERSON, AnyGame
from rostra.engine.match import new_terms, require_seat
from rostra.engine.sight import sight
from rostra.engine.text import _


def new(
    game_id: GameId,
    file: RecordPath,
    option: GameOptions = None,
    seat_count: SeatCount = None,
    bot: Annotated[
        list[str] | None,
        Option(metavar="SEAT=NAME", help="Give a seat to a bot, or to module:Class. Repeatable."),
    ] = None,
    others: Annotated[
        str | None, Option(metavar="NAME", help="Give every seat that is not named to this bot.")
    ] = None,
    person: Annotated[
        list[str] | None, Option(metavar="SEAT", help="Keep a seat from --others. Repeatable.")
    ] = None,
    seed: Seed = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Start a match in a new record file."""
    game = find_game(game_id)
    options = read_options(game, option)
    bots = pairs("--bot", "SEAT=NAME", bot)
    seats = game.seats_for(options, seat_count, [*(person or ()), *bots])
    holders = dict.fromkeys(seats, PERSON if others is None else _bot(game, others))
    people = [require_seat(seats, seat) for seat in person or ()]
    holders |= dict.fromkeys(people, PERSON)
    for seat, name in bots.items():
        if seat in people:
            raise BadInput(_("%(seat)s is given to both --person and --bot.", seat=seat))
        holders[require_seat(seats, seat)] = _bot(game, name)
    files.require_absent(file)

    sitting = Sitting.set_up(game, new_terms(game, options, seats, seed), holders)
    outsiders = sorted(set(filter(is_outside, [others or "", *bots.values()])))
    sitting.admit(outsiders, move_seconds)
    try:
        sitting.let_bots_play()
    finally:
        dismiss_all()
    files.create(file, sitting.encode())

    path = shlex.quote(str(file))
    playing = path + "".join(f" --allow-bot {name}" for name in outsiders)
    if as_json:
        print_json(sight(sitting.match, None))
    elif sitting.match.outcome():
        say(_("The bots have played the match. See it with: rostra show %(path)s", path=path))
    elif sitting.people():
        say(_("The match is ready. Play it with: rostra play %(path)s", path=playing))
    else:
        say(
            _("The bots have not finished. Let them go on with: rostra play %(path)s", path=playing)
        )


def _bot(game: AnyGame, name: str) -> str:
    require_bot(game, name)
    return f"bot:{name}"
