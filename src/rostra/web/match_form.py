"""The form that makes a match: what it asks, and what its answers mean."""

from typing import Any, Final

from rostra.bots.bot import usual_bot
from rostra.bots.levels import levels
from rostra.engine.errors import BadInput
from rostra.engine.game import OPEN, AnyGame
from rostra.engine.options import Option, resolve, spelled
from rostra.engine.text import Text, _, quoted
from rostra.hosting import clocks, lobby
from rostra.render.presenter import presenter_of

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
    seats = game.seats_for(usual, game.seat_counts[-1])
    varies = game.seats_for(usual, game.seat_counts[0]) != seats
    return {
        "seats": seats,
        "seat_counts": game.seat_counts if varies else (),
        "usual_seats": len(game.seats_for(usual, None)),
        "length": expected_length(game, {}),
        "many": len(seats) >= MANY_SEATS,
        "levels": levels(game),
        "usual_bot": usual_bot(game),
        "options": shown_options(game),
        "presets": presets,
        "filled": {n for choices in presets.values() for fills in choices.values() for n in fills},
        "pace": game.pace(usual) or game.pace(resolve(game.options, game.quick_options)),
        "spelled": spelled,
    }


def _pace(typed: str) -> float | None:
    if typed == "none":
        return None
    if not (typed.isascii() and typed.isdigit() and len(typed) < 10):
        raise BadInput(_("%(value)s is not a pace.", value=quoted(typed)))
    return int(typed)


def _seat_count(form: dict[str, str]) -> int | None:
    typed = form.get("seat_count")
    if typed is not None and not (typed.isascii() and typed.isdigit() and len(typed) < 4):
        raise BadInput(_("%(value)s is not a number of seats.", value=quoted(typed)))
    return None if typed is None else int(typed)


def _under(prefix: str, form: dict[str, str]) -> dict[str, str]:
    return {k.removeprefix(prefix): v for k, v in form.items() if k.startswith(prefix)}


def expected_length(game: AnyGame, form: dict[str, str]) -> Text | None:
    options = resolve(game.options, _under("option.", form))
    pace = _pace(form["pace"]) if "pace" in form else game.pace(options)
    seats = game.seats_for(options, _seat_count(form))
    return presenter_of(game).expected_length(options, len(seats), pace)


def invites_friends(wish: lobby.NewMatch) -> bool:
    return OPEN in (wish.seats or {}).values() or wish.others == lobby.VACANT


def wish_of(game: AnyGame, form: dict[str, str]) -> lobby.NewMatch:
    """A field that is left blank does not arrive, and so follows the preset."""
    options, count = _under("option.", form), _seat_count(form)
    seats = _under("seat.", form)
    if count is not None:  # The form has a row for every seat that the game can have.
        resolved = resolve(game.options, options)
        spare = set(game.seats_for(resolved, game.seat_counts[-1]))
        spare -= set(game.seats_for(resolved, count))
        seats = {seat: holder for seat, holder in seats.items() if seat not in spare}
    wish = lobby.NewMatch(
        game.id,
        options=options,
        seat_count=count,
        seats=seats | ({form["mine"]: lobby.ME} if "mine" in form else {}),
        others=form.get("others", OPEN),
        name=form.get("name", ""),
        private=form.get("visibility") == "private",
        listed=form.get("visibility") == "listed",
        by_posts="by_posts" in form,
        coach="coach" in form,
    )
    if "pace" in form:
        wish.pace = _pace(form["pace"])
    if invites_friends(wish) and not (wish.name.strip() or "forum" in form):
        raise BadInput(_("Give a name, so that your friends know whose table it is."))
    return wish
