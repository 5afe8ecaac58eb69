"""The time on a post, as forums and spreadsheets write it. It may leave much unsaid."""

import re
from datetime import date, time, timedelta
from functools import lru_cache
from typing import Final

from msgspec import Struct

from rostra.forum.posts.names import fold

_LONGEST: Final = 60
# English first, then Portuguese, Spanish, French and German, as far as they differ.
_MONTH_NAMES: Final = (
    "january janeiro enero janvier januar",
    "february fevereiro febrero fevrier februar",
    "march marco marzo mars marz",
    "april abril avril",
    "may maio mayo",
    "june junho junio juin juni",
    "july julho julio juillet juli",
    "august agosto aout",
    "september setembro septiembre septembre",
    "october outubro octubre octobre oktober",
    "november novembro noviembre novembre",
    "december dezembro diciembre decembre dezember",
)
_WEEKDAY_NAMES: Final = (
    "monday segunda",
    "tuesday terca",
    "wednesday quarta",
    "thursday quinta",
    "friday sexta",
    "saturday sabado",
    "sunday domingo",
)
_DAYS_AGO: Final = {
    **dict.fromkeys(("today", "hoje", "hoy", "aujourd'hui", "heute"), 0),
    **dict.fromkeys(("yesterday", "ontem", "ayer", "hier", "gestern"), 1),
}
_FILLERS: Final = frozenset({"at", "on", "as", "a", "las", "de", "um", "uhr", "feira", "last"})
_CLOCK: Final = re.compile(
    r"(?<![\d:])t?(\d{1,2})[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?: ?([ap])\.? ?m\b\.?)?"
    r"(?: ?(z\b|utc|gmt)? ?(?:([+-])(\d{1,2})(?::?(\d\d))?$)?)?"
)
_MOMENTS_AGO: Final = re.compile(
    r"(?:less than )?(?:\d{1,2}|an?|one) (?:moment|second|minute|hour)s? ago|just now|agora"
)
_TOKEN: Final = re.compile(r"(\d+)(?:st|nd|rd|th)?|([a-z']+)|[^\s,./-]")
_SERIAL: Final = re.compile(r"([4-6]\d{4})(?:[.,](\d+))?")
_UNIX: Final = re.compile(r"(1\d{9})(?:\d{3})?")


def _numbered(names: tuple[str, ...], first: int) -> dict[str, int]:
    """By every abbreviation of three letters or more."""
    return {
        name[:length]: number
        for number, spellings in enumerate(names, first)
        for name in spellings.split()
        for length in range(3, len(name) + 1)
    }


_MONTHS: Final = _numbered(_MONTH_NAMES, 1)
_WEEKDAYS: Final = _numbered(_WEEKDAY_NAMES, 0)


class Stamp(Struct, frozen=True):
    written: str
    dates: tuple[date, ...] = ()
    """Two where the order is in doubt: month first, then day first."""
    day_first: bool | None = None
    """What a date in figures proves about the order of day and month."""
    days_ago: int | None = None
    weekday: int | None = None
    clock: time | None = None
    offset: timedelta | None = None

    @property
    def is_readable(self) -> bool:
        return bool(self.dates) or self.is_relative

    @property
    def is_relative(self) -> bool:
        return self.days_ago is not None or self.weekday is not None


def stamp_of(written: str) -> Stamp:
    """Whatever is written is kept, even if it cannot be read."""
    written = " ".join(written.split())[:_LONGEST]
    return read_stamp(written) or Stamp(written)


def read_stamp(written: str) -> Stamp | None:
    """None unless the whole text is a date or a time."""
    return _read(written.strip()) if len(written) <= _LONGEST else None


@lru_cache(maxsize=4096)
def _read(written: str) -> Stamp | None:
    text = fold(written)
    if _MOMENTS_AGO.fullmatch(text):
        return Stamp(written, days_ago=0)
    try:
        return _counted(written, text) or _spelt(written, text)
    except ValueError:
        return None


def _counted(written: str, text: str) -> Stamp | None:
    """A spreadsheet's serial number, or Unix time."""
    if found := _SERIAL.fullmatch(text):
        day = date(1899, 12, 30) + timedelta(int(found[1]))
        seconds = min(round(float(f"0.{found[2] or 0}") * 86400), 86399)
        return Stamp(written, (day,), clock=_clock_at(seconds) if found[2] else None)
    if found := _UNIX.fullmatch(text):
        days, seconds = divmod(int(found[1]), 86400)
        day = date(1970, 1, 1) + timedelta(days)
        return Stamp(written, (day,), clock=_clock_at(seconds), offset=timedelta())
    return None


def _clock_at(seconds: int) -> time:
    return time(seconds // 3600, seconds // 60 % 60, seconds % 60)


def _spelt(written: str, text: str) -> Stamp | None:
    clock = offset = None
    if found := _CLOCK.search(re.sub(r"(?<=\d)t(?=\d)", " ", text)):
        clock, offset = _clock(found)
        text = f"{found.string[: found.start()]} {found.string[found.end() :]}"
    figures: list[str] = []
    month = weekday = ago = None
    for token in _TOKEN.finditer(text):
        if token[1]:
            figures.append(token[1])
        elif token[2] in _MONTHS:
            month = _MONTHS[token[2]]
        elif token[2] in _WEEKDAYS:
            weekday = _WEEKDAYS[token[2]]
        elif token[2] in _DAYS_AGO:
            ago = _DAYS_AGO[token[2]]
        elif token[2] not in _FILLERS:
            return None
    if figures or month:
        dates, day_first = _dates(figures, month)
        return Stamp(written, dates, day_first, clock=clock, offset=offset)
    if ago is None and weekday is None:
        ago = 0 if clock else None
    stamp = Stamp(written, days_ago=ago, weekday=weekday, clock=clock, offset=offset)
    return stamp if stamp.is_relative else None


def _clock(found: re.Match[str]) -> tuple[time, timedelta | None]:
    hour, minute, second, half, utc, sign, hours, minutes = found.groups()
    hour = int(hour) % 12 + 12 * (half == "p") if half and int(hour) <= 12 else int(hour)
    offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
    if offset > timedelta(hours=14):
        raise ValueError("no such zone")
    clock = time(hour, int(minute), int(second or 0))
    return clock, (-offset if sign == "-" else offset) if utc or sign else None


def _dates(figures: list[str], month: int | None) -> tuple[tuple[date, ...], bool | None]:
    if len(figures) != (2 if month else 3) or any(len(figure) > 4 for figure in figures):
        raise ValueError("not a date")
    year_first = len(figures[0]) == 4
    year = int(figures[0] if year_first else figures[-1])
    year += 2000 if year < 100 else 0
    one, *other = map(int, figures[1:] if year_first else figures[:-1])
    if not 1970 <= year < 2200:
        raise ValueError("no post is of that year")
    if month:
        return (date(year, month, one),), None
    if year_first or one == other[0]:
        return (date(year, one, other[0]),), None
    if one > 12:
        return (date(year, other[0], one),), True
    if other[0] > 12:
        return (date(year, one, other[0]),), False
    return (date(year, one, other[0]), date(year, other[0], one)), None
