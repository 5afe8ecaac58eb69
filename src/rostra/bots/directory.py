"""What can be chosen for a match of a game, as JSON."""

from typing import Any

from msgspec import structs

from rostra.bots.bot import bot_names
from rostra.engine.game import AnyGame
from rostra.engine.options import Option, resolve


def game_listing(game: AnyGame) -> dict[str, Any]:
    return {
        "id": game.id,
        "title": str(game.title),
        "options": {option.name: _option_listing(option) for option in game.options},
        "seats": game.seats_for(resolve(game.options, {}), None),
        "seat_counts": list(game.seat_counts),
        "bots": bot_names(game),
    }


def _option_listing(option: Option) -> dict[str, Any]:
    choices = option.choices
    listing: dict[str, Any] = {"default": option.default, "choices": [c.value for c in choices]}
    if option.span:
        listing["range"] = structs.asdict(option.span)
    if presets := {str(choice.value): choice.fills for choice in choices if choice.fills}:
        listing["fills"] = presets
    return listing
