"""What can be chosen for a match of a game, as JSON."""

from typing import Any

from rostra.bots.bot import bot_names
from rostra.engine.game import AnyGame
from rostra.engine.options import resolve


def game_listing(game: AnyGame) -> dict[str, Any]:
    return {
        "id": game.id,
        "title": str(game.title),
        "options": {
            option.name: {
                "default": option.default,
                "choices": [choice.value for choice in option.choices],
            }
            for option in game.options
        },
        "seats": game.seats_for(resolve(game.options, {}), None),
        "seat_counts": list(game.seat_counts),
        "bots": bot_names(game),
    }
