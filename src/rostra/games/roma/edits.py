"""What a host can set by hand: one function for each kind of line."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Final, get_args

from rostra.engine.editing import NONE, Change, Edit, assign, one_of, whole
from rostra.engine.reading import BadLine
from rostra.engine.text import _, quoted
from rostra.games.roma.annals import frame_of
from rostra.games.roma.names import (
    CELL_NAMES,
    CHARACTER_NAMES,
    FACTION_NAMES,
    PARTIES,
    Register,
    folded,
)
from rostra.games.roma.realms import cells_of, leader_of
from rostra.games.roma.state import Annal, Cell, Character, State
from rostra.games.roma.tables import BANDS, CELLS, CHARACTERS, HEALTHS, NEUTRAL, SEAS, Martial
from rostra.games.roma.turn import FRESH_MORALE, SMALLEST_ARMY

MOST_MEN: Final = 1_000_000
WORDS: Final[dict[str, Sequence[str]]] = {
    "health": HEALTHS[:-1],
    "loyalty": BANDS,
    "martial": get_args(Martial),
}


def _named(register: Register, typed: str, among: Collection[str]) -> str:
    found = register.fitting(folded(typed), among)
    if len(found) == 1:
        return found[0]
    if found:
        raise BadLine(_("%(name)s could mean several.", name=quoted(typed)), None, names=found[:5])
    nearest = register.like(folded(typed), among)
    raise BadLine(_("The name %(name)s is unknown here.", name=quoted(typed)), None, names=nearest)


def _land(typed: str) -> str:
    if (name := _named(CELL_NAMES, typed, CELLS)) in SEAS:
        raise BadLine(_("%(cell)s is a sea.", cell=CELLS[name].name), None)
    return name


def _character(state: State, typed: str) -> Character:
    who = state.position.characters[_named(CHARACTER_NAMES, typed, CHARACTERS)]
    if not who.in_play:
        raise BadLine(_("%(who)s is not in play.", who=who.facts.name), None)
    return who


def _hand_over(state: State, name: str, faction: str) -> Cell:
    """A siege, a pull and a holder belong to the old allegiance."""
    cells = state.position.cells
    if cells[name].allegiance != faction:
        cells[name] = Cell(faction, plundered=cells[name].plundered)
    return cells[name]


def _allegiance(state: State, subject: str, value: str) -> Change:
    name, neutral = _land(subject), value.lower() in (NEUTRAL, "neutro", "neutra", NONE)
    faction = NEUTRAL if neutral else _named(FACTION_NAMES, value, PARTIES)
    was = state.position.cells[name].allegiance
    _hand_over(state, name, faction)
    return Change(name, faction, was)


def _holder(state: State, subject: str, value: str) -> Change:
    """The cell takes its holder's allegiance."""
    name, who = _land(subject), None if value.lower() == NONE else _character(state, value)
    cell = state.position.cells[name]
    was = cell.holder or NONE
    (_hand_over(state, name, who.faction) if who else cell).holder = who.id if who else None
    return Change(name, who.id if who else NONE, was)


def _place(state: State, subject: str, value: str) -> Change:
    who, cell = _character(state, subject), _named(CELL_NAMES, value, CELLS)
    if cell != who.cell:
        who.move, who.step, who.days_paid = None, None, 0
    return assign(who, "cell", cell, who.id)


def _men(state: State, subject: str, value: str) -> Change:
    who, men = _character(state, subject), whole(value, 0, MOST_MEN)
    if 0 < men < SMALLEST_ARMY:
        raise BadLine(_("An army has at least %(least)d men.", least=SMALLEST_ARMY), "G1.4")
    if men and not (who.men or who.morale):
        who.morale = FRESH_MORALE
    who.full_strength = max(who.full_strength, men)
    return assign(who, "men", men, who.id)


def _trait(field: str, state: State, subject: str, value: str) -> Change:
    who = _character(state, subject)
    if field == "loyalty" and who.loyalty is None:
        raise _leads(who)
    new = one_of(value, WORDS[field]) if field in WORDS else whole(value, 0, 100)
    return assign(who, field, new, who.id)


def _faction(state: State, subject: str, value: str) -> Change:
    """Their cells go with them."""
    who, faction = _character(state, subject), _named(FACTION_NAMES, value, PARTIES)
    if faction != who.faction:
        if who.loyalty is None:
            raise _leads(who)
        if leader_of(state.position, faction) is None:
            raise BadLine(_("That faction has no leader to follow."), "G2.8")
        for name in cells_of(state.position, who.id):
            _hand_over(state, name, faction).holder = who.id
    return assign(who, "faction", faction, who.id)


def _leads(who: Character) -> BadLine:
    return BadLine(_("%(who)s leads a faction, and follows nobody.", who=who.facts.name), "G2.8")


def _treasury(state: State, _subject: str, value: str) -> Change:
    return assign(state.position, "treasury", whole(value, 0, 100), "")


def _turn(state: State, _subject: str, value: str) -> Change:
    """Only forwards. Nothing happened in the turns that are skipped."""
    position = state.position
    turn = whole(value, position.turn, position.settings.last_turn)
    legacies = tuple(frame_of(position).legacies.values())
    state.annals += [Annal({}, {}, (), legacies) for _skipped in range(position.turn, turn)]
    return assign(position, "turn", turn, "")


_TRAITS: Final = (
    ("morale", _("Morale"), "70"),
    ("influence", _("Influence"), "60"),
    ("renown", _("Renown"), "80"),
    ("wealth", _("Wealth"), "35"),
    ("health", _("Health"), "wounded"),
    ("loyalty", _("Loyalty"), "wavering"),
    ("martial", _("Martial skill"), "veteran"),
)
EDITS: Final = (
    Edit("owner", _("A cell’s allegiance"), "cell", "side", "owner Roma = caesar", _allegiance),
    Edit("holder", _("A cell’s holder"), "cell", "who", "holder Roma = Labienus", _holder),
    Edit("place", _("A character’s place"), "who", "cell", "place Labienus = Roma", _place),
    Edit("men", _("A character’s men"), "who", "number", "men Labienus = 12000", _men),
    Edit(
        "faction",
        _("A character’s faction"),
        "who",
        "side",
        "faction Labienus = pompey",
        _faction,
    ),
    *(
        Edit(
            word,
            label,
            "who",
            word if word in WORDS else "number",
            f"{word} Labienus = {example}",
            partial(_trait, word),
        )
        for word, label, example in _TRAITS
    ),
    Edit("treasury", _("The Republic’s treasury"), None, "number", "treasury = 55", _treasury),
    Edit("turn", _("The turn’s number"), None, "number", "turn = 12", _turn),
)
