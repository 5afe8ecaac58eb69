"""`rostra games`: what can be played."""

from rostra.bots.directory import game_listing
from rostra.cli.arguments import AsJson
from rostra.cli.output import print_json, print_table, say
from rostra.engine import catalogue
from rostra.engine.game import AnyGame
from rostra.engine.options import spelled
from rostra.engine.text import _


def games(as_json: AsJson = False) -> None:
    """List the games, with their seats, bots and options."""
    installed = catalogue.games().values()
    if as_json:
        print_json([game_listing(game) for game in installed])
        return
    for game in installed:
        _describe(game)


def _describe(game: AnyGame) -> None:
    listing = game_listing(game)
    rows: list[tuple[object, object]] = [
        (_("  seats"), ", ".join(listing["seats"])),
        (_("  bots"), ", ".join(listing["bots"])),
    ]
    for option in game.options:
        if option.span:
            numbers = _("%(label)s: %(span)s", label=option.label, span=option.span.described())
            if option.default is not None:
                numbers = _("%(label)s (default %(num)s)", label=numbers, num=option.default)
            rows.append((f"  {option.name}=N", numbers))
        for choice in option.choices:
            usual = choice.value == option.default
            label = _("%(label)s (default)", label=choice.label) if usual else choice.label
            rows.append((f"  {option.name}={spelled(choice.value)}", label))
    say(f"{game.id}: {game.title}", "bold")
    print_table(rows)
