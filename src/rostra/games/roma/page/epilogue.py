"""G15.6: the ending as a story, and the campaign's map turn by turn."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from rostra.engine.text import Text, _, ngettext
from rostra.games.roma.annals import Frame, replay
from rostra.games.roma.page import chart
from rostra.games.roma.page.grammar import person, side, where
from rostra.games.roma.page.people import Aim, aims
from rostra.games.roma.page.wording import date, filled, joined
from rostra.games.roma.realms import is_exiled
from rostra.games.roma.state import Character, Ending, Legacy, Position
from rostra.games.roma.tables import CELLS, CHARACTERS, FACTIONS, NEUTRAL, SEAS
from rostra.games.roma.view import View

STEP_SECONDS: Final = 0.7
UNCLAIMED: Final = "#efe6cd"
ROME: Final = {
    "autocracy": _("The Senate is broken, and Rome has a master."),
    "unending_war": _("Romans are still killing Romans, and no end is in sight."),
    "reconciled": _("The civil war ended in an amnesty, and old enemies share the benches."),
    "republic_restored": _("The rebel was beaten, and the Republic stands."),
    "uneasy_peace": _("The civil war that everybody feared never came. The Republic stands."),
}
_VERDICTS: Final = {
    "triumphant": (
        _("A name for the ages"),
        _("%(who)s achieved the ambition of a lifetime, and will never be forgotten."),
    ),
    "remembered": (
        _("A place in the histories"),
        _("The great prize escaped %(who)s, but the historians will find something to tell."),
    ),
    "forgotten": (
        _("A footnote"),
        _("In a hundred years, only scholars will know the name of %(who)s."),
    ),
}
FATES: Final = {
    "battle": _("%(who)s fell in battle %(at)s (%(date)s)."),
    "captivity": _("%(who)s died a prisoner %(at)s (%(date)s)."),
    "illness": _("%(who)s died of illness %(at)s (%(date)s)."),
    "overthrown": _("%(who)s lost everything in defeat (%(date)s)."),
}


class Track(Struct):
    """An attribute's value in every step."""

    name: str
    values: str


class Film(Struct):
    dates: list[Text]
    fixed: dict[str, str]
    """The fill of each cell that never changed hands."""
    fills: dict[str, str]
    armies: list[list[Track]]
    battles: list[tuple[int, float, float]]
    """Step, x and y."""

    def only_at(self, step: int) -> str:
        return ";".join("1" if each == step else "0" for each in range(len(self.dates)))


class Epilogue(Struct):
    who: str
    title: Text
    story: Text
    aims: list[Aim]
    legacy: Legacy
    score: int | None
    """The reader's, where later characters have added to it."""
    film: Film


def fate(position: Position, character: Character) -> Text:
    values = {"who": person(character.id), **where(character.cell), **side(character.faction)}
    if not character.in_play:
        return filled(FATES[character.fate], date=date(character.fell), **values)
    if is_exiled(position, character):
        return _("The story leaves %(who)s in exile, %(at)s.", **values)
    if character.faction in position.broken:
        return _("The story leaves %(who)s %(at)s, among the vanquished.", **values)
    if character.loyalty is None:
        return _("The story leaves %(who)s %(at)s, at the head %(of_side)s.", **values)
    return _("The story leaves %(who)s %(at)s, in the ranks %(of_side)s.", **values)


def _career(character: Character) -> Iterator[Text]:
    who, won = person(character.id), character.battles_won
    if won:
        yield ngettext(
            "%(who)s won %(num)d field battle.", "%(who)s won %(num)d field battles.", won, who=who
        )
    if "triumph" in character.honours:
        yield _("Rome still talks of the triumph of %(who)s.", who=who)
    if character.consul_until:
        yield _("The lists of the consuls bear the name of %(who)s.", who=who)


def state_of_rome(ending: Ending) -> Text:
    if ending.first_man is None:
        return ROME[ending.rome]
    first = _("The first man in Rome is %(who)s.", who=person(ending.first_man))
    return joined((ROME[ending.rome], first), " ")


def reckoning(legacy: Legacy) -> Text:
    """G15.4"""
    return _(
        "%(total)d points: %(deeds)d for deeds, %(ambition)d for the ambition and "
        "%(standing)d for standing.",
        total=legacy.total,
        deeds=legacy.deeds,
        ambition=legacy.ambition,
        standing=legacy.renown + legacy.influence + legacy.wealth,
    )


def _colour(faction: str) -> str:
    return UNCLAIMED if faction == NEUTRAL else FACTIONS[faction].colour


def _tracks(frames: list[Frame], who: str) -> list[Track]:
    """A circle whose area is the army's size."""
    seen = [frame.characters.get(who, (CHARACTERS[who].home, NEUTRAL, 0)) for frame in frames]
    columns = zip(
        *((*chart.point(cell), round(men**0.5 / 3.6), _colour(f)) for cell, f, men in seen),
        strict=True,
    )
    names = ("cx", "cy", "r", "fill")
    return [Track(n, ";".join(map(str, each))) for n, each in zip(names, columns, strict=True)]


def film(view: View) -> Film:
    frames = replay(view.annals)
    fills = {c: [_colour(f.cells[c]) for f in frames] for c in CELLS if c not in SEAS}
    commanders = sorted({who for f in frames for who, at in f.characters.items() if at[2]})
    return Film(
        [date(frame.turn) if frame.turn else _("The beginning") for frame in frames],
        {cell: each[0] for cell, each in fills.items() if len(set(each)) == 1},
        {cell: ";".join(each) for cell, each in fills.items() if len(set(each)) > 1},
        [_tracks(frames, who) for who in commanders],
        [(f.turn, *chart.point(cell)) for f in frames for cell in dict.fromkeys(f.battles)],
    )


def epilogue(view: View) -> Epilogue | None:
    """The reader's, or for a spectator the winner's."""
    position, ending = view.position, view.position.ending
    if ending is None:
        return None
    who = view.seat or ending.ranking[0].character
    own = next(each for each in ending.ranking if each.character == who)
    score = next((each.score for each in ending.scores if each.seat == who), own.total)
    title, verdict = _VERDICTS[
        "triumphant" if own.ambition else "remembered" if own.deeds else "forgotten"
    ]
    character = position.characters[who]
    story = (
        state_of_rome(ending),
        *_career(character),
        fate(position, character),
        filled(verdict, who=person(who)),
    )
    extra = score if score != own.total else None
    return Epilogue(
        who, title, joined(story, " "), aims(position, character), own, extra, film(view)
    )
