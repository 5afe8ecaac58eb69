"""E14: typed orders. A line is read into a command, which has one canonical spelling."""

import re
from collections.abc import Iterator
from typing import Final, Literal

from msgspec import Struct

from rostra.engine.actions import Resign
from rostra.engine.reading import LONGEST_LINE, BadLine, plain
from rostra.engine.text import Text, _, quoted
from rostra.games.emperor.actions import Cheat, GiveEvent, Pass
from rostra.games.emperor.board import Extent, board_of, folded
from rostra.games.emperor.judging import origins
from rostra.games.emperor.names import EVENT_NAMES, seats_by_colour
from rostra.games.emperor.state import Kind, Order, Position, Wish
from rostra.games.emperor.tables import ARMIES, ARMY_ADVANTAGE, CATALOGUE

SHORTEST_PREFIX: Final = 4
MOST_FALLBACKS: Final = 9
VERBS: Final = (
    *("claim", "attack", "invade", "home", "pass", "preview", "status", "map"),
    *("take", "sail to", "resign", "join", "queue", "leave queue", "event", "cheat"),
)
_VERB: Final = re.compile(
    r"(?:(?P<claim>claims?|takes?|attacks?)|(?P<invade>invades?|sails? to)"
    r"|(?P<home>home)|(?P<preview>preview)|(?P<event>event))(?:$| |(?=#))(?P<rest>.*)"
)
_CHEAT: Final = re.compile(r"(?:(?:i|the) )?cheat\b ?([^:]*):? ?(.*)", re.IGNORECASE)


class Ask(Struct, frozen=True):
    """A question, which changes nothing."""

    word: Literal["status", "map"]


class Preview(Struct, frozen=True):
    territory: int
    origin: int | None = None


class Seating(Struct, frozen=True):
    """A request to the league, or to whoever keeps the seats."""

    words: Literal["join", "queue", "leave queue"]


Command = Wish | Pass | Resign | Ask | Preview | Seating | GiveEvent | Cheat
_WORDS: Final[dict[str, Command]] = {
    "pass": Pass(),
    "resign": Resign(),
    "status": Ask("status"),
    "map": Ask("map"),
    "join": Seating("join"),
    "queue": Seating("queue"),
    "leave queue": Seating("leave queue"),
}


def typed_orders(text: str) -> Iterator[tuple[int, str]]:
    """E14.1: each order, with the number of its line. A cheat's reason may hold a semicolon."""
    for number, line in enumerate(text.splitlines(), 1):
        rest = " ".join(plain(line).split())
        while rest:
            order, _mark, rest = (rest, "", "") if _CHEAT.match(rest) else rest.partition(";")
            order, rest = order.strip(), rest.lstrip("; ")
            if order.strip("."):
                yield number, order


def parse(position: Position, seat: str, typed: str) -> Command:
    """Raises `BadLine` (E14.3). The seat decides between claim and invasion, and need not exist."""
    if cheat := _CHEAT.fullmatch(typed):
        return _cheat(position, cheat[1], cheat[2])
    if len(typed) > LONGEST_LINE:
        raise BadLine(_("An order has at most %(most)d characters.", most=LONGEST_LINE), "E14.3")
    words = folded(typed).removeprefix("i ")
    if words in _WORDS:
        return _WORDS[words]
    if not (found := _VERB.fullmatch(words)):
        expected = _(
            "%(typed)s is not an order. Expected one such as “claim 42”, “invade 7”, "
            "“home 17 as Legion” or “pass”.",
            typed=quoted(typed),
        )
        raise BadLine(expected, "E14.3", words.partition(" ")[0] or "?", VERBS)
    rest = found["rest"]
    if found["event"]:
        return _event(rest)
    if found["preview"]:
        return Preview(*_target(position, rest))
    if found["home"] or (found["claim"] and " as " in f"{rest} "):
        return _home(position, rest)
    kind: Kind = "claim" if found["claim"] else "invade"
    return tuple(_order(position, seat, kind, part) for part in _alternatives(rest))


def spelled(command: Command) -> str:
    match command:
        case tuple() if command[0].kind == "home":
            sites = " or ".join(str(order.territory) for order in command)
            return f"home {sites} as {(command[0].army or '').capitalize()}"
        case tuple():
            verb = "invade" if any(order.kind == "invade" for order in command) else "claim"
            return f"{verb} " + " or ".join(_route(o.territory, o.origin) for o in command)
        case Preview(territory, origin):
            return f"preview {_route(territory, origin)}"
        case Ask(word) | Seating(word):
            return word
        case GiveEvent(event, army):
            return f"event {event} {army or ''}".rstrip()
        case Cheat(seat, reason):
            return f"cheat {seat}: {reason}"
        case _:
            return command.verb()


def _route(territory: int, origin: int | None) -> str:
    return f"{territory}" if origin is None else f"{territory} from {origin}"


def _alternatives(words: str) -> list[str]:
    """E12.3"""
    parts = words.split(" or ")
    if len(parts) > MOST_FALLBACKS + 1:
        raise BadLine(too_many_fallbacks(), "E12.3")
    return parts


def too_many_fallbacks() -> Text:
    return _("An order has at most %(most)d fallbacks.", most=MOST_FALLBACKS)


def _home(position: Position, words: str) -> Wish:
    sites, said, army = f" {words} ".rpartition(" as ")
    if not said:
        expected = _("A home needs an army type, as in “home 17 as Legion”.")
        raise BadLine(expected, "E14.3", names=map(str.capitalize, ARMIES))
    sites = sites.strip().replace(f" as {army.strip()} or ", " or ")
    return tuple(
        Order("home", territory_named(position, site), army=_army(army.strip()))
        for site in _alternatives(sites)
    )


def _army(typed: str) -> str:
    army = typed.removeprefix("a ").removeprefix("the ")
    if army not in ARMIES:
        expected = _("Expected an army type: Legion, Phalanx, Nomad or Barbarian.")
        raise BadLine(expected, "E14.3", army, map(str.capitalize, ARMIES))
    return army


def _target(position: Position, words: str) -> tuple[int, int | None]:
    target, said, origin = f"{words} ".partition(" from ")
    return territory_named(position, target), territory_named(position, origin) if said else None


def _order(position: Position, seat: str, kind: Kind, words: str) -> Order:
    """E14.2: an invasion of what the seat's land touches is a claim, unless it is from overseas."""
    target, origin = _target(position, words)
    land = position.board.get(target)
    if land and origin not in land.sea_links and origins(position, seat, target, by_sea=False):
        kind = "claim"
    return Order(kind, target, origin)


def territory_named(position: Position, typed: str) -> int:
    """E14.1. A number or a real name is read even if it is not on the board (E4.8)."""
    board, words = position.board, typed.strip().removeprefix("the ")
    if re.fullmatch("(?:# ?)?[0-9]{1,9}", words):
        return int(words.removeprefix("#"))
    if not words:
        raise BadLine(_("Expected a territory, by its number or its name."), "E14.3")
    whole = board if position.extent.size is None else board_of(Extent(position.extent.map))
    if words in whole.names:
        return whole.names[words]
    if words in whole.translated_names:
        return whole.translated_names[words]
    fitting = beginning_with(board.names, words) or beginning_with(board.translated_names, words)
    if len(fitting) == 1 and len(words) >= SHORTEST_PREFIX:
        return fitting[0]
    names = [board[number].name for number in fitting[:8]]
    if len(fitting) > 1:
        several = _("%(typed)s fits several territories.", typed=quoted(words))
        raise BadLine(several, "E14.3", names=names)
    if fitting:
        short = _("Give at least four letters of a name, or the territory’s number.")
        raise BadLine(short, "E14.3", names=names)
    unknown = _("No territory is called %(typed)s. Give a number or a name.", typed=quoted(words))
    raise BadLine(unknown, "E14.3", words, (land.name for land in board.lands))


def beginning_with(names: dict[str, int], words: str) -> list[int]:
    return sorted({number for name, number in names.items() if name.startswith(words)})


def _event(words: str) -> GiveEvent:
    names = {folded(str(name)): event for event, name in EVENT_NAMES.items()}
    for name, event in (names | {event: event for event in CATALOGUE}).items():
        if f"{words} ".startswith(f"{name} "):
            rest = words.removeprefix(name).strip()
            return GiveEvent(event, _army(rest) if rest or event == ARMY_ADVANTAGE else None)
    expected = _("Expected an event from the catalogue, as in “event double_claim”.")
    raise BadLine(expected, "E14.3", words, CATALOGUE)


def _cheat(position: Position, player: str, reason: str) -> Cheat:
    colours = {folded(name): seat for name, seat in seats_by_colour(position.players).items()}
    named = folded(player).removeprefix("seat ").removeprefix("#")
    seat = colours.get(named, named)
    if seat not in position.players or not reason:
        expected = _("Expected a seat’s number or colour and a reason, as in “cheat 7: two seats”.")
        raise BadLine(expected, "E14.3")
    return Cheat(seat, reason)
