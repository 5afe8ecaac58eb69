"""Dates in words."""

from datetime import UTC, date, datetime


def written_date(language: str, when: date | float) -> str:
    """A Unix time goes by its date in UTC."""
    from babel.dates import format_date  # dear to import, and most commands need none

    day = when if isinstance(when, date) else datetime.fromtimestamp(when, UTC).date()
    return format_date(day, "long", language.replace("-", "_"))
