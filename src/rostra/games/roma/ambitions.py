"""G15.2, G15.3: each playable character's two deeds and ambition."""

from collections.abc import Callable
from typing import Final

from msgspec import Struct

from rostra.engine.text import Text, _
from rostra.games.roma.realms import (
    cells_of,
    is_exiled,
    is_roman,
    leader_of,
    past_war,
    standing,
    war_in_progress,
    wars_of,
)
from rostra.games.roma.state import Character, Position, Rome
from rostra.games.roma.tables import FAITHFUL, ROMA, ROMAN_FACTIONS
from rostra.games.roma.turn import Turn

POINTS: Final = (20, 30, 50)
_Test = Callable[[Position, Character], bool]


class Goal(Struct, frozen=True):
    text: Text
    points: int
    holds: _Test


def state_of_rome(position: Position) -> Rome:
    """G15.6"""
    war = past_war(position, "civil")
    if "senate" in position.broken:
        return "autocracy"
    if war_in_progress(position, "civil"):
        return "unending_war"
    if war is None:
        return "uneasy_peace"
    return "republic_restored" if war.victor else "reconciled"


def republic_stands(position: Position) -> bool:
    """G15.2"""
    return state_of_rome(position) not in ("autocracy", "unending_war")


def first_man(position: Position) -> Character | None:
    """G15.2"""
    if war_in_progress(position, "civil"):
        return None
    if victor := position.broken.get("senate"):
        return leader_of(position, victor)
    romans = [
        each
        for each in position.cast()
        if is_roman(each) and each.faction not in position.broken and not is_exiled(position, each)
    ]
    return max(romans, key=standing, default=None)


def _is_first(position: Position, who: Character) -> bool:
    return first_man(position) is who


def _follows_first_man(position: Position, who: Character) -> bool:
    first = first_man(position)
    return who.in_play and first is not None and first.faction == who.faction


def _gallic_victor(position: Position) -> str | None:
    war = past_war(position, "gallic")
    return war.victor if war else None


def _was_honoured(position: Position, who: Character) -> bool:
    return "triumph" in who.honours or who.consul_until > 0


def _won_a_battle(position: Position, who: Character) -> bool:
    return who.battles_won > 0


def _holds(*cells: str) -> _Test:
    return lambda position, who: all(position.cells[cell].holder == who.id for cell in cells)


def _holds_many(count: int) -> _Test:
    return lambda position, who: len(cells_of(position, who.id)) >= count


def _dynast_bowed(position: Position, who: Character) -> bool:
    complied = any("complied" in each.honours for each in position.characters.values())
    return complied or state_of_rome(position) == "republic_restored"


def _gaul_united(position: Position, who: Character) -> bool:
    chiefs = (position.characters["commius"], position.characters["eporedorix"])
    return all(chief.in_play and chief.faction == "gauls" for chief in chiefs)


def _outshines_caesar(position: Position, who: Character) -> bool:
    unbroken = who.in_play and who.faction not in position.broken
    return unbroken and who.renown > position.characters["caesar"].renown


def _king_of_the_north(position: Position, who: Character) -> bool:
    free = who.faction == "gauls" and "gauls" not in position.broken
    return _holds("nemetocenna")(position, who) and (free or _holds_many(12)(position, who))


def _queen_of_egypt(position: Position, who: Character) -> bool:
    free = who.faction == "egypt" and "egypt" not in position.broken
    favoured = who.loyalty in FAITHFUL and _follows_first_man(position, who)
    secure = (free and not wars_of(position, "egypt")) or (
        favoured and _holds("cyprus")(position, who)
    )
    return _holds("alexandria")(position, who) and who.wealth >= 70 and secure


_WINS_A_BATTLE: Final = (_("Win a field battle."), _won_a_battle)
_FIRST_MAN: Final = (_("End as the first man in Rome."), _is_first)

_GOALS: Final[dict[str, tuple[tuple[Text, _Test], ...]]] = {
    "caesar": (
        (_("See Rome win the Gallic war."), lambda p, c: _gallic_victor(p) in ROMAN_FACTIONS),
        (
            _("Have a triumph or a consulship, or take Roma for your faction."),
            lambda p, c: _was_honoured(p, c) or p.cells[ROMA].allegiance == c.faction,
        ),
        _FIRST_MAN,
    ),
    "pompey": (
        (
            _("See the Senate recall Caesar."),
            lambda p, c: "recalled" in p.characters["caesar"].honours,
        ),
        (
            _("Win a field battle, or have your command extended."),
            lambda p, c: _won_a_battle(p, c) or "extended" in c.honours,
        ),
        _FIRST_MAN,
    ),
    "cato": (
        (_("Carry a motion of recall."), lambda p, c: "carried_recall" in c.honours),
        (_("See a dynast lay down his command, or the rebel lose the civil war."), _dynast_bowed),
        (
            _("Live to see the Republic stand, with Caesar not its first man."),
            lambda p, c: (
                c.in_play and republic_stands(p) and not _is_first(p, p.characters["caesar"])
            ),
        ),
    ),
    "cicero": (
        (_("Reach influence 80."), lambda p, c: c.influence >= 80),
        (_("Have a consulship or a triumph."), _was_honoured),
        (
            _("Live to the end with no civil war, or with one that ended in amnesty."),
            lambda p, c: c.in_play and state_of_rome(p) in ("uneasy_peace", "reconciled"),
        ),
    ),
    "curio": (
        (_("Reach wealth 50."), lambda p, c: c.wealth >= 50),
        (
            _("Have a consulship, or win a field battle."),
            lambda p, c: c.consul_until > 0 or _won_a_battle(p, c),
        ),
        (
            _("End in the first man’s faction, with influence 60."),
            lambda p, c: _follows_first_man(p, c) and c.influence >= 60,
        ),
    ),
    "labienus": (
        (_("Win three field battles."), lambda p, c: c.battles_won >= 3),
        (_("Have a triumph."), lambda p, c: "triumph" in c.honours),
        (_("End in an unbroken faction, with more renown than Caesar."), _outshines_caesar),
    ),
    "cassius": (
        (
            _("Keep Antioch Roman at the end of turn 18."),
            lambda p, c: p.turn == 18 and p.cells["antioch"].allegiance in ROMAN_FACTIONS,
        ),
        _WINS_A_BATTLE,
        (
            _("Live to see the Republic stand, with renown 60."),
            lambda p, c: c.in_play and c.renown >= 60 and republic_stands(p),
        ),
    ),
    "vercingetorix": (
        _WINS_A_BATTLE,
        (_("Have both Commius and Eporedorix in the Gallic Coalition."), _gaul_united),
        (
            _("Have the Gauls win the Gallic war, even after your death."),
            lambda p, c: _gallic_victor(p) == "gauls",
        ),
    ),
    "commius": (
        _WINS_A_BATTLE,
        (_("Hold 8 cells."), _holds_many(8)),
        (
            _("End holding Nemetocenna, in an unbroken Gallic Coalition or with 12 cells."),
            _king_of_the_north,
        ),
    ),
    "juba": (
        (_("Hold 7 cells."), _holds_many(7)),
        (_("Hold Utica."), _holds("utica")),
        (_("End holding 9 cells."), _holds_many(9)),
    ),
    "cleopatra": (
        (_("Hold Alexandria."), _holds("alexandria")),
        (_("Hold Cyprus."), _holds("cyprus")),
        (
            _(
                "End holding Alexandria with wealth 70: in a free Egypt at peace, or holding "
                "Cyprus as a loyal member of the first man’s faction."
            ),
            _queen_of_egypt,
        ),
    ),
    "pharnaces": (
        (_("Revolt, and restore the kingdom of Pontus."), lambda p, c: c.faction == "pontus"),
        (_("Hold Sinope."), _holds("sinope")),
        (
            _("End as the king of Pontus, holding Sinope and Zela."),
            lambda p, c: c.faction == "pontus" and _holds("sinope", "zela")(p, c),
        ),
    ),
}

GOALS: Final = {
    who: tuple(Goal(text, points, test) for (text, test), points in zip(goals, POINTS, strict=True))
    for who, goals in _GOALS.items()
}
"""The first deed, the second deed and the ambition."""


def award_deeds(turn: Turn) -> None:
    position = turn.position
    for each in position.cast():
        for deed, goal in enumerate(GOALS.get(each.id, ())[:2], 1):
            if deed not in each.deeds and goal.holds(position, each):
                each.deeds.append(deed)
                turn.record("deed", "G15.3", who=each.id, deed=deed, points=goal.points)
