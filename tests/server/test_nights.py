"""A clock that stands still at night."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from rostra.hosting import nights
from rostra.store.arrangements import Night

HOUR = 3600


def rome(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Rome")).timestamp()


@pytest.mark.parametrize(
    ("night", "start", "hours", "end"),
    [
        ((23, 8), "2027-01-10 12:00", 2, "2027-01-10 14:00"),
        ((23, 8), "2027-01-10 22:00", 2, "2027-01-11 09:00"),
        ((23, 8), "2027-01-11 03:00", 1, "2027-01-11 09:00"),
        ((23, 8), "2027-01-10 08:00", 31, "2027-01-12 09:00"),
        ((1, 7), "2027-01-10 00:30", 1, "2027-01-10 07:30"),
        ((23, 8), "2027-03-27 22:00", 2, "2027-03-28 09:00"),  # a night of eight hours
        ((23, 8), "2027-10-30 22:00", 2, "2027-10-31 09:00"),  # and one of ten
        ((2, 6), "2027-03-28 01:00", 2, "2027-03-28 07:00"),  # there is no 2:00 that day
        ((12, 13), "2027-03-28 00:00", 4, "2027-03-28 05:00"),
    ],
)
def test_the_clock_runs_only_by_day(night, start, hours, end):
    night = Night(*night, "Europe/Rome")
    assert nights.after(rome(start), hours * HOUR, night) == rome(end)
    assert nights.between(rome(start), rome(end), night) == hours * HOUR
