"""The form that makes a match: what it asks, and what its answers mean."""

from typing import Any, Final

from rostra.bots.bot import bot_names
from rostra.engine.errors import BadInput
from rostra.engine.game import OPEN, AnyGame
from rostra.engine.options import Option, resolve, spelled
from rostra.engine.text import _, quoted
from rostra.hosting import clocks, lobby

MANY_SEATS: Final = 7


def shown_options(game: AnyGame) -> list[Option]:
    """The pace is asked for in the same way in every game, so an option for it is left out."""
    pace = clocks.pace_option(game)
    return [option for option in game.options if option is not pace]


def _presets(game: AnyGame) -> dict[str, dict[str, dict[str, str]]]:
    """For each option that fills others in, what each of its choices makes of them."""
    presets = {}
    for option in game.options:
        if filled := {name for choice in option.choices for name in choice.fills}:
            resolved = {
                c.value: resolve(game.options, {option.name: c.value}) for c in option.choices
            }
            presets[option.name] = {
                spelled(value): {name: spelled(options[name]) for name in sorted(filled)}
                for value, options in resolved.items()
            }
    return presets


def questions(game: AnyGame) -> dict[str, Any]:
    usual, presets = resolve(game.options, {}), _presets(game)
    seats = game.seats_for(usual, None)
    return {
        "seats": seats,
        "many": len(seats) >= MANY_SEATS,
        "bots": bot_names(game),
        "options": shown_options(game),
        "presets": presets,
        "filled": {n for choices in presets.values() for fills in choices.values() for n in fills},
        "pace": game.pace(usual),
        "spelled": spelled,
    }


def _pace(typed: str) -> float | None:
    if typed == "none":
        return None
    if not (typed.isascii() and typed.isdigit() and len(typed) < 10):
        raise BadInput(_("%(value)s is not a pace.", value=quoted(typed)))
    return int(typed)


def invites_friends(wish: lobby.NewMatch) -> bool:
    return OPEN in (wish.seats or {}).values() or wish.others == lobby.VACANT


def wish_of(game: AnyGame, form: dict[str, str]) -> lobby.NewMatch:
    """A field that is left blank does not arrive, and so follows the preset."""

    def under(prefix: str) -> dict[str, str]:
        return {k.removeprefix(prefix): v for k, v in form.items() if k.startswith(prefix)}

    wish = lobby.NewMatch(
        game.id,
        options=under("option."),
        seats=under("seat.") | ({form["mine"]: lobby.ME} if "mine" in form else {}),
        others=form.get("others", OPEN),
        name=form.get("name", ""),
        private=form.get("visibility") == "private",
        listed=form.get("visibility") == "listed",
    )
    if "pace" in form:
        wish.pace = _pace(form["pace"])
    if invites_friends(wish) and not wish.name.strip():
        raise BadInput(_("Give a name, so that your friends know whose table it is."))
    return wish
